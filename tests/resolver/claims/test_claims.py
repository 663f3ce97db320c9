"""Calls that name no card get their verdict from the table of claims, or none."""

from pathlib import Path

import pytest
import yaml

from resolver.claims import claim_for
from resolver.claims.concepts import phrases
from resolver.claims.patterns import families, term
from resolver.claims.table import wordings
from rules_db.digest import read_digest

CORPUS = Path(__file__).parents[2] / "cases" / "calls"
# Each pair differs in a word or two, and in the verdict.
TWINS = [
    ("My son went first. Do I draw on turn 1?", "yes", "My son went first. Does he draw on turn 1?", "no"),
    ("is the number of cards in my hand public", "yes", "is my hand public", "no"),
    ("can i choose which of my triggers goes first", "yes", "who chooses which of my triggers goes first", "me"),
    ("can i look at my discard", "yes", "can i look at my inkwell", "no"),
    ("can i count their hand", "yes", "can i look at their hand", "no"),
    ("is the discard pile public", "yes", "is the discard pile secret", "no"),
    ("can i ink after i draw", "yes", "can i ink before i draw", "no"),
    ("do i ready before i draw", "yes", "do i ready after i draw", "no"),
    ("can i ink before questing", "yes", "must i ink before questing", "no"),
    ("can i skip inking", "yes", "do i have to ink", "no"),
    ("do ink drops stay between turns", "yes", "do ink drops go away between turns", "no"),
    ("does damage stay at end of turn", "yes", "does damage wear off at end of turn", "no"),
    ("I'm going second. Do I draw on turn 1?", "yes", "I'm going first. Do I draw on turn 1?", "no"),
    ("is a 60 card deck legal", "yes", "is a 59 card deck legal", "no"),
    ("35 cards ok for draft?", "yes", "35 cards ok for sealed?", "no"),
    ("can i run 4 copies of a card", "yes", "can i run 5 copies of a card", "no"),
    ("can i play three colors in draft", "yes", "can i play three colors in constructed", "no"),
    ("can i mulligan all 7", "yes", "can i mulligan twice", "no"),
    ("do I lose if I end my turn with an empty deck", "yes", "do I lose right away with an empty deck", "no"),
    ("does singing count as playing a song", "yes", "does inking count as playing a card", "no"),
    (
        "my turn, we both have triggers, whose goes first",
        "me",
        "her turn, we both have triggers, whose goes first",
        "opp",
    ),
    ("how many cards do we start with", 7, "how many cards do we start with in pack rush", 5),
    ("minimum deck size in draft?", 35, "minimum deck size in draft? and in sealed?", 40),
    ("Can I look at my discard?", "yes", "Can I look at my discard? What about my inkwell?", "no"),
    ("does a board wipe hit ward", "yes", "does ward stop a board wipe", "no"),
    ("I ready a drying character. Is it still drying?", "yes", "I ready a drying character. Is it dry?", "no"),
    ("can a reckless character sing", "yes", "can a reckless character quest", "no"),
    ("I shift onto a damaged guy. Does the damage stay?", "yes", "If I shift, does the damage go away?", "no"),
    (
        "Their action chooses my Vanish guy. Does it trigger?",
        "yes",
        "Their item chooses my Vanish guy. Does it trigger?",
        "no",
    ),
    ("My deck is empty and I reach 20. Who wins?", "me", "My deck is empty and I pass. Who wins?", "opp"),
]
CALLS = [pair for twin in TWINS for pair in (twin[:2], twin[2:])]


@pytest.mark.parametrize(("call", "verdict"), CALLS)
def test_the_verdict_follows_the_wording(call, verdict):
    assert claim_for(call).verdict == verdict


@pytest.mark.parametrize(
    ("call", "verdict"),
    [
        ("must I show the card I'm inking", "yes"),
        ("may I skip showing the card I'm inking", "no"),
        ("is it optional to use Support", "yes"),
        ("am I forced to use Support", "no"),
        ("My niece says I can't read her discard pile. Can I?", "yes"),
        ("My niece says she can peek at her inkwell. Is that true?", "no"),
        ("can my brother move his guy to my location", "no"),
        ("can their alert guy hit my tapped evasive guy", "yes"),
        ("Their guy is sideways and has Ward. Can I fight it?", "yes"),
        ("Their guy is upright and has Ward. Can I fight it?", "no"),
        ("can I attack a location with a tapped guy", "no"),
        ("does damage stay between turns, or does it clear", "yes"),
        ("Our whole clan adores this pastime. Is there a hand limit?", "no"),
        ("It wears a cursed crown. Can a reckless character quest?", None),
    ],
)
def test_one_claim_answers_each_way_of_asking_and_either_seat(call, verdict):
    claim = claim_for(call)
    assert (claim and claim.verdict) == verdict


