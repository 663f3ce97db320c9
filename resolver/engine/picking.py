"""A player picks cards or players for an effect (CR 6.1.3, 6.7.3)."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice

from grammar.cards import nodes as n
from grammar.cards.wording import cards as phrase_of
from grammar.cards.wording.phrases import player as player_phrase
from grammar.cards.wording.words import capitalized, listed
from resolver.engine import selecting, triggers, unknown, values
from resolver.engine.cards import Card, shared_names
from resolver.engine.decisions import Refusal
from resolver.engine.dispatch import fits, measure
from resolver.engine.game import Happening, Player
from resolver.engine.narration import granted, names
from resolver.engine.rules import Rule
from resolver.engine.scope import Scope
from resolver.engine.stops import Incomplete

# What the verb itself needs of a card, such as being ready to be exerted as a cost.
Demand = Callable[[Card], Refusal | None]
_MAX_OPTIONS = 5000


def pick(
    selector: n.Selector,
    scope: Scope,
    among: Sequence[Card] | None = None,
    demand: Demand | None = None,
    optional: bool = False,
) -> list[Card]:
    """The cards that an effect acts on. Each phrase is picked once; asking again gives the same cards."""
    if isinstance(selector, n.Both):
        return scope.bind(selector.label, [c for part in selector.parts for c in pick(part, scope, among, demand)])
    if not (parts := _picked_parts(selector)):
        return selecting.matching(selector, scope, among)
    assert isinstance(selector, n.Cards | n.Either)
    if scope.is_bound(selector.label):
        return scope.recall(selector.label)
    if parts[0].pick == "tied":
        return selecting.remember(parts[0], _tied(parts[0], scope, among), scope)
    fields = [_Field(part, scope, among, demand) for part in parts]
    offered = {option: field for field in reversed(fields) for option in field.options(optional)}
    options = [option for field in fields for option in offered if offered[option] is field]
    options = options if optional else _in_full(options, offered)
    at_random = parts[0].pick == "random"
    picked = scope.decide(
        "pick",
        options,
        lambda option: _described(option, offered[option], at_random),
        why_not=lambda thing: max(field.why_not(thing) for field in fields),
        paying=scope.paying,
        chance=at_random,
    )
    offered[picked].take(list(picked), optional)
    return scope.bind(selector.label, list(picked))


def can_pick(selector: n.Selector, scope: Scope, among: Sequence[Card] | None, demand: Demand | None) -> bool:
    """Whether there are as many cards as the phrase asks for."""
    if parts := _picked_parts(selector):
        return any(_Field(part, scope, among, demand).has_enough() for part in parts)
    match selector:
        case n.Both(both):
            return all(can_pick(part, scope, among, demand) for part in both)
        case n.Top(count, whose):
            return all(len(player.deck) >= measure(count, scope) for player in selecting.players(whose, scope))
        case n.Cards():
            return True
    cards = [scope.follow(card) for card in selecting.matching(selector, scope)]
    return bool(cards) and all(card and not (demand and demand(card)) for card in cards)


def pick_players(who: n.Players, candidates: list[Player], scope: Scope) -> list[Player]:
    sizes = [1] if who.count == 1 else range(len(candidates), -1, -1)
    options = [option for size in sizes for option in combinations(candidates, size)]
    refusal = f"{scope.title} asks for {player_phrase(who)}."
    picked = scope.decide(
        "pick",
        options,
        lambda option: _players_described(option, scope.actor),
        why_not=lambda thing: Refusal(int(isinstance(thing, Player)), refusal, (Rule.LIMITER,)),
    )
    if len(options) > 1:
        scope.note(f"{_players_described(picked, scope.actor)}.", Rule.CHOICE)
    return list(picked)


def _players_described(picked: Sequence[Player], actor: Player) -> str:
    whom = ("yourself" if str(player) == "you" == str(actor) else str(player) for player in picked)
    return actor.does(f"choose {listed(whom) if picked else 'no player'}")


def _tied(selector: n.Cards, scope: Scope, among: Sequence[Card] | None) -> list[Card]:
    """The card at an extreme, or each player's. Breaking a tie isn't choosing for an effect, so Ward is no matter."""
    [extreme] = n.find(selector, n.Extreme)
    pool = selecting.pool(selector.filters, scope, among)
    cards = unknown.settled(pool, selecting.each_card(selector.filters), scope)
    owners = dict.fromkeys(card.owner for card in cards)
    groups = [[c for c in cards if c.owner is owner] for owner in owners] if extreme.each_player else [cards]
    ties = [[(card,) for card in selecting.at_extreme(group, extreme, scope)] for group in groups if group]
    found = [scope.decide("pick", tie, lambda option: f"the tie is settled on {option[0]}")[0] for tie in ties]
    scope.note(f"“{capitalized(phrase_of(selector))}” is {names(found) if found else 'no card'}.", Rule.EFFECT)
    return found


def _picked_parts(selector: n.Selector) -> list[n.Cards]:
    parts = selector.parts if isinstance(selector, n.Either) else (selector,)
    return [part for part in parts if isinstance(part, n.Cards) and part.pick != "all"]


def _in_full(options: list[tuple[Card, ...]], fields: dict[tuple[Card, ...], _Field]) -> list[tuple[Card, ...]]:
    """Of "A or B", one that can be done in full must be (CR 6.1.5.2), and failing that, one that does something."""
    if any(field.sure >= field.least for field in fields.values()):
        return [option for option in options if len(option) >= fields[option].least]
    return [option for option in options if option] if any(field.sure for field in fields.values()) else options


def _described(option: tuple[Card, ...], field: _Field, at_random: bool) -> str:
    what = field.named(option) if option else "nothing"
    if at_random:
        return f"{what} {'is' if len(option) < 2 else 'are'} picked at random"
    return f"{field.scope.actor.does('choose')} {what} for {field.scope.title}"


class _Field:
    """The cards that one phrase could pick, and why the others can't be."""

    def __init__(self, selector: n.Cards, scope: Scope, among: Sequence[Card] | None, demand: Demand | None) -> None:
        self.selector, self.scope = selector, scope
        self.filters = selecting.each_card(selector.filters)
        self.pool = [card for card in selecting.pool(selector.filters, scope, among) if not card.gone]
        verdicts = {card: unknown.verdict(card, self.filters, scope) for card in self.pool if not card.face.marketing}
        fitting = [card for card, fit in verdicts.items() if fit is not False]
        for extreme in (filter for filter in selector.filters if isinstance(filter, n.Extreme)):
            fitting = selecting.at_extreme(fitting, extreme, scope)
        self.refused = {card: no for card in fitting if (no := self._protection(card) or (demand and demand(card)))}
        self.legal = [card for card in fitting if card not in self.refused]
        self.unsure = {card for card in self.legal if verdicts[card] is None}
        self.least, self.most = self._wanted()
        self.sure = len(self.legal) - len(self.unsure)

    def _wanted(self) -> tuple[int, int]:
        match self.selector.count:
            case n.UpTo(most):
                return 0, len(self.legal) if most is None else most
            case n.OrMore(least):
                return least, max(least, len(self.legal))
            case n.Until(size):
                number = max(len(self.pool) - measure(size, self.scope), 0)
            case count:
                number = measure(count or 1, self.scope) * (self.scope.times if self._from_hand else 1)
        return number, number

    @property
    def _from_hand(self) -> bool:
        return all(card.zone == "hand" for card in self.pool)

    def has_enough(self) -> bool:
        least = self.least
        return len(self.legal) >= least and any(len(option) >= least for option in self.options(False))

    def options(self, optional: bool) -> list[tuple[Card, ...]]:
        sure = len(self.legal) if self.scope.price else self.sure
        sizes = range(min(self.most, len(self.legal)), (0 if optional else min(self.least, sure)) - 1, -1)
        groups: dict[object, list[Card]] = {}
        for card in self.legal:
            groups.setdefault(card.likeness, []).append(card)
        if wanted := self.scope.game.chooser.asked_for(self.scope.source):
            for group in groups.values():
                group.sort(key=lambda card: card.face.id not in wanted)
        found = list(islice((o for size in sizes for o in _handfuls(list(groups.values()), size)), _MAX_OPTIONS))
        if len(found) == _MAX_OPTIONS:
            raise Incomplete(
                f"{self.scope.title} can pick its cards in too many ways to list. Leave out the ones that don't matter."
            )
        required = set(self._required())
        found = [o for o in found if self._go_together(o) and (not required or not o or required & set(o))]
        if not found and self.least:
            # No full number of them go together, so as many as do.
            self.least = self.most = self.most - 1
            return self.options(optional)
        return found or [()]

    def _go_together(self, option: tuple[Card, ...]) -> bool:
        return not option or all(self._suits(filter, option) for filter in self.selector.filters)

    def _suits(self, filter: n.Filter, cards: tuple[Card, ...]) -> bool:
        match filter:
            case n.Total(stat, n.Bound(comparison, int(limit))):
                total = sum(values.stat(self.scope.game, card, stat) or 0 for card in cards)
                return bool(selecting.COMPARE[comparison](total, limit))
            case n.SameName(None):
                return bool(shared_names(cards))
            case n.DifferentNames():
                return not any(map(shared_names, combinations(cards, 2)))
        return True

    def _required(self) -> dict[Card, str]:
        """The cards that must be chosen if able, and what says so."""
        if self.selector.pick == "random" or self.scope.paying:
            return {}
        musts = values.modifiers(self.scope.game, self.scope.actor, n.Must)
        return {c: str(m) for t, m in musts for c in self.legal if t.other and selecting.means(t.other, c, m.scope)}

    def _protection(self, card: Card) -> Refusal | None:
        game, actor = self.scope.game, self.scope.actor
        if not card.in_play or self.selector.pick == "random":
            return None
        if card.owner.opposes(actor) and values.has(game, card, "Ward"):
            return Refusal(
                3, f"{card} has Ward{granted(game, card, 'Ward')}, so {actor} can't choose it.", (Rule.WARD,)
            )
        for cant, modifier in values.modifiers(game, actor, n.Cant):
            if cant.verb == "choose" and cant.other and selecting.means(cant.other, card, modifier.scope):
                return Refusal(3, f"{actor} can't choose {card} because of {modifier}.", (Rule.CANT_BEATS_CAN,))
        return None

    def why_not(self, thing: Card | Player) -> Refusal:
        asks = f"{self.scope.title} asks for {phrase_of(self.selector)}"
        if not isinstance(thing, Card) or thing not in self.pool:
            return Refusal(0, f"{asks}, and {thing} isn't among the cards to pick from.", (Rule.LIMITER,))
        if thing in self.refused:
            return self.refused[thing]
        if thing not in self.legal:
            return self._misfit(thing, asks)
        for card, source in self._required().items():
            return Refusal(3, f"{card} must be chosen if able, because of {source}.", (Rule.LEGAL_CHOICE, Rule.LIMITER))
        return Refusal(1, f"{asks}, so {thing} can't be picked as well.", (Rule.CHOICE,))

    def _misfit(self, card: Card, asks: str) -> Refusal:
        failed = [f for f in self.filters if card.face.printed and not fits(f, card, self.scope)]
        match failed:
            case [n.Other(), *_]:
                return Refusal(2, f"{asks}, which rules out {card}.", (Rule.OTHER, Rule.LIMITER))
            case [n.Valued(name)]:
                value = values.stat(self.scope.game, card, name)
                return Refusal(
                    2, f"{asks}, and {card}'s {name.capitalize()} is {value}.", (Rule.LIMITER, Rule.LEGAL_CHOICE)
                )
        return Refusal(2, f"{asks}, and {card} doesn't fit.", (Rule.LIMITER, Rule.LEGAL_CHOICE))

    def named(self, cards: Sequence[Card]) -> str:
        supposed = [card for card in cards if card in self.unsure]
        return names(cards) + (f" ({unknown.wanted(self.filters, len(supposed) > 1)})" if supposed else "")

    def take(self, picked: list[Card], optional: bool) -> None:
        self._explain(picked, optional)
        for card in self.unsure:
            if card in picked or (len(picked) < self.least and not optional):
                unknown.suppose(card, self.filters, card in picked, self.scope)
        selecting.remember(self.selector, picked, self.scope)
        self.scope.picked += picked
        if picked and n.SameName(None) in self.selector.filters:
            self.scope.names = tuple(sorted(shared_names(picked)))
        if self.selector.pick != "random" and not self.scope.paying:
            chosen = [Happening("choose", self.scope.actor, c, manners=self._occasions) for c in picked if c.in_play]
            triggers.announce(self.scope.game, chosen)

    @property
    def _occasions(self) -> tuple[str, ...]:
        source, ability = self.scope.source, self.scope.ability
        if ability and isinstance(ability.tree, n.Action):
            return "action", "action or item"
        return ("action or item",) if source.is_a("item") else ((ability and ability.name) or "",)

    def _is_forced_harm(self, picked: list[Card], optional: bool) -> bool:
        """A player must hurt their own card, for want of another. That surprises whoever left the others out."""
        scope, hurts = self.scope, (n.Deal, n.PutDamage, n.Banish)
        if optional or picked != self.legal or len(picked) > self.least or n.find(self.selector, n.Whose):
            return False
        aimed = (node for node in n.walk(scope.whole) if isinstance(node, hurts)) if scope.whole else ()
        own = picked[0].owner is scope.actor is scope.controller and not scope.paying
        return own and any(self.selector in n.children(node) for node in aimed)

    def _explain(self, picked: list[Card], optional: bool) -> None:
        scope = self.scope
        for refusal in self.refused.values():
            if refusal.weight == 3:
                scope.note(refusal.reason, *refusal.rules, telling=not picked)
        for card, source in self._required().items():
            if card in picked:
                scope.note(f"{card} must be chosen if able, because of {source}.", Rule.LEGAL_CHOICE, Rule.LIMITER)
        if picked and self.selector.pick == "random":
            scope.note(f"{_described(tuple(picked), self, True)}.", Rule.EFFECT)
        elif picked and (picked[0].in_play or picked[0].owner is not scope.actor):
            forced = self._is_forced_harm(picked, optional)
            text = f"{scope.actor.does('choose')} {names(picked)}"
            scope.note(
                f"{text}, because no other card can be chosen." if forced else f"{text}.", Rule.CHOICE, telling=forced
            )
        elif not picked and self.most and self.legal and not self.unsure:
            scope.note(f"{scope.actor.does('choose')} no card for “{phrase_of(self.selector)}”.", Rule.CHOICE)
        elif not picked and self.least and not any(isinstance(f, n.Among) for f in self.filters):
            what = "can be picked as" if self.refused else "fits"
            text = f"No card {what} “{phrase_of(self.selector)}”, so that part does nothing."
            if self._from_hand and self.filters == [n.OfType((), card=True)]:
                text = f"{scope.actor.does('have')} no cards in hand, so that part does nothing."
            scope.note(text, Rule.DO_AS_MUCH, Rule.ILLEGAL_CHOICE if self.refused else None, telling=True)
        if 0 < len(picked) < self.least:
            scope.note(f"There aren't {self.least} to pick, so as much is done as can be.", Rule.DO_AS_MUCH)


def _handfuls(groups: list[list[Card]], size: int) -> Iterator[tuple[Card, ...]]:
    """Every way to take that many cards, where those of one group are as good as each other."""
    if size == 0:
        yield ()
        return
    for place, group in enumerate(groups):
        if sum(map(len, groups[place:])) < size:
            return
        for taken in range(min(size, len(group)), 0, -1):
            yield from ((*group[:taken], *rest) for rest in _handfuls(groups[place + 1 :], size - taken))
