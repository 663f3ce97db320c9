"""The answer that a judge can say aloud."""

from __future__ import annotations

import re
from collections import Counter, defaultdict

from grammar.cards.wording.words import listed, one_stop
from resolver.rulings.explorer import Outcome
from resolver.rulings.line import Taken
from resolver.situations.model import Situation

# More facts or outcomes than this can't be said in a breath.
_FACTS, _OUTCOMES = 5, 3
_PLURALS = {"is": "are", "ends": "end", "gets": "each get", "survives": "each survive", "can't": "can't"}
_ABOUT_A_CARD = re.compile(rf"(.+?) ({'|'.join(_PLURALS)}) ((?:(?! and ends ).)+)")


def answer(outcomes: list[Outcome], situation: Situation) -> str:
    text = summary(outcomes[0]) if len(outcomes) == 1 else _depending(outcomes)
    cards = {entry.printed.full_name for seat in situation.seats for entry in seat.entries if entry.printed}
    return one_stop(with_short_names(text, cards))


def summary(outcome: Outcome) -> str:
    if outcome.illegal:
        return _illegal(outcome)
    telling = [step.text for step in outcome.steps if step.telling]
    if outcome.looped:
        return telling[-1]
    facts = _brief(outcome.facts)
    why = telling[-1:] if len(facts) < _FACTS and not outcome.state["winner"] else []
    return " ".join(facts + why) or "That is legal, and nothing else changes."


def choices(outcomes: list[Outcome]) -> list[list[Taken]]:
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


def with_short_names(text: str, cards: set[str]) -> str:
    """A card's version is left out where no other card has its name."""
    short = {full_name: full_name.partition(" - ")[0] for full_name in cards}
    sharing = Counter(short.values())
    pattern = "|".join(map(re.escape, sorted(cards, key=len, reverse=True)))
    return re.sub(pattern, lambda m: short[m[0]] if sharing[short[m[0]]] == 1 else m[0], text) if cards else text


def _brief(facts: list[str]) -> list[str]:
    """The weightiest facts. What is true of several cards is said once."""
    subjects: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for fact in facts:
        if parts := _ABOUT_A_CARD.fullmatch(fact):
            subjects[parts[2], parts[3]].append(parts[1])
        else:
            subjects[fact,].append("")
    return [_together(who, *said) if said[1:] else said[0] for said, who in subjects.items()][:_FACTS]


def _together(who: list[str], verb: str, rest: str) -> str:
    if not who[1:]:
        return f"{who[0]} {verb} {rest}"
    everyone = listed([who[0], *map(_mid_sentence, who[1:])]) if len(who) <= _FACTS else f"{len(who)} cards"
    return f"{everyone} {_PLURALS[verb]} {rest}"


def _illegal(outcome: Outcome) -> str:
    assert outcome.illegal is not None
    reason, redone = outcome.illegal.reason, outcome.illegal.redone
    if redone is None:
        return f"That isn't legal. {reason}"
    opening = f"That choice isn't legal. {reason} The action stands, and"
    instead = [each.taken[len(outcome.taken)] for each in redone if len(each.taken) > len(outcome.taken)]
    if not any(taken.entry.get("pick", True) for taken in instead):
        return f"{opening} with nothing legal to choose, that part does nothing."
    others = list(dict.fromkeys(_plain(taken) for taken in instead))
    options = listed(others, "or") if len(others) <= _OUTCOMES else f"there are {len(others)} legal choices"
    return f"{opening} the choice must be made again: {options}."


def _depending(outcomes: list[Outcome]) -> str:
    if all(outcome.illegal for outcome in outcomes) and len(said := set(map(_illegal, outcomes))) == 1:
        return said.pop()
    legal = not any(outcome.illegal for outcome in outcomes)
    common = [fact for fact in outcomes[0].facts if legal and all(fact in other.facts for other in outcomes)]
    made = choices(outcomes)
    if len(outcomes) > _OUTCOMES:
        return " ".join([*_brief(common), _many(outcomes, made, common)])
    if legal and all(_speaks_for_itself(*each, common) for each in zip(outcomes, made, strict=True)):
        return " ".join([*_brief(common), f"Either {', or '.join(line[0].text for line in made)}."])
    return " ".join([*_brief(common), *(_branch(*each, common) for each in zip(outcomes, made, strict=True))])


def _speaks_for_itself(outcome: Outcome, made: list[Taken], common: list[str]) -> bool:
    """The one decision is where or how a card arrives, and nothing else comes of it."""
    own = [fact for fact in outcome.facts if fact not in common]
    arrives = len(made) == len(own) == 1 and re.match(r"(.+?) is (in play|on top|on the bottom)", own[0])
    return bool(arrives and re.search(rf"{re.escape(arrives[1])} (enters play|on the)", made[0].text))


def _branch(outcome: Outcome, made: list[Taken], common: list[str]) -> str:
    # That a player picks something for an ability says that they use it.
    said = [a for a, b in zip(made, [*made[1:], None], strict=False) if not (b and _goes_on(a, b))]
    condition = listed(dict.fromkeys(map(_plain, said))) if said else "nothing else is chosen"
    if outcome.illegal:
        return f"If {condition}, it isn't legal: {outcome.illegal.reason}"
    own = [_mid_sentence(fact) for fact in _brief([fact for fact in outcome.facts if fact not in common])]
    return f"If {condition}, {listed(own) if own else 'nothing more changes'}."


def _goes_on(first: Taken, second: Taken) -> bool:
    return first.entry.get("may") is True and "pick" in second.entry and first.asker == second.asker


def _plain(taken: Taken) -> str:
    """A pick is said to be for its card, without the ability's name."""
    opening, found, _ = taken.text.partition(f" for {taken.asker}'s ")
    return f"{opening} for {taken.asker}" if found and taken.asker not in opening else taken.text


def _mid_sentence(fact: str) -> str:
    fact = fact.removesuffix(".")
    common_word = re.match(r"(You|Your|An unknown|Another|For|From|The team) ", fact)
    return fact[0].lower() + fact[1:] if common_word else fact


def _many(outcomes: list[Outcome], made: list[list[Taken]], common: list[str]) -> str:
    topics = list(dict.fromkeys(_topic(taken) for line in made for taken in line))
    topics[_OUTCOMES:] = ["more"] * (len(topics) > _OUTCOMES)
    text = f"There are {len(outcomes)} outcomes, depending on {listed(topics) if topics else 'the choices made'}."
    varying = (_mid_sentence(fact) for outcome in outcomes for fact in outcome.facts if fact not in common)
    if not (possible := list(dict.fromkeys(varying))):
        return text
    opening = "Some of what can happen" if possible[_FACTS:] else "What can happen"
    return f"{text} {opening}: {'; '.join(possible[:_FACTS])}."


def _topic(taken: Taken) -> str:
    if taken.entry.get("chance"):
        return "which cards turn up"
    return "the order of the triggers" if "resolve" in taken.entry else f"what is decided for {taken.asker}"
