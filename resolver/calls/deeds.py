"""Turns a call's verbs into deeds: who plays, sings, quests or challenges, and what is aimed at what."""

from __future__ import annotations

from functools import partial

from grammar.calls.tokens import Kind
from grammar.cards import nodes as n
from resolver.calls import card_sense
from resolver.calls.draft import Draft, Verb
from resolver.calls.forks import Unfit
from resolver.calls.reading import Deed, Party, Thing
from resolver.engine.cards import CardAbility
from resolver.scenes.eligibility import keyword, shift_of
from resolver.scenes.scene import ME, OPP, facing

TURN_ACTIONS = ("play", "sing", "shift", "quest", "challenge", "move", "ink", "use", "boost", "support", "end_turn")
_DOER = {"subject": 0, "self": 0, "with": 0.3, "by": 0.3, "carried": 0.5, "left": 1.5, "earlier": 2, "object": 3}
_DONE_TO = {"object": 0, "subject": 0.8, "carried": 1.2, "for": 1.5, "with": 1.5, "earlier": 2, "of": 1.5}
_AIMED_AT = {"on": 0, "into": 0, "at": 0.3, "to": 0.8, "for": 2.5, "none": 0.5}


def turn_action(draft: Draft, verb: Verb) -> Deed:
    actor = draft.player(verb, "subject", "by", "carried") if not verb.is_passive else draft.player(verb, "by")
    deed = _DEEDS[verb.token.value](draft, verb, actor)
    deed.is_past = verb.token.ending == "ed"
    for thing in (deed.card, *(deed.singers or ())):
        if thing and not (verb.is_asked and thing.side):
            thing.side = thing.side or actor
    deed.side = deed.side or actor
    return add(draft, deed, verb.is_asked)


def add(draft: Draft, deed: Deed, is_asked: bool = False) -> Deed:
    """A call often speaks twice of one deed."""
    for earlier in draft.reading.deeds:
        is_vague = deed.is_shift and earlier.is_shift and deed.card is not None and deed.card.place == deed.place
        if is_vague:
            draft.reading.things.remove(deed.card)  # type: ignore[arg-type]
            return earlier
        if (
            earlier.verb == deed.verb
            and (deed.card is earlier.card or None in (deed.card, earlier.card))
            and _is_repeated(draft, earlier, deed, is_asked)
        ):
            earlier.card, earlier.other = earlier.card or deed.card, deed.other or earlier.other
            if earlier.card and earlier.card is earlier.other:
                raise Unfit
            earlier.singers, earlier.is_shift = deed.singers or earlier.singers, earlier.is_shift or deed.is_shift
            earlier.singers = [] if earlier.singers is None and deed.singers is not None else earlier.singers
            return earlier
    draft.reading.deeds.append(deed)
    return deed


def _is_repeated(draft: Draft, earlier: Deed, deed: Deed, is_asked: bool) -> bool:
    is_anew = any(draft.tokens[k].is_a(Kind.TIME, "again") for k in draft.clause(int(deed.place)))
    is_anew = is_anew or bool(deed.other and earlier.other not in (None, deed.other))
    is_past = any(draft.tokens[k].is_a(Kind.TIME, "last_turn") for k in draft.clause(int(earlier.place)))
    is_anew = is_anew or (is_asked and earlier.is_past and not deed.is_past and deed.verb != "play")
    is_anew = is_anew or (is_past and is_asked)
    return draft.forks.either("one deed", 2 * is_anew, 2 * (not is_anew), deed.verb)


def _character(thing: Thing) -> bool:
    return thing.is_a("character")


def _anything(thing: Thing) -> bool:
    return True


def _stand_in(draft: Draft, verb: Verb, type: str = "character") -> Thing:
    return draft.add(Thing(verb.place, type=type))


def _play(draft: Draft, verb: Verb, actor: str) -> Deed:
    card = draft.role(
        "played",
        verb,
        _anything,
        _DONE_TO | {"subject": 0.2, "carried": 0.4} | ({} if draft.reading.things else {"none": 2}),
    ) or _stand_in(draft, verb, "")
    _aim_after(draft, verb, card, actor)
    return Deed("play", verb.place, card)


