"""Challenge (CR 4.6)."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.engine import bag, damage, resources, selecting, triggers, values
from resolver.engine.actions.limits import pay_tolls, require_allowed, require_own
from resolver.engine.cards import Card
from resolver.engine.effects.lasting import expire
from resolver.engine.game import Challenge, Game, Happening
from resolver.engine.narration import arithmetic, grant_rules, granted
from resolver.engine.replacements import forbidding
from resolver.engine.rules import Rule
from resolver.engine.statics import Modifier
from resolver.engine.stops import Illegal, refused


def challenge(game: Game, attacker: Card, defender: Card) -> None:
    check(game, attacker, defender)
    _declare(game, attacker, defender)
    bag.settle(game, "challenge declared")
    if attacker.in_play and defender.in_play:
        _deal_damage(game, attacker, defender)
        bag.settle(game, "challenge damage")
    else:
        left = attacker if defender.in_play else defender
        game.note(f"{left} has left the challenge, so it ends with no damage dealt.", Rule.LEFT_CHALLENGE, telling=True)
    game.challenge = None
    expire(game, "this challenge", None, Rule.CHALLENGE_OVER)
    triggers.announce(game, [Happening("end challenge")])
    bag.settle(game, "challenge over")


def check(game: Game, attacker: Card, defender: Card) -> None:
    _check_attacker(game, attacker)
    _check_defender(game, attacker, defender)
    if defender.is_a("character") and not values.has(game, defender, "Bodyguard"):
        for guard in defender.owner.in_play:
            if values.has(game, guard, "Bodyguard") and not refused(_check_defender, game, attacker, guard):
                reason = f"{guard} has Bodyguard{granted(game, guard, 'Bodyguard')} and can be challenged"
                raise Illegal(f"{reason}, so {defender} can't be.", Rule.BODYGUARD, Rule.CHALLENGE_LIMITS)


def targets(game: Game, attacker: Card) -> list[Card]:
    return [card for card in game.in_play if not refused(check, game, attacker, card)]


def _check_attacker(game: Game, card: Card) -> None:
    require_own(game, card, "character", "challenge", Rule.CHARACTERS_CHALLENGE)
    if card.exerted:
        raise Illegal(f"{card} is exerted, so it can't challenge.", Rule.CHALLENGER_READY)
    if card.drying and not values.has(game, card, "Rush"):
        shifted = [Rule.SHIFT_DRY] * card.played.shifted
        raise Illegal(f"{card} is still drying, so it can't challenge.", Rule.CHALLENGER_READY, Rule.DRYING, *shifted)
    if values.has(game, card, "Adventurous"):
        reason = f"{card} has Adventurous{granted(game, card, 'Adventurous')}, so it can't challenge."
        raise Illegal(reason, Rule.ADVENTUROUS_NO_CHALLENGE, Rule.CHALLENGE_LIMITS)


def _check_defender(game: Game, attacker: Card, card: Card) -> None:
    if not card.in_play or not card.owner.opposes(attacker.owner) or card.is_a("item"):
        raise Illegal(
            f"Only an opposing character or location in play can be challenged, and {card} isn't one.",
            Rule.DEFENDER_EXERTED,
        )
    if card.is_a("character") and not card.exerted and not _leave_for_ready(game, attacker, card):
        raise Illegal(f"{card} is ready, and only an exerted character can be challenged.", Rule.DEFENDER_EXERTED)
    if values.has(game, card, "Evasive") and not (
        values.has(game, attacker, "Evasive") or values.has(game, attacker, "Alert")
    ):
        reason = f"{card} has Evasive{granted(game, card, 'Evasive')}, and {attacker} has neither Evasive nor Alert."
        raise Illegal(reason, Rule.EVASIVE, Rule.CHALLENGE_LIMITS, *grant_rules(game, card, "Evasive"))
    require_allowed(
        forbidding(game, attacker, "challenge", card), f"{attacker} can't challenge {card}", Rule.CHALLENGE_LIMITS
    )
    require_allowed(
        forbidding(game, card, "be challenged", attacker),
        f"{card} can't be challenged by {attacker}",
        Rule.CHALLENGE_LIMITS,
    )


def _leave_for_ready(game: Game, attacker: Card, defender: Card) -> Modifier | None:
    cans = values.modifiers(game, attacker, n.Can)
    return next(
        (m for t, m in cans if t.verb == "challenge" and t.other and selecting.means(t.other, defender, m.scope)), None
    )


def _declare(game: Game, attacker: Card, defender: Card) -> None:
    _note_permissions(game, attacker, defender)
    pay_tolls(forbidding(game, attacker, "challenge", defender), Rule.CHALLENGE_LIMITS)
    how = Rule.CHALLENGE_LOCATION if defender.is_a("location") else Rule.DEFENDER_EXERTED
    game.note(f"{attacker} exerts to challenge {defender}.", Rule.CHALLENGE_EXERT, how)
    resources.exert(game, [attacker], attacker.owner)
    game.challenge = Challenge(attacker, defender)
    declared = (
        Happening("challenge", attacker.owner, attacker, defender),
        Happening("be challenged", None, defender, attacker),
    )
    triggers.announce(game, declared)


def _note_permissions(game: Game, attacker: Card, defender: Card) -> None:
    """Says what lets a challenge happen that looks as if it couldn't."""
    if attacker.drying:
        game.note(f"{attacker} is drying, but Rush{granted(game, attacker, 'Rush')} lets it challenge.", Rule.RUSH)
    if defender.is_a("character") and not defender.exerted:
        leave = _leave_for_ready(game, attacker, defender)
        game.note(f"{defender} is ready, but {leave} lets {attacker} challenge it.", Rule.CARD_BEATS_RULE)
    if values.has(game, defender, "Evasive"):
        keyword = "Evasive" if values.has(game, attacker, "Evasive") else "Alert"
        text = (
            f"{defender} has Evasive, and {attacker} can challenge it with {keyword}{granted(game, attacker, keyword)}."
        )
        game.note(text, Rule.EVASIVE, Rule.ALERT if keyword == "Alert" else None, *grant_rules(game, attacker, keyword))
    if values.has(game, defender, "Ward"):
        game.note(f"{defender}'s Ward doesn't stop a challenge.", Rule.WARD)
    for guard in defender.owner.in_play if not values.has(game, defender, "Bodyguard") else ():
        if values.has(game, guard, "Bodyguard"):
            why = "it guards only characters" if defender.is_a("location") else f"{attacker} can't challenge it"
            game.note(f"{guard}'s Bodyguard doesn't get in the way: {why}.", Rule.BODYGUARD)


