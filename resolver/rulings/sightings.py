"""Looks in one line of play for what a question is about."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from grammar.cards import nodes as n
from resolver.engine.cards import Card
from resolver.engine.game import Game
from resolver.engine.rules import Rule
from resolver.engine.trace import Did, Kind, Step, Why
from resolver.rulings.reasons import Reason
from resolver.rulings.signs import (
    HURT,
    KEYWORD_RULES,
    KINDS,
    LEAVING,
    PLAYS,
    Sighting,
    is_from,
    is_meant,
    plain,
    sources,
)
from resolver.rulings.standings import Standing
from resolver.situations.acting import is_called
from resolver.situations.question import Matter, What

__all__ = ["Reason", "sight", "sources"]


_BY_AMOUNT = {*HURT, Did.DAMAGE_REMOVED, Did.GAINS_LORE, Did.LOSES_LORE, Did.PAYS_LORE, Did.GETS_DROPS}
_ZONES = {What.TO_HAND: "hand", What.TO_INKWELL: "inkwell", What.TO_DECK: "deck", What.TO_DISCARD: "discard"}
# The steps in which an ability changes something.
_DEEDS = {
    *_BY_AMOUNT, *PLAYS, Did.BANISHED, Did.GOES, Did.DRAWS, Did.DISCARDS, Did.LOOKS, Did.REVEALS, Did.SEARCHES,
    Did.EXERTED, Did.READIED, Did.ALL_INK, Did.LASTS, Did.MOVES_FOR_FREE,
}  # fmt: skip
_KEYWORDS_AT_WORK: dict[str, tuple[Kind, ...]] = {
    "resist": (Did.RESISTS,),
    "ward": (Why.WARD,),
    "evasive": (Why.EVASIVE, Did.REACHES_EVASIVE),
    "alert": (Did.REACHES_EVASIVE,),
    "bodyguard": (Why.BODYGUARD,),
    "rush": (Did.RUSHES,),
    "reckless": (Why.MUST_CHALLENGE, Why.KEYWORD_FORBIDS),
    "adventurous": (Why.ADVENTUROUS, Why.KEYWORD_FORBIDS),
}


def sight(matter: Matter, game: Game, steps: Sequence[Step]) -> Sighting:
    """The game is as the line leaves it, and the steps are those that count."""
    assert matter.what is not None
    return _Lookout(plain(matter), game, steps).sight(matter.what)


class _Lookout:
    def __init__(self, matter: Matter, game: Game, steps: Sequence[Step]) -> None:
        self.matter, self.game, self.steps = matter, game, steps
        self.end = Standing(matter, game, steps)

    def sight(self, what: What) -> Sighting:
        if what in KINDS:
            return self._tallied(what, [step for step in self._of(KINDS[what]) if self._fits(what, step)])
        if what in _ZONES:
            return self._arrivals(_ZONES[what])
        looks: dict[What, Callable[[], Sighting]] = {
            What.LEAVES_PLAY: self._departures,
            What.DEALS_DAMAGE: self._blows,
            What.AFFECTED: self._effects,
            What.APPLIES: self._workings,
            What.SEES_UNDER: self._faces_under,
            What.SURVIVES: self._survival,
            What.INK_EXERTED: self._new_ink,
        }
        return looks[what]() if what in looks else self.end.sight(what)

    def _of(self, kinds: Iterable[Kind]) -> list[Step]:
        return [step for step in self.steps if step.kind in kinds]

    def _cards(self, step: Step) -> list[Card]:
        card, player = self.matter.card, self.matter.player
        # Where a stack goes, each of its cards has a step of its own.
        fits = is_called if self.matter.what in _ZONES else is_meant
        return [c for c in step.cards if (not card or fits(c, card)) and player in ("", c.owner.name)]

    def _is_by(self, step: Step) -> bool:
        if not (self.matter.by or self.matter.ability) or any(is_from(each, self.matter) for each in sources(step)):
            return True
        if step.kind in PLAYS and Rule.PLAYED_BY_EFFECT in step.rules:
            earlier = self.steps[: next(place for place, each in enumerate(self.steps) if each is step)]
            return any(self._is_by(each) for each in [s for s in earlier if s.kind in KINDS[What.RESOLVES]][-1:])
        if step.kind is Did.LETHAL_DAMAGE:
            return any(self._is_by(hurt) for hurt in self._of(HURT) if hurt.cards[0] is step.cards[0])
        # A card's own quest and challenge damage come from no ability.
        doers = step.cards if step.kind is Did.GAINS_LORE else self._strikers(step)
        return not self.matter.ability and any(is_meant(card, self.matter.by) for card in doers)

    def _strikers(self, hurt: Step) -> list[Card]:
        if hurt.kind is not Did.TAKES_DAMAGE or hurt.source:
            return []
        earlier = self.steps[: next(place for place, step in enumerate(self.steps) if step is hurt)]
        return [s.cards[0] for s in earlier if s.kind is Did.STRIKES and s.others[0] is hurt.cards[0]][-1:]

    def _fits(self, what: What, step: Step) -> bool:
        matter = self.matter
        if what in (What.WINS, What.LOSES):
            if step.player:
                return matter.player in ("", step.player.name)
            return any(matter.player in ("", player.name) for player in step.whom) == (what is What.WINS)
        if what is What.SEES and step.kind in (Did.REVEALS, Did.INKS):
            # What is revealed, every player sees.
            return _Lookout(matter._replace(player=""), self.game, self.steps)._fits(What.REVEALS, step)
        if what is What.TAKES_DAMAGE and matter.word and not self._strikers(step):
            return False
        if step.kind is Did.DRAWS and step.so != (what is What.DRAWS_FOR_TURN):
            return False
        if what is What.BANISHED and not any(map(self._was_banished, self._cards(step))):
            return False
        if step.kind in HURT or what in (What.BANISHED, What.HEALED, What.EXERTED, What.READIED, What.CHOSEN):
            concerned = bool(self._cards(step)) or not (step.cards or matter.card)
        else:
            doer = step.player.name if step.player else ""
            cards = step.cards or ([step.source.card] if step.kind is Did.PAYS and step.source else [])
            fits = is_meant if what in (What.GAINS_LORE, What.MOVED) else is_called
            concerned = matter.player in ("", doer) and (not matter.card or any(fits(c, matter.card) for c in cards))
        return concerned and self._is_by(step)

    def _was_banished(self, card: Card) -> bool:
        """A replacement can come between the step and the deed."""
        return any(each.verb is n.Verb.BE_BANISHED and each.card is card for each in self.game.record)

    def _tallied(self, what: What, steps: list[Step]) -> Sighting:
        if what in (What.TAKES_DAMAGE, What.DEALS_DAMAGE):
            each: Counter[Card] = Counter()
            for step in steps:
                each[step.cards[0]] += step.amount
            amounts = set(each.values()) or {0}
            return Sighting(amounts.pop() if len(amounts) == 1 else None, steps)
        return Sighting(sum(self._size(what, step) for step in steps), steps)

    def _size(self, what: What, step: Step) -> int:
        if what is What.SAVES:
            terms = step.value.terms if step.value else ()
            return -sum(t.amount for t in terms if t.amount < 0 and t.source and is_from(t.source, self.matter))
        if what is What.PAYS or step.kind in _BY_AMOUNT:
            return step.amount
        is_narrowed = self.matter.card or what in (What.BANISHED, What.EXERTED, What.READIED, What.CHOSEN)
        return len(self._cards(step) if is_narrowed else step.cards) or 1

    def _arrivals(self, zone: str) -> Sighting:
        steps = [step for step in self._of(LEAVING) if not (step.kind is Did.DRAWS and step.so) and self._is_by(step)]
        moved = [(step, card) for step in steps for card in self._cards(step) if self._arrives(card, zone)]
        if not self.matter.card:
            # Left out are an action that has resolved, and the card that a player inks for the turn.
            spent = [c for _, c in moved if c.zone == "play" and _is_action(c) and zone == "discard"]
            moved = [(s, c) for s, c in moved if s.kind is not Did.INKS and c not in spent]
        return Sighting(len({card.face for _, card in moved}), [step for step, _ in moved])

    def _arrives(self, card: Card, zone: str) -> bool:
        """A card that is returned has gone to the hand, even if it is then discarded at random."""
        is_returned = self.matter.card and zone == "hand" and card.zone == "play" and card.became
        return _last(card).zone == zone or bool(is_returned and card.became and card.became.zone == zone)

    def _departures(self) -> Sighting:
        steps = [step for step in self._of(LEAVING) if self._is_by(step)]
        left = [(s, c) for s in steps for c in self._cards(s) if c.zone == "play" and c.gone and not _is_action(c)]
        return Sighting(len({card for _, card in left}), [step for step, _ in left])

    def _blows(self) -> Sighting:
        dealer = _Lookout(Matter(by=self.matter.card or self.matter.by), self.game, self.steps)
        hurts = [step for step in self._of((Did.TAKES_DAMAGE, Did.DAMAGE_PUT)) if dealer._is_by(step)]
        strikes = [step for step in self._of((Did.STRIKES,)) if is_meant(step.cards[0], dealer.matter.by)]
        return self._tallied(What.DEALS_DAMAGE, hurts)._replace(steps=[*strikes, *hurts])

    def _survival(self) -> Sighting:
        death = self.sight(What.BANISHED)
        return Sighting(int(not death.amount), death.steps)

    def _new_ink(self) -> Sighting:
        """With none, or with some each way, there is no one answer."""
        steps = [step for step in self._of((Did.GOES, Did.INKS)) if self._is_by(step)]
        steps = [step for step in steps if step.cards and _last(step.cards[0]).zone == "inkwell"]
        if len(ways := {_last(card).exerted for step in steps for card in step.cards}) != 1:
            return Sighting(0 if not ways and self.matter.by else None)
        causes = self._of((Did.INK_ENTERS_EXERTED,)) or steps
        return Sighting(1, causes) if ways.pop() else Sighting(0, [Step(Reason.INK_AT_ONCE, (Rule.INK_CARD,)), *steps])

    def _faces_under(self) -> Sighting:
        """With none there, or with some each way up, there is no one answer."""
        hosts = [card for card in self.game.in_play if is_meant(card, self.matter.card)]
        if len(ways := {card.facedown for host in hosts for card in host.under}) != 1:
            return Sighting(None)
        return Sighting(0, [Step(Reason.FACEDOWN)]) if ways.pop() else Sighting(1, [Step(Reason.FACEUP)])

    def _effects(self) -> Sighting:
        steps = [s for s in self.steps if _is_deed(s) and self._cards(s) and self._is_by(s)]
        steps = steps or self.end.modifying(self.end.present())
        return Sighting(int(bool(steps)), steps)

    def _workings(self) -> Sighting:
        matter, word = self.matter, self.matter.word.casefold()
        if word in _KEYWORDS_AT_WORK:
            steps = [s for s in self._of(_KEYWORDS_AT_WORK[word]) if any(KEYWORD_RULES[word] in r for r in s.rules)]
        elif word == "challenger":
            steps = [s for s in self._of((Did.STRIKES,)) if s.value and not all(t.source for t in s.value.terms)]
        elif word == "singer":
            steps = [step for step in self.steps if Rule.SINGER in step.rules]
        else:
            steps = [step for step in self.steps if self._shows_at_work(step)] or self.end.modifying(self.game.in_play)
        if matter.card:
            steps = [step for step in steps if any(is_meant(c, matter.card) for c in (*step.cards, *step.others))]
        return Sighting(int(bool(steps)), steps)

    def _shows_at_work(self, step: Step) -> bool:
        behind = [source for source in sources(step) if source is not step.source or _is_deed(step)]
        return any(source.ability and is_from(source, self.matter) for source in behind)


def _is_deed(step: Step) -> bool:
    is_spent_action = step.kind is Did.GOES and Rule.RESOLVE_ACTION in step.rules
    return step.kind in _DEEDS and not is_spent_action and (step.kind not in _BY_AMOUNT or step.amount > 0)


def _is_action(card: Card) -> bool:
    return card.face.type == "action"


def _last(card: Card) -> Card:
    return _last(card.became) if card.became else card
