"""A question whose heart is no verb, but a state, a keyword or a unit."""

from __future__ import annotations

from grammar.calls.tokens import Kind
from resolver.calls.asked import asked_happenings
from resolver.calls.moods.mood import Modal, Mood
from resolver.calls.readings import abilities, card_sense, deeds, roles
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft, Verb
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Happening, Thing
from resolver.calls.readings.verbs import COUNTED_IN, Sense
from resolver.scenes.scene import ME, OPP
from resolver.situations.question import Form, What

_MEASURES = {
    "number": What.STRENGTH,
    "strength": What.STRENGTH,
    "willpower": What.WILLPOWER,
    "damage": What.DAMAGE,
    "lore": What.LORE_VALUE,
}
_STATES = {"exerted": What.IS_EXERTED, "ready": What.IS_EXERTED, "damaged": What.DAMAGE}
_HELD = {"lore": What.LORE, "cards": What.HAND, "drops": What.INK_DROPS}
_STAYING = ("stay", "stays", "remain", "remains")
_ATTACKING = ("challenging", "attacking")
_BEARER = {"subject": 0, "of": 0, "on": 0.2, "object": 0.2, "carried": 0.7, "left": 1, "earlier": 1.5}


def read(draft: Draft, mood: Mood, place: int) -> Asked:
    """As in "is it exerted?", "does he have Ward?" and "what is her Strength?"."""
    token = draft.tokens[place]
    word = Verb(place, token, None, True, False, False, draft.relations(place), set())
    if attacker := sole_striker(draft, mood, word):
        return _counted(mood, word, Happening(What.DEALS_DAMAGE, attacker))
    is_had = _is_had(draft, place)
    if is_had and token.value in _HELD and (player := _player(draft, word) or word.player("object")):
        if token.value == "cards" and (draft.clause_has(place, Kind.BEYOND) or _is_outside_the_hand(draft, place)):
            raise Unfit
        draft.used.update(draft.places(draft.clause(place), Kind.ZONE, "hand"))
        return _counted(mood, word, Happening(_HELD[token.value], player=player))
    if token.is_a(Kind.UNIT, "cards") and mood.modal is Modal.HOW and (holder := _holder(draft, place)):
        return Asked(Form.AMOUNT, Happening(What.HAND, player=holder))
    if token.value == "number" and (told := _of_the_last_deed(draft, word)):
        return _counted(mood, word, told)
    if what := not is_had and _what_it_counts(draft, place):
        verb = word._replace(token=token._replace(value=what.value, to_subject=True), unit=token, is_noun=True)
        return asked_happenings.read(draft, mood, verb)
    if token.is_a(Kind.UNIT, "number", "hand", "lore") and (player := _player(draft, word)):
        # To "get one" of something isn't to have a score of 1.
        if token.value == "number" and draft.token(place - 1).text in ("get", "gets"):
            raise Unfit
        return _counted(mood, word, Happening(What.HAND if token.value == "hand" else What.LORE, player=player))
    card = _bearer(draft, word)
    if token.kind is Kind.UNIT:
        _aim_the_action(draft, card)
        return _of_a_measure(draft, mood, word, card)
    if mood.modal is Modal.HOW and token.is_a(Kind.KEYWORD, "Resist", "Challenger") and not token.numbers:
        _aim_the_action(draft, card)
        return Asked(Form.AMOUNT, Happening(What.COUNTS_AS, card, word=token.value))
    if mood.modal is not Modal.DOES:
        raise Unfit
    if token.kind is Kind.KEYWORD:
        return Asked(Form.HAPPENS, Happening(What.COUNTS_AS, card, word=token.value), negated=mood.negated)
    becomes = draft.token(place - 1).text in ("get", "become", "end up") and token.value == "exerted"
    # Whether it stays so over the start of a turn is another question.
    stays = draft.token(place - 1).text in _STAYING and not draft.has(Kind.TIME, "turn", "next_turn", "start")
    if token.value not in _STATES or (draft.clause_has(place, Kind.HELPER, "do") and not (becomes or stays)):
        raise Unfit
    if stays:
        _presume(draft, card, token.value)
    return Asked(Form.HAPPENS, Happening(_STATES[token.value], card), negated=mood.negated != (token.value == "ready"))


