"""Puts steps into words. Nothing reads them again.

A kind of step has a pattern. In it `{name}` stands for one of the fields below, `{name:argument}` passes the field a
verb or a noun, and `{?name:this|that}` gives one or the other as the step has that attribute or not.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import pairwise
from string import Formatter

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from grammar.cards.wording.words import SYMBOLS, agreeing, capitalized, listed, one_stop
from resolver.engine.cards import Card, Player, Printed
from resolver.engine.trace import Did, Source, Step, Sum
from resolver.rulings import card_words

Field = Callable[["Words", Step, str], str]
_PLACES = {
    "hand": "into {} hand",
    "discard": "to {} discard",
    "inkwell": "into {} inkwell, facedown",
    "top": "on the top of {} deck",
    "bottom": "on the bottom of {} deck",
    "deck": "into {} deck, which is shuffled",
}
_VERBS: dict[str, str] = {Verb.MOVE: "move to a location", Verb.GET_INK_DROP: "get ink drops"}
# More cards than this are counted, where a sentence is about each of them.
_MOST_NAMED = 5
# A stand-in's name: what it is, what it has, and which copy.
_STAND_IN = re.compile(r"your |Player \w+'s ")
_PARTS = re.compile(r"^(.*?)( with .*?)?( #\d+)?$")


class Words:
    def __init__(self, short_names: Mapping[str, str] | None = None) -> None:
        self._short = short_names or {}
        # Outcomes share most of their steps. A step is kept with its words, so that its id stays its own.
        self._said: dict[int, tuple[Step, str]] = {}

    @classmethod
    def spoken(cls, cards: Iterable[Printed]) -> Words:
        """A card's version is left out where none of the others has its name."""
        names = {card.full_name: card.full_name.partition(" - ")[0] for card in cards}
        shared = list(names.values())
        return cls({full: short if shared.count(short) == 1 else described(full) for full, short in names.items()})

    def sentence(self, step: Step) -> str:
        said = self._said.get(id(step))
        if not said:
            said = self._said[id(step)] = step, sentence(self.filled(step, step.kind))
        return said[1]

    def clause(self, step: Step) -> str:
        return self.filled(step, step.kind)

    def filled(self, step: Step, pattern: str) -> str:
        text, fields = _compiled(pattern)
        for field, argument, after in fields:
            text += field(self, step, argument) + after
        return text

    def name(self, thing: Card | Player) -> str:
        if isinstance(thing, Player):
            return str(thing)
        name, label = thing.name, thing.face.label
        return label.replace(name, self._short[name]) if name and name in self._short else described(label)

    def names(self, cards: Sequence[Card], joint: str = "and") -> str:
        if len(cards) == 1:
            return self.name(cards[0])
        known = [self.name(card) for card in cards if card.name]
        unknown = len(cards) - len(known)
        return listed(
            known + ["an unknown card" if unknown == 1 else f"{unknown} unknown cards"] * bool(unknown), joint
        )

    def title(self, source: Source | None) -> str:
        assert source is not None
        card, ability = source
        if not ability or isinstance(ability.tree, n.Action):
            return self.name(card)
        return f"{without_traits(self.name(card))}'s {ability.title}"

    def working(self, value: Sum | None) -> str:
        """How a sum adds up, such as " (3 printed, +2 from Challenger)"."""
        if not value or not value.terms:
            return ""
        terms = [f"{amount:+} from {self.title(source) if source else 'Challenger'}" for amount, source in value.terms]
        terms += [f"but never below printed because of {self.title(value.floor)}"] if value.floor else []
        return f" ({value.base}{' printed' * bool(value.stat)}, {', '.join(terms)})"


def sentence(clause: str) -> str:
    text = clause if clause.rstrip("”")[-1] == "." or clause.endswith(("!”", "?”")) else clause + "."
    if not text[0].isupper():
        first = 1 + (text[0] == "“")
        text = text[:first].upper() + text[first:]
    return one_stop(text) if "!." in text or "?." in text or "...." in text else text


