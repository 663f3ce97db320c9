"""Puts a reading's deeds in the right turns."""

from __future__ import annotations

from grammar.calls.tokens import Kind, Token
from grammar.cards import nodes as n
from resolver.calls.readings import abilities, card_sense, deeds
from resolver.calls.readings.deeds import FIRST, LAST, WAITING, Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.reading import Deed, Happening, Thing
from resolver.scenes.scene import ME, OPP, facing
from resolver.situations.question import Form, What

_BEING = ("is", "are", "am", "hes", "shes", "theyre", "im")
_LEAVING = (What.BANISHED, What.TO_HAND, What.TO_INKWELL, What.TO_DECK)
_LASTING = (What.MODIFIED, What.COUNTS_AS, What.IS_EXERTED, What.DAMAGE)


def moments(draft: Draft) -> None:
    """The start or the end of a turn is a deed, which an ability can be waiting for."""
    for place, token in draft.free(draft.everywhere, Kind.TIME):
        if token.value in ("start", "end"):
            draft.used.add(place)
            subject, side = draft.subject(place), _side(token) or draft.speaker(place)
            owner = subject if isinstance(subject, Thing) and not side and token.value == "start" else None
            deeds.add(draft, Deed(Do.START if token.value == "start" else Do.END_TURN, place, owner, side=side))


def asks_about_now(draft: Draft) -> bool:
    """As in "can I draw now?", which isn't whether I could have earlier."""
    return any(draft.tokens[k].text == "now" for k in draft.places(draft.question.places, Kind.TIME, "now"))


def _side(token: Token) -> str:
    return token.owner.replace("his", OPP)


def turns(draft: Draft) -> None:
    _outlive(draft)
    for place, token in draft.free(draft.everywhere, Kind.TIME):
        own = [deed for deed in deeds.in_the_clause(draft, place) if deed.verb not in WAITING]
        start = min((deed.place for deed in own), default=place)
        # "Does it still have that on their turn?" is about a later turn than the deeds.
        is_afterwards = token.value != "last_turn" and draft.is_in_question(place) and _asks_what_lasts(draft)
        if is_afterwards:
            own, start = [], place + LAST * 2
        is_read = True
        match token.value:
            case "last_turn":
                _last_turn(draft, _of_last_turn(draft, place), 2 if "turns" in token.text else 1)
            case "next_turn" if token.text.startswith("until") and not draft.is_in_question(place):
                # It says how long a card's effect lasts. One that is made up for a bonus would end sooner.
                is_read = not any(each.what is What.MODIFIED and not _is_named(each) for each in draft.reading.told)
            case "turn" if [(deed.verb, deed.side) for deed in own] == [(Do.START, "")] and token.owner != "his":
                # "Does he ready on my turn?" is about the start of that very turn.
                own[0].side = _side(token)
            case "turn":
                is_later = own or is_afterwards or _is_a_later_turn(draft, place)
                _turn(draft, place, start - 0.4 if is_later else FIRST)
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


def _is_named(happening: Happening) -> bool:
    return bool(happening.by and happening.by.card)


def _of_last_turn(draft: Draft, place: int) -> list[Deed]:
    """The deeds of its clause, and of those that "and" or "then" joins to it with no time or player of their own."""
    clauses, first = draft.parse.clauses, draft.parse.clause_of[place]
    last = first
    while first and _is_a_bare_sequel(draft, first, place) and not draft.places(clauses[first - 1].places, Kind.TIME):
        first -= 1
    while clauses[last + 1 :] and _is_a_bare_sequel(draft, last + 1, place):
        last += 1
    span = range(clauses[first].places.start, clauses[last].places.stop)
    told = [deed for deed in draft.reading.deeds if int(deed.place) in span and deed.verb not in WAITING]
    own = [deed for deed in told if int(deed.place) in draft.clause(place)]
    return [deed for deed in told if deed.is_past or deed.verb == Do.CAUSE or deed in own[-1:]]


def _is_a_bare_sequel(draft: Draft, number: int, time: int) -> bool:
    clause = draft.parse.clauses[number]
    times = [k for k in draft.places(clause.places, Kind.TIME) if k != time]
    return clause.joint in ("and", "then") and not (times or clause.asks or draft.places(clause.places, Kind.PLAYER))


