"""Puts a card's text to work: the deed that sets it off, and what it is aimed at."""

from __future__ import annotations

from grammar.calls.tokens import Kind
from grammar.cards import nodes as n
from resolver.calls.readings import card_sense, deeds, denied_deeds
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Deed, Party, Thing
from resolver.calls.readings.verbs import Sense
from resolver.engine.cards import CardAbility, Printed
from resolver.scenes.eligibility import keyword
from resolver.scenes.scene import ME, OPP, facing
from resolver.situations.question import What

# The prepositions that can stand in front of a target.
AIMING = ("on", "into", "at", "to")
# Any other ability is activated. A static one is set off only as its card enters play.
_SET_OFF_BY: dict[type, Do] = {n.Triggered: Do.CAUSE, n.Static: Do.PLAY}


def has_keyword(thing: Thing, name: str) -> bool:
    return name in thing.keywords or bool(thing.card and keyword(thing.card, name))


def text_does(thing: Thing, what: str) -> bool:
    return bool(thing.card and what in card_sense.card_does(thing.card))


def targets(card: Thing) -> list[Thing]:
    return [each for each in card.aims if isinstance(each, Thing)]


def can_be_set_off(draft: Draft, thing: Thing) -> bool:
    if thing.zone == "deck" and thing.is_a("action"):
        return False
    if draft.lends_abilities and thing.is_a("character"):
        return True
    if thing.card:
        lends_to_visitors = thing.type == "location" and card_sense.lends_abilities(thing.card)
        return bool(card_sense.at_work(thing.card) or card_sense.on_entering(thing.card)) or lends_to_visitors
    has_some_ability = draft.speaks_of_an_ability and not draft.cards
    return thing.is_a("action", "item") or "Support" in thing.keywords or has_some_ability


def aim(draft: Draft, card: Thing, *parties: Party) -> None:
    if card in parties and card.is_a("action"):
        raise Unfit
    if (
        card.card
        and not card_sense.picks_outside_play(card.card)
        and any(_is_a_spent_action(draft, p) for p in parties)
    ):
        raise Unfit
    card.aims += [party for party in parties if party not in card.aims and (isinstance(party, str) or party.count)]
    for target in parties:
        if isinstance(target, Thing) and target is not card:
            draft.cast.add(target)
            if draft.parse.prepositions[min(target.place, len(draft.tokens) - 1)] == "into" and target.card:
                # A card is played "into" what is on the table, whether or not it picks it.
                target.zone = target.zone or ("" if target.is_a("action") else "play")
            _take_sides(draft, card, target)


def _is_a_spent_action(draft: Draft, party: Party) -> bool:
    if not (isinstance(party, Thing) and party.card and party.is_a("action")):
        return False
    return deeds.does(draft, party, Do.PLAY) or party.place not in draft.question.places


def picks_a_player(card: Thing) -> bool:
    trees = [each.tree for each in card.card.abilities] if card.card else []
    return any(players.pick == "chosen" for tree in trees for players in n.find(tree, n.Players))


def aim_at_a_player(card: Thing, player: str) -> None:
    """A card can be said to be played "on" a player whom it doesn't choose."""
    if picks_a_player(card) and not card.aims:
        card.aims.append(player)


def _take_sides(draft: Draft, card: Thing, target: Thing) -> None:
    """Settles whose a card and its target are, where the call doesn't say."""
    if not card.side and target.side == OPP and not target.is_own:
        card.side = ME
    if card.side and target.side:
        return
    # "My own" is said of a card that does its harm at home.
    is_usual = _is_usually_across(card, target) and not (card.is_own and card.is_a("action", "item"))
    across = not target.is_own and draft.forks.either("across", 2.5 * (not is_usual), 2.5 * is_usual, f"{is_usual}")
    if target.side:
        card.side = facing(target.side) if across else target.side
    else:
        card.side = card.side or (_side_of_an_aggressor(draft, card, target) if across else ME)
        target.side = facing(card.side) if across else card.side


