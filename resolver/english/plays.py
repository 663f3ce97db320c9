"""The turn actions that take a card from the hand: playing, shifting, singing and inking."""

from dataclasses import replace
from itertools import zip_longest

from grammar.table_talk.nodes import Clause, Thing, rival
from resolver.english import hints
from resolver.english.actions import AIMING, Actions
from resolver.english.table import Action, Piece, Role, UnclearError

_PRONOUNS = ("it", "him", "his", "he", "latest")


class Plays:
    def __init__(self, actions: Actions) -> None:
        self.actions, self.references, self.table = actions, actions.references, actions.table

    def from_hand(self, thing: Thing, player: str, need: str | None = None) -> list[Piece]:
        if thing.owner == rival(player):
            raise UnclearError(f"I couldn't tell what is done with {self.references.said(thing)}.")
        waiting = tuple(piece for piece in self.table.pieces if piece.zone == "hand" and piece.now != "hand")
        plain = replace(thing, states=frozenset(), owner=None)
        if thing.zone == "hand" and any(piece.now == "hand" for piece in self.references.known(thing)):
            plain = replace(plain, zone=None)
        return self.references.find(plain, Role("hand", player, need=need, apart_from=waiting * bool(plain.zone)))

    def play(self, clause: Clause, player: str) -> None:
        plays: list[Action] = []
        action, aiming = None, False
        things = self.facing(clause, player)
        for thing, after in zip_longest(things, things[1:]):
            as_verb = (
                action and action.piece and action.piece.card.type == "action" and not (thing.listed or thing.link)
            )
            if action and (as_verb or thing.link in AIMING or (aiming and not self.is_next_play(thing, after))):
                for each in plays:
                    self.aim(each, thing if each is plays[0] or thing.count else thing.again())
                aiming = True
            elif action and thing.link in ("with", "by"):
                self.play_with(clause, action, thing)
            elif thing.link in (None, "for") and (not action or thing.listed or not thing.link):
                plays = [self.put_into_play(piece, player, thing) for piece in self.from_hand(thing, player)]
                action, aiming = plays[-1], False
            else:
                raise self.actions.no_part(clause, thing)
        if not action:
            raise self.actions.unclear(clause, "which card is played?")
        purpose = clause.verb and clause.verb.form == "to" and self.is_offered_free(action)
        paid_for = action not in self.table.actions or action.parts.keys() & {"via", "sung_by"}
        if ("free" in clause.marks or purpose) and not paid_for:
            self.play_free(clause, action)

    def is_next_play(self, thing: Thing, after: Thing | None) -> bool:
        """In "A on B and C on D", C is played; in "A on B and C", it is chosen."""
        is_action = any(card.type == "action" for card in self.references.cards(thing))
        in_hand = any(piece.now == "hand" for piece in self.references.known(thing))
        return is_action or in_hand or bool(after and after.link in ("on", "at") and not thing.owner)

    def aim(self, action: Action, thing: Thing) -> None:
        """ "On" a card chooses it, unless the card played can only be shifting onto it."""
        assert action.piece
        card = action.piece.card
        namesake = any(set(each.names) & set(card.names) for each in self.references.cards(thing))
        stacks = thing.link == "top" or (namesake and thing.owner != rival(action.player))
        if stacks and card.type == "character" and hints.suits(card, "shift"):
            self.stack(action, [thing])
        else:
            self.actions.pick(action, [thing])

    def facing(self, clause: Clause, player: str) -> tuple[Thing, ...]:
        """ "A against B and C" says what is on the other side, and chooses nothing."""
        things = clause.things
        at = next((at for at, thing in enumerate(things[:-1]) if thing.link in ("against", "into")), len(things))
        for thing in things[at:]:
            self.references.find(thing, Role(side=rival(player)))
        return things[:at]

    def put_into_play(self, piece: Piece, player: str, thing: Thing) -> Action:
        action = self.actions.record("play", player, piece)
        piece.now = "discard" if piece.card.type == "action" else "play"
        if "exerted" in thing.states:
            if not hints.has_word(piece.card, "exerted"):
                raise UnclearError(f"Nothing on {piece.name} lets it enter play exerted. How is it exerted?")
            if hints.has_word(piece.card, "may enter play exerted"):
                action.add("decisions", {"for": piece, "may": True})
        return action

    def play_with(self, clause: Clause, action: Action, means: Thing) -> None:
        """Played with an ability, with a singer, with a card that makes it cheaper, or with a card on the table."""
        played = action.piece
        assert played
        if any(map(hints.offers_play, self.references.candidate_cards(means))) and self.is_offered_free(action):
            self.play_free(clause, action)
            return
        if name := self.references.ability_name(means):
            action.parts["via"] = name
            return
        for piece in self.references.find(means, Role(side=action.player, apart_from=(played,))):
            if (
                "Song" in played.card.classifications
                and piece.card.type == "character"
                and not hints.activated(piece.card)
            ):
                action.add("sung_by", piece)
                piece.involved = piece.spent = True
            elif hints.activated(piece.card) and hints.has_word(piece.card, "less for the next"):
                self.table.actions.insert(self.table.actions.index(action), Action("activate", action.player, piece))
            elif hints.activated(piece.card) or hints.offers_play(piece.card) or piece.now != "play":
                raise self.actions.unclear(clause, f"say first how {piece.name} is used, and then what is played.")

    def is_offered_free(self, action: Action) -> bool:
        earlier = self.table.actions[-2].piece if self.table.actions[1:] and self.table.last is action else None
        return earlier is not None and "for free" in hints.rules_text(earlier.card)

    def play_free(self, clause: Clause, action: Action) -> None:
        """By its own ability, or as part of the action before."""
        piece = action.piece
        assert piece
        if self.is_offered_free(action):
            self.table.actions.pop()
            self.table.actions[-1].add("choose", piece, *action.parts.get("choose", []))
        elif own := hints.own_free_play(piece.card):
            action.parts["via"] = own
        else:
            raise self.actions.unclear(clause, f"what lets {piece.name} be played for free?")

    def shift(self, clause: Clause, player: str) -> None:
        tops, bases = self.actions.sort(clause, (None, "with"), ("on", "top", "into", "to", "from"))
        via = next(filter(None, map(self.references.ability_name, tops)), None)
        tops = [*clause.subjects, *(top for top in tops if top.ability is None)]
        last = self.table.last
        goes_on = last and last.verb == "play" and not last.parts and all(top.head in _PRONOUNS for top in tops)
        if last and last.piece and goes_on and hints.suits(last.piece.card, "shift"):
            action = last  # "I play A, shifting it onto B"
        elif len(tops) > 1:
            raise self.actions.unclear(clause, "which card is shifted?")
        else:
            [piece, *_] = self.from_hand(tops[0] if tops else Thing("it"), player, "shift")
            action = self.put_into_play(piece, player, Thing("it"))
        self.stack(action, bases or [Thing("it")])
        action.parts |= {"via": via} if via else {}

    def stack(self, action: Action, bases: list[Thing]) -> None:
        top = action.piece
        assert top
        kin = [
            piece
            for piece in self.references.recent
            if piece is not top and set(piece.card.names) & set(top.card.names)
        ]
        kin = [piece for piece in kin if (piece.now, piece.owner) == ("play", action.player)]
        for thing in bases:
            apart = (top, *action.parts.get("shift_onto", []))
            if thing.head != "name" and any(piece not in apart for piece in kin):
                apart += tuple(piece for piece in self.table.pieces if piece not in kin)
            for base in self.references.find(thing, Role(side=action.player, apart_from=apart)):
                action.add("shift_onto", base)
        for base in action.parts["shift_onto"]:
            base.covered_by, base.now, base.involved = top, "under", True
        self.references.remember([top])

    def sing(self, clause: Clause, player: str) -> None:
        songs, singers, targets = self.actions.sort(clause, (None,), ("with", "by"), AIMING)
        singers += [thing for thing in songs[1:] if thing.kind == "character"]  # "A sings it together with B"
        songs = [thing for thing in songs if thing not in singers]
        voices = self.actions.own([*clause.subjects, *singers], player) if clause.subjects or singers else []
        if len(songs) > 1:
            raise self.actions.unclear(clause, "which song is sung?")
        last = self.table.last
        song = songs[0] if songs else Thing("it")
        goes_on = (
            last and last.verb == "play" and last.piece and last.piece.card.type == "action" and song.head != "name"
        )
        if last and goes_on and "sung_by" not in last.parts:
            action = last  # "I play the song, singing it with A"
        else:
            action = self.put_into_play(self.from_hand(song, player, "song")[0], player, song)
        for singer in voices or self.only_singer(clause, player):
            action.add("sung_by", singer)
            singer.involved = singer.spent = True
        self.actions.pick(action, targets)

    def only_singer(self, clause: Clause, player: str) -> list[Piece]:
        able = [piece for piece in self.table.pieces if (piece.owner, piece.now) == (player, "play")]
        able = [piece for piece in able if piece.card.type == "character"]
        if len(able) != 1 and not (able and "together" in clause.marks):
            raise self.actions.unclear(clause, "who sings?")
        return able

    def ink(self, clause: Clause, player: str) -> None:
        [things] = self.actions.sort(clause, (None,))
        if not things and not clause.subjects:
            raise self.actions.unclear(clause, "which card is inked?")
        for thing in [*clause.subjects, *things]:
            for piece in self.from_hand(thing, player):
                self.actions.record("ink", player, piece)
                piece.now = "inkwell"
