"""Challenge (CR 4.6)."""

from __future__ import annotations

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import bag, damage, resources, selecting, triggers, values
from resolver.engine.actions.limits import pay_tolls, require_allowed, require_own
from resolver.engine.cards import Card
from resolver.engine.durations import expire
from resolver.engine.game import Game, Modifier
from resolver.engine.happenings import Challenge, Happening
from resolver.engine.replacements import forbidding
from resolver.engine.rules import Rule
from resolver.engine.stops import Illegal, refused
from resolver.engine.sums import grant_rules, granted, sum_of
from resolver.engine.trace import Did, Why

_VERB = Verb.CHALLENGE


def challenge(game: Game, attacker: Card, defender: Card) -> None:
    _declare(game, attacker, defender)
    game.then((bag.settle,), (_damage_step, attacker, defender), (_end,), (bag.settle,))


def check(game: Game, attacker: Card, defender: Card) -> None:
    _check_attacker(game, attacker)
    _check_defender(game, attacker, defender)
    if defender.is_a("character") and not values.has(game, defender, "Bodyguard"):
        for guard in defender.owner.in_play:
            if values.has(game, guard, "Bodyguard") and not refused(_check_defender, game, attacker, guard):
                rules, because = (Rule.BODYGUARD, Rule.CHALLENGE_LIMITS), granted(game, guard, "Bodyguard")
                raise Illegal(Why.BODYGUARD, *rules, cards=[guard], others=[defender], because=because)


def targets(game: Game, attacker: Card) -> list[Card]:
    return [card for card in game.in_play if not refused(check, game, attacker, card)]


def _check_attacker(game: Game, card: Card) -> None:
    require_own(game, card, _VERB, Rule.CHARACTERS_CHALLENGE)
    if card.exerted:
        raise Illegal(Why.EXERTED, Rule.CHALLENGER_READY, cards=[card], word=_VERB)
    if card.drying and not values.has(game, card, "Rush"):
        shifted = Rule.SHIFT_DRY if card.played.shifted else None
        raise Illegal(Why.DRYING, Rule.CHALLENGER_READY, Rule.DRYING, shifted, cards=[card], word=_VERB)
    if values.has(game, card, "Adventurous"):
        rules, because = (Rule.ADVENTUROUS_NO_CHALLENGE, Rule.CHALLENGE_LIMITS), granted(game, card, "Adventurous")
        raise Illegal(
            Why.KEYWORD_FORBIDS, *rules, cards=[card], phrase=n.Keyword("Adventurous"), because=because, word=_VERB
        )


def _check_defender(game: Game, attacker: Card, card: Card) -> None:
    game.budget.spend(15)
    if not card.in_play or not card.owner.opposes(attacker.owner) or card.is_a("item"):
        raise Illegal(Why.NOT_A_DEFENDER, Rule.DEFENDER_EXERTED, cards=[card])
    if card.is_a("character") and not card.exerted and not _leave_for_ready(game, attacker, card):
        raise Illegal(Why.DEFENDER_READY, Rule.DEFENDER_EXERTED, cards=[card])
    if values.has(game, card, "Evasive") and {"Evasive", "Alert"}.isdisjoint(values.values(game, attacker).keywords):
        rules = Rule.EVASIVE, Rule.CHALLENGE_LIMITS, *grant_rules(game, card, "Evasive")
        raise Illegal(Why.EVASIVE, *rules, cards=[card], others=[attacker], because=granted(game, card, "Evasive"))
    for one, verb, other in ((attacker, _VERB, card), (card, Verb.BE_CHALLENGED, attacker)):
        require_allowed(forbidding(game, one, verb, other), one, verb, other, Rule.CHALLENGE_LIMITS)


def _leave_for_ready(game: Game, attacker: Card, defender: Card) -> Modifier | None:
    cans = values.modifiers(game, attacker, n.Can)
    return next(
        (m for t, m in cans if t.verb is _VERB and t.other and selecting.means(t.other, defender, m.scope)), None
    )


