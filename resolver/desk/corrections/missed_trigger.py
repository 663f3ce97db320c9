"""The Missed Trigger remedy (PCG 2.1), walked through for one ability of a card. It assumes two players."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from grammar.cards import nodes as n
from grammar.cards import wording
from resolver.desk.abilities import Abilities
from resolver.desk.corrections.infractions import Correction, correction, infractions
from resolver.situations.card_texts import NotUnderstood
from rules_db.cards import CardRecord
from rules_db.errors import JudgeError, NotFound, quoted
from rules_db.names import key

_PLAY_ON = "Play goes on as things stand."
_OFFER = (
    "the opponent decides whether it goes into the bag. If it does, it resolves at once, with only the choices that "
    "were open when it should have happened."
)
_DURATIONS = {
    "this turn": "for the turn",
    "this challenge": "for the challenge",
    "until your next turn": "until the start of its player's next turn",
    "their next turn": "into the affected player's next turn",
}


class Step(NamedTuple):
    question: str
    answer: str


class Remedy(NamedTuple):
    ability: str | None
    text: str
    may: bool
    durations: list[str]
    steps: list[Step]
    remedy: str
    action: str


@dataclass(frozen=True, kw_only=True)
class MissedTrigger(Correction):
    triggers: Sequence[Remedy] = ()


def missed_trigger(
    card: CardRecord,
    abilities: Abilities,
    wanted: str | None = None,
    turns_ago: int | None = None,
    own_turn: bool = True,
) -> MissedTrigger:
    """`turns_ago` is 0 in the turn in which it should have happened, and None when that isn't known."""
    usual = _under("2.1", card)
    try:
        triggers = _walk_through(card, abilities(card), wanted, turns_ago, own_turn)
    except NotUnderstood as error:
        return replace(usual, status="incomplete", answer=f"{error.message} {usual.answer}")
    if not triggers:
        text = f"{card.full_name} has no triggered ability. Missing its mandatory text is a General Rule Error."
        return replace(_under("2.4", card), answer=text, points=[text], others=[])
    said = [f"{each.ability or each.text}: {each.remedy} Corrective action: {each.action}" for each in triggers]
    text = " ".join([f"Missed Trigger (PCG 2.1), {card.full_name}.", *said])
    return replace(usual, answer=text, points=said, triggers=triggers)


def _under(section: str, card: CardRecord) -> MissedTrigger:
    return MissedTrigger(**vars(replace(correction(infractions()[section]), cards=[card.full_name])))


def _walk_through(
    card: CardRecord,
    abilities: Sequence[tuple[str | None, n.Ability]],
    wanted: str | None,
    turns_ago: int | None,
    own_turn: bool,
) -> list[Remedy]:
    if turns_ago is not None and turns_ago < 0:
        raise JudgeError("The number of turns ago can't be negative.")
    triggers = [(each[0], found) for each in abilities for found in _triggers(each[1])]
    if wanted and triggers:
        names = [name for name, _ in triggers if name]
        triggers = [(name, tree) for name, tree in triggers if key(wanted) in (key(name or ""), key(_words(tree)))]
        if not triggers:
            raise NotFound(f"{card.full_name} has no triggered ability called {quoted(wanted)}.", names)
    printed = {each.name: each.text for each in card.abilities if each.name}
    return [_steps(name, printed.get(name or "") or _words(tree), tree, turns_ago, own_turn) for name, tree in triggers]


def _triggers(node: n.Node) -> list[n.Triggered | n.Later | n.Keyword]:
    """Those that the card has, gives to other cards, or sets up for later."""
    if isinstance(node, n.Keyword):
        return [node] if node.name in ("Support", "Vanish") else []
    below = [found for child in n.children(node) for found in _triggers(child)]
    return [node, *below] if isinstance(node, n.Triggered | n.Later) else below


def _words(tree: n.Triggered | n.Later | n.Keyword) -> str:
    return wording.clause(tree) if isinstance(tree, n.Later) else wording.ability(tree)


