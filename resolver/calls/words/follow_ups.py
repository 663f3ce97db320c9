"""Makes one call of a call and its follow-up, by putting the follow-up's words where the words that they replace were.

"Does a 3/3 kill it? And a 2/3?" becomes "Does a 2/3 kill it?". Where it could go in several places, each is a reading.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile

from grammar.calls.clauses import Clause, Parse
from grammar.calls.tokens import Kind, Token
from resolver.calls.readings.forks import Forks
from resolver.calls.readings.verbs import TURN_ACTIONS
from resolver.calls.words import tagging
from resolver.calls.words.call_words import FACTS, FRAME, Version, Words, mark, may_be, numbered, question_of, says
from resolver.calls.words.swaps import swapped, with_another_subject, without_a_cleft
from resolver.scenes.scene import SIDES

_ASKING = (Kind.MODAL, Kind.ASKS, Kind.TAG)
_BESIDES = ("also", "too", "as well", "another", "already")
_GOES_ON = ("then", "once", "next_turn", "again", "later")
_LEADS_IN = (".", "and", "ok", "okay", "so", "but")
_PREDICATES = (Kind.PREPOSITION, Kind.UNIT, Kind.TIME, Kind.ZONE, Kind.VERB)
_MOST_VERSIONS = 5


def versions(words: Words) -> list[Version]:
    """The likeliest first. A call with no follow-up has only itself, and one whose follow-up has no place has none."""
    parse = tagging.parsed(words, Forks())
    if (opening := _opening(parse)) is None:
        return [("", words, 0.0)]
    start = parse.tokens[opening].start
    earlier, later = [w for w in words if w[0].start < start], [w for w in words if w[0].start >= start]
    # What is told after a mere "does mine?" is no part of it.
    end = next((k + 1 for k, word in enumerate(later) if word[0].text == "?"), len(later))
    end = end if later[end:] and _is_bare(tagging.parsed(later[:end], Forks()).tokens) else len(later)
    later, after = later[:end], later[end:]
    found: list[Version] = [
        (label, [*each, *after], guess + cost)
        for _, so_far, guess in versions(earlier)[:1]
        for label, each, cost in _joined(so_far, later)
    ]
    return sorted(found, key=lambda version: version[2])[:_MOST_VERSIONS]


def _opening(parse: Parse) -> int | None:
    """Where the last follow-up starts: a "what if", or a further question, once something has been asked."""
    tokens = parse.tokens
    marks = [place for place, token in enumerate(tokens) if token.text == "?"]
    asking = (clause for clause in parse.clauses if clause.asks and not _only_goes_on(parse, clause))
    asked = min([*marks, *(clause.places.stop - 1 for clause in asking)], default=len(tokens))
    for place in range(len(tokens) - 1, asked, -1):
        token, rest = tokens[place], tokens[place:]
        opens_a_sentence = tokens[place - 1].is_a(Kind.JOINT, "stop") and not token.is_a(Kind.JOINT, "stop")
        asks_more = token.value == "and" or (parse.clause_at(place).asks and any(t.kind is Kind.VERB for t in rest))
        # It may be a guess at the answer, or what a mere "is this legal?" is about.
        is_a_guess = token.kind in (Kind.THING, Kind.PRONOUN) and (
            any(t.is_a(Kind.ASKS, "who") for t in tokens) or all(t.kind is not Kind.THING for t in tokens[:place])
        )
        asks_more |= _is_bare(tokens[place : min((k + 1 for k in marks if k > place), default=None)]) and not is_a_guess
        if token.is_a(Kind.JOINT, "what_if", "what_about") or (opens_a_sentence and asks_more):
            return place
    return None


def _only_goes_on(parse: Parse, clause: Clause) -> bool:
    """The "is" of "but is at 2 now" has its subject in front."""
    first, *rest = [parse.tokens[k] for k in clause.places if parse.tokens[k].kind is not Kind.JOINT]
    return first.says_is and bool(rest) and rest[0].kind in _PREDICATES


def _is_bare(tokens: Sequence[Token]) -> bool:
    return _is_a_bare_subject(tokens) or _is_a_bare_phrase(tokens)


def _is_a_bare_subject(tokens: Sequence[Token]) -> bool:
    """As in "does Brawl?" and "can theirs?"."""
    helper, *rest = [token for token in tokens if token.kind is not Kind.JOINT] or tokens
    is_a_noun = len(rest) == 1 and (rest[0].kind is Kind.THING or rest[0].is_a(Kind.PRONOUN, *SIDES))
    return is_a_noun and (helper.is_a(Kind.MODAL, "can") or helper.is_a(Kind.HELPER, "do"))


def _is_a_bare_phrase(tokens: Sequence[Token]) -> bool:
    """As in "with a drying one?", "an item?", "one with Ward?" and "Resist +2?"."""
    if tokens[-1].text != "?":
        return False
    match [token.kind for token in tokens[:-1]]:
        case [Kind.PRONOUN]:
            return tokens[0].value in SIDES
        case [Kind.KEYWORD]:
            return bool(tokens[0].numbers)
        case [Kind.THING, *rest] | [Kind.PREPOSITION, Kind.THING, *rest]:
            return all(kind in (Kind.PREPOSITION, *FACTS) for kind in rest)
    return False


def _joined(earlier: Words, later: Words) -> Iterator[Version]:
    """The follow-up is a question, a supposition, both of those, or only a phrase."""
    is_instead, is_besides = says(later, "instead"), says(later, *_BESIDES)
    later = [word for word in later if word[0].text != "instead"]
    while earlier[1:] and earlier[-2][0].is_a(Kind.JOINT, "stop") and earlier[-1][0].text in _LEADS_IN:
        earlier = earlier[:-1]
    if _is_a_bare_subject(tokens := tagging.parsed(later, Forks()).tokens):
        yield from with_another_subject(earlier, [word for word in later if not may_be(word, Kind.JOINT)][1:])
        return
    later = [mark("and"), *later] if _is_a_bare_phrase(tokens) else later
    question = _own_question(later)
    core = [word for word in later if word not in question and not word[0].is_a(Kind.JOINT, "stop", "comma")][1:]
    told: list[Version] = [("", earlier, 0.0)]
    if any(word[0].kind is not Kind.FILLER for word in core):
        phrase = without_a_cleft(earlier, core, is_instead)
        is_a_clause = not phrase and (later[0][0].value == "what_if" or _has_a_verb(core))
        swaps = list(swapped(earlier, phrase or core, is_a_clause, is_instead))
        # A state can't hold besides its opposite.
        is_besides &= not any(label.startswith("swaps state") for label, _, _ in swaps)
        told = [(label, words, cost + 3.0 * is_besides) for label, words, cost in swaps]
        if not is_instead and not phrase and _can_be_added(earlier, [later[0], *core], is_a_clause):
            clashes = bool(swaps) and not is_besides
            told.append((f"adds {is_a_clause} {clashes}", _added(earlier, later[0], core, is_a_clause), 2.5 * clashes))
    for label, words, cost in told:
        if not question:
            yield label, words, cost
        elif says(question, "how") and all(may_be(word, Kind.ASKS, *FRAME) for word in question):
            yield f"{label} how much", _for_the_amount(words, question[0]), cost
        else:
            goes_on = not is_instead and says(question, *_GOES_ON)
            for way, kept, extra in _without_its_question(words, goes_on, is_instead):
                yield f"{label} {way}", [*kept, mark("stop"), *question], cost + extra


def _has_a_verb(words: Words) -> bool:
    """Other than that of "a character who has Ward"."""
    tokens = takewhile(lambda token: not token.is_a(Kind.JOINT, "that"), tagging.parsed(words, Forks()).tokens)
    return any(token.kind in (Kind.VERB, Kind.HELPER) for token in tokens)


def _can_be_added(earlier: Words, later: Words, is_a_clause: bool) -> bool:
    """A clause must be a supposition, and a second telling of a verb or a turn is meant in place of the first."""

    def told(words: Words) -> set[tuple[Kind, str]]:
        tokens = tagging.parsed(words, Forks()).tokens
        return {(t.kind, t.value) for t in tokens if t.kind is Kind.VERB or t.is_a(Kind.TIME, "turn")}

    is_supposed = says(later[:2], "what_if", "if", "and when")
    is_again = bool(told(earlier) & told(later)) and not says(later, *_BESIDES)
    return is_supposed and not is_again if is_a_clause else may_be(later[1], Kind.PREPOSITION, *FACTS)


def _for_the_amount(words: Words, how_much: Sequence[Token]) -> Words:
    """After "he deals 5, right?", a bare "how much?" asks for that number."""
    parse, places = numbered(words)
    asked = [k for k, place in enumerate(places) if place in question_of(parse)]
    if says([words[k] for k in asked], "how"):
        return words
    number = next((k for k in reversed(asked) if may_be(words[k], Kind.UNIT) and words[k][0].numbers), None)
    if number is None:
        return [*words, how_much]
    unit = [token._replace(numbers=()) for token in words[number] if token.value not in ("number", "cost")]
    kept = [word for k, word in enumerate(words) if k <= number or not may_be(word, Kind.TAG)]
    return [*kept[:number], how_much, *filter(None, [unit]), *kept[number + 1 :]]


def _own_question(later: Words) -> Words:
    """From the word that asks to the end. A question mark alone doesn't make one."""
    unmarked = [word for word in later if word[0].text != "?"]
    parse, places = numbered(unmarked)
    if parse.asked is None:
        return []
    asked = parse.clauses[parse.asked].places
    start = next(place for place in asked if parse.tokens[place].kind is not Kind.JOINT)
    # The parse may have put in a token that is no word's.
    first = next((word for word, place in zip(unmarked, places, strict=True) if place >= start), None)
    return later[later.index(first) :] if first else []


