"""Turns of speech put into the plain order that the rest of the reader expects."""

from collections.abc import Iterable
from dataclasses import replace

from grammar.table_talk.nodes import (
    DEEDS,
    EACH,
    JOINTS,
    ORDINALS,
    STATEMENTS,
    Count,
    Particle,
    Phrase,
    Thing,
    Verb,
    Zone,
    is_a,
    phrase_at,
)

_LINKS = {"play": ("LINK on",), "deck": ("LINK in", "LINK top")}


def rephrased(phrases: Iterable[Phrase]) -> list[Phrase]:
    rest, said = _with_zones_said(phrases), list[Phrase]()
    while rest:
        plain, size = _plain(rest, said[-1] if said else None)
        said, rest = said + plain, rest[size:]
    return said


def _plain(rest: list[Phrase], before: Phrase | None) -> tuple[list[Phrase], int]:
    """What the first phrases come to, and how many of them that is."""
    opens = before is None or is_a(before, "STOP", *JOINTS)
    match rest:
        case [link, Thing() as place, Verb("be") | Particle("THERE"), Thing() | Count(), *_] if opens and is_a(
            link, "LINK at", "UNDER"
        ):
            end = _list_end(rest, 3)  # "at A are B and C"
            return [Particle("THERE", "there"), *rest[3:end], link, place], end
        case [Particle("LINK", "with") as link, Thing() as card, Particle("MARK", "target"), *_]:
            return [Verb("choose", "ing", start=link.start, end=link.end), card], 3
        case [
            Verb("use") as use,
            Thing(ability=None) as card,
            Particle("KEYWORD", "Boost") | Verb("boost", "base"),
            *_,
        ]:
            return [replace(use, meaning="boost"), card], 3  # "I use A's Boost"
        case [Particle("MARK", place) as word, Verb(verb, "s"), *_] if opens and place in ORDINALS and verb in DEEDS:
            return [Thing("one", which=frozenset({place}), start=word.start, end=word.end)], 1  # "second uses"
        case [Thing(which=which) as card, Particle("PLAYER"), Verb("have"), Verb(), *_] if which == {"the"}:
            return [replace(card, which=frozenset({"first"}))], 3  # "the A I already had quests"
        case [Thing() as place, Thing("name") as card, Verb("be"), Particle("LINK", "at"), *more] if _ends(more):
            return [replace(place, home_of=card)], 4  # "the location A is at"
        case [Thing("name", count=1) as card, Verb("be"), Particle("LINK", "at"), *more] if _ends(more):
            return [Thing("location", home_of=card.again(), start=card.start, end=card.end)], 3
        case [Particle("LINK", "at") as link, Thing() as place, Particle("PLAYER") as who, Verb("have") as verb, _, *_]:
            end = _list_end(rest, 4)  # "at A I have B and C"
            return ([who, verb, *rest[4:end], link, place], end) if opens else (rest[:1], 1)
        case [Particle("COMMA"), each, Particle("LINK", "with") as link, Count("damage") as hurt, *_] if each == EACH:
            return [link, hurt, each], 4
        case [Particle("COMMA"), each, Zone("hand", link="from") as hand, *_] if each == EACH:
            return [hand], 3
        case [
            Count("lore") | Thing("one", count=int()) as score,
            Particle("LINK", "for"),
            Particle("PLAYER") as who,
            *_,
        ]:
            if opens:  # "3 lore for me"
                return [who, Verb("have"), score], 3
        case [Thing("one", which=which) as other, Verb("have"), Thing("name"), *more] if which == {"the", "other"}:
            if opens and not any(is_a(each, "UNDER") for each in more[:2]):  # no card has another
                return [Particle("PLAYER", "opp", start=other.start, end=other.end)], 1
        case [Particle("OPEN"), Verb("play", "past"), Zone("hand"), Particle("CLOSE"), *_]:
            return [], 4
        case [Verb("send") as send, Thing() as card, Particle("IF", "after"), Thing() as target, *_]:
            return [send, card, Particle("LINK", "at"), target], 4
    return rest[:1], 1


def _ends(rest: list[Phrase]) -> bool:
    return not rest or is_a(rest[0], "STOP", *JOINTS)


def _list_end(phrases: list[Phrase], first: int) -> int:
    """Where a list of cards stops, short of one that is the subject of a verb."""
    end = first + 1
    while is_a(phrase_at(phrases, end), "COMMA", "AND") and isinstance(phrase_at(phrases, end + 1), Thing):
        if isinstance(phrase_at(phrases, end + 2), Verb) or phrases[end + 1] == EACH:
            break
        end += 2
    return end


def _with_zones_said(phrases: Iterable[Phrase]) -> list[Phrase]:
    """ "A is in my discard and B in theirs"."""
    given, said = list(phrases), list[Phrase]()
    zone, stops = None, 0
    for at, phrase in enumerate(given):
        stops += is_a(phrase, "STOP")
        if isinstance(phrase, Zone | Count) and phrase.zone and (phrase.zone != "play" or phrase.owner):
            zone, stops = phrase.zone, 0
        before, after = phrase_at(given, at - 1), phrase_at(given, at + 1)
        if zone and stops < 2 and isinstance(phrase, Particle) and phrase.kind == "OWNED":
            if is_a(before, *_LINKS.get(zone, ("LINK in",))):
                phrase = Zone(zone, phrase.meaning, "in", start=said.pop().start, end=phrase.end)
            elif isinstance(after, Verb) and after.meaning in STATEMENTS and _is_of_a_zone(after, stops):
                phrase = Zone(zone, phrase.meaning, start=phrase.start, end=phrase.end)
        said.append(phrase)
    return said


def _is_of_a_zone(verb: Verb, stops: int) -> bool:
    """ "Theirs has" is a zone's verb, where "opps have" is the player's."""
    return verb.form == "s" or (verb.form == "base" and verb.meaning == "have" and not stops)
