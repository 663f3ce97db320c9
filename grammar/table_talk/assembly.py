"""The phrases of one clause put together, from left to right."""

from grammar.table_talk.counts import take_count
from grammar.table_talk.draft import Draft
from grammar.table_talk.nodes import (
    JOINTS,
    ORDINALS,
    TURN_ACTIONS,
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
from grammar.table_talk.things import take_owned, take_stack, take_thing, take_trait
from grammar.table_talk.zones import close_on_top, is_about_the_deck, take_zone


def build(draft: Draft) -> Clause:
    while draft.rest:
        phrase = draft.rest.pop(0)
        _take(draft, phrase)
        draft.last = phrase
    close_on_top(draft)
    if draft.last and is_a(draft.last, "LINK at") and draft.things:
        draft.leave(draft.last)
    run = draft.run
    draft.fields["marks"] |= {adverb for phrase in run.phrases for adverb in phrase.adverbs}
    placed = [phrase for phrase in run.phrases if phrase.end and not is_a(phrase, *JOINTS)] or run.phrases
    return Clause(
        verb=draft.verb,
        mood=run.mood,
        opener=run.opener,
        sentence=run.sentence,
        subjects=tuple(draft.things[: draft.subjects]),
        objects=tuple(draft.things[draft.subjects :]),
        counts=tuple(draft.counts),
        start=placed[0].start,
        end=placed[-1].end,
        **draft.fields,
    )


def _take(draft: Draft, phrase: Phrase) -> None:
    match phrase:
        case Verb():
            close_on_top(draft)
            draft.subjects, draft.negated, draft.aside = len(draft.things), phrase.negated, False
            draft.denial = None
            if phrase.meaning == "hold":
                draft.listing = draft.listing or Zone("hand")
        case Thing():
            take_thing(draft, phrase)
        case Count():
            take_count(draft, phrase)
        case Zone():
            take_zone(draft, phrase)
        case Trait():
            take_trait(draft, phrase)
        case Turn():
            _take_turn(draft, phrase)
        case Particle():
            _take_particle(draft, phrase)


def _take_turn(draft: Draft, turn: Turn) -> None:
    if draft.things and draft.things[-1].head in ("it", "its") and draft.states:
        draft.things.pop()  # "it's my turn"
        draft.subjects = 0
    if "turn" not in draft.fields or turn != Turn():
        draft.fields["turn"] = turn


def _take_particle(draft: Draft, word: Particle) -> None:
    match word.kind:
        case "COMMA" | "AND" | "THEN" | "OR":
            _take_joint(draft, word)
        case "LINK":
            draft.link = word.meaning
            draft.group = len(draft.things) if word.meaning == "with" else draft.group
        case "PLAYER" if draft.link or (draft.verb and draft.verb not in draft.rest and not draft.states):
            draft.fields["chosen_players"] += (word.meaning,) * (draft.link != "from" or bool(draft.verb))
            draft.link = None
        case "PLAYER":
            draft.fields["player"] = "both" if "player" in draft.fields else word.meaning
        case "OWNED":
            take_owned(draft, word)
        case "MARK":
            if word.meaning in ORDINALS and draft.things and is_about_the_deck(draft):
                draft.change(len(draft.things) - 1, zone="deck", depth=ORDINALS[word.meaning])
            draft.fields["marks"] |= {word.meaning}
        case "FORMAT":
            draft.fields["format"] = word.meaning
        case "KEYWORD" if draft.things and not draft.asked and (draft.states or draft.link == "with" or draft.aside):
            draft.change(draft.described, keywords=(*draft.things[-1].keywords, word.meaning))
            draft.link = None
            del draft.rest[: is_a(draft.next, "BONUS") or getattr(draft.next, "is_number", False)]
        case "UNDER" | "STACKED" if draft.things and not draft.asked:
            take_stack(draft, word)
        case "STAT" if not draft.states and isinstance(draft.last, Thing) and draft.last.head in ("his", "its"):
            draft.things.pop()  # "add his strength to"
        case "BONUS" if draft.listing and draft.listing.zone != "play" and word.meaning[0] == "+":  # "deck: A, +10"
            take_count(draft, Count(None, int(word.meaning), which=frozenset({"more"}), start=word.start, end=word.end))
        case "NOT":
            draft.negated, draft.denial = True, word.meaning
        case "DO" if word.meaning == "not" and draft.verb and not draft.asked:
            draft.leave(word)  # "I meant to play it but didn't"
        case "ASIDE":
            draft.group, draft.aside = len(draft.things) - 1, True
        case "LIKEWISE" if (model := draft.spoken_of) and (model.states or model.damage or model.at):
            draft.model = model
        case "THAT" if isinstance(draft.last, Verb) and draft.last.meaning in TURN_ACTIONS:
            take_thing(draft, Thing("it", start=word.start, end=word.end))
        case "THAT":
            draft.fields["marks"] |= {"that"}
        case "MODAL" | "DO" | "TRY" | "OF" | "WH" | "WHO" | "LEGAL":
            pass
        case _:
            draft.leave(word)


def _take_joint(draft: Draft, word: Particle) -> None:
    if word.kind == "OR" and draft.rest and not draft.denial:
        draft.fields["marks"] |= {"or"}
        if draft.run.mood in ("told", "supposed"):
            draft.leave(word)
    close_on_top(draft)
    draft.joints.append(word.kind)
    goes_on = (
        draft.joints == ["COMMA"] and draft.last_joints[-1:] == ["AND"] and getattr(draft.next, "head", "") == "name"
    )
    if goes_on or (draft.joints == ["COMMA", "AND"] and (draft.last_joints != ["COMMA"] or _ends_apart(draft))):
        draft.group = len(draft.things)  # "A and B, and C in hand"


def _ends_apart(draft: Draft) -> bool:
    """In "A with 1 damage, B, and C in hand", the list is of cards in play."""
    on_the_table = any(thing.damage or thing.states for thing in draft.things if not thing.zone)
    return on_the_table and any(isinstance(each, Zone) and each.zone != "play" for each in draft.rest[1:2])
