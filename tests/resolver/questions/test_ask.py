import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from resolver import Judge, JudgeError
from resolver.lookups.index.beliefs import beliefs
from resolver.questions import LONGEST_QUESTION
from tests.rules_db import invented

FIELDS = {
    "kind",
    "status",
    "answer",
    "cards",
    "sources",
    "rules_version",
    "passages",
    "section",
    "related",
    "corrections",
}


def refs(answer):
    return [source["ref"] for source in answer["sources"]]


@pytest.mark.parametrize(
    ("question", "kind", "status"),
    [
        ("I play Smash on their Stitch - New Dog", "situation", "resolved"),
        ("smash vs cogsworth grandfather clock", "interaction", "resolved"),
        ("how does elsa work with smash", "interaction", "incomplete"),
        ("smash vs dragon fire vs be prepared", "interaction", "incomplete"),
        ("dragon fire", "card", "resolved"),
        ("what does elsa do", "card", "incomplete"),
        ("cr 8.8.3", "rule", "resolved"),
        ("rule 88.1", "rule", "incomplete"),
        ("define exert", "glossary", "resolved"),
        ("is there a hand limit", "rules", "resolved"),
        ("player drew an extra card", "policy", "resolved"),
        ("player paid 6 for Be Prepared, penalty?", "policy", "resolved"),
        ("can I play Hiram Flaversham - Toymaker in infinity", "format", "resolved"),
        ("how do I bake bread", "unknown", "incomplete"),
    ],
)
def test_each_kind_has_the_same_fields(judge, question, kind, status):
    answer = judge.ask(question)
    assert (answer["kind"], answer["status"]) == (kind, status)
    assert answer.keys() >= FIELDS
    assert json.loads(json.dumps(answer))["answer"] == answer["answer"]


def test_the_rule_is_quoted_with_its_section_and_terms(judge):
    answer = judge.ask("resist and moved damage")
    assert answer["answer"].endswith(f"CR 8.8.3: {judge.library.rule('8.8.3').text}")
    assert answer["passages"][0]["ref"] == "8.8.3"
    assert (answer["section"]["ref"], answer["section"]["title"]) == ("8.8", "Resist")
    assert "Resist" in answer["related"]


HELD = {
    "I lose if I can't draw, right": "1.8.1.2",
    "damage has to be more than willpower to banish": "1.8.1.4",
    "locations come in exerted, don't they": "4.6.8.2",
    "only a singer can sing songs": "5.4.4.2",
    "I can look at my own inkwell": "7.5.4",
    "both players are at 20, do we keep playing": "1.8.4",
    "support is mandatory": "8.13.1",
    "specific beats general, right": "1.2",
    "I went first so I draw": "3.2.3.1",
    "I can challenge a ready character": "4.6.4.2",
    "damage heals between turns": "5.3.6.3",
    "rush lets me quest": "8.9.1",
    "items have to dry first": "5.5.4",
    "a drying character can't use abilities": "6.3.1.1",
    "if I ready a drying character is it dry": "3.2.2.1",
    "challenger helps when defending": "8.5.2",
    "resist reduces all damage": "8.8.3",
    "ward stops everything": "8.15.2",
    "I can ink any card": "4.2.1.1",
    "only 4 copies with the same name": "1.10.1.1",
    "I can respond to their action": "4.1.2",
    "I can shift a card that I play for free": "6.1.7",
}
RULED_ON = {
    "I lose if I can't draw, right": ("no", "1.8.1.2"),
    "if I ready a drying character is it dry": ("no", "1.7.5"),
}


@pytest.mark.parametrize(("question", "rule"), HELD.items())
def test_a_mistaken_belief_is_corrected(judge, digest_judge, question, rule):
    for answer in (judge.ask(question), digest_judge.ask(question)):
        if question in RULED_ON:
            assert (answer["verdict"], refs(answer)[0]) == RULED_ON[question]
            continue
        [correction] = [each for each in answer["corrections"] if each["rules"][0] == rule]
        told = answer["hint"] or answer["answer"]
        assert told.startswith(correction["rule"].removesuffix("."))
        assert (answer["status"] == "resolved") == (told == answer["answer"])


def test_every_belief_is_tested():
    assert {belief.rules[0] for belief in beliefs()} == set(HELD.values())


