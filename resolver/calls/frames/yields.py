"""What does it come to, when the call doesn't say of what: "what do I get?", "what does it run me?", "how much?".

The scene must have just one amount that could be meant.
"""

from __future__ import annotations

import re
from functools import partial

from grammar.calls.tokens import Kind, stem
from resolver.calls.frames import sums
from resolver.calls.frames.frame import Frame, Modal, Put, named, returns_cards, stems, the_one, wording_of
from resolver.calls.readings import abilities, card_sense, deeds
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Deed, Happening, Thing
from resolver.scenes.scene import ME
from resolver.situations.question import Form, What

_GETTING = stems("get gain give earn make net yield provide add pass lend collect")
_PRICES = ("run", "runs", "price", "price of", "price for", "set back", "go for")
_GAINS = (What.GAINS_LORE, What.DRAWS, What.GETS_DROPS, What.MODIFIED)
_OTHERS = (What.TAKES_DAMAGE, What.HEALED, What.LOSES_LORE, What.DISCARDS)
# With one of these, a number would be only part of the answer.
_UNCOUNTED = (What.TO_HAND, What.TO_INKWELL, What.PLAYED, What.SAVES, What.COUNTS_AS, What.READIED)


def find(draft: Draft, put: Put) -> Frame | None:
    if put.modal not in (Modal.HOW, Modal.DOES) or put.negated:
        return None
    places, parties, words = wording_of(draft, put)
    if put.modal is Modal.DOES:
        return _of_a_number(draft, put, places, parties) if words == "#" else None
    asks = " ".join(draft.tokens[k].text for k in draft.places(put.places, Kind.ASKS))
    if asks in ("how big", "how strong") and not words:
        return Frame(places, partial(_size, draft, parties))
    if any(token.value == "Support" for token in draft.tokens) or "support" in draft.echoes:
        words = re.sub(r"^(strength )?((his|her|its|their) )?(support )?(?=give|add|lend|pass)", "", words)
    verb, _, rest = words.partition(" ")
    if words.removesuffix(" ink") in _PRICES:
        return Frame(places, partial(_price, draft, parties))
    if words == "worth":
        return Frame(places, partial(_worth, draft, parties))
    if stem(verb) in _GETTING and rest in ("", "on", "to", "from", "off", "for", "out of"):
        # After a word of damage, "how many does he get?" is of that.
        is_of_damage = draft.places(range(put.places.start), Kind.UNIT, "damage") and What.TAKES_DAMAGE in draft.echoes
        is_of_damage = is_of_damage or (draft.has(Kind.UNIT, "damage") and draft.has(Kind.VERB, "challenge"))
        return None if is_of_damage else Frame(places, partial(_gain, draft, put, parties, _GAINS))
    # After "and if ...", a bare "how much?" repeats a question that this reading no longer has.
    if words or draft.has(Kind.JOINT, "what_if") or put.sentence.stop > put.places.stop + 1:
        return None
    # "It is how much?" has its subject in the clause in front.
    if draft.token(put.places.start - 1).is_a(Kind.HELPER, "be") and not parties:
        return Frame(places, partial(_price, draft, [put.places.start - 2]))
    said = [k for k in parties if draft.tokens[k].text not in ("it", "that")]
    if said and asks == "how much" and any(draft.tokens[k].text == "is" for k in places):
        return Frame(places, partial(_price, draft, said))
    return None if said else Frame([*places, *parties], partial(_of_the_last_deed, draft, put, asks == "how much"))


def _of_the_last_deed(draft: Draft, put: Put, may_be_a_price: bool) -> Asked:
    """After a play, a bare "how much?" could be of its ink as well as of what it does."""
    last = _last_deed(draft)
    if not may_be_a_price or not last or not last.card or last.verb in (Do.CHALLENGE, Do.QUEST):
        return _gain(draft, put, [], (*_GAINS, *_OTHERS))
    is_lowered, says_is = What.SAVES in card_sense.in_the_air(draft.reading), "is" in put.wording.split()
    if abilities.targets(last.card) and not (is_lowered or says_is):
        return _gain(draft, put, [], (*_GAINS, *_OTHERS))
    is_paid = last.verb in (Do.PLAY, Do.MOVE) and last.singers is None and not abilities.targets(last.card)
    if not is_paid or not (is_lowered or says_is or last.is_shift or last.verb == Do.MOVE):
        raise Unfit
    return Asked(Form.AMOUNT, Happening(What.PAYS, last.card), deed=last)


def _last_deed(draft: Draft) -> Deed | None:
    done = [deed for deed in draft.reading.deeds if deed.verb not in deeds.WAITING]
    return max(done, key=lambda deed: deed.place, default=None)


def _of_a_number(draft: Draft, put: Put, places: list[int], parties: list[int]) -> Frame | None:
    """As in "is it 3?", of an action that draws or gains."""
    numbers = [draft.tokens[k] for k in draft.places(put.places, Kind.UNIT, "number")]
    is_of_an_action = [card.type for card in draft.cards.values()] == ["action"]
    if not numbers or not is_of_an_action or any(draft.tokens[k].text not in ("it", "that") for k in parties):
        return None
    if draft.has(Kind.VERB, "challenge", "quest") or {What.TAKES_DAMAGE, What.MODIFIED} & draft.echoes:
        return None
    return Frame([*places, *parties], partial(_so_many, draft, put, numbers[0].number))


def _so_many(draft: Draft, put: Put, number: int | None) -> Asked:
    about = _of_a_text(draft, put, [], [], (*_GAINS, *_OTHERS)).about
    return Asked(Form.AMOUNT, about and about._replace(amount=number))


