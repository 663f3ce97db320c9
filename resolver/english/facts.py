"""What a clause says about how things stand: cards in zones, ink, lore, and the sizes of hands and decks."""

from collections.abc import Iterator
from dataclasses import replace

from grammar.table_talk.nodes import STATEMENTS, TYPES, Clause, Count, Thing
from resolver.english.references import References
from resolver.english.table import PLAYERS, Piece, Role, UnclearError

_COUNTED = {"ink": "ink", "exerted_ink": "exerted_ink", "drops": "ink_drops", "lore": "lore"}
_AFTERWARDS = {"afterwards", "left", "now"}
_STATS = ("strength", "willpower", "cost")


class Facts:
    def __init__(self, references: References) -> None:
        self.references, self.table = references, references.table
        self.last_count: Count | None = None
        self.promised: list[tuple[Thing, str]] = []  # "two characters", whose names should follow
        self.absent: set[str] = set()  # the cards that were named only to say that they aren't there

    def things(self, things: tuple[Thing, ...], player: str | None, leaning: str) -> list[Piece]:
        """Put a list of cards on the table. A name that comes twice in it is two cards."""
        listed: list[Piece] = []
        singled: list[Piece] = []  # "one with 1 damage and one with none"
        for thing in _itemised(things):
            owner = thing.owner or player
            if _is_promise(thing):
                self.promised.append((thing, owner or leaning))
            elif thing.count == 0:
                self.absent |= {card.full_name for card in self.references.cards(thing)}
            elif owner == "both":
                listed += [
                    piece for each in PLAYERS for piece in self.things((replace(thing, owner=None),), each, each)
                ]
            else:
                side = owner if owner in PLAYERS else None
                if thing.zone not in (None, "play") and not side and self.references.is_new(thing):
                    side = leaning
                apart = listed if thing.head == "name" else singled if thing.head == "one" else []
                found = self.references.find(thing, Role(None, side, leaning, apart_from=tuple(apart)))
                listed, singled = listed + found, singled + found * ((thing.head, thing.count) == ("one", 1))
        for piece in listed:
            piece.listed_with = piece.listed_with or listed
        self.references.group = listed if len(listed) > 1 else self.references.group
        return listed

    def count(self, count: Count, player: str, clause: Clause) -> None:
        count = self.completed(count, clause)
        owner = count.owner or player
        number = 0 if owner == "neither" else count.number
        if number is None or (count.what, number) == ("damage", 0):
            return
        if count.what in _STATS:
            self.check_stat(count, clause)
            return
        what = self.counted(count, clause)
        below = [
            thing for thing in clause.things if thing.zone == "deck" and thing.start > count.start and not thing.depth
        ]
        if what == "more in deck" and below and (pieces := self.references.known(below[0])):
            pieces[-min(below[0].count or 1, len(pieces))].buried = number
            return
        if what in ("ink", "lore") and owner in PLAYERS and self.is_afterwards(clause, owner):
            self.table.claim(owner, what, number, self.references.said(clause))
            return
        for each in PLAYERS if owner in ("both", "neither") else (owner,):
            if self.table.numbers.setdefault((each, what), number) != number:
                raise UnclearError(f"I read two different numbers for {what.replace('_', ' ')}.")
        self.last_count = replace(count, owner=owner)

    def is_afterwards(self, clause: Clause, player: str) -> bool:
        """ "I play A and have 2 ink left"."""
        acted = any(action.player == player and action.piece for action in self.table.actions)
        leaving = clause.verb is not None and self.references.said(clause.verb).lower() in ("“leaving”", "“leaves”")
        return acted and clause.meaning in (None, *STATEMENTS) and (leaving or bool(clause.marks & _AFTERWARDS))

    def check_stat(self, count: Count, clause: Clause) -> None:
        """A value that isn't the printed one comes from some effect, which the table has to show."""
        cards = self.references.named_cards
        if clause.meaning in STATEMENTS and clause.subjects and count.what != "cost" and self.references.recent:
            piece = self.references.recent[0]
            if getattr(piece.card, str(count.what)) != count.number:
                self.table.claim(piece, str(count.what), count.number or 0, self.references.said(clause))
        elif all(getattr(card, str(count.what)) != count.number for card in cards):
            raise UnclearError(f"No card that you named is printed with {count.number} {count.what}. What changed it?")

    def completed(self, count: Count, clause: Clause) -> Count:
        """A bare number counts what the last number counted: "I have 3 lore, they have 7"."""
        if count.what or count.zone:
            return count
        if count.link in ("at", "on") or (clause.meaning == "be" and clause.player):
            return replace(count, what="lore")
        if self.last_count:
            return replace(
                count,
                what=self.last_count.what and self.last_count.what.removeprefix("exerted_"),
                zone=self.last_count.zone,
            )
        return count

    def counted(self, count: Count, clause: Clause) -> str:
        if count.what in _COUNTED:
            if "afterwards" in clause.marks and count.what not in ("lore", "ink"):
                raise UnclearError("Say how much there was before the first action.")
            return _COUNTED[count.what]
        after_the_deck = not clause.player and any(piece.zone == "deck" for piece in self.references.recent[:1])
        zone = count.zone or (None if count.what != "cards" else "deck" if after_the_deck else "hand")
        if zone == "inkwell":
            return "ink"
        if zone == "play" and not count.number:
            return "nothing in play"
        if zone not in ("hand", "deck", "discard") or count.what == "damage":
            raise UnclearError(f"I couldn't tell what “{self.references.text[count.start : count.end]}” counts.")
        named = any(thing.zone == zone for thing in clause.things) and count.link != "with"
        after = bool(self.table.actions) and (
            "afterwards" in clause.marks or (clause.verb is not None and clause.verb.form == "ing")
        )
        before_names = all(count.start < thing.start for thing in clause.things if thing.zone == zone)
        extra = (
            count.which & {"other", "more", "another"}
            or (named and not before_names and "all" not in count.which)
            or after
            or "rest" in clause.marks
        )
        return f"more in {zone}" if extra else zone

    def check(self) -> None:
        """Cards that were counted and never named can't be left out."""
        for player in PLAYERS:
            size, named = self.table.numbers.get((player, "hand")), self.table.cards(player, "hand")
            if size and any(not piece.zone_stated for piece in named):
                self.table.assume(f"The hand of {size} includes {' and '.join(piece.name for piece in named[:size])}.")
        for piece in self.table.pieces:
            if piece.presumed:
                self.table.assume(f"{piece.name} is {'exerted' if piece.exerted else 'ready'}.")
            if not piece.owner_stated:
                self.table.assume(f"{piece.name} is {'yours' if piece.owner == 'me' else 'your opponent’s'}.")
        for thing, owner in self.promised:
            named = [piece for piece in self.table.cards(owner, thing.zone or "play") if piece.card.type == thing.head]
            if len(named) < (thing.count or 0) + bool(thing.count and "other" in thing.which):
                raise UnclearError(f"Which cards are {self.references.said(thing)}? Give their names.")

    def sizes(self, clause: Clause, player: str) -> None:
        """Numbers that come up in passing: "..., discarding 3 cards", "into their 30-card deck"."""
        for count in clause.counts:
            hand_is_known = any((player, key) in self.table.numbers for key in ("hand", "more in hand"))
            if count.zone or (count.link == "with" and count.what in _COUNTED):
                self.count(count, player, clause)
            elif (clause.meaning, count.what) == ("discard", "cards") and count.number and not hand_is_known:
                self.table.numbers[player, "more in hand"] = count.number
                self.table.assume(f"The {count.number} discarded are all the unnamed cards in that hand.")

    def results(self, clause: Clause, player: str) -> None:
        """What is told as a result has to agree with the ruling."""
        said = self.references.said(clause)
        for count in clause.counts:
            if count.what == "lore" and clause.meaning == "need" and count.number:
                raise UnclearError(f"In {said}, say how much lore each player has.")
            is_total = clause.meaning in (*STATEMENTS, "go", "end_with") and not clause.subjects
            if is_total and count.what in ("lore", "ink") and count.number is not None:
                self.table.claim(count.owner or player, count.what, count.number, said)
        for thing in clause.subjects:
            pieces = self.references.candidates(thing)
            if thing.damage and clause.meaning in STATEMENTS and pieces and not (pieces[1:] and thing.head == "name"):
                self.table.claim(pieces[0], "damage", thing.damage, said)

    def share_of_ink(self, clause: Clause) -> bool:
        """ "4 ink, but one is exerted"."""
        share, ink = next(iter(clause.things), None), self.last_count
        if not (share and ink and share.head in ("one", "them", "it") and share.count and share.states == {"exerted"}):
            return False
        key = str(ink.owner), "ink"
        if ink.what != "ink" or self.references.recent or self.table.numbers.get(key, 0) < share.count:
            return False
        self.table.numbers[key] -= share.count
        self.table.numbers[key[0], "exerted_ink"] = share.count
        return True

    def close_deck(self, clause: Clause, pieces: list[Piece]) -> None:
        """ "A and B are left in my deck": there are no more."""
        for piece in pieces:
            if "no more" in clause.marks and piece.zone == "deck" and (piece.owner, "deck") not in self.table.numbers:
                self.table.numbers.setdefault((piece.owner, "more in deck"), 0)


def _is_promise(thing: Thing) -> bool:
    return thing.head in TYPES and thing.count is not None and "the" not in thing.which


def _itemised(things: tuple[Thing, ...]) -> Iterator[Thing]:
    """ "Two exerted characters at A: B and C". What is said of the count goes for the names that follow it."""
    promise, left = None, 0
    for thing in things:
        if _is_promise(thing):
            promise, left = thing, thing.count or 0
        elif promise and left > 0:
            left -= thing.count or 1
            thing = replace(
                thing, states=thing.states | promise.states, at=thing.at or promise.at, zone=thing.zone or promise.zone
            )
        yield thing
