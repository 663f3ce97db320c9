"""Which card on the table a phrase means: a name, a short form, a pronoun, "the other one"."""

from dataclasses import replace

from grammar.table_talk.nodes import ORDINALS, Phrase, Thing
from resolver.english import hints
from resolver.english.mentions import Mention
from resolver.english.states import describe
from resolver.english.table import PLAYERS, Piece, Role, Table, UnclearError
from rules_db.cards import CardRecord

_PEOPLE = ("he", "him", "his")
_FIGHTERS = ("attacker", "defender")
_MOST_COPIES = 60


class References:
    def __init__(self, text: str, mentions: list[Mention], table: Table) -> None:
        self.text, self.mentions, self.table = text, mentions, table
        self.named_cards = [card for mention in mentions for card in mention.cards]
        self.recent: list[Piece] = []  # the latest first
        self.group: list[Piece] = []  # what "them" and "both" mean
        self.last_counted: list[Piece] = []  # the copies of which one was last called "the first" or the like

    def said(self, words: Phrase) -> str:
        return f"“{self.text[words.start : words.end]}”" if words.end else "the one that acts"

    def cards(self, thing: Thing) -> tuple[CardRecord, ...]:
        if thing.name is not None:
            return self.mentions[thing.name].cards
        return self.mentions[int(thing.ability)].cards if thing.ability else ()

    def ability_name(self, thing: Thing) -> str | None:
        return self.mentions[int(thing.ability)].ability if thing.ability else None

    def is_namesake(self, top: Thing, base: Thing) -> bool:
        """Whether the first could shift onto the second."""
        names = {name for card in self.cards(base) for name in card.names}
        return any(hints.suits(card, "shift") and names & set(card.names) for card in self.cards(top))

    def known(self, thing: Thing) -> list[Piece]:
        """The cards already on the table that a name could mean."""
        cards = self.cards(thing)
        return [piece for piece in self.table.pieces if piece.card in cards and thing.owner in (None, piece.owner)]

    def is_new(self, thing: Thing) -> bool:
        cards = self.cards(thing)
        guessed = any(piece.card in cards and not piece.owner_stated for piece in self.table.pieces)
        return bool(cards) and not self.known(thing) and not guessed

    def is_waiting(self, thing: Thing) -> bool:
        """Whether a name is of a card that is new or still in hand."""
        return thing.head == "name" and all(piece.now == "hand" for piece in self.known(thing))

    def candidates(self, thing: Thing) -> list[Piece]:
        """The cards that a name or a pronoun might mean, without settling on one."""
        if self.cards(thing):
            return self.known(thing)
        if fighter := self.fighter(thing):
            return [fighter]
        noun = "character" if thing.head in _PEOPLE + _FIGHTERS else thing.head
        pieces = [piece for piece in self.recent if hints.suits(piece.card, noun)]
        if thing.ability is not None:
            pieces = [piece for piece in pieces if piece.now == "play" or piece.involved] or pieces
        if thing.head == "one" and (places := [ORDINALS[word] for word in thing.which if word in ORDINALS]):
            return (self.last_counted or self.group)[places[0] - 1 : places[0]] or pieces
        return pieces if thing.which else pieces[:2]

    def fighter(self, thing: Thing) -> Piece | None:
        """The attacker or the defender of the last challenge."""
        challenges = [action for action in self.table.actions if action.verb == "challenge"]
        if not challenges or thing.head not in _FIGHTERS:
            return None
        piece = challenges[-1].piece if thing.head == "attacker" else challenges[-1].parts.get("target")
        return piece if piece and thing.owner in (None, piece.owner) else None

    def candidate_cards(self, thing: Thing) -> list[CardRecord]:
        return [piece.card for piece in self.candidates(thing)] or list(self.cards(thing))

    def one(self, thing: Thing, role: Role) -> Piece:
        [piece, *others] = self.find(thing, role)
        if others:
            raise UnclearError(f"One card is needed where you wrote {self.said(thing)}.")
        return piece

    def find(self, thing: Thing, role: Role) -> list[Piece]:
        """The cards meant, put on the table if they are new, with all that the phrase says of them."""
        if thing.home_of:
            if not (home := self.one(thing.home_of, Role(None)).at):
                raise UnclearError(f"Say first which location {self.said(thing.home_of)} is at.")
            return [home]
        if thing.zone:
            role = replace(role, zone=thing.zone)
        pieces = self.named(thing, role) if self.cards(thing) else self.recalled(thing, role)
        for piece in pieces:
            describe(self, piece, thing)
        self.remember(pieces)
        return pieces

    def remember(self, pieces: list[Piece]) -> None:
        self.recent = pieces[::-1] + [piece for piece in self.recent if piece not in pieces]
        self.group = pieces if len(pieces) > 1 else self.group

    def named(self, thing: Thing, role: Role) -> list[Piece]:
        if thing.owner == "both":
            return [piece for each in PLAYERS for piece in self.named(replace(thing, owner=each), role)]
        self.correct_guesses(thing, role)
        if (missing := thing.out_of - len(self.known(thing))) > 0:
            self.introduce(thing, role, min(missing, _MOST_COPIES))
        known = [piece for piece in self.known(thing) if piece not in role.apart_from]
        sided = [piece for piece in known if role.side in (None, piece.owner) or thing.owner]
        whole = thing.name is not None and self.mentions[thing.name].whole
        stated = role.zone is None and role.side is not None  # "they have A too"
        fitting = self.in_zone(thing, sided if sided or whole or stated else known, role)
        if self.wants_another(thing, fitting, role):
            fitting = []
        if fitting and (thing.count or 1) <= len(fitting):
            return self.select(thing, fitting, role)
        return fitting + self.introduce(thing, role, min(thing.count or 1, _MOST_COPIES) - len(fitting))

    def correct_guesses(self, thing: Thing, role: Role) -> None:
        """A side that was only guessed gives way to one that is stated or needed."""
        owner = thing.owner or role.side
        guessed = [piece for piece in self.table.pieces if piece.card in self.cards(thing) and not piece.owner_stated]
        if owner and guessed and not self.known(replace(thing, owner=owner)):
            for piece in guessed[0].listed_with or guessed[:1]:
                piece.owner = piece.owner if piece.owner_stated else owner
            guessed[0].owner_stated = True

    def in_zone(self, thing: Thing, pieces: list[Piece], role: Role) -> list[Piece]:
        if thing.zone:
            there = [piece for piece in pieces if piece.zone == thing.zone]
            return there or self.moved([piece for piece in pieces if piece.provisional][:1], thing.zone)
        if role.zone is None:
            return [piece for piece in pieces if piece.now == "play"] or [piece.top for piece in pieces]
        there = [piece for piece in pieces if piece.now == role.zone]
        if there or thing.which & {"a", "another"}:
            return there
        if role.zone == "play":
            return [piece.top for piece in pieces if piece.covered_by] or self.brought_into_play(thing, pieces)
        return self.brought_into_hand(thing, pieces)

    def brought_into_play(self, thing: Thing, pieces: list[Piece]) -> list[Piece]:
        """A card from another zone that is now spoken of as in play."""
        if thing.name is not None and self.mentions[thing.name].whole and not self.table.actions:
            return []
        return [piece for piece in pieces if piece.card.type != "action" or piece.now == "discard"][:1]

    def brought_into_hand(self, thing: Thing, pieces: list[Piece]) -> list[Piece]:
        """ "I have A and B, and shift A onto B": A was in hand all along. Or an effect has returned it."""
        whole = thing.name is not None and self.mentions[thing.name].whole
        for piece in pieces:
            untouched = not (piece.zone_stated or piece.involved or piece.exerted is not None or piece.damage)
            if piece.now == "play" and untouched and not thing.which & ORDINALS.keys():
                piece.zone = piece.now = "hand"
                return [piece]
        returned = [piece for piece in pieces if piece.now == "play" and self.may_be_returned(piece, thing)]
        elsewhere = [
            piece for piece in pieces if piece.now == piece.zone and piece.zone in ("discard", "deck", "under")
        ]
        hand_is_listed = any(piece.zone_stated for owned in pieces for piece in self.table.cards(owned.owner, "hand"))
        copy = whole and not hand_is_listed
        return [] if thing.which & ORDINALS.keys() else returned[:1] or ([] if copy else elsewhere[:1])

    def may_be_returned(self, piece: Piece, thing: Thing) -> bool:
        """It was picked for an effect about the hand, or it is spoken of again after one whose pick wasn't told."""
        again = thing.name is None or not self.mentions[thing.name].whole
        return any(
            action.says("hand") if piece in picks else again and not picks and action.says("return chosen")
            for action in self.table.actions
            for picks in [action.parts.get("choose", [])]
        )

    def wants_another(self, thing: Thing, fitting: list[Piece], role: Role) -> bool:
        if role.zone == "hand" and not thing.zone:
            return False
        ordinal = next((ORDINALS[word] - 1 for word in thing.which if word in ORDINALS), 0)
        clashes = bool(thing.states) and "a" in thing.which
        return ordinal >= len(fitting) or clashes or ("another" in thing.which and not role.acts)

    def select(self, thing: Thing, fitting: list[Piece], role: Role) -> list[Piece]:
        fitting = list(dict.fromkeys(fitting))
        for suits in (
            lambda piece: hints.suits(piece.card, role.need),
            lambda piece: _is_in_state(piece, thing),
            lambda piece: not thing.at or (piece.at is not None and piece.at.card in self.cards(thing.at)),
            lambda piece: not thing.at or not piece.at,
            lambda piece: not (thing.states or thing.damage) or not (piece.described and role.zone is None),
            lambda piece: piece.owner == (role.side or role.leaning),
            lambda piece: role.need != "target" or bool(thing.which - {"the"}) or bool(piece.exerted or piece.spent),
        ):
            fitting = list(filter(suits, fitting)) or fitting
        plural = thing.name is not None and self.mentions[thing.name].plural and thing.ability is None
        if "all" in thing.which or (plural and not thing.count and not thing.which - {"the"}):
            return fitting
        if thing.count:
            return sorted(fitting, key=lambda piece: piece.spent)[: thing.count]
        return [self.single(thing, fitting, role)]

    def single(self, thing: Thing, fitting: list[Piece], role: Role) -> Piece:
        ordinal = next((ORDINALS[word] - 1 for word in thing.which if word in ORDINALS), None)
        if ordinal is not None and (role.zone != "hand" or len({piece.card for piece in fitting}) > 1):
            self.last_counted = fitting if fitting[1:] else self.last_counted
            return fitting[min(ordinal, len(fitting) - 1)]
        by_recency = sorted(fitting, key=lambda piece: self.recent.index(piece) if piece in self.recent else 99)
        if thing.which & {"other", "another"}:
            return next((piece for piece in fitting if not piece.involved and piece != by_recency[0]), by_recency[-1])
        if "new" in thing.which:
            return next((piece for piece in by_recency if piece.zone == "hand"), by_recency[0])
        if len({(piece.card, piece.owner) for piece in fitting}) > 1:
            options = " or ".join(f"{'your' if each.owner == 'me' else 'their'} {each.name}" for each in fitting)
            raise UnclearError(f"{self.said(thing)} could be {options}. Which is it?")
        ready = [piece for piece in by_recency if not (role.acts and piece.spent)] or by_recency
        return next((piece for piece in ready if piece.involved), min(ready, key=fitting.index))

    def introduce(self, thing: Thing, role: Role, copies: int) -> list[Piece]:
        card = self.identify(thing, role)
        owner = thing.owner or role.side
        zone = role.zone or "play"
        if card.type == "action" and zone == "play":
            zone = "hand"
        pieces = [self.table.place(card, owner or role.leaning or "me", zone) for _ in range(copies)]
        for piece in pieces:
            piece.owner_stated = bool(owner)
        return pieces

    def identify(self, thing: Thing, role: Role) -> CardRecord:
        """The one card that a name can mean here."""
        if not (cards := list(self.cards(thing))):
            raise UnclearError(f"Which card is {self.said(thing)}? Give its name.")
        named = {card for mention in self.mentions if len(mention.cards) == 1 for card in mention.cards}
        for suits in (
            lambda card: card in named,
            lambda card: hints.suits(card, role.need),
            lambda card: all(hints.has_word(card, keyword) for keyword in thing.keywords),
            lambda card: not thing.damage or (card.willpower or 0) > thing.damage,
        ):
            cards = list(filter(suits, cards)) or cards
        if len(cards) > 1:
            options = "; ".join(sorted(card.full_name for card in cards))
            raise UnclearError(f"Which card is {self.said(thing)}? It could be: {options}.")
        guessed = thing.name is not None and not self.mentions[thing.name].whole and not cards[0].version
        if (len(self.cards(thing)) > 1 and cards[0] not in named) or guessed:
            self.table.assume(f"{self.said(thing)} is {cards[0].full_name}, the only one that fits.")
        return cards[0]

    def recalled(self, thing: Thing, role: Role) -> list[Piece]:
        """The cards that a pronoun or a noun such as "the item" stands for."""
        if fighter := self.fighter(thing):
            return [fighter]
        noun = "character" if thing.head in _PEOPLE + _FIGHTERS else "location" if thing.head == "there" else thing.head
        pieces = [piece for piece in self.recent if hints.suits(piece.card, noun) and piece not in role.apart_from]
        if not pieces and thing.head in _PEOPLE:
            pieces = [piece for piece in role.apart_from if piece.now == "play" and role.zone is None]
        if thing.head == "latest":
            return pieces[:1]
        pieces = [piece for piece in pieces if (thing.owner or role.side) in (None, piece.owner)]
        if thing.head in ("one", "copy") and self.is_another_copy(thing, role) and pieces:
            model = next((piece for piece in pieces if hints.suits(piece.card, role.need)), pieces[0])
            return [self.table.place(model.card, model.owner, role.zone or "play")]
        here = [piece for piece in pieces if role.zone in (None, piece.now) and not piece.covered_by]
        if thing.zone:
            here = [piece for piece in pieces if piece.zone == thing.zone] or self.moved(pieces[:1], thing.zone)
        elif role.zone == "hand" and not here:
            here = self.brought_into_hand(thing, pieces[:1])
        here = [piece for piece in here if hints.suits(piece.card, role.need)] or here
        if not here or (thing.head not in ("one", "copy") and thing.which & {"a", "another"}):
            raise UnclearError(f"Which card is {self.said(thing)}? Give its name.")
        if thing.head in ("them", "one", "copy") or thing.count or "all" in thing.which:
            return self.among(thing, here, role)
        return [self.antecedent(thing, here, role)]

    def moved(self, pieces: list[Piece], zone: str) -> list[Piece]:
        movable = [piece for piece in pieces if not piece.zone_stated and not piece.involved]
        for piece in movable:
            piece.zone = piece.now = zone
        return movable

    def is_another_copy(self, thing: Thing, role: Role) -> bool:
        fresh = "another" in thing.which or ("a" in thing.which and bool(thing.which & ORDINALS.keys()))
        waiting = any(piece.now == "hand" and piece.card == self.recent[0].card for piece in self.recent)
        return fresh and not role.acts and not (role.zone == "hand" and waiting and not thing.zone)

    def among(self, thing: Thing, here: list[Piece], role: Role) -> list[Piece]:
        """ "Both", "one of them", "the other", "the exerted one"."""
        here = sorted(here, key=self.table.pieces.index)
        latest = min(here, key=self.recent.index)
        copies = next((same for p in self.recent if len(same := [h for h in here if h.card == p.card]) > 1), [])
        group = [piece for piece in self.group if piece in here]
        plural = "all" in thing.which or (thing.count or 0) > 1
        if thing.head == "them" and not plural and not thing.count and not thing.which:
            return group if latest in group else [latest]
        twins = [piece for piece in here if any(piece.card == each.card for each in role.apart_from)]
        pool = group if len(group) > 1 else copies or [piece for piece in here if piece.owner == latest.owner]
        pool = twins or pool if role.zone is None and thing.count == 1 else pool
        if thing.which & ORDINALS.keys() or (thing.at and not plural):
            pool = self.counted(here, group, role) or pool
        if thing.owner and not plural and not thing.which:  # "they have A too, and I quest with mine"
            rivals = [piece.card for piece in self.recent if piece.owner != thing.owner]
            pool = next(([piece] for card in rivals for piece in here if piece.card == card), pool)
        if plural and len(pool) < (thing.count or 2) and role.zone is None:
            pool = [piece for piece in self.recent if piece in here and piece.now == "play"][: thing.count or 2]
        if plural and len(pool) < (thing.count or 2):
            raise UnclearError(f"Which cards are {self.said(thing)}? Give their names.")
        return self.select(thing, pool, role)

    def counted(self, here: list[Piece], group: list[Piece], role: Role) -> list[Piece]:
        """What "the second" counts among: what "the first" did, or else copies of one card before a mixed list."""
        if len(same := [piece for piece in self.last_counted if piece in here]) > 1:
            return same
        here = [piece for piece in here if piece.now == "play" or role.zone] or here
        sets = ([each for each in here if each.card == piece.card] for piece in self.recent if piece in here)
        return next((copies for copies in sets if copies[1:]), [piece for piece in group if piece in here])

    def antecedent(self, thing: Thing, here: list[Piece], role: Role) -> Piece:
        """The card spoken of last, unless the one before it is on the side that the sentence leans to."""
        here = [piece for piece in here if _is_in_state(piece, thing)] or here
        if thing.head == "it" and role.need == "target":
            here = [piece for piece in here[:2] if piece.card.type == "location"] or here
        cast = [piece for action in self.table.actions[-2:] for piece in action.cast]
        rivals = [piece for piece in here[:2] if piece in cast or not cast]
        piece = next((each for each in rivals if each.owner == role.leaning), here[0]) if here[0] in rivals else here[0]
        if len({each.owner for each in here[:2]}) > 1:
            self.table.assume(f"{self.said(thing)} is {piece.name}.")
        return piece


def _is_in_state(piece: Piece, thing: Thing) -> bool:
    exerted = bool(piece.exerted or piece.spent)
    facts = {"exerted": exerted, "ready": not exerted, "drying": piece.drying, "dry": not piece.drying}
    facts |= {"damaged": piece.damage > 0, "undamaged": not piece.damage}
    return all(facts.get(state, True) for state in thing.states)
