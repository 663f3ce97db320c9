"""Where players expect an ability to matter and a rule says that it doesn't. The engine has no step for these."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from grammar import nodes as n
from resolver.engine import values
from resolver.engine.cards import CardAbility
from resolver.engine.game import Happening, Step
from resolver.engine.rules import Rule
from resolver.interactions.encounters import Encounter
from resolver.staging.rehearsal import Rehearsal, without
from resolver.staging.scene import Move, Piece, facing

# The engine also explains each part of an effect that has nothing to do, which surprises nobody.
_ROUTINE = {Rule.DO_AS_MUCH, Rule.FOR_EACH, Rule.IF, Rule.SECONDARY_IF, Rule.SEQUENTIAL, Rule.LORE_TOTAL, Rule.DRAW}
# Keywords that look as if they changed a value that an effect asks about.
_UNCOUNTED = {
    "Challenger": ("strength", "adds nothing here: it counts only while challenging", Rule.CHALLENGER),
    "Singer": ("cost", "doesn't change its cost, except for singing", Rule.SINGER),
}
_ENDS = {"hand": "a hand", "deck": "a deck", "inkwell": "an inkwell", "under": "a place under another card"}


def surprises(step: Step) -> bool:
    return step.rules[0] not in _ROUTINE


def unmet(encounter: Encounter, real: Rehearsal) -> Step | None:
    """What to say about the guest's ability. A step that isn't `telling` is only an aside."""
    assert encounter.answer is not None
    role = encounter.scene.role
    if step := _of_drawing(encounter, real):
        return step
    if not role:
        return None
    if step := _of_freeze(encounter, real, role.piece):
        return step
    for holder, ability in _held(encounter, role.piece):
        match ability.tree:
            case n.Keyword() as keyword:
                found = _of_keyword(encounter, real, holder, keyword)
            case n.Triggered() as tree:
                found = _of_trigger(encounter, real, role.piece, tree)
            case tree:
                found = _of_shield(encounter, real, role.piece, tree)
        if step := next(found, None):
            return step
    return None


def _held(encounter: Encounter, piece: Piece) -> Iterator[tuple[Piece, CardAbility]]:
    """The guest's ability, and any keyword that it gives to the piece in the role."""
    assert encounter.answer is not None
    tree = encounter.answer.tree
    if piece is encounter.guest or not isinstance(tree, n.Keyword):
        yield encounter.guest, encounter.answer
    for effect in n.find(tree, n.Continuous):
        if piece in encounter.marked or (piece is encounter.guest and isinstance(effect.subject, n.This)):
            yield from ((piece, CardAbility(None, gains.ability)) for gains in n.find(effect, n.Gains))


def _about(real: Rehearsal, piece: Piece, verb: str) -> list[Happening]:
    return [h for h in real.record if h.verb == verb and real.piece(h.card) is piece]


def _was_reached(real: Rehearsal, encounter: Encounter, piece: Piece) -> bool:
    """By an effect of the lead's ability."""
    role = encounter.scene.role
    if not role or role.part not in ("target", "subject") or isinstance(encounter.ability.tree, n.Keyword):
        return False
    return piece in encounter.touched and piece.zone == "play"


def _has_without_lead(encounter: Encounter, piece: Piece, keyword: str) -> bool:
    """When the lead's ability would come to act."""
    lead, moves = encounter.lead, encounter.scene.moves
    last = next((move for move in moves[encounter.prelude :] if move.side == lead.side), None)
    before = moves[: encounter.prelude]
    before += [Move(before[-1].side, "end_turn")] if before and last and before[-1].side != last.side else []
    run = Rehearsal(replace(encounter.scene, moves=before), {lead: without(lead.printed, encounter.ability)})
    return bool((card := run.card(piece)) and card.in_play and values.has(run.game, card, keyword))


def _of_keyword(encounter: Encounter, real: Rehearsal, piece: Piece, keyword: n.Keyword) -> Iterator[Step]:
    tree, name = encounter.ability.tree, real.label(piece)
    if not _was_reached(real, encounter, piece) or not _has_without_lead(encounter, piece, keyword.name):
        return
    for gains in n.find(tree, n.Gains):
        if isinstance(gains.ability, n.Keyword) and gains.ability.name == keyword.name:
            stacks = keyword.name in ("Resist", "Challenger")
            how = "the two add up" if stacks else "having it twice changes nothing"
            yield Step(f"{name} has {keyword.name} already, and {how}.", (Rule.KEYWORDS_STACK,), True)
    choosers = [h.who.name for h in _about(real, piece, "choose") if h.who]
    opposing = piece.side != encounter.lead.side
    if keyword.name == "Ward":
        if piece.side in choosers:
            text = f"Ward stops only opponents from choosing {name}, and here its own player chooses."
            yield Step(text, (Rule.WARD,), opposing)
        elif opposing and not choosers:
            yield Step(f"Ward doesn't protect {name}: the effect doesn't choose it.", (Rule.WARD_UNCHOSEN,), True)
    elif keyword.name in _UNCOUNTED and _asks_about(encounter, _UNCOUNTED[keyword.name][0]):
        _, why, rule = _UNCOUNTED[keyword.name]
        yield Step(f"{name}'s {keyword.name} {why}.", (rule, Rule.LIMITER), True)
    elif keyword.name == "Vanish" and opposing and not (isinstance(tree, n.Action) and encounter.lead.side in choosers):
        why = "it isn't chosen for an action" if choosers else "the effect doesn't choose it"
        yield Step(f"{name}'s Vanish doesn't trigger: {why}.", (Rule.VANISH,), True)
    elif keyword.name == "Vanish" and not opposing and choosers and isinstance(tree, n.Action):
        yield Step(f"{name}'s Vanish doesn't trigger: only an opponent's action sets it off.", (Rule.VANISH,))


