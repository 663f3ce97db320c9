"""Records what happens and shows it to triggered abilities, which go into the bag (CR 6.2)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import keywords, patterns, values
from resolver.engine.cards import Card, CardAbility
from resolver.engine.dispatch import holds
from resolver.engine.game import Game, Lasting, Scope, Waiting
from resolver.engine.happenings import Happening
from resolver.engine.rules import Rule
from resolver.engine.trace import Did

_MOMENTS = {
    Verb.START_TURN: Rule.START_TRIGGERS,
    Verb.END_TURN: Rule.END_TRIGGERS,
    Verb.END_CHALLENGE: Rule.CHALLENGE_OVER,
    Verb.CHALLENGE: Rule.CHALLENGE_TRIGGERS,
    Verb.BE_CHALLENGED: Rule.CHALLENGE_TRIGGERS,
    Verb.TAKE_DAMAGE: Rule.TAKE_DAMAGE,
}
_FROM_PLAY = n.In("play")


def announce(
    game: Game, happenings: Sequence[Happening], scope: Scope | None = None, covered: Sequence[Card] = ()
) -> None:
    """`covered` are cards just shifted onto, which still see that play (CR 4.3.4.2)."""
    if not happenings:
        return
    game.budget.spend(15 + 5 * len(happenings))
    game.history += tuple(happenings)
    if scope:
        scope.log += tuple(happenings)
    for happening in happenings:
        for card in (happening.card, happening.other):
            if card and card.zone == "play":
                card.involved = True
        game.touched(("history", happening.verb))
    _trigger(game, happenings, looking_back=False, covered=covered)


def foresee(game: Game, happenings: Sequence[Happening]) -> None:
    """Abilities that trigger on cards leaving play look before the cards have left (CR 7.4.3)."""
    _trigger(game, happenings, looking_back=True)


def _trigger(game: Game, happenings: Sequence[Happening], looking_back: bool, covered: Sequence[Card] = ()) -> None:
    verbs = set()
    for happening in happenings:
        verbs.add(happening.verb)
        game.reads.add(("watch", happening.verb))
    for card, ability in _watchers(game, happenings, verbs, covered):
        tree = ability.tree
        assert isinstance(tree, n.Triggered)
        for trigger in tree.triggers:
            if trigger.event.verb in verbs and _looks_back(trigger.event) == looking_back:
                # A card that is being covered isn't the card played, although that one takes over its effects.
                top, card.covered_by = card.covered_by, None
                occasions = _occasions(trigger, tree.provided, happenings, Scope(game, card, ability))
                card.covered_by = top
                for scope in occasions:
                    _add(Waiting(tree.effect, scope, tree.limit), _reasons(scope, tree, happenings, card in covered))
    for lasting in game.lasting:
        later = lasting.effect
        event = later.trigger.event if isinstance(later, n.Later) else None
        if event and event.verb in verbs and _looks_back(event) == looking_back:
            _floating(game, lasting, happenings)


def _looks_back(event: n.Event) -> bool:
    return event.verb in (Verb.BE_BANISHED, Verb.BANISH) or event.origin == _FROM_PLAY


def _floating(game: Game, lasting: Lasting, happenings: Sequence[Happening]) -> None:
    later = lasting.effect
    assert isinstance(later, n.Later)
    if later.duration == "their next turn" and game.turns == lasting.since:
        return
    for scope in _occasions(later.trigger, None, happenings, lasting.scope.kept()):
        _add(Waiting(later.effect, scope), [Rule.DELAYED if later.once else Rule.FLOATING])
        if later.once:
            game.end(lasting)
            return


def _watchers(
    game: Game, happenings: Sequence[Happening], verbs: set[Verb], covered: Sequence[Card]
) -> Iterator[tuple[Card, CardAbility]]:
    table = game.table or values.derive(game)
    for card in (*table.in_play, *covered):
        now = card.last_known or table.cards[card]
        for ability in () if verbs.isdisjoint(now.watched) else now.abilities:
            if isinstance(ability.tree, n.Triggered) and ability not in card.printed.from_discard:
                yield card, ability
    for player in game.in_order():
        for card in player.zones["discard"]:
            if card.name and card.printed.from_discard:
                yield from ((card, ability) for ability in card.printed.from_discard)
    # "When you discard this card" works from where the card was.
    for card in dict.fromkeys([h.card for h in happenings if h.card and h.card.zone != "play" and h.card.name]):
        for ability in card.printed.abilities:
            if isinstance(ability.tree, n.Triggered) and all(map(_about_itself, ability.tree.triggers)):
                yield card, ability


def _about_itself(trigger: n.Trigger) -> bool:
    return isinstance(trigger.event.cards, n.This) and not _looks_back(trigger.event)


def _occasions(
    trigger: n.Trigger, provided: n.Condition | None, happenings: Sequence[Happening], base: Scope
) -> list[Scope]:
    """A scope for each time that the trigger's condition is met."""
    event = trigger.event
    base.game.budget.spend(10 + 2 * len(happenings))
    # "During each opponent's turn" says who "they" are, so it is read first.
    in_force = not provided or not n.find(provided, n.Turn) or holds(provided, base)
    met = [h for h in happenings if h.verb is event.verb and _sees(event, h, base.source)]
    met = [h for h in met if patterns.matches(event, h, base)]
    if trigger.nth:
        met = [h for h in met if h in patterns.recalled(event, "this turn", base)[trigger.nth - 1 : trigger.nth]]
    as_one = isinstance(getattr(event.cards, "count", None), n.OrMore)
    groups = [met] if as_one and len(met) >= patterns.least(event.cards) else [[h] for h in met if not as_one]
    found = []
    for group in groups:
        scope, cause = base.kept(), group[0].card
        scope.triggered_by, scope.subject, scope.log = group, cause, ()
        scope.about = [cause] if cause and groups[1:] else ()
        scope.that_many, scope.challenge = sum(h.amount for h in group), base.game.challenge
        patterns.bind(event, group, scope)
        failed = next((c for c in (provided, trigger.provided) if c and not (in_force and holds(c, scope))), None)
        if failed is None:
            found.append(scope)
        elif not isinstance(failed, n.Is) or not isinstance(failed.cards, n.Subject):
            rule = Rule.DURING if n.find(failed, n.Turn) else Rule.WHILE
            scope.note(Did.DOESNT_TRIGGER, rule, phrase=failed, telling=True)
    return found


