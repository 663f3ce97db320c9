"""The ways to play a card, and whether one is open (CR 4.3.2)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import selecting, statics, values
from resolver.engine.actions import shifting, singing
from resolver.engine.actions.limits import Bill, but_this, require_allowed
from resolver.engine.cards import Card, Player
from resolver.engine.game import Game, Modifier, Scope
from resolver.engine.happenings import Happening
from resolver.engine.replacements import forbidding
from resolver.engine.rules import Rule
from resolver.engine.stops import Illegal, refused
from resolver.engine.targets import possible
from resolver.engine.trace import Why


@dataclass(slots=True)
class Way:
    """For its ink cost, unless it is shifted, sung or free."""

    shift: n.Shift | None = None
    hosts: tuple[Card, ...] = ()
    singers: tuple[Card, ...] = ()
    free: bool = False
    exerted: bool = False
    # Each "you may play ..." that it is played under: one for its zone, and one for its cost.
    permissions: tuple[Modifier, ...] = ()
    # The player didn't name its hosts, so it is one of the ways for them to pick from.
    undecided: bool = False

    @property
    def terms(self) -> list[tuple[n.MayPlay, Modifier]]:
        return [(m.trait, m) for m in self.permissions if isinstance(m.trait, n.MayPlay)]

    def under(self, *permissions: Modifier) -> Way:
        if not permissions:
            return self
        way = replace(self, permissions=tuple(dict.fromkeys((*self.permissions, *permissions))))
        plays = [term.play for term, _ in way.terms]
        return replace(way, free=way.free or any(play.free for play in plays), exerted=any(p.exerted for p in plays))


def own_modifiers(game: Game, card: Card) -> list[Modifier]:
    """What a card's static abilities say about playing that very card, which works outside play (CR 6.1.12)."""
    about_playing = card.printed.about_playing
    found = [modifier for each in about_playing for whom, modifier in statics.of_ability(game, card, each) if whom]
    return [m for m in found if n.find(m.trait, n.This) or isinstance(m.trait, n.Gains)]


def shifts(game: Game, card: Card) -> list[n.Shift]:
    gained = [m.trait.ability for m in own_modifiers(game, card) if isinstance(m.trait, n.Gains)]
    gained += [gains.ability for gains, _ in values.modifiers(game, card, n.Gains)]
    return [
        tree for tree in (*gained, *(ability.tree for ability in card.printed.abilities)) if isinstance(tree, n.Shift)
    ]


def permissions(game: Game, card: Card) -> list[Modifier]:
    """The effects that let this card be played from where it is, or for another cost."""
    found = [*own_modifiers(game, card), *(modifier for _, modifier in values.modifiers(game, card.owner, n.MayPlay))]
    fitting = [
        m for m in found if isinstance(m.trait, n.MayPlay) and selecting.means(m.trait.play.cards, card, m.scope)
    ]
    return fitting if card.zone == "hand" or any(map(_opens_a_zone, fitting)) else []


def access(game: Game, card: Card) -> list[Modifier]:
    """The effect that lets a card be played from outside the hand, as if it were in it, if there is one."""
    found = values.modifiers(game, card.owner, n.MayPlay) if card.zone != "hand" else []
    return [m for term, m in found if _opens_a_zone(m) and selecting.means(term.play.cards, card, m.scope)][:1]


def playable(game: Game, player: Player) -> Sequence[Card]:
    """The hand, and the cards that can be played as if they were in it."""
    if not values.modifiers(game, player, n.MayPlay):
        return player.hand
    game.reads.update([(player, "discard"), (player, "play"), *[card.face for card in player.in_play]])
    elsewhere = [
        *player.zones["discard"],
        *(under for card in player.in_play for under in card.under if not under.facedown),
    ]
    return [*player.hand, *[card for card in elsewhere if access(game, card)]]


def _opens_a_zone(permission: Modifier) -> bool:
    trait = permission.trait
    return isinstance(trait, n.MayPlay) and bool(n.find(trait.play.cards, n.In) or n.find(trait.play.cards, n.Under))


def bill(game: Game, card: Card, way: Way) -> Bill:
    base: int | None = None if way.free or way.singers else card.printed.cost
    if way.shift and not way.free:
        base = way.shift.cost.ink if isinstance(way.shift.cost, n.Pay) else None
    purchase = Happening(
        Verb.PLAY, card.owner, card, next(iter(way.hosts), None), manners=("Shift",) if way.shift else ()
    )
    return Bill.of(game, base, purchase, own_modifiers(game, card))


def prices(game: Game, card: Card, way: Way) -> Iterator[tuple[n.Effect, Scope]]:
    """The costs that aren't ink."""
    if way.shift and not way.free and not isinstance(way.shift.cost, n.Pay):
        yield but_this(way.shift.cost), Scope(game, card)
    yield from ((term.price, permission.scope.kept()) for term, permission in way.terms if term.price)


def check(game: Game, card: Card, way: Way) -> None:
    game.budget.spend(30)
    player = card.owner
    own = [m for m in own_modifiers(game, card) if isinstance(m.trait, n.Cant)]
    require_allowed([*forbidding(game, player, Verb.PLAY, card), *own], player, Verb.PLAY, card)
    if way.shift:
        shifting.check(game, card, way.shift, way.hosts)
    if way.singers:
        singing.check(game, card, way.singers)
    rules = shifting.rules(way.shift) if way.shift else []
    kind = Why.CANT_AFFORD_SHIFT if way.shift else Why.CANT_AFFORD_PLAY
    bill(game, card, way).require_payable(game, player, kind, card, Rule.PAY_TO_PLAY, *rules)
    for price, scope in prices(game, card, way):
        if not possible(price, scope):
            raise Illegal(
                Why.PRICE_UNPAYABLE, Rule.PAY_IN_FULL, *rules, cards=[card], phrase=price, source=scope.origin
            )


def is_open(game: Game, card: Card, way: Way) -> bool:
    return not refused(check, game, card, way)


def shift_ways(game: Game, card: Card, free: bool = False) -> Iterator[Way]:
    for shift in shifts(game, card):
        game.reads.add((card.owner, "play"))
        for size in range(1, max(shifting.sizes(shift)) + 1):
            yield from (Way(shift, hosts, free=free) for hosts in combinations(card.owner.in_play, size))


def sing_ways(game: Game, card: Card) -> Iterator[Way]:
    """Each singer alone, and for Sing Together each group that has no singer to spare."""
    team = [c for player in game.side(card.owner) for c in player.in_play] if card.is_a("song") else []
    game.reads.update([(player, "play") for player in game.side(card.owner)] + [c.face for c in team])
    voices = [c for c in team if c.is_a("character") and not c.exerted]
    enough: list[set[Card]] = []
    for size in range(1, len(voices) + 1 if values.has(game, card, "Sing Together") else 2):
        for singers in combinations(voices, size):
            game.budget.spend(1 + len(enough))
            if not any(group <= set(singers) for group in enough) and is_open(game, card, Way(singers=singers)):
                enough.append(set(singers))
                yield Way(singers=singers)