def described(name: str) -> str:
    """A stand-in that has a name, "Pua - your character", is "your character named Pua"."""
    known, _, rest = name.partition(" - ")
    if not _STAND_IN.match(rest):
        return name
    kind, traits, number = _PARTS.findall(rest)[0]
    return f"{kind} named {known}{traits}{number}"


def without_traits(name: str) -> str:
    """On a second mention, a stand-in needs no "with Ward"."""
    return _PARTS.sub(r"\1\3", name) if name[:1].islower() else name


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


@cache
def _compiled(pattern: str) -> tuple[str, list[tuple[Field, str, str]]]:
    """The text before the first field, and each field with its argument and the text after it."""
    parsed = [*Formatter().parse(pattern), ("", None, None, None)]
    fields = [
        (_choice(name[1:], argument or "") if name[0] == "?" else FIELDS[name], argument or "", after[0])
        for (_, name, argument, _), after in pairwise(parsed)
        if name
    ]
    return parsed[0][0], fields


def _choice(attribute: str, both: str) -> Field:
    bars = (k for k, each in enumerate(both) if each == "|" and both.count("{", 0, k) == both.count("}", 0, k))
    bar, place = next(bars, len(both)), Step._fields.index(attribute)
    this, that = both[:bar], both[bar + 1 :]
    if not (_compiled(this)[1] + _compiled(that)[1]):
        return lambda words, step, _: this if step[place] else that
    return lambda words, step, _: words.filled(step, this) if step[place] else that and words.filled(step, that)


def _player(step: Step) -> Player:
    assert step.player is not None
    return step.player


def _with_verb(subject: str, verb: str, number: int) -> str:
    return f"{subject} {agreeing(verb, number == 1)}" if verb else subject


def _each(words: Words, step: Step, verb: str) -> str:
    """For what is true of each of the cards, or with `so`, of one or another of them."""
    cards = step.cards
    if step.so or len(cards) == 1:
        return _with_verb(words.names(cards, "or"), verb, 1)
    everyone = words.names(cards) if len(cards) <= _MOST_NAMED else f"{len(cards)} cards"
    return f"{everyone}{'' if verb in ('', 'are', 'end') else ' each'} {verb}".rstrip()


def _ink_or_cards(words: Words, step: Step, verb: str) -> str:
    first, number = step.cards[0], len(step.cards)
    subject = f"{number} of {first.owner.possessive} ink" if first.zone == "inkwell" else words.names(step.cards)
    return _with_verb(subject, verb, number)


def _whom(words: Words, step: Step, _: str) -> str:
    return listed("yourself" if player is step.player and str(player) == "you" else str(player) for player in step.whom)


def _value(words: Words, step: Step, _: str) -> str:
    value = step.value
    assert value is not None and value.stat is not None
    return f"{value.total} {SYMBOLS[value.stat]}{words.working(value)}{', which counts as 0' * (value.total < 0)}"


def _verb(words: Words, step: Step, _: str) -> str:
    if step.kind is Did.REPLACED:
        return step.word.replace("damage", f"{step.amount} damage").replace("ink drop", "an ink drop")
    return _VERBS.get(step.word, step.word)


def _place(words: Words, step: Step, _: str) -> str:
    place = step.phrase
    assert isinstance(place, n.Place)
    if step.others:
        return f"under {words.names(step.others)}, {place.manner or 'facedown'}"
    return _PLACES[place.zone].format(_player(step).possessive) + " and exerted" * (place.manner == "exerted")


def _origin(words: Words, step: Step, _: str) -> str:
    first, actor = step.cards[0], _player(step)
    if any(card.owner is not first.owner or card.zone != first.zone for card in step.cards):
        return ""
    return f" from {actor.their if first.owner is actor else first.owner.possessive} {first.zone}"


def _whereabouts(words: Words, step: Step, _: str) -> str:
    zone = step.cards[0].zone
    return {"under": "under another card", "play": "in play"}.get(zone, f"in the {zone}")


