"""The whole road from a text to its clauses and questions."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from grammar.table_talk.clauses import clauses
from grammar.table_talk.nodes import Clause, Question
from grammar.table_talk.phrases import phrases
from grammar.table_talk.questions import question
from grammar.table_talk.rephrasing import rephrased
from grammar.table_talk.seating import seated, with_players_known
from grammar.table_talk.splitting import Run, runs
from grammar.table_talk.words import Token, tokens, with_classifications


@dataclass(frozen=True)
class Talk:
    runs: list[Run]
    people: dict[str, str]  # the seat of each player who was called by name

    @classmethod
    def read(cls, text: str, names: Sequence[Token] = (), classifications: Collection[str] = ()) -> "Talk":
        """`names` marks the cards and abilities in the text. Each one's meaning is a number that the caller picks."""
        words, people = with_players_known(text, names)
        found = with_classifications(seated(tokens(words, names)), classifications)
        return cls(runs(rephrased(phrases(found))), people)

    def clauses(self) -> list[Clause]:
        return clauses(self.runs)

    def questions(self) -> list[Question | None]:
        return [question(run) for run in self.runs if run.asks]
