"""Says back how a call was read and what was filled in, so that a misreading shows."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from grammar.cards import nodes as n
from grammar.cards import wording
from grammar.cards.wording.words import article, listed, phrase
from resolver.calls.staging import Staged
from resolver.engine.cards import Player, Printed
from resolver.rulings.words import counted, described, sentence
from resolver.situations.model import Action, Entry, Seat, Situation

_ZONES = {"play": "in play", "hand": "in hand", "discard": "in the discard"}
_NOUN, _PLURAL = re.compile(r"\b(character|item|location|action|song|card)\b"), r"\1s"


def table(situation: Situation) -> list[str]:
    turn = f"It is {Player(situation.active).possessive} turn."
    return [turn, *(sentence(line) for seat in situation.seats for line in _holdings(seat))]


def _holdings(seat: Seat) -> Iterator[str]:
    player = Player(seat.name)
    counts = {
        "lore": f"{seat.lore} lore",
        "ink": f"{seat.ink} ready ink",
        "ink_drops": counted(seat.ink_drops, "ink drop"),
        "deck": f"{counted(len(seat.zones['deck']), 'card')} in the deck",
    }
    if stated := [said for key, said in counts.items() if key in seat.stated]:
        yield f"{player.does('have')} {listed(stated)}"
    for zone, place in _ZONES.items():
        if entries := seat.zones[zone]:
            yield f"{player.does('have')} {place}: {'; '.join(_held(entries, player))}"


def _held(entries: Iterable[Entry], owner: Player) -> list[str]:
    """Whose they are has been said, and stand-ins that are alike are counted."""
    mark, said = f"{owner.possessive} ", []
    kinds: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        kinds[described(entry.label).partition(" #")[0]].append(entry)
    for name, alike in kinds.items():
        if name.startswith(mark) and len(set(map(_state, alike))) == 1:
            kind = name.removeprefix(mark)
            some = f"{len(alike)} {_NOUN.sub(_PLURAL, kind, 1)}" if alike[1:] else article(kind)
            said.append(phrase(some, _state(alike[0])))
        else:
            said += [phrase(described(entry.label).removeprefix(mark), _state(entry)) for entry in alike]
    return said


def _state(entry: Entry) -> str:
    state = [
        "exerted" * entry.exerted,
        "drying" * entry.drying,
        f"{entry.damage} damage" * bool(entry.damage),
        f"at {described(entry.location.label)}" if entry.location else "",
        f"{counted(len(entry.under), 'card')} under it" * bool(entry.under),
    ]
    return f"({', '.join(filter(None, state))})" if any(state) else ""


def actions(situation: Situation) -> list[str]:
    names = [seat.name for seat in situation.seats]
    texts = {card.full_name: card for card in situation.cards}
    said, turn = [], names.index(situation.active)
    for action in situation.actions:
        player = Player(action.by or names[turn % len(names)])
        said.append(sentence(_action(action, player, texts.get(action.card))))
        turn += action.verb is n.Verb.END_TURN
    return said


def _action(action: Action, player: Player, made_up: Printed | None) -> str:
    def named(*labels: str) -> str:
        return listed([described(label).replace(f"{player.possessive} ", f"{player.their} ") for label in labels])

    effects = [each.tree for each in made_up.abilities if isinstance(each.tree, n.Action)] if made_up else []
    card = phrase(named(action.card), *(f"({wording.ability(tree).rstrip('.')})" for tree in effects))
    match action.verb:
        case n.Verb.PLAY if action.sung_by:
            deed = f"sing {card} with {named(*action.sung_by)}"
        case n.Verb.PLAY if action.shift_onto:
            deed = f"shift {card} onto {named(*action.shift_onto)}"
        case n.Verb.CHALLENGE:
            deed = phrase("challenge", named(action.other), "with", card)
        case n.Verb.QUEST:
            deed = f"quest with {card}"
        case n.Verb.ACTIVATE:
            deed = f"use the ability of {card}"
        case n.Verb.END_TURN:
            deed = "end the turn"
        case _:
            deed = phrase(action.verb.value, card, action.other and f"to {named(action.other)}")
    return player.does(deed) + (f", choosing {named(*action.choose)}" if action.choose else "")


def assumptions(staged: Staged, is_willing: bool) -> Iterator[str]:
    added = [
        f"{player.does('have')} {listed(_held(entries, player))}"
        for player, entries in ((Player(seat.name), _extras(staged, seat)) for seat in staged.situation.seats)
        if entries
    ]
    if added:
        yield sentence(f"So that the question comes up, it is taken that {', and '.join(added)} in play")
    for piece, condition in staged.premises if is_willing else ():
        yield sentence(f"For {described(piece.label)}, it is taken that {wording.condition(condition)}")
    for piece, cards in staged.fitted if is_willing else ():
        yield sentence(f"{described(piece.label)} is taken to fit “{wording.cards(cards)}”")


def _extras(staged: Staged, seat: Seat) -> list[Entry]:
    return [entry for entry in seat.zones["play"] if entry.label in staged.extras]


def missing_fact(one: Staged, other: Staged) -> str:
    """What two scenes differ in."""
    if one.filling.sizes != other.filling.sizes:
        return f"the Strength and Willpower of {listed([piece.label for piece in one.open])}"
    facts = [f"whether {wording.condition(condition)}" for _, condition in one.premises]
    facts += [f"whether {piece.label} fits “{wording.cards(cards)}”" for piece, cards in one.fitted]
    singing = any(action.sung_by for action in one.situation.actions)
    return (
        listed(dict.fromkeys(facts))
        if facts
        else "the costs of the song and its singer"
        if singing
        else "what else is on the table"
    )


def case(staged: Staged) -> str:
    """Opens the sentence that says what follows in one of them."""
    if staged.filling.sizes or (staged.open and not staged.filling.is_willing and not staged.premises):
        return "With " + listed([f"{p.printed.strength or 0}/{p.printed.willpower}" for p in staged.open])
    return "If so" if staged.filling.is_willing else "If not"
