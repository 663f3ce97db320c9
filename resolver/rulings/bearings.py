"""The rules that a verdict turns on, but that no step has cause to cite."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import StrEnum

from grammar.cards import nodes as n
from resolver.engine.rules import Rule
from resolver.engine.trace import Did, Kind, Step, Why
from resolver.rulings.reasons import Reason
from resolver.rulings.signs import sources
from resolver.rulings.verdict import Verdict
from resolver.situations.question import OF_AN_ABILITY, OF_ORDER, Form, Question, What


class Background(StrEnum):
    """Rules that the engine follows without a step."""

    YOU = "1.3.3"
    COUNTERS_ARE_NOT_CARDS = "1.13.2"
    ANY_NUMBER_OF_TIMES = "4.1.1"
    ACTIVE_PLAYER_ACTS = "4.1.2"
    FACEUP = "5.1.1.9"
    FACEDOWN = "5.1.1.10"
    DAMAGED = "5.1.1.3"
    INK_TYPES = "5.2.5.1"
    CLASSIFICATIONS = "5.2.7"
    SONG = "5.4.4.1"
    ACTION_FIRST = "5.4.5"
    SENTENCES = "6.1.2"
    DURATIONS = "6.1.13.6"
    INSTEAD = "6.5.1.1"
    ONLY_IN_PLAY = "7.1.5"
    NO_HAND_LIMIT = "7.3.3"
    ALERT_IS_NOT_EVASIVE = "8.2.2"
    BOOSTED_FACEDOWN = "8.4.2"
    SINGER_KEEPS_COST = "8.11.2"


Cited = Rule | Background

_BY_KIND: dict[Kind, Background] = {
    Reason.ACTION_FIRST: Background.ACTION_FIRST,
    Reason.FACEUP: Background.FACEUP,
    Reason.FACEDOWN: Background.FACEDOWN,
    Reason.NO_HAND_LIMIT: Background.NO_HAND_LIMIT,
    Reason.ALERT_ONLY: Background.ALERT_IS_NOT_EVASIVE,
    Why.NOT_OWN_TURN: Background.ACTIVE_PLAYER_ACTS,
    Why.NOT_ACTIVE_PLAYERS: Background.ACTIVE_PLAYER_ACTS,
}


_INKS = ("Amber", "Amethyst", "Emerald", "Ruby", "Sapphire", "Steel")
_BY_TYPE = dict.fromkeys(("song", "action"), Background.SONG)


def behind(reason: Step) -> list[Background]:
    if reason.kind in (Reason.PRINTED, Reason.NOT_PRINTED):
        return [Background.INK_TYPES if reason.word in _INKS else _BY_TYPE.get(reason.word, Background.CLASSIFICATIONS)]
    return [_BY_KIND[reason.kind]] if reason.kind in _BY_KIND else []


def bearing_on(reasons: Sequence[Step], steps: Sequence[Step]) -> Iterator[Cited]:
    """The rules for the terms that the deciding text uses, and for how its ability came to act."""
    for reason in reasons[:2]:
        yield from (rule for step in _steps_of(reason, steps) for rule in step.rules if rule in _HOW_IT_ACTS)
        is_of_a_pick = isinstance(reason.kind, Why) and reason.phrase
        trees = [reason.phrase] if is_of_a_pick else [each.ability.tree for each in sources(reason) if each.ability]
        for node in (node for tree in trees if tree for node in n.walk(tree)):
            yield from _of_term(node, reason)


def hinges(question: Question, verdict: Verdict) -> Iterator[Cited]:
    """The rules for the parts of the deciding text that the question tests."""
    met = {rule for step in verdict.steps for rule in step.rules}
    if question.form in OF_ORDER:
        yield from [Rule.BAG_RESOLVE] * any(reason.kind is Reason.BAG_IN_TURN for reason in verdict.reasons)
        yield from (rule for rule in _TIMINGS if rule in met)
        return
    first = verdict.reasons[0] if verdict.reasons else None
    if first and first.kind is Did.CHALLENGES:
        yield from (Rule.CHALLENGER_READY, Rule.DEFENDER_EXERTED)[: 2 - first.others[0].is_a("location")]
    if first and first.kind is Reason.FACEDOWN and Rule.BOOST in met:
        yield Background.BOOSTED_FACEDOWN
    ability = first and first.source and first.source.ability
    if question.form is Form.WHO and ability and "of your choice" in ability.paragraph:
        yield Background.YOU
    if question.form is Form.AMOUNT and question.about.ability == "Support":
        yield Rule.KEYWORDS_STACK
    if first and first.kind is Did.QUESTS:
        yield Rule.QUEST_LIMITS
    if not question.about.what or (first and isinstance(first.kind, Why)):
        return
    if Rule.NEXT_TURN in met:
        lasting = {
            rule for reason in verdict.reasons[:1] for step in _steps_of(reason, verdict.steps) for rule in step.rules
        }
        yield from (rule for rule in (Rule.UNTIL, Rule.THIS_TURN) if rule in lasting)
    deciding = next((each for reason in verdict.reasons[:2] for each in sources(reason) if each.ability), None)
    if not deciding or not deciding.ability:
        return
    tree, is_a_keyword = deciding.ability.tree, not deciding.ability.paragraph
    if Rule.SELF_REPLACEMENT in met and n.find(tree, n.Instead):
        yield Background.INSTEAD
    if question.form is Form.CHOOSABLE or question.form is Form.POSSIBLE:
        yield from [Rule.OTHER] * bool(n.find(tree, n.Other) and question.about.card == question.about.by)
    if question.form is Form.FORCED and n.find(tree, n.May):
        yield Rule.MAY
    if any(step.kind is Did.USED_UP and step.source == deciding for step in verdict.steps):
        yield Rule.ONCE
    is_a_count = question.form is Form.AMOUNT and first and first.kind in (Did.FOR_EACH, Did.COMES_TO)
    if isinstance(tree, n.Triggered) and not is_a_keyword and not is_a_count:
        left = {card.face.id for step in verdict.steps if step.kind in _DEPARTURES for card in step.cards}
        yield from _of_trigger(tree, question, met, deciding.card.face.id in left)
    if Rule.IF in met and n.find(tree, n.If) and not n.find(tree, n.Happened):
        yield Rule.UNLESS if " unless " in deciding.ability.paragraph else Rule.IF
    if question.about.what not in OF_AN_ABILITY:
        if any(isinstance(node, n.To | n.Done) for node in n.walk(tree)):
            yield Rule.SEQUENTIAL
        if question.form is Form.POSSIBLE and any(cards.pick == "chosen" for cards in n.find(tree, n.Cards)):
            yield Rule.LIMITER
        if n.find(tree, n.Sentences) and verdict.amount and met & {Rule.MAY, Rule.DO_AS_MUCH}:
            yield Background.SENTENCES


def of_sum(reason: Step) -> list[Rule]:
    """The rules for how a modified value comes out."""
    if not reason.value or not reason.value.terms:
        return []
    met = (*reason.rules, *reason.value.rules)
    rules = [rule for rule in _SUMS if rule in met and (rule is not Rule.MODIFIERS_COMBINE or reason.value.terms[1:])]
    return rules[:1] or [Rule.MODIFIER] * (reason.kind in (Reason.VALUE, Why.WRONG_VALUE))


def _steps_of(reason: Step, steps: Sequence[Step]) -> list[Step]:
    abilities = {source.gist for source in sources(reason)}
    return [step for step in steps if step.source and step.source.gist in abilities]


def _of_trigger(tree: n.Triggered, question: Question, met: set[Rule], has_left: bool) -> Iterator[Cited]:
    events = [trigger.event for trigger in tree.triggers]
    is_plain = all(isinstance(e.cards, n.This) and e.verb in (n.Verb.PLAY, n.Verb.QUEST) for e in events)
    if Rule.SECONDARY_IF in met and isinstance(tree.effect, n.If) and question.about.what is not What.TRIGGERS:
        yield Rule.SECONDARY_IF
    if not is_plain or question.about.what in OF_AN_ABILITY:
        yield Rule.TRIGGER_CONDITION
    limits = [each for each in (tree.provided, *(trigger.provided for trigger in tree.triggers)) if each]
    durations = {Rule.DURING if n.find(limit, n.Turn) else Rule.WHILE for limit in limits}
    if any(turn != n.Turn(n.You()) for limit in limits for turn in n.find(limit, n.Turn)):
        yield Rule.DURING
    for event in events:
        if event.verb is n.Verb.TAKE_DAMAGE and Rule.TRIGGER not in met:
            yield Rule.STILL_DEALT if Rule.RESIST in met else Rule.TAKE_DAMAGE
        yield from (rule for rule in _WHAT_COUNTS.get(event.verb, ()) if rule in met)
        is_of_leaving = event.verb in (n.Verb.BE_BANISHED, n.Verb.BANISH) or (
            event.origin and event.origin.zone == "play"
        )
        if (
            has_left
            and Rule.TRIGGER in met
            and is_of_leaving
            and not (event.manner and event.verb is n.Verb.BE_BANISHED)
        ):
            yield Rule.LEAVE_TOGETHER
        if event.manner and "challenge" in event.manner:
            yield Rule.IN_A_CHALLENGE
        if n.find(event, n.Other) and Rule.TRIGGER not in met:
            yield Rule.OTHER
        if event.destination and event.destination.zone == "inkwell" and Rule.INK_DROPS in met:
            yield Background.COUNTERS_ARE_NOT_CARDS
    yield from [Background.DURATIONS] if len(durations) > 1 else durations


def of_conditions(tree: n.Ability) -> Iterator[Rule]:
    """The rules for when a static ability applies."""
    for node in n.walk(tree):
        match node:
            case n.While(condition=n.Turn()) | n.Continuous(provided=n.Turn()):
                yield Rule.DURING
            case n.Continuous(provided=n.Not()) | n.Unless():
                yield Rule.UNLESS
            case n.While() | n.Continuous(provided=n.Condition()):
                yield Rule.WHILE
            case n.Has() if n.find(node, n.Other):
                yield Rule.OTHER
            case n.If():
                yield Rule.IF
            case n.ForEach() | n.Gets(amount=n.Count()) | n.Pays(amount=n.Count()):
                yield Rule.FOR_EACH


def of_names(tree: n.Ability) -> Iterator[Cited]:
    """The rules for the names and classifications that an ability looks for."""
    yield from [Rule.NAME] * bool(n.find(tree, n.Named))
    yield from [Background.CLASSIFICATIONS] * bool(n.find(tree, n.Classified))


_DEPARTURES = (Did.BANISHED, Did.LETHAL_DAMAGE, Did.GOES)
_SUMS = (
    Rule.PRINTED_FLOOR,
    Rule.NEGATIVE_QUEST,
    Rule.NEGATIVE_STRENGTH,
    Rule.NEGATIVE_LORE,
    Rule.PAYMENT_MODIFIER,
    Rule.MODIFIERS_COMBINE,
)
_TIMINGS = (Rule.CHALLENGE_TRIGGERS, Rule.TRIGGERS_WAIT)
# For what a trigger watches for, the rules that say what counts as that.
_WHAT_COUNTS: dict[n.Verb, tuple[Rule, ...]] = {
    n.Verb.DRAW: (Rule.PUT_IS_NOT_DRAW, Rule.DRAW_SINGLY),
    n.Verb.PLAY: (Rule.SING, Rule.SHIFT),
    n.Verb.SING: (Rule.SING_TOGETHER_TRIGGERS, Rule.SING),
    n.Verb.READY: (Rule.READY_STEP,),
    n.Verb.MOVE: (Rule.MOVE,),
    n.Verb.REMOVE_DAMAGE: (Rule.MOVE_DAMAGE,),
    n.Verb.START_TURN: (Rule.START_TRIGGERS,),
    n.Verb.END_TURN: (Rule.END_TRIGGERS,),
    **dict.fromkeys((n.Verb.CHALLENGE, n.Verb.BE_CHALLENGED), (Rule.CHALLENGE_TRIGGERS,)),
    **dict.fromkeys((n.Verb.DEAL_DAMAGE, n.Verb.BE_DEALT_DAMAGE), (Rule.STILL_DEALT, Rule.PUT_DAMAGE)),
}
_HOW_IT_ACTS = (
    Rule.SUPPORT,
    Rule.VANISH,
    Rule.LEAVE_TOGETHER,
    Rule.DO_AS_MUCH,
    Rule.LAST_KNOWN,
    Rule.UNTIL_COUNT,
    Rule.SELF_REPLACEMENT,
)


def _of_term(node: n.Node, reason: Step) -> Iterator[Cited]:
    match node:
        case n.Named() | n.SameName():
            yield Rule.NAME
        case n.Classified():
            yield Background.CLASSIFICATIONS
        case n.OfType(types) if "song" in types:
            yield from (Background.SONG, Rule.SING)
        case n.InState("damaged"):
            yield Background.DAMAGED
        case n.InkTypes():
            yield Background.INK_TYPES
        case n.Valued(stat="cost"):
            yield Rule.PAYMENT_MODIFIER
        case n.Valued() if reason.kind is Why.WRONG_VALUE and reason.cards[0].zone != "play":
            yield Background.ONLY_IN_PLAY
        case n.Static(limit=limit) | n.Triggered(limit=limit) if limit:
            yield Rule.ONCE
        case n.Turn() if reason.kind is Reason.UNMOVED or Rule.STATIC in reason.rules:
            yield Rule.DURING
        case n.Unless() | n.Continuous(provided=n.Not()):
            yield Rule.UNLESS
        case n.ForEach():
            yield Rule.FOR_EACH
        case n.Tally(verb=n.Verb.LOSE_LORE):
            yield Rule.LORE_TOTAL
        case n.PlayedWith() if reason.kind is Did.CONDITION_UNMET:
            yield Rule.PLAY_WAY
        case n.Replaces(verb=n.Verb.TAKE_DAMAGE):
            yield Rule.TAKE_DAMAGE
