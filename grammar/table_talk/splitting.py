"""Cutting a run of phrases into clauses, with or without punctuation to go by."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from grammar.table_talk.nodes import (
    STATEMENTS,
    TURN_ACTIONS,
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

JOINTS = ("COMMA", "AND", "OR", "THEN")
_EACH = Thing("one", which=frozenset({"all"}))
_PLAYERS_VERBS = {"play", "arrived", "ink", "end", "pay"}


@dataclass
class Run:
    """The phrases of one clause."""

    mood: str = "told"
    opener: str | None = None
    sentence: int = 0
    phrases: list[Phrase] = field(default_factory=list)
    asks: bool = False  # a question starts here

    @property
    def verb(self) -> Verb | None:
        return next((phrase for phrase in self.phrases if isinstance(phrase, Verb)), None)


def runs(phrases: Iterable[Phrase]) -> list[Run]:
    found: list[Run] = []
    for number, (sentence, stop) in enumerate(_sentences(phrases)):
        cut = _Cutter(_without_asides(sentence), number).cut()
        if cut and stop == "?" and all(run.mood not in ("asked", "may") for run in cut) and _is_query(cut[-1]):
            cut[-1].mood, cut[-1].asks = "asked", True
        found += cut
    return found


def _sentences(phrases: Iterable[Phrase]) -> Iterator[tuple[list[Phrase], str]]:
    sentence: list[Phrase] = []
    for phrase in phrases:
        if isinstance(phrase, Particle) and phrase.kind == "STOP":
            yield sentence, phrase.meaning
            sentence = []
        else:
            sentence.append(phrase)
    yield sentence, "."


def _is_query(run: Run) -> bool:
    """Before a question mark, words that tell of no action and give no number: "Any damage?"."""
    numbers = any(isinstance(phrase, Count) and phrase.number is not None for phrase in run.phrases)
    aimed = len(run.phrases) > 1 and isinstance(run.phrases[0], Thing) and is_a(run.phrases[1], "LINK on")
    numbers = numbers and not any(is_a(phrase, "OR") for phrase in run.phrases)
    return not numbers and not aimed and not (run.verb and run.verb.meaning in TURN_ACTIONS | {"use", "choose", "pay"})


def _at(phrases: list[Phrase], index: int) -> Phrase | None:
    return phrases[index] if 0 <= index < len(phrases) else None


def _describes(phrase: Phrase | None) -> bool:
    damage = isinstance(phrase, Count) and phrase.what == "damage"
    return damage or isinstance(phrase, Trait) or is_a(phrase, "KEYWORD", "OWNED", "BONUS")


def _without_asides(phrases: list[Phrase]) -> list[Phrase]:
    """ "Hero, who has 2 damage, quests" and "Hero (2 damage) quests" become "Hero 2 damage quests"."""
    plain: list[Phrase] = []
    in_aside = False
    for at, phrase in enumerate(phrases):
        after = _at(phrases, at + 1)
        noun = _at(plain, len(plain) - 1 - is_a(_at(plain, len(plain) - 1), "COMMA"))
        if isinstance(noun, Thing) and _is_stacking(_at(phrases, at - 1), phrase, after):
            plain[:] = [*plain[: len(plain) - is_a(plain[-1], "COMMA")], Particle("STACKED", "on")]
            in_aside = True
        elif is_a(_at(plain, len(plain) - 1), "STACKED") and is_a(phrase, "LINK"):
            continue
        elif _is_relative(noun, phrase, after):
            del plain[plain.index(noun, len(plain) - 2 if len(plain) > 1 else 0) + 1 :]  # type: ignore[arg-type]
            in_aside = isinstance(noun, Thing) and isinstance(after, Verb) and after.meaning in ("be", "have")
            if in_aside:
                plain.append(Particle("ASIDE", "open"))
            elif isinstance(noun, Thing):
                plain += [Particle("COMMA", ","), Thing("latest", start=phrase.start, end=phrase.end)]
        elif is_a(_at(plain, len(plain) - 1), "ASIDE open") and isinstance(phrase, Verb):
            plain += [Particle("NOT", "not")] * phrase.negated
            plain.append(Particle("ASIDE", "on"))
        elif is_a(phrase, "OPEN"):
            in_aside = isinstance(noun, Thing) and (_describes(after) or is_a(after, "LINK"))
            plain.append(Particle("ASIDE", "on") if in_aside else Particle("COMMA", ","))
        elif is_a(phrase, "CLOSE"):
            plain += [] if in_aside else [Particle("COMMA", ",")]
            in_aside = False
        elif is_a(phrase, "COMMA") and isinstance(noun, Thing) and _opens_aside(after, _at(phrases, at + 2)):
            in_aside = True
        elif is_a(phrase, "COMMA") and in_aside and (isinstance(after, Verb) or _describes(after)):
            in_aside = _describes(after) or (isinstance(after, Verb) and after.form == "base" and _rejoin(plain))
        else:
            in_aside = in_aside and not isinstance(phrase, Verb)
            plain.append(phrase)
    return plain


def _rejoin(plain: list[Phrase]) -> bool:
    plain.append(Particle("COMMA", ","))
    return False


def _is_stacking(before: Phrase | None, phrase: Phrase, after: Phrase | None) -> bool:
    """ "A (shifted onto B)" says how A stands."""
    shifted = isinstance(phrase, Verb) and phrase.meaning == "shift" and phrase.form in ("past", "passive")
    return shifted and is_a(before, "OPEN") and is_a(after, "LINK on", "LINK top")


def _opens_aside(first: Phrase | None, second: Phrase | None) -> bool:
    return (is_a(first, "LINK with") and _describes(second)) or (isinstance(first, Trait) and not first.of_all)


def _is_relative(noun: Phrase | None, phrase: Phrase, after: Phrase | None) -> bool:
    """ "Who has" and "who quests" go on about a card, where "who wins" asks a question."""
    if not (is_a(phrase, "WHO", "THAT") and isinstance(after, Verb) and not after.modal):
        return False
    goes_on = after.meaning in STATEMENTS | TURN_ACTIONS or phrase.end - phrase.start > len("who")
    return goes_on and (isinstance(noun, Thing) or is_a(noun, "PLAYER"))


class _Cutter:
    def __init__(self, phrases: list[Phrase], sentence: int) -> None:
        self.phrases = phrases
        self.runs = [Run(sentence=sentence)]

    @property
    def run(self) -> Run:
        return self.runs[-1]

    def cut(self) -> list[Run]:
        for at, phrase in enumerate(self.phrases):
            self.take(phrase, _at(self.phrases, at - 1), _at(self.phrases, at + 1))
        return [run for run in self.runs if any(not is_a(phrase, *JOINTS) for phrase in run.phrases)]

    def begin(self, mood: str | None = None, opener: str | None = None, keep: int | None = None) -> None:
        """Start a clause, with the phrases from `keep` on."""
        last = self.run
        kept = last.phrases[keep:] if keep is not None else []
        del last.phrases[len(last.phrases) - len(kept) :]
        self.runs.append(Run(mood or last.mood, opener, last.sentence, kept))

    def ask(self, mood: str) -> None:
        """ "How much can I draw" is one question, and doesn't ask whether drawing is legal."""
        if not (self.run.asks and not self.run.verb and is_a(_at(self.run.phrases, 0), "WH", "WHO")):
            self.begin(mood)
            self.run.asks = True

    def take(self, phrase: Phrase, before: Phrase | None, after: Phrase | None) -> None:
        if isinstance(phrase, Verb):
            self.take_verb(phrase, before, after)
            return
        if isinstance(phrase, Particle) and phrase.kind in ("IF", "BECAUSE"):
            supposed = phrase.meaning == "if" or self.run.mood in ("asked", "may")
            self.begin("reason" if phrase.kind == "BECAUSE" else "supposed" if supposed else "told", phrase.meaning)
            return
        if is_a(phrase, "WH", "WHO", "LEGAL"):
            self.begin("asked")
            self.run.asks = True
        elif is_a(phrase, "MODAL", "DO") and (_is_noun(after) or self.is_empty()):
            self.ask("may" if is_a(phrase, "MODAL") else "asked")
        elif is_a(phrase, "THEN") and self.tells_action():
            self.begin(opener="then")
            return
        elif self.is_name_as_verb(phrase, before, after):
            self.begin(opener="then")
        elif is_a(phrase, "LIKEWISE") or (is_a(phrase, "PLAYER") and self.player_is_subject(before, after)):
            self.begin(keep=self.lead_in())
        self.run.phrases.append(phrase)

    def is_empty(self) -> bool:
        return all(is_a(phrase, *JOINTS, "MARK") or isinstance(phrase, Turn) for phrase in self.run.phrases)

    def is_name_as_verb(self, phrase: Phrase, before: Phrase | None, after: Phrase | None) -> bool:
        """ "I quest with A, B on their C": an action card that is aimed starts a clause."""
        if (
            not (isinstance(phrase, Thing) and phrase.kind == "action" and is_a(before, "COMMA", "AND"))
            or self.is_empty()
        ):
            return False
        aimed = is_a(after, "LINK on", "LINK at") or (isinstance(after, Thing) and after.owner is not None)
        return aimed and not (self.run.verb and self.run.verb.meaning in ("play", "sing"))

    def tells_action(self) -> bool:
        verb = self.run.verb
        if verb:
            return verb.meaning not in STATEMENTS
        listing = any(isinstance(phrase, Zone) and not phrase.link for phrase in self.run.phrases)
        return not listing and any(is_a(phrase, "LINK on") for phrase in self.run.phrases)

    def player_is_subject(self, before: Phrase | None, after: Phrase | None) -> bool:
        if not self.run.verb and (self.is_empty() or self.run.asks):
            return False
        governed = is_a(before, "LINK") or (isinstance(before, Verb) and before.meaning in ("choose", "give", "hit"))
        return isinstance(after, Verb) or not (governed or after is None or is_a(after, *JOINTS))

    def lead_in(self, end: int | None = None) -> int:
        """Where the words such as "on their turn" start that come between a joint and `end`."""
        end = len(self.run.phrases) if end is None else end
        start = end
        while isinstance(_at(self.run.phrases, start - 1), Turn) or is_a(_at(self.run.phrases, start - 1), "MARK"):
            start -= 1
        if start == end - 1 and is_a(self.run.phrases[start], "MARK now"):
            return start
        return start if start == 0 or is_a(self.run.phrases[start - 1], *JOINTS) else end

    def take_verb(self, verb: Verb, before: Phrase | None, after: Phrase | None) -> None:
        if self.is_instrument(verb, after):
            self.run.phrases.append(Particle("LINK", "with", start=verb.start, end=verb.end))
            return
        if is_a(before, "LINK to", "LINK by", "LINK for") and self.run.phrases:
            self.run.phrases.pop()
            verb = replace(verb, form="to" if is_a(before, "LINK to") else verb.form)
        subject = self.subject_start(verb)
        if verb.meaning == "be" and subject is None and _is_noun(after):
            self.ask("asked")
        elif self.run.verb or not self.is_own_subject(subject):
            self.begin_clause(verb, subject)
        if verb.modal and self.run.mood == "told":
            self.run.mood, self.run.asks = "may", not verb.negated
        self.run.phrases.append(verb)

    def is_instrument(self, verb: Verb, after: Phrase | None) -> bool:
        """ "I challenge it using my Hero" is "with my Hero"."""
        main = self.run.verb.meaning if self.run.verb else None
        an_ability = isinstance(after, Thing) and after.ability is not None
        using = (verb.meaning, verb.form) == ("use", "ing") and isinstance(after, Thing)
        return using and main is not None and main not in STATEMENTS and (main == "play" or not an_ability)

    def is_own_subject(self, subject: int | None) -> bool:
        """Whether all of the clause so far leads up to its verb."""
        rest = self.run.phrases[:subject]
        return self.run.asks or all(
            is_a(phrase, *JOINTS, "MARK", "FORMAT") or isinstance(phrase, Turn | Zone) for phrase in rest
        )

    def begin_clause(self, verb: Verb, subject: int | None) -> None:
        last = self.run
        if last.asks and last.verb and last.verb.meaning == "be" and verb.modal and subject is None:
            last.phrases.remove(last.verb)  # "is he allowed to quest"
            last.mood = "may"
            return
        fresh = subject is not None and last.verb and verb.meaning in STATEMENTS and last.mood in ("asked", "may")
        self.begin("told" if fresh else None, keep=self.lead_in(subject))

    def subject_start(self, verb: Verb) -> int | None:
        """Where the verb's subject starts among the last phrases of the clause so far."""
        phrases = self.run.phrases
        end = len(phrases)
        while not self.run.verb and is_a(_at(phrases, end - 1), "COMMA") and verb.meaning == "be":
            end -= 1  # "my deck, from the top, is"
        at = _noun_start(phrases, end)
        if at is None or is_a(phrases[at], "PLAYER"):
            return at
        start = _list_start(phrases, at)
        if not self.run.verb and all(is_a(each, *JOINTS, "MARK") or isinstance(each, Turn) for each in phrases[:start]):
            played = (verb.form == "ing" and verb.meaning in ("choose", "support")) or (
                verb.form == "to" and verb.meaning not in TURN_ACTIONS - {"move"}
            )
            return None if played else start
        before, noun = _at(phrases, at - 1), phrases[at]
        if isinstance(noun, Thing) and (noun.head in ("he", "latest") or (noun == _EACH and is_a(before, *JOINTS))):
            return at
        if (
            isinstance(before, Verb)
            and before.meaning in ("let", "have")
            and verb.meaning in TURN_ACTIONS
            and verb.form == "base"
        ):
            return at  # "I have him quest"
        if isinstance(before, Verb) or is_a(before, "LINK", "UNDER", "STACKED") or verb.form in ("ing", "to"):
            return None
        if verb.meaning in _PLAYERS_VERBS and verb.form != "passive":
            return None
        if verb.form != "base" and verb.meaning != "sing":
            return at
        return _plural_start(phrases, start, at, verb)


