"""Deeds that are told with no verb but a card's name: "that song on their character", "I Smash it"."""

from __future__ import annotations

from functools import partial

from grammar.calls.tokens import Kind
from grammar.cards import nodes as n
from resolver.calls.moods.mood import Modal, Mood
from resolver.calls.readings import abilities, deeds, verbs
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Party, Thing
from resolver.calls.readings.verbs import Sense
from resolver.calls.told import repeats
from resolver.scenes.scene import OPP, facing
from resolver.situations.question import Form

_BETWEEN = (Kind.UNIT, Kind.ABILITY, Kind.TIME, Kind.HELPER)


def read(draft: Draft) -> None:
    for place, party in list(draft.parties.items()):
        if isinstance(party, Thing) and _is_a_verb(draft, place, party):
            _used_as_a_verb(draft, place, party)
        elif card := _aimed_at(draft, place):
            _aim(draft, card, party, place)
        elif isinstance(party, Thing) and (bearer := _under(draft, place, party)):
            _aim(draft, party, bearer, place)


def with_a_name_for_a_verb(draft: Draft, mood: Mood) -> Mood:
    """A question may have only a name for its verb: "can I Smash?", "Ice Over right away, ok?"."""
    own = [each.places for each in draft.parse.clauses if each.sentence == draft.question.sentence]
    names = [(k, card) for k, card in draft.things_in(range(own[0].start, own[-1].stop)) if _is_a_use(draft, k, card)]
    if mood.modal is not Modal.CAN or mood.framed or len(names) != 1:
        return mood
    place, card = names[0]
    rest = draft.everywhere[min(draft.clause(place).start, draft.question.places.start) :]
    others = [k for k in draft.parties if k in rest and k > place] + [
        k for k, t in draft.things_in(rest) if t is not card
    ]
    if draft.places(rest, Kind.VERB) or others:
        return mood
    if mood.focus is not None:
        draft.used.discard(mood.focus)
    return mood._replace(focus=None, framed=partial(_of_its_use, draft, card, place, mood.negated))


def _is_a_use(draft: Draft, place: int, card: Thing) -> bool:
    if draft.tokens[place].kind is Kind.ABILITY:
        return bool(card.ability and isinstance(card.ability.tree, n.Activated | n.AtWill))
    return card.is_a("action") and draft.is_in_question(place) and _is_a_verb(draft, place, card)


def _of_its_use(draft: Draft, card: Thing, place: int, negated: bool) -> Asked:
    draft.cast.add(card)
    deed = deeds.last_of(draft, card) if card.is_a("action") else None
    deed = deed or deeds.add(draft, abilities.setting_off(draft, card, place, Sense.USE), is_asked=True)
    return Asked(Form.LEGAL, deed=deed, negated=negated)


def _has_a_verb_before(draft: Draft, place: int) -> bool:
    return any(not verbs.is_noun(draft, k) for k in draft.places(draft.lead_up(place), Kind.VERB))


def _is_a_verb(draft: Draft, place: int, card: Thing) -> bool:
    """A name is one where it follows its player, or a helper, or has an object."""
    token, before = draft.tokens[place], draft.token(place - 1)
    if token.kind is Kind.ABILITY and draft.thing_at(place - 1) is card:
        return isinstance(_object(draft, place), Thing)
    if not card.card or token.kind is not Kind.THING or draft.parse.prepositions[place] not in ("", "to"):
        return False
    if (
        Kind.VERB in (before.kind, draft.token(place - 2).kind)
        and before.kind is not Kind.JOINT
        and before.text != "to"
    ):
        return False
    if not abilities.can_be_set_off(draft, card):
        return False
    follows_a_player = isinstance(draft.parties.get(place - 1), str) and not token.parts[1:]
    has_object = _object(draft, place) is not None
    if card.is_a("action"):
        return has_object or follows_a_player or _passive_subject(draft, place) is not None
    opens = not token.parts[1:] and (before.value in ("then", "edge") or before.is_a(Kind.JOINT, "stop"))
    is_aimed = opens and abilities.text_does(card, Sense.CHOOSE) and isinstance(_object(draft, place), Thing)
    return has_object and (follows_a_player or (is_aimed and (card.type == "item" or _is_theirs(draft, place + 1))))


