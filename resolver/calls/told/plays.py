"""Reads the verbs by which a card is played: for ink, by singing it, or by Shift."""

from __future__ import annotations

from functools import partial

from grammar.calls.tokens import Kind
from resolver.calls.readings import abilities, deeds, roles
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft, Verb
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Deed, Thing
from resolver.calls.readings.verbs import Sense
from resolver.calls.told import paying, repeats
from resolver.calls.told.doers import DONE_TO, actor_of, aim_after, doer_costs, is_character, stand_in
from resolver.scenes.eligibility import shift_of
from resolver.scenes.scene import ME, OPP
from resolver.situations.question import What

_SONG = DONE_TO | {"subject": 0, "on": 0.5, "earlier": 1, "later": 1.5, "none": 1.5}
_SHIFTER = {
    "object": 0, "subject": 0, "for": 0.3, "shifted": 0.3, "of": 0.5, "carried": 0.7, "earlier": 1.5, "none": 1.5,
}  # fmt: skip
_HOST = {"on": 0, "of": 0, "object": 0.5, "at": 1, "none": 1.0, "earlier": 1.5}
# These verbs mean that someone else sings too.
_JOINING_IN = ("chip", "join", "help", "sing along")
_MOST_SINGERS = 4


def play(draft: Draft, verb: Verb) -> Deed:
    if verb.measure == "drops" and verb.token.text.startswith(("spen", "use")):
        return _spend(draft, verb)
    if verb.measure == "drops" and (verb.amount or 0) > 1 and draft.token(verb.place + 1).text in ("a", "an"):
        # "A 4 drop" is a card, and no payment.
        raise Unfit
    may_be_unsaid = not draft.reading.things or verb.measure == "drops"
    costs = DONE_TO | {"subject": 0.2, "carried": 0.4} | ({"none": 1} if may_be_unsaid else {})
    card = roles.fill(draft, "played", verb, partial(_could_be_played, verb), costs) or stand_in(draft, verb, "")
    if not verb.things("for") and (singers := _singers_of(draft, verb, card)):
        verb.filled.update(singers)
        draft.cast.update(singers)
        aim_after(draft, verb, card)
        return Deed(Do.PLAY, verb.place, card, singers=singers)
    if verb.token.text.startswith(("replay", "recast")) and (giver := _replayer(draft, card)):
        giver.facts["accepts"], draft.vouched[giver] = 1, What.PLAYED
        verb.filled.add(giver)
        return abilities.setting_off(draft, giver, verb.place, What.PLAYED)
    if verb.token.text.startswith(("replay", "recast")) and not card.card and card.place > verb.place:
        # Nothing says how it came back.
        raise Unfit
    if host := _host_of(draft, verb, card):
        verb.filled.add(host)
        draft.cast.add(host)
        return Deed(Do.PLAY, verb.place, card, host, is_shift=True)
    aim_after(draft, verb, card)
    return Deed(Do.PLAY, verb.place, card, is_free="free" in verb.token.text)


def _could_be_played(verb: Verb, thing: Thing) -> bool:
    is_there = thing.zone == "play" or bool(thing.facts.get("exerted"))
    return not (is_there and verb.is_far_from(thing) and verb.token.ending != "ed")


def _replayer(draft: Draft, action: Thing) -> Thing | None:
    """An action that has just been played is in the discard, so only some card's text can play it again."""
    is_returned = any(abilities.text_does(thing, What.TO_HAND) for thing in draft.reading.things)
    if not (action.type and action.is_a("action")) or is_returned:
        return None
    return next((t for t in draft.reading.things if t is not action and abilities.text_does(t, What.PLAYED)), None)


def _singers_of(draft: Draft, verb: Verb, song: Thing) -> list[Thing]:
    """To play a song "with" a character is to have it sing, unless it is only there."""
    helpers = [thing for thing in verb.things("with") if thing.type == "character" and not thing.zone and thing.count]
    if not helpers or not song.type or not song.is_a("song"):
        return []
    is_a_singer = any(abilities.has_keyword(thing, "Singer") for thing in helpers)
    return helpers if draft.forks.either("sung with", 0.8 * (not is_a_singer), 2.5 * is_a_singer) else []


def _host_of(draft: Draft, verb: Verb, card: Thing) -> Thing | None:
    """To play a character "on" another is to shift it, unless it may be aimed there."""
    host = next((thing for thing in verb.things("on") if thing is not card and is_character(thing)), None)
    if not host or not card.card or not shift_of(card.card):
        return None
    if not abilities.text_does(card, Sense.CHOOSE) or (_is_a_namesake(card, host) and host.side != OPP):
        return host if host.side != OPP or card.side == OPP or actor_of(verb) == OPP else None
    return None


def _is_a_namesake(card: Thing | None, other: Thing) -> bool:
    if not (card and card.card and other.card) or card is other:
        return False
    return bool(card.card.folded_names & other.card.folded_names)


