"""Finding the cards that a text names: in full, misspelt, by a bare name, or by part of a name given earlier."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from grammar.table_talk.words import is_everyday, kind_of, split, verb_of
from rules_db.cards import CardRecord
from rules_db.library import Library
from rules_db.names import fold

LONGEST_TEXT = 3000
_MOST_WORDS = 11
_SMALL_WORDS = {"DET", "OWNER", "PLAYER", "PRONOUN", "LINK", "AND", "OF", "IF", "THEN", "WH", "BE", "DO", "MODAL"}
_ENDINGS = ("s", "es", "d", "ed", "ing")
_BEFORE_A_CARD = {"play", "arrived", "sing", "ink", "use", "shift", "challenge", "choose", "discard", "draw"}


@dataclass(frozen=True)
class Mention:
    """`text[start:end]` names one of `cards`, or with `ability` set, that ability of theirs."""

    start: int
    end: int
    text: str
    cards: tuple[CardRecord, ...]
    whole: bool = True  # a whole name, and no short form
    plural: bool = False
    ability: str | None = None

    @property
    def kind(self) -> str:
        """The type of the cards, or "" when they differ."""
        kind, *others = {card.type for card in self.cards}
        return "" if others else kind


class _Match(NamedTuple):
    first: int
    stop: int
    names: tuple[str, ...]
    slips: int = 0
    whole: bool = True


class _Index:
    """Full names by their closed-up spellings, since people split and join words freely."""

    def __init__(self, full_names: tuple[str, ...]) -> None:
        self.parts: dict[str, tuple[list[str], list[str]]] = {}
        self.full, self.bare, self.version, self.nickname = (defaultdict[str, list[str]](list) for _ in range(4))
        for full_name in full_names:
            name, _, version = (fold(part).split() for part in full_name.partition(" - "))
            self.parts[full_name] = name, version
            self.full["".join(name + version)].append(full_name)
            if version:
                self.bare["".join(name)].append(full_name)
                self.version["".join(version)].append(full_name)
                for word in {word for word in name if len(word) > 2}:
                    self.nickname[word].append(full_name)
            else:
                for word in {word for word in name[1:] if len(word) > 4 and not is_everyday(word)}:
                    self.nickname[word].append(full_name)
            if name[0] in ("the", "a") and len(name) > 1 + (not version):
                self.full["".join(name[1:] + version)].append(full_name)
        self.spellings = list(self.full)


_index = lru_cache(maxsize=2)(_Index)


def find_mentions(text: str, library: Library) -> list[Mention]:
    """The cards that a text names, in order. An everyday word counts as a name only where a card is expected."""
    return [mention for mention in find_names(text, library) if not mention.ability]


def find_names(text: str, library: Library) -> list[Mention]:
    """The cards that a text names, and those cards' abilities."""
    finder = _Finder(text[:LONGEST_TEXT], _index(tuple(library.card_names())))
    finder.claim(finder.whole_names())
    known = [name for match in finder.found if len(match.names) == 1 for name in match.names]
    abilities = finder.abilities(library.card(name) for name in dict.fromkeys(known))
    finder.claim(finder.short_forms(list(dict.fromkeys(known))))
    finder.claim(finder.bare_names())
    finder.claim(finder.short_forms(list(dict.fromkeys(name for match in finder.found for name in match.names))))
    cards = [finder.mention(match, tuple(map(library.card, match.names))) for match in finder.found]
    return sorted(cards + abilities, key=lambda mention: mention.start)


