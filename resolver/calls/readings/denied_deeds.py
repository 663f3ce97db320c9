"""What follows from a turn action that a call says isn't taken: "he didn't quest", "I haven't used it"."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from grammar.calls.tokens import Kind
from resolver.calls.readings import card_sense, deeds, verbs
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Deed, Thing
from resolver.calls.readings.verbs import Sense

_DEEDS: dict[str, Do] = {
    Sense.PLAY: Do.PLAY,
    Sense.USE: Do.ACTIVATE,
    Sense.QUEST: Do.QUEST,
    Sense.CHALLENGE: Do.CHALLENGE,
}
_REFUSING = ("declin", "skip", "refus", "opt ", "choose ", "chose ", "turn", "pass", "for", "say no")
# The fact about a character that is 0 for want of each.
_FACTS: dict[str, str] = {Sense.SHIFT: "shifted", Sense.BOOST: "under", Sense.SUPPORT: "accepts"}


def _denials(draft: Draft) -> Iterator[tuple[int, Thing | None]]:
    """The place of each verb that is denied, and the card that it is denied of."""
    for place in draft.places(draft.everywhere, Kind.VERB, *verbs.TURN_ACTIONS):
        is_denied = draft.token(draft.before(place, Kind.HELPER)).is_a(Kind.NOT, "not")
        if is_denied and not any(int(deed.place % deeds.LAST) == place for deed in draft.reading.deeds):
            near = [(k, thing) for k, thing in draft.things_in(draft.clause(place)) if abs(k - place) <= 3]
            after = [thing for k, thing in near if k > place and draft.parse.prepositions[k] in ("", "with")]
            yield place, next(iter([*after, *(thing for k, thing in near if k < place)]), None)


def denies(draft: Draft, verb: str) -> bool:
    return any(draft.tokens[place].value == verb for place, _ in _denials(draft))


def denies_its_use(draft: Draft, card: Thing) -> bool:
    senses = (Sense.USE, *[Sense.PLAY] * card.is_a("action"))
    return any(
        thing is card and _is_plain(draft, k) and draft.tokens[k].value in senses for k, thing in _denials(draft)
    )


def _is_plain(draft: Draft, place: int) -> bool:
    """Neither "without paying for it" nor "not last turn" says that it isn't done at all."""
    is_of_a_way = draft.tokens[place].text.startswith(("pa", "hard"))
    is_timed = draft.clause_has(place, Kind.TIME, "last_turn", "again")
    return not (is_of_a_way or is_timed or verbs.is_set_aside(draft, place) or draft.is_in_question(place))


def settle(draft: Draft) -> None:
    """Nothing that is filled in may go against them."""
    asked = draft.reading.asked.deed
    for place in filter(partial(is_a_refusal, draft), draft.everywhere):
        _refuse(draft, place)
    for place, card in _denials(draft):
        sense = draft.tokens[place].value
        if not card or not _is_plain(draft, place):
            continue
        own = [deed for deed in draft.reading.deeds if deed.card is card and deed.verb == _DEEDS.get(sense)]
        if any(deed is not asked and not _has_a_word(draft, deed) for deed in own):
            raise Unfit
        is_boosted = sense == Sense.BOOST and (deeds.does(draft, card, Do.BOOST) or draft.has(Kind.TIME))
        if sense in _FACTS and card.is_a("character") and not is_boosted:
            card.facts.setdefault(_FACTS[sense], 0)
            if sense == Sense.SHIFT and not deeds.does(draft, card, Do.BOOST):
                card.facts.setdefault("under", 0)
        elif sense == Sense.QUEST and asked and asked.other is card and _is_left_alone(draft, card, asked):
            card.facts.setdefault("exerted", 0)


def is_a_refusal(draft: Draft, place: int) -> bool:
    """As in "I play her and decline". To be able to decline, or not to have to, isn't to have done so."""
    token = draft.token(place)
    if not token.is_a(Kind.MODAL, "optional") or not token.text.startswith(_REFUSING) or draft.is_in_question(place):
        return False
    return not draft.places(draft.lead_up(place), Kind.MODAL) and not draft.places(draft.lead_up(place), Kind.NOT)


def _refuse(draft: Draft, place: int) -> None:
    offering = [thing for thing in draft.reading.things if thing.card and card_sense.offers(thing.card)]
    if len(offering) == 1:
        offering[0].facts["accepts"] = 0
    else:
        draft.reading.unread.append(draft.tokens[place])


def _has_a_word(draft: Draft, deed: Deed) -> bool:
    place = int(deed.place % deeds.LAST)
    return place < len(draft.tokens) and (verbs.is_turn_action(draft, place) or draft.is_in_question(place))


def _is_left_alone(draft: Draft, card: Thing, fight: Deed) -> bool:
    others = [deed for deed in draft.reading.deeds if deed is not fight]
    return not any(d.card is card or deeds.is_done_to(d, card) or card in (d.singers or ()) for d in others)
