"""What a question asks, by questions.lark."""

from grammar.table_talk import parsing
from grammar.table_talk.nodes import Count, Particle, Phrase, Question, Thing, Trait, Turn, Verb, Zone, is_a
from grammar.table_talk.splitting import Run

_WORDS = {"WH what": "WHAT", "WH amount": "AMOUNT", "WH where": "WHERE", "TERM total": "TOTAL"}


def question(run: Run) -> Question | None:
    """None when the question is of no kind that the grammar knows."""
    phrases = [
        each for each in run.phrases if not (isinstance(each, Turn) or is_a(each, "MARK", "LINK", "AND", "COMMA"))
    ]
    tree = parsing.parse("questions.lark", [(_terminal(phrase), "") for phrase in phrases])
    if not tree:
        return None
    things = [phrase for phrase in phrases if isinstance(phrase, Thing)]
    players = [player for player in map(_player, phrases) if player]
    details = [detail for detail in map(_detail, phrases) if detail]
    return Question(
        str(tree.data), things[-1] if things else None, next(iter(players), None), next(iter(details), None)
    )


def _terminal(phrase: Phrase) -> str:
    match phrase:
        case Thing() if not phrase.is_number and phrase.ability is None:
            return "THING"
        case Count() if phrase.what and (phrase.number is None or (phrase.what, phrase.number) == ("cards", 1)):
            return phrase.what.upper()
        case Zone(zone="hand"):
            return "HAND"
        case Trait() if len(phrase.states) == 1:
            return "STATE"
        case Verb(negated=False):
            return (
                "BANISHED"
                if (phrase.meaning, phrase.form) in (("banish", "past"), ("banish", "passive"))
                else phrase.meaning.upper()
            )
        case Particle() if phrase.meaning != "not":
            return _WORDS.get(f"{phrase.kind} {phrase.meaning}", phrase.kind)
    return "OTHER"


def _player(phrase: Phrase) -> str | None:
    if isinstance(phrase, Particle):
        return phrase.meaning if phrase.kind == "PLAYER" else None
    return phrase.owner if isinstance(phrase, Count | Zone) else None


def _detail(phrase: Phrase) -> str | None:
    match phrase:
        case Trait():
            return min(phrase.states)
        case Particle(kind="KEYWORD" | "STAT") | Verb(meaning="win" | "lose"):
            return phrase.meaning
    return None
