"""The answer to a call."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from resolver.calls import saying_back
from resolver.calls.candidates import Candidate
from resolver.calls.hearing import Heard, Ruled, Unsure, WhichCard
from resolver.calls.tidying import tidied
from resolver.calls.trials import Run
from resolver.claims import Claim
from resolver.payloads import Json, lookups
from resolver.payloads.ruling import ruling
from resolver.rulings.ruling import rule_on
from resolver.rulings.verdict import DEPENDS, in_json
from resolver.situations import writing
from rules_db.errors import AmbiguousCard, JudgeError
from rules_db.library import Library

# What every answer of `ask` has, whatever its kind.
NOTHING: Json = lookups.NO_VERDICT | {"passages": [], "section": None, "related": [], "corrections": []}
_OF_THE_DESK = ("policy", "correction", "format")
_NO_VERDICT = "I can't give a verdict on that."
# The size from which a text sets out a table, and isn't a call of a few words.
_TABLE = 4
_AS_MUCH_AS_CAN_BE_DONE = "1.2.3"


def answer(library: Library, heard: Heard, look_up: Callable[[], Json], resolve: Callable[[Json], Json]) -> Json:
    """`look_up` gives what the library, the desk or the reader of descriptions makes of the same words."""
    ruling = heard.ruling
    if isinstance(ruling, Claim):
        return claimed(library, ruling)
    if isinstance(ruling, Ruled) and not heard.is_a_description and not _is_crowded(ruling):
        return ruled(library, ruling)
    found = NOTHING | look_up()
    is_played_out = found["kind"] == "situation" and found["status"] == "resolved"
    if isinstance(ruling, Ruled):
        if is_played_out and (heard.is_a_description or _size(found) >= _TABLE):
            return _described(library, heard, ruling, found, resolve)
        return ruled(library, ruling)
    if not ruling:
        return found
    if isinstance(ruling, WhichCard) and ruling.is_a_rival:
        return which_card(library, ruling)
    if is_played_out and (heard.is_a_description or _is_whole(found, _TABLE) or _is_one_play(found)):
        return found
    if _is_no_call(found, names_a_card=isinstance(ruling, WhichCard) or bool(ruling.cards)):
        return found
    return which_card(library, ruling) if isinstance(ruling, WhichCard) else unsure(library, ruling, found)


def _is_crowded(ruling: Ruled) -> bool:
    """Whether the call tells enough that it may be a whole table."""
    situation = ruling.candidate.trial.runs[0].staged.situation
    has_numbers = any(seat.stated & {"ink", "lore"} for seat in situation.seats)
    return len(ruling.cards) + (len(situation.actions) > 1 or has_numbers) > 2


def _size(found: Json) -> int:
    """How much a description tells: its cards and its actions, and a player's numbers twice over."""
    told = [value for player in found["situation"]["players"].values() for value in player.values()]
    facts = sum(len(value) if isinstance(value, list) and value else 2 for value in told)
    return facts + len(found["situation"]["actions"])


def _is_whole(found: Json, size: int) -> bool:
    """A call leaves out what goes without saying. Played as it stands, it stops short, or an effect finds nothing."""
    outcomes = found["outcomes"]
    stops = all(outcome["illegal"] for outcome in outcomes) and found["verdict"] != "no"
    idles = any(_AS_MUCH_AS_CAN_BE_DONE in step["rules"] for outcome in outcomes for step in outcome["steps"])
    return _size(found) >= max(size, 2 * _TABLE * stops, (_TABLE + 1) * idles)


def _is_one_play(found: Json) -> bool:
    """One card and one action leave nothing to be put on the wrong side or in the wrong order."""
    return found["verdict"] is not None and _size(found) == 2 and _is_whole(found, 2)


def _is_no_call(found: Json, names_a_card: bool) -> bool:
    """Whether the words are about an infraction, a format, policy, or what is printed on a card."""
    if found["kind"] == "card":
        return bool(found.get("lead")) and not found["passages"] and found["status"] == "resolved"
    is_of_the_game = names_a_card or [source["doc"] for source in found["sources"][:1]] == ["cr"]
    return found["kind"] == "format" or "infraction" in found or (found["kind"] in _OF_THE_DESK and not is_of_the_game)


def _described(library: Library, heard: Heard, ruling: Ruled, found: Json, resolve: Callable[[Json], Json]) -> Json:
    """The question is put to the table as it was described. With another verdict there, the fuller reading stands."""
    asked = ruled(library, ruling)
    with suppress(JudgeError):
        again = resolve(found["situation"] | {"question": asked["situation"]["question"]})
        if again["verdict"] == asked["verdict"] and found["verdict"] is None:
            return found | {key: again[key] for key in ("verdict", "answer", "sources", "situation")}
    is_agreed = found["verdict"] == asked["verdict"]
    return found if is_agreed or heard.is_a_description or _is_whole(found, _TABLE + 1) else asked


def ruled(library: Library, found: Ruled) -> Json:
    trial = tidied(found.candidate.trial)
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
        answer |= {"verdict": DEPENDS, "answer": " ".join([f"It depends on {fact}.", *cases])}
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
    message = AmbiguousCard(text[start:end], list(cards)).message
    unsettled = {"status": "incomplete", "candidates": list(cards), "options": options}
    return lookups.answer(library, "card", message, []) | NOTHING | unsettled


def unsure(library: Library, found: Unsure, related: Json) -> Json:
    """`related` is a rule or a card that may bear on the call."""
    options: list[Json] = [
        {"label": _label(candidate), "ask": ask, "cards": [], "verdict": in_json(candidate.trial.value)}
        for ask, candidate in found.readings
    ]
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
        base |= helpful | {"answer": f"{lead}\nThis may help. {helpful['answer']}"}
    unread = list(dict.fromkeys([*found.unread, *related["unread"]]))
    return base | {"status": "incomplete", "cards": found.cards, "unread": unread, "options": options}


def _helpful(related: Json) -> Json | None:
    """The rule or the finding that a look-up led to, without the card or the table that came with it."""
    if not related["sources"]:
        return None
    if "card" not in related and "outcomes" not in related:
        return related
    rule = related.get("general_rule") or ("card" in related and related["passages"] and related["lead"])
    return {"kind": "rules", "answer": rule} | {key: related[key] for key in ("sources", "passages")} if rule else None


def _label(candidate: Candidate) -> str:
    runs = candidate.trial.runs
    answer = f"It depends on {saying_back.missing_fact(*(run.staged for run in runs))}." if runs[1:] else _lead(runs[0])
    assumed = saying_back.assumptions(
        runs[0].staged._replace(extras=[]), runs[0].staged.filling.is_willing and not runs[1:]
    )
    return " ".join([*saying_back.actions(runs[0].staged.situation), *assumed, answer])