def _sing(draft: Draft, verb: Verb, actor: str) -> Deed:
    is_action = lambda thing: thing.is_a("action")  # noqa: E731
    song = draft.role(
        "song", verb, is_action, _DONE_TO | {"subject": 0, "on": 0.5, "earlier": 1, "later": 1.5, "none": 1.5}
    )
    singer = draft.role("singer", verb, _character, _DOER | {"none": 1.0 if actor else 2.0}, song)
    song = song or _stand_in(draft, verb, "song")
    song.type = "song" if not song.card else song.type
    singers = (
        [each for each in draft.with_company(singer, verb.place) if _character(each) and each is not song]
        if singer
        else []
    )
    if singers and verb.token.text.startswith(("chip", "join", "help", "sing along")) and not singers[1:]:
        singers.append(draft.add(Thing(verb.place, facts={"cost": 10})))
    draft.cast.update(singers)
    song.side = song.side or actor or next((each.side for each in singers if each.side), "")
    _aim_after(draft, verb, song, actor)
    return Deed("play", verb.place, song, singers=singers)


def _shift(draft: Draft, verb: Verb, actor: str) -> Deed:
    card = draft.role(
        "shifter", verb, _character, {"object": 0, "subject": 0, "carried": 0.7, "earlier": 1.5, "none": 1.5}
    )
    if card and card.card:
        draft.forks.note(f"shifter has Shift={bool(shift_of(card.card))}", 0 if shift_of(card.card) else 1.5)
    costs = {"on": 0, "of": 0, "object": 0.5, "at": 1, "none": 1.0, "earlier": 1.5}
    host = draft.role("host", verb, lambda thing: thing.is_a("character", "item"), costs, card)
    return Deed("play", verb.place, card or _stand_in(draft, verb), host, is_shift=True)


def _quest(draft: Draft, verb: Verb, actor: str) -> Deed:
    card = draft.role("quester", verb, _character, _DOER | {"object": 0.3, "none": 2.5})
    return Deed("quest", verb.place, card or _stand_in(draft, verb))


def _challenge(draft: Draft, verb: Verb, actor: str) -> Deed:
    is_defending = verb.is_passive or verb.token.to_subject
    doer = (
        {"by": 0, "with": 0.5, "none": 0.8, "subject": 3.5, "earlier": 1.5}
        if is_defending
        else _DOER | {"none": 0.8 if actor else 2}
    )
    attacker = draft.role(f"attacker {is_defending}", verb, _character, doer)
    undergoer = (
        {"subject": 0, "carried": 0.3, "earlier": 1.5}
        if is_defending
        else _AIMED_AT | {"object": 0, "earlier": 2, "none": 1}
    )
    is_defender = lambda thing: thing.is_a("character", "location", "item")  # noqa: E731
    defender = draft.role(f"defender {is_defending}", verb, is_defender, undergoer, attacker)
    if attacker is defender and attacker:
        raise Unfit
    return challenge(verb.place, attacker, defender, actor)


def challenge(place: float, attacker: Thing | None, defender: Thing | None, actor: str = "") -> Deed:
    side = (attacker and attacker.side) or actor or (facing(defender.side) if defender and defender.side else "")
    return Deed("challenge", place, attacker, defender, side)


def _move(draft: Draft, verb: Verb, actor: str) -> Deed:
    card = draft.role("mover", verb, _character, _DOER | {"object": 0, "none": 2})
    is_location = lambda thing: thing.is_a("location")  # noqa: E731
    location = draft.role(
        "to", verb, is_location, _AIMED_AT | {"to": 0, "object": 0.5, "earlier": 1, "none": 1.5}, card
    )
    return Deed("move", verb.place, card or _stand_in(draft, verb), location)


def _ink(draft: Draft, verb: Verb, actor: str) -> Deed:
    if any(isinstance(p, Thing) and r == "subject" and not verb.is_passive for p, r in verb.relations.items()):
        raise Unfit
    card = draft.role(
        "inked", verb, _anything, {"object": 0, "subject": 0 if verb.is_passive else 4, "none": 0.5, "earlier": 3.5}
    )
    return Deed("ink", verb.place, card or _stand_in(draft, verb, ""))


def _boost(draft: Draft, verb: Verb, actor: str) -> Deed:
    card = draft.role(
        "boosted", verb, lambda t: t.is_a("character", "location"), _DONE_TO | {"subject": 0, "on": 0, "none": 2}
    )
    return Deed("boost", verb.place, card or _stand_in(draft, verb))


