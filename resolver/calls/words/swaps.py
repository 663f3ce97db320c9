"""Finds the words of a call that its follow-up replaces: a fact, a thing, a verb, a time, or who attacks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from grammar.calls.clauses import Parse
from grammar.calls.tokens import Kind, Token
from resolver.calls.readings.verbs import TURN_ACTIONS, Sense
from resolver.calls.words.call_words import (
    FACTS,
    FRAME,
    OF_AN_ATTACKER,
    Version,
    Words,
    may_be,
    numbered,
    question_of,
    says,
    unsaid,
)
from resolver.scenes.scene import ME, SIDES

_RIVALS = ({"exerted", "ready"}, {"drying", "dry", "fresh"}, {"damaged", "undamaged"}, {"inkable", "uninkable"})
# The nouns for what does something to a character, as an ability does.
_SOURCES = ("action", "song", "item")
_ROLES = {"attacker": "challenges", "defender": "is challenged"}


def swapped(earlier: Words, core: Words, is_a_clause: bool, is_instead: bool) -> Iterator[Version]:
    news = [
        word
        for word in core
        if not may_be(word, *FRAME) and word[0].text not in ("its", "only", "just", "already", "a")
    ]
    if turned := [each for way in (_with_the_roles_turned, _at_a_later_time, _without) for each in way(earlier, core)]:
        yield from turned
    elif core[0][0].ending == "ing" and any(token.is_a(Kind.VERB, *TURN_ACTIONS) for token in core[0]):
        yield from _with_another_verb(earlier, core)
    elif len(news) == 1 and may_be(news[0], *FACTS) and (not says(core, "a") or news[0][0].text == "#"):
        rivals = [k for k, word in enumerate(earlier) if _are_rivals(word, news[0], is_instead)]
        for rank, k in enumerate(reversed(rivals)):
            new = _counted_as(earlier[k], news[0])
            is_unlike = (earlier[k][0].value in OF_AN_ATTACKER) != (new[0].value in OF_AN_ATTACKER)
            cost = (0.7 + 2.0 * is_unlike) * bool(rivals[1:])
            yield f"swaps {new[0].kind} {rank}", [*earlier[:k], new, *earlier[k + 1 :]], cost
    elif is_a_clause:
        yield from list(_retold(earlier, core)) or _on_another_occasion(earlier, core, is_instead)
    else:
        yield from _with_another_thing(earlier, core)


def without_a_cleft(earlier: Words, core: Words, is_instead: bool) -> Words:
    """The "my song" of "if it's my song that picks him". Nothing, for a follow-up of another shape."""
    if core[0][0].text not in ("it", "its"):
        return []
    rest = core[1 + any(token.is_a(Kind.HELPER, "be") for word in core[1:2] for token in word) :]
    parse, places = numbered(rest)
    if (rest == core[1:] and core[0][0].text == "it") or not parse.tokens or parse.tokens[0].kind is not Kind.THING:
        return []
    end = _end_of(parse, 0)
    tail = [token for token in parse.tokens[end:] if token.kind not in (Kind.JOINT, Kind.PRONOUN, Kind.HELPER)]
    is_only_retold = all(token.kind is Kind.VERB and says(earlier, token.value) for token in tail)
    is_in_place_of_one = tail or is_instead or _is_a_source(parse, 0)
    return rest[: sum(place < end for place in places)] if is_only_retold and is_in_place_of_one else []


def _end_of(parse: Parse, thing: int) -> int:
    """The word "ability" goes with the thing in front of it."""
    return thing + 1 + any(token.kind is Kind.ABILITY for token in parse.tokens[thing + 1 : thing + 2])


def _is_a_source(parse: Parse, thing: int) -> bool:
    return parse.tokens[thing].value in _SOURCES or _end_of(parse, thing) > thing + 1


def _with_the_roles_turned(earlier: Words, core: Words) -> Iterator[Version]:
    """As in "and when he is the defender?"."""
    said = [word for word in core[1:] if not may_be(word, *FRAME, Kind.DETERMINER)]
    role = next((token.value for word in said for token in word if token.is_a(Kind.NOUN, *_ROLES)), None)
    if not role or said[1:] or not any(token.text in ("he", "hes", "she", "shes", "it", "its") for token in core[0]):
        return
    fights = [k for k, word in enumerate(earlier) if says([word], Sense.CHALLENGE, "attacking", "defending")]
    fights = [k for k in fights if may_be(earlier[k], Kind.VERB, Kind.STATE) and not may_be(earlier[k], Kind.TIME)]
    if len(fights) != 1:
        return
    start, end = fights[0], fights[0] + 1
    while start and earlier[start - 1][0].text in ("is", "being", "gets", "getting"):
        start -= 1
    was_defending = start < fights[0] and earlier[fights[0]][0].ending == "ed"
    end += says(earlier[end : end + 1], "by", "into")
    has_a_foe = end < len(earlier) and not may_be(earlier[end], Kind.JOINT, Kind.TAG)
    if was_defending != (role == "attacker"):
        return
    new = unsaid(_ROLES[role] + " by" * (has_a_foe and role == "defender"))
    if earlier[fights[0]][0].ending == "ing" and start == fights[0]:
        # "When attacking" has no subject.
        new = [*unsaid("" if says(earlier[start - 1 : start], "if") else "when"), *unsaid(_subject(core)), *new]
    elif earlier[start - 1][0].text in ("hes", "shes", "its"):
        start, new = start - 1, [*unsaid(_subject(core)), *new]
    yield "turns the roles", [*earlier[:start], *new, *earlier[end:]], 0.0


def _subject(core: Words) -> str:
    return core[0][0].text.removesuffix("s")


def _at_a_later_time(earlier: Words, core: Words) -> Iterator[Version]:
    """After "can she sing the turn I play her?", "and next turn?" leaves her played."""
    if not says(core, "next_turn", "start") or any(may_be(word, Kind.VERB) for word in core):
        return
    for k, (joint, *_) in enumerate(earlier):
        if joint.is_a(Kind.JOINT, "if") and any(word in joint.text for word in ("turn", "soon", "moment")):
            start = k - says(earlier[k - 1 : k], "on")
            yield "a later time", [*earlier[:start], *core, *unsaid("after"), *earlier[k + 1 :]], 0.0


def _without(earlier: Words, core: Words) -> Iterator[Version]:
    """As in "and without Ward?" and "and with none?"."""
    said = " ".join(word[0].text for word in core)
    if said in ("with none", "without one", "without any"):
        openers = [
            k for k, word in enumerate(earlier[:-1]) if says([word], "a", "number") and says([earlier[k - 1]], "have")
        ]
        if len(openers) == 1:
            yield "takes it away", [*earlier[: openers[0]], *unsaid("no"), *earlier[openers[0] + 1 :]], 0.0
    elif len(core) == 2 and core[0][0].text == "without" and may_be(core[1], Kind.KEYWORD):
        places = [k for k, word in enumerate(earlier) if word[0].is_a(Kind.KEYWORD, core[1][0].value)]
        if len(places) == 1 and (k := places[0]) and may_be(earlier[min(k + 1, len(earlier) - 1)], Kind.NOUN):
            yield "takes it away", [*earlier[:k], *unsaid("vanilla"), *earlier[k + 2 :]], 0.0
        elif len(places) == 1 and earlier[places[0] - 1][0].text == "with":
            yield "takes it away", [*earlier[: places[0] - 1], *core, *earlier[places[0] + 1 :]], 0.0


def _on_another_occasion(earlier: Words, core: Words, is_instead: bool) -> Iterator[Version]:
    """After "does he draw when he is banished?", "and when he quests?" is in place of that."""
    new = [word for word in core if word[0].text not in ("when", "if")]
    is_of_a_card = bool(new) and any(token.is_a(Kind.PRONOUN, "he", "it") for token in new[0])
    if not is_of_a_card or not any(may_be(word, Kind.VERB) for word in new) or says(new, "first", "then", "before"):
        return
    parse, places = numbered(earlier)
    for clause in parse.clauses:
        joint, *own = [parse.tokens[k] for k in clause.places]
        is_an_occasion = joint.is_a(Kind.JOINT, "if") and (is_instead or joint.text.startswith("when"))
        is_its_own = any(t.kind is Kind.VERB for t in own) and all(t.kind not in (Kind.THING, Kind.UNIT) for t in own)
        if is_an_occasion and is_its_own:
            start, end = (sum(place < k for place in places) for k in (clause.places.start + 1, clause.places.stop))
            yield "another occasion", [*earlier[:start], *new, *earlier[end:]], 0.0


def _with_another_verb(earlier: Words, core: Words) -> Iterator[Version]:
    """After "can I Smash their 3/3?", "what about challenging it?" asks the same of another deed."""
    parse, places = numbered(earlier)
    asked = question_of(parse)
    # A card's name can be the verb.
    verb = next((k for k in asked[1:] if parse.tokens[k].kind is Kind.VERB or parse.tokens[k - 1].text == "i"), None)
    if verb is None or not any(parse.tokens[k].kind is Kind.MODAL for k in range(asked.start, verb)):
        return
    new = [[token._replace(ending="") for token in core[0] if token.kind is Kind.VERB], *core[1:]]
    has_an_object = verb + 1 in asked and parse.tokens[verb + 1].kind is Kind.THING
    if core[1:] and core[1][0].text in ("it", "him", "her", "them") and has_an_object:
        new[1:2] = [word for word, place in zip(earlier, places, strict=True) if place == verb + 1]
    # What says when, as "the turn I play him" does, holds for the new deed too.
    kept = [w for w, k in zip(earlier, places, strict=True) if k >= asked.stop or (k > verb and may_be(w, Kind.TIME))]
    yield "swaps verb", [*earlier[: places.index(verb)], *new, *kept], 0.0


def _are_rivals(old: Sequence[Token], new: Sequence[Token], is_instead: bool) -> bool:
    """Whether the one can't be so where the other is."""

    def clash(a: Token, b: Token) -> bool:
        if a.kind is Kind.KEYWORD and b.is_a(Kind.UNIT, "number"):
            return bool(a.numbers)
        if a.kind is not b.kind or a.kind not in FACTS:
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
    new, new_places = numbered(core)
    first = next((place for place, token in enumerate(new.tokens) if _is_a_noun(token)), None)
    if first is None or any(token.kind is not Kind.PREPOSITION for token in new.tokens[:first]):
        return
    phrase, wanted = core[new_places.index(first) :], new.tokens[first]
    parse, places = numbered(earlier)
    asked = question_of(parse)
    for place, token in enumerate(parse.tokens):
        if _is_a_noun(token) or token.is_a(Kind.PRONOUN, "self"):
            is_parallel = new.prepositions[first] and new.prepositions[first] == parse.prepositions[place]
            is_alike = _described(token) == _described(wanted) or token.kind is Kind.PRONOUN
            is_last = all(each.kind is not Kind.THING for each in parse.tokens[place + 1 : asked.stop])
            start, end = places.index(place), sum(each < _end_of(parse, place) for each in places)
            guess = 3.0 - 1.5 * bool(is_parallel) - 1.0 * is_alike - 0.5 * is_last
            if _is_a_source(new, first) and any(_is_a_source(parse, k) for k in range(len(parse.tokens))):
                guess = 0.0 if _is_a_source(parse, place) else guess + 2
            label = f"swaps thing {bool(is_parallel)} {is_alike} {is_last}"
            if owner := _mere_owner(phrase):
                if any(part.kind is Kind.OWNER and part.value != owner for part in token.parts):
                    yield "swaps owner", _with_another_owner(earlier, start, end, owner), 0.5 * (not is_last)
                    continue
                guess += 1
            kept = _with_the_states_of(earlier[start:end], phrase) if is_alike else phrase
            yield label, [*earlier[:start], *kept, *earlier[end:]], guess


