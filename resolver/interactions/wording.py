"""A finding in a breath: what is done, why the two cards matter to each other, and what comes of it."""

from __future__ import annotations

from typing import NamedTuple

from grammar import english
from grammar import nodes as n
from grammar.english.words import capitalized, listed
from resolver.engine.cards import CardAbility
from resolver.engine.game import Step
from resolver.engine.rules import Rule
from resolver.interactions.results import result
from resolver.interactions.settings import setting
from resolver.interactions.weighing import Evidence, Weight, new_steps
from resolver.staging.rehearsal import Rehearsal
from resolver.staging.scene import Piece

_MOST_RULES = 8
_KEYWORD_RULES = {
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


class Telling(NamedTuple):
    setting: str
    verdict: str
    reason: str
    result: str
    rules: list[Rule]


def tell(evidence: Evidence) -> Telling:
    real, control = evidence.real, evidence.control
    scene = setting(evidence.encounter, real)
    if real.stop:
        verdict = "That choice isn't legal." if real.stop.choice else "That isn't legal."
        return Telling(scene, verdict, capitalized(real.stop.reason), "", list(dict.fromkeys(real.stop.rules)))
    if evidence.weight is Weight.ORDINARY:
        return Telling(scene, "", "", result(evidence), [])
    new = new_steps(real, control)
    reasons = evidence.reasons or _reasons(evidence, new)
    if evidence.reasons and Rule.NEW_CARD in reasons[0].rules:
        fired = _triggers(real, evidence.encounter.lead, evidence.encounter.guest)
        reasons = [Step(f"{fired.text} By then {reasons[0].text}", (*reasons[0].rules, *fired.rules))]
    cited = reasons if evidence.reasons else [*reasons, *new]
    rules = list(dict.fromkeys(rule for step in cited for rule in step.rules))[:_MOST_RULES]
    if control.stop and not evidence.reasons:
        return Telling(scene, "That is legal.", reasons[0].text, "", rules)
    return Telling(scene, "", reasons[0].text, result(evidence), rules)


def _reasons(evidence: Evidence, new: list[Step]) -> list[Step]:
    encounter, real = evidence.encounter, evidence.real
    piece, ability = (encounter.guest, encounter.answer) if encounter.answer else (encounter.lead, encounter.ability)
    title = _title(real, piece, ability)
    left_behind = encounter.has_resolved and any(step.telling and title in step.text for step in new)
    if any(_is_trigger(step, title) for step in new) and not left_behind:
        return [_triggers(real, encounter.lead, encounter.guest)]
    rules = _rules_of(ability)
    keywords = tuple(rule.rpartition(".")[0] + "." for rule in rules if rule.startswith("8."))
    naming = [
        step
        for step in new
        if (title in step.text and "resolves: “" not in step.text) or any(r.startswith(keywords) for r in step.rules)
    ]
    if stop := evidence.control.stop:
        permitting = {*stop.rules, *(rule for rule in rules if rule.startswith("8.")), Rule.CARD_BEATS_RULE}
        naming = [step for step in naming if permitting & set(step.rules)]
    if isinstance(ability.tree, n.Shift):
        cost = english.costs((ability.tree.cost,))
        price = cost if isinstance(ability.tree.cost, n.Pay) else f"“{cost}”"
        return [Step(f"{title} lets it be played on top, for {price}.", rules)]
    if naming and (not isinstance(ability.tree, n.Action) or len(real.moves) > 1):
        # What a one-off effect left behind shows in the last step that names it.
        last = isinstance(ability.tree, n.Action | n.Activated | n.AtWill)
        return [next((step for step in naming if step.telling), naming[-last])]
    if evidence.control.stop:
        text = f"Without {title} it would be illegal: {evidence.control.stop.reason}"
        return [Step(text, (*rules, *evidence.control.stop.rules))]
    knock_on = [step for step in new if step.telling and encounter.answer][:1]
    text = " ".join([capitalized(f"{title} applies{_quoted(ability)}"), *(step.text for step in knock_on)])
    return [Step(text, rules)]


def _is_trigger(step: Step, title: str) -> bool:
    return step.text.startswith(capitalized(f"{title} triggers"))


def _triggers(real: Rehearsal, *pieces: Piece) -> Step:
    """The abilities of the two cards that triggered, in the order in which they resolved."""
    steps = real.game.steps
    titles = dict.fromkeys(_title(real, piece, each) for piece in pieces for each in piece.printed.abilities)
    fired = {title: found for title in titles if (found := [step for step in steps if _is_trigger(step, title)])}

    def turn(title: str) -> int:
        return next((k for k, step in enumerate(steps) if f"{title} resolves".lower() in step.text.lower()), len(steps))

    clauses = []
    for title in sorted(fired, key=turn):
        times = {1: "", 2: " twice"}.get(len(fired[title]), f" {len(fired[title])} times")
        together = any(Rule.LEAVE_TOGETHER in step.rules for step in fired[title])
        clauses.append(f"{title} triggers{times}{' although it leaves play at the same moment' * together}")
    rules = [rule for found in fired.values() for step in found for rule in step.rules]
    order = ", and they resolve in that order here" * (len(clauses) > 1)
    return Step(
        capitalized(f"{listed(clauses or ['the effects resolve in turn'])}{order}."),
        (*rules, *[Rule.BAG_RESOLVE] * bool(order)),
    )


def _title(real: Rehearsal, piece: Piece, ability: CardAbility) -> str:
    match ability.tree:
        case n.Action():
            return real.label(piece)
        case n.Keyword(name):
            return f"{real.label(piece)}'s {name}"
        case n.Shift():
            return f"{real.label(piece)}'s Shift"
    return f"{real.label(piece)}'s {ability.title}"


def _quoted(ability: CardAbility) -> str:
    return "." if isinstance(ability.tree, n.Keyword | n.Shift) else f": “{ability.text}”"


def _rules_of(ability: CardAbility) -> tuple[Rule, ...]:
    tree = ability.tree
    keywords = [tree, *(gains.ability for gains in n.find(tree, n.Gains))]
    named = [_KEYWORD_RULES[k.name] for k in keywords if isinstance(k, n.Keyword) and k.name in _KEYWORD_RULES]
    kinds = {n.Shift: Rule.SHIFT, n.Static: Rule.STATIC, n.Action: Rule.ACTION_EFFECT, n.Activated: Rule.ACTIVATE}
    special = [Rule.PRINTED_FLOOR] * bool(n.find(tree, n.PrintedFloor)) + [Rule.MODIFIER] * bool(n.find(tree, n.Gets))
    special += [Rule.CANT_BEATS_CAN] * bool(n.find(tree, n.CantGain))
    return (*special, *named, *([kinds.get(type(tree), Rule.EFFECT)] if not isinstance(tree, n.Keyword) else []))
