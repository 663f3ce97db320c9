"""Which steps are a sign of what, and whether a card or an ability is the one that a question means."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from resolver.engine.cards import Card
from resolver.engine.trace import Did, Kind, Option, Source, Step
from resolver.situations.acting import is_called
from resolver.situations.question import OF_AN_ABILITY, Matter, What
from rules_db.names import key


class Sighting(NamedTuple):
    """How much of it there is, and the steps that show it. With None, it differs from one card to the next."""

    amount: int | None
    steps: Sequence[Step] = ()


PLAYS = (Did.PLAYS, Did.PLAYS_FOR_FREE, Did.PLAYS_FOR_PRICE, Did.SINGS)
HURT = (Did.TAKES_DAMAGE, Did.DAMAGE_PUT, Did.ENTERS_DAMAGED)
KINDS: dict[What, tuple[Kind, ...]] = {
    What.BANISHED: (Did.BANISHED, Did.LETHAL_DAMAGE),
    What.TAKES_DAMAGE: HURT,
    What.HEALED: (Did.DAMAGE_REMOVED,),
    What.EXERTED: (Did.EXERTED, Did.ENTERS_EXERTED, Did.INK_ENTERS_EXERTED),
    What.READIED: (Did.READIED, Did.READY_STEP),
    What.PLAYED: PLAYS,
    What.MOVED: (Did.MOVES, Did.MOVES_FOR_FREE),
    What.CHOSEN: (Did.CHOOSES, Option.PICK),
    What.SEEN: (Did.LOOKS, Did.REVEALS, Did.INKS),
    What.REVEALS: (Did.REVEALS, Did.INKS),
    What.SEES: (Did.LOOKS, Did.SEARCHES, Did.REVEALS, Did.INKS),
    What.TRIGGERS: (Did.TRIGGERS,),
    What.RESOLVES: (Did.RESOLVES, Did.ACTION_RESOLVES, Did.ACTIVATES),
    What.DRAWS: (Did.DRAWS,),
    What.DRAWS_FOR_TURN: (Did.DRAWS,),
    What.DISCARDS: (Did.DISCARDS,),
    What.GAINS_LORE: (Did.GAINS_LORE,),
    What.LOSES_LORE: (Did.LOSES_LORE, Did.PAYS_LORE),
    What.GETS_DROPS: (Did.GETS_DROPS,),
    What.PAYS: (Did.PLAYS, Did.PAYS, Did.MOVES),
    What.SAVES: (Did.PLAYS, Did.MOVES),
    What.WINS: (Did.WINS, Did.LAST_PLAYER_WINS),
    What.LOSES: (Did.LOSES, Did.WINS),
}
LEAVING = (Did.GOES, Did.STACK_FOLLOWS, Did.BANISHED, Did.LETHAL_DAMAGE, Did.DISCARDS, Did.DRAWS, Did.INKS)
# The keywords that are no ability of their own in the trace, and the section of the CR that each has.
KEYWORD_RULES = {
    "alert": "8.2.", "bodyguard": "8.3.", "challenger": "8.5.", "evasive": "8.6.", "reckless": "8.7.", "resist": "8.8.",
    "rush": "8.9.", "singer": "8.11.", "ward": "8.15.", "adventurous": "8.16.",
}  # fmt: skip


def plain(matter: Matter) -> Matter:
    """An ability is told by `by` and `ability`, though `card` and `word` may stand for them."""
    if matter.what not in OF_AN_ABILITY or (matter.what is What.APPLIES and matter.word.casefold() in KEYWORD_RULES):
        return matter
    return matter._replace(card="", word="", by=matter.by or matter.card, ability=matter.ability or matter.word)


def is_meant(card: Card, name: str) -> bool:
    """A character that is shifted onto goes on as the card on top (CR 8.10.5)."""
    return is_called(card, name) or any(is_called(each, name) for each in card.under if not each.facedown)


def sources(step: Step) -> list[Source]:
    """Every ability that has a hand in a step."""
    terms = [*(term.source for term in step.value.terms), step.value.floor] if step.value else []
    return [source for source in (step.source, *step.because, *terms) if source]


def is_from(source: Source, matter: Matter) -> bool:
    name = source.ability and source.ability.name
    named = not matter.ability or key(name or "") == key(matter.ability)
    return named and (not matter.by or is_called(source.card, matter.by))
