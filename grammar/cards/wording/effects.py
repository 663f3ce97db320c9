"""Effects in English."""

from __future__ import annotations

from grammar.cards import nodes as n
from grammar.cards.wording import traits
from grammar.cards.wording.phrases import (
    amount,
    cards,
    condition,
    each,
    event,
    is_singular,
    player,
    proviso,
    trigger,
)
from grammar.cards.wording.templates import own_words, writes
from grammar.cards.wording.words import agreeing, capitalized, listed, phrase

_PLACES = {
    "hand": "into their player's hand",
    "discard": "into their player's discard",
    "inkwell": "into their player's inkwell facedown",
    "top": "on the top of their player's deck",
    "bottom": "on the bottom of their player's deck",
}


def sentences(effect: n.Effect, opening: str = "") -> str:
    parts = effect.parts if isinstance(effect, n.Sentences) else (effect,)
    said = [text for part in parts for text in (clause(part), *_amendments(part))]
    said[0] = opening + said[0]
    bullets = _bullets(parts[-1])
    return ". ".join(map(capitalized, said)) + (f": {bullets}" if bullets else ".")


def _amendments(effect: n.Node) -> list[str]:
    """The sentences that follow one and change it."""
    match effect:
        case n.Modes() | n.Depending() | n.Ability():
            return []
        case n.Instead(_, fact, replacement):
            return [f"if {condition(fact)}, {clause(replacement)} instead"]
        case n.Deal(unresisted=True):
            return ["this damage can't be reduced by Resist"]
        case n.MayPlay(rider=n.Effect() as rider):
            return [f"if you do, {clause(rider)}"]
        case n.If(_, then, n.Effect() as otherwise):
            return [*_amendments(then), f"otherwise, {clause(otherwise)}"]
    return [text for child in n.children(effect) for text in _amendments(child)]


def _bullets(effect: n.Effect) -> str:
    for node in n.walk(effect):
        if isinstance(node, n.Modes):
            return " ".join(f"• {sentences(mode)}" for mode in node.modes)
        if isinstance(node, n.Depending):
            names = [listed(n.find(case, n.OfType)[0].types, "or") for case in node.cases]
            return " ".join(f"• {name}, {clause(case.effect)}." for name, case in zip(names, node.cases, strict=True))
    return ""


def costs(prices: tuple[n.Effect, ...]) -> str:
    texts = ("⟳" if price == n.Exert(n.This(), dry=True) else capitalized(clause(price)) for price in prices)
    return ", ".join(text.removeprefix("Pay ") for text in texts)


@writes(n.Effect)
def clause(effect: n.Effect) -> str:
    match effect:
        case n.Sentences():
            return sentences(effect).removesuffix(".")
        case n.Sequence((n.Continuous(duration=duration) as first, n.Continuous(n.Ref(), more, provided))) if (
            provided and not isinstance(provided, n.Not | n.Is)
        ):
            start = clause(n.changed(first, duration=None))
            rest = traits.predicates(more, is_singular(first.subject))
            return phrase(
                duration and f"{traits.DURATIONS[duration]},", f"{start} and, if {condition(provided)}, {rest}"
            )
        case n.Sequence(parts):
            loose = any(isinstance(part, n.To | n.Or) for part in parts)
            return (", then " if loose else " and ").join(map(clause, parts))
        case n.By(n.They(silent=True), inner):
            return agreeing(clause(inner), True)
        case n.By(who, inner):
            text = clause(inner)
            return f"{player(who)} {agreeing(text if who == n.You() else _theirs(inner, text), is_singular(who))}"
        case n.If(n.Not(fact), inner, None) if isinstance(fact, n.Has) and isinstance(inner, n.Discard):
            return f"{clause(inner)} unless {condition(fact)}"
        case n.ForEach(inner, count) if isinstance(inner, n.By | n.Sequence | n.Put):
            return f"for each {each(count)}, {clause(inner)}"
        case n.Later():
            return _later(effect)
        case n.Continuous():
            return traits.continuous(effect)
        case n.Discard(n.Cards(count=n.Until() as until)):
            return f"discard cards {_until(until)}"
        case n.Put():
            return _put(effect)
    return own_words(effect)