def _is_theirs(draft: Draft, place: int) -> bool:
    return any(part.is_a(Kind.OWNER, OPP) for part in draft.token(place).parts)


def _object(draft: Draft, place: int) -> Party | None:
    is_there = place + 1 in draft.clause(place) and draft.token(place + 1).kind is not Kind.OWNER
    is_a_subject = draft.token(place + 1).text in ("i", "he", "she", "they", "we")
    return draft.parties.get(place + 1) if is_there and not is_a_subject else None


def _passive_subject(draft: Draft, place: int) -> Party | None:
    """As in "my character at a location is Smashed"."""
    if draft.token(place - 1).kind is not Kind.HELPER or draft.token(place).parts[1:]:
        return None
    is_passive = draft.token(place - 1).value == "be" or draft.token(place - 1).text == "got"
    subject = draft.subject(place - 1) if is_passive else None
    return subject if isinstance(subject, Thing) and not subject.is_a("action") else None


def _used_as_a_verb(draft: Draft, place: int, card: Thing) -> None:
    victim = _passive_subject(draft, place)
    target, at = (victim, place) if victim else (_object(draft, place), place + 1)
    if target is card and draft.token(at).kind is Kind.PRONOUN:
        raise Unfit
    if card.is_a("action") and deeds.last_of(draft, card) and draft.clause_has(place, Kind.TIME, "again"):
        # That is another copy of it.
        card = draft.parties[place] = repeats.copy_of(draft, card)
        card.place = place
    card.side = card.side or ("" if victim else draft.speaker(place))
    if target and target is not card:
        _aim(draft, card, target, at)
    else:
        abilities.set_off(draft, card, place)


def _under(draft: Draft, place: int, card: Thing) -> Thing | None:
    """A character that is "under" an action or an ability has been chosen for it."""
    subject = draft.subject(place) if draft.parse.prepositions[place] == "under" else None
    is_an_effect = card.is_a("action", "item") or draft.token(place + 1).kind is Kind.ABILITY
    return subject if isinstance(subject, Thing) and card.card and is_an_effect else None


def _aimed_at(draft: Draft, place: int) -> Thing | None:
    """The card that is aimed at the party at a place."""
    if draft.parse.prepositions[place] not in abilities.AIMING or _has_a_verb_before(draft, place):
        return None
    card = draft.thing_at(draft.before(place - 1, *_BETWEEN))
    if card is draft.parties[place] and draft.tokens[place].is_a(Kind.PRONOUN, "it", "he"):
        raise Unfit
    return card if card is not draft.parties[place] else None


def _aim(draft: Draft, card: Thing, target: Party, place: int) -> None:
    options = [("no", "no", 3.5 if card.card and card.is_a("action") and isinstance(target, Thing) else 2.0)]
    is_there = isinstance(target, Thing) and target.type == "location" and draft.token(place - 1).text == "at"
    is_into = draft.parse.prepositions[place] == "into" and not is_there
    if card.is_a("character") and is_into and isinstance(target, Thing):
        is_a_defender = target.type == "location" or bool(target.facts.get("exerted"))
        options.append(("fight", "fight", -0.5 if is_a_defender else 0.5))
    if abilities.can_be_set_off(draft, card) and (card.card or card.is_a("action", "item")):
        is_a_visit = isinstance(target, Thing) and card.at is target
        options.append(("aim", "aim", 2.5 * is_a_visit))
    match draft.forks.pick("aimed", options, card.type), target:
        case "fight", Thing() as defender:
            draft.cast.update([card, defender])
            deeds.add(draft, deeds.challenge(place, card, defender))
        case "aim", Thing() as thing:
            abilities.set_off(draft, card, card.place, Sense.CHOOSE)
            abilities.aim(draft, card, *draft.with_company(thing, place))
            if not draft.is_in_question(place):
                draft.vouched[card] = Sense.CHOOSE
        case "aim", str(player):
            if draft.tokens[place].kind is Kind.PRONOUN and draft.tokens[place].value == "he":
                draft.forks.note("aimed at a player by a pronoun", 2)
            card.side = card.side or (player if draft.tokens[place].text.endswith("self") else facing(player))
            abilities.set_off(draft, card, card.place, Sense.CHOOSE)
            abilities.aim_at_a_player(card, player)
