"""Loose verbs, such as "send", "put" and "comes in", take their sense from the cards around them."""

from collections.abc import Callable
from dataclasses import replace

from grammar.table_talk.nodes import TYPES, Clause, Thing
from resolver.english.references import References


class Verbs:
    """One method a loose verb. Each is given the clause and the one after it."""

    def __init__(self, references: References) -> None:
        self.references, self.table = references, references.table

    def plain(self, clause: Clause, after: Clause) -> Clause:
        clause = _active_voice(clause)
        sense: Callable[[Clause, Clause], Clause] | None = getattr(self, f"of_{clause.meaning}", None)
        return sense(clause, after) if sense else clause

    def of_be(self, clause: Clause, _: Clause) -> Clause:
        """ "Their other character is A"."""
        if clause.objects and clause.subjects and all(thing.head in TYPES for thing in clause.subjects):
            kind = clause.subjects[0]
            named = tuple(
                replace(thing, states=thing.states | kind.states, at=thing.at or kind.at, zone=thing.zone or kind.zone)
                for thing in clause.objects
            )
            return clause.as_verb("have", player=kind.owner or clause.player, subjects=(), objects=named)
        return clause

    def of_take(self, clause: Clause, _: Clause) -> Clause:
        """ "A has taken 2 damage", before any action, and "taking 1 damage off A"."""
        if not (hurt := clause.count_of("damage")):
            return clause
        if clause.subjects and not (clause.objects or self.table.actions or clause.mood == "asked"):
            subjects = tuple(replace(thing, damage=hurt.number) for thing in clause.subjects)
            return clause.as_verb("have", subjects=subjects, counts=())
        return clause.as_verb("transfer") if clause.linked("from") else clause

    def of_challenge(self, clause: Clause, after: Clause) -> Clause:
        """ "A challenges and banishes B"."""
        if not clause.objects and after.meaning in ("banish", "hit") and not after.subjects:
            return replace(clause, objects=after.objects[:1])
        return self.of_banish(clause, after)

    def of_banish(self, clause: Clause, _: Clause) -> Clause:
        """ "My A and their exerted B banish each other in a challenge"."""
        fight = clause.meaning == "challenge" or "fight" in clause.marks
        if not fight or len(clause.subjects) != 2 or any(thing.head != "them" for thing in clause.objects):
            return clause
        first, second = sorted(clause.subjects, key=lambda thing: "exerted" in thing.states)
        if "exerted" not in second.states or first.owner == second.owner:
            return clause
        return clause.as_verb("challenge", subjects=(first,), objects=(replace(second, listed=False),))

    def of_support(self, clause: Clause, _: Clause) -> Clause:
        side = next((thing.owner for thing in clause.subjects), None) or self.table.active
        own = (
            replace(each, owner=each.owner or side) if self.references.is_new(each) else each for each in clause.objects
        )
        return clause.as_verb("choose", objects=tuple(own))

    def of_remove(self, clause: Clause, _: Clause) -> Clause:
        return clause.as_verb("pay") if clause.count_of("drops") else clause

    def of_send(self, clause: Clause, after: Clause) -> Clause:
        if after.form in ("to", "ing") and after.meaning in ("quest", "challenge", "sing") and not clause.objects[1:]:
            return clause
        if clause.destination:
            return clause.as_verb("put")
        homes = [thing for thing in clause.linked("to") if thing.kind == "location" and thing.owner != "opp"]
        return clause.as_verb("move" if homes else "challenge")

    def of_move(self, clause: Clause, _: Clause) -> Clause:
        """What is moved to a character is damage."""
        onto_character = any(thing.link and thing.kind == "character" for thing in clause.objects[-1:])
        return clause.as_verb("transfer") if clause.count_of("damage") or onto_character else clause

    def of_enter(self, clause: Clause, _: Clause) -> Clause:
        """ "A comes in", of a card that no effect has brought."""
        if not clause.subjects or self.table.offers_play or not all(map(self.references.is_waiting, clause.subjects)):
            return clause
        cards = tuple(replace(thing, zone=None, damage=None, states=frozenset()) for thing in clause.subjects)
        return clause.as_verb("play", player=cards[0].owner, subjects=(), objects=cards + clause.objects, counts=())

    def of_go(self, clause: Clause, _: Clause) -> Clause:
        """ "Can A go into my inkwell?", and "her Support goes to A"."""
        if clause.destination and clause.destination.zone == "inkwell" and not self.table.actions:
            return clause.as_verb("ink")
        first = next(iter(clause.objects), Thing(""))
        if first.kind == "action" and not first.link and not clause.subjects:
            return clause.as_verb("play")  # "I go A on B"
        if first.link in ("into", "at", "against") and first.kind == "character" and clause.is_told:
            return clause.as_verb("challenge")
        if first.link == "to" and first.kind == "location" and clause.is_told and not self.is_moved_by_effect():
            return clause.as_verb("move")
        return clause.as_verb("give") if any(thing.ability is not None for thing in clause.subjects) else clause

    def is_moved_by_effect(self) -> bool:
        last = self.table.last
        return last is not None and last.verb != "move" and last.says("move")

    def of_give(self, clause: Clause, _: Clause) -> Clause:
        """ "I put A on B", where A is an action."""
        if len(clause.objects) < 2 or clause.destination or clause.subjects:
            return clause
        card = clause.objects[0]
        return clause.as_verb("play") if card.kind == "action" and self.references.is_waiting(card) else clause

    def of_play(self, clause: Clause, _: Clause) -> Clause:
        """A card that is played or put on its namesake is shifted."""
        stacks = len(clause.objects) > 1 and self.is_stack(*clause.objects[:2])
        return clause.as_verb("shift") if stacks else clause

    def of_put(self, clause: Clause, after: Clause) -> Clause:
        return self.of_play(self.of_give(clause, after), after)

    def of_trigger(self, clause: Clause, _: Clause) -> Clause:
        return clause.as_verb("use" if clause.objects else "happen")

    def of_boost(self, clause: Clause, after: Clause) -> Clause:
        """ "A has been boosted and has 2 cards under him"."""
        told_again = clause.form == "passive" and any(thing.under for thing in after.subjects)
        return clause.as_verb("be", marks=frozenset()) if told_again else clause

    def is_stack(self, top: Thing, base: Thing) -> bool:
        return base.link in ("top", "on") and base.owner != "opp" and self.references.is_namesake(top, base)


def _active_voice(clause: Clause) -> Clause:
    """ "A is challenged by B" becomes "B challenges A"."""
    passive = clause.form == "passive" or (clause.form == "past" and clause.linked("by"))
    if not passive or clause.meaning not in ("challenge", "sing"):
        return clause
    at = next((at for at, thing in enumerate(clause.objects) if thing.link == "by"), len(clause.objects))
    agents = tuple(replace(thing, link=None) for thing in clause.objects[at:])
    return replace(clause, subjects=agents, objects=clause.subjects + clause.objects[:at])
