"""Which typed questions are the desk's to answer."""

import re
from dataclasses import replace

from resolver.desk.abilities import Abilities
from resolver.desk.advice import Advice
from resolver.desk.corrections.calls import correction_under, sections_for
from resolver.desk.corrections.infractions import repeated_warnings
from resolver.desk.corrections.recognition import asks_about_repeats, minutes_in
from resolver.desk.format_questions import about_a_format
from resolver.desk.rounds import rounds, time_extension
from rules_db.library import Library
from rules_db.names import fold


def advice_on(library: Library, abilities: Abilities, question: str) -> Advice | None:
    """None unless it is about rounds, extra time, an infraction, a format, a ban or rotation."""
    words, minutes = fold(question[:2000]), minutes_in(question[:2000])
    players = re.search(r"\b([1-9][0-9]{0,4}) ?(players?|people|person|entrants)\b", words)
    if players and re.search(r"\b(swiss|top cut|cut to|(many|of) rounds)\b", words):
        return rounds(int(players[1]))
    if sections := sections_for(library, question, known_error=False):
        found = correction_under(library, abilities, sections, question)
        if not asks_about_repeats(question):
            return found
        repeats = repeated_warnings().answer
        return replace(found, answer=f"{found.answer} {repeats}", points=[*found.points, repeats])
    if minutes is not None and re.search(r"\b(extension|extend|(extra|more|much) time)\b", words):
        reason = "deck-check" if "deck check" in words else "tardiness" if "late" in words.split() else "pause"
        return time_extension(minutes, reason)
    return repeated_warnings() if asks_about_repeats(question) else about_a_format(library, question)
