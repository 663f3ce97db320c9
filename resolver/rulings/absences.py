"""Why something isn't so, where no step says: what did happen, or the text that seems to promise it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from grammar.cards import nodes as n
from resolver.engine import values
from resolver.engine.game import Game
from resolver.engine.rules import Rule
from resolver.engine.sums import sum_of
from resolver.engine.trace import Did, Kind, Source, Step
from resolver.rulings.reasons import Reason, quoting
from resolver.rulings.signs import PLAYS, is_from, is_meant, sources
from resolver.situations.acting import everything
from resolver.situations.question import Matter, What
from rules_db.names import key


def near_misses(game: Game, matter: Matter, steps: Sequence[Step]) -> Iterator[Step]:
    """Nothing, where nothing on the table bears on the question."""

    def of(kind: Kind) -> list[Step]:
        return [step for step in steps if step.kind is kind]

    def is_it(step: Step) -> bool:
        return any(is_meant(card, matter.card) for card in step.cards)

    match matter.what:
        case What.COUNTS_AS | What.MODIFIED:
            yield from _not_given(game, matter, steps)
        case What.TAKES_DAMAGE if not matter.ability:
            for blow in (step for step in of(Did.STRIKES) if not step.amount):
                is_of_it = not matter.card or is_meant(blow.others[0], matter.card)
                yield from [blow] * (is_of_it and (not matter.by or is_meant(blow.cards[0], matter.by)))
        case What.TO_DISCARD:
            yield from filter(is_it, of(Did.LOCATION_LEFT))
        case What.BANISHED:
            for card in (card for card in game.in_play if card.damage and is_meant(card, matter.card)):
                if any(map(is_it, of(Did.TAKES_OVER))):
                    value = sum_of(game, card, "willpower")
                    rules = Rule.SHIFT_DAMAGE, Rule.LETHAL_DAMAGE
                    yield Step(Reason.SURVIVES, rules, cards=[card], total=card.damage, value=value)
        case What.PAYS:
            yield from filter(is_it, of(Did.MOVES_FOR_FREE) + of(Did.PLAYS_FOR_FREE))
        case What.EXERTED:
            for source in (step.source for step in filter(is_it, of(Did.CHOOSES)) if step.source):
                bans = n.find(source.ability.tree, n.Cant) if source.ability else ()
                if any(ban.verb in (n.Verb.READY, n.Verb.READY_AT_START) for ban in bans):
                    yield quoting(Reason.ONLY_HOLDS, source, Rule.EFFECT, Rule.READY_STEP)
        case What.LOSES_LORE:
            yield from (step for step in of(Did.GAINS_LORE) if Rule.NEGATIVE_QUEST in step.rules)


def mistaken_for(game: Game, matter: Matter, steps: Sequence[Step]) -> Iterator[Step]:
    """What did happen only looks like the thing asked about."""
    own = [step for step in steps if any(not matter.card or is_meant(card, matter.card) for card in step.cards)]
    kinds, there = {step.kind for step in steps}, [card for card in game.in_play if is_meant(card, matter.card)]
    match matter.what:
        case What.BANISHED:
            for step in removals(own):
                if step.kind is Did.GOES and step.source:
                    yield quoting(Reason.NOT_BANISHED, step.source, Rule.EFFECT)._replace(cards=step.cards)
        case What.APPLIES if key(matter.word) == "resist":
            yield from (quoting(Reason.NOT_DAMAGE, s.source, Rule.RESIST) for s in removals(own) if s.source)
        case What.DISCARDS if not matter.card and not kinds.isdisjoint((Did.GOES, Did.INKS)):
            yield Step(Reason.NOT_A_DISCARD, (Rule.DISCARD,))
        case What.GAINS_LORE if Did.QUESTS not in kinds and not kinds.isdisjoint((Did.SINGS, Did.CHALLENGES)):
            yield Step(Reason.NOT_A_QUEST, (Rule.QUEST_LORE,))
        case What.TO_HAND if there and Did.ENDS_TURN in kinds:
            is_temporary = any(getattr(each.tree, "temporary", False) for each in there[0].printed.abilities)
            if is_temporary and Did.TAKES_OVER not in kinds and any(step.kind in PLAYS for step in own):
                yield Step(Reason.NOT_TEMPORARY, (Rule.TEMPORARY_SHIFT,), cards=there[:1])
            elif not there[0].under and any(Rule.TEMPORARY_SHIFT in step.rules for step in steps):
                yield Step(Reason.ONLY_THE_TOP, (Rule.TEMPORARY_SHIFT,))
        case What.MODIFIED if there and values.has(game, there[0], "Support"):
            if any(step.kind is Did.QUESTS for step in own):
                yield Step(Reason.SUPPORTS_ANOTHER, (Rule.SUPPORT,))
        case What.EXERTED if there and values.has(game, there[0], "Bodyguard"):
            yield Step(Reason.ONLY_ON_ENTERING, (Rule.BODYGUARD_ENTERS,))
        case What.COUNTS_AS if key(matter.word) == "evasive" and there and values.has(game, there[0], "Alert"):
            yield Step(Reason.ALERT_ONLY, (Rule.ALERT,), cards=there[:1])


def removals(steps: Sequence[Step]) -> list[Step]:
    """Those in which an effect takes a card out of play without damage."""
    moves = (step for step in steps if step.kind in (Did.BANISHED, Did.GOES) and step.source and step.cards)
    return [step for step in moves if step.cards[0].zone == "play" and step.cards[0].face.type != "action"]


def not_a_draw(matter: Matter, steps: Sequence[Step]) -> list[Step]:
    """An effect put a card into the hand."""
    taken = [s for s in steps if s.kind is Did.GOES and getattr(s.phrase, "zone", "") == "hand" and s.source]
    causes = [step.source for step in taken if step.source and is_from(step.source, matter)]
    return [quoting(Reason.NOT_A_DRAW, source, Rule.PUT_IS_NOT_DRAW) for source in causes[:1]]


def _gives(tree: n.Node, matter: Matter) -> bool:
    if matter.what is What.MODIFIED:
        return bool(n.find(tree, n.Gets))
    return any(key(getattr(gains.ability, "name", "")) == key(matter.word) for gains in n.find(tree, n.Gains))


def _was_in_play(giver: Source, steps: Sequence[Step]) -> bool:
    return any(card.face is giver.card.face and card.zone == "play" for step in steps for card in step.cards)


def _not_given(game: Game, matter: Matter, steps: Sequence[Step]) -> Iterator[Step]:
    """Of the texts that give it, those that were at work, and why they missed this card."""
    cards = [card for card in everything(game) if card.face.printed and card.zone != "deck"]
    givers = [Source(card, each) for card in cards for each in card.printed.abilities if _gives(each.tree, matter)]
    for giver in (each for each in givers if is_from(each, matter)):
        assert giver.ability is not None
        own = [k for k, step in enumerate(steps) if any(each.gist == giver.gist for each in sources(step))]
        if isinstance(giver.ability.tree, n.Static):
            if giver.card.in_play:
                yield quoting(Reason.READS, giver, Rule.STATIC)
            elif giver.card.zone in ("discard", "inkwell") or _was_in_play(giver, steps):
                yield quoting(Reason.SOURCE_GONE, giver, Rule.STATIC, Rule.ABILITIES_IN_PLAY)
        elif own:
            entries = [step for step in steps[own[-1] :] if step.kind is Did.ENTERS]
            for late in (step for step in entries if is_meant(step.cards[0], matter.card)):
                yield Step(Reason.CAME_LATER, (Rule.APPLIED,), cards=late.cards, source=giver)
            yield from (steps[k] for k in own if steps[k].kind in (Did.CONDITION_UNMET, Did.DOESNT_TRIGGER))
            # What is aimed at a card says nothing of one that it wasn't aimed at.
            if not any(steps[k].kind is Did.CHOOSES for k in own):
                yield quoting(Reason.READS, giver, Rule.EFFECT)
    for card in (card for card in game.in_play if is_meant(card, matter.card) and matter.word):
        covered = [each.tree for under in card.under if under.face.printed for each in under.printed.abilities]
        if any(key(getattr(tree, "name", "")) == key(matter.word) for tree in covered):
            yield Step(Reason.COVERED, (Rule.UNDER, Rule.SHIFT, Rule.SHIFT_EFFECTS), cards=[card])
