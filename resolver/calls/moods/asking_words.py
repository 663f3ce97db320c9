"""Which of a call's words put its question."""

from __future__ import annotations

from grammar.calls.tokens import Kind
from resolver.calls import frames
from resolver.calls.frames.frame import card_of
from resolver.calls.moods.open_questions import question_places
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.verbs import SETTING_ASIDE, Sense
from resolver.situations.question import What

_OF_KNOWING = ("know", "choice", "decide", "decides")
# A clause of nothing but these, such as "is that right?", asks about the one in front of it.
_NO_MATTER = (Kind.JOINT, Kind.TAG, Kind.UNKNOWN, Kind.HELPER, Kind.TIME, Kind.DETERMINER)


def find(draft: Draft) -> tuple[range, bool]:
    """Their places, and whether they are a statement that a tag such as "right?" turns into a question."""
    _join_its_halves(draft)
    _find_the_clause(draft)
    _go_on_to_the_upshot(draft)
    assert draft.parse.asked is not None
    main = draft.parse.asked
    if main and _undo_an_echo(draft, main):
        return _tagged_places(draft, main - 1), True
    while main and all(draft.tokens[k].kind in _NO_MATTER for k in draft.parse.clauses[main].places):
        main -= 1
    is_tagged = main != draft.parse.asked or bool(draft.places(draft.question.places, Kind.TAG))
    return _tagged_places(draft, main) if is_tagged else question_places(draft.parse), is_tagged


def _join_its_halves(draft: Draft) -> None:
    """No question starts at the "do" of "must I do it?", or at the "how" of "it costs me how much ink?"."""
    parse, places = draft.parse, draft.question.places
    before, first = draft.token(places.start - 1), draft.tokens[places.start]
    is_its_verb = first.text == "do" and before.kind is Kind.MODAL
    is_bare = first.is_a(Kind.ASKS, "how") and len(places) == 2 and draft.tokens[places[-1]].kind is Kind.UNIT
    verb = draft.token(places.start - 1 - (before.kind is Kind.PLAYER))
    is_its_object = is_bare and verb.kind is Kind.VERB
    if not parse.asked or not (is_its_verb or is_its_object):
        return
    asked = parse.asked - 1
    whole = parse.clauses[asked]._replace(places=range(parse.clauses[asked].places.start, places.stop), asks=True)
    clauses = [*parse.clauses[:asked], whole, *parse.clauses[asked + 2 :]]
    draft.parse = parse._replace(clauses=clauses, clause_of=[k - (k > asked) for k in parse.clause_of], asked=asked)


def _go_on_to_the_upshot(draft: Draft) -> None:
    """In "does that count as leaving play, so I draw?", the first half is only the asker's reason."""
    places, asked = draft.question.places, draft.parse.asked
    if asked is None or not draft.places(places, Kind.VERB, What.COUNTS_AS):
        return
    joint = places.stop + draft.token(places.stop).is_a(Kind.JOINT, "comma")
    tells_nothing = not any(t.numbers or card_of(draft, t) for t in draft.tokens[places.start : places.stop])
    if (
        draft.token(joint).text == "so"
        and draft.token(joint + 1).kind is Kind.PLAYER
        and tells_nothing
        and places.start
    ):
        frames.take_out(draft, [k for k in places if draft.tokens[k].kind is not Kind.JOINT])
        draft.parse = draft.parse._replace(asked=asked + 1)


def _undo_an_echo(draft: Draft, asked: int) -> bool:
    """ "He doesn't die, does he?" and "he dies, doesn't he?" both ask whether he dies. Takes the denials out."""
    echo = [k for k in draft.question.places if draft.tokens[k].kind is not Kind.JOINT]
    if len(echo) != 2 or draft.tokens[echo[1]].kind not in (Kind.PRONOUN, Kind.PLAYER):
        return False
    opener, said = draft.tokens[echo[0]], draft.parse.clauses[asked - 1].places
    denials = [k for k in draft.places(said, Kind.NOT, "not", "cant") if draft.tokens[k].text not in SETTING_ASIDE]
    if not opener.is_a(Kind.HELPER, "do") and opener.value not in ("can", "cant", "not"):
        return False
    is_of_can = any(draft.tokens[k].value in ("can", "cant") for k in said)
    nots = len(denials) + (opener.kind is Kind.NOT)
    # "He has to discard. Does he?" asks whether he has to.
    is_of_a_duty = not nots and bool(draft.places(said, Kind.MODAL, "must"))
    if is_of_can != (opener.value in ("can", "cant")) or not (nots == 1 or is_of_a_duty):
        return False
    if any(draft.tokens[k].value == "not" and draft.token(k + 1).kind not in (Kind.VERB, Kind.MODAL) for k in denials):
        return False
    frames.take_out(draft, echo)
    for place in denials:
        if draft.tokens[place].value == "cant":
            frames.rewrite(draft, place, draft.tokens[place]._replace(kind=Kind.MODAL, value="can"))
        else:
            frames.take_out(draft, [place])
    return True


