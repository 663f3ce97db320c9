"""Every ability in the pool is staged from its tree. Run with -s for the counts."""

from collections import Counter
from random import Random

import pytest

from grammar.cards import nodes as n
from resolver.payloads.state import state
from resolver.rulings.card_words import text_of
from resolver.rulings.state import state_of
from resolver.rulings.words import Words
from resolver.scenes.rehearsal import Rehearsal
from resolver.scenes.replay import replay
from resolver.scenes.staging import scenes_of
from resolver.situations import writing
from tests.resolver.scenes.proof import prove

# Rules for building a deck or laying it out, which no move can show.
OUTSIDE_THE_GAME = (n.DeckCopies, n.DeckAnyInk, n.ShowsDeck)


@pytest.fixture(scope="module")
def proofs(judge, library):
    judge.coverage()
    cards = [judge._texts.printed(record) for record in library.cards()]
    return [(card, ability, prove(card, ability)) for card in cards for ability in card.abilities]


def only_informs(tree):
    """It looks at or reveals cards, so the board may well end as it began."""
    return bool(n.find(tree, n.Look) or n.find(tree, n.Reveal))


def test_each_ability_changes_the_game_or_says_why_not(proofs):
    print(Counter(proof.shown for _, _, proof in proofs))
    silent = [
        (card.full_name, text_of(ability))
        for card, ability, proof in proofs
        if proof.shown == "nothing" and not any(n.find(ability.tree, kind) for kind in OUTSIDE_THE_GAME)
    ]
    assert not silent


def test_a_reason_alone_is_for_abilities_that_only_inform(proofs):
    rest = [
        (card.full_name, text_of(ability))
        for card, ability, proof in proofs
        if proof.shown == "reason" and not only_informs(ability.tree)
    ]
    assert not rest


def test_nearly_every_verb_makes_a_difference(proofs):
    """Some can't: exerting a card that is then banished, or putting the top card back on top."""
    idle = [(card.full_name, proof.idle) for card, _, proof in proofs if proof.shown == "effect" and proof.idle]
    print(f"{len(idle)} abilities have a verb that made no difference")
    assert len(idle) < len(proofs) / 50, idle


def test_the_check_fails_an_ability_that_does_nothing(judge, library, monkeypatch):
    from resolver.engine import resources

    card = judge._texts.printed(library.card("Merlin - Goat"))
    assert prove(card, card.abilities[0]).shown == "effect"
    monkeypatch.setattr(resources, "gain_lore", lambda *given, **named: True)
    assert prove(card, card.abilities[0]).shown == "reason"


def test_a_scene_is_a_situation_that_resolves_the_same_way(judge, proofs):
    shown = [proof.rehearsal for _, _, proof in proofs if proof.shown == "effect"]
    for run in Random(3).sample(shown, 150):
        data = writing.situation(replay(run))
        ruling = judge.resolve(data)
        ends = [(bool(outcome["illegal"]), run.stop or gist(outcome)) for outcome in ruling["outcomes"]]
        assert (bool(run.stop), run.stop or gist(state(Words(), state_of(run.game)))) in ends, (data, ruling["answer"])


def test_no_card_starts_under_one_in_hand(judge, library):
    card = judge._texts.printed(library.card("Omnidroid - Ultimate Iteration"))
    runs = [Rehearsal(cue.scene) for ability in card.abilities for cue in scenes_of(card, ability)]
    assert {judge.resolve(writing.situation(replay(run)))["status"] for run in runs} == {"resolved"}


def gist(end):
    return [
        (
            [player[key] for key in ("lore", "ink", "ink_drops")],
            [sorted(map(str, player[zone])) for zone in ("hand", "discard")],
            sorted((card["card"], card["damage"], card["exerted"], card["keywords"]) for card in player["play"]),
        )
        for player in list(end["players"].values())[:2]
    ]
