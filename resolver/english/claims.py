"""Holding what a description claims about the middle of a play against what the engine finds there."""

from collections.abc import Callable, Iterator

from resolver.english.table import Claim, Json, Piece, Table, UnclearError

_PLENTY = 100  # of ink, to see how much the actions use


def settle(table: Table, resolve: Callable[[Json], Json]) -> None:
    """Work out starting lore or ink from a later total, and refuse a claim that the table doesn't bear out."""
    for claim in table.claims:
        if isinstance(claim.about, str) and (claim.about, claim.key) not in table.numbers:
            _work_back(claim.about, claim, table, resolve)
        elif not _holds(claim, table, resolve):
            said = claim.said if claim.said.startswith("“") else f"“{claim.said}”"
            raise UnclearError(f"The cards and actions that I read don't lead to {said}. What else brought it about?")


def _states(table: Table, taken: int, resolve: Callable[[Json], Json]) -> list[Json]:
    situation = table.situation()
    outcomes = resolve(situation | {"actions": situation["actions"][:taken]})["outcomes"]
    return [outcome["players"] for outcome in outcomes if not outcome["illegal"]]


def _work_back(player: str, claim: Claim, table: Table, resolve: Callable[[Json], Json]) -> None:
    trial = table.numbers[player, claim.key] = _PLENTY if claim.key == "ink" else 0
    changes = {state[player][claim.key] - trial for state in _states(table, claim.taken, resolve)}
    if len(changes) != 1 or (start := int(claim.value) - min(changes)) < 0:
        raise UnclearError(f"Say how much {claim.key} there was before the first action.")
    table.numbers[player, claim.key] = start
    table.assume(f"{claim.said} is after the actions before it, so there was {start} {claim.key} at the start.")


def _holds(claim: Claim, table: Table, resolve: Callable[[Json], Json]) -> bool:
    """It may be said of the moment, of the start, or of what the next action makes of things."""
    moments = dict.fromkeys((claim.taken, 0, claim.taken + 1))
    values = (value for taken in moments for value in _values(claim, table, _states(table, taken, resolve)))
    return any(value in (None, claim.value) for value in values)


def _values(claim: Claim, table: Table, states: list[Json]) -> Iterator[object]:
    """None where the ruling can't show it: after an illegal action, or of a card that has left play."""
    if not states:
        yield None
    for state in states:
        holder = table.found(claim.about, state) if isinstance(claim.about, Piece) else state[claim.about]
        if holder and claim.key == "keywords":
            yield from (word for keyword in holder["keywords"] for word in (keyword, *keyword.split()))
        elif holder:
            yield holder[claim.key]
        elif claim.key == "damage" and isinstance(claim.about, Piece) and claim.about.zone == "play":
            yield None
