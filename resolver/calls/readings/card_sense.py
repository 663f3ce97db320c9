"""What a card's trees say can be asked of it: what its abilities do, and which cards they are aimed at."""

from __future__ import annotations

import re
from functools import lru_cache

from grammar.calls.tokens import Token, stem
from grammar.cards import nodes as n
from resolver.calls.readings.aims import Aim as Aim
from resolver.calls.readings.aims import aims as aims
from resolver.calls.readings.reading import Reading
from resolver.engine.cards import CardAbility, Printed
from resolver.engine.keywords import keyword_abilities
from resolver.situations.question import What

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
    What.MODIFIED: (What.BANISHED,),
    What.GAINS_LORE: (What.WINS,),
    What.DRAWS: (What.LOSES,),
}
_TERMS = (
    n.Condition, n.Count, n.Value, n.InkTypes, n.Classified, n.Named, n.WithKeyword, n.Valued, n.InState, n.In,
    n.OverCards, n.Discard, n.At,
)  # fmt: skip


@lru_cache(2000)
def at_work(card: Printed) -> tuple[CardAbility, ...]:
    """The abilities that can be set off, keywords' among them."""
    supports = any(isinstance(each.tree, n.Keyword) and each.tree.name == "Support" for each in card.abilities)
    own = [each for each in card.abilities if isinstance(each.tree, n.Triggered | n.Activated | n.AtWill | n.Action)]
    return (*own, *keyword_abilities({"Support": 1} if supports else {}))


@lru_cache(2000)
def on_entering(card: Printed) -> tuple[CardAbility, ...]:
    """The static abilities that offer something for entering play exerted."""
    return tuple(each for each in card.abilities if any(trait.reward for trait in n.find(each.tree, n.EntersExerted)))


@lru_cache(2000)
def does(tree: n.Node) -> frozenset[str]:
    found = {what for node in n.walk(tree) for what in _DOES.get(type(node), ())}
    found |= {_PLACES.get(place.zone, What.TO_DECK) for place in n.find(tree, n.Place)}
    if isinstance(tree, n.Shift) and tree.temporary:
        found.add(What.TO_HAND)
    return frozenset(found | ({"choose"} if any(aim.is_picked for aim in aims(tree)) else set()))


@lru_cache(2000)
def card_does(card: Printed) -> frozenset[str]:
    return frozenset(what for ability in (*card.abilities, *at_work(card)) for what in does(ability.tree))


@lru_cache(2000)
def does_to_itself(card: Printed) -> frozenset[str]:
    """What its text can do to the card itself, and not only to others."""
    trees = [each.tree for each in (*card.abilities, *at_work(card))]
    parts = [node for tree in trees for node in n.walk(tree) if isinstance(node, n.Continuous) or type(node) in _DOES]
    parts += [put for tree in trees for put in n.find(tree, n.Put)]
    orders = [by for tree in trees for by in n.find(tree, n.By) if getattr(by.who, "group", "") == "opponent"]
    parts = [part for part in parts if not any(part is node for order in orders for node in n.walk(order))]
    own = {what for part in parts if _may_mean_itself(card, part) for what in does(part)}
    own |= {What.TO_HAND for tree in trees if isinstance(tree, n.Shift) and tree.temporary}
    return frozenset(own | {what for name in _keywords(card) for what in _OF_KEYWORDS.get(name, ())}) & card_does(card)


def _may_mean_itself(card: Printed, part: n.Node) -> bool:
    if isinstance(part, n.EntersDamaged | n.EntersExerted) or n.find(part, n.This):
        return True
    if any(isinstance(node, n.Ref | n.Subject) for node in n.walk(part)):
        return not any(aim.is_picked for each in card.abilities for aim in aims(each.tree)) or any(
            _takes_in(card, aim) for each in card.abilities for aim in aims(each.tree)
        )
    return any(_takes_in(card, aim) for aim in aims(part))


def _takes_in(card: Printed, aim: Aim) -> bool:
    is_of_others = aim.whose == "other" or any(isinstance(each, n.Other) for each in aim.cards.filters)
    return not is_of_others and (not aim.types or bool(aim.types & card.types))


def _keywords(card: Printed) -> set[str]:
    return {each.tree.name for each in card.abilities if isinstance(each.tree, n.Keyword)} - {"Support"}


def in_the_air(reading: Reading) -> set[str]:
    """What could come of a reading's cards and deeds. That anything else doesn't happen answers nobody's question."""
    found = {what for card in reading.cards for what in card_does(card)}
    found |= {what for deed in reading.deeds for what in _OF_DEEDS.get(deed.verb, ())}
    found |= {each.what for each in (*(d.effect for d in reading.deeds), *(t.does for t in reading.things)) if each}
    keywords = {name for thing in reading.things for name in thing.keywords}
    keywords |= {getattr(ability.tree, "name", "") for card in reading.cards for ability in card.abilities}
    found |= {what for name in keywords for what in _OF_KEYWORDS.get(name, ())}
    return found | {then for what in found for then in _FOLLOWS.get(what, ())}


@lru_cache(2000)
def offers(card: Printed) -> frozenset[str]:
    """What it says that a player may do."""
    trees = [each.tree for each in (*card.abilities, *at_work(card))]
    offered = [*(offer for tree in trees for offer in n.find(tree, n.May)), *(each.tree for each in on_entering(card))]
    return frozenset(what for offer in offered for what in does(offer))


@lru_cache(2000)
def imposes(card: Printed) -> frozenset[str]:
    """What it has another player do, as in "each opponent chooses and discards a card"."""
    orders = [by for each in card.abilities for by in n.find(each.tree, n.By) if not isinstance(by.who, n.You)]
    found = {what for order in orders for what in does(order)}
    return frozenset(found | ({What.CHOSEN} if "choose" in found else set()))


