"""Reading the clauses of a description in order, onto a table."""

from dataclasses import replace

from grammar.table_talk.nodes import DEEDS, STATEMENTS, TYPES, Clause, Thing, is_a, rival
from resolver.english.abilities import Abilities
from resolver.english.actions import Actions
from resolver.english.deeds import Deeds
from resolver.english.effects import Effects
from resolver.english.facts import Facts
from resolver.english.gaps import Gaps
from resolver.english.means import Means
from resolver.english.mentions import Mention
from resolver.english.plays import Plays
from resolver.english.references import References
from resolver.english.strays import check_words, is_chatter, preface
from resolver.english.table import PLAYERS, Action, Table, UnclearError
from resolver.english.turns import follow_turn
from resolver.english.verbs import Verbs


class Reader:
    def __init__(self, text: str, mentions: list[Mention]) -> None:
        self.table = Table()
        self.references = References(text, mentions, self.table)
        self.facts = Facts(self.references)
        abilities = Abilities(Plays(Actions(self.references)))
        self.verbs, self.gaps = Verbs(self.references), Gaps(self.references, abilities)
        self.deeds, self.effects = Deeds(self.facts, abilities), Effects(Means(abilities))
        self.doubts: list[str] = []
        self.remarks: list[str] = []  # words that tell of a result, which the ruling works out for itself
        self.attempt: Action | None = None  # the first action of which it is asked whether it can be taken
        self.speaker = "me"  # whom the last clause was about
        self.questions: list[Clause] = []  # the questions that brought in a card

    def read(self, clauses: list[Clause]) -> None:
        clauses = _with_last_turn_told(_without_hearsay(clauses))
        for clause in preface(clauses):
            clauses = [each for each in clauses if each is not clause]
            if clause.unknown and clause.mood == "told":
                self.pass_over(clause)
        for clause, after in zip(clauses, [*clauses[1:], Clause()], strict=False):
            try:
                self.take(clause, after)
            except UnclearError as doubt:
                if not self.doubts or clause.unknown:  # other doubts tend to follow from the first
                    self.doubts.append(str(doubt))
        try:
            self.finish()
        except UnclearError as doubt:
            self.doubts.append(str(doubt))

    def finish(self) -> None:
        if not self.doubts:
            if not self.table.actions and self.questions:
                self.try_what_is_asked(self.questions[0])
            self.facts.check()
            self.check_names()

    def check_names(self) -> None:
        """Every card that was named has a place on the table."""
        placed = {piece.name for piece in self.table.pieces} | self.facts.absent
        placed |= {each.get("name") for action in self.table.actions for each in action.parts.get("decisions", [])}
        for mention in self.references.mentions:
            if placed.isdisjoint(card.full_name for card in mention.cards):
                raise UnclearError(f"I couldn't tell where “{mention.text}” is or what is done with it.")

    def take(self, clause: Clause, after: Clause) -> None:
        is_subject = (
            after.sentence == clause.sentence and after.form in ("s", "past") and not (after.player or after.subjects)
        )
        if clause.mood == "told" and is_chatter(clause) and not is_subject:
            self.pass_over(clause)
            return
        clause = self.gaps.filled(self.verbs.plain(clause, after), after)
        is_deed, earlier = self.deeds.is_deed(clause), list(self.table.actions)
        self.table.format = clause.format or self.table.format
        self.table.all_ready |= "all ready" in clause.marks
        check_words(clause, is_deed, self.references)
        if clause.mood == "asked" and not is_deed:
            self.take_question(clause)
        elif clause.meaning in STATEMENTS or not clause.verb:
            self.take_statement(clause)
        elif self.gaps.is_means(clause, after) or _is_preamble(clause, after):
            self.speaker = clause.player or self.speaker
        else:
            self.take_event(clause, after)
        if self.table.actions != earlier and is_deed:
            self.gaps.deed = clause
        if self.table.actions[len(earlier) :] and clause.mood == "may" and self.attempt is None:
            self.attempt = next(action for action in self.table.actions if action not in earlier)
        self.gaps.previous = clause

    def pass_over(self, clause: Clause) -> None:
        self.table.assume(f"{self.references.said(clause)} has no bearing on the play.")

    def take_question(self, clause: Clause) -> None:
        """A question changes nothing, but it may bring in a card, or look ahead to a later turn."""
        named = [thing for thing in clause.things if thing.name is not None]
        new = tuple(thing for thing in named if self.references.is_new(thing) or thing.damage)
        self.bring_in(new)
        for count in clause.counts:
            beside = count.link == "with" and count.what != "damage" and not any(is_a(w, "TERM") for w in clause.loose)
            if beside or (count.what == "ink" and not self.table.actions):  # "is 6 ink enough?"
                self.facts.count(count, clause.player or "me", clause)
        follow_turn(self.table, clause)
        self.questions += [clause] * bool(new)

    def bring_in(self, things: tuple[Thing, ...]) -> None:
        for piece in self.facts.things(things, None, self.speaker):
            piece.provisional = not (piece.zone_stated or piece.described)

    def try_what_is_asked(self, question: Clause) -> None:
        """ "How much does my A do to B?" tells of no action, but an action card can only be played."""
        named = [thing for thing in question.things if thing.name is not None]
        cards = [thing for thing in named if thing.kind == "action" and not thing.zone]
        if len(cards) == 1:
            targets = [replace(thing.again(), link="on") for thing in named if thing not in cards]
            play = replace(question, subjects=(), objects=(replace(cards[0].again(), link=None), *targets))
            self.deeds.plays.play(play, self.references.known(cards[0])[0].owner)
            self.table.assume(f"{self.references.said(cards[0])} is played.")

    def take_statement(self, clause: Clause) -> None:
        if clause.mood == "may" or self.is_result(clause):
            self.remark(clause)
            return
        follow_turn(self.table, clause)
        clause, previous = self.of_a_fighters_player(clause), self.gaps.previous
        follows = previous.sentence == clause.sentence and not clause.subjects
        player = clause.player or (self.speaker if follows and previous.meaning in STATEMENTS else None)
        alike = previous.sentence == clause.sentence and previous.subjects and previous.meaning in STATEMENTS
        self.speaker = player if player in PLAYERS else self.speaker if follows or alike else "me"
        if self.facts.share_of_ink(clause):
            return
        # In "A challenges B, she has 2 damage", the card named last is meant.
        trails = previous is self.gaps.deed and previous.sentence == clause.sentence and previous.meaning == "challenge"
        leaning = self.references.recent[0].owner if trails and not player and clause.subjects else self.speaker
        pieces = self.facts.things(self.stated(clause) if player != "neither" else (), player, leaning)
        goes_on = follows and not clause.verb and not self.table.actions
        for count in clause.counts:
            self.facts.count(count, player or (self.speaker if goes_on else "me"), clause)
        self.facts.close_deck(clause, pieces)
        if pieces and not player and pieces[0].owner_stated:
            self.speaker = pieces[0].owner

    def of_a_fighters_player(self, clause: Clause) -> Clause:
        """No card has another, so in "the defender has A" it is the defending player."""
        if clause.meaning != "have" or [thing.head for thing in clause.subjects] not in (["attacker"], ["defender"]):
            return clause
        if not any(thing.name is not None and not thing.link for thing in clause.objects):
            return clause
        if not (fighter := self.references.fighter(clause.subjects[0])):
            raise UnclearError(f"Say the challenge before {self.references.said(clause)}.")
        return replace(clause, subjects=(), player=fighter.owner)

    def stated(self, clause: Clause) -> tuple[Thing, ...]:
        """The cards that a statement puts on the table."""
        said = self.references.said(clause)
        if any(thing.kind == "location" for thing in clause.linked("at")) or (not clause.verb and _dangles(clause)):
            raise UnclearError(f"I couldn't tell what {said} goes with.")
        if clause.subjects and (clause.marks & {"already", "but"} or clause.opener == "though"):
            subjects = tuple(replace(thing, states=thing.states | {"already"}) for thing in clause.subjects)
            clause = replace(clause, subjects=subjects) if self.is_first_action_of(subjects[0]) else clause
        if (
            clause.player
            and clause.meaning == "be"
            and not clause.counts
            and any(not (t.link or t.listed) for t in clause.objects[:1])
        ):
            raise UnclearError(f"I didn't understand {said}.")  # no player is a card
        if clause.subjects and clause.meaning == "be":
            if all(thing.head in TYPES for thing in clause.objects):
                return clause.subjects  # "he is a character": the card says so itself
            if any(not (thing.zone or thing.listed) for thing in clause.objects):
                raise UnclearError(f"I didn't understand {said}.")
        return () if clause.verb and clause.verb.negated and not clause.subjects else clause.things

    def is_first_action_of(self, thing: Thing) -> bool:
        """Whether the last action is the only one in which a card has had a part."""
        pieces = self.references.candidates(thing)[:1]
        return [action for action in self.table.actions if set(pieces) & set(action.cast)] == self.table.actions[-1:]

    def is_result(self, clause: Clause) -> bool:
        """Whether a statement tells how things stand after the actions, and not before them."""
        if not self.table.actions or any(map(self.references.is_new, clause.things)):
            return False
        if any(thing.head == "action" and thing.zone == "discard" for thing in clause.things):
            return True
        gained = clause.verb and not clause.player and self.references.said(clause.verb) == "“got”"
        explains = clause.mood == "reason" and not clause.counts and not self.explains_the_start(clause)
        return bool(gained or clause.marks & {"now", "that"} or explains)

    def explains_the_start(self, clause: Clause) -> bool:
        """ "Can he, though she is ready?" gives a state that no action has brought about."""
        if clause.opener == "so" or len(clause.subjects) != 1 or clause.objects:
            return False
        thing = clause.subjects[0]
        pieces = self.references.candidates(thing)[:1]
        if not (thing.states or thing.damage) or any(piece.zone != "play" for piece in pieces):
            return False
        fresh = not any(piece.involved for piece in pieces) and not thing.states & {"exerted", "ready", "dry"}
        tried = self.gaps.deed.mood == "may" or clause.opener == "though" or not thing.damage
        return fresh or (tried and len(self.table.actions) == 1)

    def remark(self, clause: Clause) -> None:
        self.bring_in(tuple(filter(self.references.is_new, clause.things)))
        if clause.mood in ("told", "reason") and clause.verb and not clause.verb.negated:
            self.facts.results(clause, clause.player if clause.player in PLAYERS else self.speaker)
        if clause.mood != "may":
            self.remarks.append(self.references.said(clause))

    def take_event(self, clause: Clause, after: Clause) -> None:
        background = tuple(thing for thing in clause.objects if thing.background or clause.meaning == "end")
        clause = replace(clause, objects=tuple(thing for thing in clause.objects if thing not in background))
        player = self.actor(clause)
        self.facts.close_deck(clause, self.facts.things(background, None, player))
        if not self.deeds.is_deed(clause):
            self.take_effect(clause, player)
        elif self.deeds.is_history(clause, after):
            self.deeds.take_history(clause, player)
        elif not self.deeds.is_part_of_an_effect(clause, player):
            self.deeds.take(clause, player, after)
        else:
            self.take_effect(clause, player)
        self.speaker = player

    def take_effect(self, clause: Clause, player: str) -> None:
        if clause.is_told and clause.turn and (clause.turn.when in ("start", "end") or not self.table.actions):
            follow_turn(self.table, clause)
        if (clause.meaning in DEEDS and clause.mood != "told") or not self.effects.take(clause, player):
            self.remark(clause)
        if clause.is_told and clause.meaning not in DEEDS:
            self.facts.sizes(clause, player)

    def actor(self, clause: Clause) -> str:
        """Who acts: the player named, the owner of the card that acts, or whoever acted last."""
        if clause.player in PLAYERS:
            return clause.player
        if owner := self.owner(clause.subjects or clause.linked("with")):
            return owner
        if clause.meaning == "challenge" and clause.subjects and (owner := self.owner(clause.objects, guessed=True)):
            return rival(owner)
        if clause.turn and clause.turn.whose:
            return clause.turn.whose
        previous = self.gaps.previous
        goes_on = previous.sentence == clause.sentence and previous.player and not clause.subjects
        aside = (previous.meaning == "be" or previous.opener == "while") and self.table.actions
        return self.speaker if goes_on and not aside else self.table.active or "me"

    def owner(self, things: tuple[Thing, ...], guessed: bool = False) -> str | None:
        """Whose the first of the cards is, if that is plain."""
        if not things:
            return None
        owners = {piece.owner for piece in self.references.known(things[0]) if piece.owner_stated or guessed}
        return things[0].owner or (owners.pop() if len(owners) == 1 else None)


