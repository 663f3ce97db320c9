"""The first sentence of a ruling: the answer to the question that was asked, worked out from the outcomes."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from grammar.table_talk.nodes import Question, rival
from resolver.english.table import PLAYERS, Json, Piece, Table

_SUBJECTS = {"me": "You", "opp": "Your opponent"}
_SENTENCE_END = re.compile(r"(?<=[a-z0-9]{2}\.)(?<!Mr\.)(?<!Dr\.)(?<!Mrs\.) ")
_FATES = {
    "play": "stays in play",
    "discard": "is banished",
    "hand": "goes to its player's hand",
    "deck": "goes into its player's deck",
}
_STATES = {
    "exerted": ("exerted", True),
    "ready": ("exerted", False),
    "drying": ("drying", True),
    "dry": ("drying", False),
}


class Said(NamedTuple):
    sentence: str
    # Where the sentence opens with yes or no, or gives one number or one player.
    verdict: str | int | None = None


class Lead:
    """One method a topic of questions.lark. Each returns None when the outcomes don't show the answer."""

    def __init__(self, table: Table, outcomes: list[Json]) -> None:
        self.table, self.outcomes = table, outcomes

    def answer(self, question: Question, piece: Piece | None) -> Said | None:
        """After an illegal action, the only answer is that it is illegal."""
        if question.topic == "legal":
            return self.legal(0)
        if any(outcome["illegal"] for outcome in self.outcomes) or question.player in ("both", "neither"):
            return None
        if question.thing:
            about_a_card = getattr(self, f"card_{question.topic}", None)
            return about_a_card(piece, question) if about_a_card and piece and self.is_traceable(piece) else None
        about_a_player = getattr(self, question.topic, None)
        return (
            about_a_player(question.player or self.table.actions[-1].player, question)
            if about_a_player and self.table.actions
            else None
        )

    def legal(self, first_action: int) -> Said | None:
        stops = [outcome["illegal"] and outcome["illegal"]["action"] for outcome in self.outcomes]
        if any(stop is not None and stop < first_action for stop in stops):
            return Said("An earlier step is illegal, so it doesn't get that far.") if None not in stops else None
        return _yes_or_no((stop is None for stop in stops), "that is legal", "that isn't legal")

    # Questions about a card

    def is_traceable(self, piece: Piece) -> bool:
        """Outside play, copies of a card can't be told apart."""
        return not self.table.has_twin(piece)

    def zone(self, piece: Piece, outcome: Json) -> str | None:
        player = outcome["players"][piece.owner]
        elsewhere = next((zone for zone in ("discard", "hand", "deck") if piece.name in player[zone]), None)
        return "play" if self.table.found(piece, outcome["players"]) else elsewhere

    def zones(self, piece: Piece) -> list[str | None]:
        return [self.zone(piece, outcome) for outcome in self.outcomes]

    def card_fate(self, piece: Piece, _: Question) -> Said | None:
        zones = dict.fromkeys(self.zones(piece))
        if piece.now != "play" or None in zones:
            return None
        fates = " or ".join(_FATES[str(zone)] for zone in zones)
        return Said(f"{piece.name} {fates}{', depending on the choices made' * (len(zones) > 1)}.")

    def card_dies(self, piece: Piece, question: Question, asked: str = "discard") -> Said | None:
        """A card that ends up in a hand or deck may have been banished on the way, so that gets no yes or no."""
        zones, fate = set(self.zones(piece)), self.card_fate(piece, question)
        if not fate or len(zones) > 1 or not zones <= {"play", "discard"}:
            return fate
        verdict = "yes" if asked in zones else "no"
        return Said(f"{verdict.title()}, {fate.sentence}", verdict)

    def card_survives(self, piece: Piece, question: Question) -> Said | None:
        return self.card_dies(piece, question, "play")

    def card_returns(self, piece: Piece, question: Question) -> Said | None:
        if "play" in self.zones(piece) or question.player == rival(piece.owner):
            return None
        in_hand = (zone == "hand" for zone in self.zones(piece))
        return _yes_or_no(in_hand, f"{piece.name} ends up in hand", f"{piece.name} doesn't end up in hand")

    def values(self, piece: Piece, read: Callable[[Json], object]) -> list[object]:
        """A value of a card in each outcome, or nothing if it leaves play in any."""
        cards = [self.table.found(piece, outcome["players"]) for outcome in self.outcomes]
        return [read(card) for card in cards if card] if all(cards) else []

    def card_is_state(self, piece: Piece, question: Question) -> Said | None:
        if question.detail not in _STATES:
            return None
        key, wanted = _STATES[question.detail]
        facts = self.values(piece, lambda card: card[key] == wanted)
        return _yes_or_no(facts, f"{piece.name} is {question.detail}", f"{piece.name} isn't {question.detail}")

    def card_has_keyword(self, piece: Piece, question: Question) -> Said | None:
        facts = self.values(piece, lambda card: any(question.detail in each.split() for each in card["keywords"]))
        return _yes_or_no(facts, f"{piece.name} has {question.detail}", f"{piece.name} doesn't have {question.detail}")

    def card_stat(self, piece: Piece, question: Question) -> Said | None:
        numbers = self.values(piece, lambda card: card.get(str(question.detail)))
        return _amount(f"{piece.name} ends with {{}} {str(question.detail).title()}", numbers)

    def card_damage_on(self, piece: Piece, question: Question) -> Said | None:
        numbers = self.values(piece, lambda card: card["damage"])
        return _amount(f"{piece.name} ends with {{}} damage", numbers) or self.card_fate(piece, question)

    card_damage_dealt = card_takes_damage = card_damage_on

    def card_lore_gained(self, piece: Piece, question: Question) -> Said | None:
        return self.lore_gained(piece.owner, question) if len(self.table.actions) == 1 else None

    # Questions about a player

    def each(self, player: str, key: str) -> list[Json]:
        return [outcome["players"][player][key] for outcome in self.outcomes]

    def lore_gained(self, player: str, _: Question) -> Said | None:
        before = self.table.numbers.get((player, "lore"), 0)
        gains = [outcome["players"][player]["lore"] - before for outcome in self.outcomes]
        return _amount(f"{_does(player, 'gain')} {{}} lore in all", gains) if min(gains) >= 0 else None

    gains_lore = lore_gained

    def lore_total(self, player: str, question: Question) -> Said | None:
        players = [player] if question.player else PLAYERS
        return _together([_amount(f"{_does(each, 'end')} on {{}} lore", self.each(each, "lore")) for each in players])

    def ink_left(self, player: str, _: Question) -> Said | None:
        return _amount(f"{_does(player, 'end')} with {{}} ready ink", self.each(player, "ink"))

    def hand_size(self, player: str, _: Question) -> Said | None:
        return _amount(f"{_does(player, 'end')} with {{}} in hand", map(len, self.each(player, "hand")))

    def drawn(self, player: str, _: Question) -> Said | None:
        counts = self.each(player, "drawn")
        return _amount(f"{_does(player, 'draw')} {{}} card{'s' * (set(map(str, counts)) != {'1'})} in all", counts)

    def draws(self, player: str, question: Question) -> Said | None:
        return _with_verdict(self.each(player, "drawn"), self.drawn(player, question))

    def winner(self, _: str, __: Question) -> Said | None:
        winners = {outcome["winner"] for outcome in self.outcomes}
        if len(winners) > 1:
            return Said("Who wins depends on the choices made.")
        [winner] = winners
        return Said(f"{_does(winner, 'win')} the game." if winner else "Nobody has won yet.", winner)

    def wins(self, player: str, question: Question) -> Said | None:
        wanted = player if question.detail == "win" else rival(player)
        return _with_verdict((each["winner"] == wanted for each in self.outcomes), self.winner(player, question))

    def casualties(self, _: str, question: Question) -> Said | None:
        pieces = [piece for piece in self.table.pieces if piece.now == "play" and piece.card.type == "character"]
        pieces = [piece for piece in pieces if piece.involved or set(self.zones(piece)) != {"play"}]
        return _together([self.card_fate(piece, question) if self.is_traceable(piece) else None for piece in pieces])


