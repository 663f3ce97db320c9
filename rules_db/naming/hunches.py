"""Ordinary words that stand where only a card could: "i storm their guy", "parked at casita", "prankster out".

They are too little by themselves. It is for a reader that has no other meaning for them to take them up.
"""

from collections.abc import Sequence

from rules_db.naming.fits import Fit
from rules_db.naming.index import Index, Part, Profile
from rules_db.naming.slots import SINGING, Slots
from rules_db.naming.usage import Usage
from rules_db.naming.words import Likeness, Word

_PLAYING = frozenset({"play", "plays", "played", "playing", "cast", "casts", "casting", "replay"})
_USING = frozenset({"use", "uses", "used", "using", "activate", "activates", "activated"})
_HAVING = frozenset({"has", "have", "control", "controls"})
_SHIFTING = frozenset({"shift", "shifts", "shifted", "shifting"})
_IN_FRONT_OF_A_NOUN = frozenset({"the", "a", "an", "my", "your", "his", "her", "of"})
# The noun phrase ends in front of one of these.
_ALSO_ENDING = frozenset({"twice", "again", "onto", "while", "now", "last", "targeting", "choosing", "picking"})
_ON_THE_TABLE = ("out", "in play", "on board", "on the board", "on the table", "exerted", "ready", "tapped")
_LINKS = ("is", "was", "been", "has", "already", "still")


class Hunches:
    def __init__(self, words: Sequence[Word], index: Index) -> None:
        self.words, self.index, self.slots = words, index, Slots(words, index)

    def holds(self, fit: Fit) -> bool:
        card = self.index.profiles[fit.place]
        return self._is_known_by(fit, card) and self._stands_as(card, fit.first, fit.stop)

    def _is_known_by(self, fit: Fit, card: Profile) -> bool:
        """A title goes by its noun, or by a word that is nothing else."""
        run, word = fit.run, self.words[fit.run.first]
        is_as_printed = run.likeness is Likeness.SAME or self.words[run.stop - 1].is_possessive
        if run.by_initials or not is_as_printed or not self.index.classifications.isdisjoint(run.said):
            return run.whole and is_as_printed and len(run.said) > 1
        if run.whole or card.type == "character":
            return run.whole
        begin = run.steps[0].begin
        is_a_noun = run.ends or (begin > 0 and run.title[begin - 1] in _IN_FRONT_OF_A_NOUN)
        is_telling = len(run.said) > 1 or word.usage is Usage.UNHEARD or (is_a_noun and word.usage > Usage.CONSTANT)
        return is_telling and fit.part is Part.NAME

    def _stands_as(self, card: Profile, first: int, stop: int) -> bool:
        slots, is_determined = self.slots, self.slots.is_determined(first)
        before, after = slots.before(first - is_determined), slots.after(stop)
        is_whole = not after or after in _ALSO_ENDING or self.words[stop].usage is Usage.SMALL
        # An ordinary noun would need an article.
        is_bare = is_whole and not is_determined
        if (is_whole and before in _PLAYING) or (slots.is_a_subject(first, stop) and not is_determined):
            return True
        if card.type == "action":
            is_a_verb = slots.is_a_verb(first, stop) or (not before and not is_determined and after in ("my", "their"))
            is_aimed = is_a_verb or (not before and is_bare and after in ("on", "targeting", "choosing"))
            is_sung = (is_whole and before in SINGING) or (after == "song" and stop > first + 1)
            return (is_aimed and card.has("aimed")) or (is_sung and card.has("song"))
        if self._is_on_the_table(stop) and (not before or self.words[first - 1].usage <= Usage.CONSTANT):
            return before not in ("a", "an")
        if is_bare and before in _HAVING and max(word.usage for word in self.words[first:stop]) >= Usage.RARE:
            return True
        if card.type == "item":
            return is_whole and (before in _USING or before in self.index.handling)
        if card.type == "location":
            verbs = [word.text for word in self.words[max(first - 6, 0) : first]]
            return is_whole and (before == "at" or (before == "to" and any(each.startswith("mov") for each in verbs)))
        is_shifted = before in _SHIFTING or (not before and after == "onto")
        return (is_whole and is_shifted) or (not before and not is_determined and after in ("quests", "challenges"))

    def _is_on_the_table(self, stop: int) -> bool:
        while self.slots.after(stop) in _LINKS:
            stop += 1
        said = " ".join(self.slots.after(stop + k) for k in range(3))
        return f"{said} ".startswith(tuple(f"{each} " for each in _ON_THE_TABLE)) and not said.startswith("out of")
