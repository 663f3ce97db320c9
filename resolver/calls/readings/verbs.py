"""What a verb can mean, the unit that goes with it, and whether it is passive or stands as a noun."""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum

from grammar.calls.tokens import Kind, Token
from resolver.calls.readings.draft import Draft, Verb
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Party, Thing
from resolver.situations.question import What


class Sense(StrEnum):
    """The verbs of verbs.yaml that aren't the name of a `What`."""

    PLAY = "play"
    SING = "sing"
    SHIFT = "shift"
    QUEST = "quest"
    CHALLENGE = "challenge"
    MOVE = "move"
    INK = "ink"
    USE = "use"
    BOOST = "boost"
    SUPPORT = "support"
    END_TURN = "end_turn"
    CHOOSE = "choose"
    MOVED_DAMAGE = "moved_damage"
    SURVIVES = "survives"
    TRADE = "trade"
    WINS_A_FIGHT = "wins_a_fight"
    LOSES_A_FIGHT = "loses_a_fight"
    SUFFERS = "suffers"
    WEARS_OFF = "wears_off"


# By the place of each verb: its unit, if it has one.
Units = Mapping[int, Token | None]
TURN_ACTIONS = (
    Sense.PLAY, Sense.SING, Sense.SHIFT, Sense.QUEST, Sense.CHALLENGE, Sense.MOVE, Sense.INK, Sense.USE, Sense.BOOST,
    Sense.SUPPORT, Sense.END_TURN,
)  # fmt: skip
COUNTED_IN = {
    "damage": (What.TAKES_DAMAGE, What.DEALS_DAMAGE, What.HEALED),
    "lore": (What.GAINS_LORE, What.LOSES_LORE),
    "cards": (What.DRAWS, What.DISCARDS, What.TO_HAND, What.TO_INKWELL, What.TO_DECK, What.TO_DISCARD, What.SEEN),
    "ink": (What.PAYS, What.SAVES, What.TO_INKWELL),
    "drops": (What.GETS_DROPS,),
    "times": (What.TRIGGERS,),
}
COUNTABLE = {what for whats in COUNTED_IN.values() for what in whats} | {What.BANISHED}
SETTING_ASIDE = ("without", "instead of", "rather than")
_COUNTED_LIKE: dict[str, What] = {
    Sense.MOVED_DAMAGE: What.TAKES_DAMAGE,
    Sense.QUEST: What.GAINS_LORE,
    Sense.CHALLENGE: What.DEALS_DAMAGE,
}
_ONLY_TOLD = (Sense.WINS_A_FIGHT, Sense.LOSES_A_FIGHT, Sense.SUFFERS)
_PAYING = (What.PAYS, Sense.PLAY)
# With no helper, these are never passive.
_ACTIVE = (Sense.QUEST, Sense.SING, Sense.PLAY, Sense.SHIFT, Sense.MOVE)
_OF_THE_LOSER = {"subject": "left", "object": "subject"}
_NO_PARTICIPLES = ("gave", "took", "drew", "sang", "ate", "froze", "chose", "threw", "saw", "did", "stole", "blew")


def is_turn_action(draft: Draft, place: int) -> bool:
    return draft.tokens[place].is_a(Kind.VERB, *TURN_ACTIONS)


def is_set_aside(draft: Draft, place: int) -> bool:
    return draft.token(place - 1).text in SETTING_ASIDE


def is_noun(draft: Draft, place: int) -> bool:
    before = draft.token(place - 1)
    if draft.token(place + 1).is_a(Kind.VERB, What.TRIGGERS) and before.kind is Kind.THING:
        # "Does that character's draw trigger?"
        return not draft.token(place).ending and draft.token(place).value not in TURN_ACTIONS
    is_determined = before.kind in (Kind.DETERMINER, Kind.OWNER) or before.text == "his"
    return is_determined and before.text not in (
        "that",
        "this",
        "only",
        "all",
    )


def units(draft: Draft, focus: int | None) -> Units:
    """The verb that is asked about has the first pick."""
    places = sorted((k for k, _ in draft.free(draft.everywhere, Kind.VERB)), key=lambda place: place != focus)
    return {place: _unit(draft, place, place == focus) for place in places}


