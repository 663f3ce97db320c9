"""A verdict in words: the answer first, what it is a verdict on, and why."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from grammar.cards import nodes as n
from grammar.cards.wording.words import agreeing, article, listed, phrase
from resolver.engine.cards import Card, Player
from resolver.engine.rules import Rule
from resolver.engine.trace import Source
from resolver.rulings.verdict import DEPENDS, Verdict
from resolver.rulings.words import Words, counted, sentence
from resolver.situations.acting import is_called
from resolver.situations.model import Action, Situation
from resolver.situations.question import Form, Matter, What


class _Said(NamedTuple):
    """What its subject does, without a number and with one."""

    plain: str
    counted: str = ""
    of_a_player: bool = False


_SAID = {
    What.BANISHED: _Said("be banished"),
    What.LEAVES_PLAY: _Said("leave play"),
    What.TAKES_DAMAGE: _Said("take damage", "take {} damage"),
    What.DEALS_DAMAGE: _Said("deal damage", "deal {} damage"),
    What.HEALED: _Said("have damage removed", "have {} damage removed"),
    What.EXERTED: _Said("be exerted"),
    What.READIED: _Said("be readied"),
    What.PLAYED: _Said("be played"),
    What.MOVED: _Said("be moved"),
    What.CHOSEN: _Said("be chosen"),
    What.SEEN: _Said("be seen"),
    What.AFFECTED: _Said("be affected"),
    What.TO_HAND: _Said("go to the hand"),
    What.TO_INKWELL: _Said("go into the inkwell"),
    What.TO_DECK: _Said("go into the deck"),
    What.TO_DISCARD: _Said("go to the discard"),
    What.TRIGGERS: _Said("trigger", "trigger {time}"),
    What.RESOLVES: _Said("resolve", "resolve {time}"),
    What.APPLIES: _Said("take effect"),
    What.DRAWS: _Said("draw", "draw {card}", True),
    What.DRAWS_FOR_TURN: _Said("draw for the turn", "draw {card} for the turn", True),
    What.DISCARDS: _Said("discard", "discard {card}", True),
    What.GAINS_LORE: _Said("gain lore", "gain {} lore", True),
    What.LOSES_LORE: _Said("lose lore", "lose {} lore", True),
    What.GETS_DROPS: _Said("get an ink drop", "get {drop}", True),
    What.PAYS: _Said("pay ink", "pay {} ⬡", True),
    What.SAVES: _Said("pay less", "pay {} ⬡ less", True),
    What.WINS: _Said("win the game", "", True),
    What.LOSES: _Said("lose the game", "", True),
    What.IS_EXERTED: _Said("end up exerted"),
    What.COUNTS_AS: _Said("count as {word}"),
    What.MODIFIED: _Said("have the effect"),
    What.STRENGTH: _Said("have Strength", "have {} ¤"),
    What.WILLPOWER: _Said("have Willpower", "have {} ⛉"),
    What.LORE_VALUE: _Said("have a Lore value", "have {} ◊"),
    What.SINGS_AS: _Said("sing", "count as cost {} to sing"),
    What.DAMAGE: _Said("have damage on it", "have {} damage on it"),
    What.LORE: _Said("have lore", "have {} lore", True),
    What.HAND: _Said("have cards in hand", "have {card} in hand", True),
}
_OF_AN_ABILITY = (What.TRIGGERS, What.RESOLVES, What.APPLIES)
# Nearly every ruling cites these, so they seldom decide one.
_ROUTINE = {
    Rule.PAY_TO_PLAY, Rule.ENTER_PLAY, Rule.RESOLVE_ACTION, Rule.ACTION_EFFECT, Rule.BAG_ADD, Rule.BAG_RESOLVE,
    Rule.QUEST_EXERT, Rule.CHALLENGE_EXERT, Rule.ILLEGAL_ACTION, Rule.NEXT_TURN, Rule.DECLARE_END, Rule.DEAL_DAMAGE,
    Rule.DAMAGE_TOTAL, Rule.TRIGGER, Rule.NEW_CARD, Rule.DRAW, Rule.DRAW_SINGLY, Rule.LORE_TOTAL, Rule.DRAW_STEP,
    Rule.CHOICE, Rule.EFFECT, Rule.EXERTED, Rule.READY_STEP, Rule.DEFENDER_EXERTED, Rule.ACTIVATE, Rule.MAY,
}  # fmt: skip


def rules_of(verdict: Verdict) -> list[Rule]:
    """The deciding rule first: that of the first reason, then what is out of the ordinary in the line."""
    deciding = [rule for step in verdict.reasons for rule in step.rules]
    telling = [rule for step in verdict.steps if step.telling for rule in step.rules]
    rest = [rule for step in verdict.steps for rule in step.rules]
    ranked = [*sorted(deciding, key=_ROUTINE.__contains__)[:2], *telling[:1], *deciding, *telling, *rest]
    first, *others = dict.fromkeys(ranked) or [Rule.CARD_BEATS_RULE]
    return [first, *sorted(others, key=_ROUTINE.__contains__)]


class VerdictWords:
    def __init__(self, situation: Situation, cards: list[Card], words: Words) -> None:
        assert situation.question is not None
        self.situation, self.question, self.cards, self.words = situation, situation.question, cards, words

    def answer(self, verdict: Verdict) -> str:
        words, claim = self.words, self.claim(verdict)
        provided = listed([words.clause(taken.said) for taken in verdict.provided[:3]]) if verdict.provided else ""
        if verdict.value == DEPENDS:
            return sentence(f"It depends: {claim} {f'only if {provided}' if provided else 'in some lines of play'}")
        opening = {True: "Yes, ", False: "No, "}[verdict.value] if isinstance(verdict.value, bool) else ""
        is_optional = self.question.form is Form.FORCED
        lead = sentence(f"{opening}{claim}{f' if {provided}' if provided and not is_optional else ''}")
        reasons = [words.sentence(step) for step in verdict.reasons[:2]]
        return " ".join(dict.fromkeys([lead, *reasons]))

    def claim(self, verdict: Verdict) -> str:
        """What is so, whichever way round it was asked."""
        question = self.question
        so = verdict.value != question.negated if isinstance(verdict.value, bool) else True
        match question.form:
            case Form.LEGAL:
                return self._action("can" if so else "can't")
            case Form.FORCED if not question.about.what:
                return self._action("must" if so else "need not")
            case Form.CHOOSABLE:
                chooser = self._name(question.about.by or self.situation.actions[-1].card or "that")
                chosen = self._name(question.about.card or question.about.player)
                return phrase(chooser, "can" if so else "can't", "choose", chosen)
            case Form.ORDER:
                first, second = (question.about, question.other) if so else (question.other, question.about)
                return f"{self._matter(first, '')} before {self._matter(second, '')}"
            case Form.FIRST | Form.WHO:
                deed = "go first" if question.form is Form.FIRST else "choose"
                return "either can go first" if verdict.value == DEPENDS else self._does(str(verdict.value), deed)
            case Form.AMOUNT:
                return self._matter(question.about, "", verdict.amount)
        modals = {Form.POSSIBLE: ("can't", "can"), Form.FORCED: ("need not", "must")}.get(question.form, ("not", ""))
        return self._matter(question.about, modals[so])

    def _name(self, handle: str) -> str:
        if any(seat.name == handle for seat in self.situation.seats):
            return str(Player(handle))
        return next((self.words.name(card) for card in self.cards if is_called(card, handle)), handle)

    def _does(self, handle: str, deed: str) -> str:
        return f"{self._name(handle)} {agreeing(deed, handle != 'me')}"

    def _action(self, modal: str) -> str:
        action = self.situation.actions[-1]
        player = _taker(self.situation)
        return phrase(*self._deed(action, str(Player(player)), modal))

    def _deed(self, action: Action, player: str, modal: str) -> Iterator[str]:
        card, other = self._name(action.card), self._name(action.other)
        singers, hosts = (list(map(self._name, names)) for names in (action.sung_by, action.shift_onto))
        match action.verb:
            case n.Verb.PLAY if singers:
                yield from (listed(singers), modal, "sing", card)
            case n.Verb.PLAY if hosts:
                yield from (card, modal, "shift onto", listed(hosts))
            case n.Verb.PLAY | n.Verb.INK:
                yield from (player, modal, action.verb, card)
            case n.Verb.ACTIVATE | n.Verb.BOOST:
                ability = "Boost" if action.verb is n.Verb.BOOST else (action.ability or "ability")
                yield from (player, modal, f"use {card}'s {ability.title() if ability.isupper() else ability}")
            case n.Verb.END_TURN:
                yield from (player, modal, "end the turn")
            case _:
                yield from (card, modal, "move to" if action.verb is n.Verb.MOVE else action.verb, other)
        yield f"choosing {listed(map(self._name, action.choose))}" if action.choose else ""

    def _matter(self, matter: Matter, modal: str, number: int | None = None) -> str:
        assert matter.what is not None
        said, source = _SAID[matter.what], self._source(matter)
        if matter.what in _OF_AN_ABILITY:
            subject, tail = matter.word or source or "it", ""
        elif said.of_a_player:
            subject = self._name(matter.player) if matter.player else "the player"
            tail = phrase(matter.card and f"{'for ' * (matter.what is not What.DISCARDS)}{self._name(matter.card)}")
        else:
            owner = f"{Player(matter.player).possessive} card" if matter.player else "a card"
            subject, tail = self._name(matter.card) if matter.card else owner, ""
        link = "by" if said.plain.startswith("be ") else "from"
        tail = phrase(tail, matter.what not in _OF_AN_ABILITY and source and f"{link} {source}")
        verb = self._verb(said, matter, number)
        return phrase(subject, _conjugated(verb, modal, subject != "you"), tail)

    def _verb(self, said: _Said, matter: Matter, number: int | None) -> str:
        if matter.what is What.COUNTS_AS:
            is_keyword = matter.word in _KEYWORDS
            return f"have {matter.word}" if is_keyword else said.plain.format(word=article(matter.word))
        if number is None:
            return said.plain
        nouns = {noun.split()[-1]: counted(number, noun) for noun in ("card", "time", "ink drop")}
        return (said.counted or said.plain + " ({card})").format(number, **nouns)

    def _source(self, matter: Matter) -> str:
        card = next((card for card in self.cards if matter.by and is_called(card, matter.by)), None)
        if not card:
            return matter.ability
        named = [a for a in card.printed.abilities if a.name and matter.ability.casefold() in ("", a.name.casefold())]
        if len(named) == 1 and (matter.ability or matter.what in _OF_AN_ABILITY):
            return self.words.title(Source(card, named[0]))
        return f"{self.words.name(card)}'s {matter.ability}" if matter.ability else self.words.name(card)


_KEYWORDS = {
    "Adventurous", "Alert", "Bodyguard", "Boost", "Challenger", "Evasive", "Reckless", "Resist", "Rush", "Singer",
    "Sing Together", "Support", "Vanish", "Ward",
}  # fmt: skip


def _taker(situation: Situation) -> str:
    names = [seat.name for seat in situation.seats]
    passes = sum(action.verb is n.Verb.END_TURN for action in situation.actions[:-1])
    return situation.actions[-1].by or names[(names.index(situation.active) + passes) % len(names)]


def _conjugated(verb: str, modal: str, singular: bool) -> str:
    if modal not in ("", "not"):
        return f"{modal} {verb}"
    if verb.startswith("be "):
        return ("is" if singular else "are") + "n't" * bool(modal) + verb[2:]
    return agreeing(f"don't {verb}" if modal else verb, singular)
