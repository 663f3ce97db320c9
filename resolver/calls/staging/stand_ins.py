"""The cards that a call only describes: what is printed on them, and what they are called."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import fields, replace
from itertools import count
from typing import cast

from grammar.cards import nodes as n
from grammar.cards.tokens import INKS
from grammar.cards.wording.words import listed, phrase
from resolver.calls.readings.reading import Thing
from resolver.engine.cards import CardAbility, Player, Printed
from resolver.scenes.bystanders import KEYWORD_VALUES, plain, reprint, teach
from resolver.scenes.scene import Piece, Scene

_CHANGEABLE = ("strength", "willpower", "lore")
# The names of stand-ins that have to share a name, and of one that mustn't.
NAMESAKE, STRANGER = "Namesake", "Stranger"
_A_SHIFT_COST = 2
# The fields that make one card like another.
PRINT = [field.name for field in fields(Printed) if field.init]


def impose(thing: Thing, piece: Piece) -> None:
    """What the call says has the last word, whatever a role would like."""
    facts = thing.facts
    if piece.invented:
        _print(thing, piece)
    else:
        for name, value in _keywords(thing).items():
            if not any(each.tree == n.Keyword(name, value) and not each.paragraph for each in piece.printed.abilities):
                teach(piece, n.Keyword(name, value or KEYWORD_VALUES.get(name)))
    if facts.get("away"):
        piece.location = None
    piece.exerted, piece.drying = bool(facts.get("exerted", piece.exerted)), bool(facts.get("drying", piece.drying))
    if "damage" in facts:
        piece.damage = facts["damage"]
    elif "damaged" in facts:
        piece.damage = max(piece.damage, 1) * facts["damaged"]
    willpower = piece.printed.willpower
    if piece.invented and "willpower" not in facts and willpower and willpower <= piece.damage:
        reprint(piece, willpower=piece.damage + 1)


def bring_to_its_values(thing: Thing, piece: Piece) -> None:
    """A value that isn't the printed one comes from a text that is added for it."""
    for stat in _CHANGEABLE:
        printed, wanted = getattr(piece.printed, stat), thing.facts.get(f"{stat}_now", thing.facts.get(stat))
        if printed is not None and wanted not in (None, printed):
            gets = n.Gets(cast("n.Stat", stat), 1 if wanted > printed else -1, abs(wanted - printed))
            teach(piece, n.Static(n.Continuous(n.This(piece.printed.type), (gets,))))


def shift_of(thing: Thing | None) -> n.Shift:
    """The kind of Shift that the call gives a stand-in, such as "Puppy Shift"."""
    said = [(name, cost) for name, cost in (thing.keywords.items() if thing else ()) if name.endswith("Shift")]
    name, cost = said[0] if said else ("", None)
    kind, price = name.removesuffix("Shift").strip(), n.Pay(cost or _A_SHIFT_COST)
    if kind in ("", "Temporary"):
        return n.Shift(price, temporary=bool(kind))
    return (
        n.Shift(price, kind.lower())
        if kind in ("Universal", "Combo", "Duo")
        else n.Shift(price, "classification", kind)
    )


def _keywords(thing: Thing) -> dict[str, int | None]:
    return {name: value for name, value in thing.keywords.items() if not name.endswith("Shift")}


def _print(thing: Thing, piece: Piece) -> None:
    if "Song" in thing.lacks and piece.printed.is_a("song"):
        piece.printed = plain("action")
    facts, printed = thing.facts, piece.printed
    stated = (stat for stat in ("cost", *_CHANGEABLE) if stat in facts and getattr(printed, stat) is not None)
    stats = {stat: max(facts[stat], 0) for stat in stated}
    kept = [a for a in printed.abilities if not isinstance(a.tree, n.Keyword) or not (thing.keywords or thing.lacks)]
    kept = [a for a in kept if not (isinstance(a.tree, n.Shift) and "Shift" in thing.lacks)]
    kept += [thing.ability] if thing.ability and thing.ability not in kept else []
    keywords = [n.Keyword(name, value or KEYWORD_VALUES.get(name)) for name, value in _keywords(thing).items()]
    if "Sing Together" in thing.keywords and not thing.keywords["Sing Together"]:
        keywords = [n.Keyword("Sing Together", facts.get("cost", printed.cost))]
    unopposed = [word for word in (*printed.classifications, *printed.inks) if word not in thing.lacks]
    words = list(dict.fromkeys(thing.classifications)) or unopposed
    reprint(
        piece,
        **stats,
        inkable=bool(facts.get("inkable", printed.inkable)),
        abilities=(*[CardAbility(None, keyword) for keyword in keywords], *kept),
        inks=tuple(word for word in words if word in INKS),
        classifications=(*(w for w in words if w not in (*INKS, "Song")), *["Song"] * printed.is_a("song")),
    )


def name_all(scene: Scene, pieces: dict[Piece, Thing | None]) -> None:
    """For what the call says of each: "your 3/5 character with Ward".

    Like cards that only fill a zone are copies of one, so that the engine needn't try each in turn.
    """
    busy = {piece for move in scene.moves for piece in move.pieces}
    taken: set[str] = set()
    named: dict[Hashable, Printed] = {}
    for piece, thing in pieces.items():
        if not piece.invented:
            continue
        is_alone = piece.zone == "play" or piece in busy
        likeness = piece if is_alone else (thing, piece.side, piece.zone, *(getattr(piece.printed, f) for f in PRINT))
        if likeness not in named:
            first = _name(piece, thing, scene.names.get(piece.side, piece.side))
            name = next(each for k in count(1) if (each := f"{first} #{k}".removesuffix(" #1")) not in taken)
            taken.add(name)
            known = piece.printed.names
            full_name = f"{known[0]} - {name}" if known else name
            named[likeness] = replace(piece.printed, full_name=full_name, names=known or (name,))
        piece.printed = named[likeness]


def _name(piece: Piece, thing: Thing | None, owner: str) -> str:
    printed = piece.printed
    is_any_card = thing and not thing.type and piece.zone != "play"
    kind = "song" if printed.is_a("song") else "card" if is_any_card else printed.type
    words = [*printed.inks, *(word for word in printed.classifications if word != "Song")]
    keywords = [_keyword(each.tree) for each in printed.abilities if isinstance(each.tree, n.Keyword)]
    keywords += ["Shift"] * any(isinstance(each.tree, n.Shift) for each in printed.abilities)
    traits = [*_stated_numbers(printed, thing.facts if thing else {}), "uninkable" * (not printed.inkable), *words]
    return phrase(Player(owner).possessive, *traits, kind, keywords and f"with {listed(keywords)}")


def _stated_numbers(printed: Printed, facts: dict[str, int]) -> list[str]:
    said = {stat: f"{facts[stat]}-{stat.title()}" for stat in _CHANGEABLE if facts.get(stat, -1) >= 0}
    if "strength" in said and "willpower" in said:
        said["strength"] = f"{printed.strength}/{printed.willpower}"
        del said["willpower"]
    return [*said.values(), *[f"cost-{printed.cost}"] * ("cost" in facts)]


def _keyword(keyword: n.Keyword) -> str:
    sign = "+" if keyword.name in ("Resist", "Challenger") else ""
    return phrase(keyword.name, keyword.value and f"{sign}{keyword.value}")
