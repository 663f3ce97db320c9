"""How a call asks (does, can, must, how much or who), and which of its words the question is about."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from grammar.calls.tokens import Kind, Token
from resolver.calls import frames
from resolver.calls.frames import Modal as Modal
from resolver.calls.moods import alternatives, amounts, asking_words, loose_verbs
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked
from resolver.calls.readings.verbs import SETTING_ASIDE, Sense, is_noun, is_set_aside, is_turn_action
from resolver.calls.words.call_words import Words
from resolver.situations.question import What


class Mood(NamedTuple):
    modal: Modal
    negated: bool
    # The place of the word that is asked about, if there is one.
    focus: int | None
    # Whether it asks if something "stops" another.
    stops: bool
    # What a question with a wording of its own asks, once the rest of the call is read.
    framed: Callable[[], Asked] | None = None
    # Of two things that are asked together: the place of the second's verb.
    rival: int | None = None
    # Or its noun, as in "do I get the lore and the card?".
    also: Token | None = None
    # Its words and those that follow, with the ones that the parse leaves out as small talk.
    wording: str = ""

    @property
    def is_summed(self) -> bool:
        """It asks for a total, whichever cards that comes from."""
        return bool(_SUMMING.search(self.wording))


_Option = tuple[str, int, float]
_MODALS = {modal.value: modal for modal in Modal} | {"cant": Modal.CAN, "legal": Modal.CAN, "optional": Modal.MUST}
# "Is it only me who draws?" asks about all the others.
_CLEFT = re.compile(r"\bis it (just|only) [\w ]{1,25} (who|that) ")
_SUMMING = re.compile(r"\b(total|altogether|in all|all together|combined|overall)\b")


def mood_of(draft: Draft, words: Words) -> Mood:
    if draft.parse.asked is None:
        raise Unfit
    alternatives.drop_the_denial(draft, words)
    places, is_tagged = asking_words.find(draft)
    opening = draft.token(places.start - 1).end
    wording = " ".join(word[0].text for word in words if word[0].start >= opening)
    if _CLEFT.search(" ".join(word[0].text for word in words)):
        raise Unfit
    is_summed = bool(_SUMMING.search(wording))
    or_nots = [k for k in draft.places(places, Kind.JOINT, "or") if draft.token(k + 1).text in ("not", "no")]
    frames.take_out(draft, [k + step for k in or_nots if draft.token(k + 2).kind is Kind.JOINT for step in (0, 1)])
    loose_verbs.rewrite(draft, places, wording)
    modal, negated, stops = _manner(draft, places, is_tagged)
    if modal is Modal.WHO and draft.places(places, Kind.TAG, "right"):
        # "Who is right?" is about the speakers.
        raise Unfit
    deeds = [draft.token(k + 1).text for k in draft.places(places, Kind.PLAYER)]
    if modal is Modal.CAN and {"stop", "prevent"} & {*deeds}:
        # Whether a player can stop it turns on cards that the call doesn't name.
        raise Unfit
    if modal is Modal.DOES:
        negated ^= amounts.says_none(draft, places) or _is_a_bare_denial(draft, places)
        modal = Modal.HOW if amounts.offers_two_numbers(draft, places) else modal
    if framed := frames.taken_out(draft, frames.Put(modal, negated, places, _sentence(draft, places), wording)):
        return Mood(modal, negated, None, stops, framed, wording=wording)
    if modal is Modal.DOES and "still" not in wording.split() and amounts.is_clipped(draft, places, is_summed):
        modal = Modal.HOW if is_summed or amounts.is_meant(draft, places) else modal
    if modal is Modal.HOW:
        amounts.count_what_was_told(draft, places)
    mood = Mood(modal, negated, _focus(draft, places, modal, is_tagged), stops, wording=wording)
    return _with_a_second(draft, mood, places) if modal in (Modal.DOES, Modal.CAN) else mood


def _with_a_second(draft: Draft, mood: Mood, places: range) -> Mood:
    focus, rest = mood.focus, _sentence(draft, places)
    if focus is None or focus not in places or draft.tokens[focus].kind is not Kind.VERB:
        return mood
    joint = next((k for k in rest if k > focus and draft.tokens[k].kind is Kind.JOINT), None)
    if joint is None or draft.tokens[joint].value != "and" or is_turn_action(draft, focus):
        return mood
    second = joint + 1 + draft.token(joint + 1).is_a(Kind.DETERMINER, "the", "a")
    token, is_last = draft.token(second), draft.token(second + 1).kind is Kind.JOINT
    is_of_a_kind = draft.token(joint - 1).kind in (Kind.UNIT, Kind.KEYWORD) or draft.token(joint - 1).value == "card"
    if is_of_a_kind and is_last and (token.kind in (Kind.UNIT, Kind.KEYWORD) or token.is_a(Kind.THING, "card")):
        draft.used.add(second)
        return mood._replace(also=token)
    is_a_price = What.PAYS in (token.value, draft.tokens[focus].value)
    if token.kind is Kind.VERB and second == joint + 1 and not is_turn_action(draft, second) and not is_a_price:
        return mood._replace(rival=second)
    return mood


def _sentence(draft: Draft, places: range) -> range:
    sentence = draft.parse.clause_at(places.stop - 1).sentence
    return range(places.start, max(c.places.stop for c in draft.parse.clauses if c.sentence == sentence))


def _manner(draft: Draft, places: range, is_tagged: bool) -> tuple[Modal, bool, bool]:
    """The modal, whether it is negated, and whether it asks if one thing stops another."""
    modal, negated, stops = Modal.DOES, False, False
    for place, token in draft.free(places, Kind.MODAL, Kind.ASKS, Kind.TAG, Kind.NOT):
        if token.is_a(Kind.NOT, "not") and not _denies_the_question(draft, place, is_tagged):
            continue
        if token.is_a(Kind.NOT, "stop") and draft.token(place - 1).is_a(Kind.DETERMINER, "the"):
            # "The block" is a noun.
            continue
        draft.used.add(place)
        negated ^= (token.kind is Kind.NOT and not _only_opens(draft, place, is_tagged)) or token.value == "optional"
        stops |= token.value == "stop"
        modal = max(modal, _MODALS.get(token.value, modal), key=list(Modal).index)
    return modal, negated, stops


def _is_a_bare_denial(draft: Draft, places: range) -> bool:
    """As in "no trigger, right?". Takes the "no" out."""
    said = [k for k in places if draft.tokens[k].kind not in (Kind.JOINT, Kind.TAG)]
    parts = [part for k in said for part in draft.tokens[k].parts or (draft.tokens[k],)]
    if not places.start or not parts or len(parts) > 2 or not parts[0].is_a(Kind.DETERMINER, "no"):
        return False
    if len(said) != 2 or draft.tokens[said[1]].kind is not Kind.VERB:
        # "No card, right?" and "no good?" don't say what is denied.
        raise Unfit
    frames.take_out(draft, said[:1])
    return True


def _only_opens(draft: Draft, place: int, is_tagged: bool) -> bool:
    """ "Can't I sing it?" is answered as "can I sing it?" is."""
    is_first = all(draft.tokens[k].kind is Kind.JOINT for k in draft.lead_up(place))
    has_a_subject = draft.token(place + 1).kind in (Kind.PLAYER, Kind.PRONOUN, Kind.THING)
    return draft.tokens[place].text in ("cant", "cannot") and is_first and has_a_subject and not is_tagged


def _denies_the_question(draft: Draft, place: int, is_tagged: bool) -> bool:
    """As in "he doesn't die, right?", but not in "can he quest without Rush?"."""
    text = draft.tokens[place].text
    after = draft.token(place + 1)
    is_before_a_verb = after.kind in (Kind.VERB, Kind.MODAL) or after.is_a(Kind.TAG, "legal")
    return is_before_a_verb and text not in (*SETTING_ASIDE, "non") and (is_tagged or text == "not")


def _focus(draft: Draft, places: range, modal: Modal, is_tagged: bool) -> int | None:
    verbs, later = _verbs(draft, places), _later_verbs(draft, places)
    if verbs and modal in (Modal.WHO, Modal.HOW) and draft.token(places.stop).is_a(Kind.JOINT, "if"):
        # All that follows the "if" is told.
        later = []
    # "Can I shift him and quest?" asks about the quest.
    goes_on = [k for k in later if draft.joint(k) == "and" and draft.token(k - 1).kind is Kind.JOINT]
    leads_on = all(is_turn_action(draft, k) or draft.tokens[k].value == Sense.CHOOSE for k in verbs[:1])
    if modal is Modal.CAN and goes_on and leads_on and is_turn_action(draft, goes_on[-1]):
        return goes_on[-1]
    # So "can he challenge it and survive?" asks about the surviving.
    if goes_on and verbs and is_turn_action(draft, verbs[0]) and draft.tokens[goes_on[-1]].value == Sense.SURVIVES:
        return goes_on[-1]
    # In "does questing exert him?", the quest is the subject.
    if modal is Modal.DOES and verbs[1:] and draft.tokens[verbs[0]].ending == "ing":
        verbs = verbs[draft.token(verbs[0] - 1).is_a(Kind.HELPER, "do") :]
    options = _own_verbs(draft, places, verbs, last_first=is_tagged and modal is Modal.DOES)
    if modal is not Modal.MUST:
        words = [k for k in places if draft.tokens[k].kind in (Kind.STATE, Kind.KEYWORD, Kind.UNIT)]
        options += [(draft.tokens[k].kind, k, 3 if verbs or modal is Modal.CAN else 0.5) for k in words]
    # After something that happens, an "and" asks a second thing, and doesn't take the question over.
    is_a_pair = modal in (Modal.DOES, Modal.CAN) and not is_tagged and verbs and not is_turn_action(draft, verbs[0])
    for k in (k for k in later if not (is_a_pair and k in goes_on and not is_turn_action(draft, k))):
        options.append(
            (f"later {draft.joint(k)} {bool(verbs)}", k, 2.5 if verbs else 0.5 + 0.1 * (len(draft.tokens) - k))
        )
    question = draft.question.places
    if modal is not Modal.HOW and (is_tagged or not verbs) and not draft.places(question, Kind.THING):
        # "Is it in my hand?" and "is it over?" ask something of their own.
        is_of_a_state = modal is Modal.DOES and not verbs and any(draft.tokens[k].text == "is" for k in question)
        is_of_a_zone = any(draft.tokens[k].is_a(Kind.ZONE, "deck", "hand", "discard") for k in question)
        has_a_word = bool(options) or draft.places(question, Kind.NOT)
        # "Who gets the ink?" isn't about whatever was told last.
        is_of_its_own = modal is Modal.WHO and bool(draft.places(question, Kind.UNIT))
        # Nor is "is she exerted?".
        has_a_state = any(draft.token(k - 1).kind is Kind.PRONOUN for k in draft.places(question, Kind.STATE))
        # Nor "does he have Ward?".
        owning = [draft.token(k - 1) for k in draft.places(question, Kind.KEYWORD)]
        is_of_its_own |= modal is Modal.DOES and any(token.is_a(Kind.HELPER, "have") for token in owning)
        if not verbs and (is_of_its_own or (is_of_a_state and has_a_state and not is_tagged)):
            return draft.forks.pick("focus", options, modal)
        if not is_tagged and (is_of_a_zone or (is_of_a_state and not has_a_word)):
            raise Unfit
        if any(draft.tokens[k + 1].kind is Kind.UNKNOWN for k in draft.places(question[:-1], Kind.PLAYER)):
            # It has a verb of its own, though not a known one.
            raise Unfit
        earlier = _verbs(draft, range(places.start))[:-4:-1]
        # "Before passing" only says when.
        earlier = [k for k in earlier if draft.token(k - 1).text != "before"]
        if draft.places(question, Kind.TIME, "now"):
            # Nor is a question about "this turn" about what was done in the last.
            earlier = [k for k in earlier if not draft.clause_has(k, Kind.TIME, "last_turn")]
        # What somebody "wants to" do is what "allowed?" asks about.
        wanted = [k for k in earlier if draft.token(k - 1).value == "can" and draft.token(k - 1).text.endswith(" to")]
        earlier = [k for k in earlier if k >= wanted[0]] if wanted and modal is Modal.CAN else earlier
        if is_tagged and any(not is_noun(draft, k) and not draft.tokens[k].unlikely for k in verbs):
            # "I win, right?" isn't about an earlier sentence.
            sentence = draft.parse.clause_at(verbs[0]).sentence
            earlier = [k for k in earlier if draft.parse.clause_at(k).sentence == sentence]
        options += [(f"earlier {rank}", k, (3 if verbs else 1) + rank) for rank, k in enumerate(earlier)]
    # What the asking clause itself says is never merely told.
    if own := [k for k in verbs if k in question and not is_noun(draft, k) and not draft.tokens[k].unlikely]:
        allowed = {*verbs, *later, *range(own[-1] + 1, len(draft.tokens))}
        options = [(label, k, guess) for label, k, guess in options if k >= question.start and k in allowed]
        return draft.forks.pick("focus", options, modal)
    return draft.forks.pick("focus", [*options, ("none", None, 4 if verbs else 1.5)], modal)


def _verbs(draft: Draft, places: range) -> list[int]:
    return [place for place in draft.places(places, Kind.VERB) if not is_set_aside(draft, place)]


def _own_verbs(draft: Draft, places: range, verbs: list[int], last_first: bool) -> list[_Option]:
    """Those after the word that asks are the likeliest, and those that stand as nouns the least."""
    asking = [k for k in places if draft.tokens[k].kind in (Kind.MODAL, Kind.ASKS) and k < max(verbs, default=0)]
    opener = max(asking, default=-1)
    ranked = sorted(verbs, key=lambda k: (k < opener, is_noun(draft, k), -k if last_first else k))
    return [(f"verb {rank}", k, 1.2 * rank + 0.8 * is_noun(draft, k)) for rank, k in enumerate(ranked)]


def _later_verbs(draft: Draft, places: range) -> list[int]:
    """Those with which the same sentence runs on."""
    sentence = draft.parse.clause_at(places.stop - 1).sentence
    later = draft.places(range(places.stop, len(draft.tokens)), Kind.VERB)
    return [k for k in later if draft.parse.clause_at(k).sentence == sentence and draft.joint(k) in ("that", "and", "")]