def _side_of_an_aggressor(draft: Draft, card: Thing, victim: Thing) -> str:
    """Who starts with the victim, and goes on to "do I draw?", is its player."""
    if victim.place > card.place or not draft.has(Kind.PLAYER):
        return ME
    return draft.forks.pick("aggressor", [(OPP, OPP, 0), (ME, ME, 0.7)])


def _is_usually_across(card: Thing, target: Thing) -> bool:
    is_guarded = has_keyword(target, "Ward") or has_keyword(target, "Vanish")
    if card.card:
        if card_sense.takes_the_top(card.card):
            return False
        types = set(target.card.types) if target.card else {target.type} - {""}
        if found := card_sense.aim_at(card.card, card.ability, types):
            return found.whose == "other" if found.whose else bool(found.is_harm or is_guarded)
    return is_guarded or not has_keyword(card, "Support")


def setting_off(draft: Draft, card: Thing, place: float, what: str) -> Deed:
    """The deed by which a card does what its text says. `what` is what it is to do, if the call says."""
    if card.is_a("action") and (card.card or card.type):
        verb = Do.PLAY
    elif not card.card:
        card.type = card.type or "action"
        verb = Do.QUEST if "Support" in card.keywords else Do.PLAY if card.is_a("action") else Do.ACTIVATE
    elif ability := draft.forks.pick("ability", _abilities(draft, card, what), what):
        card.ability, verb = ability, _SET_OFF_BY.get(type(ability.tree), Do.ACTIVATE)
    else:
        return Deed(Do.ACTIVATE, place, _user(draft, card), side=card.side)
    return Deed(verb, place, card, side=card.side)


def _abilities(draft: Draft, thing: Thing, what: str) -> list[tuple[str, CardAbility | None, float]]:
    """None is for an ability that one card lends to another."""
    assert thing.card is not None
    options: list[tuple[str, CardAbility | None, float]] = []
    own = (*card_sense.at_work(thing.card), *card_sense.on_entering(thing.card))
    hinted = [each for each in own if _is_hinted_at(draft, thing.card, each)]
    can_be_used = not hinted and not thing.ability and any(isinstance(each.tree, n.Activated) for each in own)
    for rank, ability in enumerate(each for each in own if thing.ability in (None, each)):
        is_used = type(ability.tree) not in _SET_OFF_BY
        is_over = bool(own[1:]) and _is_said_to_be_there(draft, thing) and card_sense.is_on_play(ability.tree)
        fits = is_used if what == Sense.USE else not what or what in card_sense.does(ability.tree)
        cost = (
            0.2 * rank
            + (0 if fits else 3 if what == Sense.USE and can_be_used else 2)
            + 1.5 * is_over
            + 2.5 * (bool(hinted) and ability not in hinted)
        )
        options.append((f"{'used' if is_used else 'trigger'} {fits}", ability, cost))
    if draft.lends_abilities and (not options or any(card_sense.lends_abilities(c) for c in _others(draft, thing))):
        options.append(("lent", None, 0.5 * bool(options)))
    return options


def _is_hinted_at(draft: Draft, card: Printed, ability: CardAbility) -> bool:
    words = [part.text for token in draft.tokens for part in (token, *token.parts)]
    if ability not in card.abilities:
        return any(word.startswith("support") for word in words)
    return card_sense.is_on_play(ability.tree) and "etb" in words


def _is_said_to_be_there(draft: Draft, thing: Thing) -> bool:
    return thing.zone == "play" or draft.token(thing.place - 1).is_a(Kind.HELPER, "have")


def _others(draft: Draft, thing: Thing) -> list[Printed]:
    return [card for card in draft.cards.values() if card is not thing.card]


def _user(draft: Draft, card: Thing) -> Thing:
    """A location's ability is used by a character that is there. The two share their aims."""
    if card.type != "location":
        return card
    user = next((thing for thing in draft.reading.things if thing.at is card), None)
    user = user or draft.add(Thing(card.place, side=card.side, at=card))
    user.aims = card.aims
    draft.cast.add(user)
    return user


