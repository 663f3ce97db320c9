"""Tokens to typed phrases, by phrases.lark."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from grammar.table_talk import parsing
from grammar.table_talk.nodes import ORDINALS, Count, Particle, Phrase, Thing, Trait, Turn, Verb, Zone
from grammar.table_talk.words import Token, is_past

_LONGEST_PHRASE = 12


class MisfitError(Exception):
    """The words parse as a phrase, and don't make one: "exerted my Hero"."""


@dataclass(frozen=True)
class Words:
    """The tokens of one phrase."""

    tokens: list[Token]

    def all(self, *kinds: str) -> list[str]:
        return [token.meaning for token in self.tokens if token.kind in kinds]

    def first(self, *kinds: str) -> str | None:
        return next(iter(self.all(*kinds)), None)

    def split_after(self, *kinds: str) -> "tuple[Words, Words]":
        at = next(at for at, token in enumerate(self.tokens) if token.kind in kinds) + 1
        return Words(self.tokens[:at]), Words(self.tokens[at:])

    @property
    def number(self) -> int | None:
        return int(number) if (number := self.first("NUMBER")) else None

    @property
    def which(self) -> frozenset[str]:
        return frozenset("the" if word == "that" else word for word in self.all("DET", "WHICH"))

    @property
    def states(self) -> frozenset[str]:
        return frozenset(self.all("STATE"))

    @property
    def owner(self) -> str | None:
        return self.first("OWNER", "OWNED")


def phrases(tokens: list[Token]) -> Iterator[Phrase]:
    tokens = _keywords_as_abilities(_joined_states(_possessives(tokens)))
    at = 0
    while at < len(tokens):
        phrase, size = _longest(tokens[at : at + _LONGEST_PHRASE])
        adverbs = phrase.adverbs.union(*(token.adverbs for token in tokens[at : at + size]))
        yield replace(phrase, start=tokens[at].start, end=tokens[at + size - 1].end, adverbs=adverbs)
        at += size


def _possessives(tokens: list[Token]) -> list[Token]:
    """ "His hand" and "his exerted Hero" are the opponent's; "his ability" is a card's."""
    owned = {"CARD", "ZONE", "TURN", "INK"}
    result = list(tokens)
    for at, token in enumerate(tokens):
        noun = next((each for each in tokens[at + 1 :] if each.kind not in ("STATE", "WHICH")), token)
        loosely = (
            token.key in ("there", "opp", "opponent", "enemy") and at > 0 and tokens[at - 1].kind in ("VERB", "LINK")
        )
        if ((token.kind, token.meaning) == ("PRONOUN", "his") or loosely) and noun.kind in owned:
            result[at] = replace(token, kind="OWNER", meaning=token.seat)
        opens = at == 0 or tokens[at - 1].kind == "STOP"
        if opens and token.key in ("them", "him", "her") and noun.key == ":":
            result[at] = replace(token, kind="PLAYER", meaning="opp")  # "Them: 3 ink"
    return result


def _longest(tokens: list[Token]) -> tuple[Phrase, int]:
    tagged = [(token.kind, token.meaning) for token in tokens]
    for size in range(parsing.reach("phrases.lark", tagged), 0, -1):
        if tree := parsing.parse("phrases.lark", tagged[:size]):
            try:
                _check_order(tokens[:size])
                return _BUILDERS[tree.data](Words(tokens[:size])), size
            except MisfitError:
                continue
    return Particle(tokens[0].kind, tokens[0].meaning), 1


def _require(condition: object) -> None:
    if not condition:
        raise MisfitError


def _check_order(tokens: list[Token]) -> None:
    """Modifiers come in English order, so those out of order belong to the phrase before."""
    for left, right in pairwise(tokens):
        opens = right.kind in ("OWNER", "DET", "PRONOUN") or (right.kind == "NUMBER" and right.key != "one")
        _require(not (opens and left.kind in ("STATE", "NUMBER")))
        _require(not (right.kind in ("OWNER", "DET") and left.kind in ("OWNER", "DET")))
        _require(not (right.kind == "PRONOUN" and left.kind in ("OWNER", "DET", "WHICH")))
        _require(not (left.kind == "NUMBER" and right.key == "each"))
    _require(tokens[-1].kind != "OF")


