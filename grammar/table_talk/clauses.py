"""The phrases of a clause put together: each state, zone and preposition goes to the card that it is about."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from grammar.table_talk.nodes import (
    ORDINALS,
    STATEMENTS,
    Clause,
    Count,
    Particle,
    Phrase,
    Thing,
    Trait,
    Turn,
    Verb,
    Zone,
    is_a,
)
from grammar.table_talk.splitting import JOINTS, Run

_OPPOSITES = {"exerted": "ready", "ready": "exerted", "dry": "drying", "drying": "dry", "damaged": "undamaged"}


def clauses(runs: list[Run]) -> list[Clause]:
    """The clauses in the order in which things happened."""
    found: list[Clause] = []
    builder = None
    for run in _with_stacks_joined(runs):
        builder = _Builder(run, builder)
        found.append(builder.build())
    return _in_order(found)


def _with_stacks_joined(runs: list[Run]) -> Iterator[Run]:
    """In "they have A shifted on B", the shifting is how A stands, and no action."""
    last = None
    for run in (replace(run, phrases=list(run.phrases)) for run in runs):
        verb = run.verb
        rest = run.phrases[run.phrases.index(verb) + 1 :] if verb else []
        stacked = verb and verb.meaning == "shift" and rest and is_a(rest[0], "LINK on", "LINK top")
        if verb and stacked and verb.form in ("past", "passive") and run.mood == "told":
            head = run.phrases[: run.phrases.index(verb)]
            if last and last.sentence == run.sentence and last.verb and last.verb.meaning in STATEMENTS:
                last.phrases += [*head, Particle("STACKED", "on"), *rest[1:]]
                continue
            if verb.form == "passive":
                run.phrases = [*head, replace(verb, meaning="be", form="s"), Particle("STACKED", "on"), *rest[1:]]
        if last:
            yield last
        last = run
    if last:
        yield last


def _in_order(found: list[Clause]) -> list[Clause]:
    ordered = list(found)
    for at, clause in enumerate(found):
        follows = at > 0 and found[at - 1].sentence == clause.sentence and found[at - 1].meaning not in STATEMENTS
        if clause.opener == "after" and follows and found[at - 1].verb:
            ordered[at - 1 : at + 1] = _named_like(clause, ordered[at - 1]), ordered[at - 1]
        elif clause.opener == "before" and not follows and found[at + 1 :] and clause.verb:
            ordered[at : at + 2] = found[at + 1], clause
    return ordered


def _named_like(clause: Clause, main: Clause) -> Clause:
    """A clause that moves ahead of the main one takes the name that its pronoun stood for."""
    named = next((thing for thing in main.things if thing.head == "name"), None)

    def name(thing: Thing) -> Thing:
        is_pronoun = thing.head in ("he", "him", "his", "it")
        return replace(named, link=thing.link, listed=thing.listed) if named and is_pronoun else thing

    subjects = clause.subjects or (main.subjects if not clause.player else ())
    player = clause.player or (None if subjects else main.player)
    return replace(clause, player=player, subjects=tuple(map(name, subjects)), objects=tuple(map(name, clause.objects)))


class _Builder:
    """Reads one clause from left to right."""

    def __init__(self, run: Run, previous: "_Builder | None") -> None:
        self.run, self.verb = run, run.verb
        self.rest = [*_understood_subjects(run, previous), *run.phrases]
        self.states = not self.verb or self.verb.meaning in STATEMENTS
        self.things: list[Thing] = []
        self.subjects = 0  # how many of the things come before the verb
        self.group = 0  # where the things start that "in my hand" or "exerted" would be about
        self.counts: list[Count] = []
        self.listing: Zone | None = None  # the zone whose cards are being listed
        self.noun_zone: Zone | None = previous.noun_zone if previous else None
        self.traits: frozenset[str] = previous.traits if previous else frozenset()
        self.link: str | None = None
        self.joints: list[str] = []
        self.in_comma_list = False
        self.last: Phrase | None = None
        self.negated = False
        self.aside = False  # within "(...)" or "who is ..."
        self.fields: dict[str, Any] = {"chosen_players": (), "marks": frozenset(), "loose": (), "unknown": ()}

    def build(self) -> Clause:
        while self.rest:
            phrase = self.rest.pop(0)
            self.take(phrase)
            self.last = phrase
        self.close_on_top()
        run = self.run
        placed = [phrase for phrase in run.phrases if phrase.end and not is_a(phrase, *JOINTS)] or run.phrases
        return Clause(
            verb=self.verb,
            mood=run.mood,
            opener=run.opener,
            sentence=run.sentence,
            subjects=tuple(self.things[: self.subjects]),
            objects=tuple(self.things[self.subjects :]),
            counts=tuple(self.counts),
            start=placed[0].start,
            end=placed[-1].end,
            **self.fields,
        )

    @property
    def next(self) -> Phrase | None:
        return self.rest[0] if self.rest else None

    @property
    def asked(self) -> bool:
        return self.run.mood == "asked"

    def leave(self, phrase: Phrase) -> None:
        self.fields["unknown" if is_a(phrase, "UNKNOWN") else "loose"] += (phrase,)

    def change(self, first: int, **facts: Any) -> None:
        self.things[first:] = [replace(thing, **facts) for thing in self.things[first:]]

    @property
    def described(self) -> int:
        """Where the things start that a description is about: the whole subject, or else the last one."""
        after_verb = self.states and self.subjects == len(self.things) and self.verb not in self.rest
        return 0 if after_verb else len(self.things) - 1

    def take(self, phrase: Phrase) -> None:
        match phrase:
            case Verb():
                self.subjects, self.negated, self.aside = len(self.things), phrase.negated, False
                if phrase.meaning == "hold":
                    self.listing = self.listing or Zone("hand")
            case Thing():
                self.take_thing(phrase)
            case Count():
                self.take_count(phrase)
            case Zone():
                self.take_zone(phrase)
            case Trait():
                self.take_trait(phrase)
            case Turn():
                self.take_turn(phrase)
            case Particle():
                self.take_particle(phrase)

    def take_turn(self, turn: Turn) -> None:
        if self.things and self.things[-1].head in ("it", "its") and self.states:
            self.things.pop()  # "it's my turn"
            self.subjects = 0
        if "turn" not in self.fields or turn != Turn():
            self.fields["turn"] = turn

    def take_particle(self, word: Particle) -> None:
        match word.kind:
            case "COMMA" | "AND" | "THEN" | "OR":
                self.take_joint(word)
            case "LINK":
                self.link = word.meaning
                self.group = len(self.things) if word.meaning == "with" else self.group
            case "PLAYER" if self.link or (self.verb and self.verb not in self.rest and not self.states):
                self.fields["chosen_players"] += (word.meaning,) * (self.link != "from" or bool(self.verb))
                self.link = None
            case "PLAYER":
                self.fields["player"] = "both" if "player" in self.fields else word.meaning
            case "OWNED":
                self.take_owned(word)
            case "MARK":
                if word.meaning in ORDINALS and self.things and self.is_about_the_deck():
                    self.change(len(self.things) - 1, zone="deck", depth=ORDINALS[word.meaning])
                self.fields["marks"] |= {word.meaning}
            case "FORMAT":
                self.fields["format"] = word.meaning
            case "KEYWORD" if self.things and not self.asked and (self.states or self.link == "with" or self.aside):
                self.change(self.described, keywords=(*self.things[-1].keywords, word.meaning))
                self.link = None
                del self.rest[: is_a(self.next, "BONUS") or getattr(self.next, "is_number", False)]
            case "UNDER" | "STACKED" if self.things and not self.asked:
                self.take_stack(word)
            case "STAT" if not self.states and isinstance(self.last, Thing) and self.last.head in ("his", "its"):
                self.things.pop()  # "add his strength to"
            case "NOT":
                self.negated = True
            case "ASIDE":
                self.group, self.aside = len(self.things) - 1, True
            case "LIKEWISE":
                self.rest.append(Trait(self.traits, of_all=True, start=word.start, end=word.end))
            case "THAT":
                self.fields["marks"] |= {"that"}
            case "MODAL" | "DO" | "TRY" | "OF" | "WH" | "WHO" | "LEGAL":
                pass
            case _:
                self.leave(word)

    def take_joint(self, word: Particle) -> None:
        if word.kind == "OR" and self.run.mood in ("told", "supposed"):
            self.leave(word)
        self.close_on_top()
        self.joints.append(word.kind)
        if self.joints == ["COMMA", "AND"] and not self.in_comma_list:
            self.group = len(self.things)  # "A and B, and C in hand"

    def take_owned(self, word: Particle) -> None:
        if not self.states and not self.aside and not isinstance(self.last, Thing):
            self.add(Thing("one", owner=word.meaning, start=word.start, end=word.end))  # "mine challenges theirs"
        elif self.link in ("top", "on") and self.noun_zone:
            self.take_zone(replace(self.noun_zone, owner=word.meaning, link="in"))
        elif self.things and not self.joints:
            self.change(self.described, owner=word.meaning)
        elif self.noun_zone and self.verb and self.verb.meaning == "be":
            self.take_zone(replace(self.noun_zone, owner=word.meaning, link=None))
        else:
            self.fields["player"] = word.meaning  # "opp's at 12 lore", "my side: ..."

    def take_thing(self, thing: Thing) -> None:
        if thing.head == "one" and thing.which == {"all"} and not thing.count and self.is_quantifier():
            return
        if self.is_other_score(thing):
            owner = self.counts[-1].owner or self.fields.get("player", "me")
            self.counts.append(
                Count("lore", thing.count, "opp" if owner == "me" else "me", start=thing.start, end=thing.end)
            )
            self.link = None
        elif self.is_share_of_ink(thing):
            self.take_share_of_ink(thing)
        elif self.states and self.link == "top" and self.things and not self.asked:
            self.put_under(thing)
            self.link = None
        elif thing.is_number and self.counts_something():
            self.take_count(Count(None, thing.count, which=thing.which, start=thing.start, end=thing.end))
        elif self.is_a_place(thing):
            self.change(self.first_lodger(), at=None if self.negated else replace(thing, link=None))
            self.things += [replace(thing, zone="play")] * self.negated
            self.group, self.link, self.negated = len(self.things), None, False
        elif thing.head != "name" and self.link == "on" and isinstance(self.last_noun, Count) and self.things:
            self.link = None  # "2 damage on him"
        else:
            self.add(thing)

    @property
    def last_noun(self) -> Phrase | None:
        done = self.run.phrases[: -len(self.rest) - 1]
        return next((phrase for phrase in reversed(done) if not isinstance(phrase, Particle)), None)

    def is_share_of_ink(self, thing: Thing) -> bool:
        """ "5 ink, 2 of it exerted" and "3 ready and 2 exerted ink"."""
        stated = thing.states or isinstance(self.next, Trait)
        neighbours = [self.last_noun, *self.rest[1:2]]
        beside_ink = any(isinstance(each, Count) and each.what in ("ink", "exerted_ink") for each in neighbours)
        return (
            bool(stated and beside_ink) and thing.head != "name" and (thing.count is not None or "all" in thing.which)
        )

    def take_share_of_ink(self, thing: Thing) -> None:
        states = thing.states or getattr(self.rest.pop(0), "states", frozenset())
        part, other = ("exerted_ink", "ink") if "exerted" in states else ("ink", "exerted_ink")
        number = thing.count
        if self.counts and self.counts[-1].what == "ink" and "ready" not in self.counts[-1].which:
            whole = self.counts.pop()
            number = whole.number if number is None else number
            self.counts.append(replace(whole, what=other, number=max(0, (whole.number or 0) - (number or 0))))
        self.counts.append(Count(part, number, start=thing.start, end=thing.end))

    def is_quantifier(self) -> bool:
        """ "All" in "A and B are all exerted", and not in "quest with both"."""
        if self.things and self.states:
            self.group = self.subjects if len(self.things) > self.subjects else 0
        return bool(self.things or "player" in self.fields) and (self.states or self.verb in self.rest)

    def counts_something(self) -> bool:
        if self.states:
            described = (
                isinstance(self.next, Trait)
                or is_a(self.next, "LINK at")
                or (is_a(self.next, "LINK with") and bool(self.things))
            )
            return self.verb not in self.rest and not described
        paying = self.verb is not None and self.verb.meaning == "pay"
        return paying or self.link == "for" or (isinstance(self.next, Zone) and self.next.link == "in")

    def is_a_place(self, thing: Thing) -> bool:
        """Whether "at A" says where the card before it is, and is no part of the action."""
        if self.asked or not self.things or not (self.link in ("at", "in") or thing.head == "there"):
            return False
        if self.states or self.verb in self.rest or self.aside:
            return True
        if thing.kind != "location" or len(self.things) == self.subjects or not self.verb:
            return False
        if self.verb.meaning == "move":
            return any(is_a(phrase, "LINK to") for phrase in self.rest)
        mover = (
            self.verb.meaning in ("challenge", "send", "play")
            and len(self.things) == 1
            and self.things[0].owner != "opp"
        )
        return not mover or any(is_a(phrase, "LINK with") for phrase in self.rest)

    def first_lodger(self) -> int:
        """ "A and B at C" places both, if both are characters."""
        first = min(self.described, self.group) if self.states or self.verb in self.rest else len(self.things) - 1
        others = [at for at in range(first, len(self.things) - 1) if self.things[at].kind not in ("character", "")]
        return others[-1] + 1 if others else first

    def add(self, thing: Thing) -> None:
        if (
            "all" in thing.which
            and thing.head == "name"
            and is_a(self.next, "AND")
            and any(isinstance(each, Thing) for each in self.rest[1:2])
        ):
            thing = replace(thing, count=None, which=thing.which - {"all"} | {"both"})  # "both A and B"
        listed = bool(self.joints) and len(self.things) > self.subjects * (self.verb not in self.rest)
        if self.link == "among" and self.counts:
            self.listing, self.link = Zone(self.counts[-1].zone or "hand", self.counts[-1].owner), None
        if self.listing:
            background = not self.states and any(not each.zone for each in self.things[self.subjects :])
            thing = replace(
                thing, zone=self.listing.zone, owner=thing.owner or self.listing.owner, background=background
            )
        elif listed and not self.link and not thing.owner and (self.states or self.verb in self.rest):
            thing = replace(thing, owner=self.things[-1].owner)
        if self.states and self.link == "on" and self.counts and self.counts[-1].what == "damage":
            thing, self.link = replace(thing, damage=self.counts.pop().number), None  # "2 damage on my Hero"
        if thing.count == 0:
            thing = replace(thing, background=True)  # "with no other characters"
        self.things.append(replace(thing, link=self.link, listed=listed))
        self.in_comma_list = self.joints == ["COMMA"]
        self.link, self.joints, self.aside = None, [], False
        if self.listing and not self.states and not is_a(self.next, "AND"):
            self.listing = None

    def take_count(self, count: Count) -> None:
        if (count.what, count.number) == (None, 0) and is_a(self.next, "KEYWORD"):
            self.rest.pop(0)  # "he has no Rush"
        elif count.what == "cards" and self.link == "as" and self.things:
            self.place(Zone(count.zone or "hand", count.owner, "in"))  # "with A and B as my other 2 cards"
        elif count.what in ("cards", None) and is_a(self.next, "UNDER") and self.things and not self.asked:
            self.rest.pop(0)
            self.put_under(count.number or 0)
        elif count.what in ("damage", None) and self.is_damage_on_last(count):
            self.change(self.described, damage=count.number, **({} if count.number is not None else self.damaged()))
        else:
            self.add_count(count)
        self.link, self.joints = None, []

    def damaged(self) -> dict[str, frozenset[str]]:
        return {"states": self.things[-1].states | {"damaged"}}

    def is_damage_on_last(self, count: Count) -> bool:
        if not self.things or (self.listing and self.listing.zone != "play"):
            return False
        about_subject = self.states and self.described == 0 and self.subjects > 0 and not self.asked
        if count.what is None:
            return (
                about_subject
                and self.things[0].head != "he"
                and not isinstance(self.next, Zone)
                and not self.things[-1].zone
            )
        on_a_name = is_a(self.next, "LINK on") and any(getattr(each, "head", "") == "name" for each in self.rest[1:2])
        attached = self.link == "with" or self.aside or isinstance(self.last, Trait)
        return self.aside or self.link == "with" or (not on_a_name and (attached or (self.states and not self.asked)))

    def add_count(self, count: Count) -> None:
        if count.what == "ink" and isinstance(self.next, Trait) and self.next.states <= {"ready", "exerted"}:
            count = replace(
                count,
                what="exerted_ink" if "exerted" in self.next.states else "ink",
                which=count.which | self.next.states,
            )
            self.rest.pop(0)
        if isinstance(self.next, Zone) and self.next.link == "in":
            count = replace(count, zone=self.next.zone, owner=self.next.owner or count.owner)
            self.rest.pop(0)
        elif self.listing and count.what in ("cards", None) and not count.zone:
            count = replace(count, zone=self.listing.zone, owner=self.listing.owner)
        elif count.what in ("cards", None) and self.things and self.things[-1].zone and not count.zone:
            count = replace(count, zone=self.things[-1].zone, owner=self.things[-1].owner)
        if count.zone and count.which & {"other", "more"} and self.states and self.group < len(self.things):
            self.place(Zone(count.zone, count.owner))  # "A and 2 other cards in hand"
        if count.zone and self.is_named_next(count):
            self.listing = Zone(count.zone, count.owner)
        self.counts.append(replace(count, link=self.link))
        self.group = len(self.things)

    def is_named_next(self, count: Count) -> bool:
        """ "2 cards in hand: A and B"."""
        rest = [phrase for phrase in self.rest if not is_a(phrase, *JOINTS)]
        plain = [thing for thing in rest if isinstance(thing, Thing) and not thing.states and not thing.owner]
        return (
            is_a(self.next, "COMMA")
            and len(plain) == len(rest)
            and sum(each.count or 1 for each in plain) == count.number
        )

    def take_zone(self, zone: Zone) -> None:
        coming = next((phrase for phrase in self.rest if not is_a(phrase, "COMMA", "OF")), None)
        unplaced = any(not thing.zone for thing in self.things[self.group :])
        self.noun_zone = zone if zone.zone != "play" or not zone.link else self.noun_zone
        if self.asked:
            self.leave(zone)
        elif zone.link in ("to", "into") or (zone.link == "in" and self.verb and self.verb.meaning in ("put", "go")):
            self.fields["destination"] = zone
        elif zone.link and isinstance(self.last, Zone):
            pass  # "my only character in play"
        elif zone.link and unplaced:
            self.place(zone)
        elif self.verb in self.rest or isinstance(coming, Thing | Count | Trait) or not self.things:
            self.listing = zone
        else:
            self.group = self.subjects if not self.states else self.group
            self.place(replace(zone, link=None))
        self.link, self.joints = None, self.joints if self.listing else []

    def place(self, zone: Zone) -> None:
        for at in range(self.group if self.states or not zone.link else self.start_of_aside(), len(self.things)):
            thing = self.things[at]
            on_the_table = thing.states & _OPPOSITES.keys() or thing.damage is not None or thing.at
            if not thing.zone and (zone.zone == "play" or not on_the_table or at == len(self.things) - 1):
                aside = not self.states and zone.link == "in" and (thing.link == "with" or thing.listed)
                self.things[at] = replace(thing, zone=zone.zone, owner=zone.owner or thing.owner, background=aside)
        self.group = len(self.things)

    def take_trait(self, trait: Trait) -> None:
        states = frozenset(_OPPOSITES.get(state, state) for state in trait.states) if self.negated else trait.states
        self.traits, self.negated = states, False
        if "empty" in states and self.listing:
            self.add_count(Count("cards", 0, start=trait.start, end=trait.end))
        elif (
            isinstance(self.last_noun, Count)
            and self.counts
            and self.counts[-1].what == "ink"
            and states < {"ready", "exerted"}
        ):
            self.counts[-1] = replace(self.counts[-1], what="exerted_ink" if "exerted" in states else "ink")
        elif not self.things or self.asked or "empty" in states:
            self.leave(trait)
        else:
            first = self.subjects if len(self.things) > self.subjects else 0
            whole_list = self.states and self.things[-1].head == "name" and not self.things[-1].which & {"a"}
            first = first if trait.of_all else min(self.described, self.group) if whole_list else self.described
            for at in range(first, len(self.things)):
                thing = self.things[at]
                if at == len(self.things) - 1 or not (thing.zone not in (None, "play") or _clash(thing.states, states)):
                    self.things[at] = replace(thing, states=thing.states | states)
            self.group = len(self.things) if not is_a(self.next, "LINK at") else self.group
        self.joints = []

    def take_stack(self, word: Particle) -> None:
        after = self.next
        if word.kind == "STACKED" and isinstance(after, Thing):
            self.rest.pop(0)
            self.change(len(self.things) - 1, under=(after,))
        elif isinstance(after, Thing) and after.head == "name":  # "B is under A"
            below = self.things[0 if self.described == 0 else -1 :]
            below = [replace(each, states=each.states | (self.traits & {"facedown"})) for each in below]
            del self.things[-len(below) :]
            self.rest[0] = replace(after, under=tuple(below))
            self.subjects = min(self.subjects, len(self.things))
        elif len(self.things) > 1:  # "A with B under it"
            self.put_under(replace(self.things.pop(), link=None))
        else:
            self.leave(word)

    def put_under(self, below: Thing | int) -> None:
        if isinstance(self.next, Thing) and self.next.head != "name":
            self.rest.pop(0)
        self.change(len(self.things) - 1, under=(*self.things[-1].under, *([below] if below else [])))

    def is_other_score(self, thing: Thing) -> bool:
        """ "3 lore to their 7"."""
        after_lore = bool(self.counts) and self.counts[-1].what == "lore" and isinstance(self.last_noun, Count)
        return (
            self.states
            and after_lore
            and self.link in ("to", "against")
            and thing.head == "one"
            and thing.count is not None
        )

    def start_of_aside(self) -> int:
        """In "I use A with B and C in my discard", the zone is of all that follows "with"."""
        at = len(self.things) - 1
        while at > self.group and self.things[at].listed and not self.things[at].link:
            at -= 1
        is_aside = self.things[at].link == "with" and self.verb is not None and self.verb.meaning in ("use", "play")
        return at if is_aside else len(self.things) - 1

    def close_on_top(self) -> None:
        """ "On top", with nothing after it, is of the deck."""
        if self.link == "top" and (self.states or (self.things and self.things[-1].listed)):
            self.take_zone(Zone("deck", link="in"))

    def is_about_the_deck(self) -> bool:
        """ "A on top and B second", "C is third from the top"."""
        zones = [getattr(phrase, "zone", None) for phrase in (*self.things, *self.rest)]
        return self.states and "deck" in zones and isinstance(self.last, Thing | Verb)


def _understood_subjects(run: Run, previous: _Builder | None) -> list[Thing]:
    """ "A has 1 damage and is exerted": the second verb has the first one's subject."""
    first = run.phrases[0]
    if not previous or previous.run.sentence != run.sentence or run.asks:
        return []
    states = isinstance(first, Verb) and first.meaning in ("be", "have")
    subjects = previous.things[-1:] if previous.aside else previous.things[: previous.subjects]
    return [replace(thing.again(), link=None) for thing in subjects] if states else []


def _clash(states: frozenset[str], others: frozenset[str]) -> bool:
    return any(_OPPOSITES.get(state) in others for state in states)
