"""Puts a card's text to work: the deed that sets it off, and what it is aimed at."""

from __future__ import annotations

from grammar.calls.tokens import Kind
from grammar.cards import nodes as n
from resolver.calls import card_sense, deeds, roles
from resolver.calls.deeds import WAITING, Do
from resolver.calls.draft import Draft, Verb
from resolver.calls.forks import Unfit
from resolver.calls.reading import Deed, Happening, Party, Thing
from resolver.calls.verbs import Sense
from resolver.engine.cards import CardAbility, Printed
from resolver.scenes.eligibility import keyword
from resolver.scenes.scene import ME, OPP, facing
from resolver.situations.question import What

# The prepositions that can stand in front of a target.
AIMING = ("on", "into", "at", "to")
_TRIGGERED_KEYWORDS = ("Support", "Vanish")
# What it costs to be the card at work, by how a thing stands to the verb.
_AT_WORK = {
    "subject": 0, "self": 0, "object": 0.2, "from": 0.3, "of": 0.3, "carried": 0.5, "for": 0.8, "left": 0.8,
    "earlier": 1, "later": 1.5,
}  # fmt: skip
_MOMENTS: dict[str, n.Verb] = {Do.END_TURN: n.Verb.END_TURN, Do.START: n.Verb.START_TURN}


def has_keyword(thing: Thing, name: str) -> bool:
    return name in thing.keywords or bool(thing.card and keyword(thing.card, name))


def text_does(thing: Thing, what: str) -> bool:
    return bool(thing.card and what in card_sense.card_does(thing.card))


def targets(card: Thing) -> list[Thing]:
    return [each for each in card.aims if isinstance(each, Thing)]


def can_be_set_off(draft: Draft, thing: Thing) -> bool:
    if draft.lends_abilities and thing.is_a("character"):
        return True
    if thing.card:
        return bool(card_sense.at_work(thing.card))
    has_some_ability = draft.speaks_of_an_ability and not draft.cards
    return thing.is_a("action", "item") or "Support" in thing.keywords or has_some_ability


def aim(draft: Draft, card: Thing, *parties: Party) -> None:
    if card in parties and card.is_a("action"):
        raise Unfit
    card.aims += [party for party in parties if party not in card.aims]
    for target in parties:
        if isinstance(target, Thing) and target is not card:
            draft.cast.add(target)
            _take_sides(draft, card, target)


def _take_sides(draft: Draft, card: Thing, target: Thing) -> None:
    """Settles whose a card and its target are, where the call doesn't say."""
    if not card.side and target.side == OPP and not target.is_own:
        card.side = ME
    if card.side and target.side:
        return
    is_usual = _is_usually_across(card, target)
    across = not target.is_own and draft.forks.either("across", 2.5 * (not is_usual), 2.5 * is_usual, f"{is_usual}")
    if target.side:
        card.side = facing(target.side) if across else target.side
    else:
        card.side = card.side or ME
        target.side = facing(card.side) if across else card.side


def _is_usually_across(card: Thing, target: Thing) -> bool:
    is_guarded = has_keyword(target, "Ward") or has_keyword(target, "Vanish")
    if card.card:
        if card_sense.takes_the_top(card.card, target):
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
    elif (options := _abilities(card.card, card.ability, what)) or not draft.lends_abilities:
        card.ability = draft.forks.pick("ability", options, what)
        verb = Do.CAUSE if isinstance(card.ability.tree, n.Triggered) else Do.ACTIVATE
    else:
        verb = Do.ACTIVATE
    return Deed(verb, place, card, side=card.side)


def _abilities(card: Printed, meant: CardAbility | None, what: str) -> list[tuple[str, CardAbility, float]]:
    options: list[tuple[str, CardAbility, float]] = []
    for rank, ability in enumerate(each for each in card_sense.at_work(card) if meant in (None, each)):
        is_used = not isinstance(ability.tree, n.Triggered)
        fits = is_used if what == Sense.USE else not what or what in card_sense.does(ability.tree)
        options.append((f"{'used' if is_used else 'trigger'} {fits}", ability, 0.2 * rank + (0 if fits else 2)))
    return options


def set_off(draft: Draft, card: Thing, place: float, what: str = "") -> None:
    """Adds the deed of `setting_off`, unless the call already has it, or the card's text is simply in force."""
    draft.cast.add(card)
    if not can_be_set_off(draft, card) or _is_in_force(draft, card, what):
        return
    deed = setting_off(draft, card, place, what)
    if not any(each.card is card and each.verb == deed.verb for each in draft.reading.deeds):
        deed.is_aimed = what == Sense.CHOOSE
        draft.reading.deeds.append(deed)


