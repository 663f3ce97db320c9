"""Makes a reading into a situation, filling in what the call leaves out so that its question can come up."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from grammar.cards import nodes as n
from resolver.calls import card_sense, stand_ins
from resolver.calls.reading import Deed, Happening, Party, Reading, Thing
from resolver.engine.cards import CardAbility, Player
from resolver.scenes import casting, conditions, eligibility, events, moves, seating, staging
from resolver.scenes.bystanders import bystander, plain, prop, reprint, teach
from resolver.scenes.cue import Cue
from resolver.scenes.dispatch import supply
from resolver.scenes.scene import ME, OPP, SIDES, UNKNOWN, Move, Piece, Scene, Unstageable, facing
from resolver.situations.model import Seat, Settled, Situation
from resolver.situations.question import Form, Matter, Question, What

# Strength and Willpower.
Size = tuple[int, int]
_HARMS = (What.BANISHED, What.TAKES_DAMAGE, What.EXERTED, What.TO_HAND, What.TO_INKWELL, What.TO_DECK, What.CHOSEN)
_EXERTING = (n.Verb.QUEST, n.Verb.CHALLENGE)
_A_HAND, _A_FULL_HAND, _A_LOOK = 3, 7, 6


class Filling(NamedTuple):
    # Whether the cards' conditions are made to hold, and the stand-ins made to fit their phrases.
    is_willing: bool = False
    # For the characters whose numbers the call leaves open, in turn.
    sizes: tuple[Size, ...] = ()
    # Whether a card is made to choose what it is aimed at.
    chooses: bool = True
    # Whether the facts that `Staged.leeway` names are taken the other way.
    otherwise: bool = False


class Staged(NamedTuple):
    situation: Situation
    # What the call takes to happen.
    taken: list[tuple[Matter, int | None]]
    # The characters whose numbers were left open, and the conditions that were made to hold.
    open: list[Piece]
    premises: list[tuple[Piece, n.Condition]]
    # The things that were made to fit a card's phrase.
    fitted: list[tuple[Piece, n.Cards]]
    # The cards in play that the call doesn't speak of.
    extras: list[str]
    filling: Filling
    # The facts that the call leaves out and that were taken in the usual way, though they may matter.
    leeway: list[str]


def _is_in_doubt(singer: Thing) -> bool:
    """Whether the call gives a reason, other than cost, to ask if it can sing."""
    return bool(singer.keywords or singer.facts.get("exerted") or singer.facts.get("drying"))


def stage(reading: Reading, filling: Filling) -> Staged:
    """Raises Unstageable where the things can't take their roles."""
    return _Stager(reading, filling).stage()


