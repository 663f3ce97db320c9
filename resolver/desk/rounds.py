"""Swiss rounds, the top cut and time extensions (Tournament Rules 3.1, 3.2 and 3.12)."""

from dataclasses import dataclass
from typing import NamedTuple

from resolver.desk.advice import Advice
from resolver.desk.corrections.infractions import minutes
from resolver.desk.wording import counted
from rules_db.errors import JudgeError


class Swiss(NamedTuple):
    players: int  # from this many
    rounds: int
    top_cut: int | None


SWISS = (
    Swiss(8, 3, None), Swiss(9, 4, 4), Swiss(17, 5, 8), Swiss(33, 6, 8), Swiss(65, 7, 8), Swiss(129, 8, 8),
    Swiss(227, 9, 8),
)  # fmt: skip
REASONS = ("pause", "deck-check", "tardiness")


@dataclass(frozen=True, kw_only=True)
class Rounds(Advice):
    players: int
    rounds: int | None = None
    top_cut: int | None = None


@dataclass(frozen=True, kw_only=True)
class Extension(Advice):
    minutes: float


def rounds(players: int) -> Rounds:
    if players < 1:
        raise JudgeError("Give the number of players in the first round, such as 24.")
    rows = [row for row in SWISS if row.players <= players]
    if not rows:
        text = f"An official tournament needs 8 players and 3 rounds. With {players}, it can be run only informally."
        return Rounds(kind="policy", answer=text, rules=["TR 3.1", "TR 3.2"], players=players)
    _, swiss, cut = rows[-1]
    then = f", then a top {cut}, which only Competitive and Premier events must play" if cut else " and no top cut"
    text = f"For {players} players, the advice is {swiss} Swiss rounds{then}."
    return Rounds(kind="policy", answer=text, rules=["TR 3.2"], players=players, rounds=swiss, top_cut=cut)


def time_extension(lost: float, reason: str) -> Extension:
    minutes(lost)
    match reason:
        case "pause":
            extra, rule, why = (
                lost if lost > 1 else 0,
                "TR 3.12",
                "A pause of more than 1 minute is given back in full.",
            )
        case "deck-check":
            extra, rule, why = lost + 3, "TR 3.12", "A deck check gives the time that it took, plus 3 minutes."
        case "tardiness" if lost >= 10:
            extra, rule, why = 0, "PCG 3.1", "At 10 minutes late, the player loses the match and is dropped."
        case "tardiness":
            extra, rule, why = lost, "PCG 3.1", "The match gets back the time that the player was late."
        case _:
            raise JudgeError(f"The reason for an extension is one of: {', '.join(REASONS)}.")
    text = f"Extend the match by {counted(extra, 'minute')}." if extra else "No extension."
    return Extension(kind="policy", answer=f"{text} {why}", rules=[rule], minutes=extra)
