"""The sentence after a verdict: its one reason, with nothing said twice."""

from __future__ import annotations

import re
from collections.abc import Callable

from grammar.cards import nodes as n
from grammar.cards.wording.words import phrase
from resolver.engine.cards import Card, Player
from resolver.engine.rules import Rule
from resolver.engine.trace import Did, Kind, Option, Step, Why
from resolver.rulings import card_words
from resolver.rulings.bearings import Background
from resolver.rulings.reasons import Reason, quoting
from resolver.rulings.verdict import Verdict
from resolver.rulings.words import Words, sentence, without_traits
from resolver.situations.question import Form, Question, What

_FROM = "{?because: (from {because})}"
_DRYING = "{cards} is still drying{?so:, and Rush only lets it challenge}."
_FREE_TO_ACT = "{cards} is ready and dry, and nothing forbids it."
# These steps only say again what the verdict does.
_ECHOES = {
    Did.ENDS_TURN, Did.INKS, Did.CHOOSES, Did.BANISHED, Did.DRAWS, Did.DISCARDS,
    Did.EXERTED, Did.READIED, Did.GOES, Did.TRIGGERS, Did.GETS_DROPS, Option.PICK, Reason.VALUE,
    Reason.SINGS_AS,
}  # fmt: skip
# Where the verdict has said what can or can't be done.
_OF_AN_ACTION: dict[Kind, str] = {
    Why.EXERTED: "{cards} is exerted.",
    Why.DRYING: _DRYING,
    Why.DRYING_CANT_SING: _DRYING,
    Why.KEYWORD_FORBIDS: "{phrase}" + _FROM + " forbids it.",
    Why.NOT_INKABLE: "{cards} has no inkwell symbol.",
    Why.FORBIDDEN: "{because} forbids it.",
    Why.NOT_OWN_TURN: "Only the active player can.",
    Why.MUST_CHALLENGE: "{cards} has Reckless" + _FROM + ", and can challenge {others}.",
    Why.ADVENTUROUS: "{cards} has Adventurous" + _FROM + ", and is able to quest.",
    Why.BODYGUARD: "{cards} can be challenged, and Bodyguard" + _FROM + " puts it first.",
    Why.NOT_ANOTHER: "It asks for {phrase}.",
    Why.VOICE_TOO_LOW: "{others} {?so:together count|counts} as cost {amount}, and the song needs {total}.",
    Did.SINGS: "{others:count} as cost {voices}, and the song needs {total}.",
    Did.QUESTS: _FREE_TO_ACT,
    Did.CHALLENGES: _FREE_TO_ACT,
    Did.ACTIVATES: "It says{text}",
    Did.WARD_IN_CHALLENGE: "Ward doesn't stop a challenge.",
    Did.REACHES_EVASIVE: "With {word}" + _FROM + ", it can challenge a character that has Evasive.",
    Did.BODYGUARD_PASSED: "Bodyguard doesn't get in the way: {?so:it guards only characters|{others} can't "
    "challenge {cards}}.",
}
_OF_ANYTHING: dict[Kind, str] = {
    Why.WARD: "Ward" + _FROM + " keeps opponents from choosing {cards}.",
    Did.WARD_NO_HELP: "The effect doesn't choose {cards}, so Ward is no protection.",
    Did.LETHAL_DAMAGE: "{cards} has {amount} damage against {value}.",
    Did.WINS: "The game ends as soon as {all}.",
    Did.READY_STEP: "Nothing stops it in the Ready step.",
    Did.LOCATION_DEALS_NONE: "A location deals no damage back.",
    Did.CHALLENGER_IDLE: "Challenger doesn't count while {cards} is being challenged.",
    Did.DOESNT_TRIGGER: "{source} works only when {phrase}.",
    Did.EFFECT_ENDS: "This has ended by then: {parts}",
    Did.STACK_FOLLOWS: "The cards in a stack leave play together.",
}
# For a keyword that might have seemed to change the verdict. Each starts with the word that it explains.
_ASIDES: dict[str, str] = {
    Rule.WARD: "Ward stops only opponents from choosing a card.",
    Rule.WARD_UNCHOSEN: "Ward is no protection from an effect that doesn't choose.",
    Rule.EVASIVE: "Evasive limits only who can challenge the card that has it.",
    Rule.RESIST_ONLY_DEALT: "Resist doesn't reduce damage that is put or moved.",
    Rule.RECKLESS_EXERT: "Reckless doesn't stop a character from singing or using an ability.",
    Rule.ADVENTUROUS_EXERT: "Adventurous doesn't stop a character from singing or using an ability.",
    Background.COUNTERS_ARE_NOT_CARDS: "Ink drops are counters, not cards.",
    Rule.CHALLENGER_DEFENDING: "Challenger doesn't count while its character is being challenged.",
    Rule.BODYGUARD_ENTERS: "Bodyguard lets a character enter play exerted, but doesn't make it.",
    Rule.SHIFT_DRY: "Shifted characters are dry only if what they go on top of is dry.",
    Background.SINGER_KEEPS_COST: "Singer doesn't change a character's cost.",
}
_MEANINGS = {
    "Support": "Support triggers when its character quests, and may add its ¤ to another chosen character's this turn.",
    "Vanish": "Vanish banishes its character when an opponent chooses it for an action.",
}
_QUOTING = (Reason.READS, Reason.UNMOVED)
_COUNTED_BY = {
    Did.TAKES_DAMAGE: (What.TAKES_DAMAGE, What.DEALS_DAMAGE),
    Did.GAINS_LORE: (What.GAINS_LORE,),
    Did.PLAYS: (What.PAYS,),
}


