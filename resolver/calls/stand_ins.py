"""The cards that a call only describes: what is printed on them, and what they are called."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from grammar.cards import nodes as n
from grammar.cards.tokens import INKS
from grammar.cards.wording.words import listed, phrase
from resolver.calls.reading import Happening, Thing
from resolver.engine.cards import CardAbility, Player, Printed
from resolver.scenes.bystanders import KEYWORD_VALUES, reprint, teach
from resolver.scenes.scene import Piece, Unstageable
from resolver.situations.question import What

_STATS = ("cost", "strength", "willpower", "lore")
_PLACES = {What.TO_HAND: n.Place("hand"), What.TO_INKWELL: n.Place("inkwell"), What.TO_DECK: n.Place("bottom")}
_TO_A_CARD: dict[What, Callable[[n.Cards], n.Effect]] = {
    What.BANISHED: n.Banish,
    What.EXERTED: n.Exert,
    What.READIED: n.Ready,
}
_TO_A_PLAYER: dict[What, Callable[[int], n.Effect]] = {
    What.DRAWS: n.Draw,
    What.GAINS_LORE: n.GainLore,
    What.LOSES_LORE: n.LoseLore,
    What.GETS_DROPS: n.GetInkDrops,
}
# For damage, healing or a bonus that the call gives no number for.
USUAL_AMOUNT = 2
# The names of the character that damage is moved from, and of stand-ins that have to share a name.
DONOR, NAMESAKE = "Donor", "Namesake"


def impose(thing: Thing, piece: Piece) -> None:
    """What the call says has the last word, whatever a role would like."""
    facts = thing.facts
    if piece.invented:
        _print(thing, piece)
    else:
        for name, value in thing.keywords.items():
            if not any(each.tree == n.Keyword(name, value) and not each.paragraph for each in piece.printed.abilities):
                teach(piece, n.Keyword(name, value or KEYWORD_VALUES.get(name)))
    piece.exerted, piece.drying = bool(facts.get("exerted", piece.exerted)), bool(facts.get("drying", piece.drying))
    if "damage" in facts:
        piece.damage = facts["damage"]
    elif "damaged" in facts:
        piece.damage = max(piece.damage, 1) * facts["damaged"]
    willpower = piece.printed.willpower
    if piece.invented and "willpower" not in facts and willpower and willpower <= piece.damage:
        reprint(piece, willpower=piece.damage + 1)


def _print(thing: Thing, piece: Piece) -> None:
    facts, printed = thing.facts, piece.printed
    stats = {stat: facts[stat] for stat in _STATS if stat in facts and getattr(printed, stat) is not None}
    kept = [a for a in printed.abilities if not isinstance(a.tree, n.Keyword) or not (thing.keywords or thing.lacks)]
    keywords = [n.Keyword(name, value or KEYWORD_VALUES.get(name)) for name, value in thing.keywords.items()]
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


def text(does: Happening, type: str, target: Printed | None, is_own: bool) -> n.Ability:
    """The plainest text that does what the call says. `is_own` is whether the player that it is about is its own."""
    cards = n.Cards("chosen", 1, (n.OfType((target.type if target else "character",)),), label=1)
    is_for_all = does.word == "all" or bool(does.card and does.card.facts.get("all"))
    effect = _effect(does, n.changed(cards, pick="all", count=None) if is_for_all else cards)
    if not is_own and isinstance(effect, n.Draw | n.Discard | n.GainLore | n.LoseLore | n.GetInkDrops):
        effect = n.By(n.Players("all", "opponent", label=2), effect)
    return n.Action(effect) if type == "action" else n.Activated((n.Pay(1),), effect)


def _effect(does: Happening, chosen: n.Cards) -> n.Effect:
    what, amount = does.what, does.amount
    a_card = n.Cards("some", amount or 1, (n.OfType((), card=True),), label=1)
    match what:
        case _ if what in _TO_A_CARD:
            return _TO_A_CARD[what](chosen)
        case _ if what in _TO_A_PLAYER:
            return _TO_A_PLAYER[what](amount or 1)
        case _ if what in _PLACES:
            return n.Put(chosen if does.card and does.card.type else n.Top(1, n.You(), label=1), (_PLACES[what],))
        case What.TAKES_DAMAGE if does.word == "moved":
            donor = n.Cards("all", None, (n.OfType(("character",)), n.Named((DONOR,))), label=3)
            return n.MoveDamage(amount or USUAL_AMOUNT, donor, chosen)
        case What.TAKES_DAMAGE:
            return (n.PutDamage if does.word else n.Deal)(amount or USUAL_AMOUNT, chosen)
        case What.HEALED:
            return n.RemoveDamage(amount or n.UpTo(USUAL_AMOUNT), chosen)
        case What.MODIFIED | What.CHOSEN | What.AFFECTED:
            return n.Continuous(chosen, (_change(does),), None, "this turn")
        case What.COUNTS_AS if does.word:
            gains = n.Gains(n.Keyword(does.word, amount or KEYWORD_VALUES.get(does.word)))
            return n.Continuous(chosen, (gains,), None, "until your next turn")
        case What.DISCARDS:
            return n.Discard(a_card)
        case What.PLAYED:
            return n.Play(n.changed(a_card, count=1), free=True)
    raise Unstageable


def _change(does: Happening) -> n.Gets:
    """A card that is only said to be chosen or affected loses a little Strength."""
    change = does.amount or (USUAL_AMOUNT if does.what is What.MODIFIED else -1)
    stat = cast("n.Stat", does.word.lstrip("-") or "strength")
    return n.Gets(stat, -1 if change < 0 or does.word.startswith("-") else 1, abs(change))


def name_all(pieces: dict[Piece, Thing | None]) -> None:
    """For what the call says of each: "your 3/5 character with Ward"."""
    taken: set[str] = set()
    for piece, thing in pieces.items():
        if piece.invented:
            first = _name(piece, thing)
            name = next(each for k in range(1, 99) if (each := f"{first} #{k}".removesuffix(" #1")) not in taken)
            taken.add(name)
            known = piece.printed.names[:1]
            full_name = f"{known[0]} - {name}" if known else name
            piece.printed = replace(piece.printed, full_name=full_name, names=known or (name,))


def _name(piece: Piece, thing: Thing | None) -> str:
    printed = piece.printed
    is_any_card = thing and not thing.type and piece.zone != "play"
    kind = "song" if printed.is_a("song") else "card" if is_any_card else printed.type
    words = [*printed.inks, *(word for word in printed.classifications if word != "Song")]
    keywords = [_keyword(each.tree) for each in printed.abilities if isinstance(each.tree, n.Keyword)]
    traits = [*_stated_numbers(printed, thing.facts if thing else {}), "uninkable" * (not printed.inkable), *words]
    return phrase(Player(piece.side).possessive, *traits, kind, keywords and f"with {listed(keywords)}")


def _stated_numbers(printed: Printed, facts: dict[str, int]) -> list[str]:
    said = {stat: f"{facts[stat]}-{stat.title()}" for stat in ("strength", "willpower", "lore") if stat in facts}
    if "strength" in said and "willpower" in said:
        said["strength"] = f"{printed.strength}/{printed.willpower}"
        del said["willpower"]
    return [*said.values(), *[f"cost-{printed.cost}"] * ("cost" in facts)]


def _keyword(keyword: n.Keyword) -> str:
    sign = "+" if keyword.name in ("Resist", "Challenger") else ""
    return phrase(keyword.name, keyword.value and f"{sign}{keyword.value}")
