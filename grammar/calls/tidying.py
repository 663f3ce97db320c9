"""Drops a call's idle commas, and settles the words that only look like verbs."""

from __future__ import annotations

from grammar.calls.phrases import HEADS
from grammar.calls.tokens import Kind, Token, stem


def tidied(tokens: list[Token]) -> list[Token]:
    kept = [
        token for k, token in enumerate(tokens) if not (_parts_adjectives(tokens, k) or _parts_a_subject(tokens, k))
    ]
    kept = [token for k, token in enumerate(kept) if not (token.text == "worth" and k and _is_indefinite(kept[:k]))]
    kept = [_as_a_nor(kept, place) for place in range(len(kept))]
    kept = [_as_a_refusal(kept, place) for place in range(len(kept))]
    kept = _with_free_plays(_with_kinds_of_shift(kept))
    return [_as_a_participle(kept, place) for place in range(len(kept))]


def _as_a_nor(tokens: list[Token], place: int) -> Token:
    """In "no Ward or Evasive", both are denied."""
    if tokens[place].text != "or" or not 1 < place < len(tokens) - 1:
        return tokens[place]
    is_denied = tokens[place - 2].value == "no" or tokens[place - 2].is_a(Kind.NOT, "not")
    is_denied |= place > 2 and tokens[place - 2].kind is Kind.HELPER and tokens[place - 3].is_a(Kind.NOT, "not")
    are_facts = all(tokens[k].kind in (Kind.STATE, Kind.KEYWORD) for k in (place - 1, place + 1))
    return tokens[place]._replace(kind=Kind.NOT, value="not", text="nor") if is_denied and are_facts else tokens[place]


def _as_a_refusal(tokens: list[Token], place: int) -> Token:
    """With no "can" in front, "he declines the draw" tells what isn't done."""
    if not tokens[place].is_a(Kind.MODAL, "optional"):
        return tokens[place]
    lead_up = tokens[_clause_start(tokens, place) : place]
    after = next((token for token in tokens[place + 1 :] if token.kind is not Kind.DETERMINER), tokens[place])
    has_a_subject = [token.kind for token in lead_up] in ([Kind.PLAYER], [Kind.PRONOUN])
    is_told = has_a_subject or (not lead_up and tokens[place].ending in ("s", "ed"))
    return tokens[place]._replace(kind=Kind.NOT, value="not") if is_told and after.kind is Kind.VERB else tokens[place]


def _clause_start(tokens: list[Token], place: int) -> int:
    return max((k + 1 for k in range(place) if tokens[k].kind is Kind.JOINT), default=0)


def _with_free_plays(tokens: list[Token]) -> list[Token]:
    """A "for free" goes with its verb however far off that is. It adds nothing to singing, which is always free."""
    place = next((k for k, token in enumerate(tokens[:-1]) if (token.text, tokens[k + 1].text) == ("for", "free")), 0)
    start, rest = _clause_start(tokens, place), tokens[place + 2 :]
    verb = max((k for k in range(start, place) if tokens[k].kind is Kind.VERB), default=None)
    if verb is None:
        if [token.kind for token in tokens[start:place]] != [Kind.CARD]:
            return tokens
        play = tokens[place]._replace(kind=Kind.VERB, value="played", text="play for free")
        return [*tokens[:start], play, tokens[start], *rest]
    if tokens[verb].value in ("play", "played"):
        play = tokens[verb]._replace(value="played", text=f"{tokens[verb].text} for free", unlikely=False)
        return [*tokens[:verb], play, *tokens[verb + 1 : place], *rest]
    return [*tokens[:place], *rest] if tokens[verb].value == "sing" else tokens


def _is_indefinite(before: list[Token]) -> bool:
    """In "a character worth 2 lore", it only has that lore."""
    return before[-1].kind is Kind.NOUN and [token.text for token in before[-2:-1]] in (["a"], ["an"])


def _with_kinds_of_shift(tokens: list[Token]) -> list[Token]:
    """The keyword of "has Duo Shift" takes in its last word. That of "Duo Shift onto it" stands for what is shifted."""
    found: list[Token] = []
    for token in tokens:
        last = found[-1] if found else token
        if token.text not in ("shift", "shifts", "shifted", "shifting", "shift #") or not _is_a_kind_of_shift(found):
            found.append(token)
            continue
        if last.kind is Kind.CLASSIFICATION:
            found[-1] = last._replace(kind=Kind.KEYWORD, value=f"{last.value} Shift")
        found[-1] = found[-1]._replace(text=f"{last.text} shift")
        before = found[-2] if found[1:] else None
        if before and before.value in ("have", "with"):
            continue
        is_bare = not before or before.kind in (Kind.JOINT, Kind.PLAYER, Kind.KEYWORD)
        noun = [last._replace(kind=Kind.NOUN, value="character", text="")] * is_bare
        found += [*noun, token._replace(kind=Kind.VERB, value="shift", numbers=())]
    return found


def _is_a_kind_of_shift(before: list[Token]) -> bool:
    """In "can my Puppy shift?", the Puppy is only the subject."""
    if before and before[-1].kind is Kind.CLASSIFICATION:
        return not before[1:] or before[-2].value in ("Temporary Shift", "have", "with", "stop", "comma")
    return bool(before) and before[-1].value.endswith(" Shift") and not before[-1].text.endswith("shift")


def _as_a_participle(tokens: list[Token], place: int) -> Token:
    """In "the questing character", a verb that has been told only says which one is meant."""
    token, is_inside = tokens[place], 0 < place < len(tokens) - 1
    if not (is_inside and token.kind is Kind.VERB and token.ending in ("ed", "ing")):
        return token
    is_told = any(each.kind is Kind.VERB and stem(each.text.split()[0]) == stem(token.text) for each in tokens[:place])
    is_an_adjective = tokens[place - 1].text in ("the", "that") and tokens[place + 1].kind is Kind.NOUN
    return token._replace(kind=Kind.DETERMINER, value="participle") if is_told and is_an_adjective else token


def _parts_a_subject(tokens: list[Token], place: int) -> bool:
    """The last comma of "does my Pip, the blue one, trigger?"."""
    if tokens[place].text != "," or place < 2 or tokens[place - 1].kind is not Kind.CARD:
        return False
    opener = next((t for t in reversed(tokens[: place - 1]) if t.kind not in (Kind.OWNER, Kind.DETERMINER)), tokens[0])
    is_asked = opener.kind is Kind.MODAL or opener.text in ("does", "do", "will", "is")
    return is_asked and any(token.kind is Kind.VERB for token in tokens[place + 1 : place + 2])


def _parts_adjectives(tokens: list[Token], place: int) -> bool:
    """The comma of "a dry, ready character"."""
    if not (place and tokens[place].text in (",", "and") and tokens[place - 1].kind is Kind.STATE):
        return False
    opener = tokens[place - 2].kind if place > 1 else Kind.JOINT
    rest = [token.kind for token in tokens[place + 1 :]]
    head = next((kind for kind in rest if kind not in (Kind.STATE, Kind.KEYWORD, Kind.CLASSIFICATION)), None)
    return opener in (Kind.JOINT, Kind.DETERMINER, Kind.OWNER) and rest[:1] == [Kind.STATE] and head in HEADS
