"""What one resolution of one ability knows: whose it is, what its words refer to, what it has done."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from grammar.cards import nodes as n
from resolver.engine.cards import Card, CardAbility
from resolver.engine.decisions import Decision, Kind
from resolver.engine.game import Challenge, Game, Happening, Player
from resolver.engine.rules import Rule

# The label of the cards being looked at, revealed or divided up.
GROUP = -1


@dataclass(eq=False)
class Scope:
    game: Game
    source: Card
    ability: CardAbility | None
    controller: Player
    # The subject of the verb being performed.
    actor: Player
    # When several players act, each has their own "that card"; this says whose is meant.
    focus: Player | None = None
    bound: dict[int, dict[Player | None, list[Any]]] = field(default_factory=dict)
    subject: Card | None = None
    challenge: Challenge | None = None
    triggered_by: Sequence[Happening] = ()
    log: list[Happening] = field(default_factory=list)
    # Cards whose move this ability saw, so that it can find them in their new zone (CR 7.1.6).
    followed: set[Card] = field(default_factory=set)
    picked: list[Card] = field(default_factory=list)
    names: tuple[str, ...] = ()
    that_many: int = 0
    times: int = 1
    # How the sentence before went.
    done: bool = False
    accepted: bool = False
    declined: bool = False
    refusals: int = 0
    # The labels of phrases in a part that was skipped: a "may" declined, or an "if" not met.
    unreached: frozenset[int] = frozenset()
    # What is being performed must be done in full: a price, or with `paying`, the cost of a turn action.
    price: bool = False
    paying: bool = False
    lasting_while: n.Condition | None = None
    # A card about to enter play, which an effect can already apply to.
    entering: Card | None = None
    whole: n.Effect | None = None

    @classmethod
    def of(cls, game: Game, source: Card, ability: CardAbility | None = None) -> Scope:
        return cls(game, source, ability, source.owner, source.owner, challenge=game.challenge)

    def kept(self) -> Scope:
        """A copy for later, which the rest of this resolution doesn't disturb."""
        bound = {label: dict(by_focus) for label, by_focus in self.bound.items()}
        own: dict[str, Any] = {"log": list(self.log), "followed": set(self.followed), "picked": list(self.picked)}
        return replace(self, bound=bound, times=1, price=False, **own)

    @contextmanager
    def but(self, **changes: Any) -> Iterator[None]:
        before = {name: getattr(self, name) for name in changes}
        vars(self).update(changes)
        try:
            yield
        finally:
            vars(self).update(before)

    @property
    def title(self) -> str:
        if not self.ability or isinstance(self.ability.tree, n.Action):
            return str(self.source)
        return f"{self.source}'s {self.ability.title}"

    def note(self, text: str, *rules: Rule | None, telling: bool = False) -> None:
        self.game.note(text, *rules, telling=telling)

    def decision(self, kind: Kind, options: Sequence[Any], describe: Callable[[Any], str], **more: Any) -> Decision:
        return Decision(kind, self.source, self.ability and self.ability.name, options, describe, **more)

    def decide(self, kind: Kind, options: Sequence[Any], describe: Callable[[Any], str], **more: Any) -> Any:
        return self.game.decide(self.decision(kind, options, describe, **more))

    def bind(self, label: int, things: list[Any]) -> list[Any]:
        if self.focus:
            self.bound.setdefault(label, {})[self.focus] = things
        else:
            self.bound[label] = {None: things}
        return things

    def is_bound(self, label: int) -> bool:
        by_focus = self.bound.get(label, {})
        return self.focus in by_focus or None in by_focus

    def recall(self, label: int) -> list[Any]:
        by_focus = self.bound.get(label, {})
        if self.focus:
            return by_focus.get(self.focus, by_focus.get(None, []))
        return [thing for things in by_focus.values() for thing in things]

    def forget(self, effect: n.Effect) -> None:
        """Before an effect is repeated, so that its picks are made anew."""
        for label in (getattr(node, "label", 0) for node in n.walk(effect)):
            self.bound.pop(label, None)
            self.unreached -= {label}

    def follow(self, card: Card) -> Card | None:
        """The card as it is now, unless it has since gone where this ability can't find it."""
        card = card.on_top
        while card.became and card in self.followed:
            card = card.became.on_top
        return None if card.gone else card