def _last_turn(draft: Draft, done: list[Deed], passed: int) -> None:
    """A card that was played last turn may be merely dry."""
    card = done[0].card if len(done) == 1 and done[0].verb == Do.PLAY and not done[0].is_shift else None
    if card and not card.is_a("action") and draft.forks.either("merely dry", _cost_if_merely_dry(card), 0.5):
        draft.reading.deeds.remove(done[0])
        card.facts["drying"], card.side = 0, card.side or done[0].side
    elif done:
        for deed in done:
            deed.place += FIRST
        end = max(deed.place for deed in done)
        draft.reading.deeds += [Deed(Do.PASS, end + 0.4 + 0.01 * k) for k in range(passed)]


def _cost_if_merely_dry(card: Thing) -> float:
    if not card.card:
        return 0
    return 4 if any(outlasts_the_turn(each.tree) for each in card.card.abilities) else 1


def outlasts_the_turn(tree: n.Node) -> bool:
    return any(effect.duration in ("until your next turn", "their next turn") for effect in n.find(tree, n.Continuous))


def _outlive(draft: Draft) -> None:
    """In "I banished him. Can I play actions now?", what he did on being played has been in force."""
    for card in [each.card for each in draft.reading.told if each.what in _LEAVING]:
        if not card or not card.card or deeds.does(draft, card, Do.PLAY) or deeds.does(draft, card, Do.CAUSE):
            continue
        trees = [each.tree for each in card.card.abilities if card_sense.is_on_play(each.tree)]
        if any(map(outlasts_the_turn, trees)) and draft.forks.either("was just played", 0, 1.5):
            draft.reading.deeds += [Deed(Do.PLAY, FIRST, card, side=card.side), Deed(Do.PASS, FIRST + 0.4)]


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


def hold_the_turn(draft: Draft) -> None:
    """The game doesn't move on to the asker's turn after "she is attacking" or "I end my turn"."""
    asked, done = draft.reading.asked, [deed for deed in draft.reading.deeds if deed.verb != Do.CAUSE]
    if deeds.of(draft, *WAITING, Do.START) or not done[1:] or not (asked.deed or asked.form is Form.POSSIBLE):
        return
    before, last = done[-2:]
    if last.verb in deeds.TURN_ACTIONS and (side := _whose_turn_after(draft, before, last.side)) not in ("", last.side):
        draft.reading.deeds.insert(draft.reading.deeds.index(last), Deed(Do.TURN, last.place - 0.4, side=side))


def _whose_turn_after(draft: Draft, deed: Deed, asker: str) -> str:
    place = int(deed.place)
    if deed.verb == Do.END_TURN:
        is_over = deed.side in ("", asker) and draft.forks.either(
            "turn is over", 0, 2.5 if _is_a_deed_by_itself(draft, deed) else 0.7
        )
        return facing(asker) if is_over else ""
    is_going_on = draft.token(place).ending == "ing" and draft.token(place - 1).text in _BEING
    return deed.side if is_going_on and not draft.is_in_question(place) else ""


def _is_a_deed_by_itself(draft: Draft, end: Deed) -> bool:
    """ "I played him and passed. Can he quest now?" may be asked a turn later."""
    return not end.is_past or not any(deed.place < end.place for deed in draft.reading.deeds)


def leave_ready(draft: Draft) -> None:
    """A character that is only said to have been played is still ready when the call asks to challenge it."""
    fight = draft.reading.asked.deed
    card = fight.other if fight and fight.verb == Do.CHALLENGE else None
    if not card or card.type != "character" or abilities.has_keyword(card, "Bodyguard"):
        return
    own = [
        deed
        for deed in draft.reading.deeds
        if deed is not fight and (deed.card is card or deeds.is_done_to(deed, card))
    ]
    is_touched = any(each.card is card for each in draft.reading.told) or any(
        card in (d.singers or ()) for d in draft.reading.deeds
    )
    if own and all(deed.verb == Do.PLAY and deed.card is card and not deed.is_shift for deed in own) and not is_touched:
        card.facts.setdefault("exerted", 0)
