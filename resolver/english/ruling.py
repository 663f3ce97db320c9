"""From a description to a ruling: read it, have it resolved, and say back how it was read."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from grammar.cards.wording.words import listed
from grammar.table_talk.nodes import DEEDS, STATEMENTS, Clause, Question
from grammar.table_talk.talk import Talk
from grammar.table_talk.words import Token
from resolver.english import claims, hints
from resolver.english.lead import Lead, Said, joined
from resolver.english.mentions import LONGEST_TEXT, Mention, find_names
from resolver.english.reader import Reader
from resolver.english.reading import say_back
from resolver.english.table import Action, Json, Piece, Role, Table, UnclearError
from resolver.english.verdicts import as_asked
from rules_db.errors import JudgeError
from rules_db.library import Library

Resolve = Callable[[Json], Json]
_MOST_DOUBTS = 5
_MORE_PLAYERS = re.compile(
    r"(?i)\b(([3-8]|three|four|five)[ -](player|way|person)|multi-?player|(third|3rd) player|player [c3]\b"
    r"|(two|both|other|second) opp(onent)?s?\b)"
)
# "The 2 drop" is a card of that cost, and would be read as ink drops.
_BY_COST = re.compile(r"(?i)\b(an?|the|my|their) \d+[ -]drop\b")
_CHOOSING = "6.1.3"  # the rule on what an effect can choose
_ATTEMPTS = DEEDS | {"choose", None}  # what "can I" asks leave for, where anything else asks for a result
_OF_WHAT_IS_DONE_TO_IT = ("dies", "survives", "fate", "damage_on", "damage_dealt", "takes_damage")


def describes_situation(text: str, library: Library) -> bool:
    """Whether a text tells of particular cards on a table, rather than asking about rules or cards in general."""
    mentions = find_names(text, library)
    return bool(mentions) and any(map(_sets_a_scene, _talk(text, library, library.file).clauses()))


def rule_on(text: str, library: Library, resolve: Resolve) -> Json:
    """The contract's ruling, with the `situation` that was read, its `reading` in words, `cards` and `sources`."""
    mentions = find_names(text, library)
    talk, reader = _talk(text, library, library.file), Reader(text, mentions)
    for name, seat in talk.people.items():
        reader.table.assume(f"{name} is called {'“you”' if seat == 'me' else '“your opponent”'}.")
    reader.read(talk.clauses())
    doubts = _doubts(text, reader, talk) or _unmet_claims(reader.table, resolve)
    ruling = (
        _declined(" ".join(doubts[:_MOST_DOUBTS]), library) if doubts else _resolved(reader.table, resolve, library)
    )
    if reader.attempt is None and _drop_idle_choice(ruling, reader.table):
        ruling = _resolved(reader.table, resolve, library)
    if reader.attempt is None and (reason := _misread_choice(ruling, reader.table)):
        ruling = _declined(f"I may have misread what is chosen. {reason} Say which cards are chosen.", library)
    verdict: Json = {"verdict": None}
    # A lead speaks of all the outcomes, so it needs them all.
    if ruling["status"] == "resolved" and ruling["outcomes"] and not ruling["more_outcomes"]:
        leads = list(_leads(talk, reader, Lead(reader.table, ruling["outcomes"]), resolve))
        ruling["answer"] = joined((said.sentence for said, _ in leads), ruling["answer"], reader.table.pieces)
        if len(leads) == 1 and len(talk.questions()) == 1:
            verdict |= _verdict(*leads[0], reader.table, resolve)
    read = {
        "assumptions": list(dict.fromkeys([*reader.table.assumptions, *ruling["assumptions"]])),
        "situation": reader.table.situation(),
        "reading": say_back(reader.table) + [f"{said} is left for the ruling to work out." for said in reader.remarks],
        "cards": _cards(reader, mentions),
        "sources": [{"doc": "cr", "ref": rule} for rule in dict.fromkeys(_cited(ruling["outcomes"]))],
    }
    return ruling | read | verdict


@lru_cache(maxsize=8)  # a text is read to see whether it is a situation, and then to rule on it
def _talk(text: str, library: Library, _file: Path) -> Talk:
    names = [
        Token("ABILITY_NAME" if mention.ability else "CARD", str(number), mention.start, mention.end, mention.kind)
        for number, mention in enumerate(find_names(text, library))
    ]
    return Talk.read(text[:LONGEST_TEXT], names, library.vocabulary().classifications)


