"""The turn actions of cards in play, and what every action shares: whose turn it is, and what is chosen."""

from dataclasses import replace

from grammar.table_talk.nodes import Clause, Thing, rival
from resolver.english import hints
from resolver.english.references import References
from resolver.english.table import Action, Piece, Role, UnclearError

AIMING = ("on", "at", "against", "to", "for", "into", "top", "from")


class Actions:
    def __init__(self, references: References) -> None:
        self.references, self.table = references, references.table

    def record(self, verb: str, player: str, piece: Piece, **parts: object) -> Action:
        if self.table.active == rival(player):
            if self.table.turn_was_named:
                raise UnclearError(f"{piece.name} is used on the other player's turn. Only the active player acts.")
            self.table.assume("The turn ended before the other player acted.")
        self.table.take_turn(player)
        self.table.turn_was_named = False
        piece.involved = True
        self.table.actions.append(Action(verb, player, piece, {key: part for key, part in parts.items() if part}))
        return self.table.actions[-1]

    def unclear(self, clause: Clause, why: str) -> UnclearError:
        return UnclearError(f"In {self.references.said(clause)}, {why}")

    def no_part(self, clause: Clause, thing: Thing) -> UnclearError:
        return self.unclear(clause, f"I couldn't tell what part {self.references.said(thing)} plays.")

    def own(self, things: list[Thing], player: str, need: str = "character") -> list[Piece]:
        """The cards of a player's that act. With none named, the one spoken of last."""
        pieces: list[Piece] = []
        idle = [piece for piece in self.references.group if piece.owner == player and hints.suits(piece.card, need)]
        if not things and not self.table.actions and len({piece.card for piece in idle if piece.now == "play"}) > 1:
            raise UnclearError(f"Which card acts: {' or '.join(piece.name for piece in idle)}?")
        for thing in things or [Thing("him")]:
            role = Role(side=player, need=need, apart_from=tuple(pieces), acts=True)
            if not (found := self.references.find(thing, role)):
                raise UnclearError(f"Which card is {self.references.said(thing)}? Give its name.")
            pieces += found
            misplaced = pieces[-1].card.type == "action" or (pieces[-1].now == "deck" and not pieces[-1].zone_stated)
            if misplaced or (pieces[-1].owner != player and (thing.listed or not thing.owner)):
                raise UnclearError(f"I couldn't tell whose {pieces[-1].name} is, or what part it plays.")
        return pieces

    def sort(self, clause: Clause, *links: tuple[str | None, ...]) -> list[list[Thing]]:
        """The objects under each set of prepositions. One with none of its own goes on the list before it."""
        groups: list[list[Thing]] = [[] for _ in links]
        link = None
        for thing in clause.objects:
            link = thing.link or (link if thing.listed else None)
            group = next((group for group, fits in zip(groups, links, strict=True) if link in fits), None)
            if group is None:
                raise self.no_part(clause, thing)
            group.append(thing)
        return groups

    def pick(self, action: Action, things: list[Thing], zone: str | None = None) -> None:
        picked: list[Piece] = []
        for thing in (thing for thing in things if thing.ability is None):
            if thing.listed and picked and not thing.owner and self.references.is_new(thing):
                thing = replace(thing, owner=picked[-1].owner)
            if action.piece and (thing.head, action.verb) == ("it", "activate") and action.says("return this"):
                self.references.remember([action.piece])
                action.piece.now = "hand"
            elif not self.references.said(thing).lower().endswith("self”"):
                picked += self.references.find(thing, self.role_of_target(action, thing, zone))
            elif action.piece and not picked:
                picked.append(action.piece)
        for piece in picked:
            if (
                piece.card.type == "action"
                and piece.now == "hand"
                and not (piece.zone_stated or zone or piece.involved)
            ):
                self.place_picked_action(piece, action)
            piece.involved = True
        if action.piece and action.verb in ("play", "activate") and not self.is_choice_possible(action.piece, picked):
            return
        if new := [piece for piece in dict.fromkeys(picked) if piece not in action.parts.get("choose", [])]:
            action.add("choose", *new)
        if action in self.table.actions and action.piece and hints.offers_play(action.piece.card):
            for piece in (piece for piece in new if piece.now == "hand" and not action.says("discard a")):
                piece.now = "discard" if piece.card.type == "action" else "play"

    def role_of_target(self, action: Action, thing: Thing, zone: str | None) -> Role:
        """A chosen card is the opponent's unless the effect helps it, and a pronoun isn't the card that chooses."""
        source = action.piece
        if not source:
            return Role(zone, leaning=rival(action.player))
        only_copy = self.references.known(thing) == [source] and source.card.type != "action"
        apart = thing.head != "name" or (action.verb == "play" and not only_copy)
        leaning = action.player if hints.helps(source.card) else rival(action.player)
        aside = (source,) * apart
        if thing.head in ("him", "his") and not any(map(action.says, ("hand", "discard", "deck", "for free"))):
            aside += tuple(piece for piece in self.table.pieces if piece.now == "hand" and not zone)
        return Role(zone, leaning=leaning, apart_from=aside)

    def is_choice_possible(self, source: Piece, picked: list[Piece]) -> bool:
        """People also play a card "on" those that it merely affects, and use an ability "on" its own card."""
        cards = self.references.named_cards
        lasting = [card for card in cards if card.type != "action" or hints.grants_ability(card)]
        if hints.picks(source.card) or any(map(hints.picks, lasting)):
            return hints.picks(source.card) or picked != [source]
        return any(piece.now != "play" for piece in picked)

    def quest(self, clause: Clause, player: str) -> None:
        questers, targets, facing = self.sort(clause, (None, "with"), ("on",), ("against",))
        for thing in facing:
            self.references.find(thing, Role(side=rival(player)))
        for piece in self.own([*clause.subjects, *questers], player):
            self.pick(self.record("quest", player, piece), targets)
            piece.spent = True

    def challenge(self, clause: Clause, player: str) -> None:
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
        if target in challengers:
            raise self.unclear(clause, "which one card is challenged?")
        if target.card.type == "character" and target.zone == "play" and target.exerted is None:
            self.presume_exerted(target)
        for piece in challengers:
            self.record("challenge", player, piece, target=target)
            piece.spent = target.involved = True

    def presume_exerted(self, target: Piece) -> None:
        """Unless an earlier action may be what exerted it."""
        earlier = [action for action in self.table.actions if target in action.cast]
        if not any(action.player == target.owner or action.says("exert") for action in earlier):
            target.exerted, target.presumed = not self.table.all_ready, True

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

    def boost(self, clause: Clause, player: str) -> None:
        [things] = self.sort(clause, (None, "on", "with", "for"))
        for piece in self.own([*clause.subjects, *things], player, "boost"):
            self.record("boost", player, piece)

    def activate(self, piece: Piece, player: str, ability: str | None, targets: list[Thing]) -> None:
        several = len(hints.activated(piece.card)) > 1
        self.pick(self.record("activate", player, piece, ability=ability if several else None), targets)

    def place_picked_action(self, piece: Piece, action: Action) -> None:
        """An action card that is chosen lies in the zone that the effect looks at."""
        text = " ".join(hints.rules_text(each.card) for each in self.table.pieces if each is not piece)
        if "from your discard" in text and "hand" not in text.replace("to your hand", ""):
            piece.zone = piece.now = "discard"
            piece.owner = action.player
        elif not any(word in text for word in ("hand", "discard", "for free")):
            raise UnclearError(f"I couldn't tell whether {piece.name} is played, or where it is.")
