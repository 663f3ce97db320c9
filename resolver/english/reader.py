"""Reading the clauses of a description in order, onto a table."""

from dataclasses import replace

from grammar.table_talk.nodes import STATEMENTS, TURN_ACTIONS, Clause, Count, Thing, Verb
from resolver.english import hints
from resolver.english.actions import Actions
from resolver.english.effects import Effects
from resolver.english.facts import Facts
from resolver.english.mentions import Mention
from resolver.english.references import References
from resolver.english.table import PLAYERS, Piece, Table, UnclearError, rival

_REPEATS = {"twice": 1, "thrice": 2}
_CHOOSING = ("choose", "support")
_TYPES = ("character", "item", "location", "action")
_DEEDS = TURN_ACTIONS | {"use", "pay"}


class Reader:
    def __init__(self, text: str, mentions: list[Mention]) -> None:
        self.text, self.table = text, Table()
        self.references = References(text, mentions, self.table)
        self.facts = Facts(self.table, self.references)
        self.actions = Actions(self.table, self.references)
        self.effects = Effects(self.table, self.references, self.actions)
        self.doubts: list[str] = []
        self.remarks: list[str] = []  # words that tell of a result, which the ruling works out for itself
        self.attempt: int | None = None  # the first action of which it is asked whether it can be taken
        self.previous = Clause(sentence=-1)
        self.deed = Clause(sentence=-1)  # the last clause that told of an action
        self.speaker = "me"  # whom the last clause was about
        self.wondered: list[Clause] = []  # the questions that brought in a card
        self.drops = 0  # ink drops spent on the action to come

    def read(self, clauses: list[Clause]) -> None:
        for clause, after in zip(clauses, [*clauses[1:], Clause()], strict=True):
            try:
                self.take(clause, after)
            except UnclearError as doubt:
                if not self.doubts or clause.unknown:  # other doubts tend to follow from the first
                    self.doubts.append(str(doubt))
        try:
            if not self.table.actions and not self.doubts:
                self.try_what_is_asked()
            self.facts.check()
            self.check_names()
        except UnclearError as doubt:
            self.doubts.append(str(doubt))

    def check_names(self) -> None:
        """Every card that was named has a place on the table."""
        placed = {piece.name for piece in self.table.pieces}
        placed |= {each.get("name") for action in self.table.actions for each in action.parts.get("decisions", [])}
        for mention in self.references.mentions:
            if not self.doubts and placed.isdisjoint(card.full_name for card in mention.cards):
                raise UnclearError(f"I couldn't tell where “{mention.text}” is or what is done with it.")

    def said(self, clause: Clause) -> str:
        return f"“{self.text[clause.start : clause.end]}”"

    def take(self, clause: Clause, after: Clause) -> None:
        clause = self.completed(_active_voice(clause), after)
        self.table.format = clause.format or self.table.format
        self.table.all_ready |= "all ready" in clause.marks
        self.check_words(clause)
        taken = len(self.table.actions)
        if clause.mood == "asked" and not self.is_deed(clause):
            self.take_question(clause)
        elif clause.meaning in STATEMENTS or not clause.verb:
            self.take_statement(clause)
        elif self.is_means(clause, after) or _is_preamble(clause, after):
            self.speaker = clause.player or self.speaker  # "I exert A to sing": the next clause takes A as its subject
        else:
            self.take_event(clause, after)
        if clause.mood == "may" and len(self.table.actions) > taken and self.attempt is None:
            self.attempt = taken
        self.previous = clause

    def completed(self, clause: Clause, after: Clause) -> Clause:
        """A clause with the subject or verb that it leaves to be understood."""
        clause = self.with_subject(self.with_plain_verb(clause, after))
        if not clause.verb and clause.objects and clause.mood != "asked":
            return self.with_verb(clause, after)
        previous = self.previous
        if previous.sentence != clause.sentence or not previous.verb:
            return clause
        if previous.opener == "after" and clause.meaning in STATEMENTS and self.is_deed(previous):
            return replace(clause, marks=clause.marks | {"afterwards"})
        if clause.verb and not clause.player and not clause.subjects:
            if self.is_means(previous, clause):
                return replace(clause, subjects=previous.objects)
            if clause.meaning in _DEEDS - {"play", "end", "ink", "pay", "use"} and previous.subjects:
                own = not any(thing.link == "with" for thing in clause.objects)
                return replace(clause, subjects=tuple(map(Thing.again, previous.subjects)) if own else ())
        return clause

    def with_subject(self, clause: Clause) -> Clause:
        """ "He" may be the opponent, and "they" may be characters."""
        if clause.subjects and clause.subjects[0].head == "he" and self.is_about_a_player(clause):
            return replace(clause, player="opp", subjects=())
        if clause.player == "opp" and self.is_about_a_group(clause):
            return replace(clause, player=None, subjects=(Thing("them", start=clause.start, end=clause.end),))
        return clause

    def with_plain_verb(self, clause: Clause, after: Clause) -> Clause:
        """A loose verb gives way to the one that the cards call for."""
        things, hurt = clause.things, [count for count in clause.counts if count.what == "damage"]
        match clause.meaning:
            case "repeat" if self.deed.meaning == "end":
                return _meaning(clause, "end")
            case "take" if (
                hurt and clause.subjects and not (clause.objects or self.table.actions or clause.mood == "asked")
            ):
                subjects = tuple(replace(thing, damage=hurt[0].number) for thing in clause.subjects)
                return replace(_meaning(clause, "have"), subjects=subjects, counts=())
            case "take" if hurt and any(thing.link == "from" for thing in things):
                return _meaning(clause, "transfer")
            case "challenge" if not clause.objects and after.meaning in ("banish", "hit") and not after.subjects:
                return replace(clause, objects=after.objects[:1])  # "A challenges and banishes B"
            case "support":
                side = next((thing.owner for thing in clause.subjects), None) or self.table.active
                own = (
                    replace(thing, owner=thing.owner or side) if self.references.is_new(thing) else thing
                    for thing in clause.objects
                )
                return replace(_meaning(clause, "choose"), objects=tuple(own))
            case "remove" if any(count.what == "drops" for count in clause.counts):
                return _meaning(clause, "pay")
            case "send" if not self.is_means(clause, after):
                return _meaning(
                    clause,
                    "put"
                    if clause.destination
                    else "move"
                    if self.ends_at_a_location(clause) and not things[-1].owner == "opp"
                    else "challenge",
                )
            case "move" if hurt or (things and things[-1].link and self.references.are(things[-1], "character")):
                return _meaning(clause, "transfer")
            case "enter" if (
                clause.subjects and all(map(self.is_waiting, clause.subjects)) and not self.is_played_by_effect()
            ):
                subjects = tuple(
                    replace(thing, zone=None, damage=None, states=frozenset()) for thing in clause.subjects
                )
                if after.meaning != "play":
                    return replace(
                        _meaning(clause, "play"),
                        subjects=(),
                        objects=subjects + clause.objects,
                        counts=(),
                        player=subjects[0].owner,
                    )
                return replace(clause, subjects=subjects, counts=())
            case "put" | "give" if (
                clause.objects
                and self.references.are(things[0], "action")
                and self.is_waiting(things[0])
                and not clause.destination
                and things[1:]
            ):
                return _meaning(clause, "play")
            case "put" | "play" if (
                things[1:] and things[1].link in ("top", "on") and self.references.is_namesake(things[0], things[1])
            ):
                return _meaning(clause, "shift")
            case "be" if clause.objects and clause.subjects and all(thing.head in _TYPES for thing in clause.subjects):
                owner = clause.subjects[0].owner or clause.player
                return replace(_meaning(clause, "have"), player=owner, subjects=())
        return clause

    def ends_at_a_location(self, clause: Clause) -> bool:
        return (
            bool(clause.objects)
            and clause.objects[-1].link == "to"
            and self.references.are(clause.objects[-1], "location")
        )

    def is_waiting(self, thing: Thing) -> bool:
        """Whether a name is of a card that hasn't been in play."""
        known = self.references.known(thing)
        return thing.head == "name" and all(piece.now == "hand" for piece in known)

    def is_played_by_effect(self) -> bool:
        last = self.table.last
        return bool(last) and any(hints.offers_play(piece.card) for piece in last.cast)

    def is_means(self, clause: Clause, after: Clause) -> bool:
        """ "I exert A to sing", "I use A and B to challenge", "I send A questing"."""
        if (
            not clause.objects
            or after.meaning not in ("sing", "quest", "challenge")
            or after.sentence != clause.sentence
        ):
            return False
        if clause.meaning in ("send", "let"):
            return _form(after) in ("to", "ing") and len(clause.objects) == 1
        if clause.meaning == "exert" and after.meaning == "sing" and not after.subjects and not after.opener:
            return not any(thing.link == "with" for thing in after.objects)
        return (
            _form(after) == "to"
            and clause.meaning in ("exert", "use")
            and not self.effects.is_usable(clause.objects[0])
        )

    def is_about_a_player(self, clause: Clause) -> bool:
        """ "He plays a song" and "she has 3 ink" are about the opponent."""
        if clause.meaning in STATEMENTS:
            return bool(clause.objects or [count for count in clause.counts if count.what != "damage"])
        uses_a_card = any(thing.link == "with" for thing in clause.objects) and clause.meaning in TURN_ACTIONS
        return clause.meaning in ("play", "ink", "end", "pay") or uses_a_card or not self.references.recent

    def is_about_a_group(self, clause: Clause) -> bool:
        """ "They sing it together" is about the characters just named."""
        group = self.references.group
        if "they" not in self.text[clause.start : clause.end].lower() or not group:
            return False
        unaided = clause.meaning in ("sing", "quest") and not any(thing.link == "with" for thing in clause.objects)
        return unaided and self.references.recent[0] in group

    def with_verb(self, clause: Clause, after: Clause) -> Clause:
        """ "..., then A on B" repeats the last verb, and an action card's name can be a verb by itself."""
        first, deed = clause.objects[0], self.deed
        if (first.zone and not clause.objects[1:2]) or first.zone not in (None, "hand"):
            return clause
        is_action = self.references.are(first, "action") and not first.zone
        if clause.opener == "then" and deed.sentence == clause.sentence and deed.meaning != "end" and not is_action:
            if self.previous.meaning == "choose" and (self.references.known(first) or first.owner):
                return replace(clause, verb=Verb("choose"))
            if deed.meaning in ("play", "quest", "ink", "use") or any(thing.link for thing in clause.objects):
                return replace(clause, verb=deed.verb, player=deed.player)
        if len(clause.objects) == 2 and clause.objects[1].link in ("into", "against") and not is_action:
            return replace(clause, verb=Verb("challenge"))
        aimed = (
            any(thing.link in ("on", "at") for thing in clause.objects[1:2])
            or after.meaning in _CHOOSING
            or _form(after) == "to"
        )
        if is_action and (aimed or clause.player or clause.opener == "then" or self.is_waiting(first)):
            if clause.opener == "then" and deed.meaning == "ink" and not aimed and deed.sentence == clause.sentence:
                return replace(clause, verb=deed.verb, player=deed.player)
            rest = [
                each if each.link or each.listed else replace(each, link="on")
                for each in clause.objects[1:]
                if not each.is_number
            ]
            player = clause.player or next(iter(clause.chosen_players), None)
            return replace(
                clause,
                verb=Verb("play"),
                player=player,
                objects=(first, *rest),
                chosen_players=(),
                counts=tuple(count for count in clause.counts if count.what),
            )
        if aimed and after.meaning not in _CHOOSING and self.effects.is_usable(first):
            return replace(clause, verb=Verb("use"))
        return clause

    def check_words(self, clause: Clause) -> None:
        """Words that found no place matter, except in a question or in a remark on what has happened."""
        firm = clause.mood in ("told", "supposed") or (
            clause.mood == "may" and self.is_deed(clause) and clause.meaning != "pay"
        )
        numbered = any(
            self.text.startswith(tuple("+-0123456789"), word.start) for word in clause.loose + clause.unknown
        )
        telling = clause.meaning in STATEMENTS or not clause.verb
        if clause.mood == "reason":
            firm = self.is_deed(clause) or (telling and (numbered or bool(clause.counts)))
        firm = firm or any(map(self.references.is_new, clause.things))
        strays = (
            clause.unknown + (clause.loose if (telling or self.is_deed(clause)) and clause.mood != "asked" else ())
            if firm
            else ()
        )
        if strays := tuple(word for word in strays if not self.effects.is_harmless(word, clause)):
            words = ", ".join(dict.fromkeys(f"“{self.text[word.start : word.end]}”" for word in strays))
            raise UnclearError(f"I didn't understand {words} in {self.said(clause)}.")

    def is_deed(self, clause: Clause) -> bool:
        """Whether a clause tells of a turn action that is taken or tried."""
        if not clause.verb or (clause.verb.negated and not (clause.verb.modal and clause.mood == "may")):
            return False
        if clause.mood == "asked":
            first = not self.table.actions or any(map(self.references.is_new, clause.things))
            takes_it = first or clause.verb.form == "ing" or clause.verb.modal
            return (
                takes_it
                and (clause.meaning in TURN_ACTIONS or clause.meaning in ("banish", "hit"))
                and bool(clause.things)
            )
        return clause.meaning in _DEEDS

    def take_question(self, clause: Clause) -> None:
        """A question changes nothing, but it may bring in a card, or look ahead to a later turn."""
        new = tuple(thing for thing in clause.things if self.references.is_new(thing) or thing.damage)
        self.facts.things(new, None, self.speaker)
        for count in clause.counts:
            if count.link == "with" and count.what != "damage":
                self.facts.count(count, clause.player or "me", clause)
        self.follow_turn(clause)
        self.wondered += [clause] * bool(new)

    def try_what_is_asked(self) -> None:
        """ "How much does my A do to B?" tells of no action, but an action card can only be played."""
        for clause in self.wondered[:1]:
            cards = [thing for thing in clause.things if self.references.are(thing, "action") and not thing.zone]
            if len(cards) == 1:
                targets = [
                    replace(thing.again(), link="on")
                    for thing in clause.things
                    if thing.name is not None and thing not in cards
                ]
                play = replace(clause, subjects=(), objects=(replace(cards[0].again(), link=None), *targets))
                owner = self.references.known(cards[0])[0].owner
                self.actions.play(play, owner)
                self.table.assume(f"{self.references.said(cards[0])} is played.")

    def take_statement(self, clause: Clause) -> None:
        if clause.mood == "may" or self.is_result(clause):
            self.remark(clause)
            return
        if clause.subjects and clause.meaning == "be" and all(thing.head in _TYPES for thing in clause.objects):
            clause = replace(clause, objects=())  # "he is a character": the card says so itself
        if clause.subjects and any(not thing.zone for thing in clause.objects) and clause.meaning == "be":
            raise UnclearError(f"I didn't understand {self.said(clause)}.")
        if not clause.verb and _dangles(clause):
            raise UnclearError(f"I couldn't tell what {self.said(clause)} goes with.")
        self.follow_turn(clause)
        follows = self.previous.sentence == clause.sentence and not clause.subjects
        player = clause.player or (self.speaker if follows and self.previous.meaning in STATEMENTS else None)
        self.speaker = player if player in PLAYERS else self.speaker if follows else "me"
        things = () if clause.verb and clause.verb.negated and not clause.subjects else clause.things
        things = () if player == "neither" else things
        pieces = self.facts.things(things, player, self.speaker)
        for count in clause.counts:
            self.facts.count(
                count,
                player or (self.speaker if not clause.verb and follows and not self.table.actions else "me"),
                clause,
            )
        if pieces and not player and pieces[0].owner_stated:
            self.speaker = pieces[0].owner

    def is_result(self, clause: Clause) -> bool:
        """Whether a statement tells how things stand after the actions, and not before them."""
        if not self.table.actions or any(map(self.references.is_new, clause.things)):
            return False
        if any(thing.head == "action" and thing.zone == "discard" for thing in clause.things):
            return True
        gained = clause.verb and not clause.player and self.text[clause.verb.start : clause.verb.end] == "got"
        return bool(gained or clause.marks & {"now", "that"}) or (
            clause.mood == "reason" and not clause.counts and clause.opener != "while"
        )

    def remark(self, clause: Clause) -> None:
        self.facts.things(tuple(filter(self.references.is_new, clause.things)), None, self.speaker)
        if clause.mood != "may":
            self.remarks.append(self.said(clause))

    def follow_turn(self, clause: Clause) -> None:
        """ "On their turn", "at the end of my turn" and "next turn" move the game on."""
        turn, table = clause.turn, self.table
        if not turn or turn.when == "last":
            return
        table.turn = turn.number or table.turn
        whose = turn.whose or (clause.player if turn.when == "next" and clause.player in PLAYERS else None)
        ended = bool(table.actions) and table.actions[-1].verb == "end_turn"
        if turn.when == "end":
            if not ended:
                self.actions.take_turn(whose or table.active or "me")
                table.end_turn()
        elif turn.when in ("start", "next") and not ended:
            whose = whose or table.active or "me"
            table.first_player = table.first_player or rival(whose)
            table.end_turn()
            self.actions.take_turn(whose)
        elif whose:
            self.actions.take_turn(whose)
            table.turn_was_named = True

    def take_event(self, clause: Clause, after: Clause) -> None:
        background = tuple(thing for thing in clause.objects if thing.background or clause.meaning == "end")
        clause = replace(clause, objects=tuple(thing for thing in clause.objects if thing not in background))
        player = self.actor(clause)
        self.facts.things(background, None, player)
        if self.is_deed(clause) and self.is_history(clause, after):
            self.take_history(clause, player)
        elif self.is_deed(clause) and not self.is_part_of_an_effect(clause, player):
            self.follow_turn(replace(clause, player=player) if clause.player or clause.subjects else clause)
            self.take_deed(replace(clause, player=player), player, after)
            if (clause.player, clause.meaning) == ("both", "end"):
                self.table.end_turn()
        elif clause.meaning in _DEEDS and clause.mood != "told" or not self.effects.take(clause, player):
            self.remark(clause)
        if not self.is_deed(clause) and clause.mood in ("told", "supposed"):
            self.facts.sizes(clause, player)
        self.speaker = player

    def actor(self, clause: Clause) -> str:
        """Who acts: the player named, the owner of the card that acts, or whoever acted last."""
        if clause.player in PLAYERS:
            return clause.player
        cards = clause.subjects or tuple(thing for thing in clause.objects if thing.link == "with")
        for thing in cards[:1]:
            owners = {piece.owner for piece in self.references.known(thing) if piece.owner_stated}
            if thing.owner or len(owners) == 1:
                return thing.owner or owners.pop()
        if clause.meaning == "challenge" and clause.subjects:
            for thing in clause.objects[:1]:
                owners = {thing.owner} if thing.owner else {piece.owner for piece in self.references.known(thing)}
                if len(owners) == 1:
                    return rival(owners.pop())
        if clause.turn and clause.turn.whose:
            return clause.turn.whose
        if self.previous.sentence == clause.sentence and self.previous.player and not clause.subjects:
            return (
                self.speaker if self.previous.meaning != "be" or not self.table.actions else self.table.active or "me"
            )
        return self.table.active or "me"

    def is_history(self, clause: Clause, after: Clause) -> bool:
        """ "I played him last turn" and "I just played her, and ..." say how a character stands."""
        if clause.turn and clause.turn.when == "last":
            return True
        cards = [card for thing in clause.things for card in self.references.cards(thing)]
        this_turn = clause.meaning == "arrived" or (clause.verb and clause.verb.form == "passive" and clause.turn)
        quiet = all(card.type == "character" and "When you play" not in card.text for card in cards)
        on_the_table = all(piece.zone == "play" for thing in clause.things for piece in self.references.known(thing))
        return (
            bool(this_turn)
            and quiet
            and on_the_table
            and not self.table.actions
            and after.meaning not in (None, *_CHOOSING)
        )

    def take_history(self, clause: Clause, player: str) -> None:
        last_turn = bool(clause.turn and clause.turn.when == "last")
        if clause.meaning in ("play", "arrived") and not any(thing.link for thing in clause.things):
            state = "dry" if last_turn else "drying"
        elif clause.meaning == "quest" and player == "opp":
            state = "exerted"
        else:
            raise UnclearError(f"Tell {self.said(clause)} in order, with the end of each turn.")
        things = tuple(replace(thing, states=thing.states | {state}, link=None) for thing in clause.things)
        for piece in self.facts.things(things, player, player):
            if piece.card.type == "action":
                raise UnclearError(f"Tell {self.said(clause)} in order, with the end of each turn.")

    def is_part_of_an_effect(self, clause: Clause, player: str) -> bool:
        """ "Can I play it for free?" after an action asks about that action, and starts no new one."""
        if clause.mood == "asked" and clause.meaning in ("banish", "hit"):
            return True
        last = self.table.last
        if last and clause.meaning == "play" and clause.subjects and clause.objects and not clause.objects[0].link:
            return True  # a card plays another only by its effect
        if not last or clause.mood == "told":
            return False
        if clause.turn and clause.turn.whose == rival(player):
            return True
        if clause.meaning == "play" and last.verb == "play" and self.is_played_already(clause, last.piece):
            return True
        if clause.meaning == "use":
            return not any(map(self.effects.is_usable, clause.things[:1]))
        if clause.meaning == "move":
            return clause.mood == "supposed" and not any(thing.head == "name" for thing in clause.things)
        if clause.meaning == "ink":
            return last.verb != "ink" and any(
                hints.has_word(piece.card, "hand into your inkwell") for piece in last.cast
            )
        if clause.meaning == "shift":
            return "free" in clause.marks and self.is_played_by_effect()
        known = [piece for thing in clause.objects[:1] for piece in self.references.known(thing)]
        if clause.objects and not self.references.cards(clause.objects[0]):
            known = self.references.recent[:1]
        away = bool(known) and all(piece.zone in ("deck", "discard", "under") for piece in known)
        return clause.meaning in ("play", "pay") and (
            away or "free" in clause.marks or not (clause.objects or clause.counts)
        )

    def take_deed(self, clause: Clause, player: str, after: Clause) -> None:
        spent = [count for count in clause.counts if self.is_payment(count, clause)]
        for count in clause.counts:
            stock = count.what == "ink" and (count.owner or "all" in count.which or count.link == "with")
            if stock or count not in spent:
                self.facts.count(count, player, clause)
        self.drops += sum(count.number or 1 for count in spent if count.what == "drops")
        taken = len(self.table.actions)
        self.act(clause, player, after)
        for _ in range(max((_REPEATS.get(mark, 0) for mark in clause.marks), default=0)):
            self.act(replace(clause, objects=tuple(map(Thing.again, clause.objects))), player, after)
        new = self.table.actions[taken:]
        if (
            self.drops
            and self.table.actions
            and (new or after.meaning not in _DEEDS or after.opener == "then" or _form(clause) == "ing")
        ):
            self.table.actions[-1].parts["drops"], self.drops = self.drops, 0
        if new and clause.chosen_players and clause.meaning != "end":
            new[-1].add("choose", *clause.chosen_players)
        self.deed = clause if new else self.deed

    def is_payment(self, count: Count, clause: Clause) -> bool:
        paying = (
            clause.meaning in ("pay", "use") or count.link == "for" or (count.link == "with" and count.what == "drops")
        )
        return count.what in (None, "ink", "drops") and (paying or count.number is None)

    def act(self, clause: Clause, player: str, after: Clause) -> None:
        match clause.meaning:
            case "use" | "pay":
                self.effects.use(clause, player, after)
            case "play" | "arrived":
                self.actions.play(clause, player)
            case verb:
                getattr(self.actions, str(verb))(clause, player)

    def is_played_already(self, clause: Clause, played: Piece | None) -> bool:
        """ "I play A. Can I play it for full price?" is about one play."""
        plain = [
            thing
            for thing in clause.objects[:1]
            if not (thing.which - {"the"} or thing.zone or clause.marks & {"again", "now"})
        ]
        return any(self.effects.candidates(thing)[:1] == [played] for thing in plain)


