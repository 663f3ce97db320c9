"""An action told by its result: "I banish it with A", "A kills B", "I put it into my inkwell"."""

from dataclasses import replace

from grammar.table_talk.nodes import Clause, Thing, Verb, rival
from resolver.english import hints
from resolver.english.abilities import Abilities
from resolver.english.table import Piece

AIMED = {"banish", "hit", "exert", "ready", "return", "remove", "give", "put", "transfer", "take", "discard"}
_WITH_A_CARD = {"draw", "get", "let", "happen", "need", "reveal"}


class Means:
    def __init__(self, abilities: Abilities) -> None:
        self.abilities, self.plays, self.actions = abilities, abilities.plays, abilities.actions
        self.references, self.table = abilities.references, abilities.table

    def take(self, clause: Clause, player: str) -> bool:
        """False when the clause tells of no new action."""
        tool = next((thing for thing in clause.objects if _is_instrument(thing, clause)), None)
        follows = (clause.opener, clause.meaning) == ("so", "exert") and clause.player  # "..., so I exert A"
        if (clause.mood == "reason" and not follows) or not (
            clause.meaning in {*AIMED, "choose"} or (tool and clause.meaning in _WITH_A_CARD)
        ):
            return False
        if tool and tool.head in ("his", "its") and not self.references.recent and clause.things[0].head == "name":
            named = replace(
                clause.things[0].again(), link=tool.link, ability=tool.ability
            )  # "I heal A with his ability"
            clause, tool = (
                replace(clause, objects=tuple(named if each is tool else each for each in clause.objects)),
                named,
            )
        means = tool or next(iter(clause.subjects), None)
        if not means:
            return self.put(clause, player) if clause.meaning == "put" else self.abilities.by_its_cost(clause, player)
        if tool and clause.subjects:  # "A is banished by B"
            owners = [piece.owner for piece in self.references.candidates(tool)]
            player = tool.owner or next(iter(owners), self.table.active or rival(player))
        return self.bring_about(clause, means, player)

    def bring_about(self, clause: Clause, means: Thing, player: str) -> bool:
        targets = [replace(thing, link="on") for thing in clause.things if thing is not means and not thing.is_number]
        targets = self.with_damage_moved(targets, clause)
        if clause.destination and clause.destination.zone == "play":
            targets = [replace(thing, zone=thing.zone or "hand", background=False) for thing in targets]
        card = replace(means, link=None)
        told = Clause(Verb("use"), objects=(card, *targets), start=clause.start, end=clause.end)
        if self.is_challenge(clause, means, targets):
            self.actions.challenge(replace(clause, subjects=(card,), objects=tuple(targets)), player)
        elif means.link and self.is_played_for_it(means):
            self.plays.play(told, player)
        elif self.is_used_for_it(clause, means):
            for _ in range(clause.times):
                self.abilities.use(told, player)
        else:
            return False
        return True

    def with_damage_moved(self, things: list[Thing], clause: Clause) -> list[Thing]:
        """A card has the damage that is moved off it, unless it may have come by some."""
        if clause.meaning not in ("transfer", "remove") or not things:
            return things
        first, *rest = things
        if first.head in ("it", "them") and clause.linked("from"):
            return self.with_damage_moved(rest, clause)  # "it" is the damage
        receives = any(thing.start == first.start for thing in clause.linked("to", "into"))
        if receives or first.damage or any(each.damage or each.involved for each in self.references.candidates(first)):
            return things
        moved = clause.count_of("damage")
        if moved and moved.number:
            return [replace(first, damage=moved.number), *rest]
        return [replace(first, states=first.states | {"damaged"}), *rest] if moved or rest else things

    def is_challenge(self, clause: Clause, means: Thing, targets: list[Thing]) -> bool:
        """ "A hits B" is a challenge, unless it tells how the last one went or an ability of A's could do it."""
        cards, last = self.references.candidate_cards(means), self.table.last
        if clause.meaning not in ("banish", "hit") or len(targets) != 1 or means.ability is not None:
            return False
        vague = means.head == "it" if clause.mood == "may" else clause.mood != "told" and means.head != "name"
        in_passing = last and vague
        if not cards or cards[0].type != "character" or in_passing:
            return False
        fought = last.cast if last and last.verb == "challenge" else []
        if all(set(self.references.candidates(thing)) & set(fought) for thing in (means, targets[0])):
            return False
        just_played = last and last.verb == "play" and last.piece and last.piece.card in cards and last.says("chosen")
        by_ability = just_played or (clause.counts and last) or hints.hurts(cards[0]) or targets[0].kind == "item"
        return "fight" in clause.marks or not (by_ability or clause.mood == "asked")

    def is_played_for_it(self, means: Thing) -> bool:
        """ "I banish it with A", where A does that as it is played."""
        on_play = all(
            "When you play" in card.text and not hints.activated(card) for card in self.references.cards(means)
        )
        return self.references.is_waiting(means) and on_play

    def is_used_for_it(self, clause: Clause, means: Thing) -> bool:
        if not self.abilities.is_usable(means) or any(map(self.is_used_up, self.references.candidates(means))):
            return False
        if not self.table.actions:
            return True
        if clause.mood != "told" and not self.references.is_new(means):
            return False
        triggers = any("When" in card.text for card in self.references.candidate_cards(means))
        return bool(means.link) or means.kind == "action" or (means.head == "name" and not triggers)

    def is_used_up(self, piece: Piece) -> bool:
        last = self.table.last
        just_used = last is not None and last.piece is piece and last.verb == "activate"
        return piece.involved and (piece.card.type == "action" or just_used)

    def put(self, clause: Clause, player: str) -> bool:
        zone, last = clause.destination and clause.destination.zone, self.table.last
        if zone == "inkwell" and not self.is_inked_by_effect(clause):
            self.plays.ink(clause, player)
        elif zone == "play" and not last:
            self.plays.play(clause, player)
        else:
            return False
        return True

    def is_inked_by_effect(self, clause: Clause) -> bool:
        last = self.table.last
        if not last:
            return False
        inked = any(action.verb == "ink" for action in self.table.actions)
        offered = inked or any(hints.offers_inking(piece.card) for piece in self.table.pieces if piece.now == "play")
        return last.says("inkwell") or (offered and clause.mood != "told" and last.verb != "ink")


def _is_instrument(thing: Thing, clause: Clause) -> bool:
    source = thing.link == "from" and clause.meaning in ("give", "get") and thing.kind == "action"
    return source or thing.link in ("with", "by")
