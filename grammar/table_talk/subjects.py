"""Where the subject of a verb starts, among the phrases before it."""

from grammar.table_talk.nodes import (
    EACH,
    JOINTS,
    STATEMENTS,
    TURN_ACTIONS,
    Count,
    Phrase,
    Thing,
    Trait,
    Turn,
    Verb,
    Zone,
    describes,
    is_a,
    phrase_at,
)

_PLAYERS_VERBS = {"play", "arrived", "ink", "end", "pay"}


def subject_start(phrases: list[Phrase], verb: Verb) -> int | None:
    """None when the verb has no subject of its own."""
    end, is_first = len(phrases), not any(isinstance(phrase, Verb) for phrase in phrases)
    while is_first and verb.meaning == "be" and is_a(phrase_at(phrases, end - 1), "COMMA"):
        end -= 1  # "my deck, from the top, is"
    at = _noun_start(phrases, end)
    if at is None or is_a(phrases[at], "PLAYER"):
        return at
    start = _list_start(phrases, at)
    if verb.form == "s" and verb.meaning in TURN_ACTIONS and any(isinstance(each, Zone) for each in phrases[start:at]):
        return at  # "A in play and my B quests"
    openers = Turn | Zone if verb.meaning == "have" else Turn  # "on my side A and B have"
    if is_first and all(is_a(each, *JOINTS, "MARK") or isinstance(each, openers) for each in phrases[:start]):
        return None if _follows_a_play(verb) else start
    return _inner_subject(phrases, start, at, verb)


def _follows_a_play(verb: Verb) -> bool:
    """In "A choosing B" and "A to banish B", A is played."""
    if verb.form == "ing":
        return verb.meaning in ("choose", "support")
    return verb.form == "to" and verb.meaning not in TURN_ACTIONS - {"move"}


def _inner_subject(phrases: list[Phrase], start: int, at: int, verb: Verb) -> int | None:
    """A noun in mid-sentence may belong to the verb before it instead."""
    before, noun = phrase_at(phrases, at - 1), phrases[at]
    if verb == Verb("sing") and phrase_at(phrases, start - 1) in (Verb("have"), Verb("let")):
        return start  # "I have A and B sing"
    if isinstance(noun, Thing) and (noun.head in ("he", "latest") or (noun == EACH and is_a(before, *JOINTS))):
        return at
    if isinstance(before, Verb):
        bidden = before.meaning in ("let", "have") and verb.meaning in TURN_ACTIONS and verb.form == "base"
        return at if bidden else None  # "I have him quest"
    if is_a(before, "LINK", "UNDER", "STACKED") or verb.form in ("ing", "to"):
        return None
    if verb.meaning in _PLAYERS_VERBS and verb.form != "passive":
        return None
    owned = is_a(before, *JOINTS) and verb.meaning == "hit" and getattr(noun, "owner", None)  # "hit" is its own past
    return at if (owned or verb.form != "base") and verb.meaning != "sing" else _plural_start(phrases, start, at, verb)


def is_noun(phrase: Phrase | None) -> bool:
    noun_zone = isinstance(phrase, Zone) and not phrase.link
    return noun_zone or isinstance(phrase, Thing) or is_a(phrase, "PLAYER", "THAT", "KEYWORD", "TERM")


def _noun_start(phrases: list[Phrase], end: int) -> int | None:
    """The noun that ends at `end`, stepping back over what describes it."""
    at = end - 1
    while at >= 0:
        phrase, before = phrases[at], phrase_at(phrases, at - 1)
        if is_a(phrase, "OWNED") and not isinstance(before, Thing) and not is_a(before, "ASIDE"):
            return at
        if isinstance(phrase, Thing) and _is_part_of_noun(phrase, before, phrase_at(phrases, at - 2)):
            at -= 1
        elif is_noun(phrase) and not (is_a(phrase, "KEYWORD") and is_a(before, "ASIDE", "LINK with")):
            return at
        elif (
            (
                describes(phrase)
                or isinstance(phrase, Turn)
                or is_a(phrase, "MARK", "ASIDE", "LINK", "NOT", "UNDER", "STACKED")
            )
            or (isinstance(phrase, Count) and is_a(phrase_at(phrases, at + 1), "UNDER"))
            or (isinstance(phrase, Zone) and (isinstance(before, Zone) or (at == 1 and isinstance(before, Thing))))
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
    return thing.head != "name" and (is_a(before, "UNDER") or (is_a(before, "LINK on") and describes(earlier)))


def _list_start(phrases: list[Phrase], at: int) -> int:
    while isinstance(phrases[at], Thing):
        joint = at
        while is_a(phrase_at(phrases, joint - 1), "COMMA", "AND"):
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
    starts = [i for i in starts if not is_a(phrase_at(phrases, i - 1), "LINK")]
    owned = [i for i in starts if getattr(phrases[i], "owner", None)]
    if owned or starts:
        return (owned or starts)[-1]
    return at if verb.form == "past" or verb.meaning in STATEMENTS else None
