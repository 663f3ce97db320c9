"""Card text as a user types it."""

import re

from rules_db.cards import AbilityText

# A story name is printed in capitals, and the text after it starts with a capital, a cost or a symbol.
_STORY_NAME = re.compile(r"((?:[^a-z\s⟳(]+ )*?[^a-z\s⟳(]*[A-Z]{2}[^a-z⟳(]*?) (?=[A-Z][a-z]|A [a-z]|⟳|\d+ ⬡)")
_SYMBOLS = {"{E}": "⟳", "{I}": "⬡", "{L}": "◊", "{S}": "¤", "{W}": "⛉", "{C}": "◉"}


def typed_ability(line: str) -> AbilityText:
    """An ability as a user types it: perhaps after its story name, perhaps with {S} for ¤ and so on."""
    line = re.sub(r"\{[EILSWC]\}", lambda found: _SYMBOLS[found[0]], " ".join(line.split()))
    named = _STORY_NAME.match(line[:200])
    return AbilityText(named[1], line[named.end() :]) if named else AbilityText(None, line)
