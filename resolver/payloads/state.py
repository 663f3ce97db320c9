"""A game's state and its steps."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import starmap

from grammar.cards import nodes as n
from grammar.cards import wording
from resolver.engine.rules import Rule
from resolver.engine.trace import Step
from resolver.payloads import Json
from resolver.rulings.state import CardState, PlayerState, State
from resolver.rulings.words import Words


def state(words: Words, now: State) -> Json:
    return {
        "active": now.active.name,
        "winner": now.winner and now.winner.name,
        "winners": [player.name for player in now.winners],
        "effects": [words.sentence(effect) for effect in now.effects],
        "players": players(now),
    }


def players(now: State) -> Json:
    return {player.name: _player(held) for player, held in now.players.items()}


def steps(words: Words, taken: Sequence[Step]) -> list[Json]:
    return [{"text": words.sentence(step), "rules": rules(step)} for step in taken]


def rules(step: Step) -> list[str]:
    return _numbers(step.rules).copy()


@lru_cache(4000)
def _numbers(cited: tuple[Rule, ...]) -> list[str]:
    return list(map(str, cited))


def illegal(words: Words, action: int, reason: Step) -> Json:
    return {"action": action, "reason": words.sentence(reason), "rules": rules(reason)}


def _player(held: PlayerState) -> Json:
    return {
        "lore": held.lore,
        "ink": held.ink,
        "exerted_ink": held.exerted_ink,
        "ink_drops": held.ink_drops,
        "hand": [card.name for card in held.zones["hand"]],
        "deck": [card.name for card in held.zones["deck"]],
        "discard": [card.name for card in held.zones["discard"]],
        "play": list(map(_card, held.play)),
        "drawn": held.drawn,
        "lost": held.lost,
    }


def _card(now: CardState) -> Json:
    face, current = now.card.face, now.values
    shifts = [_in_words(each.tree) for each in current.abilities if isinstance(each.tree, n.Shift)]
    return {
        "card": face.name,
        "id": face.id,
        "type": face.type,
        "damage": now.damage,
        "exerted": now.exerted,
        "drying": now.drying,
        "strength": current.stats.get("strength"),
        "willpower": current.stats.get("willpower"),
        "lore": current.stats.get("lore"),
        "keywords": [*starmap(_keyword, current.keywords.items()), *shifts],
        "at": now.at and now.at.name,
        "under": [card.name for card in now.under],
    }


@lru_cache(1000)
def _keyword(name: str, value: int) -> str:
    return _in_words(n.Keyword(name, value or None))


@lru_cache(1000)
def _in_words(tree: n.Ability) -> str:
    return wording.ability(tree).removesuffix(" ⬡")
