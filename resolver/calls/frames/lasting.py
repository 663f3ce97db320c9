"""Is an effect still there on a later turn, or once its card has gone?"""

from __future__ import annotations

from functools import partial

from grammar.calls.tokens import Kind, Token
from grammar.cards import nodes as n
from resolver.calls.frames.frame import Frame, Modal, Put, card_of, is_glue, says, stems, the_one
from resolver.calls.readings import abilities, card_sense, deeds
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Deed, Happening, Thing
from resolver.calls.readings.verbs import Sense
from resolver.scenes.scene import ME, OPP, facing
from resolver.situations.question import Form, What

_STAYING = stems("keep stay stick last remain carry")
_EFFECTS = stems("bonus buff debuff effect protection pump stronger weaker minus plus")
_FOR_GOOD = stems("permanent permanently forever")
_OF_THE_STAY = _STAYING | _FOR_GOOD | _EFFECTS | stems("rest until till owner turn stuck around")
_FROZEN = stems("frozen sideways exerted tapped")
_STATS = ("bonus", "strength", "willpower", "lore")
# What is still there by then is taken to be there for good.
_OWN_NEXT_TURN = Token(Kind.TIME, "next_turn", "", 0, 0, owner="own")
_NEXT_TURN = Token(Kind.TIME, "turn", "", 0, 0)
# Far in front of every deed, and far behind.
_BEFOREHAND, _AFTERWARDS = -3000, 3000


def find(draft: Draft, put: Put) -> Frame | None:
    own = [draft.tokens[k] for k in put.places]
    times = draft.places(put.sentence, Kind.TIME, "turn", "next_turn", "start", "end")
    is_gone = any(token.value == Sense.WEARS_OFF for token in own)
    if is_gone and not times and (end := _when_it_ends(draft, put)):
        return _at_the_end(draft, put, own, end)
    # With no time, "does it wear off?" asks whether it ever does.
    is_for_good = any(says(token, _FOR_GOOD) for token in own) or (is_gone and not times and _is_timeless(draft, put))
    limits = [k for k in put.places if draft.tokens[k].text in ("only", "just")]
    is_brief = bool(limits) and not times and any(token.is_a(Kind.TIME, "now") for token in own)
    is_staying = any(says(token, _STAYING) for token in own)
    if put.modal is not Modal.DOES or not (times or is_for_good or is_brief or is_staying):
        return None
    is_clipped = not any(token.kind in (Kind.HELPER, Kind.VERB) for token in own) and "still" not in put.wording
    if is_clipped and any(draft.tokens[k].value == "start" for k in times):
        return None
    if not all(_is_of_a_stay(token) for token in own if token.kind is Kind.VERB):
        return None
    # Only of wearing off is it plain which side of the turn's end is meant.
    if any(draft.tokens[k].value == "end" for k in times) and not is_gone:
        return None
    if any(says(token, _FROZEN) for token in own if token.kind is not Kind.THING):
        return _of_a_freeze(draft, put, times)
    words = [token for token in own if _is_an_effect(token) and token.kind is not Kind.THING]
    is_of_it = any(token.is_a(Kind.PRONOUN, "it") or token.value == What.APPLIES for token in own)
    is_of_it |= [token.text for token in own if token.kind is not Kind.JOINT][:1] == ["on"]
    is_of_it |= any(says(token, _FOR_GOOD | {"last"}) for token in own)
    is_another = any(t.is_a(Kind.UNIT, "damage", "drops", "cards", "ink") or t.kind is Kind.STATE for t in own)
    if not (words or is_of_it) or (is_another and not any(says(token, _EFFECTS) for token in own)):
        return None
    if not draft.cards and not any(token.value in ("Support", Sense.SUPPORT) for token in draft.tokens):
        return None
    if draft.cards and not any(_lasts(each.tree) for card in draft.cards.values() for each in card.abilities):
        return None
    is_until = any(says(draft.tokens[k], stems("until till")) for k in put.sentence)
    places = [k for k in put.places if _is_wording(draft.tokens[k]) and not card_of(draft, draft.tokens[k])]
    places += [*times, *_occasion(draft, put, times), *draft.places(put.sentence, Kind.TIME, "now")]
    when = [draft.tokens[k] for k in times]
    when = when or [_OWN_NEXT_TURN] * is_for_good
    if is_brief:
        # What is "only for this turn" is gone in the next.
        places, when, is_gone = places + limits, [_NEXT_TURN], True
    return Frame(places, partial(_asked, draft, put._replace(negated=put.negated != is_gone), words, when, is_until))


