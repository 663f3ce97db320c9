"""One verb can tell of several deeds: "twice", "then another", "again", "a second one"."""

from __future__ import annotations

from dataclasses import replace

from grammar.calls.tokens import Kind
from grammar.cards import nodes as n
from resolver.calls.readings import abilities, deeds
from resolver.calls.readings.deeds import FIRST, WAITING, Do
from resolver.calls.readings.draft import Draft, Verb
from resolver.calls.readings.reading import Deed, Thing
from resolver.calls.readings.verbs import Sense
from resolver.calls.told import timing
from resolver.situations.question import Form, What

_MOST = 5
_ORDINALS = {"second": 2, "third": 3, "fourth": 4}
_GOING_ON = (Sense.PLAY, Sense.QUEST, Sense.MOVE, Sense.SING, Sense.BOOST, Sense.INK, Sense.CHALLENGE, Sense.USE)
# These ask how things stand at the end, and not what a deed brings about.
_STANDING = (
    What.MODIFIED, What.COUNTS_AS, What.IS_EXERTED, What.DAMAGE, What.STRENGTH, What.WILLPOWER, What.LORE_VALUE,
    What.LORE, What.HAND, What.WINS, What.LOSES, What.BANISHED,
)  # fmt: skip


def go_on(draft: Draft, verb: Verb, deed: Deed) -> None:
    """As in "I play one, then another" and "he moves to one location and then to a second"."""
    if verb.sense not in _GOING_ON or not deed.card or draft.only_describes(verb.place):
        return
    if deed.verb == Do.CHALLENGE:
        gang_up(draft, verb, deed)
        return
    if verb.sense == Sense.USE:
        _use_as_well(draft, verb, deed.card)
        return
    is_a_song = verb.sense == Sense.SING
    others = [thing for thing in draft.with_company(deed.card, verb.place) if thing is not deed.card]
    others = [thing for thing in others if thing.count and (not is_a_song or thing.is_a("action"))]
    for thing in (*others, *_followers(draft, verb, (deed.other if deed.verb == Do.MOVE else None) or deed.card)):
        thing.side = thing.side or deed.side
        draft.cast.add(thing)
        onward = Deed(deed.verb, max(thing.place, verb.place + 0.1), thing, side=deed.side, is_past=deed.is_past)
        if deed.verb == Do.MOVE:
            onward.card, onward.other = (deed.card, thing) if thing.type == "location" else (thing, deed.other)
        onward.singers = [] if is_a_song and thing.is_a("song") else None
        draft.reading.deeds.append(onward)


def _use_as_well(draft: Draft, verb: Verb, first: Thing) -> None:
    for thing in draft.with_company(first, verb.place):
        if thing is not first and thing.card:
            thing.side = thing.side or first.side
            abilities.set_off(draft, thing, max(thing.place, verb.place + 0.1), Sense.USE)


def gang_up(draft: Draft, verb: Verb, fight: Deed) -> None:
    """Several characters challenge one card, each in a challenge of its own."""
    if not fight.card or not fight.other:
        return
    first, later = fight.card, [t for t in _followers(draft, verb, fight.card) if t.side != fight.other.side]
    others = [thing for thing in draft.with_company(first, verb.place) if thing not in (first, fight.other)]
    _add_attackers(draft, fight, [*others, *later])


def _add_attackers(draft: Draft, fight: Deed, attackers: list[Thing]) -> None:
    for rank, thing in enumerate(attackers, 1):
        thing.side = thing.side or (fight.card.side if fight.card else "")
        draft.cast.add(thing)
        draft.reading.deeds.append(replace(fight, place=fight.place + 0.02 * rank, card=thing))


def _add_defenders(draft: Draft, fight: Deed, several: Thing) -> None:
    """Each is in a challenge of its own. One attacker would have to be readied in between."""
    asked = draft.reading.asked.about
    if fight.card or (asked and asked.card is several):
        return
    for rank, thing in enumerate(split(draft, several), 1):
        draft.reading.deeds.append(onward := replace(fight, place=fight.place + 0.02 * rank, other=thing))
        draft.reading.taken += [each._replace(card=thing) for each in draft.reading.taken if each.card is several]
        if fight in draft.undeclared:
            draft.undeclared.add(onward)


def copy_of(draft: Draft, thing: Thing) -> Thing:
    draft.cast.add(copy := draft.add(replace(thing, facts=dict(thing.facts), aims=[])))
    return copy


