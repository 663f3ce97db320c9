"""The signs, in a run, that its reading isn't what was meant. They are features, as in `trial_features`."""

from __future__ import annotations

from collections.abc import Iterator

from resolver.calls.readings.reading import Reading
from resolver.calls.trying.runs import Run
from resolver.engine.trace import Did
from resolver.rulings.signs import KEYWORD_RULES, sources
from resolver.scenes.scene import facing

_OPENINGS = (Did.PLAYS, Did.SINGS, Did.QUESTS, Did.CHALLENGES, Did.MOVES, Did.INKS, Did.ACTIVATES, Did.ENDS_TURN)


def of_a_run(reading: Reading, run: Run) -> list[str]:
    about, steps = reading.asked.about, run.verdict.steps
    effects = [deed.effect for deed in reading.deeds if deed.effect]
    picked = [card.name for step in steps if step.kind is Did.CHOOSES for card in step.cards]
    signs = {
        "asks what it tells": about and any(e.what is about.what and about.card in (e.card, None) for e in effects),
        "extra beside an idle card": _passes_one_over(reading),
        "only before the last action": _is_over_by_the_last(run),
        "asks of the other player's card": about and about.card and about.player not in ("", about.card.side),
        "drops its aim": not run.staged.filling.chooses,
        "chooses an extra": any(name in run.staged.extras for name in picked),
    }
    return [*(sign for sign, is_so in signs.items() if is_so), *_parts(run)]


def _is_over_by_the_last(run: Run) -> bool:
    """A call that tells of several deeds mostly asks what the last one brings."""
    steps, seen = run.verdict.steps, set(map(id, run.verdict.seen))
    last_seen = max((k for k, step in enumerate(steps) if id(step) in seen), default=len(steps))
    is_of_several = run.verdict.amount and run.staged.situation.actions[1:]
    return bool(is_of_several) and any(step.kind in _OPENINGS for step in steps[last_seen + 1 :])


def _passes_one_over(reading: Reading) -> bool:
    """Whether a character was made up to sing or to fight, while one of the call's own has nothing to do."""
    busy = {part for deed in reading.deeds for part in (deed.card, deed.other, *(deed.singers or ()))}
    busy |= {party for thing in reading.things for party in thing.aims if not isinstance(party, str)}
    idle = {thing.side for thing in reading.things if thing not in busy and thing.type == "character"}
    fights = [deed for deed in reading.deeds if deed.verb == "challenge"]
    wanting = [deed.side for deed in reading.deeds if deed.singers == []] + [d.side for d in fights if not d.card]
    wanting += [facing(deed.side) for deed in fights if not deed.other]
    return not idle.isdisjoint(wanting)


def _parts(run: Run) -> Iterator[str]:
    """A call describes a stand-in, and gives it a keyword, because they matter."""
    steps = (*run.verdict.steps, *run.verdict.reasons[:2])
    present = {card.name for step in steps for card in (*step.cards, *step.others, *(s.card for s in sources(step)))}
    rules = {rule for step in steps for rule in step.rules}
    for thing, name in run.staged.names.items():
        if not thing.card:
            yield f"card stand-in {name in present} {bool(thing.keywords or thing.facts)}"
        for section in filter(None, (KEYWORD_RULES.get(keyword.casefold()) for keyword in thing.keywords)):
            yield f"card keyword {any(rule.startswith(section) for rule in rules)}"
