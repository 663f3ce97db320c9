"""Whether a noun is another word for a thing that the call has already spoken of."""

from __future__ import annotations

from operator import itemgetter

from grammar.calls.tokens import Kind, Token, stem
from resolver.calls.parties import epithets, facts, subsets
from resolver.calls.readings.draft import EDGE, Draft
from resolver.calls.readings.reading import Thing
from resolver.scenes import eligibility
from resolver.scenes.scene import SIDES

_OPPOSITE = {"attacker": "defending", "defender": "attacking"}
_OTHER_TYPES = ("item", "location", "action", "song")


def earlier_thing(draft: Draft, token: Token, new: Thing) -> Thing | None:
    return _host(draft, token) or _said_to_be(draft, new) or _same_as(draft, token, new)


def determiners(token: Token) -> set[str]:
    said = {part.value for part in token.parts if part.kind is Kind.DETERMINER}
    is_further = token.value == "others" or any(
        (part.numbers and part.text.startswith("another")) or part.text.endswith(" more") for part in token.parts
    )
    return said | {"the"} if "same" in said else said | {"other"} if is_further else said


def _host(draft: Draft, token: Token) -> Thing | None:
    """After a Shift, "the card underneath" is the one that was shifted onto."""
    hosts = [thing for thing in draft.reading.things if epithets.is_a_host(draft, thing)]
    return hosts[-1] if hosts and token.parts[-1].is_a(Kind.NOUN, "under") else None


def _earlier(draft: Draft, new: Thing) -> list[Thing]:
    """The things that it isn't plainly apart from, the latest first."""
    things = reversed(draft.reading.things) if new.count else ()
    others = (thing for thing in things if new.card or thing is not draft.aimer(new.place))
    return [thing for thing in others if thing.count and (not new.side or thing.side in ("", new.side))]


def _said_to_be(draft: Draft, new: Thing) -> Thing | None:
    """In "the defender is a 3/5", the two are one."""
    place, before = new.place, draft.token(new.place - 1)
    if before.text.startswith("there"):
        return None
    is_contracted = before.says_is and before.kind is Kind.PRONOUN
    left = place - 1 if is_contracted else draft.before(place - 1, Kind.ZONE, Kind.OWNER)
    subject = draft.thing_at(left) if left in draft.clause(place) else None
    if (
        before.says_is
        and not subject
        and draft.token(place - 2).text in ("and", ",")
        and not draft.is_in_question(place)
    ):
        # "He is exerted, and is their only character."
        subject = party if isinstance(party := draft.subject(place), Thing) else None
    if before.text == "its" and not subject and not draft.is_in_question(place):
        subject = max(draft.things_in(range(place)), key=itemgetter(0), default=(0, None))[1]
    if not subject and not new.card and draft.token(place - 1 - (before.text == "both")).text == ",":
        # "Two characters, both 3/3s."
        is_of_all = before.text == "both" or draft.tokens[place].text.startswith(("all ", "each "))
        group = subsets.group(draft, place) if is_of_all and draft.token(place + 1).kind is Kind.JOINT else None
        if group and group.is_a(new.type):
            return group
    is_also = before.text == "and" and _is_a_kind(draft, place) and draft.token(place - 3).says_is
    is_also |= _is_in_apposition(draft, new)
    if is_also:
        subject = draft.thing_at(place - 2)
    if not subject or not (before.says_is or is_also) or (new.card and subject.card):
        return None
    is_of_a_type = subject.type == "character" and draft.token(subject.place).value != "one"
    if new.card and is_of_a_type and not new.is_a("character"):
        return None
    if subject.card and new.type and not subject.is_a(new.type) and draft.tokens[place].value != "one":
        return None
    earlier = _earlier(draft, new)
    if subject not in earlier:
        return None
    if any(_is_named_again(draft, thing, new) for thing in earlier[: earlier.index(subject)]):
        return None
    if subject.card and new.count > subject.count:
        # It is one of so many.
        new.side = new.side or subject.side
        subsets.include(subject, new)
        return None
    if new.card:
        subject.card, subject.type = new.card, new.card.type
    elif not subject.card and new.type and (not subject.type or draft.token(subject.place).value == "one"):
        subject.type = new.type
    elif not subject.card and draft.tokens[place].value in _OTHER_TYPES and not subject.is_a(new.type):
        if draft.joint(place) != "what_if" and draft.token(subject.place).value not in ("action", "defender"):
            return None
        subject.type = new.type
    subject.count, subject.side = max(subject.count, new.count), new.side or subject.side
    return subject


