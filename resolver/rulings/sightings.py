"""Looks in one line of play for what a question is about."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from grammar.cards import nodes as n
from resolver.engine import statics, values
from resolver.engine.actions import singing
from resolver.engine.cards import Card, Player
from resolver.engine.game import Game, Modifier
from resolver.engine.rules import Rule
from resolver.engine.sums import sum_of
from resolver.engine.trace import Did, Kind, Option, Source, Step, Why
from resolver.situations.acting import everything, is_called
from resolver.situations.question import OF_A_PLAYER, OF_AN_ABILITY, Matter, What
from rules_db.names import key


class Reason(Kind):
    """What explains a verdict, where no step of the line does."""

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


class Sighting(NamedTuple):
    """How much of it there is, and the steps that show it. With None, it differs from one card to the next."""

    amount: int | None
    steps: Sequence[Step] = ()


_PLAYS = (Did.PLAYS, Did.PLAYS_FOR_FREE, Did.PLAYS_FOR_PRICE, Did.SINGS)
HURT = (Did.TAKES_DAMAGE, Did.DAMAGE_PUT, Did.ENTERS_DAMAGED)
_KINDS: dict[What, tuple[Kind, ...]] = {
    What.BANISHED: (Did.BANISHED, Did.LETHAL_DAMAGE),
    What.TAKES_DAMAGE: HURT,
    What.HEALED: (Did.DAMAGE_REMOVED,),
    What.EXERTED: (Did.EXERTED, Did.ENTERS_EXERTED, Did.INK_ENTERS_EXERTED),
    What.READIED: (Did.READIED, Did.READY_STEP),
    What.PLAYED: _PLAYS,
    What.MOVED: (Did.MOVES, Did.MOVES_FOR_FREE),
    What.CHOSEN: (Did.CHOOSES, Option.PICK),
    What.SEEN: (Did.LOOKS, Did.REVEALS, Did.INKS),
    What.REVEALS: (Did.REVEALS, Did.INKS),
    What.SEES: (Did.LOOKS, Did.SEARCHES, Did.REVEALS, Did.INKS),
    What.TRIGGERS: (Did.TRIGGERS,),
    What.RESOLVES: (Did.RESOLVES, Did.ACTION_RESOLVES, Did.ACTIVATES),
    What.DRAWS: (Did.DRAWS,),
    What.DRAWS_FOR_TURN: (Did.DRAWS,),
    What.DISCARDS: (Did.DISCARDS,),
    What.GAINS_LORE: (Did.GAINS_LORE,),
    What.LOSES_LORE: (Did.LOSES_LORE, Did.PAYS_LORE),
    What.GETS_DROPS: (Did.GETS_DROPS,),
    What.PAYS: (Did.PLAYS, Did.PAYS, Did.MOVES),
    What.SAVES: (Did.PLAYS, Did.MOVES),
    What.WINS: (Did.WINS, Did.LAST_PLAYER_WINS),
    What.LOSES: (Did.LOSES, Did.WINS),
}
_BY_AMOUNT = {*HURT, Did.DAMAGE_REMOVED, Did.GAINS_LORE, Did.LOSES_LORE, Did.PAYS_LORE, Did.GETS_DROPS}
_ZONES = {What.TO_HAND: "hand", What.TO_INKWELL: "inkwell", What.TO_DECK: "deck", What.TO_DISCARD: "discard"}
_STATS = {What.STRENGTH: "strength", What.WILLPOWER: "willpower", What.LORE_VALUE: "lore"}
_LEAVING = (Did.GOES, Did.STACK_FOLLOWS, Did.BANISHED, Did.LETHAL_DAMAGE, Did.DISCARDS, Did.DRAWS, Did.INKS)
# The steps in which an ability changes something.
_DEEDS = {
    *_BY_AMOUNT, *_PLAYS, Did.BANISHED, Did.GOES, Did.DRAWS, Did.DISCARDS, Did.LOOKS, Did.REVEALS, Did.SEARCHES,
    Did.EXERTED, Did.READIED, Did.ALL_INK, Did.LASTS, Did.MOVES_FOR_FREE,
}  # fmt: skip
_KEYWORDS_AT_WORK: dict[str, tuple[Kind, ...]] = {
    "resist": (Did.RESISTS,),
    "ward": (Why.WARD,),
    "evasive": (Why.EVASIVE, Did.REACHES_EVASIVE),
    "alert": (Did.REACHES_EVASIVE,),
    "bodyguard": (Why.BODYGUARD,),
    "rush": (Did.RUSHES,),
    "reckless": (Why.MUST_CHALLENGE, Why.KEYWORD_FORBIDS),
    "adventurous": (Why.ADVENTUROUS, Why.KEYWORD_FORBIDS),
}


# The keywords that are no ability of their own in the trace, and the section of the CR that each has.
KEYWORD_RULES = {
    "alert": "8.2.", "bodyguard": "8.3.", "challenger": "8.5.", "evasive": "8.6.", "reckless": "8.7.", "resist": "8.8.",
    "rush": "8.9.", "singer": "8.11.", "ward": "8.15.", "adventurous": "8.16.",
}  # fmt: skip


_KEYWORDS = {*KEYWORD_RULES, "boost", "shift", "sing together", "support", "vanish"}


def quoting(kind: Reason, source: Source, *rules: Rule) -> Step:
    """A reason that lies in what an ability says."""
    effect = getattr(source.ability and source.ability.tree, "effect", None)
    return Step(kind, rules, source=source, phrase=effect)


def sight(matter: Matter, game: Game, steps: Sequence[Step]) -> Sighting:
    """The game is as the line leaves it, and the steps are those that count."""
    assert matter.what is not None
    return _Lookout(plain(matter), game, steps).sight(matter.what)


def plain(matter: Matter) -> Matter:
    """An ability is told by `by` and `ability`, though `card` and `word` may stand for them."""
    if matter.what not in OF_AN_ABILITY or (matter.what is What.APPLIES and matter.word.casefold() in KEYWORD_RULES):
        return matter
    return matter._replace(card="", word="", by=matter.by or matter.card, ability=matter.ability or matter.word)


def is_meant(card: Card, name: str) -> bool:
    """A character that is shifted onto goes on as the card on top (CR 8.10.5)."""
    return is_called(card, name) or any(is_called(each, name) for each in card.under if not each.facedown)


def sources(step: Step) -> list[Source]:
    """Every ability that has a hand in a step."""
    terms = [*(term.source for term in step.value.terms), step.value.floor] if step.value else []
    return [source for source in (step.source, *step.because, *terms) if source]


def is_from(source: Source, matter: Matter) -> bool:
    name = source.ability and source.ability.name
    named = not matter.ability or key(name or "") == key(matter.ability)
    return named and (not matter.by or is_called(source.card, matter.by))


class _Lookout:
    def __init__(self, matter: Matter, game: Game, steps: Sequence[Step]) -> None:
        self.matter, self.game, self.steps = matter, game, steps

    def sight(self, what: What) -> Sighting:
        if what in _KINDS:
            return self._tallied(what, [step for step in self._of(_KINDS[what]) if self._fits(what, step)])
        if what in _ZONES:
            return self._arrivals(_ZONES[what])
        looks: dict[What, Callable[[], Sighting]] = {
            What.LEAVES_PLAY: self._departures,
            What.DEALS_DAMAGE: self._blows,
            What.AFFECTED: self._effects,
            What.APPLIES: self._workings,
            What.SEES_UNDER: self._faces_under,
            What.SURVIVES: self._survival,
            What.INK_EXERTED: self._new_ink,
        }
        return looks[what]() if what in looks else self._standing(what)

    def _of(self, kinds: Iterable[Kind]) -> list[Step]:
        return [step for step in self.steps if step.kind in kinds]

    def _cards(self, step: Step) -> list[Card]:
        card, player = self.matter.card, self.matter.player
        # Where a stack goes, each of its cards has a step of its own.
        fits = is_called if self.matter.what in _ZONES else is_meant
        return [c for c in step.cards if (not card or fits(c, card)) and player in ("", c.owner.name)]

    def _is_by(self, step: Step) -> bool:
        if not (self.matter.by or self.matter.ability) or any(is_from(each, self.matter) for each in sources(step)):
            return True
        if step.kind in _PLAYS and Rule.PLAYED_BY_EFFECT in step.rules:
            earlier = self.steps[: next(place for place, each in enumerate(self.steps) if each is step)]
            return any(self._is_by(each) for each in [s for s in earlier if s.kind in _KINDS[What.RESOLVES]][-1:])
        if step.kind is Did.LETHAL_DAMAGE:
            return any(self._is_by(hurt) for hurt in self._of(HURT) if hurt.cards[0] is step.cards[0])
        # A card's own quest and challenge damage come from no ability.
        doers = step.cards if step.kind is Did.GAINS_LORE else self._strikers(step)
        return not self.matter.ability and any(is_meant(card, self.matter.by) for card in doers)

    def _strikers(self, hurt: Step) -> list[Card]:
        if hurt.kind is not Did.TAKES_DAMAGE or hurt.source:
            return []
        earlier = self.steps[: next(place for place, step in enumerate(self.steps) if step is hurt)]
        return [s.cards[0] for s in earlier if s.kind is Did.STRIKES and s.others[0] is hurt.cards[0]][-1:]

    def _fits(self, what: What, step: Step) -> bool:
        matter = self.matter
        if what in (What.WINS, What.LOSES):
            if step.player:
                return matter.player in ("", step.player.name)
            return any(matter.player in ("", player.name) for player in step.whom) == (what is What.WINS)
        if what is What.SEES and step.kind in (Did.REVEALS, Did.INKS):
            # What is revealed, every player sees.
            return _Lookout(matter._replace(player=""), self.game, self.steps)._fits(What.REVEALS, step)
        if what is What.TAKES_DAMAGE and matter.word and not self._strikers(step):
            return False
        if step.kind is Did.DRAWS and step.so != (what is What.DRAWS_FOR_TURN):
            return False
        if what is What.BANISHED and not any(map(self._was_banished, self._cards(step))):
            return False
        if step.kind in HURT or what in (What.BANISHED, What.HEALED, What.EXERTED, What.READIED, What.CHOSEN):
            concerned = bool(self._cards(step)) or not (step.cards or matter.card)
        else:
            doer = step.player.name if step.player else ""
            cards = step.cards or ([step.source.card] if step.kind is Did.PAYS and step.source else [])
            fits = is_meant if what in (What.GAINS_LORE, What.MOVED) else is_called
            concerned = matter.player in ("", doer) and (not matter.card or any(fits(c, matter.card) for c in cards))
        return concerned and self._is_by(step)

    def _was_banished(self, card: Card) -> bool:
        """A replacement can come between the step and the deed."""
        return any(each.verb is n.Verb.BE_BANISHED and each.card is card for each in self.game.record)

    def _tallied(self, what: What, steps: list[Step]) -> Sighting:
        if what in (What.TAKES_DAMAGE, What.DEALS_DAMAGE):
            each: Counter[Card] = Counter()
            for step in steps:
                each[step.cards[0]] += step.amount
            amounts = set(each.values()) or {0}
            return Sighting(amounts.pop() if len(amounts) == 1 else None, steps)
        return Sighting(sum(self._size(what, step) for step in steps), steps)

    def _size(self, what: What, step: Step) -> int:
        if what is What.SAVES:
            terms = step.value.terms if step.value else ()
            return -sum(t.amount for t in terms if t.amount < 0 and t.source and is_from(t.source, self.matter))
        if what is What.PAYS or step.kind in _BY_AMOUNT:
            return step.amount
        is_narrowed = self.matter.card or what in (What.BANISHED, What.EXERTED, What.READIED, What.CHOSEN)
        return len(self._cards(step) if is_narrowed else step.cards) or 1

    def _arrivals(self, zone: str) -> Sighting:
        steps = [step for step in self._of(_LEAVING) if not (step.kind is Did.DRAWS and step.so) and self._is_by(step)]
        moved = [(step, card) for step in steps for card in self._cards(step) if _last(card).zone == zone]
        if not self.matter.card:
            # Left out are an action that has resolved, and the card that a player inks for the turn.
            moved = [(s, c) for s, c in moved if s.kind is not Did.INKS and not (c.zone == "play" and _is_action(c))]
        return Sighting(len({card.face for _, card in moved}), [step for step, _ in moved])

    def _departures(self) -> Sighting:
        steps = [step for step in self._of(_LEAVING) if self._is_by(step)]
        left = [(s, c) for s in steps for c in self._cards(s) if c.zone == "play" and c.gone and not _is_action(c)]
        return Sighting(len({card for _, card in left}), [step for step, _ in left])

    def _blows(self) -> Sighting:
        dealer = _Lookout(Matter(by=self.matter.card or self.matter.by), self.game, self.steps)
        hurts = [step for step in self._of((Did.TAKES_DAMAGE, Did.DAMAGE_PUT)) if dealer._is_by(step)]
        strikes = [step for step in self._of((Did.STRIKES,)) if is_meant(step.cards[0], dealer.matter.by)]
        return self._tallied(What.DEALS_DAMAGE, hurts)._replace(steps=[*strikes, *hurts])

    def _survival(self) -> Sighting:
        death = self.sight(What.BANISHED)
        return Sighting(int(not death.amount), death.steps)

    def _new_ink(self) -> Sighting:
        """With none, or with some each way, there is no one answer."""
        steps = [step for step in self._of((Did.GOES, Did.INKS)) if self._is_by(step)]
        steps = [step for step in steps if step.cards and _last(step.cards[0]).zone == "inkwell"]
        if len(ways := {_last(card).exerted for step in steps for card in step.cards}) != 1:
            return Sighting(0 if not ways and self.matter.by else None)
        causes = self._of((Did.INK_ENTERS_EXERTED,)) or steps
        return Sighting(1, causes) if ways.pop() else Sighting(0, [Step(Reason.INK_AT_ONCE, (Rule.INK_CARD,)), *steps])

    def _faces_under(self) -> Sighting:
        """With none there, or with some each way up, there is no one answer."""
        hosts = [card for card in self.game.in_play if is_meant(card, self.matter.card)]
        if len(ways := {card.facedown for host in hosts for card in host.under}) != 1:
            return Sighting(None)
        return Sighting(0, [Step(Reason.FACEDOWN)]) if ways.pop() else Sighting(1, [Step(Reason.FACEUP)])

    def _effects(self) -> Sighting:
        steps = [s for s in self.steps if _is_deed(s) and self._cards(s) and self._is_by(s)]
        steps = steps or self._modifying(self._present())
        return Sighting(int(bool(steps)), steps)

    def _workings(self) -> Sighting:
        matter, word = self.matter, self.matter.word.casefold()
        if word in _KEYWORDS_AT_WORK:
            steps = [s for s in self._of(_KEYWORDS_AT_WORK[word]) if any(KEYWORD_RULES[word] in r for r in s.rules)]
        elif word == "challenger":
            steps = [s for s in self._of((Did.STRIKES,)) if s.value and not all(t.source for t in s.value.terms)]
        elif word == "singer":
            steps = [step for step in self.steps if Rule.SINGER in step.rules]
        else:
            steps = [step for step in self.steps if self._shows_at_work(step)] or self._modifying(self.game.in_play)
        if matter.card:
            steps = [step for step in steps if any(is_meant(c, matter.card) for c in (*step.cards, *step.others))]
        return Sighting(int(bool(steps)), steps)

    def _shows_at_work(self, step: Step) -> bool:
        behind = [source for source in sources(step) if source is not step.source or _is_deed(step)]
        return any(source.ability and is_from(source, self.matter) for source in behind)

    def _modifying(self, cards: Iterable[Card]) -> list[Step]:
        def changes(modifier: Modifier) -> bool:
            return bool(modifier.amount) and is_from(modifier.origin, self.matter)

        found = [each for card in cards for _, each in values.modifiers(self.game, card, n.Trait) if changes(each)]
        return [_modifies(modifier) for modifier in found]

    def _present(self) -> list[Card]:
        """The card in play that is meant. Once it is shifted onto, that is the one on top."""
        card, player = self.matter.card, self.matter.player
        return [each for each in self.game.in_play if is_meant(each, card) and player in ("", each.owner.name)]

    def _standing(self, what: What) -> Sighting:
        game, matter = self.game, self.matter
        if what in OF_A_PLAYER:
            player: Player = next(each for each in game.players if each.name == matter.player)
            if what is What.INK_DROPS:
                return Sighting(player.ink_drops, [Step(Reason.DROPS_STAY, (Rule.INK_DROPS,))])
            changes = (Did.GAINS_LORE, Did.LOSES_LORE) if what is What.LORE else (Did.DRAWS, Did.DISCARDS)
            steps = [step for step in self._of(changes) if step.player is player][-1:]
            return Sighting(player.lore if what is What.LORE else len(player.hand), steps)
        cards = self._present() or [card for card in everything(game) if is_called(card, matter.card)]
        found = [self._of_card(what, card) for card in cards]
        return found[0] if len({each.amount for each in found}) == 1 else Sighting(None)

    def _of_card(self, what: What, card: Card) -> Sighting:
        game = self.game
        if what in _STATS:
            value = sum_of(game, card, _STATS[what])
            return Sighting(value.total, [Step(Reason.VALUE, value.rules, cards=[card], value=value)])
        match what:
            case What.MODIFIED:
                steps = self._modifying([card])
                return Sighting(int(bool(steps)), steps)
            case What.COUNTS_AS:
                now = values.values(game, card)
                words = [*now.keywords, *now.classifications, *card.printed.names, *card.printed.types]
                words += card.printed.inks
                gains = values.modifiers(game, card, n.Gains)
                named = [m for t, m in gains if key(getattr(t.ability, "name", "")) == key(self.matter.word)]
                steps = list(map(_modifies, named))
                if card.printed.names[1:] and key(self.matter.word) in map(key, card.printed.names):
                    steps = [Step(Reason.HAS_NAMES, (Rule.SEVERAL_NAMES,), cards=[card])]
                is_so = key(self.matter.word) in map(key, words)
                if not steps and self.matter.word.casefold() not in _KEYWORDS:
                    steps = [Step(Reason.PRINTED if is_so else Reason.NOT_PRINTED, cards=[card], word=self.matter.word)]
                return Sighting(int(is_so), steps)
            case What.SINGS_AS:
                voice, bonus = singing.voice(game, card), values.modifiers(game, card, n.SingsAs)
                rules = (Rule.SINGER_BONUS,) * bool(bonus) + (Rule.SINGER,) * values.has(game, card, "Singer")
                told = Step(Reason.SINGS_AS, (*rules, Rule.SING), cards=[card], amount=voice)
                return Sighting(voice, [told, *[_modifies(modifier) for _, modifier in bonus]])
            case What.STRENGTH_CHANGE:
                terms = [t for t in sum_of(game, card, "strength").terms if t.source and is_from(t.source, self.matter)]
                return Sighting(abs(sum(term.amount for term in terms)), self._modifying([card]))
            case What.ON_TOP:
                moves = [step for step in self._of(_LEAVING) if any(each.face is card.face for each in step.cards)]
                return Sighting(int(any(top.face is card.face for top in card.owner.deck[:1])), moves[-1:])
            case What.IS_EXERTED:
                turned = self._of((Did.TAKES_OVER, *_KINDS[What.EXERTED if card.exerted else What.READIED]))
                deeds = self._of((Did.QUESTS, Did.CHALLENGES) if card.exerted else (Did.ENTERS, Did.MOVES))
                songs = [step for step in self._of((Did.SINGS,)) if card in step.others and card.exerted]
                steps = [*songs, *(step for step in (*deeds, *turned) if card in step.cards)]
                return Sighting(int(card.exerted), steps[-1:])
        marks = self._of((*HURT, Did.DAMAGE_REMOVED, Did.TAKES_OVER))
        return Sighting(card.damage, [step for step in marks if card in step.cards][-1:])


def _modifies(modifier: Modifier) -> Step:
    tree = modifier.scope.ability and modifier.scope.ability.tree
    effect = getattr(tree, "effect", modifier.effect)
    return Step(Reason.MODIFIES, tuple(statics.rules(modifier)), source=modifier.origin, phrase=effect)


def _is_deed(step: Step) -> bool:
    is_spent_action = step.kind is Did.GOES and Rule.RESOLVE_ACTION in step.rules
    return step.kind in _DEEDS and not is_spent_action and (step.kind not in _BY_AMOUNT or step.amount > 0)


def _is_action(card: Card) -> bool:
    return card.face.type == "action"


def _last(card: Card) -> Card:
    return _last(card.became) if card.became else card
