"""Why a thing happens in a line of play, or why it doesn't. The best reason comes first."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence

from grammar.cards import nodes as n
from resolver.engine import keywords, state_check, values
from resolver.engine.game import Game
from resolver.engine.rules import Rule
from resolver.engine.trace import Did, Kind, Source, Step, Why
from resolver.rulings.absences import mistaken_for, near_misses, removals
from resolver.rulings.looks import Look
from resolver.rulings.reasons import Reason, quoting
from resolver.rulings.signs import HURT, KEYWORD_RULES, is_from, is_meant, plain, sources
from resolver.situations.acting import everything
from resolver.situations.question import OF_AN_ABILITY, Matter, What

ENDINGS = (Did.WINS, Did.LAST_PLAYER_WINS)
# The steps that work out an amount, each just before the step that uses it.
_WORKINGS = (Did.RESISTS, Did.FOR_EACH, Did.COMES_TO, Did.RESIST_ONLY_DEALT, Did.REPLACES_ITSELF)
_BEGINNINGS = (Did.RESOLVES, Did.ACTION_RESOLVES, Did.ACTIVATES, Did.CHALLENGES)
_BLOCKS = (Did.PREVENTED, Did.PRICE_UNPAID, Did.NOT_DONE)
_DAMAGING = (n.Deal, n.PutDamage, n.MoveDamage)
# The parts of a card's text that could bring each thing about.
_CAUSES: dict[What, tuple[type[n.Node], ...]] = {
    What.BANISHED: (n.Banish, *_DAMAGING),
    What.LEAVES_PLAY: (n.Banish, n.Put, *_DAMAGING),
    What.TAKES_DAMAGE: _DAMAGING,
    What.DEALS_DAMAGE: _DAMAGING,
    What.HEALED: (n.RemoveDamage, n.MoveDamage),
    What.EXERTED: (n.Exert, n.EntersExerted),
    What.READIED: (n.Ready,),
    What.PLAYED: (n.Play,),
    What.MOVED: (n.Move,),
    What.SEEN: (n.Look, n.Reveal),
    **dict.fromkeys((What.REVEALS, What.SEES), (n.Look, n.Reveal, n.RevealUntil, n.Search, n.Put)),
    What.ON_TOP: (n.Top,),
    What.DRAWS: (n.Draw,),
    What.DISCARDS: (n.Discard,),
    What.GAINS_LORE: (n.GainLore,),
    What.LOSES_LORE: (n.LoseLore,),
    What.GETS_DROPS: (n.GetInkDrops,),
    What.SAVES: (n.Pays,),
    **dict.fromkeys((What.TO_HAND, What.TO_INKWELL, What.TO_DECK, What.TO_DISCARD), (n.Put,)),
}


def why_so(game: Game, matter: Matter, look: Look) -> list[Step]:
    """The game is as the line leaves it."""
    if matter.what is What.SURVIVES:
        return why_not(game, matter._replace(what=What.BANISHED), look)
    if not (seen := look.seen.steps):
        return _texts(game, matter, look.steps) if matter.what is What.ON_TOP else []
    last = next((step for step in seen if step.kind is Did.STRIKES), seen[-1])
    workings = [step for step in _leading_to(last, look.steps) if step.kind in _WORKINGS][::-1]
    if last.kind is Did.STRIKES or (last.kind in HURT and not last.source):
        hit = last.others if last.kind is Did.STRIKES else last.cards
        resisted = [step for step in look.steps if step.kind is Did.RESISTS and step.cards[0] in hit][-1:]
        strikes = [step for step in look.steps if step.kind is Did.STRIKES and step.others[0] in hit][-1:]
        workings = [*resisted, *[strike.citing(Rule.CHALLENGE_DAMAGE) for strike in strikes]]
    causes = [quoting(Reason.READS, last.source)] if last.source and last.source.ability else []
    is_plain = (
        not last.value and last.kind not in (*Reason, Did.REPLACED, Did.PREVENTED) and not isinstance(last.kind, Why)
    )
    shown = [*causes, last] if is_plain else [last, *causes]
    if matter.what in (What.BANISHED, What.LEAVES_PLAY):
        shown, workings = [*shown, *workings], []
    return [*_despite_ward(game, matter, last, look.steps), *workings, *shown, *seen]


def _leading_to(step: Step, steps: Sequence[Step]) -> list[Step]:
    """The earlier steps of the effect that it comes from."""
    place = next((place for place, each in enumerate(steps) if each is step), 0)
    if step.kind is Did.LETHAL_DAMAGE:
        hurts = [each for each in steps[:place] if each.kind in HURT and each.cards[0] is step.cards[0]]
        return _leading_to(hurts[-1], steps) if hurts else []
    start = max((k for k, each in enumerate(steps[:place]) if each.kind in _BEGINNINGS), default=place)
    return [each for each in steps[start:place] if not each.cards or each.cards[0] in step.cards]


def _despite_ward(game: Game, matter: Matter, step: Step, steps: Sequence[Step]) -> Iterator[Step]:
    for card in (card for card in step.cards if matter.card and is_meant(card, matter.card)):
        is_hostile = step.source and step.source.card.owner.opposes(card.owner) and card.zone == "play"
        is_chosen = any(each.kind is Did.CHOOSES and card in each.cards for each in steps)
        if is_hostile and not is_chosen and values.has(game, card, "Ward"):
            yield Step(Did.WARD_NO_HELP, (Rule.WARD_UNCHOSEN,), cards=[card])


def why_not(game: Game, matter: Matter, look: Look) -> list[Step]:
    """The game is as the line leaves it."""
    matter, steps = plain(matter), look.steps
    if matter.what in (What.SURVIVES, What.ON_TOP):
        return why_so(game, matter._replace(what=What.BANISHED if matter.what is What.SURVIVES else None), look)
    if matter.what is What.INK_EXERTED:
        return list(look.seen.steps[:1])
    if matter.what is What.REVEALS or (matter.what is What.SEES and not _is_own_card(game, matter)):
        # That there was nothing to reveal doesn't say whether it would have been.
        return list(_kept_private(matter, steps))
    telling = [step for step in reversed(steps) if step.telling or step.kind is Did.EFFECT_ENDS]
    if any(step.kind is Did.TAKES_NO_DAMAGE and _concerns(step, matter) for step in telling):
        # The shield has ended since, but that isn't why.
        telling = [step for step in telling if step.kind is not Did.EFFECT_ENDS]
    own = [step for step in telling if _concerns(step, matter)]
    cut_short = [s for s in steps if s.kind in ENDINGS and matter.what is not What.LOSES]
    worked = [step for step in why_so(game, matter, look) if step.kind in _WORKINGS or step.kind is Did.STRIKES]
    texts = _texts(game, matter, steps)
    able = {step.source.gist for step in texts if step.source}
    near = [step for step in telling if any(source.gist in able for source in sources(step))]
    near += [step for step in steps if step.kind in _BLOCKS and _resolving(step, steps) in able]
    players = [step for step in telling if step.player and step.player.name == matter.player and not matter.card]
    by_the_rules, misses = _by_the_rules(game, matter, look), near_misses(game, matter, steps)
    found = [*cut_short, *by_the_rules, *worked, *own, *near, *misses, *texts, *look.seen.steps]
    return [*(found or mistaken_for(game, matter, steps)), *players]


def _is_own_card(game: Game, matter: Matter) -> bool:
    return any(card.owner.name == matter.player for card in everything(game) if is_meant(card, matter.by))


def _resolving(step: Step, steps: Sequence[Step]) -> Hashable:
    earlier = steps[: next(place for place, each in enumerate(steps) if each is step)]
    return next((each.source and each.source.gist for each in reversed(earlier) if each.kind in _BEGINNINGS), None)


def _concerns(step: Step, matter: Matter) -> bool:
    parts = (step, *step.parts)
    is_by = matter.by and any(is_from(source, matter) for part in parts for source in sources(part))
    return bool(is_by) or any(is_meant(card, matter.card) for part in parts for card in part.cards if matter.card)


def _by_the_rules(game: Game, matter: Matter, look: Look) -> Iterator[Step]:
    """What the game's own rules have to say, where the trace is silent because nothing happened."""
    steps, what = look.steps, matter.what
    player = next((each for each in game.players if each.name == matter.player), None)

    def of(*kinds: Kind) -> list[Step]:
        return [step for step in steps if step.kind in kinds and any(is_meant(c, matter.card) for c in step.cards)]

    if what is What.WINS and player and player.lore < (needed := state_check.lore_needed(game, player)):
        is_you = player.name == "me"
        yield Step(Reason.SHORT_OF_LORE, (Rule.WIN_BY_LORE,), player, amount=player.lore, total=needed, so=is_you)
    entered = [step.cards[0] for step in steps if step.kind is Did.ENTERS]
    if what in (What.WINS, What.GAINS_LORE) and any(card.is_a("location") and card.printed.lore for card in entered):
        yield Step(Reason.LORE_COMES_LATER, (Rule.LOCATION_LORE,))
    if what is What.LOSES and player and not player.deck and game.variant.loses_by_empty_deck:
        yield Step(Reason.DECK_NOT_YET, (Rule.LOSE_BY_DECK,))
    if what is What.DISCARDS and steps and steps[0].kind is Did.ENDS_TURN and not _texts(game, matter, steps):
        yield Step(Reason.NO_HAND_LIMIT)
    if what in (What.BANISHED, What.LEAVES_PLAY):
        for hurt in (step for step in of(*HURT)[-1:] if step.value and step.total < step.value.total):
            yield hurt._replace(kind=Reason.SURVIVES, rules=(Rule.LETHAL_DAMAGE,))
            yield from of(Did.RESISTS)[-1:]
        yield from of(Did.LOCATION_LEFT)
    if what in (What.BANISHED, What.LEAVES_PLAY) or matter.ability.casefold() == "vanish":
        chosen = [card for step in steps if step.kind is Did.CHOOSES for card in step.cards]
        if any(values.has(game, c, "Vanish") for c in chosen if c.in_play and is_meant(c, matter.card or matter.by)):
            yield Step(Reason.NO_VANISH, (Rule.VANISH,))
    if what in (What.TAKES_DAMAGE, What.DEALS_DAMAGE):
        yield from (step for step in steps if step.kind is Did.LOCATION_DEALS_NONE and not of(Did.STRIKES)[1:])
    if what is What.APPLIES and (section := KEYWORD_RULES.get(matter.word.casefold())):
        yield from (step for step in reversed(steps) if any(rule.startswith(section) for rule in step.rules))
    if what in (What.MODIFIED, What.AFFECTED) and matter.by:
        resolved = [s for s in steps if s.kind in (Did.RESOLVES, Did.ACTION_RESOLVES) and _concerns(s, matter)]
        for late in (step for step in of(Did.ENTERS) if resolved and steps.index(step) > steps.index(resolved[-1])):
            yield Step(Reason.CAME_LATER, (Rule.APPLIED,), cards=late.cards, source=resolved[-1].source)
    if what is What.SAVES:
        for step in (step for step in steps if step.kind is Did.PLAYS and step.value and step not in of(Did.PLAYS)):
            because = (
                [term.source for term in step.value.terms if term.source and term.amount < 0] if step.value else []
            )
            if because and all(_is_for_the_next(source) for source in because):
                yield Step(Reason.DISCOUNT_SPENT, (Rule.NEXT_CARD,), cards=step.cards, because=because)
    if what is What.SEES_UNDER:
        yield from look.seen.steps
    if what is What.SEES:
        yield from _kept_private(matter, steps)
    if what is What.SEEN and any(card.facedown for step in of(Did.STACK_FOLLOWS) for card in step.cards):
        yield Step(Reason.FACEDOWN)


