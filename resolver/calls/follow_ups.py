"""Makes one call of a call and its follow-up, by putting the follow-up's words where the words that they replace were.

"Does a 3/3 kill it? And a 2/3?" becomes "Does a 2/3 kill it?". Where it could go in several places, each is a reading.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from grammar.calls.clauses import Parse
from grammar.calls.tokens import Kind, Token
from resolver.calls import tagging
from resolver.calls.forks import Forks
from resolver.calls.verbs import TURN_ACTIONS

Words = Sequence[Sequence[Token]]
# What was done to the call, its words then, and a guess at the cost.
Version = tuple[str, Words, float]

_ASKING = (Kind.MODAL, Kind.ASKS, Kind.TAG)
_FACTS = (Kind.UNIT, Kind.STATE, Kind.KEYWORD, Kind.TIME)
# All that a supposition has besides its fact, as in "if he has 3".
_FRAME = (Kind.PRONOUN, Kind.PLAYER, Kind.HELPER, Kind.PREPOSITION, Kind.JOINT, Kind.FILLER)
_RIVALS = ({"exerted", "ready"}, {"drying", "dry", "fresh"}, {"damaged", "undamaged"}, {"inkable", "uninkable"})
_BESIDES = ("also", "too", "as well", "another", "already")
_GOES_ON = ("then", "once", "next_turn", "again", "later")
_MOST_VERSIONS = 5


def versions(words: Words) -> list[Version]:
    """The likeliest first. A call with no follow-up has only itself, and one whose follow-up has no place has none."""
    parse = tagging.parsed(words, Forks())
    if (opening := _opening(parse)) is None:
        return [("", words, 0.0)]
    start = parse.tokens[opening].start
    earlier, later = [w for w in words if w[0].start < start], [w for w in words if w[0].start >= start]
    found = [
        (label, each, guess + cost)
        for _, so_far, guess in versions(earlier)[:1]
        for label, each, cost in _joined(so_far, later)
    ]
    return sorted(found, key=lambda version: version[2])[:_MOST_VERSIONS]


def _opening(parse: Parse) -> int | None:
    """Where the last follow-up starts: a "what if", or a further question, once something has been asked."""
    tokens = parse.tokens
    marks = [place for place, token in enumerate(tokens) if token.text == "?"]
    asked = min([*marks, *(clause.places.stop - 1 for clause in parse.clauses if clause.asks)], default=len(tokens))
    for place in range(len(tokens) - 1, asked, -1):
        token, rest = tokens[place], tokens[place:]
        opens_a_sentence = tokens[place - 1].is_a(Kind.JOINT, "stop") and not token.is_a(Kind.JOINT, "stop")
        asks_more = token.value == "and" or (parse.clause_at(place).asks and any(t.kind is Kind.VERB for t in rest))
        if token.is_a(Kind.JOINT, "what_if", "what_about") or (opens_a_sentence and asks_more):
            return place
    return None


def _joined(earlier: Words, later: Words) -> Iterator[Version]:
    """The follow-up is a question, a supposition, both of those, or only a phrase."""
    is_instead, is_besides = _says(later, "instead"), _says(later, *_BESIDES)
    later = [word for word in later if word[0].text != "instead"]
    question = _own_question(later)
    core = [word for word in later if word not in question and not word[0].is_a(Kind.JOINT, "stop", "comma")][1:]
    told: list[Version] = [("", earlier, 0.0)]
    if any(word[0].kind is not Kind.FILLER for word in core):
        is_a_clause = later[0][0].value == "what_if" or any(_may_be(word, Kind.VERB, Kind.HELPER) for word in core)
        swaps = list(_swapped(earlier, core, is_a_clause, is_instead))
        told = [(label, words, cost + 3.0 * is_besides) for label, words, cost in swaps]
        if not is_instead and _can_be_added(earlier, [later[0], *core], is_a_clause):
            clashes = bool(swaps) and not is_besides
            told.append((f"adds {is_a_clause} {clashes}", _added(earlier, later[0], core, is_a_clause), 2.5 * clashes))
    for label, words, cost in told:
        if not question:
            yield label, words, cost
        elif _says(question, "how") and all(_may_be(word, Kind.ASKS, *_FRAME) for word in question):
            yield f"{label} how much", _for_the_amount(words, question[0]), cost
        else:
            goes_on = not is_instead and _says(question, *_GOES_ON)
            for way, kept, extra in _without_its_question(words, goes_on, is_instead):
                yield f"{label} {way}", [*kept, _mark("stop"), *question], cost + extra


def _can_be_added(earlier: Words, later: Words, is_a_clause: bool) -> bool:
    """A clause must be a supposition, and a second telling of a verb or a turn is meant in place of the first."""

    def told(words: Words) -> set[tuple[Kind, str]]:
        tokens = tagging.parsed(words, Forks()).tokens
        return {(t.kind, t.value) for t in tokens if t.kind is Kind.VERB or t.is_a(Kind.TIME, "turn")}

    is_supposed = _says(later[:2], "what_if", "if", "and when")
    is_again = bool(told(earlier) & told(later)) and not _says(later, *_BESIDES)
    return is_supposed and not is_again if is_a_clause else _may_be(later[1], Kind.PREPOSITION, *_FACTS)


def _for_the_amount(words: Words, how_much: Sequence[Token]) -> Words:
    """After "he deals 5, right?", a bare "how much?" asks for that number."""
    parse, places = _numbered(words)
    asked = [k for k, place in enumerate(places) if place in _question_of(parse)]
    if _says([words[k] for k in asked], "how"):
        return words
    number = next((k for k in reversed(asked) if _may_be(words[k], Kind.UNIT) and words[k][0].numbers), None)
    if number is None:
        return [*words, how_much]
    unit = [token._replace(numbers=()) for token in words[number] if token.value not in ("number", "cost")]
    kept = [word for k, word in enumerate(words) if k <= number or not _may_be(word, Kind.TAG)]
    return [*kept[:number], how_much, *filter(None, [unit]), *kept[number + 1 :]]


def _says(words: Words, *said: str) -> bool:
    return any(token.text in said or token.value in said for word in words for token in word)


def _may_be(word: Sequence[Token], *kinds: Kind) -> bool:
    return any(token.kind in kinds and not token.unlikely for token in word)


def _mark(value: str) -> list[Token]:
    return [Token(Kind.JOINT, value, "", 0, 0)]


def _numbered(words: Words) -> tuple[Parse, list[int]]:
    """The parse, and for each word the place of the token that it is part of, or that it follows."""
    parse = tagging.parsed(words, Forks())
    starts, places, place = {token.start: k for k, token in enumerate(parse.tokens) if token.end}, [], 0
    for word in words:
        place = starts.get(word[0].start, place) if word[0].end else place
        places.append(place)
    return parse, places


def _own_question(later: Words) -> Words:
    """From the word that asks to the end. A question mark alone doesn't make one."""
    unmarked = [word for word in later if word[0].text != "?"]
    parse, places = _numbered(unmarked)
    if parse.asked is None:
        return []
    asked = parse.clauses[parse.asked].places
    start = next(place for place in asked if parse.tokens[place].kind is not Kind.JOINT)
    return later[later.index(unmarked[places.index(start)]) :]