def split(draft: Draft, things: Thing) -> list[Thing]:
    """Makes a thing of each of several. The first stays as it is, and the others are returned."""
    count, things.count = things.count, 1
    return [copy_of(draft, things) for _ in range(1, count)]


def _followers(draft: Draft, verb: Verb, model: Thing) -> list[Thing]:
    """The things of the next clauses, for as long as those have nothing else."""
    found: list[Thing] = []
    small = (Kind.JOINT, Kind.TIME, *[Kind.PREPOSITION] * (verb.sense not in (Sense.PLAY, Sense.SING)))
    for clause in draft.parse.clauses[draft.parse.clause_of[verb.place] + 1 :]:
        words = [k for k in clause.places if draft.tokens[k].kind not in small]
        if len(words) != 1 or clause.joint not in ("then", "and") or clause.asks:
            break
        if thing := draft.thing_at(words[0]):
            is_bare = not thing.card and draft.tokens[words[0]].parts[-1:] and thing.place == words[0]
            if is_bare and draft.tokens[words[0]].value in ("other", "one"):
                thing.type = model.type
            found += [thing] * (thing.count > 0)
        elif draft.tokens[words[0]].is_a(Kind.DETERMINER, "other"):
            draft.used.add(words[0])
            found.append(draft.add(Thing(words[0], type=model.type)))
        else:
            break
    return found


def settle(draft: Draft) -> None:
    for place, token in draft.free(draft.everywhere, Kind.UNIT, Kind.TIME):
        if (token.value == "times" and _repeat(draft, place)) or (token.value == "again" and _again(draft, place)):
            draft.used.add(place)
    for fight in deeds.of(draft, Do.CHALLENGE):
        if fight.card and fight.other and 1 < fight.card.count <= _MOST and fight is not draft.reading.asked.deed:
            _add_attackers(draft, fight, split(draft, fight.card))
        elif fight.other and 1 < fight.other.count <= _MOST and fight is not draft.reading.asked.deed:
            _add_defenders(draft, fight, fight.other)
    for deed in deeds.of(draft, Do.PLAY, Do.QUEST, Do.MOVE, Do.CHALLENGE, Do.INK):
        _add_the_earlier(draft, deed)


def _repeat(draft: Draft, place: int) -> bool:
    """A "twice" is about the last deed of its clause."""
    is_an_afterthought = draft.token(place - 1).is_a(Kind.JOINT, "comma") and not draft.clause_has(place, Kind.VERB)
    told = deeds.in_the_clause(draft, max(place - 2, 0) if is_an_afterthought else place)
    token, own = draft.tokens[place], [deed for deed in told if deed.card or deed.effect]
    times = token.number or 0
    if not own or not 0 < times <= _MOST or draft.clause_has(place, Kind.VERB, Sense.SUPPORT):
        return False
    deed = own[-1]
    if deed.verb == Do.PLAY and deed.card:
        is_named = any(thing is deed.card for _, thing in draft.things_in(draft.clause(place)))
        # An action that is played twice is two copies of it.
        if is_copied := deed.card.is_a("action") and deed.card.count == 1 and is_named and not deed.singers:
            deed.card.count = times
        return is_copied
    if deed.verb == Do.CAUSE and draft.is_in_question(place):
        return False
    for k in range(1, times):
        is_of_several = deed.verb in (Do.QUEST, Do.CHALLENGE) and deed.card and _is_plural(draft, deed.card)
        card = copy_of(draft, deed.card) if deed.card and is_of_several else deed.card
        draft.reading.deeds.append(replace(deed, place=deed.place - 0.02 * k, card=card))
        if "turns" in token.text:
            draft.reading.deeds.append(Deed(Do.PASS, deed.place - 0.02 * k + 0.01))
    return True


def _is_plural(draft: Draft, thing: Thing) -> bool:
    return not thing.card and thing.count == 1 and draft.token(thing.place).text.endswith("s")


def _again(draft: Draft, place: int) -> bool:
    """Whether something is done twice. The question is then about the last time."""
    reading = draft.reading
    done = [deed for deed in reading.deeds if deed.verb not in WAITING]
    own = [deed for deed in deeds.in_the_clause(draft, place) if deed in done]
    if not own and (asked := reading.asked.deed) and draft.clause_has(place, Kind.TAG, "legal"):
        # "I used it. Can I do that again?"
        return _add_a_first_time(draft, asked)
    if _is_a_return(draft, place):
        return True
    for deed in own[-1:]:
        alike = [each for each in done if each is not deed and each.verb == deed.verb]
        if not any(each.card is deed.card or deed.verb == Do.INK for each in alike):
            return deed.verb == Do.PLAY or _add_a_first_time(draft, deed)
    is_a_sum = reading.asked.form is Form.AMOUNT and not draft.is_in_question(place)
    if not is_a_sum or draft.forks.either("only the last time", 0.7, 0):
        reading.asked = reading.asked._replace(of_the_last=True)
    return len(done) > 1 or (len(done) == 1 and (_is_ordinal(draft, done[0]) or not _is_rationed(draft)))


