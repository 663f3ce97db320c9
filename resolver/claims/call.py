"""Splits a call into what it asks and what it only tells."""

import re
from typing import NamedTuple

from resolver.claims.concepts import UNKNOWN, concepts_in
from resolver.claims.patterns import families, family
from resolver.claims.sides import from_across, settled

_VERB = (
    r"(?:can|could|may|must|should|do|does|did|is|are|am|will|would"
    r"|was(?= that| it)|has(?= he| she| it| my)|have(?= i| we))"
)
_WH = r"(?:what|whats|why|where|which|who|whos|whose|how)"
_SUBJECT = r"(?:i|we|you|u|he|she|they|it|that|this|there|my|mine|our|their|theirs|his|her|opp)"
_LEAD_IN = r"(?:(?:so|and|but|then|ok|okay|now|also|judge|hey|wait) )*"
_OPENING = re.compile(rf"(?:^|, ){_LEAD_IN}({_VERB}|{_WH}|when {_VERB})\b")
# In a line without stops, the verb stands before its subject.
_RUN_ON = re.compile(
    rf"\b((?:{_WH} |when )?(?!(?:is|are|was) (?:my|our|their|his|her|there)){_VERB} {_SUBJECT}|does(?! ?\W*$)"
    r"|how (?:many|much)|whose?(?= (?:wins|takes|goes|resolves|picks|chooses|decides|trigger)))\b"
)
_TAG = re.compile(r"\b(?:right|correct|legal|allowed|ok|okay|yeah|true)$")
_FOLLOW_UP = re.compile(rf"{_LEAD_IN}(?:what|how) (?:about|if)\b|(?:and|but|even) (?!{_VERB}\b|{_WH}\b)")
# "Damage dealt?" asks how much.
_AN_AMOUNT = re.compile(
    r"^(?:total )?(?=(?:damage|dmg|lore|strength|cards|min\w*|max\w*)\b(?!.*\b(?:stays?|carr\w+|right|[0-9]+)\b))"
)
_IS_IT_SO = re.compile(rf"(?:{_VERB} \w+ ?)?(?:really )?(?:true|right|correct|so|yeah|yes)?\W*")
_OTHERWISE = re.compile(rf",? or (?:{_VERB} .*|only .*|just .*)")


class Word(NamedTuple):
    concept: str
    is_asked: bool = False  # it is in the question's main clause


class Call(NamedTuple):
    mood: str  # is, can, must, skip, howmany or who
    concepts: list[str]
    asked: frozenset[int]
    is_from_across: bool = False


def read_call(text: str) -> list[Call]:
    """The call, and the same from the other seat if it is about that player. None if a word is unknown."""
    words = _words(text)
    concepts = settled([word.concept for word in words])
    words = [word._replace(concept=concept) for word, concept in zip(words, concepts, strict=True) if concept]
    mood, words = _mood([word for word in words if word.concept not in (",", "if")])
    concepts = [word.concept for word in words]
    asked = frozenset(at for at, word in enumerate(words) if word.is_asked)
    if "$" not in concepts or UNKNOWN in concepts:
        return []
    calls = [Call(mood, concepts, asked)]
    subjects = {concepts[at] for at in asked if concepts[at - 1] in (".", "hearsay")}
    sides = {concepts[at] for at in asked} & {"i", "my", "opp", "their"}
    is_theirs = "opp" in concepts and sides and sides <= {"opp", "their"}
    if "opp" in subjects or is_theirs or ("their" in subjects and {"i", "my"} & {*concepts}) or mood == "who":
        calls.append(Call(mood, from_across(concepts), asked, is_from_across=True))
    return calls