def _question_of(parse: Parse) -> range:
    """A tag such as "right?" asks about the clause in front of it."""
    if parse.asked is None:
        return range(0)
    places = parse.clauses[parse.asked].places
    is_a_tag = all(parse.tokens[place].kind in (Kind.TAG, Kind.JOINT) for place in places)
    return range(parse.clauses[parse.asked - 1].places.start, places.stop) if is_a_tag and parse.asked else places


def _without_its_question(words: Words, goes_on: bool, is_instead: bool) -> Iterator[Version]:
    """What was asked about has been done, or else only its cards and its time are left of it."""
    parse, places = _numbered(words)
    asked, tokens = _question_of(parse), parse.tokens
    verb = next((place for place in asked if tokens[place].kind is Kind.VERB), asked.stop)

    def without(gone: set[int]) -> Words:
        gone |= {place for place, token in enumerate(tokens) if token.text == "?" or token.kind is Kind.TAG}
        return [
            _mark("stop") if word[0].text == "?" else word
            for word, place in zip(words, places, strict=True)
            if place not in gone or word[0].text == "?"
        ]

    asking = {k for k in asked if tokens[k].kind in _ASKING or tokens[k].is_a(Kind.HELPER, "do")}
    facts = {k for k in asked if tokens[k].kind in (*_FACTS, Kind.ZONE, Kind.OWNER) and _is_a_fact(parse, k, verb)}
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
        return [*earlier, _mark("stop"), [opener[0]._replace(value="what_if")], *core]
    parse, places = _numbered(earlier)
    end = sum(place < _question_of(parse).stop for place in places)
    return [*earlier[:end], *core, *earlier[end:]]


