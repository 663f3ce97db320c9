"""Chooses whose answer `ask` gives: that of the reader of calls, or that of a description or a look-up."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from resolver.calls.candidates import Candidate
from resolver.calls.hearing import Heard, Ruled, Unsure, WhichCard
from resolver.claims import Claim
from resolver.payloads import Json, call, tables
from resolver.rulings.verdict import in_json
from resolver.situations import writing
from rules_db.errors import JudgeError
from rules_db.library import Library

Resolve = Callable[[Json], Json]
LookUp = Callable[[str], Json]
_OF_THE_DESK = ("policy", "correction", "format")


def answer(library: Library, text: str, heard: Heard, look_up: LookUp, resolve: Resolve) -> Json:
    """`look_up` gives what the library, the desk or the reader of descriptions makes of a text."""
    if isinstance(heard, Claim):
        return call.claimed(library, heard)
    if isinstance(heard, Ruled) and (heard.is_confirmed or not (tables.may_be_whole(text) or _is_crowded(heard))):
        return call.ruled(library, heard)
    found = look_up(text)
    if not heard:
        return found
    if isinstance(heard, WhichCard):
        is_answered = tables.is_settled(text, found) or _is_no_call(found, names_a_card=True)
        return found if is_answered and not heard.is_a_rival else _which_card(library, heard, found, look_up)
    if tables.is_settled(text, found):
        return found
    is_whole, is_in_full = tables.is_whole(text, found), tables.names_in_full(text, found) > 0
    # The readers can misread a loose call alike, so there their agreeing doesn't make up for doubt.
    may_agree = tables.is_played_out(found) and (isinstance(heard, Ruled) or is_whole or is_in_full)
    if may_agree and heard.likeliest and (agreed := _agreed(found, heard.likeliest, resolve)):
        return agreed
    if isinstance(heard, Ruled):
        return found if is_whole and is_in_full else call.ruled(library, heard)
    return found if is_whole or _is_no_call(found, bool(heard.cards)) else call.unsure(library, heard, found)


def _which_card(library: Library, heard: WhichCard, found: Json, look_up: LookUp) -> Json:
    """No version is asked for if the call would then be declined. As a description, it may not be."""
    asking = call.which_card(library, heard)
    picked = asking["options"][0]["ask"]
    if not heard.unread or tables.is_whole(picked, look_up(picked)):
        return asking
    return call.unsure(library, Unsure([], list(heard.unread), []), found)


def _is_crowded(ruling: Ruled) -> bool:
    """Whether the call tells enough that it may be a whole table."""
    situation = ruling.likeliest.trial.runs[0].staged.situation
    has_numbers = any(seat.stated & {"ink", "lore"} for seat in situation.seats)
    return len(ruling.cards) + (len(situation.actions) > 1 or has_numbers) > 2


def _is_no_call(found: Json, names_a_card: bool) -> bool:
    """Whether the words are about an infraction, a format, policy, or what is printed on a card."""
    if found["kind"] == "card":
        return bool(found.get("lead")) and not found["passages"] and found["status"] == "resolved"
    # The guidelines speak of every part of the game, so a passage of theirs fits a call only by chance.
    is_of_the_game = names_a_card or any(source["doc"] in ("cr", "corrections") for source in found["sources"][:1])
    if "infraction" in found:
        # A question that names a card and has a verdict is about the game, however rough its verbs.
        return not names_a_card
    return found["kind"] == "format" or (found["kind"] in _OF_THE_DESK and not is_of_the_game)


def _saying_what_is_legal(found: Json, resolve: Resolve) -> Json:
    """A description's own answer says only that "that" is legal, which would hide a misreading."""
    is_of_legality = found["situation"]["question"]["ask"] == "legal" and found["verdict"] == "yes"
    return found | {"answer": resolve(found["situation"])["answer"]} if is_of_legality else found


def _agreed(found: Json, reading: Candidate, resolve: Resolve) -> Json | None:
    """The ruling on the table as it was described, if that gives the verdict that the call's reading does."""
    verdict = in_json(reading.trial.value)
    if found["verdict"] is not None:
        return _saying_what_is_legal(found, resolve) if found["verdict"] == verdict else None
    question = writing.situation(reading.trial.runs[0].staged.situation)["question"]
    with suppress(JudgeError):
        again = resolve(found["situation"] | {"question": question})
        if again["verdict"] == verdict:
            return found | {key: again[key] for key in ("verdict", "answer", "sources", "situation")}
    return None