def _mere_owner(phrase: Words) -> str:
    """The side of "mine" or "my own"."""
    sides = [token.value for token in phrase[0] if token.kind in (Kind.OWNER, Kind.PRONOUN) and token.value in SIDES]
    return sides[0] if sides and all(word[0].text in ("own", "too") for word in phrase[1:]) else ""


def _with_another_owner(earlier: Words, start: int, end: int, owner: str) -> Words:
    """All else stays as it was. A card that was played on theirs is still the asker's."""
    rest = [word for word in earlier[start:end] if not may_be(word, Kind.OWNER) and word[0].text != "own"]
    before = list(earlier[:start])
    cards = [k for k, word in enumerate(before) if word[0].kind is Kind.CARD]
    if cards and owner == ME and not any(may_be(word, Kind.OWNER, Kind.PLAYER) for word in before):
        before[cards[0] : cards[0]] = unsaid("my")
    old = earlier[start][0]
    whose = [token._replace(start=old.start, end=old.end) for token in unsaid("my" if owner == ME else "their")[0]]
    return [*before, whose, *rest, *earlier[end:]]


def _with_the_states_of(old: Words, new: Words) -> Words:
    """After "an undamaged 2/3", "a 2/4" is undamaged too."""
    if any(may_be(word, Kind.STATE) for word in new) or not may_be(new[0], Kind.DETERMINER, Kind.OWNER):
        return new
    return [new[0], *(word for word in old if may_be(word, Kind.STATE)), *new[1:]]


