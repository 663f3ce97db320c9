"""A question about something that happens: does it, can it, must it, how much, and to whom?"""

from __future__ import annotations

import re

from grammar.calls.tokens import Kind
from grammar.cards import nodes as n
from resolver.calls.asked import asked_parties
from resolver.calls.frames.frame import card_of
from resolver.calls.moods.mood import Modal, Mood
from resolver.calls.readings import abilities, card_sense, deeds
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft, Verb
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Deed, Happening, Thing
from resolver.calls.readings.verbs import COUNTABLE, Sense
from resolver.calls.told import happenings
from resolver.calls.told.happenings import IN_A_FIGHT
from resolver.scenes.scene import ME, OPP
from resolver.situations.question import Form, What

_FORMS = {Modal.DOES: Form.HAPPENS, Modal.CAN: Form.POSSIBLE, Modal.MUST: Form.FORCED}
_EXERTING = (Do.QUEST, Do.MOVE)
_UNASKABLE = {(Modal.CAN, What.PAYS), (Modal.MUST, What.PAYS), (Modal.MUST, What.SEEN)}
# The question may be about all of these, and not only what the card that it names brings about.
_OF_MANY_SOURCES = (What.GAINS_LORE, What.DRAWS, What.BANISHED, What.TAKES_DAMAGE)


def read(draft: Draft, mood: Mood, verb: Verb) -> Asked:
    if any(_is_friendly_fire(mood, card) for card in verb.things("object")):
        for by in verb.things("subject"):
            by.side = by.side or ME
    found = _as_asked(draft, mood, verb, happenings.read(draft, verb))
    if found.what is What.CHOSEN:
        return asked_parties.of_a_choice(draft, mood, verb, found)
    if mood.modal is Modal.WHO:
        return asked_parties.who(draft, mood, verb, found)
    if _is_unaskable(draft, mood, verb, found.what) or _is_of_the_wrong_fighter(draft, verb, found):
        raise Unfit
    # "Does it get through Ward?" is never about one's own card.
    is_a_keyword = found.card and draft.token(found.card.place).kind is Kind.KEYWORD
    if found.card and found.by and is_a_keyword and found.what is What.AFFECTED and found.card.side == found.by.side:
        raise Unfit
    _give_it_an_occasion(draft, verb, found)
    if not found.card and found.what in (What.MODIFIED, What.COUNTS_AS, What.AFFECTED):
        found = _with_a_receiver(draft, verb, found)
    elif found.by:
        found = _with_its_source(draft, mood, verb, found, found.by)
    negated = mood.negated != (verb.sense in (Sense.SURVIVES, Sense.WEARS_OFF))
    if mood.modal is Modal.HOW:
        # "How much to banish it?" isn't how many are banished.
        if (
            found.what not in COUNTABLE
            or negated
            or (found.what is What.BANISHED and found.card and found.card.count == 1)
        ):
            raise Unfit
        return Asked(Form.AMOUNT, found._replace(amount=None))
    is_counted = mood.modal is Modal.DOES and found.amount is not None and found.what in COUNTABLE
    is_strict = mood.modal is Modal.DOES and _may_be_another_amount(draft, found)
    if is_counted and (is_strict or draft.forks.either("so many", 0, 1.5, found.what)):
        return Asked(Form.AMOUNT, found, negated=negated)
    if is_strict and draft.places(range(verb.place, draft.clause(verb.place).stop), Kind.UNIT, "number"):
        raise Unfit
    return _whether(draft, mood.modal, verb, found, negated)