def _thing(words: Words) -> Thing:
    _require(
        words.tokens[0].kind != "OF"
        and not words.which & {"top", "bottom", "start", "end"}
        and "empty" not in words.states
    )
    which = words.which - {"next"}
    name = words.first("CARD")
    head = "name" if name else words.first("PRONOUN", "NOUN") or "one"
    count = None if head == "one" and words.number == 1 and which - {"only"} else words.number
    if name and len(numbers := words.all("NUMBER")) > 1:  # "one of my two"
        _require(words.first("OF"))
        return Thing(head, int(name), words.owner, count, which, words.states, out_of=int(numbers[-1]))
    if name and count is None and any(token.key == "both" for token in words.tokens):
        count = 2
    keywords = tuple(words.all("KEYWORD"))
    return Thing(
        head,
        int(name) if name else None,
        words.owner,
        count,
        which,
        words.states,
        keywords=keywords,
        kind=next((token.key for token in words.tokens if token.kind == "CARD"), ""),
        seat=words.tokens[-1].seat,
    )


def _noun(words: Words) -> Phrase:
    if (
        words.first("NOUN") in ("character", "item", "location")
        and words.which & {"only", "other"} == {"only"}
        and not (words.number or words.first("CARD"))
    ):
        return Zone("play", words.owner)
    return _thing(words)


def _ability(words: Words) -> Thing:
    names = words.all("ABILITY_NAME")
    _require(len(names) < 2 and words.tokens[0].kind != "OF")
    card = _thing(words) if words.first("CARD", "PRONOUN", "NOUN") else Thing("ability", owner=words.owner)
    return replace(card, ability=names[0] if names else "")


def _bare(words: Words) -> Phrase:
    kinds = {token.kind for token in words.tokens}
    if words.which & {"top", "bottom"}:
        return Zone("deck", words.owner, depth=-("bottom" in words.which))
    if "only" in words.which and words.owner:
        return Zone("play", words.owner)
    if words.states and kinds <= {"STATE", "WHICH"}:
        _require(words.which <= {"all"})
        return Trait(words.states, of_all=bool(words.which))
    if len(words.tokens) == 1 and words.tokens[0].key in ("that", "this"):
        return Particle("THAT", "that")
    if kinds == {"OWNER"}:
        return Particle("OWNED", words.all("OWNER")[0])
    if kinds == {"WHICH"} and words.which <= {"first", "only", "next", "last"}:
        return Particle("THEN", "then") if "next" in words.which else Particle("MARK", "first")
    if kinds == {"WHICH"} and words.which <= ORDINALS.keys():
        return Particle("MARK", min(words.which))
    _require(kinds & {"NUMBER", "WHICH"} and (words.tokens[-1].kind != "STATE" or words.number))
    return _thing(words)


def _count(words: Words) -> Count:
    what = words.all("INK", "DROP", "LORE", "DAMAGE", "STAT")[0]
    _require(words.number is not None or not words.first("STAT"))
    _require(words.states <= ({"ready", "exerted"} if what == "ink" else set()))
    number = 1 if words.number is None and what == "drops" and "a" in words.which else words.number
    return Count(
        "exerted_ink" if "exerted" in words.states else what,
        number,
        words.owner,
        which=words.which | (words.states & {"ready"}),
    )


def _tally(words: Words) -> Count:
    _require(len(words.all("NUMBER")) == 1)
    return _count(words)


def _cards(words: Words) -> Phrase:
    cards, place = words.split_after("CARDS")
    _require(not place.tokens or place.first("LINK", "OF") in ("in", "of", "on", "top") or len(place.tokens) == 1)
    zone, owner = place.first("ZONE"), place.owner or cards.owner
    if cards.which & {"top", "bottom"}:
        return Zone("deck", owner, depth=-("bottom" in cards.which))
    definite = cards.owner or cards.which & {"the", "last"}
    the_only = cards.which & {"only", "last"} and (definite or cards.number is None)
    if the_only or (cards.number == 1 and definite and cards.which <= {"the"} and (zone or owner)):  # "my one card"
        return Zone(zone or "hand", owner, adverbs=frozenset({"no more"}))
    if zone and cards.number is None and (definite or cards.which & {"next", "first", "other"}):
        return Zone(zone, owner)  # "the next cards in my deck"
    what = "exerted_ink" if "exerted" in cards.states else "cards"
    number = 1 if cards.number is None and cards.which & {"a", "another"} else cards.number
    return Count("ink" if (what, zone) == ("cards", "inkwell") else what, number, owner, zone, cards.which)


