import pytest

from rules_db.formats import FORMATS


@pytest.mark.parametrize("format", FORMATS[1:], ids=lambda format: format.id)
def test_each_format_has_an_answer_with_its_source(desk, format):
    answer = desk.answer(f"what is {format.title}?")
    assert (answer["kind"], answer["format"]["id"]) == ("format", format.id)
    assert answer["sources"] == desk.format(format.id)["sources"] != []
    assert ("Unofficial" in answer["answer"]) == (format.id in ("gateway", "quest"))


@pytest.mark.parametrize("format", FORMATS, ids=lambda format: format.id)
def test_each_page_cites_real_rules_and_states_the_size_that_is_checked(desk, judge, official, format):
    page = desk.format(format.id)
    assert all(judge.rule(rule)["answer"] for rule in [*page["rules"], *format.deck.rules])
    assert format.teams or str(format.deck.fewest or format.deck.sizes[0]) in page["answer"]


@pytest.mark.parametrize(
    ("question", "said", "source"),
    [
        ("minimum deck size in draft", "at least 35", "1.3.2.4"),
        ("how much lore to win pack rush", "15 lore", "10.2.4"),
        ("when can I ink in gateway", "first action", "Gateway (unofficial)"),
        ("what cards are banned", "Hiram Flaversham - Toymaker is banned", "1.6.2"),
        ("what was banned on 2025-05-01", "Fortisphere and Hiram Flaversham - Toymaker are banned", "1.6.2"),
        ("which sets are legal in core on 2026-08-01", "set 9 and later", "1.6.1"),
        ("is Hiram Flaversham Toymaker legal in infinity", "banned in Infinity", "1.6.2"),
        ("can I play Tipo - Growing Son in core", "rotated out of Core Constructed on 2026-07-17", "1.6.1"),
        ("is Dragon Fire still legal", "Dragon Fire is legal in Infinity", "1.6"),
        ("how many cards does Ursula draw on hard with 2 players at 12 lore", "4 cards at 12 lore", "9.3"),
        ("what formats are there", "Pack Rush", "1.3.1"),
    ],
)
def test_questions(desk, question, said, source):
    answer = desk.answer(question)
    assert said in answer["answer"]
    assert answer["sources"][0]["ref"] == source


def test_legality_by_date(desk):
    then, now = desk.legality("2025-05-01"), desk.legality("2026-12-25")
    assert [each["set"] for each in then["sets"] if each["core"]] == [1, 2, 3, 4, 5, 6, 7]
    assert [each["set"] for each in now["sets"] if each["core"]] == [9, 10, 11, 12, 13, 14]
    assert [(ban["card"], ban["format"]) for ban in now["bans"] if ban["in_force"]] == [
        ("Hiram Flaversham - Toymaker", "infinity")
    ]


def test_gateway_has_its_goals_and_the_quest_says_what_it_lacks(desk):
    goals = [part["points"] for part in desk.format("gateway")["format"]["sections"] if "Goals" in part["title"]]
    assert list(map(len, goals)) == [4, 4, 4, 4]
    assert "Battleground cards are not in the card data" in str(desk.format("quest")["format"]["sections"])
