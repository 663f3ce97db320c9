import base64
import json

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from resolver import JudgeError

WITCHES, STITCH, PUPPIES = "Witches of Morva - Orddu, Orwen, and Orgoch", "Stitch - Experiment 626", "99 Puppies"
DECK = {WITCHES: 4, STITCH: 3, PUPPIES: 2, "Mamá Imelda - No-Nonsense Ancestor": 1, "Scram!": 4}


@pytest.fixture
def read(judge):
    def read(text):
        deck = judge.desk.read_deck(text)
        return {each["card"]: each["count"] for each in deck["cards"]}, [each["text"] for each in deck["unread"]]

    return read


def rows(shape):
    parts = [(count, card, *card.partition(" - ")[::2]) for card, count in DECK.items()]
    return "\n".join(shape.format(n=n, card=card, name=name, version=version) for n, card, name, version in parts)


@pytest.mark.parametrize(
    "shape",
    [
        "{n} {card}", "{n}x {card}", "{n} x {card}", "x{n} {card}", "{n}× {card}", "({n}) {card}", "- {n} {card}",
        "• {n}x {card}", "7. {n} {card}", "{n} - {card}", "{n} copies of {card}", "{n}\t{card}", "{n};{card};;",
        '{n},"{card}"', '"{n} {card}"', "{n} {name} – {version}", "{n} {name} ({version})", "{n}\xa0{card}",
        "{card} x{n}", "{card} ×{n}", "{card} ({n})", "{card}: {n}", "{card},{n}", "{card}\t{n}\tAmber",
        "| {n} | {card} |", "{n} {card} (10-60)", "{n} {card} (TFC) 42", "{n} {card} [7] *F*", "{n} {card} # foil",
        "{n} {card} 60/204 EN 10", "{card} (10-60) x{n}", "{name};{version};{n}", "  {n}   {card}  ", "{card}\t{n}.0",
    ],
)  # fmt: skip
def test_ways_to_write_a_line(read, shape):
    assert read(rows(shape)) == (DECK, [])


@pytest.mark.parametrize(
    "text",
    [
        rows("{n} {card}").upper(),
        rows("{n} {card}").replace("\n", "\r\n"),
        rows("{n} {card}").replace("\n", "\r"),
        rows("{n} {card}").replace("\n", ", "),
        rows("{n} {card}").encode("utf-8-sig"),
        "Regionals 2026\nPlayer: Sam\nTable 12\n25 December 2026\n14 cards\n\n" + rows("{n} {card}") + "\nTotal: 14",
        "# Deck\n" + rows("{n} {card}") + "\nSideboard\n2 Dragon Fire",
        "My list;;\n;;\nCost;NAME;Qty\n" + rows("5;{card};{n}") + "\n;Total;14\n",
        "sep=|\nQuantity|Name|Version|Cost\n" + rows("{n}|{name}|{version}|5"),
        "Normal,Foil,Name,Set\n" + rows('{n},0,"{card}",7') + "\n0,0,Dragon Fire,1",
        "| Card | Count |\n|---|---|\n" + rows("| {card} | {n} |"),
        "\n".join(card for card, count in DECK.items() for _ in range(count)),
        base64.b64encode((rows("{name}_{version}${n}|").replace("\n", "")).encode()),
        json.dumps(DECK),
        f"```json\n{json.dumps(DECK)}\n```",
        rows("{n} {card}").replace("4", "４"),
        json.dumps({"name": "Mine", "cards": [{"name": card, "quantity": n, "inks": []} for card, n in DECK.items()]}),
        json.dumps([{"count": n, "card": {"fullName": card, "cost": 3}} for card, n in DECK.items()]),
    ],
)
def test_ways_to_save_a_list(read, text):
    assert read(text) == (DECK, [])


