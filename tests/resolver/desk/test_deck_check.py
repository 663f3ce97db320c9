from pathlib import Path

import pytest
import yaml

from resolver import JudgeError
from resolver.situations.card_texts import NotUnderstood

CASES = Path(__file__).parents[2] / "cases" / "decks"
ON = "2026-12-25"
SAPPHIRE = "56 Microbots\n"


@pytest.mark.parametrize("case", yaml.safe_load((CASES / "expected.yaml").read_bytes()), ids=lambda case: case["id"])
def test_cases(desk, case):
    text = (CASES / case["file"]).read_bytes()
    if case.get("status") == "error":
        with pytest.raises(JudgeError):
            desk.check_deck(text, case["format"], ON)
        return
    answer = desk.check_deck(text, case["format"], ON)
    assert (answer["status"], answer["legal"], answer["size"]) == ("resolved", case["legal"], case["size"])
    assert {card for problem in answer["problems"] for card in problem["cards"]} == set(case["cards"])
    assert all(problem["rules"] for problem in answer["problems"])


def named(answer):
    return [problem["cards"] for problem in answer["problems"]]


@pytest.mark.parametrize(
    ("format", "legal", "illegal"),
    [("core", 60, 59), ("infinity", 61, 59), ("draft", 35, 34), ("sealed", 40, 39), ("starter", 60, 59),
     ("pack rush", 24, 25), ("gateway", 39, 40), ("quest", 60, 59)],
)  # fmt: skip
def test_sizes(desk, format, legal, illegal):
    verdicts = [desk.check_deck(f"{size} Microbots", format, "2026-01-01")["legal"] for size in (legal, illegal)]
    assert verdicts == [True, False]


def test_copies_add_up_across_lines_and_printed_names(desk):
    text = SAPPHIRE + "3 Vaiana - Adventurer of Land and Sea\n2 Moana - Adventurer of Land and Sea"
    assert named(desk.check_deck(text, "infinity", ON)) == [["Moana - Adventurer of Land and Sea"]]


def test_versions_are_counted_apart(desk):
    assert desk.check_deck(SAPPHIRE + "4 Elsa - Spirit of Winter\n4 Elsa - Snow Queen", "infinity", ON)["legal"]


@pytest.mark.parametrize("format", ["infinity", "sealed"])
def test_a_cards_own_lower_limit(desk, format):
    [problem] = desk.check_deck(SAPPHIRE + "4 The Glass Slipper", format, ON)["problems"]
    assert (problem["cards"], problem["rules"]) == (["The Glass Slipper"], ["1.10.1.3"])


def test_a_dual_ink_card_needs_both_its_inks_and_only_then_changes_the_rules(desk):
    text = SAPPHIRE + "4 Dragon Fire\n4 Be Prepared\n1 Christopher Robin - Hunny Sage\n1 Owl - Hunny Ranger"
    assert named(desk.check_deck(text, "infinity", ON)) == [["Christopher Robin - Hunny Sage", "Owl - Hunny Ranger"]]


def test_leave_to_break_the_inks_covers_only_the_cards_that_it_names(desk):
    text = SAPPHIRE + "4 Christopher Robin - Hunny Sage\n4 Owl - Hunny Ranger\n1 Dragon Fire"
    assert named(desk.check_deck(text, "infinity", ON)) == [["Dragon Fire"]]


def test_a_tie_between_inks_names_both(desk):
    [problem] = desk.check_deck(SAPPHIRE + "2 Dragon Fire\n2 Smash", "infinity", ON)["problems"]
    assert sorted(problem["cards"]) == ["Dragon Fire", "Smash"]
    assert "random" in problem["text"]


def test_an_unread_line_withholds_the_verdict_unless_it_cant_matter(desk):
    doubtful = desk.check_deck(SAPPHIRE + "4 Elsa", "infinity", ON)
    assert (doubtful["status"], doubtful["legal"], doubtful["size"]) == ("incomplete", None, 60)
    assert "Line 2" in doubtful["problems"][0]["text"]
    assert desk.check_deck(SAPPHIRE + "4 Elsa\n1 Hiram Flaversham - Toymaker", "infinity", ON)["legal"] is False


def test_deck_text_that_isnt_understood_withholds_the_verdict(judge, monkeypatch):
    def refuse(card):
        raise NotUnderstood(card.full_name, card.text, "a new word")

    monkeypatch.setattr(judge, "abilities", refuse)
    answer = judge.desk.check_deck("60 Microbots", "infinity", ON)
    assert (answer["status"], answer["legal"]) == ("incomplete", None)


def test_every_limit_in_the_card_data_is_read_from_the_text(desk, library):
    for card in library.cards():
        if card.max_copies not in (4, None):
            over, at = (desk.check_deck(f"{card.max_copies + n} {card.full_name}", "infinity", ON) for n in (1, 0))
            assert [card.full_name] in named(over)
            assert [card.full_name] not in named(at)


def test_layout(desk):
    text = "1 Be Prepared\n2 Elsa - Spirit of Winter\n3 Dragon Fire\n4 Elsa - Snow Queen\n5 Microbots"
    layout = desk.check_deck(text, "sealed", ON)["layout"]
    assert [(part["type"], [row["count"] for row in part["cards"]]) for part in layout] == [
        ("Characters", [4, 2]), ("Actions", [3]), ("Songs", [1]), ("Items", [5]),
    ]  # fmt: skip


@pytest.mark.parametrize("on", ["01/02/2026", "2026-02-30", "soon", "2026-01-011"])
def test_a_date_that_isnt_iso_is_refused(desk, on):
    with pytest.raises(JudgeError, match="YYYY-MM-DD"):
        desk.check_deck("60 Microbots", "core", on)
