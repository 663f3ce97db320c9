"""Tries a reading on the engine, and varies what was filled in. A verdict stands only if it survives."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from grammar.cards import nodes as n
from resolver.calls.card_sense import in_the_air
from resolver.calls.happenings import OF_PLAYERS, PLAIN_EFFECTS
from resolver.calls.reading import Reading
from resolver.calls.staging import Filling, Size, Staged, stage
from resolver.engine.stops import Incomplete
from resolver.engine.trace import Did, Why
from resolver.lines.explorer import Exploration, explore
from resolver.rulings.sightings import Reason, sight, sources
from resolver.rulings.verdict import DEPENDS, Value, Verdict, as_played, verdict_of
from resolver.scenes.scene import Unstageable
from resolver.situations import writing
from resolver.situations.question import Form, Matter, What
from rules_db.errors import JudgeError

_SIZES: tuple[Size, ...] = ((1, 1), (9, 12), (9, 1))
_EVENTS = {*PLAIN_EFFECTS, *OF_PLAYERS, What.SEEN, What.TO_DISCARD, What.DEALS_DAMAGE} - {What.CHOSEN, What.COUNTS_AS}
# An action refused for one of these was misread, unless its legality is the question.
_MISPLACED = (
    Why.PLAYED_FROM_ELSEWHERE, Why.NOT_OWN_TURN, Why.NOT_IN_PLAY, Why.ABILITIES_NOT_IN_PLAY, Why.NOT_ACTIVE_PLAYERS,
    Why.NOT_A_SONG, Why.NOT_A_CHARACTER, Why.SINGER_NOT_OWN, Why.NO_ABILITY, Why.NOT_A_DEFENDER, Why.NOT_IN_HAND,
    Why.NO_SHIFT, Why.HOST_NOT_OWN, Why.HOST_UNFIT, Why.CANT_AFFORD_PLAY, Why.EXERTED, Why.DEFENDER_READY,
)  # fmt: skip
# A scene is small, so one that takes more work than this has gone astray.
_BUDGET = 40_000


class Run(NamedTuple):
    staged: Staged
    verdict: Verdict


class Trial(NamedTuple):
    """A reading's verdict. One that depends has the two runs that differ."""

    value: Value
    runs: tuple[Run, ...]
    features: list[str]


def trials(reading: Reading) -> list[Trial]:
    """Several, where it isn't clear whether the call takes a card's condition to be met."""
    seen: dict[Hashable, Run | None] = {}
    bare = _varied(reading, False, seen)
    willing = _varied(reading, True, seen) if not bare or _could_be_filled(reading) else bare
    if not bare or not willing:
        return [
            each._replace(features=[*each.features, f"only willing={not bare}"]) for each in (bare or willing,) if each
        ]
    if bare.value in (willing.value, DEPENDS):
        return [bare]
    said = _said(reading)
    premises = {type(condition).__name__ for _, condition in willing.runs[0].staged.premises} or {"fit"}
    context = ["", *said, *premises, f"{reading.asked.form}", *(r.kind.name for r in bare.runs[0].verdict.reasons[:1])]
    depends = Trial(DEPENDS, (willing.runs[0], bare.runs[0]), willing.features)
    choices = {"bare": bare, "willing": willing, "depends": depends}
    return [
        t._replace(features=[*t.features, *(f"fill={name}|{each}" for each in context)]) for name, t in choices.items()
    ]


def _could_be_filled(reading: Reading) -> bool:
    """Whether there is a condition, a count or a phrase that a scene could be made to meet."""
    trees = [ability.tree for thing in reading.things if thing.card for ability in thing.card.abilities]
    is_sung = any(deed.singers for deed in reading.deeds)
    return is_sung or any(isinstance(node, _FILLED) for tree in trees for node in n.walk(tree))


_FILLED = (
    n.Condition,
    n.Count,
    n.Value,
    n.InkTypes,
    n.Classified,
    n.Named,
    n.WithKeyword,
    n.Valued,
    n.InState,
    n.In,
    n.OverCards,
    n.Discard,
)


def _said(reading: Reading) -> list[str]:
    """What the call tells beyond its cards, which may be its answer to a condition."""
    kinds = {
        "counts": bool(reading.counts),
        "closed": bool(reading.closed),
        "facts": any(thing.facts.keys() - {"cost"} for thing in reading.things),
        "words": any(thing.keywords or thing.classifications or thing.lacks for thing in reading.things),
        "deeds": len(reading.deeds) > 1,
        "cards": sum(bool(thing.card) for thing in reading.things) > 1,
        "stand-ins": any(not thing.card for thing in reading.things),
    }
    return [kind for kind, found in kinds.items() if found] or ["nothing"]


