"""Runs of phrases to clauses, in the order in which things happened."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from grammar.table_talk.assembly import build
from grammar.table_talk.draft import Draft
from grammar.table_talk.nodes import (
    DEEDS,
    JOINTS,
    STATEMENTS,
    TURN_ACTIONS,
    Clause,
    Particle,
    Phrase,
    Thing,
    Verb,
    is_a,
)
from grammar.table_talk.splitting import Run


def clauses(runs: list[Run]) -> list[Clause]:
    """The clauses in the order in which things happened."""
    found: list[Clause] = []
    draft = None
    for run in _with_stacks_joined(_with_means_last(runs)):
        draft = Draft(run, draft)
        found.append(build(draft))
    return _in_order(found)


def _with_means_last(runs: list[Run]) -> Iterator[Run]:
    """ "Using A, I play B" is "I play B with A"."""
    means: list[Phrase] = []
    for run, after in zip(runs, [*runs[1:], Run()], strict=False):
        words = [phrase for phrase in run.phrases if not is_a(phrase, "COMMA")]
        leads = (
            after.sentence == run.sentence and after.verb and after.verb.meaning in TURN_ACTIONS and not after.opener
        )
        if leads and len(words) == 2 and words[0] == Verb("use", "ing") and isinstance(words[1], Thing):
            means = [Particle("LINK", "with"), words[1]]
            continue
        end = max((at + 1 for at, phrase in enumerate(run.phrases) if not is_a(phrase, *JOINTS)), default=0)
        yield replace(run, phrases=[*run.phrases[:end], *means, *run.phrases[end:]])
        means = []


def _with_stacks_joined(runs: Iterable[Run]) -> Iterator[Run]:
    """In "they have A shifted on B", the shifting is how A stands, and no action."""
    last = None
    for run in runs:
        verb = run.verb
        rest = run.phrases[run.phrases.index(verb) + 1 :] if verb else []
        stacked = verb and verb.meaning == "shift" and rest and is_a(rest[0], "LINK on", "LINK top")
        if verb and stacked and verb.form in ("past", "passive") and run.mood == "told":
            head = run.phrases[: run.phrases.index(verb)]
            if last and last.sentence == run.sentence and last.verb and last.verb.meaning in STATEMENTS:
                last.phrases += [*head, Particle("STACKED", "on"), *rest[1:]]
                continue
            if verb.form == "passive":
                run.phrases = [*head, replace(verb, meaning="be", form="s"), Particle("STACKED", "on"), *rest[1:]]
        if last:
            yield last
        last = run
    if last:
        yield last


def _in_order(found: list[Clause]) -> list[Clause]:
    ordered = list(found)
    for at, clause in enumerate(found):
        follows = at > 0 and found[at - 1].sentence == clause.sentence and found[at - 1].meaning not in STATEMENTS
        if follows and _comes_first(clause, found[at - 1]):
            ordered[at - 1 : at + 1] = _named_like(clause, ordered[at - 1]), ordered[at - 1]
        elif clause.opener == "before" and not follows and found[at + 1 :] and clause.verb:
            ordered[at : at + 2] = found[at + 1], clause
    return ordered


def _named_like(clause: Clause, main: Clause) -> Clause:
    """A clause that moves ahead of the main one takes the name that its pronoun stood for."""
    named = next((thing for thing in main.things if thing.head == "name"), None)

    def name(thing: Thing) -> Thing:
        is_pronoun = thing.head in ("he", "him", "his", "it")
        return replace(named, link=thing.link, listed=thing.listed, ability=None) if named and is_pronoun else thing

    subjects = clause.subjects or (main.subjects if not clause.player else ())
    player = clause.player or (None if subjects else main.player)
    return replace(clause, player=player, subjects=tuple(map(name, subjects)), objects=tuple(map(name, clause.objects)))


def _comes_first(clause: Clause, main: Clause) -> bool:
    """ "Can he quest if I play A?" and "he supports B when he quests"."""
    if clause.opener in ("if", "when"):
        follows_from_it = main.mood == "may" or (main.verb is not None and main.meaning not in DEEDS)
        return clause.meaning in DEEDS and follows_from_it and main.mood != "supposed"
    return clause.opener == "after" and main.verb is not None