def _words(text: str) -> list[Word]:
    plain = re.sub(r"['’\"“”]", "", " ".join(text.replace("…", "...").split()))
    plain = re.sub(r" [-–—]+ |[—()]", ", ", plain)
    sentences = [found.strip(" ,") for found in re.findall(r"[^.?!;:]+[.?!;:]*", plain) if re.search(r"\w", found)]
    words: list[Word] = []
    for typed in sentences:
        sentence = typed.lower()
        follow_up = _FOLLOW_UP.match(sentence)
        rest = sentence[follow_up.end() :] if follow_up else sentence
        openings = list(_OPENING.finditer(rest))
        if follow_up and any(word.is_asked for word in words) and not (openings and openings[-1].start()):
            words = _varied(words, concepts_in(rest))
        elif opening := (openings[-1] if openings else _RUN_ON.search(rest)):
            words = _asked(words, rest[: opening.start()], rest[opening.start(1) :])
        elif "?" in sentence or _TAG.search(sentence.rstrip(".!")):
            told, comma, last = rest.rpartition(", ")
            is_bare = set(concepts_in(last)) <= family("BARE")
            told, question = (told, last) if is_bare and comma else ("", rest)
            words = _asked(words, told, _AN_AMOUNT.sub("how much ", question))
        elif not _is_small_talk(typed):
            words += map(Word, [".", *concepts_in(sentence)])
    return words


def _is_small_talk(sentence: str) -> bool:
    """Whether it says nothing of the game, and has nothing that looks like a name."""
    concepts = set(concepts_in(sentence.lower()))
    is_wordy = len(sentence.split()) > 3 and not re.search(r" (?!I\b|Im\b|Ive\b|Lorcana)[A-Z]", sentence)
    return concepts <= family("SMALL_TALK") | ({UNKNOWN} if is_wordy else set()) and "opp" not in concepts


def _asked(earlier: list[Word], lead: str, question: str) -> list[Word]:
    """The call that ends in this question. What an earlier one asked is now only told."""
    otherwise = _OTHERWISE.search(question)
    if otherwise and all(c not in family("KEYWORD") and c.isidentifier() for c in concepts_in(otherwise[0][1:])):
        question = question[: otherwise.start()]
    concepts = concepts_in(question)
    if concepts[:1] in (["wh"], ["if"]):  # when, where, why and how ask for no verdict
        concepts[0] = UNKNOWN
    main = concepts[: _end_of_clause(concepts)]
    replaced = family("DEED") if family("DEED").intersection(main) else ()
    told = [c for c, is_asked in earlier if not (is_asked and (c in replaced or c in ("$", "can", "must")))]
    told += [".", *concepts_in(lead)] if lead else []
    is_bare = set(main) <= family("BARE")  # "is that legal?" asks about all that was told
    if is_bare and not {"can", "must", "still"} & {*main} and not _IS_IT_SO.fullmatch(question):
        main = concepts = [UNKNOWN]
    if not is_bare or {"can", "must"} & {*main}:
        told = _without_objections(told)
    if is_bare and {"can", "must"} & {*main}:
        told = [concept for concept in told if concept not in ("can", "must")]
    return [
        *(Word(concept, is_bare) for concept in told),
        *(Word(concept, is_asked=True) for concept in (".", *main, "$")),
        *map(Word, concepts[len(main) :]),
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
        if len(places) == 1:
            varied[places[0]] = Word(change, is_asked=True)
        elif places:
            return [Word(UNKNOWN)]
        elif change not in family("BARE") and change not in (word.concept for word in words):
            varied.append(Word(change, is_asked=True))
    return varied if [word.concept for word in varied] != [word.concept for word in words] else [Word(UNKNOWN)]


def _mood(words: list[Word]) -> tuple[str, list[Word]]:
    """How the question is put, and the call without the words that say so."""
    asked = [word.concept for word in words if word.is_asked and word.concept not in (".", "$")]
    modal = next((concept for concept in asked if concept in ("can", "must", "skip")), "is")
    spent = {"can", modal}
    if modal == "can" and "skip" in asked[: asked.index("can") + 3]:
        modal, spent = "skip", {"can", "skip"}
    mood = {"howmany": "howmany", "what": "howmany", "who": "who"}.get(asked[0], modal) if asked else modal
    if mood != modal:
        return mood, words
    return mood, [word for word in words if not (word.is_asked and word.concept in spent)]
