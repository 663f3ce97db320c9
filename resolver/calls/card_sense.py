"""What a card's trees say can be asked of it: what its abilities do, and which cards they are aimed at."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from grammar.calls.tokens import stem
from grammar.cards import nodes as n
from resolver.calls.reading import Reading, Thing
from resolver.engine.cards import CardAbility, Printed
from resolver.engine.keywords import keyword_abilities
from resolver.situations.question import What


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


_DOES: dict[type, tuple[str, ...]] = {
    n.Banish: (What.BANISHED,),
    n.Deal: (What.TAKES_DAMAGE, What.DEALS_DAMAGE, What.BANISHED),
    n.PutDamage: (What.TAKES_DAMAGE, What.DEALS_DAMAGE, What.BANISHED),
    n.MoveDamage: (What.TAKES_DAMAGE, What.HEALED, What.BANISHED, "moved_damage"),
    n.EntersDamaged: (What.TAKES_DAMAGE,),
    n.RemoveDamage: (What.HEALED,),
    n.Exert: (What.EXERTED,),
    n.EntersExerted: (What.EXERTED,),
    n.InkEntersExerted: (What.EXERTED,),
    n.Ready: (What.READIED,),
    n.Draw: (What.DRAWS, What.TO_HAND),
    n.Discard: (What.DISCARDS, What.TO_DISCARD),
    n.GainLore: (What.GAINS_LORE,),
    n.LoseLore: (What.LOSES_LORE,),
    n.GetInkDrops: (What.GETS_DROPS,),
    n.Pay: (What.PAYS,),
    n.Pays: (What.SAVES, What.PAYS),
    n.Play: (What.PLAYED,),
    n.Move: (What.MOVED,),
    n.Look: (What.SEEN,),
    n.Reveal: (What.SEEN,),
    n.Search: (What.SEEN,),
    n.Gets: (What.MODIFIED,),
    n.Gains: (What.COUNTS_AS, What.MODIFIED),
    n.GainsClassification: (What.COUNTS_AS,),
    n.Cant: (What.MODIFIED,),
}
_PLACES = {"hand": What.TO_HAND, "inkwell": What.TO_INKWELL, "discard": What.TO_DISCARD, "under": What.AFFECTED}
_HARMS = (n.Banish, n.Deal, n.PutDamage, n.Exert, n.Discard)


def at_work(card: Printed) -> list[CardAbility]:
    """The abilities that can be set off, keywords' among them."""
    keywords = {each.tree.name: 1 for each in card.abilities if isinstance(each.tree, n.Keyword)}
    own = [each for each in card.abilities if isinstance(each.tree, n.Triggered | n.Activated | n.AtWill | n.Action)]
    return [*own, *keyword_abilities({name: 1 for name in keywords if name == "Support"})]


@lru_cache(2000)
def does(tree: n.Node) -> frozenset[str]:
    found = {what for node in n.walk(tree) for what in _DOES.get(type(node), ())}
    found |= {_PLACES.get(place.zone, What.TO_DECK) for place in n.find(tree, n.Place)}
    return frozenset(found | ({"choose"} if any(aim.is_picked for aim in aims(tree)) else set()))


@lru_cache(2000)
def card_does(card: Printed) -> frozenset[str]:
    return frozenset(what for ability in (*card.abilities, *at_work(card)) for what in does(ability.tree))


def in_the_air(reading: Reading) -> set[str]:
    """What could come of a reading's cards and deeds. That anything else doesn't happen answers nobody's question."""
    found = {what for thing in reading.things if thing.card for what in card_does(thing.card)}
    found |= {what for deed in reading.deeds for what in _OF_DEEDS.get(deed.verb, ())}
    found |= {each.what for each in (*(d.effect for d in reading.deeds), *(t.does for t in reading.things)) if each}
    keywords = {name for thing in reading.things for name in thing.keywords}
    keywords |= {getattr(a.tree, "name", "") for thing in reading.things if thing.card for a in thing.card.abilities}
    found |= {what for name in keywords for what in _OF_KEYWORDS.get(name, ())}
    return found | {then for what in found for then in _FOLLOWS.get(what, ())}


_OF_DEEDS: dict[str, tuple[str, ...]] = {
    "challenge": (What.TAKES_DAMAGE, What.DEALS_DAMAGE, What.BANISHED),
    "quest": (What.GAINS_LORE, What.LOSES_LORE),
    "play": (What.PAYS,),
    "move": (What.PAYS,),
    "start": (What.READIED, What.DRAWS_FOR_TURN, What.GAINS_LORE),
    "end_turn": (What.LOSES, What.WINS),
}
_OF_KEYWORDS: dict[str, tuple[str, ...]] = {
    "Vanish": (What.BANISHED,),
    "Bodyguard": (What.EXERTED,),
    "Support": (What.MODIFIED,),
}
_FOLLOWS: dict[str, tuple[str, ...]] = {
    What.TAKES_DAMAGE: (What.BANISHED, What.DEALS_DAMAGE, What.TO_DISCARD),
    What.BANISHED: (What.TO_DISCARD,),
    What.GAINS_LORE: (What.WINS,),
    What.DRAWS: (What.LOSES,),
}


@lru_cache(2000)
def offers(card: Printed) -> frozenset[str]:
    """What it says that a player may do."""
    trees = [each.tree for each in (*card.abilities, *at_work(card))]
    return frozenset(what for tree in trees for offer in n.find(tree, n.May) for what in does(offer))


