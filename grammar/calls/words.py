"""Splits a call into words, each with its stem and its numbers, and spells a few of them in one standard way."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple


class Word(NamedTuple):
    """A name is one word, with no text."""

    text: str
    stem: str
    start: int
    end: int
    numbers: tuple[int, ...] = ()

    @property
    def ending(self) -> str:
        if self.text in _UNCHANGING:
            return "ed"
        if self.text == self.stem:
            return ""
        return "ed" if self.text in _IRREGULAR else next((e for e in ("ed", "ing", "s") if self.text.endswith(e)), "")


NUMBERS = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
]  # fmt: skip
_WORD = re.compile(
    r"\b1 ?vs? ?1\b|\d+\s?[/|]\s?\d+(?:['’]?s\b)?|(?:1st|2nd|3rd|[45]th)\b"
    r"|(?:(?<!\w)[-+−]|\b(?:minus|negative) )\d+|\d+"
    r"|\b(?:minus|negative) (?:one|two|three|four|five)\b"
    r"|\bplus (?:\d+|one|two|three)"
    r"(?= ?(?:str|will|lore|[.,?!]|$|(?:in|on|from|this|until|to|for|and|then|when|the)\b))"
    r"|[^\W\d_]+(?:['’][^\W\d_]+)*|['’]s\b|[.,?!;:()&]|(?<=\s)[-–—+](?=\s)",
    re.IGNORECASE,
)
# The second comma of "put Pip, Brave Pup, in my inkwell" parts nothing.
_GOES_ON = re.compile(r", (in|into|onto|back|down|out|off|away|sideways|to|on top) ")
_SIGN = re.compile(r"(minus|negative|plus) (\w+)")
_SPELLINGS = {
    "1st": "first", "2nd": "second", "3rd": "third", "4th": "fourth", "5th": "fifth", "–": "-", "—": "-", "+": "plus",
    "diff": "different", "u": "you", "ur": "your", "r": "are", "wat": "what", "wut": "what", "abt": "about",
    "oppos": "opps", "op": "opp",
    "ops": "opps", "whilst": "while", "amongst": "among", "cuz": "because", "coz": "because", "bc": "because",
    "wanna": "want", "aint": "isnt", "hed": "he", "shed": "she", "theyd": "they", "itd": "it", "theyve": "they",
    "itll": "it", "theyll": "they", "youve": "you", "wouldnt": "wont", "shouldnt": "wont", "hadnt": "hasnt",
    "couldnt": "cant", "whove": "whos",
}  # fmt: skip
# With no apostrophe, these would be other words.
_OF_ONE_PLAYER = re.compile(r"(player|controller|owner|caster)['’]s")
_OFTEN_MISTYPED = (
    "adventurous", "banish", "banished", "banishes", "bodyguard", "challenge", "challenged", "challenger",
    "challenges", "challenging", "character", "characters", "damage", "damaged", "discard", "evasive", "exerted",
    "inkwell", "location", "opponent", "opponents", "questing", "reckless", "strength", "support", "trigger",
    "triggers", "ability", "willpower", "attack", "attacks", "uninkable",
)  # fmt: skip
_LOOK_ALIKES = ("attach", "question", "suppose", "discord")
_IRREGULAR = {
    "sang": "sing", "sung": "sing", "drew": "draw", "drawn": "draw", "took": "take", "taken": "take", "gave": "give",
    "given": "give", "got": "get", "gotten": "get", "dealt": "deal", "died": "die", "swung": "swing", "lost": "lose",
    "paid": "pay", "chose": "choose", "chosen": "choose", "won": "win", "went": "go", "gone": "go", "came": "come",
    "threw": "throw", "thrown": "throw", "sent": "send", "kept": "keep", "made": "make", "stood": "stand",
    "froze": "freeze", "brought": "bring", "did": "do", "done": "do", "saw": "see", "seen": "see", "spent": "spend",
    "fought": "fight", "ran": "run", "caught": "catch", "stole": "steal", "blew": "blow", "found": "find",
    "shot": "shoot", "stuck": "stick", "became": "become", "laid": "lay", "shown": "show", "had": "have",
    "began": "begin", "begun": "begin", "shrank": "shrink", "shrunk": "shrink", "broke": "break", "broken": "break",
    "frozen": "freeze", "stolen": "steal", "slew": "slay", "slain": "slay", "woke": "wake", "fell": "fall",
    "dug": "dig", "beaten": "beat", "eaten": "eat", "dwarves": "dwarf", "heroes": "hero",
}  # fmt: skip
_INFLECTED = {"goes": "go", "going": "go", "does": "do", "doing": "do", "dies": "die", "dying": "die", "has": "have"}
_INFLECTED |= {"using": "use", "used": "use", "uses": "use", "sees": "see"}
# These are their own past tense.
_UNCHANGING = ("hit", "put", "cast", "hurt")


@lru_cache(4000)
def stem(word: str) -> str:
    word = _IRREGULAR.get(word) or _INFLECTED.get(word) or word
    word = re.sub(r"(?<=..)(ies|ied)$", "y", word)
    word = re.sub(r"(?<=...)(ing|ed)$|(?<=..[^s])s$", "", word)
    return re.sub(r"(?<=..)e$", "", re.sub(r"([^aeiousl])\1$", r"\1", word))


def words_in(text: str, names: Sequence[tuple[int, int]]) -> list[Word]:
    """`names` are the spans of the cards and story names that were found in the text."""
    found = (match for match in _WORD.finditer(text) if not any(start <= match.start() < end for start, end in names))
    closing = {end for start, end in names if "," in text[start:end] and _GOES_ON.match(text, end)}
    words = [*(Word("", "", *span) for span in names), *(_word(each) for each in found if each.start() not in closing)]
    return sorted(words, key=lambda word: word.start)


def respelt(word: Word) -> Word:
    """An unknown word that is one slip from a long word of the game, and starts like it."""
    near = (each for each in _OFTEN_MISTYPED if each[:2] == word.text[:2] and _slips(each) & _slips(word.text))
    text = next(near, "") if len(word.text) > 5 and word.text not in _LOOK_ALIKES else ""
    return word._replace(text=text, stem=stem(text)) if text else word


def _slips(text: str) -> set[str]:
    """Two words share one of these if a letter is wrong, missing or out of place."""
    return {text, *(text[:place] + text[place + 1 :] for place in range(len(text)))}


def _word(match: re.Match[str]) -> Word:
    typed = match[0].casefold().replace("−", "-")
    if owner := _OF_ONE_PLAYER.fullmatch(typed):
        return Word(f"{owner[1]}'s", owner[1], *match.span())
    if signed := _SIGN.fullmatch(typed):
        typed = (
            f"{'+' if signed[1] == 'plus' else '-'}{NUMBERS.index(signed[2]) if signed[2] in NUMBERS else signed[2]}"
        )
    typed = "singles" if typed.startswith("1") and "v" in typed else re.sub(r"['’]", "", typed)
    is_turn_one = typed == "1" and match.string.casefold().endswith("turn ", 0, match.start())
    typed = "one" if is_turn_one else _SPELLINGS.get(typed, typed)
    numbers = tuple(int(number[:4]) for number in re.findall(r"[-+]?\d+", typed))
    if numbers:
        typed = "#/#" if numbers[1:] else "#" if typed[0].isdigit() else "±#"
    elif typed == "twice":
        numbers = (2,)
    elif typed in NUMBERS:
        numbers = (NUMBERS.index(typed),)
    return Word(typed, stem(typed), *match.span(), numbers)