def joined(leads: Iterable[str], ruling: str, pieces: list[Piece]) -> str:
    """The answers to what was asked, then whatever the ruling adds to them."""
    lead = _with_short_names(" ".join(dict.fromkeys(leads)), {piece.name for piece in pieces})
    if "that isn't legal" in lead:
        ruling = ruling.removeprefix("That isn't legal. ")
    if "that isn't legal" in lead and ruling.startswith("That choice isn't legal. "):
        lead = lead.replace("that isn't", "that choice isn't")
    told = set(map(_gist, _SENTENCE_END.split(lead)))
    rest = " ".join(sentence for sentence in _SENTENCE_END.split(ruling) if not _gists(sentence) <= told)
    if (alive := re.fullmatch(r"(Yes, |No, )?(.+) stays in play\.", lead)) and rest.startswith(f"{alive[2]} survives"):
        return f"{alive[1] or ''}{rest}"
    return f"{lead} {rest}".strip()


def _with_short_names(text: str, cards: set[str]) -> str:
    """A card's version is left out where no other card has its name."""
    short = {full_name: full_name.partition(" - ")[0] for full_name in cards}
    sharing = Counter(short.values())
    pattern = "|".join(map(re.escape, sorted(cards, key=len, reverse=True)))
    return re.sub(pattern, lambda m: short[m[0]] if sharing[short[m[0]]] == 1 else m[0], text) if cards else text


def _gists(sentence: str) -> set[str]:
    if several := re.fullmatch(r"(.+) are banished\.", sentence):
        return {_gist(f"{name} is banished.") for name in re.split(",? and |, ", several[1])}
    return {_gist(sentence)}


def _gist(sentence: str) -> str:
    return re.sub(r"^(Yes|No), | in all", "", sentence).replace("survives with", "ends with").lower()


def _does(player: str, verb: str) -> str:
    return f"{_SUBJECTS[player]} {verb}{'s' * (player != 'me')}"


def _together(parts: list[Said | None]) -> Said | None:
    told = [part for part in parts if part]
    if not told or told != parts:
        return None
    return Said(" ".join(part.sentence for part in told)) if told[1:] else told[0]


def _with_verdict(facts: Iterable[object], said: Said | None) -> Said | None:
    """Yes or no goes first where every outcome agrees."""
    found = set(map(bool, facts))
    if not said or len(found) > 1:
        return said and Said(said.sentence)
    verdict = "yes" if True in found else "no"
    return Said(f"{verdict.title()}, {said.sentence[0].lower()}{said.sentence[1:]}", verdict)


def _yes_or_no(facts: Iterable[object], yes: str, no: str) -> Said | None:
    found = set(map(bool, facts))
    if len(found) == 2:
        return Said(f"It depends on the choices made: in some lines of play {yes}.", "depends")
    return None if not found else Said(f"Yes, {yes}.", "yes") if True in found else Said(f"No, {no}.", "no")


def _amount(sentence: str, numbers: Iterable[object]) -> Said | None:
    found = set(numbers)
    if not found or None in found:
        return None
    *others, last = sorted(int(str(number)) for number in found)
    if not others:
        return Said(sentence.replace("{}", str(last)) + ".", last)
    return Said(sentence.replace("{}", f"{', '.join(map(str, others))} or {last}") + ", depending on the choices made.")
