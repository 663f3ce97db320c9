"""A node that scenes have no handler for gets a default, or leaves the ability with no scene."""

from dataclasses import replace

from grammar.cards import nodes as n
from resolver.engine.cards import CardAbility
from resolver.scenes.bystanders import plain
from resolver.scenes.scene import OPP
from resolver.scenes.staging import scenes_of


class Juggle(n.Effect):
    cards: n.Selector


class Twice(n.Effect):
    effect: n.Effect


class Tallest(n.Filter):
    pass


class Raining(n.Condition):
    pass


class Glows(n.Trait):
    pass


class Neighbour(n.Selector):
    pass


class Aura(n.Ability):
    pass


def chosen(*filters):
    return n.Cards("chosen", 1, (n.OfType(("character",)), *filters), label=1)


def cues(tree):
    ability = CardAbility(None, tree)
    return list(scenes_of(replace(plain("action"), full_name="Trick", names=("Trick",), abilities=(ability,)), ability))


def test_a_new_verb_gets_a_target():
    [cue] = cues(n.Action(Juggle(chosen(n.InState("damaged")))))
    [target] = cue.source.wishes
    assert (target.side, target.zone, target.damage) == (OPP, "play", 1)
    assert [(move.verb, move.card) for move in cue.scene.moves] == [(n.Verb.PLAY, cue.source)]


def test_a_new_connective_filter_condition_or_trait_leaves_the_rest_staged():
    glowing = n.Continuous(chosen(Tallest()), (Glows(),), None, "this turn")
    [cue] = cues(n.Action(Twice(n.If(Raining(), glowing))))
    assert [piece.label for piece in cue.source.wishes] == ["Bystander"]


def test_what_has_no_default_has_no_scene():
    assert cues(Aura()) == []
    assert cues(n.Action(n.Banish(Neighbour()))) == []
    assert cues(n.Triggered(None, (n.Trigger(n.Event(n.Verb.UNCOVER)),), n.Draw(1))) == []
