"""What a trial tells the ranker about its reading. The weights are keyed by these strings: change one, and retrain."""

from __future__ import annotations

from collections.abc import Iterator

from grammar.cards import nodes as n
from resolver.calls.readings.reading import Reading
from resolver.calls.trying.runs import Run
from resolver.engine.trace import Did
from resolver.rulings.sightings import sources
from resolver.rulings.verdict import DEPENDS, Verdict


def of_a_run(reading: Reading, run: Run) -> list[str]:
    verdict, asked = run.verdict, reading.asked
    asks = f"asks={asked.form} {asked.about and asked.about.what}"
    is_no = isinstance(verdict.value, int) and verdict.value in (asked.negated, 0)
    reason = f"reason={verdict.reasons[0].kind.name} {is_no}"
    return [
        asks,
        reason,
        f"{reason} {asked.form}",
        f"{asks} {'depends' if verdict.value == DEPENDS else is_no}",
        *(feature for part in _parts(reading, verdict) for feature in (part, f"{part} {is_no}")),
        *("turn passes" for step in verdict.steps if step.kind is Did.ENDS_TURN),
        f"actions={min(len(run.staged.situation.actions), 4)}",
        f"provided={bool(verdict.provided)} {asked.form}",
        *["taken"] * len(reading.taken),
        *["extra"] * min(len(run.staged.extras), 3),
    ]


def _parts(reading: Reading, verdict: Verdict) -> Iterator[str]:
    """The part that each card plays: a call names its cards because they matter."""
    deciding = [step for step in verdict.reasons if step.rules and step.kind.name not in ("UNMOVED", "READS")]
    at_work = {source.card.name for step in verdict.steps for source in sources(step) if source.ability}
    at_work |= {source.card.name for step in deciding for source in sources(step)}
    present = {card.name for step in (*verdict.steps, *verdict.reasons[:1]) for card in (*step.cards, *step.others)}
    for card in reading.cards:
        has_text = any(not isinstance(each.tree, n.Keyword | n.Shift) for each in card.abilities)
        part = "at work" if card.full_name in at_work else "present" if card.full_name in present else "silent"
        yield f"card {part} {has_text}"


def of_varying(reading: Reading) -> list[str]:
    return ["varies", f"varies|{reading.asked.about and reading.asked.about.what}"]


def of_a_filling(name: str, reading: Reading, bare: Run, willing: Run) -> list[str]:
    """For one way to take a call whose verdict turns on whether its cards' conditions are met."""
    premises = sorted({type(condition).__name__ for _, condition in willing.staged.premises}) or ["fit"]
    context = ["", *_said(reading), *premises, reading.asked.form, bare.verdict.reasons[0].kind.name]
    return [f"fill={name}|{each}" for each in context]


def _said(reading: Reading) -> list[str]:
    """What the call tells beyond its cards, which may be its answer to a condition."""
    kinds = {
        "counts": bool(reading.counts),
        "closed": bool(reading.closed),
        "facts": any(thing.facts.keys() - {"cost"} for thing in reading.things),
        "words": any(thing.keywords or thing.classifications or thing.lacks for thing in reading.things),
        "deeds": len(reading.deeds) > 1,
        "cards": len(reading.cards) > 1,
        "stand-ins": any(not thing.card for thing in reading.things),
    }
    return [kind for kind, found in kinds.items() if found] or ["nothing"]
