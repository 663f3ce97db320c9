"""Reads a verb about an ability as a whole: "does it trigger?", "does Resist apply?", "do I get the draw?"."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from grammar.calls.tokens import Kind
from grammar.cards import nodes as n
from resolver.calls.readings import deeds, roles
from resolver.calls.readings.abilities import aim, set_off, text_does
from resolver.calls.readings.draft import Draft, Verb
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Happening, Thing
from resolver.calls.readings.verbs import Sense, is_noun
from resolver.situations.question import What

_TRIGGERED_KEYWORDS = ("Support", "Vanish")
# What it costs to be the card at work, by how a thing stands to the verb.
_AT_WORK = {
    "subject": 0, "self": 0, "object": 0.2, "from": 0.3, "of": 0.3, "carried": 0.5, "for": 0.8, "left": 0.8,
    "earlier": 1, "later": 1.5,
}  # fmt: skip
_GOTTEN = (What.DRAWS, What.TO_INKWELL, What.SAVES, What.SEEN)


def read(draft: Draft, verb: Verb, what: What) -> Happening:
    said = [(thing, draft.tokens[k]) for k, thing in draft.things_in(draft.clause(verb.place))]
    keywords = {thing: token.value for thing, token in reversed(said) if token.kind is Kind.KEYWORD}
    words = {draft.tokens[k].value for k in draft.places(draft.clause(verb.place), Kind.KEYWORD)}
    unspoken = [
        thing for thing in draft.reading.things if thing not in verb.relations and words & thing.keywords.keys()
    ]
    effect = _effect_named(draft, verb)
    could_be_meant = partial(_could_be_meant, keywords, what, effect)
    by = unspoken[0] if unspoken else roles.fill(draft, "at work", verb, could_be_meant, _AT_WORK)
    assert by is not None
    is_of_damage = draft.clause_has(verb.place, Kind.UNIT, "damage")
    if verb.token.text in ("keep", "keeps") and (verb.is_far_from(by) or is_of_damage):
        # That it once applied isn't that anything is kept.
        raise Unfit
    draft.cast.add(by)
    keyword = keywords.get(by) or ("" if by.card else next(iter(by.keywords), ""))
    occasions = [thing for thing in verb.things("subject", "from", "on", "into", "for", "with") if thing is not by]
    verb.filled.update(occasions)
    for first in (each for each in occasions[:1] if not deeds.last_of(draft, each)):
        if first.is_a("action") or (first.card and draft.forks.either("occasion", 0.5, 0.5)):
            set_off(draft, first, verb.place)
            if keyword and not first.aims and text_does(first, Sense.CHOOSE):
                aim(draft, first, by)
    if keyword:
        return Happening(what, by, word=keyword) if what is What.APPLIES else Happening(what, by=by, ability=keyword)
    is_a_fact = not verb.is_asked and not draft.is_in_question(verb.place)
    if not verb.is_noun and (verb.is_asked or is_a_fact or not draft.reading.deeds):
        # What is said to be at work now was set off before.
        set_off(draft, by, -1 if is_a_fact and what is What.APPLIES else verb.place, effect)
    return _by_its_effect(draft, verb, Happening(what, by=by))


def _by_its_effect(draft: Draft, verb: Verb, found: Happening) -> Happening:
    """ "Do I get the draw?" asks about the draw, which an ability that triggers may still not give."""
    if not (verb.is_asked and found.by and found.what is What.APPLIES and verb.token.text.startswith(("get", "got"))):
        return found
    for place in draft.places(draft.clause(verb.place), Kind.VERB, *_GOTTEN):
        if is_noun(draft, place) and text_does(found.by, sense := draft.tokens[place].value):
            return Happening(What(sense), by=found.by)
    return found


def _effect_named(draft: Draft, verb: Verb) -> str:
    """What the ability is called by, as in "do I get the heal?" and "does his draw trigger?"."""
    beside = range(max(verb.place - 1, 0), min(verb.place + 3, draft.clause(verb.place).stop))
    said = [draft.tokens[k].value for k in draft.places(beside, Kind.VERB) if k != verb.place and is_noun(draft, k)]
    said += [What.GAINS_LORE for k in draft.places(beside, Kind.UNIT, "lore") if k > verb.place]
    return next((each for each in said if any(text_does(thing, each) for thing in draft.reading.things)), "")


def _could_be_meant(keywords: Mapping[Thing, str], what: What, effect: str, thing: Thing) -> bool:
    """Beside a keyword, an action is only the occasion."""
    if effect and not text_does(thing, effect):
        return False
    return thing in keywords or (_could_work(thing, what) and not (keywords and thing.is_a("action")))


def _could_work(thing: Thing, what: What) -> bool:
    trees = [each.tree for each in thing.card.abilities] if thing.card else []
    if what is not What.TRIGGERS:
        return bool(trees or thing.keywords)
    names = [*thing.keywords, *(getattr(tree, "name", "") for tree in trees)]
    return any(name in _TRIGGERED_KEYWORDS for name in names) or any(n.find(tree, n.Trigger) for tree in trees)
