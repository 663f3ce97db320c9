"""Gives a stand-in the text that a call says it has, and makes up a card for an effect that has none."""

from __future__ import annotations

from collections.abc import Iterator

from grammar.cards import nodes as n
from resolver.calls.readings import card_sense
from resolver.calls.readings.reading import Deed, Happening, Party, Thing
from resolver.calls.staging import stand_in_texts
from resolver.calls.staging.table import Table
from resolver.engine.cards import Player
from resolver.scenes import eligibility
from resolver.scenes.bystanders import reprint, teach
from resolver.scenes.scene import ME, Move, Piece, facing
from resolver.situations.question import Form, What

_HARMS = (What.BANISHED, What.TAKES_DAMAGE, What.EXERTED, What.TO_HAND, What.TO_INKWELL, What.TO_DECK, What.CHOSEN)
_FATES = (What.BANISHED, What.SURVIVES)
_VALUES = (What.STRENGTH, What.STRENGTH_CHANGE, What.WILLPOWER, What.LORE_VALUE, What.DEALS_DAMAGE)
# What the size of an effect decides.
_COMES_TO: dict[What, tuple[What, ...]] = {
    What.TAKES_DAMAGE: (What.TAKES_DAMAGE, What.DAMAGE, *_FATES),
    What.HEALED: (What.HEALED, What.DAMAGE),
    **dict.fromkeys((What.MODIFIED, What.CHOSEN, What.AFFECTED), _VALUES),
}
_A_LOT = 9


def activation_costs(table: Table, piece: Piece) -> tuple[n.Effect, ...]:
    """Of a stand-in's ability. Whether it has the exert symbol matters only where its use is what is asked about."""
    facts, asked = table.facts(piece), table.reading.asked
    is_asked = (
        asked.form is Form.LEGAL and asked.deed and asked.deed.card and asked.deed.card is table.things.get(piece)
    )
    if "exerts" in facts or not is_asked:
        # An item that is made up for an effect takes no ink.
        exerts = bool(facts.get("exerts", not table.things.get(piece)))
    else:
        exerts = not table.case("whether the ability has ⟳ in its cost", "If it has", "If it costs only ink")
    ink = facts.get("price", int(not exerts))
    return (*[n.Exert(n.This(piece.printed.type), dry=True)] * exerts, *[n.Pay(ink)] * bool(ink))


def give_text(table: Table, piece: Piece, does: Happening, aimed_at: Party | None) -> None:
    """Makes a stand-in do what the call says, and gives it something to do it to."""
    target = table.piece(aimed_at) if isinstance(aimed_at, Thing) else None
    does = _with_an_amount(table, does)
    amount, player = does.amount or stand_in_texts.USUAL_AMOUNT, aimed_at if isinstance(aimed_at, str) else None
    effect = stand_in_texts.effect(_all_it_does(table, piece, does), target.printed if target else player, piece.side)
    is_action = piece.printed.type == "action"
    teach(piece, n.Action(effect) if is_action else n.Activated(activation_costs(table, piece), effect))
    if does.word == "moved":
        donor = table.extra(piece.side)
        reprint(donor, names=(stand_in_texts.DONOR,), willpower=amount + 1)
        donor.damage = amount
    for each in table.pieces[aimed_at] if isinstance(aimed_at, Thing) else ():
        if does.what is What.HEALED:
            each.wound(amount)
        elif does.what is What.READIED and not table.scene.moves:
            each.exerted = True


def _with_an_amount(table: Table, does: Happening) -> Happening:
    """One that the call leaves out is varied, where the question is of what it comes to."""
    asked = table.reading.asked
    about, card = asked.about, does.card
    if does.amount or not about or about.what not in _COMES_TO.get(does.what, ()):
        return does
    is_of_another = card and about.card not in (card, None)
    # A card's own text, or its Vanish, may be why its fate is asked.
    has_another_point = card and (card.card or card.keywords.keys() - {"Resist"} or table.reading.things[2:])
    is_open = asked.form is Form.AMOUNT or (
        about.what in _FATES and asked.form is Form.HAPPENS and not has_another_point
    )
    if is_of_another or not is_open:
        return does
    amounts = (stand_in_texts.USUAL_AMOUNT, 1, _A_LOT if about.what in _FATES else 3)
    case = table.case("how much the effect is for", *(f"With {each}" for each in amounts))
    return does._replace(amount=amounts[case]) if case else does


