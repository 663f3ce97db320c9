"""Using a card: an action is played, an activated ability is paid for, and one that triggers is accepted."""

from dataclasses import replace

from grammar.table_talk.nodes import Clause, Thing, rival
from resolver.english import hints
from resolver.english.plays import Plays
from resolver.english.table import Role, UnclearError

_COSTS = {"exert": "⟳", "banish": "Banish this", "ready": "ready this"}


class Abilities:
    def __init__(self, plays: Plays) -> None:
        self.plays, self.actions, self.references, self.table = plays, plays.actions, plays.references, plays.table

    def is_usable(self, thing: Thing) -> bool:
        """Whether a phrase names an activated ability, or a card that has one or is an action."""
        cards = self.references.candidate_cards(thing)
        if name := self.references.ability_name(thing):
            return any(name in hints.activated(card) for card in cards)
        granted = self.is_one_granted() and any(card.type != "action" for card in cards)
        return granted or thing.kind == "action" or any(map(hints.activated, cards))

    def is_one_granted(self) -> bool:
        return any(map(hints.grants_ability, self.references.named_cards))

    def use(self, clause: Clause, player: str) -> None:
        """ "Use" and "pay for": a card from the hand is played, and one in play is activated."""
        if not (things := _tool_first(clause)):
            return
        tool, *targets = things
        if targets and self.is_holder(targets[0], tool):
            tool, *targets = replace(targets[0], link=None, ability=tool.ability), *targets[1:]
        in_play = any(piece.now == "play" for piece in self.references.candidates(tool))
        kind = tool.kind or next((piece.card.type for piece in self.references.candidates(tool) if tool.which), "")
        paying = clause.meaning == "pay" or bool(clause.counts and tool.link)
        if tool.ability is None and ((paying and not in_play) or kind == "action"):
            self.plays.play(replace(clause, subjects=(), objects=(replace(tool, link=None), *targets)), player)
        elif self.is_usable(tool):
            self.activate(tool, targets, player)
        elif self.table.actions and (not self.references.is_new(tool) or tool.ability is not None):
            self.accept(tool, targets, player, clause.is_told)
        else:
            raise self.actions.unclear(clause, f"{self.references.said(tool)} has no ability to activate.")

    def is_holder(self, card: Thing, ability: Thing) -> bool:
        """ "I use the ability on A", "I use it with B"."""
        owners = self.references.cards(ability) if ability.head == "ability" else ()
        if owners and card.link == "on" and set(self.references.candidate_cards(card)[:1]) == set(owners):
            return not hints.has_word(owners[0], f"chosen {owners[0].type}")
        if ability.head not in ("ability", "it") or not self.is_usable(card) or card.head != "name":
            return False
        return (card.link == "with" and self.is_one_granted()) or (
            ability.head == "ability" and not self.is_usable(ability)
        )

    def activate(self, tool: Thing, others: list[Thing], player: str) -> None:
        """In "I use A and B on C", both are used, and B is aimed at C."""
        listed = next((at for at, thing in enumerate(others) if thing.link or not thing.listed), len(others))
        tools = [tool, *others[:listed]]
        for thing in tools:
            for piece in self.references.find(thing, Role(side=player, need="use", acts=True)):
                targets = others[listed:] if thing is tools[-1] else []
                self.actions.activate(piece, player, self.references.ability_name(thing), targets)

    def accept(self, tool: Thing, targets: list[Thing], player: str, is_told: bool) -> None:
        """Using an ability that triggers is saying yes to it, during the action that set it off."""
        piece = self.references.one(tool, Role(None, leaning=player))
        if not piece.card.abilities and not self.is_one_granted() and not piece.involved:
            raise UnclearError(f"{piece.name} has no ability to use. What is done with it?")
        action = self.table.actions[-1]
        self.actions.pick(action, targets)
        if is_told and not targets and hints.has_word(piece.card, "you may"):
            action.add("decisions", {"for": piece, "may": True})

    def by_its_cost(self, clause: Clause, player: str) -> bool:
        """Exerting or banishing a card of your own is paying for its ability. So is "I pay to ready it"."""
        pays = clause.meaning in ("exert", "banish") or (clause.meaning, clause.form) == ("ready", "to")
        if not pays or not clause.objects or not self.has_cost(clause.objects[0], str(clause.meaning), player):
            return False
        tool, *targets = clause.objects
        last = self.table.last
        if last and last.piece not in self.references.candidates(tool) and last.says(f"{clause.meaning} chosen"):
            return False
        self.activate(replace(tool, head="it") if tool.head == "them" else tool, targets, player)
        return True

    def has_cost(self, tool: Thing, verb: str, player: str) -> bool:
        if tool.owner == rival(player):
            return False
        cards = [piece.card for piece in self.references.candidates(tool) if piece.owner == player]
        if tool.head in ("him", "his") and all(piece.now != "play" for piece in self.references.candidates(tool)):
            cards = [each.card for each in self.references.recent if (each.owner, each.now) == (player, "play")][:1]
        if cards and verb == "exert" and self.is_one_granted():
            return True
        if not cards and (tool.owner or self.references.is_new(tool)):
            cards = list(self.references.cards(tool))
        return any(hints.activated(card) and hints.has_word(card, _COSTS[verb]) for card in cards)


def _tool_first(clause: Clause) -> list[Thing]:
    """In "A uses her ability on B", what is used is A."""
    things = list(clause.objects)
    if clause.subjects and (not things or things[0].link or things[0].head in ("ability", "his", "its")):
        named = things.pop(0).ability if things and not things[0].link else None
        things.insert(0, replace(clause.subjects[0], ability=named or clause.subjects[0].ability))
    return things
