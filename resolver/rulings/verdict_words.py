"""A verdict in words: the answer first, what it is a verdict on, and why."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grammar.cards import nodes as n
from grammar.cards.wording.words import agreeing, listed, phrase
from resolver.engine.cards import Card, Player
from resolver.engine.rules import Rule
from resolver.engine.trace import Did, Option, Step, Why
from resolver.lines.line import Taken
from resolver.rulings.bearings import bearing_on, behind
from resolver.rulings.looks import is_a_choice
from resolver.rulings.matter_words import SAID, MatterWords
from resolver.rulings.reason_words import ReasonWords
from resolver.rulings.reasons import Reason
from resolver.rulings.verdict import DEPENDS, Verdict
from resolver.rulings.words import sentence
from resolver.situations.acting import is_called
from resolver.situations.model import Action, Situation
from resolver.situations.question import OF_AN_ABILITY, STANDING, Form, Matter, What

# Nearly every ruling cites these, so they seldom decide one.
_ROUTINE = {
    Rule.PAY_TO_PLAY, Rule.ENTER_PLAY, Rule.RESOLVE_ACTION, Rule.ACTION_EFFECT, Rule.BAG_ADD, Rule.BAG_RESOLVE,
    Rule.QUEST_EXERT, Rule.CHALLENGE_EXERT, Rule.ILLEGAL_ACTION, Rule.NEXT_TURN, Rule.DECLARE_END, Rule.DEAL_DAMAGE,
    Rule.DAMAGE_TOTAL, Rule.TRIGGER, Rule.NEW_CARD, Rule.DRAW, Rule.DRAW_SINGLY, Rule.LORE_TOTAL, Rule.DRAW_STEP,
    Rule.CHOICE, Rule.EFFECT, Rule.EXERTED, Rule.READY_STEP, Rule.DEFENDER_EXERTED, Rule.ACTIVATE, Rule.MAY,
    Rule.LEGAL_CHOICE, Rule.ILLEGAL_CHOICE,
}  # fmt: skip
# "Can" already says that its player takes these up.
_SAID_BY_CAN = (Option.USE, Option.ENTER, Option.DAMAGE)
_LASTING = (What.MODIFIED, What.COUNTS_AS)
_BAD_PICKS = (Why.WARD, Why.CANT_CHOOSE, Why.WRONG_VALUE, Why.MISFIT, Why.NOT_ANOTHER)
_ABOUT_INK = (Option.INK_CARDS, Option.INK_READY, Option.INK_COMPARED)


def rules_of(verdict: Verdict) -> list[str]:
    """The first reason's rule, then those that the verdict turns on, then what is out of the ordinary in the line."""

    def cited(steps: Sequence[Step]) -> list[str]:
        rules: list[str] = []
        for step in steps:
            rules += behind(step)
            rules += step.rules
        return sorted(dict.fromkeys(rules), key=_ROUTINE.__contains__)

    reasons = [reason for reason in verdict.reasons if reason.rules or behind(reason)]
    first, second, bearing = cited(reasons[:1]), cited(reasons[1:2]), list(bearing_on(verdict.reasons, verdict.steps))
    telling = cited([step for step in verdict.steps if step.telling])
    near = [*bearing[:1], *first[1:2], *second[:1], *bearing, *cited(reasons), *telling]
    lead, turning = first[:1], list(dict.fromkeys(verdict.turns_on))
    head = [*turning[:2], *lead] if _ROUTINE.issuperset(lead) else [*lead, *turning[:2]]
    ranked = [*head, *turning, *sorted(near, key=_ROUTINE.__contains__), *cited(verdict.steps)]
    return list(dict.fromkeys(ranked)) or [Rule.CARD_BEATS_RULE]


