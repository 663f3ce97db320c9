"""The answer about two cards: the findings, most telling first, and the official rulings."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grammar.cards import nodes as n
from resolver.engine.cards import Printed
from resolver.engine.rules import Rule
from resolver.engine.stops import Incomplete
from resolver.interactions.encounters import Encounter, encounters
from resolver.interactions.evidence import Evidence, Weight, ordinary, weigh
from resolver.interactions.summary import Telling, tell
from resolver.rulings.words import Words
from resolver.scenes.replay import replay
from resolver.scenes.scene import Unstageable
from resolver.situations.card_texts import CardTexts, NotUnderstood
from resolver.situations.model import Situation
from rules_db.cards import CardRecord
from rules_db.library import Library
from rules_db.passages import Passage

_MOST_FINDINGS = 5
# With this many, what an ability would do to any card isn't worth adding.
_ENOUGH_FINDINGS = 3


class Finding(NamedTuple):
    summary: str
    rules: list[Rule]
    # Its decisions give the line of play that the summary tells.
    situation: Situation


@dataclass(frozen=True)
class Interaction:
    cards: list[CardRecord]
    rulings: list[Passage]
    answer: str
    findings: Sequence[Finding] = ()
    # Text that isn't understood, or, with no finding, what kept a scene from being played to its end.
    gap: NotUnderstood | Incomplete | None = None


def interact(first: str, second: str, library: Library, texts: CardTexts) -> Interaction:
    records = [library.card(first), library.card(second)]
    rulings = _rulings(library, records)
    try:
        one, other = map(texts.printed, records)
    except NotUnderstood as gap:
        return Interaction(records, rulings, str(gap), gap=gap)
    staged, words = list(encounters(one, other)), Words.spoken((one, other))
    gaps: list[Incomplete] = []
    if findings := _findings(_distinct(_evidence(staged, weigh, gaps)), words):
        return Interaction(records, rulings, findings[0].summary, findings)
    said = [f"No special interaction between {one.full_name} and {other.full_name} showed in the scenes tried."]
    if usual := next(_evidence(staged, ordinary, []), None):
        said.append(f"In ordinary play: {tell(usual, words).summary}")
    said += [*_singing(one, other), *_singing(other, one)]
    said += [f"One couldn't be finished. {words.sentence(gap.reason)}" for gap in gaps[:1]]
    return Interaction(records, rulings, " ".join(said), gap=next(iter(gaps), None))


def _singing(singer: Printed, song: Printed) -> Iterator[str]:
    if singer.type == "character" and song.is_a("song") and singer.cost >= song.cost:
        yield f"{singer.names[0]} can sing it, like any dry, ready character of cost {song.cost} or more."


def _evidence(
    staged: list[Encounter], test: Callable[[Encounter], Evidence | None], gaps: list[Incomplete]
) -> Iterator[Evidence]:
    """Adds to `gaps` what kept a scene from being played to its end."""
    for encounter in staged:
        try:
            if evidence := test(encounter):
                yield evidence
        except Unstageable:
            continue
        except Incomplete as gap:
            gaps.append(gap)


def _distinct(found: Iterator[Evidence]) -> list[Evidence]:
    """The best on each topic. What an ability does to a card as such gives way to what it does with its abilities."""
    best: dict[Hashable, Evidence] = {}
    explained: set[int] = set()
    for evidence in sorted(found, key=_rank):
        encounter = evidence.encounter
        if encounter.answer or id(encounter.ability) not in explained:
            best.setdefault(_topic(evidence), evidence)
        if encounter.answer and evidence.weight > Weight.ASIDE:
            explained |= {id(encounter.ability), id(encounter.answer)}
    return list(best.values())


def _findings(ranked: list[Evidence], words: Words) -> list[Finding]:
    kept: dict[str, tuple[Telling, Evidence]] = {}
    for evidence in ranked:
        if len(kept) >= (_MOST_FINDINGS if evidence.weight > Weight.ANY_CARD else _ENOUGH_FINDINGS):
            break
        if kept and _is_filler(evidence):
            continue
        told = tell(evidence, words)
        if evidence.weight > Weight.ASIDE or all(told.setting != other.setting for other, _ in kept.values()):
            kept.setdefault(told.reason, (told, evidence))
    points = [told.rules[0] for told, _ in kept.values()]
    findings = [Finding(told.summary, told.rules, replay(evidence.real)) for told, evidence in kept.values()]
    # A second finding on the same keyword waits until the other points have been made.
    repeats = [point.startswith("8.") and point in points[:place] for place, point in enumerate(points)]
    return [finding for _, finding in sorted(zip(repeats, findings, strict=True), key=lambda pair: pair[0])]


def _is_filler(evidence: Evidence) -> bool:
    """An ability goes off as it would with any card, and does nothing to this one."""
    encounter = evidence.encounter
    if evidence.weight > Weight.ANY_CARD or not isinstance(encounter.ability.tree, n.Triggered):
        return False
    return encounter.guest not in encounter.touched


def _rank(evidence: Evidence) -> tuple[int, ...]:
    """The weightiest first, and of those the simplest and the likeliest at a table."""
    encounter = evidence.encounter
    scene = encounter.scene
    props = sum(bool(piece.purpose) for piece in scene.pieces)
    by_proxy = not scene.role or scene.role.piece.invented
    bought_off = bool(n.find(encounter.ability.tree, n.Unless)) and not encounter.lead.declined
    unlikely = encounter.is_contrived + bought_off
    return -evidence.weight, props, unlikely, by_proxy, len(evidence.real.moves), len(scene.pieces)


def _topic(evidence: Evidence) -> Hashable:
    encounter, real = evidence.encounter, evidence.real
    abilities = frozenset(map(id, (encounter.ability, encounter.answer)))
    point = evidence.reasons[0].rules[0] if evidence.reasons else None
    # A discount is another matter for each way to pay.
    way = any(move.shift_onto or move.sung_by for move in real.moves) and bool(n.find(encounter.ability.tree, n.Pays))
    return abilities, point, way, bool(real.stop and encounter.answer)


def _rulings(library: Library, records: list[CardRecord]) -> list[Passage]:
    """Those that name both cards come first."""
    first, second = (library.rulings(record.full_name) for record in records)
    return sorted(dict.fromkeys(first + second), key=lambda ruling: not (ruling in first and ruling in second))
