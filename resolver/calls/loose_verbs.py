"""Words that stand for a happening only as the verb of a question: "does it ignore Ward?", "do mine go too?"."""

from __future__ import annotations

from grammar.calls.tokens import Kind, Token
from resolver.calls import card_sense, frames
from resolver.calls.draft import Draft
from resolver.calls.frames.frame import card_of
from resolver.calls.verbs import Sense
from resolver.situations.question import What

_GETTING_PAST = ("ignore", "bypass")
_REMOVING = {What.BANISHED, What.TO_HAND, What.TO_INKWELL, What.TO_DECK}


def rewrite(draft: Draft, places: range) -> None:
    said = [k for k in places if draft.tokens[k].kind is not Kind.JOINT]
    if said and draft.tokens[said[0]].kind is Kind.ASKS and (last := draft.tokens[said[-1]]).text == "pass on":
        # This is to hand on, and not to decline.
        frames.rewrite(draft, said[-1], last._replace(kind=Kind.VERB, value=What.MODIFIED))
    if said[2:] and draft.tokens[said[0]].text in ("is", "are", "am"):
        _of_a_state(draft, said)
    if len(said) < 3 or not draft.tokens[said[0]].is_a(Kind.HELPER, "do"):
        return
    subject, verb, rest = draft.tokens[said[1]], draft.tokens[said[2]], [draft.tokens[k] for k in said[3:]]
    card = card_of(draft, subject)
    if verb.text in _GETTING_PAST and card and [token.value for token in rest] == ["Ward"]:
        frames.rewrite(draft, said[2], verb._replace(kind=Kind.VERB, value=What.AFFECTED))
    is_in_play = subject.kind is Kind.THING and not card and subject.value in ("character", "item", "location")
    removes = any(_REMOVING & card_sense.card_does(each) for each in draft.cards.values())
    if verb.text == "go" and is_in_play and removes and not rest:
        frames.rewrite(draft, said[2], verb._replace(value=What.LEAVES_PLAY, to_subject=True))


def _of_a_state(draft: Draft, said: list[int]) -> None:
    """After damage, "is he out?" asks whether he is banished. "Am I stuck banishing it?" asks whether I must."""
    word, gone = draft.tokens[said[2]], [k for k in said if draft.tokens[k].text == "gone"]
    if word.text == "out" and not said[3:] and draft.has(Kind.VERB, What.TAKES_DAMAGE, Sense.CHALLENGE):
        frames.rewrite(draft, said[2], word._replace(kind=Kind.VERB, value=What.BANISHED, to_subject=True))
    elif word.text == "stuck" and draft.token(said[2] + 1).ending == "ing":
        frames.rewrite(draft, said[2], word._replace(kind=Kind.MODAL, value="must"))
    elif gone and _is_an_effect(draft.tokens[gone[0] - 1]):
        frames.rewrite(draft, gone[0], draft.tokens[gone[0]]._replace(kind=Kind.VERB, value=Sense.WEARS_OFF))


def _is_an_effect(token: Token) -> bool:
    return token.kind in (Kind.KEYWORD, Kind.ABILITY) or token.is_a(Kind.UNIT, "bonus")