class VerdictWords(MatterWords):
    def answer(self, verdict: Verdict) -> str:
        if verdict.value == DEPENDS:
            return self._either_way(verdict)
        opening = {True: "Yes, ", False: "No, "}[verdict.value] if isinstance(verdict.value, bool) else ""
        claim, provided = self.claim(verdict), self._provided(verdict, is_named=True)
        is_optional = self.question.form is Form.FORCED or self.question.about.what is What.CHOSEN
        lead = f"{opening}{claim}{f' if {provided}' if provided and not is_optional else ''}"
        if reason := self.reason(verdict, lead):
            return phrase(sentence(lead), reason)
        return self._unexplained(verdict, lead)

    def _unexplained(self, verdict: Verdict, lead: str) -> str:
        """With no reason to give, the answer names the action that it was judged on."""
        what, actions = self.question.about.what, self.situation.actions
        if not what or not actions or self.question.other.what:
            return sentence(lead)
        when = f"when {self._action('')}" if what not in STANDING else f"after {self._action('')}"
        if verdict.amount == 0 and what not in STANDING and self.question.form is not Form.AMOUNT:
            return phrase(sentence(lead), sentence(f"Nothing makes that happen {when}"))
        is_said = verdict.provided or actions[1:] or (actions[0].card and self._name(actions[0].card) in lead)
        return sentence(lead if is_said else f"{lead} {when}")

    def reason(self, verdict: Verdict, lead: str = "") -> str:
        """The one sentence that says why, or none where it would only repeat the claim."""
        return ReasonWords(self.words, self.cards, self.question, self._is_sole).of(verdict, lead)

    def _is_sole(self, card: Card) -> bool:
        """Whether "it" can only be this card, after the claim."""
        about, action = self.question.about, self.situation.actions[-1] if self.situation.actions else None
        if about.what or about.card:
            is_of_a_keyword = about.what in OF_AN_ABILITY and about.word
            return not self.question.other.what and not is_of_a_keyword and is_called(card, about.card)
        return bool(action and is_called(card, action.card) and not (action.other or action.sung_by or action.choose))

    def _provided(self, verdict: Verdict, is_named: bool = False) -> str:
        def clause(said: Step) -> str:
            is_it = len(said.cards) == 1 and is_named and self._is_sole(said.cards[0])
            return self.words.filled(said, said.kind.replace("{cards}", "it") if is_it and said.player else said.kind)

        made = [taken.said for taken in verdict.provided]
        if is_named and self.question.form is Form.POSSIBLE:
            made = [each for each in made if each.kind not in _SAID_BY_CAN or (each.kind is Option.USE and not each.so)]
        said = list(dict.fromkeys(map(clause, made)))
        return listed(said) if said else ""

    def _either_way(self, verdict: Verdict) -> str:
        ways = [way for way in verdict.ways if way.provided]
        if not ways:
            return phrase(sentence(f"It depends: {self.claim(verdict)}"), self.reason(verdict))
        made = [taken for way in ways for taken in way.provided]
        topics = dict.fromkeys(map(_topic, [taken for taken in made if not is_a_choice(taken)] or made))
        cases = [f"If {self._provided(way)}, {self._case(way)}" for way in ways]
        cases += [f"Otherwise {self._case(way)}" for way in verdict.ways if not way.provided]
        return " ".join(map(sentence, [f"It depends on {listed(topics)}", *cases]))

    def _case(self, way: Verdict) -> str:
        return self.claim(way._replace(value=way.amount or 0) if self.question.form is Form.AMOUNT else way)

    def claim(self, verdict: Verdict) -> str:
        """What is so, whichever way round it was asked."""
        question, reason = self.question, verdict.reasons[0] if verdict.reasons else None
        so = verdict.value != question.negated if isinstance(verdict.value, bool) else True
        match question.form:
            case Form.LEGAL:
                return self._action("can" if so else "can't")
            case Form.FORCED if not question.about.what:
                # Reckless asks for a challenge, and not for any one defender.
                return self._action("must" if so else "don't have to", with_target=False)
            case Form.CHOOSABLE:
                by = question.about.by or self.situation.actions[-1].card or "that"
                source = reason and not question.about.by and reason.source
                chooser = self.words.name(source.card) if source else self._name(by)
                chosen = self._name(question.about.card or question.about.player)
                return phrase(chooser, "can" if so else "can't", "choose", "itself" if chosen == chooser else chosen)
            case Form.ORDER if reason and reason.kind in (Reason.AT_ONCE, Reason.EITHER_ORDER):
                modal = "can" if so else "not"
                return f"{self._matter(question.about, modal)} before {self._matter(question.other, '')}"
            case Form.ORDER:
                first, second = (question.about, question.other) if so else (question.other, question.about)
                never = reason and reason.kind in (Did.WINS, Did.LAST_PLAYER_WINS)
                seen = verdict.reasons[-2:] if verdict.reasons[2:] else []
                earlier = self._matter(first, "", seen=seen[:1])
                return f"{earlier} before {self._matter(second, 'would' if never else '', seen=seen[1:])}"
            case Form.ANY_ORDER:
                both = [self._matter(each, "can" if so else "") for each in (question.about, question.other)]
                if so:
                    return f"{both[0]} first, or {both[1]} first"
                return f"there is no choice of whether {both[0]} before {both[1]}"
            case Form.WITHOUT:
                kept, left = self._matter(question.about, "can" if so else "can't"), self._matter(question.other, "")
                return f"{kept} {'whether or not' if so else 'unless'} {left}"
            case Form.BOTH:
                # A no is about the one that fails or, where each could happen alone, about the two together.
                if not so and verdict.fails:
                    return self._matter(verdict.fails, "not")
                both = [self._matter(each, "") for each in (question.about, question.other)]
                return listed(both) if so else f"it can't be both that {both[0]} and that {both[1]}"
            case Form.POSSIBLE if question.number is not None:
                said = self._matter(question.about, "can" if so else "can't", question.number)
                return said.replace(f" {question.number} ", f" just {question.number} ", 1)
            case Form.WHO if question.about.what not in (None, What.CHOSEN):
                key = "player" if any(seat.name == verdict.value for seat in self.situation.seats) else "card"
                return self._matter(question.about._replace(**{key: str(verdict.value)}), "")  # type: ignore[arg-type]
            case Form.FIRST | Form.FIRST_CARD | Form.WHO:
                asker = reason and reason.source and f"for {self.words.title(reason.source)}"
                opener = verdict.reasons[-2].source if verdict.reasons[2:] else None
                is_a_player = any(seat.name == verdict.value for seat in self.situation.seats)
                first_with = f", with {self.words.title(opener)}" if opener and is_a_player else ""
                deed = (
                    phrase(_choosing(question.about), asker) if question.form is Form.WHO else f"go first{first_with}"
                )
                return "either can go first" if verdict.value == DEPENDS else self._does(str(verdict.value), deed)
            case Form.AMOUNT:
                is_another = isinstance(verdict.value, bool) and verdict.amount != question.number
                return (
                    self._matter(question.about, "", verdict.amount, verdict.seen)
                    + f", not {question.number}" * is_another
                )
        modals = {Form.POSSIBLE: ("can't", "can"), Form.FORCED: ("don't have to", "must")}.get(
            question.form, ("not", "")
        )
        what = question.about.what
        assert what is not None
        # A refused pick says which card the "no" is about.
        refused = [reason] if reason and reason.kind in _BAD_PICKS and not SAID[what].of_a_player else []
        return phrase(self._matter(question.about, modals[so], seen=verdict.seen if so else refused), self._when())

    def _when(self) -> str:
        """What lasts is asked of the turn that the last action begins."""
        actions, names = self.situation.actions, [seat.name for seat in self.situation.seats]
        if self.question.about.what not in _LASTING or not actions or actions[-1].verb is not n.Verb.END_TURN:
            return ""
        player = names[(names.index(_taker(self.situation)) + 1) % len(names)]
        return f"in {Player(player).possessive} next turn"

    def _does(self, handle: str, deed: str) -> str:
        return f"{self._name(handle)} {agreeing(deed, handle != 'me')}"

    def _action(self, modal: str, with_target: bool = True) -> str:
        action = self.situation.actions[-1]
        if not with_target and action.verb is n.Verb.CHALLENGE:
            action = replace(action, other="")
        subject, modal, *rest = self._deed(action, str(Player(_taker(self.situation))), modal)
        if not modal:
            return phrase(subject, agreeing(phrase(*rest), subject != "you" and not action.sung_by[1:]))
        return phrase(subject, agreeing(modal, subject != "you") if modal.startswith("don't") else modal, *rest)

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
                ability = ability.title() if ability.isupper() else ability
                is_stand_in = card[:1].islower()
                yield from (player, modal, f"use the {ability} of {card}" if is_stand_in else f"use {card}'s {ability}")
            case n.Verb.END_TURN:
                yield from (player, modal, "end the turn")
            case _:
                yield from (card, modal, "move to" if action.verb is n.Verb.MOVE else action.verb, other)
        chosen = [
            self._name(name) + " twice" * (action.choose.count(name) > 1) for name in dict.fromkeys(action.choose)
        ]
        yield f"{'and choose' if modal else 'on'} {listed(chosen)}" if chosen else ""


def _choosing(about: Matter) -> str:
    if about.word:
        return "choose the option"
    return f"choose among {Player(about.player).possessive} cards" if about.player else "make the choice"


def _topic(taken: Taken) -> str:
    if taken.said.kind in _ABOUT_INK:
        return "the ink, which isn't given"
    if not is_a_choice(taken):
        topics = {Option.RANDOM: "luck", Option.COPY: "which copy is meant"}
        return next((topic for kind, topic in topics.items() if taken.said.kind is kind), "cards that aren't known")
    return f"what {taken.said.player.does('choose')}" if taken.said.player else "what is chosen"


def _taker(situation: Situation) -> str:
    names = [seat.name for seat in situation.seats]
    passes = sum(action.verb is n.Verb.END_TURN for action in situation.actions[:-1])
    return situation.actions[-1].by or names[(names.index(situation.active) + passes) % len(names)]