def _is_in_apposition(draft: Draft, new: Thing) -> bool:
    """As in "their guy, a 3/3, is exerted"."""
    first, comma, own, after = (draft.token(new.place + k) for k in range(-2, 2))
    is_set_off = comma.text in (",", "(") and (after.text in (",", ")", ".", "?", "with") or after is EDGE)
    is_known = first.is_a(Kind.THING, "character") and first.parts[0].value in ("the", *SIDES)
    is_a_list = draft.token(new.place + 2).is_a(Kind.JOINT, "and") or draft.token(new.place + 2).kind is Kind.THING
    is_described = own.parts[0].value == "a" and not new.card and new.type == "character"
    return is_set_off and is_known and is_described and not is_a_list and not first.text.endswith("s")


def _is_a_kind(draft: Draft, place: int) -> bool:
    """As in "a Hero"."""
    return [part.kind for part in draft.token(place).parts] == [Kind.DETERMINER, Kind.CLASSIFICATION]


def _is_named_again(draft: Draft, earlier: Thing, new: Thing) -> bool:
    """A card's name means the same copy, unless it is "another", several, or what a card is put on."""
    if not new.card or earlier.card is not new.card:
        return False
    is_another = determiners(draft.tokens[new.place]) & {"other", "a"}
    is_a_host = draft.parse.prepositions[new.place] == "on" and any(
        "shift" in t.text or t.value == "shift" for t in draft.tokens
    )
    return not is_another and new.count == 1 and not is_a_host


def _same_as(draft: Draft, token: Token, new: Thing) -> Thing | None:
    """An earlier thing that this is another word for."""
    words = determiners(token)
    options: list[tuple[str, Thing | None, float]] = []
    # With one that is known to be on the right side, one whose side is unsaid is seldom meant.
    is_sided = bool(new.side) and any(
        t.side == new.side and _could_be(draft, t, token, new) for t in _earlier(draft, new)
    )
    for earlier in _earlier(draft, new):
        if _is_named_again(draft, earlier, new):
            return earlier
        if new.card and earlier.card is new.card:
            options.append(("card", earlier, 1.5))
        elif not new.card and _could_be(draft, earlier, token, new) and not (earlier.card and words == {"other"}):
            rivals = [thing for thing in _earlier(draft, new) if _could_be(draft, thing, token, new)]
            cost = _cost(earlier, new, token, len(options)) + _misfit_of_the_words(draft, earlier, token)
            cost += epithets.misfit(draft, earlier, token, rivals) + epithets.misfit_of_its_tail(
                draft, earlier, new.place
            )
            cost += 2.0 * (draft.token(new.place - 1).kind is Kind.VERB and _is_the_subject(draft, earlier, new.place))
            cost += 1.5 * (is_sided and not earlier.side)
            options.append(("named" if earlier.card else "stand-in", earlier, cost))
    if not options or token.text == "one":
        return None
    may_be_unmet = "other" in words or token.value in _OPPOSITE or epithets.is_the_shifter(draft, token)
    if "the" not in words or may_be_unmet or not any(label == "stand-in" for label, _, _ in options):
        is_settled = _is_merely_owned(token) and any(t and not t.card and t.side == new.side for _, t, _ in options)
        is_settled |= "the" in words and _is_picked_out(token) and any(t and t.facts for _, t, _ in options)
        options.insert(0, ("new", None, 0.5 * ("the" in words and "other" in words) + 2.0 * is_settled))
    opener = "+".join(sorted(words)) or ("owned" if new.side else "")
    is_repeated = any(thing and draft.token(thing.place).text == token.text for _, thing, _ in options)
    return draft.forks.pick("same", options, opener, token.parts[-1].text, f"repeated={is_repeated}")


