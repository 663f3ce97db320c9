"""The answer that a judge can say aloud. Each sentence is true of every line that it covers, and no end is left out."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence

from grammar.cards.wording.words import listed
from resolver.engine.trace import Kind, Option, Step
from resolver.lines.line import Taken
from resolver.rulings.ends import End, as_facts, by_gist, sums
from resolver.rulings.facts import Fact, ink_left, with_endings
from resolver.rulings.words import Words, counted, sentence

# More facts or ends than this can't be said in a breath.
_FACTS, _ENDS = 5, 3
_ON_A_DECK = (Fact.ON_TOP, Fact.ON_THE_BOTTOM)
_ARRIVALS: dict[Kind, Sequence[Fact]] = {
    Option.ENTER: [Fact.ARRIVES],
    Option.PLACE: _ON_A_DECK,
    Option.ORDER: _ON_A_DECK,
}
_ABOUT_INK = (Option.INK_CARDS, Option.INK_READY, Option.INK_COMPARED)


def answer(words: Words, ends: list[End], parts: list[list[End]]) -> str:
    """`parts` are the decisions that stand side by side, if any do; the first end takes the first branch of each."""
    if not ends[1:]:
        return summary(words, ends[0])
    if all(end.outcome.illegal for end in ends) and len({_verdict(end) for end in ends}) == 1:
        return _illegal(words, ends[0])
    common = _common(ends)
    about_ink = (taken.said.kind in _ABOUT_INK for end in ends for taken in end.outcome.conditions)
    if common and all(len(end.facts) == len(common) and not _verdict(end) for end in ends) and all(about_ink):
        # The ink changes only the values of cards that nothing happens to.
        return " ".join(_brief(words, common.values()))
    if parts:
        # What is added to a total whatever is decided.
        certain = sums(ends[0])
        for part in parts:
            certain.subtract(sums(part[0]))
        varying = {total for part in parts for branch in part for total, change in sums(branch).items() if change}
        lead = [
            *common.values(),
            *as_facts(type(certain)({total: certain[total] for total in certain if total in varying})),
        ]
        told = [*_brief(words, lead), "Each of these is decided on its own."]
        told += [text for part in parts for text in _branches(words, part, {}, is_part=True)]
    else:
        told = [*_brief(words, common.values()), *_branches(words, ends, common)]
    return " ".join([*told, *_unlike_copies(words, ends)])


def summary(words: Words, end: End) -> str:
    if end.outcome.illegal:
        return _illegal(words, end)
    telling = [step for step in end.outcome.line.position.steps if step.telling][-1:]
    if end.outcome.line.looped:
        return words.sentence(telling[0])
    facts = _brief(words, end.facts)
    why = [words.sentence(step) for step in telling if len(facts) < _FACTS and not end.state.winner]
    return " ".join(facts + why) or "That is legal, and nothing else changes."


def all_of(words: Words, end: End) -> str:
    """Of a branch."""
    return " ".join(sentence(words.clause(fact)) for fact in _together(end.facts)) or "Nothing comes of it."


def _verdict(end: End) -> Hashable:
    """Set where an end is of another order than who has what."""
    illegal = end.outcome.illegal
    return (illegal and (illegal.reason.gist, bool(end.redone))) or end.state.winner or end.outcome.line.looped


def _common(ends: list[End]) -> dict[Hashable, Step]:
    if any(end.outcome.illegal for end in ends):
        return {}
    common = by_gist(ends[0].facts)
    for end in ends[1:]:
        own = {fact.gist for fact in end.facts} if common else set()
        common = {gist: fact for gist, fact in common.items() if gist in own}
    return common


def _brief(words: Words, facts: Iterable[Step]) -> list[str]:
    return [sentence(words.clause(fact)) for fact in _together(facts)[:_FACTS]]


def _together(facts: Iterable[Step], either: bool = False) -> list[Step]:
    """What is true of several cards is said once: of them all or, with `either`, of one or another."""
    facts = list(facts)
    if len({fact.kind for fact in facts} - {Fact.ENDS_UP}) == len(facts):
        return facts
    groups: dict[Hashable, Step] = {}
    for fact in facts if either else with_endings(facts):
        plural = len(fact.cards) == 1 and (fact.kind.startswith("{each") or fact.kind is Fact.EFFECT or _is_new(fact))
        key = fact._replace(cards=()).gist if plural else fact.gist
        if key not in groups:
            groups[key] = fact
        elif plural and all(card.face is not fact.cards[0].face for card in groups[key].cards):
            groups[key] = fact._replace(cards=[*groups[key].cards, *fact.cards], so=either)
    return list(groups.values())


def _is_new(fact: Step) -> bool:
    return fact.kind is Fact.ARRIVES and not fact.total


def _illegal(words: Words, end: End) -> str:
    assert end.outcome.illegal is not None
    reason, made = words.sentence(end.outcome.illegal.reason), len(end.outcome.line.taken)
    if end.redone is None:
        return f"That isn't legal. {reason}"
    opening = f"That choice isn't legal. {reason} The action stands, and"
    instead = [taken for each in end.redone for taken in each.outcome.line.taken[made : made + 1]]
    if all(taken.decision.kind == "pick" and not taken.decision.options[taken.option] for taken in instead):
        return f"{opening} with nothing legal to choose, that part does nothing."
    others = list(dict.fromkeys(_plain(words, taken) for taken in instead))
    options = listed(others, "or") if len(others) <= _ENDS else f"there are {len(others)} legal choices"
    return sentence(f"{opening} the choice must be made again: {options}")


def _branches(words: Words, ends: list[End], common: dict[Hashable, Step], is_part: bool = False) -> list[str]:
    own = [[fact for gist, fact in by_gist(end.facts).items() if gist not in common] for end in ends]
    if not all(own):
        most = {player: max(end.state.players[player].ink or 0 for end in ends) for player in ends[0].state.players}
        paid = (
            [fact for fact in ink_left(end.state) if fact.player and fact.amount < most[fact.player]] for end in ends
        )
        own = [facts or ink for facts, ink in zip(own, paid, strict=True)]
    if len(ends) > _ENDS or not (any(own) or any(map(_verdict, ends))):
        return list(_many(words, ends, own, common, is_part))
    if all(map(_speaks_for_itself, ends, own)):
        return [sentence(f"Either {', or '.join(words.clause(end.outcome.conditions[0].said) for end in ends)}")]
    told = list(zip(ends, own, strict=True))
    # That declining does nothing goes without saying, among many decisions.
    told = [(end, facts) for end, facts in told if facts or not (is_part and len(ends) == 2 and _declines(end))]
    nothing = "nothing comes of it" if is_part else "nothing more changes"
    return [_branch(words, end, facts, nothing) for end, facts in told]


def _declines(end: End) -> bool:
    return all(taken.decision.kind == "may" and not taken.said.so for taken in end.outcome.conditions)


def _speaks_for_itself(end: End, facts: list[Step]) -> bool:
    """The one decision is where or how a card arrives, and nothing else comes of it."""
    if _verdict(end) or len(end.outcome.conditions) != 1 or len(facts) != 1:
        return False
    said = end.outcome.conditions[0].said
    return facts[0].kind in _ARRIVALS.get(said.kind, ()) and facts[0].cards[0].face is said.cards[0].face


def _branch(words: Words, end: End, facts: list[Step], nothing: str) -> str:
    if end.outcome.illegal:
        return f"If {_condition(words, end)}, it isn't legal: {words.sentence(end.outcome.illegal.reason)}"
    results = [*map(words.clause, _together(facts)), *["the triggers loop without end"] * end.outcome.line.looped]
    return sentence(f"If {_condition(words, end)}, {listed(results) if results else nothing}")


def _condition(words: Words, end: End) -> str:
    said = [_plain(words, taken) for taken in end.outcome.conditions]
    times = {text: said.count(text) for text in said}
    return (
        listed(f"{text} ({k} times)" if k > 1 else text for text, k in times.items())
        if said
        else "nothing else is chosen"
    )


def _plain(words: Words, taken: Taken) -> str:
    """A pick is said to be for its card, without the ability's name, unless the card is the one picked."""
    said = taken.said
    if said.kind is Option.PICK and said.source and said.source.card not in said.cards:
        said = said._replace(source=said.source._replace(ability=None))
    return words.clause(said)


