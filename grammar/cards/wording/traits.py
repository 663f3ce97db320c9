"""Continuous effects in English."""

from __future__ import annotations

from itertools import groupby

from grammar.cards import nodes as n
from grammar.cards.tokens import KEYWORDS
from grammar.cards.wording.phrases import amount, cards, is_singular, kind, location, possessive, proviso, subject
from grammar.cards.wording.templates import own_words, say, writes
from grammar.cards.wording.words import SYMBOLS, agreeing, listed, phrase

DURATIONS = {
    "this turn": "this turn",
    "until your next turn": "until the start of your next turn",
    "their next turn": "during their next turn",
    "this challenge": "during that challenge",
    None: "",
}
_DEEDS = {
    n.Verb.READY_AT_START: "ready at the start of their turn",
    n.Verb.GET_INK_DROP: "get ink drops",
    n.Verb.MOVE: "move to locations",
    n.Verb.SING: "sing songs",
    n.Verb.SING_ALONE: "sing songs without Sing Together",
}


def continuous(effect: n.Continuous) -> str:
    who, provided, until = subject(effect.subject), effect.provided, DURATIONS[effect.duration]
    match effect.traits:
        case (n.Replaces() as replaces,):
            return phrase(until and f"{until},", _replacement(who, replaces))
        case (n.PrintedFloor(stat),):
            return f"{possessive(effect.subject)} {SYMBOLS[stat]} can't be reduced below their printed value"
        case (n.NextPlayed(n.Cards(filters=filters), n.Continuous(_, traits, _, duration)),):
            return phrase(
                "the next", kind(filters), "you play this turn", predicates(traits, True), DURATIONS[duration]
            )
        case (n.InkEntersExerted(),):
            return f"cards enter {possessive(effect.subject)} inkwell exerted"
        case (n.ShiftName(None),):
            return f"you may play any character with Shift on {who} as if {who} had any name"
        case (n.Can(n.Verb.BE_SHIFTED_ONTO),):
            return f"you can shift any character on top of {who}"
        case (n.Cant(n.Verb.REMOVE_DAMAGE),):
            return "damage counters can't be removed"
        case (n.MayPlay(),) if until:
            return f"{until}, {who} {predicates(effect.traits, False)}"
        case (n.Cant(n.Verb.READY_AT_START) | n.ReadiesAtMost(),) if effect.duration == "their next turn":
            text = predicates(effect.traits, False).replace("their turn", "their next turn")
            return phrase(who, text, provided and proviso(provided))
        case (n.Pays(which="next"),):
            until = ""
    return phrase(
        who, predicates(effect.traits, is_singular(effect.subject)), (provided and _proviso(provided, until)) or until
    )


def _proviso(provided: n.Condition, until: str) -> str:
    return phrase(until, proviso(provided))


def _replacement(who: str, trait: n.Replaces) -> str:
    instead = say(trait.effect) if trait.effect else "they take no damage"
    if trait.verb is n.Verb.DISCARD:
        return f"if an effect would cause {who} to discard one or more cards, you don't discard"
    opening = "if" if trait.which == "every" else f"the {trait.which} time"
    return f"{opening} {who} would {trait.verb.replace('ink', 'an ink')}, {instead} instead"


def predicates(traits: tuple[n.Trait, ...], singular: bool) -> str:
    """ "Gets +1 ¤ and +1 ◊ and gains Evasive": a verb is said once for a run of what it gives."""
    runs = groupby(map(_predicate, traits), key=lambda pair: pair[0] or object())
    phrases = [[(verb, text) for verb, text in run] for _, run in runs]
    return " and ".join(agreeing(phrase(run[0][0], listed(text for _, text in run)), singular) for run in phrases)


def _predicate(trait: n.Trait) -> tuple[str, str]:
    match trait:
        case n.Gets(stat, sign, int(number)):
            return "get", f"{'+' if sign > 0 else '-'}{number} {SYMBOLS[stat]}"
        case n.Gets(stat, sign, number):
            return "get", f"{'+' if sign > 0 else '-'}{SYMBOLS[stat]} equal to {amount(number)}"
        case n.Gains(n.Keyword() | n.Shift() as keyword):
            return "gain", say(keyword)
        case n.Gains(granted):
            return "gain", f"“{say(granted).removesuffix('.')}”"
        case n.GainsClassification(name):
            return "gain", f"the {name} classification"
    return "", _rule(trait)


def _rule(trait: n.Trait) -> str:
    match trait:
        case n.Loses(name):
            return f"lose {name}" if name in KEYWORDS else f"lose the {name} ability"
        case n.Cant(verb, other):
            by, why = verb is n.Verb.BE_CHALLENGED and "by", verb is n.Verb.CHOOSE and "for abilities or effects"
            return phrase("can't", _DEEDS.get(verb, verb), other and phrase(by, _bare(other), why))
        case n.Pays():
            return _payment(trait)
        case n.MayPlay(price, play):
            return phrase("may", price and f"{say(price)} to", say(play).replace("play all ", "play "))
    return own_words(trait)


@writes("bare")
def _bare(selector: n.Selector) -> str:
    return cards(selector).removeprefix("all ")


def _payment(trait: n.Pays) -> str:
    event = trait.event
    assert event.cards is not None
    ink = trait.amount if isinstance(trait.amount, int) else "that amount of"
    change = phrase(trait.optional and "may", "pay", ink, "⬡", "more" if trait.sign > 0 else "less")
    if isinstance(event.cards, n.Cards) and trait.which != "every":
        verb, turn = "shift" if event.manner else "play", "this" if trait.which == "next" else "each"
        return f"{change} for the {trait.which} {kind(event.cards.filters)} you {verb} {turn} turn"
    if event.verb is n.Verb.MOVE and event.other:
        return f"{change} to move {cards(event.cards)} {location(event.other)}"
    if event.other:
        return f"{change} to shift {cards(event.cards)} on top of {cards(event.other)}"
    return phrase(change, "to play", _bare(event.cards), event.manner and "using their Shift ability")
