"""Games of three or four. A call is read as if it had one opponent, and what it says of them all holds of each."""

from __future__ import annotations

import re
from collections.abc import Sequence

from grammar.calls.tokens import Kind
from grammar.cards import nodes as n
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.reading import Company, Party, Reading, Thing
from resolver.calls.words.anchoring import Named
from resolver.calls.words.blanks import masked, unmasked, written_over
from resolver.scenes.scene import OPP
from resolver.situations.question import OF_ORDER, Form

_SIZES = {"3": 3, "three": 3, "4": 4, "four": 4}
_SIZE = re.compile(
    r"(?i)\b(?:(?:in|its|it's|this is|we're in|we are in) an? |there(?: are|'s|s) |we(?: are|'re| have) |with )?"
    r"(?P<size>3|4|three|four)(?:[- ]?(?:players?|way|p|playing)\b(?: (?:game|pod|match|table|free[- ]for[- ]all))?"
    r"| of us(?: are)?(?: playing| at the table| in the game)?)(?:[,.:;]| and\b)?"
)
_ALL = re.compile(
    r"(?i)\b(?:(?:(?:each|every|both|all)(?: (?:two|three|2|3))?(?: of)? )(?:(?:the|my) )?(?:(?:two|three|2|3) )?"
    r"(?:opp(?:onent)?s?|other (?:players?|two|three)|others)|the (?:others|other (?:two|three|players))"
    r"|every(?:one|body) else|(?:my |the )?opponents)\b(?P<owns>['’]s?)?(?: (?:each|both|all)\b)?"
)
_OWNED = re.compile(r"(?i) (?:boards?|characters?|guys?|hands?|decks?|items?|locations?|turns?)\b")
_SUMMED = re.compile(r"(?i)\b(?:total|altogether|all together|in all|combined|overall|between them)\b")
_EACH_THEIR_OWN = re.compile(r"^ (?:\w+ ){1,2}\d+(?P<rest>(?: cards?)?(?:, \d+)?,? and \d+(?: cards?)?)")
# Words that tell one opponent from another, or count players.
_APART = re.compile(
    r"(?i)\b(?:one (?:opp\w*|player|person|of|has|is|on)|other|another|third|fourth|else|left|next player|(?-i:[CD])"
    r"|how many (?:opp\w*|players|people|of))\b"
)
_PRONOUNS = ("they", "their", "them", "he", "she", "his", "her", "him")


def taken_out(text: str, named: Sequence[Named]) -> tuple[str, Company | None]:
    """The call in the words of a game of two. Every other word stays in its place."""
    plain = masked(text, named)
    if not (size := _SIZE.search(plain)):
        return text, None
    opponents, plain = _SIZES[size["size"].lower()] - 1, written_over(plain, *size.span())
    everyone, numbers = list(_ALL.finditer(plain)), tuple[int, ...]()
    for match in everyone:
        owns = match["owns"] or _OWNED.match(plain, match.end())
        plain = written_over(plain, *match.span(), "opp's" if owns else "opp")
        if own := _EACH_THEIR_OWN.match(text[match.end() :]):
            numbers += tuple(map(int, re.findall(r"\d+", own[0])))
            start, end = (match.end() + place for place in own.span("rest"))
            plain = written_over(plain, start, end, " cards" * ("card" in own[0]))
    if _APART.search(plain) or len(numbers) not in (0, opponents):
        return text, None
    company = Company(opponents, tuple(each.start() for each in everyone), numbers, bool(_SUMMED.search(plain)))
    return unmasked(plain, text), company


def can_seat(draft: Draft, company: Company) -> bool:
    """Either the opponents are all alike, or the call is about one of them and says nothing of the rest."""
    reading = draft.reading
    words = [part for token in draft.tokens for part in (token, *token.parts)]
    theirs = [w for w in words if w.kind in (Kind.PLAYER, Kind.OWNER) and w.value == OPP and w.text not in _PRONOUNS]
    single = {word.text.removesuffix("s") for word in theirs if word.start not in company.spoken_of}
    if reading.asked.form in (*OF_ORDER, Form.WHO) or reading.names:
        return False
    # One seat's answer is neither a sum over the seats nor a choice among them.
    if (company.is_summed and _is_about_them(reading)) or (company.spoken_of and reading.asked.form is Form.CHOOSABLE):
        return False
    if not company.spoken_of:
        return len(single) <= 1 and not any(side == OPP for side, _ in (*reading.counts, *reading.closed))
    has_its_count = sum(key[0] == OPP and (number,) == company.numbers[:1] for key, number in reading.counts.items())
    if company.numbers and (has_its_count != 1 or _is_about_them(reading)):
        return False
    return not single and not _singles_one_out(reading)


def _is_theirs(party: Party | None) -> bool:
    return (party.side if isinstance(party, Thing) else party) == OPP


def _is_about_them(reading: Reading) -> bool:
    about = reading.asked.about
    return about is not None and (_is_theirs(about.player) or _is_theirs(about.card))


def _singles_one_out(reading: Reading) -> bool:
    """By acting, by being acted on or chosen, or by having a named card."""
    parties = [party for deed in reading.deeds for party in (deed.side, deed.card, deed.other)]
    parties += [party for thing in reading.things for party in (thing if thing.card else None, thing.at, *thing.aims)]
    trees = [ability.tree for card in reading.cards for ability in card.abilities]
    picks = [node.pick for tree in trees for node in n.walk(tree) if isinstance(node, n.Players | n.Cards)]
    return any(map(_is_theirs, (*parties, reading.asked.chosen))) or ("chosen" in picks and _is_about_them(reading))
