"""Puts a reading's deeds in order, and in the right turns."""

from __future__ import annotations

from dataclasses import replace

from grammar.calls.tokens import Kind, Token
from resolver.calls import deeds
from resolver.calls.draft import Draft
from resolver.calls.reading import Deed, Thing
from resolver.scenes.scene import ME, OPP
from resolver.situations.question import What

_LAST, _FIRST = 1000, -1000
_MOST_REPEATS = 5


def moments(draft: Draft) -> None:
    """The start or the end of a turn is a deed, which an ability can be waiting for."""
    for place, token in draft.free(range(len(draft.tokens)), Kind.TIME):
        if token.value in ("start", "end"):
            draft.used.add(place)
            subject, side = draft.subject(place), _side(token) or draft.speaker(place)
            owner = subject if isinstance(subject, Thing) and not side and token.value == "start" else None
            deeds.add(draft, Deed("start" if token.value == "start" else "end_turn", place, owner, side=side))


def _side(token: Token) -> str:
    return OPP if token.owner == "his" else token.owner


def repeats(draft: Draft) -> None:
    """ "Twice" is about the deed of its clause, or else about the last one."""
    reading = draft.reading
    for place, token in draft.free(range(len(draft.tokens)), Kind.UNIT):
        own = [deed for deed in reading.deeds if int(deed.place) in draft.clause(place) and deed.card]
        if token.value == "times" and own and own[-1].verb != "play" and 1 < (token.number or 0) <= _MOST_REPEATS:
            reading.deeds += [replace(own[-1], place=own[-1].place - 0.01 * k) for k in range(1, token.number or 0)]
            draft.used.add(place)


def turns(draft: Draft) -> None:
    reading = draft.reading
    for place, token in draft.free(range(len(draft.tokens)), Kind.TIME):
        clause = draft.clause(place)
        own = [deed for deed in reading.deeds if int(deed.place) in clause and deed.verb not in ("turn", "pass")]
        if token.value != "last_turn" and draft.parse.clause_of[place] == draft.parse.asked and _is_standing(draft):
            # "Does it still have that on their turn?" is about a later turn than the deeds.
            own, place = [], place + _LAST * 2
            draft.used.add(place - _LAST * 2)
        if token.value == "last_turn":
            _long_ago(draft, place, own)
        elif token.value == "turn":
            is_later = (
                bool(own)
                or place >= _LAST
                or draft.forks.either(
                    "later turn",
                    0.5 if place > min((d.place for d in reading.deeds), default=place) else 3,
                    0.5,
                    *_asked_about(draft, place),
                )
            )
            reading.deeds.append(
                Deed(
                    "turn",
                    min((d.place for d in own), default=place) - 0.4 if is_later else _FIRST,
                    side=_side(token) or ME,
                )
            )
            subject = draft.subject(place % _LAST)
            if (
                token.owner == "his"
                and isinstance(subject, Thing)
                and subject.card
                and draft.forks.either("its own turn", 0.3, 0.5, token.text)
            ):
                reading.deeds[-1].card = subject
        elif token.value == "next_turn":
            start = min((deed.place for deed in own), default=place)
            reading.deeds.append(Deed("pass", start - 0.4))
            side = _side(token) or ("" if own else draft.forks.pick("next turn", [(ME, ME, 0.3), (OPP, OPP, 0)]))
            reading.deeds += [Deed("turn", start - 0.3, side=side)] if side else []
        elif (token.value == "again" and not _again(draft, own)) or (
            token.value == "challenge" and not any(deed.verb == "challenge" for deed in reading.deeds)
        ):
            continue
        draft.used.add(place)


def _is_standing(draft: Draft) -> bool:
    about, deeds = draft.reading.asked.about, draft.reading.deeds
    is_lasting = bool(about and about.what in (What.MODIFIED, What.COUNTS_AS, What.IS_EXERTED, What.DAMAGE))
    return is_lasting and any(deed.verb not in ("turn", "pass") for deed in deeds)


