"""Finds the thing or player that a word is about when it has no noun: "with Ward", "it is exerted", "I'm on 18"."""

from __future__ import annotations

import math

from grammar.calls.tokens import Kind, Token, stem
from resolver.calls.parties import changed_values, comparisons, denials, facts, places, sharing, stocks, subsets
from resolver.calls.parties.fact_bearers import bearers
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Deed, Happening, Party, Thing
from resolver.calls.readings.verbs import Sense
from resolver.scenes.scene import ME, OPP, SIDES
from resolver.situations.question import What

_OF_A_THING = (*facts.PRINTED, "stats", "damage", "under", "left")
_OF_A_PLAYER = {unit: unit for unit in ("lore", "ink", "drops", "hand", "deck", "discard")} | {
    "cards": "hand",
    "spare": "ink",
}
_TO_WIN = 20
_OPPOSITES = ({"ready", "exerted"}, {"untapped", "tapped"}, {"drying", "dry"}, {"damaged", "undamaged"})
# The party is None for a word that is left unread, and "" for one that only repeats a card's text.
_Option = tuple[str, Party | None, float]


def attach(draft: Draft) -> None:
    if any(_is_a_lost_fact(draft, place) for place in draft.everywhere):
        raise Unfit
    waiting = [k for k, _ in draft.free(draft.everywhere, Kind.UNIT) if subsets.awaits_its_unit(draft, k)]
    for place, token in draft.free(draft.everywhere, *facts.KINDS):
        if token.value != "times" and place not in waiting:
            draft.used.add(place)
            if _is_over(draft, place):
                continue
            if not denials.of_all(draft, place, token) and not changed_values.read(draft, place, token):
                _attach(draft, place, token)
    denials.of_being_there(draft)
    denials.of_what_was_said(draft)
    comparisons.record(draft)


def _is_over(draft: Draft, place: int) -> bool:
    """As in "he was ready, but now he is exerted"."""
    but = place + 1 + (draft.token(place + 1).text == ",")
    if draft.token(place - 1).text not in ("was", "were") or draft.token(but).text != "but":
        return False
    said = {draft.tokens[place].text, *(draft.tokens[k].text for k in draft.clause(but))}
    return any(draft.tokens[place].text in pair and pair <= said for pair in _OPPOSITES)


def _is_a_lost_fact(draft: Draft, place: int) -> bool:
    """Where a fact can't hold, the call isn't to be saved by giving those words to a verb."""
    token, before, thing = draft.tokens[place], draft.token(place - 1), draft.thing_at(place - 2)
    if token.kind is Kind.VERB and token.text in ("exerted", "tapped") and before.is_a(Kind.NOT, "not"):
        is_a_state = before.text == "isnt" or draft.token(place - 2).text == "is"
        return is_a_state and not draft.is_in_question(place) and not draft.clause_has(place, Kind.PREPOSITION, "by")
    is_had = token.text in ("shift", "boost") and before.is_a(Kind.HELPER, "have")
    if token.kind is Kind.VERB and (is_had or _is_over(draft, place)):
        return True
    is_taken = token.is_a(Kind.UNIT, "damage") and place in draft.used and before.is_a(Kind.PREPOSITION, "with")
    is_of_the_subject = bool(thing and thing.type == "character") and not draft.places(draft.lead_up(place), Kind.VERB)
    return is_taken and is_of_the_subject and bool(token.numbers)


def _attach(draft: Draft, place: int, token: Token) -> None:
    is_asked = draft.is_in_question(place)
    if token.kind is Kind.STATE and is_asked and draft.token(place - 1).text in ("get", "be"):
        # It is the point of the question, and no fact.
        raise Unfit
    if (
        token.kind is Kind.KEYWORD
        and draft.token(place - 1).text == "had"
        and draft.token(place + 1).value == "last_turn"
    ):
        # It may have it no longer.
        raise Unfit
    token = _with_its_number(draft, place, token)
    is_unit = token.kind is Kind.UNIT
    if is_unit and not token.numbers and token.value != "under":
        if is_asked and draft.clause_has(place, Kind.ASKS, "how"):
            raise Unfit
        if (
            token.value == "ink"
            and draft.owner_before(place)
            and draft.token(place + 1).kind in (Kind.VERB, Kind.STATE)
        ):
            # No thing stands for a player's ink, so what it does would be laid to another card.
            draft.reading.unread.append(token)
        draft.forks.note(f"loose unit={token.value} {is_asked}", 1.0 + is_asked)
        return
    options: list[_Option] = [("unread", None, 6.0)]
    if _is_printed(draft, place) and not _is_told(draft, place):
        options.append(("echo", "", -0.2 if _is_definite(draft, place) else 1.8))
    options += _things(draft, place, token)
    token = _with_its_unit(draft, place, token)
    if is_unit and token.value in _OF_A_PLAYER:
        options += _players(draft, place, token)
    context = f"<{draft.token(place - 1).value}", draft.token(place + 1).value
    about = draft.forks.pick(f"{token.value if is_unit else token.kind} of", options, *context)
    if about is None:
        draft.reading.unread.append(token)
    elif isinstance(about, Thing) and token.value == "bonus":
        _modify(draft, about, place, token)
    elif isinstance(about, Thing):
        _describe(draft, about, place, token)
    elif about:
        _count(draft, about, place, token)


