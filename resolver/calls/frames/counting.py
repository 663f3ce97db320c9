"""Does it count as a card of some kind, as drawing, or for what a card's text asks?"""

from __future__ import annotations

from functools import partial

from grammar.calls.tokens import Kind, Token, stem
from grammar.cards import nodes as n
from resolver.calls.frames.frame import Frame, Modal, Put, card_of, is_bare, is_glue, named, says, stems, the_one
from resolver.calls.readings import abilities
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Happening, Thing
from resolver.calls.readings.verbs import Sense
from resolver.scenes.scene import ME
from resolver.situations.question import Form, What

_COUNTING = ("count as", "counts as", "considered")
_LEADING_ON = stems("trigger set proc")
_DEEDS = {What.DRAWS, What.DISCARDS, What.HEALED, What.BANISHED, What.CHOSEN}


def find(draft: Draft, put: Put) -> Frame | None:
    verb = next((k for k in put.sentence if draft.tokens[k].text in _COUNTING), None)
    if put.modal is Modal.DOES and (frame := _of_what_it_is(draft, put)):
        return frame
    if put.modal is not Modal.DOES or verb is None or not draft.cards:
        return None
    if verb not in put.places:
        raise Unfit
    rest, first = range(verb + 1, put.sentence.stop), draft.token(verb + 1)
    is_as_printed = card_of(draft, draft.token(verb - 1)) and not draft.places(range(verb), Kind.VERB)
    if first.kind is Kind.THING and is_as_printed and (word := _word(draft, first)):
        glue = [k for k in put.places if k > verb and is_glue(draft.tokens[k])]
        return Frame([verb, verb + 1, *glue], partial(_of_a_kind, draft, put, verb, word))
    if first.kind is not Kind.VERB or first.ending != "ing":
        return None
    subject = [k for k in range(put.places.start, verb) if draft.tokens[k].text in ("that", "this", "it")]
    places = [k for k in rest if _is_wording(draft, draft.tokens[k], is_the_deed=k == verb + 1)]
    return Frame([*subject, verb, *places], partial(_of_a_deed, draft, put, verb, first))


def _of_what_it_is(draft: Draft, put: Put) -> Frame | None:
    """As in "is that song an action?"."""
    places = [k for k in draft.everywhere if draft.tokens[k].kind is not Kind.JOINT]
    said = [draft.tokens[k] for k in places]
    if len(said) != 3 or said[0].text != "is" or not card_of(draft, said[1]) or said[2].kind is not Kind.THING:
        return None
    word = _word(draft, said[2])
    return Frame(places[2:], partial(_of_a_kind, draft, put, places[2], word)) if word else None


def _word(draft: Draft, thing: Token) -> str:
    """The one name, classification, ink or type that "a Hero" or "a song" says."""
    if not thing.parts[0].is_a(Kind.DETERMINER, "a"):
        return ""
    if card := card_of(draft, thing):
        return card.names[0] if len(thing.parts) == 2 and len(card.names) == 1 else ""
    words = [part for part in thing.parts[1:] if not part.is_a(Kind.NOUN, "character", "card", "one")]
    is_a_kind = len(words) == 1 and (words[0].kind is Kind.CLASSIFICATION or words[0].value in ("song", "action"))
    return words[0].value if is_a_kind else ""


def _is_wording(draft: Draft, token: Token, is_the_deed: bool) -> bool:
    if token.kind is Kind.VERB:
        return is_the_deed or says(token, _LEADING_ON) or (token.value in draft.echoes and token.ending != "ed")
    is_small = token.kind in (Kind.PRONOUN, Kind.PLAYER) or (token.kind is Kind.UNIT and not token.numbers)
    return is_small or is_glue(token) or is_bare(token) or token.value == "under"


def _of_a_kind(draft: Draft, put: Put, verb: int, word: str) -> Asked:
    card = the_one(thing for _, thing in draft.things_in(range(put.places.start, verb)))
    # "For her ability" may ask more than the kind: whether it is another card, or in play.
    others = [thing for thing in named(draft) if thing is not card]
    if not card.card or draft.reading.deeds or (not others and verb + 2 < put.places.stop):
        raise Unfit
    draft.cast.update([card, *others])
    return Asked(Form.HAPPENS, Happening(What.COUNTS_AS, card, word=word), negated=put.negated)


def _of_a_deed(draft: Draft, put: Put, verb: int, deed: Token) -> Asked:
    """For a card that watches for it, that is whether the card triggers."""
    behind = [thing for k, thing in draft.things_in(draft.everywhere) if k > verb]
    if watchers := [
        thing for thing in behind or named(draft) if watches(thing, "" if behind else stem(deed.text.split()[0]))
    ]:
        watcher = the_one(watchers)
        for doer in (thing for thing in named(draft) if thing is not watcher and not draft.reading.deeds):
            abilities.set_off(draft, doer, doer.place)
        draft.cast.add(watcher)
        # The card that it counts for isn't the one that is played.
        is_its_own = watcher in behind and all(
            each.card is watcher and each.verb == Do.PLAY for each in draft.reading.deeds
        )
        if not draft.reading.deeds or is_its_own:
            raise Unfit
        return Asked(Form.HAPPENS, Happening(What.TRIGGERS, by=watcher), negated=put.negated)
    what = What.CHOSEN if deed.value == Sense.CHOOSE else deed.value
    if what not in _DEEDS:
        raise Unfit
    if behind:
        return _for_a_text(draft, put, the_one(behind), What(what))
    abilities.set_off(draft, by := the_one(named(draft)), by.place)
    return Asked(Form.HAPPENS, Happening(What(what), by=by), negated=put.negated)


def _for_a_text(draft: Draft, put: Put, card: Thing, what: What) -> Asked:
    """For a text that asks "if you discarded a card", that is whether its player did. The card has no more to say."""
    terms = [
        each for ability in (card.card.abilities if card.card else ()) for each in n.find(ability.tree, n.Condition)
    ]
    if what not in (What.DRAWS, What.DISCARDS) or not terms or stem(what) not in draft.echoes or card in draft.cast:
        raise Unfit
    draft.reading.things.remove(card)
    draft.parties = {place: party for place, party in draft.parties.items() if party is not card}
    for doer in named(draft) if not draft.reading.deeds else ():
        abilities.set_off(draft, doer, doer.place)
    if not draft.reading.deeds:
        raise Unfit
    return Asked(Form.HAPPENS, Happening(what, player=card.side or ME), negated=put.negated)


def watches(thing: Thing, verb: str) -> bool:
    """It has just one trigger, of that verb if one is given."""
    triggers = [t for each in (thing.card.abilities if thing.card else ()) for t in n.find(each.tree, n.Trigger)]
    if len(triggers) != 1:
        return False
    event = triggers[0].event
    return verb in event.verb if verb else not (isinstance(event.cards, n.This) and event.verb is n.Verb.PLAY)