def _form(clause: Clause) -> str | None:
    return clause.verb.form if clause.verb else None


def _dangles(fragment: Clause) -> bool:
    """Whether words without a verb can't be a list of what is on the table."""
    aimed = any(thing.link in ("on", "to", "into", "against", "by") for thing in fragment.objects)
    return aimed or (fragment.opener == "then" and any(not thing.zone for thing in fragment.objects))


def _active_voice(clause: Clause) -> Clause:
    """ "A is challenged by B" becomes "B challenges A"."""
    if _form(clause) != "passive" and not (_form(clause) == "past" and any(t.link == "by" for t in clause.objects)):
        return clause
    if clause.meaning not in ("challenge", "sing"):
        return clause
    at = next((at for at, thing in enumerate(clause.objects) if thing.link == "by"), len(clause.objects))
    agents = tuple(replace(thing, link=None) for thing in clause.objects[at:])
    return replace(clause, subjects=agents, objects=clause.subjects + clause.objects[:at])


def _meaning(clause: Clause, meaning: str) -> Clause:
    return replace(clause, verb=replace(clause.verb or Verb(meaning), meaning=meaning))


def _is_preamble(clause: Clause, after: Clause) -> bool:
    """ "I pay the Shift cost to put ..." and "A dies challenging B": the next clause tells the action."""
    if clause.meaning == "shift" and not clause.things:
        return after.meaning in ("put", "play") and _form(after) == "to"
    return clause.meaning in ("die", "survive") and after.meaning == "challenge" and _form(after) == "ing"