def _swapped(earlier: Words, core: Words, is_a_clause: bool, is_instead: bool) -> Iterator[Version]:
    news = [word for word in core if not _may_be(word, *_FRAME)]
    if len(news) == 1 and _may_be(news[0], *_FACTS):
        rivals = [k for k, word in enumerate(earlier) if _are_rivals(word, news[0], is_instead)]
        for rank, k in enumerate(reversed(rivals)):
            new = _counted_as(earlier[k], news[0])
            yield f"swaps {new[0].kind} {rank}", [*earlier[:k], new, *earlier[k + 1 :]], 0.7 * bool(rivals[1:])
    elif is_a_clause:
        yield from _retold(earlier, core)
    else:
        yield from _with_another_thing(earlier, core)


def _are_rivals(old: Sequence[Token], new: Sequence[Token], is_instead: bool) -> bool:
    """Whether the one can't be so where the other is."""

    def clash(a: Token, b: Token) -> bool:
        if a.kind is not b.kind or a.kind not in _FACTS:
            return False
        if a.kind is Kind.STATE:
            return any({a.value, b.value} <= rivals for rivals in _RIVALS)
        if a.kind is Kind.UNIT:
            return bool(a.numbers) and len(a.numbers) == len(b.numbers) and b.value in (a.value, "number")
        return a.kind is Kind.TIME or is_instead or (a.value == b.value and bool(a.numbers))

    return any(clash(a, b) for a in old for b in new)


def _counted_as(old: Sequence[Token], new: Sequence[Token]) -> Sequence[Token]:
    """A bare number keeps the unit of the one that it replaces."""
    if not all(token.is_a(Kind.UNIT, "number") or token.kind is not Kind.UNIT for token in new) or not new[0].numbers:
        return new
    return [token._replace(numbers=new[0].numbers) for token in old if token.numbers]


def _with_another_thing(earlier: Words, core: Words) -> Iterator[Version]:
    """As in "and on their character?" and "what about a 4/4?"."""
    new, new_places = _numbered(core)
    first = next((place for place, token in enumerate(new.tokens) if token.kind is Kind.THING), None)
    if first is None or any(token.kind is not Kind.PREPOSITION for token in new.tokens[:first]):
        return
    phrase, wanted = core[new_places.index(first) :], new.tokens[first]
    parse, places = _numbered(earlier)
    asked = _question_of(parse)
    for place, token in enumerate(parse.tokens):
        if token.kind is Kind.THING or token.is_a(Kind.PRONOUN, "self"):
            is_parallel = new.prepositions[first] and new.prepositions[first] == parse.prepositions[place]
            is_alike = _described(token) == _described(wanted) or token.kind is Kind.PRONOUN
            is_last = all(each.kind is not Kind.THING for each in parse.tokens[place + 1 : asked.stop])
            start, end = places.index(place), sum(each <= place for each in places)
            guess = 3.0 - 1.5 * bool(is_parallel) - 1.0 * is_alike - 0.5 * is_last
            label = f"swaps thing {bool(is_parallel)} {is_alike} {is_last}"
            yield label, [*earlier[:start], *phrase, *earlier[end:]], guess


def _described(thing: Token) -> set[str]:
    """In what terms: by its name, its numbers, its keywords or only its noun."""
    parts = [part for part in thing.parts if part.kind not in (Kind.DETERMINER, Kind.OWNER)]
    return {part.value if part.kind is Kind.UNIT else part.kind for part in parts}


def _retold(earlier: Words, core: Words) -> Iterator[Version]:
    """In "what if she's the one being challenged?", the same card does or suffers what was told of, another way."""
    new = [word for word in core if not word[0].is_a(Kind.NOUN, "one") and word[0].text not in ("the", "when")]
    senses = [token.value for word in new for token in word if token.kind is Kind.VERB]
    parse, places = _numbered(earlier)
    for clause in (clause for clause in parse.clauses if senses and clause.places.start not in _question_of(parse)):
        own = [(k, parse.tokens[k]) for k in clause.places if parse.tokens[k].kind is not Kind.JOINT]
        if not any(token.is_a(Kind.VERB, *senses) for _, token in own) or any(t.kind is Kind.NOT for _, t in own):
            continue
        after = earlier[sum(place < clause.places.stop for place in places) :]
        if own[0][1].kind is Kind.PRONOUN:
            yield "retells all", [*earlier[: places.index(own[0][0])], *new, *after], 0.0
        elif new[0][0].kind is Kind.PRONOUN and new[1:] and _may_be(new[1], Kind.VERB, Kind.HELPER):
            rest = next(k for k, token in own if token.kind in (Kind.VERB, Kind.HELPER))
            is_or_has = [[Token(Kind.HELPER, "be", "is", 0, 0)]] * new[0][0].text.endswith(("hes", "its"))
            yield "retells", [*earlier[: places.index(rest)], *is_or_has, *new[1:], *after], 0.0