def _kept_private(matter: Matter, steps: Sequence[Step]) -> Iterator[Step]:
    """The abilities that handle hidden cards, and have no word of revealing them."""
    for step in steps:
        is_inked = Rule.INK_UNSEEN in step.rules or getattr(step.phrase, "zone", "") == "inkwell"
        source = step.source
        if (is_inked or step.kind in (Did.LOOKS, Did.SEARCHES)) and source and source.ability:
            reveals = any(isinstance(node, n.Reveal | n.RevealUntil) for node in n.walk(source.ability.tree))
            if is_from(source, matter) and not reveals:
                yield quoting(Reason.NOT_REVEALED, source, Rule.INK_UNSEEN if is_inked else Rule.LOOK, Rule.REVEAL)


def _is_for_the_next(source: Source) -> bool:
    return source.ability is not None and any(pays.which for pays in n.find(source.ability.tree, n.Pays))


def _texts(game: Game, matter: Matter, steps: Sequence[Step]) -> list[Step]:
    """What the cards say that might have been thought to do it."""
    assert matter.what is not None
    cards = [card for card in everything(game) if card.face.printed]
    abilities = [Source(card, each) for card in cards for each in values.values(game, card).abilities]
    at_work = {source.gist for step in steps for source in sources(step)}
    told, removed = [], [step.cards[0].face for step in removals(steps)]
    moved = (card for step in steps if step.kind in (Did.GOES, Did.INKS) for card in step.cards)
    removed += [card.face for card in moved if card.zone == "hand"]
    for source in (each for each in abilities if is_from(each, matter)):
        assert source.ability is not None
        tree, is_idle = source.ability.tree, source.gist not in at_work
        causes = _CAUSES.get(matter.what, (n.Node,) if matter.by or matter.ability else ())
        is_asked = matter.what is not What.TRIGGERS or isinstance(tree, n.Triggered)
        if not is_asked or not hasattr(tree, "effect") or not any(isinstance(node, causes) for node in n.walk(tree)):
            continue
        is_hidden = source.card.zone in ("deck", "inkwell") and source.card.face not in removed
        if is_idle and matter.what not in OF_AN_ABILITY and is_hidden:
            continue
        if is_idle and isinstance(tree, n.Triggered):
            keyword = keywords.rule_of(source.ability)
            told.append(quoting(Reason.UNMOVED, source, *filter(None, [keyword]), Rule.TRIGGER_CONDITION))
        else:
            rule = {n.Static: Rule.STATIC, n.Activated: Rule.ACTIVATED}.get(type(tree), Rule.EFFECT)
            told.append(quoting(Reason.READS, source, rule))
    # What did resolve is nearer the mark than what lay idle, unless it was aimed at another card.
    aimed = {s.source.gist for s in steps if s.kind is Did.CHOOSES and s.source and matter.card}
    return sorted(told, key=lambda s: (s.source.gist in aimed, s.source.gist not in at_work) if s.source else ())