def _is_noun(phrase: Phrase | None) -> bool:
    noun_zone = isinstance(phrase, Zone) and not phrase.link
    return noun_zone or isinstance(phrase, Thing) or is_a(phrase, "PLAYER", "THAT", "KEYWORD", "TERM")


def _noun_start(phrases: list[Phrase], end: int) -> int | None:
    """The noun that ends at `end`, stepping back over what describes it."""
    at = end - 1
    while at >= 0:
        phrase, before = phrases[at], _at(phrases, at - 1)
        if is_a(phrase, "OWNED") and not isinstance(before, Thing) and not is_a(before, "ASIDE"):
            return at
        if isinstance(phrase, Thing) and _is_part_of_noun(phrase, before, _at(phrases, at - 2)):
            at -= 1
        elif _is_noun(phrase) and not (is_a(phrase, "KEYWORD") and is_a(before, "ASIDE", "LINK with")):
            return at
        elif (
            _describes(phrase)
            or isinstance(phrase, Turn)
            or is_a(phrase, "MARK", "ASIDE", "LINK", "NOT", "UNDER", "STACKED")
        ):
            at -= 1
        elif (isinstance(phrase, Count) and is_a(_at(phrases, at + 1), "UNDER")) or (
            isinstance(phrase, Zone) and (isinstance(before, Zone) or (at == 1 and isinstance(before, Thing)))
        ):
            at -= 1
        else:
            return None
    return None