def with_another_subject(earlier: Words, subject: Words) -> Iterator[Version]:
    """As in "does Smash kill it? Does Brawl?"."""
    parse, places = numbered(earlier)
    asked = question_of(parse)
    for place in asked[1:]:
        if parse.tokens[place - 1].kind in (Kind.MODAL, Kind.HELPER) and _is_a_noun(parse.tokens[place]):
            end = sum(each <= place for each in places)
            yield "swaps subject", [*earlier[: places.index(place)], *subject, *earlier[end:]], 0.0
            return


def _is_a_noun(token: Token) -> bool:
    return token.kind is Kind.THING or token.is_a(Kind.PRONOUN, *SIDES)


def _described(thing: Token) -> set[str]:
    """In what terms: by its name, its numbers, its keywords or only its noun."""
    parts = [part for part in thing.parts if part.kind not in (Kind.DETERMINER, Kind.OWNER)]
    terms = {part.value if part.kind is Kind.UNIT else part.kind for part in parts if part.kind is not Kind.STATE}
    return terms - {Kind.NOUN} or terms


def _retold(earlier: Words, core: Words) -> Iterator[Version]:
    """In "what if she's the one being challenged?", the same card does or suffers what was told of, another way."""
    new = [word for word in core if not word[0].is_a(Kind.NOUN, "one") and word[0].text not in ("the", "when")]
    senses = [token.value for word in new for token in word if token.kind is Kind.VERB]
    parse, places = numbered(earlier)
    for clause in (clause for clause in parse.clauses if senses and clause.places.start not in question_of(parse)):
        own = [(k, parse.tokens[k]) for k in clause.places if parse.tokens[k].kind is not Kind.JOINT]
        if not any(token.is_a(Kind.VERB, *senses) for _, token in own) or any(t.kind is Kind.NOT for _, t in own):
            continue
        after = earlier[sum(place < clause.places.stop for place in places) :]
        if own[0][1].kind is Kind.PRONOUN:
            yield "retells all", [*earlier[: places.index(own[0][0])], *new, *after], 0.0
        elif new[0][0].kind is Kind.PRONOUN and new[1:] and may_be(new[1], Kind.VERB, Kind.HELPER):
            rest = next(k for k, token in own if token.kind in (Kind.VERB, Kind.HELPER))
            is_or_has = [[Token(Kind.HELPER, "be", "is", 0, 0)]] * new[0][0].text.endswith(("hes", "its"))
            yield "retells", [*earlier[: places.index(rest)], *is_or_has, *new[1:], *after], 0.0