def _when_it_ends(draft: Draft, put: Put) -> list[int]:
    """The places of "when the turn ends"."""
    rest = [k for k in range(put.places.stop, put.sentence.stop) if not draft.tokens[k].is_a(Kind.JOINT, "stop")]
    said = [draft.tokens[k] for k in rest if draft.tokens[k].kind is not Kind.JOINT and draft.tokens[k].value != ME]
    return rest if [token.value for token in said] == [Sense.END_TURN] and said[0].owner in ("", ME) else []


def _at_the_end(draft: Draft, put: Put, own: list[Token], end: list[int]) -> Frame | None:
    words = [token for token in own if _is_an_effect(token) and token.kind is not Kind.THING]
    if put.modal is not Modal.DOES or not any(_runs_out(a.tree) for c in draft.cards.values() for a in c.abilities):
        return None
    places = [k for k in put.places if _is_wording(draft.tokens[k]) and not card_of(draft, draft.tokens[k])]
    ask = partial(_asked, draft, put._replace(negated=not put.negated), words, [_NEXT_TURN], False)
    return Frame([*places, *end], ask) if words else None


def _is_timeless(draft: Draft, put: Put) -> bool:
    """Nothing is told that could end it sooner."""
    verbs = [draft.tokens[k] for k in draft.places(draft.everywhere, Kind.VERB) if k not in put.places]
    return not draft.has(Kind.TIME) and all(verb.value in (Sense.PLAY, Sense.SING, Sense.USE) for verb in verbs)


def _lasts(tree: n.Node) -> bool:
    return bool(n.find(tree, n.Continuous)) or getattr(tree, "name", "") == "Support"


def _runs_out(tree: n.Node) -> bool:
    return any(each.duration for each in n.find(tree, n.Continuous)) or getattr(tree, "name", "") == "Support"


def _is_of_a_stay(verb: Token) -> bool:
    is_had = verb.value in (What.MODIFIED, What.COUNTS_AS) and verb.text in ("has", "have")
    return is_had or verb.value in (What.APPLIES, Sense.WEARS_OFF, Sense.SUPPORT) or says(verb, _OF_THE_STAY | _FROZEN)


def _is_an_effect(token: Token) -> bool:
    return token.kind is Kind.KEYWORD or token.is_a(Kind.UNIT, *_STATS) or says(token, _EFFECTS)


def _is_wording(token: Token) -> bool:
    is_small = token.kind in (Kind.VERB, Kind.UNIT, Kind.PRONOUN, Kind.ABILITY) or token.is_a(Kind.ZONE, "there")
    is_a_word = token.kind is not Kind.THING and (_is_an_effect(token) or says(token, _OF_THE_STAY))
    return is_small or is_a_word or is_glue(token)


def _occasion(draft: Draft, put: Put, times: list[int]) -> list[int]:
    """In "when they attack him next turn", the attack only says why it matters."""
    rest = range(put.places.stop, put.sentence.stop)
    kinds = (Kind.JOINT, Kind.PRONOUN, Kind.PLAYER, Kind.TIME, Kind.HELPER, Kind.PREPOSITION)
    is_plain = all(draft.tokens[k].kind in kinds or draft.tokens[k].value == Sense.CHALLENGE for k in rest)
    return [k for k in rest if draft.tokens[k].kind is not Kind.JOINT] if times and is_plain else []


def _asked(draft: Draft, put: Put, words: list[Token], when: list[Token], is_until: bool) -> Asked:
    giver = _giver(draft)
    keyword = next((word.value for word in words if word.kind is Kind.KEYWORD and word.value != "Support"), "")
    numbers = {abs(word.number) for word in words if word.number is not None}
    if keyword and not (giver.card and any(keyword in each.paragraph for each in giver.card.abilities)):
        raise Unfit
    if giver.card and numbers - card_sense.numbers(giver.card):
        raise Unfit
    giver.side = giver.side or ME
    is_static = giver.card and not any(_runs_out(each.tree) for each in giver.card.abilities)
    if not is_static:
        _give(draft, giver)
    bearer = _bearer(draft, put, giver)
    if not is_static:
        # What was never there can't be said to have ended.
        draft.reading.taken.append(Happening(What.AFFECTED, bearer, by=giver))
    for time in when[:1]:
        _go_on_to(draft, put, time, giver, bearer, is_until)
    if keyword:
        return Asked(Form.HAPPENS, Happening(What.COUNTS_AS, bearer, word=keyword), negated=put.negated)
    return Asked(Form.HAPPENS, Happening(What.MODIFIED, bearer, by=giver), negated=put.negated)


