"""From what happened, as it was put to the judge, to the corrective action."""

from dataclasses import replace

from resolver.desk.abilities import Abilities
from resolver.desk.corrections import recognition
from resolver.desk.corrections.infractions import Correction, correction, infraction_named, infractions
from rules_db.cards import CardRecord
from rules_db.errors import NotFound, quoted
from rules_db.library import Library

# The English reader and the card grammar are slow to load, and an infraction given by name needs neither.


def correction_for(library: Library, abilities: Abilities, what: str, minutes_late: float | None) -> Correction:
    """`what` is an infraction's name or section, or what happened."""
    named = infraction_named(what)
    sections = [named.section] if named else sections_for(library, what, known_error=True)
    if not sections:
        raise NotFound(f"No infraction was recognised in {quoted(what)}. Say what the player did, or pick one by name.")
    return correction_under(library, abilities, sections, what, minutes_late)


def sections_for(library: Library, text: str, *, known_error: bool) -> list[str]:
    """The words of a card's name say nothing of a player's conduct, so a match is tried again without them."""
    if not recognition.infractions_in(text, known_error=known_error):
        return []
    from resolver.english import find_mentions

    for mention in reversed(find_mentions(text, library)):
        if len(mention.cards) == 1 and (mention.whole or mention.text[0].isupper()):
            text = f"{text[: mention.start]}it{text[mention.end :]}"
    return recognition.infractions_in(text, known_error=known_error)


def correction_under(
    library: Library, abilities: Abilities, sections: list[str], description: str, minutes_late: float | None = None
) -> Correction:
    """For the first of the sections. A missed trigger of one named card is walked through."""
    best, *others = (infractions()[section] for section in sections)
    found = correction(best, recognition.minutes_in(description[:2000]) if minutes_late is None else minutes_late)
    if best.section == "2.1" and (card := _sole_card(library, description)):
        from resolver.desk.corrections.missed_trigger import missed_trigger

        walked = missed_trigger(card, abilities)
        found = walked if walked.triggers else found
    return replace(found, others=[each.outline() for each in others[:2]])


def _sole_card(library: Library, description: str) -> CardRecord | None:
    from resolver.english import find_mentions

    named = {each.cards[0] for each in find_mentions(description, library) if not each.cards[1:]}
    return named.pop() if len(named) == 1 else None
