"""A finding in a breath: what is done, why the two cards matter to each other, and what comes of it."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from grammar.cards import nodes as n
from grammar.cards import wording
from resolver.engine.cards import CardAbility
from resolver.engine.rules import Rule
from resolver.engine.trace import Source, Step
from resolver.interactions import keyword_rules
from resolver.interactions.encounters import Encounter
from resolver.interactions.evidence import Evidence, Weight
from resolver.interactions.mentions import OPENINGS, mentions, resolves, source_of, triggers
from resolver.interactions.remarks import Remark
from resolver.interactions.summary_result import result
from resolver.interactions.summary_setup import setting
from resolver.rulings.card_words import text_of
from resolver.rulings.words import Words
from resolver.scenes.rehearsal import Rehearsal
from resolver.scenes.scene import Piece

_MOST_RULES = 10


class Telling(NamedTuple):
    setting: str
    verdict: str
    reason: str
    result: str
    rules: list[Rule]

    @property
    def summary(self) -> str:
        return " ".join(filter(None, (self.setting, self.verdict, self.reason, self.result)))


def tell(evidence: Evidence, words: Words) -> Telling:
    real, control = evidence.real, evidence.control
    scene = setting(evidence.encounter, real, words)
    if real.stop:
        verdict = "That choice isn't legal." if real.stop.choice else "That isn't legal."
        return Telling(scene, verdict, words.sentence(real.stop.reason), "", list(real.stop.reason.rules))
    if evidence.weight is Weight.ORDINARY:
        return Telling(scene, "", "", result(evidence, words), [])
    new = real.steps_beyond(control)
    reasons = _in_context(evidence, evidence.reasons or _reasons(evidence, new), new)
    reason, main = " ".join(map(words.sentence, reasons)), _cited(reasons)
    others = () if evidence.reasons else _cited(step for step in new if not _is_routine(step))
    own = keyword_rules.rules_of(tree) if isinstance(tree := evidence.encounter.ability.tree, n.Keyword) else []
    rules = list(dict.fromkeys([*main, *own, *others]))[:_MOST_RULES]
    if control.stop and not evidence.reasons:
        return Telling(scene, "That is legal.", reason, "", rules)
    outcome = result(evidence, words, priced=Rule.PAYMENT_MODIFIER in main) if real is not control else ""
    return Telling(scene, "", reason, outcome, rules)


def _in_context(evidence: Evidence, reasons: list[Step], new: list[Step]) -> list[Step]:
    """With what leads up to them and what follows."""
    encounter, real = evidence.encounter, evidence.real
    if evidence.reasons and Rule.NEW_CARD in reasons[0].rules:
        fired = _triggers(encounter, real)
        reasons = [fired._replace(rules=reasons[0].rules).citing(*fired.rules), Step(Remark.BY_THEN, parts=reasons)]
    if Rule.RESIST in _cited(reasons):
        reasons = [step for step in real.game.steps if Rule.CHALLENGER in step.rules][:1] + reasons
    if evidence.weight is Weight.CLASH and (sequel := _sequel(encounter, real, reasons, new)):
        return [*reasons, sequel]
    return reasons


def _cited(steps: Iterable[Step]) -> tuple[Rule, ...]:
    return tuple(dict.fromkeys(rule for step in steps for rule in step.rules))


def _is_routine(step: Step) -> bool:
    return step.rules[0] in (Rule.NEXT_TURN, Rule.READY_STEP, Rule.DRAW_STEP) and not step.telling


def _at_work(encounter: Encounter) -> tuple[Piece, CardAbility]:
    """The ability that makes the difference. A keyword that the lead merely asks about does nothing itself."""
    answer, nodes = encounter.answer, n.walk(encounter.ability.tree)
    if not answer:
        return encounter.lead, encounter.ability
    if isinstance(answer.tree, n.Keyword) and {n.WithKeyword(answer.tree.name), n.Loses(answer.tree.name)} & {*nodes}:
        return encounter.lead, encounter.ability
    return encounter.guest, answer


def _reasons(evidence: Evidence, new: list[Step]) -> list[Step]:
    encounter, real = evidence.encounter, evidence.real
    piece, ability = _at_work(encounter)
    source = source_of(piece, ability)
    left_behind = encounter.has_resolved and any(step.telling and mentions(step, source) for step in new)
    if any(triggers(step, source) for step in new) and not left_behind:
        return [*_lethal_damage(encounter, real), _triggers(encounter, real)]
    rules = _rules_of(ability)
    sections = tuple(rule.rpartition(".")[0] + "." for rule in rules if rule.startswith("8."))
    naming = [
        step
        for step in new
        if (mentions(step, source) and step.kind not in OPENINGS) or any(r.startswith(sections) for r in step.rules)
    ]
    if stop := evidence.control.stop:
        permitting = {*stop.reason.rules, *(rule for rule in rules if rule.startswith("8.")), Rule.CARD_BEATS_RULE}
        naming = [step for step in naming if permitting & set(step.rules)]
        naming = [step for step in naming if set(stop.reason.rules) & set(step.rules)] or naming
    if isinstance(ability.tree, n.Shift):
        cost, hosts = ability.tree.cost, max(len(move.shift_onto) for move in real.moves)
        ink = wording.costs((cost,)) if isinstance(cost, n.Pay) else ""
        leave = Step(Remark.SHIFTS, rules, source=source, phrase=cost, word=ink)
        return [leave, *keyword_rules.after_shifting(ability.tree, hosts)]
    if naming and (not isinstance(ability.tree, n.Action) or len(real.moves) > 1):
        # What a one-off effect left behind shows in the last step that names it.
        last = isinstance(ability.tree, n.Action | n.Activated | n.AtWill)
        step = next((step for step in naming if step.telling), naming[-last])
        return [step, *[Step(Remark.ONLY_ATTACKING, (Rule.CHALLENGER_DEFENDING,))] * (Rule.CHALLENGER in step.rules)]
    if stop:
        return [Step(Remark.MAKES_LEGAL, (*rules, *stop.reason.rules), source=source, parts=[stop.reason])]
    knock_on = [step._replace(rules=()) for step in new if step.telling and encounter.answer][:1]
    text = "" if isinstance(ability.tree, n.Keyword) else text_of(ability)
    return [Step(Remark.APPLIES, rules, source=source, word=text), *knock_on]


def _lethal_damage(encounter: Encounter, real: Rehearsal) -> list[Step]:
    """That an effect's damage is enough to banish isn't plain from the setting."""
    if not (encounter.scene.lethal and n.find(encounter.ability.tree, n.Deal)):
        return []
    fallen = [real.piece(happening.card) for happening in real.record if happening.verb == n.Verb.BE_BANISHED]
    hit = [piece.card for piece in encounter.touched if piece in fallen and piece is not encounter.lead]
    return [Step(Remark.LETHAL, (Rule.LETHAL_DAMAGE,), cards=hit)] if hit else []


def _sequel(encounter: Encounter, real: Rehearsal, reasons: list[Step], new: list[Step]) -> Step | None:
    """That the lead's ability triggers, where the guest's brings that about or fails to stop it."""
    source, events = encounter.lead_source, n.find(encounter.ability.tree, n.Event)
    if any(mentions(step, source) for step in reasons) or not any(triggers(step, source) for step in real.game.steps):
        return None
    if Rule.STILL_DEALT in _cited(reasons) and any(event.verb == n.Verb.DEAL_DAMAGE for event in events):
        return Step(Remark.STILL_DEALT, (Rule.TRIGGER,), source=source)
    is_new = any(triggers(step, source) for step in new)
    return Step(Remark.SO_TRIGGERS, (Rule.TRIGGER,), source=source) if is_new else None


def _triggers(encounter: Encounter, real: Rehearsal) -> Step:
    """The abilities of the two cards that triggered, in the order in which they resolved."""
    steps, fired = real.game.steps, _fired(encounter, real)

    def turn(source: Source) -> int:
        return next((place for place, step in enumerate(steps) if resolves(step, source)), len(steps))

    clauses = []
    for source in sorted(fired, key=turn):
        times, together = len(fired[source]), Rule.LEAVE_TOGETHER in _cited(fired[source])
        clauses.append(Step(Remark.TRIGGERS, source=source, amount=times == 2, total=times * (times > 2), so=together))
    every = [step for found in fired.values() for step in found]
    timing = _order(real) if clauses[1:] else _wait(real, (encounter.lead, encounter.guest), every)
    return timing._replace(rules=_cited([*every, timing]), parts=clauses)


def _fired(encounter: Encounter, real: Rehearsal) -> dict[Source, list[Step]]:
    """The triggers of the finding's abilities, and the two cards' others that the same move set off."""
    held = [source_of(piece, each) for piece in (encounter.lead, encounter.guest) for each in piece.printed.abilities]
    unlike = {source.gist: source for source in held}.values()
    own = {encounter.lead_source.gist, encounter.answer and encounter.guest_source.gist}
    fired: dict[Source, list[Step]] = {}
    for start, end in pairwise([*real.first_steps, None]):
        found = [(source, step) for source in unlike for step in real.game.steps[start:end] if triggers(step, source)]
        for source, step in found if any(source.gist in own for source, _ in found) else ():
            fired.setdefault(source, []).append(step)
    return fired


def _order(real: Rehearsal) -> Step:
    if any(decision.kind == "resolve" for decided in real.decided for decision, _ in decided):
        return Step(Remark.IN_CHOSEN_ORDER, (Rule.BAG_RESOLVE,))
    passed = [Rule.BAG_PASS] * (Rule.BAG_PASS in _cited(real.game.steps))
    return Step(Remark.IN_ORDER, (Rule.BAG_RESOLVE, *passed))


def _wait(real: Rehearsal, pieces: tuple[Piece, ...], fired: list[Step]) -> Step:
    """A trigger waits for the action or the activated ability that set it off."""
    first = real.game.steps.index(fired[0]) if fired else -1
    moves = [move for move, start in zip(real.moves, real.first_steps, strict=True) if start <= first]
    if moves and (piece := moves[-1].card) and piece in pieces:
        if moves[-1].verb == n.Verb.ACTIVATE:
            return Step(Remark.WAITS, (Rule.TRIGGERS_AFTER_ABILITY,), cards=[piece.card], so=True)
        if piece.printed.type == "action" and moves[-1].verb == n.Verb.PLAY:
            return Step(Remark.WAITS, (Rule.TRIGGERS_WAIT,), cards=[piece.card])
    return Step(Remark.TRIGGERED)


def _rules_of(ability: CardAbility) -> tuple[Rule, ...]:
    tree = ability.tree
    named = keyword_rules.rules_of(tree)
    named += [
        keyword_rules.KEYWORDS[each.name] for each in n.find(tree, n.Loses) if each.name in keyword_rules.KEYWORDS
    ]
    kinds = {n.Shift: Rule.SHIFT, n.Static: Rule.STATIC, n.Action: Rule.ACTION_EFFECT, n.Activated: Rule.ACTIVATE}
    special = [Rule.PRINTED_FLOOR] * bool(n.find(tree, n.PrintedFloor)) + [Rule.MODIFIER] * bool(n.find(tree, n.Gets))
    special += [Rule.CANT_BEATS_CAN] * bool(n.find(tree, n.CantGain))
    return (*special, *named, *([kinds.get(type(tree), Rule.EFFECT)] if not isinstance(tree, n.Keyword) else []))
