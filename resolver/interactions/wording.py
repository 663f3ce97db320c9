"""A finding in a breath: what is done, why the two cards matter to each other, and what comes of it."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from grammar import english
from grammar import nodes as n
from grammar.english.words import SYMBOLS, capitalized, listed
from resolver.engine import values
from resolver.engine.cards import CardAbility
from resolver.engine.game import Player, Step
from resolver.engine.rules import Rule
from resolver.interactions.weighing import Evidence
from resolver.rulings import facts, state
from resolver.staging.rehearsal import Rehearsal
from resolver.staging.scene import Move, Piece

_MOST_RULES = 8
_MOST_FACTS = 3
_KEYWORD_RULES = {
    "Alert": Rule.ALERT,
    "Bodyguard": Rule.BODYGUARD,
    "Boost": Rule.BOOST,
    "Challenger": Rule.CHALLENGER,
    "Evasive": Rule.EVASIVE,
    "Reckless": Rule.RECKLESS_NO_QUEST,
    "Adventurous": Rule.ADVENTUROUS_NO_CHALLENGE,
    "Resist": Rule.RESIST,
    "Rush": Rule.RUSH,
    "Singer": Rule.SINGER,
    "Sing Together": Rule.SING_TOGETHER,
    "Support": Rule.SUPPORT,
    "Vanish": Rule.VANISH,
    "Ward": Rule.WARD,
}


class Telling(NamedTuple):
    setting: str
    reason: str
    result: str
    rules: list[Rule]


def tell(evidence: Evidence) -> Telling:
    real, usual = evidence.real, set(evidence.control.game.steps)
    new = [step for step in real.game.steps if step not in usual]
    if real.stop:
        verdict = "That choice isn't legal." if real.stop.choice else "That isn't legal."
        return Telling(_setting(evidence), capitalized(real.stop.reason), verdict, list(dict.fromkeys(real.stop.rules)))
    reasons = evidence.reasons or _reasons(evidence, new)
    rules = [rule for step in reasons for rule in step.rules]
    rules += [rule for step in new if not evidence.reasons for rule in step.rules]
    reason = " ".join(dict.fromkeys(step.text for step in reasons))
    return Telling(_setting(evidence), reason, _result(evidence), list(dict.fromkeys(rules))[:_MOST_RULES])


# What is done


def _setting(evidence: Evidence) -> str:
    encounter, real = evidence.encounter, evidence.real
    deeds = [_deed(real, move, picked) for move, picked in zip(real.moves, real.picked, strict=True)]
    last = len(deeds) - 1
    deeds = [deed for k, deed in enumerate(deeds) if real.moves[k].verb != "end_turn" or k in (0, last)]
    acting = {piece for move in real.moves for piece in move.pieces} | {p for picked in real.picked for p in picked}
    if real.stop and real.stop.choice:
        acting.add(real.stop.choice)
    there = [_whereabouts(real, piece) for piece in (encounter.lead, encounter.guest) if piece not in acting]
    given = list(dict.fromkeys(_premises(evidence)))
    doing = ", then ".join(deed for k, deed in enumerate(deeds) if deed not in deeds[:k]) if deeds else ""
    having = f"with {listed(there)}" if there else ""
    return capitalized(", ".join(filter(None, (having, doing))) + (f" (given {listed(given)})" if given else ""))


def _premises(evidence: Evidence) -> Iterator[str]:
    for piece, condition in evidence.encounter.scene.premises:
        if not isinstance(condition, n.Turn) and not n.find(condition, n.Ref) and not piece.invented:
            if not (
                isinstance(condition, n.Is) and isinstance(condition.cards, n.Subject) and n.find(condition, n.Here)
            ):
                yield f"{evidence.real.label(piece)}'s “{english.condition(condition)}”"


def _whose(real: Rehearsal, piece: Piece) -> str:
    label, possessive = real.label(piece), Player(piece.side).possessive
    return label if label.startswith("your ") else f"{possessive} {label}"


def _whereabouts(real: Rehearsal, piece: Piece) -> str:
    place = {"play": "in play", "under": "under another card"}.get(piece.zone, f"in the {piece.zone}")
    return f"{_whose(real, piece)} {f'at {real.label(piece.at)}' if piece.at else place}"


def _deed(real: Rehearsal, move: Move, picked: list[Piece]) -> str:
    player, card, other = Player(move.side), move.card, move.other
    if card is None:
        return f"{player.possessive} turn ends"
    if real.stop and real.stop.choice and move is real.moves[-1]:
        picked = [*picked, real.stop.choice]
    if card.purpose:
        targets = [_whose(real, piece) for piece in card.wishes]
        return player.does(f"play an action to {card.purpose.format(*targets)}")
    name, actor = real.label(card), _whose(real, card)
    if card.damage and move.verb == "challenge":
        actor += f" with {card.damage} damage"
    target = (_whose(real, other) + f" with {other.damage} damage" * bool(other.damage)) if other else ""
    hosts, singers = ([real.label(piece) for piece in pieces] for pieces in (move.shift_onto, move.sung_by))
    if hosts or singers:
        deed = player.does(f"shift {name} onto {listed(hosts)}" if hosts else f"sing {name} with {listed(singers)}")
    elif move.verb in ("quest", "challenge", "move"):
        deed = f"{actor} {move.verb}s {'to ' * (move.verb == 'move')}{target}".strip()
    else:
        deed = player.does(f"{'use' if move.verb == 'activate' else move.verb} {name}")
    chosen = [_whose(real, piece) for piece in dict.fromkeys(picked) if not piece.invented or piece.zone == "play"]
    return deed + (f", choosing {listed(chosen)}" if chosen else "")


# Why


def _reasons(evidence: Evidence, new: list[Step]) -> list[Step]:
    encounter = evidence.encounter
    piece, ability = (encounter.guest, encounter.answer) if encounter.answer else (encounter.lead, encounter.ability)
    title = _title(evidence.real, piece, ability)
    if own := [step for step in new if step.text.lower().startswith(f"{title} triggers".lower())]:
        together = "though it leaves play at the same time " * (Rule.LEAVE_TOGETHER in own[0].rules)
        times = f"{len(own)} times " * (len(own) > 1)
        return [own[0]._replace(text=capitalized(f"{title} triggers {times}{together}".strip() + "."))]
    word = ability.tree.name if isinstance(ability.tree, n.Keyword) else title
    words = [word, *(g.ability.name for g in n.find(ability.tree, n.Gains) if isinstance(g.ability, n.Keyword))]
    naming = [step for step in new if any(each in step.text for each in words) and "resolves: “" not in step.text]
    if naming:
        return [next((step for step in naming if step.telling), naming[0])]
    return [Step(capitalized(f"{title} applies{_quoted(ability)}"), _rules_of(ability))]


def _title(real: Rehearsal, piece: Piece, ability: CardAbility) -> str:
    match ability.tree:
        case n.Action():
            return real.label(piece)
        case n.Keyword(name):
            return f"{real.label(piece)}'s {name}"
        case n.Shift():
            return f"{real.label(piece)}'s Shift"
    return f"{real.label(piece)}'s {ability.title}"


def _quoted(ability: CardAbility) -> str:
    return "." if isinstance(ability.tree, n.Keyword | n.Shift) else f": “{ability.text}”"


def _rules_of(ability: CardAbility) -> tuple[Rule, ...]:
    tree = ability.tree
    keywords = [tree, *(gains.ability for gains in n.find(tree, n.Gains))]
    named = [_KEYWORD_RULES[k.name] for k in keywords if isinstance(k, n.Keyword) and k.name in _KEYWORD_RULES]
    kinds = {n.Shift: Rule.SHIFT, n.Static: Rule.STATIC, n.Action: Rule.ACTION_EFFECT, n.Activated: Rule.ACTIVATE}
    special = [Rule.PRINTED_FLOOR] * bool(n.find(tree, n.PrintedFloor)) + [Rule.MODIFIER] * bool(n.find(tree, n.Gets))
    special += [Rule.CANT_BEATS_CAN] * bool(n.find(tree, n.CantGain))
    return (*special, *named, *([kinds.get(type(tree), Rule.EFFECT)] if not isinstance(tree, n.Keyword) else []))


# What comes of it


def _result(evidence: Evidence) -> str:
    real, control = evidence.real, evidence.control
    now, otherwise = _facts(real), _facts(control)
    if control.stop:
        return " ".join(["That is legal.", *now[:1]])
    found = [*_values(evidence), *(fact for fact in now if fact not in otherwise)]
    if not found and evidence.changed and (lost := [fact for fact in otherwise if fact not in now]):
        return f"Without it: {' '.join(lost[:1])}"
    optional = any(decision.kind == "may" for decided in real.decided for decision, _ in decided)
    return "If each “may” is taken: " * (optional and bool(found or now)) + " ".join((found or now)[:_MOST_FACTS])


def _facts(run: Rehearsal) -> list[str]:
    return facts.facts(run.game, run.before, state.snapshot(run.game))


def _values(evidence: Evidence) -> Iterator[str]:
    """The changes that an outcome's facts leave out: stats, keywords and ink."""
    real = evidence.real
    for mark in evidence.changed:
        match mark:
            case (Piece() as piece, "stat", str(name)) if (card := real.card(piece)) and card.in_play:
                value = values.values(real.game, card).stats.get(name, 0)
                if _was_in_play(evidence.control, piece):
                    usual = value - real.marks[mark] + evidence.control.marks[mark]
                    yield capitalized(f"{card} has {value} {SYMBOLS[name]}, not {usual}.")
            case (Piece() as piece, "keyword", str(name)) if (card := real.card(piece)) and card.in_play:
                keywords = values.values(real.game, card).keywords
                has = f"has {english.ability(n.Keyword(name, keywords[name] or None))}" if name in keywords else None
                yield capitalized(f"{card} {has or f'has no {name}'}.")
            case (str(side), "ink") if (saved := _ink_saved(evidence, mark)) > 0:
                yield capitalized(f"{Player(side).does('have')} {saved} ⬡ more to spend.")


def _was_in_play(run: Rehearsal, piece: Piece) -> bool:
    return bool((card := run.card(piece)) and card.in_play)


def _ink_saved(evidence: Evidence, mark: Hashable) -> int:
    return evidence.real.marks[mark] - evidence.control.marks[mark]
