"""Finding the cards that a text names: in full, misspelt, by a bare name, or by part of a name given earlier."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from grammar.table_talk.words import is_everyday, kind_of, verb_of
from resolver.english.spellings import Spellings, abbreviates, pairings, runs, spellings_of
from resolver.english.wording import Wording
from rules_db.cards import CardRecord
from rules_db.library import Library
from rules_db.names import fold

LONGEST_TEXT = 3000
_MOST_WORDS = 11
_SMALL_WORDS = {
    "DET", "OWNER", "PLAYER", "PRONOUN", "LINK", "AND", "OF", "IF", "THEN", "WH", "BE", "DO", "MODAL", "HAVE",
}  # fmt: skip
_ENDINGS = ("s", "es", "d", "ed", "ing")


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


def find_mentions(text: str, library: Library) -> list[Mention]:
    """The cards that a text names, in order. An everyday word counts as a name only where a card is expected."""
    return [mention for mention in find_names(text, library) if not mention.ability]


def find_names(text: str, library: Library) -> list[Mention]:
    """The cards that a text names, and those cards' abilities."""
    return list(_names(text[:LONGEST_TEXT], library, spellings_of(library, library.file)))


@lru_cache(maxsize=8)  # one question is searched by the router, and again by the reader
def _names(text: str, library: Library, spellings: Spellings) -> list[Mention]:
    finder = _Finder(text, spellings)
    finder.claim(finder.whole_names())
    known = [name for match in finder.found if len(match.names) == 1 for name in match.names]
    abilities = finder.abilities(library.card(name) for name in dict.fromkeys(known))
    finder.claim(finder.short_forms(list(dict.fromkeys(known))))
    finder.claim(finder.bare_names())
    finder.claim(finder.short_forms(list(dict.fromkeys(name for match in finder.found for name in match.names))))
    cards = [finder.mention(match, tuple(map(library.card, match.names))) for match in finder.found]
    cards = [mention for mention in cards if not _is_a_kind_of_shift(mention, text, cards)]
    return sorted(_joined(cards, text) + abilities, key=lambda mention: mention.start)


def _joined(mentions: list[Mention], text: str) -> list[Mention]:
    """A version before its name is one card."""
    found: list[Mention] = []
    for mention in sorted(mentions, key=lambda each: each.start):
        last = found[-1] if found else None
        same = tuple(card for card in mention.cards if last and card in last.cards)
        if last and same and text[last.end : mention.start] == " " and not (last.whole or mention.whole):
            found[-1] = Mention(last.start, mention.end, text[last.start : mention.end], same, plural=mention.plural)
        else:
            found.append(mention)
    return found


def _is_a_kind_of_shift(mention: Mention, text: str, others: list[Mention]) -> bool:
    keyword = text[mention.start : mention.end + len(" shift")].lower()
    return keyword.endswith(" shift") and any(keyword in card.text.lower() for each in others for card in each.cards)