def _is_a_return(draft: Draft, place: int) -> bool:
    """To be "ready again" or "in my hand again" is to be as before, and nothing is done twice."""
    return draft.token(place - 1).kind in (Kind.STATE, Kind.ZONE)


def _add_a_first_time(draft: Draft, deed: Deed) -> bool:
    if deed.verb not in deeds.TURN_ACTIONS or not deed.card:
        return False
    plays = [play.place for play in deeds.of(draft, Do.PLAY) if play.card is deed.card and play is not deed]
    is_used_up = deed.verb == Do.PLAY or (deed.verb == Do.INK and not deed.card.card)
    card = copy_of(draft, deed.card) if is_used_up else deed.card
    place = max(plays, default=FIRST * 0.6) + 0.5
    draft.reading.deeds.append(Deed(deed.verb, place, card, side=deed.side, singers=deed.singers))
    draft.forks.note("a first time", 1.5)
    return True


def _is_rationed(draft: Draft) -> bool:
    """Whether a card cares how often something has happened."""
    nodes = (node for card in draft.cards.values() for each in card.abilities for node in n.walk(each.tree))
    return any(
        isinstance(node, n.Nth) or getattr(node, "limit", 0) or getattr(node, "nth", 0) or _is_first(node)
        for node in nodes
    )


def _is_first(node: n.Node) -> bool:
    return getattr(node, "which", "") in ("first", "next")


def _rank(draft: Draft, thing: Thing | None) -> int:
    words = [word for part in draft.token(thing.place).parts for word in part.text.split()] if thing else []
    return max((_ORDINALS.get(word, 1) for word in words), default=1)


def _is_ordinal(draft: Draft, deed: Deed) -> bool:
    return _rank(draft, deed.card) > 1


def _add_the_earlier(draft: Draft, deed: Deed) -> None:
    """In "I move a second character", one has been moved before, unless the call has a first one."""
    card = deed.card
    if not card or card.card or not _is_ordinal(draft, deed) or deed.is_shift or deed.singers:
        return
    alike = [thing for thing in draft.reading.things if thing is not card and thing.type == card.type]
    if len(deeds.of(draft, Do(deed.verb))) > 1 or any(not thing.card or not _is_rationed(draft) for thing in alike):
        return
    for k in range(1, _rank(draft, card)):
        other = deed.other if deed.verb == Do.MOVE else None
        draft.reading.deeds.append(replace(deed, place=deed.place - 0.02 * k, card=copy_of(draft, card), other=other))


def narrow(draft: Draft) -> None:
    """After two deeds of a kind, "do I draw?" asks about the second."""
    reading, asked = draft.reading, draft.reading.asked
    done = [deed for deed in reading.deeds if deed.verb not in WAITING]
    if asked.of_the_last or not asked.about or asked.about.what in _STANDING or not done[1:] or asked.deed:
        return
    if asked.form not in (Form.HAPPENS, Form.POSSIBLE, Form.FORCED, Form.AMOUNT):
        return
    is_repeated = any(deed.verb == done[-1].verb for deed in done[:-1]) and done[-1].verb != Do.EFFECT
    has_happened = any(each.what is asked.about.what for each in reading.taken)
    if asked.about.what in (What.APPLIES, What.TRIGGERS) and asked.about.by:
        has_happened |= any(each.by is asked.about.by for each in reading.taken)
    others = [k for k, token in draft.free(draft.question.places, Kind.DETERMINER) if token.value == "other"]
    is_now = (
        asked.form is not Form.AMOUNT and timing.asks_about_now(draft) and not deeds.of(draft, Do.START, Do.END_TURN)
    )
    if is_repeated or has_happened or others or is_now:
        is_plain = bool(others) or is_now or (asked.form is not Form.AMOUNT and (has_happened or _is_rationed(draft)))
        context = f"{asked.form} {has_happened} {is_plain}"
        if draft.forks.either("only the last", 1.0 * (not is_plain), 2.0 * is_plain, context):
            reading.asked = asked._replace(of_the_last=True)
            draft.used.update(others)
