"""The rule of each keyword, and what a judge would add to a finding about one."""

from grammar.cards import nodes as n
from resolver.engine.game import Step
from resolver.engine.rules import Rule

KEYWORDS = {
    "Alert": Rule.ALERT,
    "Bodyguard": Rule.BODYGUARD,
    "Boost": Rule.BOOST,
    "Challenger": Rule.CHALLENGER,
    "Evasive": Rule.EVASIVE,
    "Reckless": Rule.RECKLESS_NO_QUEST,
    "Adventurous": Rule.ADVENTUROUS_NO_CHALLENGE,
    "Resist": Rule.RESIST,
    "Rush": Rule.RUSH,
    "Singer": Rule.SINGER,
    "Sing Together": Rule.SING_TOGETHER,
    "Support": Rule.SUPPORT,
    "Vanish": Rule.VANISH,
    "Ward": Rule.WARD,
}


def rules_of(tree: n.Ability) -> list[Rule]:
    """Of the keyword that the ability is, or of those that it gives."""
    keywords = [tree, *(gains.ability for gains in n.find(tree, n.Gains))]
    return [KEYWORDS[each.name] for each in keywords if isinstance(each, n.Keyword) and each.name in KEYWORDS]


def after_shifting(tree: n.Shift, hosts: int) -> Step:
    """What the shifted character takes over from below."""
    below = "either card below" if hosts > 1 else "the card below"
    if tree.variant == "item":
        return Step(f"It is exerted if {below} was, and drying if that came this turn.", (Rule.SHIFT_EXERTED,))
    text = f"It keeps any damage and effects, and is exerted or drying if {below} was."
    rules = (Rule.SHIFT_DAMAGE, Rule.SHIFT_EFFECTS, Rule.SHIFT_EXERTED, Rule.SHIFT_DRY)
    if tree.temporary:
        return Step(f"{text} At the end of the turn it alone returns to hand.", (Rule.TEMPORARY_SHIFT, *rules))
    return Step(text, rules)
