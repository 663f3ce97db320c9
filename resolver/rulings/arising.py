"""Whether a question comes up at all. One that doesn't gets no verdict, though "no" would be true of it."""

from __future__ import annotations

from collections.abc import Iterator

from grammar.cards import nodes as n
from resolver.engine import values
from resolver.engine.cards import Card, CardAbility
from resolver.engine.stops import Incomplete
from resolver.engine.trace import Did, Kind
from resolver.lines.runner import Runner
from resolver.rulings.absences import removals
from resolver.rulings.looks import Look, end_of
from resolver.rulings.signs import KEYWORD_RULES, is_meant, plain, sources
from resolver.situations.acting import everything, is_called
from resolver.situations.question import OF_AN_ABILITY, STANDING, Matter, What
from rules_db.names import key


class NoVerdict(Kind):
    EARLIER_ILLEGAL = "The question doesn't come up, because an earlier action isn't legal. {parts}"
    NEVER_ARISES = "The question doesn't come up in this situation.{?parts: {parts}}"
    NOT_IN_PLAY = "The question doesn't come up, because {cards} {?so:has left play|is never in play}."
    NO_SUCH_VALUE = "The question doesn't come up, because {cards} has no such value."
    NO_SUCH_ABILITY = "The question doesn't come up, because {cards} has no {word} ability."
    DIFFERS = "That differs from one card to the next. Say which is meant."
    TOO_MANY = "There are too many lines of play to answer that of them all. Settle some with `decisions`."


_VALUES = {
    What.STRENGTH: "strength",
    What.STRENGTH_CHANGE: "strength",
    What.WILLPOWER: "willpower",
    What.LORE_VALUE: "lore",
    What.SINGS_AS: "strength",
    What.DAMAGE: "willpower",
}
_IN_PLAY = {
    *_VALUES, What.IS_EXERTED, What.MODIFIED, What.BANISHED, What.LEAVES_PLAY, What.TAKES_DAMAGE, What.HEALED,
    What.EXERTED, What.READIED, What.MOVED, What.SURVIVES,
}  # fmt: skip


def require_arises(runner: Runner, matter: Matter, looks: list[Look]) -> None:
    matter = plain(matter)
    if matter.card and matter.what in _IN_PLAY:
        _require_card(runner, matter, looks)
    if matter.what is What.INK_EXERTED and not any(look.seen.steps for look in looks):
        raise Incomplete(NoVerdict.NEVER_ARISES)
    if any(look.seen.amount != 0 for look in looks):
        return
    if matter.by and (matter.ability or matter.what in OF_AN_ABILITY):
        _require_ability(runner, matter, looks[0])
    if section := matter.what is What.APPLIES and KEYWORD_RULES.get(matter.word.casefold()):
        cited = (rule for look in looks for step in look.steps for rule in step.rules)
        is_bypassed = key(matter.word) == "resist" and removals(looks[0].steps)
        if not is_bypassed and not any(rule.startswith(section) for rule in cited):
            raise Incomplete(NoVerdict.NEVER_ARISES)


def _require_card(runner: Runner, matter: Matter, looks: list[Look]) -> None:
    def meant(cards: list[Card]) -> list[Card]:
        return [card for card in cards if is_meant(card, matter.card) and matter.player in ("", card.owner.name)]

    start = runner.at(runner.laid_out.position)
    listed, at_start = meant(everything(start)), meant(list(start.in_play))
    shown = [card for look in looks for step in look.outcome.line.position.steps for card in step.cards]
    if not (cards := at_start or meant([card for card in shown if card.zone == "play"])):
        if any(look.outcome.illegal for look in looks) and matter.what not in STANDING:
            return
        raise Incomplete(NoVerdict.NOT_IN_PLAY, cards=listed[:1]) if listed else Incomplete(NoVerdict.NEVER_ARISES)
    if matter.what in _VALUES and getattr(cards[0].printed, _VALUES[matter.what]) is None:
        raise Incomplete(NoVerdict.NO_SUCH_VALUE, cards=cards[:1])
    for look in looks:
        game = end_of(runner, look)
        is_there = meant([card for player in game.players for card in player.in_play])
        if matter.what in STANDING and matter.what is not What.MODIFIED and not is_there:
            raise Incomplete(NoVerdict.NOT_IN_PLAY, cards=cards[:1], so=True)
        # Of one player's like copies, any will do. Of two players', it matters whose.
        owners = {card.owner for step in look.seen.steps for card in meant(list(step.cards))}
        if owners and matter.what not in STANDING and owners < {card.owner for card in at_start}:
            raise Incomplete(NoVerdict.DIFFERS)


def _require_ability(runner: Runner, matter: Matter, look: Look) -> None:
    def abilities() -> Iterator[CardAbility]:
        for step in look.steps:
            yield from (each.ability for each in sources(step) if each.ability and is_called(each.card, matter.by))
        for position in (runner.laid_out.position, look.outcome.line.position):
            game = runner.at(position)
            for card in (card for card in everything(game) if is_called(card, matter.by)):
                yield from (*card.printed.abilities, *values.values(game, card).abilities)

    def fits(ability: CardAbility) -> bool:
        names = ability.name or "", getattr(ability.tree, "name", "")
        triggers = isinstance(ability.tree, n.Triggered) or bool(n.find(ability.tree, n.Later))
        if matter.ability:
            return key(matter.ability) in map(key, names)
        return triggers or matter.what is not What.TRIGGERS

    if not any(map(fits, abilities())):
        cards = [card for card in everything(end_of(runner, look)) if is_called(card, matter.by)]
        word = matter.ability or ("triggered" if matter.what is What.TRIGGERS else "such")
        played = [step.cards[0] for step in look.steps if step.kind is Did.PLAYS]
        raise Incomplete(NoVerdict.NO_SUCH_ABILITY, cards=(cards or played)[:1], word=word)
