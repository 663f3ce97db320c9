"""Work out what kind of question was typed, and hand it to the part that answers that kind."""

import re
from contextlib import suppress
from functools import cached_property

from resolver.english import Mention, describes_situation, find_mentions
from resolver.lookups.index.ranking import index_of
from resolver.lookups.index.relevance import find
from resolver.lookups.index.vocabulary import vocabulary
from resolver.questions import cards, citations, findings, rules
from resolver.questions.facade import Answer, Facade
from rules_db.errors import JudgeError
from rules_db.names import fold, key

_TOO_MANY_CARDS = "Ask about two cards at a time, or describe the table and what is done on it."
_PAIRING = re.compile(r"\b(?:interact\w*|vs?|versus|combos?|synerg\w+|works? (?:with|together|against|on))\b")
_LINKING = re.compile(r"^(?:\s*(?:how|does|do|and|with|between)\b)+|(?:\b(?:and|with)\s*)+$")
_OF_POLICY = re.compile(
    r"\b(?:penalt\w+|infraction|warning|remedy|rewind|take (?:it |that )?back|takeback|prox(?:y|ies))\b"
)
_GRANTED = re.compile(
    r"(?i),? (with ((?:resist|challenger|singer) ?\+?\d+|resist|ward|evasive|rush|bodyguard|reckless|support|vanish))\b"
)


def route(facade: Facade, question: str) -> Answer:
    answer = _Question(facade, question.strip()).answer()
    common = facade.answer(answer["kind"], "", [])
    return common | {"passages": [], "section": None, "related": [], "corrections": []} | answer


class _Question:
    def __init__(self, facade: Facade, text: str) -> None:
        self.facade, self.library = facade, facade.library
        self.text = text.encode(errors="replace").decode()  # bytes that weren't text can't go into a query

    def answer(self) -> Answer:
        """The first reading that fits wins, so the most exact ones come first."""
        readings = (self.pair, self.situation, self.citation, self.desk, self.term, self.name, self.about_cards)
        found = next(filter(None, (reading() for reading in readings)), None)
        found = found or rules.answer(self.facade, self.in_general)
        found |= {"cards": found.get("cards") or self.named}
        return found if found["kind"] == "situation" or not self.granted else _without(self.granted, found)

    @cached_property
    def granted(self) -> list[str]:
        """The keywords that are said of a card which doesn't have them. Only a situation can give it one."""
        said = ((each, _GRANTED.match(self.text, each.end)) for each in self.mentions) if " with " in self.text else ()
        return [
            words[1] for each, words in said if words and not all(fold(words[2]) in fold(c.text) for c in each.cards)
        ]

    @cached_property
    def mentions(self) -> list[Mention]:
        """Outside a situation, words of the rules that merely resemble a card's name are just words."""
        found = find_mentions(self.text, self.library)
        # The index is slow to build, and isn't needed for a card that is also named exactly.
        sure = {each.cards for each in found if _is_exact(each)}
        return [each for each in found if each.cards in sure or not index_of(self.library).is_rules_talk(each.text)]

    @cached_property
    def named(self) -> list[str]:
        """The cards named beyond doubt."""
        return list(dict.fromkeys(each.cards[0].full_name for each in self.mentions if len(each.cards) == 1))

    @cached_property
    def named_alone(self) -> cards.Named | None:
        return cards.named_alone(self.library, self.text)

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
        """Cards, and no more said than that they meet."""
        if len(self.named) == 1 and (other := self.plainly_worded_card()):
            self.named.append(other)
            return self.interaction()
        if not _PAIRING.search(fold(self.text)) or len(self.mentions) < 2:
            return None
        if not set(vocabulary().terms(_PAIRING.sub(" ", self.rest))) <= {"opponent", "between", "together"}:
            return None
        if unsure := [each for each in self.mentions if len(each.cards) > 1]:
            return self.which_of(unsure[0]) | {"kind": "interaction"}
        return self.interaction() if len(self.named) > 1 else None

    def which_of(self, mention: Mention) -> Answer:
        versions = self.library.likeliest_first(card.full_name for card in mention.cards)
        named = cards.Named(self.text[: mention.start], mention.text, self.text[mention.end :], versions)
        return cards.which_card(self.facade, named)

    def plainly_worded_card(self) -> str | None:
        """A name made of everyday words is no mention, but it is a card when it is all that stands beside another."""
        words = _LINKING.sub(" ", _PAIRING.sub(" ", self.rest)).strip()
        with suppress(JudgeError):
            if words and key(words) == key(name := self.library.card(words).full_name):
                return name
        return None

    def interaction(self) -> Answer:
        if len(self.named) > 2:
            return self.facade.answer("interaction", _TOO_MANY_CARDS, []) | {"status": "incomplete"}
        found = findings.asked_about_first(self.facade.interact(*self.named), self.rest)
        cited = dict.fromkeys(rule for finding in found.get("findings", []) for rule in finding["rules"])
        return {"sources": [{"doc": "cr", "ref": rule} for rule in cited]} | found

    def situation(self) -> Answer | None:
        """A play may be told only to ask about a penalty, or about what a format allows."""
        if not describes_situation(self.text, self.library) or self.named_alone:
            return None
        if found := self.desk():
            return found
        ruling = self.facade.describe(self.text)
        return ruling if ruling["status"] == "resolved" or not _OF_POLICY.search(self.rest) else None

    def citation(self) -> Answer | None:
        return citations.cited_rule(self.facade, self.text)

    def term(self) -> Answer | None:
        found = citations.defined_term(self.facade, self.text) or citations.compared_terms(self.facade, self.text)
        return found if found and not any(each.whole for each in self.mentions) else None

    def desk(self) -> Answer | None:
        """An infraction or a format. One rule that settles the question leads a format's whole outline."""
        found = self.facade.desk(self.text)
        if not found:
            return None
        matches = [match for match in find(self.library, self.in_general)[:2] if match.cued]
        if found["kind"] == "format" and not found["cards"] and rules.is_settled_by_a_rule(matches):
            rule = rules.explain(self.facade, self.in_general, matches[:1])
            text = f"{rule['answer']} {found['answer']}"
            return found | rules.merged(rule, found) | {"kind": "format", "answer": text}
        return rules.merged(found, rules.explain(self.facade, self.in_general, matches)) if matches else found

    def name(self) -> Answer | None:
        return cards.card_or_which(self.facade, self.named_alone) if self.named_alone else None

    def about_cards(self) -> Answer | None:
        if not self.named or _OF_POLICY.search(self.rest):
            return None
        if len(self.named) > 1:
            return self.interaction()
        return cards.about_card(self.facade, self.library.card(self.named[0]), self.rest)


def _without(unread: list[str], found: Answer) -> Answer:
    caveat = f"This takes no account of {' or '.join(f'“{words}”' for words in unread)}."
    texts = {part: f"{caveat} {found[part]}".strip() for part in ("answer", "lead", "problem") if part in found}
    return found | texts | {"status": "incomplete", "unread": unread}


def _is_exact(mention: Mention) -> bool:
    return key(mention.text) == key(mention.cards[0].full_name)