def _find_the_clause(draft: Draft) -> None:
    asked, clauses = draft.parse.asked, draft.parse.clauses
    ends = [token.text for token in draft.tokens[draft.question.places.start + 1 :] if token.is_a(Kind.JOINT, "stop")]
    later = [k for k, c in enumerate(clauses) if c.sentence == draft.question.sentence + 1]
    if ends == [".", "?"] and draft.joint(draft.question.places.start) != "stop" and asked and len(later) == 1:
        # In "he, undamaged, is hit by it. Banished?", the "is" opens no question.
        draft.parse = draft.parse._replace(asked=later[0])
    elif asked and draft.token(clauses[asked].places.start - 1).is_a(Kind.JOINT, "or") and clauses[asked - 1].asks:
        # In "do I choose or do they?", the two are one question.
        draft.parse = draft.parse._replace(asked=asked - 1)
    elif asked and clauses[asked].joint in ("before", "after") and (opener := _opener(draft, asked)) is not None:
        # In "do I draw before I say what goes?", the "what" asks nothing.
        draft.parse = draft.parse._replace(asked=opener)
    elif asked and _only_concedes(draft, asked):
        draft.parse = draft.parse._replace(asked=asked - 1)
    # In "who decides which one goes?" and "may I see what they took?", the second clause asks nothing.
    elif asked and draft.tokens[clauses[asked].places.start].kind is Kind.ASKS:
        earlier = [k for k in range(asked) if clauses[k].asks and clauses[k].sentence == clauses[asked].sentence]
        lead_up = draft.tokens[: clauses[asked].places.start][-2:]
        if earlier and any(
            token.is_a(Kind.VERB, Sense.CHOOSE, What.SEEN) or token.text in _OF_KNOWING for token in lead_up
        ):
            draft.parse = draft.parse._replace(asked=earlier[-1])


def _only_concedes(draft: Draft, asked: int) -> bool:
    """In "it exerts him even though he has Ward?", the Ward is told."""
    clause, before = draft.parse.clauses[asked], draft.parse.clauses[asked - 1]
    start = clause.places.start + (draft.tokens[clause.places.start].kind is Kind.JOINT)
    has_a_subject = draft.token(start).kind in (Kind.PRONOUN, Kind.PLAYER, Kind.THING)
    has_a_verb = before.sentence == clause.sentence and bool(draft.places(before.places, Kind.VERB))
    return draft.token(start - 1).text.startswith("even tho") and has_a_subject and has_a_verb


def _opener(draft: Draft, asked: int) -> int | None:
    """The clause in front, if it starts as a question does."""
    clause = draft.parse.clauses[asked - 1]
    kinds = [draft.tokens[k].kind for k in clause.places if draft.tokens[k].kind is not Kind.JOINT]
    is_a_question = clause.sentence == draft.question.sentence and kinds[:1] in ([Kind.HELPER], [Kind.MODAL])
    return asked - 1 if is_a_question and kinds[1:2] == [Kind.PLAYER] else None


def _tagged_places(draft: Draft, main: int) -> range:
    """What a tag such as "right?" asks about. It reaches past a condition, and leaves a reason out."""
    clauses, question = draft.parse.clauses, draft.question.places
    if main and clauses[main].joint == "because":
        draft.used.update(draft.places(question, Kind.TAG))
        return clauses[main - 1].places
    if main and clauses[main].joint in ("if", "that", "after", "before"):
        main -= 1
    return range(clauses[main].places.start, question.stop)
