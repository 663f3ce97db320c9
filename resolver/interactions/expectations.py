"""Where players expect an ability to matter and a rule says that it doesn't. The engine has no step for these."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from grammar.cards import nodes as n
from resolver.engine import values
from resolver.engine.cards import CardAbility
from resolver.engine.happenings import Happening
from resolver.engine.rules import Rule
from resolver.engine.trace import Did, Step
from resolver.interactions.encounters import Encounter
from resolver.interactions.keyword_rules import KEYWORDS
from resolver.interactions.mentions import triggers
from resolver.interactions.remarks import Denial
from resolver.scenes import eligibility
from resolver.scenes.rehearsal import Rehearsal, without
from resolver.scenes.scene import Move, Piece, facing

# The engine also explains each part of an effect that has nothing to do, which surprises nobody.
_ROUTINE = {Rule.DO_AS_MUCH, Rule.FOR_EACH, Rule.IF, Rule.SECONDARY_IF, Rule.SEQUENTIAL, Rule.LORE_TOTAL, Rule.DRAW}
# Keywords that look as if they changed a value that an effect asks about.
_UNCOUNTED = {
    "Challenger": ("strength", Denial.CHALLENGER_UNCOUNTED, Rule.CHALLENGER),
    "Singer": ("cost", Denial.SINGER_UNCOUNTED, Rule.SINGER),
}
_NOT_SO = {"being challenged": Denial.AS_ATTACKER, "challenging": Denial.AS_DEFENDER}
_FREE_TO_SING = {"Reckless": Rule.RECKLESS_EXERT, "Adventurous": Rule.ADVENTUROUS_EXERT}
_ENDS = {"hand": "a hand", "deck": "a deck", "inkwell": "an inkwell", "under": "a place under another card"}


def surprises(step: Step) -> bool:
    return step.rules[0] not in _ROUTINE


def unmet(encounter: Encounter, real: Rehearsal) -> Step | None:
    """What to say about the guest's ability. A step that isn't `telling` is only an aside."""
    assert encounter.answer is not None
    role = encounter.scene.role
    if encounter.sets_the_board:
        return _of_stack(encounter, real) or _of_lost_willpower(encounter, real)
    if step := _of_drawing(encounter, real) or _of_dealing(encounter, real) or _of_bodyguard(encounter, real):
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
            case n.Shift():
                found = _of_shift(encounter, real)
            case tree:
                found = chain(_of_shield(encounter, real, role.piece, tree), _of_lure(encounter, real, tree))
        if step := next(found, None):
            return step
    return None


def of_a_keyword(encounter: Encounter, real: Rehearsal) -> Step | None:
    """What to say where the lead's keyword looks as if it would change a move with the guest, and doesn't."""
    tree, lead, guest, move = encounter.ability.tree, encounter.lead, encounter.guest, real.moves[-1:]
    if not isinstance(tree, n.Keyword) or not move or guest not in move[0].pieces:
        return None
    cards, others = [lead.card], [guest.card]
    if tree.name == "Bodyguard" and guest.printed.type == "location" and not real.stop:
        return Step(Denial.GUARDS_NO_LOCATION, (Rule.BODYGUARD, Rule.CHALLENGE_LOCATION), cards=cards, others=others)
    if move[0].sung_by != (lead,):
        return None
    if real.stop:
        enough = eligibility.voice(lead.printed) >= guest.printed.cost
        expected = (tree.name, enough) in (("Singer", False), ("Rush", True))
        return real.stop.reason if expected and KEYWORDS[tree.name] in real.stop.reason.rules else None
    if tree.name == "Singer":
        return Step(Denial.SINGS_ANYWAY, (Rule.SING, Rule.SINGER), cards=cards, others=others)
    if tree.name in _FREE_TO_SING:
        return Step(Denial.FREE_TO_SING, (_FREE_TO_SING[tree.name], Rule.SING), cards=cards, word=tree.name)
    return None


def of_a_negative(encounter: Encounter, real: Rehearsal) -> Step | None:
    card = real.card(encounter.guest)
    if not card or not card.in_play or real.stop or values.values(real.game, card).stats.get("strength", 0) >= 0:
        return None
    return Step(Denial.NEGATIVE, (Rule.NEGATIVE_STRENGTH,))


def _held(encounter: Encounter, piece: Piece) -> Iterator[tuple[Piece, CardAbility]]:
    """The guest's ability, and any keyword that it gives to the piece in the role."""
    assert encounter.answer is not None
    tree = encounter.answer.tree
    if piece is encounter.guest or not isinstance(tree, n.Keyword):
        yield encounter.guest, encounter.answer
    for effect in n.find(tree, n.Continuous):
        if piece in encounter.marked or (piece is encounter.guest and isinstance(effect.subject, n.This)):
            yield from ((piece, CardAbility(None, gains.ability)) for gains in n.find(effect, n.Gains))


