"""Says back how a call was read and what was filled in, so that a misreading shows."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from grammar.cards import nodes as n
from grammar.cards import wording
from grammar.cards.wording.words import article, listed, phrase
from resolver.calls.staging import Staged, Told
from resolver.calls.staging.stand_in_texts import DONOR
from resolver.calls.staging.stand_ins import NAMESAKE, STRANGER
from resolver.engine.cards import CardAbility, Player, Printed
from resolver.rulings.words import counted, described, sentence
from resolver.scenes.scene import ME, Piece
from resolver.situations.model import Action, Entry, Seat, Situation
from resolver.situations.question import What

_ZONES = {"play": "in play", "hand": "in hand", "discard": "in the discard", "deck": "on top of the deck"}
_NOUN, _PLURAL = re.compile(r"\b(character|item|location|action|song|card)\b"), r"\1s"
_YOU, _ITSELF = re.compile(r"\b(your?|oppo\w+)\b"), re.compile(r"\bthis (character|item|location|card)\b")
_MADE_UP_NAMES = {
    DONOR: "the character that the damage is moved from",
    NAMESAKE: "cards that have to share a name",
    STRANGER: "a card whose name differs",
}


def table(situation: Situation, told: Told | None = None) -> list[str]:
    """With `told`, what was only filled in is kept apart from what the call says."""
    played = {action.card for action in situation.actions}
    lines = [line for seat in situation.seats for line in _holdings(seat, told, played)]
    if told and (filled := [said for seat in situation.seats if (said := _filled_in(seat, told, played))]):
        lines.append(f"The call doesn't say, so it is taken that {', and '.join(filled)}")
    return [f"It is {Player(situation.active).possessive} turn.", *map(sentence, lines)]


def _holdings(seat: Seat, told: Told | None, played: set[str]) -> Iterator[str]:
    player = Player(seat.name)
    if numbers := [said for what, said in _numbers(seat).items() if not told or (seat.name, what) in told.counts]:
        yield f"{player.does('have')} {listed(numbers)}"
    for zone, place in _ZONES.items():
        entries = [entry for entry in seat.zones[zone] if (entry.id in told.ids if told else zone != "deck")]
        said = _held(entries, player)
        if (
            told
            and zone != "deck"
            and (seat.name, zone) in told.counts
            and (spares := _spares(seat, zone, told, played))
        ):
            said.append(spares)
        if said:
            yield f"{player.does('have')} {place}: {'; '.join(said)}"


def _numbers(seat: Seat) -> dict[str, str]:
    """Those that the situation states, by their keys in `Told.counts`."""
    numbers = {
        "lore": f"{seat.lore} lore",
        "ink": f"{seat.ink} ready ink",
        "ink_drops": counted(seat.ink_drops, "ink drop"),
        "deck": f"{counted(len(seat.zones['deck']), 'card')} in the deck",
    }
    return {key.removeprefix("ink_"): said for key, said in numbers.items() if key in seat.stated}


def _filled_in(seat: Seat, told: Told, played: set[str]) -> str:
    """`assumptions` has the cards in play, and a deck is filled only so that it doesn't run out."""
    said = [said for what, said in _numbers(seat).items() if what != "deck" and (seat.name, what) not in told.counts]
    for zone in ("hand", "discard"):
        if (seat.name, zone) not in told.counts and (spares := _spares(seat, zone, told, played)):
            said.append(f"{spares} {_ZONES[zone]}")
    return f"{Player(seat.name).does('have')} {listed(said)}" if said else ""


def _spares(seat: Seat, zone: str, told: Told, played: set[str]) -> str:
    """The cards that are neither spoken of nor played, as a number."""
    entries = seat.zones[zone]
    number = sum(entry.id not in told.ids and entry.handle not in played for entry in entries)
    return counted(number, "other card" if number < len(entries) else "card") if number else ""


def _held(entries: Iterable[Entry], owner: Player) -> list[str]:
    """Whose they are has been said, and stand-ins that are alike are counted."""
    mark, said = f"{owner.possessive} ", []
    kinds: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        kinds[described(entry.label).partition(" #")[0]].append(entry)
    for name, alike in kinds.items():
        if name.startswith(mark) and len(set(map(_state, alike))) == 1:
            kind = name.removeprefix(mark)
            one = kind if alike[0].printed and alike[0].printed.full_name == kind else article(kind)
            some = f"{len(alike)} {_NOUN.sub(_PLURAL, kind, 1)}" if alike[1:] else one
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

    name = "an action" if made_up and _is_a_prop(made_up) else named(action.card)
    card = phrase(name, *(f"({text})" for text in (_action_texts(made_up) if made_up else ())))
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
    deed = phrase(
        deed, action.via and "without paying ink", f"with {counted(action.drops, 'ink drop')}" * bool(action.drops)
    )
    choices = [f"choosing {named(*action.choose)}"] if action.choose else []
    choices += [f"taking option {each.value}" for each in action.decisions if each.kind == "mode"]
    declined = [each.asker for each in action.decisions if each.kind == "may" and not each.value]
    return ", ".join([player.does(deed), *choices, *(f"with the offer of {named(each)} declined" for each in declined)])