def _unit(draft: Draft, place: int, is_asked: bool) -> Token | None:
    """The unit or keyword that a verb goes with, as in "deals 2 damage" and "how much lore do I get?"."""
    verb = draft.tokens[place]
    kind = Kind.KEYWORD if verb.needs == "keyword" else Kind.UNIT
    looks_back = (is_asked and kind is Kind.UNIT) or verb.ending == "ed"
    free = draft.free(draft.clause(place), kind)
    near = [k for k, token in free if (looks_back or k >= place - 1) and _takes(verb, token.value)]
    if verb.text == "spend" and not near and (drops := draft.places(range(place), Kind.UNIT, "drops")):
        # "Can I spend it?"
        return draft.tokens[drops[-1]]._replace(numbers=())
    options: list[tuple[str, int | None, float]] = []
    for rank, k in enumerate(sorted(near, key=lambda k: abs(k - place - 0.1))):
        unit = draft.tokens[k].value
        is_held = draft.parse.prepositions[k] == "with" or draft.token(k - 1).is_a(Kind.HELPER, "have")
        is_a_fact = is_held and verb.value not in _PAYING and unit != "drops"
        options.append((f"{unit} {is_a_fact}", k, 0.3 * rank + 1.5 * is_a_fact - (unit == "drops")))
    if not verb.needs:
        options.append(("none", None, 0.7 * bool(options)))
    if (found := draft.forks.pick("unit", options, verb.value)) is None:
        return None
    draft.used.add(found)
    if verb.value in _PAYING and draft.tokens[found].value == "drops" and not draft.is_in_question(place):
        draft.used.update(k for k in near if draft.tokens[k].value == "ink")
    is_of_cards = verb.text.startswith(("mill", "ramp")) and draft.tokens[found].value == "number"
    return draft.tokens[found]._replace(value="cards") if is_of_cards else draft.tokens[found]


def _takes(verb: Token, unit: str) -> bool:
    """Whether a unit can say how much of a verb there is."""
    if verb.needs:
        return verb.needs in ("keyword", unit)
    if verb.value == What.PAYS and unit == "drops":
        return True
    if verb.value in (Sense.PLAY, Sense.MOVE, Sense.SHIFT, Sense.USE, Sense.BOOST):
        return unit in ("ink", "drops")
    if verb.value in (What.MODIFIED, Sense.WEARS_OFF):
        return unit in ("bonus", "number", "strength", "damage")
    what = _COUNTED_LIKE.get(verb.value, verb.value)
    return what in (COUNTABLE if unit == "number" else COUNTED_IN.get(unit, ()))


def at(draft: Draft, place: int, unit: Token | None, is_asked: bool) -> Verb:
    sense, measure = draft.tokens[place].value, unit and unit.value
    if is_asked and (sense in _ONLY_TOLD or (sense, measure) == (What.PAYS, "drops") or _is_an_aside(draft, place)):
        raise Unfit
    if _has_another_sense(draft, draft.tokens[place]) or (is_asked and _is_only_the_background(draft, place)):
        raise Unfit
    is_of_nothing = sense == What.TAKES_DAMAGE and not is_asked and draft.token(place + 1).text == "no damage"
    if is_of_nothing or _ends_in_a_state(draft, place):
        raise Unfit
    relations = _relations(draft, place)
    if sense in (What.DRAWS, What.DRAWS_FOR_TURN):
        drop_any_card(draft, relations)
    draft.used.add(place)
    if _is_lost_from_play(draft, place, relations):
        turned: dict[Party, str] = {p: _OF_THE_LOSER.get(its, its) for p, its in relations.items()}
        token = draft.tokens[place]._replace(value=What.BANISHED, to_subject=True)
        return Verb(place, token, None, is_asked, False, False, turned, set())
    is_passive = _is_passive(draft, place, relations)
    return Verb(place, draft.tokens[place], unit, is_asked, is_passive, is_noun(draft, place), relations, set())


def _has_another_sense(draft: Draft, verb: Token) -> bool:
    """It is damage that "sticks" or is "kept". Only a card that has been looked at is "kept" by going to hand."""
    if verb.value == What.TO_HAND and verb.text in ("keep", "keeps"):
        return bool(draft.cards) and What.SEEN not in draft.echoes
    is_kept = verb.value == What.COUNTS_AS and verb.text in ("keep", "keeps") and not draft.has(Kind.KEYWORD)
    is_stuck = verb.value == Sense.SURVIVES and verb.text in ("stick", "sticks")
    return (is_kept or is_stuck) and draft.has(Kind.UNIT, "damage")


def _ends_in_a_state(draft: Draft, place: int) -> bool:
    """To "get him ready" is more than to get him."""
    is_gotten = draft.tokens[place].text in ("get", "gets") and draft.thing_at(place + 1) is not None
    return is_gotten and draft.token(place + 2).kind is Kind.STATE


def _is_only_the_background(draft: Draft, place: int) -> bool:
    """After "she played it", "can it?" is about something else."""
    is_past = draft.tokens[place].ending == "ed" and not draft.is_in_question(place)
    asks_of_a_card = any(draft.tokens[k].is_a(Kind.PRONOUN, "it") for k in draft.question.places)
    if is_past and _asks_what_it_has(draft):
        return True
    return is_past and asks_of_a_card and draft.token(draft.question.places[-1] - 1).is_a(Kind.MODAL, "can")


