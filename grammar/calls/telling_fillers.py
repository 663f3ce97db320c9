"""Keeps a word that is mostly small talk, where it is all that a clause has to say: "he is still up", "mine too"."""

from __future__ import annotations

from collections.abc import Sequence

from grammar.calls.tokens import Kind, Token

_EDGE = Token(Kind.JOINT, "edge", "", 0, 0)
_ENDS = (Kind.JOINT, Kind.TAG, Kind.MODAL)
_FACTS = (Kind.KEYWORD, Kind.STATE, Kind.UNIT)
_LIKEWISE = ("too", "as well", "also")
_PLAIN = ("ordinary", "regular", "normal", "plain", "plain old", "basic", "vanilla", "textless", "bog standard")
_SOON = ("about to", "going to", "gonna")
_AGAIN = ("back to back", "in a row")


def with_telling_fillers(tokens: Sequence[Token]) -> list[Token]:
    found: list[Token] = []
    for place, token in enumerate(tokens):
        after = next((each for each in tokens[place + 1 :] if each.kind is not Kind.FILLER), _EDGE)
        if after.kind in _ENDS and after.text != "?" and (likewise := _likewise(found, token)):
            found = likewise
        elif _says_plain(token, found, tokens[place + 1 :]):
            found.append(token._replace(kind=Kind.STATE, value="plain"))
        elif token.kind is Kind.FILLER and _turns_what_follows(token, tokens[place + 1 :]):
            found.append(token._replace(kind=Kind.BEYOND, value="beyond"))
        elif token.kind is Kind.FILLER and after.kind in _ENDS:
            found.append(_as_a_predicate(token, [each for each in found if each.kind is not Kind.FILLER]))
        else:
            found.append(token)
    return found


def _says_plain(word: Token, before: Sequence[Token], after: Sequence[Token]) -> bool:
    """An "ordinary character" has no keyword that the call doesn't give it."""
    if word.kind is Kind.FILLER and word.text.endswith(("no abilities", "no keywords", "no special abilities")):
        return bool(before) and before[-1].kind is not Kind.CARD and _is_a_head(before[-1])
    head = next((t for t in after if t.kind not in (Kind.FILLER, Kind.STATE) and t.value != "cost"), _EDGE)
    is_a_drop = bool(after) and after[0].value == "cost" and "drop" in after[0].text
    is_described = is_a_drop or head.value == "stats" or head.is_a(Kind.NOUN, "character", "song")
    return word.text in _PLAIN and is_described


def _turns_what_follows(word: Token, after: Sequence[Token]) -> bool:
    """One who is "about to be dry" is not dry."""
    first = next((token for token in after if token.text != "be"), _EDGE)
    return word.text in _SOON and first.kind is Kind.STATE


def _as_a_predicate(word: Token, before: list[Token]) -> Token:
    subject, last = [_EDGE, _EDGE, *before][-2:]
    subject = last if last.kind is Kind.PRONOUN else subject
    is_of_a_card = last.says_is and (subject.kind is Kind.PRONOUN or _is_a_head(subject))
    if is_of_a_card and word.text in ("up", "straight"):
        return word._replace(kind=Kind.STATE, value="ready")
    # "Down" may be exerted, banished or played.
    is_unclear = (last.says_is and word.text == "down") or (last.kind is Kind.VERB and word.text in _AGAIN)
    return word._replace(kind=Kind.BEYOND, value="beyond") if is_unclear else word


def _likewise(before: list[Token], last: Token) -> list[Token]:
    """Ends on "so does mine", for "mine too" or "like mine". The "so" stays unread if no predicate is found for it."""
    openings = (k for k, token in enumerate(before) if token.kind is Kind.JOINT or token.text == "like")
    start = max(openings, default=0)
    earlier, opener = before[:start], [token.text for token in before[max(start - 1, 0) : start + 1]]
    if last.text not in _LIKEWISE and "like" not in opener[-1:] and opener != ["same", "as"]:
        return []
    said = [token for token in (*before[start + 1 :], last) if token.kind not in (Kind.FILLER, Kind.HELPER)]
    while earlier and (earlier[-1].kind in (Kind.JOINT, Kind.FILLER) or earlier[-1].text == "same"):
        earlier = earlier[:-1]
    if not (earlier and earlier[-1].kind in _FACTS and earlier[-1].value != "stats" and _is_a_party(said)):
        return []
    word = last._replace(start=said[0].start, end=said[0].start, numbers=(), ending="")
    opening = (Kind.JOINT, "and", "and"), (Kind.BEYOND, "beyond", "so"), (Kind.HELPER, "do", "does")
    return [*earlier, *(word._replace(kind=kind, value=value, text=text) for kind, value, text in opening), *said]


def _is_a_party(said: list[Token]) -> bool:
    if len(said) == 2 and said[0].kind is Kind.OWNER:
        return _is_a_head(said[1])
    return len(said) == 1 and (said[0].is_a(Kind.PRONOUN, "me", "opp") or said[0].kind is Kind.PLAYER)


def _is_a_head(token: Token) -> bool:
    return token.kind in (Kind.NOUN, Kind.CARD) or token.value in ("stats", "Bodyguard")
