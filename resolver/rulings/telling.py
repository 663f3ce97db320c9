"""A ruling as its JSON: the answer to say aloud, then each outcome with what it depends on."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile

from grammar.english.words import capitalized, listed
from resolver.engine.game import Step
from resolver.rulings.explorer import Outcome
from resolver.rulings.line import Taken
from resolver.rulings.state import Json

# More facts or outcomes than this can't be said in a breath.
_FACTS, _OUTCOMES = 4, 3


def told(outcomes: list[Outcome], actions: int) -> list[Json]:
    choices = _choices(outcomes)
    return [_outcome(outcome, choices[place], actions) for place, outcome in enumerate(outcomes)]


def steps(taken: Sequence[Step]) -> list[Json]:
    return [{"text": step.text, "rules": list(map(str, step.rules))} for step in taken]


def shared_steps(outcomes: list[Outcome]) -> int:
    together = zip(*(outcome.steps for outcome in outcomes), strict=False)
    return sum(1 for _ in takewhile(lambda same: len(set(same)) == 1, together))


def answer(outcomes: list[Outcome]) -> str:
    if len(outcomes) == 1:
        return summary(outcomes[0])
    common = (
        []
        if any(o.illegal for o in outcomes)
        else [f for f in outcomes[0].facts if all(f in o.facts for o in outcomes)]
    )
    choices = _choices(outcomes)
    if len(outcomes) > _OUTCOMES:
        return " ".join([*common[:_FACTS], _many(outcomes, choices)])
    branches = [_branch(outcome, made, common) for outcome, made in zip(outcomes, choices, strict=True)]
    return " ".join([*common[:_FACTS], *branches])


def summary(outcome: Outcome) -> str:
    if outcome.illegal:
        return _illegal(outcome)
    telling = [step.text for step in outcome.steps if step.telling]
    if outcome.looped:
        return telling[-1]
    facts = outcome.facts[:_FACTS]
    why = telling[-1:] if len(facts) < _FACTS and not outcome.state["winner"] else []
    return " ".join(facts + why) or "That is legal, and nothing else changes."


def _illegal(outcome: Outcome) -> str:
    assert outcome.illegal is not None
    reason, redone = outcome.illegal.reason, outcome.illegal.redone
    if redone is None:
        return f"That isn't legal. {reason}"
    position, opening = len(outcome.taken), f"That choice isn't legal. {reason} The action stands, and"
    others = list(dict.fromkeys(each.taken[position].text for each in redone if len(each.taken) > position))
    picks = [each.taken[position].entry.get("pick", True) for each in redone if len(each.taken) > position]
    if not any(picks):
        return f"{opening} with nothing legal to choose, that part does nothing."
    instead = listed(others, "or") if len(others) <= _OUTCOMES else f"there are {len(others)} legal choices"
    return f"{opening} the choice must be made again: {instead}."


def _branch(outcome: Outcome, choices: list[Taken], common: list[str]) -> str:
    condition = listed([taken.text for taken in choices] or ["nothing else is chosen"])
    if outcome.illegal:
        return f"If {condition}, it isn't legal: {outcome.illegal.reason}"
    own = [_mid_sentence(fact) for fact in outcome.facts if fact not in common][:_FACTS]
    return f"If {condition}, {listed(own) if own else 'nothing more changes'}."


def _mid_sentence(fact: str) -> str:
    fact = fact.removesuffix(".")
    return fact[0].lower() + fact[1:] if fact.startswith(("You ", "Your ", "An unknown", "For ", "From ")) else fact


def _many(outcomes: list[Outcome], choices: list[list[Taken]]) -> str:
    topics = [
        "the order of the triggers" if "resolve" in taken.entry else f"what is decided for {taken.asker}"
        for made in choices
        for taken in made
    ]
    topics = list(dict.fromkeys(topics))
    depends = listed(topics[:_OUTCOMES] + ["more"] * (len(topics) > _OUTCOMES)) if topics else "the choices made"
    return f"There are {len(outcomes)} possible outcomes, depending on {depends}."


def _choices(outcomes: list[Outcome]) -> list[list[Taken]]:
    """For each outcome, the decisions at which its line parts from another outcome's."""
    nodes: dict[tuple[int, int], int] = {}
    options: dict[int, set[int]] = defaultdict(set)
    paths = []
    for outcome in outcomes:
        node, path = 0, []
        for taken in outcome.taken:
            options[node].add(taken.option)
            path.append((node, taken))
            node = nodes.setdefault((node, taken.option), len(nodes) + 1)
        paths.append(path)
    return [[taken for node, taken in path if len(options[node]) > 1] for path in paths]


def _outcome(outcome: Outcome, choices: list[Taken], actions: int) -> Json:
    decisions: list[list[Json]] = [[] for _ in range(actions)]
    for taken in outcome.taken if actions else ():
        decisions[max(taken.action, 0)].append(taken.entry)
    illegal = outcome.illegal and {
        "action": outcome.illegal.action,
        "reason": outcome.illegal.reason,
        "rules": list(map(str, outcome.illegal.rules)),
        **({} if outcome.illegal.redone is None else {"redone": told(outcome.illegal.redone, actions)}),
    }
    return {
        "summary": summary(outcome),
        "choices": [f"{capitalized(taken.text)}." for taken in choices],
        "decisions": decisions,
        "illegal": illegal,
        "loop": outcome.looped,
        "steps": steps(outcome.steps),
        **outcome.state,
    }