def _about(real: Rehearsal, piece: Piece, verb: n.Verb) -> list[Happening]:
    return [h for h in real.record if h.verb == verb and real.piece(h.card) is piece]


def _was_reached(real: Rehearsal, encounter: Encounter, piece: Piece) -> bool:
    """By an effect of the lead's ability."""
    role = encounter.scene.role
    tree = encounter.ability.tree
    if not role or role.part not in ("target", "subject") or (isinstance(tree, n.Keyword) and tree.name != "Support"):
        return False
    return piece in encounter.touched and piece.zone == "play"


def _is_swept_up(encounter: Encounter, real: Rehearsal, piece: Piece) -> bool:
    """An opponent's effect acts on it and chooses no card at all."""
    if isinstance(encounter.ability.tree, n.Static) or piece.side == encounter.lead.side:
        return False
    return _was_reached(real, encounter, piece) and not any(
        happening.verb == n.Verb.CHOOSE for happening in real.record
    )


def _has_without_lead(encounter: Encounter, piece: Piece, keyword: str) -> bool:
    """When the lead's ability would come to act."""
    lead, moves = encounter.lead, encounter.scene.moves
    last = next((move for move in moves[encounter.prelude :] if move.side == lead.side), None)
    before = moves[: encounter.prelude]
    before += [Move(before[-1].side, n.Verb.END_TURN)] if before and last and before[-1].side != last.side else []
    run = Rehearsal(replace(encounter.scene, moves=before), {lead: without(lead.printed, encounter.ability)})
    return bool((card := run.card(piece)) and card.in_play and values.has(run.game, card, keyword))


def _of_keyword(encounter: Encounter, real: Rehearsal, piece: Piece, keyword: n.Keyword) -> Iterator[Step]:
    tree, cards = encounter.ability.tree, [piece.card]
    if not _was_reached(real, encounter, piece) or not _has_without_lead(encounter, piece, keyword.name):
        return
    for gains in n.find(tree, n.Gains):
        if isinstance(gains.ability, n.Keyword) and gains.ability.name == keyword.name:
            stacks = keyword.name in ("Resist", "Challenger")
            rules = Rule.KEYWORDS_STACK, KEYWORDS[keyword.name]
            yield Step(Denial.HAS_ALREADY, rules, cards=cards, word=keyword.name, so=stacks, telling=True)
    choosers = [h.who.name for h in _about(real, piece, n.Verb.CHOOSE) if h.who]
    opposing = piece.side != encounter.lead.side
    if keyword.name == "Ward":
        if piece.side in choosers and piece in encounter.lead.wishes:
            yield Step(Denial.OWN_WARD, (Rule.WARD,), cards=cards, telling=opposing)
        elif opposing and not choosers:
            yield Step(Did.WARD_NO_HELP, (Rule.WARD_UNCHOSEN,), cards=cards, telling=True)
    elif keyword.name == "Reckless" and not opposing and n.find(tree, n.Ready) and _about(real, piece, n.Verb.READY):
        yield Step(Denial.RECKLESS_AGAIN, (Rule.RECKLESS_MUST,), cards=cards)
    elif keyword.name in _UNCOUNTED and _asks_about(encounter, _UNCOUNTED[keyword.name][0]):
        _, kind, rule = _UNCOUNTED[keyword.name]
        yield Step(kind, (rule, Rule.LIMITER), cards=cards, telling=True)
    elif keyword.name == "Vanish" and opposing and not (isinstance(tree, n.Action) and encounter.lead.side in choosers):
        yield Step(Denial.NO_VANISH, (Rule.VANISH,), cards=cards, so=bool(choosers), telling=True)
    elif keyword.name == "Vanish" and not opposing and choosers and isinstance(tree, n.Action):
        yield Step(Denial.OWN_VANISH, (Rule.VANISH,), cards=cards)


