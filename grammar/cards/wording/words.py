"""English spelling that the renderers share."""

import re
from collections.abc import Iterable
from functools import lru_cache

SYMBOLS = {"strength": "¤", "willpower": "⛉", "lore": "◊", "cost": "cost", "damage": "damage"}
ORDINALS = {1: "first", 2: "second", 3: "third"}
_IRREGULAR = {"have": "has", "are": "is", "don't": "doesn't", "ready": "readies", "apply": "applies", "were": "was"}
_UNCHANGING = {"can", "can't", "may", "must", "⟳", "didn't"}


def phrase(*words: object) -> str:
    """The words that are there, with spaces between."""
    return " ".join(str(word) for word in words if word or (word == 0 and word is not False))


def listed(words: Iterable[str], joint: str = "and") -> str:
    *first, last = words
    if len(first) < 2:
        return f" {joint} ".join([*first, last])
    return f"{', '.join(first)}, {joint} {last}"


def article(noun: str) -> str:
    return f"an {noun}" if noun[0] in "aeiouAEIOU" else f"a {noun}"


@lru_cache(1000)
def agreeing(verb_phrase: str, singular: bool) -> str:
    """A phrase that starts with a verb, made to agree with its subject."""
    verb, space, rest = verb_phrase.partition(" ")
    if not singular or verb in _UNCHANGING:
        return verb_phrase
    return _IRREGULAR.get(verb, verb + ("es" if verb.endswith(("sh", "ch", "o")) else "s")) + space + rest


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def one_stop(text: str) -> str:
    """A name that ends in a stop of its own, such as "Walk!", also ends the sentence."""
    return re.sub(r"([!?]|\.\.\.)\.(?=$| )", r"\1", text)