def _dangles(fragment: Clause) -> bool:
    """Whether words without a verb can't be a list of what is on the table."""
    aimed = fragment.linked("on", "to", "into", "against", "by")
    return bool(aimed) or (fragment.opener == "then" and any(not thing.zone for thing in fragment.objects))


def _is_preamble(clause: Clause, after: Clause) -> bool:
    """ "I pay the Shift cost to put ..." and "A dies challenging B": the next clause tells the action."""
    if clause.meaning == "shift" and not clause.things:
        return after.meaning in ("put", "play") and after.form == "to"
    return clause.meaning in ("die", "survive") and (after.meaning, after.form) == ("challenge", "ing")


def _without_hearsay(clauses: list[Clause]) -> list[Clause]:
    """ "He can't quest" is an attempt to rule on only where no action is told after it."""
    last = max((at for at, clause in enumerate(clauses) if clause.meaning in DEEDS), default=0)
    return [
        replace(clause, mood="reason")
        if at < last and clause.verb and clause.verb.negated and clause.verb.modal
        else clause
        for at, clause in enumerate(clauses)
    ]


def _with_last_turn_told(clauses: list[Clause]) -> list[Clause]:
    """A turn that is told to its end is played out like any other, though it is called the last one."""
    ended = {clause.sentence for clause in clauses if clause.meaning == "end"}
    return [
        replace(clause, turn=None)
        if clause.turn and clause.turn.when == "last" and clause.sentence in ended
        else clause
        for clause in clauses
    ]
