"""The kinds of step that a finding adds to the engine's. `rulings/words.py` explains the patterns."""

from enum import unique

from resolver.engine.trace import Kind

_NO_TRIGGER = "{source} doesn't trigger: "
_NOT_DEALT = "damage that is put or moved isn't dealt."
_BELOW = "{?so:either card|the card} below"


@unique
class Denial(Kind):
    """What players expect and the rules deny."""

    GUARDS_NO_LOCATION = "{cards}'s Bodyguard shields only characters, so {others} can still be challenged."
    GUARDS_NO_EFFECT = "{cards}'s Bodyguard binds only challenges, so an effect can choose another character."
    SINGS_ANYWAY = "{cards} can sing {others} even without Singer: its own cost is enough."
    FREE_TO_SING = "{word} doesn't stop {cards} from exerting to sing."
    NEGATIVE = "Negative ¤ counts as 0, except when other modifiers are added to it."
    HAS_ALREADY = "{cards} has {word} already, and {?so:the two add up|having it twice changes nothing}."
    OWN_WARD = "Ward stops only opponents from choosing {cards}, and here its own player chooses."
    RECKLESS_AGAIN = "{cards} has Reckless and is ready again, so the turn can't end while it can challenge."
    CHALLENGER_UNCOUNTED = "{cards}'s Challenger adds nothing here: it counts only while challenging."
    SINGER_UNCOUNTED = "{cards}'s Singer doesn't change its cost, except for singing."
    NO_VANISH = "{cards}'s Vanish doesn't trigger: {?so:it isn't chosen for an action|the effect doesn't choose it}."
    OWN_VANISH = "{cards}'s Vanish doesn't trigger: only an opponent's action sets it off."
    NOT_CHOSEN = _NO_TRIGGER + "the effect doesn't choose {cards}."
    BY_AN_EFFECT = _NO_TRIGGER + "{cards} is banished through an effect, not in a challenge."
    AS_ATTACKER = _NO_TRIGGER + "{cards} is banished while challenging, not while challenged."
    AS_DEFENDER = _NO_TRIGGER + "{cards} is banished while challenged."
    NOT_BANISHED = _NO_TRIGGER + "{cards} goes to {word}, which isn't being banished."
    NOT_DRAWN = _NO_TRIGGER + "putting a card into a hand isn't drawing it."
    NOT_DEALT = _NO_TRIGGER + _NOT_DEALT
    NO_SHIELD = "{source} doesn't apply: " + _NOT_DEALT
    NO_LURE = "{source} doesn't apply: the effect chooses no card."
    STACK_FOLLOWS = "Every card under {cards} goes with it."
    WILLPOWER_LOST = "{source} ends at once, and without its ⛉ the damage on {cards} is enough to banish it."
    NO_FREE_SHIFT = "{cards} is played for free, so it can't be shifted: that is another alternate cost."
    READIES_ANYWAY = "{cards} stops only the readying at the start of the turn, so an effect can still do it."


@unique
class Remark(Kind):
    """Why two cards matter to each other."""

    APPLIES = "{source} applies{?word:: {word}}"
    MAKES_LEGAL = "Without {source} it would be illegal: {parts}"
    ONLY_ATTACKING = "Challenger adds nothing when it is challenged."
    LETHAL = "The damage banishes {cards}."
    SHIFTS = "{source} lets it be played on top, for {?word:{word}|{quote:its Shift cost}}."
    ITEM_TAKES_OVER = "It is exerted if " + _BELOW + " was, and drying if that came this turn."
    TAKES_OVER = "It keeps any damage and effects, and is exerted or drying if " + _BELOW + " was."
    RETURNS = "At the end of the turn it alone returns to hand."
    STILL_DEALT = "That still counts as dealing damage, so {source} triggers."
    SO_TRIGGERS = "So {source} triggers."
    BY_THEN = "By then {all}"

    # One ability's triggering, as a clause, and then sentences whose parts are such clauses.
    TRIGGERS = (
        "{source} triggers{?amount: twice}{?total: {total} times}{?so: although it leaves play at the same moment}"
    )
    TRIGGERED = "{?parts:{all}|the effects resolve in turn}."
    IN_CHOSEN_ORDER = "{all}. A player orders their own triggers, and here they resolve in that order."
    IN_ORDER = "{all}, and they resolve in that order."
    WAITS = "{all}, and waits until {cards}{?so:'s ability} has resolved."


@unique
class Upshot(Kind):
    """What comes of it, where an outcome's facts are silent."""

    SPARED = "{cards} stays in play with {some} damage."
    REPLAYED = "{cards} is played a second time."
    HAS_VALUE = "{cards} has {amount} {symbol}, not {total}."
    HAS_KEYWORD = "{cards} has {?phrase:{phrase}|no {word}}."
    SAVES_INK = "{player:pay} {amount} ⬡ less."
