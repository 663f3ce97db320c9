"""Says back how a call was read and what was filled in, so that a misreading shows."""

from __future__ import annotations

from collections.abc import Iterator

from grammar.cards import nodes as n
from grammar.cards import wording
from grammar.cards.wording.words import listed, phrase
from resolver.calls.staging import Staged
from resolver.engine.cards import Player, Printed
from resolver.rulings.words import counted, sentence
from resolver.situations.model import Action, Entry, Seat, Situation

_DEEDS = {
    n.Verb.QUEST: "quest with",
    n.Verb.CHALLENGE: "challenge with",
    n.Verb.ACTIVATE: "use the ability of",
    n.Verb.END_TURN: "end the turn",
}


def table(situation: Situation) -> list[str]:
    turn = f"It is {Player(situation.active).possessive} turn."
    return [turn, *(sentence(line) for seat in situation.seats for line in _holdings(seat))]


def _holdings(seat: Seat) -> Iterator[str]:
    has = Player(seat.name).does("have")
    counts = {
        "lore": f"{seat.lore} lore",
        "ink": f"{seat.ink} ready ink",
        "ink_drops": counted(seat.ink_drops, "ink drop"),
    }
    counts["deck"] = f"{counted(len(seat.zones['deck']), 'card')} in the deck"
    if stated := [said for key, said in counts.items() if key in seat.stated]:
        yield f"{has} {listed(stated)}"
    for zone, place in (("play", "in play"), ("hand", "in hand"), ("discard", "in the discard")):
        if entries := seat.zones[zone]:
            yield f"{has} {place}: {'; '.join(map(_entry, entries))}"


def _entry(entry: Entry) -> str:
    state = [
        "exerted" * entry.exerted,
        "drying" * entry.drying,
        f"{entry.damage} damage" * bool(entry.damage),
        f"at {entry.location.label}" if entry.location else "",
        f"{counted(len(entry.under), 'card')} under it" * bool(entry.under),
    ]
    return phrase(entry.label, any(state) and f"({', '.join(filter(None, state))})")


def actions(situation: Situation) -> list[str]:
    names = [seat.name for seat in situation.seats]
    texts = {card.full_name: card for card in situation.cards}
    said, turn = [], names.index(situation.active)
    for action in situation.actions:
        said.append(sentence(_action(action, Player(names[turn % len(names)]), texts.get(action.card))))
        turn += action.verb is n.Verb.END_TURN
    return said


def _action(action: Action, player: Player, made_up: Printed | None) -> str:
    effects = [each.tree for each in made_up.abilities if isinstance(each.tree, n.Action)] if made_up else []
    parts = {
        "against" if action.verb is n.Verb.CHALLENGE else "to": [action.other] * bool(action.other),
        "shifted onto": action.shift_onto,
        "sung by": action.sung_by,
        "choosing": action.choose,
    }
    deed = phrase(player.does(_DEEDS.get(action.verb, action.verb.value)), action.card)
    deed += "".join(f" ({wording.ability(tree).rstrip('.')})" for tree in effects)
    return ", ".join([deed, *(f"{word} {listed(cards)}" for word, cards in parts.items() if cards)])


def assumptions(staged: Staged, is_willing: bool) -> Iterator[str]:
    if staged.extras:
        yield sentence(f"So that the question comes up, the table also has {listed(staged.extras)}")
    for piece, condition in staged.premises if is_willing else ():
        yield sentence(f"For {piece.label}, it is taken that {wording.condition(condition)}")
    for piece, cards in staged.fitted if is_willing else ():
        yield sentence(f"{piece.label} is taken to fit “{wording.cards(cards)}”")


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
