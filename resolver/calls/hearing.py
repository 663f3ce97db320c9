"""Rules on a call, or asks. A verdict is given only where the readings near the top agree on it."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from grammar.calls.tokens import Token
from resolver.calls.candidates import SURE, Candidate, Field, by_verdict, field_of, learned
from resolver.calls.readings.reading import Reading, Thing
from resolver.calls.staging.stand_ins import NAMESAKE
from resolver.calls.trying.tidying import tidied
from resolver.calls.trying.trials import trials
from resolver.calls.words.anchoring import Named
from resolver.calls.words.hearsay import rule_asked_about
from resolver.claims import Claim
from resolver.engine.cards import Printed
from resolver.engine.rules import Rule
from resolver.lookups.naming import Mention, Namer
from resolver.rulings.verdict import DEPENDS, Value, in_json
from resolver.rulings.verdict_words import rules_of
from resolver.situations.card_texts import CardTexts, NotUnderstood
from rules_db.library import Library

# A longer text is a description of a table, and its readings are too many to rank.
LONGEST_CALL = 300
_WORTH_OFFERING, _MOST_OFFERED = 0.2, 3
_MOST_REREAD, _MOST_VERSIONS = 2, 25
# How many of its rules are shown with a verdict.
_DECIDING = 3
# What an offered reading adds to the call, so that asking again gets that one.
_PICK = re.compile(r"\s*\[reading (\d)\]\s*$")
_OWNER = re.compile(r"(?i)\b(my|our|their|opp\w*['’]?s?|opposing)\W*$")
_ANOTHER = re.compile(r"(?i)\b(an?|any|no|name[sd]?|another|other|second|onto|top of)\W+(\w+\W+)?$")


class Ruled(NamedTuple):
    likeliest: Candidate
    cards: list[str]
    # The asker chose this reading from those that were offered, or a claim bears it out.
    is_confirmed: bool


class WhichCard(NamedTuple):
    text: str
    mention: Mention
    # The call names another player's card of the same name.
    is_a_rival: bool = False
    # The words that find no place whichever version is meant.
    unread: Sequence[str] = ()


class Unsure(NamedTuple):
    """A question that has a verdict, and didn't get one."""

    cards: list[str]
    unread: list[str]
    # Each with the call that gets it.
    readings: list[tuple[str, Candidate]]

    @property
    def likeliest(self) -> Candidate | None:
        return self.readings[0][1] if self.readings else None


# None for a text that asks for no verdict.
Heard = Ruled | Claim | WhichCard | Unsure | None


def hear(call: str, library: Library, texts: CardTexts) -> Heard:
    text, picked = _PICK.sub("", call), _PICK.search(call)
    if len(text) > LONGEST_CALL:
        return None
    mentions = _settled(text, Namer(library).mentions(text))
    named = {each.cards[0] for each in mentions if not each.cards[1:]}
    for mention in (each for each in mentions if each.cards[1:] and named & {*each.cards}):
        if _is_across(text, mention, mentions):
            return WhichCard(text, mention, is_a_rival=True)
    if not mentions and (claim := rule_asked_about(text)):
        heard = _ruling(text, 0, [], library, texts) if claim.verdict != DEPENDS else None
        return heard._replace(is_confirmed=True) if isinstance(heard, Ruled) and _shows(heard, claim) else claim
    return _ruling(text, int(picked[1]) if picked else 0, mentions, library, texts)


def _shows(ruling: Ruled, claim: Claim) -> bool:
    """Whether the scene makes the claim's point. It could come to the same verdict for another reason."""
    trial = ruling.likeliest.trial
    if in_json(trial.value) != claim.verdict:
        return False
    staged, verdict = tidied(trial).runs[0]
    # A scene that has to make up a name tells the rule less clearly than the claim does.
    if any(NAMESAKE in card.names for card in staged.situation.cards):
        return False
    deciding = set(rules_of(verdict)[:_DECIDING])
    falls_flat = Rule.DO_AS_MUCH in deciding.difference(claim.rules)
    return not falls_flat and not deciding.isdisjoint(claim.rules)


