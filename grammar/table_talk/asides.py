"""Brackets and relative clauses, which say how a card stands in the middle of a sentence."""

from grammar.table_talk.nodes import (
    STATEMENTS,
    TURN_ACTIONS,
    Particle,
    Phrase,
    Thing,
    Trait,
    Verb,
    describes,
    is_a,
    phrase_at,
)


def without_asides(phrases: list[Phrase]) -> list[Phrase]:
    """ "Hero, who has 2 damage, quests" and "Hero (2 damage) quests" become "Hero 2 damage quests"."""
    plain: list[Phrase] = []
    in_aside = False
    for at, phrase in enumerate(phrases):
        after = phrase_at(phrases, at + 1)
        noun = phrase_at(plain, len(plain) - 1 - is_a(phrase_at(plain, len(plain) - 1), "COMMA"))
        if isinstance(noun, Thing) and _is_stacking(phrase_at(phrases, at - 1), phrase, after):
            plain[:] = [*plain[: len(plain) - is_a(plain[-1], "COMMA")], Particle("STACKED", "on")]
            in_aside = True
        elif is_a(phrase_at(plain, len(plain) - 1), "STACKED") and is_a(phrase, "LINK"):
            continue
        elif _is_relative(noun, phrase, after):
            del plain[plain.index(noun, len(plain) - 2 if len(plain) > 1 else 0) + 1 :]  # type: ignore[arg-type]
            in_aside = isinstance(noun, Thing) and isinstance(after, Verb) and after.meaning in ("be", "have")
            if in_aside:
                plain.append(Particle("ASIDE", "open"))
            elif isinstance(noun, Thing):
                plain += [Particle("COMMA", ","), Thing("latest", start=phrase.start, end=phrase.end)]
        elif is_a(phrase_at(plain, len(plain) - 1), "ASIDE open") and isinstance(phrase, Verb):
            plain += [Particle("NOT", "not")] * phrase.negated
            plain.append(Particle("ASIDE", "on"))
        elif is_a(phrase, "OPEN"):
            in_aside = isinstance(noun, Thing) and (describes(after) or is_a(after, "LINK"))
            plain.append(Particle("ASIDE", "on") if in_aside else Particle("COMMA", ","))
        elif is_a(phrase, "CLOSE"):
            plain += [] if in_aside else [Particle("COMMA", ",")]
            in_aside = False
        elif is_a(phrase, "COMMA") and isinstance(noun, Thing) and _opens_aside(after, phrase_at(phrases, at + 2)):
            in_aside = True
        elif is_a(phrase, "COMMA") and in_aside and (isinstance(after, Verb) or describes(after)):
            in_aside = describes(after) or (isinstance(after, Verb) and after.form == "base" and _rejoin(plain))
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
    owned = is_a(first, "OWNED") and is_a(second, "COMMA")
    return owned or (is_a(first, "LINK with") and describes(second)) or (isinstance(first, Trait) and not first.of_all)


def _is_relative(noun: Phrase | None, phrase: Phrase, after: Phrase | None) -> bool:
    """ "Who has" and "who quests" go on about a card, where "who wins" asks a question."""
    if not (is_a(phrase, "WHO", "THAT") and isinstance(after, Verb) and not after.modal):
        return False
    goes_on = after.meaning in STATEMENTS | TURN_ACTIONS or phrase.end - phrase.start > len("who")
    return goes_on and (isinstance(noun, Thing) or is_a(noun, "PLAYER"))
