"""When: the patterns that triggers wait for and that conditions look back on."""

from grammar.cards import nodes as n
from grammar.cards.builders.filters import Kind
from grammar.cards.builders.selectors import a
from grammar.cards.builders.sense import require

_OCCASIONS = {"an action or ability": None, "an action or an item 's ability": "action or item", "Support": "Support"}


def trigger_when(event: n.Event, provided: n.Condition | None, nth: int | None) -> tuple[n.Trigger, ...]:
    return (n.Trigger(event, provided, nth),)


def trigger_during(event: n.Event, turn: n.Condition) -> tuple[n.Trigger, ...]:
    return (n.Trigger(event, turn),)


def nth_trigger(nth: int, event: n.Event) -> tuple[n.Trigger, ...]:
    return (n.Trigger(event, nth=nth),)


def plays_nth(who: n.Player, nth: int, kind: Kind) -> tuple[n.Trigger, ...]:
    return nth_trigger(nth, n.Event(n.Verb.PLAY, who, a(kind)))


def draws_nth(who: n.Player, nth: int, kind: Kind) -> tuple[n.Trigger, ...]:
    return nth_trigger(nth, draws(who, a(kind)))


def quests_or_challenges(cards: n.Selector) -> tuple[n.Trigger, ...]:
    return n.Trigger(n.Event(n.Verb.QUEST, cards=cards)), n.Trigger(n.Event(n.Verb.CHALLENGE, cards=cards))


def at_moment(moment: str, whose: n.Player | None = None) -> tuple[n.Trigger, ...]:
    return (n.Trigger(n.Event(n.Verb(f"{moment} turn"), whose)),)


def joined_triggers(*groups: tuple[n.Trigger, ...]) -> tuple[n.Trigger, ...]:
    return sum(groups, ())


def plays(who: n.Player, cards: n.Selector, host: n.Selector | None) -> n.Event:
    return n.Event(n.Verb.PLAY, who, cards, host, "Shift" if host else None)


def draws(who: n.Player, cards: n.Selector) -> n.Event:
    return n.Event(n.Verb.DRAW, who, cards)


def puts(who: n.Player, cards: n.Selector, destination: n.In | None, origin: n.In | None) -> n.Event:
    return n.Event(n.Verb.PUT, who, cards, origin=origin, destination=destination)


def returns(who: n.Player, cards: n.Selector, destination: n.In | None) -> n.Event:
    origin = None
    if isinstance(cards, n.Cards):
        origin = next((f for f in cards.filters if isinstance(f, n.In)), None)
        cards = n.changed(cards, filters=tuple(f for f in cards.filters if f != origin))
    return puts(who, cards, destination or n.In("hand", n.Players("some", "player")), origin)


def moves_card(who: n.Player, cards: n.Selector, location: n.Selector, origin: n.Selector | None) -> n.Event:
    require(origin in (None, n.Cards("some", 1, (n.OfType(("location",)),))))
    return n.Event(n.Verb.MOVE, who, cards, location, "from a location" if origin else None)


def removes_damage(who: n.Player, least: int | None, cards: n.Selector | None) -> n.Event:
    require(least in (None, 1))
    return n.Event(n.Verb.REMOVE_DAMAGE, who, cards)


def chooses(who: n.Player | None, cards: n.Selector | None, occasion: str) -> n.Event:
    require(occasion in _OCCASIONS)
    return n.Event(n.Verb.CHOOSE, who, cards, manner=_OCCASIONS[occasion])


def is_chosen(occasion: str) -> n.Event:
    return chooses(None, None, occasion)


def uses_keyword(who: n.Player, keyword: str, cards: n.Selector) -> n.Event:
    require(keyword == "Boost")
    return n.Event(n.Verb.BOOST, who, cards)


def undergoes(cards: n.Selector, event: n.Event) -> n.Event:
    return n.changed(event, cards=cards)


def is_banished(manner: str | None) -> n.Event:
    return n.Event(n.Verb.BE_BANISHED, manner=manner)


def challenged_and_banished() -> n.Event:
    return is_banished("being challenged")


def challenges_and_banished() -> n.Event:
    return is_banished("challenging")


def sings(song: n.Selector, keyword: str | None) -> n.Event:
    require(keyword in (None, "Sing Together") and not n.find(song, n.WithKeyword))
    return n.Event(n.Verb.SING, other=song, manner=keyword)


def shifting(cards: n.Selector, host: n.Selector | None = None) -> n.Event:
    return n.Event(n.Verb.PLAY, cards=cards, other=host, manner="Shift")


def putting_any(destination: n.In | None = None) -> n.Event:
    return n.Event(n.Verb.PUT, destination=destination)