def _asks_what_it_has(draft: Draft) -> bool:
    places = draft.question.places
    has = [k for k in draft.places(places, Kind.HELPER, "have") if draft.token(k + 1).kind in (Kind.KEYWORD, Kind.UNIT)]
    return bool(has and draft.places(places, Kind.HELPER, "do"))


def _is_lost_from_play(draft: Draft, place: int, relations: Mapping[Party, str]) -> bool:
    """To "lose" a card is to have it banished, where nothing makes anyone discard."""
    token = draft.tokens[place]
    lost = [p for p, its in relations.items() if its == "object" and isinstance(p, Thing)]
    is_in_play = bool(lost) and lost[0].type in ("character", "item", "location") and lost[0].zone in ("", "play")
    is_losing = token.value == What.DISCARDS and token.text.startswith("los")
    return is_losing and is_in_play and What.DISCARDS not in draft.echoes


def _relations(draft: Draft, place: int) -> dict[Party, str]:
    if is_set_aside(draft, place) and draft.token(place + 1).kind is Kind.PRONOUN and place + 1 in draft.parties:
        # In "I pay for a song instead of singing it", the song isn't the singer.
        return {draft.parties[place + 1]: "object"}
    found, token = draft.relations(place), draft.tokens[place]
    noun = draft.thing_at(place - 1)
    if noun and token.text == "played" and draft.parse.prepositions[place - 1] and "object" not in found.values():
        # In "sing it with a character played this turn", the verb only describes that character.
        return {party: "subject" if party is noun else "earlier" for party in found}
    if token.ending == "ing" and draft.token(place - 1).text == "by" and (doer := draft.subject(place)):
        # In "they killed him by attacking him", the doer is that of the first verb.
        after = [k for k in draft.clause(place) if k > place and k in draft.parties]
        found = {party: "left" if its in ("subject", "self") else its for party, its in found.items()}
        found |= {draft.parties[k]: draft.parse.prepositions[k] or "object" for k in after[:1]} | {doer: "subject"}
    for k in draft.places(range(place, draft.clause(place).stop), Kind.PRONOUN, "self"):
        # "Can he use his ability on himself?"
        if draft.parse.prepositions[k] in ("on", "to", "at") and found.get(draft.parties.get(k, "")) == "subject":
            found[draft.parties[k]] = "self"
    if draft.joint(place) == "and" and "subject" not in found.values() and token.ending:
        # In "he challenges her and banishes him", the object would be "himself".
        is_plain = draft.token(place + 1).is_a(Kind.PRONOUN, "it", "he")
        if is_plain and draft.thing_at(place + 1) and draft.subject(place) is draft.thing_at(place + 1):
            draft.forks.note("goes on to its own subject", 3)
    return found


def _is_an_aside(draft: Draft, place: int) -> bool:
    """As "played" is in "can a character played this turn sing?"."""
    follows_a_noun = draft.token(place - 1).kind is Kind.THING and draft.tokens[place].text == "played"
    has_a_verb_to_come = bool(draft.places(range(place + 1, draft.clause(place).stop), Kind.VERB))
    return draft.only_describes(place) or (follows_a_noun and has_a_verb_to_come)


def drop_any_card(draft: Draft, relations: Mapping[Party, str]) -> None:
    """The "a card" of "draw a card" is nothing on the table, unless the call comes back to it."""
    for thing in (each for each, relation in relations.items() if relation == "object" and isinstance(each, Thing)):
        is_plain = not (thing.type or thing.facts or thing.classifications or thing.zone) and thing.count == 1
        if is_plain and sum(party is thing for party in draft.parties.values()) == 1:
            thing.count = -1


def _is_passive(draft: Draft, place: int, relations: Mapping[Party, str]) -> bool:
    token = draft.tokens[place]
    if token.ending != "ed" or token.text.split()[0] in _NO_PARTICIPLES:
        return False
    if draft.places(draft.lead_up(place), Kind.HELPER, "be") or "by" in relations.values():
        return True
    is_by_a_player = any(isinstance(party, str) and relation == "subject" for party, relation in relations.items())
    is_by_a_player |= token.value == Sense.INK and "subject" not in relations.values()
    is_active = is_by_a_player or "object" in relations.values() or token.value in _ACTIVE or token.to_subject
    # Of the words for a challenge, only its own name is passive with no helper.
    is_active |= token.value == Sense.CHALLENGE and not token.text.startswith("challenged")
    return not is_active and draft.forks.either("passive", 0.4, 0.4, token.value)
