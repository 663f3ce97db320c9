"""What comes of an encounter, where that differs from its control."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator

from grammar.cards import nodes as n
from resolver.engine import values
from resolver.engine.cards import Player
from resolver.engine.trace import Step
from resolver.interactions.evidence import Evidence
from resolver.interactions.remarks import Upshot
from resolver.rulings.ends import by_gist
from resolver.rulings.facts import Fact, facts, with_endings
from resolver.rulings.state import state_of
from resolver.rulings.words import Words
from resolver.scenes.rehearsal import Rehearsal
from resolver.scenes.scene import Piece

_MOST_FACTS = 3


def result(evidence: Evidence, words: Words, priced: bool = False) -> str:
    """`priced`: the reason has already said what is paid."""
    real = evidence.real
    now, otherwise = _facts(real), _facts(evidence.control)
    fought = [piece for move in real.moves if move.verb == n.Verb.CHALLENGE for piece in move.pieces]
    found = [fact for gist, fact in now.items() if gist not in otherwise or _subject(real, fact) in fought]
    current = list(_values(evidence, priced))
    valued = {_subject(real, fact) for fact in current}
    found = [fact for fact in found if fact.kind is not Fact.HAS_VALUES or _subject(real, fact) not in valued]
    spared = _spared(evidence, {_subject(real, fact) for fact in now.values()})
    found = _news(real, by_gist([*current, *spared, *_replayed(evidence), *found]).values())
    # What a lasting effect has done says more than its words.
    found = [fact for fact in found if fact.kind is not Fact.EFFECT] or found
    found.sort(key=lambda fact: fact.gist in otherwise)
    lost = [fact for gist, fact in otherwise.items() if gist not in now]
    if not found and not priced and evidence.changed and lost:
        return f"Without that: {words.sentence(lost[0])}"
    found = found or _news(real, now.values()) * bool(evidence.reasons)
    told = " ".join(map(words.sentence, found[:_MOST_FACTS]))
    optional = _options_taken(evidence)
    return f"With {'the' if optional == 1 else 'each'} “may” taken: {told}" if optional and told else told


def _subject(real: Rehearsal, fact: Step) -> Piece | None:
    """None for a fact about a player."""
    return real.piece(fact.cards[0]) if fact.cards and fact.kind not in (Fact.DRAWS, Fact.DISCARDS) else None


def _news(real: Rehearsal, found: Iterable[Step]) -> list[Step]:
    """That a card is in play once it has been played goes without saying."""
    played = [move.card for move in real.moves if move.verb == n.Verb.PLAY and move.card]
    obvious = {Step(Fact.ARRIVES, cards=[piece.card]).gist for piece in played}
    return [fact for fact in found if fact.gist not in obvious]


def _options_taken(evidence: Evidence) -> int:
    """How often a "may" was taken that the result could hang on."""
    real, encounter = evidence.real, evidence.encounter
    asked = [each for decided in real.decided for each, index in decided if each.kind == "may" and each.options[index]]
    if any(move.verb == n.Verb.CHALLENGE for move in real.moves):
        return len(asked)
    own = [each for each in (encounter.ability, encounter.answer) if each]
    optional = any(n.find(each.tree, n.May) or each.tree == n.Keyword("Support") for each in own)
    return len(asked) * optional


def _spared(evidence: Evidence, told: set[Piece | None]) -> Iterator[Step]:
    """Nothing happens to these cards, so no fact of the outcome is about them."""
    real = evidence.real
    for mark in evidence.changed:
        match mark:
            case (Piece(zone="play") as piece, "damage") | (Piece(zone="play") as piece, "zone", "play"):
                card = real.card(piece)
                if card and card.in_play and piece not in told:
                    yield Step(Upshot.SPARED, cards=[card], amount=card.damage)
            case (Piece(zone="play", exerted=True) as piece, "exerted"):
                if (
                    (card := real.card(piece))
                    and card.in_play
                    and card.exerted
                    and _was_in_play(evidence.control, piece)
                ):
                    yield Step(Fact.STAYS_EXERTED, cards=[card])


def _replayed(evidence: Evidence) -> Iterator[Step]:
    """An action that resolves twice may leave no other trace of it."""
    real, encounter = evidence.real, evidence.encounter
    for piece in (encounter.lead, encounter.guest):
        if sum(h.verb == n.Verb.PLAY and real.piece(h.card) is piece for h in real.record) == 2:
            yield Step(Upshot.REPLAYED, cards=[piece.card])


def _facts(run: Rehearsal) -> dict[Hashable, Step]:
    return by_gist(list(with_endings(facts(run.game, run.before, state_of(run.game)))))


def _values(evidence: Evidence, priced: bool) -> Iterator[Step]:
    """The changes that an outcome's facts leave out: stats, keywords and ink."""
    real = evidence.real
    for mark in evidence.changed:
        match mark:
            case (Piece() as piece, "stat", str(name)) if (card := real.card(piece)) and card.in_play:
                value = values.values(real.game, card).stats.get(name, 0)
                if _was_in_play(evidence.control, piece):
                    usual = value - real.marks[mark] + evidence.control.marks[mark]
                    yield Step(Upshot.HAS_VALUE, cards=[card], amount=value, total=usual, word=name)
            case (Piece() as piece, "keyword", str(name)) if (card := real.card(piece)) and card.in_play:
                keywords = values.values(real.game, card).keywords
                keyword = n.Keyword(name, keywords[name] or None) if name in keywords else None
                yield Step(Upshot.HAS_KEYWORD, cards=[card], phrase=keyword, word=name)
            case (str(side), "ink") if not priced and (saved := _ink_saved(evidence, mark)) > 0:
                yield Step(Upshot.SAVES_INK, player=Player(side), amount=saved)


def _was_in_play(run: Rehearsal, piece: Piece) -> bool:
    return bool((card := run.card(piece)) and card.in_play)


def _ink_saved(evidence: Evidence, mark: Hashable) -> int:
    ability = evidence.encounter.answer or evidence.encounter.ability
    waives = any(isinstance(node, n.Pays | n.MayPlay | n.Can | n.UsesForFree) for node in n.walk(ability.tree))
    return (evidence.real.marks[mark] - evidence.control.marks[mark]) * (waives and not evidence.reasons)