def _sets_a_scene(clause: Clause) -> bool:
    named = [thing for thing in clause.things if thing.name is not None]
    owned = any(thing.owner or thing.zone or thing.damage for thing in named)
    deed = clause.meaning in DEEDS
    if deed and clause.mood == "told" and clause.player and any(thing.name is None for thing in clause.objects):
        return True
    told = clause.mood in ("told", "supposed") and (deed or (clause.meaning in STATEMENTS and bool(clause.player)))
    counted = (
        clause.meaning in STATEMENTS
        and clause.mood == "told"
        and any(count.number is not None for count in clause.counts)
    )
    aimed = not clause.verb and len(named) > 1 and named[0].kind == "action" and named[1].link == "on"
    return (
        owned
        or aimed
        or (counted and bool(clause.player))
        or (bool(named) and (told or (deed and clause.mood == "may")))
    )


def _doubts(text: str, reader: Reader, talk: Talk) -> list[str]:
    if len(text) > LONGEST_TEXT:
        return [f"That is over {LONGEST_TEXT:,} characters. Describe just the cards and actions that matter."]
    if _MORE_PLAYERS.search(text):
        return ["A description can have only two players. Set up a bigger game as a situation file."]
    if by_cost := _BY_COST.search(text):
        return [f"Which card is “{by_cost[0]}”? Give its name and version."]
    if not reader.references.mentions and not reader.table.actions:
        return ["I found no card's name in that. Say which cards are on the table and what is done with them."]
    if not reader.doubts and not reader.table.actions and not _asks_how_things_stand(talk):
        return ["I read the table, but no action. Say what is played, or who quests or challenges."]
    return list(dict.fromkeys(reader.doubts))


def _unmet_claims(table: Table, resolve: Resolve) -> list[str]:
    try:
        claims.settle(table, resolve)
    except (UnclearError, JudgeError) as doubt:
        return [str(doubt)]
    return []


def _asks_how_things_stand(talk: Talk) -> bool:
    questions = talk.questions()
    return bool(questions) and all(question and question.topic in ("stat", "has_keyword") for question in questions)


def _declined(why: str, library: Library) -> Json:
    ruling = {"kind": "situation", "status": "incomplete", "rules_version": library.rules_version, "answer": why}
    return ruling | {"assumptions": [], "outcomes": []}


def _resolved(table: Table, resolve: Resolve, library: Library) -> Json:
    """A table that the engine refuses was misdescribed or misread, and the reading shows which."""
    try:
        ruling = resolve(table.situation())
    except JudgeError as error:
        ruling = {"status": "error", "message": str(error)}
    if ruling["status"] == "error":
        fault = re.sub(r"^\S+: ", "", ruling["message"])  # its place is in a file that nobody wrote
        return _declined(f"As I read it, that table can't be set up: {fault}", library)
    return dict(ruling)


def _leads(talk: Talk, reader: Reader, lead: Lead, resolve: Resolve) -> Iterator[tuple[Said, Json | None]]:
    """The answer to each question, with that question in the situation format."""
    table, tried = reader.table, [clause for clause in talk.clauses() if clause.mood == "may"]
    if reader.attempt in table.actions and (said := lead.legal(table.actions.index(reader.attempt))):
        # That a play is legal doesn't say that it gets what it is for, and "he can't, right?" turns yes and no round.
        is_for_more = any(clause.meaning not in _ATTEMPTS for clause in tried)
        is_denied = any(clause.verb.negated and clause.verb.modal for clause in tried if clause.verb)
        if not is_denied and not (is_for_more and said.verdict in ("yes", "depends")):
            yield said, {"ask": "legal"}
    hopes = [Question("wins", player=clause.player, detail="win") for clause in tried if clause.meaning == "win"]
    for question in filter(None, [*talk.questions(), *hopes]):
        if question.topic == "chosen":
            piece = table.wondered[1][0] if table.wondered and len(table.wondered[1]) == 1 else None
            said = next(_can_be_chosen(table, lead.outcomes, resolve), None)
        else:
            piece = _subject(question, reader)
            said = lead.answer(question, piece)
        if said:
            yield said, as_asked(question, piece, table)