def set_off(draft: Draft, card: Thing, place: float, what: str = "") -> None:
    """Adds the deed of `setting_off`, unless the call already has it, or the card's text is simply in force."""
    draft.cast.add(card)
    plays_itself = what == What.PLAYED and bool(card.card and card.card.from_discard and card.is_a("action"))
    if plays_itself or not can_be_set_off(draft, card) or _is_in_force(draft, card, what):
        return
    if (place == card.place or int(place) in draft.question.places) and _stays_unused(draft, card):
        return
    deed = setting_off(draft, card, place, what)
    if deed.verb == Do.ACTIVATE and int(place) in draft.question.places and _is_spent_by_another(draft, card):
        # "It is banished, or exerted, by that. Do I get its ability?"
        return
    if deed.verb == Do.ACTIVATE and not what and deeds.does(draft, card, Do.QUEST):
        # Nothing says that it is used as well.
        raise Unfit
    if not any(each.card is deed.card and each.verb == deed.verb for each in draft.reading.deeds):
        deed.is_aimed = what == Sense.CHOOSE
        draft.reading.deeds.append(deed)


def _stays_unused(draft: Draft, card: Thing) -> bool:
    """Whether the call has told what became of it: it wasn't used, was inked or discarded, or is still in hand."""
    question = draft.question.places
    if draft.places(question, Kind.MODAL) or not card.is_a("action", "item"):
        return False
    is_gone = any(each.card is card and each.what in (What.DISCARDS, What.TO_INKWELL) for each in draft.reading.told)
    is_gone |= any(card in thing.aims and text_does(thing, What.DISCARDS) for thing in draft.reading.things)
    is_gone = (is_gone and not (card.card and card.card.from_discard)) or deeds.does(draft, card, Do.INK)
    is_spoken_of = any(thing is card for _, thing in draft.things_in(question)) or bool(card.aims)
    is_held = card.zone == "hand" or "hold" in draft.token(card.place - 1).text
    is_held &= not is_spoken_of and bool(deeds.of(draft, Do.QUEST, Do.CHALLENGE))
    return is_gone or is_held or denied_deeds.denies_its_use(draft, card)


def _is_spent_by_another(draft: Draft, card: Thing) -> bool:
    others = [thing for thing in draft.reading.things if card in thing.aims and thing is not card]
    if card.type == "item" and any(text_does(thing, What.BANISHED) for thing in others):
        return True
    exerts = bool(card.card) and any(isinstance(cost, n.Exert) for cost in card_sense.costs_to_use(card.card))
    is_by_choice = bool(draft.places(draft.question.places, Kind.MODAL))
    return exerts and not is_by_choice and any(draft.vouched.get(thing) == What.EXERTED for thing in others)


def _is_in_force(draft: Draft, card: Thing, what: str) -> bool:
    if not card.card or card.is_a("action"):
        return False
    statics = [each for each in card.card.abilities if isinstance(each.tree, n.Static)]
    statics = [each for each in statics if each not in card_sense.on_entering(card.card)]
    if card.ability:
        return card.ability in statics
    fits = any(what in card_sense.does(each.tree) for each in statics)
    is_anothers = any(what in card_sense.does(each.tree) for each in card_sense.at_work(card.card))
    return bool(statics) and draft.forks.either("in force", 0 if fits else 2.5 if is_anothers else 0.8, 0.4, what)


def receiver(draft: Draft, what: What, place: int) -> Thing:
    """Whoever has "the bonus" that a named card gives. That card is set off."""
    givers = [thing for thing in draft.reading.things if text_does(thing, what)]
    if len(givers) != 1:
        raise Unfit
    giver = givers[0]
    set_off(draft, giver, min(giver.place, place - 0.5), what)
    if not targets(giver):
        aim(draft, giver, draft.add(Thing(place)))
    return targets(giver)[0]
