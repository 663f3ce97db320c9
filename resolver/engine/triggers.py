"""Records what happens and shows it to triggered abilities, which go into the bag (CR 6.2)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from grammar.cards import nodes as n
from grammar.cards.wording import condition as condition_phrase
from resolver.engine import keywords, patterns, values
from resolver.engine.cards import Card, CardAbility
from resolver.engine.dispatch import holds
from resolver.engine.game import Game, Happening, Lasting, Waiting
from resolver.engine.rules import Rule
from resolver.engine.scope import Scope

_MOMENTS = {"start turn": Rule.START_TRIGGERS, "end turn": Rule.END_TRIGGERS, "end challenge": Rule.CHALLENGE_OVER}
_MOMENTS |= {"challenge": Rule.CHALLENGE_TRIGGERS, "be challenged": Rule.CHALLENGE_TRIGGERS}
_MOMENTS |= {"take damage": Rule.TAKE_DAMAGE}


def announce(
    game: Game, happenings: Sequence[Happening], scope: Scope | None = None, covered: Sequence[Card] = ()
) -> None:
    """`covered` are cards just shifted onto, which still see that play (CR 4.3.4.2)."""
    if not happenings:
        return
    game.history += happenings
    if scope:
        scope.log += happenings
    for happening in happenings:
        for card in filter(None, (happening.card, happening.other)):
            card.involved = True
    game.changed()
    game.bag += _triggered(game, happenings, looking_back=False, covered=covered)


def foresee(game: Game, happenings: Sequence[Happening]) -> list[Waiting]:
    """Abilities that trigger on cards leaving play look before the cards have left (CR 7.4.3)."""
    return _triggered(game, happenings, looking_back=True)


def _looks_back(event: n.Event) -> bool:
    return event.verb in ("be banished", "banish") or event.origin == n.In("play")


def _triggered(
    game: Game, happenings: Sequence[Happening], looking_back: bool, covered: Sequence[Card] = ()
) -> list[Waiting]:
    verbs = {happening.verb for happening in happenings}
    found = []
    for card, ability in _watchers(game, happenings, covered):
        tree = ability.tree
        assert isinstance(tree, n.Triggered)
        for trigger in tree.triggers:
            if trigger.event.verb in verbs and _looks_back(trigger.event) == looking_back:
                # A card that is being covered isn't the card played, although that one takes over its effects.
                top, card.covered_by = card.covered_by, None
                occasions = list(_occasions(trigger, tree.provided, happenings, Scope.of(game, card, ability)))
                card.covered_by = top
                for scope in occasions:
                    found.append(Waiting(tree.effect, scope, tree.limit))
                    _note(scope, _reasons(scope, tree, happenings, card in covered))
    for lasting in list(game.lasting):
        later = lasting.effect
        if (
            isinstance(later, n.Later)
            and later.trigger.event.verb in verbs
            and _looks_back(later.trigger.event) == looking_back
        ):
            found += _floating(lasting, later, happenings)
    return found


def _floating(lasting: Lasting, later: n.Later, happenings: Sequence[Happening]) -> Iterator[Waiting]:
    game = lasting.scope.game
    if later.duration == "their next turn" and game.turns == lasting.since:
        return
    for scope in _occasions(later.trigger, None, happenings, lasting.scope):
        _note(scope, [Rule.DELAYED if later.once else Rule.FLOATING])
        yield Waiting(later.effect, scope)
        if later.once:
            game.lasting.remove(lasting)
            return


def _watchers(
    game: Game, happenings: Sequence[Happening], covered: Sequence[Card]
) -> Iterator[tuple[Card, CardAbility]]:
    for card in [*game.in_play, *covered]:
        for ability in values.values(game, card).abilities:
            if isinstance(ability.tree, n.Triggered) and ability not in card.printed.from_discard:
                yield card, ability
    for player in game.in_order():
        for card in player.zones["discard"]:
            yield from ((card, ability) for ability in card.face.printed.from_discard) if card.face.printed else ()
    # "When you discard this card" works from where the card was.
    for card in dict.fromkeys(h.card for h in happenings if h.card and h.card.zone != "play" and h.card.name):
        for ability in card.printed.abilities:
            if isinstance(ability.tree, n.Triggered) and all(map(_about_itself, ability.tree.triggers)):
                yield card, ability


def _about_itself(trigger: n.Trigger) -> bool:
    return isinstance(trigger.event.cards, n.This) and not _looks_back(trigger.event)


def _occasions(
    trigger: n.Trigger, provided: n.Condition | None, happenings: Sequence[Happening], base: Scope
) -> Iterator[Scope]:
    """A scope for each time that the trigger's condition is met."""
    event = trigger.event
    # "During each opponent's turn" says who "they" are, so it is read first.
    in_force = not provided or not n.find(provided, n.Turn) or holds(provided, base)
    met = [h for h in happenings if h.verb == event.verb and _sees(event, h, base.source)]
    met = [h for h in met if patterns.matches(event, h, base)]
    if trigger.nth:
        met = [h for h in met if h in patterns.recalled(event, "this turn", base)[trigger.nth - 1 : trigger.nth]]
    as_one = isinstance(getattr(event.cards, "count", None), n.OrMore)
    for group in [met] if as_one and len(met) >= patterns.least(event.cards) else [[h] for h in met if not as_one]:
        scope = base.kept()
        scope.triggered_by, scope.subject, scope.log = group, group[0].card, []
        scope.that_many, scope.challenge = sum(h.amount for h in group), base.game.challenge
        patterns.bind(event, group, scope)
        failed = next((c for c in (provided, trigger.provided) if c and not (in_force and holds(c, scope))), None)
        if failed is None:
            yield scope
        elif not isinstance(failed, n.Is) or not isinstance(failed.cards, n.Subject):
            rule = Rule.DURING if n.find(failed, n.Turn) else Rule.WHILE
            scope.note(f"{scope.title} doesn't trigger: it needs “{condition_phrase(failed)}”.", rule, telling=True)


def _sees(event: n.Event, happening: Happening, source: Card) -> bool:
    """A card isn't in play in time to see itself played, unless it says "this" (CR 4.3.4.1)."""
    if happening.verb != "play" or happening.card is not source:
        return True
    return any(isinstance(part, n.This) for part in (event.cards, *getattr(event.cards, "parts", ())))


def _reasons(scope: Scope, tree: n.Triggered, happenings: Sequence[Happening], covered: bool) -> list[Rule | None]:
    cause, source = scope.triggered_by[0], scope.source
    leaves_too = any(h.card is source and h.origin == "play" for h in happenings) and cause.card is not source
    reasons = {
        Rule.PLAY_TRIGGER: cause.verb == "play" and cause.card is source,
        Rule.COVERED_TRIGGER: covered,
        Rule.LEAVE_TOGETHER: leaves_too,
        Rule.OUTSIDE_PLAY: source.zone != "play",
        Rule.TWO_TRIGGERS: len(tree.triggers) > 1,
        Rule.SING_TOGETHER_TRIGGERS: "Sing Together" in cause.manners,
        Rule.STILL_DEALT: cause.verb == "deal damage" and not cause.amount,
    }
    return [rule for rule, applies in reasons.items() if applies]


def _note(scope: Scope, reasons: list[Rule | None]) -> None:
    keyword = keywords.RULES.get((scope.ability and scope.ability.name) or "")
    moment = _MOMENTS.get(scope.triggered_by[0].verb)
    scope.note(f"{scope.title} triggers and waits in the bag.", keyword, *reasons, moment, Rule.TRIGGER, Rule.BAG_ADD)