def _ruling(text: str, picked: int, mentions: list[Mention], library: Library, texts: CardTexts) -> Heard:
    try:
        named = [Named(each.start, each.end, texts.named(each.cards[0])) for each in mentions]
    except NotUnderstood:
        return None
    read = partial(field_of, text, classifications=library.vocabulary().classifications)
    field = read(named)
    if not field.asks:
        return None
    ranked = by_verdict(field, learned())
    offered = [candidate for candidate, share in ranked if share >= _WORTH_OFFERING][:_MOST_OFFERED]
    best = offered[picked - 1 : picked] if picked else [c for c, share in ranked if share >= SURE]
    for mention, each in zip(mentions, named, strict=True):
        if mention.cards[1:] and not (best and _holds_for_all(best[0], named, each, mention.cards[1:], texts, read)):
            unplaced = _unread_by_all(field, named, mentions, texts, read)
            return WhichCard(text, mention, unread=_words(text, unplaced))
    cards = list(dict.fromkeys(each.card.full_name for each in named))
    if best:
        return Ruled(best[0], cards, bool(picked))
    readings = [(f"{text} [reading {k}]", each) for k, each in enumerate(offered, 1)]
    return Unsure(cards, _words(text, field.unread), readings)


def _words(text: str, tokens: Sequence[Token]) -> list[str]:
    return list(dict.fromkeys(text[token.start : token.end] for token in tokens))


def _unread_by_all(
    field: Field, named: list[Named], mentions: list[Mention], texts: CardTexts, read: Callable[[list[Named]], Field]
) -> list[Token]:
    """Another version's text can give a word its place, so each is tried until one does."""
    unread = field.unread
    for loose, mention in zip(named, mentions, strict=True):
        for name in mention.cards[1:] if unread else ():
            with suppress(NotUnderstood):
                other = read([each._replace(card=texts.named(name)) if each is loose else each for each in named])
                unread = [token for token in unread if any(token.start == each.start for each in other.unread)]
            if not unread:
                return []
    return unread


def _settled(text: str, mentions: Sequence[Mention]) -> list[Mention]:
    """A short name means the version that the call has named, unless it speaks of another's or of a second one."""
    settled = []
    for mention in mentions:
        same = {each.cards for each in mentions if not each.cards[1:] and each.cards[0] in mention.cards}
        is_another = _is_across(text, mention, mentions) or _ANOTHER.search(text[: mention.start])
        settled.append(mention._replace(cards=same.pop()) if len(same) == 1 and not is_another else mention)
    return settled


def _is_across(text: str, mention: Mention, mentions: Sequence[Mention]) -> bool:
    """Whether it is said to be the other player's than each version of it that is named."""

    def is_mine(each: Mention) -> bool | None:
        owner = _OWNER.search(text[: each.start])
        return owner[1].casefold() in ("my", "our") if owner else None

    named = [is_mine(each) for each in mentions if not each.cards[1:] and each.cards[0] in mention.cards]
    return is_mine(mention) is not None and all(each is not None and each != is_mine(mention) for each in named)


def _holds_for_all(
    best: Candidate,
    named: list[Named],
    loose: Named,
    versions: Sequence[str],
    texts: CardTexts,
    read: Callable[[list[Named]], Field],
) -> bool:
    """Whether the verdict is the same whichever version is meant."""
    things = [thing for thing in best.reading.things if thing.card is loose.card]
    try:
        others = [texts.named(name) for name in versions[:_MOST_VERSIONS]]
    except NotUnderstood:
        return False
    if len(versions) <= _MOST_REREAD:
        fields = (read([each._replace(card=card) if each is loose else each for each in named]) for card in others)
        sure = ([c.trial.value for c, share in by_verdict(field, learned()) if share >= SURE] for field in fields)
        return all(values == [best.trial.value] for values in sure)
    # With many versions, each takes the first one's place in the reading, unless that turns on its own ability.
    if len(versions) > _MOST_VERSIONS or len(things) != 1 or things[0].ability:
        return False
    try:
        return all(_verdicts(best.reading, things[0], card) == [best.trial.value] for card in others)
    finally:
        things[0].card = loose.card


def _verdicts(reading: Reading, thing: Thing, version: Printed) -> list[Value]:
    thing.card = version
    return [trial.value for trial in trials(reading)] if version.type == thing.type else []
