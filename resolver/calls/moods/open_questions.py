"""Tells a call from a question that has an answer but no verdict: "what happens?", a look-up, or a pair of cards."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from grammar.calls.clauses import Parse
from grammar.calls.tokens import Kind, Token, stem
from resolver.calls.frames.frame import stems
from resolver.calls.readings.forks import Forks
from resolver.calls.words import follow_ups, tagging
from resolver.calls.words.call_words import Words
from resolver.situations.question import What

_PRINTED = ("inkable", "uninkable", "cost", "pays", "ink", "strength", "willpower", "lore", "legal")
# Whether a song is an action takes a rule.
_PRINTED_TYPES = ("a song", "a character", "an item", "a location")
_OPEN_QUESTIONS = ("what", "whats", "how", "why", "where", "explain", "define")
_COUNTING_QUESTIONS = ("how much", "how many", "how hard", "how big", "how strong")
_YIELDING = stems("deal take get gain give earn draw lose heal hit swing save add worth run price make net collect")
_OF_CONDUCT = ("infraction", "warning", "disqualif", "caution")
_OF_PAIRING = ("combo", "synerg", "interact")
_SMALL_WORDS = (Kind.JOINT, Kind.HELPER, Kind.ASKS, Kind.DETERMINER, Kind.OWNER)


def asks_for_a_verdict(words: Words) -> bool:
    """A follow-up such as "what about a location?" asks what the question in front of it does."""
    if any(token.text.startswith(_OF_CONDUCT) for options in words for token in options):
        return False
    return _asks(words) or any(_asks(each) for label, each, _ in follow_ups.versions(words)[:1] if label)


def _asks(words: Words) -> bool:
    parse = with_a_bare_question(tagging.parsed(words, Forks()))
    if parse.asked is None:
        return _follows_a_statement(parse)
    if _is_only_of_cards(parse.tokens) or _is_only_of_a_keyword(parse.tokens):
        return False
    question = [parse.tokens[place] for place in question_places(parse)]
    if any(token.text.startswith(_COUNTING_QUESTIONS) for token in question):
        return True
    # A "penalty" is also a word for less Strength, but not where it is all that is asked.
    if [token.text for token in question if token.kind not in _SMALL_WORDS] == ["penalty"]:
        return False
    if any(c.asks and c.sentence == parse.clauses[parse.asked].sentence for c in parse.clauses[: parse.asked]):
        return True
    if _has_a_table(words, parse) and _wants_a_number([token for token in question if token.kind is not Kind.JOINT]):
        return True
    if _tells_more(parse) and _asks_what_comes_of_it([token for token in question if token.text]):
        return True
    if len({token.value for token in parse.tokens if _is_a_card(token)}) > 1 and question[-1].text.endswith("first"):
        return True
    # In "must I show what I took?", the "what" asks nothing.
    first = next((token for token in question if token.kind is not Kind.JOINT), None)
    asking = [token for token in question if token.text and (token is first or token.kind is not Kind.DETERMINER)]
    is_open = any(token.text.split()[0] in _OPEN_QUESTIONS for token in asking)
    sentence = parse.clauses[parse.asked].sentence
    said = [token for place, token in enumerate(parse.tokens) if parse.clause_at(place).sentence == sentence]
    # In "still get the lore and card?", the last words only finish the question.
    own = said if parse.clauses[parse.asked].joint == "and" else question
    return not is_open and any(token.kind not in (Kind.THING, Kind.JOINT) for token in own)


def with_a_bare_question(parse: Parse) -> Parse:
    """With no mark and no helper, a last clause still asks if it is "2 or 3 cards" or "which card goes first"."""
    if parse.asked is not None or not parse.clauses[1:]:
        return parse
    last = parse.clauses[-1]
    own = [parse.tokens[k] for k in last.places if not parse.tokens[k].is_a(Kind.JOINT, "stop", "comma")]
    is_a_choice = len(own) == 3 and own[1].is_a(Kind.JOINT, "or") and all(t.kind is Kind.UNIT for t in own[::2])
    is_opened = bool(own) and own[0].text.startswith(("which", "any way", "is there")) and own[0].kind is not Kind.JOINT
    # As in "is drawing optional".
    is_of_a_gerund = bool(own[2:]) and own[0].text == "is" and own[1].ending == "ing" and own[-1].kind is Kind.MODAL
    if not (is_a_choice or is_opened or is_of_a_gerund):
        return parse
    return parse._replace(clauses=[*parse.clauses[:-1], last._replace(asks=True)], asked=len(parse.clauses) - 1)


def _follows_a_statement(parse: Parse) -> bool:
    """As in "it can hit an item. What about a location?", which a look-up wouldn't answer."""
    openers = [k for k, token in enumerate(parse.tokens) if token.is_a(Kind.JOINT, "what_if", "what_about")]
    said = parse.tokens[: openers[0]] if openers else []
    return any(token.kind is Kind.VERB for token in said) and any(token.is_a(Kind.JOINT, "stop") for token in said)


