"""The phrases by which an ability is aimed at cards."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from grammar.cards import nodes as n

_HARMS = (n.Banish, n.Deal, n.PutDamage, n.Exert, n.Discard, n.Choose)


class Aim(NamedTuple):
    """A phrase for some cards, with where they have to be."""

    cards: n.Cards
    zone: str
    # "own", "other", or with no limit, "".
    whose: str
    is_harm: bool
    # It is for the card's own player to pick.
    is_picked: bool

    @property
    def types(self) -> set[str]:
        return {type for filter in self.cards.filters for each in n.find(filter, n.OfType) for type in each.types}


@lru_cache(2000)
def aims(tree: n.Node) -> tuple[Aim, ...]:
    return tuple(_Finder().aims(tree, tree, "own"))


class _Finder:
    def __init__(self) -> None:
        # The zone of the cards last looked at or revealed.
        self.seen = ""

    def aims(self, node: n.Node, verb: n.Node, actor: str) -> Iterator[Aim]:
        if isinstance(node, n.By) and not isinstance(node.who, n.You):
            actor = "" if _is_anyone(node.who) else "other"
        if isinstance(node, n.Look | n.Reveal | n.RevealUntil):
            self.seen = _zone_shown(node) or self.seen
        if isinstance(node, n.Cards):
            zone = _zone(node, verb, self.seen)
            is_picked = isinstance(verb, n.Effect) and node.pick in ("chosen", "some")
            yield Aim(node, zone, _whose(node, zone, actor), _is_harm(verb, zone), is_picked)
        elif isinstance(node, n.MoveDamage):
            # Where the damage goes is what a call most often names.
            yield from self.aims(node.to, n.Deal(1, node.to), actor)
            yield from self.aims(node.cards, node, actor)
        else:
            for child in n.children(node):
                yield from self.aims(child, node if isinstance(node, n.Effect | n.Event | n.Condition) else verb, actor)


def _zone_shown(showing: n.Node) -> str:
    if any(isinstance(node, n.Ref | n.Among) for node in n.walk(showing)):
        return ""
    if isinstance(showing, n.RevealUntil) or n.find(showing, n.Top):
        return "deck"
    return next((place.zone for place in n.find(showing, n.In)), "")


def _zone(cards: n.Cards, verb: n.Node, seen: str) -> str:
    if places := [filter for filter in cards.filters if isinstance(filter, n.In)]:
        return places[0].zone
    if isinstance(verb, n.Search):
        return "deck"
    if cards.pick == "chosen" and not seen and not isinstance(verb, n.Play | n.Discard):
        return "play"
    is_out_of_play = isinstance(verb, n.Play | n.Discard) or any(each.card for each in n.find(cards, n.OfType))
    return (seen or "hand") if is_out_of_play and isinstance(verb, n.Effect) else "play"


def _whose(cards: n.Cards, zone: str, actor: str) -> str:
    owners = [filter.player for filter in cards.filters if isinstance(filter, n.Whose)]
    owners += [filter.whose for filter in cards.filters if isinstance(filter, n.In) and filter.whose]
    if not owners:
        return "" if zone == "play" else actor
    if _is_anyone(owner := owners[-1]):
        return ""
    return "own" if isinstance(owner, n.You) else actor if isinstance(owner, n.They) else "other"


def _is_anyone(player: n.Node) -> bool:
    return getattr(player, "group", "") == "player"


def _is_harm(verb: n.Node, zone: str) -> bool:
    if isinstance(verb, n.Continuous):
        trait = verb.traits[0]
        is_burden = isinstance(trait, n.Gains) and getattr(trait.ability, "name", "") in ("Reckless", "Adventurous")
        is_ban = isinstance(trait, n.Cant) and not trait.verb.startswith("be ")
        return is_burden or is_ban or getattr(trait, "sign", 1) < 0 or isinstance(trait, n.Must | n.Loses)
    return isinstance(verb, _HARMS) or (isinstance(verb, n.Put) and zone == "play")