class _Stager:
    def __init__(self, reading: Reading, filling: Filling) -> None:
        self.reading, self.filling = reading, filling
        self.scene = Scene(meets_conditions=filling.is_willing)
        self.pieces: dict[Thing, list[Piece]] = {}
        self.things: dict[Piece, Thing | None] = {}
        # What each piece is to choose, and the move of each deed.
        self.aims: dict[Piece, list[Piece | str]] = {}
        self.moves: dict[Deed, Move] = {}
        self.turn, self.is_turn_stated = "", False
        self.fitted: list[tuple[Piece, n.Cards]] = []
        self.leeway: list[str] = []
        self.spent: set[Thing] = set()

    def stage(self) -> Staged:
        reading, scene = self.reading, self.scene
        for thing in reading.things:
            self.pieces[thing] = [self._piece(thing) for _ in range(thing.count)]
        for thing in reading.things:
            self._place(thing)
        for place, deed in enumerate(reading.deeds):
            self._do(deed, reading.deeds[place + 1 :])
        self._supply()
        for piece, each in self.things.items():
            if each:
                stand_ins.impose(each, piece)
                piece.exerted &= each not in self.spent
        open = self._resize()
        self._clear()
        self._vary()
        situation = self._situation()
        taken = [(self._matter(each), each.amount) for each in reading.taken]
        extras = [piece.label for piece in scene.pieces if piece.zone == "play" and not self.things.get(piece)]
        return Staged(situation, taken, open, scene.premises, self.fitted, extras, self.filling, self.leeway)

    # Things

    def _piece(self, thing: Thing) -> Piece:
        printed = thing.card or plain(thing.type or self._wanted_type(thing))
        zone = thing.zone or ("hand" if printed.type == "action" else "play")
        piece = self.scene.add(Piece(printed, side=thing.side, zone=zone, invented=not thing.card))
        self.things[piece] = thing
        stand_ins.impose(thing, piece)
        return piece

    def _aim_at(self, thing: Thing) -> tuple[Thing, card_sense.Aim] | None:
        """The phrase of a named card that is most likely about this thing."""
        named = [each for each in self.reading.things if each.card and each is not thing]
        for by in sorted(named, key=lambda each: thing not in each.aims):
            assert by.card is not None
            types = set(thing.card.types) if thing.card else {thing.type, "action" * (thing.type == "song")} - {""}
            if aim := card_sense.aim_at(by.card, by.ability, types, "own" if by.side == thing.side else "other"):
                return by, aim
        return None

    def _wanted_type(self, thing: Thing) -> str:
        found = self._aim_at(thing)
        types = sorted(found[1].types - {"non-character"}) if found and thing in found[0].aims else []
        return "character" if not types or "character" in types else types[0]

    def _place(self, thing: Thing) -> None:
        found, scene = self._aim_at(thing), self.scene
        for piece in self.pieces[thing]:
            is_played = any(deed.card is thing and deed.verb in ("play", "ink") for deed in self.reading.deeds)
            aimers = [each.card for each in self.reading.things if each.card and thing in each.aims]
            if not thing.zone and not is_played and any(card_sense.takes_the_top(card, thing) for card in aimers):
                piece.zone = "deck"
                continue
            if found and thing in found[0].aims and not thing.zone and not is_played:
                piece.zone = found[1].zone if piece.printed.type != "action" or found[1].zone != "play" else piece.zone
            if thing.at:
                piece.location = self.pieces[thing.at][0]
            if thing.beneath:
                piece.host = self.pieces[thing.beneath][0]
            for _ in range(thing.facts.get("under", 0)):
                bystander(scene, piece.side, "under").host = piece
            if found and self.filling.is_willing and (piece.invented or thing in found[0].aims):
                self._fit(piece, *found)
            for by in (each for each in self.reading.things if thing in each.aims):
                self._ready_for(piece, by)
        if thing.does or (not thing.card and thing.aims and thing.is_a("action", "item")):
            self._give_text(thing, self.pieces[thing][0], thing.does or Happening(What.CHOSEN))

    def _fit(self, piece: Piece, by: Thing, aim: card_sense.Aim) -> None:
        cue = Cue.of(self.scene, self.pieces[by][0])
        if aim.types and not aim.types & piece.printed.types:
            return
        for filter in aim.cards.filters:
            if isinstance(filter, n.Classified | n.Named | n.WithKeyword | n.Valued | n.OverCards | n.AnyOf) or (
                isinstance(filter, n.InState) and filter.state in ("exerted", "damaged")
            ):
                with suppress(Unstageable):
                    casting.fit(cue, piece, filter)
                    self.fitted += [] if (piece, aim.cards) in self.fitted else [(piece, aim.cards)]

    def _ready_for(self, piece: Piece, by: Thing) -> None:
        """Nobody heals an undamaged card, or readies a ready one."""
        does = card_sense.card_does(by.card) if by.card else ()
        if What.HEALED in does and ("moved_damage" not in does or piece.side == by.side):
            piece.wound(3)
        about = self.reading.asked.about
        if about and about.what is What.HEALED and about.card is self.things[piece]:
            piece.wound(3)
        is_busy = any(deed.card is self.things[piece] for deed in self.reading.deeds[:1])
        piece.exerted |= What.READIED in does and What.EXERTED not in does and not is_busy

    def _give_text(self, thing: Thing | None, piece: Piece, does: Happening) -> None:
        target = self.pieces[does.card][0] if does.card else None
        aimed = [self.pieces[each][0] for each in (thing.aims if thing else ()) if isinstance(each, Thing)]
        target, is_own = target or next(iter(aimed), None), does.player in ("", piece.side)
        teach(piece, stand_ins.text(does, piece.printed.type, target.printed if target else None, is_own))
        if does.word == "moved":
            donor = bystander(self.scene, piece.side)
            reprint(donor, names=("Donor",), willpower=(does.amount or 2) + 1)
            donor.damage, self.things[donor] = does.amount or 2, None
        if target and does.what in (What.HEALED, What.READIED):
            target.wound((does.amount or 2) * (does.what is What.HEALED))
            target.exerted |= does.what is What.READIED and not self.scene.moves
        if target and does.what in (What.DISCARDS, What.PLAYED):
            target.zone = "hand"

    def _extra(self, side: str, zone: str = "play", type: str = "character") -> Piece:
        piece = bystander(self.scene, side, zone, type)
        self.things[piece] = None
        return piece

    # Deeds

    def _act(self, move: Move) -> Move:
        scene = self.scene
        is_stated, self.is_turn_stated = self.is_turn_stated, False
        if is_stated and self.turn != move.side:
            # The call has said whose turn it is, and it isn't the turn of whoever acts.
            move = move._replace(side=self.turn)
        tops = {host: each.card for each in scene.moves for host in each.shift_onto}
        if move.verb is not n.Verb.PLAY:
            move = move._replace(card=tops.get(move.card, move.card), other=tops.get(move.other, move.other))  # type: ignore[arg-type]
        scene.moves.append(move._replace(sung_by=tuple(tops.get(each) or each for each in move.sung_by)))
        move = scene.moves[-1]
        self.turn = facing(move.side) if move.verb is n.Verb.END_TURN else move.side
        return move

    def _pass_to(self, side: str) -> None:
        if self.scene.moves and self.turn != side:
            self._act(Move(self.turn, n.Verb.END_TURN))
        self.turn = side
        self.scene.idle = self.scene.idle if self.scene.moves else side

    def _do(self, deed: Deed, rest: list[Deed]) -> None:
        side = deed.side or self.turn or ME
        match deed.verb:
            case "turn":
                self._pass_to(side)
                self.is_turn_stated = (bool(rest) and rest[0].place - deed.place < 0.5) or not self.scene.moves
            case "pass":
                self.is_turn_stated = False
                self._act(Move(self.turn or next((each.side for each in rest if each.side), ME), n.Verb.END_TURN))
            case "start":
                self.is_turn_stated = False
                self._pass_to(facing(deed.side or ME))
                self._act(Move(self.turn, n.Verb.END_TURN))
            case "end_turn":
                self.moves[deed] = self._act(Move(side, n.Verb.END_TURN))
            case "effect":
                self._plain_effect(deed, rest)
            case "cause":
                self._cause(deed)
            case "challenge":
                self._challenge(deed, side)
            case _:
                assert deed.card is not None
                for piece in self.pieces[deed.card]:
                    self.moves[deed] = self._act(self._move(deed, piece, side))

    def _move(self, deed: Deed, piece: Piece, side: str) -> Move:
        other = self.pieces[deed.other][0] if deed.other else None
        if deed.verb in ("play", "ink"):
            assert deed.card is not None
            is_back = any(move.card is piece for move in self.scene.moves) or self._is_returned(deed)
            piece.zone = piece.zone if is_back or deed.card.zone not in ("", "play") else "hand"
        if deed.verb == "play" and deed.singers is not None:
            return Move(side, n.Verb.PLAY, piece, sung_by=tuple(self._singers(deed, piece)))
        if deed.is_shift:
            return Move(side, n.Verb.PLAY, piece, shift_onto=tuple(self._hosts(deed, piece, other)))
        if deed.verb == "move":
            return Move(side, n.Verb.MOVE, piece, other or self._extra(side, type="location"))
        if deed.verb == "boost" and piece.invented and not eligibility.keyword(piece.printed, "Boost"):
            assert deed.card is not None
            teach(piece, n.Keyword("Boost", 1))
        lent = any(thing.card and card_sense.lends_abilities(thing.card) for thing in self.reading.things)
        if (
            deed.verb == "activate"
            and piece.invented
            and not lent
            and not any(isinstance(a.tree, n.Activated) for a in piece.printed.abilities)
        ):
            teach(piece, n.Activated((n.Exert(n.This(piece.printed.type), dry=True),), n.Draw(1)))
        self.scene.seats[side].ink_drops += deed.drops
        ability = deed.card.ability.name if deed.card and deed.card.ability else None
        return Move(side, n.Verb(deed.verb), piece, ability=ability, drops=deed.drops)

    def _is_returned(self, deed: Deed) -> bool:
        earlier = self.reading.deeds[: self.reading.deeds.index(deed)]
        was_hit = any(each.effect and each.effect.card is deed.card for each in earlier)
        return was_hit or any(each.what is What.TO_HAND and each.card is deed.card for each in self.reading.taken)

    def _singers(self, deed: Deed, song: Piece) -> list[Piece]:
        singers = [piece for thing in deed.singers or () for piece in self.pieces[thing]] or [self._extra(song.side)]
        is_asked = deed is self.reading.asked.deed and bool(deed.singers)
        if song.invented:
            is_the_point = is_asked and not self.filling.is_willing and not any(map(_is_in_doubt, deed.singers or ()))
            reprint(song, cost=10 if is_the_point else 1)
            stand_ins.impose(deed.card, song) if deed.card else None
        together = eligibility.keyword(song.printed, "Sing Together")
        needed = (together and singers[1:] and together.value) or song.printed.cost
        for singer in singers:
            is_sure = not is_asked or self.filling.is_willing or (song.invented and needed == 1)
            is_a_singer = eligibility.keyword(singer.printed, "Singer")
            if singer.invented and is_sure and not is_a_singer:
                reprint(singer, cost=needed)
        return singers

    def _hosts(self, deed: Deed, piece: Piece, host: Piece | None) -> list[Piece]:
        cue = Cue.of(self.scene, piece)
        tree = eligibility.shift_of(piece.printed)
        if not tree and not piece.invented:
            return [host or self._named_like(self._extra(piece.side), piece)]
        if host and host.invented and tree:
            assert deed.other is not None
            for filter in moves.host_phrases(piece, tree)[0].filters:
                with suppress(Unstageable):
                    casting.fit(cue, host, filter)
        beneath = [self.pieces[thing][0] for thing in self.reading.things if thing.beneath is deed.card]
        if beneath and not host:
            host, beneath[0].zone, beneath[0].host = beneath[0], "play", None
            reprint(host, names=piece.printed.names[:1])
        if host and host.invented and not tree:
            reprint(host, names=("Namesake",))
        hosts = moves.shift_hosts(cue, piece, [host] if host else None)
        self.things |= {each: None for each in hosts if each not in self.things}
        return hosts

    def _named_like(self, piece: Piece, model: Piece) -> Piece:
        reprint(piece, names=model.printed.names[:1])
        return piece

    def _challenge(self, deed: Deed, side: str) -> None:
        side = deed.side or self.turn or ME
        attacker = self.pieces[deed.card][0] if deed.card else self._extra(side)
        defender = self.pieces[deed.other][0] if deed.other else self._extra(facing(side))
        if not deed.card and deed is not self.reading.asked.deed and eligibility.keyword(defender.printed, "Evasive"):
            teach(attacker, n.Keyword("Evasive"))
        earlier = self.scene.moves
        is_stated = bool(deed.other and "exerted" in deed.other.facts)
        if (
            any(move.card is defender and move.verb is n.Verb.PLAY for move in earlier)
            or any(move.verb is n.Verb.END_TURN and move.side != defender.side for move in earlier)
            or (earlier and self.turn == defender.side and any(move.side != defender.side for move in earlier))
        ):
            if not is_stated and defender.printed.type == "character":
                exerting = prop(self.scene, defender.side if self.turn == defender.side else side, "exert", defender)
                self.aims[exerting] = [defender]
                self._act(Move(exerting.side, n.Verb.PLAY, exerting))
        elif not any(defender in (move.card, *move.sung_by) for move in earlier):
            defender.exerted = defender.printed.type == "character"
        self.moves[deed] = self._act(Move(side, n.Verb.CHALLENGE, attacker, defender))

    def _plain_effect(self, deed: Deed, rest: list[Deed]) -> None:
        effect = deed.effect
        assert effect is not None
        card = effect.card
        is_harm = effect.what in _HARMS or effect.word.startswith("-") or (effect.amount or 0) < 0
        is_guarded = bool(card and {"Ward", "Vanish"} & card.keywords.keys())
        natural = (facing(card.side) if is_harm else card.side) if card else effect.player or ME
        following = next((each.side for each in rest if each.side), "")
        side = deed.side or (natural if is_guarded else self.turn or following or natural)
        piece = self._extra(side, "hand", "action")
        self._give_text(None, piece, effect)
        self.aims[piece] = [self.pieces[card][0]] if card and card.type and not card.facts.get("all") else []
        self.moves[deed] = self._act(Move(side, n.Verb.PLAY, piece))

    def _cause(self, deed: Deed) -> None:
        assert deed.card and deed.card.ability and isinstance(deed.card.ability.tree, n.Triggered)
        scene, tree = self.scene, deed.card.ability.tree
        cue, trigger, before = Cue.of(scene, self.pieces[deed.card][0]), tree.triggers[0], len(scene.moves)
        for condition in (tree.provided, trigger.provided):
            conditions.set_turn(cue, condition)
        cue.turn = self.turn if self.turn and not before else cue.turn
        busy = {
            thing
            for each in self.reading.deeds
            for thing in (each.card, each.other, *(each.card.aims if each.card else ()))
        }
        scene.understudies = [self.pieces[thing][0] for thing in self.reading.things if thing not in busy]
        events.cause(cue, trigger.event, trigger.nth or 1)
        scene.understudies, made = [], scene.moves[before:]
        del scene.moves[before:]
        for move in made:
            if move.card and move.card.purpose:
                self.aims[move.card] = list(move.card.wishes)
            self.moves[deed] = self._act(move)

    # What the call leaves out

    def _supply(self) -> None:
        """Gives each ability of a named card something to act on."""
        scene = self.scene
        for thing in self.reading.things:
            if thing.facts.get("exerted") and any(
                m.card in self.pieces[thing] and m.verb in _EXERTING for m in scene.moves[:-1]
            ):
                # It is exerted because of what the call says it did.
                self.spent.add(thing)
        for thing in (thing for thing in self.reading.things if thing.card):
            piece = self.pieces[thing][0]
            for ability in (
                *piece.printed.abilities,
                *[a for a in card_sense.at_work(piece.printed) if a.name == "Support"],
            ):
                if thing.ability in (None, ability) or isinstance(ability.tree, n.Static):
                    with suppress(Unstageable):
                        self._supply_for(piece, ability)
        for piece in [p for p in self.things if p.invented and eligibility.keyword(p.printed, "Support")]:
            bystander(scene, piece.side)

    def _supply_for(self, piece: Piece, ability: CardAbility) -> None:
        tree, scene = ability.tree, self.scene
        own = [move for move in scene.moves if piece in move.pieces]
        if isinstance(tree, n.Triggered) and not self._could_trigger(piece, tree):
            return
        if isinstance(tree, n.Activated | n.AtWill) and not any(move.verb is n.Verb.ACTIVATE for move in own):
            return
        if isinstance(tree, n.Action) and not any(move.card is piece for move in own):
            return
        cue, zone = Cue.of(scene, piece), piece.zone
        cue.opening, cue.subject = scene.moves.index(own[-1]) if own else max(len(scene.moves) - 1, 0), piece
        cue.turn = scene.moves[cue.opening].side if scene.moves else None
        fight = next((move for move in scene.moves if move.verb is n.Verb.CHALLENGE), None)
        cue.attacker, cue.defender = (fight.card, fight.other) if fight else (None, None)
        made, idle = list(scene.moves), scene.idle
        try:
            for condition in (getattr(tree, "provided", None), *(t.provided for t in getattr(tree, "triggers", ()))):
                conditions.meet(cue, condition)
            for effect in (*getattr(tree, "costs", ()), getattr(tree, "effect", None)):
                supply(cue, effect)
        finally:
            piece.zone = zone
            if not self.filling.is_willing or (made and scene.moves[-1] is not made[-1]):
                scene.moves[:] = made
            scene.idle = scene.idle if self.filling.is_willing and not self.turn else idle

    def _could_trigger(self, piece: Piece, tree: n.Triggered) -> bool:
        own = {move.verb for move in self.scene.moves if move.card is piece}
        is_played = piece.zone != "play" and any(
            piece in self.pieces.get(t, ()) for each in self.reading.things for t in each.aims if isinstance(t, Thing)
        )
        events = [trigger.event for trigger in tree.triggers]
        return any(
            e.verb not in (n.Verb.PLAY, n.Verb.QUEST) or not isinstance(e.cards, n.This) or e.verb in own or is_played
            for e in events
        )

    def _resize(self) -> list[Piece]:
        fighters = [piece for move in self.scene.moves if move.verb is n.Verb.CHALLENGE for piece in move.pieces]
        about = self.reading.asked.about
        harmed = [each.card for each in (about, *self.reading.taken) if each and each.card and each.what in _SIZED]
        open = []
        for piece in dict.fromkeys([*fighters, *(self.pieces[thing][0] for thing in harmed)]):
            facts = thing.facts if (thing := self.things.get(piece)) else {}
            stats = [s for s in ("strength", "willpower") if s not in facts and getattr(piece.printed, s) is not None]
            if piece.invented and stats:
                open.append(piece)
                sizes = dict(
                    zip(("strength", "willpower"), (self.filling.sizes[len(open) - 1 :] or [()])[0], strict=False)
                )
                reprint(piece, **{s: sizes[s] + piece.damage * (s == "willpower") for s in stats if s in sizes})
        return open

    def _clear(self) -> None:
        """A card that was added only to be there goes again, where the call has spoken for its place."""
        scene, reading = self.scene, self.reading
        needed = {piece for move in scene.moves for piece in move.pieces} | {p.location for p in scene.pieces}
        actors = {move.card for move in scene.moves if move.verb is not n.Verb.CHALLENGE}
        spoken = {
            (piece.side, piece.printed.type if piece.zone == "play" else piece.zone)
            for piece, thing in self.things.items()
            if thing
            and (
                piece.invented
                or any(thing in each.aims for each in reading.things)
                or (piece not in actors and not self._supplies(piece))
            )
        }
        closed = spoken | reading.closed | set(reading.counts)
        for piece in [piece for piece in scene.pieces if piece not in self.things and piece not in needed]:
            place = piece.printed.type if piece.zone == "play" else piece.zone
            host = piece.host and self.things.get(piece.host)
            is_surplus = bool(
                host
                and piece.zone == "under"
                and sum(p.host is piece.host for p in scene.pieces) > host.facts.get("under", 99)
            )
            is_spare = (piece.side, place) in (closed if not piece.damage else reading.closed)
            if is_surplus or is_spare or (piece.zone == "play" and (piece.side, "") in closed):
                scene.pieces.remove(piece)

    def _vary(self) -> None:
        asked, is_otherwise, moves = self.reading.asked, self.filling.otherwise, self.scene.moves
        last = moves[-1] if moves and asked.form is Form.LEGAL else None
        actors = [last.card] if last and last.verb in _EXERTING else list(last.sung_by) if last else []
        for piece in (piece for piece in actors if piece):
            thing = self.things.get(piece)
            hosts = [host for move in moves if move.card is piece for host in move.shift_onto]
            hosts = hosts or [piece] * bool(thing and thing.facts.get("shifted"))
            is_a_new_turn = any(move.verb is n.Verb.END_TURN for move in self.scene.turns)
            for host in hosts if not is_a_new_turn else ():
                told = self.things.get(host)
                if not (told and "drying" in told.facts) and not any(host in move.pieces[:1] for move in moves[:-1]):
                    host.drying = is_otherwise
                    self.leeway.append("whether the character shifted onto was dry")
        hurt = asked.about.card if asked.about and asked.about.what is What.BANISHED else None
        if hurt and hurt.facts.get("damaged") and "damage" not in hurt.facts:
            self.pieces[hurt][0].wound(99 * is_otherwise)
            self.leeway.append("how much damage it already has")

    def _supplies(self, piece: Piece) -> bool:
        return any(card_sense.aims(ability.tree) for ability in piece.printed.abilities)

    # The situation

    def _situation(self) -> Situation:
        scene = self.scene
        self._deal_hands()
        self._stack_the_deck()
        stand_ins.name_all({**self.things, **{p: None for p in scene.pieces if p not in self.things and not p.purpose}})
        self._tell_copies_apart()
        made_up = [piece for piece in scene.pieces if piece.invented or self._is_altered(piece)]
        for piece in made_up:
            piece.invented = bool(piece.purpose)
        staging.finish(scene)
        situation = seating.situation(scene, {})
        turns = scene.turns
        situation.actions = [move.action for move in turns]
        for piece, targets in self._all_aims().items() if self.filling.chooses else ():
            own = [place for place, move in enumerate(turns) if move.card is piece] or [len(turns) - 1]
            if turns:
                action = situation.actions[
                    own[-1] if piece.printed.type != "character" else self._acting(piece, turns, own)
                ]
                action.choose += tuple(each if isinstance(each, str) else each.handle for each in targets)
        for thing in (thing for thing in self.reading.things if "accepts" in thing.facts and turns):
            piece = self.pieces[thing][0]
            place = self._acting(
                piece, turns, [k for k, move in enumerate(turns) if move.card is piece] or [len(turns) - 1]
            )
            situation.actions[place].decisions += (Settled(piece.handle, "may", bool(thing.facts["accepts"])),)
        situation.cards = {piece.printed: frozenset() for piece in made_up}
        situation.seats = [self._seat(seat) for seat in situation.seats]
        situation.question = self._question(turns)
        return situation

    def _acting(self, piece: Piece, turns: list[Move], own: list[int]) -> int:
        """Of a character's moves, the one that sets off the ability meant."""
        thing = self.things.get(piece)
        tree = thing and thing.ability and thing.ability.tree
        verbs = [t.event.verb for t in tree.triggers] if isinstance(tree, n.Triggered) else [n.Verb.ACTIVATE]
        is_own = not isinstance(tree, n.Triggered) or any(isinstance(t.event.cards, n.This) for t in tree.triggers)
        fitting = [
            place for place, move in enumerate(turns) if move.verb in verbs and (move.card is piece or not is_own)
        ]
        return (fitting or (own if not tree else [len(turns) - 1]))[-1]

    def _is_altered(self, piece: Piece) -> bool:
        thing = self.things.get(piece)
        return bool(thing and thing.card and thing.keywords)

    def _all_aims(self) -> dict[Piece, list[Piece | str]]:
        found, asked = dict(self.aims), self.reading.asked
        for thing in (thing for thing in self.reading.things if thing.aims):
            piece = self.pieces[thing][0]
            trees = (
                [thing.ability.tree]
                if thing.ability
                else [a.tree for a in (*piece.printed.abilities, *card_sense.at_work(piece.printed))]
            )
            if any(aim.is_picked for tree in trees for aim in card_sense.aims(tree)) or asked.form is Form.CHOOSABLE:
                # What must be chosen is found by not choosing it.
                spared = asked.about.card if asked.about and asked.form is Form.FORCED else asked.chosen
                targets = [each for each in thing.aims if each is not spared]
                for piece in self.pieces[thing]:
                    found[piece] = [
                        p for each in targets for p in ([each] if isinstance(each, str) else self.pieces[each])
                    ]
        return found

    def _deal_hands(self) -> None:
        """A player in a real game holds cards, and some card texts care."""
        trees = [a.tree for thing in self.reading.things if thing.card for a in thing.card.abilities]
        cares = any(place.zone == "hand" for tree in trees for place in n.find(tree, n.In))
        cares = cares or any(
            isinstance(node, n.Discard) for p in self.things for a in p.printed.abilities for node in n.walk(a.tree)
        )
        counted = [node for tree in trees for node in n.walk(tree) if isinstance(node, n.Holding | n.Count)]
        is_counted = any(place.zone == "hand" for node in counted for place in n.find(node, n.In))
        played = {move.card for move in self.scene.moves}
        for side in SIDES:
            held = [piece for piece in self.scene.zone(side, "hand") if piece not in played]
            is_spoken_for = any(self.things.get(piece) for piece in held) or (side, "hand") in self.reading.closed
            usual = _A_HAND * (cares and not is_spoken_for and not self.filling.is_willing)
            if is_counted and not is_spoken_for and (side, "hand") not in self.reading.counts:
                usual = _A_FULL_HAND * (side == OPP) if self.filling.otherwise else usual
                self.leeway.append(f"how many cards {Player(side).does('hold')}")
            for _ in range(self.reading.counts.get((side, "hand"), usual) - len(held)):
                bystander(self.scene, side, "hand")
            for _ in range(self.reading.counts.get((side, "discard"), 0)):
                bystander(self.scene, side, "discard")

    def _stack_the_deck(self) -> None:
        """Whether an action is legal doesn't turn on what it then finds in the deck."""
        trees = [a.tree for thing in self.reading.things if thing.card for a in thing.card.abilities]
        if self.reading.asked.form is Form.LEGAL and any(n.find(tree, n.Top) for tree in trees):
            for side in SIDES:
                for _ in range(_A_LOOK - len(self.scene.zone(side, "deck"))):
                    bystander(self.scene, side, "deck")

    def _tell_copies_apart(self) -> None:
        named = [piece for piece in self.scene.pieces if not piece.invented]
        for piece in named:
            if (copies := [each for each in named if each.printed.full_name == piece.printed.full_name])[1:]:
                piece.id, piece.singled_out = f"{piece.printed.names[0][:30]} {copies.index(piece) + 1}", True

    def _seat(self, seat: Seat) -> Seat:
        counts = {what: number for (side, what), number in self.reading.counts.items() if side == seat.name}
        if "ink" in counts:
            # It is what the player has left by the time of the question.
            paid = [
                m.card for m in self.scene.moves[:-1] if (m.verb, m.side, m.sung_by) == (n.Verb.PLAY, seat.name, ())
            ]
            counts["ink"] += sum(piece.printed.cost for piece in paid if piece)
        zones, is_ample = dict(seat.zones), not seat.exerted_ink or "ink" in counts
        zones["inkwell"] = [UNKNOWN] * counts.get("ink", 0) if is_ample else zones["inkwell"]
        known = [entry for entry in zones["deck"] if entry.printed]
        zones["deck"] = (
            [*known, *[UNKNOWN] * counts.get("deck", 40)][: counts.get("deck", 40)]
            if "deck" in counts or not known
            else zones["deck"]
        )
        stated = {{"drops": "ink_drops"}.get(what, what) for what in counts} | ({"ink"} if not is_ample else set())
        stated |= {zone for zone in ("hand", "discard") if zones[zone]} | ({"deck"} if known else set())
        lore, drops = (
            counts.get("lore", seat.lore),
            max(counts.get("drops", 0), seat.ink_drops * ("drops" not in counts)),
        )
        return Seat(seat.name, frozenset(stated | ({"lore"} if lore else set())), lore, drops, zones)

    def _handle(self, party: Party | None) -> str:
        return self.pieces[party][0].handle if isinstance(party, Thing) else party or ""

    def _matter(self, found: Happening | None) -> Matter:
        if not found:
            return Matter()
        ability = found.ability or (
            found.by and found.by.ability and found.what in (What.TRIGGERS,) and found.by.ability.name
        )
        word = found.word if found.what in (What.COUNTS_AS, What.APPLIES) else ""
        card = (
            found.card
            if found.card and (found.card.type or found.card.facts or found.what is not What.DISCARDS)
            else None
        )
        return Matter(found.what, self._handle(card), found.player, self._handle(found.by), ability or "", word)

    def _question(self, turns: list[Move]) -> Question:
        asked = self.reading.asked
        about, is_of_the_deed = (
            self._matter(asked.about),
            asked.form in (Form.LEGAL, Form.CHOOSABLE, Form.FORCED) and not (asked.form is Form.FORCED and asked.about),
        )
        if is_of_the_deed and (not turns or (asked.deed and self.moves.get(asked.deed) is not turns[-1])):
            raise Unstageable
        if asked.chosen:
            is_player = isinstance(asked.chosen, str)
            about = Matter(by=about.by, **{"player" if is_player else "card": self._handle(asked.chosen)})  # type: ignore[arg-type]
        since = max(len(turns) - 1, 0) * (asked.of_the_last or bool(asked.deed and asked.form is Form.AMOUNT))
        number = asked.about.amount if asked.about and asked.form is Form.AMOUNT else None
        return Question(asked.form, about, self._matter(asked.other), number, since, asked.negated)


_SIZED = (What.BANISHED, What.LEAVES_PLAY, What.STRENGTH, What.WILLPOWER, What.DEALS_DAMAGE)