def _sees(event: n.Event, happening: Happening, source: Card) -> bool:
    """A card isn't in play in time to see itself played, unless it says "this" (CR 4.3.4.1)."""
    if happening.verb is not Verb.PLAY or happening.card is not source:
        return True
    return any(isinstance(part, n.This) for part in (event.cards, *getattr(event.cards, "parts", ())))


def _reasons(scope: Scope, tree: n.Triggered, happenings: Sequence[Happening], covered: bool) -> list[Rule]:
    cause, source = scope.triggered_by[0], scope.source
    leaves_too = cause.card is not source and any(h.card is source and h.origin == "play" for h in happenings)
    reasons = {
        Rule.PLAY_TRIGGER: cause.verb is Verb.PLAY and cause.card is source,
        Rule.COVERED_TRIGGER: covered,
        Rule.LEAVE_TOGETHER: leaves_too,
        Rule.OUTSIDE_PLAY: source.zone != "play",
        Rule.TWO_TRIGGERS: len(tree.triggers) > 1,
        Rule.SING_TOGETHER_TRIGGERS: "Sing Together" in cause.manners,
        Rule.STILL_DEALT: cause.verb is Verb.DEAL_DAMAGE and not cause.amount,
    }
    return [rule for rule, applies in reasons.items() if applies]


def _add(waiting: Waiting, reasons: list[Rule]) -> None:
    scope = waiting.scope
    scope.game.bag += (waiting,)
    keyword, moment = keywords.rule_of(scope.ability), _MOMENTS.get(scope.triggered_by[0].verb)
    scope.note(Did.TRIGGERS, keyword, *reasons, moment, Rule.TRIGGER, Rule.BAG_ADD)