def _without_its_question(words: Words, goes_on: bool, is_instead: bool) -> Iterator[Version]:
    """What was asked about has been done, or else only its cards and its time are left of it."""
    parse, places = numbered(words)
    asked, tokens = question_of(parse), parse.tokens
    verb = next((place for place in asked if tokens[place].kind is Kind.VERB), asked.stop)

    def without(gone: set[int]) -> Words:
        gone |= {place for place, token in enumerate(tokens) if token.text == "?" or token.kind is Kind.TAG}
        return [
            mark("stop") if word[0].text == "?" else word
            for word, place in zip(words, places, strict=True)
            if place not in gone or word[0].text == "?"
        ]

    asking = {k for k in asked if tokens[k].kind in _ASKING or tokens[k].is_a(Kind.HELPER, "do")}
    facts = {k for k in asked if tokens[k].kind in (*FACTS, Kind.ZONE, Kind.OWNER) and _is_a_fact(parse, k, verb)}
    things = {place for place in asked if tokens[place].kind in (Kind.THING, Kind.JOINT)}
    named = {k for k in things if k < verb or any(part.kind is Kind.CARD for part in tokens[k].parts)}
    if any(tokens[place].kind is Kind.THING for place in (*range(asked.start), *named)):
        yield "anew", without({*asked} - named - facts), 1.0 * goes_on
    if named != things and verb > min(things, default=verb):
        yield "anew with all", without({*asked} - things - facts), 0.7 + goes_on
    if verb in asked and tokens[verb].value in TURN_ACTIONS and not is_instead:
        yield f"done {goes_on}", without(asking), 0.0 if goes_on else 1.5


def _is_a_fact(parse: Parse, place: int, verb: int) -> bool:
    token = parse.tokens[place]
    if token.kind is Kind.TIME:
        return token.value == "now"
    return parse.prepositions[place] == "with" or (place < verb and token.kind in (Kind.ZONE, Kind.OWNER))


def _added(earlier: Words, opener: Sequence[Token], core: Words, is_a_clause: bool) -> Words:
    """A supposition is one more thing that is told, and a phrase is one more part of the question."""
    if is_a_clause:
        return [*earlier, mark("stop"), [opener[0]._replace(value="what_if")], *core]
    parse, places = numbered(earlier)
    end = sum(place < question_of(parse).stop for place in places)
    return [*earlier[:end], *core, *earlier[end:]]
