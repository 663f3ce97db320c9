"""Puts a reading's deeds in order.

A deed's place starts as that of its word. A fraction puts it just in front of another, or just behind.
"""

from __future__ import annotations

from grammar.calls.tokens import Kind
from resolver.calls.readings import abilities, card_sense, deeds
from resolver.calls.readings.deeds import FIRST, LAST, WAITING, Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Deed, Thing
from resolver.calls.told import timing
from resolver.situations.question import Form, What


def settle(draft: Draft) -> None:
    """As the call tells them, but what is asked about comes last, unless the call goes on to what follows it."""
    _ask_of_the_last(draft)
    reading, asked = draft.reading, draft.reading.asked.deed
    _put_off(draft)
    for deed in reading.deeds:
        _bring_forward(draft, deed)
    if asked and asked.verb != Do.END_TURN:
        # "Must I attack before I pass?" asks only about the attack.
        reading.deeds = [d for d in reading.deeds if not (d.verb == Do.END_TURN and d.place > asked.place)]
    for play in deeds.of(draft, Do.PLAY):
        if play.card and play is not asked and not _is_next(draft, play) and not deeds.is_a_replay(draft, play):
            _play_before_use(draft, play)
    if _save_before_paying(draft):
        reading.deeds.sort(key=lambda deed: deed.place)
        return
    last = asked or _deed_of_the_agent(draft)
    if last and not asked and _has_had_its_turn(draft, last):
        if reading.asked.about and reading.asked.about.what is What.APPLIES:
            # That it applied then isn't that it applies now.
            raise Unfit
        last.place, last = -1, None
    if last and _comes_last(draft, last):
        turns = [deed for deed in deeds.of(draft, *WAITING) if 0 < last.place - deed.place < 0.5]
        for deed in (last, *turns):
            deed.place += LAST
    reading.deeds.sort(key=lambda deed: deed.place)


def _bring_forward(draft: Draft, deed: Deed) -> None:
    """What is told late can have come first, as in "after I quest" and "if I played it this turn"."""
    joint = draft.joint(int(deed.place)) if 0 <= deed.place < len(draft.tokens) else ""
    is_background = (joint in ("if", "that") or (not joint and deed.is_past)) and not deeds.is_a_replay(draft, deed)
    if joint == "after" or _is_said_to_be_first(draft, deed) or (joint and _follows_once(draft, deed)):
        deed.place = _ahead_of_its_sentence(draft, deed)
    elif (present := _told_after(draft, deed)) and draft.forks.either("told late", 0, 1.2):
        deed.place = min(each.place for each in present) - 0.1
    elif deed.is_past and deed.card and deed.verb in deeds.TURN_ACTIONS and _is_relative(draft, deed):
        # "X readies a character that has quested."
        main = [each.place - 0.1 for each in draft.reading.deeds if deeds.is_done_to(each, deed.card)]
        is_old_news = main and deed.verb in (Do.QUEST, Do.CHALLENGE) and not deeds.does(draft, deed.card, Do.PLAY)
        deed.place = deed.place + FIRST / 2 if is_old_news else min([deed.place, *main])
    if deed.effect and deed.effect.card and _is_a_condition(draft, deed):
        own = [
            each.place - 0.1 for each in deeds.of(draft, Do.QUEST, Do.CHALLENGE) if deeds.is_in(each, deed.effect.card)
        ]
        deed.place = min([deed.place, *own])
    if is_background and deed.verb == Do.PLAY and deed.card and deed is not draft.reading.asked.deed:
        for other in (each for each in draft.reading.deeds if each is not deed and each.verb != Do.TURN):
            needs_the_card = deed.card in (other.card, other.other, other.effect and other.effect.card)
            if needs_the_card or (other.verb == Do.END_TURN and joint == "if"):
                deed.place = min(deed.place, other.place - 0.1)
    if deed.verb == Do.PLAY and int(deed.place) in draft.question.places and deed is not draft.reading.asked.deed:
        # "Does her end of turn ability go off the turn I play her?"
        ends = [end for end in deeds.of(draft, Do.END_TURN) if int(end.place) in draft.question.places]
        deed.place = min([deed.place, *(end.place - 0.1 for end in ends)])


def _follows_once(draft: Draft, deed: Deed) -> bool:
    """As in "once I quest". In "I boost once, then quest", the word only counts."""
    is_a_count = draft.token(int(deed.place) - 1).text == "once" and not draft.token(int(deed.place)).ending
    return _joints(draft, deed)[-1:] == ["once"] and not is_a_count


