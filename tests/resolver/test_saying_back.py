"""How a table and its actions are said back."""

from resolver.calls import saying_back
from resolver.situations import reading

BODY = {"type": "character", "cost": 2, "strength": 2, "willpower": 4, "lore": 1}
MINE = ["your character", "your character #2", "Pua - your character #3"]
THEIRS = ["your opponent's character", "your opponent's character #2"]


def test_stand_ins_are_counted_and_told_apart_only_where_they_differ(judge):
    given = {
        "cards": [{"name": name, **BODY} for name in MINE + THEIRS],
        "players": {"me": {"play": MINE}, "opp": {"play": [THEIRS[0], {"card": THEIRS[1], "exerted": True}]}},
        "actions": [{"challenge": MINE[0], "target": THEIRS[1]}, "end_turn", {"quest": THEIRS[0]}],
    }
    situation = reading.read(given, judge.library, judge._texts)
    assert saying_back.table(situation) + saying_back.actions(situation) == [
        "It is your turn.",
        "You have in play: 2 characters; a character named Pua.",
        "Your opponent has in play: character; character #2 (exerted).",
        "You challenge your opponent's character #2 with your character.",
        "You end the turn.",
        "Your opponent quests with their character.",
    ]
