"""What changed between two moments of a line of play, the weightiest first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from enum import unique

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import decks, values
from resolver.engine.cards import Card, Face, Player
from resolver.engine.game import Game
from resolver.engine.happenings import Happening
from resolver.engine.trace import Kind, Step
from resolver.rulings.card_words import sized
from resolver.rulings.state import CardState, PlayerState, State

_END = "{?word:in {whose} {word}|{?total:under another card|back in play}}"
_MOVES = {Verb.PUT, Verb.DRAW, Verb.DISCARD, Verb.PLAY}
_ACTIONS = {Verb.CHALLENGE, Verb.QUEST, Verb.SING, Verb.ACTIVATE}


@unique
class Fact(Kind):
    """Each is a clause. One that starts with `{each}` can be said of several cards at once."""

    WINS = "{victory}"
    LOSES = "{player:lose} with an empty deck"
    BANISHED = "{each:are} banished"
    ENDS_UP = "{each:end} up " + _END
    BANISHED_AND_ENDS_UP = "{cards} is banished and ends up " + _END
    SURVIVES = "{each:survive} with {some} damage"
    HEALED = "{each:have} {some} damage left"
    GAINS_LORE = "{player:gain} {amount} lore{?so:, for a total of {total}}"
    LOSES_LORE = "{player:lose} {amount} lore{?so:, for a total of {total}}"
    HAS_DROPS = "{player:have} {amount:ink drop}"
    GETS_DROPS = "{player:get} {amount:ink drop}"
    SPENDS_DROPS = "{player:remove} {amount:ink drop}"
    HAS_INK = "{player:have} {some} ready ink left"
    DISCARDS = "{player:discard} {?cards:{cards}|{amount:card}}"
    DRAWS = "{player:draw} {?cards:{cards}|{amount:card}}"
    CARDS_END_UP = "{amount:card} {?so:ends|end} up in {whose} {word}"
    ON_TOP = "{each:are} on top of {whose} deck"
    ON_THE_BOTTOM = "{each:are} on the bottom of {whose} deck"
    STAYS_EXERTED = "{each:stay} exerted"
    EXERTED = "{each:are} exerted"
    READY = "{each:are} ready"
    AT = "{each:are} at {others}"
    HAS_UNDER = "{cards} has {amount:card} under it"
    HAS_VALUES = "{cards} now has {all}"
    VALUE = "{amount} {symbol}"
    EFFECT = "{lasting}{?total: ({total} times)}"
    ARRIVES = (
        "{?total:another }{each:are} in play{?word:, {word}}{?amount:, with {amount} damage}{?others:, at {others}}"
    )


def facts(game: Game, before: State, now: State) -> list[Step]:
    """The game is to be as it was `now`."""
    record = game.record[before.recorded :]
    start = {was.card.face: was for player in before.players.values() for was in player.play}
    stayed = [(card, start[card.face]) for card in game.in_play if card.face in start]
    verbs: dict[Card | None, set[Verb]] = {}
    for happening in record:
        verbs.setdefault(happening.card, set()).add(happening.verb)
    return [
        *([Step(Fact.WINS, whom=now.winners)] if now.winners else ()),
        *[Step(Fact.LOSES, player=player) for player in game.players if player.lost],
        *_departures(record, verbs),
        *[fact for card, was in stayed for fact in _damage(card, was, record, verbs.get(card, set()))],
        *[fact for player in game.players for fact in _totals(player, before.players[player])],
        *[fact for player in game.players for fact in _cards(game, player, record, before.players[player])],
        *[fact for card, was in stayed for fact in _state(game, card, was, verbs.get(card, set()))],
        *[fact for card in game.in_play for fact in _values(game, card, start.get(card.face))],
        *_effects(before, now),
        *[_arrival(card, stayed) for card in game.in_play if card.face not in start],
    ]


def with_endings(found: list[Step]) -> Iterator[Step]:
    """That a card is banished and where it ends up are said together."""
    banished = {fact.cards[0].face for fact in found if fact.kind is Fact.BANISHED}
    moved = {fact.cards[0].face for fact in found if fact.kind is Fact.ENDS_UP}
    for fact in found:
        if fact.kind is Fact.ENDS_UP and fact.cards[0].face in banished:
            yield fact._replace(kind=Fact.BANISHED_AND_ENDS_UP)
        elif fact.kind is not Fact.BANISHED or fact.cards[0].face not in moved:
            yield fact


def ink_left(now: State) -> list[Step]:
    """Worth saying only where nothing else tells an outcome from the others."""
    return [Step(Fact.HAS_INK, player=p, amount=held.ink) for p, held in now.players.items() if held.ink is not None]


def _last(card: Card) -> Card:
    return _last(card.became) if card.became else card


def _departures(record: Sequence[Happening], verbs: dict[Card | None, set[Verb]]) -> Iterator[Step]:
    left = [
        h.card for h in record if h.verb is Verb.PUT and h.origin == "play" and h.card and not h.card.is_a("action")
    ]
    ends: dict[Face, bool] = {}
    for card in left:
        ends[card.face] = ends.get(card.face, False) or Verb.BE_BANISHED in verbs[card]
    for card in sorted({card.face: card for card in left}.values(), key=lambda c: (len(c.face.id), c.face.id)):
        banished, zone = ends[card.face], _last(card).zone
        if banished:
            yield Step(Fact.BANISHED, cards=[card])
        if zone != "outside" and (zone != "discard" or not banished):
            yield _ends_up([card], zone)


def _ends_up(cards: Sequence[Card], zone: str) -> Step:
    word = "" if zone in ("play", "under") else zone
    return Step(Fact.ENDS_UP, player=cards[0].owner, cards=cards, word=word, total=int(zone == "under"))


def _damage(card: Card, was: CardState, record: Sequence[Happening], verbs: set[Verb]) -> Iterator[Step]:
    fought = Verb.BE_CHALLENGED in verbs or (
        Verb.CHALLENGE in verbs
        and any(h.verb is Verb.CHALLENGE and h.card is card and h.other and h.other.is_a("character") for h in record)
    )
    if card.damage > was.damage or fought:
        yield Step(Fact.SURVIVES, cards=[card], amount=card.damage)
    elif card.damage < was.damage:
        yield Step(Fact.HEALED, cards=[card], amount=card.damage)


def _state(game: Game, card: Card, was: CardState, verbs: set[Verb]) -> Iterator[Step]:
    """Not that a card is exerted after acting, or ready after a Ready step: that goes without saying."""
    acted = not verbs.isdisjoint(_ACTIONS)
    if game.turns and not card.owner.opposes(game.active):
        if card.exerted and not acted:
            yield Step(
                Fact.EXERTED if Verb.EXERT in verbs and Verb.READY in verbs else Fact.STAYS_EXERTED, cards=[card]
            )
    elif card.exerted != (was.exerted or acted) and (card.exerted or (Verb.READY in verbs and game.turns < 2)):
        yield Step(Fact.EXERTED if card.exerted else Fact.READY, cards=[card])
    if card.at and card.at is not was.at:
        yield Step(Fact.AT, cards=[card], others=[card.at])
    if len(card.under) != len(was.under):
        yield Step(Fact.HAS_UNDER, cards=[card], amount=len(card.under))


def _values(game: Game, card: Card, was: CardState | None) -> Iterator[Step]:
    """Values that have changed, unless one lasting effect, which is a fact of its own, says it all."""
    stats, old = values.values(game, card).stats, (was.values if was else values.as_printed(card.printed)).stats
    if stats == old:
        return
    modifiers = values.modifiers(game, card, n.Gets)
    changed = Counter(trait.stat for trait, _ in modifiers)
    lasting = {trait.stat for trait, modifier in modifiers if modifier.lasting and changed[trait.stat] == 1}
    new = [
        Step(Fact.VALUE, amount=v, word=stat) for stat, v in stats.items() if stat not in lasting and v != old.get(stat)
    ]
    if new:
        yield Step(Fact.HAS_VALUES, cards=[card], parts=new)


def _effects(before: State, now: State) -> Iterator[Step]:
    if not now.effects:
        return
    effects = {_look(effect): effect for effect in now.effects}
    new = Counter(map(_look, now.effects)) - Counter(map(_look, before.effects))
    yield from (effects[look]._replace(kind=Fact.EFFECT, total=times * (times > 1)) for look, times in new.items())


def _look(effect: Step) -> Hashable:
    """Equal for effects that do the same to the same card or player, wherever they come from."""
    said = effect.phrase
    if isinstance(said, n.Continuous) and (effect.cards or effect.whom) and not said.provided:
        return (
            *effect.cards,
            *effect.whom,
            effect.player,
            sized(said.traits[0], effect.amount),
            effect.amount,
            said.duration,
        )
    return effect.gist


def _arrival(card: Card, stayed: list[tuple[Card, CardState]]) -> Step:
    another = card.face.label == card.name and any(other.face.label == card.name for other, _ in stayed)
    where = [card.at] if card.at else ()
    return Step(
        Fact.ARRIVES, cards=[card], others=where, amount=card.damage, total=another, word="exerted" * card.exerted
    )


def _totals(player: Player, was: PlayerState) -> Iterator[Step]:
    if change := player.lore - was.lore:
        kind = Fact.GAINS_LORE if change > 0 else Fact.LOSES_LORE
        yield Step(kind, player=player, amount=abs(change), total=player.lore, so=bool(was.lore))
    if player.ink_drops != was.ink_drops:
        yield Step(Fact.HAS_DROPS, player=player, amount=player.ink_drops, total=was.ink_drops)


def _cards(game: Game, player: Player, record: Sequence[Happening], was: PlayerState) -> Iterator[Step]:
    own = [(h, h.card) for h in record if h.verb in _MOVES and h.card and h.card.face.owner is player]
    if not own and player.deck is was.zones["deck"]:
        return
    for verb, kind in ((Verb.DISCARD, Fact.DISCARDS), (Verb.DRAW, Fact.DRAWS)):
        if cards := [card for h, card in own if h.verb is verb and decks.FOR_THE_TURN not in h.manners]:
            yield Step(kind, player=player, cards=_if_few(cards), amount=len(cards))
    told = {c.face for h, c in own if h.origin in ("play", "under") or h.verb in (Verb.DRAW, Verb.DISCARD, Verb.PLAY)}
    told -= {card.face for h, card in own if h.origin == "under" and _last(card).zone != "discard"}
    moved = {card.face: card for h, card in own if h.verb is Verb.PUT and card.face not in told}
    for zone in ("hand", "deck", "inkwell", "discard") if moved else ():
        cards = [card for card in moved.values() if _last(card).zone == zone]
        if _if_few(cards) and all(card.name for card in cards):
            yield from (_ends_up([card], zone) for card in cards)
        elif cards:
            yield Step(Fact.CARDS_END_UP, player=player, amount=len(cards), word=zone, so=len(cards) == 1)
    deck = player.deck
    for kind, card in zip((Fact.ON_TOP, Fact.ON_THE_BOTTOM), deck[:1] + deck[1:][-1:], strict=False):
        if card.name and card.involved and card not in game.piles and card not in was.zones["deck"]:
            yield Step(kind, player=player, cards=[card])
            break


def _if_few(cards: list[Card]) -> list[Card]:
    return cards if len(cards) < 4 and any(card.name for card in cards) else []
