"""Words that narrow a question, where the question that was read has no room for them. Its yes would be too wide."""

from __future__ import annotations

import re

from grammar.calls.tokens import Kind
from resolver.calls.moods.mood import Modal, Mood
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.reading import Asked, Deed, Happening
from resolver.situations.question import Form, What

_UNPAID = re.compile(r"\bwithout paying\b")
_ON_AND_ON = re.compile(r"\bkeep (on )?(using|activating|doing)\b")
_OF_EVERY = re.compile(r"\b(every|each) \w+ (that )?i play\b")
_ONCE_MORE = re.compile(r"\b(look again|(second|another) look)\b")


def are_lost(draft: Draft, mood: Mood, asked: Asked) -> bool:
    about, deeds = asked.about, draft.reading.deeds
    if mood.modal is Modal.CAN and _ON_AND_ON.search(mood.wording) and len(deeds) < 2:
        return True
    if asked.form is Form.LEGAL and asked.deed and _is_only_a_part(draft, asked.deed):
        return True
    if not about:
        # Whether a challenge "is enough" isn't whether it is allowed.
        is_a_fight = asked.form is Form.LEGAL and asked.deed is not None and asked.deed.verb == Do.CHALLENGE
        return is_a_fight and mood.modal is Modal.DOES and "enough" in mood.wording.split()
    if asked.form is Form.POSSIBLE and about.what is What.PLAYED and _UNPAID.search(mood.wording):
        return not any("for free" in each.paragraph for card in draft.cards.values() for each in card.abilities)
    if about.what is What.SAVES and _OF_EVERY.search(mood.wording):
        return sum(deed.verb == Do.PLAY for deed in deeds) < 2
    if about.what is What.SEEN and _ONCE_MORE.search(mood.wording):
        return not asked.of_the_last
    return asked.form in (Form.HAPPENS, Form.POSSIBLE) and _loses_itself(draft, about)


def _is_only_a_part(draft: Draft, deed: Deed) -> bool:
    """Only the last deed is judged, so the question can't hang on an earlier one, or on every possible challenger."""
    reading = draft.reading
    if deed.verb == Do.CHALLENGE:
        is_anyone = not deed.card or not (deed.card.card or deed.card.keywords or deed.card.facts or deed.card.lacks)
        is_evasive = any("Evasive" in thing.keywords for thing in reading.things)
        return is_anyone and is_evasive and any(token.text.startswith("safe") for token in draft.tokens)
    earlier = [each for each in reading.deeds if each is not deed and round(each.place) in draft.question.places]
    is_exerted = any(each.verb == Do.ACTIVATE and each.card and each.card.facts.get("exerted") for each in earlier)
    is_many = deed.verb == Do.PLAY and deed.card is not None and deed.card.count > 1
    return is_exerted or (is_many and any(what in ("ink", "spare") for _, what in reading.counts))


def _loses_itself(draft: Draft, about: Happening) -> bool:
    """That its text works on some card doesn't mean that it works on "herself"."""
    if about.card or not about.by or about.what not in (What.APPLIES, What.DRAWS, What.GAINS_LORE):
        return False
    before = [draft.token(k - 1) for k in draft.places(draft.everywhere, Kind.PRONOUN, "self")]
    return any(token.kind is Kind.UNKNOWN or token.text in ("at", "on") for token in before)