def question_places(parse: Parse) -> range:
    """In "it costs me what?", the word that asks belongs to the clause in front of it."""
    assert parse.asked is not None
    clause = parse.clauses[parse.asked]
    is_bare = [parse.tokens[place].kind for place in clause.places] == [Kind.ASKS]
    start = parse.clauses[parse.asked - 1].places.start if is_bare and parse.asked else clause.places.start
    return range(start, clause.places.stop)


def _has_a_table(words: Words, parse: Parse) -> bool:
    names_a_card = any(token.kind is Kind.CARD for options in words for token in options)
    return names_a_card or any(part.numbers for token in parse.tokens for part in (token, *token.parts))


def _wants_a_number(question: list[Token]) -> bool:
    """Also as in "what is he at?", "what is my total?" and "it costs what?"."""
    said = [token for token in question if token.kind is not Kind.TIME]
    if not said or said[0].text.startswith(("why", "what happens")):
        return False
    return any(map(_is_counted, said)) or said[-1].text in ("at", "on") or said[-1].kind is Kind.OWNER


def _tells_more(parse: Parse) -> bool:
    """Than a card's name. With only that, "what does it give?" is a look-up."""
    told = [token for place, token in enumerate(parse.tokens) if parse.clause_of[place] != parse.asked]
    return sum(token.kind is not Kind.JOINT for token in told) > 1


def _asks_what_comes_of_it(question: list[Token]) -> bool:
    """As in "what does he deal?" and "what is on him?"."""
    words = [word for token in question if token.kind is not Kind.THING for word in token.text.split()]
    is_open = bool({"what", "whats"} & {*words}) and not {"if", "about", "happens"} & {*words}
    is_of_a_score = "where" in words and ({"that", "leave"} <= {*words} or {"i", "end"} <= {*words})
    is_on_it = any(one.kind is Kind.ASKS and other.text == "on" for one, other in pairwise(question))
    is_yielded = bool(_YIELDING & {*map(stem, words)})
    return is_of_a_score or (is_open and (is_on_it or is_yielded or words[-1] in ("to", "what")))


def _is_counted(token: Token) -> bool:
    is_of_ink = token.kind is Kind.VERB and token.text.startswith(("pay", "cost"))
    is_a_verb = token.text.endswith((" for", " through")) or token.is_a(Kind.VERB, What.SEEN, What.COUNTS_AS)
    return is_of_ink or is_a_verb or token.kind is Kind.UNIT


def _is_a_card(token: Token) -> bool:
    return bool(token.parts) and token.parts[-1].kind is Kind.CARD


def _is_only_of_cards(tokens: Sequence[Token]) -> bool:
    """As in "is it inkable?", "what is the cost of it?" and "does this combo with that?"."""
    said = [token for token in tokens if token.kind not in _SMALL_WORDS]
    cards = [token for token in said if _is_a_card(token)]
    links = ("of",) if tokens[0].kind is Kind.ASKS else ()
    rest = [token for token in said if token not in cards and token.text not in links]
    if len(cards) == 1 and tokens[0].text == "is" and len(rest) == 1 and rest[0].text in _PRINTED_TYPES:
        return True
    if len(cards) == 1:
        return all(token.value in _PRINTED and not token.numbers for token in rest)
    rest = [token for token in rest if token.text not in ("with", "together")]
    return len(cards) == 2 and len(rest) == 1 and rest[0].text.startswith(_OF_PAIRING)


def _is_only_of_a_keyword(tokens: Sequence[Token]) -> bool:
    """As in "what does Ward give?"."""
    said = [token for token in tokens if token.kind not in _SMALL_WORDS]
    is_of_one = len(said) == 2 and said[0].kind is Kind.KEYWORD and not said[0].numbers and said[1].text == "give"
    return is_of_one and tokens[0].kind is Kind.ASKS
