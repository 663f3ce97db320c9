"""The two sides of a question of order, each as something that shows in a line of play."""

from __future__ import annotations

from typing import NamedTuple

from grammar.calls.tokens import Kind, Token, stem
from grammar.cards import nodes as n
from resolver.calls.frames.frame import card_of, is_bare, is_glue, named, says, stems, the_one
from resolver.calls.readings import abilities, card_sense, deeds
from resolver.calls.readings.deeds import WAITING, Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Deed, Happening, Thing
from resolver.calls.readings.verbs import TURN_ACTIONS, Sense
from resolver.scenes.scene import ME
from resolver.situations.question import What

# These say only that it takes place.
_LIGHT = stems("do get take make happen come go resolve finish decide use trigger apply wait until till settle free")
_OF_UNITS = {"damage": What.TAKES_DAMAGE, "lore": What.GAINS_LORE}
_OF_SENSES: dict[str, What] = {
    Sense.MOVED_DAMAGE: What.TAKES_DAMAGE,
    What.DEALS_DAMAGE: What.TAKES_DAMAGE,
    Sense.CHOOSE: What.CHOSEN,
    Sense.PLAY: What.PLAYED,
    Sense.QUEST: What.GAINS_LORE,
    Sense.CHALLENGE: What.TAKES_DAMAGE,
}
_SMALL = (Kind.JOINT, Kind.PLAYER, Kind.PRONOUN, Kind.ABILITY, Kind.TAG)
# These need nothing on the table, and so can stand for their ability.
_SURE_TO_SHOW = (What.DRAWS, What.GAINS_LORE, What.GETS_DROPS)
_PARTS = (What.DRAWS, What.DISCARDS, What.TAKES_DAMAGE, What.GAINS_LORE, What.HEALED)
_OF_A_CHALLENGE = (n.Verb.CHALLENGE, n.Verb.BE_CHALLENGED)


class Told(NamedTuple):
    """What one side says."""

    # The places of the cards that it names.
    cards: list[int]
    what: What | None
    # It speaks of "the song", or of "the action".
    is_the_action: bool
    # It speaks of "challenge damage" or "quest lore".
    is_by_the_rules: bool
    # As in "before he is banished".
    is_undergone: bool
    is_empty: bool


def told(draft: Draft, places: range) -> Told | None:
    """None where it has a word that no such side could: a turn action, or a fact."""
    cards = [k for k in places if card_of(draft, draft.tokens[k])]
    rest = [draft.tokens[k] for k in places if k not in cards]
    if not all(_can_stand(draft, token) for token in rest) or _takes_a_turn_action(draft, places):
        return None
    verbs = [token for token in rest if token.kind is Kind.VERB and not _is_light(token)]
    found = [_OF_SENSES.get(verb.value, verb.value) for verb in verbs if verb.value != Sense.MOVE]
    found += [_OF_UNITS[token.value] for token in rest if token.is_a(Kind.UNIT, *_OF_UNITS)]
    whats = [What(what) for what in found if what in tuple(What)]
    is_the_action = any(token.is_a(Kind.THING, "song", "action") for token in rest)
    is_by_the_rules = any(verb.value in (Sense.CHALLENGE, Sense.QUEST) for verb in verbs)
    has_a_subject = bool(cards) or any(token.kind is Kind.PRONOUN for token in rest)
    is_undergone = has_a_subject and any(verb.to_subject or verb.ending == "ed" for verb in verbs)
    # To pick what to discard is part of the discarding.
    whats.sort(key=lambda what: what is What.CHOSEN)
    is_empty = not (cards or whats or is_the_action or any(token.kind is Kind.ABILITY for token in rest))
    return Told(cards, whats[0] if whats else None, is_the_action, is_by_the_rules, is_undergone, is_empty)


def _is_light(verb: Token) -> bool:
    return (" " not in verb.text or verb.text.endswith(" on")) and verb.needs != "cards" and says(verb, _LIGHT)