def _zone(words: Words) -> Phrase:
    zone, link = words.all("ZONE")[0], words.first("LINK")
    _require(link in (None, "in", "on", "top", "bottom", "from", "to", "into") and words.states <= {"empty"})
    if words.states or words.number == 0:
        return Count("cards", 0, words.owner, zone)
    _require(words.number is None)
    depth = -(link == "bottom" or "bottom" in words.which)
    owner = words.owner or ("opp" if "other" in words.which else None)
    return Zone(zone, owner, "in" if link in ("on", "top", "bottom") else link, depth)


def _turn(words: Words) -> Turn:
    _require(not words.states and words.first("LINK") in (None, "on", "in", "at", "for", "by"))
    _require(words.number is None or words.tokens[-1].kind == "NUMBER")
    when = next((word for word in ("start", "end", "last", "next") if word in words.which), None)
    ordinal = next((number for word, number in ORDINALS.items() if word in words.which), None)
    return Turn(words.owner, when, words.number or ordinal)


def _verb(words: Words) -> Verb:
    main = next(token for token in words.tokens if token.kind in ("VERB", "END", "PASS"))
    form = _form(main.key.split()[-1] if main.meaning == "arrived" else main.key.split()[0])
    _require(not words.first("HAVE") or form == "past" or main.key in ("put", "cast", "hit"))
    _require(not words.first("DO", "MODAL") or words.first("BE", "HAVE", "TRY", "NOT") or form != "past")
    _require(not words.first("DO") or words.first("BE", "TRY") or form != "ing")  # "does moving count" asks
    if words.first("BE"):
        form = "s" if form == "ing" else "passive"
    elif words.first("DO", "MODAL", "TRY"):
        form = "s"
    return Verb(main.meaning, form, bool(words.first("NOT")), bool(words.first("MODAL")))


def _form(key: str) -> str:
    if re.search(r"[aeiouy].*ing$", key):
        return "ing"
    if is_past(key):
        return "past"
    return "s" if re.search(r"[^s]s$", key) else "base"


def _copula(words: Words) -> Phrase:
    negated = bool(words.first("NOT"))
    if (be := words.first("BE")) and words.tokens[-1].kind != "HAVE":
        return Verb("be", "base" if be == "are" else "s", negated)
    if have := words.first("HAVE"):
        return Verb(have, "s" if be else _form(words.tokens[-1].key), negated)
    _require(len(words.tokens) > 1)
    return Particle("MODAL" if words.first("MODAL") else "DO", "not" if negated else "do")


def _joined_states(tokens: list[Token]) -> list[Token]:
    """ "My ready, dry Hero" is one phrase."""
    kinds = [token.kind for token in tokens]

    def joins(at: int) -> bool:
        opened = at > 1 and kinds[at - 2] in ("OWNER", "DET") and kinds[at - 1] == "STATE"
        return opened and kinds[at] in ("COMMA", "AND") and kinds[at + 1 : at + 3] == ["STATE", "CARD"]

    return [token for at, token in enumerate(tokens) if not joins(at)]


def _keywords_as_abilities(tokens: list[Token]) -> list[Token]:
    """ "His Support" is an ability of his."""
    result = tokens[:1]
    for before, token in pairwise(tokens):
        owned = before.meaning in ("his", "its") and token.key == "support"
        result.append(replace(token, kind="ABILITY") if owned else token)
    return result


_BUILDERS: dict[str, Callable[[Words], Phrase]] = {
    "thing": _noun,
    "ability": _ability,
    "bare": _bare,
    "count": _count,
    "tally": _tally,
    "cards": _cards,
    "size": lambda words: Count("cards", int(words.all("NUMBER")[-1]), words.owner, words.first("ZONE")),
    "zone": _zone,
    "in_play": lambda words: Zone("play", link="into" if words.tokens[0].key.startswith("into") else "in"),
    "turn": _turn,
    "verb": _verb,
    "copula": _copula,
}
