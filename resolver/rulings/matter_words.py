"""What a question is about, as a clause: "Pua is banished", "you draw 2 cards"."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from grammar.cards import nodes as n
from grammar.cards.wording.words import agreeing, article, phrase
from resolver.engine.cards import Card, Player
from resolver.engine.trace import Did, Source, Step
from resolver.rulings.signs import plain
from resolver.rulings.words import Words, counted, without_traits
from resolver.situations.acting import is_called
from resolver.situations.model import Situation
from resolver.situations.question import NUMBERED_KEYWORDS, OF_AN_ABILITY, Matter, What


class _Said(NamedTuple):
    """What its subject does, without a number and with one."""

    plain: str
    counted: str = ""
    of_a_player: bool = False
    # What the card that causes it does.
    caused: str = ""


SAID = {
    What.BANISHED: _Said("be banished", caused="banish {}"),
    What.SURVIVES: _Said("survive"),
    What.ON_TOP: _Said("stay on top of {whose} deck"),
    What.INK_EXERTED: _Said("come in exerted"),
    What.CHOOSES: _Said("make the choice", "", True),
    What.LEAVES_PLAY: _Said("leave play"),
    What.TAKES_DAMAGE: _Said("take damage", "take {} damage", caused="damage {}"),
    What.DEALS_DAMAGE: _Said("deal damage", "deal {} damage"),
    What.HEALED: _Said("have damage removed", "have {} damage removed", caused="remove damage from {}"),
    What.EXERTED: _Said("be exerted", caused="exert {}"),
    What.READIED: _Said("be readied", caused="ready {}"),
    What.PLAYED: _Said("be played"),
    What.MOVED: _Said("be moved"),
    What.CHOSEN: _Said("be chosen"),
    What.SEEN: _Said("be seen"),
    What.AFFECTED: _Said("be affected"),
    What.TO_HAND: _Said("go to {whose} hand", caused="put {} into {whose} hand"),
    What.TO_INKWELL: _Said("go into {whose} inkwell", caused="put {} into {whose} inkwell"),
    What.TO_DECK: _Said("go into {whose} deck", caused="put {} into {whose} deck"),
    What.TO_DISCARD: _Said("go to {whose} discard", caused="put {} into {whose} discard"),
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
    What.REVEALS: _Said("reveal a card", "reveal {card}", True),
    What.SEES: _Said("see the card", "see {card}", True),
    What.SEES_UNDER: _Said("look", "", True),
    What.WINS: _Said("win the game", "", True),
    What.LOSES: _Said("lose the game", "", True),
    What.IS_EXERTED: _Said("end up exerted"),
    What.COUNTS_AS: _Said("count as {word}"),
    What.MODIFIED: _Said("get the effect"),
    What.STRENGTH: _Said("have Strength", "have {} ¤"),
    What.STRENGTH_CHANGE: _Said("have its Strength changed", "have its Strength changed by {}"),
    What.WILLPOWER: _Said("have Willpower", "have {} ⛉"),
    What.LORE_VALUE: _Said("have a Lore value", "have {} ◊"),
    What.SINGS_AS: _Said("sing", "count as cost {} to sing"),
    What.DAMAGE: _Said("have damage on it", "have {} damage on it"),
    What.LORE: _Said("have lore", "have {} lore", True),
    What.HAND: _Said("have cards in hand", "have {card} in hand", True),
    What.INK_DROPS: _Said("have an ink drop left", "have {drop} left", True),
}
# A denial, once "no card" carries it.
_UNDONE = {"not": "", "can't": "can", "don't have to": "has to"}
_LINKS = {
    What.SAVES: "because of",
    What.DRAWS: "because of",
    What.DISCARDS: "because of",
    What.CHOOSES: "for",
    What.REVEALS: "for",
    What.SEES: "for",
    What.STRENGTH_CHANGE: "because of",
    What.HEALED: "by",
    What.MODIFIED: "of",
}
_TO_THE_CARD = {What.DISCARDS: "", What.REVEALS: "", What.SEES: "", What.SEES_UNDER: "at what is under"}
_KEYWORDS = {
    "Adventurous", "Alert", "Bodyguard", "Boost", "Challenger", "Evasive", "Reckless", "Resist", "Rush", "Singer",
    "Sing Together", "Support", "Vanish", "Ward",
}  # fmt: skip


class MatterWords:
    def __init__(self, situation: Situation, cards: list[Card], words: Words) -> None:
        assert situation.question is not None
        self.situation, self.question, self.cards, self.words = situation, situation.question, cards, words

    def _name(self, handle: str, owner: str = "") -> str:
        if any(seat.name == handle for seat in self.situation.seats):
            return str(Player(handle))
        cards = (card for card in self.cards if is_called(card, handle) and owner in ("", card.owner.name))
        return next(map(self.words.name, cards), handle)

    def _matter(self, matter: Matter, modal: str, number: int | None = None, seen: Sequence[Step] = ()) -> str:
        matter = plain(matter)
        assert matter.what is not None
        said, source = SAID[matter.what], self._source(matter)
        played = [action.card for action in self.situation.actions[-1:] if action.verb is n.Verb.PLAY]
        is_entering = matter.card in played and all(step.kind is Did.ENTERS_EXERTED for step in seen)
        if matter.what is What.EXERTED and is_entering and matter.by in ("", matter.card):
            said, source = _Said("enter play exerted"), ""
        if matter.what is What.INK_EXERTED:
            return phrase("the ink", source and f"from {source}", _conjugated(said.plain, modal, True))
        if matter.what in OF_AN_ABILITY:
            subject, tail = self._ability(matter, source), ""
        elif said.of_a_player:
            doers = {str(step.player) for step in seen if step.player}
            subject = self._name(matter.player) if matter.player else doers.pop() if len(doers) == 1 else "a player"
            if subject == "a player" and (modal in _UNDONE or number == 0):
                subject, modal = ("no player", _UNDONE[modal]) if modal else ("each player", "")
            card = matter.card and self._name(matter.card).replace(f"{subject}'s ", "their ")
            tail = card and phrase(_TO_THE_CARD.get(matter.what, "for"), card)
            if card and matter.what in (What.REVEALS, What.SEES):
                said = said._replace(plain=said.plain.split()[0])
        else:
            cards = self._concerned(matter, seen)
            subject, tail = self._subject(matter, cards, number), ""
            whose = _whose(matter, cards)
            said = said._replace(plain=said.plain.replace("{whose}", whose))
            # "Pua is banished by it" is plain enough, but "Pua goes into the inkwell from it" isn't.
            is_plain = matter.card and said.caused.count(" ") == 1
            if said.caused and source and number is None and not is_plain:
                subject = f"any{subject[1:]}" if subject.startswith("a card") and modal in _UNDONE else subject
                whose = "their" if matter.card and subject.startswith(f"{whose} ") and whose != "your" else whose
                deed = said.caused.format("itself" if subject == source else subject, whose=whose)
                return phrase(source, _conjugated(deed, modal, True))
            if subject.startswith("a card") and not matter.card and modal in _UNDONE:
                subject, modal = f"no{subject[1:]}", _UNDONE[modal]
            if matter.what is What.DEALS_DAMAGE and not matter.card and source:
                subject, source = source, ""
            if number is not None and not said.counted and matter.what is not What.COUNTS_AS:
                subject = f"{number} of {whose} cards" if matter.player else counted(number, "card")
                said = said._replace(plain=said.plain.replace("its player's", "the"))
                return phrase(subject, _conjugated(said.plain, modal, number == 1), source and f"because of {source}")
        if matter.what is What.MODIFIED and source == subject:
            return phrase(subject, _conjugated("get its own effect", modal, True))
        link = "by" if said.plain.startswith("be ") else _LINKS.get(matter.what, "from")
        tail = phrase(tail, matter.what not in OF_AN_ABILITY and source and f"{link} {source}")
        verb = self._verb(said, matter, number)
        return phrase(subject, _conjugated(verb, modal, subject != "you"), tail)

    def _ability(self, matter: Matter, source: str) -> str:
        if matter.word:
            return f"{without_traits(self._name(matter.card))}'s {matter.word}" if matter.card else matter.word
        card = next((card for card in self.cards if matter.by and is_called(card, matter.by)), None)
        return (
            f"{source}'s text"
            if card and source == self.words.name(card) and not card.is_a("action")
            else source or "it"
        )

    def _concerned(self, matter: Matter, seen: Sequence[Step]) -> list[Card]:
        """The cards that it is asked of or, where any will do, that it happens to."""
        if matter.card:
            cards = [card for card in self.cards if is_called(card, matter.card)]
        else:
            cards = [card for step in seen for card in step.cards if matter.what is not What.DEALS_DAMAGE]
        return list({card.face.id: card for card in cards if matter.player in ("", card.owner.name)}.values())

    def _subject(self, matter: Matter, cards: list[Card], number: int | None) -> str:
        if matter.card:
            return self._name(matter.card, matter.player)
        if len(cards) == 1 and cards[0].name:
            return self.words.name(cards[0])
        card = f"card of {_own(matter.player)}" if matter.player else "card"
        return f"each affected {card}" if number else f"each {card}" if number == 0 else f"a {card}"

    def _verb(self, said: _Said, matter: Matter, number: int | None) -> str:
        if matter.what is What.COUNTS_AS:
            if number is not None and matter.word in NUMBERED_KEYWORDS:
                return f"have {matter.word} +{number}" if number else f"have no {matter.word}"
            is_keyword = matter.word in _KEYWORDS
            return f"have {matter.word}" if is_keyword else said.plain.format(word=article(matter.word))
        if number is None:
            return "take challenge damage" if matter.what is What.TAKES_DAMAGE and matter.word else said.plain
        nouns = {noun.split()[-1]: counted(number, noun) for noun in ("card", "time", "ink drop")}
        return (said.counted or said.plain).format(number, **nouns)

    def _source(self, matter: Matter) -> str:
        card = next((card for card in self.cards if matter.by and is_called(card, matter.by)), None)
        if not card:
            return matter.ability
        named = [a for a in card.printed.abilities if a.name and matter.ability.casefold() in ("", a.name.casefold())]
        if len(named) == 1 and (matter.ability or matter.what in OF_AN_ABILITY):
            return self.words.title(Source(card, named[0]))
        return (
            f"{without_traits(self.words.name(card))}'s {matter.ability}" if matter.ability else self.words.name(card)
        )


def _own(player: str) -> str:
    return "yours" if player == "me" else Player(player).possessive


def _whose(matter: Matter, cards: list[Card]) -> str:
    owners = {matter.player} if matter.player else {card.owner.name for card in cards}
    return Player(owners.pop()).possessive if len(owners) == 1 else "its player's"


def _conjugated(verb: str, modal: str, singular: bool) -> str:
    if modal not in ("", "not"):
        return f"{agreeing(modal, singular) if modal.startswith('don') else modal} {verb}"
    if verb.startswith("be "):
        return ("is" if singular else "are") + "n't" * bool(modal) + verb[2:]
    return agreeing(f"don't {verb}" if modal else verb, singular)
