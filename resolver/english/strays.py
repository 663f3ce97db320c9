"""Words that found no place in their clause, and whether they might matter."""

from grammar.table_talk.nodes import STATEMENTS, Clause, Phrase, Turn, is_a
from resolver.english.references import References
from resolver.english.table import UnclearError


def check_words(clause: Clause, is_deed: bool, references: References) -> None:
    strays = [word for word in _strays(clause, is_deed, references) if not _is_harmless(word, clause, references)]
    if strays:
        words = ", ".join(dict.fromkeys(map(references.said, strays)))
        raise UnclearError(f"I didn't understand {words} in {references.said(clause)}.")


def is_chatter(clause: Clause) -> bool:
    """Whether words that aren't understood stand apart from every word of the game: "Long day at the shop"."""
    marks = clause.marks - {"but", "that"}
    turn = clause.turn and clause.turn != Turn()
    of_the_game = clause.things or clause.counts or turn or clause.format or clause.destination or marks
    plain = all(is_a(word, "DET", "WHICH", "TERM total") for word in clause.loose)
    about_a_player = clause.player and clause.meaning != "be"
    return bool(clause.unknown) and not of_the_game and plain and clause.meaning in (None, "be") and not about_a_player


def preface(clauses: list[Clause]) -> list[Clause]:
    """Greetings, and questions about the rules at large, in the sentences before the first card is named."""
    named = (clause.sentence for clause in clauses if any(thing.name is not None for thing in clause.things))
    opening = min(named, default=0)
    early = [clause for clause in clauses if clause.sentence < opening]
    asking = {clause.sentence for clause in early if clause.mood in ("asked", "may")}
    asking -= {
        each.sentence for each in early if each.turn or each.format or any(c.number is not None for c in each.counts)
    }
    asking -= {clause.sentence for clause in early if clause.meaning == "end"}
    return [clause for clause in early if clause.sentence in asking or _is_greeting(clause)]


def _is_greeting(clause: Clause) -> bool:
    told = clause.counts or clause.turn or clause.format or clause.marks - {"that", "but"} or clause.player
    vague = all(thing.head in ("one", "it") and not (thing.states or thing.zone) for thing in clause.things)
    return not told and vague and clause.meaning in (None, "be", "go", "happen", "need")


def _strays(clause: Clause, is_deed: bool, references: References) -> tuple[Phrase, ...]:
    if not _sets_the_table(clause, is_deed, references):
        return ()
    numbered = clause.counts or any(is_a(word, "BONUS") for word in clause.loose)
    musing = clause.mood == "supposed" and references.table.actions and not numbered  # "if it's a trade"
    builds = is_deed or ((clause.meaning in STATEMENTS or not clause.verb) and not musing)
    return clause.unknown + clause.loose * (builds and clause.mood != "asked")


def _sets_the_table(clause: Clause, is_deed: bool, references: References) -> bool:
    """A question or a reason doesn't, unless it tells of an action, a number or a card that is new."""
    if clause.mood == "told" or (clause.mood == "supposed" and (clause.things or clause.counts or is_deed)):
        return True
    new = any(map(references.is_new, clause.things))
    if clause.mood == "reason":
        numbered = any(references.text[word.start] in "+-0123456789" for word in clause.loose + clause.unknown)
        states = clause.meaning in STATEMENTS or not clause.verb
        return new or is_deed or (states and (numbered or bool(clause.counts)))
    if is_deed:
        return new or (clause.mood == "may" and clause.meaning != "pay")
    return new and not (clause.verb and references.table.actions)


def _is_harmless(word: Phrase, clause: Clause, references: References) -> bool:
    """ "He is Amber" and "for +2" only repeat what a card says."""
    if references.said(word).lower() in ("“right”", "“correct”"):
        return True
    if clause.meaning == "be" and clause.subjects:
        inks = {ink.lower() for card in references.named_cards for ink in card.inks}
        return is_a(word, "DET") or references.text[word.start : word.end].lower() in inks
    return is_a(word, "BONUS", "KEYWORD", "STAT") and clause.meaning in ("use", "play", "quest", "pay")
