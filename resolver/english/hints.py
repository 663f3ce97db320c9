"""What a card's printed words suggest about the sentence that names it. The engine alone decides what it does."""

import re

from rules_db.cards import CardRecord

_ACTIVATED = re.compile(
    r"[⟳⬡\w] [—–-] "
    r"|^(?:Once [^,]*|While [^,]*|During your turn), (?:if [^,]*, )?you may (?!play|ink|use)(?!.* to play this)"
)
_HARMS = re.compile(
    r"chosen opposing|[Dd]eal \w+ damage|[Bb]anish chosen|[Ee]xert chosen|gets? -\d|can['’]t (?:ready|quest|challenge)"
    r"|their player['’]s|gains Reckless|damage counters? on chosen"
)
_PICKS = re.compile(
    r"[Cc]ho(?:sen|ose)|one of (?:your|their)|(?:⟳|[Ee]xert|[Bb]anish|[Mm]ove|[Rr]eturn) (?:an?|\d|up to|any)\b"
)
_HELPS = re.compile(
    r"chosen [\w ]*of yours|your chosen|gets? \+\d|gains? [A-Z]|[Rr]eady chosen|[Rr]emove .*damage|Support"
)


def rules_text(card: CardRecord) -> str:
    return re.sub(r"\([^)]*\)", "", "\n".join(ability.text for ability in card.abilities))


def activated(card: CardRecord) -> list[str | None]:
    """The names of the abilities that a player can choose to use."""
    own = ((ability.name, re.sub(r"\([^)]*\)|[“\"].*?[”\"]", "", ability.text)) for ability in card.abilities)
    return [name for name, text in own if _ACTIVATED.search(text) and "When" not in text.split(",")[0]]


def grants_ability(card: CardRecord) -> bool:
    return bool(re.search(r"[“\"][^”\"]* [—–-] ", rules_text(card)))


def has_word(card: CardRecord, word: str) -> bool:
    return word.lower() in card.text.lower()


def picks(card: CardRecord) -> bool:
    """Whether a player picks a card in play for it, be that "chosen" or "one of your characters"."""
    return bool(_PICKS.search(card.text))


def helps(card: CardRecord) -> bool | None:
    """Whether its player would aim it at their own card. None when the text doesn't lean either way."""
    text = rules_text(card)
    harms, helps = _HARMS.search(text), _HELPS.search(text)
    if harms and helps:
        return helps.start() < harms.start()
    return bool(helps) if harms or helps else None


def suits(card: CardRecord, need: str | None) -> bool:
    """Whether a card could fill a place in a sentence: "shift", "use", "song", or a type."""
    match need:
        case "shift" | "boost":
            return any(re.match(rf"(\w+ )?{need}\b", ability.text, re.IGNORECASE) for ability in card.abilities)
        case "use":
            return bool(activated(card))
        case "song":
            return card.type == "action"
        case "target":
            return card.type in ("character", "location")
        case "character" | "item" | "location" | "action":
            return card.type == need
    return True


def offers_play(card: CardRecord) -> bool:
    """Whether its effect plays another card."""
    return bool(re.search(r"(?:[Pp]lay|[Ss]hift) (?!this character)[^.]*for free", rules_text(card)))


def offers_inking(card: CardRecord) -> bool:
    """Whether a trigger of its own puts a card from the hand into the inkwell."""
    return bool(re.search(r"Whenever [^.]*from your hand into your inkwell", rules_text(card)))


def hurts(card: CardRecord) -> bool:
    """Whether an ability of its own deals damage or banishes."""
    return bool(re.search(r"\b(?:[Dd]eal|[Bb]anish|[Pp]ut \d damage|[Mm]ove [^.]*damage)\b", rules_text(card)))


def own_free_play(card: CardRecord) -> str | None:
    """The name of the ability that lets it be played for free."""
    return next((each.name for each in card.abilities if re.search(r"play this [^.]*for free", each.text)), None)