def _is_part_of_noun(thing: Thing, before: Phrase | None, earlier: Phrase | None) -> bool:
    if thing.head == "one" and thing.which == {"all"} and not thing.count:
        return isinstance(before, Thing) or is_a(before, "PLAYER")
    if is_a(before, "LINK at"):
        return isinstance(earlier, Thing | Trait) or is_a(earlier, "ASIDE")
    if is_a(before, "STACKED"):
        return True
    return thing.head != "name" and (is_a(before, "UNDER") or (is_a(before, "LINK on") and _describes(earlier)))


def _list_start(phrases: list[Phrase], at: int) -> int:
    while isinstance(phrases[at], Thing):
        joint = at
        while is_a(_at(phrases, joint - 1), "COMMA", "AND"):
            joint -= 1
        earlier = _noun_start(phrases, joint) if joint < at else None
        if earlier is None or not isinstance(phrases[earlier], Thing):
            break
        at = earlier
    return at


def _plural_start(phrases: list[Phrase], start: int, at: int, verb: Verb) -> int | None:
    """A plural subject in mid-sentence reaches back to the last "my" or "their" that follows a joint."""
    noun = phrases[at]
    if verb.form == "s" or not isinstance(noun, Thing) or noun.count or noun.which & {"all"} or noun.head == "them":
        return at
    starts = [i for i in range(start, at) if isinstance(phrases[i], Thing) and not isinstance(phrases[i - 1], Verb)]
    starts = [i for i in starts if not is_a(_at(phrases, i - 1), "LINK")]
    owned = [i for i in starts if getattr(phrases[i], "owner", None)]
    if owned or starts:
        return (owned or starts)[-1]
    return at if verb.form == "past" or verb.meaning in STATEMENTS else None
