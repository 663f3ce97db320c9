"""Tables on which very many lines of play are open. Each is ruled on once, in a fresh process."""

from collections.abc import Iterator
from typing import Any

from benchmarks import inputs
from benchmarks.figures import Figure
from benchmarks.inputs import Situation
from benchmarks.timers import Timed, peak_megabytes, timer
from resolver import Judge

_TWELVE = [
    "Merlin - Goat", "Merlin - Rabbit", "Merlin - Crab", "Merlin - Squirrel", "Gramma Tala - Storyteller",
    "Dopey - Always Playful", "Kuzco - Wanted Llama", "Pua - Potbellied Buddy", "Prince Eric - Expert Helmsman",
    "Olaf - Helping Hand", "Yzma - Transformed Kitten", "Tadashi Hamada - Making Waves",
]  # fmt: skip
_THREE = ["Merlin - Goat", "Merlin - Rabbit", "Belle - Snowfield Strategist"]
_PLAIN = ["Stitch - New Dog", "Flounder - Voice of Reason", "Goofy - Knight for a Day", "Mickey Mouse - True Friend"]


def _be_prepared(mine: list[str], theirs: list[str], **mine_too: Any) -> Situation:
    return {
        "players": {"me": {"play": mine, **mine_too}, "opp": {"play": theirs}},
        "actions": [{"play": "Be Prepared"}],
    }


TWELVE_TRIGGERS = {
    "Be Prepared against 12 different leave-play triggers": _be_prepared(_TWELVE, []),
    "The same, with a Dinglehopper and 4 plain characters": _be_prepared(
        [*_TWELVE, "Dinglehopper", *_PLAIN[:2]], _PLAIN[2:]
    ),
}
WORST: dict[str, Situation] = {
    "Sudden Chill against 7 opponents with 4 cards each": {
        "players": {"me": {}} | {f"p{seat}": {"hand": _PLAIN} for seat in range(2, 9)},
        "actions": [{"play": "Sudden Chill"}],
    },
    "The 12 triggers on both sides": _be_prepared(_TWELVE, _TWELVE),
    "The 12 triggers at 19 lore": _be_prepared(_TWELVE, [], lore=19),
    "Goat, Rabbit and Belle on both sides": _be_prepared(_THREE, _THREE),
    "Four Dawsons and a Fishbone Quill": {
        "players": {
            "me": {
                "play": [*["Dawson - Puzzling Sleuth"] * 4, "Fishbone Quill"],
                "hand": _PLAIN[:1],
                "deck": [*_PLAIN, 20],
            },
            "opp": {},
        },
        "actions": [{"activate": "Fishbone Quill"}],
    },
}


def triggers(judge: Judge) -> Iterator[Figure]:
    for name, situation in TWELVE_TRIGGERS.items():
        timed, _ = _alone(judge, situation)
        if timed.status != "resolved" or timed.has_more:
            raise RuntimeError(f"A ruling that stops early would flatter the figure. {name}: {timed}")
        yield Figure(f"{name} ({timed})", timed.milliseconds / 1000, 1, "s")


def worst(judge: Judge) -> Iterator[Figure]:
    peaks = []
    for name, situation in WORST.items():
        timed, memory = _alone(judge, situation)
        peaks += [(memory, name)] if memory else []
        yield Figure(f"{name} ({timed})", timed.milliseconds / 1000, 3, "s")
    if peaks:
        memory, name = max(peaks)
        yield Figure(f"The highest peak memory of those processes ({name})", memory, 150, "MB")


def _alone(judge: Judge, situation: Situation) -> tuple[Timed, float | None]:
    """A plain ruling beforehand loads the code."""
    with timer(judge.library.home) as fresh:
        fresh.time(inputs.long_game(1))
        return fresh.time(situation), peak_megabytes(fresh.process.pid)
