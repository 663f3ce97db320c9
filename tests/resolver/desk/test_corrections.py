import re

import pytest

from resolver import JudgeError

CALLS = {
    "2.1": ["I forgot my trigger and passed the turn", "missed trigger", "he missed the ability on his item last turn"],
    "2.2": ["accidentally saw the next card of my deck", "player looked at their own ink",
            "looked at 3 cards instead of 2"],
    "2.3": ["opponent drew two cards", "What is the penalty for drawing an extra card?", "inked twice by mistake",
            "the starting player drew on turn one"],
    "2.4": ["quested with a Reckless character by mistake", "she underpaid for an action",
            "forgot the lore from my location"],
    "3.1": ["player arrived 4 minutes late", "sat at the wrong table"],
    "3.2": ["my opponent is playing really slowly", "he takes forever on each turn"],
    "3.3": ["deck doesn't match the list", "penalty for five copies of a card"],
    "3.4": ["registered a 58 card list", "deck check found three inks", "the list has 5 copies of a card"],
    "3.5": ["took two cards from a pack in the draft"],
    "3.6": ["he wrote down my hand", "she told me the wrong strength and I challenged"],
    "3.7": ["some sleeves are scratched on the back", "marked cards"],
    "3.8": ["a spectator told him to quest", "her friend is giving advice"],
    "4.1": ["player swore loudly", "keeps asking me to concede"],
    "4.2": ["player refuses to follow the judge's instructions", "yelling at his opponent"],
    "4.3": ["used a slur", "threatened to hit someone", "stole a playmat"],
    "4.4": ["drew an extra card on purpose", "noticed the wrong banish and said nothing", "he is stalling for time"],
    "4.5": ["rolled a die to decide the match", "offered $20 to concede"],
    "4.6": ["they bet 5 dollars on the game"],
}  # fmt: skip
NOT_OURS = [
    "I forgot, does Support trigger on questing?", "opponent paid 2 ink for a 5 cost card with shift",
    "my opponent drew an extra card this turn so does my Diablo trigger", "my character was punched for 3 damage",
    "how do I cheat a big character into play early", "they paid 3 to play a song so I scoop",
    "I looked at the top 2 cards and put one in my hand instead of the inkwell", "questing is your best bet to win",
    "does ward stop a board wipe", "can I ink two cards in a turn", "can i look at my ink", "do I draw on turn one",
    "I drew two cards with Friends on the Other Side, does Diablo trigger twice?", "what happens when I quest",
    "My Scar - Vicious Cheater challenges their Gaston - Baritone Bully", "Gaston - Baritone Bully",
    "is it too late to ink",
    "I played the wrong card by mistake, can I take it back", "can I steal lore with Aladdin",
    "what is the core rule of ink",
    "we rolled dice to decide who goes first in the match", "what does To Infinity and Beyond do",
    "what is a late game card",
    "does a card rotate when it is exerted", "how many cards are in a deck", "can a banned player judge",
    "is shift legal",
    "how long is deck building in sealed", "Ursula - Deceiver quests, do I draw", "can I agree an intentional draw",
    "Flynn Rider stole my lore and the trigger went in the bag", "is it cheating to look at the discard",
    "I play Smash on their Stitch - New Dog, is that legal", "my character is marked with damage",
]  # fmt: skip


@pytest.mark.parametrize(("section", "call"), [(section, call) for section in CALLS for call in CALLS[section]])
def test_calls(desk, section, call):
    answer = desk.answer(call)
    assert (answer["kind"], answer["sources"][0]) == ("policy", {"doc": "corrections", "ref": section})
    assert answer["kind"] == "policy"


@pytest.mark.parametrize("question", NOT_OURS)
def test_other_questions_are_left_alone(desk, question):
    assert desk.answer(question) is None


def test_at_the_desk_an_error_is_taken_as_given(desk):
    assert desk.answer("she saw the top card") is None
    assert desk.correction("she saw the top card")["infraction"]["section"] == "2.2"
    with pytest.raises(JudgeError, match="No infraction"):
        desk.correction("nice weather")


def test_all_18_agree_with_the_official_text(desk, official):
    ours = desk.infractions()["infractions"]
    assert [each["section"] for each in ours] == list(CALLS)
    for each in ours:
        theirs = desk.correction(each["name"])["passages"][0]
        assert (theirs["ref"], theirs["title"]) == (each["section"], each["name"])
        if each["name"] != "Tardiness":
            assert f"Casual–{each['casual']}/Competitive–{each['competitive']}".replace(" ", "") in re.sub(
                r"\s", "", theirs["text"]
            )