def _is_merely_owned(token: Token) -> bool:
    """After "my 6/8", a plain "my character" is that one."""
    return [part.kind for part in token.parts] == [Kind.OWNER, Kind.NOUN] and not token.text.endswith("s")


def _is_the_subject(draft: Draft, thing: Thing, place: int) -> bool:
    return any(each is thing and not draft.parse.prepositions[k] for k, each in draft.things_in(draft.lead_up(place)))


def _misfit_of_the_words(draft: Draft, earlier: Thing, token: Token) -> float:
    """The very same words mean the same thing, and "the other one" is what was called so, or else no named card."""
    first, words = draft.token(earlier.place), determiners(token)
    if {"the", "other"} <= words:
        alike = [(k, thing) for k, thing in draft.things_in(draft.everywhere) if thing.type == earlier.type]
        alike = [(k, thing) for k, thing in alike if not (thing.side and earlier.side) or thing.side == earlier.side]
        is_latest = bool(alike) and earlier is max(alike, key=itemgetter(0))[1]
        # Of two that were only listed, the first is the one in mind.
        is_latest &= not (is_latest and draft.company(max(alike, key=itemgetter(0))[0])[1:])
        is_alone = all(thing is earlier for _, thing in alike) and earlier.count == 1 and not subsets.is_plural(first)
        is_set_apart = (is_latest and subsets.is_a_part(earlier)) or (is_alone and earlier.type == "location")
        return -0.5 if "other" in determiners(first) else 1.0 * bool(earlier.card) + 0.7 * is_latest + 3 * is_set_apart
    if first.text == token.text and "a" not in words and token.parts[1:]:
        return -4.5 if "other" in words and token.parts[0].kind is Kind.OWNER else -0.7
    return 0.0


def _cost(earlier: Thing, new: Thing, token: Token, rank: int) -> float:
    words, is_one_of_many = determiners(token), earlier.count > new.count and not token.text.endswith("s")
    if new.side:
        is_definite = (earlier.side == new.side or not earlier.card) and "a" not in words
    else:
        is_definite = not words and not earlier.card and new.count == 1 and not token.text.startswith("one")
    cost = -0.5 if "the" in words else (-0.5 if is_definite else 2.5) + 4 * ("other" in words)
    is_named = bool(earlier.card and new.type == "character" and not _is_picked_out(token))
    return cost + 0.4 * rank + 2 * is_one_of_many + 1.2 * is_named


def _is_picked_out(token: Token) -> bool:
    """As in "the exerted one"."""
    return token.value == "one" and any(
        part.kind in (Kind.STATE, Kind.KEYWORD, Kind.CLASSIFICATION) for part in token.parts
    )


def _could_be(draft: Draft, earlier: Thing, token: Token, new: Thing) -> bool:
    head = token.parts[-1].value
    if token.parts[-1].text.startswith("vanilla") and (earlier.card or earlier.keywords):
        return False
    if head == "under" or earlier.facts.get(_OPPOSITE.get(head, "")) or (new.type and not earlier.is_a(new.type)):
        return False
    keywords = {value for kind, value, _ in epithets.said_of(draft, earlier) if kind is Kind.KEYWORD}
    said = zip((token, *token.parts), token.parts, strict=False)
    return new.count in (1, earlier.count) and all(
        (_is_true_of(earlier, part) or part.value in keywords) != (before.text == "non") for before, part in said
    )


def _is_true_of(thing: Thing, word: Token) -> bool:
    if word.kind in (Kind.KEYWORD, Kind.CLASSIFICATION):
        if thing.card:
            return word.value in thing.card.classifications or bool(eligibility.keyword(thing.card, word.value))
        return stem(word.value.casefold()) in {stem(w.casefold()) for w in (*thing.keywords, *thing.classifications)}
    if word.kind is Kind.STATE:
        return not facts.contradicts(thing, word)
    if word.kind is Kind.UNIT and word.value != "number":
        stat = "strength" if word.value == "stats" else word.value
        return thing.facts.get(stat, getattr(thing.card, stat, None)) == word.number
    return True
