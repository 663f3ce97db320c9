"""Gives each action the choices that the call tells of: what is picked, and how an offer is answered."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.calls.readings import card_sense
from resolver.calls.readings.aims import Aim, aims
from resolver.calls.readings.reading import Party, Thing
from resolver.calls.staging.pieces import is_only_faced
from resolver.calls.staging.playing import enters_exerted, may_enter_exerted
from resolver.calls.staging.table import Table
from resolver.scenes.scene import Move, Piece
from resolver.situations.model import Action, Settled
from resolver.situations.question import Form, What

_BRANCHES = (n.Modes, n.Or, n.If, n.Instead)


def actions_of(table: Table, turns: list[Move]) -> list[Action]:
    actions = [move.action for move in turns]
    if not actions:
        return []
    for piece, targets in _choices(table).items() if table.filling.chooses else ():
        place = _last_move(piece, turns) if piece.printed.type == "action" else _setting_off(table, piece, turns)
        for action in (actions[k] for k in _repeats(turns, place, piece, targets)):
            action.choose += tuple(table.name(each) if isinstance(each, str) else each.handle for each in targets)
    for piece, facts in ((piece, table.facts(piece)) for piece in table.things):
        if (exerted := enters_exerted(table, piece)) is not None:
            played = next(k for k, move in enumerate(turns) if move.card is piece and move.verb is n.Verb.PLAY)
            actions[played].decisions += (Settled(piece.handle, "may", exerted),)
        answers = [("may", bool(facts["accepts"]))] if "accepts" in facts else []
        for kind, answer in [*answers, *([("mode", facts["mode"])] if "mode" in facts else [])]:
            actions[_setting_off(table, piece, turns)].decisions += (Settled(piece.handle, kind, answer),)
    if len(actions) == 2 and (used := _used_already(table)):
        taking = Settled(used.handle, "may", True)
        actions[1].decisions = tuple(each for each in actions[1].decisions if each != taking)
        actions[0].decisions += (taking,) * (taking not in actions[0].decisions)
    return actions


def _used_already(table: Table) -> Piece | None:
    """In "I drew off it once, do I draw again?", the offer wasn't saved for the second time."""
    asked, about = table.reading.asked, table.reading.asked.about
    if not asked.of_the_last or not about or not about.by or not about.by.card:
        return None
    is_told = any(each.what is about.what and each.by in (None, about.by) for each in table.reading.taken)
    trees = [each.tree for each in about.by.card.abilities if about.what in card_sense.does(each.tree)]
    is_an_offer = any(isinstance(tree, n.Triggered) and n.find(tree, n.May) for tree in trees)
    return table.piece(about.by) if is_told and is_an_offer and about.by.count == 1 else None


def _repeats(turns: list[Move], place: int, piece: Piece, targets: list[Piece | str]) -> list[int]:
    """An ability that is used again and again on one target picks it each time."""
    last = turns[place]
    is_used = last.verb is n.Verb.ACTIVATE and last.card is piece and len(targets) == 1
    return [k for k, move in enumerate(turns) if k == place or (is_used and move == last)]


def _last_move(piece: Piece, turns: list[Move]) -> int:
    """The piece's own, or else anyone's."""
    return max((place for place, move in enumerate(turns) if move.card is piece), default=len(turns) - 1)


def _setting_off(table: Table, piece: Piece, turns: list[Move]) -> int:
    """The move that sets off the ability meant."""
    thing = table.things.get(piece)
    tree = thing.ability.tree if thing and thing.ability else None
    if caused := [move for deed, move in table.moves.items() if deed.verb == "cause" and deed.card is thing]:
        return next((place for place, move in enumerate(turns) if move is caused[-1]), len(turns) - 1)
    plays = [place for place, move in enumerate(turns) if move.card is piece and move.verb is n.Verb.PLAY]
    if plays and may_enter_exerted(piece) and not isinstance(tree, n.Triggered | n.Activated):
        return plays[-1]
    verbs, is_own = [n.Verb.ACTIVATE], True
    if isinstance(tree, n.Triggered):
        verbs = [trigger.event.verb for trigger in tree.triggers]
        is_own = any(isinstance(trigger.event.cards, n.This) for trigger in tree.triggers)
    fitting = [place for place, move in enumerate(turns) if move.verb in verbs and (move.card is piece or not is_own)]
    return max(fitting, default=len(turns) - 1 if tree else _last_move(piece, turns))


