"""Says a score as each player's lore: "tied 11-11", "I'm up 19 to 12"."""

from __future__ import annotations

import re

from grammar.calls.words import Word, stem

_AHEAD, _BEHIND = "up|ahead|leading|winning|lead", "down|behind|trailing|losing|trail"
_SCORE = re.compile(
    r"(?<![^ ])(?:(?P<who>im|i am|i|opp is|opps|opp|theyre|they are) )?"
    rf"(?:(?P<ahead>{_AHEAD})|(?P<behind>{_BEHIND})"
    r"|(?:were |we are |its |(?:the )?scores? (?:is |are )?)?(?:tied|level)(?: at)?"
    r"|(?:the )?(?:score|lore)(?: is| :)?) # (?:to |- )?# (?:(?:in |on )?lore )?"
    r"(?:(?:to|for) (?P<leader>me|opp|them) )?"
    r"(?=[.,;?] |(?:and|but|so|i|my|opp|when|if|with|can|do|does) )"
)


def with_scores(words: list[Word]) -> list[Word]:
    """A score that doesn't say who leads is left as it is, unless it is level."""
    line = "".join(f"{word.text} " for word in words)
    if not (match := _SCORE.search(line)):
        return words
    first, end = line.count(" ", 0, match.start()), line.count(" ", 0, match.end())
    low, high = sorted(number for word in words[first:end] for number in word.numbers)
    if low != high and not (match["ahead"] or match["behind"] or match["leader"]):
        return words
    is_of_me = (match["who"] or "i").startswith("i")
    i_lead = match["leader"] == "me" if match["leader"] else is_of_me == bool(match["ahead"])
    scores = iter((high, low) if i_lead else (low, high))
    span = words[first].start, words[end - 1].end
    texts = ["i", "have", "#", "lore", ",", "opp", "has", "#", "lore"]
    said = [Word(text, stem(text), *span, (next(scores),) if text == "#" else ()) for text in texts]
    return [*words[:first], *said, *words[end:]]
