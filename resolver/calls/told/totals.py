"""A change that is told by what it comes to: "she is pumped to 8", "I quest up to 20"."""

from __future__ import annotations

from grammar.calls.tokens import Kind, stem
from resolver.calls.parties import stocks
from resolver.calls.readings import abilities, card_sense
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Deed, Happening, Thing
from resolver.calls.readings.verbs import Sense
from resolver.scenes.scene import ME, facing
from resolver.situations.question import What

_STATS = ("strength", "willpower", "lore")
_CHANGING = (What.MODIFIED, Sense.BOOST, Sense.SUPPORT)
_SCORING = {stem(word) for word in ("quest", "hit", "reach", "get", "go", "climb")}
# A number this large is a player's lore.
_A_SCORE = 13


def find(draft: Draft) -> dict[int, int]:
    """The place of each such verb, with that of its number. Uses them up."""
    stocks.read(draft)
    found = {}
    for place, _ in draft.free(draft.everywhere, Kind.VERB):
        units = [k for k in draft.places(draft.clause(place), Kind.UNIT) if k > place and draft.tokens[k].numbers]
        is_told = not draft.is_in_question(place) and not draft.places(draft.lead_up(place), Kind.NOT)
        if is_told and units and (_is_a_score(draft, place, units[0]) or _is_a_stat(draft, place, units[0])):
            found[place] = units[0]
            draft.used.update([place, units[0]])
    return found


def _is_a_score(draft: Draft, verb: int, number: int) -> bool:
    unit, is_next = draft.tokens[number], number == verb + 1 or draft.parse.prepositions[number] == "to"
    is_large = unit.value in ("number", "lore") and unit.numbers[0] >= _A_SCORE
    return is_large and is_next and stem(draft.tokens[verb].text.split()[0]) in _SCORING


def _is_a_stat(draft: Draft, verb: int, number: int) -> bool:
    is_changing = draft.tokens[verb].value in _CHANGING or draft.tokens[verb].text.startswith("reduc")
    # Whatever takes a Strength "to 0" changes it.
    is_changing |= bool(draft.places(draft.lead_up(verb), Kind.UNIT, "strength")) and draft.tokens[verb].ending == "ed"
    is_of_damage = draft.clause_has(verb, Kind.UNIT, "damage") or draft.clause_has(verb, Kind.KEYWORD, "Resist")
    is_a_total = draft.parse.prepositions[number] == "to" or draft.tokens[verb].text.endswith(" to")
    is_a_value = draft.tokens[number].value in ("number", "bonus", *_STATS)
    return is_changing and is_a_value and is_a_total and not is_of_damage


def record(draft: Draft, found: dict[int, int]) -> None:
    for verb, number in found.items():
        (_score if _is_a_score(draft, verb, number) else _change)(draft, verb, number)


def _score(draft: Draft, verb: int, number: int) -> None:
    """A quest gets the player there."""
    side, total = draft.speaker(verb) or ME, draft.tokens[number].numbers[0]
    questers = [thing for _, thing in draft.things_in(draft.clause(verb)) if thing.is_a("character")]
    quester = questers[0] if questers else draft.add(Thing(verb))
    worth = quester.card.lore if quester.card else quester.facts.get("lore")
    gain = total - draft.reading.counts.setdefault((side, "lore"), total - (worth or 1))
    if gain < 1 or worth not in (None, gain):
        raise Unfit
    quester.side, quester.facts["lore"] = quester.side or side, gain
    draft.cast.add(quester)
    draft.reading.deeds.append(Deed(Do.QUEST, verb, quester, side=side))
    draft.reading.taken.append(Happening(What.GAINS_LORE, quester, amount=gain))


def _change(draft: Draft, verb: int, number: int) -> None:
    """A named card is changed by the difference. A stand-in starts as near to it as a card can be printed."""
    unit, relations = draft.tokens[number], draft.relations(verb)
    near = [
        t for r in ("object", "subject", "carried") for t, its in relations.items() if its == r and isinstance(t, Thing)
    ]
    if not near or any(abilities.text_does(thing, What.MODIFIED) for thing in near[1:]):
        raise Unfit
    card, said = near[0], " ".join(draft.tokens[k].text for k in draft.clause(verb) if k <= number)
    stat = next((stat for stat in _STATS if stat in said), "strength")
    total = -abs(unit.numbers[0]) if "minus" in unit.text else unit.numbers[0]
    # What a stand-in is knocked down to can't be what it started with.
    start = max(total, 0) + (draft.tokens[verb].value == What.BANISHED)
    printed = getattr(card.card, stat) if card.card else card.facts.setdefault(stat, start)
    if printed is None or (card.card and card_sense.changes_its_own(card.card, stat)):
        raise Unfit
    draft.cast.add(card)
    if actor := draft.speaker(verb):
        card.side = card.side or (actor if total > printed else facing(actor))
    if total != printed:
        effect = Happening(What.MODIFIED, card, word=stat, amount=total - printed)
        draft.reading.deeds.append(Deed(Do.EFFECT, verb, effect=effect))