class _Finder(Wording):
    def __init__(self, text: str, index: Spellings) -> None:
        super().__init__(text)
        self.index = index
        self.found: list[_Match] = []
        self.taken: set[int] = set()

    def claim(self, matches: Iterable[_Match]) -> None:
        """Of matches that overlap, the one with the most letters right wins."""
        for match in sorted(matches, key=lambda m: (3 * m.slips - len(self.closed(m.first, m.stop)), m.first)):
            if self.taken.isdisjoint(range(match.first, match.stop)):
                self.found.append(match)
                self.taken.update(range(match.first, match.stop))

    def spans(self) -> Iterator[tuple[int, int]]:
        for first in range(len(self.keys)):
            for stop in range(first + 1, min(first + _MOST_WORDS, len(self.keys)) + 1):
                if stop - 1 in self.taken:
                    break
                yield first, stop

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
        slips = min(3, (len(closed) + 1) // 7) or int(len(closed) == 5 and self.is_played(first))
        if not slips or self.is_plain(first, stop) or closed in self.index.full or closed in self.index.bare:
            return
        names, slips = self.index.nearest(closed, slips)
        neighbours = {key for key in (self.keys[first], self.keys[stop - 1]) if kind_of(key) in _SMALL_WORDS}
        # "Hero and" is no slip for "Hero Wand".
        names = [name for name in names if neighbours <= set(fold(name).split())]
        if names and (len(closed) > 8 or self.is_expected(first, stop)):
            yield _Match(first, stop, tuple(names), slips)

    def shortened(self, first: int, stop: int) -> Iterator[_Match]:
        """Some of the name, then some of the version or its initials."""
        closed = self.closed(first, stop)
        if stop - first > 6 or closed in self.index.bare or closed.removesuffix("s") in self.index.bare:
            return
        for cut in range(first + 1, stop):
            name, version = self.keys[first:cut], self.keys[cut:stop]
            by_version = self.index.version.get("".join(version), [])
            names = [each for each in by_version if abbreviates(name, self.index.parts[each][0])]
            if not names and name != ["the"] and not self.is_plain(first, stop):
                names = [
                    each for each in self.index.named(name) if self.is_version(cut, stop, self.index.parts[each][1])
                ]
            if names and (not is_everyday(name[0]) or name[0] == self.index.parts[names[0]][0][0]):
                yield _Match(first, stop, tuple(names), 1)

    def is_version(self, first: int, stop: int, version: list[str]) -> bool:
        typed = self.keys[first:stop]
        if len(version) > 2 and typed == ["".join(word[0] for word in version)]:
            return not is_everyday(typed[0])
        telling = all(kind_of(word) in ("UNKNOWN", "ORDINARY") for word in (typed[-1], max(typed, key=len)))
        return telling and abbreviates(typed, version)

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
        if not names and (self.is_played(first) or self.is_aimed(stop)):
            names = self.index.catchword.get(closed, [])
        if expected and not names and len(closed) > 5:
            near = process.extractOne(closed, self.index.bare.keys(), scorer=OSA.distance, score_cutoff=1)
            return self.index.bare[near[0]] if near else []
        return names if expected or sum(self.index.parts[name][0][0] == closed for name in names) > 4 else []

    def short_forms(self, known: list[str]) -> Iterator[_Match]:
        """Some words of a name that the text gives elsewhere."""
        forms: dict[str, list[str]] = defaultdict(list)
        for name in known:
            for form in {form for part in self.index.parts[name] for form in (*runs(part), *pairings(part))}:
                forms[form].append(name)
        for first, stop in self.spans():
            closed = self.closed(first, stop)
            names = forms.get(closed) or forms.get(closed.removesuffix("s")) or self.near_form(first, stop, forms)
            if names and self.is_short_form(first, stop, names[0]) and self.is_unbroken(first, stop, names[0]):
                heads = [name for name in names if closed.removesuffix("s") in "".join(self.index.parts[name][0])]
                yield _Match(first, stop, tuple(heads or names), whole=False)

    def near_form(self, first: int, stop: int, forms: dict[str, list[str]]) -> list[str]:
        typed = self.keys[first]
        if stop > first + 1 or len(typed) < 3 or is_everyday(typed):
            return []
        if len(typed) == 3:  # only the start of a first name
            known = sorted({name for names in forms.values() for name in names})
            return [name for name in known if fold(name).startswith(typed) and self.is_expected(first, stop)]
        return next((names for form, names in forms.items() if abbreviates([typed], [form])), [])

    def is_short_form(self, first: int, stop: int, name: str) -> bool:
        kinds = [kind_of(key) for key in self.keys[first:stop]]
        if self.closed(first, stop) == "".join(self.index.parts[name][0]) and kinds != ["VERB"]:
            return True
        own = [
            kind in ("UNKNOWN", "ORDINARY") or (kind not in _SMALL_WORDS and self.is_capitalised(first + at))
            for at, kind in enumerate(kinds)
        ]
        if any(own) and self.keys[first:stop] == self.index.parts[name][1]:
            return True
        own[0] = own[0] or (self.keys[first] == "the" and len(own) > 1 and self.is_capitalised(first))
        return own[0] and own[-1] and len(self.closed(first, stop)) > 1 and not self.keys[first].isdigit()

    def abilities(self, cards: Iterable[CardRecord]) -> list[Mention]:
        owners: dict[str, list[tuple[CardRecord, str]]] = defaultdict(list)
        for card in cards:
            for name in (ability.name for ability in card.abilities if ability.name):
                owners[fold(name).replace(" ", "")].append((card, name))
        for match in list(self.found):
            if self.is_an_ability(match, owners.get(self.closed(match.first, match.stop), [])):
                self.found.remove(match)
                self.taken -= set(range(match.first, match.stop))
        mentions = []
        for first, stop in self.spans():
            named = owners.get(self.closed(first, stop))
            if named and first not in self.taken and self.reads_as_a_name(first, stop):
                self.taken.update(range(first, stop))
                mentions.append(self.mention(_Match(first, stop, ()), tuple(card for card, _ in named), named[0][1]))
        return mentions

    def is_an_ability(self, match: _Match, owners: list[tuple[CardRecord, str]]) -> bool:
        """An ability may share its name with a card: "I use her ..."."""
        if not owners or " - " in match.names[0] or any(card.full_name == match.names[0] for card, _ in owners):
            return False
        before = self.keys[match.first - 1]
        return before.endswith("s") or before == "her" or verb_of(before) == "use"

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
        return cuts_one or any(closed in runs(part) for name in names for part in self.index.parts[name])


def _own_signs(name: str, rest: str) -> str:
    """The "!" or "?" that closes a name, if it was typed."""
    signs = name[len(name.rstrip("!?.")) :]
    return signs if rest.startswith(signs) else ""