def _as_asked(draft: Draft, mood: Mood, verb: Verb, found: Happening) -> Happening:
    if found.what is What.MODIFIED and verb.token.to_subject and verb.measure == "damage":
        found = found._replace(what=What.DAMAGE)
    if verb.sense == Sense.SURVIVES and draft.clause_has(verb.place, Kind.ZONE, "deck", "hand", "discard"):
        raise Unfit
    if verb.sense == Sense.SURVIVES and verb.token.text.startswith(("stay", "remain", "stick")):
        found = found._replace(what=What.LEAVES_PLAY)
    actors = [card for deed in deeds.of(draft, *_EXERTING) for card in (deed.card, deed.other)]
    actors += [singer for deed in draft.reading.deeds for singer in deed.singers or ()]
    if found.what is What.EXERTED and not found.by and found.card in actors and mood.modal is Modal.DOES:
        # No effect exerts it, though its own deed may.
        found = found._replace(what=What.IS_EXERTED)
    if found.what in (What.TO_HAND, What.TO_INKWELL) and found.card:
        found = _with_its_zone(verb, found, found.card)
    if found.what in (What.GAINS_LORE, What.DRAWS) and re.search(r"\bfor me\W*(right\W*)?$", mood.wording):
        # The parse drops it, and would leave the lore to whoever acted last.
        found = found._replace(player=ME)
    if found.what is What.GAINS_LORE and verb.unit and verb.unit.text.startswith(("extra", "bonus")):
        found = _as_extra(draft, verb, found)
    if found.what is What.COUNTS_AS and not found.word:
        found = found._replace(word=_kind_named(draft, verb))
    if mood.modal is Modal.HOW and verb.measure == "cards" and found.what not in (What.SEEN, What.CHOSEN):
        found = found._replace(card=None)
    return found


def _with_its_zone(verb: Verb, found: Happening, card: Thing) -> Happening:
    """A card goes only to its own player's zone, so "does theirs go to my hand?" is no."""
    if card.is_a("action") and abilities.targets(card):
        raise Unfit
    owner = verb.token.owner
    return found._replace(player=owner) if owner in (ME, OPP) and card.side not in ("", owner) else found


def _as_extra(draft: Draft, verb: Verb, found: Happening) -> Happening:
    """The extra lore is what a text gives, and not that of the quest."""
    givers = [thing for thing in draft.reading.things if abilities.text_does(thing, What.GAINS_LORE)]
    if found.by in givers:
        return found
    if found.by or len(givers) != 1:
        raise Unfit
    abilities.set_off(draft, givers[0], verb.place, What.GAINS_LORE)
    return found._replace(by=givers[0])


def _kind_named(draft: Draft, verb: Verb) -> str:
    """In "does he count as a Hero?", the stand-in is only a word, and leaves the table."""
    kind = next(iter(verb.things("object")), None)
    if not kind or kind.card or kind.facts or kind.count != 1 or kind in draft.cast:
        raise Unfit
    draft.reading.things.remove(kind)
    draft.parties = {place: party for place, party in draft.parties.items() if party is not kind}
    verb.filled.add(kind)
    return (*kind.classifications, *kind.keywords, kind.type)[0]


def _is_unaskable(draft: Draft, mood: Mood, verb: Verb, what: What) -> bool:
    if what is What.TRIGGERS and verb.measure != "times" and draft.clause_has(verb.place, Kind.UNIT, "times"):
        return True
    subject = draft.token(verb.place - 1)
    # An effect that "stays" is no card that does, and a card that "pays 2" gives it.
    if verb.sense == Sense.SURVIVES and subject.kind is Kind.ABILITY:
        return True
    if what is What.RESOLVES or (what is What.PAYS and verb.token.text == "pays" and card_of(draft, subject)):
        return True
    if what is What.APPLIES:
        # Of a text that can go several ways, "does it do the 5?" asks which way it goes.
        if _has_ways(draft) and any(draft.tokens[k].numbers for k in draft.clause(verb.place)):
            return True
        return mood.stops or bool(draft.places(draft.everywhere[verb.place :], Kind.TIME, "next_turn"))
    return (mood.modal, what) in _UNASKABLE


