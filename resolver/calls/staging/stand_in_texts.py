"""The plainest text that does what a call says some card does."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import cast

from grammar.cards import nodes as n
from resolver.calls.readings.reading import Happening
from resolver.engine.cards import Printed
from resolver.scenes.bystanders import KEYWORD_VALUES
from resolver.scenes.scene import Unstageable
from resolver.situations.question import What

_PLACES = {What.TO_HAND: n.Place("hand"), What.TO_INKWELL: n.Place("inkwell"), What.TO_DECK: n.Place("bottom")}
_TO_A_CARD: dict[What, Callable[[n.Cards], n.Effect]] = {
    What.BANISHED: n.Banish,
    What.EXERTED: n.Exert,
    What.READIED: n.Ready,
}
_TO_A_PLAYER: dict[What, Callable[[int], n.Effect]] = {
    What.DRAWS: n.Draw,
    What.GAINS_LORE: n.GainLore,
    What.LOSES_LORE: n.LoseLore,
    What.GETS_DROPS: n.GetInkDrops,
}
# For damage, healing or a bonus that the call gives no number for.
USUAL_AMOUNT = 2
# The name of the character that damage is moved from.
DONOR = "Donor"


def effect(parts: Sequence[Happening], target: Printed | str | None, side: str) -> n.Effect:
    """`side` is the card's own. A target that is a player's name is a chosen player."""
    effects = tuple(_part(does, target, side) for does in parts)
    return n.Sentences(effects) if effects[1:] else effects[0]


def is_for_a_player(does: Happening) -> bool:
    return does.what in (*_TO_A_PLAYER, What.DISCARDS)


def _part(does: Happening, target: Printed | str | None, side: str) -> n.Effect:
    type = target.type if isinstance(target, Printed) else "character"
    cards = n.Cards("chosen", 1, (n.OfType((type,)),), label=1)
    is_for_all = does.word == "all" or bool(does.card and does.card.facts.get("all"))
    made = _effect(does, n.changed(cards, pick="all", count=None) if is_for_all else cards)
    if isinstance(target, str):
        return n.By(n.Players("chosen", "player", label=2), made if is_for_a_player(does) else n.Draw(1))
    is_for_the_other = is_for_a_player(does) and does.player not in ("", side)
    return n.By(n.Players("all", "opponent", label=2), made) if is_for_the_other else made


def _effect(does: Happening, chosen: n.Cards) -> n.Effect:
    what, amount = does.what, does.amount
    a_card = n.Cards("some", amount or 1, (n.OfType((), card=True),), label=1)
    match what:
        case _ if what in _TO_A_CARD:
            return _TO_A_CARD[what](chosen)
        case _ if what in _TO_A_PLAYER:
            return _TO_A_PLAYER[what](amount or 1)
        case _ if what in _PLACES:
            return n.Put(chosen if does.card and does.card.type else n.Top(1, n.You(), label=1), (_PLACES[what],))
        case What.TAKES_DAMAGE if does.word == "moved":
            donor = n.Cards("all", None, (n.OfType(("character",)), n.Named((DONOR,))), label=3)
            return n.MoveDamage(amount or USUAL_AMOUNT, donor, chosen)
        case What.TAKES_DAMAGE:
            return (n.PutDamage if does.word else n.Deal)(amount or USUAL_AMOUNT, chosen)
        case What.HEALED:
            return n.RemoveDamage(amount or n.UpTo(USUAL_AMOUNT), chosen)
        case What.MODIFIED | What.CHOSEN | What.AFFECTED:
            return n.Continuous(chosen, (_change(does),), None, "this turn")
        case What.COUNTS_AS if does.word:
            gains = n.Gains(n.Keyword(does.word, amount or KEYWORD_VALUES.get(does.word)))
            return n.Continuous(chosen, (gains,), None, "until your next turn")
        case What.SAVES:
            played = n.Event(n.Verb.PLAY, cards=n.changed(chosen, pick="some"))
            return n.Continuous(n.You(), (n.Pays(-1, amount or 1, played, "next"),), None, "this turn")
        case What.DISCARDS:
            return n.Discard(a_card)
        case What.PLAYED:
            return n.Play(n.changed(a_card, count=1), free=True)
    raise Unstageable


def _change(does: Happening) -> n.Gets:
    """A card that is only said to be chosen or affected loses a little Strength."""
    change = does.amount or (USUAL_AMOUNT if does.what is What.MODIFIED else -1)
    stat = cast("n.Stat", does.word.lstrip("-") or "strength")
    return n.Gets(stat, -1 if change < 0 or does.word.startswith("-") else 1, abs(change))
