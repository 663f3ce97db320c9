"""A rehearsal as a situation whose decisions replay it."""

from resolver.engine.cards import Card
from resolver.engine.decisions import Decision
from resolver.engine.game import Player
from resolver.rulings import settling
from resolver.scenes import layout
from resolver.scenes.layout import Json
from resolver.scenes.rehearsal import Rehearsal


def as_data(run: Rehearsal) -> Json:
    """The situation of this line. The order of the bag and of cards put back is left open."""
    choices: list[Json] = [
        {"decisions": entries} if entries else {} for entries in (_entries(run, decided) for decided in run.decided)
    ]
    if run.stop and run.stop.choice:
        choices[-1]["choose"] = [run.stop.choice.handle]
    return layout.as_data(run.scene, choices)


def _entries(run: Rehearsal, decided: list[tuple[Decision, int]]) -> list[Json]:
    made = [(decision, index) for decision, index in decided if decision.kind != "resolve" and not decision.ordering]
    while made and len(made[-1][0].options) == 1:
        made.pop()
    return [_entry(run, decision, index) for decision, index in made]


def _entry(run: Rehearsal, decision: Decision, index: int) -> Json:
    def handle(thing: Card | Player) -> str | None:
        return piece.handle if (piece := run.piece(thing)) else thing.name

    option = decision.options[index]
    entry = {
        "for": handle(decision.asker),
        decision.kind: list(map(handle, option)) if decision.kind == "pick" else option,
    }
    return entry | ({nature: True} if (nature := settling.nature(decision)) else {})
