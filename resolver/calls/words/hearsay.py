"""What a player holds to be the rule is what the judge is asked about, so it is no fact of the table.

"Opp says he's dead so no discard. Does he discard?" is read without the view. Only what a view alone tells of the
table is kept: the card that it names, or the "he's wet" of "he's wet so he can't".
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grammar.calls.tokens import Kind, Token, stem
from resolver.calls.readings.card_sense import echoes
from resolver.calls.words.anchoring import Named, words_of
from resolver.calls.words.blanks import masked, unmasked, written_over
from resolver.calls.words.call_words import may_be
from resolver.claims import Claim, claim_for

_PERSON = (
    r"(?:i|we|he|she|they|opp|some(?:one|body)|(?:the |my |our |his |her |their |one |an? )?(?:other |little )?"
    r"(?:opp|opponent|player(?: [a-d]\b)?|judge|spectator|friend|buddy|partner|husband|wife|(?:grand)?(?:son|daughter)"
    r"|kid|child|brother|sister|dad|mum|mom|father|mother|grandma|grandpa|nephew|niece|cousin|(?:boy|girl)friend))"
)
_HOLDS = (
    r"(?:(?:is|am|are|keeps?|was|now|also|still|always|had) )?(?:says?|said|saying|claim(?:s|ed|ing)?"
    r"|insist(?:s|ed|ing)?|thinks?|thought|reckons?|argu(?:es?|ed|ing)|believes?|swears|maintains|assumed"
    r"|protests|figured|(?:told|tells|telling) (?:me|us)|(?:is|am) (?:sure|convinced|adamant)"
    r"|(?:can['’]?t agree|disagree|(?:are|were) arguing)(?: on| about| over)?(?= whether| if))"
    r"(?: (?:that|this|it) means| that\b| whether| if)?"
)
_REPORT = re.compile(rf"(?i)(?:\b(?:but |and |which )?{_PERSON}|(?<=\w) and|(?<=[.!] ) ?(?=claims|says)) ?\b{_HOLDS}\b")
_HELPERS = r"(?:can|could|may|must|does|do|did|will|would|should|is|are|am|was|has|have)"
_OPENS_A_QUESTION = (
    rf"(?:{_HELPERS} (?:i|he|she|it|they|we|that|this|my|mine|the|their|his|her|opp|_+)\b|how\b|who\b|what|which)"
)
_END = re.compile(rf"(?i)[.?!;]|,? (?:so|but) {_OPENS_A_QUESTION}|, {_OPENS_A_QUESTION}|,(?= ?{_REPORT.pattern[4:]})|$")
_QUESTION = re.compile(rf"(?i)\?|(?:^|[.,;!] +|\bso +){_OPENS_A_QUESTION}|\b(?:or not|right|legal)\W*$")
# A last question that has no sense without the view.
_LEANS_ON_IT = re.compile(
    r"(?i)\W*(?:(?:so |but )?(?:(?:is|are|am|was) (?:he|she|they|i|that|this|it|opp|\w+ \w+) |who(?:['’]?s| is) )?"
    r"(?:right|true|correct|wrong|so|a thing|the case|how it works|really)(?: or (?:not|no|false))?|(?:who|which) \w+"
    rf"|(?P<helper>{_HELPERS}) (?P<subject>i|he|she|it|they|we)(?: really| still| though)?"
    r"(?: (?:have|need|forced|allowed|able|required) to| or not)?)?\W*$"
)
_DENIAL = re.compile(r"(?i)\b(?:(?:can|is|are)(?P<ending>not|n?['’]?t)|(?P<word>do(?:es)?n['’]?t))\b")
_OTHER_DENIAL = re.compile(r"(?i)\b(?:no|not|never|nothing|nobody|only|won['’]?t|since|because|so|but)\b")
_OF_A_NAME = (Kind.STATE, Kind.KEYWORD, Kind.CLASSIFICATION, Kind.UNIT, Kind.OWNER, Kind.DETERMINER)
# Once one of these is told, a card's state is known.
_DEEDS = ("play", "quest", "sing", "challenge")
_OF_A_RULE = ("only", "means", "mean", "never", "always", "counts", "count", "stays", "keeps", "makes", "nobody")

Word = Sequence[Token]


class Plain(NamedTuple):
    text: str
    named: list[Named]
    # The views that were left out, in the call's own words.
    set_aside: list[str]


def without_hearsay(text: str, named: Sequence[Named], classifications: frozenset[str]) -> Plain:
    plain = masked(text, named)
    if not (views := list(_views(plain))):
        return Plain(text, list(named), [])
    if echo := _LEANS_ON_IT.fullmatch(plain, views[-1][1]):
        asked = _as_the_question(plain, *views[0], echo) if echo["helper"] and not views[1:] else None
        has_a_question_before = not echo[0].strip(" .!") and _QUESTION.search(plain, 0, views[0][0].start())
        if not has_a_question_before:
            return Plain(unmasked(asked, text) if asked else text, list(named), [])
    elif not _QUESTION.search(plain, views[-1][1]):
        return Plain(text, list(named), [])
    words = words_of(text, named, classifications)
    told = [word for word in words if not any(report.start() <= word[0].start < end for report, end in views)]
    known, set_aside = _known(told, named, views[0][0].start()), []
    for report, end in views:
        view = [word for word in words if report.end() <= word[0].start < end]
        kept = list(_facts(view, known))
        if sum(map(len, kept)) < len(view):
            set_aside.append(text[report.start() : end].strip())
        plain = _with_only(kept, plain, report.start(), end)
    return Plain(unmasked(plain, text), [name for name in named if plain[name.start] != " "], set_aside)


def rule_asked_about(text: str) -> Claim | None:
    """The claim that answers a call with no card, as it stands or with its hearsay left out."""
    plain = without_hearsay(text, [], frozenset()).text
    return next(filter(None, map(claim_for, dict.fromkeys((text, plain)))), None)


def _views(text: str) -> Iterator[tuple[re.Match[str], int]]:
    """Who says so, and where what they say ends. One with a question mark is the question."""
    for report in _REPORT.finditer(text):
        end = _END.search(text, report.end())
        if end and end[0] != "?" and end.start() > report.end():
            yield report, end.start()


def _with_only(runs: Sequence[Sequence[Word]], text: str, start: int, end: int) -> str:
    """A view that was a whole sentence takes its full stop with it."""
    opens = text[:start].rstrip()[-1:] in ".,?!"
    is_a_sentence = text[:start].rstrip()[-1:] in ".?!" and text[end : end + 1] in (".", ",")
    left = written_over(text, start, end + (is_a_sentence and not runs), "," * (bool(runs) and not opens))
    for run in runs:
        first, last = run[0][0].start, run[-1][0].end
        left = written_over(left, first, last + (run is not runs[-1]), text[first:last] + ",")
    return left


def _as_the_question(text: str, report: re.Match[str], end: int, echo: re.Match[str]) -> str | None:
    """The call "he says he can't sing. Can he?" asks whether he can sing."""
    view, denial = text[report.end() : end].casefold(), _DENIAL.search(text, report.end(), end)
    helper, words = echo["helper"].casefold(), re.findall(r"[a-z_]+", view)
    has_its_helper = helper.startswith("do") != ("can" in view) and (helper.startswith("do") or helper in view)
    if not has_its_helper or echo["subject"].casefold() not in words[:3] or _OTHER_DENIAL.search(view):
        return None
    if denial:
        text = written_over(text, *denial.span("ending" if denial["ending"] else "word"))
    return written_over(text, *report.span(), "" if text[report.start()].isalpha() else ",")[:end] + ", right?"


def _known(told: Sequence[Word], named: Sequence[Named], opening: int) -> set[str | int]:
    """Where a card's state is told, a view that speaks of another state isn't telling it."""
    known: set[str | int] = {word[0].value for word in told}
    for token, *_ in told:
        if token.kind in (Kind.STATE, Kind.TIME) or (token.is_a(Kind.VERB, *_DEEDS) and token.start < opening):
            known.add(Kind.STATE)
    return known.union(*(echoes(name.card) for name in named))


def _facts(view: Sequence[Word], known: set[str | int]) -> Iterator[Sequence[Word]]:
    """The runs of words that tell something of the table which the rest of the call doesn't."""
    joints = [k for k, word in enumerate(view) if word[0].is_a(Kind.JOINT, "then", "because", "and", "comma")]
    for start, end in zip([-1, *joints], [*joints, len(view)], strict=True):
        part = view[start + 1 : end]
        is_a_reason = view[start][0].value == "because" or any(w[0].text == "so" for w in view[end : end + 1])
        is_a_fact = _is_a_fact(part, is_a_reason)
        news = [place for place in range(len(part)) if _is_news(part, place, known, is_a_fact)]
        names = dict.fromkeys(_name_around(part, place) for place in news)
        if news and (is_a_fact or not all(names)):
            yield part
        else:
            yield from (part[name.start : name.stop] for name in names)


