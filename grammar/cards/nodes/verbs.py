"""What can happen in a game, in the words by which card text watches for it, forbids it or replaces it."""

from enum import StrEnum


class Verb(StrEnum):
    # Turn actions
    PLAY = "play"
    SING = "sing"
    QUEST = "quest"
    CHALLENGE = "challenge"
    MOVE = "move"
    INK = "ink"
    ACTIVATE = "activate"
    BOOST = "boost"
    END_TURN = "end turn"

    # Moments
    START_TURN = "start turn"
    END_CHALLENGE = "end challenge"

    # What a card does or undergoes
    ENTER_PLAY = "enter play"
    UNCOVER = "uncover"
    BE_CHALLENGED = "be challenged"
    BANISH = "banish"
    BE_BANISHED = "be banished"
    EXERT = "exert"
    READY = "ready"
    DEAL_DAMAGE = "deal damage"
    BE_DEALT_DAMAGE = "be dealt damage"
    TAKE_DAMAGE = "take damage"

    # What a player does
    CHOOSE = "choose"
    PUT = "put"
    DRAW = "draw"
    DISCARD = "discard"
    REMOVE_DAMAGE = "remove damage"
    MOVE_DAMAGE = "move damage"
    GAIN_LORE = "gain lore"
    LOSE_LORE = "lose lore"
    GET_INK_DROP = "get ink drop"
    REMOVE_INK_DROP = "remove ink drop"

    # Only ever allowed or forbidden
    READY_AT_START = "ready at the start of the turn"
    SING_ALONE = "sing alone"
    QUEST_WHILE_DRYING = "quest while drying"
    MOVE_FOR_FREE = "move for free"
    BE_SHIFTED_ONTO = "be shifted onto"
    USE_BATTLEGROUND = "use battleground abilities"
