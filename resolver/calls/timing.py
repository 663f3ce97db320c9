"""Puts a reading's deeds in order, and in the right turns.

A deed's place starts as that of its word. A fraction puts it just in front of another, or just behind.
"""

from __future__ import annotations

from grammar.calls.tokens import Kind, Token
from resolver.calls import deeds
from resolver.calls.deeds import WAITING, Do
from resolver.calls.draft import Draft
from resolver.calls.reading import Deed, Thing
from resolver.scenes.scene import ME, OPP
from resolver.situations.question import What

# Added to a place, these take a deed past all the others.
_LAST, _FIRST = 1000, -1000
_LASTING = (What.MODIFIED, What.COUNTS_AS, What.IS_EXERTED, What.DAMAGE)


def moments(draft: Draft) -> None:
    """The start or the end of a turn is a deed, which an ability can be waiting for."""
    for place, token in draft.free(draft.everywhere, Kind.TIME):
        if token.value in ("start", "end"):
            draft.used.add(place)
            subject, side = draft.subject(place), _side(token) or draft.speaker(place)
            owner = subject if isinstance(subject, Thing) and not side and token.value == "start" else None
            deeds.add(draft, Deed(Do.START if token.value == "start" else Do.END_TURN, place, owner, side=side))


def _side(token: Token) -> str:
    return token.owner.replace("his", OPP)


def turns(draft: Draft) -> None:
    for place, token in draft.free(draft.everywhere, Kind.TIME):
        own = [deed for deed in deeds.in_the_clause(draft, place) if deed.verb not in WAITING]
        start = min((deed.place for deed in own), default=place)
        # "Does it still have that on their turn?" is about a later turn than the deeds.
        is_afterwards = token.value != "last_turn" and draft.is_in_question(place) and _asks_what_lasts(draft)
        if is_afterwards:
            own, start = [], place + _LAST * 2
        is_read = True
        match token.value:
            case "last_turn" if own:
                _last_turn(draft, own[-1])
            case "turn":
                is_later = own or is_afterwards or _is_a_later_turn(draft, place)
                _turn(draft, place, start - 0.4 if is_later else _FIRST)
            case "next_turn":
                _next_turn(draft, token, start, has_deeds=bool(own))
            case "again":
                is_read = False
            case "challenge":
                is_read = bool(deeds.of(draft, Do.CHALLENGE))
        if is_read or is_afterwards:
            draft.used.add(place)


def _asks_what_lasts(draft: Draft) -> bool:
    about = draft.reading.asked.about
    return bool(about and about.what in _LASTING) and any(deed.verb not in WAITING for deed in draft.reading.deeds)


def _last_turn(draft: Draft, deed: Deed) -> None:
    """A card that was played last turn may be merely dry."""
    card = deed.card if deed.verb == Do.PLAY and not deed.is_shift else None
    if card and not card.is_a("action") and draft.forks.either("merely dry", 1.0 if card.card else 0, 0.5):
        draft.reading.deeds.remove(deed)
        card.facts["drying"], card.side = 0, card.side or deed.side
    else:
        deed.place += _FIRST
        draft.reading.deeds.append(Deed(Do.PASS, deed.place + 0.4))


def _is_a_later_turn(draft: Draft, place: int) -> bool:
    about, follows_a_deed = draft.reading.asked.about, any(deed.place < place for deed in draft.reading.deeds)
    context = f"{about and about.what} {draft.is_in_question(place)}"
    return draft.forks.either("later turn", 0.5 if follows_a_deed else 3, 0.5, context)


def _turn(draft: Draft, place: int, start: float) -> None:
    token, subject = draft.tokens[place], draft.subject(place)
    turn = Deed(Do.TURN, start, side=_side(token) or ME)
    draft.reading.deeds.append(turn)
    named = subject if isinstance(subject, Thing) and subject.card else None
    if token.owner == "his" and named and draft.forks.either("its own turn", 0.3, 0.5, token.text):
        turn.card = named


def _next_turn(draft: Draft, token: Token, start: float, has_deeds: bool) -> None:
    draft.reading.deeds.append(Deed(Do.PASS, start - 0.4))
    if side := _side(token) or ("" if has_deeds else draft.forks.pick("next turn", [(ME, ME, 0.3), (OPP, OPP, 0)])):
        draft.reading.deeds.append(Deed(Do.TURN, start - 0.3, side=side))


