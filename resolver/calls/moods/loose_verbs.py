"""Words that have a sense of their own in a question: "does it ignore Ward?", "is he out?", "is it automatic?"."""

from __future__ import annotations

from grammar.calls.tokens import Kind, Token
from grammar.cards import nodes as n
from resolver.calls import frames
from resolver.calls.frames.frame import card_of, returns_cards
from resolver.calls.readings import card_sense
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.verbs import Sense
from resolver.situations.question import What

_GETTING_PAST = ("ignore", "bypass")
_REMOVING = {What.BANISHED, What.TO_HAND, What.TO_INKWELL, What.TO_DECK}
_OF_A_SCORE = {"go up #": What.GAINS_LORE, "go down #": What.LOSES_LORE}
_ENDING = ("gone", "run out", "end", "over")
_PUTTING = ("put", "putting", "go back", "put back", "putting back")


def rewrite(draft: Draft, places: range, wording: str) -> None:
    said = [k for k in places if draft.tokens[k].kind is not Kind.JOINT]
    if said[2:]:
        _of_a_subject(draft, said, wording)
        _of_a_duty(draft, said)
    for place in said[1:]:
        _of_an_effect(draft, place, is_counted=draft.tokens[said[0]].is_a(Kind.ASKS, "how"))
    if "back" in wording.split():
        _put_back(draft, places)


def _as(draft: Draft, place: int, sense: str, to_subject: bool = False) -> None:
    verb = draft.tokens[place]._replace(kind=Kind.VERB, value=sense, to_subject=to_subject, needs="", unlikely=False)
    frames.rewrite(draft, place, verb)


def _texts_do(draft: Draft) -> set[str]:
    return {what for card in draft.cards.values() for what in card_sense.card_does(card)}


def _of_a_subject(draft: Draft, said: list[int], wording: str) -> None:
    opener, subject, verb, *rest = (draft.tokens[k] for k in said)
    card, is_done = card_of(draft, subject), opener.is_a(Kind.HELPER, "do")
    is_in_play = subject.kind is Kind.THING and not card and subject.value in ("character", "item", "location")
    is_hurt = draft.has(Kind.VERB, What.TAKES_DAMAGE, Sense.CHALLENGE)
    if is_done and verb.text in _GETTING_PAST and card and [token.value for token in rest] == ["Ward"]:
        _as(draft, said[2], What.AFFECTED)
    elif is_done and verb.text == "go" and is_in_play and not rest and _REMOVING & _texts_do(draft):
        _as(draft, said[2], What.LEAVES_PLAY, to_subject=True)
    elif subject.kind is Kind.PLAYER and verb.text == "go" and [token.value for token in rest] == ["number"]:
        for phrase, what in _OF_A_SCORE.items():
            if phrase in wording and what in _texts_do(draft):
                _as(draft, said[2], what)
    elif subject.kind is Kind.PLAYER and verb.text == "get" and rest and _is_a_draw(draft, rest[0]):
        _as(draft, said[2], What.DRAWS)
    elif subject.kind is Kind.PLAYER and verb.value == What.DRAWS and [token.text for token in rest] == ["mine"]:
        frames.take_out(draft, said[3:])
    elif opener.text in ("is", "are") and verb.text == "out" and not rest and is_hurt:
        _as(draft, said[2], What.BANISHED, to_subject=True)


def _is_a_draw(draft: Draft, card: Token) -> bool:
    """To "get the card" is to draw it, where no text gives one in another way."""
    is_any = card.kind is Kind.THING and card.text in ("the card", "a card", "my card", "his card", "her card")
    does = _texts_do(draft)
    return is_any and What.DRAWS in does and What.SEEN not in does and not any(map(returns_cards, draft.cards.values()))


def _of_a_duty(draft: Draft, said: list[int]) -> None:
    """As in "am I stuck banishing it?" and "do I have a choice about drawing?"."""
    for place in said[2:]:
        token, before, after = draft.tokens[place], draft.token(place - 1), draft.token(place + 1)
        is_last = place == said[-1]
        if (token.text == "stuck" and after.ending == "ing") or (token.text == "automatic" and is_last):
            frames.rewrite(draft, place, token._replace(kind=Kind.MODAL, value="must"))
        elif token.text == "choice" and before.text in ("a", "any") and (after.ending == "ing" or is_last):
            frames.rewrite(draft, place, token._replace(kind=Kind.MODAL, value="optional"))
            frames.take_out(draft, [k for k in (place - 2, place - 1) if draft.tokens[k].text in ("a", "any", "have")])


def _of_an_effect(draft: Draft, place: int, is_counted: bool) -> None:
    token, subject = draft.tokens[place], draft.token(place - 1)
    has_no_object = draft.token(place + 1).kind in (Kind.JOINT, Kind.TIME, Kind.PREPOSITION)
    is_lost = token.text in ("lose", "loses") and subject.kind in (Kind.THING, Kind.PRONOUN)
    if (token.text in _ENDING and _is_an_effect(subject) and has_no_object) or (is_lost and _is_lent(draft, place + 1)):
        _as(draft, place, Sense.WEARS_OFF, to_subject=True)
    elif subject.value == What.SAVES and token.text in ("carry", "carry over", "last") and has_no_object:
        # That it does is that it is still had on the turn that is named.
        frames.take_out(draft, [place] if draft.has(Kind.TIME, "next_turn") else [])
    elif is_counted and token.text == "save" and What.SAVES in _texts_do(draft):
        _as(draft, place, What.SAVES)


def _is_an_effect(token: Token) -> bool:
    return token.kind in (Kind.KEYWORD, Kind.ABILITY) or token.is_a(Kind.UNIT, "bonus")


def _is_lent(draft: Draft, place: int) -> bool:
    """A keyword that a text gives for a time, as in "does he lose Rush?"."""
    token = draft.token(place + (draft.token(place).text == "the"))
    trees = [each.tree for card in draft.cards.values() for each in card.abilities]
    brief = [each for tree in trees for each in n.find(tree, n.Continuous) if each.duration]
    given = [gains for each in brief for gains in n.find(each, n.Gains)]
    return token.kind is Kind.KEYWORD and [getattr(gains.ability, "name", "") for gains in given] == [token.value]


def _put_back(draft: Draft, places: range) -> None:
    """Where a text puts cards only on a deck, that is where they go "back"."""
    if len(draft.cards) != 1 or What.TO_DECK not in _texts_do(draft) or any(map(returns_cards, draft.cards.values())):
        return
    for place in draft.places(range(places.start, len(draft.tokens)), Kind.VERB):
        if draft.tokens[place].text in _PUTTING:
            _as(draft, place, What.TO_DECK)
            is_on_top = [draft.token(place + k).text for k in (1, 2)] == ["on", "top"]
            if is_on_top and "bottom" not in draft.echoes:
                frames.take_out(draft, (place + 1, place + 2))
