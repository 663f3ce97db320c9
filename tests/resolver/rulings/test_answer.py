from tests.resolver.invented import action, character, only, situation

NEWT, OX = character("Newt - Small"), character("Ox - Large", "Resist +2", strength=3, willpower=6)


def test_the_answer_uses_short_names_and_the_steps_show_the_arithmetic(judge):
    cards = [OX, action("Bolt", "Deal 3 damage to chosen character.")]
    ruling = judge.resolve(situation(cards, [{"play": "Bolt"}], opp={"play": ["Ox - Large"]}))
    assert ruling["answer"] == "Ox survives with 1 damage. 3 damage to Ox, less Resist +2, is 1."
    assert {"text": "3 damage to Ox - Large, less Resist +2, is 1.", "rules": ["8.8.1", "1.9.4"]} in only(ruling)[
        "steps"
    ]


def test_versions_are_kept_where_a_name_is_shared(judge):
    cards = [NEWT, character("Newt - Big"), OX, action("Sweep", "Banish all characters.")]
    ruling = judge.resolve(
        situation(cards, [{"play": "Sweep"}], {"play": ["Newt - Small", "Newt - Big", "Ox - Large"]})
    )
    assert ruling["answer"] == "Newt - Small, Newt - Big, and Ox are banished."


def test_what_outcomes_share_is_said_once(judge):
    cards = [action("Tip", "Gain 1 lore. You may draw a card.")]
    assert judge.resolve(situation(cards, [{"play": "Tip"}]))["answer"] == (
        "You gain 1 lore. If you use Tip, you draw 1 card. If you decline Tip, nothing more changes."
    )


def test_an_illegal_choice_says_what_to_do_now(judge):
    cards = [character("Owl", "Ward"), NEWT, action("Zap", "Banish chosen character.")]
    ruling = judge.resolve(situation(cards, [{"play": "Zap", "choose": "Owl"}], opp={"play": ["Owl", "Newt - Small"]}))
    assert ruling["answer"].endswith("the choice must be made again: you choose Newt for Zap.")
    assert only(ruling)["illegal"]["redone"][0]["players"]["opp"]["discard"] == ["Newt - Small"]


def test_the_board_offers_legal_actions_and_says_why_the_others_are_not(judge):
    board = judge.board(situation([NEWT, OX], [], {"play": ["Newt - Small"]}, {"play": ["Ox - Large"]}))
    offers = {next(iter(offer["action"])): offer for offer in board["actions"]}
    assert {verb: offer["legal"] for verb, offer in offers.items()} == {
        "quest": True,
        "challenge": False,
        "end_turn": True,
    }
    assert offers["challenge"]["rules"] == ["4.6.4.2"]


def test_what_is_true_of_several_cards_is_said_once(judge):
    cards = [NEWT, OX, action("Lull", "Exert all opposing characters.")]
    ruling = judge.resolve(situation(cards, [{"play": "Lull"}], opp={"play": ["Newt - Small", "Ox - Large"]}))
    assert ruling["answer"] == "Newt and Ox are exerted."


def test_a_value_changed_twice_is_given_in_total(judge):
    cards = [NEWT, action("Cheer", "Chosen character gets +1 ¤ this turn.")]
    ruling = judge.resolve(situation(cards, [{"play": "Cheer"}] * 2, {"play": ["Newt - Small"], "hand": ["Cheer"] * 2}))
    assert ruling["answer"] == "Newt now has 4 ¤. Newt gets +1 ¤ this turn (2 times)."


def test_a_decision_that_is_its_own_result_is_not_said_twice(judge):
    ruling = judge.resolve(situation([character("Mole", "Bodyguard")], [{"play": "Mole"}]))
    assert ruling["answer"] == "Either Mole enters play exerted, or Mole enters play ready."


def test_what_is_illegal_whatever_is_chosen_is_said_once(judge):
    cards = [NEWT, action("Tip", "You may draw a card.")]
    ruling = judge.resolve(situation(cards, [{"play": "Tip"}, {"play": "Newt - Small"}, {"quest": "Newt - Small"}]))
    assert len(ruling["outcomes"]) == 2
    assert ruling["answer"] == "That isn't legal. Newt is still drying, so it can't quest."


def test_the_line_that_wins_leads_the_answer(judge):
    me = {"lore": 19, "play": ["Stitch - New Dog", "Flounder - Voice of Reason", "Merlin - Goat"]}
    opp = {"play": ["Te Kā - Heartless", "Mickey Mouse - True Friend"]}
    ruling = judge.resolve(situation([], [{"play": "Dragon Fire"}], me, opp))
    assert ruling["answer"].startswith("If you choose Merlin for Dragon Fire, you win the game. There are 5 outcomes")
    assert [outcome["winner"] for outcome in ruling["outcomes"]].count("me") == 1


def test_an_illegal_line_is_told_among_many(judge):
    cards = [NEWT, *(character(f"Guest {k}") for k in range(5)), action("Zap", "Banish chosen character.")]
    me, opp = {"play": ["Newt - Small"]}, {"play": [f"Guest {k}" for k in range(5)]}
    ruling = judge.resolve(situation(cards, [{"play": "Zap"}, {"quest": "Newt - Small"}], me, opp))
    assert ruling["answer"].startswith("If you choose Newt for Zap, it isn't legal: Newt isn't in play")
    assert [bool(outcome["illegal"]) for outcome in ruling["outcomes"]] == [False] * 5 + [True]


def test_two_copies_are_told_apart(judge):
    opp = {"play": [{"card": "Kronk - Right-Hand Man", "damage": 3}, "Kronk - Right-Hand Man"]}
    assert judge.resolve(situation([], [{"play": "Smash"}], opp=opp))["answer"] == (
        "If you choose Kronk (#1) for Smash, Kronk (#1) is banished. "
        "If you choose Kronk (#2) for Smash, Kronk (#2) survives with 3 damage. Kronk (#1) started with 3 damage."
    )


def test_declining_one_draw_says_nothing_false_of_the_other(judge):
    me = {"play": ["Merlin - Rabbit", "Kuzco - Wanted Llama"]}
    assert judge.resolve(situation([], [{"play": "Be Prepared"}], me))["answer"] == (
        "Merlin and Kuzco are banished. Each of these is decided on its own. "
        "If you use Merlin's Hoppity Hip!, you draw 1 card. If you use Kuzco's Ok, Where Am I?, you draw 1 card."
    )
    decisions = [{"for": "Merlin - Rabbit", "may": False}, {"for": "Kuzco - Wanted Llama", "may": True}]
    outcome = only(judge.resolve(situation([], [{"play": "Be Prepared", "decisions": decisions}], me)))
    assert outcome["players"]["me"]["drawn"] == 1
