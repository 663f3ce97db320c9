"""The subject or verb that a clause leaves to be understood, from the clauses before it."""

from dataclasses import replace

from grammar.table_talk.nodes import DEEDS, STATEMENTS, TURN_ACTIONS, Clause, Thing, Verb
from resolver.english.abilities import Abilities
from resolver.english.references import References

CHOOSING = ("choose", "support")
_CHARACTERS_VERBS = {"quest", "challenge", "sing", "move", "boost", "shift"}


class Gaps:
    def __init__(self, references: References, abilities: Abilities) -> None:
        self.references, self.abilities = references, abilities
        self.previous = Clause(sentence=-1)
        self.deed = Clause(sentence=-1)  # the last clause that told of an action

    def filled(self, clause: Clause, after: Clause) -> Clause:
        clause, previous = self.with_pronoun_settled(clause), self.previous
        if clause.meaning == "repeat" and self.deed.meaning == "end":
            return clause.as_verb("end")
        if self.is_another_try(clause):
            last = self.references.table.actions[-1]
            return clause.as_verb(last.verb, player=clause.player or last.player)
        if copies := self.copies(clause):
            return replace(clause, objects=copies, counts=())
        if not clause.verb and clause.objects and clause.mood != "asked":
            return self.with_verb(clause, after)
        if previous.sentence != clause.sentence or not previous.verb:
            return clause
        if (
            (previous.meaning, previous.things) == ("shift", ())
            and clause.meaning in ("play", "put")
            and clause.form == "to"
        ):
            return clause.as_verb("shift")  # "I use Shift to play A on B"
        if previous.opener == "after" and clause.meaning in STATEMENTS and previous.meaning in DEEDS:
            return replace(clause, marks=clause.marks | {"afterwards"})
        return clause if clause.player or clause.subjects else self.with_subject(clause)

    def is_another_try(self, clause: Clause) -> bool:
        """ "I quest with A and then try B"."""
        tries = clause.verb is not None and self.references.said(clause.verb).lower() in ("“try”", "“tries”", "“tried”")
        if tries and (last := self.references.table.last) and last.verb == "challenge":
            return bool(clause.linked("with", "into", "at"))
        if not tries or self.deed.meaning not in ("quest", "ink", "play", "boost") or len(clause.objects) != 1:
            return False
        return self.deed.meaning != "play" or self.references.is_waiting(clause.objects[0])

    def copies(self, clause: Clause) -> tuple[Thing, ...]:
        """ "I have two A and they have one"."""
        counted = [thing for thing in self.previous.objects if thing.head == "name" and thing.count]
        [count] = clause.counts if len(clause.counts) == 1 else [None]
        if not count or count.what or count.zone or clause.things or clause.meaning != "have" or self.previous.counts:
            return ()
        return tuple(
            Thing("name", each.name, count=count.number, zone=each.zone, kind=each.kind) for each in counted[-1:]
        )

    def with_pronoun_settled(self, clause: Clause) -> Clause:
        """ "He" may be the opponent, and "they" may be characters."""
        if clause.subjects and clause.subjects[0].head == "he" and self.is_about_a_player(clause):
            return replace(clause, player=clause.subjects[0].seat, subjects=())
        if clause.player == "opp" and self.is_about_a_group(clause):
            return replace(clause, player=None, subjects=(Thing("them", start=clause.start, end=clause.end),))
        return clause

    def is_about_a_player(self, clause: Clause) -> bool:
        """ "He plays a song" and "she has 3 ink" are about the opponent."""
        if clause.meaning in STATEMENTS:
            return bool(clause.objects or [count for count in clause.counts if count.what != "damage"])
        uses_a_card = clause.linked("with") and clause.meaning in TURN_ACTIONS
        return bool(clause.meaning in ("play", "ink", "end", "pay") or uses_a_card or not self.references.recent)

    def is_about_a_group(self, clause: Clause) -> bool:
        """ "They sing it together" is about the characters just named."""
        group = self.references.group
        if not group or "they" not in self.references.said(clause).lower():
            return False
        acts = clause.meaning == "sing" or (clause.meaning == "quest" and all(each.link for each in clause.objects))
        return acts and not clause.linked("with") and self.references.recent[0] in group

    def with_subject(self, clause: Clause) -> Clause:
        previous = self.previous
        if self.is_means(previous, clause):
            return replace(clause, subjects=previous.objects)
        moves_another = clause.meaning in ("shift", "move", "boost") and any(not each.link for each in clause.objects)
        if clause.meaning not in _CHARACTERS_VERBS or clause.linked("with") or moves_another:
            return clause
        return replace(clause, subjects=tuple(map(Thing.again, previous.subjects)))

    def is_means(self, clause: Clause, after: Clause) -> bool:
        """ "I exert A to sing", "I use A and B to challenge", "I send A questing"."""
        acts = after.meaning in ("sing", "quest", "challenge") and after.sentence == clause.sentence
        if not acts or not clause.objects:
            return False
        if clause.meaning in ("send", "let"):
            return after.form in ("to", "ing") and len(clause.objects) == 1
        if (clause.meaning, after.meaning) == ("exert", "sing") and not (after.subjects or after.opener):
            return not after.linked("with")
        exerts = clause.meaning in ("exert", "use") and not self.abilities.is_usable(clause.objects[0])
        return exerts and after.form == "to"

    def with_verb(self, fragment: Clause, after: Clause) -> Clause:
        first, *rest = fragment.objects
        aimed = first.kind == "action" and not any(thing.listed for thing in rest[:1])
        if "from hand" in fragment.marks and (aimed or not rest) and fragment.opener != "then":
            return _as_play(fragment)
        means = self.previous.linked("with")
        if fragment.opener == "then" and not rest and first.kind == "action" and [m.kind for m in means] == ["action"]:
            targets = (thing.again() for thing in self.previous.objects if thing not in means)
            return replace(self.previous, objects=(*targets, replace(first, link="with")))  # "I hit A with B, then C"
        goes_on = fragment.opener == "then" and self.deed.meaning in ("play", "ink")
        if first.zone and not goes_on and (not rest or first.zone != "hand"):
            return fragment
        if not rest and after.meaning in DEEDS and any(thing.head == "it" for thing in after.objects[:1]):
            return fragment  # a heading: "A: I play it"
        aims = any(thing.link in ("on", "at") for thing in rest[:1]) or after.form == "to"
        is_action = first.kind == "action" and not first.zone
        aims = aims or (is_action and any(not thing.listed for thing in rest[:1]))
        if repeated := self.repeating(fragment, is_action and (aims or self.gives_way_to_a_play())):
            return repeated
        if is_action and (
            aims or fragment.player or fragment.opener == "then" or (self.references.is_waiting(first) and not rest)
        ):
            return _as_play(fragment)
        if len(rest) % 2 and all(thing.link in ("into", "against") for thing in rest[::2]):
            return fragment.as_verb("challenge")
        usable = aims and after.meaning not in CHOOSING and self.abilities.is_usable(first)
        return fragment.as_verb("use") if usable else fragment

    def gives_way_to_a_play(self) -> bool:
        return self.deed.meaning not in ("ink", "play")

    def repeating(self, fragment: Clause, is_play: bool) -> Clause | None:
        """ "..., then A on B" repeats the last verb."""
        deed, first = self.deed, fragment.objects[0]
        if is_play or fragment.opener != "then" or deed.sentence != fragment.sentence or deed.meaning == "end":
            return None
        if self.previous.meaning == "choose" and (self.references.known(first) or first.owner):
            return fragment.as_verb("choose")
        if deed.meaning == "move" and all(thing.kind == "location" for thing in fragment.objects):
            movers = (thing.again() for thing in deed.things if thing.link is None)  # "I move A to B, then C"
            stops = (replace(thing, link="to") for thing in fragment.objects)
            return replace(fragment, verb=deed.verb, player=deed.player, objects=(*movers, *stops))
        if first.link not in (None, "with") and deed.meaning in ("use", "play"):  # "then again on B"
            same = tuple(map(Thing.again, (*deed.subjects, *deed.objects)[:1]))
            return replace(fragment, verb=deed.verb, player=deed.player, objects=same + fragment.objects)
        if deed.meaning in ("play", "quest", "ink", "use", "boost") or any(thing.link for thing in fragment.objects):
            return replace(fragment, verb=deed.verb, player=deed.player)
        if deed.meaning == "challenge" and first.at:  # "I send A at B, then C at it"
            return replace(fragment, verb=deed.verb, objects=(replace(first, at=None), replace(first.at, link="at")))
        if deed.meaning == "move" and (places := deed.linked("to")):
            return replace(
                fragment, verb=deed.verb, player=deed.player, objects=(*fragment.objects, places[-1].again())
            )
        return None


def _as_play(fragment: Clause) -> Clause:
    """An action card's name as a verb: "they A my B", "A: 2 to B and 1 to C"."""
    first, *rest = fragment.objects
    aimed = [each if each.link or each.listed else replace(each, link="on") for each in rest if not each.is_number]
    return replace(
        fragment,
        verb=Verb("play"),
        player=fragment.player or next(iter(fragment.chosen_players), None),
        objects=(first, *aimed),
        chosen_players=(),
        counts=tuple(count for count in fragment.counts if count.what),
    )