def _is_of_the_wrong_fighter(draft: Draft, verb: Verb, found: Happening) -> bool:
    """It is the defender who hits back, and "how much do I take?" is of the asker's own character."""
    fights, card = deeds.of(draft, Do.CHALLENGE), found.card
    if not fights or not card or found.what not in (What.TAKES_DAMAGE, What.DEALS_DAMAGE):
        return False
    if found.what is What.DEALS_DAMAGE and "back" in verb.token.text.split():
        return all(fight.card is card for fight in fights) and verb.relations.get(card) == "subject"
    if found.what is not What.TAKES_DAMAGE or not draft.token(verb.place - 1).is_a(Kind.PLAYER, ME):
        return False
    return card.side == OPP if verb.token.text.startswith("take") else card.side == ME and verb.token.text == "deal"


def _is_friendly_fire(mood: Mood, card: Thing) -> bool:
    """ "Does it hit mine too?" is asked by the player who plays it."""
    is_plain = card.side == ME and not (card.card or card.keywords or card.facts)
    return is_plain and mood.wording.rstrip(" ?").endswith((" too", " as well", " also"))


def _has_ways(draft: Draft) -> bool:
    trees = [each.tree for card in draft.cards.values() for each in card.abilities]
    return any(isinstance(node, n.Instead | n.Modes | n.Depending) for tree in trees for node in n.walk(tree))


def _may_be_another_amount(draft: Draft, found: Happening) -> bool:
    """Then "does it deal the 3?" asks about the number, and not only whether there is any damage."""
    has_resist = any(abilities.has_keyword(thing, "Resist") for thing in draft.reading.things)
    return found.what in (What.TAKES_DAMAGE, What.DEALS_DAMAGE) and (has_resist or _has_ways(draft))


def _is_another_bonus(draft: Draft, found: Happening) -> bool:
    """Asked of a card that gives +1, "does he get +2?" isn't whether he gets the bonus."""
    nodes = (node for card in draft.cards.values() for each in card.abilities for node in n.walk(each.tree))
    if found.what is not What.MODIFIED or found.amount is None or not any(isinstance(node, n.Gets) for node in nodes):
        return False
    told = [token for token in draft.tokens for number in token.numbers if abs(number) == abs(found.amount)]
    printed = {abs(number) for card in draft.cards.values() for number in card_sense.numbers(card)}
    return abs(found.amount) not in printed and not any(token.value == "bonus" for token in told[:-1])


def _whether(draft: Draft, modal: Modal, verb: Verb, found: Happening, negated: bool) -> Asked:
    if modal is Modal.CAN and found.what is not What.TAKES_DAMAGE and _is_of_a_part(draft, verb):
        if found.what not in COUNTABLE or negated:
            raise Unfit
        draft.used.update(draft.places(draft.clause(verb.place), Kind.DETERMINER, "only"))
        return Asked(Form.POSSIBLE, found)
    # The question drops its number, so that must be a card's own.
    if found.amount is not None and abs(found.amount) not in draft.echoes and found.what is not What.MODIFIED:
        raise Unfit
    if verb.measure == "times" or _is_another_bonus(draft, found):
        raise Unfit
    if modal is Modal.MUST and found.what is What.AFFECTED:
        raise Unfit
    if modal is Modal.MUST and found.card and found.card.count > 1:
        found = _of_any(draft, found, found.card)
    form = _FORMS[modal]
    if form is Form.POSSIBLE and negated and not draft.has(Kind.NOT, "cant", "stop"):
        # "Can he survive?" asks whether he need not die.
        form = Form.FORCED
    return Asked(form, found._replace(amount=None), negated=negated)


def _of_any(draft: Draft, found: Happening, cards: Thing) -> Happening:
    """ "Must I exert two characters?", with the card's own number, is whether the text leaves a choice."""
    if not found.by or cards.count not in draft.echoes or cards.card or cards.facts or cards.keywords:
        raise Unfit
    found.by.aims = [each for each in found.by.aims if each is not cards]
    return found._replace(card=None)