def _asks_about(encounter: Encounter, stat: str) -> bool:
    role = encounter.scene.role
    return bool(role and any(each.stat == stat for f in role.filters for each in n.find(f, n.Valued)))


def _of_trigger(encounter: Encounter, real: Rehearsal, piece: Piece, tree: n.Triggered) -> Iterator[Step]:
    source, cards = encounter.guest_source, [piece.card]
    if piece not in encounter.touched or any(triggers(step, source) for step in real.game.steps):
        return
    moved = _about(real, piece, n.Verb.PUT)
    for event in (trigger.event for trigger in tree.triggers):
        watched = piece is encounter.guest if isinstance(event.cards, n.This) else piece in encounter.marked
        left = [h for h in moved if h.origin == "play" and h.destination in _ENDS]
        if event.verb == n.Verb.CHOOSE and watched and _is_swept_up(encounter, real, piece):
            yield Step(Denial.NOT_CHOSEN, (Rule.TRIGGER, Rule.CHOICE), source=source, cards=cards, telling=True)
        if event.verb == n.Verb.BE_BANISHED and watched:
            banished = _about(real, piece, n.Verb.BE_BANISHED)
            if event.manner and banished and event.manner not in banished[0].manners:
                if kind := _NOT_SO.get(event.manner) if banished[0].manners else Denial.BY_AN_EFFECT:
                    yield Step(kind, (Rule.TRIGGER, Rule.IN_A_CHALLENGE), source=source, cards=cards, telling=True)
            elif left and not event.manner:
                place = _ENDS[str(left[0].destination)]
                yield Step(Denial.NOT_BANISHED, (Rule.TRIGGER,), source=source, cards=cards, word=place, telling=True)


def _of_drawing(encounter: Encounter, real: Rehearsal) -> Step | None:
    assert encounter.answer is not None
    guest, tree = encounter.guest, encounter.answer.tree
    events = [trigger.event for trigger in getattr(tree, "triggers", ()) if trigger.event.verb == n.Verb.DRAW]
    if not events or guest.zone != "play" or any(happening.verb == n.Verb.DRAW for happening in real.record):
        return None
    watched = guest.side if events[0].who == n.You() else facing(guest.side)
    taken = [h.card for h in real.record if h.card and (h.origin, h.destination) == ("deck", "hand")]
    if not any(card.owner.name == watched for card in taken):
        return None
    return Step(Denial.NOT_DRAWN, (Rule.PUT_IS_NOT_DRAW,), source=encounter.guest_source, telling=True)


def _of_dealing(encounter: Encounter, real: Rehearsal) -> Step | None:
    """What waits for an effect to deal damage doesn't see damage that is put or moved."""
    assert encounter.answer is not None
    guest, tree = encounter.guest, encounter.ability.tree
    events = [trigger.event for trigger in getattr(encounter.answer.tree, "triggers", ())]
    if not isinstance(tree, n.Action) or guest.side != encounter.lead.side or n.find(tree, n.Deal):
        return None
    if not any(event.verb == n.Verb.DEAL_DAMAGE and not event.manner for event in events) or not (
        rule := _placing(tree)
    ):
        return None
    if not any(h.verb == n.Verb.TAKE_DAMAGE and h.card and h.card.owner.name != guest.side for h in real.record):
        return None
    return Step(Denial.NOT_DEALT, (rule, Rule.DEAL_DAMAGE), source=encounter.guest_source, telling=True)


def _placing(tree: n.Ability) -> Rule | None:
    return Rule.PUT_DAMAGE if n.find(tree, n.PutDamage) else Rule.MOVE_DAMAGE if n.find(tree, n.MoveDamage) else None