def _trigger(words: Words, step: Step, _: str) -> str:
    assert step.source is not None
    title = words.title(step.source)
    return capitalized(f"the trigger from {title}" if step.source.card.is_a("action") else title)


def _range(words: Words, step: Step, _: str) -> str:
    least, most = step.amount, step.total
    if step.so:
        return f"{least} or more cards"
    return counted(most, "card") if least == most else f"{least} to {most} cards"


def _known_or_counted(words: Words, step: Step, _: str) -> str:
    return words.names(step.cards) if any(card.name for card in step.cards) else counted(len(step.cards), "card")


def _parts(words: Words, step: Step, _: str) -> str:
    """Each is a clause, or a sentence if it has its own stop."""
    clauses = map(words.clause, step.parts)
    return " ".join(sentence(each) if each.endswith(".") else each for each in clauses)


FIELDS: dict[str, Field] = {
    "player": lambda w, s, verb: _player(s).does(verb) if verb else str(s.player),
    "whose": lambda w, s, _: _player(s).possessive,
    "their": lambda w, s, _: _player(s).their,
    "whom": _whom,
    "victory": lambda w, s, _: "the team wins the game" if s.whom[1:] else s.whom[0].does("win the game"),
    "subject": lambda w, s, _: w.names(s.cards) if s.cards else str(s.player),
    "cards": lambda w, s, verb: _with_verb(w.names(s.cards), verb, len(s.cards)) if verb else w.names(s.cards),
    "others": lambda w, s, verb: _with_verb(w.names(s.others), verb, len(s.others)),
    "each": _each,
    "ink or cards": _ink_or_cards,
    "cards and ink": lambda w, s, _: listed([*map(w.name, s.cards), *[f"{s.amount} ink"] * bool(s.amount)]),
    "known or counted": _known_or_counted,
    "in order": lambda w, s, _: ", then ".join(map(w.name, s.cards)),
    "its names": lambda w, s, _: listed(s.cards[0].printed.names),
    "origin": _origin,
    "whereabouts": _whereabouts,
    "place": _place,
    "source": lambda w, s, _: w.title(s.source),
    "trigger": _trigger,
    "because": lambda w, s, _: listed(dict.fromkeys(map(w.title, s.because))),
    "amount": lambda w, s, noun: counted(s.amount, noun) if noun else str(s.amount),
    "total": lambda w, s, noun: counted(s.total, noun) if noun else str(s.total),
    "some": lambda w, s, _: str(s.amount or "no"),
    "range": _range,
    "value": _value,
    "working": lambda w, s, _: w.working(s.value),
    "word": lambda w, s, _: s.word,
    "stat": lambda w, s, _: s.word if s.word in ("cost", "damage") else s.word.capitalize(),
    "symbol": lambda w, s, _: SYMBOLS[s.word],
    "verb": _verb,
    "deed": lambda w, s, _: "use an ability" if s.word == Verb.ACTIVATE else s.word,
    "parts": _parts,
    "all": lambda w, s, _: listed(map(w.clause, s.parts)),
    "voices": lambda w, s, _: " + ".join(map(w.clause, s.parts)),
    "options": lambda w, s, _: "; ".join(map(w.clause, s.parts)),
    "phrase": lambda w, s, _: card_words.plain(s.phrase),
    "quote": lambda w, s, otherwise: card_words.quoted(card_words.plain(s.phrase), s.source, otherwise),
    "for each": lambda w, s, _: card_words.for_each(s),
    "text": lambda w, s, _: card_words.whole_text(s),
    "price": lambda w, s, _: card_words.plain(s.phrase).replace("their player's", _player(s).their),
    "supposed": lambda w, s, _: card_words.supposed(s.phrase, plural=s.so),
    "host": lambda w, s, _: card_words.host(s),
    "lasting": lambda w, s, _: card_words.lasting(s, w.name, w.title(s.source), _each(w, s, "") if s.cards else ""),
}