def _giver(draft: Draft) -> Thing:
    things = draft.reading.things
    if not draft.cards:
        supporters = [thing for thing in things if "Support" in thing.keywords]
        return the_one(supporters or [draft.add(Thing(-1, keywords={"Support": None}))])
    able = [thing for thing in things if thing.card and any(_lasts(each.tree) for each in thing.card.abilities)]
    return the_one([thing for thing in able if thing.aims] or able)


def _give(draft: Draft, giver: Thing) -> None:
    """Before all else that the call tells, unless that is what sets it off."""
    reading = draft.reading
    if all(deed.verb == Do.CAUSE for deed in reading.deeds if deed.card is giver):
        reading.deeds = [deed for deed in reading.deeds if deed.card is not giver]
        is_on_entering = giver.card and not any(_lasts(each.tree) for each in card_sense.at_work(giver.card))
        deed = Deed(Do.PLAY, _BEFOREHAND, giver)
        deed = deed if is_on_entering else abilities.setting_off(draft, giver, _BEFOREHAND, What.MODIFIED)
        tree = giver.ability.tree if giver.ability else None
        event = tree.triggers[0].event if isinstance(tree, n.Triggered) else None
        if event and isinstance(event.cards, n.This) and event.verb in (n.Verb.PLAY, n.Verb.QUEST):
            deed.verb = Do(event.verb)
        reading.deeds.append(deed)
    draft.cast.add(giver)


def _bearer(draft: Draft, put: Put, giver: Thing) -> Thing:
    said = [thing for _, thing in draft.things_in(put.places) if thing is not giver]
    others = [t for t in draft.reading.things if t is not giver and t.count and t.type in ("character", "location")]
    found = said or abilities.targets(giver) or others
    if not found and giver.card and not any(card_sense.aims(each.tree) for each in card_sense.at_work(giver.card)):
        return giver
    bearer = the_one(found or [draft.add(Thing(put.places.start))])
    if bearer is not giver:
        if abilities.targets(giver) not in ([], [bearer]):
            raise Unfit
        abilities.aim(draft, giver, bearer)
    return bearer


def _go_on_to(draft: Draft, put: Put, time: Token, giver: Thing, bearer: Thing, is_until: bool) -> None:
    """What lasts "until" a turn is there in the one before."""
    side = {"own": giver.side}.get(time.owner, time.owner) if time.value != "end" else ""
    if time.value == "end" and time.owner not in ("", giver.side):
        raise Unfit
    if side == "his":
        side = giver.side if is_until else bearer.side if "own" in time.text.split() else OPP
    elif not side:
        side = giver.side if is_until else facing(giver.side)
    # "Until their turn" could mean up to it, or through it.
    if (time.value == "start" and not is_until) or (is_until and side != giver.side):
        raise Unfit
    turns = [facing(side)] if is_until else [side]
    if time.value == "next_turn" and not is_until and side == giver.side:
        turns.insert(0, facing(side))
    draft.reading.deeds += [Deed(Do.TURN, _AFTERWARDS + k, side=each) for k, each in enumerate(turns)]


def _of_a_freeze(draft: Draft, put: Put, times: list[int]) -> Frame | None:
    own = [k for k in put.places if draft.tokens[k].kind not in (Kind.THING, Kind.JOINT, Kind.NOT)]
    is_a_stay = any(says(draft.tokens[k], _STAYING) or draft.tokens[k].text in ("be", "is") for k in own)
    if not times or not is_a_stay or any(draft.tokens[k].kind in (Kind.UNIT, Kind.KEYWORD) for k in own):
        return None
    return Frame([*own, *times], partial(_stays_exerted, draft, put, draft.tokens[times[0]].owner))


def _stays_exerted(draft: Draft, put: Put, whose_turn: str) -> Asked:
    """That is whether it readies when its player's turn next starts."""
    reading = draft.reading
    able = [thing for thing in reading.things if thing.card and abilities.can_be_set_off(draft, thing)]
    said = [thing for _, thing in draft.things_in(put.places)]
    aimed = [target for thing in reading.things for target in abilities.targets(thing)]
    card = the_one(said or aimed or [thing for thing in reading.things if not thing.card])
    if whose_turn in (ME, OPP):
        if card.side not in ("", whose_turn):
            raise Unfit
        card.side = whose_turn
    if not aimed and (able := [thing for thing in able if thing is not card]):
        abilities.set_off(draft, by := the_one(able), by.place, Sense.CHOOSE)
        abilities.aim(draft, by, card)
    if not any(abilities.text_does(thing, What.EXERTED) for thing in reading.things) and not deeds.last_of(draft, card):
        card.facts.setdefault("exerted", 1)
    draft.cast.add(card)
    reading.deeds.append(Deed(Do.START, _AFTERWARDS, card))
    return Asked(Form.HAPPENS, Happening(What.READIED, card), negated=not put.negated)
