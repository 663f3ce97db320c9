"""The parts of a step that are card text. Only what is printed goes in quotation marks."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from grammar.cards import nodes as n
from grammar.cards import wording
from grammar.cards.nodes import Verb
from grammar.cards.wording import phrases
from grammar.cards.wording.traits import DURATIONS
from grammar.cards.wording.words import article, phrase
from resolver.engine.actions.shifting import Unshift
from resolver.engine.cards import Card, CardAbility
from resolver.engine.trace import Source, Step


@lru_cache(4000)
def plain(node: n.Node | None) -> str:
    match node:
        case n.Ability():
            return wording.ability(node)
        case n.Later(effect=Unshift()):
            return "at the end of your turn, return only this card to your hand"
        case n.Effect():
            return wording.clause(node)
        case n.Condition():
            return wording.condition(node)
        case n.Selector():
            return wording.cards(node)
        case n.Player():
            return phrases.player(node)
    assert isinstance(node, n.Quantity)
    return wording.amount(node)


def quoted(words: str, source: Source | None, otherwise: str = "") -> str:
    """In quotation marks if the ability has these very words, and if not, in place of the % in `otherwise`."""
    paragraph = source.ability.paragraph if source and source.ability else ""
    if (start := _folded(paragraph).find(_folded(words))) >= 0:
        return f"“{words[0]}{paragraph[start + 1 : start + len(words)]}”"
    return (otherwise or "%").replace("%", words)


def _folded(text: str) -> str:
    return text.lower().replace("’", "'")


def for_each(step: Step) -> str:
    counted = step.phrase if isinstance(step.phrase, n.Quantity) else step.amount
    return quoted(f"for each {phrases.each(counted)}", step.source, "the number asked for (%)")


def whole_text(step: Step) -> str:
    """What follows "resolves": the ability's text, where it is printed."""
    ability = step.source and step.source.ability
    if not ability or not ability.paragraph:
        return "."
    if getattr(ability.tree, "effect", None) is not step.phrase:
        return f": {quoted(plain(step.phrase), step.source)}."
    return f": “{ability.paragraph}”" if ability.is_whole else f": {quoted(plain(ability.tree), step.source)}"


def text_of(ability: CardAbility) -> str:
    """In quotation marks if it is printed so."""
    return f"“{ability.paragraph}”" if ability.is_whole else wording.ability(ability.tree)


def supposed(filters: n.Node | None, plural: bool) -> str:
    """What an unknown card would have to be."""
    assert isinstance(filters, n.AllOf)
    if any(isinstance(each, n.ThatName) for each in filters.filters):
        return "the named card"
    card = () if n.find(filters, n.OfType) else (n.OfType((), card=True),)
    words = wording.kind((*card, *filters.filters), plural)
    return words if plural else article(words)


def host(step: Step) -> str:
    """What a card can be shifted onto."""
    shift = step.phrase
    assert isinstance(shift, n.Shift)
    if shift.variant == "item":
        return f"an item named {shift.onto}"
    if shift.variant in ("classification", "universal"):
        return article(phrase(shift.onto, "character"))
    names = " or ".join(step.cards[0].printed.names)
    return "a character for each of its names" if step.others[1:] else f"a character named {names}"


def lasting(step: Step, name: Callable[[Card], str], title: str, cards: str) -> str:
    """A lasting effect as a clause about this game. `title` is its source, and `cards` those that it is on."""
    assert step.source is not None and step.player is not None
    effect, condition = (
        (step.phrase.effect, step.phrase.condition) if isinstance(step.phrase, n.While) else (step.phrase, None)
    )
    if isinstance(effect, n.Later):
        return f"{title} sets up a trigger: {quoted(plain(effect), step.source)}"
    assert isinstance(effect, n.Continuous)
    trait, subject = sized(effect.traits[0], step.amount), cards or "".join(map(str, step.whom))
    if isinstance(trait, n.Replaces | n.NextPlayed | n.MayPlay | n.Pays) or not subject:
        said = plain(n.changed(effect, traits=(trait,)))
        who = f"for {subject}" if subject else f"from {title}"
        return said if subject == "you" else f"{who}: {quoted(said, step.source)}"
    trait, until = _until(trait, effect.duration, step.player.possessive)
    source = step.source.card
    provisos = (phrases.proviso(each) for each in (effect.provided, condition) if each)
    conditions = (text.replace(f"this {source.printed.type}", name(source)) for text in provisos)
    several = len(step.cards) > 1 and not step.so
    each = "each" if several and not isinstance(trait, n.Cant) else ""
    return phrase(subject, each, _predicate(trait, subject != "you" and not several), until, *conditions)


@lru_cache(1000)
def _predicate(trait: n.Trait, singular: bool) -> str:
    return wording.predicates((trait,), singular)


def _until(trait: n.Trait, duration: n.Duration | None, whose: str) -> tuple[n.Trait, str]:
    if trait == n.Cant(Verb.READY_AT_START) and duration == "their next turn":
        return n.Cant(Verb.READY), f"at the start of {whose} next turn"
    words = {
        "until your next turn": f"until the start of {whose} next turn",
        "their next turn": f"during {whose} next turn",
        "this challenge": "in this challenge",
    }
    return trait, "" if isinstance(trait, n.EntersExerted) else words.get(duration or "", DURATIONS[duration])


def sized(trait: n.Trait, amount: int) -> n.Trait:
    if isinstance(trait, n.Gets | n.Pays) and trait.amount != abs(amount):
        return n.changed(trait, amount=abs(amount))
    if isinstance(trait, n.Gains) and isinstance(trait.ability, n.Keyword) and trait.ability.value and amount > 1:
        return n.Gains(n.changed(trait.ability, value=trait.ability.value * amount))
    return trait
