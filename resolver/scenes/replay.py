"""A rehearsal as a situation whose decisions replay it."""

from dataclasses import replace

from resolver.engine.cards import Card, Player
from resolver.engine.decisions import Decision
from resolver.scenes.rehearsal import Rehearsal
from resolver.situations.model import Settled, Situation


def replay(run: Rehearsal) -> Situation:
    """The order of the bag and of cards put back is left open."""
    taken = zip(run.moves, run.decided, strict=True)
    actions = [replace(move.action, decisions=_decisions(run, decided)) for move, decided in taken]
    if run.stop and run.stop.choice:
        actions[-1].choose = (run.stop.choice.handle,)
    return replace(run.situation, actions=actions)


def _decisions(run: Rehearsal, decided: list[tuple[Decision, int]]) -> tuple[Settled, ...]:
    made = [(each, index) for each, index in decided if each.kind != "resolve" and each.nature != "order"]
    while made and len(made[-1][0].options) == 1:
        made.pop()
    return tuple(_settled(run, decision, index) for decision, index in made)


def _settled(run: Rehearsal, decision: Decision, index: int) -> Settled:
    def handle(thing: Card | Player) -> str | None:
        return piece.handle if (piece := run.piece(thing)) else thing.name

    option, asker = decision.options[index], handle(decision.asker)
    assert asker, "an unknown card has no text to ask with"
    value = tuple(map(handle, option)) if decision.kind == "pick" else option
    return Settled(asker, decision.kind, value, nature=decision.nature)