def _declare(game: Game, attacker: Card, defender: Card) -> None:
    _note_permissions(game, attacker, defender)
    pay_tolls(forbidding(game, attacker, _VERB, defender), Rule.CHALLENGE_LIMITS)
    how = Rule.CHALLENGE_LOCATION if defender.is_a("location") else Rule.DEFENDER_EXERTED
    game.note(Did.CHALLENGES, Rule.CHALLENGE_EXERT, how, cards=[attacker], others=[defender])
    resources.exert(game, [attacker], attacker.owner)
    game.challenge = Challenge(attacker, defender)
    game.changed()
    declared = (
        Happening(_VERB, attacker.owner, attacker, defender),
        Happening(Verb.BE_CHALLENGED, None, defender, attacker),
    )
    triggers.announce(game, declared)


def _note_permissions(game: Game, attacker: Card, defender: Card) -> None:
    """Says what lets a challenge happen that looks as if it couldn't."""
    cards, others = [attacker], [defender]
    if attacker.drying:
        game.note(Did.RUSHES, Rule.RUSH, cards=cards, because=granted(game, attacker, "Rush"))
    if defender.is_a("character") and not defender.exerted and (leave := _leave_for_ready(game, attacker, defender)):
        game.note(Did.REACHES_READY, Rule.CARD_BEATS_RULE, cards=cards, others=others, because=[leave.origin])
    if values.has(game, defender, "Evasive"):
        keyword = "Evasive" if values.has(game, attacker, "Evasive") else "Alert"
        rules = Rule.EVASIVE, Rule.ALERT if keyword == "Alert" else None, *grant_rules(game, attacker, keyword)
        because = granted(game, attacker, keyword)
        game.note(Did.REACHES_EVASIVE, *rules, cards=cards, others=others, word=keyword, because=because)
    if values.has(game, defender, "Ward"):
        game.note(Did.WARD_IN_CHALLENGE, Rule.WARD, cards=others)
    for guard in defender.owner.in_play if not values.has(game, defender, "Bodyguard") else ():
        if values.has(game, guard, "Bodyguard"):
            game.note(Did.BODYGUARD_PASSED, Rule.BODYGUARD, cards=[guard], others=cards, so=defender.is_a("location"))


def _damage_step(game: Game, attacker: Card, defender: Card) -> None:
    game.reads.update([attacker.face, defender.face])
    if not (attacker.in_play and defender.in_play):
        game.note(
            Did.LEFT_CHALLENGE, Rule.LEFT_CHALLENGE, cards=[attacker if defender.in_play else defender], telling=True
        )
        return
    hits = [_hit(game, attacker, defender)]
    if defender.is_a("location"):
        game.note(Did.LOCATION_DEALS_NONE, Rule.LOCATIONS_DEAL_NONE, Rule.CHALLENGE_DAMAGE, cards=[defender])
    else:
        hits.append(_hit(game, defender, attacker))
        if values.has(game, defender, "Challenger"):
            game.note(Did.CHALLENGER_IDLE, Rule.CHALLENGER_DEFENDING, cards=[defender], telling=True)
        game.note(Did.STRIKE_TOGETHER, Rule.CHALLENGE_DAMAGE)
    damage.deal(game, hits, None)
    bag.settle(game)


def _hit(game: Game, source: Card, target: Card) -> damage.Hit:
    swaps = values.modifiers(game, source, n.DealsDamageWith)[:1]
    value = sum_of(game, source, swaps[0][0].stat if swaps else "strength")
    amount, because = max(value.total, 0), [modifier.origin for _, modifier in swaps]
    rules = Rule.CHALLENGE_AMOUNT, *value.rules, Rule.CARD_BEATS_RULE if swaps else None
    game.note(Did.STRIKES, *rules, cards=[source], others=[target], amount=amount, value=value, because=because)
    return damage.Hit(source, target, amount)


def _end(game: Game) -> None:
    game.challenge = None
    game.changed()
    expire(game, "this challenge", None, Rule.CHALLENGE_OVER)
    triggers.announce(game, [Happening(Verb.END_CHALLENGE)])