def _is_had(draft: Draft, place: int) -> bool:
    """ "How much lore do I have?" asks how things stand, and not what was gained."""
    rest = range(place + 1, draft.clause(place).stop)
    is_counted = draft.token(place - 1).is_a(Kind.ASKS, "how") and not draft.places(rest, Kind.VERB)
    return is_counted and any(draft.tokens[k].text in ("have", "has", "hold", "holding") for k in rest)


def _is_outside_the_hand(draft: Draft, place: int) -> bool:
    clause = draft.clause(place)
    return bool(draft.places(clause, Kind.PREPOSITION) or draft.places(clause, Kind.ZONE, "deck", "discard", "play"))


def _presume(draft: Draft, card: Thing, state: str) -> None:
    """What is asked to stay was there before. Under a Shift, it was on the card beneath."""
    shifts = [deed for deed in draft.reading.deeds if deed.is_shift and deeds.is_in(deed, card)]
    bearer = shifts[0].other if shifts else card
    if not bearer:
        raise Unfit
    if state == "damaged" and What.TAKES_DAMAGE not in card_sense.in_the_air(draft.reading):
        bearer.facts.setdefault("damage", 1)
    elif state != "damaged" and not any(deed.card is bearer for deed in draft.reading.deeds):
        bearer.facts.setdefault("exerted", int(state == "exerted"))


def _of_the_last_deed(draft: Draft, word: Verb) -> Happening | None:
    """A bare "so that's 4, right?" counts the lore of a quest or the damage of an action, and not a Strength."""
    clause, last = draft.clause(word.place), next(iter(draft.reading.deeds[-1:]), None)
    if not last or not last.card or any(k in draft.parties for k in clause) or draft.places(clause, Kind.VERB):
        return None
    if What.MODIFIED in card_sense.in_the_air(draft.reading):
        return None
    if last.verb == Do.QUEST:
        return Happening(What.GAINS_LORE, last.card)
    targets = abilities.targets(last.card)
    if len(targets) == 1 and abilities.text_does(last.card, What.TAKES_DAMAGE):
        return Happening(What.TAKES_DAMAGE, targets[0])
    raise Unfit


def sole_striker(draft: Draft, mood: Mood, word: Verb) -> Thing | None:
    """After "he challenges it", a bare "how much damage?" is of his blow, and "damage back?" of the other's."""
    fights, is_bare = deeds.of(draft, Do.CHALLENGE), not any(k in draft.parties for k in draft.clause(word.place))
    others = [k for k in draft.places(draft.clause(word.place), Kind.VERB) if k != word.place]
    if "damage" not in (word.sense, word.measure) or not fights or not is_bare or others:
        return None
    is_told_so = not draft.clause_has(int(fights[-1].place), Kind.HELPER, "be")
    has_other_damage = any(abilities.text_does(thing, What.TAKES_DAMAGE) for thing in draft.reading.things)
    if {"back", "return"} & set(mood.wording.split()):
        if not fights[-1].other or has_other_damage:
            raise Unfit
        return fights[-1].other
    return fights[-1].card if is_told_so and not has_other_damage else None


def _what_it_counts(draft: Draft, place: int) -> What | None:
    """A unit can ask how much is gained or dealt. With None, the word asks how things stand."""
    token, flows = draft.tokens[place], []
    is_held = draft.token(place - 1).kind is Kind.OWNER or draft.token(place + 1).is_a(Kind.HELPER, "be", "have")
    # "How much lore is that?" sums up what has been told.
    is_a_sum = is_held and draft.token(place + 1).text == "is" and draft.token(place + 2).text in ("that", "it")
    if token.kind is Kind.UNIT and (is_a_sum or not is_held or token.value in ("ink", "cards", "drops")):
        flows = [what for what in COUNTED_IN.get(token.value, ()) if what in card_sense.in_the_air(draft.reading)]
    options: list[tuple[str, What | None, float]] = [("standing", None, 0.5 + 2 * is_a_sum if flows else 0)]
    options += [(what.value, what, 0.3 * rank) for rank, what in enumerate(flows)]
    return draft.forks.pick("measure", options, token.value)