def _asked_about(draft: Draft, place: int) -> tuple[str, ...]:
    about = draft.reading.asked.about
    return (f"{about and about.what} {place >= _LAST or draft.parse.clause_of[place] == draft.parse.asked}",)


def _long_ago(draft: Draft, place: int, own: list[Deed]) -> None:
    for deed in own[-1:]:
        card = deed.card
        is_only_there = deed.verb == "play" and card and not card.is_a("action") and not deed.is_shift
        if is_only_there and draft.forks.either("merely dry", 1.0 if card and card.card else 0, 0.5):
            draft.reading.deeds.remove(deed)
            assert card is not None
            card.facts["drying"], card.side = 0, card.side or deed.side
        else:
            deed.place += _FIRST
            draft.reading.deeds.append(Deed("pass", deed.place + 0.4))


def _again(draft: Draft, own: list[Deed]) -> bool:
    reading = draft.reading
    for deed in own[-1:]:
        if not any(each.card is deed.card and each.verb == deed.verb for each in reading.deeds if each is not deed):
            return deed.verb == "play"
    reading.asked = reading.asked._replace(of_the_last=True)
    verbs = [deed.verb for deed in reading.deeds]
    return len(set(verbs)) < len(verbs)


def order(draft: Draft) -> None:
    """As the call tells them, but what is asked about comes last, unless the call goes on to what follows it."""
    reading, parse = draft.reading, draft.parse
    asked = reading.asked
    for deed in reading.deeds:
        joint = draft.joint(int(deed.place)) if 0 <= deed.place < len(draft.tokens) else ""
        if joint == "after":
            deed.place += _FIRST / 2
        elif deed.verb == "play" and deed is not asked.deed and joint in ("if", "that", "") and deed.card:
            # "It died the turn that I played it."
            about = [
                d.place
                for d in reading.deeds
                if d is not deed
                and d.verb != "turn"
                and (
                    deed.card in (d.card, d.other, d.effect and d.effect.card)
                    or (d.verb == "end_turn" and joint == "if")
                )
            ]
            deed.place = min([deed.place, *[place - 0.1 for place in about if joint or deed.is_past]])
    if asked.deed and asked.deed.verb != "end_turn":
        # "Must I attack before I pass?" asks only about the attack.
        late = [d for d in reading.deeds if d.verb == "end_turn" and d.place > asked.deed.place]
        reading.deeds = [deed for deed in reading.deeds if deed not in late]
    for play in (deed for deed in reading.deeds if deed.verb == "play" and deed.card and deed is not asked.deed):
        # A card does nothing until it has been played.
        if not any(each.verb == "play" and each.card is play.card for each in reading.deeds if each is not play):
            play.place = min(
                [
                    play.place,
                    *[d.place - 0.1 for d in reading.deeds if d.card is play.card and d.verb in ("activate", "cause")],
                ]
            )
    last = asked.deed or (
        asked.about
        and next(
            (d for d in reading.deeds if d.card and d.card is asked.about.by and d.verb not in ("start", "turn")), None
        )
    )
    later = [deed for deed in reading.deeds if last and deed.place > last.place]
    if last and later and last in reading.deeds and (asked.deed or not any(d.card is last.card for d in later)):
        is_told = parse.asked is not None and int(last.place) not in parse.clauses[parse.asked].places
        goes_on = (
            is_told
            or any(token.is_a(Kind.TIME, "later") for token in draft.tokens)
            or any(d.verb in ("pass", "turn") for d in later)
        )
        is_used = last.verb == "activate" and not is_told
        if (
            asked.deed
            or is_used
            or draft.forks.either(
                "asked last", 1.5 if goes_on else 0, 0 if goes_on else 1, f"{goes_on} {last.verb} {later[0].verb}"
            )
        ):
            for deed in [
                d for d in reading.deeds if d is last or (d.verb in ("turn", "pass") and 0 < last.place - d.place < 0.5)
            ]:
                deed.place += _LAST
    reading.deeds.sort(key=lambda deed: deed.place)