def _steps(
    name: str | None, text: str, tree: n.Triggered | n.Later | n.Keyword, turns_ago: int | None, own_turn: bool
) -> Remedy:
    if isinstance(tree, n.Keyword):  # Support is a "may" that lasts for the turn (CR 8.13.1).
        may = wholly = tree.name == "Support"
        durations = {"this turn"} if may else set[str]()
    else:
        parts = _parts(tree.effect)
        may, wholly = any(isinstance(part, n.May) for part in parts), _is_optional(tree.effect)
        durations = {part.duration for part in parts if isinstance(part, n.Continuous | n.Later) and part.duration}
    stale = None if turns_ago in (None, 2) else bool(turns_ago and turns_ago > 2)
    ended = {_has_ended(duration, turns_ago, own_turn) for duration in durations} or {False}
    over = ended.pop() if len(ended) == 1 else None
    lasts = " and ".join(_DURATIONS[duration] for duration in sorted(durations))
    steps = [
        Step('Does it say "may"?', "Yes." if wholly else "In part." if may else "No, it is mandatory."),
        Step(
            "Was it more than a turn cycle ago?",
            _said(stale, "Yes if play has come round past the same point of that player's turn."),
        ),
        Step(
            "Has its duration passed?",
            f"It lasts {lasts}. {_said(over, 'Ask the players.')}" if lasts else "It has none.",
        ),
    ]
    action = _action(wholly, caught=turns_ago == 0 and own_turn)
    return Remedy(name, text, may, sorted(durations), steps, _remedy(may, wholly, stale, over), action)


def _parts(effect: n.Node) -> list[n.Node]:
    """What the effect itself does, without what an ability that it grants or sets up will do."""
    below = () if isinstance(effect, n.Later | n.Continuous) else n.children(effect)
    return [effect, *(part for child in below for part in _parts(child))]


def _is_optional(effect: n.Effect) -> bool:
    """Whether declining leaves nothing to do."""
    match effect:
        case n.May():
            return True
        case n.By(effect=inner) | n.ForPlayers(effect=inner) | n.ForEach(effect=inner) | n.To(price=inner):
            return _is_optional(inner)
        case n.If(effect=inner, otherwise=None):
            return _is_optional(inner)
        case n.Sentences(parts=(first, *rest)) | n.Sequence(parts=(first, *rest)):
            return _is_optional(first) and all(_is_optional(part) or _follows_on(part) for part in rest)
    return False


def _follows_on(effect: n.Effect) -> bool:
    """Whether it is about a card that the optional part picked, or hangs on "if you do"."""
    if isinstance(effect, n.If) and isinstance(effect.condition, n.Done):
        return effect.otherwise is None
    return bool(n.find(effect, n.Ref))


def _has_ended(duration: str, turns_ago: int | None, own_turn: bool) -> bool | None:
    """None when it depends on more than the number of turns."""
    if turns_ago is None:
        return None
    if duration == "this challenge":
        return turns_ago > 0 or None
    if duration == "their next turn":
        return None if turns_ago in (1, 2) else turns_ago > 2
    return turns_ago >= (2 if duration == "until your next turn" and own_turn else 1)


def _said(known: bool | None, otherwise: str) -> str:
    return otherwise if known is None else "Yes." if known else "No."


def _remedy(may: bool, wholly: bool, stale: bool | None, over: bool | None) -> str:
    if wholly:
        return f'It says "may", so the player is taken to have declined it. {_PLAY_ON}'
    if stale or over:
        return f"{'It was more than a turn cycle ago' if stale else 'Its duration has passed'}. {_PLAY_ON}"
    open_points = ["it was more than a turn cycle ago"] * (stale is None) + ["its duration has passed"] * (over is None)
    offer = f"If {' or '.join(open_points)}, play goes on. Otherwise {_OFFER}" if open_points else f"T{_OFFER[1:]}"
    if may:
        return (
            'It says "may", so the guidelines take it as declined. Part of it is not optional, and whether that part '
            f"is lost too is the Head Judge's call. If it is kept: {offer}"
        )
    return offer


def _action(optional: bool, caught: bool) -> str:
    if optional:
        return "None is needed for declining it."
    usual = "Caution. At Competitive it is a Warning if the trigger would have hurt its player."
    return (
        f"None if the active player caught it themselves before ending the turn. Otherwise: {usual}"
        if caught
        else usual
    )