def _all_it_does(table: Table, piece: Piece, does: Happening) -> list[Happening]:
    """In the order told, as in "it draws 2, then discards 3"."""
    thing = table.things.get(piece)
    told = [each for each in table.reading.taken if thing and each.by is thing]
    parts = {each.what: each for each in told if each.what is does.what or stand_in_texts.is_for_a_player(each)}
    if does.what in parts and not parts[does.what].amount:
        parts[does.what] = parts[does.what]._replace(amount=does.amount)
    return list((parts if does.what in parts else {does.what: does} | parts).values())


def plain_effects(table: Table, deed: Deed, next_side: str) -> Iterator[Move]:
    """One for each card that it is done to."""
    effect = deed.effect
    assert effect is not None
    card, side = effect.card, deed.side or _unsaid_side(table, effect, next_side)
    targets = table.pieces[card] if card and card.type and not card.facts.get("all") else []
    for place in range(len(targets) or 1):
        yield made_up(table, side, effect, targets[place : place + 1])


def discounts(table: Table, deed: Deed, piece: Piece, side: str) -> Iterator[Move]:
    """For "I paid only 2 for it", where no other card of the call would make it so."""
    paid = [each.amount for each in table.reading.taken if each.what is What.PAYS and each.card is deed.card]
    others = (thing for thing in table.reading.things if thing is not deed.card)
    is_explained = deed.is_shift or deed.singers is not None or deed.drops or any(map(_could_save, others))
    if paid and paid[0] is not None and paid[0] < piece.printed.cost and not is_explained:
        yield made_up(table, side, Happening(What.SAVES, deed.card, amount=piece.printed.cost - paid[0]), [])


def _could_save(thing: Thing) -> bool:
    return What.SAVES in card_sense.card_does(thing.card) if thing.card else thing.zone == "discard"


def made_up(table: Table, side: str, effect: Happening, targets: list[Piece]) -> Move:
    """An action does it, or an item where a card would notice an action."""
    is_noticed = effect.what is not What.CHOSEN and any(map(_notices_an_action, table.things))
    by_an_item = is_noticed or effect.what is What.SAVES
    piece = table.extra(side, "play", "item") if by_an_item else table.extra(side, "hand", "action")
    reprint(piece, cost=0)
    give_text(table, piece, effect, effect.card)
    table.aims[piece] = [*targets]
    return Move(side, n.Verb.ACTIVATE if by_an_item else n.Verb.PLAY, piece)


def _notices_an_action(piece: Piece) -> bool:
    nodes = (node for ability in piece.printed.abilities for node in n.walk(ability.tree))
    plays = (node for node in nodes if isinstance(node, n.Event | n.Cant) and node.verb is n.Verb.PLAY)
    kinds = (kind for each in plays for kind in n.find(each, n.OfType))
    return any("action" in each.types or not each.types for each in kinds) or bool(
        eligibility.keyword(piece.printed, "Vanish")
    )


def _unsaid_side(table: Table, effect: Happening, next_side: str) -> str:
    natural = _natural_side(effect)
    # Against these keywords it matters whose the effect is.
    if effect.card and {"Ward", "Vanish"} & effect.card.keywords.keys():
        return natural
    if table.turn or next_side or not effect.card:
        return table.turn or next_side or natural
    return whose_turn(table, natural)


def whose_turn(table: Table, usual: str) -> str:
    """Where the call doesn't say. It is varied if a card cares."""
    if not any(n.find(each.tree, n.Turn) for card in table.reading.cards for each in card.abilities):
        return usual
    sides = usual, facing(usual)
    cases = (f"On {Player(table.name(side)).possessive} turn" for side in sides)
    return sides[table.case("whose turn it is", *cases)]


def _natural_side(effect: Happening) -> str:
    """Players harm the other's cards, and help their own."""
    if not effect.card:
        return effect.player or ME
    is_harm = effect.what in _HARMS or effect.word.startswith("-") or (effect.amount or 0) < 0
    return facing(effect.card.side) if is_harm and effect.card.zone not in ("discard", "deck") else effect.card.side