def _told_after(draft: Draft, deed: Deed) -> list[Deed]:
    """The deeds in the present tense that are told ahead of a past one: "I attack. I played that on him earlier"."""
    place, asked = int(deed.place), draft.reading.asked.deed
    if not deed.is_past or deed is asked or deed.verb not in deeds.TURN_ACTIONS or not 0 <= place < len(draft.tokens):
        return []
    is_plain = draft.tokens[place].text.partition(" ")[0].endswith(("ed", "sang")) and not _is_relative(draft, deed)
    if not is_plain or draft.joint(place) in ("and", "then") or _is_next(draft, deed):
        return []
    told = [d for d in deeds.of(draft, *deeds.TURN_ACTIONS) if 0 <= d.place < place and d is not asked]
    is_present = all(draft.token(int(d.place)).kind is Kind.VERB and not d.is_past for d in told)
    return told if is_present and all(each.side == deed.side or "" in (each.side, deed.side) for each in told) else []


def _is_a_condition(draft: Draft, effect: Deed) -> bool:
    """As in "I quest with a character who has -2"."""
    if not 0 <= effect.place < len(draft.tokens) or _is_next(draft, effect):
        return False
    place = int(effect.place)
    is_held = draft.tokens[place].text in ("has", "have", "had") or draft.parse.prepositions[place] in ("with", "at")
    return is_held or draft.joint(place) == "that"


def _is_said_to_be_first(draft: Draft, deed: Deed) -> bool:
    """As in "if I shrink him first". Uses up the word."""
    asked = draft.reading.asked.deed
    if not 0 <= deed.place < len(draft.tokens):
        return False
    if draft.is_in_question(int(deed.place)) and not (asked and asked.place > draft.question.places[-1]):
        return False
    end = draft.clause(int(deed.place))[-1]
    if is_first := draft.tokens[end].is_a(Kind.JOINT, "first") and deed is not draft.reading.asked.deed:
        draft.used.add(end)
    return is_first


def _put_off(draft: Draft) -> None:
    """What follows a told "before" comes after the clause that it leads up to."""
    for number, clause in enumerate(draft.parse.clauses):
        if clause.joint != "before" or clause.places.start in draft.used or clause.asks:
            continue
        own, opens = deeds.in_the_clause(draft, clause.places.start), _opens_a_sentence(draft, number)
        main = deeds.in_the_clause(draft, clause.places.stop if opens else clause.places.start - 1)
        if not own and main and any(draft.tokens[k].value == "damage" for k in clause.places):
            # No deed can be put inside a challenge.
            if any(deed.verb == Do.EFFECT for deed in main) and clause.places.start < draft.question.places.start:
                raise Unfit
        elif own and main and draft.reading.asked.deed not in (*own, *main) and number != (draft.parse.asked or 0) + 1:
            draft.used.add(clause.places.start)
            for deed in own if opens else ():
                deed.place = max(each.place for each in main) + 0.1


def _opens_a_sentence(draft: Draft, number: int) -> bool:
    clauses = draft.parse.clauses
    is_first = not number or clauses[number - 1].sentence != clauses[number].sentence
    return is_first and number + 1 < len(clauses)


def _is_relative(draft: Draft, deed: Deed) -> bool:
    """Whether its verb only describes a card that an earlier verb acts on."""
    verb = min(int(deed.place), len(draft.tokens) - 1)
    before = draft.before(verb, Kind.HELPER, Kind.PLAYER, Kind.TIME)
    if draft.token(before).text in ("that", "who", "which"):
        return True
    return draft.thing_at(before) is deed.card and bool(draft.places(draft.lead_up(before), Kind.VERB))


def _ahead_of_its_sentence(draft: Draft, deed: Deed) -> float:
    """The end of a turn, though, comes after what was done in it."""
    if deed.verb == Do.END_TURN:
        return min([deed.place, *(each.place - 0.1 for each in deeds.of(draft, *WAITING) if each.place > 0)])
    return deed.place + FIRST / 2


def _play_before_use(draft: Draft, play: Deed) -> None:
    """A card does nothing, and can't be picked, until it has been played."""
    card = play.card
    is_again = 0 <= play.place < len(draft.tokens) and draft.clause_has(int(play.place), Kind.TIME, "again")
    if is_again or any(each.card is card and each is not play for each in deeds.of(draft, Do.PLAY)):
        return
    uses = [deed for deed in deeds.of(draft, Do.ACTIVATE, Do.CAUSE) if deed.card is card]
    uses += [deed for deed in draft.reading.deeds if _picks_in_play(draft, deed, card)]
    play.place = min([play.place, *(use.place - 0.1 for use in uses)])


