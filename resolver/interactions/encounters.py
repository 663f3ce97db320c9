"""The scenes in which one card's ability could meet another card."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from grammar.cards import nodes as n
from resolver.engine.cards import CardAbility, Printed
from resolver.engine.trace import Source
from resolver.interactions.mentions import source_of
from resolver.scenes import abilities, staging
from resolver.scenes.scene import ME, SIDES, Piece, Scene, Unstageable, variants

# For one ability against one other, on one side.
_MOST_SCENES = 24


@dataclass
class Encounter:
    """The lead's ability is staged, and the guest is there with its `answer`, or with none, just as the card it is."""

    scene: Scene
    lead: Piece
    ability: CardAbility
    guest: Piece
    answer: CardAbility | None
    # How many of the moves only get the answer ready.
    prelude: int
    # The pieces that the lead's effects act on.
    touched: list[Piece]
    # Those that the answer watches over or has changed.
    marked: list[Piece]
    # The board can't exist without the answer, so there is no run without it to compare with.
    sets_the_board: bool

    @property
    def lead_source(self) -> Source:
        return source_of(self.lead, self.ability)

    @property
    def guest_source(self) -> Source:
        assert self.answer is not None
        return source_of(self.guest, self.answer)

    @property
    def has_resolved(self) -> bool:
        """The answer is over before the lead moves, but for what it left behind."""
        own = self.scene.moves[: self.prelude]
        return bool(
            own
            and self.answer
            and not isinstance(self.answer.tree, n.Static)
            and abilities.leaves_a_mark(self.answer.tree)
        )

    @property
    def is_contrived(self) -> bool:
        """The role went to a card of the other side than a player would pick."""
        role = self.scene.role
        return bool(role and role.piece.side != role.usual_side)


def encounters(first: Printed, second: Printed) -> Iterator[Encounter]:
    for lead, guest in [(first, second), (second, first)][: 1 if first is second else 2]:
        for ability in lead.abilities:
            answers = [each for each in guest.abilities if _could_answer(each.tree, ability.tree)]
            for answer in (*answers, None):
                for side in SIDES:
                    build = partial(_build, lead, ability, guest, answer, side)
                    yield from variants(build, _MOST_SCENES)


def _could_answer(tree: n.Ability, lead: n.Ability) -> bool:
    if isinstance(tree, n.Action | n.Activated | n.AtWill):
        return abilities.leaves_a_mark(tree)
    if isinstance(tree, n.Keyword) and tree.name in ("Boost", "Sing Together"):
        return _moves_a_stack(lead, tree)
    return True


def _moves_a_stack(lead: n.Ability, tree: n.Ability) -> bool:
    """One ability stacks cards, and the other sends a card from play to somewhere other than the discard."""
    stacks = isinstance(tree, n.Shift) or (isinstance(tree, n.Keyword) and tree.name == "Boost")
    sent = [cards for put in n.find(lead, n.Put) for cards in n.walk(put.cards) if isinstance(cards, n.Cards | n.Ref)]
    return stacks and any(not any(kind.card for kind in n.find(cards, n.OfType)) for cards in sent)


def _build(
    printed: Printed, ability: CardAbility, other: Printed, answer: CardAbility | None, side: str, scene: Scene
) -> Encounter:
    lead, guest = staging.enter(scene, printed, ME), staging.enter(scene, other, side)
    if printed is other:
        lead.id, guest.id = "first", "second"
        lead.singled_out = guest.singled_out = True
    marked, sets_the_board = _get_ready(scene, guest, answer, ability.tree) if answer else ([], False)
    prelude = len(scene.moves)
    scene.understudies = [guest, *[piece for piece in marked if piece.invented and piece.zone == "play"][:1]]
    cue = staging.stage(scene, lead, ability)
    # A guest with no role can only matter by an ability that reaches other cards.
    if not scene.role and not (answer and _reaches_out(answer.tree)):
        raise Unstageable
    if not scene.role and prelude and answer and _marks_only_its_pick(answer.tree):
        raise Unstageable
    staging.finish(scene)
    return Encounter(scene, lead, ability, guest, answer, prelude, cue.touched, marked, sets_the_board)


def _get_ready(scene: Scene, guest: Piece, answer: CardAbility, lead: n.Ability) -> tuple[list[Piece], bool]:
    """Gives the pieces that the answer watches over, and whether it sets the board."""
    tree = answer.tree
    if _moves_a_stack(lead, tree) and (isinstance(tree, n.Keyword) or scene.either((False, True))):
        abilities.stack_up(scene, guest, answer)
        return [], True
    scene.lethal = any(event.verb == n.Verb.BE_BANISHED for event in n.find(tree, n.Event))
    scene.nudges = {gets.stat: gets.sign for gets in n.find(tree, n.Gets)}
    scene.lenient = bool(scene.nudges or n.find(tree, n.Gains))
    marked = abilities.lie_in_wait(scene, guest, answer)
    for piece in [piece for piece in marked if piece.invented and isinstance(tree, n.Static)][:1]:
        removes = any(isinstance(node, n.Banish | n.Put) for node in n.walk(lead))
        if scene.nudges.get("willpower") == 1 and removes and scene.either((False, True)):
            piece.damage = piece.printed.willpower or 0
            return marked, True
        # A modifier applies as a card is played, so the piece may as well come from the hand.
        piece.settled = not any(
            event.verb == n.Verb.PLAY and n.find(event, n.Valued) for event in n.find(lead, n.Event)
        )
    return marked, False


def _marks_only_its_pick(tree: n.Ability) -> bool:
    """All that it leaves behind is on one card, which matters only where that card has a role."""
    subjects = [effect.subject for effect in n.find(tree, n.Continuous)]
    single = all(isinstance(each, n.This) or (isinstance(each, n.Cards) and each.pick == "chosen") for each in subjects)
    return single and not n.find(tree, n.Later) and not isinstance(tree, n.Static)


def _reaches_out(tree: n.Ability) -> bool:
    if isinstance(tree, n.Keyword):
        return tree.name == "Bodyguard"
    if isinstance(tree, n.Triggered) and not abilities.leaves_a_mark(tree):
        return not all(
            each.event.cards == n.This("character") and each.event.verb == n.Verb.PLAY for each in tree.triggers
        )
    if isinstance(tree, n.Static) and isinstance(effect := tree.effect, n.Continuous):
        entering = all(isinstance(trait, n.EntersExerted | n.EntersDamaged) for trait in effect.traits)
        return not (entering and isinstance(effect.subject, n.This))
    return not isinstance(tree, n.Shift)
