"""Finds what each noun of a call refers to: a new thing, one that it has spoken of, or a player."""

from __future__ import annotations

from grammar.calls.tokens import Kind, Token
from resolver.calls.parties import denials, facts, named_abilities, ownership, pronouns, stocks, subsets
from resolver.calls.parties.sameness import determiners, earlier_thing
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Happening, Party, Thing
from resolver.calls.readings.verbs import Sense
from resolver.engine.cards import Printed
from resolver.scenes.scene import ME, OPP, SIDES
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
_AIMING = (Sense.CHOOSE, Sense.CHALLENGE, What.AFFECTED, What.BANISHED, What.TAKES_DAMAGE, "on", "into")
_SEVERAL, _MOST_COPIES = 3, 12


def find(draft: Draft) -> None:
    stocks.set_members_apart(draft)
    for place, token in enumerate(draft.tokens):
        party: Party | None = None
        if token.is_a(Kind.UNIT, "number") and token.text == "one":
            _refuse_as_an_amount(draft, place)
        if token.text == "# drop" and token.is_a(Kind.UNIT, "drops") and draft.token(place - 1).text in ("a", "an"):
            # "A 4 drop" is a card.
            raise Unfit
        if token.kind is Kind.PLAYER:
            party = ME if token.value == "both" else token.value
        elif token.kind is Kind.THING and place not in draft.used:
            party = None if denials.of_a_kind(draft, place, token) else _thing(draft, place, token)
        elif keyword := pronouns.keyword_meant(draft, place):
            draft.tokens[place] = keyword
        elif token.kind in (Kind.DETERMINER, Kind.UNIT):
            party = subsets.with_no_noun(draft, place, token)
        elif token.kind is Kind.PRONOUN and place not in draft.used:
            party = _or_its_copy(draft, place, pronouns.referent(draft, place, token))
        elif token.is_a(Kind.OWNER, "his"):
            party = pronouns.possessor(draft, place)
        elif token.kind is Kind.ABILITY and token.value != "ability":
            party = named_abilities.by_story_name(draft, token)
        elif token.kind is Kind.ABILITY and token.parts:
            named_abilities.by_description(draft, place, token)
        if party:
            draft.parties[place] = party
            draft.used.add(place)


def _refuse_as_an_amount(draft: Draft, one: int) -> None:
    """The "one" of "the old one" is a card."""
    opener = draft.before(one, Kind.STATE, Kind.KEYWORD, Kind.CLASSIFICATION)
    if draft.thing_at(one - 1) and draft.tokens[one - 1].text.startswith("the "):
        draft.used.add(one)
    elif draft.token(opener).is_a(Kind.DETERMINER, "the") and (opener < one - 1 or " " in draft.tokens[opener].text):
        raise Unfit


def _or_its_copy(draft: Draft, place: int, party: Party | None) -> Party | None:
    """As in "a second copy of her"."""
    if not (isinstance(party, Thing) and party.card and draft.token(place - 1).is_a(Kind.DETERMINER, "other")):
        return party
    draft.used.add(place - 1)
    return draft.add(Thing(place, party.card, party.type, ownership.told(draft, place - 1)))


def _as_the_one_beneath(draft: Draft, place: int, token: Token) -> Token:
    """A name that is said again with "underneath" is that of the card that was shifted onto.

    After "with a card under her", "the card" is that one.
    """
    head, after = token.parts[-1], draft.token(place + 2)
    is_said_again = head.kind is Kind.CARD and any(
        card.names[0] in draft.cards[head.value].names for card in draft.reading.cards
    )
    is_the_card = token.text in ("the card", "that card") and draft.token(place + 1).kind is Kind.VERB
    if is_said_again and draft.token(place + 1).is_a(Kind.PREPOSITION, "under") and after.kind is not Kind.THING:
        draft.used.add(place + 1)
    elif not (is_the_card and draft.places(range(place), Kind.UNIT, "under")):
        return token
    parts = (*token.parts[:-1], head._replace(kind=Kind.NOUN, value="under"))
    draft.tokens[place] = token._replace(value="under", parts=parts)
    return draft.tokens[place]