def _holder(draft: Draft, place: int) -> str:
    """As in "how many cards are in my hand?"."""
    hands = draft.places(range(place, draft.clause(place).stop), Kind.ZONE, "hand")
    if not hands or draft.places(draft.clause(place), Kind.VERB):
        return ""
    draft.used.add(hands[0])
    players = [party for k, party in draft.parties.items() if k in draft.clause(place) and isinstance(party, str)]
    owner = draft.tokens[hands[0]].owner
    return owner if owner in (ME, OPP) else next(iter(players), "")


def _player(draft: Draft, word: Verb) -> str:
    owner = draft.owner_before(word.place)
    if owner == "his":
        owner = OPP if OPP in draft.parties.values() else ""
    return word.player("subject") or owner


def _bearer(draft: Draft, word: Verb) -> Thing:
    """Also sets off the card that it is said to come from."""
    is_keyword = word.token.kind is Kind.KEYWORD
    costs = _BEARER | {"none": 1.0} if is_keyword or word.sense == "bonus" else _BEARER
    card = roles.fill(draft, "standing", word, lambda thing: not (thing.type and thing.is_a("action")), costs)
    card = card or abilities.receiver(draft, What.COUNTS_AS if is_keyword else What.MODIFIED, word.place)
    for giver in word.things("from"):
        if giver.card:
            abilities.set_off(draft, giver, -1)
    return card


def _aim_the_action(draft: Draft, card: Thing) -> None:
    """Whoever asks how the only character stands after an action means that it was the one chosen."""
    others = [thing for thing in draft.reading.things if thing.count and thing is not card]
    if len(others) == 1 and (by := others[0]).card and by.is_a("action") and not by.aims and card.is_a("character"):
        aims = [aim for each in card_sense.at_work(by.card) for aim in card_sense.aims(each.tree)]
        if any(aim.is_picked for aim in aims):
            abilities.set_off(draft, by, by.place, Sense.CHOOSE)
            abilities.aim(draft, by, card)


def _of_a_measure(draft: Draft, mood: Mood, word: Verb, card: Thing) -> Asked:
    if mood.modal is Modal.DOES and word.sense == "bonus":
        return Asked(Form.HAPPENS, Happening(What.MODIFIED, card), negated=mood.negated)
    if mood.modal is Modal.DOES and word.sense == "damage" and word.token.number is None:
        if any(draft.tokens[k].text in _STAYING for k in draft.clause(word.place)):
            _presume(draft, card, "damaged")
        return Asked(Form.HAPPENS, Happening(What.DAMAGE, card), negated=mood.negated)
    if not (what := _MEASURES.get(word.sense)):
        raise Unfit
    # Damage doesn't lower Willpower, but a player who asks may mean what is left.
    if what is What.WILLPOWER and (
        card.facts.get("damage") or What.TAKES_DAMAGE in card_sense.in_the_air(draft.reading)
    ):
        raise Unfit
    if what is What.STRENGTH and _is_fighting(draft, word, card):
        # Against Resist, its Strength isn't the damage that it deals.
        if any(abilities.has_keyword(thing, "Resist") for thing in draft.reading.things if thing is not card):
            raise Unfit
        what = What.DEALS_DAMAGE
    return _counted(mood, word, Happening(what, card))


def _is_fighting(draft: Draft, word: Verb, card: Thing) -> bool:
    taken = (deed for deed in draft.reading.deeds if deed.verb in deeds.TURN_ACTIONS)
    last = max(taken, key=lambda deed: deed.place, default=None)
    if last and last.verb == Do.CHALLENGE and deeds.is_in(last, card):
        return True
    if draft.token(word.place + 1).text == "while" and draft.token(word.place + 2).text.startswith(_ATTACKING):
        return True
    # A play that is told in passing, or not at all, comes before the challenge.
    return any(deed.card is card for deed in deeds.of(draft, Do.CHALLENGE)) and not draft.has(Kind.TIME)


def _counted(mood: Mood, word: Verb, about: Happening) -> Asked:
    """Either "is it 3?" or "how much?"."""
    if mood.modal is not (Modal.DOES if word.token.numbers else Modal.HOW):
        raise Unfit
    return Asked(Form.AMOUNT, about._replace(amount=word.token.number), negated=mood.negated)
