"""A key that is equal for games in the same state, so that lines which meet can merge."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import values
from resolver.engine.cards import Card, Player
from resolver.engine.durations import is_live
from resolver.engine.game import Game, Scope

# Something that the game remembers, and the cards and players that it is about.
Tie = tuple[Hashable, Sequence[Card | Player | None]]
# No text looks back on these.
_FORGOTTEN = {Verb.CHOOSE, Verb.EXERT, Verb.READY}


def state(game: Game, with_history: bool = True) -> Hashable:
    """Copies of a card are told apart only by their state and their ties, so swapping two gives the same key."""
    ties = list(_ties(game, with_history))
    # At the end of a game the loser's cards are still on the table.
    in_play = [card for player in game.players for card in player.in_play] if game.winner else game.in_play
    game.budget.spend(25 * len(game.players) + 3 * len(ties) + 3 * len(in_play))
    looks = {card: _in_play(card) for card in in_play}
    told = [(what, *[_thing(each, looks) for each in about]) for what, about in ties]
    roles: dict[Card, list[Hashable]] = {card: [] for card in in_play}
    if len(set(looks.values())) < len(looks):
        for tie, (_, about) in zip(told, ties, strict=True):
            for role, card in enumerate(about):
                if isinstance(card, Card) and card.on_top in roles:
                    roles[card.on_top].append((tie, role))
    table = _multiset([(look, (roles[card] and _multiset(roles[card])) or None) for card, look in looks.items()])
    return game.active, game.winner, *[_holdings(game, player) for player in game.players], table, _multiset(told)


def outcome(game: Game) -> Hashable:
    """What a line supposed is no part of its end, but for the values that rest on it."""
    now = values.derive(game).cards
    changed = [(card, now[card]) for card in game.in_play if now[card] is not values.as_printed(card.printed)]
    return state(game), _multiset([(card.name, card.owner, *v.stats.values(), *v.keywords) for card, v in changed])


def future(game: Game) -> Hashable:
    """Equal where all that is still to come will be the same."""
    supposed = [
        (player, zone, zone == "deck" and place, frozenset(game.supposed[card.face].items()))
        for player in (game.players if game.supposed else ())
        for zone, cards in player.zones.items()
        for place, card in enumerate(cards)
        if card.face in game.supposed
    ]
    ink = *[player.unlisted_ink for player in game.players], *game.ink_leads.items(), game.drops_first
    agenda = tuple([tuple([part.face if isinstance(part, Card) else part for part in task]) for task in game.agenda])
    return state(game), _multiset(supposed), ink, agenda, game.holder, frozenset(game.taken.items()), game.luck


def _multiset(things: Iterable[Hashable]) -> Hashable:
    things = list(things)
    once = frozenset(things)
    return once if len(once) == len(things) else (frozenset(Counter(things).items()),)


def _ties(game: Game, with_history: bool) -> Iterator[Tie]:
    for lasting in filter(is_live, game.lasting):
        scope, is_trigger = lasting.scope, isinstance(lasting.effect, n.Later)
        what = lasting.effect, lasting.amount, lasting.since, lasting.during, scope.that_many * is_trigger
        yield what, [lasting.target, *(_spoken_of(scope) if is_trigger else [scope.controller])]
    for waiting in game.bag:
        yield (id(waiting.effect), waiting.scope.that_many), _spoken_of(waiting.scope)
    for (card, used), times in game.uses.items():
        if card.in_play:
            yield (used[0] if isinstance(used, tuple) else used, times), [card]
    if game.challenge:
        yield "challenge", game.challenge
    for h in game.history if with_history else ():
        if h.verb not in _FORGOTTEN:
            yield (h.verb, h.who, h.other and h.other.face.name, h.amount, h.destination), [h.card]


def _spoken_of(scope: Scope) -> list[Card | Player]:
    return [scope.source, *[thing for label in sorted(scope.bound) for thing in scope.recall(label)]]


def _holdings(game: Game, player: Player) -> Hashable:
    zones, ink = player.zones, player.unlisted_ink
    deck: list[Hashable] = [card.face.name for card in zones["deck"]]
    if game.piles and any(deck):
        # A pile is known only by what it holds, and a pile of one kind of card is as good as an ordered one.
        piles: dict[int, list[int]] = {}
        for place, card in enumerate(zones["deck"]):
            if card in game.piles:
                piles.setdefault(game.piles[card], []).append(place)
        for places in piles.values():
            names = [deck[place] for place in places]
            if len(set(names)) > 1:
                pile = _multiset(names), places[0]
                for place in places:
                    deck[place] = pile
    return (
        (player.lore, player.ink_drops, player.lost, ink and ink.all_exerted),
        tuple(deck),
        _multiset([card.face.name for card in zones["hand"]]),
        _multiset([card.face.name for card in zones["discard"]]),
        _multiset([(card.face.name, card.exerted) for card in zones["inkwell"]]),
    )


def _in_play(card: Card) -> Hashable:
    face = card.face
    under = _multiset([(under.name, under.facedown) for under in card.under]) if card.under else None
    who = face.id if face.singled_out or face.type == "location" else face.name
    return who, face.owner, card.damage, card.exerted, card.drying, card.at and card.at.face.id, under


def _thing(thing: Card | Player | None, looks: dict[Card, Hashable]) -> Hashable:
    if not isinstance(thing, Card):
        return thing
    return looks.get(thing.on_top) or (thing.face.name, thing.face.owner, thing.zone)