@pytest.mark.parametrize(
    "question", ["can I target my own character with ward", "my attacker readies during the challenge, does it stop"]
)
def test_a_question_about_something_else_gets_no_correction(judge, question):
    assert judge.ask(question)["corrections"] == []


@pytest.mark.parametrize("question", ["what caused the challenger explosion", "amber alert ringtone", "resist pudding"])
def test_one_everyday_word_of_the_game_is_not_enough(judge, question):
    assert judge.ask(question)["kind"] == "unknown"


@pytest.mark.parametrize("question", ["how does let it go work with smash", "smash and let it go"])
def test_a_name_of_everyday_words_beside_another_card(judge, question):
    answer = judge.ask(question)
    assert (answer["kind"], sorted(answer["cards"])) == ("interaction", ["Let It Go", "Smash"])


@pytest.mark.parametrize(
    ("question", "lead"),
    [
        ("is dragon fire inkable", "Dragon Fire is not inkable."),
        ("what is the ink cost of smash", "Smash costs 3."),
        ("what colour is smash", "Smash is Steel."),
        ("is be prepared a song", "Be Prepared is an action (Song)."),
        ("goofy knight for a day lore value", "Goofy - Knight for a Day has a Lore value of 4."),
        ("show me smash", ""),
    ],
)
def test_a_printed_value(judge, question, lead):
    assert judge.ask(question)["lead"] == lead


@pytest.mark.parametrize(
    ("question", "verdict", "opening", "rule"),
    [
        ("does resist stop moved damage", "no", "No, ", "8.8.3"),
        ("does ward stop a board wipe", "no", "No, Ward only stops", "8.15.2"),
        ("Does Ward stop an effect that banishes everything?", "no", "No, Ward only stops", "8.15.2"),
        ("how much lore wins pack rush", 15, "15: ", "10.2.4"),
    ],
)
def test_a_question_gets_its_verdict_first(judge, question, verdict, opening, rule):
    answer = judge.ask(question)
    assert (answer["status"], answer["verdict"], refs(answer)[0]) == ("resolved", verdict, rule)
    assert answer["answer"].startswith(opening)


def test_stealing_lore_is_no_infraction(judge):
    answer = judge.ask("can i steal lore with aladdin")
    assert (answer["kind"], answer["status"], answer["sources"]) == ("card", "incomplete", [])
    assert "Aladdin - Heroic Outlaw" in answer["candidates"]


@pytest.mark.parametrize(
    "question",
    [
        "how does Stitch - New Dog{} interact with Smash",
        "smash vs goofy knight for a day{}",
        "what does Stitch - New Dog{} do",
        "is Stitch - New Dog{} inkable",
        "is cogsworth grandfather clock{} targetable",
        "can I play Hiram Flaversham - Toymaker{} in infinity",
        "I Smash their Stitch - New Dog{}. What happens?",
        "Does Fire the Cannons banish Stitch - New Dog{}?",
    ],
)
def test_a_keyword_given_to_a_card_is_used_or_named_as_unread(judge, question):
    answer = judge.ask(question.format(" with Resist +2"))
    if "Resist +2" not in str(answer.get("situation")):
        assert answer["status"] == "incomplete"
        assert answer["answer"] != judge.ask(question.format(""))["answer"] or answer["unread"] or answer["options"]


@pytest.mark.usefixtures("official")
@pytest.mark.parametrize(
    ("question", "section", "opening"),
    [
        ("can spectators point out a mistake", "2.6", "If a spectator observes a rule violation"),
        ("im watching a game and saw an illegal play what do i do", "2.6", "If a spectator observes"),
        ("can players intentionally draw", "3.6", "At any point prior to the end of a match"),
        ("can i ask my opp to concede so i make cut", "3.6", "Players can’t ask their opponents"),
        ("are proxies allowed", "2.2", "Only Lead Lore Guides"),
        ("can i use dice to track my lore", "5.2", "No numerical representation"),
        ("time limit in top 8", "6.1", "If a time limit must be imposed"),
        ("how long is a round", "6.1", "The time limit for a Swiss round"),
    ],
)
def test_policy_leads_with_the_sentence_that_answers(judge, question, section, opening):
    answer = judge.ask(question)
    assert (answer["status"], answer["sources"][0]) == ("resolved", {"doc": "tournament", "ref": section})
    assert answer["answer"].partition("): ")[2].startswith(opening)


