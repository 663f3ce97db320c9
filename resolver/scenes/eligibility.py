"""What is printed on a card, and whether that lets it take a role."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.engine.cards import Printed
from resolver.engine.dispatch import COMPARE
from resolver.scenes.scene import Piece, Scene


def keyword(printed: Printed, name: str) -> n.Keyword | None:
    trees = (ability.tree for ability in printed.abilities)
    return next((tree for tree in trees if isinstance(tree, n.Keyword) and tree.name == name), None)


def could_fit(scene: Scene, piece: Piece, filter: n.Filter) -> bool:
    """False if what is printed on the piece rules it out."""
    printed = piece.printed
    match filter:
        case n.OfType(types):
            return not types or any(map(printed.is_a, types)) or (piece.invented and not piece.settled)
        case n.AllOf(parts):
            return all(could_fit(scene, piece, part) for part in parts)
        case n.AnyOf(parts):
            return any(could_fit(scene, piece, part) for part in parts)
        case n.WithKeyword() | n.Without(n.WithKeyword()) | n.Valued("strength" | "willpower") if scene.lenient:
            return True
    return piece.invented or is_printed(printed, filter) is not False


def is_printed(printed: Printed, filter: n.Filter) -> bool | None:
    """None if the filter isn't about what is printed."""
    match filter:
        case n.OfType(types):
            return not types or any(map(printed.is_a, types))
        case n.Classified(names):
            return not {*printed.classifications, *printed.inks}.isdisjoint(names)
        case n.Named(names):
            return not set(printed.names).isdisjoint(names)
        case n.WithKeyword(name):
            return bool(keyword(printed, name))
        case n.InState("inkable"):
            return printed.inkable
        case n.Valued(stat, n.Bound(comparison, int(than))) if stat != "damage":
            return getattr(printed, stat) is not None and bool(COMPARE[comparison](getattr(printed, stat), than))
        case n.Without(inner):
            return None if (found := is_printed(printed, inner)) is None else not found
    return None


def voice(printed: Printed) -> int:
    """The cost that it sings with."""
    singer = keyword(printed, "Singer")
    return (singer and singer.value) or printed.cost


def shift_of(printed: Printed) -> n.Shift | None:
    return next((each.tree for each in printed.abilities if isinstance(each.tree, n.Shift)), None)