@pytest.mark.parametrize(
    ("line", "suggestion"),
    [
        ("4 Elsa", "Elsa - "), ("4 Elsa - Spirit", "Elsa - Spirit of Winter"), ("4 Xyzzy Plugh", None),
        ("2.5 Dragon Fire", "Dragon Fire"), ("-4 Dragon Fire", "Dragon Fire"), ("4000 Dragon Fire", "Dragon Fire"),
        ("Dragn Fire", "Dragon Fire"), ("4 Omnidroid - V.11", "Omnidroid"), ("5,Dragon Fire,4", None),
        ("Xyzzy Plugh x4", None), ("4 " + "a" * 3000, None),
    ],
)  # fmt: skip
def test_a_line_that_cant_be_read_is_shown(judge, line, suggestion):
    deck = judge.desk.read_deck(f"4 Scram!\n{line}\n2 Microbots")
    [unread] = deck["unread"]
    assert (deck["status"], unread["line"], len(deck["cards"])) == ("incomplete", 2, 2)
    assert not suggestion or unread["suggestions"][0].startswith(suggestion)


def test_a_tabletop_card_with_no_name_is_queried(read):
    stack = {"ContainedObjects": [{"CardID": 1, "Nickname": "Scram!"}, {"CardID": 2, "Nickname": ""}]}
    assert read(json.dumps({"ObjectStates": [stack]})) == ({"Scram!": 1}, ["1 unnamed object"])


def test_a_slip_is_read_and_said(judge):
    deck = judge.desk.read_deck("4 Elsa - Spirt of Winter")
    assert deck["cards"] == [{"card": "Elsa - Spirit of Winter", "count": 4}]
    assert "Spirt" in deck["notes"][0]


def test_a_title_that_is_a_cards_name_is_queried(read):
    assert read("Microbots\n20 Microbots\n4 Scram!") == ({"Microbots": 20, "Scram!": 4}, ["Microbots"])


def test_a_row_with_no_count_is_queried(read):
    assert read("Name,Count\nScram!,4\nMicrobots,\nGlean,some") == ({"Scram!": 4}, ["Microbots,", "Glean,some"])


def test_what_is_skipped_is_shown_and_a_wrong_total_is_noted(judge):
    deck = judge.desk.read_deck("My deck\n4 Scram!\nTotal: 5")
    assert sorted(deck["skipped"]) == ["My deck", "Total: 5"]
    assert deck["notes"] == ["The list gives its total as 5, but its lines add up to 4."]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4 Scram!".encode("utf-16"), "UTF-16"), ("4 Scram!".encode("utf-16-le"), "UTF-16"),
        ("4 Mamá Imelda".encode("cp1252"), "UTF-8"), ("", "No card"), ('{"cards": [', "JSON"),
    ('[{"a":' * 9000, "JSON"),
        ("https://example.test/decks/abc", "link"), ("4 Scram!\n" * 1001, "1,000 lines"), (" " * 500_001, "500 KB"),
        ("4 Scram!\n" + "4 Xyzzy\n" * 151, "150 lines"),
    ],
    ids=lambda value: str(value)[:20],
)  # fmt: skip
def test_what_is_no_list_gets_its_cause(judge, text, cause):
    with pytest.raises(JudgeError, match=cause):
        judge.desk.read_deck(text)


SIGNS = '0 4 4x 999 ٤ ² Name Count Total Sideboard ( ) [ ] { } " , ; | : $ id='
PIECES = [*DECK, *SIGNS.split(), *" \t\n\r"]
JSON = st.recursive(
    st.none() | st.integers() | st.floats() | st.sampled_from([*DECK, "\ud800"]),
    lambda inner: (
        st.lists(inner)
        | st.dictionaries(st.sampled_from(["name", "count", "card", "CardID", "Nickname", "ContainedObjects"]), inner)
    ),
    max_leaves=8,
)


@seed(6)
@settings(max_examples=300, deadline=None, database=None)
@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=20).map("".join)
    | st.binary()
    | JSON.map(json.dumps)
)
def test_no_input_gives_a_traceback(judge, text):
    try:
        answer = judge.desk.check_deck(text, "core", "2026-12-25")
    except JudgeError as error:
        answer = error.as_answer()
    assert answer["status"] in ("resolved", "incomplete", "error")
    json.dumps(answer, ensure_ascii=False).encode()