def test_two_terms_compared(judge, official):
    answer = judge.ask("what's the difference between activated and triggered abilities")
    assert (answer["kind"], refs(answer)[:2]) == ("glossary", ["activated ability", "6.2"])


def test_one_rule_leads_a_format(judge):
    answer = judge.ask("lore to win in pack rush")
    assert answer["kind"] == "format"
    assert answer["answer"].startswith("CR 10.2.4")
    assert "1.8.1.1" not in refs(answer)


def test_a_long_section_is_quoted_where_it_answers(judge, official):
    answer = judge.ask("is pile shuffling allowed")
    assert "Pile Counting" in answer["answer"]
    assert "time is called in a round" not in answer["answer"]


def test_policy_without_the_documents_is_marked_as_ours(digest_judge):
    for question in ("can I use my phone during a match", "TR 5.3"):
        answer = digest_judge.ask(question)
        assert answer["answer"].startswith("Tournament Rules 5.3 (Electronic Devices, in our own words)")
        assert not answer["passages"][0]["official"]


@pytest.mark.usefixtures("official")
def test_a_sync_is_seen_by_the_next_question(tmp_path, shared):
    (tmp_path / "cards.json").write_bytes(invented.card_file("Lullaby"))
    judge = Judge(tmp_path / "home")
    judge.sync(tmp_path / "cards.json")
    assert not judge.ask("is there a hand limit")["passages"][0]["official"]
    judge.sync(shared / "data" / "comprehensive-rules-2.3.0.txt")
    assert judge.ask("is there a hand limit")["passages"][0]["official"]


@pytest.mark.parametrize(
    "question",
    [
        "how do I change a tire",
        "what is the best deck",
        "how does trample work",
        "wie viele Karten",
        "手札の上限",
        "?!",
        "2 + 2",
    ],
)
def test_off_topic(judge, question):
    answer = judge.ask(question)
    assert (answer["kind"], answer["sources"]) == ("unknown", [])
    assert answer["answer"].startswith("I don't know.")


@pytest.mark.parametrize("question", ['"ward', "NEAR(ward", "ward*", "ward \x00", "ward \udc80"])
def test_search_syntax_is_text(judge, question):
    assert refs(judge.ask(question))[0].startswith("8.15")


@pytest.mark.parametrize(("question", "message"), [(" \n", "Type a question"), ("a" * (LONGEST_QUESTION + 1), "3,000")])
def test_refused(judge, question, message):
    with pytest.raises(JudgeError, match=message):
        judge.ask(question)


WORDS = (
    "what is rule tr pcg 8.8 3 99.9.9 § define smash elsa vs ward my the cost inkable pack rush penalty ( \" 's ² ٣.٣"
)


@settings(max_examples=80, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(WORDS.split()) | st.text(min_size=1, max_size=6), min_size=1, max_size=7))
def test_any_text_gets_an_answer(judge, words):
    assert judge.ask(" ".join(words) + "?").keys() >= FIELDS


@pytest.mark.parametrize(
    ("words", "rule"), [("summoning sickness", "1.7.5"), ("hexproof", "8.15"), ("scoop", "2.3.3.4")]
)
def test_search_knows_the_players_words(judge, words, rule):
    assert any(ref.startswith(rule) for ref in refs(judge.search(words))[:4])


def test_define_knows_the_players_words(judge):
    assert refs(judge.define("graveyard")) == ["discard"]
    assert refs(judge.define("hexproof")) == ["8.15"]


def test_the_finding_about_the_move_asked_of_leads(judge):
    pair = "Grandmother Willow - Ancient Advisor + Stitch - Rock Star"
    answer = judge.ask(f"{pair}, does the discount apply to shift?")
    assert "You shift Stitch for 3" in answer["answer"]
    assert answer["hint"] == answer["findings"][0]["summary"]
    assert "shift" in answer["findings"][0]["moves"]
    assert answer["status"] == "incomplete"
    assert "You play Stitch for 5" in judge.ask(pair)["answer"]


@pytest.mark.parametrize(("keyword", "rule"), [("resist", "8.8.1"), ("challenger", "8.5.1"), ("support", "8.1.2")])
def test_a_keyword_whose_own_rule_says_that_it_stacks_is_answered_from_it(judge, keyword, rule):
    assert refs(judge.ask(f"does {keyword} stack"))[0] == rule