def _size(draft: Draft, parties: list[int]) -> Asked:
    """It is the Strength that is meant, unless a text could change the Willpower."""
    card = the_one(_things(draft, parties))
    if any(sums.gives(each, "willpower") for each in draft.cards.values()) or deeds.of(draft, Do.CHALLENGE):
        raise Unfit
    draft.cast.add(card)
    return Asked(Form.AMOUNT, Happening(What.STRENGTH, card))


def _things(draft: Draft, places: list[int]) -> list[Thing]:
    return [thing for place in places if (thing := draft.thing_at(place))]


def _price(draft: Draft, parties: list[int]) -> Asked:
    card = the_one(_things(draft, parties))
    if not card.card or card.zone == "play":
        raise Unfit
    draft.cast.add(card)
    deed = deeds.add(draft, Deed(Do.PLAY, draft.question.places.start, card), is_asked=True)
    return Asked(Form.AMOUNT, Happening(What.PAYS, card), deed=deed)


def _worth(draft: Draft, parties: list[int]) -> Asked:
    """In a call about singing, it would be her cost."""
    card = the_one(_things(draft, parties))
    if any(thing.is_a("song") and thing.type for thing in draft.reading.things) or draft.has(Kind.VERB, "sing"):
        raise Unfit
    if abilities.has_keyword(card, "Singer") and not deeds.does(draft, card, Do.QUEST):
        raise Unfit
    draft.cast.add(card)
    return Asked(Form.AMOUNT, Happening(What.LORE_VALUE, card))


def _gain(draft: Draft, put: Put, parties: list[int], wanted: tuple[What, ...]) -> Asked:
    if any(draft.tokens[k].text.endswith("guy") and not draft.thing_at(k) for k in parties):
        raise Unfit
    said, players = _things(draft, parties), [p for k in parties if isinstance(p := draft.parties.get(k), str)]
    last = _last_deed(draft)
    if last and last.verb == Do.CHALLENGE and What.TAKES_DAMAGE in wanted and last.card:
        if any(_yields(thing, wanted) - {What.MODIFIED} for thing in named(draft)):
            raise Unfit
        return Asked(Form.AMOUNT, Happening(What.DEALS_DAMAGE, last.card))
    if last and last.verb == Do.QUEST and last.card:
        if abilities.has_keyword(last.card, "Support") and not players:
            return _of_support(draft, put, last.card, said)
        if said not in ([], [last.card]) or any(_yields(t, wanted) - {What.GAINS_LORE} for t in _set_off(draft)):
            return _of_a_text(draft, put, said, players, wanted, may_be_lore=False)
        if not players and any(What.GAINS_LORE in _yields(thing, wanted) for thing in named(draft)):
            raise Unfit
        draft.cast.update(said)
        if players:
            return Asked(Form.AMOUNT, Happening(What.GAINS_LORE, player=players[0]))
        return Asked(Form.AMOUNT, Happening(What.GAINS_LORE, last.card))
    return _of_a_text(draft, put, said, players, wanted)


def _set_off(draft: Draft) -> list[Thing]:
    return [thing for thing in named(draft) if thing.card and card_sense.at_work(thing.card)]


def _yields(thing: Thing, wanted: tuple[What, ...]) -> set[What]:
    trees = [each.tree for each in card_sense.at_work(thing.card)] if thing.card else []
    found = {what for what in (*wanted, *_UNCOUNTED) if any(what in card_sense.does(tree) for tree in trees)}
    return found if thing.card and returns_cards(thing.card) else found - {What.TO_HAND}


def _of_support(draft: Draft, put: Put, supporter: Thing, said: list[Thing]) -> Asked:
    is_of_lore = any(stem(token.text) in stems("earn make collect") for token in draft.parse.tokens)
    if is_of_lore or (said in ([], [supporter]) and not _is_handed_on(put, bool(said))):
        raise Unfit
    others = [thing for thing in said if thing is not supporter] or abilities.targets(supporter)
    bearer = the_one(others or [draft.add(Thing(put.places.start, side=supporter.side or ME))])
    abilities.aim(draft, supporter, bearer)
    draft.cast.update([supporter, bearer])
    return Asked(Form.AMOUNT, Happening(What.STRENGTH_CHANGE, bearer, by=supporter))


def _is_handed_on(put: Put, has_a_subject: bool) -> bool:
    """ "What does he get?" may be of his lore."""
    words = set(put.wording.split())
    return bool({"support", "strength"} & words) or (has_a_subject and bool({"add", "give", "lend"} & words))


def _of_a_text(
    draft: Draft, put: Put, said: list[Thing], players: list[str], wanted: tuple[What, ...], may_be_lore: bool = True
) -> Asked:
    able = [thing for thing in named(draft) if _yields(thing, wanted)]
    sources = [thing for thing in said if thing in able] or able
    whats = {what for thing in sources for what in _yields(thing, wanted)}
    whats -= {What.MODIFIED} if players else set()
    if len(whats) != 1 or (what := whats.pop()) not in wanted or not (may_be_lore or set(said) & set(able)):
        raise Unfit
    by = the_one(thing for thing in sources if what in _yields(thing, wanted))
    if what is What.MODIFIED:
        if not by.card or not sums.gives(by.card, "strength") or sums.gives(by.card, "lore"):
            raise Unfit
        return sums.bonus(draft, put, by.card)
    if (not may_be_lore and deeds.does(draft, by, Do.QUEST)) or any(thing is not by for thing in said):
        raise Unfit
    abilities.set_off(draft, by, by.place, what)
    if what in (What.TAKES_DAMAGE, What.HEALED):
        return Asked(Form.AMOUNT, Happening(what, the_one(abilities.targets(by)), by=by))
    return Asked(Form.AMOUNT, Happening(what, player=next(iter(players), ""), by=by))