def _support(draft: Draft, verb: Verb, actor: str) -> Deed:
    """Support is used by questing."""
    card = draft.role(
        "supporter",
        verb,
        lambda thing: _character(thing) and has_keyword(thing, "Support"),
        _DOER | {"earlier": 0.3, "none": 1},
    )
    card = card or _stand_in(draft, verb)
    card.side = card.side or actor
    if not card.card:
        card.keywords["Support"] = None
    if target := draft.role(
        "supported", verb, _character, _AIMED_AT | {"object": 0, "self": 0, "right": 1, "none": 1}, card
    ):
        aim(draft, card, target)
    return Deed("quest", verb.place, card)


def has_keyword(thing: Thing, name: str) -> bool:
    return name in thing.keywords or bool(thing.card and keyword(thing.card, name))


def _use(draft: Draft, verb: Verb, actor: str) -> Deed:
    card = draft.role(
        "used",
        verb,
        partial(can_be_set_off, draft),
        _DONE_TO | {"subject": 0.2, "for": 0.5, "earlier": 1.2, "right": 1.5},
    )
    assert card is not None
    card.side = card.side or actor
    _aim_after(draft, verb, card, actor)
    return setting_off(draft, card, verb.place, "use" * (not card.is_a("action")))


def _end_turn(draft: Draft, verb: Verb, actor: str) -> Deed:
    return Deed("end_turn", verb.place, side=actor or verb.token.owner.replace("his", "opp"))


_DEEDS = {
    "play": _play, "sing": _sing, "shift": _shift, "quest": _quest, "challenge": _challenge, "move": _move,
    "ink": _ink, "boost": _boost, "support": _support, "use": _use, "end_turn": _end_turn,
}  # fmt: skip


def _aim_after(draft: Draft, verb: Verb, card: Thing, actor: str) -> None:
    """ "On their guy", after a card that is played or used."""
    if can_be_set_off(draft, card) and any(
        r in ("on", "into", "at", "to") for p, r in verb.relations.items() if p is not card
    ):
        card.side = card.side or actor
        if target := draft.role("target", verb, _anything, _AIMED_AT | {"none": 2}, card):
            aim(draft, card, *draft.with_company(target, verb.place))


def can_be_set_off(draft: Draft, thing: Thing) -> bool:
    if draft.lends_abilities and thing.is_a("character"):
        return True
    if thing.card:
        return bool(card_sense.at_work(thing.card))
    return (
        thing.is_a("action", "item") or "Support" in thing.keywords or (draft.speaks_of_an_ability and not draft.cards)
    )


def aim(draft: Draft, card: Thing, *targets: Party) -> None:
    """Also settles whose the two are, where the call doesn't say."""
    if card in targets and card.is_a("action"):
        raise Unfit
    card.aims += [target for target in targets if target not in card.aims]
    for target in (each for each in targets if isinstance(each, Thing) and each is not card):
        draft.cast.add(target)
        types = target.card.types if target.card else {target.type} - {""}
        found = card_sense.aim_at(card.card, card.ability, set(types)) if card.card else None
        if card.card and card_sense.takes_the_top(card.card, target):
            is_across = False
        elif found:
            is_across = found.whose == "other" or (not found.whose and (found.is_harm or _is_guarded(target)))
        else:
            is_across = not has_keyword(card, "Support") or _is_guarded(target)
        # The speaker's own card is the one aimed at an opposing card.
        card.side = card.side or ME * (target.side == OPP and not target.is_own)
        if not (card.side and target.side):
            across = not target.is_own and draft.forks.either(
                "across", 2.5 * (not is_across), 2.5 * bool(is_across), f"{bool(is_across)}"
            )
            card.side = card.side or (target.side and (facing(target.side) if across else target.side)) or ME
            target.side = target.side or (facing(card.side) if across else card.side)


def _is_guarded(thing: Thing) -> bool:
    return has_keyword(thing, "Ward") or has_keyword(thing, "Vanish")


