"""Chooses whose answer `ask` gives: that of the reader of calls, or that of a description or a look-up."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from resolver.calls.hearing import Heard, Ruled, Unsure, WhichCard
from resolver.claims import Claim
from resolver.payloads import Json, call
from rules_db.errors import JudgeError
from rules_db.library import Library

_OF_THE_DESK = ("policy", "correction", "format")
# The size from which a text may set out a table, and the size from which it does so even with loose names.
_TABLE, _LARGE_TABLE = 4, 7
_AS_MUCH_AS_CAN_BE_DONE = "1.2.3"


def answer(library: Library, heard: Heard, look_up: Callable[[], Json], resolve: Callable[[Json], Json]) -> Json:
    """`look_up` gives what the library, the desk or the reader of descriptions makes of the same words."""
    ruling = heard.ruling
    if isinstance(ruling, Claim):
        return call.claimed(library, ruling)
    if isinstance(ruling, Ruled) and not heard.is_a_description and not _is_crowded(ruling):
        return call.ruled(library, ruling)
    found = call.NOTHING | look_up()
    is_played_out = found["kind"] == "situation" and found["status"] == "resolved"
    if isinstance(ruling, Ruled):
        if is_played_out and (heard.is_a_description or _size(found) >= _TABLE):
            return _described(library, heard, ruling, found, resolve)
        return call.ruled(library, ruling)
    if not ruling:
        return found
    if isinstance(ruling, WhichCard) and ruling.is_a_rival:
        return call.which_card(library, ruling)
    if is_played_out and (heard.is_a_description or _is_whole(found, _TABLE) or _is_one_play(found)):
        return found
    if _is_no_call(found, names_a_card=isinstance(ruling, WhichCard) or bool(ruling.cards)):
        return found
    if isinstance(ruling, WhichCard):
        return call.which_card(library, ruling)
    return call.unsure(library, ruling, found)


def _is_crowded(ruling: Ruled) -> bool:
    """Whether the call tells enough that it may be a whole table."""
    situation = ruling.candidate.trial.runs[0].staged.situation
    has_numbers = any(seat.stated & {"ink", "lore"} for seat in situation.seats)
    return len(ruling.cards) + (len(situation.actions) > 1 or has_numbers) > 2


def _size(found: Json) -> int:
    """How much a description tells: its cards and its actions, and a player's numbers twice over."""
    told = [value for player in found["situation"]["players"].values() for value in player.values()]
    facts = sum(len(value) if isinstance(value, list) and value else 2 for value in told)
    return facts + len(found["situation"]["actions"])


def _is_whole(found: Json, size: int) -> bool:
    """A call leaves out what goes without saying. Played as it stands, it stops short, or an effect finds nothing."""
    outcomes = found["outcomes"]
    stops = all(outcome["illegal"] for outcome in outcomes) and found["verdict"] != "no"
    idles = any(_AS_MUCH_AS_CAN_BE_DONE in step["rules"] for outcome in outcomes for step in outcome["steps"])
    return _size(found) >= max(size, 2 * _TABLE * stops, (_TABLE + 1) * idles)


def _is_one_play(found: Json) -> bool:
    """One card and one action leave nothing to be put on the wrong side or in the wrong order."""
    return found["verdict"] is not None and _size(found) == 2 and _is_whole(found, 2)


def _is_no_call(found: Json, names_a_card: bool) -> bool:
    """Whether the words are about an infraction, a format, policy, or what is printed on a card."""
    if found["kind"] == "card":
        return bool(found.get("lead")) and not found["passages"] and found["status"] == "resolved"
    # The guidelines speak of every part of the game, so a passage of theirs fits a call only by chance.
    is_of_the_game = names_a_card or any(source["doc"] in ("cr", "corrections") for source in found["sources"][:1])
    return found["kind"] == "format" or "infraction" in found or (found["kind"] in _OF_THE_DESK and not is_of_the_game)


def _described(library: Library, heard: Heard, ruling: Ruled, found: Json, resolve: Callable[[Json], Json]) -> Json:
    """The question is put to the table as it was described. Where a table gets two verdicts, it gets neither."""
    asked = call.ruled(library, ruling)
    with suppress(JudgeError):
        again = resolve(found["situation"] | {"question": asked["situation"]["question"]})
        if again["verdict"] == asked["verdict"] and found["verdict"] is None:
            return found | {key: again[key] for key in ("verdict", "answer", "sources", "situation")}
    is_a_table = _size(found) >= _TABLE if heard.is_a_description else _is_whole(found, _LARGE_TABLE)
    if found["verdict"] == asked["verdict"] or (is_a_table and found["verdict"] is None):
        return found
    if is_a_table:
        return call.unsure(library, Unsure(ruling.cards, [], [(ruling.pick, ruling.candidate)]), found)
    return asked
