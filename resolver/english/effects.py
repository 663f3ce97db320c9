"""Clauses about abilities and their effects: using a card, choosing for it, and what came of it."""

from dataclasses import replace

from grammar.table_talk.nodes import ORDINALS, Clause, Phrase, Thing, Verb, is_a
from resolver.english import hints
from resolver.english.actions import AIMING, Actions
from resolver.english.references import References, Role
from resolver.english.table import PLAYERS, Action, Piece, Table, rival

_AIMED = {"banish", "hit", "exert", "ready", "return", "remove", "give", "put", "transfer", "take", "discard"}


class Effects:
    def __init__(self, table: Table, references: References, actions: Actions) -> None:
        self.table, self.references, self.actions = table, references, actions

    def is_harmless(self, word: Phrase, clause: Clause) -> bool:
        """ "He is a Hero" and "for +2" only repeat what a card says."""
        cards = [card for mention in self.references.mentions for card in mention.cards]
        kinds = {kind.lower() for card in cards for kind in (*card.classifications, *card.inks)}
        if clause.meaning == "be" and clause.subjects:
            return is_a(word, "DET") or self.references.text[word.start : word.end].lower() in kinds
        return is_a(word, "BONUS", "KEYWORD", "STAT") and clause.meaning in ("use", "play", "quest", "pay")

    def candidates(self, thing: Thing) -> list[Piece]:
        if self.references.cards(thing):
            return self.references.known(thing)
        noun = "character" if thing.head in ("he", "him", "his") else thing.head
        return [piece for piece in self.references.recent if hints.suits(piece.card, noun)][
            : None if thing.which else 2
        ]

    def is_usable(self, thing: Thing) -> bool:
        """Whether a phrase names an activated ability, or a card that has one or is an action."""
        cards = [piece.card for piece in self.candidates(thing)] or self.references.cards(thing)
        if name := self.references.ability_name(thing):
            return any(name in hints.activated(card) for card in cards)
        granted = any(hints.grants_ability(card) for mention in self.references.mentions for card in mention.cards)
        return any(hints.activated(card) or (card.type == "action" and thing.head == "name") for card in cards) or (
            granted and any(card.type == "character" for card in cards)
        )

    def use(self, clause: Clause, player: str, after: Clause) -> None:
        """ "Use" and "pay for": a card from the hand is played, and one in play is activated."""
        things = list(clause.objects)
        if clause.subjects and (
            not things or things[0].link or things[0].head == "ability" or things[0].head in ("his", "its")
        ):
            named = things.pop(0).ability if things and not things[0].link else None
            things.insert(0, replace(clause.subjects[0], ability=named or clause.subjects[0].ability))
        if not things:
            return
        tool, targets = things[0], things[1:]
        cards = self.references.cards(tool)
        in_play = any(piece.now == "play" for piece in self.candidates(tool)) or tool.ability is not None
        paying = clause.meaning == "pay" or bool(clause.counts and tool.link)
        if tool.ability is None and ((paying and not in_play) or (cards and all(c.type == "action" for c in cards))):
            self.actions.play(replace(clause, subjects=(), objects=(replace(tool, link=None), *targets)), player)
        elif self.is_usable(tool):
            self.activate(clause, tool, targets, player)
        elif self.table.actions and (not self.references.is_new(tool) or tool.ability is not None):
            self.accept(clause, tool, targets, player)
        else:
            raise self.actions.unclear(clause, f"{self.references.said(tool)} has no ability to activate.")

    def activate(self, clause: Clause, tool: Thing, others: list[Thing], player: str) -> None:
        more = [
            thing
            for thing in others
            if thing.listed and not any(each.link for each in others[: others.index(thing) + 1])
        ]
        for thing in [tool, *more]:
            for piece in self.references.find(thing, Role(side=player, need="use", acts=True)):
                targets = [each for each in others if each not in more] if thing is [tool, *more][-1] else []
                self.actions.activate(piece, self.references.ability_name(thing), targets)

    def accept(self, clause: Clause, tool: Thing, targets: list[Thing], player: str) -> None:
        """Using an ability that triggers is saying yes to it, during the action that set it off."""
        piece = self.references.one(tool, Role(None, leaning=player))
        action = self.table.actions[-1]
        self.actions.pick(action, targets)
        if not targets and hints.has_word(piece.card, "you may"):
            action.add("decisions", {"for": piece, "may": True})

    def take(self, clause: Clause, player: str) -> bool:
        """Act on a clause that is no turn action. False when it only remarks on what happens."""
        assert clause.verb
        if clause.meaning == "decline" or (clause.verb.negated and self.is_refusal(clause)):
            return self.decline(clause, player)
        if clause.meaning == "repeat":
            raise self.actions.unclear(clause, "say what is done, and with which card.")
        if clause.verb.negated:
            return self.remark(clause)
        if clause.meaning in ("choose", "name"):
            return self.choose(clause, player)
        return self.by_means(clause, player) or self.as_picks(clause, player) or self.remark(clause)

    def is_refusal(self, clause: Clause) -> bool:
        optional = clause.meaning in ("use", "pay", "choose", "draw", "exert", "return", "banish", "discard", "ready")
        by_choice = clause.verb is not None and not clause.verb.modal and not clause.subjects
        return optional and by_choice and clause.mood in ("told", "supposed") and bool(self.table.actions)

    def decline(self, clause: Clause, player: str) -> bool:
        if not self.table.actions:
            raise self.actions.unclear(clause, "what is declined?")
        named = [piece for thing in clause.objects if thing.ability is not None for piece in self.candidates(thing)]
        offers = [piece for piece in named or self.table.pieces if hints.has_word(piece.card, " may ")]
        offers = [piece for piece in offers if piece.owner == player and (piece.involved or piece.now == "play")]
        if len({piece.card for piece in offers}) != 1:
            raise self.actions.unclear(clause, "which card's ability is declined?")
        self.table.actions[-1].add("decisions", {"for": offers[0], "may": False})
        return True

    def choose(self, clause: Clause, player: str) -> bool:
        things = [thing for thing in clause.objects if not (thing.link in ("for", "with") and self.is_source(thing))]
        things = [thing for thing in things if thing.ability is None]
        things += clause.subjects if clause.verb and clause.verb.form == "passive" else ()
        if clause.mood in ("may", "asked") and not any(map(self.references.is_new, things)) and self.table.actions:
            return False
        if not self.table.actions or any(self.is_unplayed(thing) for thing in clause.things):
            return self.by_means(clause, player) or self.remark(clause)
        action = self.table.actions[-1]
        if clause.meaning == "name":
            names = [self.references.identify(thing, Role()).full_name for thing in things if thing.name is not None]
            action.add("decisions", *({"for": action.piece, "name": name} for name in names))
            return bool(names) or self.remark(clause)
        for mode in (thing for thing in things if thing.head == "mode"):
            number = next((ORDINALS[word] for word in mode.which if word in ORDINALS), None)
            if not number:
                raise self.actions.unclear(clause, "which option is chosen: the first or the second?")
            action.add("decisions", {"for": action.piece, "mode": number})
        things = [thing for thing in things if thing.head != "mode"]
        for each in self.repeated(clause, action):
            self.actions.pick(each, things)
            if clause.chosen_players:
                each.add("choose", *clause.chosen_players)
        return True

    def is_source(self, thing: Thing) -> bool:
        return (
            thing.ability is not None or any(piece.involved for piece in self.candidates(thing)) or thing.link == "for"
        )

    def is_unplayed(self, thing: Thing) -> bool:
        cards = self.references.cards(thing)
        played = any(piece.involved or piece.now != "hand" for piece in self.references.known(thing))
        return (
            bool(cards)
            and all(card.type == "action" for card in cards)
            and not played
            and not thing.zone
            and thing.link == "with"
        )

    def repeated(self, clause: Clause, action: Action) -> list[Action]:
        """ "Each choosing A" goes for every card of the last group that acted."""
        each = any("all" in thing.which for thing in clause.subjects)
        return self.table.actions[-len(self.references.group) :] if each else [action]

    def by_means(self, clause: Clause, player: str) -> bool:
        """ "I banish it with A", "A kills B", "I exert my item": the means is the action."""
        at = next((at for at, thing in enumerate(clause.objects) if self.is_instrument(thing, clause)), None)
        means = clause.objects[at] if at is not None else next(iter(clause.subjects), None)
        targets = [thing for thing in clause.things if thing is not means and not thing.is_number]
        if (
            clause.meaning
            not in _AIMED | ({"choose"} if at is None else {"choose", "draw", "get", "let", "happen", "reveal"})
            or clause.mood == "reason"
        ):
            return False
        if clause.meaning == "put" and clause.destination and at is None and not clause.subjects:
            return self.put(clause, player)
        if means is None:
            return self.by_its_own_cost(clause, player)
        if targets and clause.meaning in ("transfer", "remove"):
            targets[0] = self.with_damage_moved(targets[0], clause)
        if at is not None and clause.subjects:  # "A is banished by B"
            owners = [piece.owner for piece in self.candidates(means)]
            player = means.owner or next(iter(owners), self.table.active or rival(player))
        known = self.candidates(means)
        if self.is_challenge(clause, means, targets):
            fight = replace(clause, subjects=(replace(means, link=None),), objects=(replace(targets[0], link=None),))
            self.actions.challenge(fight, player)
            return True
        if at is not None and self.is_played_for_it(means):
            played = replace(means, link=None), *(replace(thing, link="on") for thing in targets)
            self.actions.play(Clause(Verb("play"), objects=played, start=clause.start, end=clause.end), player)
            return True
        fresh = not any(piece.involved and (piece.card.type == "action" or self.just_acted(piece)) for piece in known)
        asking = clause.mood != "told" and bool(self.table.actions) and not self.references.is_new(means)
        is_action = all(card.type == "action" for card in self.references.cards(means)) and means.head == "name"
        if not fresh or asking or not self.is_usable(means) or (at is None and not is_action and self.table.actions):
            return False
        aimed = tuple(replace(thing, link="on") for thing in targets)
        self.use(Clause(Verb("use"), objects=(replace(means, link=None), *aimed)), player, Clause())
        return True

    def is_played_for_it(self, means: Thing) -> bool:
        """ "I banish it with A", where A does that as it is played."""
        waiting = all(piece.now == "hand" for piece in self.references.known(means))
        cards = self.references.cards(means)
        return (
            waiting
            and bool(cards)
            and all("When you play" in card.text and not hints.activated(card) for card in cards)
        )

    def just_acted(self, piece: Piece) -> bool:
        return (
            bool(self.table.actions)
            and self.table.actions[-1].piece is piece
            and self.table.actions[-1].verb == "activate"
        )

    def is_challenge(self, clause: Clause, means: Thing, targets: list[Thing]) -> bool:
        """ "A hits B" is a challenge, unless it tells how the last action went or an ability of A's could do it."""
        pieces = self.candidates(means)
        cards = [piece.card for piece in pieces] or self.references.cards(means)
        if clause.meaning not in ("banish", "hit") or len(targets) != 1 or means.ability is not None:
            return False
        if not cards or cards[0].type != "character":
            return False
        last = self.table.last
        if last and last.verb == "challenge" and pieces[:1] and pieces[0] in last.cast:
            if any(piece in last.cast for piece in self.candidates(targets[0])):
                return False
        if "fight" in clause.marks:
            return True
        return not (clause.counts and last) and not hints.hurts(cards[0]) and clause.mood != "asked"

    def put(self, clause: Clause, player: str) -> bool:
        assert clause.destination
        inked = any(action.verb == "ink" for action in self.table.actions)
        by_effect = any(
            hints.has_word(action.piece.card, "inkwell") for action in self.table.actions[-1:] if action.piece
        )
        if (
            clause.destination.zone == "inkwell"
            and not clause.subjects
            and not by_effect
            and not (inked and clause.mood != "told" and self.table.actions[-1].verb != "ink")
        ):
            self.actions.ink(clause, player)
            return True
        if clause.destination.zone == "play" and not self.table.actions:
            self.actions.play(clause, player)
            return True
        return False

    def by_its_own_cost(self, clause: Clause, player: str) -> bool:
        """Exerting or banishing a card of your own is paying for its ability. So is "I pay to ready it"."""
        if not clause.objects:
            return False
        tool, *targets = clause.objects
        paid = clause.meaning == "ready" and clause.verb is not None and clause.verb.form == "to"
        if tool.owner == rival(player) or not (clause.meaning in ("exert", "banish") or paid):
            return False
        pieces = [piece for piece in self.candidates(tool) if piece.owner == player]
        cards = [piece.card for piece in pieces] or (
            self.references.cards(tool) if tool.owner or self.references.is_new(tool) else ()
        )
        cost = {"exert": "⟳", "banish": "Banish this", "ready": "ready this"}[str(clause.meaning)]
        granted = (
            clause.meaning == "exert"
            and bool(pieces)
            and any(hints.grants_ability(each.card) for each in self.table.cards(player, "play"))
        )
        if not granted and not any(hints.activated(card) and hints.has_word(card, cost) for card in cards):
            return False
        last = self.table.actions[-1] if self.table.actions else None
        if (
            last
            and last.piece
            and last.piece not in pieces
            and hints.has_word(last.piece.card, f"{clause.meaning} chosen")
        ):
            return False
        self.activate(clause, replace(tool, head="it") if tool.head == "them" else tool, targets, player)
        return True

    def as_picks(self, clause: Clause, player: str) -> bool:
        """ "... to banish their A", "and I discard B": the cards that the last action's effect is aimed at."""
        things = [
            thing
            for thing in clause.objects
            if thing.link in (None, *AIMING) and thing.ability is None and not thing.is_number
        ]
        if (
            clause.meaning == "transfer"
            and things[1:]
            and things[0].head in ("it", "them")
            and things[1].link == "from"
        ):
            del things[0]  # the damage
        new, action = any(map(self.references.is_new, things)), self.table.last
        if not action or not things or clause.mood == "reason":
            return False
        if clause.mood != "told" and not new and not self.is_purpose(clause):
            return False
        if clause.meaning == "exert" and self.is_singing(clause, action):
            self.actions.sing(replace(clause, subjects=clause.objects, objects=()), player)
            return True
        if clause.meaning in ("draw", "reveal"):
            return self.turn_up(things, player)
        if clause.meaning not in _AIMED | {"get", "play"} or not (new or clause.meaning != "get"):
            return False
        if clause.subjects and not new and not self.is_aimed_by(clause, action):
            return False
        if clause.meaning == "discard":
            things = [replace(thing, owner=player) for thing in things]
        elif not any(
            hints.picks(piece.card) or hints.has_word(piece.card, "discard") or hints.offers_play(piece.card)
            for piece in self.table.pieces
        ):
            return False
        elif action.verb == "challenge" and action.parts["target"] in self.candidates(things[0]):
            return False
        if clause.meaning in ("transfer", "remove"):
            things[0] = self.with_damage_moved(things[0], clause)
        self.actions.pick(action, things, "hand" if clause.meaning in ("discard", "play") else None)
        action.inferred = True
        return True

    def is_aimed_by(self, clause: Clause, action: Action) -> bool:
        """ "A quests and exerts B", where it is A's ability that chooses."""
        source = action.piece
        return (
            bool(source)
            and source in self.candidates(clause.subjects[0])
            and action.verb != "challenge"
            and hints.picks(source.card)
        )

    def turn_up(self, things: list[Thing], player: str) -> bool:
        """Cards that are drawn or revealed were on top of the deck, in that order."""
        new = [thing for thing in things if self.references.is_new(thing)]
        found: list[Piece] = []
        for thing in new:
            found += self.references.find(replace(thing, zone=None), Role("deck", player, apart_from=tuple(found)))
        return bool(new)

    def with_damage_moved(self, thing: Thing, clause: Clause) -> Thing:
        """A card has the damage that is moved off it, unless it may have come by some."""
        moved = next((count.number for count in clause.counts if count.what == "damage"), None)
        if thing.damage or any(each.damage or each.involved for each in self.candidates(thing)):
            return thing
        return replace(thing, damage=moved) if moved else replace(thing, states=thing.states | {"damaged"})

    def is_singing(self, clause: Clause, action: Action) -> bool:
        """ "I play the song by exerting A"."""
        card = action.piece.card if action.piece and action.verb == "play" else None
        is_song = card is not None and "Song" in card.classifications and "exert" not in hints.rules_text(card).lower()
        return is_song and all(thing.owner != rival(action.player) for thing in clause.objects)

    def is_purpose(self, clause: Clause) -> bool:
        last = self.table.actions[-1]
        return clause.verb is not None and clause.verb.form == "to" and last.verb == "activate"

    def remark(self, clause: Clause) -> bool:
        """A result can be left to the ruling only if some action was told that could bring it about."""
        assert clause.verb
        new = [thing for thing in clause.things if self.references.is_new(thing)]
        told = clause.mood in ("told", "supposed") and not clause.verb.negated
        if told and (new or not (self.table.actions or clause.meaning == "happen")):
            raise self.actions.unclear(clause, "I couldn't tell which card or action does that.")
        return False

    def is_instrument(self, thing: Thing, clause: Clause) -> bool:
        source = thing.link == "from" and clause.meaning in ("give", "get") and self.references.are(thing, "action")
        return source or thing.link in ("with", "by")
