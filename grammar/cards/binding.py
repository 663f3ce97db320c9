"""Binds every pronoun to what it refers to. This is the only place that does.

Each phrase that names cards or players gets a label, in reading order, and each pronoun gets the label of its
antecedent. The engine then only stores and looks up cards by label.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from grammar.cards import nodes as n

_EVENT_ROLES = {
    n.Verb.PLAY: "played",
    n.Verb.MOVE: "moved",
    n.Verb.BE_BANISHED: "banished",
    n.Verb.DISCARD: "discarded",
}


class Unbound(Exception):
    """A pronoun with nothing to refer to."""


@dataclass(eq=False)
class Mention:
    node: Any
    types: set[str]
    roles: set[str] = field(default_factory=set)
    # Only counted or tested for, and so a pronoun's last resort.
    passing: bool = False
    # Given a name or a classification, and so able to be "he" or "she".
    personal: bool = False

    @property
    def is_this(self) -> bool:
        return isinstance(self.node, n.This)

    @property
    def picked(self) -> bool:
        return "picked" in self.roles

    def could_be(self, noun: str) -> bool:
        wanted = {"song", "action"} if noun in ("song", "action") else {noun}
        return noun == "card" or bool(wanted & self.types)


def bound(ability: n.Ability) -> n.Ability:
    tree: n.Ability = _Binder().visit(ability)
    return tree


class _Binder:
    def __init__(self) -> None:
        self.cards: list[Mention] = []
        self.players: list[int] = []
        self.labels = 0
        self.path: list[n.Node] = []
        # What the branch before "otherwise" would have picked.
        self.untaken: list[Mention] = []

    def visit(self, node: Any) -> Any:
        if isinstance(node, n.Ability) and self.path:
            return bound(node)
        self.path.append(node)
        result = self._dispatch(node)
        self.path.pop()
        return result

    def _dispatch(self, node: Any) -> Any:
        match node:
            case n.This():
                self.cards.append(Mention(node, {node.noun} - {"card"}))
                return node
            case n.Combatant():
                self.cards.append(Mention(node, {"character"}))
                return node
            case n.Ref():
                return self._pronoun(node)
            case n.Cards() | n.Top() | n.Both() | n.Either():
                return self._antecedent(node)
            case n.Players() | n.Owner() | n.YouAnd():
                return self._player(n.rebuilt(node, self.visit))
            case n.They():
                return self._they(node)
            case n.Other():
                return n.Other(self._other_than())
            case n.Is(n.Ref() as ref, filter):
                return self._described(ref, filter)
            case n.Modes(count, modes):
                return n.Modes(count, tuple(map(self._apart, modes)))
            case n.If(condition, effect, otherwise) if otherwise:
                return self._branches(condition, effect, otherwise)
            case n.Put(_, (n.Place(host=n.Ref()),)) | n.MoveDamage(to=n.Ref()):
                # A card isn't put under itself, nor damage moved to where it is: the pronoun looks further back.
                name = "places" if isinstance(node, n.Put) else "to"
                early = vars(n.rebuilt(n.changed(node, cards=None), self.visit))[name]
                return n.changed(node, cards=self.visit(node.cards), **{name: early})
        return n.rebuilt(node, self.visit)

    def _described(self, ref: n.Ref, filter: n.Filter) -> n.Condition:
        """After "if it's a character card", "that character" can mean it."""
        cards = self.visit(ref)
        mention = self.cards[-1]
        mention.personal |= bool(n.find(filter, n.Named) or n.find(filter, n.Classified))
        mention.types |= {type for of_type in n.find(filter, n.OfType) for type in of_type.types}
        return n.Is(cards, self.visit(filter))

    def _apart(self, mode: n.Effect) -> Any:
        before = list(self.cards)
        mode, self.cards = self.visit(mode), before
        return mode

    def _label(self) -> int:
        self.labels += 1
        return self.labels

    def _inside(self, *kinds: type) -> bool:
        return any(isinstance(node, kinds) for node in self.path[:-1])

    def _antecedent(self, node: Any) -> n.Selector:
        node = n.changed(n.rebuilt(node, self.visit), label=self._label())
        own = [f for cards in (node, *getattr(node, "parts", ())) for f in getattr(cards, "filters", ())]
        picks = {getattr(cards, "pick", None) for cards in (node, *getattr(node, "parts", ()))}
        types = {type for f in own if isinstance(f, n.OfType) for type in f.types}
        looked_for = any(above.only_looks for above in self.path[:-1])
        roles = self._roles()
        if "chosen" in picks:
            roles |= {"chosen", "picked"}
        elif picks & {"some", "random"} and not looked_for and not self._inside(n.Event):
            roles |= {"picked"}
        if any(isinstance(f, n.Other) for f in getattr(node, "filters", ())):
            roles |= {"other"}
        this_way = any(isinstance(above, n.Happened) and above.period == "this way" for above in self.path)
        passing = looked_for and "chosen" not in picks and not this_way
        personal = any(isinstance(f, n.Named) for f in own)
        self.cards.append(Mention(node, types, roles, passing, personal))
        return node  # type: ignore[no-any-return]

    def _roles(self) -> set[str]:
        parent = self.path[-2]
        if isinstance(parent, n.Event):
            return {_EVENT_ROLES.get(parent.verb, "subject") if parent.cards is self.path[-1] else "object"}
        return {parent.participle}

    def _latest(self, test: Callable[[Mention], object]) -> Mention | None:
        return next((mention for mention in reversed(self.cards) if test(mention)), None)

    def _pronoun(self, ref: n.Ref) -> n.Selector:
        mention = self._referent(ref)
        if mention is None:
            if ref.word not in ("he", "it", "them"):
                raise Unbound(ref.word)
            mention = Mention(n.This(), set())
        if mention in self.untaken:
            return self.visit(n.rewritten(mention.node, _unlabelled))  # type: ignore[no-any-return]
        mention.roles |= self._roles()
        mention.passing = False
        self.cards.append(mention)
        if not hasattr(mention.node, "label"):
            return mention.node  # type: ignore[no-any-return]
        return n.Ref("character" if ref.word == "he" else ref.word, ref.role, mention.node.label)

    def _referent(self, ref: n.Ref) -> Mention | None:
        if ref.role:
            return self._latest(lambda m: ref.role in m.roles and (m.could_be(ref.word) or not m.types))
        if ref.word == "he":
            return self._latest(lambda m: m.picked and m.personal) or self._latest(lambda m: m.is_this)
        if ref.word == "it":
            # What is put somewhere or played is sooner a card just found in a zone than this character.
            if isinstance(self.path[-2], n.Put | n.Play) and self.cards and n.find(self.cards[-1].node, n.In):
                return self.cards[-1]
            return self._latest(lambda m: not m.passing) or self._latest(lambda m: True)
        moving = isinstance(self.path[-2], n.Move) and self.path[-2].cards is ref
        noun = ref.word if ref.word != "them" else "character" if moving else "card"
        named = self._latest(lambda m: not m.passing and not m.is_this and m.could_be(noun))
        if ref.word == "them":
            named = named or self._latest(lambda m: m.is_this)
        passing = self._latest(lambda m: not m.is_this and m.could_be(noun))
        return named or passing or self._latest(lambda m: not m.is_this and not m.types)

    def _other_than(self) -> tuple[n.Selector, ...]:
        """CR 6.1.6: other than a card that the ability has already picked, or else than its own card."""
        parent = next((node for node in reversed(self.path) if isinstance(node, n.Cards)), None)
        if self._inside(n.SameName) and (subject := self._latest(lambda m: not m.passing and not m.is_this)):
            return (_pointer(subject),)
        if len(self.path) > 2 and isinstance(event := self.path[-3], n.Event) and event.other is parent:
            return (n.Subject(),)
        if self._inside(n.Happened) and self._inside(n.Continuous) and not self._latest(lambda m: m.is_this):
            return (n.Subject(),)
        if parent and self._inside(n.Move) and n.OfType(("location",)) in parent.filters:
            return (n.Here(),)
        if parent and (picked := [m for m in dict.fromkeys(self.cards) if m.picked and _could_overlap(m, parent)]):
            return tuple(map(_pointer, picked))
        objects = self._latest(lambda m: "object" in m.roles and not m.is_this and m.could_be("character"))
        return (n.This(), _pointer(objects)) if objects and parent and parent.pick == "chosen" else (n.This(),)

    def _branches(self, condition: n.Condition, effect: n.Effect, otherwise: n.Effect) -> n.Effect:
        condition = self.visit(condition)
        before = list(self.cards)
        effect = self.visit(effect)
        if not any(not mention.passing and not mention.is_this for mention in before):
            self.untaken = [mention for mention in self.cards if mention not in before and mention.picked]
        else:
            self.cards = [mention for mention in self.cards if mention in before]
        return n.If(condition, effect, self.visit(otherwise))

    def _player(self, node: Any) -> n.Player:
        node = n.changed(node, label=self._label())
        # "Opposing" and "than each opponent" name no one that "they" could be.
        if not self._inside(n.Whose, n.Bound) and not isinstance(self.path[-2], n.YouAnd):
            self.players.append(node.label)
        return node  # type: ignore[no-any-return]

    def _they(self, node: n.They) -> n.Player:
        if isinstance(self.path[-2], n.Top) and node.silent:
            subjects = [above.who for above in self.path if isinstance(above, n.By)]
            if not subjects or subjects[-1] == n.You():
                return n.You()
            node = n.They()
        owner = next((above for above in reversed(self.path) if isinstance(above, n.Players)), None)
        if self.players and not owner:
            return n.They(node.silent, self.players[-1])
        if self._inside(n.Event):
            return n.Players("some", "player", label=self._label())
        if node.silent or not self.cards:
            raise Unbound("they")
        return self.visit(n.Owner(n.Ref("card")))  # type: ignore[no-any-return]


def _pointer(mention: Mention) -> n.Selector:
    node: n.Selector = mention.node
    return n.Ref("card", to=mention.node.label) if hasattr(node, "label") else node


def _unlabelled(node: n.Node) -> n.Node:
    return n.changed(node, label=0) if hasattr(node, "label") else node


def _could_overlap(mention: Mention, cards: n.Cards) -> bool:
    types = {type for f in cards.filters if isinstance(f, n.OfType) for type in f.types}
    sides = [
        {f.player == n.You() for f in getattr(c, "filters", ()) if isinstance(f, n.Whose)}
        for c in (mention.node, cards)
    ]
    yours_in_general = sides[1] == {True} and cards.pick == "all"
    in_play = not any(f.card for f in n.find(mention.node, n.OfType))
    return in_play and bool(types & mention.types) and len(sides[0] | sides[1]) < 2 and not yours_in_general