def _with_its_number(draft: Draft, place: int, token: Token) -> Token:
    """To have a drop is to have one, and to have damage is to be damaged."""
    if token.value == "short":
        return token._replace(value="lore", numbers=(_TO_WIN - token.numbers[0],))
    if token.value == "number" and draft.parse.prepositions[place] == "with":
        # "One with 2 lore and one with 3."
        alike = [
            k for k in draft.places(range(place), Kind.UNIT, *_OF_A_THING) if draft.parse.prepositions[k] == "with"
        ]
        is_parallel = bool(alike) and draft.token(place - 2).kind is draft.token(alike[-1] - 2).kind is Kind.THING
        return token._replace(value=draft.tokens[alike[-1]].value) if is_parallel else token
    if token.value not in ("drops", "damage") or token.kind is not Kind.UNIT or token.numbers:
        return token
    has, is_with = draft.places(draft.lead_up(place), Kind.HELPER, "have"), draft.parse.prepositions[place] == "with"
    is_one = draft.token(place - 1).text in ("a", "an")
    if token.value == "drops" and draft.token(place - 1).text == "out of":
        return token._replace(numbers=(0,))
    if token.value == "drops":
        return token._replace(numbers=(int(not draft.is_denied(place)),)) if has or is_with or is_one else token
    is_on_it = draft.token(place + 1).text in ("on", "on it") and not draft.clause_has(place, Kind.VERB)
    if not (is_with or is_on_it or draft.before(place, Kind.DETERMINER) in has) or draft.token(place - 1).text == "the":
        return token
    return token._replace(numbers=(1,)) if is_one else token._replace(kind=Kind.STATE, value="damaged")


def _with_its_unit(draft: Draft, place: int, token: Token) -> Token:
    """A player is "on 18" lore."""
    is_a_score = token.value == "number" and draft.parse.prepositions[place] in ("on", "at", "to")
    return token._replace(value="lore") if is_a_score and not changed_values.is_of_a_card(draft, place) else token


def _is_printed(draft: Draft, place: int) -> bool:
    token = draft.tokens[place]
    if token.kind is Kind.UNIT:
        return token.number is None or abs(token.number) in draft.echoes
    return stem(token.value.casefold().split()[-1]) in draft.echoes


def _is_definite(draft: Draft, place: int) -> bool:
    """A phrase such as "the 2 damage" is what a text does."""
    before = draft.token(place - 1)
    if draft.tokens[place].kind is not Kind.UNIT:
        after = draft.token(place + 1)
        return (before.text == "the" and after.kind is Kind.ABILITY) or (
            before.value == "his" and after.value == "bonus"
        )
    is_a_possessive = before.kind is Kind.THING and draft.token(place + 1).kind is Kind.VERB
    is_its_own = before.is_a(Kind.OWNER, "his") and draft.token(place - 2).value in ("do", "use")
    return before.is_a(Kind.DETERMINER, "the") or is_a_possessive or is_its_own


def _is_told(draft: Draft, place: int) -> bool:
    """A phrase such as "the 2 damage" can repeat a card, but "I have 2 damage" can't."""
    token, before = draft.tokens[place], draft.token(place - 1)
    match token.kind:
        case Kind.STATE:
            return draft.token(place + 1).kind not in (Kind.ABILITY, Kind.VERB)
        case Kind.KEYWORD:
            is_had = before.is_a(Kind.PREPOSITION, "with") and draft.token(place - 2).kind is Kind.THING
            return before.kind is Kind.VERB or (is_had and bool(token.numbers))
        case Kind.UNIT:
            is_held = draft.token(draft.before(place, Kind.PREPOSITION)).kind in (Kind.PLAYER, Kind.HELPER)
            is_known = (
                token.value == "bonus" or before.value in ("the", "his", "for", "its") or before.kind is Kind.THING
            )
            is_had = token.value == "bonus" and before.is_a(Kind.HELPER, "have") and bool(token.numbers)
            is_of_a_stand_in = isinstance(subject := draft.subject(place), Thing) and not subject.card
            if " is " in token.text or (is_had and is_of_a_stand_in):
                return True
            return not is_known or (is_held and isinstance(draft.subject(place), str))
    return False


def _is_an_object(draft: Draft, place: int) -> bool:
    return draft.token(place - 1).is_a(Kind.VERB, What.APPLIES, What.AFFECTED, Sense.CHOOSE)


