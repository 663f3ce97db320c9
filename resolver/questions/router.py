"""Work out what kind of question was typed, and hand it to the part that answers that kind."""

from __future__ import annotations

import re
from functools import cached_property
from itertools import chain, zip_longest
from typing import TYPE_CHECKING

from resolver import lookups
from resolver.english import Mention, describes_situation, find_mentions
from resolver.lookups import Answer
from resolver.questions import LONGEST_QUESTION, cards, citations, rules
from resolver.questions.index import index_of
from resolver.questions.words import vocabulary
from rules_db.errors import AmbiguousCard, JudgeError
from rules_db.names import fold, key

if TYPE_CHECKING:
    from resolver.judge import Judge

_PAIRING = re.compile(r"\b(?:interact\w*|vs?|versus|combos?|synerg\w+|works? (?:with|together|against|on))\b")
_OF_POLICY = re.compile(
    r"\b(?:penalt\w+|infraction|warning|remedy|rewind|take (?:it |that )?back|takeback|prox(?:y|ies))\b"
)


def route(judge: Judge, question: str) -> Answer:
    if len(question) > LONGEST_QUESTION:
        raise JudgeError(f"That is too long: a question can have up to {LONGEST_QUESTION:,} characters.")
    if not question.strip():
        raise JudgeError("Type a question, a card's name or a rule's number, or describe what happened.")
    answer = _Question(judge, question.strip()).answer()
    common = lookups.answer(judge.library, answer["kind"], "", [])
    return common | {"passages": [], "section": None, "related": [], "corrections": []} | answer


class _Question:
    def __init__(self, judge: Judge, text: str) -> None:
        self.judge, self.library = judge, judge.library
        self.text = text.encode(errors="replace").decode()  # bytes that weren't text can't go into a query

    def answer(self) -> Answer:
        """The first reading that fits wins, so the most exact ones come first."""
        readings = (self.pair, self.situation, self.citation, self.term, self.desk, self.card, self.lone_name)
        found = next(filter(None, (reading() for reading in readings)), None) or self.rules()
        return found | {"cards": found.get("cards") or self.named}

    @cached_property
    def mentions(self) -> list[Mention]:
        """Outside a situation, words of the rules that merely resemble a card's name are just words."""
        return [
            each
            for each in find_mentions(self.text, self.library)
            if _is_exact(each) or not index_of(self.library).is_rules_talk(each.text)
        ]

    @cached_property
    def named(self) -> list[str]:
        """The cards named beyond doubt."""
        return list(dict.fromkeys(each.cards[0].full_name for each in self.mentions if len(each.cards) == 1))

    @cached_property
    def rest(self) -> str:
        """The question without its card names."""
        edges = [0, *(edge for each in self.mentions for edge in (each.start, each.end)), len(self.text)]
        return fold(" ".join(self.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)))

    @cached_property
    def in_general(self) -> str:
        """The question with each card's type in place of its name."""
        text = self.text
        for each in reversed(self.mentions):
            if each.whole or key(each.text) == key(each.cards[0].name):
                text = f"{text[: each.start]} {each.cards[0].type} {text[each.end :]}"
        return text

    def pair(self) -> Answer | None:
        """Two cards, and no more said than that they meet."""
        if _PAIRING.search(fold(self.text)) and len(self.named) == 2:
            if set(vocabulary().terms(_PAIRING.sub(" ", self.rest))) <= {"opponent", "between", "together"}:
                return self.interaction()
        return None

    def interaction(self) -> Answer:
        found = self.judge.interact(*self.named)
        cited = dict.fromkeys(rule for finding in found.get("findings", []) for rule in finding["rules"])
        return {"sources": [{"doc": "cr", "ref": rule} for rule in cited]} | found

    def situation(self) -> Answer | None:
        """A table that can't be read may have been told only to ask about a penalty or a format."""
        if not describes_situation(self.text, self.library):
            return None
        ruling = self.judge.describe(self.text)
        if ruling["status"] == "resolved":
            return ruling
        return self.desk() or (None if _OF_POLICY.search(self.rest) else ruling)

    def citation(self) -> Answer | None:
        found = citations.cited_rule(self.library, self.text)
        if not found or not found["sources"]:
            return found
        headings = [parent for parent in found["parents"] if parent["heading"]]
        return found | {"section": headings[-1] if headings else None, "related": self.related(found)}

    def term(self) -> Answer | None:
        """The definition, then the rules that say more."""
        found = citations.defined_term(self.library, self.text)
        if not found or any(each.whole for each in self.mentions):
            return None
        more = rules.answer(self.library, self.text)
        related = [term for term in self.related(found) if term != found["passages"][0]["title"]]
        return _merged(found, more) | {"section": more.get("section"), "related": related}

    def desk(self) -> Answer | None:
        """An infraction or a format. One rule that settles the question leads a format's whole outline."""
        found = self.judge.desk.correction_answer(self.text) or self.judge.desk.format_answer(self.text)
        if not found:
            return None
        searched = rules.answer(self.library, self.in_general)
        if found["kind"] == "format" and not found["cards"] and rules.has_one_rule(self.library, self.in_general):
            return (
                found
                | _merged(searched, found)
                | {"kind": "format", "answer": f"{searched['answer']} {found['answer']}"}
            )
        return _merged(found, searched)

    def card(self) -> Answer | None:
        if _OF_POLICY.search(self.rest):
            return None
        if len(self.named) == 2:
            return self.interaction()
        if len(self.named) == 1:
            return cards.about_card(self.library, self.library.card(self.named[0]), self.rest)
        return None

    def lone_name(self) -> Answer | None:
        return cards.named_alone(self.library, self.text)

    def rules(self) -> Answer:
        unsure = [each for each in self.mentions if len(each.cards) > 1]
        if unsure and _PAIRING.search(self.rest) and len(self.mentions) == 2:
            error = AmbiguousCard(unsure[0].text, sorted(card.full_name for card in unsure[0].cards))
            return cards.which_card(self.library, error) | {"kind": "interaction"}
        return rules.answer(self.library, self.in_general)

    def related(self, found: Answer) -> list[str]:
        return rules.related_terms(self.library, found["answer"][:LONGEST_QUESTION])


def _is_exact(mention: Mention) -> bool:
    return key(mention.text) == key(mention.cards[0].full_name)


def _merged(first: Answer, second: Answer) -> Answer:
    """An answer, with the sources and passages of another as well."""
    shown = [(each["doc"], each["ref"]) for each in first.get("passages", [])]
    passages = [each for each in second.get("passages", []) if (each["doc"], each["ref"]) not in shown]
    in_turn = filter(None, chain.from_iterable(zip_longest(first["sources"], second["sources"])))
    sources = list({(each["doc"], each["ref"]): each for each in in_turn}.values())
    return first | {"sources": sources, "passages": first.get("passages", []) + passages}
