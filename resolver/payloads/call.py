"""The answer to a call."""

from __future__ import annotations

from resolver.calls import saying_back
from resolver.calls.candidates import Candidate
from resolver.calls.hearing import Ruled, Unsure, WhichCard
from resolver.calls.trying.tidying import tidied
from resolver.calls.trying.trials import Run
from resolver.claims import Claim
from resolver.payloads import Json, lookups
from resolver.payloads.ruling import ruling
from resolver.rulings.ruling import rule_on
from resolver.rulings.verdict import DEPENDS, in_json
from resolver.situations import writing
from rules_db.errors import AmbiguousCard
from rules_db.library import Library

# What every answer of `ask` has, whatever its kind.
NOTHING: Json = lookups.NO_VERDICT | {"passages": [], "section": None, "related": [], "corrections": []}
_NO_VERDICT = "I can't give a verdict on that."


def ruled(library: Library, found: Ruled) -> Json:
    trial = tidied(found.likeliest.trial)
    staged = trial.runs[0].staged
    situation = staged.situation
    answer = ruling(rule_on(situation), writing.situation(situation))
    assumed = [
        *saying_back.assumptions(staged, staged.filling.is_willing and not trial.runs[1:]),
        *answer["assumptions"],
    ]
    answer |= {
        "cards": found.cards,
        "assumptions": assumed,
        "reading": saying_back.table(situation, staged.told) + saying_back.actions(situation),
    }
    if trial.runs[1:]:
        fact = saying_back.missing_fact(*(run.staged for run in trial.runs))
        cases = [f"{saying_back.case(run.staged)}: {_lead(run)}" for run in trial.runs]
        lead = f"It depends on {fact}."
        answer |= {"verdict": DEPENDS, "answer": " ".join([lead, *cases]), "lead": lead, "cases": cases}
    return lookups.answer(library, "situation", "", []) | NOTHING | answer


def _lead(run: Run) -> str:
    return rule_on(run.staged.situation).answer


def claimed(library: Library, claim: Claim) -> Json:
    passages = [library.rule(number) for number in claim.rules]
    shown = {"verdict": claim.verdict, "passages": list(map(lookups.passage, passages))}
    return lookups.answer(library, "rules", claim.answer, passages) | NOTHING | shown


def which_card(library: Library, asking: WhichCard) -> Json:
    text, (start, end, cards) = asking.text, asking.mention
    options = [{"label": card, "ask": f"{text[:start]}{card}{text[end:]}", "cards": [card]} for card in cards]
    doubt = AmbiguousCard(text[start:end], list(cards))
    unsettled = {"status": "incomplete", "problem": doubt.problem, "candidates": list(cards), "options": options}
    return lookups.answer(library, "card", doubt.message, []) | NOTHING | unsettled


def unsure(library: Library, found: Unsure, related: Json) -> Json:
    """`related` is a rule or a card that may bear on the call."""
    options = [_option(ask, candidate) for ask, candidate in found.readings]
    words = ", ".join(f"“{word}”" for word in found.unread)
    why = (
        f"I couldn't place {words}."
        if words
        else "I'm not sure how to read it: pick the reading that you mean."
        if options
        else "Say what is played and what you want to know."
    )
    lead = f"{_NO_VERDICT} {why}"
    base = lookups.answer(library, "unknown", lead, []) | NOTHING
    if helpful := _helpful(related):
        base |= helpful | {"answer": f"{lead}\nThis may help. {helpful['answer']}", "hint": helpful["answer"]}
    unread = list(dict.fromkeys([*found.unread, *related["unread"]]))
    return base | {"status": "incomplete", "problem": lead, "cards": found.cards, "unread": unread, "options": options}


def _helpful(related: Json) -> Json | None:
    """The rule or the finding that a look-up led to, without the card or the table that came with it."""
    if not related["sources"] or "infraction" in related:
        return None
    if "card" not in related and "outcomes" not in related:
        return related
    rule = "card" in related and related["passages"] and related["lead"]
    return {"kind": "rules", "answer": rule} | {key: related[key] for key in ("sources", "passages")} if rule else None


def _option(ask: str, candidate: Candidate) -> Json:
    runs = candidate.trial.runs
    answer = f"It depends on {saying_back.missing_fact(*(run.staged for run in runs))}." if runs[1:] else _lead(runs[0])
    assumed = saying_back.assumptions(
        runs[0].staged._replace(extras=[]), runs[0].staged.filling.is_willing and not runs[1:]
    )
    reading = [*saying_back.actions(runs[0].staged.situation), *assumed]
    parts = {"reading": reading, "answer": answer, "verdict": in_json(candidate.trial.value)}
    return {"label": " ".join([*reading, answer]), "ask": ask, "cards": []} | parts
