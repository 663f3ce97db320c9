"""What comes of an encounter, where that differs from its control."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from grammar.cards import nodes as n
from grammar.cards import wording
from grammar.cards.wording.words import SYMBOLS, capitalized
from resolver.engine import values
from resolver.engine.game import Player
from resolver.interactions.evidence import Evidence
from resolver.rulings import facts, state
from resolver.scenes.rehearsal import Rehearsal
from resolver.scenes.scene import Piece

_MOST_FACTS = 3


def result(evidence: Evidence, priced: bool = False) -> str:
    """`priced`: the reason has already said what is paid."""
    real, control = evidence.real, evidence.control
    now, otherwise = _facts(real), _facts(control)
    fought = [piece.label for move in real.moves if move.verb == n.Verb.CHALLENGE for piece in move.pieces]
    found = [fact for fact in now if fact not in otherwise or fact.startswith(tuple(map(capitalized, fought)))]
    current = list(_values(evidence, priced))
    found = list(dict.fromkeys([*current, *_spared(evidence, now), *_replayed(evidence), *found]))
    played = [capitalized(f"{m.card.label} is in play.") for m in real.moves if m.verb == n.Verb.PLAY and m.card]
    valued = tuple(f"{fact.partition(' has ')[0]} now has " for fact in current)
    found = [fact for fact in found if fact not in played and not fact.startswith(valued)]
    # What a lasting effect has done says more than its words.
    effects = state.snapshot(real.game)["effects"]
    found = [fact for fact in found if fact not in effects] or found
    found.sort(key=lambda fact: fact in otherwise)
    if not found and not priced and evidence.changed and (lost := [fact for fact in otherwise if fact not in now]):
        return f"Without that: {lost[0]}"
    told = " ".join((found or [fact for fact in now if fact not in played] * bool(evidence.reasons))[:_MOST_FACTS])
    optional = _options_taken(evidence)
    return f"With {'the' if optional == 1 else 'each'} “may” taken: {told}" if optional and told else told


def _options_taken(evidence: Evidence) -> int:
    """How often a "may" was taken that the result could hang on."""
    real, encounter = evidence.real, evidence.encounter
    asked = [each for decided in real.decided for each, index in decided if each.kind == "may" and each.options[index]]
    if any(move.verb == n.Verb.CHALLENGE for move in real.moves):
        return len(asked)
    own = [each for each in (encounter.ability, encounter.answer) if each]
    optional = any(n.find(each.tree, n.May) or each.tree == n.Keyword("Support") for each in own)
    return len(asked) * optional


def _spared(evidence: Evidence, told: list[str]) -> Iterator[str]:
    """Nothing happens to these cards, so no fact of the outcome is about them."""
    real = evidence.real
    for mark in evidence.changed:
        match mark:
            case (Piece(zone="play") as piece, "damage") | (Piece(zone="play") as piece, "zone", "play"):
                card = real.card(piece)
                if card and card.in_play and not any(fact.startswith(capitalized(f"{card} ")) for fact in told):
                    yield capitalized(f"{card} stays in play with {card.damage or 'no'} damage.")
            case (Piece(zone="play", exerted=True) as piece, "exerted"):
                if (
                    (card := real.card(piece))
                    and card.in_play
                    and card.exerted
                    and _was_in_play(evidence.control, piece)
                ):
                    yield capitalized(f"{card} stays exerted.")


def _replayed(evidence: Evidence) -> Iterator[str]:
    """An action that resolves twice may leave no other trace of it."""
    real, encounter = evidence.real, evidence.encounter
    for piece in (encounter.lead, encounter.guest):
        if sum(h.verb == n.Verb.PLAY and real.piece(h.card) is piece for h in real.record) == 2:
            yield capitalized(f"{piece.label} is played a second time.")


def _facts(run: Rehearsal) -> list[str]:
    return facts.facts(run.game, run.before, state.snapshot(run.game))


def _values(evidence: Evidence, priced: bool) -> Iterator[str]:
    """The changes that an outcome's facts leave out: stats, keywords and ink."""
    real = evidence.real
    for mark in evidence.changed:
        match mark:
            case (Piece() as piece, "stat", str(name)) if (card := real.card(piece)) and card.in_play:
                value = values.values(real.game, card).stats.get(name, 0)
                if _was_in_play(evidence.control, piece):
                    usual = value - real.marks[mark] + evidence.control.marks[mark]
                    yield capitalized(f"{card} has {value} {SYMBOLS[name]}, not {usual}.")
            case (Piece() as piece, "keyword", str(name)) if (card := real.card(piece)) and card.in_play:
                keywords = values.values(real.game, card).keywords
                has = f"has {wording.ability(n.Keyword(name, keywords[name] or None))}" if name in keywords else None
                yield capitalized(f"{card} {has or f'has no {name}'}.")
            case (str(side), "ink") if not priced and (saved := _ink_saved(evidence, mark)) > 0:
                yield capitalized(f"{Player(side).does('pay')} {saved} ⬡ less.")


def _was_in_play(run: Rehearsal, piece: Piece) -> bool:
    return bool((card := run.card(piece)) and card.in_play)


def _ink_saved(evidence: Evidence, mark: Hashable) -> int:
    ability = evidence.encounter.answer or evidence.encounter.ability
    waives = any(isinstance(node, n.Pays | n.MayPlay | n.Can | n.UsesForFree) for node in n.walk(ability.tree))
    return (evidence.real.marks[mark] - evidence.control.marks[mark]) * (waives and not evidence.reasons)
