"""The ways in which some words fit cards, and which of them are the closest."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from rules_db.naming.details import Detail
from rules_db.naming.evidence import ENOUGH
from rules_db.naming.index import Index, Part, Title
from rules_db.naming.runs import Run
from rules_db.naming.slots import SINGING, Slots
from rules_db.naming.usage import Usage
from rules_db.naming.words import Likeness, Word


class Closeness(IntEnum):
    """Of the cards that the same words fit, only the closest are meant."""

    FULL_NAME = 0
    NICKNAME = 1
    WHOLE_NAME = 2
    PART_OF_A_CHARACTER = 3
    PART_OF_A_TITLE = 4
    PART_OF_A_VERSION = 5


class Fit(NamedTuple):
    first: int
    stop: int
    place: int  # of the card, in the index
    part: Part
    run: Run
    details: tuple[Detail, ...]
    points: float


class Sieve:
    def __init__(self, words: Sequence[Word], index: Index, alone: bool) -> None:
        self.index, self.alone, self.slots = index, alone, Slots(words, index)

    def closest(self, fits: list[Fit]) -> list[Fit]:
        """A word that is a name as it stands is no slip for another, and quest cards count only if no others fit."""

        def distance(fit: Fit) -> tuple[int, bool, Closeness, bool, bool]:
            card, likeness = self.index.profiles[fit.place], self.likeness(fit)
            in_part = card.joint and "and" not in fit.run.said
            closeness = max(self.closeness(fit), Closeness.PART_OF_A_CHARACTER if in_part else Closeness.FULL_NAME)
            is_exact = likeness is Likeness.SAME or closeness > Closeness.WHOLE_NAME
            guess = 0 if fit.run.by_initials and fit.points >= ENOUGH else max(Likeness.INFLECTED - likeness, 0)
            return guess, card.quest and closeness > Closeness.FULL_NAME, closeness, in_part, not is_exact

        convincing = [fit for fit in fits if fit.points >= ENOUGH or self.alone] or fits
        if namesakes := self._actions_meant(convincing):
            return namesakes
        least = min(map(distance, convincing), default=None)
        closest = [fit for fit in convincing if distance(fit) == least]
        if least and least[2] > Closeness.NICKNAME:  # "the rabbit" may be a version, whoever else is called that
            closest += [
                fit
                for fit in fits
                if fit.part is Part.VERSION and fit.run.whole and fit.run.likeness is Likeness.SAME
                if not self.index.profiles[fit.place].quest
            ]
        return closest if self.alone or not closest else [*closest, *self._rivals(closest, fits)]

    def _rivals(self, closest: list[Fit], fits: list[Fit]) -> list[Fit]:
        """One word may be in a character's name, and the last of a thing's. Where it stands doesn't tell which."""
        first, stop, closeness = closest[0].first, closest[0].stop, self.closeness(closest[0])
        if stop > first + 1 or closeness < Closeness.WHOLE_NAME:
            return []
        fits = [fit for fit in fits if fit.part is Part.NAME and fit.run.likeness is Likeness.SAME]
        if closeness is Closeness.PART_OF_A_TITLE:
            return [fit for fit in fits if self.closeness(fit) is Closeness.PART_OF_A_CHARACTER]
        is_a_noun = self.slots.is_determined(first) and not self.slots.words[first].capital
        if not is_a_noun and any(fit.run.ends for fit in closest):
            return []
        things = (fit for fit in fits if self.index.profiles[fit.place].type in ("item", "location"))
        return [fit for fit in things if fit.run.ends and fit.points >= ENOUGH]

    def _actions_meant(self, fits: list[Fit]) -> list[Fit]:
        """A character's name may be short for an action that is named after them, if it is sung or aimed."""
        actions = [fit for fit in fits if self.index.profiles[fit.place].type == "action" and fit.part is Part.NAME]
        actions = [fit for fit in actions if fit.run.ends and not fit.run.whole]
        characters = [fit for fit in fits if self.index.profiles[fit.place].type == "character" and not fit.details]
        if self.alone or not actions or not characters or any(fit.run.whole for fit in fits if fit not in characters):
            return []
        slots, first, stop = self.slots, fits[0].first, fits[0].stop
        if slots.before(first) in SINGING or slots.after(stop) == "song":
            return [fit for fit in actions if self.index.profiles[fit.place].has("song")]
        characters = [fit for fit in characters if fit.part is Part.NAME and fit.run.likeness >= Likeness.INFLECTED]
        if slots.is_a_verb(first, stop):
            return [fit for fit in (*actions, *characters) if self.index.profiles[fit.place].has("aimed")]
        is_aimed = slots.is_a_heading(first, stop) and slots.after(stop) != "with" and not slots.is_placed(stop)
        aimed = [fit for fit in actions if self.index.profiles[fit.place].has("aimed")]
        return [*aimed, *characters] if is_aimed and aimed else []

    def closeness(self, fit: Fit) -> Closeness:
        card = self.index.profiles[fit.place]
        if fit.part is Part.NICKNAME:
            return Closeness.NICKNAME
        if fit.part is Part.VERSION:
            whole = fit.run.whole and not fit.run.by_initials
            return Closeness.PART_OF_A_CHARACTER if whole else Closeness.PART_OF_A_VERSION
        has_version = any(each.version and each.version.whole for each in fit.details)
        if (has_version and not self._is_also_a_trait(fit)) or (fit.run.whole and not (card.version or fit.details)):
            return Closeness.WHOLE_NAME if fit.run.by_initials else Closeness.FULL_NAME
        if fit.run.whole:
            return Closeness.WHOLE_NAME
        # An ordinary word is as likely to come from a title as from a character's name.
        is_proper = any(self.index.usage(word) >= Usage.RARE for word in fit.run.said)
        return Closeness.PART_OF_A_CHARACTER if card.type == "character" and is_proper else Closeness.PART_OF_A_TITLE

    def _is_also_a_trait(self, fit: Fit) -> bool:
        """ "Pirate Pip" fits each Pip who is a Pirate, though "Pip - Pirate" is one card."""
        before = (each.version for each in fit.details if each.version and each.stop <= fit.run.first)
        return any(" ".join(version.said) in self.index.traits for version in before)

    def likeness(self, fit: Fit) -> Likeness:
        return min(run.likeness for run in (fit.run, *(each.version for each in fit.details if each.version)))

    def ranked(self, fits: list[Fit]) -> list[str]:
        def rank(fit: Fit) -> tuple[int, float, int]:
            card = self.index.profiles[fit.place]
            traits = {detail.trait for detail in fit.details}
            size = -card.cost if "big" in traits else card.cost if "small" in traits else 0
            listed = self.index.cards[Title(fit.part, " ".join(fit.run.title))]
            doubt = listed.index(fit.place) if fit.part is Part.NICKNAME else -card.fame
            doubt += fit.run.likeness is not Likeness.SAME
            doubt -= 2 * len(traits.intersection(card.version.split()))  # a trait that the version spells out
            return -sum(bool(detail.version) for detail in fit.details), doubt + 0.5 * size, fit.place

        closest = sorted(self.closest(fits), key=rank)
        return list(dict.fromkeys(self.index.profiles[fit.place].full_name for fit in closest))
