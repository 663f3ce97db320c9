"""The rule of each keyword, and what a judge would add to a finding about one."""

from grammar.cards import nodes as n
from resolver.engine.rules import Rule
from resolver.engine.trace import Step
from resolver.interactions.remarks import Remark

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


def after_shifting(tree: n.Shift, hosts: int) -> list[Step]:
    """What the shifted character takes over from below."""
    if tree.variant == "item":
        return [Step(Remark.ITEM_TAKES_OVER, (Rule.SHIFT_EXERTED,), so=hosts > 1)]
    rules = (Rule.SHIFT_DAMAGE, Rule.SHIFT_EFFECTS, Rule.SHIFT_EXERTED, Rule.SHIFT_DRY)
    if tree.temporary:
        return [Step(Remark.TAKES_OVER, (Rule.TEMPORARY_SHIFT, *rules), so=hosts > 1), Step(Remark.RETURNS)]
    return [Step(Remark.TAKES_OVER, rules, so=hosts > 1)]