def _spend(draft: Draft, verb: Verb) -> Deed:
    """A drop is spent on some card."""
    card = next(iter(verb.things("on", "for")), None) or paying.something_to_buy(draft, verb)
    draft.cast.add(card)
    verb.filled.add(card)
    return Deed(Do.PLAY, verb.place, card)


def sing(draft: Draft, verb: Verb) -> Deed:
    is_together = "together" in verb.token.text
    costs = _SONG | ({"none": 0.3} if is_together else {})
    song = roles.fill(draft, "song", verb, partial(_could_be_sung, draft, verb), costs)
    singer = roles.fill(
        draft, "singer", verb, is_character, doer_costs(draft, verb, 1.0 if actor_of(verb) else 2.0), song
    )
    song = song or stand_in(draft, verb)
    is_a_mere_action = verb.is_asked and song.type == "action" and verb.relations.get(song) == "object"
    if not song.card and not (is_a_mere_action and draft.token(song.place).text.endswith("action")):
        song.type = "song"
        if is_together:
            song.keywords["Sing Together"] = verb.token.number
    company = [*draft.with_company(singer, verb.place), *_listed_after(draft, singer, verb)] if singer else []
    singers = [each for each in dict.fromkeys(company) if is_character(each) and each is not song]
    if any(draft.tokens[k].text == "each" for k in draft.clause(verb.place)) and not is_together:
        singers = _one_song_each(draft, verb, song, singers)
    if sum(each.count for each in singers) == 1 and (is_together or verb.token.text.startswith(_JOINING_IN)):
        singers.append(draft.add(Thing(verb.place, facts={"cost": 10})))
    draft.cast.update(singers)
    song.side = song.side or actor_of(verb) or next((each.side for each in singers if each.side), "")
    aim_after(draft, verb, song)
    return Deed(Do.PLAY, verb.place, song, singers=singers)


def _could_be_sung(draft: Draft, verb: Verb, thing: Thing) -> bool:
    """To "sing again" is to sing another song."""
    is_over = verb.is_far_from(thing) and deeds.does(draft, thing, Do.PLAY)
    return thing.is_a("action") and not (is_over and draft.clause_has(verb.place, Kind.TIME, "again"))


def _one_song_each(draft: Draft, verb: Verb, song: Thing, singers: list[Thing]) -> list[Thing]:
    """Adds the songs of all but the last singer."""
    if sum(each.count for each in singers) > _MOST_SINGERS:
        raise Unfit
    apart = [each for singer in singers for each in (*repeats.split(draft, singer), singer)]
    for rank, singer in enumerate(reversed(apart[:-1]), 1):
        draft.cast.add(singer)
        own = repeats.copy_of(draft, song)
        draft.reading.deeds.append(Deed(Do.PLAY, verb.place - 0.02 * rank, own, singers=[singer]))
    return apart[-1:]


def _listed_after(draft: Draft, first: Thing, verb: Verb) -> list[Thing]:
    """In "with A, B and C", the list runs on past a comma."""
    stop = draft.clause(verb.place).stop
    if draft.thing_at(stop - 1) is not first or not draft.token(stop).is_a(Kind.JOINT, "comma"):
        return []
    rest = draft.clause(stop)[1:]
    is_a_list = all(k in draft.parties or draft.tokens[k].is_a(Kind.JOINT, "and") for k in rest)
    return [thing for _, thing in draft.things_in(rest)] if is_a_list and len(rest) > 2 else []


def _could_be_the_host(verb: Verb, player: str, thing: Thing) -> bool:
    is_foreign = verb.is_far_from(thing) and thing.side not in ("", actor_of(verb) or player or ME)
    return thing.is_a("character", "item") and not is_foreign


def shift(draft: Draft, verb: Verb) -> Deed:
    def could_be_shifted(thing: Thing) -> bool:
        relation = verb.relations[thing]
        is_in_play = thing.zone == "play" and relation not in ("subject", "object")
        return is_character(thing) and relation != "on" and not is_in_play

    card = roles.fill(draft, "shifter", verb, could_be_shifted, _SHIFTER)
    if card and card.card:
        has_shift = bool(shift_of(card.card))
        draft.forks.note(f"shifter has Shift={has_shift}", 0 if has_shift else 1.5)
    has_a_namesake = any(_is_a_namesake(card, thing) for thing in verb.things() if thing.side in ("", actor_of(verb)))
    costs = _HOST | ({"earlier": 0.3, "carried": 0.3, "none": 3} if has_a_namesake else {})
    host = roles.fill(draft, "host", verb, partial(_could_be_the_host, verb, draft.speaker(verb.place)), costs, card)
    if not host and draft.joint(verb.place) in ("and", "then"):
        # "I quest, then shift on top."
        doers = (deed.card for deed in draft.reading.deeds[-1:] if deed.verb in (Do.QUEST, Do.CHALLENGE))
        host = next((thing for thing in doers if thing is not card), None)
    return Deed(Do.PLAY, verb.place, card or stand_in(draft, verb), host, is_shift=True)
