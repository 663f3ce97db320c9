"""A finding in a breath: what is done, why the two cards matter to each other, and what comes of it."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from grammar.cards import nodes as n
from grammar.cards import wording
from grammar.cards.wording.words import capitalized, listed
from resolver.engine.cards import CardAbility
from resolver.engine.game import Step
from resolver.engine.rules import Rule
from resolver.interactions import keyword_rules
from resolver.interactions.encounters import Encounter
from resolver.interactions.evidence import Evidence, Weight, new_steps
from resolver.interactions.summary_result import result
from resolver.interactions.summary_setup import setting
from resolver.scenes.rehearsal import Rehearsal
from resolver.scenes.scene import Piece

_MOST_RULES = 10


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
        fired = _triggers(evidence.encounter, real)
        reasons = [Step(f"{fired.text} By then {reasons[0].text}", (*reasons[0].rules, *fired.rules))]
    if Rule.RESIST in reasons[0].rules and (bonus := [s for s in real.game.steps if Rule.CHALLENGER in s.rules]):
        reasons = [_joined(bonus[0], reasons[0])]
    if evidence.weight is Weight.CLASH and (sequel := _sequel(evidence.encounter, real, reasons[0], new)):
        reasons = [_joined(reasons[0], sequel)]
    cited = reasons if evidence.reasons else [*reasons, *(step for step in new if not _is_routine(step))]
    own = keyword_rules.rules_of(tree) if isinstance(tree := evidence.encounter.ability.tree, n.Keyword) else []
    rules = list(dict.fromkeys([*reasons[0].rules, *own, *(r for step in cited for r in step.rules)]))[:_MOST_RULES]
    if control.stop and not evidence.reasons:
        return Telling(scene, "That is legal.", reasons[0].text, "", rules)
    outcome = result(evidence, priced=Rule.PAYMENT_MODIFIER in reasons[0].rules) if real is not control else ""
    return Telling(scene, "", reasons[0].text, outcome, rules)


def _joined(*steps: Step) -> Step:
    return Step(" ".join(step.text for step in steps), tuple(rule for step in steps for rule in step.rules))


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
    title = _title(real, piece, ability)
    left_behind = encounter.has_resolved and any(step.telling and title in step.text for step in new)
    if any(_is_trigger(step, title) for step in new) and not left_behind:
        return [_joined(*_lethal_damage(encounter, real), _triggers(encounter, real))]
    rules = _rules_of(ability)
    sections = tuple(rule.rpartition(".")[0] + "." for rule in rules if rule.startswith("8."))
    naming = [
        step
        for step in new
        if (title in step.text and ": “" not in step.text) or any(r.startswith(sections) for r in step.rules)
    ]
    if stop := evidence.control.stop:
        permitting = {*stop.rules, *(rule for rule in rules if rule.startswith("8.")), Rule.CARD_BEATS_RULE}
        naming = [step for step in naming if permitting & set(step.rules)]
        naming = [step for step in naming if set(stop.rules) & set(step.rules)] or naming
    if isinstance(ability.tree, n.Shift):
        cost = wording.costs((ability.tree.cost,))
        price = cost if isinstance(ability.tree.cost, n.Pay) else f"“{cost}”"
        leave = Step(f"{title} lets it be played on top, for {price}.", rules)
        return [_joined(leave, keyword_rules.after_shifting(ability.tree, max(len(m.shift_onto) for m in real.moves)))]
    if naming and (not isinstance(ability.tree, n.Action) or len(real.moves) > 1):
        # What a one-off effect left behind shows in the last step that names it.
        last = isinstance(ability.tree, n.Action | n.Activated | n.AtWill)
        step = next((step for step in naming if step.telling), naming[-last])
        only_attacking = Step("Challenger adds nothing when it is challenged.", (Rule.CHALLENGER_DEFENDING,))
        return [_joined(step, only_attacking) if Rule.CHALLENGER in step.rules else step]
    if evidence.control.stop:
        text = f"Without {title} it would be illegal: {evidence.control.stop.reason}"
        return [Step(text, (*rules, *evidence.control.stop.rules))]
    knock_on = [step for step in new if step.telling and encounter.answer][:1]
    text = " ".join([capitalized(f"{title} applies{_quoted(ability)}"), *(step.text for step in knock_on)])
    return [Step(text, rules)]


def _lethal_damage(encounter: Encounter, real: Rehearsal) -> list[Step]:
    """That an effect's damage is enough to banish isn't plain from the setting."""
    if not (encounter.scene.lethal and n.find(encounter.ability.tree, n.Deal)):
        return []
    fallen = [real.piece(happening.card) for happening in real.record if happening.verb == n.Verb.BE_BANISHED]
    hit = [piece.label for piece in encounter.touched if piece in fallen and piece is not encounter.lead]
    return [Step(f"The damage banishes {listed(hit)}.", (Rule.LETHAL_DAMAGE,))] if hit else []


def _sequel(encounter: Encounter, real: Rehearsal, reason: Step, new: list[Step]) -> Step | None:
    """That the lead's ability triggers, where the guest's brings that about or fails to stop it."""
    title, tree = _title(real, encounter.lead, encounter.ability), encounter.ability.tree
    if title in reason.text or not any(_is_trigger(step, title) for step in real.game.steps):
        return None
    if Rule.STILL_DEALT in reason.rules and any(event.verb == n.Verb.DEAL_DAMAGE for event in n.find(tree, n.Event)):
        return Step(f"That still counts as dealing damage, so {title} triggers.", (Rule.TRIGGER,))
    return Step(f"So {title} triggers.", (Rule.TRIGGER,)) if any(_is_trigger(step, title) for step in new) else None


def _is_trigger(step: Step, title: str) -> bool:
    return step.text.startswith(capitalized(f"{title} triggers"))


def _triggers(encounter: Encounter, real: Rehearsal) -> Step:
    """The abilities of the two cards that triggered, in the order in which they resolved."""
    steps, pieces, fired = real.game.steps, (encounter.lead, encounter.guest), _fired(encounter, real)

    def turn(title: str) -> int:
        return next((k for k, step in enumerate(steps) if f"{title} resolves".lower() in step.text.lower()), len(steps))

    clauses = []
    for title in sorted(fired, key=turn):
        times = {1: "", 2: " twice"}.get(len(fired[title]), f" {len(fired[title])} times")
        together = any(Rule.LEAVE_TOGETHER in step.rules for step in fired[title])
        clauses.append(f"{title} triggers{times}{' although it leaves play at the same moment' * together}")
    rules = [rule for found in fired.values() for step in found for rule in step.rules]
    timing = _order(real) if clauses[1:] else _wait(real, pieces, [s for found in fired.values() for s in found])
    text = f"{listed(clauses or ['the effects resolve in turn'])}{timing.text}."
    return Step(capitalized(text), (*dict.fromkeys(rules), *timing.rules))


def _fired(encounter: Encounter, real: Rehearsal) -> dict[str, list[Step]]:
    """By title: the triggers of the finding's abilities, and the two cards' others that the same move set off."""
    held = [(piece, each) for piece in (encounter.lead, encounter.guest) for each in piece.printed.abilities]
    titles = dict.fromkeys(_title(real, piece, each) for piece, each in held)
    own = {_title(real, piece, each) for piece, each in held if each is encounter.ability or each is encounter.answer}
    fired: dict[str, list[Step]] = {}
    for start, end in pairwise([*real.first_steps, None]):
        found = [(title, step) for title in titles for step in real.game.steps[start:end] if _is_trigger(step, title)]
        for title, step in found if any(title in own for title, _ in found) else ():
            fired.setdefault(title, []).append(step)
    return fired


def _order(real: Rehearsal) -> Step:
    if any(decision.kind == "resolve" for decided in real.decided for decision, _ in decided):
        return Step(". A player orders their own triggers, and here they resolve in that order", (Rule.BAG_RESOLVE,))
    passed = [Rule.BAG_PASS] * any(Rule.BAG_PASS in step.rules for step in real.game.steps)
    return Step(", and they resolve in that order", (Rule.BAG_RESOLVE, *passed))


def _wait(real: Rehearsal, pieces: tuple[Piece, ...], fired: list[Step]) -> Step:
    """A trigger waits for the action or the activated ability that set it off."""
    first = real.game.steps.index(fired[0]) if fired else -1
    moves = [move for move, start in zip(real.moves, real.first_steps, strict=True) if start <= first]
    if moves and (card := moves[-1].card) and card in pieces:
        if moves[-1].verb == n.Verb.ACTIVATE:
            return Step(f", and waits until {card.label}'s ability has resolved", (Rule.TRIGGERS_AFTER_ABILITY,))
        if card.printed.type == "action" and moves[-1].verb == n.Verb.PLAY:
            return Step(f", and waits until {card.label} has resolved", (Rule.TRIGGERS_WAIT,))
    return Step("", ())


def _title(real: Rehearsal, piece: Piece, ability: CardAbility) -> str:
    match ability.tree:
        case n.Action():
            return piece.label
        case n.Keyword(name):
            return f"{piece.label}'s {name}"
        case n.Shift():
            return f"{piece.label}'s Shift"
    return f"{piece.label}'s {ability.title}"


def _quoted(ability: CardAbility) -> str:
    return "." if isinstance(ability.tree, n.Keyword | n.Shift) else f": “{ability.text}”"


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
