"""Leaves out a clause that only says what a named card's text does: "she gives my other characters Ward"."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import takewhile

from grammar.calls.tokens import Kind, Token, stem
from resolver.calls.readings.card_sense import echoes, numbers
from resolver.calls.readings.forks import Forks
from resolver.calls.readings.verbs import TURN_ACTIONS
from resolver.engine.cards import Printed

_SAYING = ("says", "said", "reads")
_QUOTING = (*_SAYING, "who", "which")
# These make a clause a general truth, and not the telling of one event.
_GENERAL = (
    "all", "each", "every", "chosen", "whenever", "when", "while", "as long as", "next", "the next", "characters",
    "items", "locations", "actions", "songs", "guys", "everyone", "everything",
)  # fmt: skip
_CAUSING = ("make", "makes", "lets", "people", "things", "reads")
_SMALL = (
    Kind.FILLER, Kind.JOINT, Kind.DETERMINER, Kind.OWNER, Kind.PREPOSITION, Kind.PRONOUN, Kind.PLAYER, Kind.HELPER,
    Kind.MODAL, Kind.ABILITY,
)  # fmt: skip
_VAGUE_VERBS = ("applies", "affected", "use", "triggers")


def without_paraphrases(tokens: list[Token], cards: Mapping[str, Printed], forks: Forks) -> list[Token]:
    dropped = set[int]()
    for place, token in enumerate(tokens):
        meant = _meant(token, tokens[place + 1 :], cards)
        if meant and _is_a_subject(tokens[:place], tokens[place + 1 :]):
            said = _predicate(tokens[place + 1 :])
            words = [each.text for each in said if each.text != ","]
            is_quoted = bool(words) and words[0] in _QUOTING
            is_general = is_quoted or any(word in _GENERAL for word in words)
            if (
                is_general
                and not _tells_of_the_table(said)
                and any(_agrees(said, card) for card in meant)
                and forks.either("paraphrase", -1.5, 0, f"{is_quoted}")
            ):
                dropped.update(range(place + (token.kind is Kind.CARD), place + 1 + len(said)))
    return [token for place, token in enumerate(tokens) if place not in dropped]


def _meant(subject: Token, after: Sequence[Token], cards: Mapping[str, Printed]) -> list[Printed]:
    """The cards whose text it could be. "It says" and "the card says" can be about any."""
    if subject.kind is Kind.CARD:
        return [cards[subject.value]] if subject.value in cards else []
    is_a_text = subject.text in ("it", "card") or subject.kind is Kind.ABILITY
    return list(cards.values()) if is_a_text and after and after[0].text in _SAYING else []


def _is_a_subject(before: Sequence[Token], after: Sequence[Token]) -> bool:
    """Of a verb in the present tense, or of a "who" or a "says"."""
    said = [
        token for token in after[:3] if token.text != "," and (token.kind is not Kind.FILLER or token.text in _QUOTING)
    ]
    if not said or said[0].text in _QUOTING:
        return bool(said) and (said[0].kind is not Kind.ASKS)
    opener = next(
        (token for token in reversed(before) if token.kind not in (Kind.OWNER, Kind.DETERMINER, Kind.FILLER)), None
    )
    is_present = (
        said[0].ending == "s" and said[0].kind not in (Kind.HELPER, Kind.CARD, Kind.NOUN) and after[0].text != ","
    )
    return is_present and (not opener or opener.is_a(Kind.JOINT, "stop", "comma", "because", "then", "and"))


def _predicate(after: Sequence[Token]) -> list[Token]:
    """As far as the next mark. What is quoted runs on to the end of its sentence, unless that is a question."""
    start = int(after[0].text == ",")
    sentence = list(takewhile(lambda token: not token.is_a(Kind.JOINT, "stop"), after))
    is_asked = any(token.text == "?" for token in after[len(sentence) :][:1]) or len(sentence) == len(after)
    if after[start].text in _SAYING and not is_asked:
        return sentence
    ends = (k for k, token in enumerate(sentence) if k > start and token.is_a(Kind.JOINT, "comma", "then", "because"))
    return sentence[: next(ends, 0 if is_asked else len(sentence))]


def _tells_of_the_table(said: Sequence[Token]) -> bool:
    """Up to any "when" or "if", a turn action, a state or a "no" is about this game. A quotation is about none."""
    if any(token.text in _SAYING for token in said[:2]):
        return False
    main = list(takewhile(lambda token: not token.is_a(Kind.JOINT, "if"), said))
    verb = next((token for token in main if token.kind in (Kind.VERB, Kind.NOT, Kind.MODAL, Kind.HELPER)), None)
    is_a_deed = bool(
        verb and (verb.value in (*TURN_ACTIONS, "be", "have") or verb.ending == "ed") and not verb.unlikely
    )
    return is_a_deed or any(token.value in ("no", "number", "only") or token.kind is Kind.EMPTY for token in main)


def _agrees(said: Sequence[Token], card: Printed) -> bool:
    telling = [token for token in said if token.kind not in _SMALL and token.text not in _CAUSING]
    is_particular = any(token.text in ("im", "ive", "was", "were") for token in said)
    return bool(telling) and not is_particular and all(_is_printed(token, card) for token in telling)


def _is_printed(token: Token, card: Printed) -> bool:
    known, words = echoes(card), [stem(word) for word in token.text.split() if word.isalpha()]
    if any(abs(number) not in numbers(card) for number in token.numbers):
        return False
    match token.kind:
        case Kind.CARD | Kind.ASKS | Kind.TAG:
            return False
        case Kind.VERB:
            return token.value in (*known, *_VAGUE_VERBS) or words[0] in known
        case Kind.NOT:
            return "cant" in known or words[0] in known
        case Kind.UNIT:
            return token.value != "stats"
        case Kind.NOUN:
            return token.value in ("card", "one") or stem(token.value) in known
        case Kind.KEYWORD | Kind.CLASSIFICATION | Kind.STATE | Kind.ZONE:
            return stem(token.value.casefold().split()[-1]) in known
    return all(word in known for word in words if len(word) > 3)