def _things(draft: Draft, place: int, token: Token) -> list[_Option]:
    if token.value == "bonus":
        return [(f"to {label}", thing, cost + 1.5) for label, thing, cost in bearers(draft, place, token)[:2]]
    if token.value == "damage" and draft.token(place - 1).text in ("does", "do", "did", "doing"):
        return []
    if token.value == "cost" and token.text.endswith(" ink") and draft.token(place - 1).value in ("and", "have"):
        return []
    if _is_an_object(draft, place):
        is_affected = token.kind is Kind.KEYWORD and draft.token(place - 1).value == What.AFFECTED
        return [("object", Thing(place), 0.5)] if is_affected else []
    is_a_score = token.value == "lore" and draft.speaker(place) and draft.parse.prepositions[place] in ("on", "at")
    if is_a_score or (token.kind is Kind.UNIT and token.value not in _OF_A_THING):
        return []
    return bearers(draft, place, token)


def _players(draft: Draft, place: int, token: Token) -> list[_Option]:
    said = draft.speaker(place) or token.owner.replace("his", OPP)
    said = token.owner if token.owner == ME or (token.owner == OPP and "their" not in token.text) else said
    said = OPP if token.value == "hand" and draft.token(draft.before(place, Kind.DETERMINER)).text == "into" else said
    is_shared = draft.is_said_of_both(place) or token.text.endswith(" all")
    sides = ["both"] if is_shared else [said] if said else SIDES
    before = draft.token(draft.before(place, Kind.DETERMINER))
    is_held = before.kind in (Kind.HELPER, Kind.PLAYER, Kind.ZONE) or before.value in (
        "with",
        "and",
        *["on", "at"] * bool(said),
    )
    # Cards that are only spoken of aren't a hand.
    if token.value == "cards" and not is_held and not (before.kind is draft.token(place + 1).kind is Kind.JOINT):
        return []
    return [(f"player {bool(said)}", side, 0.3 if said else 1.8 if side == ME else 3) for side in sides]


def _modify(draft: Draft, thing: Thing, place: int, bonus: Token) -> None:
    """A "then +3" is one more effect, and an "at -2" is what an effect has left it with."""
    said = " ".join([bonus.text, *(draft.tokens[k].text for k in draft.places(draft.lead_up(place), Kind.UNIT))])
    stat = next((stat for stat in ("strength", "willpower", "lore") if stat[:3] in said), "strength")
    if draft.parse.prepositions[place] == "at" or draft.token(place - 1).says_is:
        if thing.card:
            raise Unfit
        thing.facts[stat] = 0
    effect = Happening(What.MODIFIED, thing, word=stat, amount=bonus.number)
    # What it is said to have, it had before anything that the call tells of.
    is_later = draft.joint(place) in ("then", "what_if") and draft.token(draft.clause(place).start).text != "but"
    is_had = draft.token(place - 1).value in ("have", "with", "at") and not is_later
    is_new = draft.token(place - 1).text == "got" or draft.has(Kind.TIME, "turn", "next_turn", "last_turn", "start")
    draft.reading.deeds.append(Deed(Do.EFFECT, -0.5 if is_had and not is_new else place, effect=effect))
    draft.cast.add(thing)


def _describe(draft: Draft, about: Thing, place: int, token: Token) -> None:
    if about not in draft.reading.things:
        draft.add(about)
    parts = subsets.parts_meant(draft, about, place)
    for thing, own in subsets.each_their_own(draft, about, place):
        facts.describe(draft, thing, own)
    is_denied = draft.is_denied(place) or denials.is_of_none(draft, place)
    for thing in dict.fromkeys([*sharing.sharers(draft, about, place), *parts]):
        facts.describe(draft, thing, token, is_denied)
    for thing, is_unlike in sharing.afterthoughts(draft, about, place):
        facts.describe(draft, thing, token, is_denied != is_unlike)
    if token.kind is Kind.KEYWORD and (_is_an_object(draft, place) or _is_a_party(draft, place)):
        draft.parties[place] = about


def _is_a_party(draft: Draft, place: int) -> bool:
    """In "does Ward stop it?", the keyword stands for whatever has it."""
    before = draft.token(draft.before(place, Kind.DETERMINER))
    return not (before.kind is Kind.VERB or before.is_a(Kind.PREPOSITION, "with") or before.is_a(Kind.HELPER, "have"))


def _count(draft: Draft, player: str, place: int, token: Token) -> None:
    if not 0 <= token.numbers[0] <= facts.LARGEST:
        raise Unfit
    for side in SIDES if player == "both" else (player,):
        facts.count(draft, side, _OF_A_PLAYER[token.value], token.numbers[0])
    stocks.place_members(draft, place, player, _OF_A_PLAYER[token.value])
    if not token.numbers[0]:
        places.nor_any(draft, place, player)
    if _OF_A_PLAYER[token.value] == "ink":
        draft.reading.ink_told_at = math.inf if token.text.endswith(("left", "spare", "remaining")) else place
