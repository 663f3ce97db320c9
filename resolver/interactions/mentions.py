"""Which abilities a step is about."""

from __future__ import annotations

from collections.abc import Iterator

from grammar.cards import nodes as n
from resolver.engine.cards import CardAbility
from resolver.engine.trace import Did, Option, Source, Step, Why
from resolver.interactions.remarks import Denial, Remark
from resolver.scenes.scene import Piece

# An ability begins to act, and the step gives its text.
OPENINGS = (Did.RESOLVES, Did.ACTION_RESOLVES, Did.ACTIVATES)
# Every step of an effect has a source, but only these are about it.
_ABOUT_THE_SOURCE = {
    *OPENINGS,
    *(Did.TRIGGERS, Did.DOESNT_TRIGGER, Did.USED_UP, Did.ACTION_WAITS, Did.TOLL),
    *(Did.MAY_REPLACE, Did.REPLACES_ITSELF, Did.CONDITION_MET, Did.CONDITION_UNMET),
    *(Option.RESOLVE_FIRST, Option.USE, Option.PICK, Option.REPLACEMENT),
    *Why,
    *Denial,
    *Remark,
}


def source_of(piece: Piece, ability: CardAbility) -> Source:
    """A keyword goes by its own name, as it does in the engine's steps."""
    match ability.tree:
        case n.Keyword(name):
            ability = ability._replace(name=name)
        case n.Shift():
            ability = ability._replace(name="Shift")
    return Source(piece.card, ability)


def sources(step: Step) -> Iterator[Source]:
    if step.source and step.kind in _ABOUT_THE_SOURCE:
        yield step.source
    yield from step.because
    if value := step.value:
        yield from filter(None, (*(term.source for term in value.terms), value.floor))
    for part in step.parts:
        yield from sources(part)


def mentions(step: Step, source: Source) -> bool:
    """An action's ability is the card itself, so any step about the card counts, or about an ability that it gave."""
    if source.ability and isinstance(source.ability.tree, n.Action):
        cards = (*step.cards, *step.others, *(each.card for each in sources(step)))
        given = any(each.ability and each.ability.name == source.card.name for each in sources(step))
        return given or any(card.face.id == source.card.face.id for card in cards)
    return any(each.gist == source.gist for each in sources(step))


def triggers(step: Step, source: Source) -> bool:
    return step.kind is Did.TRIGGERS and _is_from(step, source)


def resolves(step: Step, source: Source) -> bool:
    return step.kind in (Did.RESOLVES, Did.ACTION_RESOLVES) and _is_from(step, source)


def _is_from(step: Step, source: Source) -> bool:
    return step.source is not None and step.source.gist == source.gist
