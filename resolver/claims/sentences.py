"""Finds where each sentence of a call stops telling and starts to ask."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from resolver.claims.concepts import UNKNOWN, concepts_in
from resolver.claims.patterns import family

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
    r"|how (?:many|much)|whose?(?= (?:wins|takes|goes|resolves|picks|chooses|decides|trigger))"
    r"|(?<!to )do (?:both|all|the)(?= \w)|who(?= (?:wins|\w+ first)\W*$)|any way to|^any(?! way))\b"
)
_AFTER_A_CONDITION = re.compile(rf"^(?:if|when|once|after) (?:\w+ ){{2,}}?(?={_VERB} (?:the|an?|my|their)\b|can\b)")
# "Don't I draw?" has the verdict of "do I draw?"
_EXPECTING_YES = re.compile(rf"(^{_LEAD_IN}|, )(?:(is|are|do|does)nt|cant)(?= (?:i|we|you|he|she|they|it)\b.*\?)")
_TAG = re.compile(r"\?|\b(?:right|correct|legal|allowed|ok|okay|yeah|true)\W*$")
_IS_AN_ASIDE = re.compile(r"(?:but|and)\b|\w+ (?:ha(?:ve|s)|only|just)\b")
_FOLLOW_UP = re.compile(rf"{_LEAD_IN}(?:what|how) (?:about|if)\b|(?:and|but|even) (?!{_VERB}\b|{_WH}\b)")
# "Damage dealt?" asks how much.
_AN_AMOUNT = re.compile(
    r"^(?:total )?(?=(?:damage|dmg|lore|strength|cards|min\w*|max\w*|[\w ]* (?:size|min|minimum)(?=\?))\b)"
    r"(?!.*\b(?:stays?|carr\w+|right|[0-9]+)\b)"
)
_IS_IT_SO = re.compile(rf"(?:{_VERB} \w+ ?)?(?:really |the )?(?:(?:true|right|correct|so|yeah|yes)(?: procedure)?)?\W*")
_A_QUALITY = re.compile(r"(?:is it|would it be) ((?:\w+ ){1,2}to)\b")
_OTHERWISE = re.compile(rf",? or (?:{_VERB} .*|only .*|just .*)|, (?:me|i) or [\w ]+\W*$|, [\w ]+ or me\W*$")
_HAIL = re.compile(r"(?i)^(?:(?:hey|hi|hello|um|excuse me),? )?judge\b(?:[,.!:?]+| (?=can|does|do|is|my|opp))")
_OF_A_CARD = re.compile(r"(?i:\b(?:it|its|he|hes|she|shes|they|theyre|mine)\b)| (?!I\b|Im\b|Ive\b|Lorcana)[A-Z]")


class Sentence(NamedTuple):
    told: list[str]
    question: list[str] | None = None
    is_follow_up: bool = False  # "And in draft?": what it tells varies the question before it


def sentences(text: str) -> Iterator[Sentence]:
    plain = re.sub(r"['’\"“”]", "", " ".join(text.replace("…", "...").split()))
    plain = re.sub(r" [-–—]+ |[—()]", ", ", plain)
    plain = _HAIL.sub("", plain)
    for found in re.findall(r"[^.?!;:]*\w[^.?!;:]*[.?!;:]*", plain):
        typed = found.strip(" ,")
        sentence = _split(typed.lower())
        if sentence.question is not None or sentence.is_follow_up or not _is_small_talk(typed, sentence.told):
            yield sentence


def _split(text: str) -> Sentence:
    text = _EXPECTING_YES.sub(lambda found: found[1] + (found[2] or "can"), text)
    if follow_up := _FOLLOW_UP.match(text):
        text = text[follow_up.end() :]
    openings = list(_OPENING.finditer(text))
    if follow_up and not (openings and openings[-1].start()):
        return Sentence(concepts_in(text), is_follow_up=True)
    if opening := (openings[-1] if openings else _RUN_ON.search(text)):
        return Sentence(concepts_in(text[: opening.start()]), _question(text[opening.start(1) :]))
    if not _TAG.search(text.rstrip("?")) and (condition := _AFTER_A_CONDITION.match(text)):
        return Sentence(concepts_in(condition[0]), _question(text[condition.end() :]))
    if not _TAG.search(text):
        return Sentence(concepts_in(text))
    told, comma, last = text.rpartition(", ")
    if comma and family("BARE").issuperset(concepts_in(last)):
        return Sentence(concepts_in(told), _question(last))
    if comma and re.match(rf"{_LEAD_IN}{_SUBJECT}\b", last) and not _IS_AN_ASIDE.match(last):
        return Sentence(concepts_in(told), _question(last))
    return Sentence([], _question(_AN_AMOUNT.sub("how much ", text)))


def _question(text: str) -> list[str]:
    """Of "does it stay, or is it gone?" the verdict is on the first half."""
    otherwise = _OTHERWISE.search(text)
    if otherwise and all(c.isidentifier() and c not in family("KEYWORD") for c in concepts_in(otherwise[0][1:])):
        text = text[: otherwise.start()]
    concepts = concepts_in(text)
    asks_no_verdict = concepts[:1] in (["wh"], ["if"])  # when, where, why or how
    return [UNKNOWN] if asks_no_verdict or _asks_an_opinion(text, concepts) else concepts


def _asks_an_opinion(text: str, concepts: list[str]) -> bool:
    """As "is that silly?" and "is it hard to" do, in words that would be dropped."""
    if quality := _A_QUALITY.match(text):
        return family("MOOD").isdisjoint(concepts_in(quality[1]))
    return set(concepts) <= family("BARE") - family("MOOD") - {"still"} and not _IS_IT_SO.fullmatch(text)


def _is_small_talk(typed: str, concepts: list[str]) -> bool:
    """Whether it says nothing of the game. Only then can unknown words be harmless, if none may be of a card."""
    is_harmless = len(typed.split()) > 3 and not _OF_A_CARD.search(typed)
    return set(concepts) <= family("SMALL_TALK") | ({UNKNOWN} if is_harmless else set())