def _thing(draft: Draft, place: int, token: Token) -> Thing:
    token = _as_the_one_beneath(draft, place, token)
    if some := subsets.spoken_of(draft, place, token):
        return some
    new = _new(draft, place, token)
    thing = earlier_thing(draft, token, new) or draft.add(new)
    thing.side, thing.is_own = thing.side or new.side, thing.is_own or "own" in determiners(token)
    if thing is new and token.parts[-1].is_a(Kind.NOUN, "under"):
        hosts = [each for each in draft.reading.things if each is not new and each.is_a("character")]
        new.beneath, new.zone = hosts[-1] if hosts else draft.add(Thing(place)), "under"
    _describe(draft, thing, _as_a_target(draft, place, token))
    if draft.token(place - 2).text == "all" and draft.token(place - 1).text == "of" and not thing.card:
        thing.facts["all"] = 1
    if "only" in determiners(token) or not new.count:
        thing.facts["only"] = 1
    if thing is new and (ownership.is_on_each_side(draft, place) or ownership.is_had_by_both(draft, place)):
        new.side, draft.add(subsets.copy(new, place)).side = ME, OPP
    if _is_all_there_is(draft, place, token):
        draft.reading.closed.update((side, thing.type) for side in SIDES)
    is_the_same = "same" in determiners(token) and "same player" not in token.text
    if is_the_same and thing is new and not _is_repeatedly_acted_on(draft, place):
        draft.reading.unread.append(token)
    if thing is new:
        _add_the_first(draft, token, new)
    return thing


def _is_all_there_is(draft: Draft, place: int, token: Token) -> bool:
    """On either side: "the only one in play", "only my characters are out"."""
    if {"the", "only"} <= determiners(token):
        return draft.token(place + 1).value in ("play", "be", *SIDES)
    is_owned = token.parts[0].value == "only" and token.parts[1].kind is Kind.OWNER
    return is_owned and draft.token(place + 1 + draft.token(place + 1).says_is).is_a(Kind.ZONE, "play")


def _add_the_first(draft: Draft, token: Token, second: Thing) -> None:
    """Where "a second" copy is all that the call names, the first is in play."""
    mentions = [each for each in draft.tokens if each.kind is Kind.THING and each.value == token.value]
    is_alone = not mentions[1:] and draft.reading.cards.count(second.card) == 1 if second.card else False
    if is_alone and not second.is_a("action") and token.parts[0].text == "a second":
        first = next((k for k in draft.everywhere if draft.tokens[k].text in ("the first", "the first one")), None)
        thing = Thing(second.place if first is None else first, second.card, second.type, second.side, "play")
        draft.reading.things.insert(-1, thing)
        if first is not None:
            draft.parties[first] = thing
            draft.used.add(first)


def _is_repeatedly_acted_on(draft: Draft, place: int) -> bool:
    """As in "boost the same one twice", or two cards on it. For one card to choose it twice is another matter."""
    earlier = [thing for _, thing in draft.things_in(draft.lead_up(place))]
    are_together = draft.parse.prepositions[place] == "at" and sum(thing.count for thing in earlier) > 1
    if are_together or sum(bool(thing.card) for thing in earlier) > 1:
        return True
    return draft.has(Kind.UNIT, "times") and not draft.clause_has(place, Kind.VERB, Sense.CHOOSE)


def _new(draft: Draft, place: int, token: Token) -> Thing:
    head, counts = token.parts[-1], [part.numbers[0] for part in token.parts if part.is_a(Kind.UNIT, "number")]
    card = draft.cards[head.value] if head.kind is Kind.CARD else _copied(draft, place, token)
    new = Thing(
        place,
        card,
        card.type if card else _type(draft, place, token),
        _owner(draft, token) or ownership.told(draft, place),
    )
    new.count = counts[0] if counts else 0 if "no" in determiners(token) else 1
    if draft.token(place - 1).text in ("or", "nor") and (last := draft.thing_at(place - 2)) and not last.count:
        new.count, new.side = 0, last.side
        draft.used.add(place - 1)
    if "several" in determiners(token):
        new.count = _SEVERAL
    # To "have 1 drop" is to have an ink drop.
    if new.count > _MOST_COPIES or (
        token.text == "# drop" and head.number == 1 and draft.token(place - 1).value == "have"
    ):
        raise Unfit
    if head.text == "# ink" and " of " in token.text:
        raise Unfit
    if head.is_a(Kind.NOUN, "wipe"):
        new.does = Happening(What.BANISHED, word="all")
    elif not card and (effects := [p for p in token.parts if p.kind is Kind.VERB or p.value == "damage"]):
        what = What.TAKES_DAMAGE if effects[0].kind is Kind.UNIT else What(effects[0].value)
        new.type, new.does = new.type or "action", Happening(what, amount=effects[0].number)
    elif head.is_a(Kind.NOUN, "others"):
        new.side = head.owner.replace("his", "")
    elif head.is_a(Kind.NOUN, "top"):
        new.zone, new.side = "deck", new.side or head.owner.replace("his", OPP)
    return new