def _action_texts(card: Printed) -> list[str]:
    return [wording.ability(each.tree).rstrip(".") for each in card.abilities if _is_made_up(each)]


def _is_made_up(ability: CardAbility) -> bool:
    return isinstance(ability.tree, n.Action | n.Activated) and not ability.paragraph


def _is_a_prop(made_up: Printed) -> bool:
    """An action that is there only to make something happen."""
    return made_up.type == "action" and made_up.full_name.startswith("Plain ")


def assumptions(staged: Staged, is_willing: bool) -> Iterator[str]:
    added = [
        f"{player.does('have')} {listed(_held(entries, player))}"
        for player, entries in ((Player(seat.name), _extras(staged, seat)) for seat in staged.situation.seats)
        if entries
    ]
    if added:
        yield sentence(f"To play it out, it is taken that {', and '.join(added)} in play")
    for piece, premise in staged.premises if is_willing else ():
        if isinstance(premise, n.Condition):
            yield sentence(f"It is taken that {_put(piece, wording.condition(premise), 'holds for')}")
    for piece, cards in staged.fitted if is_willing else ():
        yield sentence(f"{described(piece.label)} is taken to fit “{wording.cards(cards)}”")
    fitted = [piece for piece, _ in staged.fitted]
    for piece in staged.altered if not staged.filling.case[0] else ():
        if piece not in fitted and not (staged.filling.is_willing and staged.premises):
            states = ["be exerted"] * piece.exerted + [f"have {piece.damage} damage"] * bool(piece.damage)
            yield sentence(f"{described(piece.label)} is taken to {listed(states)}")
    yield from staged.notes
    yield from made_up_names(staged.situation)


def made_up_names(situation: Situation) -> Iterator[str]:
    """The steps go by these names, which aren't the caller's."""
    props = {tuple(_action_texts(card)): card for card in reversed(situation.cards) if _is_a_prop(card)}
    for card in reversed(props.values()):
        yield f"“{card.full_name}” stands for any action that says “{' '.join(_action_texts(card))}”."
    for name, bearer in _MADE_UP_NAMES.items():
        if any(name in card.names for card in situation.cards):
            yield f"“{name}” is a made-up name for {bearer}."


def _extras(staged: Staged, seat: Seat) -> list[Entry]:
    return [entry for entry in seat.zones["play"] if entry.label in staged.extras]


def missing_fact(one: Staged, other: Staged) -> str:
    """What two scenes differ in."""
    if fact := other.filling.case[0]:
        return fact
    if one.filling.is_willing == other.filling.is_willing:
        stats = "Willpower" if _is_only_hit(one) else "Strength and Willpower"
        return f"the {stats} of {listed([described(piece.label) for piece in one.open])}"
    facts = [_open_fact(*each) for each in one.premises]
    facts += [f"whether {described(piece.label)} fits “{wording.cards(cards)}”" for piece, cards in one.fitted]
    return listed(dict.fromkeys(facts)) if facts else "what else is on the table"


def _is_only_hit(staged: Staged) -> bool:
    """Whether the question is of a fate, and nothing on the table looks at a Strength."""
    question = staged.situation.question
    entries = (entry for seat in staged.situation.seats for zone in seat.zones.values() for entry in zone)
    trees = (each.tree for entry in entries if entry.printed for each in entry.printed.abilities)
    fights = any(action.verb is n.Verb.CHALLENGE for action in staged.situation.actions)
    is_weighed = any(getattr(node, "stat", "") == "strength" for tree in trees for node in n.walk(tree))
    return bool(question and question.about.what in (What.BANISHED, What.SURVIVES)) and not fights and not is_weighed


def _open_fact(piece: Piece, premise: n.Condition | n.Quantity) -> str:
    if isinstance(premise, n.Condition):
        return f"whether {_put(piece, wording.condition(premise), 'holds for')}"
    return _put(piece, wording.amount(premise), "for")


def _put(piece: Piece, said: str, link: str) -> str:
    """A card's "you" is its own player, who may not be the caller."""
    name = described(piece.label)
    if _YOU.search(said) and piece.side != ME:
        return f"“{said}” {link} {name}"
    return _ITSELF.sub(lambda _: name, said)


def case(staged: Staged) -> str:
    """Opens the sentence that says what follows in one of them."""
    fact, which = staged.filling.case
    if fact:
        return staged.leeway[fact][which]
    if staged.filling.sizes and _is_only_hit(staged):
        return "With Willpower " + listed([str(piece.printed.willpower) for piece in staged.open])
    if staged.filling.sizes:
        return "With " + listed([f"{p.printed.strength or 0}/{p.printed.willpower}" for p in staged.open])
    is_a_count = staged.premises and not any(isinstance(each, n.Condition) for _, each in staged.premises)
    return "If not" if not staged.filling.is_willing else "For example" if is_a_count else "If so"