@pytest.mark.parametrize(
    ("late", "casual", "competitive"),
    [("30 seconds", "Caution", "Warning"), ("2m30s", "Caution", "Warning"), ("three minutes", "Warning", "Game Loss"),
     ("9.5 min", "Warning", "Game Loss"), ("10 minutes", "Match Loss", "Match Loss")],
)  # fmt: skip
def test_tardiness_goes_by_minutes(desk, late, casual, competitive):
    found = desk.correction(f"player was {late} late to round 3")["infraction"]
    assert (found["casual"], found["competitive"]) == (casual, competitive)


@pytest.mark.parametrize("minutes", [-1, float("nan"), float("inf")])
def test_impossible_minutes(desk, minutes):
    with pytest.raises(JudgeError):
        desk.correction("tardiness", minutes)


@pytest.mark.parametrize(("section", "nth"), [("2.3", "third"), ("3.2", "second"), ("4.1", "second")])
def test_upgrade_paths(desk, section, nth):
    assert nth in desk.correction(section)["infraction"]["upgrades"][-1]


@pytest.mark.parametrize(
    ("card", "turns_ago", "own_turn", "remedy"),
    [
        ("Stitch - Carefree Surfer", 0, True, 'It says "may"'),
        ("HeiHei - Boat Snack", 0, True, 'It says "may"'),  # Support
        ("Pete - Bad Guy", 0, True, "The opponent decides"),
        ("Pete - Bad Guy", 1, True, "Its duration has passed"),
        ("Doc - Leader of the Seven Dwarfs", 1, True, "Its duration has passed"),
        ("Pete - Games Referee", 1, True, "The opponent decides"),
        ("Pete - Games Referee", 1, False, "Its duration has passed"),
        ("Pete - Games Referee", 2, True, "Its duration has passed"),
        ("Merlin - Goat", 1, True, "The opponent decides"),
        ("Merlin - Goat", 2, True, "If it was more than a turn cycle ago"),
        ("Merlin - Goat", 3, True, "It was more than a turn cycle ago"),
    ],
)
def test_missed_triggers(desk, card, turns_ago, own_turn, remedy):
    [trigger] = desk.missed_trigger(card, None, turns_ago, own_turn)["triggers"]
    assert trigger["remedy"].startswith(remedy)


def test_a_trigger_caught_in_its_own_turn_earns_nothing(desk):
    actions = [desk.missed_trigger("Merlin - Goat", turns_ago=ago)["triggers"][0]["action"] for ago in (0, 1)]
    assert [action.split()[0] for action in actions] == ["None", "Caution."]


def test_a_card_with_no_trigger_and_an_ability_that_it_lacks(desk):
    assert desk.missed_trigger("Stitch - New Dog")["infraction"]["section"] == "2.4"
    with pytest.raises(JudgeError, match="HERE I COME"):
        desk.missed_trigger("Merlin - Goat", "Fly")


def test_a_described_missed_trigger_uses_the_card(desk):
    answer = desk.answer("I forgot the trigger on Stitch - Carefree Surfer")
    assert (answer["cards"], answer["triggers"][0]["may"]) == (["Stitch - Carefree Surfer"], True)


@pytest.mark.parametrize(
    ("players", "rounds", "cut"),
    [(7, None, None), (8, 3, None), (9, 4, 4), (16, 4, 4), (17, 5, 8), (32, 5, 8), (33, 6, 8), (64, 6, 8), (65, 7, 8),
     (128, 7, 8), (129, 8, 8), (226, 8, 8), (227, 9, 8), (2000, 9, 8)],
)  # fmt: skip
def test_swiss_rounds(desk, players, rounds, cut):
    answer = desk.answer(f"how many rounds for {players} players")
    assert (answer["rounds"], answer["top_cut"]) == (rounds, cut)


@pytest.mark.parametrize(
    ("lost", "reason", "extra"),
    [(1, "pause", 0), (4, "pause", 4), (6, "deck-check", 9), (2.5, "tardiness", 2.5), (10, "tardiness", 0)],
)
def test_time_extensions(desk, lost, reason, extra):
    assert desk.time_extension(lost, reason)["minutes"] == extra


def test_an_extension_asked_in_words(desk):
    assert desk.answer("the deck check took 7 minutes, how much extra time?")["minutes"] == 10