def order(draft: Draft) -> None:
    """As the call tells them, but what is asked about comes last, unless the call goes on to what follows it."""
    reading, asked = draft.reading, draft.reading.asked.deed
    for deed in reading.deeds:
        _bring_forward(draft, deed)
    if asked and asked.verb != Do.END_TURN:
        # "Must I attack before I pass?" asks only about the attack.
        reading.deeds = [d for d in reading.deeds if not (d.verb == Do.END_TURN and d.place > asked.place)]
    for play in deeds.of(draft, Do.PLAY):
        if play.card and play is not asked:
            _play_before_use(draft, play)
    last = asked or _deed_of_the_agent(draft)
    if last and _comes_last(draft, last):
        turns = [deed for deed in deeds.of(draft, *WAITING) if 0 < last.place - deed.place < 0.5]
        for deed in (last, *turns):
            deed.place += _LAST
    reading.deeds.sort(key=lambda deed: deed.place)


def _bring_forward(draft: Draft, deed: Deed) -> None:
    """What is told late can have come first, as in "after I quest" and "if I played it this turn"."""
    joint = draft.joint(int(deed.place)) if 0 <= deed.place < len(draft.tokens) else ""
    is_background = joint in ("if", "that") or (not joint and deed.is_past)
    if joint == "after":
        deed.place = _ahead_of_its_sentence(draft, deed)
    elif deed.is_past and deed.card and deed.verb in deeds.TURN_ACTIONS and _is_relative(draft, deed):
        # "X readies a character that has quested."
        main = [each.place - 0.1 for each in draft.reading.deeds if deeds.is_done_to(each, deed.card)]
        deed.place = min([deed.place, *main])
    if is_background and deed.verb == Do.PLAY and deed.card and deed is not draft.reading.asked.deed:
        for other in (each for each in draft.reading.deeds if each is not deed and each.verb != Do.TURN):
            needs_the_card = deed.card in (other.card, other.other, other.effect and other.effect.card)
            if needs_the_card or (other.verb == Do.END_TURN and joint == "if"):
                deed.place = min(deed.place, other.place - 0.1)


def _is_relative(draft: Draft, deed: Deed) -> bool:
    before = draft.before(min(int(deed.place), len(draft.tokens)), Kind.HELPER, Kind.PLAYER, Kind.TIME)
    return draft.token(before).text in ("that", "who", "which") or draft.thing_at(before) is deed.card


def _ahead_of_its_sentence(draft: Draft, deed: Deed) -> float:
    """The end of a turn, though, comes after what was done in it."""
    if deed.verb == Do.END_TURN:
        return min([deed.place, *(each.place - 0.1 for each in deeds.of(draft, *WAITING) if each.place > 0)])
    return deed.place + _FIRST / 2


def _play_before_use(draft: Draft, play: Deed) -> None:
    """A card does nothing until it has been played."""
    if not any(each.card is play.card and each is not play for each in deeds.of(draft, Do.PLAY)):
        uses = [deed for deed in deeds.of(draft, Do.ACTIVATE, Do.CAUSE) if deed.card is play.card]
        play.place = min([play.place, *(use.place - 0.1 for use in uses)])


def _deed_of_the_agent(draft: Draft) -> Deed | None:
    about = draft.reading.asked.about
    if not about or not about.by:
        return None
    return next((d for d in draft.reading.deeds if d.card is about.by and d.verb not in (Do.START, Do.TURN)), None)


def _comes_last(draft: Draft, deed: Deed) -> bool:
    """Whether the deed that the question is about is to be moved behind those that are told after it."""
    reading = draft.reading
    later = [each for each in reading.deeds if each.place > deed.place]
    if not later or deed not in reading.deeds:
        return False
    if reading.asked.deed:
        return True
    if any(each.card is deed.card for each in later):
        return False
    is_told = int(deed.place) not in draft.question.places
    if deed.verb == Do.ACTIVATE and not is_told:
        return True
    goes_on = is_told or draft.has(Kind.TIME, "later") or any(each.verb in WAITING for each in later)
    context = f"{goes_on} {deed.verb} {later[0].verb}"
    return draft.forks.either("asked last", 1.5 if goes_on else 0, 0 if goes_on else 1, context)
