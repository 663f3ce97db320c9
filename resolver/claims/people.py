"""Puts the players that a call names into words that the vocabulary knows."""

import re
from functools import cache

from resolver.claims.concepts import load

_SPEAKER = re.compile(r"(?i)\b(?:i|im|me|my|mine)\b")
_OWNS = r"(?P<owns>['’]s\b)?"
_ANYONE = r"(?:[Pp]layer )?[A-Z][a-z]*"
_NEXT = r"(?:,? (?:and )?then |,? and |, ?| ?-?> ?)"
_SEATS = r"(?i:order|seating|seated|sitting|sit|clockwise)(?: is| goes)?:?|players:"
_ROLL = re.compile(rf"\b(?:{_SEATS}) ({_ANYONE}(?:{_NEXT}{_ANYONE}){{2,}})\b")
_ALL = re.compile(r"(?i)\b(?:all|every\w+|each player)\b")


@cache
def _names() -> re.Pattern[str]:
    names = "|".join(load("concepts.yaml")["names"].split())
    lettered = r"(?:[Pp]layer |(?<=[a-z,] )(?=[B-D]|A['’]s))[A-D]|player [b-d]"
    return re.compile(rf"\b(?P<name>{lettered}|(?i:{names}))\b{_OWNS}")


def seated(text: str) -> str:
    """The first to be named is "the player", unless the speaker is playing. Of three, the question seats two."""
    if roll := _ROLL.search(text):
        return _in_turn_order(text, roll)
    name = _names().pattern.removesuffix(_OWNS).replace("?P<name>", "?:")
    text = re.sub(rf"(?<=, )(?:me, )?{name}(?:, {name})*,? and (?:{name}|me)(?=\.)", "", text)  # who is at the table
    named = list(dict.fromkeys(_person(found["name"]) for found in _names().finditer(text)))
    seats = ["opponent"] if _SPEAKER.search(text) else ["namedplayer", "opponent"]
    if len(named) > len(seats):
        asked = [_person(found["name"]) for found in _names().finditer(text.rpartition(". ")[2])]
        if len(named) != 3 or len(seats) != 2 or len(set(asked)) != 2:
            return text
        named, seats = list(dict.fromkeys(asked + named)), [*seats, "bystander"]
    return _names().sub(lambda found: seats[named.index(_person(found["name"]))] + "s" * bool(found["owns"]), text)


def _person(name: str) -> str:
    return name.lower().removeprefix("player ")


def _in_turn_order(text: str, roll: re.Match[str]) -> str:
    """Whom the question is about, as the "soonerseat" or the "laterseat", counting from the player whose turn it is."""
    order = [name.split()[-1] for name in re.split(_NEXT, roll[1])]
    name = rf"\b(?:[Pp]layer )?({'|'.join(order)})\b"
    rest = text[roll.end() :]
    turn = re.search(rf"{name}(?:['’]s turn| is (?:the )?active(?: player)?)", rest)
    if not turn or re.search(r"(?i)counter|anti", text):
        return text
    active = order.index(turn[1])
    order = order[active:] + order[:active]
    rest = rest[: turn.start()] + rest[turn.end() :]
    told, _, question = rest.rpartition(". ")
    asked = re.findall(name, question)
    rivals = asked if asked[1:] else order if _ALL.search(told) else re.findall(name, rest)
    soonest = min(rivals, key=order.index, default="")
    told = re.sub(name + _OWNS, "", told)
    question = re.sub(name + _OWNS, lambda found: "soonerseat" if found[1] == soonest else "laterseat", question)
    return f"{text[: roll.start(1)]} multiplayer {told}. {question}"