def _can_stand(draft: Draft, token: Token) -> bool:
    if token.kind is Kind.UNIT:
        return token.number is None or abs(token.number) in draft.echoes
    if token.kind is Kind.THING:
        return is_bare(token)
    is_printed = token.kind in (Kind.UNKNOWN, Kind.BEYOND) and all(stem(w) in draft.echoes for w in token.text.split())
    is_of_the_turn = token.is_a(Kind.TIME, "start", "end", "challenge") or token.value == "Vanish"
    is_plain = token.kind in (Kind.VERB, *_SMALL) or is_glue(token) or says(token, _LIGHT | {"step"})
    return (is_plain or is_printed or is_of_the_turn) and not token.is_a(Kind.JOINT, "or")


def _takes_a_turn_action(draft: Draft, places: range) -> bool:
    """Not as in "challenge damage" or "her free move", nor where a trigger is all that could be used."""
    can_be_used = any(isinstance(each.tree, n.Activated) for card in draft.cards.values() for each in card.abilities)
    for place in draft.places(places, Kind.VERB, *TURN_ACTIONS):
        token, before = draft.tokens[place], draft.token(place - 1)
        is_a_noun = any(each.value in (*_OF_UNITS, What.TAKES_DAMAGE) for each in (before, draft.token(place + 1)))
        is_a_noun |= before.kind is Kind.OWNER or (bool(card_of(draft, before)) and before.parts[-1].ending == "s")
        # "Do" is no turn action in "do his draw".
        is_a_noun |= token.text == "do" and any(k > place for k in draft.places(places, Kind.VERB))
        is_a_noun |= before.text == "free" or (before.kind is Kind.PREPOSITION and token.ending == "ing")
        if not is_a_noun and (token.value != Sense.USE or can_be_used):
            return True
    return False


def pair(draft: Draft, one: Told, other: Told) -> tuple[Happening, Happening]:
    """Also brings about the one deed from which both follow."""
    if (one.what, other.what) == (What.WINS, What.LOSES):
        return Happening(What.WINS, player=ME), Happening(What.LOSES, player=ME)
    if other.is_empty and one.what and len(cards := named(draft)) == 1:
        other = other._replace(what=_other_part(cards[0], one.what))
    second = _by_the_rules(draft, other, one, is_first=False)
    first = None if second else _by_the_rules(draft, one, other, is_first=True)
    sides = [side for side, ruled in ((one, first), (other, second)) if not ruled]
    sources = _sources(draft, sides)
    is_one_text = len(sources) == 2 and sources[0] is sources[1]
    found = [_of_a_card(side, source, is_one_text) for side, source in zip(sides, sources, strict=True)]
    first, second = first or found[0], second or found[-1]
    if first == second:
        raise Unfit
    draft.cast.update(sources)
    _bring_about(draft, sources, (first, second))
    return first, second


def _other_part(by: Thing, what: What) -> What:
    """ "First" in a text that does just two things means before the other."""
    parts = [each for each in _PARTS if each is not what and abilities.text_does(by, each)]
    if len(parts) != 1 or what not in _PARTS:
        raise Unfit
    return parts[0]


def _has_trigger(draft: Draft, *verbs: n.Verb) -> bool:
    triggers = (each for card in draft.cards.values() for a in card.abilities for each in n.find(a.tree, n.Trigger))
    return any(trigger.event.verb in verbs for trigger in triggers)


def _by_the_rules(draft: Draft, side: Told, opposite: Told, is_first: bool) -> Happening | None:
    """The draw for the turn, challenge damage, and the lore of a quest or a location. A card's own come first."""
    card = draft.thing_at(side.cards[0]) if side.cards else None
    is_printed = any(abilities.text_does(thing, side.what or "") for thing in named(draft))
    is_free = not card and not side.is_the_action and not (is_first and is_printed)
    match side.what:
        case What.DRAWS_FOR_TURN:
            return Happening(What.DRAWS_FOR_TURN)
        case What.DRAWS if is_free and _has_trigger(draft, n.Verb.START_TURN):
            is_of_one_text = is_printed and opposite.what not in (None, What.DRAWS)
            return None if is_of_one_text else Happening(What.DRAWS_FOR_TURN)
        case What.TAKES_DAMAGE if side.is_by_the_rules or is_free:
            is_a_fight = deeds.of(draft, Do.CHALLENGE) or _has_trigger(draft, *_OF_A_CHALLENGE)
            return Happening(What.TAKES_DAMAGE, word="challenge") if is_a_fight else None
        case What.GAINS_LORE if side.is_by_the_rules or not is_printed:
            earners = [deed.card for deed in deeds.of(draft, Do.QUEST) if deed.card]
            return Happening(What.GAINS_LORE, card or the_one(earners or _earners(draft)))
        case What.BANISHED if not is_printed and deeds.of(draft, Do.CHALLENGE):
            return Happening(What.BANISHED, card)
        case What.BANISHED if side.is_undergone:
            characters = [thing for thing in draft.reading.things if thing.type == "character"]
            return Happening(What.BANISHED, card or the_one(characters))
    return None


