"""What a continuous effect makes true of a card or of a player."""

from __future__ import annotations

from typing import Literal

from grammar.cards.nodes.effects import Play
from grammar.cards.nodes.events import Event
from grammar.cards.nodes.parts_of_speech import Ability, Amount, Effect, Selector, Trait
from grammar.cards.nodes.selectors import Stat
from grammar.cards.nodes.verbs import Verb

_PLAYERS_DO = {
    Verb.PLAY, Verb.INK, Verb.CHOOSE, Verb.DISCARD, Verb.GAIN_LORE, Verb.LOSE_LORE, Verb.REMOVE_DAMAGE,
    Verb.GET_INK_DROP, Verb.USE_BATTLEGROUND,
}  # fmt: skip


class Gets(Trait):
    stat: Stat
    sign: Literal[1, -1]
    amount: Amount


class Gains(Trait):
    ability: Ability


class GainsClassification(Trait):
    name: str


class Loses(Trait):
    """A keyword, or an ability by its story name."""

    name: str


class CantGain(Trait):
    keyword: str

    words = "can't gain {keyword}"


class VerbTrait(Trait):
    """Forbids, allows, demands or replaces something that a card or a player does."""

    verb: Verb

    @property
    def of_players(self) -> bool:
        return self.verb in _PLAYERS_DO


class Cant(VerbTrait):
    other: Selector | None = None

    only_looks = True


class Can(VerbTrait):
    other: Selector | None = None

    only_looks = True
    permission = True

    @property
    def words(self) -> str:
        if self.verb is Verb.QUEST_WHILE_DRYING:
            return "can quest the turn they're played"
        return "can move {other:location} for free" if self.verb is Verb.MOVE_FOR_FREE else "can {verb} {other:bare}"


class Must(VerbTrait):
    other: Selector | None = None

    words = "must {verb} [other? {other} for actions and abilities] if able"


class TakesNoDamage(Trait):
    from_challenges: bool

    words = "take no damage [from_challenges? from challenges]"


class SingsAs(Trait):
    more: int

    words = "count as having +{more} cost to sing songs"


class PrintedFloor(Trait):
    stat: Stat


class DealsDamageWith(Trait):
    stat: Stat

    words = "deal damage with their {stat:symbol} instead of their ¤"


class Inkable(Trait):
    words = "count as having ◉"


class ShiftName(Trait):
    """Another name for Shift; with none, any name."""

    name: str | None

    words = "count as being named {name} for Shift"


class EntersExerted(Trait):
    optional: bool = False
    reward: Effect | None = None

    @property
    def words(self) -> str:
        return "may enter play exerted [reward? to {reward}]" if self.optional else "enter play exerted"


class EntersDamaged(Trait):
    damage: int

    words = "enter play with {damage} damage"


class Replaces(VerbTrait):
    """What happens instead when the subject would `verb`; with no effect, nothing does."""

    effect: Effect | None
    which: Literal["every", "next", "first"] = "every"

    leaves_number = True


class Pays(Trait):
    """A payment modifier."""

    sign: Literal[1, -1]
    amount: Amount
    event: Event
    which: Literal["every", "next", "first"] = "every"
    optional: bool = False

    only_looks = True
    of_players = True


class MayPlay(Trait):
    """Leave to play cards from another zone or for another cost. The rider applies to a card so played."""

    price: Effect | None
    play: Play
    rider: Effect | None = None

    of_players = True


class NextPlayed(Trait):
    cards: Selector
    effect: Effect

    of_players = True


class UsesForFree(Trait):
    ability: str

    words = "may use this card's {ability} ability for free"
    of_players = True
    permission = True


class InksMore(Trait):
    words = "may ink an additional card"
    of_players = True
    permission = True


class InkEntersExerted(Trait):
    of_players = True


class ReadiesAtMost(Trait):
    characters: int

    words = "can't ready more than {characters} of their characters at the start of their turn"
    of_players = True


class SkipsDraw(Trait):
    words = "skip your turn's Draw step"
    of_players = True


class ShowsDeck(Trait):
    """Plays with the top card of their deck faceup."""

    words = "play with the top card of their deck faceup"
    of_players = True


class NeedsLore(Trait):
    lore: int

    words = "need {lore} lore to win the game"
    of_players = True


class DeckCopies(Trait):
    """A deck-building rule. With no limit, any number."""

    name: str
    most: int | None

    of_players = True
    permission = True

    @property
    def words(self) -> str:
        copies = "up to {most} copies of" if self.most else "any number of cards named"
        return "may have " + copies + " {name} in your deck"


class DeckAnyInk(Trait):
    """A deck-building rule."""

    cards: Selector

    words = "can have {cards} regardless of ink type"
    of_players = True
    permission = True