def numbers(card: Printed) -> set[int]:
    return {int(number) for each in card.abilities for number in re.findall(r"\d+", each.paragraph)}


@lru_cache(2000)
def lends_abilities(card: Printed) -> bool:
    gained = (gains.ability for each in card.abilities for gains in n.find(each.tree, n.Gains))
    return any(isinstance(ability, n.Activated) for ability in gained)


@lru_cache(2000)
def echoes(card: Printed) -> frozenset[str | int]:
    """What a call may repeat of a card without adding anything: its numbers, words, keywords and verbs."""
    text = (
        " ".join(f"{each.name or ''} {each.paragraph}" for each in card.abilities)
        .casefold()
        .replace("’", "")
        .replace("'", "")
    )
    stats = [card.cost, card.strength, card.willpower, card.lore, *numbers(card)]
    nodes = [node for each in card.abilities for node in n.walk(each.tree)]
    verbs = [str(node.verb) for node in nodes if isinstance(node, n.Event | n.VerbTrait)]
    words = [*re.findall(r"[a-z]+", text), *" ".join(card.classifications + card.inks).casefold().split()]
    return frozenset([*(each for each in stats if each is not None), *map(stem, words), *verbs, *card_does(card)])


@lru_cache(2000)
def aims(tree: n.Node) -> tuple[Aim, ...]:
    return tuple(_aims(tree, tree, "own", [""]))


def aim_at(card: Printed, ability: CardAbility | None, types: set[str], side: str = "") -> Aim | None:
    """The phrase that a card of these types is most likely meant for. One that is picked comes first."""
    found = [aim for each in ([ability] if ability else [*at_work(card), *card.abilities]) for aim in aims(each.tree)]

    def merit(aim: Aim) -> tuple[bool, ...]:
        fits = not types or not aim.types or bool(aim.types & types)
        return fits, not side or aim.whose in ("", side), aim.is_picked

    return max(found, key=merit, default=None)


def takes_the_top(card: Printed, thing: Thing) -> bool:
    """Whether the only cards that its text can mean are on top of a deck."""
    trees = [ability.tree for ability in at_work(card)]
    found = [aim for tree in trees for aim in aims(tree)]
    is_in_play = thing.type == "character" and any(aim.zone == "play" and aim.is_picked for aim in found)
    return any(n.find(tree, n.Top) for tree in trees) and not is_in_play and not any(aim.is_picked for aim in found)


def _aims(node: n.Node, verb: n.Node, actor: str, seen: list[str]) -> Iterator[Aim]:
    """`seen` holds the zone of the cards last looked at or revealed."""
    if isinstance(node, n.By) and not isinstance(node.who, n.You):
        actor = "" if getattr(node.who, "group", "") == "player" else "other"
    if isinstance(node, n.Look | n.Reveal | n.RevealUntil) and not n.find(node, n.Ref | n.Among):  # type: ignore[arg-type]
        places = [place.zone for place in n.find(node, n.In)]
        seen[0] = "deck" if n.find(node, n.Top) or isinstance(node, n.RevealUntil) else (places or seen)[0]
    if isinstance(node, n.Cards):
        yield _aim(node, verb, actor, seen[0])
        return
    if isinstance(node, n.MoveDamage):
        # Where the damage goes is what a call most often names.
        yield from _aims(node.to, n.Deal(1, node.to), actor, seen)
    for child in n.children(node) if not isinstance(node, n.MoveDamage) else [node.cards]:
        yield from _aims(child, node if isinstance(node, n.Effect | n.Event | n.Condition) else verb, actor, seen)


def _aim(cards: n.Cards, verb: n.Node, actor: str, seen: str) -> Aim:
    places = [filter for filter in cards.filters if isinstance(filter, n.In)]
    owners = [f.player for f in cards.filters if isinstance(f, n.Whose)] + [each.whose for each in places if each.whose]
    of_cards = any(each.card for each in n.find(cards, n.OfType))
    hidden = (
        "deck"
        if isinstance(verb, n.Search)
        else (seen or "hand")
        if of_cards or isinstance(verb, n.Play | n.Discard)
        else ""
    )
    zone = places[0].zone if places else (hidden if isinstance(verb, n.Effect) else "") or "play"
    whose = "" if zone == "play" else actor
    for owner in owners:
        is_anyone = getattr(owner, "group", "") == "player"
        whose = (
            "" if is_anyone else "own" if isinstance(owner, n.You) else actor if isinstance(owner, n.They) else "other"
        )
    is_picked = isinstance(verb, n.Effect) and cards.pick in ("chosen", "some")
    return Aim(cards, zone, whose, _is_harm(verb, zone), is_picked)


def _is_harm(verb: n.Node, zone: str) -> bool:
    if isinstance(verb, n.Continuous):
        trait = verb.traits[0]
        is_burden = isinstance(trait, n.Gains) and getattr(trait.ability, "name", "") in ("Reckless", "Adventurous")
        is_ban = isinstance(trait, n.Cant) and not trait.verb.startswith("be ")
        return is_burden or is_ban or getattr(trait, "sign", 1) < 0 or isinstance(trait, n.Must | n.Loses)
    return isinstance(verb, (*_HARMS, n.Choose)) or (isinstance(verb, n.Put) and zone == "play")
