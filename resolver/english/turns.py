"""Words that move the game on: "on their turn", "at the end of my turn", "next turn"."""

from grammar.table_talk.nodes import Clause, rival
from resolver.english.table import PLAYERS, Table


def follow_turn(table: Table, clause: Clause) -> None:
    turn = clause.turn
    if not turn or turn.when == "last":
        return
    table.turn = turn.number or table.turn
    whose = turn.whose or (clause.player if turn.when == "next" and clause.player in PLAYERS else None)
    ended = table.last is not None and table.last.verb == "end_turn"
    under_way = not ended and any(action.verb == "end_turn" for action in table.actions)
    if turn.when == "start" and not whose and under_way and not clause.is_told:
        return  # the start that is asked about has been played
    if turn.when == "end":
        if not ended:
            table.take_turn(whose or table.active or "me")
            table.end_turn(inferred=True)
    elif turn.when in ("start", "next") and not ended:
        whose = whose or table.active or "me"
        table.first_player = table.first_player or rival(whose)
        table.end_turn(inferred=True)
        table.take_turn(whose)
    elif whose:
        table.take_turn(whose)
        table.turn_was_named = True


def pass_turn(table: Table, player: str) -> None:
    """A player says that they pass, which earlier words may have implied already."""
    last = table.last
    if last and last.inferred and (last.verb, last.player) == ("end_turn", player):
        last.inferred = False
        return
    if not last:
        table.first_player = player  # "It's my turn: they have just passed"
    table.take_turn(player)
    table.end_turn()