def test_a_missing_fact_is_named_with_what_follows_each_way():
    claim = claim_for("Can I shift and quest right away?")
    assert (claim.verdict, claim.rules[0]) == ("depends", "8.10.4")
    assert claim.answer.startswith("It depends on the character underneath. On a dry, ready one it can")


def test_the_answer_says_the_claim_back_and_cites_the_deciding_rule_first():
    claim = claim_for("Sorry, silly question: my daughter forgot what she inked. May she have a quick peek?")
    assert claim == ("no", "No, nobody may look at the cards in an inkwell, not even their own.", ("7.5.4", "7.1.3"))


@pytest.mark.parametrize("added", ["with 13", "with Ward", "with Vanish", "with Elsa", "not"])
@pytest.mark.parametrize(("call", "verdict"), CALLS)
def test_an_added_number_keyword_name_or_negation_is_never_ignored(call, verdict, added):
    if added.removeprefix("with ").lower() in call.lower():
        added = "with Rush"
    words = call.rstrip("?").split()
    for at in (len(words),) if added == "with 13" else (len(words) - 1, len(words)):
        changed = " ".join([*words[:at], added, *words[at:]]) + "?"
        claim = claim_for(changed)
        assert claim is None or claim.verdict != verdict, changed


@pytest.mark.parametrize(
    "call",
    [
        "",
        "???",
        "look inkwell",
        "what does Ward do",
        "how long is a round",
        "when can i look at the discard",
        "why can't i look at my ink",
        "my opponent looked at his inkwell, is that a warning",
        "can i use dice to track my lore",
        "can i concede for money",
        "my 3/3 challenges their 2/2, does the damage stay",
        "do i ready before or after i draw",
        "can i look at my discard and my inkwell",
        "An effect says look at my inkwell. Can I?",
        "My deck is empty. Does he lose at end of turn?",
        "can my son play a song on his turn",
        "can i put 2 cards on my deck",
        "can i heal damage next turn",
        "does playing a song count as singing",
        "is it bad to look at my inkwell",
        "should i ink before questing",
        "My son says he can look at his ink. Am I right?",
        "can a judge look at my inkwell",
        "can my opponent play cards on their own turn",
        "can my opponent make me concede",
        "can i use my ink again this turn",
        "can i challenge their ward character",
        "can i challenge their ward guy with an exerted character",
        "their ward guy is exerted, can it challenge",
        "their deck is empty and i pass, who wins",
        "my deck is empty, i'm on 18, i quest for 2 and pass. who wins",
        "my deck is empty and she quests to 20, who wins",
        "opp chooses my vanish character with an item, does the item trigger",
        "i have a reckless character, can my other character quest",
        "my reckless character is ready, opp only has a location, does he have to challenge",
        "can i shift onto their character and quest right away",
        "can i boost another this turn",
        "he drew before he readied, is that a problem",
        "do i have to quest to use support",
        "my 5/5 challenges their 2/2. does mine survive, since i attacked first",
        "can my 2 cost reckless guy sing a 5 cost song",
        "i shifted onto a damaged guy, can i heal the damage",
        "can i ink a card after playing it",
        "i have a reckless character, can i quest",
        "they have a bodyguard and an exerted 1/1, can i challenge the 1/1",
        "i played the wrong card by mistake, can i take it back",
        "does resist reduce the damage my character deals",
        "can i look at my discard " * 40,
    ],
)
def test_anything_else_gets_no_claim(call):
    assert claim_for(call) is None


def test_every_cited_rule_exists():
    numbers = {passage.ref for passage in read_digest().passages}
    assert {rule for wording in wordings() for rule in wording.entry.rules} - numbers == set()


def test_every_term_is_made_of_known_concepts():
    def concepts(run):
        return {c for step in run for c in step.concepts.union(*map(concepts, step.runs))}

    terms = {text for entry, _, *needed, _ in wordings() for texts in (*needed, *entry[2:]) for text in texts}
    known = {concept for begun in phrases().values() for phrase in begun for concept in phrase.concepts}
    used = {concept for text in (*terms, *families()) for concept in concepts(term(text))}
    assert used - known - {".", "$", ",", "someone", "hue", "same_hue"} == set()


def test_most_cardless_calls_of_the_corpus_get_their_verdict_and_next_to_none_another():
    calls = [call for path in CORPUS.glob("*.yaml") for call in yaml.load(path.read_bytes(), yaml.CBaseLoader)]
    claims = [(call, claim_for(call["ask"])) for call in calls if not call.get("means")]
    are_right = [str(claim.verdict) == call["verdict"] for call, claim in claims if claim]
    assert are_right.count(True) > 0.65 * len(claims)
    assert are_right.count(False) < 0.01 * len(claims)
