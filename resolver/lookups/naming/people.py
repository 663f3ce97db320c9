"""Tells the people at a table from the characters who share their first names."""

import re

_FIRST_NAMES = """
    Abby Adam Al Alex Alice Amy Ana Andy Ann Anna Anne Ava Bea Ben Beth Bill Bo Bob Cal Cara Carl Carla Cass Charlie
    Chloe Chris Cleo Cy Dan Dana Dave David Dee Ed Eli Ella Emily Emma Eric Eve Fred Gus Ian Jack Jake James Jane Jen
    Jess Jim Jo Joe John Jon Josh Kai Kate Kevin Kim Lee Lena Leo Lily Liz Lou Lucy Luis Maria Mark Matt Max Maya Meg
    Mia Michael Mike Nick Nina Noah Omar Pat Paul Phil Priya Raj Ray Rob Sam Sara Sarah Tim Tom Zoe
"""
_FIRST_NAME = re.compile(rf"\b(?:{'|'.join(_FIRST_NAMES.split())})\b(?! [A-Z])")
_COUNTS_PLAYERS = re.compile(r"(?i)\b(?:[34]|three|four)[- ](?:players?|way|of us)\b|\bgame of (?:three|four)\b")
# What only a card has in front of it.
_OF_A_CARD = re.compile(r"(?i)\b(?:my|his|her|their|the|an?|\w+'s|exerted|ready|plays?|played|shifts?|onto|named) $")
_ONLY_PEOPLE_DO = re.compile(r" (?:casts|concedes|controls|declines|passes|ends (?:his|her|their) turn|are playing)\b")


def people_in(text: str) -> set[tuple[int, int]]:
    """A first name is likelier a character's, unless something in the call says that people are meant."""
    found = [name for name in _FIRST_NAME.finditer(text) if not _OF_A_CARD.search(text, 0, name.start())]
    is_of_people = _COUNTS_PLAYERS.search(text) or any(_ONLY_PEOPLE_DO.match(text, name.end()) for name in found)
    has_a_rival = len({name[0] for name in found}) > 1 and any(text.startswith(" plays ", n.end()) for n in found)
    return {name.span() for name in found} if is_of_people or has_a_rival else set()
