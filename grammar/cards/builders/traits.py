"""Continuous effects: a subject, what is true of it, and for how long."""

from typing import Any

from grammar.cards import nodes as n
from grammar.cards.builders.conditions import and_
from grammar.cards.builders.effects import InPlace
from grammar.cards.builders.filters import Kind, ordered
from grammar.cards.builders.selectors import a, every
from grammar.cards.builders.sense import require

Traits = n.Trait | tuple[n.Trait, ...]
_DURATIONS: dict[str, n.Duration] = {
    "this turn": "this turn",
    "for the rest of this turn": "this turn",
    "until the start of your next turn": "until your next turn",
    "during their next turn": "their next turn",
    "during that challenge": "this challenge",
}


class CantNextTurn(n.Cant):
    """ "At the start of their next turn" says both which readying is forbidden and for how long."""


_NEXT_READY_STEP = CantNextTurn(n.Verb.READY_AT_START)


def duration(*words: str) -> n.Duration:
    return _DURATIONS[" ".join(words)]


def joined_traits(*parts: Traits) -> tuple[n.Trait, ...]:
    return tuple(trait for part in parts for trait in (part if isinstance(part, tuple) else (part,)))


def continuous(
    cards: n.Selector,
    traits: tuple[n.Trait, ...],
    before: n.Condition | None,
    duration: n.Duration | None,
    if_able: int | None,
    after: n.Condition | None,
) -> n.Effect:
    require(not if_able or any(isinstance(trait, n.Must) for trait in traits))
    if _NEXT_READY_STEP in traits:
        require(len(traits) == 1 and not duration)
        traits, duration = (n.Cant(n.Verb.READY_AT_START),), "their next turn"
    return n.Continuous(cards, traits, and_(before, after), duration)


def and_if(cards: n.Selector, traits: tuple[n.Trait, ...], condition: n.Condition, more: tuple[n.Trait, ...]) -> Any:
    require(_NEXT_READY_STEP not in (*traits, *more))
    return n.Sequence((n.Continuous(cards, traits), n.Continuous(n.Ref("them"), more, condition)))


def takes_no_challenge_damage(cards: n.Selector) -> n.Effect:
    return n.Continuous(cards, (n.TakesNoDamage(True),), duration="this challenge")


def give(cards: n.Selector, traits: tuple[n.Trait, ...], duration: n.Duration | None) -> n.Effect:
    return n.Continuous(cards, traits, duration=duration)


def add_value(amount: n.Amount, cards: n.Selector, stat: n.Stat, duration: n.Duration) -> n.Effect:
    return give(cards, (n.Gets(stat, 1, amount),), duration)


def next_played(kind: Kind, traits: tuple[n.Trait, ...], duration: n.Duration | None) -> n.Effect:
    require(_NEXT_READY_STEP not in traits)
    effect = n.Continuous(n.Ref("them"), traits, duration=duration)
    return n.Continuous(n.You(), (n.NextPlayed(a(kind), effect),), duration="this turn")


def only_one_can(kind: Kind, deed: n.Cant) -> n.Effect:
    require(deed in (n.Cant(n.Verb.CHALLENGE), n.Cant(n.Verb.QUEST)))
    another = n.Cards("some", 1, ordered([*kind.filters, n.Other()]))
    return n.Continuous(every(kind), (deed,), n.Happened(n.Event(deed.verb, cards=another), "this turn"))


def in_challenges(effect: n.Effect) -> n.Effect:
    """It changes nothing for what can only be true in a challenge."""
    require(isinstance(effect, n.Continuous) and all(isinstance(trait, n.DealsDamageWith) for trait in effect.traits))
    return effect


def puts_more(kind: Kind, place: n.Place) -> n.Trait:
    from_hand = ordered([n.In("hand", n.You()), n.OfType((), card=True)])
    require(kind.filters == from_hand and (place.zone, place.manner) == ("inkwell", None))
    return n.InksMore()


def player_rule(who: n.Player | None, rule: n.Trait | n.Continuous, duration: n.Duration | None) -> n.Effect:
    if isinstance(rule, n.Trait):
        return n.Continuous(who or n.You(), (rule,), duration=duration)
    require(not duration)
    return n.changed(rule, subject=who) if who else rule


