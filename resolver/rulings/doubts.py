"""The rules for what might have seemed to change a verdict: a keyword, or a static ability, that left no step."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from grammar.cards import nodes as n
from resolver.engine.cards import Card
from resolver.engine.rules import Rule
from resolver.engine.trace import Did, Source, Step, Why
from resolver.rulings.bearings import Background, Cited, hinges, of_conditions, of_names, of_sum
from resolver.rulings.reasons import Reason, quoting
from resolver.rulings.signs import sources
from resolver.rulings.verdict import Verdict
from resolver.situations.acting import is_called
from resolver.situations.model import Action, Situation
from resolver.situations.question import Form, Question, What

_BLOWS = ("strength", "willpower", "Resist", "Challenger", n.TakesNoDamage, n.DealsDamageWith)
# What a static ability must speak of to bear on a question: a stat, a keyword, a verb or a kind of trait.
_TOPICS: dict[What | n.Verb | Form, tuple[str | type[n.Trait], ...]] = {
    n.Verb.QUEST: (n.Verb.QUEST, n.Verb.QUEST_WHILE_DRYING, "Reckless"),
    n.Verb.CHALLENGE: (n.Verb.CHALLENGE, n.Verb.BE_CHALLENGED, "Evasive", "Alert", "Rush", "Bodyguard", "Adventurous"),
    n.Verb.PLAY: (n.Verb.PLAY, n.Verb.SING, "Singer", n.Pays, n.MayPlay, n.SingsAs),
    n.Verb.INK: (n.Inkable, n.InksMore),
    n.Verb.END_TURN: ("Reckless", "Adventurous", n.Must),
    Form.CHOOSABLE: ("Ward", n.Verb.CHOOSE),
    What.GAINS_LORE: ("lore", n.Verb.GAIN_LORE),
    What.MODIFIED: ("strength", "willpower", "lore"),
    What.LORE_VALUE: ("lore",),
    What.STRENGTH: ("strength",),
    What.WILLPOWER: ("willpower",),
    What.READIED: (n.Verb.READY, n.Verb.READY_AT_START),
    What.DISCARDS: (n.Verb.DISCARD,),
    **dict.fromkeys((What.PAYS, What.SAVES), (n.Pays,)),
    **dict.fromkeys((What.EXERTED, What.IS_EXERTED), (n.EntersExerted,)),
    **dict.fromkeys((What.BANISHED, What.TAKES_DAMAGE, What.DEALS_DAMAGE), _BLOWS),
}
_LIMITS: dict[n.Verb | None, Rule] = {
    n.Verb.QUEST: Rule.QUEST_LIMITS,
    n.Verb.CHALLENGE: Rule.CHALLENGE_LIMITS,
    n.Verb.INK: Rule.INK_SYMBOL,
}
_STILL_EXERTS = {"Reckless": Rule.RECKLESS_EXERT, "Adventurous": Rule.ADVENTUROUS_EXERT}
_SHIFTS = {
    "universal": Rule.UNIVERSAL_SHIFT,
    "classification": Rule.CLASSIFICATION_SHIFT,
    "duo": Rule.DUO_SHIFT,
    "combo": Rule.COMBO_SHIFT,
    "item": Rule.ITEM_SHIFT,
}
_BARS = ("Evasive", "Ward", "Reckless", "Adventurous", n.Cant)
_ABOUT_DAMAGE = (What.BANISHED, What.TAKES_DAMAGE, What.DEALS_DAMAGE, What.DAMAGE)


def explained(situation: Situation, cards: Sequence[Card], verdict: Verdict) -> Verdict:
    """With the rules that it turns on and, for a legal action, the text that seems to forbid it."""
    assert situation.question is not None
    last = situation.actions[-1] if situation.actions else None
    doubter = _Doubter(situation.question, last, cards, verdict)
    rules = [*doubter.of_effects(), *doubter.of_deeds(), *doubter.of_statics(), *doubter.of_shifting(situation.actions)]
    rules += doubter.of_the_table(situation)
    reasons = [*verdict.reasons[:-1], *doubter.obstacles()[:1], *verdict.reasons[-1:]] or doubter.unsaid()
    sums = of_sum(reasons[0]) if reasons else []
    return verdict._replace(reasons=reasons, turns_on=[*sums, *rules, *hinges(situation.question, verdict)])


class _Doubter:
    def __init__(self, question: Question, last: Action | None, cards: Sequence[Card], verdict: Verdict) -> None:
        self.question, self.about, self.last, self.verdict = question, question.about, last, verdict
        self.cards, self.steps = [card for card in cards if card.face.printed], verdict.steps
        self.reason = verdict.reasons[0].kind if verdict.reasons else None
        is_of_the_action = not self.about.what and question.form is not Form.CHOOSABLE
        self.verb = last.verb if last and is_of_the_action else None

    def _of(self, kind: Did) -> list[Step]:
        return [step for step in self.steps if step.kind is kind]

    def _has(self, card: Card, keyword: str) -> bool:
        """As printed, from its own text, or from an effect in this line."""
        trees = [each.tree for each in card.printed.abilities] if card.face.printed else []
        given: list[n.Node] = [step.phrase for step in self._of(Did.LASTS) if step.phrase and card in step.cards]
        given += [each for tree in trees for each in n.find(tree, n.Continuous) if isinstance(each.subject, n.This)]
        trees += [gains.ability for effect in given for gains in n.find(effect, n.Gains)]
        return any(isinstance(tree, n.Keyword) and tree.name == keyword for tree in trees)

    def _is_asked_of(self, card: Card) -> bool:
        if self.about.card:
            return is_called(card, self.about.card)
        if self.about.what:
            return any(card in step.cards for step in self.verdict.seen)
        return self.last is not None and any(is_called(card, name) for name in self.last.choose)

    def of_effects(self) -> Iterator[Cited]:
        """The keywords of a card that an effect reaches all the same."""
        causes = [step.source for step in self.verdict.seen if step.source]
        choices = [step for step in self._of(Did.CHOOSES) if not causes or step.source in causes]
        picks = [(step, card) for step in choices for card in step.cards if self._is_asked_of(card)]
        for step, card in picks:
            if self._has(card, "Ward") and step.player is card.owner:
                yield Rule.WARD
            if self._has(card, "Evasive") and step.player and step.player.opposes(card.owner):
                yield Rule.EVASIVE
            if self._has(card, "Singer") and "cost" in self._stats_asked_for():
                yield Background.SINGER_KEEPS_COST
        if "strength" in self._stats_asked_for() and not self._of(Did.CHALLENGES):
            weighed = [card for step in self._of(Did.CHOOSES) + self._of(Did.ENTERS) for card in step.cards]
            yield from [Rule.CHALLENGER] * any(self._has(card, "Challenger") for card in weighed)
        for step in (step for step in self.verdict.seen if step.source):
            for card in (card for card in step.cards if card.zone == "play" and self._is_asked_of(card)):
                if step.kind is Did.DAMAGE_PUT and self._has(card, "Resist"):
                    yield Rule.RESIST_ONLY_DEALT
                if not picks and step.source and step.source.card is not card and self._has(card, "Ward"):
                    yield Rule.WARD_UNCHOSEN

    def _stats_asked_for(self) -> list[str]:
        """Those that the deciding text looks at."""
        trees = [each.ability.tree for step in self.verdict.reasons[:1] for each in sources(step) if each.ability]
        return [node.stat for tree in trees for node in n.walk(tree) if isinstance(node, n.Valued | n.Value)]

    def of_deeds(self) -> Iterator[Cited]:
        """The keywords of the cards that take the action."""
        what = self.about.what
        users = [step.source.card for step in self._of(Did.ACTIVATES) if step.source]
        if self.reason is Why.DRYING_CANT_PAY or (what and any(c.drying and c.is_a("character") for c in users)):
            yield Rule.EXERT_COST_DRY
        if self.question.form is Form.LEGAL and not isinstance(self.reason, Why):
            yield from (Rule.SINGER_BONUS for step in self._of(Did.SINGS) if Rule.SINGER_BONUS in step.rules)
            exerted = [card for step in self._of(Did.SINGS) for card in step.others]
            exerted += [step.source.card for step in self._of(Did.ACTIVATES) if step.source]
            yield from (rule for word, rule in _STILL_EXERTS.items() if any(self._has(c, word) for c in exerted))
            yield from (Rule.ALERT for step in self._of(Did.REACHES_EVASIVE) if step.word == "Alert")
            for step in self._of(Did.CHALLENGES):
                yield from [Rule.EVASIVE] * any(self._has(card, "Evasive") for card in (*step.cards, *step.others))
        if what in (What.BANISHED, What.LEAVES_PLAY, What.TO_DISCARD):
            yield from (step.rules[0] for step in self._of(Did.LOCATION_LEFT) if self._is_asked_of(step.cards[0]))
        if what in _ABOUT_DAMAGE:
            for step in self._of(Did.STRIKES):
                is_asked = self._is_asked_of((step.cards if what is What.DEALS_DAMAGE else step.others)[0])
                if is_asked and step.value and not all(term.source for term in step.value.terms):
                    yield Rule.CHALLENGER
                elif (
                    is_asked
                    and step.amount
                    and any(step.cards[0] in idle.cards for idle in self._of(Did.CHALLENGER_IDLE))
                ):
                    yield Rule.CHALLENGER_DEFENDING
        if what in (What.EXERTED, What.IS_EXERTED):
            entered = [step.cards[0] for step in self._of(Did.ENTERS)]
            yield from [Rule.BODYGUARD_ENTERS] * any(self._has(card, "Bodyguard") for card in entered)

    def of_the_table(self, situation: Situation) -> Iterator[Cited]:
        """What came before the last action."""
        earlier, form = situation.actions[:-1], self.question.form
        if form is Form.LEGAL and self.verdict.value is True and self.last in earlier:
            yield Background.ANY_NUMBER_OF_TIMES
        if form is Form.CHOOSABLE and "strength" in self._stats_asked_for():
            yield from [Rule.MODIFIER] * any(self.about.card in action.choose for action in earlier)
        places = (place for _, tree, _ in self._statics() for place in n.find(tree, n.In))
        if any(seat.ink_drops for seat in situation.seats) and any(place.zone == "inkwell" for place in places):
            yield Background.COUNTERS_ARE_NOT_CARDS

    def _statics(self) -> Iterator[tuple[Source, n.Static, list[n.Trait]]]:
        """The static abilities that speak of what is asked, each with the traits that do."""
        topics = [*_TOPICS.get(self.verb or self.about.what or self.question.form, ()), self.about.word]
        topics += self._stats_asked_for()
        if isinstance(self.reason, Why):
            found = sources(self.verdict.reasons[0])
        else:
            played = {card.face.id for step in self._of(Did.ENTERS) + self._of(Did.PLAYS) for card in step.cards}
            present = [card for card in self.cards if card.zone == "play" or card.face.id in played]
            found = [Source(card, each) for card in present for each in card.printed.abilities]
        for source in found:
            tree = source.ability and source.ability.tree
            if isinstance(tree, n.Static) and (traits := [t for t in n.find(tree, n.Trait) if _speaks_of(t, topics)]):
                yield source, tree, traits

    def of_statics(self) -> Iterator[Cited]:
        """When a static ability applies, and to what, whether or not it does here."""
        for source, tree, traits in self._statics():
            if self._stats_asked_for() and any(isinstance(trait, n.Gets) for trait in traits):
                yield Rule.MODIFIER
            yield from (conditions := list(of_conditions(tree)))
            if not conditions and not isinstance(self.reason, Why):
                is_own = is_called(source.card, self.about.card)
                yield from [Rule.OTHER] if is_own and n.find(tree, n.Other) else of_names(tree)
                is_at_work = any(source.gist == each.gist for step in self.steps for each in step.because)
                yield from [_LIMITS.get(self.verb, Rule.STATIC)] * (self.verb in _LIMITS or not is_at_work)

    def obstacles(self) -> list[Step]:
        if self.question.form not in (Form.LEGAL, Form.CHOOSABLE) or self.verdict.ways or isinstance(self.reason, Why):
            return []
        is_allowed = self.verdict.value != self.question.negated
        if is_allowed and any(Rule.CARD_BEATS_RULE in reason.rules for reason in self.verdict.reasons):
            return [quoting(Reason.READS, source) for source, _, _ in self._statics() if self.verb is n.Verb.INK]
        barring = [source for source, _, traits in self._statics() if any(_speaks_of(t, _BARS) for t in traits)]
        return [quoting(Reason.NO_OBSTACLE, source) for source in barring if is_allowed]

    def unsaid(self) -> list[Step]:
        """Where no step gives a reason: that the card came after the effect, or else the text that speaks of it."""
        lasting = [k for k, step in enumerate(self.steps) if step.kind is Did.LASTS and Rule.APPLIED in step.rules]
        if self.about.what is What.MODIFIED and lasting and not self.verdict.amount:
            for step in self.steps[lasting[-1] :]:
                if step.kind is Did.ENTERS and self._is_asked_of(step.cards[0]):
                    source = self.steps[lasting[-1]].source
                    return [Step(Reason.CAME_LATER, (Rule.APPLIED,), cards=step.cards, source=source)] * bool(source)
        return [quoting(Reason.READS, source) for source, _, _ in self._statics()][:1]

    def of_shifting(self, actions: Sequence[Action]) -> Iterator[Cited]:
        """What a shifted character takes over."""
        shifted = [action.card for action in actions if action.shift_onto]
        tops = [card for card in self.cards if any(is_called(card, name) for name in shifted)]
        tops += [card for card in self.cards if any(not each.facedown for each in card.under)]
        if self.reason in (Why.HOST_UNFIT, Why.HOST_COUNT):
            variants = [tree.variant for card in tops for tree in _trees(card) if isinstance(tree, n.Shift)]
            yield from (_SHIFTS[variant] for variant in variants if variant in _SHIFTS)
        elif self.about.what in (What.MODIFIED, What.COUNTS_AS, What.STRENGTH, What.WILLPOWER, What.LORE_VALUE):
            yield from [Rule.SHIFT_EFFECTS] * any(map(self._is_asked_of, tops))
        elif self.last and self.question.form is Form.LEGAL and not self.last.shift_onto:
            doers = self.last.sung_by or [self.last.card] * (self.last.verb is not n.Verb.PLAY)
            is_about_drying = not isinstance(self.reason, Why) or Rule.DRYING in self.verdict.reasons[0].rules
            if any(is_called(card, by) for card in tops for by in doers):
                yield from [Rule.SHIFT_DRY] * is_about_drying + [Rule.SHIFT_EXERTED] * (self.reason is Why.EXERTED)


def _trees(card: Card) -> list[n.Ability]:
    return [each.tree for each in card.printed.abilities]


def _speaks_of(trait: n.Trait, topics: Sequence[str | type[n.Trait]]) -> bool:
    match trait:
        case n.Gets(stat=topic) | n.Gains(ability=n.Keyword(name=topic)) | n.VerbTrait(verb=topic) if topic in topics:
            return True
    return type(trait) in topics
