"""Why a legal action is allowed: what might have seemed to stand in its way, and doesn't."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from grammar.cards import nodes as n
from resolver.engine import values
from resolver.engine.cards import Card
from resolver.engine.game import Game
from resolver.engine.rules import Rule
from resolver.engine.trace import Did, Step
from resolver.rulings.reasons import Reason, quoting

_PERMITS = (Did.REACHES_READY, Did.RUSHES, Did.REACHES_EVASIVE, Did.WARD_IN_CHALLENGE, Did.BODYGUARD_PASSED)
_IDLE = (Did.NONE_FITS, Did.NONE_IN_PLAY_FITS, Did.HAND_EMPTY)
_OPENINGS = (
    Did.PLAYS, Did.PLAYS_FOR_FREE, Did.PLAYS_FOR_PRICE, Did.SINGS, Did.INKS, Did.ACTIVATES, Did.QUESTS, Did.CHALLENGES,
    Did.MOVES, Did.MOVES_FOR_FREE, Did.ENDS_TURN,
)  # fmt: skip
_DUTIES = {"Reckless": Rule.RECKLESS_MUST, "Adventurous": Rule.ADVENTUROUS_MUST}


def why_allowed(game: Game, earlier: Sequence[Step], steps: Sequence[Step]) -> list[Step]:
    """The game is as it was before the action, which has these steps."""
    if not (deed := next((step for step in steps if step.kind in _OPENINGS), None)):
        return list(steps[:1])
    turn = earlier[max((k for k, step in enumerate(earlier) if step.kind is Did.TURN_BEGINS), default=0) :]
    permits = [step for kind in _PERMITS for step in steps if step.kind is kind]
    idle = [step for step in steps if step.kind in _IDLE and deed.kind not in (Did.SINGS, Did.ENDS_TURN)]
    return [*permits, *_doubts(game, deed, turn, steps), *idle, deed]


def _doubts(game: Game, deed: Step, turn: Sequence[Step], steps: Sequence[Step]) -> Iterator[Step]:
    match deed.kind:
        case Did.ENDS_TURN:
            yield from excuses(game)
        case Did.ACTIVATES:
            yield from _of_ability(deed)
        case Did.MOVES | Did.MOVES_FOR_FREE:
            yield from _needs_no_exerting(deed.cards[0], Rule.MOVE_OWN)
        case Did.QUESTS | Did.CHALLENGES | Did.SINGS:
            yield from _of_exerting(game, deed)
        case Did.INKS if any(isinstance(s.phrase, n.Place) and s.phrase.zone == "inkwell" for s in turn):
            if not any(step.kind is Did.INKS for step in turn):
                yield Step(Reason.INK_STILL_OPEN, (Rule.INK_BY_EFFECT,))
        case Did.INKS if Rule.INK_ADDITIONAL in deed.rules:
            for _, modifier in values.modifiers(game, game.active, n.InksMore):
                yield quoting(Reason.CARD_ALLOWS, modifier.origin, Rule.INK_ADDITIONAL)
        case Did.PLAYS if deed.amount > len(game.active.ready_ink) - 1 and not game.active.unlisted_ink:
            if any(step.kind is Did.INKS for step in turn) and not deed.total:
                yield Step(Reason.INK_AT_ONCE, (Rule.INK_CARD,))
    for host in (card for step in steps if step.kind is Did.TAKES_OVER for card in step.others):
        leaves = [m for trait, m in values.modifiers(game, host, n.Trait) if isinstance(trait, n.Can | n.ShiftName)]
        yield from (quoting(Reason.CARD_ALLOWS, modifier.origin, Rule.CARD_BEATS_RULE) for modifier in leaves)


def excuses(game: Game) -> Iterator[Step]:
    """For each character that would have to act before the turn ends, why it doesn't."""
    for card in game.active.in_play:
        for keyword in (keyword for keyword in _DUTIES if values.has(game, card, keyword)):
            if card.exerted:
                why = Step(Reason.IS_EXERTED)
            elif card.drying and not (keyword == "Reckless" and values.has(game, card, "Rush")):
                why = Step(Reason.IS_DRYING, (Rule.DRYING,))
            else:
                why = Step(Reason.IS_UNABLE, so=keyword == "Reckless")
            yield Step(Reason.EXCUSED, (_DUTIES[keyword], *why.rules), cards=[card], word=keyword, parts=[why])


def _of_ability(deed: Step) -> Iterator[Step]:
    assert deed.source is not None
    card, ability = deed.source
    if card.is_a("character"):
        rules = (Rule.EXERTED,) if card.exerted else (Rule.EXERT_COST_DRY,)
        yield from _needs_no_exerting(card, *rules)
    elif card.is_a("item") and card.drying:
        yield Step(Reason.USED_AT_ONCE, (Rule.ITEMS_AT_ONCE,))
    is_given = ability and ability.name != "Boost" and ability not in card.printed.abilities
    yield deed._replace(rules=(*[Rule.STATIC] * bool(is_given), Rule.ACTIVATED, *deed.rules))


def _needs_no_exerting(card: Card, *rules: Rule) -> Iterator[Step]:
    if card.exerted or card.drying:
        yield Step(Reason.NEEDS_NO_EXERTING, rules, cards=[card], so=card.exerted)


def _of_exerting(game: Game, deed: Step) -> Iterator[Step]:
    for card in deed.others if deed.kind is Did.SINGS else deed.cards:
        if card.played.shifted and not card.drying:
            yield Step(Reason.DRY_BY_SHIFT, (Rule.SHIFT_DRY,), cards=[card])
        if card.drying and deed.kind is Did.QUESTS:
            leaves = [m for can, m in values.modifiers(game, card, n.Can) if can.verb is n.Verb.QUEST_WHILE_DRYING]
            yield from (quoting(Reason.CARD_ALLOWS, each.origin, Rule.CARD_BEATS_RULE, Rule.DRYING) for each in leaves)
    if deed.kind is Did.CHALLENGES:
        keywords = values.values(game, deed.others[0]).keywords
        if "Alert" in keywords and "Evasive" not in keywords:
            yield Step(Reason.ALERT_ONLY, (Rule.ALERT,), cards=deed.others)