def _many(
    words: Words, ends: list[End], own: list[list[Step]], common: dict[Hashable, Step], is_part: bool
) -> Iterator[str]:
    decisive: dict[Hashable, list[End]] = {}
    for end in filter(_verdict, ends):
        decisive.setdefault(_verdict(end), []).append(end)
    for alike in (alike for alike in decisive.values() if len(alike) < len(ends)):
        end = min(alike, key=lambda each: len(each.outcome.conditions))
        yield _branch(words, end, [fact for fact in end.facts if fact.kind is Fact.WINS], "")
        if alike[1:]:
            yield f"So it is in {counted(len(alike) - 1, 'other outcome')}."
    topics = list(dict.fromkeys(_topic(words, taken) for end in ends for taken in end.outcome.conditions))
    topics[_ENDS:] = ["more"] * (len(topics) > _ENDS)
    on = listed(topics) if topics else "the choices made"
    yield sentence(f"There are {len(ends)} {'ways to go' if is_part else 'outcomes'}, depending on {on}")
    legal = (facts for end, facts in zip(ends, own, strict=True) if not end.outcome.illegal)
    possible = _together((fact for facts in legal for fact in facts if fact.kind is not Fact.WINS), either=True)
    if possible:
        yield sentence(f"What can happen: {'; '.join(dict.fromkeys(map(words.clause, possible)))}")


def _topic(words: Words, taken: Taken) -> str:
    if taken.said.kind in _ABOUT_INK:
        return "the ink that isn't given"
    if taken.decision.nature in ("chance", "copy"):
        return "which cards turn up" if taken.decision.nature == "chance" else "which copy is meant"
    is_order = taken.decision.kind == "resolve"
    return "the order of the triggers" if is_order else f"what is decided for {words.name(taken.decision.asker)}"


def _unlike_copies(words: Words, ends: Sequence[End]) -> Iterator[str]:
    """Where a choice is between copies that go by a number, what tells them apart."""
    chosen = {card.face for end in ends for taken in end.outcome.conditions for card in taken.said.cards}
    for player in ends[0].before.players.values():
        for was in (each for each in player.play if each.card.face in chosen and not each.card.face.singled_out):
            twins = [other for other in player.play if other.card.name == was.card.name and other is not was]
            looks = {
                f"with {was.damage} damage": was.damage and any(t.damage != was.damage for t in twins),
                "exerted": was.exerted and any(not t.exerted for t in twins),
                "drying": was.drying and any(not t.drying for t in twins),
                f"at {was.at and words.name(was.at)}": was.at and any(t.at is not was.at for t in twins),
                f"with {counted(len(was.under), 'card')} under it": was.under and any(not t.under for t in twins),
            }
            if marks := [look for look, differs in looks.items() if differs]:
                yield sentence(f"{words.name(was.card)} started {listed(marks)}")
