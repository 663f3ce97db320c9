"""Finds the card that brings a happening about, and whose it is."""

from __future__ import annotations

from grammar.calls.tokens import Kind
from resolver.calls.readings import abilities, card_sense, deeds, roles
from resolver.calls.readings.abilities import text_does
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft, Verb
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Happening, Thing
from resolver.calls.readings.verbs import Sense
from resolver.scenes.scene import facing
from resolver.situations.question import What

IN_A_FIGHT = (What.BANISHED, What.TAKES_DAMAGE, What.DEALS_DAMAGE)
# What it costs to be the agent, by how a thing stands to the verb.
_AGENT = {
    "subject": 0, "self": 0, "with": 0, "by": 0, "from": 0, "for": 0.5, "of": 0.5, "left": 0.8, "carried": 1, "to": 1.2,
    "earlier": 1.5, "later": 1.5, "right": 1.5,
}  # fmt: skip
_PASSIVE_AGENT = _AGENT | {"subject": 3.5, "carried": 2.5, "none": 0.5}
# What an agent costs, by how it would do it or, for a stand-in, by its type.
_MEANS = {"text": -1, "named": 2, "character": 2.5, "location": 4}


def find(draft: Draft, verb: Verb, what: What, patient: Thing | None, is_undergone: bool = False) -> Thing | None:
    def by_text(thing: Thing) -> bool:
        has_any_effect = what is What.AFFECTED and bool(thing.card and thing.card.abilities)
        if what is What.MODIFIED and thing.card and verb.unit and verb.measure == "bonus" and verb.is_far_from(thing):
            # "Then it gets +3" isn't the work of a card that gives -3.
            is_told = not verb.is_asked and verb.amount is not None
            if is_told and card_sense.numbers(thing.card) and not card_sense.could_give(thing.card, verb.unit):
                return False
        return has_any_effect or text_does(thing, Sense.CHOOSE if what is What.CHOSEN else what)

    def by_fighting(thing: Thing) -> bool:
        return what in IN_A_FIGHT and thing.is_a("character")

    def fits(thing: Thing) -> bool:
        relation = verb.relations[thing]
        is_a_source = verb.sense == Sense.MOVED_DAMAGE and relation == "from" and not by_text(thing)
        is_only_there = relation == "with" and thing.zone == "play" and not verb.is_asked
        if is_a_source or is_only_there or is_yet_to_come(draft, verb, thing):
            return False
        if by_text(thing):
            return True
        if not thing.card and thing.is_a("action", "item"):
            # "I play two songs. How much lore?" gives the songs no text, if a named card is there to be asked about.
            return not (verb.is_asked and verb.is_far_from(thing) and draft.cards and not thing.does)
        return not verb.is_far_from(thing) and (by_fighting(thing) or _may_have_text(draft, thing))

    costs = _PASSIVE_AGENT if is_undergone else _AGENT
    if verb.is_asked and patient and patient.beneath and any(thing.aims for thing in draft.reading.things):
        # A card underneath goes along by the rules.
        verb.filled.update(verb.things("by", "with", "from"))
        return None
    is_at_hand = verb.is_asked and any(map(by_text, draft.reading.things))
    if is_undergone and is_at_hand and patient and patient.side:
        # Only as the agent does such a card get the side from which it could do this.
        costs = costs | {"none": 1.5 if any(by_text(t) and not t.side for t in draft.reading.things) else 0.5}
    givers = [thing for thing in draft.reading.things if _gives_the_bonus(verb, thing)]
    if verb.is_asked and what is What.MODIFIED and givers and patient not in givers:
        # With no agent, any other bonus would do.
        costs = costs | {"none": 2.5}
    if agent := roles.fill(draft, "agent", verb, fits, {"none": 1.6 if is_at_hand else 1.0, **costs}, patient):
        means = "text" if by_text(agent) else "fight" if by_fighting(agent) else "named" if agent.card else agent.type
        draft.forks.note(f"agent by {means}", _MEANS.get(means, 0))
        if means == "text" and _is_a_blow(draft, verb, agent):
            draft.forks.note("a character hits by its text", 2.5)
    return agent


def is_yet_to_come(draft: Draft, verb: Verb, thing: Thing) -> bool:
    """In "I banished him. Can I play this action?", the action hasn't done it."""
    is_over = verb.token.ending == "ed" and verb.place < draft.question.places.start
    plays = draft.places(draft.question.places, Kind.VERB, Sense.PLAY, Sense.SING, Sense.SHIFT)
    return is_over and thing.place - 1 in plays and not draft.tokens[thing.place - 1].ending


def _is_a_blow(draft: Draft, verb: Verb, agent: Thing) -> bool:
    """A character that "hits" another challenges it, whatever its text can do."""
    is_its_own = agent.type == "character" and verb.relations[agent] == "subject"
    is_its_own &= bool(verb.things("object")) and not draft.clause_has(verb.place, Kind.ABILITY)
    return is_its_own and not verb.is_asked and verb.token.text in ("hit", "hits")


def _gives_the_bonus(verb: Verb, thing: Thing) -> bool:
    """Whether its text has the very bonus that is asked about."""
    card, unit = thing.card, verb.unit
    return bool(card and unit and unit.value == "bonus" and card_sense.gives(card, abs(unit.number or 0)))


def _may_have_text(draft: Draft, thing: Thing) -> bool:
    if thing.card:
        return bool(thing.card.abilities) or draft.lends_abilities
    return abilities.can_be_set_off(draft, thing) or deeds.does(draft, thing, Do.QUEST)


def is_own_work(draft: Draft, verb: Verb, what: What, thing: Thing | None) -> bool:
    if not (thing and thing.card and what in card_sense.does_to_itself(thing.card)):
        return False
    if not verb.is_asked and verb.amount is not None and verb.amount not in card_sense.numbers(thing.card):
        return False
    if not _gives_the_bonus(verb, thing) and any(_gives_the_bonus(verb, other) for other in draft.reading.things):
        return False
    has_a_rival = any(d.card and d.card is not thing and text_does(d.card, what) for d in draft.reading.deeds)
    return draft.forks.either("own work", 1.8 if has_a_rival else 0.3, 0, what, f"{has_a_rival}")


def put_in_the_hands_of(draft: Draft, verb: Verb, found: Happening) -> None:
    """The player who is said to do it is the card's own, unless the card makes an opponent do it."""
    by, card, player = found.by, found.card, found.player
    assert by is not None
    if by.card and found.what in card_sense.imposes(by.card):
        is_their_own = bool(card and (card.is_own or card.side == player))
        if by.side == facing(player) or (not by.side and is_their_own and is_only_for_opponents(by)):
            by.side = facing(player)
            if card and (card.is_own or not card.side):
                card.side, card.is_own = player, False
            return
    is_unusable = by.card and verb.is_far_from(by) and not abilities.can_be_set_off(draft, by)
    if is_unusable or by.side not in ("", player):
        raise Unfit
    by.side = player


def is_only_for_opponents(by: Thing) -> bool:
    picks = [aim for each in by.card.abilities for aim in card_sense.aims(each.tree)] if by.card else []
    return all(aim.whose == "other" for aim in picks if aim.is_picked)