def _varied(reading: Reading, is_willing: bool, seen: dict[Hashable, Run | None]) -> Trial | None:
    try:
        staged = stage(reading, Filling(is_willing))
    except Unstageable:
        return None
    fillings = [Filling(is_willing, sizes) for sizes in _sizings(reading, staged)]
    fillings += [Filling(is_willing, otherwise=True)] * bool(staged.leeway and not is_willing)
    others = (stage(reading, filling) for filling in fillings)
    runs = [run for each in (staged, *others) if (run := _run(each, seen))]
    if not runs and reading.asked.form is not Form.CHOOSABLE and any(a.choose for a in staged.situation.actions):
        runs = [run] if (run := _run(stage(reading, Filling(is_willing, chooses=False)), seen)) else []
    if not runs:
        return None
    about = reading.asked.about
    if about and about.what in _EVENTS and about.what not in in_the_air(reading) and not runs[0].verdict.amount:
        return None
    # Across actions, the order would be no more than the one that was filled in.
    if reading.asked.form in (Form.ORDER, Form.FIRST) and staged.situation.actions[1:]:
        return None
    first = runs[0].verdict
    refusal = first.reasons[0].kind if first.reasons and isinstance(first.reasons[0].kind, Why) else None
    if refusal in _MISPLACED and reading.asked.form not in (Form.LEGAL, Form.CHOOSABLE):
        return None
    is_unmoved = not first.amount and (not first.reasons or first.reasons[0].kind is Reason.UNMOVED)
    if not first.reasons:
        return None
    is_idle = not any(action.card for action in staged.situation.actions)
    is_idle = is_idle and not any(deed.verb in ("start", "end_turn") for deed in reading.deeds)
    if about and is_unmoved and is_idle and about.what is not What.TRIGGERS:
        return None
    features = _features(reading, runs[0])
    if other := next((run for run in runs if _differs(run, runs[0])), None):
        return Trial(
            DEPENDS,
            (runs[0], other),
            [*features, "varies", f"varies|{reading.asked.about and reading.asked.about.what}"],
        )
    return Trial(runs[0].verdict.value, (runs[0],), features)


def _differs(one: Run, other: Run) -> bool:
    return repr(one.verdict.value) != repr(other.verdict.value)


def _sizings(reading: Reading, staged: Staged) -> Iterator[tuple[Size, ...]]:
    is_only_legal = reading.asked.form is Form.LEGAL and not reading.taken and len(staged.situation.actions) < 2
    if is_only_legal or not staged.open:
        return iter(())
    if not staged.open[1:]:
        return ((size,) for size in _SIZES)
    return iter([_SIZES[:2], _SIZES[1::-1], (_SIZES[2],) * 2])


def _run(staged: Staged, seen: dict[Hashable, Run | None]) -> Run | None:
    """None where the question doesn't come up, or what the call takes to happen doesn't."""
    key = _look(staged)
    if key not in seen:
        seen[key] = None
        situation = staged.situation
        try:
            explored = explore(as_played(situation), _BUDGET)
            verdict = verdict_of(situation, explored)
        except (Incomplete, JudgeError):
            return None
        if all(_bears_out(explored, *each) for each in staged.taken):
            seen[key] = Run(staged, verdict)
    return seen[key]


def _look(staged: Staged) -> Hashable:
    situation = staged.situation
    cards = [(c.full_name, c.cost, c.strength, c.willpower, c.lore, len(c.abilities)) for c in situation.cards]
    return repr([cards, writing.table(situation)])


def _bears_out(explored: Exploration, matter: Matter, amount: int | None) -> bool:
    for outcome in explored.outcomes:
        end = outcome.line.position
        found = sight(matter, explored.runner.at(end), end.steps).amount
        is_counted = amount is not None and matter.what not in (What.MODIFIED, What.COUNTS_AS, What.TAKES_DAMAGE)
        if (found == amount if is_counted else found != 0) or (
            matter.what is What.MODIFIED
            and sight(matter._replace(what=What.AFFECTED), explored.runner.at(end), end.steps).amount
        ):
            return True
    return False


def _features(reading: Reading, run: Run) -> list[str]:
    """What the run says of the reading: a call names its cards because they matter."""
    verdict, asked = run.verdict, reading.asked
    steps = [*verdict.steps, *verdict.reasons[:1]]
    what = asked.about and asked.about.what
    is_no = verdict.value in (asked.negated, 0) if isinstance(verdict.value, int) else False
    reason = verdict.reasons[0].kind.name if verdict.reasons else "none"
    features = [f"asks={asked.form} {what}", f"reason={reason} {is_no}", f"reason={reason} {is_no} {asked.form}"]
    features += [f"asks={asked.form} {what} {'depends' if verdict.value == DEPENDS else is_no}"]
    at_work = {source.card.name for step in verdict.steps for source in sources(step) if source.ability}
    at_work |= {
        source.card.name
        for step in verdict.reasons
        if step.rules and step.kind.name not in ("UNMOVED", "READS")
        for source in sources(step)
    }
    present = {card.name for step in steps for card in (*step.cards, *step.others)}
    for thing in (thing for thing in reading.things if thing.card):
        assert thing.card is not None
        has_text = any(not isinstance(each.tree, n.Keyword | n.Shift) for each in thing.card.abilities)
        name = thing.card.full_name
        part = "at work" if name in at_work else "present" if name in present else "silent"
        features += [f"card {part} {has_text}", f"card {part} {has_text} {is_no}"]
    features += ["turn passes"] * sum(step.kind is Did.ENDS_TURN for step in verdict.steps)
    features += [
        f"actions={min(len(run.staged.situation.actions), 4)}",
        f"provided={bool(verdict.provided)} {asked.form}",
    ]
    return features + ["taken"] * len(reading.taken) + ["extra"] * min(len(run.staged.extras), 3)