def replaces(cards: n.Selector | n.Player, verb: str, instead: n.Node, which: Any = "every") -> n.Effect:
    marked = n.find(instead, InPlace)
    require(len(marked) == 1 and isinstance(instead, n.Effect))
    effect: Any = n.rewritten(instead, lambda node: node.effect if isinstance(node, InPlace) else node)
    if isinstance(effect, n.Continuous):
        require(effect.traits == (n.TakesNoDamage(False),) and "damage" in verb)
        effect = None
    return n.Continuous(cards, (n.Replaces(n.Verb(verb), effect, which),))


def replaces_once(which: str, cards: n.Selector, verb: str, instead: n.Effect) -> n.Effect:
    return replaces(cards, verb, instead, which)


def replaces_ink_drop(who: n.Player, instead: n.Effect) -> n.Effect:
    return replaces(who, n.Verb.GET_INK_DROP, instead)


def replaces_discard(who: n.Player, cards: n.Selector) -> n.Effect:
    require(isinstance(cards, n.Cards) and cards.count == n.OrMore(1))
    return n.Continuous(who, (n.Replaces(n.Verb.DISCARD, None),))


def gets_number(sign: Any, number: int, stat: n.Stat) -> n.Trait:
    return gets_amount(sign, stat, number)


def gets_amount(sign: Any, stat: n.Stat, amount: n.Amount) -> n.Trait:
    require(stat != "cost")
    return n.Gets(stat, sign, amount)


def loses_value(stat: n.Stat, amount: n.Amount) -> n.Trait:
    return gets_amount(-1, stat, amount)


def gains_quoted(abilities: tuple[n.Ability, ...]) -> Traits:
    return tuple(map(n.Gains, abilities))


def cant(*deeds: n.Cant) -> Traits:
    return deeds


def to_sing(without: str | None) -> n.Trait:
    require(without in (None, "Sing Together"))
    return n.Cant(n.Verb.SING_ALONE if without else n.Verb.SING)


def to_ready(when: str | None) -> n.Trait:
    if when and "next" in when:
        return _NEXT_READY_STEP
    return n.Cant(n.Verb.READY_AT_START if when else n.Verb.READY)


def can_challenge(cards: n.Selector) -> n.Trait:
    require(isinstance(cards, n.Cards) and n.InState("ready") in cards.filters)
    return n.Can(n.Verb.CHALLENGE, cards)


def pays(change: tuple[n.Amount, Any], event: n.Event) -> n.Trait:
    return n.Pays(change[1], change[0], event)


def pays_once(change: tuple[n.Amount, Any], which: Any, kind: Kind, verb: str, more: n.Filter | None) -> Any:
    cards = n.Cards("some", 1, ordered([*kind.filters, more]))
    trait = n.Pays(
        change[1], change[0], n.Event(n.Verb.PLAY, cards=cards, manner="Shift" if verb == "shift" else None), which
    )
    return n.Continuous(n.You(), (trait,), duration="this turn" if which == "next" else None)


def cant_lore(verb: str) -> n.Trait:
    return n.Cant(n.Verb(f"{verb} lore"))


def readies_at_most(most: int, when: str) -> n.Effect:
    return n.Continuous(n.You(), (n.ReadiesAtMost(most),), duration="their next turn" if "next" in when else None)


def can_ink(cards: n.Selector) -> n.Trait:
    require(n.find(cards, n.In))
    return n.Can(n.Verb.INK, cards)


def uses_for_free(cards: n.Selector, ability: str) -> n.Trait:
    require(isinstance(cards, n.This))
    return n.UsesForFree(ability)


def any_shift(*cards: n.Selector) -> n.Effect:
    require(len(set(cards)) == 1)
    return n.Continuous(cards[0], (n.ShiftName(None),))


def deck_any_ink(cards: n.Selector) -> n.Trait:
    require(isinstance(cards, n.Cards) and n.In("deck", n.You()) in cards.filters)
    return n.DeckAnyInk(cards)
