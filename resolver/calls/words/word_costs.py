"""A first guess at what each meaning of a word costs, from its neighbours."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grammar.calls.clauses import INVERTING
from grammar.calls.phrases import EFFECTS
from grammar.calls.tokens import Kind, Token, stem
from resolver.calls.readings.draft import EDGE

_HEADS = frozenset({Kind.CARD, Kind.NOUN})
_PARTIES = _HEADS | {Kind.PRONOUN, Kind.PLAYER}
_OPENERS = frozenset({Kind.DETERMINER, Kind.OWNER})
_IN_A_NOUN_PHRASE = _HEADS | {Kind.KEYWORD, Kind.CLASSIFICATION, Kind.STATE}
_AFTER_AN_OPENER = _IN_A_NOUN_PHRASE | {
    Kind.UNIT, Kind.ABILITY, Kind.DETERMINER, Kind.UNKNOWN, Kind.FILLER, Kind.PLAYER,
}  # fmt: skip
# Anywhere but in front of a noun, these are likelier to be verbs.
_VERB_LIKE_STATES = ("shifted", "boosted", "attacking", "defending", "fresh")
_STATE_LIKE_VERBS = ("ready", "damaged", "hurt")


class Neighbours(NamedTuple):
    before: Token
    after: Token
    # All that the very next word can be.
    next_kinds: set[Kind]
    # After "does he" or "can my character".
    awaits_a_verb: bool
    # After "a dry," or "dry and".
    goes_on_describing: bool
    # After a noun and a comma, in a clause that isn't the question.
    is_an_aside: bool
    is_of_no_opponent: bool

    @property
    def has_object(self) -> bool:
        is_a_party = bool(self.next_kinds & (_PARTIES | _OPENERS)) and not self.after.is_trailing
        return is_a_party and self.before.kind not in _OPENERS

    @property
    def is_before_a_noun(self) -> bool:
        return bool(self.next_kinds & _IN_A_NOUN_PHRASE) or self.after.value == "stats"

    @property
    def wants_a_verb(self) -> bool:
        follows_a_player = self.before.kind is Kind.PLAYER and self.before.text != "im"
        return self.awaits_a_verb or follows_a_player or self.before.kind is Kind.MODAL or self.before.text == "to"

    @property
    def follows_a_contraction(self) -> bool:
        """As in "he's got" and "my guy's got"."""
        is_a_noun = self.before.kind in _HEADS and self.before.ending == "s"
        return is_a_noun or self.before.text in ("hes", "shes", "ive", "weve", "opps")

    @property
    def follows_get(self) -> bool:
        return self.before.text.startswith(("get", "got"))


def neighbours(tagged: Sequence[Token], later: Sequence[Sequence[Token]]) -> Neighbours:
    return Neighbours(
        next((token for token in reversed(tagged) if token.kind is not Kind.FILLER), EDGE),
        next((each[0] for each in later if each[0].kind is not Kind.FILLER), EDGE),
        {token.kind for each in later[:1] for token in each},
        _awaits_a_verb(tagged),
        _goes_on_describing(tagged),
        _is_an_aside(tagged, later),
        not any(token.value == "opp" for token in tagged),
    )


def _goes_on_describing(tagged: Sequence[Token]) -> bool:
    return len(tagged) > 1 and tagged[-2].kind is Kind.STATE and tagged[-1].text in (",", "and")


def _is_an_aside(tagged: Sequence[Token], later: Sequence[Sequence[Token]]) -> bool:
    if len(tagged) < 2 or tagged[-1].text != "," or not (tagged[-2].kind in _HEADS or tagged[-2].value == "stats"):
        return False
    start = max((k + 1 for k, token in enumerate(tagged) if token.is_a(Kind.JOINT, "stop")), default=0)
    has_asked = tagged[start].kind in (Kind.ASKS, Kind.MODAL) or tagged[start].text in ("do", "does", "is", "will")
    marks = [each[0].text for each in later if each[0].text in (",", ".", "?")]
    return has_asked or (marks[:1] in ([","], ["."]) and "?" in marks)


def _awaits_a_verb(tagged: Sequence[Token]) -> bool:
    said = [token for token in tagged if token.kind not in (Kind.FILLER, Kind.STATE, *_OPENERS)][-2:]
    is_opened = len(said) == 2 and (said[0].kind is Kind.MODAL or said[0].is_a(Kind.HELPER, "do"))
    return is_opened and said[1].kind in _PARTIES


def guess(token: Token, near: Neighbours) -> float:
    costs = {Kind.VERB: _as_a_verb, Kind.STATE: _as_a_state}.get(token.kind, _as_another_word)
    return 1.5 * token.unlikely + sum(costs(token, near))


def _as_a_verb(token: Token, near: Neighbours) -> Iterator[float]:
    follows, has_object, is_wanted = near.before.kind, near.has_object, near.wants_a_verb
    yield 1.2 * (follows in _OPENERS) - 0.7 * bool(token.needs) - 0.8 * is_wanted + 0.3 * (not has_object)
    could_open_a_question = follows in (Kind.JOINT, Kind.ASKS, Kind.UNIT, Kind.TAG)
    yield 3.0 * (token.text.split()[0] in ("do", "does", "did") and could_open_a_question)
    could_be_a_state = token.text in _STATE_LIKE_VERBS or (token.ending == "ed" and token.value == "exerted")
    is_an_adjective = near.is_before_a_noun and (
        near.before.is_a(Kind.UNIT, "number") or near.goes_on_describing or near.before.is_a(Kind.VERB, "challenge")
    )
    yield 2.0 * (could_be_a_state and (is_an_adjective or not (has_object or is_wanted or near.follows_get)))
    stands_as_a_noun = follows in (Kind.ASKS, Kind.UNIT, *_OPENERS) or (follows is Kind.JOINT and not has_object)
    yield 2.5 * (token.text in ("damage", "ink") and stands_as_a_noun)
    yield 1.5 * (token.text == "does" and has_object)
    yield 3.0 * (stem(token.text) == "get" and near.after.ending == "ed")
    if token.value == "support" and has_object:
        yield 1.5 if token.text == "support" and Kind.NOUN in near.next_kinds and not is_wanted else -0.8
    yield 1.7 * (token.value == "affected" and token.text == "hit" and follows is Kind.PLAYER)
    yield 3.5 * (token.text in ("has", "had") and token.needs == "bonus")
    yield 2.0 * (token.text == "got" and near.follows_a_contraction)
    yield 0.6 * (near.before.text == "the" and token.ending in ("ed", "ing") and Kind.NOUN in near.next_kinds)
    yield 1.5 * (token.to_subject and token.needs != "number" and bool(near.next_kinds & _HEADS))


def _as_a_state(token: Token, near: Neighbours) -> Iterator[float]:
    yield 2.0 * near.awaits_a_verb
    yield 1.0 * (near.has_object and not near.is_before_a_noun) + 1.0 * near.wants_a_verb + 1.0 * near.follows_get
    is_an_adjective = near.is_before_a_noun and near.before.kind in (Kind.JOINT, *_OPENERS)
    yield 1.5 * (token.value in _VERB_LIKE_STATES and not is_an_adjective)


def _as_another_word(token: Token, near: Neighbours) -> Iterator[float]:
    follows = near.before.kind
    match token.kind, token.value:
        case Kind.JOINT, "that":
            follows_a_noun = follows in (*_HEADS, Kind.UNIT, Kind.KEYWORD) or (
                near.is_an_aside and token.text != "that"
            )
            yield -0.7 if follows_a_noun and not near.next_kinds & {Kind.CARD, Kind.JOINT} else 3.0
        case Kind.HELPER, "be":
            yield -2.0 * (token.unlikely and near.after.ending == "ed")
        case Kind.HELPER, "do":
            yield 2.0 * near.wants_a_verb
        case Kind.PREPOSITION | Kind.ZONE, "there":
            yield 0.5
        case Kind.HELPER, "have" if token.text == "own":
            yield -2.0 if follows in (Kind.PLAYER, Kind.NOT) else 3.0
        case Kind.DETERMINER, "only" if token.text == "just":
            yield 0.0 if near.after.numbers and follows is Kind.VERB else 4.0
        case Kind.PREPOSITION, "into" if token.text == "at":
            yield 3.0 * near.before.says_is
        case Kind.OWNER, "holder" if token.text.startswith(("on h", "on its")):
            yield 0.0 if near.is_of_no_opponent else 1.5
        case Kind.OWNER, "opp" if token.text.startswith("on h"):
            yield 1.5 if near.is_of_no_opponent else 0.0
        case Kind.PRONOUN, "they" if token.text == "either":
            is_an_object = follows in (Kind.VERB, Kind.CARD) and near.after.kind is Kind.JOINT
            is_a_subject = follows in (Kind.HELPER, Kind.MODAL) and near.before.text in INVERTING
            yield -2.0 if is_an_object or is_a_subject else 3.0
        case Kind.PLAYER, "both" if token.text == "both":
            yield -2.0 if near.after.is_a(Kind.PREPOSITION, "at", "on") and follows is Kind.JOINT else 3.0
        case Kind.PLAYER, "opp" if token.text == "opps":
            yield 2.0 * (near.before.says_is and near.after.kind is Kind.JOINT)
            yield 4.0 * (follows is Kind.VERB and near.is_before_a_noun)
        case Kind.PRONOUN, "opp" if token.text == "opps":
            stands_alone = near.after.kind is Kind.JOINT or near.after.text in ("has", "is")
            yield -2.0 if stands_alone and not near.before.says_is and near.before.value != "have" else 3.0
        case Kind.OWNER | Kind.DETERMINER, _:
            is_a_predicate = token.kind is Kind.OWNER and near.before.says_is
            yield 2.0 * (not near.next_kinds & _AFTER_AN_OPENER and not is_a_predicate)
            yield 3.0 * (token.text == "its" and near.after.text.split()[:1] in (["the"], ["a"], ["an"])) - 0.2
        case Kind.KEYWORD, "Challenger" | "Singer" if not token.numbers:
            is_an_adjective = Kind.NOUN in near.next_kinds
            yield -2.0 if is_an_adjective else 2.0 * (follows is Kind.UNIT or near.before.text == "the")
        case Kind.NOUN, "action" if token.unlikely:
            yield -2.0 * (near.before.value in (*EFFECTS, "damage") and not near.before.to_subject)
        case Kind.KEYWORD, "Shift" if not token.numbers:
            is_had = near.before.value in ("with", "have", "no") and near.before.text not in ("using", "via")
            yield -3.0 if is_had and near.after.kind is not Kind.PREPOSITION else 3.0
        case Kind.NOUN, "card":
            yield 2.5 * near.before.is_a(Kind.ASKS, "how") * token.text.endswith("s")
        case Kind.NOUN, "one":
            yield 3.0 * (near.is_before_a_noun or near.after.value == "other")
        case Kind.UNIT, "lore" if token.text == "point":
            yield 2.0 * (near.after.text == "at" and follows not in _OPENERS)
        case Kind.UNIT, "cost":
            yield -1.8 * (
                token.unlikely and follows is Kind.UNIT and ("drop" not in token.text or near.before.value == "number")
            )
        case Kind.FILLER | Kind.PREPOSITION, _ if token.text == "given":
            yield 4.0 if near.before.is_a(Kind.HELPER, "be") or near.follows_get else 0.4 * (token.kind is Kind.FILLER)
        case Kind.FILLER, _ if token.text == "then":
            yield 4.0 if near.before.text == "," and near.after.kind is not Kind.JOINT else 0.4
        case Kind.FILLER, _:
            yield 0.4
        case Kind.TAG, _:
            yield 2.0 * (near.after.kind is not Kind.JOINT)
        case Kind.ASKS, _:
            is_relative = follows in (Kind.VERB, *_PARTIES) and token.text.startswith("which")
            yield 2.0 * (follows in _PARTIES or near.is_an_aside) + 3.0 * is_relative
