"""What happens, and how effects join within a sentence."""

from typing import Any

from grammar.cards import nodes as n
from grammar.cards.builders.conditions import and_
from grammar.cards.builders.filters import ordered
from grammar.cards.builders.sense import require


class InPlace(n.Effect):
    """A clause marked "instead", until its sentence is joined to what it replaces."""

    effect: n.Effect


class Yours(n.Place):
    """A place that is said to be yours, until it is known which cards go there."""


def sequence(*effects: n.Effect) -> n.Effect:
    first, *rest = [part for e in effects for part in (e.parts if isinstance(e, n.Sequence) else (e,))]
    if not rest:
        return first
    match first, rest[0].effect if isinstance(rest[0], InPlace) else rest[0]:
        case n.Play() | InPlace(n.Play()), n.Continuous(n.Ref(), (n.EntersExerted(), *_)):
            require(False)  # The verb "play" takes that tail itself.
        case n.By(n.They(silent=False) | n.YouAnd() as who, effect), second if not isinstance(
            second, n.By | n.Continuous
        ):
            # "They discard their hands and draw 3 cards": a plural subject has no -s to carry it on.
            return sequence(n.By(who, sequence(effect, second)), *rest[1:])
    return n.Sequence((first, *rest))


def to(price: n.Effect, reward: n.Effect) -> n.Effect:
    require(not isinstance(price, n.Continuous))
    return n.To(price, reward)


def offer(who: n.Player, effect: n.Effect) -> n.Effect:
    match effect:
        case n.Play(n.Cards("all")):
            return n.Continuous(who, (n.MayPlay(None, effect),))
        case n.Continuous(n.You(), (n.Pays() as pays,)):
            return n.changed(effect, subject=who, traits=(n.changed(pays, optional=True),))
        case n.Continuous(_, (n.ShiftName(None) | n.Can(n.Verb.BE_SHIFTED_ONTO),)):
            return effect
        case n.Continuous(n.You(), traits) if traits[0].permission:
            return n.changed(effect, subject=who)
    return n.By(who, n.May(effect))


def offer_to_move(cards: n.Selector, location: n.Selector) -> n.Effect:
    if isinstance(cards, n.Cards) and cards.pick == "all":
        return n.Continuous(cards, (n.Can(n.Verb.MOVE_FOR_FREE, location),))
    return offer(n.You(), n.Move(cards, location))


def offer_if_revealed(cards: n.Selector, effect: n.Effect) -> n.Effect:
    require(isinstance(cards, n.Cards))
    filters = vars(cards)["filters"]
    return n.If(n.Is(n.Ref("it"), n.AllOf(filters) if filters[1:] else filters[0]), offer(n.They(), effect))


def in_place(effect: n.Effect) -> n.Effect:
    return InPlace(effect)


def unless_(effect: n.Effect, condition: n.Condition) -> n.Effect:
    if isinstance(effect, n.Continuous):
        return n.changed(effect, provided=and_(effect.provided, n.Not(condition)))
    return n.If(n.Not(condition), effect)


def after_challenge(effect: n.Effect) -> n.Effect:
    return n.Later(n.Trigger(n.Event(n.Verb.END_CHALLENGE)), effect, "this turn", once=True)


def discard(cards: n.Selector, choice: str | None) -> n.Effect:
    return n.Discard(cards, your_choice=choice == "of your choice")


def exert_dry(cards: n.Selector) -> n.Effect:
    return n.Exert(cards, dry=True)


def exert_symbol() -> n.Effect:
    return exert_dry(n.This())


def put(cards: n.Selector, places: tuple[n.Place, ...], order: str | None) -> n.Effect:
    places = tuple(_for_its_player(cards, place) for place in places)
    if order:
        require(all(place.zone in ("top", "bottom") for place in places))
        manner = "any order" if "any" in order else "random order"
        places = tuple(n.changed(place, manner=manner) for place in places)
    return n.Put(cards, places)


def _for_its_player(cards: n.Selector, place: n.Place) -> n.Place:
    """A card only ever goes to its own player's zones, so "your" zone can't be for cards that are another's."""
    if not isinstance(place, Yours):
        return place
    owners = [cards.whose] if isinstance(cards, n.Top) else [whose.player for whose in n.find(cards, n.Whose)[:1]]
    require(not any(isinstance(owner, n.Players) for owner in owners))
    return n.Place(place.zone, place.host, place.manner)


def _place(zone: Any, yours: int | None, manner: Any = None) -> n.Place:
    return (Yours if yours else n.Place)(zone, manner=manner)


def divert(cards: n.Selector, place: n.Place) -> n.Effect:
    return n.Divert(cards, _for_its_player(cards, place))


def return_(cards: n.Selector, yours: int | None, until: n.Amount | None) -> n.Effect:
    if until:
        require(isinstance(cards, n.Cards) and cards.count is None)
        cards = n.changed(cards, count=until)
    return put(cards, (to_hand(yours),), None)


def shuffle_in(cards: n.Selector, yours: int | None) -> n.Effect:
    return put(cards, (_place("deck", yours),), None)


def to_hand(yours: int | None) -> n.Place:
    return _place("hand", yours)


def to_discard(yours: int | None) -> n.Place:
    return _place("discard", yours)


def to_inkwell(yours: int | None, exerted: str | None) -> n.Place:
    return _place("inkwell", yours, "exerted" if exerted else None)


def to_top(yours: int | None = None) -> n.Place:
    return _place("top", yours)


def to_bottom(yours: int | None = None) -> n.Place:
    return _place("bottom", yours)


def top_or(other: n.Place) -> tuple[n.Place, ...]:
    return to_top(), other


def to_under(before: str | None, host: n.Selector, after: str | None) -> n.Place:
    require(bool(before) != bool(after))
    return n.Place("under", host, "faceup" if "faceup" in (before, after) else None)


def labelled_modes(*labels: str) -> n.Effect:
    return n.Modes(1)


def play(way: Any, cards: n.Selector, free: str | None, instead: str | None, exerted: int | None) -> n.Effect:
    effect = n.Play(cards, bool(free), bool(exerted), way)
    return InPlace(effect) if instead else effect


def move_from_here(cards: n.Selector, location: n.Selector) -> n.Effect:
    require(isinstance(cards, n.Cards))
    return n.Move(n.changed(cards, filters=ordered([*vars(cards)["filters"], n.At(n.Here())])), location)
