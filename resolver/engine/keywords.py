"""The keywords that stand for an ability in the card language."""

from functools import cache

from grammar.cards import nodes as n
from resolver.engine.cards import CardAbility
from resolver.engine.rules import Rule

_THIS = n.This("character")
_ANOTHER_CHOSEN = n.Cards("chosen", 1, (n.OfType(("character",)), n.Other((_THIS,))), label=1)
_LEND_STRENGTH = n.Continuous(_ANOTHER_CHOSEN, (n.Gets("strength", 1, n.Value("strength", _THIS)),), None, "this turn")
_QUESTS = n.Trigger(n.Event(n.Verb.QUEST, cards=_THIS))
_CHOSEN_FOR_ACTION = n.Trigger(n.Event(n.Verb.CHOOSE, n.Players("some", "opponent", label=1), _THIS, manner="action"))


_TRIGGERED = {
    "Support": CardAbility("Support", n.Triggered(None, (_QUESTS,), n.By(n.You(), n.May(_LEND_STRENGTH)))),
    "Vanish": CardAbility("Vanish", n.Triggered(None, (_CHOSEN_FOR_ACTION,), n.Banish(_THIS))),
}
_RULES = {"Support": Rule.SUPPORT, "Vanish": Rule.VANISH, "Boost": Rule.BOOST, "Temporary Shift": Rule.TEMPORARY_SHIFT}


def keyword_abilities(keywords: dict[str, int]) -> list[CardAbility]:
    abilities = [_TRIGGERED[name] for name in keywords if name in _TRIGGERED]
    return [*abilities, _boost(keywords["Boost"])] if "Boost" in keywords else abilities


@cache
def _boost(ink: int) -> CardAbility:
    put_under = n.Put(n.Top(1, n.You(), label=1), (n.Place("under", n.This()),))
    return CardAbility("Boost", n.AtWill(n.Turn(n.You()), n.By(n.You(), n.May(n.To(n.Pay(ink), put_under))), limit=1))


def rule_of(ability: CardAbility | None) -> Rule | None:
    """The keyword's rule, if the ability is one that a keyword stands for."""
    return _RULES.get(ability.name or "") if ability else None
