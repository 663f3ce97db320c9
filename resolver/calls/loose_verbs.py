"""Words that stand for a happening only as the verb of a question: "does it ignore Ward?", "do mine go too?"."""

from __future__ import annotations

from grammar.calls.tokens import Kind
from resolver.calls import card_sense, frames
from resolver.calls.draft import Draft
from resolver.calls.frames.frame import card_of
from resolver.situations.question import What

_GETTING_PAST = ("ignore", "bypass")
_REMOVING = {What.BANISHED, What.TO_HAND, What.TO_INKWELL, What.TO_DECK}


def rewrite(draft: Draft, places: range) -> None:
    said = [k for k in places if draft.tokens[k].kind is not Kind.JOINT]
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
