"""Turn actions, from the clauses that tell of them."""

from dataclasses import replace
from itertools import pairwise, zip_longest

from grammar.table_talk.nodes import Clause, Thing
from resolver.english import hints
from resolver.english.references import References, Role
from resolver.english.table import Action, Piece, Table, UnclearError, rival

AIMING = ("on", "at", "against", "to", "for", "into", "top", "from")


class Actions:
    """Each method takes a clause whose `player` is the one who acts."""

    def __init__(self, table: Table, references: References) -> None:
        self.table, self.references = table, references

    def take_turn(self, player: str) -> None:
        """Make it a player's turn."""
        if not self.table.first_player:
            self.table.first_player = player
        elif self.table.active != player:
            self.table.end_turn()

    def record(self, verb: str, player: str, piece: Piece, **parts: object) -> Action:
        if self.table.active == rival(player):
            if self.table.turn_was_named:
                raise UnclearError(
                    f"{piece.name} is used on the other player's turn, and only the active player takes turn actions."
                )
            self.table.assume("The turn ended before the other player acted.")
        self.take_turn(player)
        self.table.turn_was_named = False
        piece.involved = True
        self.table.actions.append(Action(verb, player, piece, {key: part for key, part in parts.items() if part}))
        return self.table.actions[-1]

    def unclear(self, clause: Clause, why: str) -> UnclearError:
        return UnclearError(f"In “{self.references.text[clause.start : clause.end]}”, {why}")

    def own(self, things: list[Thing], player: str, need: str = "character") -> list[Piece]:
        """The cards of a player's that act. With none named, the one spoken of last."""
        pieces: list[Piece] = []
        for thing in things or [Thing("him")]:
            role = Role(side=player, need=need, apart_from=tuple(pieces), acts=True)
            pieces += self.references.find(thing, role)
            misplaced = pieces[-1].card.type == "action" or (pieces[-1].now == "deck" and not pieces[-1].zone_stated)
            if misplaced or (pieces[-1].owner != player and (thing.listed or not thing.owner)):
                raise UnclearError(f"I couldn't tell whose {pieces[-1].name} is, or what part it plays.")
        return pieces

    def from_hand(self, thing: Thing, player: str, need: str | None = None) -> list[Piece]:
        waiting = tuple(piece for piece in self.table.pieces if piece.zone == "hand" and piece.now != "hand")
        plain = replace(thing, states=frozenset(), owner=None if thing.owner == player else thing.owner)
        if thing.zone == "hand" and any(piece.now == "hand" for piece in self.references.known(thing)):
            plain = replace(plain, zone=None)
        return self.references.find(plain, Role("hand", player, need=need, apart_from=waiting * bool(plain.zone)))

    def sort(self, clause: Clause, *links: tuple[str | None, ...]) -> list[list[Thing]]:
        """The objects under each set of prepositions. One with none of its own goes on the list before it."""
        groups: list[list[Thing]] = [[] for _ in links]
        link = None
        for thing in clause.objects:
            link = thing.link or (link if thing.listed else None)
            group = next((group for group, fits in zip(groups, links, strict=True) if link in fits), None)
            if group is None:
                raise self.unclear(clause, f"I couldn't tell what part {self.references.said(thing)} plays.")
            group.append(thing)
        return groups

    def pick(self, action: Action, things: list[Thing], zone: str | None = None) -> None:
        source = action.piece
        helps = hints.helps(source.card) if source else None
        leaning = None if helps is None else action.player if helps else rival(action.player)
        picked: list[Piece] = []
        for thing in things:
            itself = self.references.text[thing.start : thing.end].lower().endswith("self")
            if itself and picked:
                continue  # "the item itself"
            apart = (source,) if source and not itself and (thing.head != "name" or action.verb == "play") else ()
            if thing.head == "name" and self.references.known(thing) == list(apart):
                apart = () if source and source.card.type != "action" else apart
            if thing.listed and picked and not thing.owner and self.references.is_new(thing):
                thing = replace(thing, owner=picked[-1].owner)
            role = Role(zone, leaning=leaning or rival(action.player), apart_from=apart)
            picked += [source] if itself and source else self.references.find(thing, role)
        for piece in picked:
            if (
                piece.card.type == "action"
                and piece.now == "hand"
                and not (piece.zone_stated or zone or piece.involved)
            ):
                self.place_picked_action(piece, action)
            piece.involved = True
        if source and action.verb in ("play", "activate") and not self.is_choice_possible(source, picked):
            return
        if new := [piece for piece in dict.fromkeys(picked) if piece not in action.parts.get("choose", [])]:
            action.add("choose", *new)

    def is_choice_possible(self, source: Piece, picked: list[Piece]) -> bool:
        """People also play a card "on" those that it affects without choosing them, and use an ability "on" its card."""
        cards = [card for mention in self.references.mentions for card in mention.cards]
        if hints.picks(source.card) or any(hints.picks(card) and card.type != "action" for card in cards):
            return hints.picks(source.card) or picked != [source]
        return any(piece.now != "play" for piece in picked)

    def play(self, clause: Clause, player: str) -> None:
        plays: list[Action] = []
        action, aiming = None, False
        for thing, after in zip_longest(clause.things, clause.things[1:]):
            if action and (thing.link in AIMING or (aiming and not self.is_next_play(thing, after))):
                for each in plays:
                    self.aim(each, thing)
                aiming = True
            elif action and thing.link in ("with", "by"):
                self.play_with(clause, action, thing)
            elif thing.link in (None, "for") and (not action or thing.listed or not thing.link):
                plays = [self.put_into_play(piece, player, thing) for piece in self.from_hand(thing, player)]
                action, aiming = plays[-1], False
            else:
                raise self.unclear(clause, f"I couldn't tell what part {self.references.said(thing)} plays.")
        if not action:
            raise self.unclear(clause, "which card is played?")
        purpose = clause.verb and clause.verb.form == "to" and self.is_offered_free(action)
        if ("free" in clause.marks or purpose) and not action.parts.keys() & {"via", "sung_by"}:
            self.play_free(clause, action)

    def is_next_play(self, thing: Thing, after: Thing | None) -> bool:
        """In "A on B and C on D", C is played; in "A on B and C", it is chosen."""
        is_action = any(card.type == "action" for card in self.references.cards(thing))
        in_hand = any(piece.now == "hand" for piece in self.references.known(thing))
        return is_action or in_hand or bool(after and after.link in ("on", "at") and not thing.owner)

    def aim(self, action: Action, thing: Thing) -> None:
        """ "On" a card chooses it, unless the card played can only be shifting onto it."""
        card = action.piece.card if action.piece else None
        namesake = any(card and set(each.names) & set(card.names) for each in self.references.cards(thing))
        if (
            card
            and card.type == "character"
            and (thing.link == "top" or (namesake and thing.owner != rival(action.player)))
        ):
            if hints.suits(card, "shift"):
                self.stack(action, [thing])
                return
        self.pick(action, [thing])

    def put_into_play(self, piece: Piece, player: str, thing: Thing) -> Action:
        action = self.record("play", player, piece)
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
                raise self.unclear(clause, f"say first how {piece.name} is used, and then what is played.")

    def is_offered_free(self, action: Action) -> bool:
        earlier = self.table.actions[-2].piece if len(self.table.actions) > 1 else None
        return earlier is not None and "for free" in hints.rules_text(earlier.card)

    def play_free(self, clause: Clause, action: Action) -> None:
        """By its own ability, or as part of the action before."""
        piece = action.piece
        assert piece
        own = [each.name for each in piece.card.abilities if each.name and "for free" in each.text]
        if self.is_offered_free(action):
            self.table.actions.pop()
            self.table.actions[-1].add("choose", piece, *action.parts.get("choose", []))
        elif own and "play this" in piece.card.text:
            action.parts["via"] = own[0]
        else:
            raise self.unclear(clause, f"what lets {piece.name} be played for free?")

    def shift(self, clause: Clause, player: str) -> None:
        tops, bases = self.sort(clause, (None, "with"), ("on", "top", "into", "to", "from"))
        tops = [*clause.subjects, *tops]
        last = self.table.actions[-1] if self.table.actions else None
        goes_on = last and last.verb == "play" and not last.parts and all(top.head != "name" for top in tops)
        if last and last.piece and goes_on and hints.suits(last.piece.card, "shift"):
            action = last  # "I play A, shifting it onto B"
        elif len(tops) > 1:
            raise self.unclear(clause, "which card is shifted?")
        else:
            [piece, *_] = self.from_hand(tops[0] if tops else Thing("it"), player, "shift")
            action = self.put_into_play(piece, player, Thing("it"))
        self.stack(action, bases or [Thing("it")])

    def stack(self, action: Action, bases: list[Thing]) -> None:
        top = action.piece
        assert top
        kin = [
            piece
            for piece in self.references.recent
            if piece is not top and set(piece.card.names) & set(top.card.names)
        ]
        for thing in bases:
            if thing.head != "name":
                self.references.remember([piece for piece in kin if piece.now == "play"][:1])
            apart = (top, *action.parts.get("shift_onto", []))
            for base in self.references.find(thing, Role(side=action.player, apart_from=apart)):
                action.add("shift_onto", base)
        for base in action.parts["shift_onto"]:
            base.covered_by, base.now, base.involved = top, "under", True
        self.references.remember([top])

    def sing(self, clause: Clause, player: str) -> None:
        songs, singers, targets = self.sort(clause, (None,), ("with", "by"), AIMING)
        voices = self.own([*clause.subjects, *singers], player) if clause.subjects or singers else []
        if len(songs) > 1:
            raise self.unclear(clause, "which song is sung?")
        last = self.table.actions[-1] if self.table.actions else None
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
        self.pick(action, targets)

    def only_singer(self, clause: Clause, player: str) -> list[Piece]:
        able = [piece for piece in self.table.pieces if (piece.owner, piece.now) == (player, "play")]
        able = [piece for piece in able if piece.card.type == "character"]
        if len(able) != 1 and not (able and "together" in clause.marks):
            raise self.unclear(clause, "who sings?")
        return able

    def quest(self, clause: Clause, player: str) -> None:
        [questers] = self.sort(clause, (None, "with"))
        for piece in self.own([*clause.subjects, *questers], player):
            self.record("quest", player, piece)
            piece.spent = True

    def challenge(self, clause: Clause, player: str) -> None:
        """ "I attack A with B and C with D" is two challenges."""
        things = clause.objects
        starts = [
            at
            for at, (thing, after) in enumerate(pairwise(things))
            if at and thing.listed and not thing.link and after.link and not after.listed
        ]
        for start, stop in pairwise([0, *starts, len(things)]):
            self.challenge_once(
                replace(clause, subjects=clause.subjects * (not start), objects=things[start:stop]), player
            )

    def challenge_once(self, clause: Clause, player: str) -> None:
        plain, attackers, aimed = self.sort(
            clause, (None,), ("with", "by"), ("into", "at", "against", "on", "to", "in")
        )
        if aimed and not clause.subjects and not attackers:
            attackers, plain = plain, []  # "I swing A into B"
        elif clause.subjects and not plain + aimed:
            attackers, plain = [], attackers  # "A trades with B"
        challengers, targets = self.own([*clause.subjects, *attackers], player), plain + aimed
        if len(targets) > 1 or (not targets and not self.references.recent[1:]):
            raise self.unclear(clause, "which one card is challenged?")
        self.references.remember(challengers[::-1])
        target = self.references.one(targets[0] if targets else Thing("it"), Role(side=rival(player), need="target"))
        if target.card.type == "character" and target.zone == "play" and target.exerted is None and not target.involved:
            target.exerted = not self.table.all_ready
            self.table.assume(f"{target.name} is {'exerted' if target.exerted else 'ready'}.")
        for piece in challengers:
            self.record("challenge", player, piece, target=target)
            piece.spent = target.involved = True

    def move(self, clause: Clause, player: str) -> None:
        movers, places, origins = self.sort(clause, (None, "with"), ("to", "into", "on", "in", "at"), ("from",))
        places += [thing for thing in movers if thing.head == "there"]
        pieces = self.own([*clause.subjects, *(thing for thing in movers if thing.head != "there")], player)
        for origin in origins:
            for piece in pieces:
                piece.at = piece.at or self.references.one(origin, Role(side=player, need="location"))
        if not places or not all(place.link for place in places[1:]):
            raise self.unclear(clause, "which location is it moved to?")
        for place in places:
            location = self.references.one(place, Role(leaning=player, need="location", apart_from=tuple(pieces)))
            location.owner_stated = True
            for piece in pieces:
                self.record("move", player, piece, to=location)
        self.references.remember(pieces)

    def ink(self, clause: Clause, player: str) -> None:
        [things] = self.sort(clause, (None,))
        if not things and not clause.subjects:
            raise self.unclear(clause, "which card is inked?")
        for thing in [*clause.subjects, *things]:
            for piece in self.from_hand(thing, player):
                self.record("ink", player, piece)
                piece.now = "inkwell"

    def boost(self, clause: Clause, player: str) -> None:
        [things] = self.sort(clause, (None, "on", "with", "for"))
        for piece in self.own([*clause.subjects, *things], player, "boost"):
            self.record("boost", player, piece)

    def activate(self, piece: Piece, ability: str | None, targets: list[Thing]) -> None:
        several = len(hints.activated(piece.card)) > 1
        self.pick(self.record("activate", piece.owner, piece, ability=ability if several else None), targets)

    def end(self, clause: Clause, player: str) -> None:
        if clause.things:
            raise self.unclear(clause, f"I couldn't tell what part {self.references.said(clause.things[0])} plays.")
        self.take_turn(player)
        self.table.end_turn()

    def place_picked_action(self, piece: Piece, action: Action) -> None:
        """An action card that is chosen lies in the zone that the effect looks at."""
        text = " ".join(hints.rules_text(each.card) for each in self.table.pieces if each is not piece)
        if "from your discard" in text and "hand" not in text.replace("to your hand", ""):
            piece.zone = piece.now = "discard"
            piece.owner = action.player
        elif not any(word in text for word in ("hand", "discard", "for free")):
            raise UnclearError(f"I couldn't tell whether {piece.name} is played, or where it is.")
