import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from resolver import JudgeError
from tests.resolver.invented import character, only, situation

CLEAN = """\
players:
  me:
    play: [Marshmallow - Persistent Guardian]
  opp:
    play:
      - {card: Cursed Merfolk - Ursula's Handiwork, exerted: true}
actions:
  - challenge: Marshmallow - Persistent Guardian
    target: Cursed Merfolk - Ursula's Handiwork
"""
SAVED = {
    "a byte order mark": "\ufeff" + CLEAN,
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "upper case": CLEAN.upper(),
    "lower case": CLEAN.lower(),
    "curly apostrophes and long dashes": CLEAN.replace("'", "’").replace("w - ", "w – "),
    "curly quotes around a name": CLEAN.replace("[Marsh", "[“Marsh").replace("Guardian]", "Guardian”]"),
    "empty lines and a comment": "# Table 4\n\n" + CLEAN.replace("\n", "\n\n"),
    "no-break spaces": CLEAN.replace("  ", "\xa0\xa0"),
    "a code fence": f"```yaml\n{CLEAN}```\n",
    "a decimal point": CLEAN.replace("  opp:", "    lore: 0.0\n  opp:"),
    "JSON": json.dumps(yaml.safe_load(CLEAN), indent="\t"),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_as_people_save_it_gives_the_same_ruling(judge, how):
    assert judge.resolve(SAVED[how])["outcomes"] == judge.resolve(CLEAN)["outcomes"]


BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n" for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "needs `players`"),
        ("players: [", "isn't valid YAML at line"),
        ("players:\n\tme: {}", "spaces, not tabs"),
        ("players: {me: {}, me: {}}", "given twice"),
        ("players: {me: {hnad: []}, opp: {}}", 'players.me: unknown key "hnad". Did you mean "hand"?'),
        (
            "players: {me: {hand: [Smahs]}, opp: {}}",
            'players.me.hand[1]: No card is called "Smahs". Did you mean "Smash"',
        ),
        ("players: {me: {play: [Stitch]}, opp: {}}", "Say which"),
        ("players: {me: {play: [Smash]}, opp: {}}", "actions don't stay in play"),
        ("players: {me: {play: [{card: Stitch - New Dog, damage: 2}]}, opp: {}}", "would already be banished"),
        ("players: {me: {lore: 20}, opp: {}}", "would already have won"),
        (
            "players: {me: {}, opp: {}}\nactions: [{quest: Stitch - New Dog}]",
            "actions[1].quest: Stitch - New Dog isn't in",
        ),
        ("players: {me: {}, opp: {}}\nformat: modern", 'format: No format is called "modern"'),
        ("players: {me: {}, opp: {}}\ndifficulty: hard", "only `format: quest`"),
        ("players: {me: {deck: 1000000000}, opp: {}}", "from 0 to 300"),
        ("players: {me: {}, opp: {}}\nactions: [" + "end_turn, " * 1001 + "]", "the limit is 1000"),
        ("players: {" + "".join(f"p{k}: {{}}, " for k in range(9)) + "}", "from 2 to 8"),
        ("[" * 20 + "]" * 20, "nested 12 deep"),
        ("[" * 5000, "nest"),
        (BOMB, "too big"),
        ("#" * 600_000, "too long"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_gets_one_message_with_its_place(judge, text, message):
    with pytest.raises(JudgeError) as error:
        judge.resolve(text)
    assert message in error.value.message


def test_an_erratum_keeps_what_it_does_not_change(judge):
    cards = [{"name": "Stitch - New Dog", "text": "GOOD BOY Whenever this character quests, gain 3 lore."}]
    ruling = judge.resolve(situation(cards, [{"quest": "Stitch"}], {"play": ["Stitch - New Dog"]}))
    assert only(ruling)["players"]["me"]["lore"] == 4
    assert judge.card("Stitch - New Dog")["card"]["abilities"] == []


def test_a_new_card_needs_its_stats(judge):
    with pytest.raises(JudgeError, match="needs: strength, willpower, lore"):
        judge.resolve(situation([{"name": "Newt", "type": "character", "cost": 1}], []))


@pytest.mark.parametrize("text", ["Whenever this character quests, yodel.", "Draw a card."])
def test_text_that_cannot_be_executed_is_named(judge, text):
    ruling = judge.resolve(situation([character("Newt", text)], [{"quest": "Newt"}], {"play": ["Newt"]}))
    assert (ruling["status"], ruling["outcomes"]) == ("incomplete", [])
    assert text in ruling["answer"]


KEYS = ["play", "hand", "deck", "card", "id", "at", "under", "damage", "exerted", "ink", "lore", "quest", "challenge"]
KEYS += ["target", "choose", "decisions", "for", "pick", "may", "end_turn", "activate", "shift_onto", "sung_by", "by"]
LEAVES = st.sampled_from([None, True, 0, 2, -1, 1.5, "", "me", "c1", "Smash", "Stitch - New Dog", "Dinglehopper"])
VALUES = st.recursive(
    LEAVES, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3)
)
BOARD = {"play": ["Stitch - New Dog", "Dinglehopper"], "hand": ["Smash"]}
ACTIONS = st.lists(st.dictionaries(st.sampled_from(KEYS), VALUES, min_size=1, max_size=2), max_size=3)
SITUATIONS = st.builds(situation, st.just([]), ACTIONS | VALUES, st.just(BOARD) | VALUES, st.just(BOARD))


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(SITUATIONS | VALUES | st.text(max_size=80))
def test_any_input_gets_a_ruling_or_a_message(judge, given):
    try:
        assert judge.resolve(given)["status"] in ("resolved", "incomplete")
    except JudgeError as error:
        assert error.message


@pytest.mark.parametrize("choice", [{"choose": ["c2"]}, {"decisions": [{"for": "Smash", "pick": ["c2"]}]}])
def test_the_counted_id_of_a_second_copy_picks_that_copy(judge, choice):
    players = {"me": {}, "opp": {"play": ["Stitch - New Dog"] * 3}}
    [outcome] = judge.resolve({"players": players, "actions": [{"play": "Smash", **choice}]})["outcomes"]
    assert outcome["illegal"] is None
    assert [card["id"] for card in outcome["players"]["opp"]["play"]] == ["c1", "c3"]


def test_whose_turn_it_is_is_said_when_the_other_players_card_acts_first(judge):
    given = {"players": {"me": {}, "opp": {"play": ["Stitch - New Dog"]}}, "actions": [{"quest": "Stitch"}]}
    assert "It is your turn, because `active` isn't given." in judge.resolve(given)["assumptions"]
    assert "`active`" not in " ".join(judge.resolve(given | {"active": "opp"})["assumptions"])