def _copied(draft: Draft, place: int, token: Token) -> Printed | None:
    """After a named card, "another" or "a second one" can be a copy of it."""
    latest = draft.reading.things[-1] if draft.reading.things else None
    name = latest.card.full_name.casefold().split() if latest and latest.card else []
    nouns = [part for part in token.parts if part.kind not in (Kind.DETERMINER, Kind.OWNER)]
    is_bare = all(part.value == "one" or (part.kind is Kind.NOUN and part.text in name) for part in nouns)
    is_another = token.text.startswith(("another", "a second", "a third", "a fourth", "one more"))
    if latest and is_bare and "other" in token.text.split() and draft.token(latest.place).text.startswith("one "):
        return latest.card
    before = draft.token(place - 1)
    is_of_a_card = before.kind is not Kind.VERB or before.value in (Sense.PLAY, Sense.SING, Sense.USE, Sense.SHIFT)
    if not (latest and latest.card and is_bare and is_another and is_of_a_card):
        return None
    is_likely = (
        latest.count > 1 or (token.text.startswith("a ") and latest.type != "location") or latest.is_a("item", "action")
    )
    return (
        latest.card if draft.forks.either("a copy", 0.0 if is_likely else 1.0, 1.5 * is_likely, latest.type) else None
    )


def _type(draft: Draft, place: int, token: Token) -> str:
    head, is_denied = token.parts[-1], token.text.endswith(("non song", "non songs"))
    is_sung = draft.token(place - 1).text in ("sing", "sings", "sang")
    alike = [thing for thing in draft.reading.things if thing is not draft.aimer(place)]
    if any(part.kind is Kind.STATE and part.value not in ("inkable", "uninkable") for part in token.parts):
        alike = [thing for thing in alike if not (thing.type and thing.is_a("action"))]
    elif draft.token(place - 1).value in _AIMING or draft.aimer(place):
        alike = [thing for thing in alike if not (thing.card and thing.is_a("action"))]
    match head.kind, head.value:
        case Kind.UNIT, "cost" if is_sung:
            return "song"
        case (Kind.NOUN, "one") | (Kind.DETERMINER, _) if alike:
            if (
                draft.parse.prepositions[alike[-1].place] == "at"
                and alike[:-1]
                and draft.token(place + 1).value == "at"
            ):
                # In "the one at that location", it is no location.
                return alike[-2].type
            return alike[-1].type
        case Kind.NOUN, "song" if is_denied:
            return "action"
        case Kind.NOUN, noun:
            return _TYPES.get(noun, "character")
        case Kind.KEYWORD, "Sing Together":
            return "song"
        case Kind.STATE, _:
            return ""
    return "character"


def _owner(draft: Draft, token: Token) -> str:
    if "own" in determiners(token) and token.text.startswith(("their", "his", "her", "its")):
        # "Their own" is the side of whoever acts.
        return ""
    owner = next((part.value for part in token.parts if part.kind is Kind.OWNER), "")
    if owner != "his":
        return owner
    if "their" in token.text.split():
        return OPP
    has_opponent = OPP in draft.parties.values() or not any(thing.card for thing in draft.reading.things)
    return draft.forks.pick("his", [(OPP, OPP, 0 if has_opponent else 1), ("unsaid", "", 0.7)])


def _as_a_target(draft: Draft, place: int, token: Token) -> Token:
    """A "fresh" card that is attacked is an undamaged one. One that was just played would be ready."""
    before = draft.token(place - 1)
    if not (before.is_a(Kind.VERB, Sense.CHALLENGE) or before.is_a(Kind.PREPOSITION, "into")):
        return token
    return token._replace(parts=tuple(p._replace(value="undamaged") if p.text == "fresh" else p for p in token.parts))


def _describe(draft: Draft, thing: Thing, token: Token) -> None:
    head = token.parts[-1]
    thing.is_plain |= head.text.startswith("vanilla")
    if head.is_a(Kind.NOUN, "singer") and not thing.card and not draft.has(Kind.VERB, Sense.SING):
        thing.keywords.setdefault("Singer", None)
    if head.is_a(Kind.NOUN, *_IN_A_FIGHT):
        thing.facts[_IN_A_FIGHT[head.value]] = 1
    for before, part in zip((head, *token.parts), token.parts, strict=False):
        if part.is_a(Kind.NOUN, "song") and before.kind is Kind.NOT:
            thing.lacks.append("Song")
        elif part.kind is Kind.NOUN and thing.card and part is not head and not thing.card.is_a(part.value):
            # "The so-and-so song" is some other card.
            raise Unfit
        elif part.kind in facts.KINDS and part.value != "number" and not (thing.does and part.value == "damage"):
            facts.describe(draft, thing, part, denied=before.kind is Kind.NOT)
    if ("all" in determiners(token) or token.value == "everyone") and not thing.card:
        thing.facts["all"] = 1
