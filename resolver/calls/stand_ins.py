"""The cards that a call only describes: what is printed on them, and what they are called."""

from __future__ import annotations

from dataclasses import replace

from grammar.cards import nodes as n
from grammar.cards.tokens import INKS
from grammar.cards.wording.words import listed, phrase
from resolver.calls.reading import Happening, Thing
from resolver.engine.cards import CardAbility, Player, Printed
from resolver.scenes.bystanders import KEYWORD_VALUES, reprint, teach
from resolver.scenes.scene import Piece, Unstageable
from resolver.situations.question import What

_STATS = ("cost", "strength", "willpower", "lore")
_PLACES = {What.TO_HAND: "hand", What.TO_INKWELL: "inkwell", What.TO_DECK: "bottom"}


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
    piece.damage = facts.get("damage", max(piece.damage, 1) * facts["damaged"] if "damaged" in facts else piece.damage)
    if piece.invented and piece.printed.willpower and "willpower" not in facts:
        reprint(piece, willpower=max(piece.printed.willpower, piece.damage + 1))


def _print(thing: Thing, piece: Piece) -> None:
    facts, printed = thing.facts, piece.printed
    stats = {stat: facts[stat] for stat in _STATS if stat in facts and getattr(printed, stat) is not None}
    kept = [a for a in printed.abilities if not isinstance(a.tree, n.Keyword) or not (thing.keywords or thing.lacks)]
    keywords = [n.Keyword(name, value or KEYWORD_VALUES.get(name)) for name, value in thing.keywords.items()]
    if "Sing Together" in thing.keywords and not thing.keywords["Sing Together"]:
        keywords = [n.Keyword("Sing Together", facts.get("cost", printed.cost))]
    words = list(dict.fromkeys(thing.classifications)) or [
        w for w in (*printed.classifications, *printed.inks) if w not in thing.lacks
    ]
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
        case What.TAKES_DAMAGE if does.word == "moved":
            own = n.Cards("all", None, (n.OfType(("character",)), n.Named(("Donor",))), label=3)
            return n.MoveDamage(amount or 2, own, chosen)
        case What.TAKES_DAMAGE:
            return (n.PutDamage if does.word else n.Deal)(amount or 2, chosen)
        case What.HEALED:
            return n.RemoveDamage(amount or n.UpTo(2), chosen)
        case What.BANISHED | What.EXERTED | What.READIED:
            return (
                n.Banish(chosen)
                if what is What.BANISHED
                else n.Exert(chosen)
                if what is What.EXERTED
                else n.Ready(chosen)
            )
        case What.TO_HAND | What.TO_INKWELL | What.TO_DECK:
            cards = chosen if does.card and does.card.type else n.Top(1, n.You(), label=1)
            return n.Put(cards, (n.Place(_PLACES[what]),))  # type: ignore[arg-type]
        case What.MODIFIED | What.CHOSEN | What.AFFECTED:
            change = amount or (2 if what is What.MODIFIED else -1)
            sign = -1 if change < 0 or does.word.startswith("-") else 1
            gets = n.Gets(does.word.lstrip("-") or "strength", sign, abs(change))  # type: ignore[arg-type]
            return n.Continuous(chosen, (gets,), None, "this turn")
        case What.COUNTS_AS if does.word:
            gains = n.Gains(n.Keyword(does.word, amount or KEYWORD_VALUES.get(does.word)))
            return n.Continuous(chosen, (gains,), None, "until your next turn")
        case What.DISCARDS:
            return n.Discard(a_card)
        case What.PLAYED:
            return n.Play(n.changed(a_card, count=1), free=True)
        case What.DRAWS | What.GAINS_LORE | What.LOSES_LORE | What.GETS_DROPS:
            verbs = {What.DRAWS: n.Draw, What.GAINS_LORE: n.GainLore, What.LOSES_LORE: n.LoseLore}
            return verbs.get(what, n.GetInkDrops)(amount or 1)  # type: ignore[no-any-return]
    raise Unstageable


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
    printed, facts = piece.printed, thing.facts if thing else {}
    is_whole = "strength" in facts and "willpower" in facts
    stats = [f"{printed.strength}/{printed.willpower}"] if is_whole else []
    stats += [
        f"{facts[s]}-{s.title()}"
        for s in ("strength", "willpower", "lore")
        if s in facts and (s == "lore" or not is_whole)
    ]
    stats += [f"cost-{printed.cost}"] * ("cost" in facts)
    kind = (
        "song"
        if printed.is_a("song")
        else "card"
        if thing and not thing.type and piece.zone != "play"
        else printed.type
    )
    words = [*printed.inks, *(word for word in printed.classifications if word != "Song")]
    trees = [each.tree for each in printed.abilities if isinstance(each.tree, n.Keyword)]
    keywords = [phrase(k.name, k.value and f"{'+' * (k.name in ('Resist', 'Challenger'))}{k.value}") for k in trees]
    owner = Player(piece.side).possessive
    return phrase(
        owner, *stats, "uninkable" * (not printed.inkable), *words, kind, keywords and f"with {listed(keywords)}"
    )
