"""Cutting a run of phrases into clauses, with or without punctuation to go by."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from grammar.table_talk.asides import without_asides
from grammar.table_talk.nodes import (
    JOINTS,
    STATEMENTS,
    TURN_ACTIONS,
    Count,
    Particle,
    Phrase,
    Thing,
    Turn,
    Verb,
    Zone,
    is_a,
    phrase_at,
)
from grammar.table_talk.subjects import is_noun, subject_start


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
        cut = _Cutter(without_asides(sentence), number).cut()
        if cut and stop == "?" and all(run.mood not in ("asked", "may") for run in cut) and _is_query(cut[-1]):
            asking = (
                cut[-2:]
                if cut[1:] and not any(isinstance(each, Thing | Count) for each in cut[-2].phrases) and not cut[-2].verb
                else cut[-1:]
            )
            for run in asking:
                run.mood, run.asks = "asked", run is asking[0]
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
    alternatives = any(is_a(phrase, "OR") for phrase in sentence) and not any(isinstance(p, Verb) for p in sentence)
    yield sentence, "?" if alternatives else "."  # the last mark is often left out


def _is_query(run: Run) -> bool:
    """Before a question mark, words that tell of no action and give no number: "Any damage?"."""
    numbers = any(isinstance(phrase, Count) and phrase.number is not None for phrase in run.phrases)
    aimed = len(run.phrases) > 1 and isinstance(run.phrases[0], Thing) and is_a(run.phrases[1], "LINK on")
    numbers = numbers and not any(is_a(phrase, "OR") for phrase in run.phrases)
    return not numbers and not aimed and not (run.verb and run.verb.meaning in TURN_ACTIONS | {"use", "choose", "pay"})


def _leads_in(phrase: Phrase | None) -> bool:
    return isinstance(phrase, Turn) or is_a(phrase, "MARK") or (isinstance(phrase, Zone) and phrase.link == "in")


class _Cutter:
    def __init__(self, phrases: list[Phrase], sentence: int) -> None:
        self.phrases = phrases
        self.runs = [Run(sentence=sentence)]

    @property
    def run(self) -> Run:
        return self.runs[-1]

    def cut(self) -> list[Run]:
        for at, phrase in enumerate(self.phrases):
            self.take(phrase, phrase_at(self.phrases, at - 1), phrase_at(self.phrases, at + 1))
        return [run for run in self.runs if any(not is_a(phrase, *JOINTS) for phrase in run.phrases)]

    def begin(self, mood: str | None = None, opener: str | None = None, keep: int | None = None) -> None:
        """Start a clause, with the phrases from `keep` on."""
        last = self.run
        kept = last.phrases[keep:] if keep is not None else []
        del last.phrases[len(last.phrases) - len(kept) :]
        if is_a(phrase_at(last.phrases, len(last.phrases) - 1), "OR") and last.mood in ("asked", "may"):
            mood, opener = "asked", "or"  # another way that it might go, and no further action
        self.runs.append(Run(mood or last.mood, opener, last.sentence, kept))

    def ask(self, mood: str) -> None:
        """ "How much can I draw" is one question, and doesn't ask whether drawing is legal."""
        if not (self.run.asks and not self.run.verb and is_a(phrase_at(self.run.phrases, 0), "WH", "WHO")):
            self.begin(mood)
            self.run.asks = True

    def take(self, phrase: Phrase, before: Phrase | None, after: Phrase | None) -> None:
        if isinstance(phrase, Verb):
            self.take_verb(phrase, before, after)
            return
        if isinstance(phrase, Particle) and phrase.kind in ("IF", "BECAUSE"):
            supposed = phrase.meaning in ("if", "when") or any(run.asks for run in self.runs)
            self.begin("reason" if phrase.kind == "BECAUSE" else "supposed" if supposed else "told", phrase.meaning)
            return
        if is_a(phrase, "THERE"):
            if not self.is_empty() and not self.run.asks:
                self.begin(keep=self.lead_in())
            return
        if is_a(phrase, "WH", "WHO", "LEGAL"):
            self.begin("asked")
            self.run.asks = True
        elif is_a(phrase, "MODAL", "DO") and (is_noun(after) or self.is_empty()):
            self.ask("may" if is_a(phrase, "MODAL") else "asked")
        elif is_a(phrase, "THEN") and self.tells_action():
            self.begin("told" if self.run.mood == "reason" else None, "then")
            return
        elif self.is_name_as_verb(phrase, before, after):
            self.begin(opener="then")
        elif is_a(phrase, "LIKEWISE") or (is_a(phrase, "PLAYER") and self.player_is_subject(before, after)):
            self.begin(keep=self.lead_in())
        self.run.phrases.append(phrase)

    def is_empty(self) -> bool:
        return all(is_a(phrase, *JOINTS) or _leads_in(phrase) for phrase in self.run.phrases)

    def is_name_as_verb(self, phrase: Phrase, before: Phrase | None, after: Phrase | None) -> bool:
        """ "I quest with A, B on their C": an action card that is aimed starts a clause."""
        if (
            not (isinstance(phrase, Thing) and phrase.kind == "action" and is_a(before, "COMMA", "AND"))
            or self.is_empty()
        ):
            return False
        aimed = is_a(after, "LINK on", "LINK at") or (isinstance(after, Thing) and bool(after.owner or after.kind))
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
        goes_on = is_a(before, *JOINTS) and is_a(after, "THEN")
        return isinstance(after, Verb) or goes_on or not (governed or after is None or is_a(after, *JOINTS))

    def lead_in(self, end: int | None = None) -> int:
        """Where the words such as "on their turn" start that come between a joint and `end`."""
        end = len(self.run.phrases) if end is None else end
        start = end
        while _leads_in(phrase_at(self.run.phrases, start - 1)):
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
        subject = subject_start(self.run.phrases, verb)
        placed = isinstance(before, Zone) or is_a(before, "LINK top", "LINK bottom")  # "in my hand is A"
        if verb.meaning == "be" and placed and subject is None and (start := self.place_start()) is not None:
            if start:
                self.begin("told", keep=start)
        elif verb.meaning == "be" and subject is None and self.opens_question(before, after):
            self.ask("asked")
        elif self.run.verb or not self.is_own_subject(subject):
            self.begin_clause(verb, subject)
        if verb.modal and self.run.mood == "told":
            self.run.mood, self.run.asks = "may", not verb.negated
        self.run.phrases.append(verb)

    def opens_question(self, before: Phrase | None, after: Phrase | None) -> bool:
        """Whether "is" does. Words before it that have no verb yet are more likely its subject."""
        if before is None:
            return after is not None
        is_subject = (
            not self.run.verb
            and not self.run.asks
            and (isinstance(before, Turn) or getattr(before, "what", "") == "cards")
        )
        return is_noun(after) and not is_subject

    def place_start(self) -> int | None:
        """Where the last phrase is, if a joint or nothing comes before it."""
        start = len(self.run.phrases) - 1
        return start if start == 0 or is_a(self.run.phrases[start - 1], *JOINTS) else None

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
