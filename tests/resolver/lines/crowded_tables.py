"""Seeded tables of real cards on which one action sets off several triggers."""

from functools import cache

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb

PLAIN = "Stitch - New Dog"
_LEAVING = (Verb.BE_BANISHED, Verb.BANISH, Verb.PUT)
# What a trigger's effect can set off in its turn.
_KNOCK_ON = (*_LEAVING, Verb.DRAW, Verb.DISCARD, Verb.TAKE_DAMAGE, Verb.DEAL_DAMAGE, Verb.READY, Verb.EXERT)
# The actions, and what the cards on the table watch for.
_SCENES = [
    ([{"play": "Be Prepared"}], _LEAVING),
    ([{"play": "Be Prepared"}], _LEAVING),
    ([{"play": "Grab Your Sword"}], (*_LEAVING, Verb.TAKE_DAMAGE)),
    ([{"play": "Dragon Fire"}], _LEAVING),
    ([{"play": "Be Prepared"}, "end_turn"], (*_LEAVING, Verb.END_TURN)),
    (["end_turn"], (Verb.END_TURN, Verb.START_TURN, Verb.DRAW)),
    ([{"play": "Friends on the Other Side"}], (Verb.PLAY, Verb.DRAW)),
    ([{"quest": "lead"}], (Verb.QUEST, Verb.EXERT)),
    ([{"challenge": "lead", "target": "foe"}], (Verb.CHALLENGE, Verb.BE_CHALLENGED, *_LEAVING)),
]


def table(judge, rng):
    actions, verbs = rng.choice(_SCENES)
    players = {name: _side(judge, rng, verbs) for name in ("me", "opp", "third")[: rng.choice((2, 2, 3))]}
    for name, id in (("me", "lead"), ("opp", "foe")):
        if any(id in action.values() for action in actions if isinstance(action, dict)):
            characters = [card for card in _watching(judge, verbs) if card.type == "character"]
            players[name]["play"].append(_entry(rng, rng.choice(characters)) | {"id": id, "exerted": id == "foe"})
    return {"players": players, "actions": actions}


def _side(judge, rng, verbs):
    cards = rng.choices(_watching(judge, verbs), k=rng.randint(1, 3))
    cards += cards[:1] * rng.choice((0, 0, 1, 2))
    for others in (_watching(judge, _KNOCK_ON), _having(judge, n.Replaces), _having(judge, n.Static)):
        cards += rng.choices(others, k=rng.choice((0, 0, 1)))
    spare = [PLAIN, "Dinglehopper", "Smash", *(card.full_name for card in rng.sample(judge.library.cards(), 2))]
    side = {
        zone: rng.choices(spare, k=rng.randint(0, most)) for zone, most in (("hand", 2), ("deck", 4), ("discard", 1))
    }
    side["deck"] += rng.choice(([], [PLAIN], [9]))
    side |= {"lore": rng.choice((0, 1, 2, 10, 17, 18, 19)), "play": [_entry(rng, card) for card in cards]}
    return side | rng.choice(({}, {"ink": 8}, {"ink": 10}))


def _entry(rng, card):
    if card.type != "character":
        return {"card": card.full_name}
    damage = rng.choice((0, 0, max(card.willpower - 2, 0), card.willpower - 1))
    return {"card": card.full_name, "damage": damage, "exerted": rng.random() < 0.3}


@cache
def _trees(judge):
    cards = (card for card in judge.library.cards() if card.type != "action")
    return [(card, tree) for card in cards for _, tree in judge.abilities(card)]


@cache
def _watching(judge, verbs):
    triggered = ((card, tree) for card, tree in _trees(judge) if isinstance(tree, n.Triggered))
    return [card for card, tree in triggered if any(_fits(trigger.event, verbs) for trigger in tree.triggers)]


def _fits(event, verbs):
    """A card that waits to be played itself would only stand by."""
    return event.verb in verbs and not (event.verb is Verb.PLAY and isinstance(event.cards, n.This))


@cache
def _having(judge, kind):
    return [card for card, tree in _trees(judge) if any(isinstance(node, kind) for node in n.walk(tree))]