def _earners(draft: Draft) -> list[Thing]:
    """With no quest told, "its lore" is a location's, or that of a character whose own quest sets its text off."""
    locations = [thing for thing in named(draft) if thing.is_a("location")]
    if locations or not _has_trigger(draft, n.Verb.QUEST):
        return locations
    quester = the_one(named(draft))
    deeds.add(draft, Deed(Do.QUEST, quester.place, quester))
    return [quester]


def _sources(draft: Draft, sides: list[Told]) -> list[Thing]:
    """A side that fits several cards means one that the other side doesn't."""
    fitting = [_fitting(draft, side) for side in sides]
    for own, opposite in zip(fitting, fitting[::-1], strict=True):
        if own[1:] and len(opposite) == 1 and opposite[0] in own:
            own.remove(opposite[0])
    return list(map(the_one, fitting))


def _fitting(draft: Draft, side: Told) -> list[Thing]:
    things = [thing for thing in draft.reading.things if thing.count > 0 and (thing.card or thing.does)]
    able = [thing for thing in things if not thing.card or card_sense.at_work(thing.card)]
    said = [thing for place in side.cards if (thing := draft.thing_at(place)) in able]
    doing = [thing for thing in said or able if thing and _does(thing, side.what)]
    if not said and not side.what and not side.is_the_action and able[2:]:
        # Of three cards, the action is what sets the other two off.
        return [thing for thing in doing if not thing.is_a("action")]
    if side.is_the_action and not said:
        return [thing for thing in doing if thing.is_a("action")] or doing
    return doing


def _does(thing: Thing, what: What | None) -> bool:
    if what is What.CHOSEN:
        return abilities.text_does(thing, Sense.CHOOSE)
    return not what or abilities.text_does(thing, what) or bool(thing.does and thing.does.what is what)


def _of_a_card(side: Told, by: Thing, is_one_text: bool) -> Happening:
    """An ability resolves in full before another starts, so only within one text does it matter which part is meant."""
    if is_one_text:
        if not side.what:
            raise Unfit
        return Happening(side.what, by=by)
    if side.what in _SURE_TO_SHOW and by.card and not card_sense.has_terms(by.card):
        return Happening(side.what, by=by)
    own = card_sense.at_work(by.card) if by.card else ()
    meant = [each for each in own if not side.what or side.what in card_sense.does(each.tree)]
    return Happening(What.RESOLVES, by=by, ability=(meant[0].name or "") if own[1:] and len(meant) == 1 else "")


def _bring_about(draft: Draft, sources: list[Thing], moments: tuple[Happening, Happening]) -> None:
    reading = draft.reading
    at_the_start = any(
        each.what is What.DRAWS_FOR_TURN or (each.what is What.GAINS_LORE and each.card and each.card.is_a("location"))
        for each in moments
    )
    if at_the_start:
        reading.deeds = [deed for deed in reading.deeds if deed.verb not in (Do.CAUSE, Do.START)]
        reading.deeds.append(Deed(Do.START, sources[0].place, sources[0]))
    elif actions := [source for source in sources if source.is_a("action")]:
        abilities.set_off(draft, actions[0], actions[0].place)
    elif all(deed.verb in WAITING for deed in reading.deeds):
        abilities.set_off(draft, sources[0], sources[0].place, moments[0].what)
