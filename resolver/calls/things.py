"""Finds what each noun of a call refers to: a new thing, one that it has spoken of, or a player."""

from __future__ import annotations

from grammar.calls.tokens import Kind, Token, stem
from resolver.calls import bearers, denials, facts, pronouns
from resolver.calls.draft import Draft
from resolver.calls.forks import Unfit
from resolver.calls.reading import Happening, Party, Thing
from resolver.scenes import eligibility
from resolver.scenes.scene import OPP, SIDES
from resolver.situations.question import What

# By noun. Any other noun is a word for a character.
_TYPES = {
    "item": "item",
    "location": "location",
    "action": "action",
    "song": "song",
    "wipe": "action",
    "card": "",
    "top": "",
}
_IN_A_FIGHT = {"attacker": "attacking", "defender": "defending"}
_OPPOSITE = {"attacker": "defending", "defender": "attacking"}
_MOST_COPIES = 12


def find(draft: Draft) -> None:
    for place, token in enumerate(draft.tokens):
        party: Party | None = None
        if token.kind is Kind.PLAYER:
            party = pronouns.player(draft, token)
        elif token.kind is Kind.THING and place not in draft.used:
            party = None if denials.of_a_kind(draft, place, token) else _thing(draft, place, token)
        elif token.kind is Kind.PRONOUN:
            party = pronouns.referent(draft, place, token)
        elif token.is_a(Kind.OWNER, "his"):
            party = pronouns.possessor(draft, place)
        elif token.kind is Kind.ABILITY and token.value != "ability":
            party = bearers.by_story_name(draft, token)
        elif token.kind is Kind.ABILITY and token.parts:
            bearers.by_description(draft, place, token)
        if party:
            draft.parties[place] = party
            draft.used.add(place)


def _thing(draft: Draft, place: int, token: Token) -> Thing:
    new = _new(draft, place, token)
    thing = _said_to_be(draft, new) or _same_as(draft, token, new) or draft.add(new)
    thing.side, thing.is_own = thing.side or new.side, thing.is_own or "own" in _determiners(token)
    if thing is new and token.parts[-1].is_a(Kind.NOUN, "under"):
        hosts = [each for each in draft.reading.things if each is not new and each.is_a("character")]
        new.beneath, new.zone = hosts[-1] if hosts else draft.add(Thing(place)), "under"
    _describe(draft, thing, token)
    if "only" in _determiners(token) or not new.count:
        thing.facts["only"] = 1
    if {"the", "only"} <= _determiners(token) and draft.token(place + 1).value in ("play", "be", *SIDES):
        draft.reading.closed.update((side, thing.type) for side in SIDES)
    if "same" in _determiners(token) and thing is new and not draft.has(Kind.UNIT, "times"):
        draft.reading.unread.append(token)
    return thing


def _determiners(token: Token) -> set[str]:
    said = {part.value for part in token.parts if part.kind is Kind.DETERMINER}
    is_further = any(
        (part.numbers and part.text.startswith("another")) or part.text.endswith(" more") for part in token.parts
    )
    return said | {"the"} if "same" in said else said | {"other"} if is_further else said


def _new(draft: Draft, place: int, token: Token) -> Thing:
    head, counts = token.parts[-1], [part.numbers[0] for part in token.parts if part.is_a(Kind.UNIT, "number")]
    card = draft.cards[head.value] if head.kind is Kind.CARD else None
    new = Thing(place, card, card.type if card else _type(draft, token), _owner(draft, token))
    new.count = counts[0] if counts else 0 if "no" in _determiners(token) else 1
    if new.count > _MOST_COPIES:
        raise Unfit
    if head.is_a(Kind.NOUN, "wipe"):
        new.does = Happening(What.BANISHED, word="all")
    elif head.is_a(Kind.NOUN, "top"):
        new.zone, new.side = "deck", new.side or head.owner.replace("his", OPP)
    return new


def _type(draft: Draft, token: Token) -> str:
    head, is_denied = token.parts[-1], token.text.endswith(("non song", "non songs"))
    match head.kind, head.value:
        case Kind.NOUN, "one" if draft.reading.things:
            return draft.reading.things[-1].type
        case Kind.NOUN, "song" if is_denied:
            return "action"
        case Kind.DETERMINER, _ if draft.reading.things:
            return draft.reading.things[-1].type
        case Kind.NOUN, noun:
            return _TYPES.get(noun, "character")
        case Kind.KEYWORD, "Sing Together":
            return "song"
        case Kind.STATE, _:
            return ""
    return "character"