def _is_of_a_part(draft: Draft, verb: Verb) -> bool:
    """Whether it asks for so many and no more: "can I draw 1?" does, and "can I draw the 2?" doesn't."""
    if not verb.unit or verb.amount is None:
        return False
    return not any(token.value == "the" and token.end + 1 == verb.unit.start for token in draft.tokens)


def _give_it_an_occasion(draft: Draft, verb: Verb, found: Happening) -> None:
    """Some things can be asked about only once there is a challenge, a turn begins, or the card is played."""
    if not (card := found.card):
        return
    what, fights = found.what, deeds.of(draft, Do.CHALLENGE)
    if what is What.DEALS_DAMAGE and card.is_a("character", "location") and not fights:
        attacker, defender = (None, card) if "back" in verb.token.text else (card, None)
        draft.reading.deeds.append(deeds.challenge(verb.place, attacker, defender))
    elif what in IN_A_FIGHT and fights and not found.by:
        has_room = not (fights[-1].card and fights[-1].other)
        if has_room and not deeds.is_in(fights[-1], card) and draft.forks.either("joins", 0, 2):
            deeds.join(fights[-1], card)
    elif what is What.READIED:
        _let_it_ready(draft, verb, card, found.by)
    enters_so = verb.token.text.startswith(("come", "enter")) and what in (What.EXERTED, What.TAKES_DAMAGE)
    if enters_so and not any(card in thing.aims for thing in draft.reading.things):
        deeds.add(draft, Deed(Do.PLAY, verb.place, card))


def _let_it_ready(draft: Draft, verb: Verb, card: Thing, by: Thing | None) -> None:
    reading = draft.reading
    could_be_readied = by or any(abilities.text_does(thing, What.READIED) for thing in reading.things)
    if not (could_be_readied or deeds.of(draft, Do.START) or draft.has(Kind.TIME, "next_turn")):
        reading.deeds.append(Deed(Do.START, verb.place + 0.5, card))
    aimers = [thing for thing in reading.things if card in thing.aims and not abilities.text_does(thing, What.READIED)]
    is_frozen = any(abilities.text_does(thing, What.EXERTED) for thing in aimers)
    acts = any(deed.card is card and deed.verb != Do.START for deed in reading.deeds)
    # It starts out exerted, unless the call is to exert it.
    card.facts.setdefault("exerted", int(not (is_frozen or acts)))


def _with_a_receiver(draft: Draft, verb: Verb, found: Happening) -> Happening:
    if found.by and (targets := abilities.targets(found.by)):
        return found._replace(card=targets[0])
    if found.by and not draft.places(draft.everywhere[verb.place :], Kind.TIME, "turn", "next_turn"):
        return Happening(What.APPLIES, by=found.by)
    return found._replace(card=abilities.receiver(draft, found.what, verb.place))


def _with_its_source(draft: Draft, mood: Mood, verb: Verb, found: Happening, by: Thing) -> Happening:
    """Narrows the question to one ability of the card that does it, or widens it to any source."""
    what = found.what
    if what is What.GAINS_LORE and by.ability and by.ability.name:
        is_extra = verb.unit and verb.unit.text.startswith(("extra", "bonus"))
        if is_extra:
            return found._replace(ability=by.ability.name)
        if draft.speaks_of_an_ability or not draft.has(Kind.ASKS):
            found = found._replace(ability=by.ability.name)
    # To survive one thing and not another is not to survive.
    if verb.sense == Sense.SURVIVES or what is What.COUNTS_AS or _is_of_any_source(draft, mood, verb, what, by):
        return found._replace(by=None, ability="", player=found.player or (by.side if what is What.GAINS_LORE else ""))
    return found


def _is_of_any_source(draft: Draft, mood: Mood, verb: Verb, what: What, by: Thing) -> bool:
    relation = verb.relations.get(by, "")
    if what not in _OF_MANY_SOURCES:
        return False
    if mood.is_summed and relation not in ("subject", "from", "by", "with"):
        return True
    return not draft.forks.either("only by it", 0, 0.7, what, relation)
