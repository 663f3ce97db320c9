"""Clauses about the effects of the last action: choosing for them, declining them, and what came of them."""

from dataclasses import replace

from grammar.table_talk.nodes import ORDINALS, Clause, Particle, Thing, rival
from resolver.english import hints
from resolver.english.actions import AIMING
from resolver.english.means import AIMED, Means
from resolver.english.table import Action, Piece, Role

_OPTIONAL = {"use", "pay", "choose", "draw", "exert", "return", "banish", "discard", "ready"}


class Effects:
    def __init__(self, means: Means) -> None:
        self.means, self.actions, self.references, self.table = means, means.actions, means.references, means.table

    def take(self, clause: Clause, player: str) -> bool:
        """Act on a clause that is no turn action. False when it only remarks on what happens."""
        negated = clause.verb is not None and clause.verb.negated
        if clause.meaning == "decline" and clause.mood in ("may", "asked"):
            return False
        if clause.meaning == "decline" or (negated and self.is_refusal(clause)):
            return self.decline(clause, player)
        if clause.meaning == "repeat":
            raise self.actions.unclear(clause, "say what is done, and with which card.")
        if negated:
            return False
        if clause.meaning in ("choose", "name"):
            return self.choose(clause, player)
        return self.means.take(clause, player) or self.as_picks(clause, player) or self.check_remark(clause)

    def is_refusal(self, clause: Clause) -> bool:
        by_choice = clause.verb is not None and not clause.verb.modal and not clause.subjects
        return clause.meaning in _OPTIONAL and by_choice and clause.is_told and bool(self.table.actions)

    def decline(self, clause: Clause, player: str) -> bool:
        if not self.table.last:
            raise self.actions.unclear(clause, "what is declined?")
        abilities = [thing for thing in clause.objects if thing.ability is not None]
        named = [piece for thing in abilities for piece in self.references.candidates(thing)]
        offers = [piece for piece in named or self.table.pieces if hints.has_word(piece.card, " may ")]
        offers = [piece for piece in offers if piece.owner == player and (piece.involved or piece.now == "play")]
        if len({piece.card for piece in offers}) != 1:
            raise self.actions.unclear(clause, "which card's ability is declined?")
        self.table.last.add("decisions", {"for": offers[0], "may": False})
        return True

    def choose(self, clause: Clause, player: str) -> bool:
        things = [thing for thing in clause.objects if not self.is_source(thing)]
        things += clause.subjects * (clause.form == "passive")
        last = self.table.last
        recalled = clause.mood != "told" and clause.form == "past"
        new = any(map(self.references.is_new, things))
        if last and clause.mood in ("may", "asked") and not any(map(self.is_unplayed, clause.linked("with"))):
            if new or (things and all(thing.head == "name" for thing in things)):
                self.wonder(clause, last, things)
            return new
        if last and (recalled or clause.mood == "reason") and not new:
            return False
        if not last or any(map(self.is_unplayed, clause.linked("with"))):
            return self.means.take(clause, player) or self.check_remark(clause)
        if clause.meaning == "name" and any(
            hints.has_word(card, "name a card") for card in self.references.named_cards
        ):
            return self.name(things, last) or self.check_remark(clause)
        for mode in (thing for thing in things if thing.head == "mode"):
            last.add("decisions", {"for": last.piece, "mode": self.mode(mode, clause)})
        each = any("all" in thing.which for thing in clause.subjects)  # "each choosing A"
        for action in self.table.actions[-len(self.references.group) :] if each else [last]:
            self.actions.pick(action, [thing for thing in things if thing.head != "mode"])
            if clause.chosen_players:
                action.add("choose", *clause.chosen_players)
        return True

    def name(self, things: list[Thing], action: Action) -> bool:
        names = [self.references.identify(thing, Role()).full_name for thing in things if thing.name is not None]
        action.add("decisions", *({"for": action.piece, "name": name} for name in names))
        return bool(names)

    def mode(self, option: Thing, clause: Clause) -> int:
        if not (numbers := [ORDINALS[word] for word in option.which if word in ORDINALS]):
            raise self.actions.unclear(clause, "which option is chosen: the first or the second?")
        return numbers[0]

    def is_source(self, thing: Thing) -> bool:
        """ "I choose A for B's ability"."""
        acted = thing.link == "with" and any(piece.involved for piece in self.references.candidates(thing))
        return thing.ability is not None or thing.link == "for" or acted

    def is_unplayed(self, thing: Thing) -> bool:
        return thing.kind == "action" and not thing.zone and self.references.is_waiting(thing)

    def as_picks(self, clause: Clause, player: str) -> bool:
        """ "... to banish their A", "and I discard B": the cards that the last action's effect is aimed at."""
        things = [each for each in clause.objects if each.link in (None, *AIMING) and each.ability is None]
        things = [thing for thing in things if not thing.is_number]
        new, action = any(map(self.references.is_new, things)), self.table.last
        if not action or not things or clause.mood == "reason":
            return False
        if clause.mood != "told" and not new and (clause.form, action.verb) != ("to", "activate"):
            return False
        if clause.meaning == "exert" and _is_singing(clause, action):
            self.means.plays.sing(replace(clause, subjects=clause.objects, objects=()), player)
        elif clause.meaning in ("draw", "reveal"):
            return self.turn_up(things, player, clause.meaning == "reveal")
        elif self.is_aimed(clause, things, action):
            self.aim(clause, things, action, player)
        else:
            return False
        return True

    def is_aimed(self, clause: Clause, things: list[Thing], action: Action) -> bool:
        new = any(map(self.references.is_new, things))
        if clause.meaning not in {*AIMED, "play", "move", "ink"} and not (clause.meaning == "get" and new):
            return False
        if clause.subjects and not new:
            sources = self.references.candidates(clause.subjects[0])[:1]
            challenger = action.verb == "challenge" and sources == [action.piece]
            return not challenger and any(hints.picks(piece.card) for piece in sources)
        if clause.meaning in ("discard", "ink"):
            return True
        if action.parts.get("target") in self.references.candidates(things[0]):
            return False
        cards = [piece.card for piece in self.table.pieces]
        return any(hints.picks(card) or hints.has_word(card, "discard") or hints.offers_play(card) for card in cards)

    def aim(self, clause: Clause, things: list[Thing], action: Action, player: str) -> None:
        if clause.meaning in ("discard", "move"):
            things = [replace(thing, owner=thing.owner or player) for thing in things]
        if clause.meaning == "move":
            for place in (thing for thing in things if thing.kind == "location"):
                self.references.find(place, Role())
            places = [piece for piece in self.table.cards(player, "play") if piece.card.type == "location"]
            things = [
                thing for thing in things if thing.kind != "location" or (places[1:] and action.piece not in places)
            ]
        from_hand = clause.meaning in ("discard", "play", "ink") and any(map(self.references.is_waiting, things))
        things, zone = self.means.with_damage_moved(things, clause), "hand" if from_hand else None
        if clause.mood in ("may", "asked"):
            self.wonder(clause, action, things, zone)
        else:
            self.actions.pick(action, things, zone)
            action.inferred = True

    def wonder(self, clause: Clause, action: Action, things: list[Thing], zone: str | None = None) -> None:
        """A choice that is only asked about is left open, and tried apart for the answer."""
        trial = replace(action, parts={})
        self.actions.pick(trial, things, zone)
        if clause.mood == "may" and "or" not in clause.marks and trial.parts and not self.table.wondered:
            self.table.wondered = action, trial.parts["choose"]

    def turn_up(self, things: list[Thing], player: str, shown: bool) -> bool:
        """Cards that are drawn or revealed were on top of the deck, in that order, unless a hand is shown."""
        found: list[Piece] = []
        for thing in list(filter(self.references.is_new, things)):
            zone = (
                "hand"
                if shown and (thing.zone == "hand" or self.table.actions[-1].says("reveals their hand"))
                else "deck"
            )
            found += self.references.find(replace(thing, zone=None), Role(zone, player, apart_from=tuple(found)))
        return bool(found)

    def check_remark(self, clause: Clause) -> bool:
        """A result can be left to the ruling only if some action was told that could bring it about."""
        new = any(map(self.references.is_new, clause.things))
        triggers = clause.meaning in ("happen", "need") and (not new or (self.table.actions and not clause.objects))
        if clause.is_told and not triggers and (new or not self.table.actions or self.has_no_source(clause)):
            raise self.actions.unclear(clause, "I couldn't tell which card or action does that.")
        return False

    def has_no_source(self, clause: Clause) -> bool:
        """Whether it tells of an effect that no named card has, such as a bonus or readying."""
        words = [word.meaning for word in clause.loose if isinstance(word, Particle) and word.kind == "BONUS"]
        words = [word[0] for word in words]  # a total may be told, so only the sign has to fit
        turn_began = any(action.verb == "end_turn" for action in self.table.actions)
        if clause.meaning == "discard" or (clause.meaning in ("ready", "draw") and not turn_began):
            words.append(str(clause.meaning))
        cards = self.references.named_cards
        return clause.mood == "told" and not all(
            any(hints.has_word(card, word) or (word == "+" and hints.has_word(card, "Support")) for card in cards)
            for word in words
        )


def _is_singing(clause: Clause, action: Action) -> bool:
    """ "I play the song by exerting A"."""
    card = action.piece.card if action.piece and action.verb == "play" else None
    is_song = card is not None and "Song" in card.classifications and "exert" not in hints.rules_text(card).lower()
    return is_song and all(thing.owner != rival(action.player) for thing in clause.objects)