def _choices(table: Table) -> dict[Piece, list[Piece | str]]:
    """The pieces and players that each piece is to choose."""
    found, asked = dict(table.aims), table.reading.asked
    spared = _left_open(table)
    for thing in table.reading.things:
        if thing.aims and (
            asked.form is Form.CHOOSABLE or any(aim.is_picked for aim in _aims(thing, table.piece(thing)))
        ):
            targets: list[Piece | str] = []
            for party in (p for p in thing.aims if p is not spared and not is_only_faced(table.reading, p, thing)):
                targets += [party] if isinstance(party, str) else _as_many_as_it_picks(table, thing, party)
            targets = _with_its_other_picks(table, thing, targets)
            found |= dict.fromkeys(table.pieces[thing], targets)
    for piece in table.things if table.filling.narrows else ():
        if spares := [each for each in piece.wishes if each in table.scene.pieces and each.zone == "play"]:
            found.setdefault(piece, [*spares])
    return found


def _with_its_other_picks(table: Table, thing: Thing, targets: list[Piece | str]) -> list[Piece | str]:
    """A card that picks twice is often said to pick once. The other pick goes to a spare, and not to that card too."""
    piece, about = table.piece(thing), table.reading.asked.about
    if donors := _donors(table, thing, targets):
        return [*donors, *targets]
    target, wishes = targets[0] if len(targets) == 1 else None, [each for each in piece.wishes if each.zone == "play"]
    is_of_another = about and about.card and about.card not in thing.aims
    if not isinstance(target, Piece) or len(wishes) != 2 or is_of_another or not _always_picks_twice(thing, piece):
        return targets
    alike = [each for each in wishes if (each.side, each.printed.type) == (target.side, target.printed.type)]
    if len(alike) != 1:
        return targets
    return [target if each in alike else each for each in wishes if each in alike or each in table.scene.pieces]


def _always_picks_twice(thing: Thing, piece: Piece) -> bool:
    """In one ability, and not once in each of its options, or only on some condition."""
    trees = [each.tree for each in ([thing.ability] if thing.ability else card_sense.at_work(piece.printed))]
    is_sure = len(trees) == 1 and not any(isinstance(node, _BRANCHES) for node in n.walk(trees[0]))
    return is_sure and sum(aim.is_picked for aim in aims(trees[0])) == 2


def _donors(table: Table, thing: Thing, targets: list[Piece | str]) -> list[Piece]:
    """Damage is moved from the first card chosen, but a call often names only the one that it is moved to."""
    piece, about = table.piece(thing), table.reading.asked.about
    trees = [each.tree for each in ([thing.ability] if thing.ability else piece.printed.abilities)]
    picks = [(move.cards, move.to) for tree in trees for move in n.find(tree, n.MoveDamage)]
    picks_both = any(all(getattr(cards, "pick", "") == "chosen" for cards in pair) for pair in picks)
    target = targets[0] if len(targets) == 1 else None
    if not picks_both or not isinstance(target, Piece) or target.side == piece.side:
        return []
    if target.damage and about and about.what is What.HEALED:
        return []
    hurt = [each for each in table.scene.pieces if each.zone == "play" and each.damage and each is not target]
    return sorted((each for each in hurt if each.printed.type == "character"), key=lambda e: e.side != piece.side)[:1]


def _left_open(table: Table) -> Party | None:
    """What must be chosen is found by not choosing it. Nor is a card that could be picked for one of several places."""
    asked = table.reading.asked
    if not asked.about or not asked.about.card:
        return asked.chosen
    is_sorted = asked.about.what in (What.TO_INKWELL, What.TO_DECK, What.TO_DISCARD)
    is_open = asked.form is Form.FORCED or (is_sorted and table.piece(asked.about.card).zone == "deck")
    return asked.about.card if is_open else asked.chosen


def _as_many_as_it_picks(table: Table, thing: Thing, party: Thing) -> list[Piece]:
    """Aimed at "one of my two", a card that picks one picks the first. Whether it can pick both is a question."""
    picks = [aim.cards.count for aim in _aims(thing, table.piece(thing)) if aim.is_picked]
    is_asked = table.reading.asked.form in (Form.LEGAL, Form.CHOOSABLE, Form.POSSIBLE)
    return table.pieces[party][:1] if picks == [1] and thing.count == 1 and not is_asked else table.pieces[party]


def _aims(thing: Thing, piece: Piece) -> list[Aim]:
    abilities = [thing.ability] if thing.ability else [*piece.printed.abilities, *card_sense.at_work(piece.printed)]
    return [aim for ability in dict.fromkeys(abilities) for aim in aims(ability.tree)]