class ReasonWords(Words):
    def __init__(self, first: Words, cards: list[Card], question: Question, is_it: Callable[[Card], bool]) -> None:
        """`first` words the verdict, and `is_it` says whether a card is the one that the verdict is about."""
        super().__init__()
        short = [without_traits(first.name(card)) for card in cards]
        self._first, self._question, self._is_it = first, question, is_it
        self._unique = {name for name in short if short.count(name) == 1}

    def name(self, thing: Card | Player) -> str:
        name = self._first.name(thing)
        return without_traits(name) if without_traits(name) in self._unique else name

    def of(self, verdict: Verdict, lead: str) -> str:
        told = next(filter(None, (self._told(step, verdict, lead) for step in verdict.reasons)), "")
        asides = [_ASIDES[rule] for rule in verdict.turns_on if rule in _ASIDES]
        return phrase(told, *[aside for aside in asides[:1] if not re.search(rf"(?i)\b{aside.split()[0]}\b", told)])

    def _told(self, step: Step, verdict: Verdict, lead: str) -> str:
        question, value = self._question, step.value
        if question.form is Form.AMOUNT:
            is_a_sum = step.kind in (Reason.VALUE, Did.GAINS_LORE, Did.PLAYS, Did.STRIKES)
            if is_a_sum and value and value.terms and value.total == verdict.amount:
                return sentence(f"That is {self.working(value)[2:-1]}")
            if any(step.kind is kind and question.about.what in whats for kind, whats in _COUNTED_BY.items()):
                return (
                    self._said_of(step, "That is the Lore value of {cards}.")
                    if step.kind is Did.GAINS_LORE and value
                    else ""
                )
        is_plain_play = step.kind is Did.PLAYS and not (step.total or (value and value.terms))
        if is_plain_play or step.kind in _ECHOES:
            return ""
        if step.kind in (Did.QUESTS, Did.CHALLENGES) and (question.about.what or step.cards[0].drying):
            return ""
        if step.kind is Reason.IN_ORDER and _is_before_the_damage(verdict):
            return "What a challenge triggers resolves before its damage is dealt."
        ability = step.source and step.source.ability
        if ability and not ability.paragraph and step.kind in _QUOTING:
            if not ability.name:
                return sentence(f"{self.title(step.source)} reads: {card_words.plain(ability.tree)}")
            if ability.name in _MEANINGS:
                return _MEANINGS[ability.name]
        if step.kind is Why.FORBIDDEN and len(step.because) == 1 and not question.about.what:
            return self._said_of(quoting(Reason.READS, step.because[0]), "{source} forbids it{text}")
        is_printed = step.source and step.source.ability and step.source.ability.paragraph
        if step.kind is Did.FOR_EACH and step.source and is_printed:
            text = self._told(quoting(Reason.READS, step.source), verdict, lead)
            return f"{text} Here it counts {step.amount}."
        return self._said_of(step, self._pattern(step, bool(is_printed), lead))

    def _pattern(self, step: Step, is_printed: bool, lead: str) -> str:
        question = self._question
        is_of_an_action = not question.about.what and question.form is not Form.WHO
        pattern = (is_of_an_action and _OF_AN_ACTION.get(step.kind)) or _OF_ANYTHING.get(step.kind, step.kind)
        if step.kind in (Reason.READS, Reason.CARD_ALLOWS) and is_printed:
            pattern = "{source} says{text}"
        if step.source and self._first.title(step.source) in lead and not question.other.what:
            if step.kind is Reason.UNMOVED:
                return "Nothing here meets its condition{text}"
            if pattern.startswith("For {source}, the"):
                return pattern.replace("For {source}, the", "its")
            if pattern.startswith("{source} "):
                return pattern.replace("{source}", "it")
        return pattern

    def _said_of(self, step: Step, pattern: str) -> str:
        """Where the reason is about the card that the verdict is, that card is "it"."""
        if len(step.cards) == 1 and self._is_it(step.cards[0]) and not pattern.startswith("it "):
            pattern = pattern.replace("the Lore value of {cards}", "its Lore value").replace("{cards}'s", "its")
            pattern = pattern.replace("rules out {cards}", "rules it out")
            pattern = pattern.replace("{cards}", "it").replace("{subject}", "it")
        return sentence(self.filled(step, pattern))


def _is_before_the_damage(verdict: Verdict) -> bool:
    first, second = verdict.reasons[-2:]
    tree = first.source and first.source.ability and first.source.ability.tree
    verbs = {trigger.event.verb for trigger in tree.triggers} if isinstance(tree, n.Triggered) else set()
    is_of_the_challenge = bool(verbs & {n.Verb.CHALLENGE, n.Verb.BE_CHALLENGED})
    return is_of_the_challenge and second.kind in (Did.STRIKES, Did.TAKES_DAMAGE) and not second.source