class _Finder:
    def __init__(self, text: str, index: _Index) -> None:
        self.text, self.index = text, index
        words = [replace(word, key="and") if word.key == "&" else word for word in split(text)]
        self.words = [word for word in words if word.key.isalnum()]
        self.keys = [word.key for word in self.words]
        self.found: list[_Match] = []
        self.taken: set[int] = set()

    def claim(self, matches: Iterable[_Match]) -> None:
        """Of matches that overlap, the one with the most letters right wins."""
        for match in sorted(matches, key=lambda m: (3 * m.slips - len(self.closed(m.first, m.stop)), m.first)):
            if self.taken.isdisjoint(range(match.first, match.stop)):
                self.found.append(match)
                self.taken.update(range(match.first, match.stop))

    def closed(self, first: int, stop: int) -> str:
        return "".join(self.keys[first:stop])

    def spans(self) -> Iterator[tuple[int, int]]:
        for first in range(len(self.keys)):
            for stop in range(first + 1, min(first + _MOST_WORDS, len(self.keys)) + 1):
                if stop - 1 in self.taken:
                    break
                yield first, stop

    def is_plain(self, first: int, stop: int) -> bool:
        return all(map(is_everyday, self.keys[first:stop]))

    def typed(self, first: int, stop: int) -> str:
        return self.text[self.words[first].start : self.words[stop - 1].end]

    def is_unbroken(self, first: int, stop: int, name: str) -> bool:
        """A name doesn't run over a full stop or a question mark that isn't its own."""
        return all(self.typed(first, stop).count(sign) <= name.count(sign) for sign in ".?;\n")

    def whole_names(self) -> Iterator[_Match]:
        exact = [match for first, stop in self.spans() for match in self.exact(first, stop)]
        settled = {at for match in exact if " - " in match.names[0] for at in range(match.first, match.stop)}
        loose = [
            match
            for first, stop in self.spans()
            if settled.isdisjoint(range(first, stop))
            for match in (*self.misspelt(first, stop), *self.shortened(first, stop))
        ]
        loose = [match for match in loose if not self.is_part_of_a_name(match, exact)]
        return (match for match in exact + loose if self.is_unbroken(match.first, match.stop, match.names[0]))

    def exact(self, first: int, stop: int) -> Iterator[_Match]:
        closed = self.closed(first, stop)
        for ending in ("", *_ENDINGS):
            if closed.endswith(ending) and (names := self.index.full.get(closed.removesuffix(ending))):
                charges = ending and self.keys[stop : stop + 1] == ["into"] and " - " not in names[0]
                if not charges and (" - " in names[0] or self.reads_as_a_name(first, stop)):
                    yield _Match(first, stop, tuple(names))
                return

    def misspelt(self, first: int, stop: int) -> Iterator[_Match]:
        closed = self.closed(first, stop)
        slips = min(3, (len(closed) + 1) // 7) or int(
            len(closed) == 5 and verb_of(self.keys[first - 1]) in ("play", "sing")
        )
        if not slips or self.is_plain(first, stop) or closed in self.index.full or closed in self.index.bare:
            return
        near = process.extract(closed, self.index.spellings, scorer=OSA.distance, score_cutoff=slips, limit=3)
        names = [name for spelling, edits, _ in near if edits == near[0][1] for name in self.index.full[spelling]]
        edges = {self.keys[first], self.keys[stop - 1]}
        names = [
            name
            for name in names
            if all(key in fold(name).split() or kind_of(key) not in _SMALL_WORDS for key in edges)
        ]
        if names and (len(closed) > 8 or self.is_expected(first, stop)):
            yield _Match(first, stop, tuple(dict.fromkeys(names)), int(near[0][1]))

    def shortened(self, first: int, stop: int) -> Iterator[_Match]:
        """Some of the name, then some of the version or its initials."""
        if (
            stop - first > 6
            or self.closed(first, stop).removesuffix("s") in self.index.bare
            or self.closed(first, stop) in self.index.bare
        ):
            return
        for cut in range(first + 1, stop):
            name, version = self.keys[first:cut], self.keys[cut:stop]
            fits = self.index.bare.get("".join(name)) or self.index.nickname.get(name[-1], [])
            by_version = self.index.version.get("".join(version), [])
            names = [
                each
                for each in dict.fromkeys([*fits, *by_version])
                if _abbreviates(name, self.index.parts[each][0])
                and (each in by_version or self.is_version(cut, stop, self.index.parts[each][1]))
            ]
            if names and not (is_everyday(name[0]) and name[0] != self.index.parts[names[0]][0][0]):
                if not self.is_plain(first, stop) or by_version:
                    yield _Match(first, stop, tuple([each for each in names if each in by_version] or names), 1)

    def is_version(self, first: int, stop: int, version: list[str]) -> bool:
        typed = self.keys[first:stop]
        if len(version) > 2 and typed == ["".join(word[0] for word in version)]:
            return not is_everyday(typed[0])
        telling = all(kind_of(word) in ("UNKNOWN", "ORDINARY") for word in (typed[-1], max(typed, key=len)))
        return telling and _abbreviates(typed, version)

    def bare_names(self) -> Iterator[_Match]:
        for first, stop in self.spans():
            closed = self.closed(first, stop)
            names = self.index.bare.get(closed) or self.index.bare.get(closed.removesuffix("s"))
            if names and self.reads_as_a_name(first, stop) and self.is_unbroken(first, stop, names[0]):
                yield _Match(first, stop, tuple(names), whole=False)
            elif not self.is_plain(first, stop) and (names := self.nicknamed(first, stop)):
                yield _Match(first, stop, tuple(names), 1, whole=False)

    def nicknamed(self, first: int, stop: int) -> list[str]:
        """One word of a name, a version alone, or a misspelt bare name."""
        closed, expected = self.closed(first, stop), self.is_expected(first, stop)
        if stop > first + 1:
            return self.index.version.get(closed, []) if expected else []
        if stop in self.taken and self.text[self.words[first].end : self.words[stop].start].isspace():
            return []  # an adjective: "my mighty Hero"
        names = self.index.nickname.get(closed, [])
        if expected and not names and len(closed) > 5:
            near = process.extractOne(closed, self.index.bare.keys(), scorer=OSA.distance, score_cutoff=1)
            return self.index.bare[near[0]] if near else []
        return names if expected or sum(self.index.parts[name][0][0] == closed for name in names) > 4 else []

    def short_forms(self, known: list[str]) -> Iterator[_Match]:
        """Some words of a name that the text gives elsewhere."""
        forms: dict[str, list[str]] = defaultdict(list)
        for name in known:
            for form in {form for part in self.index.parts[name] for form in _runs(part)}:
                forms[form].append(name)
        for first, stop in self.spans():
            closed = self.closed(first, stop)
            names = forms.get(closed) or forms.get(closed.removesuffix("s")) or self.near_form(first, stop, forms)
            if names and self.is_short_form(first, stop, names[0]) and self.is_unbroken(first, stop, names[0]):
                heads = [name for name in names if closed.removesuffix("s") in "".join(self.index.parts[name][0])]
                yield _Match(first, stop, tuple(heads or names), whole=False)

    def near_form(self, first: int, stop: int, forms: dict[str, list[str]]) -> list[str]:
        typed = self.keys[first]
        if stop > first + 1 or len(typed) < 4 or is_everyday(typed):
            return []
        return next((names for form, names in forms.items() if _abbreviates([typed], [form])), [])

    def is_short_form(self, first: int, stop: int, name: str) -> bool:
        kinds = [kind_of(key) for key in self.keys[first:stop]]
        if self.closed(first, stop) == "".join(self.index.parts[name][0]) and kinds != ["VERB"]:
            return True
        own = [
            kind in ("UNKNOWN", "ORDINARY") or (kind not in _SMALL_WORDS and self.is_capitalised(first + at))
            for at, kind in enumerate(kinds)
        ]
        own[0] = own[0] or (self.keys[first] == "the" and len(own) > 1 and self.is_capitalised(first))
        return own[0] and own[-1] and len(self.closed(first, stop)) > 1 and not self.keys[first].isdigit()

    def abilities(self, cards: Iterable[CardRecord]) -> list[Mention]:
        owners: dict[str, list[tuple[CardRecord, str]]] = defaultdict(list)
        for card in cards:
            for name in (ability.name for ability in card.abilities if ability.name):
                owners[fold(name).replace(" ", "")].append((card, name))
        mentions = []
        for match in [each for each in self.found if self.closed(each.first, each.stop) in owners]:
            if " - " not in match.names[0] and all(
                card.full_name != match.names[0] for card, _ in owners[self.closed(match.first, match.stop)]
            ):
                if self.keys[match.first - 1].endswith("s") or verb_of(self.keys[match.first - 1]) == "use":
                    self.found.remove(match)  # an ability that shares its name with a card
                    self.taken -= set(range(match.first, match.stop))
        for first, stop in self.spans():
            named = owners.get(self.closed(first, stop))
            if named and first not in self.taken and self.reads_as_a_name(first, stop):
                self.taken.update(range(first, stop))
                mentions.append(self.mention(_Match(first, stop, ()), tuple(card for card, _ in named), named[0][1]))
        return mentions

    def reads_as_a_name(self, first: int, stop: int) -> bool:
        if not self.is_plain(first, stop) or (stop - first == len(self.keys) and stop - first > 1):
            return True
        kinds = [kind_of(key) for key in self.keys[first:stop]]
        if len(kinds) == 1 and kinds != ["ORDINARY"]:  # a word of the game: "bounce", "trigger"
            return first > 0 and (verb_of(self.keys[first - 1]) in ("play", "sing") or self.is_capitalised(first))
        if len(kinds) > 3 or (len(kinds) > 1 and "ORDINARY" in kinds):
            return True
        capitals = self.is_capitalised(first) or self.is_capitalised(stop - 1)
        return capitals or len(self.keys) == 1 or self.is_expected(first, stop) or self.is_listed(first, stop)

    def is_listed(self, first: int, stop: int) -> bool:
        """Whether the words are all that stands between "has", "with" or a joint and the next joint."""
        before = self.text[: self.words[first].start].rstrip()[-1:]
        after = self.text[self.words[stop - 1].end :].lstrip()[:1]
        opened = before in (",", ":") or (
            first > 0 and kind_of(self.keys[first - 1]) in ("HAVE", "BE", "AND", "LINK", "THEN")
        )
        closed = after in ("", ",", ".", ";") or (stop < len(self.keys) and self.keys[stop] in ("and", "in", "on"))
        return opened and closed and kind_of(self.keys[first]) != "DO"

    def is_capitalised(self, at: int) -> bool:
        """With a capital that isn't owed to the start of a sentence, or to shouting."""
        before = self.text[: self.words[at].start].rstrip(" ")
        opens = not before or before[-1] in ".?!\n"
        return self.typed(at, at + 1)[0].isupper() and not opens and self.keys[at] != "i" and not self.text.isupper()

    def is_expected(self, first: int, stop: int) -> bool:
        """Whether the neighbouring words call for a card: "my ...", "I play ...", "... on their"."""
        before = self.keys[first - 1] if first else ""
        after = self.keys[stop : stop + 2]
        aimed = len(after) == 2 and after[0] in ("on", "in") and kind_of(after[1]) in ("OWNER", "ZONE", "UNKNOWN")
        aimed = aimed or (
            kind_of(before) == "PLAYER"
            and kind_of(self.keys[first]) == "ORDINARY"
            and bool(after)
            and kind_of(after[0]) == "OWNER"
        )
        acts = bool(after) and after[0] in ("quests", "challenges", "attacks", "sings")
        return aimed or acts or kind_of(before) in ("OWNER", "STATE") or verb_of(before) in _BEFORE_A_CARD

    def mention(self, match: _Match, cards: tuple[CardRecord, ...], ability: str | None = None) -> Mention:
        start, end = self.words[match.first].start, self.words[match.stop - 1].end
        end += len(_own_signs(ability or cards[0].full_name, self.text[end:]))
        last = self.keys[match.stop - 1]
        plural = last.endswith("s") and not any(last in fold(card.full_name).split() for card in cards)
        plural = plural and self.text[end - 2] not in "'’"
        return Mention(start, end, self.text[start:end], cards, match.whole, plural, ability)

    def is_part_of_a_name(self, match: _Match, exact: list[_Match]) -> bool:
        """Words of a name that the text gives in full are that card again, and no slip for another."""
        names = {name for each in exact for name in each.names if name not in match.names}
        closed = self.closed(match.first, match.stop)
        bare = {"".join(self.index.parts[name][0]) for name in names}
        cuts_one = match.first > 0 and self.closed(match.first - 1, match.first + 1) in bare
        return cuts_one or any(closed in _runs(part) for name in names for part in self.index.parts[name])


def _own_signs(name: str, rest: str) -> str:
    """The "!" or "?" that closes a name, if it was typed."""
    signs = name[len(name.rstrip("!?.")) :]
    return signs if rest.startswith(signs) else ""


def _runs(words: list[str]) -> Iterator[str]:
    return ("".join(words[first:stop]) for first in range(len(words)) for stop in range(first + 1, len(words) + 1))


def _abbreviates(typed: list[str], words: list[str]) -> bool:
    """Whether each typed word is, in order, one of the words, its start, or a slip for it."""
    if "".join(typed) == "".join(words):
        return True
    rest = iter(words)
    return all(any(_stands_for(each, word) for word in rest) for each in typed)


def _stands_for(typed: str, word: str) -> bool:
    if typed == word or is_everyday(typed):
        return typed == word
    return (len(typed) > 3 and word.startswith(typed)) or (len(typed) > 4 and OSA.distance(typed, word) < 2)
