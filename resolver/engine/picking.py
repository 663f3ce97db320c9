"""A player picks cards or players for an effect (CR 6.1.3, 6.7.3)."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from operator import attrgetter

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import pools, selecting, triggers, unknown
from resolver.engine.candidates import Candidates, Demand
from resolver.engine.cards import Card, Player, shared_names
from resolver.engine.decisions import Refusal, Weight
from resolver.engine.dispatch import matching, measure, players
from resolver.engine.game import Scope
from resolver.engine.happenings import Happening
from resolver.engine.rules import Rule
from resolver.engine.trace import Did, Option, Step, Why

Handful = tuple[Card, ...]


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
        return matching(selector, scope, among)
    assert isinstance(selector, n.Cards | n.Either)
    if scope.is_bound(selector.label):
        return scope.recall(selector.label)
    if parts[0].pick == "tied":
        return selecting.remember(parts[0], _tied(parts[0], scope, among), scope)
    fields = [Candidates(part, scope, among, demand) for part in parts]
    offered = {option: field for field in reversed(fields) for option in field.options(optional)}
    options = [option for field in fields for option in offered if offered[option] is field]
    picked = scope.decide(
        "pick",
        options if optional else _in_full(options, offered),
        lambda option: _described(option, offered[option]),
        why_not=lambda thing: max((field.why_not(thing) for field in fields), key=attrgetter("weight")),
        paying=scope.paying,
        nature="chance" if parts[0].pick == "random" else None,
    )
    _take(offered[picked], list(picked), optional)
    return scope.bind(selector.label, list(picked))


def can_pick(selector: n.Selector, scope: Scope, among: Sequence[Card] | None, demand: Demand | None) -> bool:
    """Whether there are as many cards as the phrase asks for."""
    if parts := _picked_parts(selector):
        return any(Candidates(part, scope, among, demand).has_enough() for part in parts)
    match selector:
        case n.Both(both):
            return all(can_pick(part, scope, among, demand) for part in both)
        case n.Top(count, whose):
            scope.game.reads.update([(player, "deck") for player in players(whose, scope)])
            return all(len(player.deck) >= measure(count, scope) for player in players(whose, scope))
        case n.Cards():
            return True
    cards = [scope.follow(card) for card in matching(selector, scope)]
    return bool(cards) and all(card and not (demand and demand(card)) for card in cards)


def pick_players(who: n.Players, candidates: list[Player], scope: Scope) -> list[Player]:
    sizes = [1] if who.count == 1 else range(len(candidates), -1, -1)
    options = [option for size in sizes for option in combinations(candidates, size)]
    reason = scope.step(Why.WRONG_PLAYER, Rule.LIMITER, phrase=who)
    picked = scope.decide(
        "pick",
        options,
        lambda option: scope.step(Option.PICK_PLAYERS, whom=option),
        why_not=lambda thing: Refusal(Weight.SURPLUS if isinstance(thing, Player) else Weight.ABSENT, reason),
    )
    if options[1:]:
        scope.note(Did.DECIDES, Rule.CHOICE, parts=[scope.step(Option.PICK_PLAYERS, whom=picked)])
    return list(picked)


def _tied(selector: n.Cards, scope: Scope, among: Sequence[Card] | None) -> list[Card]:
    """The card at an extreme, or each player's. Breaking a tie isn't choosing for an effect, so Ward is no matter."""
    [extreme] = n.find(selector, n.Extreme)
    pool = pools.pool(selector.filters, scope, among)
    cards = selecting.fitting(pool, selecting.each_card(selector.filters), scope)
    owners = dict.fromkeys(card.owner for card in cards)
    groups = [[c for c in cards if c.owner is owner] for owner in owners] if extreme.each_player else [cards]
    ties = [[(card,) for card in selecting.at_extreme(group, extreme, scope)] for group in groups if group]
    found = [scope.decide("pick", tie, lambda option: scope.step(Option.TIE, cards=option))[0] for tie in ties]
    scope.note(Did.FINDS_EXTREME, Rule.EFFECT, phrase=selector, cards=found)
    return found


def _picked_parts(selector: n.Selector) -> list[n.Cards]:
    parts = selector.parts if isinstance(selector, n.Either) else (selector,)
    return [part for part in parts if isinstance(part, n.Cards) and part.pick != "all"]


def _in_full(options: list[Handful], fields: dict[Handful, Candidates]) -> list[Handful]:
    """Of "A or B", one that can be done in full must be (CR 6.1.5.2), and failing that, one that does something."""
    if any(field.sure >= field.least for field in fields.values()):
        return [option for option in options if len(option) >= fields[option].least]
    return [option for option in options if option] if any(field.sure for field in fields.values()) else options


def _described(option: Handful, field: Candidates) -> Step:
    supposed = [card for card in option if card in field.unsure]
    phrase, at_random = unknown.wanted(field.filters) if supposed else None, field.selector.pick == "random"
    plural = len(supposed) > 1 if supposed else at_random and len(option) > 1
    return field.scope.step(Option.RANDOM if at_random else Option.PICK, cards=option, phrase=phrase, so=plural)


def _take(field: Candidates, picked: list[Card], optional: bool) -> None:
    scope, selector = field.scope, field.selector
    _explain(field, picked, optional)
    for card in field.unsure:
        if card in picked or (len(picked) < field.least and not optional):
            unknown.suppose(card, field.filters, card in picked, scope)
    selecting.remember(selector, picked, scope)
    scope.picked += tuple(picked)
    if picked and any(isinstance(f, n.SameName) and not f.cards for f in selector.filters):
        scope.names = tuple(sorted(shared_names(picked)))
    if selector.pick != "random" and not scope.paying:
        chosen = [Happening(Verb.CHOOSE, scope.actor, c, manners=_occasions(scope)) for c in picked if c.in_play]
        triggers.announce(scope.game, chosen)


def _occasions(scope: Scope) -> tuple[str, ...]:
    ability = scope.ability
    if ability and isinstance(ability.tree, n.Action):
        return "action", "action or item"
    return ("action or item",) if scope.source.is_a("item") else ((ability and ability.name) or "",)


def _is_forced_harm(field: Candidates, picked: list[Card], optional: bool) -> bool:
    """A player must hurt their own card, for want of another. That surprises whoever left the others out."""
    scope, hurts = field.scope, (n.Deal, n.PutDamage, n.Banish)
    if optional or picked != field.legal or len(picked) > field.least or n.find(field.selector, n.Whose):
        return False
    aimed = (node for node in n.walk(scope.whole) if isinstance(node, hurts)) if scope.whole else ()
    own = picked[0].owner is scope.actor is scope.controller and not scope.paying
    return own and any(field.selector in n.children(node) for node in aimed)


def _explain(field: Candidates, picked: list[Card], optional: bool) -> None:
    scope, selector, steps = field.scope, field.selector, field.scope.game.steps
    steps += [no.reason._replace(telling=not picked) for no in field.refused.values() if no.weight is Weight.FORBIDDEN]
    steps += [reason for card, reason in field.required.items() if card in picked]
    if picked and selector.pick == "random":
        scope.note(Did.DECIDES, Rule.EFFECT, parts=[_described(tuple(picked), field)])
    elif picked and (picked[0].in_play or picked[0].owner is not scope.actor):
        forced = _is_forced_harm(field, picked, optional)
        scope.note(Did.CHOOSES, Rule.CHOICE, cards=picked, so=forced, telling=forced)
    elif not picked and field.most and field.legal and not field.unsure:
        scope.note(Did.CHOOSES_NONE, Rule.CHOICE, phrase=selector)
    elif not picked and field.least and not any(isinstance(f, n.Among) for f in field.filters):
        any_card = field.is_from_hand and field.filters == [n.OfType((), card=True)]
        kind, refused = Did.HAND_EMPTY if any_card else Did.NONE_FITS, Rule.ILLEGAL_CHOICE if field.refused else None
        scope.note(kind, Rule.DO_AS_MUCH, refused, phrase=selector, so=bool(refused), telling=True)
    if 0 < len(picked) < field.least:
        scope.note(Did.TOO_FEW, Rule.DO_AS_MUCH, amount=field.least)