def _deal_damage(game: Game, attacker: Card, defender: Card) -> None:
    hits = [_hit(game, attacker, defender)]
    if defender.is_a("location"):
        game.note(
            f"{defender} is a location and deals no damage back.", Rule.LOCATIONS_DEAL_NONE, Rule.CHALLENGE_DAMAGE
        )
    else:
        hits.append(_hit(game, defender, attacker))
        if values.has(game, defender, "Challenger"):
            game.note(
                f"{defender}'s Challenger doesn't count: it is being challenged.",
                Rule.CHALLENGER_DEFENDING,
                telling=True,
            )
        game.note("Both deal their damage at the same time.", Rule.CHALLENGE_DAMAGE)
    damage.deal(game, hits, None)


def _hit(game: Game, source: Card, target: Card) -> damage.Hit:
    swaps = values.modifiers(game, source, n.DealsDamageWith)
    name = swaps[0][0].stat if swaps else "strength"
    value, rules = arithmetic(game, source, name)
    amount = values.stat(game, source, name) or 0
    because = f", which it uses because of {swaps[0][1]}," if swaps else ""
    text = f"{source} has {value}{because} and deals {amount or 'no'} damage to {target}."
    game.note(text, Rule.CHALLENGE_AMOUNT, *rules, Rule.CARD_BEATS_RULE if swaps else None)
    return damage.Hit(source, target, amount)