def _of_bodyguard(encounter: Encounter, real: Rehearsal) -> Step | None:
    assert encounter.answer is not None
    guest, tree = encounter.guest, encounter.ability.tree
    if encounter.answer.tree != n.Keyword("Bodyguard") or encounter.scene.role or guest.side == encounter.lead.side:
        return None
    aimed = [each.cards for each in n.walk(tree) if isinstance(each, n.Deal | n.Banish)]
    phrases = [n.AllOf(cards.filters) for cards in aimed if isinstance(cards, n.Cards) and cards.pick == "chosen"]
    chosen = [piece for piece in encounter.touched if piece.side == guest.side and _about(real, piece, n.Verb.CHOOSE)]
    if not chosen or not any(eligibility.could_fit(encounter.scene, guest, phrase) for phrase in phrases):
        return None
    return Step(Denial.GUARDS_NO_EFFECT, (Rule.BODYGUARD,), cards=[guest.card])


def _of_stack(encounter: Encounter, real: Rehearsal) -> Step | None:
    sent = [h.destination for h in _about(real, encounter.guest, n.Verb.PUT) if h.origin == "play"]
    step = next((step for step in real.game.steps if step.kind is Did.STACK_FOLLOWS), None)
    if not step or not sent or sent[0] not in _ENDS or encounter.guest not in encounter.touched:
        return None
    return Step(Denial.STACK_FOLLOWS, step.rules, cards=[encounter.guest.card])


def _of_lost_willpower(encounter: Encounter, real: Rehearsal) -> Step | None:
    guest = encounter.guest
    fallen = [
        each for each in encounter.marked if each not in encounter.touched and _about(real, each, n.Verb.BE_BANISHED)
    ]
    if not fallen or not _about(real, guest, n.Verb.PUT):
        return None
    rules = Rule.STATIC, Rule.LETHAL_DAMAGE, Rule.MODIFIER
    return Step(Denial.WILLPOWER_LOST, rules, cards=[fallen[0].card], source=encounter.guest_source, telling=True)


def _of_shift(encounter: Encounter, real: Rehearsal) -> Iterator[Step]:
    guest, role = encounter.guest, encounter.scene.role
    free = [play for play in n.find(encounter.ability.tree, n.Play) if play.free and play.way == "play"]
    if free and role and role.part == "agent" and guest in encounter.touched and _about(real, guest, n.Verb.PLAY):
        yield Step(Denial.NO_FREE_SHIFT, (Rule.FOR_FREE, Rule.FREE_PLAY, Rule.SHIFT), cards=[guest.card], telling=True)


def _of_freeze(encounter: Encounter, real: Rehearsal, piece: Piece) -> Step | None:
    assert encounter.answer is not None
    frozen = n.Cant(n.Verb.READY_AT_START) in n.find(encounter.answer.tree, n.Cant)
    if not (frozen and n.find(encounter.ability.tree, n.Ready) and piece in encounter.touched):
        return None
    if piece not in encounter.marked or not _about(real, piece, n.Verb.READY):
        return None
    return Step(Denial.READIES_ANYWAY, (Rule.READY_STEP, Rule.READY), cards=[encounter.guest.card], telling=True)


def _of_lure(encounter: Encounter, real: Rehearsal, tree: n.Ability) -> Iterator[Step]:
    if any(must.verb == n.Verb.CHOOSE for must in n.find(tree, n.Must)) and _is_swept_up(
        encounter, real, encounter.guest
    ):
        yield Step(Denial.NO_LURE, (Rule.LEGAL_CHOICE, Rule.CHOICE), source=encounter.guest_source, telling=True)


def _of_shield(encounter: Encounter, real: Rehearsal, piece: Piece, tree: n.Ability) -> Iterator[Step]:
    """What stops damage that is dealt doesn't stop damage that is put or moved."""
    shields = [
        trait
        for trait in n.walk(tree)
        if isinstance(trait, n.Cant | n.Replaces) and trait.verb == n.Verb.BE_DEALT_DAMAGE
    ]
    rule = _placing(encounter.ability.tree)
    covers = any(isinstance(each.subject, n.This) == (piece is encounter.guest) for each in n.find(tree, n.Continuous))
    if shields and rule and covers and _about(real, piece, n.Verb.TAKE_DAMAGE):
        yield Step(Denial.NO_SHIELD, (rule, Rule.DEAL_DAMAGE), source=encounter.guest_source, telling=True)