def _asks_about(encounter: Encounter, stat: str) -> bool:
    role = encounter.scene.role
    return bool(role and any(each.stat == stat for f in role.filters for each in n.find(f, n.Valued)))


def _of_trigger(encounter: Encounter, real: Rehearsal, piece: Piece, tree: n.Triggered) -> Iterator[Step]:
    assert encounter.answer is not None
    title, name = f"{real.label(encounter.guest)}'s {encounter.answer.title}", real.label(piece)
    if piece not in encounter.touched or any(
        step.text.lower().startswith(f"{title} triggers".lower()) for step in real.game.steps
    ):
        return
    moved = _about(real, piece, "put")
    for event in (trigger.event for trigger in tree.triggers):
        watched = piece is encounter.guest if isinstance(event.cards, n.This) else piece in encounter.marked
        left = [h for h in moved if h.origin == "play" and h.destination in _ENDS]
        if event.verb == "be banished" and watched:
            if event.manner and _about(real, piece, "be banished"):
                text = f"{title} doesn't trigger: {name} is banished by an effect, not in a challenge."
                yield Step(text, (Rule.TRIGGER, Rule.IN_A_CHALLENGE), True)
            elif left and not event.manner:
                place = _ENDS[str(left[0].destination)]
                text = f"{title} doesn't trigger: {name} goes to {place}, which isn't being banished."
                yield Step(text, (Rule.TRIGGER,), True)


def _of_drawing(encounter: Encounter, real: Rehearsal) -> Step | None:
    assert encounter.answer is not None
    guest, tree = encounter.guest, encounter.answer.tree
    title = f"{real.label(guest)}'s {encounter.answer.title}"
    events = [trigger.event for trigger in getattr(tree, "triggers", ()) if trigger.event.verb == "draw"]
    if not events or guest.zone != "play" or any(happening.verb == "draw" for happening in real.record):
        return None
    watched = guest.side if events[0].who == n.You() else facing(guest.side)
    taken = [h.card for h in real.record if h.card and (h.origin, h.destination) == ("deck", "hand")]
    if not any(card.owner.name == watched for card in taken):
        return None
    return Step(f"{title} doesn't trigger: putting a card into a hand isn't drawing it.", (Rule.PUT_IS_NOT_DRAW,), True)


def _of_freeze(encounter: Encounter, real: Rehearsal, piece: Piece) -> Step | None:
    assert encounter.answer is not None
    frozen = n.Cant("ready at the start of the turn") in n.find(encounter.answer.tree, n.Cant)
    if not (frozen and n.find(encounter.ability.tree, n.Ready) and piece in encounter.touched):
        return None
    if piece not in encounter.marked or not _about(real, piece, "ready"):
        return None
    text = (
        f"{real.label(encounter.guest)} stops only the readying at the start of the turn, so an effect can still do it."
    )
    return Step(text, (Rule.READY_STEP, Rule.READY), True)


def _of_shield(encounter: Encounter, real: Rehearsal, piece: Piece, tree: n.Ability) -> Iterator[Step]:
    """What stops damage that is dealt doesn't stop damage that is put or moved."""
    assert encounter.answer is not None
    shields = [
        trait for trait in n.walk(tree) if isinstance(trait, n.Cant | n.Replaces) and trait.verb == "be dealt damage"
    ]
    placed = [each for each in n.walk(encounter.ability.tree) if isinstance(each, n.PutDamage | n.MoveDamage)]
    covers = any(isinstance(each.subject, n.This) == (piece is encounter.guest) for each in n.find(tree, n.Continuous))
    if shields and placed and covers and _about(real, piece, "take damage"):
        title = f"{real.label(encounter.guest)}'s {encounter.answer.title}"
        rule = Rule.PUT_DAMAGE if isinstance(placed[0], n.PutDamage) else Rule.MOVE_DAMAGE
        yield Step(f"{title} doesn't apply: damage that is put or moved isn't dealt.", (rule, Rule.DEAL_DAMAGE), True)
