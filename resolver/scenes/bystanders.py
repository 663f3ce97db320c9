"""The invented cards of a scene: plain ones to fill a role, and actions that make one thing happen."""

from __future__ import annotations

from dataclasses import fields, replace
from functools import cache
from typing import Any

from grammar.cards import nodes as n
from grammar.cards.tokens import INKS
from resolver.engine.cards import CardAbility, Printed
from resolver.scenes.scene import Piece, Scene

_STATS = {"character": (2, 9, 1, None), "location": (None, 9, 1, 1)}
_CARD = n.OfType((), card=True)
_OPPONENTS = n.Players("all", "opponent", label=1)
KEYWORD_VALUES = {"Challenger": 2, "Resist": 1, "Singer": 5, "Boost": 1, "Sing Together": 6}
_NEAREST = {"<": -1, ">": 1}


@cache
def plain(type: str) -> Printed:
    """It has no name until the scene is finished."""
    kind, classifications = ("action", ("Song",)) if type == "song" else (type, ())
    strength, willpower, lore, move_cost = _STATS.get(kind, (None,) * 4)
    return Printed("", (), kind, 2, True, (), classifications, strength, willpower, lore, move_cost, ())


def bystander(scene: Scene, side: str, zone: str = "play", type: str = "character") -> Piece:
    return scene.add(Piece(plain(type), side=side, zone=zone, invented=True))


def reprint(piece: Piece, **changes: Any) -> None:
    piece.printed = replace(piece.printed, **changes)


def teach(piece: Piece, tree: n.Ability) -> None:
    reprint(piece, abilities=(*piece.printed.abilities, CardAbility(None, tree)))


def print_to_fit(scene: Scene, piece: Piece, filter: n.Filter) -> None:
    """A filter that isn't about what is printed leaves the piece as it is."""
    printed = piece.printed
    match filter:
        case n.OfType((type, *_)):
            piece.printed = plain("item" if type == "non-character" else type)
        case n.Classified((name, *_)) if name in INKS:
            reprint(piece, inks=(*printed.inks, name))
        case n.Classified((name, *_)):
            reprint(piece, classifications=(*printed.classifications, name))
        case n.Named((name, *_)):
            reprint(piece, names=(name,))
        case n.WithKeyword(name):
            teach(piece, n.Keyword(name, KEYWORD_VALUES.get(name)))
        case n.Without(n.InState("inkable")):
            reprint(piece, inkable=False)
        case n.Valued(stat, n.Bound(comparison, than)) if stat != "damage":
            limit = than if isinstance(than, int) else 9 if ">" in comparison else 1
            reprint(piece, **{stat: max(limit + _NEAREST.get(comparison, 0), int(stat == "willpower"))})
        case n.Extreme(stat) if stat != "damage":
            reprint(piece, **{stat: 11})
        case n.DifferentNames():
            reprint(piece, cost=len(scene.pieces))


def put_on_the_edge(scene: Scene, piece: Piece, filter: n.Valued) -> None:
    """Where another ability moves the stat, the piece fits only with it, or only without it."""
    nudge, than = scene.nudges.get(filter.stat), filter.bound.than
    if nudge and isinstance(than, int) and filter.bound.comparison in ("<=", "=", ">="):
        toward = filter.bound.comparison != (">=" if nudge < 0 else "<=")
        reprint(piece, **{filter.stat: than - nudge * toward})


def prop(scene: Scene, side: str, deed: str, target: Piece | None = None) -> Piece:
    """An action in that player's hand that does the deed, to the target if it has one."""
    name, purpose, effect = _deeds(target.printed.type if target else "character")[deed]
    piece = bystander(scene, side, "hand", "action")
    reprint(piece, names=(f"Plain {name}",), cost=1, abilities=(CardAbility(None, n.Action(effect)),))
    piece.purpose, piece.wishes, piece.settled = purpose, [target] if target else [], True
    return piece