def _verdict(said: Said, question: Json | None, table: Table, resolve: Resolve) -> Json:
    """Given where the question, put to the situation, gets the same one."""
    if said.verdict is None or not question:
        return {}
    situation = table.situation() | {"question": question}
    with suppress(JudgeError):
        if (again := resolve(situation)).get("verdict") == said.verdict:
            return {"verdict": said.verdict, "situation": situation, "sources": again["sources"]}
    return {}


def _can_be_chosen(table: Table, outcomes: list[Json], resolve: Resolve) -> Iterator[Said]:
    """The ruling leaves the choice open, so the same actions are tried again with it made."""
    if not table.wondered or any(outcome["illegal"] for outcome in outcomes):
        return
    action, pieces = table.wondered
    made = replace(action, parts=action.parts | {"choose": [*action.parts.get("choose", []), *pieces]})
    trial = replace(table, actions=[made if each is action else each for each in table.actions])
    ruling, names = resolve(trial.situation()), listed(piece.name for piece in pieces)
    stops = [outcome["illegal"] for outcome in ruling["outcomes"]]
    if stops and not any(stops):
        yield Said(f"Yes, {names} can be chosen.", "yes")
    elif stops and all(
        stop and trial.actions[stop["action"]] is made and stop["rules"] != [_CHOOSING] for stop in stops
    ):
        yield Said(f"No. {stops[0]['reason']}", "no")


def _subject(question: Question, reader: Reader) -> Piece | None:
    """The card asked about. The answer names it, so a pronoun that was misjudged is plain to see."""
    if question.thing and not reader.references.is_new(question.thing):
        with suppress(UnclearError):
            piece = reader.references.one(question.thing, Role(None)).top
            is_vague = question.thing.head in ("it", "he", "him") and question.topic in _OF_WHAT_IS_DONE_TO_IT
            return _acted_on(piece, reader.table) if is_vague else piece
    return None


def _acted_on(latest: Piece, table: Table) -> Piece:
    """ "Does it die?" is of the card that was aimed at, and not of a bystander that was named after it."""
    if not table.actions or any(latest in action.cast for action in table.actions):
        return latest
    last = table.actions[-1]
    aimed = [piece for piece in (last.parts.get("target"), *last.parts.get("choose", [])) if isinstance(piece, Piece)]
    return aimed[0].top if len(aimed) == 1 else latest


def _cards(reader: Reader, mentions: list[Mention]) -> list[str]:
    certain = [mention.cards[0].full_name for mention in mentions if len(mention.cards) == 1]
    return list(dict.fromkeys(certain + [piece.name for piece in reader.table.pieces]))


def _cited(outcomes: list[Json]) -> Iterator[str]:
    """What forbids an action comes first."""
    for outcome in outcomes:
        yield from (outcome["illegal"] or {}).get("rules", [])
    for outcome in outcomes:
        yield from (rule for step in outcome["steps"] for rule in step["rules"])


def _misread_choice(ruling: Json, table: Table) -> str | None:
    """A choice that was only inferred, or is of unlike cards, and turns out impossible was probably misread."""
    action, stop = _impossible_choice(ruling, table)
    if not action:
        return None
    picked = [piece for piece in action.parts.get("choose", []) if isinstance(piece, Piece)]
    mixed = len({piece.card.type for piece in picked}) > 1
    return str(stop["reason"]) if action.inferred or mixed else None


def _drop_idle_choice(ruling: Json, table: Table) -> bool:
    """People play a card "on" those that it affects without choosing them."""
    action, stop = _impossible_choice(ruling, table)
    if not action or not action.piece or stop["rules"] != [_CHOOSING] or hints.picks(action.piece.card):
        return False
    table.assume(f"Nothing is chosen for {action.piece.name}.")
    return bool(action.parts.pop("choose", None))


def _impossible_choice(ruling: Json, table: Table) -> tuple[Action | None, Json]:
    stops = [outcome["illegal"] for outcome in ruling["outcomes"]]
    if stops and all(stops) and any(rule.startswith(_CHOOSING) for rule in stops[0]["rules"]):
        return table.actions[stops[0]["action"]], stops[0]
    return None, {}
