"""Splits a call into what it asks and what it only tells."""

from typing import NamedTuple

from resolver.claims.concepts import UNKNOWN
from resolver.claims.patterns import Text, families, family, term
from resolver.claims.people import seated
from resolver.claims.sentences import sentences
from resolver.claims.sides import from_across, settled

_MOST_CONCEPTS = 50  # more describe a table
_MODALS = {"can", "must", "forbidden"}


class Word(NamedTuple):
    concept: str
    is_asked: bool = False  # it is in the question's main clause


class Call(NamedTuple):
    mood: str  # is, can, forbidden, must, skip, howmany or who
    concepts: list[str]
    asked: frozenset[int]
    is_from_across: bool = False


def read_call(text: str) -> list[Call]:
    """The call, and the same from the other seat if it is about that player. None if a word is unknown."""
    words = _words(seated(text))
    concepts = _with_hues(settled([word.concept for word in words]))
    if "$" not in concepts or UNKNOWN in concepts or len(concepts) > _MOST_CONCEPTS:
        return []
    kept = [Word(c, word.is_asked) for word, c in zip(words, concepts, strict=True) if c not in ("", ",", "if")]
    mood, kept = _mood(kept)
    call = Call(mood, [word.concept for word in kept], frozenset(at for at, word in enumerate(kept) if word.is_asked))
    across = call._replace(concepts=from_across(call.concepts), is_from_across=True)
    return [call, across] if _is_about_them(call) else [call]


def _with_hues(concepts: list[str]) -> list[str]:
    """Which inks a call names doesn't matter, only how many different ones."""
    return [
        concept if concept not in family("INK_TYPE") else "same_hue" if concept in concepts[:at] else "hue"
        for at, concept in enumerate(concepts)
    ]


def _is_about_them(call: Call) -> bool:
    if "each_opponent" in call.concepts and "their" not in call.concepts:  # those are the speaker's opponents
        return False
    subjects = {call.concepts[at] for at in call.asked if call.concepts[at - 1] in (".", "hearsay")}
    people = {call.concepts[at] for at in call.asked} & {"i", "my", "opp", "their"}
    return (
        call.mood == "who"
        or "opp" in subjects
        or ("their" in subjects and not {"i", "my"}.isdisjoint(call.concepts))
        or ("opp" in call.concepts and bool(people) and people <= {"opp", "their"})
    )


def _words(text: str) -> list[Word]:
    words: list[Word] = []
    for plain, question, is_follow_up in sentences(text):
        told = _with_effects(plain)
        has_asked = any(word.is_asked for word in words)
        if question is not None:
            words = _asked(words, told, question)
        elif is_follow_up and has_asked:
            words = _varied(words, told)
        else:
            words += map(Word, [".", *(_without_objections(told) if has_asked else told)])
    return words


def _with_effects(told: list[str]) -> list[str]:
    """A told "my character draws a card" speaks of a card's text, as "my character says" does."""
    verbs = {fit[-1] for fit in Text(told, [""] * len(told), -1).fits(term("CARD_TEXT"))}
    return [each for at, concept in enumerate(told) for each in (["effect", concept] if at in verbs else [concept])]


def _asked(earlier: list[Word], lead: list[str], question: list[str]) -> list[Word]:
    """The call that ends in this question. What an earlier one asked is now only told."""
    main = question[: _end_of_clause(question)]
    dropped = {"$", *_MODALS, *(family("DEED") if family("DEED").intersection(main) else ())}
    told = [concept for concept, is_asked in earlier if not (is_asked and concept in dropped)]
    told += [".", *lead] if lead else []
    is_bare = family("ELLIPTIC").issuperset(main)  # "is that legal?" asks about all that was told
    if not is_bare:
        told = _without_objections(told)
    elif _MODALS.intersection(main):
        told = [concept for concept in _without_objections(told) if concept not in _MODALS]
    return [
        *(Word(concept, is_bare) for concept in told),
        *(Word(concept, is_asked=True) for concept in (".", *main, "$")),
        *map(Word, question[len(main) :]),
    ]


def _end_of_clause(concepts: list[str]) -> int:
    for at, concept in enumerate(concepts):
        if concept == "if" or (concept == "," and family("SUBJECT").intersection(concepts[at + 1 : at + 2])):
            return at
    return len(concepts)


def _without_objections(told: list[str]) -> list[str]:
    """The "can't" of "he says I can't" is what is in dispute, and no fact."""
    return [c for at, c in enumerate(told) if c != "cant" or "hearsay" not in told[max(at - 4, 0) : at]]


def _varied(words: list[Word], changes: list[str]) -> list[Word]:
    """The call again, with each concept of "and in draft?" in the place of the one that it contrasts with."""
    varied = list(words)
    for change in changes:
        change = {"his": "their", "her": "their", "his_turn": "their_turn"}.get(change, change)
        rivals = {c for name in families() if name.endswith("?") and change in family(name) for c in family(name)}
        places = [at for at, (c, _) in enumerate(words) if c in rivals or (c.isdigit() and change.isdigit())]
        if len(places) == 1 and varied[places[0]].concept == words[places[0]].concept:
            varied[places[0]] = Word(change, is_asked=True)
        elif places:
            return [Word(UNKNOWN)]
        elif change not in family("BARE") and change not in (word.concept for word in words):
            varied.append(Word(change, is_asked=True))
    return varied if [word.concept for word in varied] != [word.concept for word in words] else [Word(UNKNOWN)]


def _mood(words: list[Word]) -> tuple[str, list[Word]]:
    """How the question is put, and the call without the words that say so."""
    asked = [word.concept for word in words if word.is_asked and word.concept != "."]
    if asked[0] in ("howmany", "what", "who"):
        return "who" if asked[0] == "who" else "howmany", words
    mood = next((concept for concept in asked if concept in (*_MODALS, "skip")), "is")
    if mood == "can" and "skip" in asked[: asked.index("can") + 3]:
        mood = "skip"
    return mood, [word for word in words if not (word.is_asked and word.concept in ("can", mood))]