def _is_in_force(draft: Draft, card: Thing, what: str) -> bool:
    if card.ability:
        return isinstance(card.ability.tree, n.Static)
    if not card.card or card.is_a("action"):
        return False
    statics = [each.tree for each in card.card.abilities if isinstance(each.tree, n.Static)]
    fits = any(what in card_sense.does(tree) for tree in statics)
    return bool(statics) and draft.forks.either("in force", 0 if fits else 0.8, 0.4, what)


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


def working(draft: Draft, verb: Verb, what: What) -> Happening:
    """As in "does it trigger?" and "does Resist apply?"."""
    said = [(thing, draft.tokens[k]) for k, thing in draft.things_in(draft.clause(verb.place))]
    keywords = {thing: token.value for thing, token in reversed(said) if token.kind is Kind.KEYWORD}
    by = roles.fill(draft, "at work", verb, lambda thing: thing in keywords or _could_work(thing, what), _AT_WORK)
    assert by is not None
    keyword = keywords.get(by) or ("" if by.card else next(iter(by.keywords), ""))
    occasions = [thing for thing in verb.things("subject", "from", "on", "for", "with") if thing is not by]
    verb.filled.update(occasions)
    for first in (each for each in occasions[:1] if not deeds.last_of(draft, each)):
        if first.is_a("action") or (first.card and draft.forks.either("occasion", 0.5, 0.5)):
            set_off(draft, first, verb.place)
    if keyword:
        return Happening(what, by, word=keyword) if what is What.APPLIES else Happening(what, by=by, ability=keyword)
    if not verb.is_noun and (verb.is_asked or not draft.reading.deeds):
        set_off(draft, by, verb.place)
    return Happening(what, by=by)


def _could_work(thing: Thing, what: What) -> bool:
    trees = [each.tree for each in thing.card.abilities] if thing.card else []
    if what is not What.TRIGGERS:
        return bool(trees or thing.keywords)
    names = [*thing.keywords, *(getattr(tree, "name", "") for tree in trees)]
    return any(name in _TRIGGERED_KEYWORDS for name in names) or any(n.find(tree, n.Trigger) for tree in trees)


def weigh_causes(draft: Draft) -> None:
    """Once all the deeds are known, a cause stays only where none of them is what the call is testing."""
    reading = draft.reading
    for deed in [deed for deed in reading.deeds if deed.verb == Do.CAUSE]:
        assert deed.card is not None
        if not _needs_a_cause(draft, deed.card, deed.is_aimed):
            reading.deeds.remove(deed)
            if reading.asked.deed is deed:
                reading.asked = reading.asked._replace(deed=None)


def _needs_a_cause(draft: Draft, card: Thing, is_aimed: bool) -> bool:
    """Where the call tells of a deed that could set the ability off, that deed is what is being tested."""
    assert card.ability and isinstance(card.ability.tree, n.Triggered)
    others = [d for d in draft.reading.deeds if d.verb not in WAITING and (d.verb, d.card) != (Do.CAUSE, card)]
    if not others:
        return True
    events = [trigger.event for trigger in card.ability.tree.triggers]
    verb, is_own = events[0].verb, any(map(_is_about_itself, events))
    if any(_sets_off(deed, event) for deed in others if deed.card is card or not is_own for event in events):
        return False
    is_hit = any(card in (d.effect and d.effect.card, *(d.card.aims if d.card else ())) for d in others)
    takes_part = is_hit or any(card in (d.card, d.other, *(d.singers or ())) for d in others)
    is_likely = verb in _MOMENTS.values()
    if is_own:
        is_turn_action = verb in (n.Verb.PLAY, n.Verb.QUEST, n.Verb.CHALLENGE)
        is_likely |= not takes_part or (verb is n.Verb.PLAY and not is_hit)
        is_likely &= is_turn_action or not any(d.card and d.card.is_a("action") for d in others)
    is_meant = is_likely or (is_aimed and (is_own or all(deed.verb == Do.CAUSE for deed in others)))
    context = f"{verb} {is_own} {takes_part}", f"{is_likely}"
    return is_meant and draft.forks.either("needs a cause", 0 if is_likely else 1.5, 2 if is_likely else 0, *context)


def _is_about_itself(event: n.Event) -> bool:
    return any(isinstance(cards, n.This) for cards in (event.cards, event.other, *getattr(event.cards, "parts", ())))


def _sets_off(deed: Deed, event: n.Event) -> bool:
    return event.verb in (deed.verb, _MOMENTS.get(deed.verb))
