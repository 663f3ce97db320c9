"""Clauses with the verb of a turn action. Most are one; some tell of earlier turns or of what an effect does."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from grammar.table_talk.nodes import DEEDS, TURN_ACTIONS, TYPES, Clause, Count, Thing, rival
from resolver.english import hints
from resolver.english.abilities import Abilities
from resolver.english.facts import Facts
from resolver.english.gaps import CHOOSING
from resolver.english.table import Action, UnclearError
from resolver.english.turns import follow_turn, pass_turn

_RECORDED = {"end": "end_turn", "use": "activate", "sing": "play", "shift": "play", "arrived": "play"}


class Deeds:
    def __init__(self, facts: Facts, abilities: Abilities) -> None:
        self.facts, self.abilities, self.plays, self.actions = facts, abilities, abilities.plays, abilities.actions
        self.references, self.table = facts.references, facts.table
        self.drops = 0  # ink drops spent on the action to come
        self.last_told = 0  # where the actions of the last clause start
        self.past = 0  # where those end that were told in the past tense

    def is_deed(self, clause: Clause) -> bool:
        """Whether a clause tells of a turn action that is taken or tried."""
        verb = clause.verb
        if not verb or (verb.negated and not (verb.modal and clause.mood == "may")):
            return False
        if self.table.actions and (clause.opener == "or" or self.refers_back(clause)):
            return False
        if self.table.actions and (clause.mood, verb.form) == ("reason", "to"):
            return False  # "they say he had to challenge"
        if clause.mood != "asked":
            return clause.meaning in DEEDS
        first = not self.table.actions or any(map(self.references.is_new, clause.things))
        takes_it = first or verb.form == "ing" or verb.modal
        return takes_it and clause.meaning in TURN_ACTIONS | {"banish", "hit"} and bool(clause.things)

    def refers_back(self, clause: Clause) -> bool:
        """ "Do I have it by the time I've passed?" tells again of an action that was told."""
        if clause.verb and (clause.verb.modal or clause.mood == "may") and self.doubts_the_last(clause):
            return True
        if clause.mood in ("told", "may") or any(map(self.references.is_new, clause.things)):
            return False
        if clause.mood == "asked" and all(thing.head != "name" for thing in clause.things):
            return True
        verb = _RECORDED.get(str(clause.meaning), clause.meaning)
        told = [action for action in self.table.actions if action.verb == verb]
        cast = {piece for action in told for piece in action.cast}
        same = told and all(cast.intersection(self.references.candidates(thing)) for thing in clause.things)
        recalls = clause.form == "past" or clause.mood == "reason" or clause.opener == "when"
        return bool(same) and recalls and not clause.marks & {"again", "twice"}

    def doubts_the_last(self, clause: Clause) -> bool:
        """ "A quests. Can he quest?" asks about that quest, and not about another."""
        last = self.table.actions[-1]
        alike = clause.meaning == last.verb == "quest" and not clause.marks and len(clause.things) == 1
        return alike and clause.things[0].head != "name" and last.piece in self.references.recent[:2]

    def is_history(self, clause: Clause, after: Clause) -> bool:
        """ "I played him last turn" and "I just played her, and ..." say how a character stands."""
        if clause.turn and clause.turn.when == "last":
            return True
        this_turn = clause.meaning == "arrived" or (clause.form == "passive" and clause.turn)
        if self.is_afterthought(clause):
            return True
        if not this_turn or self.table.actions or "from hand" in clause.marks or after.meaning in (None, *CHOOSING):
            return False
        cards = [card for thing in clause.things for card in self.references.cards(thing)]
        quiet = all(card.type == "character" and "When you play" not in card.text for card in cards)
        return quiet and all(piece.zone == "play" for thing in clause.things for piece in self.references.known(thing))

    def is_afterthought(self, clause: Clause) -> bool:
        """ "He quests, though I played him this turn"."""
        played = clause.meaning == "arrived" or (clause.meaning == "play" and clause.form != "base" and clause.turn)
        if not played or len(clause.things) != 1 or clause.things[0].which - {"the"} or clause.form == "s":
            return False
        pieces = self.references.candidates(clause.things[0])[:1]
        return any(piece.zone == piece.now == "play" and piece.spent for piece in pieces)

    def take_history(self, clause: Clause, player: str) -> None:
        played = clause.meaning in ("play", "arrived") and not any(thing.link for thing in clause.things)
        quested = clause.meaning == "quest" and player == "opp"
        if not (played or quested) or any(thing.kind == "action" for thing in clause.things):
            raise UnclearError(f"Tell {self.references.said(clause)} in order, with the end of each turn.")
        state = "exerted" if quested else "dry" if clause.turn and clause.turn.when == "last" else "drying"
        things = tuple(replace(thing, states=thing.states | {state}, link=None) for thing in clause.things)
        self.facts.things(things, player, player)

    def is_part_of_an_effect(self, clause: Clause, player: str) -> bool:
        """ "Can I play it for free?" after an action asks about that action, and starts no new one."""
        last = self.table.last
        if clause.meaning in ("banish", "hit"):
            return True
        if not last:
            return False
        if clause.meaning in ("arrived", "play") and clause.form in ("past", "base") and not clause.things:
            return clause.mood != "told"  # "with the ink I just played"
        if clause.meaning == "play" and clause.subjects and clause.objects and not clause.objects[0].link:
            return True  # a card plays another only by its effect
        if clause.meaning == "move" and clause.form in ("to", "ing"):
            return last.verb in ("play", "activate") and last.says("move")
        if clause.meaning == "ink" and last.says("inkwell") and (clause.form in ("to", "ing") or clause.linked("with")):
            return True
        if clause.mood == "told":
            return False
        if any(thing.head in TYPES and not thing.which for thing in clause.things[:1]):
            return True  # "can I ink my characters?" names none
        return (clause.turn is not None and clause.turn.whose == rival(player)) or self.asks_about(last, clause)

    def asks_about(self, last: Action, clause: Clause) -> bool:
        match clause.meaning:
            case "use":
                return not any(map(self.abilities.is_usable, clause.things[:1]))
            case "move":
                unnamed = not any(thing.head == "name" for thing in clause.things)
                return unnamed and (clause.mood == "supposed" or (last.verb != "move" and last.says("move")))
            case "ink":
                return last.verb != "ink" and last.says("hand into your inkwell")
            case "shift":
                elsewhere = self.is_out_of_hand(replace(clause, objects=clause.things), last)
                return elsewhere or ("free" in clause.marks and self.table.offers_play)
            case "play" | "pay":
                unnamed = all(thing.head == "one" for thing in clause.objects) and self.table.offers_play
                bare = unnamed or (not clause.objects and (clause.mood == "may" or not clause.counts))
                cards = [card for thing in clause.objects[:1] for card in self.references.candidate_cards(thing)[:1]]
                offered = "free" in clause.marks and not any(map(hints.own_free_play, cards))
                offered = offered or any(thing.ability is not None for thing in clause.objects if thing.link == "for")
                return bare or offered or self.is_out_of_hand(clause, last)
            case "sing":
                song = last.verb == "play" and "sung_by" in last.parts and not clause.marks & {"again", "now"}
                return (
                    song and bool(clause.objects) and all(thing.head in ("he", "it", "that") for thing in clause.things)
                )
        return False

    def is_out_of_hand(self, clause: Clause, last: Action) -> bool:
        """Whether the card asked about is the one just played, or lies where only an effect can play it from."""
        if not clause.objects:
            return False
        thing = clause.objects[0]
        known = self.references.known(thing) if self.references.cards(thing) else self.references.recent[:1]
        afresh = thing.which - {"the"} or thing.zone or clause.marks & {"again", "now"}
        if last.verb == "play" and known[:1] == [last.piece] and not afresh:
            return clause.meaning == "play"
        drawn = last.says("draw") and not self.table.offers_play
        return bool(known) and all(piece.zone in ("discard", "under", *["deck"] * (not drawn)) for piece in known)

    def take(self, clause: Clause, player: str, after: Clause) -> None:
        follow_turn(self.table, replace(clause, player=player) if clause.player or clause.subjects else clause)
        self.take_counts(clause, player)
        taken = len(self.table.actions)
        if "or" in clause.marks or ("instead" in clause.marks and self.table.actions):
            raise self.actions.unclear(clause, "there is more than one line of play. Describe one at a time.")
        for part in _parts(clause):
            self.act(part, player)
        for _ in range(clause.times - 1):
            self.act(replace(clause, objects=tuple(map(Thing.again, clause.objects))), player)
        last, acted = self.table.last, len(self.table.actions) > taken
        pays_for_next = after.meaning in DEEDS and after.opener != "then" and clause.form != "ing"
        if last and self.drops and (acted or not pays_for_next):
            last.parts["drops"], self.drops = self.drops, 0
        if last and acted and clause.chosen_players and clause.meaning != "end":
            last.add("choose", *clause.chosen_players)
        if acted:
            self.put_in_order(clause, taken)

    def put_in_order(self, clause: Clause, taken: int) -> None:
        """What is told late, with "before that" or "earlier", goes ahead of what was told in the present."""
        actions = self.table.actions
        turn_start = max((at + 1 for at, action in enumerate(actions) if action.verb == "end_turn"), default=0)
        is_past = clause.form in ("past", "passive")
        if "sooner" in clause.marks:
            at = self.last_told
        elif is_past and clause.marks & {"earlier", "already"}:
            at = self.past
        else:
            at = taken
        at = min(max(at, turn_start), taken)
        moved = actions[taken:]
        actions[at:] = moved + actions[at:taken]
        self.last_told = at
        self.past = at + len(moved) if is_past else self.past

    def take_counts(self, clause: Clause, player: str) -> None:
        """A number in an action is what is paid, or else what the player has."""
        for count in clause.counts:
            stock = count.what == "ink" and (count.owner or "all" in count.which or count.link == "with")
            if stock or not _is_payment(count, clause):
                self.facts.count(count, player, clause)
            elif count.what == "drops":
                self.drops += count.number or 1

    def act(self, clause: Clause, player: str) -> None:
        match clause.meaning:
            case "use" | "pay":
                self.abilities.use(clause, player)
            case "play" | "arrived":
                self.plays.play(clause, player)
            case "shift" | "sing" | "ink" as verb:
                getattr(self.plays, verb)(clause, player)
            case "end":
                self.end(clause, player)
            case verb:
                getattr(self.actions, str(verb))(clause, player)

    def end(self, clause: Clause, player: str) -> None:
        if clause.things:
            raise self.actions.no_part(clause, clause.things[0])
        pass_turn(self.table, player)
        if clause.player == "both":
            self.table.end_turn()


def _is_payment(count: Count, clause: Clause) -> bool:
    paying = clause.meaning in ("pay", "use") or count.link == "for" or (count.link, count.what) == ("with", "drops")
    return count.what in (None, "ink", "drops") and (paying or count.number is None)


def _parts(clause: Clause) -> Iterator[Clause]:
    """ "I attack A with B and C with D" is two challenges, and "I move A to B and C to D" two moves."""
    things = clause.objects
    starts = [
        at
        for at, (thing, after) in enumerate(pairwise(things))
        if thing.listed and after.link and not after.listed and any(each.link for each in things[:at])
        if clause.meaning in ("challenge", "move", "shift", "sing") or (clause.meaning == "use" and thing.head == "one")
        if thing.link in (None, things[0].link)
    ]
    for start, stop in pairwise([0, *starts, len(things)]):
        yield replace(clause, subjects=clause.subjects * (not start), objects=things[start:stop])
