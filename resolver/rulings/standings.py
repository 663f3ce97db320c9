"""Looks at how a card or a player stands at the end of a line of play."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from grammar.cards import nodes as n
from resolver.engine import statics, values
from resolver.engine.actions import singing
from resolver.engine.cards import Card, Player
from resolver.engine.game import Game, Modifier
from resolver.engine.rules import Rule
from resolver.engine.sums import sum_of
from resolver.engine.trace import Did, Kind, Step
from resolver.rulings.reasons import Reason
from resolver.rulings.signs import (
    HURT,
    KEYWORD_RULES,
    KINDS,
    LEAVING,
    Sighting,
    is_from,
    is_meant,
)
from resolver.situations.acting import everything, is_called
from resolver.situations.question import OF_A_PLAYER, Matter, What
from rules_db.names import key

_STATS = {What.STRENGTH: "strength", What.WILLPOWER: "willpower", What.LORE_VALUE: "lore"}
_KEYWORDS = {*KEYWORD_RULES, "boost", "shift", "sing together", "support", "vanish"}


class Standing:
    """The game is as the line leaves it, and the steps are those that count."""

    def __init__(self, matter: Matter, game: Game, steps: Sequence[Step]) -> None:
        self.matter, self.game, self.steps = matter, game, steps

    def _of(self, kinds: Iterable[Kind]) -> list[Step]:
        return [step for step in self.steps if step.kind in kinds]

    def modifying(self, cards: Iterable[Card]) -> list[Step]:
        def changes(modifier: Modifier) -> bool:
            return bool(modifier.amount) and is_from(modifier.origin, self.matter)

        found = [each for card in cards for _, each in values.modifiers(self.game, card, n.Trait) if changes(each)]
        return [_modifies(modifier) for modifier in found]

    def present(self) -> list[Card]:
        """The card in play that is meant. Once it is shifted onto, that is the one on top."""
        card, player = self.matter.card, self.matter.player
        return [each for each in self.game.in_play if is_meant(each, card) and player in ("", each.owner.name)]

    def sight(self, what: What) -> Sighting:
        game, matter = self.game, self.matter
        if what in OF_A_PLAYER:
            player: Player = next(each for each in game.players if each.name == matter.player)
            if what is What.INK_DROPS:
                return Sighting(player.ink_drops, [Step(Reason.DROPS_STAY, (Rule.INK_DROPS,))])
            changes = (Did.GAINS_LORE, Did.LOSES_LORE) if what is What.LORE else (Did.DRAWS, Did.DISCARDS)
            steps = [step for step in self._of(changes) if step.player is player][-1:]
            return Sighting(player.lore if what is What.LORE else len(player.hand), steps)
        cards = self.present() or [card for card in everything(game) if is_called(card, matter.card)]
        found = [self._of_card(what, card) for card in cards]
        return found[0] if len({each.amount for each in found}) == 1 else Sighting(None)

    def _of_card(self, what: What, card: Card) -> Sighting:
        game = self.game
        if what in _STATS:
            value = sum_of(game, card, _STATS[what])
            return Sighting(value.total, [Step(Reason.VALUE, value.rules, cards=[card], value=value)])
        match what:
            case What.MODIFIED:
                steps = self.modifying([card])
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
                numbers = (value for name, value in now.keywords.items() if key(name) == key(self.matter.word))
                return Sighting(next(numbers, 0) or int(is_so), steps)
            case What.SINGS_AS:
                voice, bonus = singing.voice(game, card), values.modifiers(game, card, n.SingsAs)
                rules = (Rule.SINGER_BONUS,) * bool(bonus) + (Rule.SINGER,) * values.has(game, card, "Singer")
                told = Step(Reason.SINGS_AS, (*rules, Rule.SING), cards=[card], amount=voice)
                return Sighting(voice, [told, *[_modifies(modifier) for _, modifier in bonus]])
            case What.STRENGTH_CHANGE:
                terms = [t for t in sum_of(game, card, "strength").terms if t.source and is_from(t.source, self.matter)]
                return Sighting(abs(sum(term.amount for term in terms)), self.modifying([card]))
            case What.ON_TOP:
                moves = [step for step in self._of(LEAVING) if any(each.face is card.face for each in step.cards)]
                return Sighting(int(any(top.face is card.face for top in card.owner.deck[:1])), moves[-1:])
            case What.IS_EXERTED:
                turned = self._of((Did.TAKES_OVER, *KINDS[What.EXERTED if card.exerted else What.READIED]))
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
