"""Which of two cards' texts goes first, or whose?"""

from __future__ import annotations

from functools import partial

from grammar.calls.tokens import Kind, Token
from resolver.calls.frames.frame import Frame, Put, card_of, is_bare, is_glue, named, says, stems
from resolver.calls.readings import abilities, card_sense
from resolver.calls.readings.deeds import WAITING
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Happening
from resolver.situations.question import Form, What

_ASKING = ("which", "whose", "who", "what")
_OF_GOING = stems("do go get happen resolve trigger come use apply fire proc card first")


def find(draft: Draft, put: Put) -> Frame | None:
    sentence = [k for k in draft.everywhere if draft.parse.clause_at(k).sentence == draft.question.sentence]
    first = next((k for k in put.sentence if draft.tokens[k].text.endswith("first")), None)
    if first is None or len(draft.cards) < 2:
        return None
    start = max((k for k in sentence if k < first and draft.tokens[k].text.startswith(_ASKING)), default=None)
    if start is None and draft.places(put.sentence, Kind.JOINT, "or"):
        # "Does the song or the trigger go first?" offers the two.
        start = next(k for k in put.places if draft.tokens[k].kind is not Kind.JOINT)
    if start is None or draft.tokens[start].kind is Kind.JOINT:
        return None
    # What follows a "when" or an "if" tells the table.
    end = min(draft.places(range(first, put.sentence.stop), Kind.JOINT, "if", "after"), default=put.sentence.stop)
    places = [k for k in range(start, end) if not card_of(draft, draft.tokens[k])]
    if not all(_is_wording(draft.tokens[k]) for k in places):
        return None
    is_of_the_action = any(draft.tokens[k].is_a(Kind.THING, "song", "action") for k in places)
    is_of_a_card = any(says(draft.tokens[k], {"card"}) for k in (start, start + 1))
    return Frame(places, partial(_asked, draft, range(start, end), is_of_the_action, is_of_a_card))


def _is_wording(token: Token) -> bool:
    is_small = token.kind in (Kind.JOINT, Kind.PLAYER, Kind.PRONOUN, Kind.ABILITY) or is_glue(token) or is_bare(token)
    return is_small or (token.kind is not Kind.THING and not token.numbers and says(token, _OF_GOING))


def _asked(draft: Draft, places: range, is_of_the_action: bool, is_of_a_card: bool) -> Asked:
    able = [thing for thing in named(draft) if thing.card and card_sense.at_work(thing.card)]
    said = list(dict.fromkeys(thing for _, thing in draft.things_in(places)))
    actions = [thing for thing in able if thing.is_a("action")]
    pair = said if said[1:] else able
    if pair[2:]:
        # Of three, the action is only what sets the others off, unless it is asked about.
        pair = [*actions, *said] if is_of_the_action else [t for t in able if t not in actions or t in said]
    if len(set(pair)) != 2:
        raise Unfit
    for action in actions:
        abilities.set_off(draft, action, action.place)
    if all(deed.verb in WAITING for deed in draft.reading.deeds):
        abilities.set_off(draft, pair[0], pair[0].place)
    draft.cast.update(pair)
    # "Which card's?" wants the card's name, even where the two are different players'.
    word = "card" if is_of_a_card else ""
    one, other = (Happening(What.RESOLVES, by=each, word=word) for each in pair)
    return Asked(Form.FIRST, one, other)
