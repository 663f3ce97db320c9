"""What explains a verdict, where no step of the line does."""

from __future__ import annotations

from resolver.engine.rules import Rule
from resolver.engine.trace import Kind, Source, Step


class Reason(Kind):
    VALUE = "{cards} has {value}."
    MODIFIES = "That comes from {source}{text}"
    UNMOVED = "Nothing here sets off {source}{text}"
    READS = "That follows from {source}{text}"
    SINGS_AS = "{cards} counts as cost {amount} to sing."
    FREE_TO_PASS = "Nothing keeps the turn from ending without it."
    EITHER_ORDER = "Both wait in the bag together, so {player:choose} which resolves first."
    IN_ORDER = "In order: {parts}"
    AT_ONCE = "They happen at the same time."
    BAG_IN_TURN = "{player:resolve} all {their} triggers before the bag passes on."
    BEFORE_THE_DRAW = "Abilities that trigger at the start of the turn resolve in the Set step, before the draw."
    ACTION_FIRST = "What an action triggers waits until the whole action has resolved."
    ONE_AT_A_TIME = "A turn action is finished, with all that it triggers, before the next one begins."
    NO_MAY = "{source} leaves no choice{text}"
    OPTIONAL = "{source} leaves a choice{text}"
    PICKED_TWICE = "One choice can't pick the same card twice."
    SURVIVES = "{cards} has only {total} damage against {value}."
    SHORT_OF_LORE = "{player:end} on {amount} lore, and {?so:need|needs} {total}."
    LORE_COMES_LATER = "A location gives its lore only in its player's Set step."
    DECK_NOT_YET = "An empty deck loses the game only when its player's own turn ends."
    NO_HAND_LIMIT = "There is no limit to the cards in a hand."
    CAME_LATER = "{cards} wasn't in play when {source} resolved."
    DISCOUNT_SPENT = "The discount from {because} went to {cards}."
    NO_VANISH = "Vanish triggers only when an opponent chooses the character for an action."
    FACEDOWN = "Nobody may look at a facedown card, not even its own player."
    FACEUP = "Any player may look at a faceup card, even under another."
    NOT_REVEALED = "{source} reveals nothing{text}"
    ONLY_ONE = "{source} gives only one of them{text}"
    NOT_A_DRAW = "To put a card into a hand isn't to draw it, and {source} says{text}"
    NOT_A_DISCARD = "A player discards only by putting a card from their hand into their discard."
    NOT_BANISHED = "{cards} leaves play without being banished, by {source}{text}"
    NOT_TEMPORARY = "{cards} wasn't played with its Temporary Shift."
    ONLY_THE_TOP = "Temporary Shift returns only the card on top."
    NOT_A_QUEST = "A character's Lore value is gained only when it quests."
    NOT_DAMAGE = "Resist only reduces damage, and none is dealt by {source}{text}"
    SUPPORTS_ANOTHER = "Support adds only to another character's Strength."
    ONLY_ON_ENTERING = "Bodyguard lets a character be exerted only as it enters play."
    ONLY_HOLDS = "{source} only keeps it from readying{text}"
    SOURCE_GONE = "{source} works only while its card is in play{text}"
    COVERED = "A card that is shifted onto is out of play, and its own text no longer counts."
    PRINTED = "It is printed on {cards}."
    NOT_PRINTED = "It isn't printed on {cards}, and no effect adds it."
    DROPS_STAY = "An ink drop stays until it is spent, and then it is gone."
    HAS_NAMES = "{cards} has each of the names {its names}."
    # Why an action is allowed, though it might seem not to be
    EXCUSED = "{cards} has {word}, but {parts}."
    IS_EXERTED = "is exerted"
    IS_DRYING = "is still drying"
    IS_UNABLE = "{?so:has nothing that it can challenge|can't quest}"
    NEEDS_NO_EXERTING = "{cards} is {?so:exerted|drying}, but this doesn't need it to exert."
    USED_AT_ONCE = "An item can be used in the turn that it is played."
    DRY_BY_SHIFT = "{cards} was shifted onto a dry character, so it is dry."
    CARD_ALLOWS = "{source} allows it{text}"
    NO_OBSTACLE = "{source} doesn't prevent it here{text}"
    INK_AT_ONCE = "A card goes into the inkwell ready, and can be spent at once."
    INK_STILL_OPEN = "A card that an effect puts into the inkwell isn't the turn's ink."
    ALERT_ONLY = "Alert doesn't give {cards} Evasive."


def quoting(kind: Reason, source: Source, *rules: Rule) -> Step:
    """A reason that lies in what an ability says."""
    effect = getattr(source.ability and source.ability.tree, "effect", None)
    return Step(kind, rules, source=source, phrase=effect)