@cache
def _deeds(type: str) -> dict[str, tuple[str, str, n.Effect]]:
    chosen = n.Cards("chosen", 1, (n.OfType((type,)),), label=1)
    a_card, top = n.Cards("some", 1, (_CARD,), label=1), n.Top(1, n.You(), label=1)
    discarded = n.Cards("some", 1, (n.In("discard", n.You()), _CARD), label=1)
    their_discard = n.By(_OPPONENTS, n.Discard(n.changed(a_card, label=2)))
    return {
        "banish": ("Banishing", "banish {}", n.Banish(chosen)),
        "damage": ("Damage", "deal 2 damage to {}", n.Deal(2, chosen)),
        "heal": ("Healing", "remove damage from {}", n.RemoveDamage(n.UpTo(2), chosen)),
        "exert": ("Exerting", "exert {}", n.Exert(chosen)),
        "ready": ("Readying", "ready {}", n.Ready(chosen)),
        "weaken": ("Weakening", "give {} -2 ¤", n.Continuous(chosen, (n.Gets("strength", -1, 2),), None, "this turn")),
        "strengthen": (
            "Strength",
            "give {} +9 ¤",
            n.Continuous(chosen, (n.Gets("strength", 1, 9),), None, "this turn"),
        ),
        "return": ("Return", "return {} to hand", n.Put(chosen, (n.Place("hand"),))),
        "recover": ("Recovery", "take {} from the discard", n.Put(discarded, (n.Place("hand"),))),
        "mill": ("Milling", "put the deck's top card into the discard", n.Put(top, (n.Place("discard"),))),
        "ink": ("Inking", "put the deck's top card into the inkwell", n.Put(top, (n.Place("inkwell"),))),
        "tuck": ("Tucking", "put a card under {}", n.Put(top, (n.Place("under", n.changed(chosen, label=2)),))),
        "draw": ("Draw", "draw a card", n.Draw(1)),
        "make draw": ("Gift", "make the other player draw", n.By(_OPPONENTS, n.Draw(1))),
        "discard": ("Discard", "discard {}", n.Discard(a_card)),
        "make discard": ("Theft", "make the other player discard", their_discard),
        "gain lore": ("Lore", "gain 1 lore", n.GainLore(1)),
        "drain": ("Drain", "make the other player lose 1 lore", n.By(_OPPONENTS, n.LoseLore(1))),
        "ink drop": ("Drop", "get an ink drop", n.GetInkDrops(1)),
    }


def name_all(scene: Scene) -> None:
    """Names each invented card for what it is. Those that are alike and only fill a zone share a name."""
    singled_out = {piece for move in scene.moves for piece in move.pieces}
    singled_out |= {wish for piece in scene.pieces for wish in piece.wishes}
    named: dict[object, Printed] = {}
    taken: set[str] = set()
    for piece in (piece for piece in scene.pieces if piece.invented):
        alone = piece.zone == "play" or piece in singled_out
        likeness = piece if alone else (piece.side, *(getattr(piece.printed, f.name) for f in fields(Printed)))
        if likeness not in named:
            first = _name(piece, alone)
            name = next(each for k in range(1, 99) if (each := f"{first} {k}".removesuffix(" 1")) not in taken)
            taken.add(name)
            named[likeness] = replace(piece.printed, full_name=name, names=_names(name, piece.printed.type))
        piece.printed = named[likeness]


def _name(piece: Piece, alone: bool) -> str:
    printed = piece.printed
    if printed.names:
        return printed.names[0] if piece.purpose else f"{printed.names[0]} - Stand-in"
    keywords = [ability.tree.name for ability in printed.abilities if isinstance(ability.tree, n.Keyword)]
    kind = "Song" if printed.is_a("song") else printed.type.title()
    words = [*keywords, *printed.inks, *(word for word in printed.classifications if word != "Song")]
    if kind == "Character" and alone:
        return " ".join([*words, "Bystander"])
    return " ".join([*(words or ["Plain" if alone else "Spare"]), kind])


def _names(full_name: str, type: str) -> tuple[str, ...]:
    name = full_name.partition(" - ")[0]
    return (name, *name.split(" & ")) if " & " in name and type == "character" else (name,)