def setting_off(draft: Draft, card: Thing, place: float, what: str) -> Deed:
    """The deed by which a card does what its text says. `what` is what it is to do, if the call says."""
    if card.is_a("action") and (card.card or card.type):
        return Deed("play", place, card, side=card.side)
    if not card.card:
        card.type = card.type or "action"
        is_support = "Support" in card.keywords
        return Deed(
            "quest" if is_support else "play" if card.is_a("action") else "activate", place, card, side=card.side
        )
    options: list[tuple[str, CardAbility, float]] = []
    for ability in card_sense.at_work(card.card):
        is_used = not isinstance(ability.tree, n.Triggered)
        fits = is_used if what == "use" else not what or what in card_sense.does(ability.tree)
        if card.ability in (None, ability):
            options.append(
                (f"{'used' if is_used else 'trigger'} {fits}", ability, 0.2 * len(options) + (0 if fits else 2))
            )
    if not options and draft.lends_abilities:
        return Deed("activate", place, card, side=card.side)
    card.ability = draft.forks.pick("ability", options, what)
    return Deed("cause" if isinstance(card.ability.tree, n.Triggered) else "activate", place, card, side=card.side)


def set_off(draft: Draft, card: Thing, place: float, what: str = "") -> Deed | None:
    """As `setting_off`, unless a deed of the call already does it. None for a card whose text is simply in force."""
    draft.cast.add(card)
    if not can_be_set_off(draft, card) or (card.ability and isinstance(card.ability.tree, n.Static)):
        return None
    if card.card and not card.is_a("action"):
        statics = [each for each in card.card.abilities if isinstance(each.tree, n.Static)]
        fits = any(what in card_sense.does(each.tree) for each in statics)
        if statics and not card.ability and draft.forks.either("in force", 0 if fits else 0.8, 0.4, what):
            return None
    deed = setting_off(draft, card, place, what)
    own = [each for each in draft.reading.deeds if each.card is card]
    if same := [each for each in own if each.verb == deed.verb]:
        return same[-1]
    deed.is_aimed = what == "choose"
    draft.reading.deeds.append(deed)
    return deed


def weigh_causes(draft: Draft) -> None:
    """Once all the deeds are known, a cause stays only where none of them is what the call is testing."""
    reading = draft.reading
    for deed in [deed for deed in reading.deeds if deed.verb == "cause"]:
        assert deed.card is not None
        if not _needs_a_cause(draft, deed.card, deed.is_aimed):
            reading.deeds.remove(deed)
            reading.asked = reading.asked._replace(deed=None) if reading.asked.deed is deed else reading.asked


def _needs_a_cause(draft: Draft, card: Thing, is_agent: bool) -> bool:
    """Where the call tells of a deed that could set the ability off, that deed is what is being tested."""
    assert card.ability and isinstance(card.ability.tree, n.Triggered)
    deeds = [d for d in draft.reading.deeds if d.verb not in ("turn", "pass") and (d.verb, d.card) != ("cause", card)]
    if not deeds:
        return True
    events = [trigger.event for trigger in card.ability.tree.triggers]
    verb, is_own = events[0].verb, any(_is_about_itself(event) for event in events)
    takes_part = any(
        card in (d.card, d.other, *(d.singers or ()), d.effect and d.effect.card, *(d.card.aims if d.card else ()))
        for d in deeds
    )
    is_told = any(
        _sets_off(deed, event.verb) and (deed.card is card or not is_own) for deed in deeds for event in events
    )
    if is_told and is_own:
        return False
    is_moment = verb in (n.Verb.START_TURN, n.Verb.END_TURN)
    is_hit = any(card in (d.effect and d.effect.card, *(d.card.aims if d.card else ())) for d in deeds)
    is_likely = not is_told and (is_moment or (is_own and (not takes_part or (verb is n.Verb.PLAY and not is_hit))))
    is_likely &= (
        not is_own
        or verb in (n.Verb.PLAY, n.Verb.QUEST, n.Verb.CHALLENGE)
        or not any(d.card and d.card.is_a("action") for d in deeds)
    )
    context = f"{verb} {is_own} {takes_part}", f"{is_likely}"
    is_meant = is_likely or (is_agent and not is_told and (is_own or all(d.verb == "cause" for d in deeds)))
    return is_meant and draft.forks.either("needs a cause", 0 if is_likely else 1.5, 2 if is_likely else 0, *context)


def _is_about_itself(event: n.Event) -> bool:
    return any(isinstance(cards, n.This) for cards in (event.cards, event.other, *getattr(event.cards, "parts", ())))


def _sets_off(deed: Deed, verb: n.Verb) -> bool:
    moments = {"end_turn": n.Verb.END_TURN, "start": n.Verb.START_TURN}
    return verb in (deed.verb, moments.get(deed.verb))