def _is_a_fact(part: Sequence[Word], is_a_reason: bool) -> bool:
    """A reason is granted by both players. Anything else must be a plain "is" or "has"."""
    if any(may_be(word, Kind.MODAL) or word[0].value == "cant" or word[0].text in _OF_A_RULE for word in part):
        return False
    is_plain = not any(word[0].kind in (Kind.VERB, Kind.NOT, Kind.UNKNOWN) for word in part)
    return is_a_reason or (is_plain and any(w[0].says_is or w[0].is_a(Kind.HELPER, "have") for w in part))


def _is_news(part: Sequence[Word], place: int, known: set[str | int], is_a_fact: bool) -> bool:
    token = part[place][0]
    is_known = token.value in known or stem(token.text) in known
    match token.kind:
        case Kind.CARD:
            return token.value not in known
        case Kind.KEYWORD | Kind.CLASSIFICATION:
            return not is_known
        case Kind.STATE:
            return not is_known and (is_a_fact or Kind.STATE not in known or bool(_name_around(part, place)))
        case Kind.UNIT:
            return bool(token.numbers) and (is_a_fact or bool(_name_around(part, place)))
    return is_a_fact and token.kind in (Kind.EMPTY, Kind.TIME, Kind.ZONE) and not is_known


def _name_around(part: Sequence[Word], place: int) -> range:
    """Such as "his ward guy" and "her exerted bodyguard". Empty where the word isn't part of one."""

    def is_one_of(k: int, *kinds: Kind) -> bool:
        return 0 <= k < len(part) and any(token.kind in kinds for token in part[k])

    start, end = place, place + 1
    while is_one_of(start - 1, *_OF_A_NAME):
        start -= 1
    while is_one_of(end, *_OF_A_NAME, Kind.NOUN, Kind.CARD) and not is_one_of(end - 1, Kind.CARD, Kind.NOUN):
        end += 1
    is_owned = is_one_of(start, Kind.OWNER) and is_one_of(end - 1, Kind.KEYWORD, Kind.CLASSIFICATION)
    has_a_head = is_one_of(end - 1, Kind.CARD) or (part[end - 1][0].kind is Kind.NOUN and start < place) or is_owned
    return range(start, end) if has_a_head else range(0)