@writes("opening")
def opening(fact: n.Condition) -> str:
    """ "During your turn, while this character is exerted, "."""
    facts = fact.conditions if isinstance(fact, n.And) else (fact,)
    return "".join(f"{proviso(part)}, " for part in facts)


def _theirs(effect: n.Effect, text: str) -> str:
    """Where another player acts, the zones that go without saying are theirs."""
    return text.replace("shuffle your deck", "shuffle their deck") if n.find(effect, n.Shuffle) else text


@writes("verb")
def _bare(effect: n.Effect) -> str:
    """An effect after "may" or "to", where it needs to start with a verb."""
    if isinstance(effect, n.Continuous) and all(
        isinstance(t, n.Gets | n.Gains | n.GainsClassification) for t in effect.traits
    ):
        boons = [traits.predicates((trait,), False).partition(" ")[2] for trait in effect.traits]
        assert isinstance(effect.subject, n.Selector)
        return phrase("give", cards(effect.subject), listed(boons), traits.DURATIONS[effect.duration])
    return clause(effect)


def _later(effect: n.Later) -> str:
    pattern, until = effect.trigger.event, traits.DURATIONS[effect.duration]
    if pattern.verb is n.Verb.END_CHALLENGE:
        return f"{clause(effect.effect)} after the challenge"
    when = f"the next time {event(pattern)}" if effect.once and until else trigger(effect.trigger)
    return f"{phrase(when, until)}, {clause(effect.effect)}"


@writes("cards")
def _cards_drawn(count: n.Amount) -> str:
    match count:
        case int():
            return "a card" if count == 1 else f"{count} cards"
        case n.Until():
            return _until(count)
        case n.Plus(_, more):
            return f"that many cards plus {more}"
    return "that many cards" if count == n.ThatMany() else f"cards equal to {amount(count)}"


def _until(until: n.Until) -> str:
    return f"until they have {amount(until.size)}"


@writes("lore")
def _lore(number: n.Amount) -> str:
    if isinstance(number, n.Capped):
        return f"{_lore(number.amount)}, to a maximum of {number.most} lore"
    return f"{number} lore" if isinstance(number, int) else f"lore equal to {amount(number)}"


@writes("ink_drops")
def _ink_drops(count: int) -> str:
    return f"{count} ink drop{'s' * (count != 1)}"


@writes("damage")
def _damage(number: n.Amount) -> str:
    if number == n.ThatMany():
        return "that much damage"
    plain = isinstance(number, int | n.UpTo | n.Everything)
    return f"{amount(number)} damage" if plain else f"damage equal to {amount(number)}"


def _put(effect: n.Put) -> str:
    what, place = cards(effect.cards), effect.places[0]
    yours = isinstance(effect.cards, n.This | n.Found) or bool(n.find(effect.cards, n.You))
    if place.zone == "deck":
        return f"shuffle {what} into {'your' if yours else 'their player’s'} deck".replace("’", "'")
    if isinstance(effect.cards, n.Cards) and isinstance(effect.cards.count, n.Until):
        return f"return {what} to their hand {_until(effect.cards.count)}"
    if effect.places == (n.Place("hand"),) and not _is_from_a_deck(effect.cards):
        return f"return {what} to {'your' if yours else 'their player’s'} hand".replace("’", "'")
    order = {"any order": "in any order", "random order": "in a random order"}.get(place.manner or "")
    return phrase("put", what, " or ".join(_place(place, yours) for place in effect.places), order)


def _is_from_a_deck(which: n.Selector) -> bool:
    """Or might be: such a card is put into a hand, not returned to it."""
    if isinstance(which, n.Cards):
        zones = {each.zone for each in n.find(which, n.In)}
        return not zones <= {"discard"} or bool(n.find(which, n.Among) or n.find(which, n.Under))
    return not isinstance(which, n.This)


@writes("yours")
def _place(place: n.Place, yours: bool = True) -> str:
    if place.host:
        return f"{place.manner or 'facedown'} under {cards(place.host)}"
    text = phrase(_PLACES[place.zone], place.manner == "exerted" and "and exerted")
    return text.replace("their player's", "your") if yours else text
