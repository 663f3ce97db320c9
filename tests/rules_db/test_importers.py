import gzip
import io
import re
import zipfile

import pytest

from rules_db.errors import JudgeError
from rules_db.importers import read_file
from tests.rules_db import invented


def read(text):
    return read_file(text.encode()).content


def by_ref(document):
    return {passage.ref: passage for passage in document.passages}


def test_rules_are_a_tree_without_contents_footers_or_update_summary():
    rules = read(invented.RULES)
    assert (rules.edition, rules.date) == ("9.0.0", "2031-03-03")
    assert [(each.ref, each.title) for each in rules.passages if each.doc == "cr"] == [
        ("1", "Basics"),
        ("1.1", "General"),
        ("1.1.1", "Basics"),
        ("1.1.2", "Basics"),
        ("1.1.3", "Waking step"),
        ("1.1.3.1", "Waking step"),
        ("2", "Keywords"),
        ("2.1", "Sleepy"),
        ("2.1.1", "Sleepy"),
    ]


def test_symbols_are_restored_and_punctuation_is_left():
    rules = by_ref(read(invented.RULES))
    assert rules["1.1.1"].text == (
        "A nap costs 2 ⬡ and you ⟳ the napper, who gets +1 ¤, +1 ⛉ and +1 ◊ until waking, as told in section "
        '1.1.2. Naps are short. Wake Up! ends one, even on a 2.5" pillow.'
    )
    assert rules["1.1.1"].examples == ("Pip & Pop nap (see 2.1.1.), then wake.", "“⟳ — Snore.”")
    assert rules["1.1.2"].text == "Only a card with the inkwell symbol ◉ may day-dream."
    assert rules["1.1.3.1"].text == "Stretch."


@pytest.mark.parametrize("stacked", [False, True])
def test_both_glossary_layouts(stacked):
    text = re.sub(r"(?m)^  (nap|pillow value %): ", r"\1\n", invented.RULES) if stacked else invented.RULES
    assert [(each.ref, each.text) for each in read(text).passages if each.doc == "glossary"] == [
        ("nap", "noun. A short rest. Its parts are: dozing and waking."),
        ("nap", "verb. To rest."),
        ("pillow value", "How soft it is."),
    ]


def test_a_bom_and_crlf_change_nothing():
    assert read("\ufeff" + invented.RULES.replace("\n", "\r\n")) == read(invented.RULES)


def test_policy_by_section():
    policy = read(invented.POLICY)
    assert [(each.doc, each.ref, each.title) for each in policy.passages] == [
        ("tournament", "1", "Snacks"),
        ("tournament", "1.1", "Crumbs"),
    ]
    assert policy.passages[1].text.endswith("within 60 minutes.\n• Brushes are provided.")


def test_release_notes_by_question():
    first, second = read(invented.NOTES).passages
    assert (first.ref, first.text) == (
        "Second Wind release notes, Pip - Night Owl (1)",
        "Q: Can Pip nap for 1 ⬡?\nA: No.",
    )
    assert second.text.endswith("A: Yes.")


def test_card_data_may_be_packed():
    content, zipped = invented.card_file("Lullaby"), io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        archive.writestr("allCards.json", content)
    assert read_file(zipped.getvalue()) == read_file(gzip.compress(content)) == read_file(content)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "not card data"),
        (b"<!doctype html><title>Tournament Rules</title>", "web page"),
        (b"%PDF-1.7 and no more", "PDF is damaged"),
        (b"\x89PNG\xff", "neither a PDF nor UTF-8"),
        (b'{"deck": []}', "not LorcanaJSON"),
        (invented.card_file("Lullaby")[:-40], "cut off"),
        (gzip.compress(invented.card_file("Lullaby"), mtime=0)[:-40], "cut off"),
        (invented.card_file(), "no cards"),
        (invented.card_file("Lullaby").replace(b'"en"', b'"fr"'), "not in English"),
        (invented.card_file("Lullaby").replace(b'"cost"', b'"price"'), "lacks the field 'cost'"),
        (invented.RULES.partition("Glossary")[0].encode(), "no glossary"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_says_why(content, reason):
    with pytest.raises(JudgeError, match=reason):
        read_file(content)


@pytest.mark.parametrize(("version", "rules", "entries"), [("2.2.0", 566, 101), ("2.3.0", 583, 106)])
def test_the_official_rules_are_all_there(shared, version, rules, entries):
    passages = read_file((shared / f"data/comprehensive-rules-{version}.txt").read_bytes()).content.passages
    assert [sum(each.doc == doc for each in passages) for doc in ("cr", "glossary")] == [rules, entries]
    texts = [text for each in passages for text in (each.text, *each.examples)]
    assert [text for text in texts if re.search(r'[#$%©]| [!"] ', text)] == []


def test_a_real_pdf_gives_the_same_rules_as_its_text(shared):
    pdf, text = (read_file(file.read_bytes()).content for file in sorted(shared.glob("samples/comprehensive-*")))
    assert pdf == text
    assert len(pdf.passages) > 500


def test_the_official_policy_and_notes(official):
    assert [len(official.passages(doc)) for doc in ("tournament", "corrections")] == [64, 25]
    assert official.rule("1.3.2.4", "tournament").title == "Draft"
    assert "Evasive and" in official.rule("1.2", "corrections").text  # the font changes between these words
    notes = [each.text for each in official.passages("ruling") if each.edition]
    assert all(text.count("Q:") <= 1 and ("Q:" not in text or re.search("\nA[:.] ", text)) for text in notes)
    assert len(notes) == 73