def _save_before_paying(draft: Draft) -> bool:
    """In "how much cheaper is he with that item?", the item is used first. Whether it is such a question."""
    own = [deed for deed in draft.reading.deeds if int(deed.place) in draft.question.places and deed.card]
    savers = [d for d in own if d.card and d.verb != Do.START and abilities.text_does(d.card, What.SAVES)]
    plays = [deed for deed in own if deed.verb == Do.PLAY and all(deed.card is not each.card for each in savers)]
    is_ordered = any(draft.places(draft.question.places, Kind.JOINT, "then", "after", "before"))
    if not savers or not plays or is_ordered or draft.reading.asked.deed:
        return False
    for deed in savers:
        deed.place = min(deed.place, plays[0].place - 0.1)
    return True


def _picks_in_play(draft: Draft, deed: Deed, thing: Thing | None) -> bool:
    by = deed.card
    if not (by and by.card and by in draft.vouched and thing in by.aims) or card_sense.picks_outside_play(by.card):
        return False
    is_only_put_out = deed.verb == Do.PLAY and deeds.does(draft, by, Do.ACTIVATE)
    is_sent_back = any(each.card is thing and each.what is What.TO_HAND for each in draft.reading.told)
    return not is_only_put_out and not is_sent_back


def _deed_of_the_agent(draft: Draft) -> Deed | None:
    about = draft.reading.asked.about
    if not about or not about.by:
        return None
    return next((d for d in draft.reading.deeds if d.card is about.by and d.verb not in (Do.START, Do.TURN)), None)


def _has_had_its_turn(draft: Draft, deed: Deed) -> bool:
    """As in "I pass. Is the bonus from that song still there?"."""
    is_a_source = bool(deed.card and draft.parse.prepositions[min(deed.card.place, len(draft.tokens) - 1)] == "from")
    has_ended = any(end.place < draft.question.places.start for end in deeds.of(draft, Do.END_TURN))
    if deed.verb in (Do.PLAY, Do.ACTIVATE) and is_a_source and has_ended:
        return True
    is_spent = deed.verb == Do.ACTIVATE or (deed.verb == Do.PLAY and bool(deed.card and deed.card.is_a("action")))
    later = [each.verb for each in draft.reading.deeds if each.place > deed.place]
    about = draft.reading.asked.about
    return is_spent and Do.PASS in later and set(later) <= set(WAITING) and bool(about and about.what is What.APPLIES)


def _is_next(draft: Draft, deed: Deed) -> bool:
    """Whether the call says outright that it follows."""
    if not 0 <= deed.place < len(draft.tokens):
        return False
    return "then" in _joints(draft, deed) or draft.clause_has(int(deed.place), Kind.TIME, "later")


def _joints(draft: Draft, deed: Deed) -> list[str]:
    """The words that open its clause."""
    places = draft.places(draft.lead_up(int(deed.place)), Kind.JOINT)
    return [word for k in places for word in draft.tokens[k].text.split()]


def _ask_of_the_last(draft: Draft) -> None:
    """In "can I challenge and then sing?", the challenge is only the first step."""
    asked = draft.reading.asked
    if not asked.deed or asked.form is not Form.LEGAL or not 0 <= asked.deed.place < len(draft.tokens):
        return
    for deed in sorted(deeds.of(draft, *deeds.TURN_ACTIONS), key=lambda deed: deed.place):
        if asked.deed.place < deed.place < len(draft.tokens) and not draft.tokens[int(deed.place)].ending:
            sentences = (draft.question.sentence, draft.parse.clause_at(int(asked.deed.place)).sentence)
            is_asked_too = draft.parse.clause_at(int(deed.place)).sentence in sentences
            if is_asked_too and _joints(draft, deed)[-1:] == ["then"]:
                draft.reading.asked = asked._replace(deed=deed)


def _comes_last(draft: Draft, deed: Deed) -> bool:
    """Whether the deed that the question is about is to be moved behind those that are told after it."""
    reading = draft.reading
    later = [each for each in reading.deeds if each.place > deed.place]
    if not later or deed not in reading.deeds:
        return False
    if reading.asked.deed:
        return True
    if deed.place < FIRST / 4 or any(each.card is deed.card for each in later):
        return False
    if deed.verb == Do.PLAY and any(each.verb == Do.END_TURN for each in later):
        return False
    is_told = int(deed.place) not in draft.question.places
    if deed.verb == Do.ACTIVATE and not is_told:
        return True
    if is_told and deed.is_past and timing.asks_about_now(draft):
        return False
    if is_told and any(each.verb in WAITING or _is_next(draft, each) for each in later):
        return False
    goes_on = is_told or draft.has(Kind.TIME, "later") or any(each.verb in WAITING for each in later)
    context = f"{goes_on} {deed.verb} {later[0].verb}"
    return draft.forks.either("asked last", 1.5 if goes_on else 0, 0 if goes_on else 1, context)