@lru_cache(2000)
def costs_to_use(card: Printed) -> tuple[n.Effect, ...]:
    """Of its activated abilities, and of those that it lends."""
    trees = [each.tree for each in card.abilities]
    trees += [gains.ability for tree in trees for gains in n.find(tree, n.Gains)]
    return tuple(cost for tree in trees if isinstance(tree, n.Activated) for cost in tree.costs)


def is_on_play(tree: n.Ability) -> bool:
    """Whether nothing but playing its own card sets it off."""
    events = [trigger.event for trigger in tree.triggers] if isinstance(tree, n.Triggered) else []
    return bool(events) and all(event.verb is n.Verb.PLAY and isinstance(event.cards, n.This) for event in events)


def leaves(card: Printed) -> list[n.MayPlay]:
    """Its leaves to play a card from another zone, or for another cost."""
    return [leave for each in card.abilities for leave in n.find(each.tree, n.MayPlay)]


@lru_cache(2000)
def other_costs_to_play(card: Printed) -> frozenset[str]:
    """What its player can do in place of paying ink for it."""
    trees = [each.tree for each in card.abilities]
    costs = [tree.cost for tree in trees if isinstance(tree, n.Shift)]
    costs += [leave.price for leave in leaves(card) if leave.price]
    return frozenset(what for cost in costs for what in does(cost)) - {What.PAYS}


@lru_cache(2000)
def picks_outside_play(card: Printed) -> bool:
    """Whether any phrase of its text is for cards outside play, or it has no phrase to go by."""
    zones = {aim.zone for ability in card.abilities for aim in aims(ability.tree) if aim.is_picked}
    return zones != {"play"}


def changes_its_own(card: Printed, stat: str) -> bool:
    effects = (effect for each in card.abilities for effect in n.find(each.tree, n.Continuous))
    return any(gets.stat == stat for e in effects if isinstance(e.subject, n.This) for gets in n.find(e, n.Gets))


@lru_cache(2000)
def numbers(card: Printed) -> frozenset[int]:
    return frozenset(int(number) for each in card.abilities for number in re.findall(r"\d+", each.paragraph))


def gives(card: Printed, bonus: int) -> bool:
    return any(gets.amount == bonus for gets in _nodes(card) if isinstance(gets, n.Gets))


def could_give(card: Printed, bonus: Token) -> bool:
    """Whether it gives a bonus of that number, and of that sign if one is said."""
    sign = ("±" in bonus.text) * (-1 if (bonus.number or 0) < 0 else 1)
    signs = {node.sign for node in _nodes(card) if isinstance(node, n.Gets)}
    return abs(bonus.number or 0) in numbers(card) and (not sign or not signs or sign in signs)


@lru_cache(2000)
def lends_abilities(card: Printed) -> bool:
    gained = (gains.ability for each in card.abilities for gains in n.find(each.tree, n.Gains))
    return any(isinstance(ability, n.Activated) for ability in gained)


@lru_cache(2000)
def echoes(card: Printed) -> frozenset[str | int]:
    """What a call may repeat of a card without adding anything: its numbers, words, keywords and verbs."""
    text = re.sub("[’']", "", " ".join(f"{each.name or ''} {each.paragraph}" for each in card.abilities).casefold())
    stats = [card.cost, card.strength, card.willpower, card.lore, *numbers(card)]
    verbs = [str(node.verb) for node in _nodes(card) if isinstance(node, n.Event | n.VerbTrait)]
    words = [*re.findall(r"[a-z]+", text), *" ".join(card.classifications + card.inks).casefold().split()]
    return frozenset([*(each for each in stats if each is not None), *map(stem, words), *verbs, *card_does(card)])


@lru_cache(2000)
def has_terms(card: Printed) -> bool:
    """Whether it has a condition, a count or a phrase that a scene could be made to meet."""
    return any(isinstance(node, _TERMS) for node in _nodes(card))


@lru_cache(2000)
def uses_the_top(card: Printed) -> bool:
    return any(isinstance(node, n.Top) for node in _nodes(card))


@lru_cache(2000)
def speaks_of_a_hand(card: Printed) -> bool:
    return any(isinstance(node, n.In) and node.zone == "hand" for node in _nodes(card))


@lru_cache(2000)
def counts_a_hand(card: Printed) -> bool:
    counts = [node for node in _nodes(card) if isinstance(node, n.Holding | n.Count)]
    return any(place.zone == "hand" for count in counts for place in n.find(count, n.In))


def _nodes(card: Printed) -> list[n.Node]:
    return [node for ability in card.abilities for node in n.walk(ability.tree)]


def aim_at(card: Printed, ability: CardAbility | None, types: set[str], side: str = "") -> Aim | None:
    """The phrase that a card of these types is most likely meant for. One that is picked comes first."""
    found = [aim for each in ([ability] if ability else [*at_work(card), *card.abilities]) for aim in aims(each.tree)]

    def merit(aim: Aim) -> tuple[bool, ...]:
        fits = not types or not aim.types or bool(aim.types & types)
        return fits, not side or aim.whose in ("", side), aim.is_picked

    return max(found, key=merit, default=None)


def takes_the_top(card: Printed, thing: object = None) -> bool:
    """Whether the only cards that its text can mean are on top of a deck."""
    trees = [ability.tree for ability in at_work(card)]
    return any(n.find(tree, n.Top) for tree in trees) and not any(aim.is_picked for t in trees for aim in aims(t))
