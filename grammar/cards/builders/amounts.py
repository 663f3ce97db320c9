"""How much."""

from grammar.cards import nodes as n
from grammar.cards.builders.filters import Kind
from grammar.cards.builders.selectors import every
from grammar.cards.builders.sense import require

_TALLIED = {"removed": n.Verb.REMOVE_DAMAGE, "moved": n.Verb.MOVE_DAMAGE, "lost": n.Verb.LOSE_LORE}


def damage_on(cards: n.Selector) -> n.Amount:
    return n.Value("damage", cards)


def per_damage(each: int, cards: n.Selector) -> n.Amount:
    return per_one(each, damage_on(cards))


def per_one(each: int, amount: n.Amount) -> n.Amount:
    require(each == 1)
    return amount


def count_kind(kind: Kind) -> n.Amount:
    return n.Count(every(kind))


def tally(what: str, period: n.Period | None) -> n.Amount:
    verb = _TALLIED[what.split()[-1]]
    return n.Tally(verb, period or "just now")