def _owner(draft: Draft, token: Token) -> str:
    if "own" in _determiners(token) and token.text.startswith(("their", "his", "her", "its")):
        # "Their own" is the side of whoever acts.
        return ""
    owner = next((part.value for part in token.parts if part.kind is Kind.OWNER), "")
    if owner != "his":
        return owner
    has_opponent = OPP in draft.parties.values() or not any(thing.card for thing in draft.reading.things)
    return draft.forks.pick("his", [(OPP, OPP, 0 if has_opponent else 1), ("unsaid", "", 0.7)])


def _describe(draft: Draft, thing: Thing, token: Token) -> None:
    head = token.parts[-1]
    if head.is_a(Kind.NOUN, *_IN_A_FIGHT):
        thing.facts[_IN_A_FIGHT[head.value]] = 1
    for before, part in zip((head, *token.parts), token.parts, strict=False):
        if part.is_a(Kind.NOUN, "song") and before.kind is Kind.NOT:
            thing.lacks.append("Song")
        elif part.kind in facts.KINDS and part.value != "number":
            facts.describe(draft, thing, part, denied=before.kind is Kind.NOT)
    if "all" in _determiners(token) and not thing.card:
        thing.facts["all"] = 1


def _earlier(draft: Draft, new: Thing) -> list[Thing]:
    """The things that it isn't plainly apart from, the latest first."""
    things = reversed(draft.reading.things) if new.count else ()
    return [thing for thing in things if thing.count and (not new.side or thing.side in ("", new.side))]


def _said_to_be(draft: Draft, new: Thing) -> Thing | None:
    """In "the defender is a 3/5", the two are one."""
    place, before = new.place, draft.token(new.place - 1)
    is_contracted = before.says_is and before.kind is Kind.PRONOUN
    left = place - 1 if is_contracted else draft.before(place - 1, Kind.ZONE, Kind.OWNER)
    subject = draft.thing_at(left) if left in draft.clause(place) else None
    if not subject or not before.says_is or (new.card and subject.card):
        return None
    earlier = _earlier(draft, new)
    if subject not in earlier:
        return None
    if any(_is_named_again(draft, thing, new) for thing in earlier[: earlier.index(subject)]):
        return None
    if new.card:
        subject.card, subject.type = new.card, new.card.type
    subject.count, subject.side = max(subject.count, new.count), new.side or subject.side
    return subject


def _is_named_again(draft: Draft, earlier: Thing, new: Thing) -> bool:
    """A card's name means the same copy, unless it is "another", several, or what a card is put on."""
    if not new.card or earlier.card is not new.card:
        return False
    is_another = _determiners(draft.tokens[new.place]) & {"other", "a"}
    return not is_another and new.count == 1 and draft.parse.prepositions[new.place] != "on"


def _same_as(draft: Draft, token: Token, new: Thing) -> Thing | None:
    """An earlier thing that this is another word for."""
    words = _determiners(token)
    options: list[tuple[str, Thing | None, float]] = []
    for earlier in _earlier(draft, new):
        if _is_named_again(draft, earlier, new):
            return earlier
        if new.card and earlier.card is new.card:
            options.append(("card", earlier, 1.5))
        elif not new.card and _could_be(earlier, token, new):
            options.append(("named" if earlier.card else "stand-in", earlier, _cost(earlier, new, token, len(options))))
    if not options:
        return None
    if "the" not in words or not any(label == "stand-in" for label, _, _ in options):
        options.insert(0, ("new", None, 0.0))
    opener = "+".join(sorted(words)) or ("owned" if new.side else "")
    return draft.forks.pick("same", options, opener, token.parts[-1].text)


def _cost(earlier: Thing, new: Thing, token: Token, rank: int) -> float:
    words, is_one_of_many = _determiners(token), earlier.count > new.count and not token.text.endswith("s")
    if new.side:
        is_definite = (earlier.side == new.side or not earlier.card) and "a" not in words
    else:
        is_definite = not words and not earlier.card and new.count == 1
    cost = -0.5 if "the" in words else (-0.5 if is_definite else 2.5) + 4 * ("other" in words)
    return cost + 0.4 * rank + 2 * is_one_of_many + 1.2 * bool(earlier.card and new.type == "character")


def _could_be(earlier: Thing, token: Token, new: Thing) -> bool:
    head = token.parts[-1].value
    if head == "under" or earlier.facts.get(_OPPOSITE.get(head, "")) or (new.type and not earlier.is_a(new.type)):
        return False
    return new.count in (1, earlier.count) and all(_is_true_of(earlier, part) for part in token.parts)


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
