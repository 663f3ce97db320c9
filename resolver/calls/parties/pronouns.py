"""Finds what a pronoun or a possessive refers to."""

from __future__ import annotations

import re

from grammar.calls.tokens import Kind, Token
from resolver.calls.parties import subsets
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Party, Thing
from resolver.calls.readings.verbs import Sense
from resolver.scenes.scene import ME, OPP, SIDES, facing
from resolver.situations.question import What

# What is sooner asked of a character than of a player.
_OF_A_BODY = (What.TAKES_DAMAGE, What.DEALS_DAMAGE, Sense.SURVIVES)
_TO_A_CARD = (Sense.CHALLENGE, Sense.SING, Sense.SHIFT, Sense.INK)
_TEXTS = ("trigger", "abilit", "effect")
_MASCULINE, _FEMININE = ("he", "hes", "him", "his", "himself"), ("she", "shes", "her", "herself")
_GENDERED = re.compile(r"\b(?:he|him|his|she|her)\b")
_Option = tuple[str, Party | None, float]


def referent(draft: Draft, place: int, token: Token) -> Party | None:
    draft.used.add(place)
    latest_first = [party for _, party in sorted(draft.parties.items(), reverse=True) if isinstance(party, Thing)]
    things = [thing for thing in dict.fromkeys(latest_first) if thing.count]
    if token.value != "self" and (aimer := draft.aimer(place)):
        things = [thing for thing in things if thing is not aimer]
    if token.value == "self":
        parties = [*reversed(_beside(draft, place)), draft.subject(place)]
        return next((party for party in parties if isinstance(party, Thing)), None)
    if token.value in SIDES:
        return _one_of(draft, place, token.value, things)
    if token.value == "one":
        return _one_of_them(draft, place, things)
    options = [
        _option(draft, place, thing, rank) for rank, thing in enumerate(things[:4]) if _agrees(draft, token, thing)
    ]
    if not options and token.value == "he" and not any(card.is_a("character") for card in draft.cards.values()):
        has_facts = draft.clause_has(place, Kind.STATE) or draft.clause_has(place, Kind.KEYWORD)
        options.append(("new", Thing(place), 0.5 if has_facts else 2.5))
    if (
        not things
        and token.value == "it"
        and draft.token(place + 1).text == "has"
        and not draft.has(Kind.THING, "character")
    ):
        options.append(("new", Thing(place), 1.0))
    if options and draft.token(place - 1).text in ("none of", "neither of"):
        return draft.forks.pick("none of", options)
    if token.value == "it":
        is_a_card = draft.token(place + 1).text in ("has", "had") or draft.token(place - 1).is_a(Kind.VERB, *_TO_A_CARD)
        options.append(("nothing", None, 4.0 if options and is_a_card else 1.5))
    else:
        is_met = OPP in draft.parties.values() or any(thing.side == OPP for thing in things)
        is_quoted = draft.token(place - 1).is_a(Kind.PLAYER, OPP)
        cost = 0 if token.text in ("they", "theyre") or is_quoted else 0.6 if is_met else 2
        cost += 2.0 * (not is_met and _is_a_deed_of_many(draft, place, things))
        is_of_a_body = draft.token(place + 1).is_a(Kind.VERB, *_OF_A_BODY) and draft.is_in_question(place)
        cost += 1.5 * (token.value == "he" and is_of_a_body and bool(options))
        options += [(ME, ME, cost), (OPP, OPP, cost + 1.5)] if token.owner == ME else [(OPP, OPP, cost)]
    context = token.text, draft.token(place + 1).value, f"<{draft.token(place - 1).value}"
    party = draft.forks.pick("pronoun", options, *context)
    if isinstance(party, Thing) and things[1:]:
        _note_its_standing(draft, place, party)
    return draft.add(party) if isinstance(party, Thing) and party.place == place else party


def keyword_meant(draft: Draft, place: int) -> Token | None:
    """The "it" of "theirs has Evasive, and mine doesn't have it"."""
    if draft.tokens[place].text != "it" or not draft.token(place - 1).is_a(Kind.HELPER, "have"):
        return None
    said = [word for token in draft.tokens[:place] for word in token.parts or (token,) if word.kind is Kind.KEYWORD]
    holder = draft.before(place, Kind.HELPER, Kind.NOT)
    holder -= draft.token(holder).is_a(Kind.JOINT, "that")
    return said[-1] if said and (draft.thing_at(holder) or draft.token(holder).value == "both") else None


def _is_a_deed_of_many(draft: Draft, place: int, things: list[Thing]) -> bool:
    """After "two of my characters", they are the ones who quest."""
    after = draft.token(place + 1)
    is_a_deed = (
        after.is_a(Kind.VERB, Sense.QUEST, Sense.SING, Sense.SURVIVES) or after.to_subject or after.kind is Kind.STATE
    )
    groups = (thing for thing in things if thing.count > 1 or _is_listed(draft, thing))
    return is_a_deed and any(thing.type == "character" and thing.side != OPP for thing in groups)


def _is_listed(draft: Draft, thing: Thing) -> bool:
    return sum(each.type == thing.type for each in draft.with_company(thing)) > 1


def _note_its_standing(draft: Draft, place: int, thing: Thing) -> None:
    """For the ranker: what kind of thing is meant, how it was last spoken of, and what is now said of it."""
    last = max((k for k, party in draft.parties.items() if party is thing), default=place)
    is_an_object = draft.token(last - 1).kind is Kind.VERB
    role = draft.parse.prepositions[last] or ("object" if is_an_object else "subject")
    verb = next((draft.tokens[k].value for k in draft.places(draft.clause(place), Kind.VERB) if k > place), "")
    kind = "named" if thing.card else "stand-in"
    draft.forks.note(f"pronoun for {kind} {role}")
    draft.forks.note(f"pronoun for {kind} {thing.type} that {verb}")


def _beside(draft: Draft, place: int) -> list[Party]:
    """The subjects and objects of its clause so far."""
    return [party for k, party in draft.parties.items() if k in draft.clause(place) and not draft.parse.prepositions[k]]


def _one_of(draft: Draft, place: int, side: str, things: list[Thing]) -> Thing:
    """For "mine" and "theirs"."""
    things = list(dict.fromkeys([*things, *(thing for thing in draft.reading.things if thing.count)]))
    others = [thing for thing in things if thing not in _beside(draft, place)]
    unowned = [thing for thing in others if not thing.side and not (thing.card and thing.is_a("action"))]
    # After "my character", "theirs" is another like it, and no card that was named before.
    is_parallel = bool(others) and not others[0].card and others[0].side not in ("", side)
    owned = draft.token(place + 1 + (draft.token(place + 1).kind is Kind.VERB and not draft.token(place + 1).ending))
    if draft.tokens[place].text == "his" and any(t.text.startswith(_TEXTS) for t in (draft.token(place + 1), owned)):
        raise Unfit
    # A named card is sooner called by its name.
    own = sorted((t for t in others if (t.side or _played_by(draft, t)) == side), key=lambda thing: bool(thing.card))
    known = own or [t for t in unowned if not (is_parallel and t.card)]
    if side == ME:
        known = [thing for thing in known if thing.side or not _is_attacked_by_me(draft, thing)]
    if known and not is_a_predicate(draft, place):
        if not known[0].side and _is_a_pair(draft, known[0]):
            known[0].count = 1
            draft.add(subsets.copy(known[0], place)).side = facing(side)
        known[0].side = side
        return known[0]
    like = next((thing for thing in things if not thing.card and thing.type), None)
    return draft.add(Thing(place, type=like.type if like else "character", side=side))


def _played_by(draft: Draft, thing: Thing) -> str:
    is_played = thing.type == "character" and draft.token(thing.place - 1).is_a(Kind.VERB, Sense.PLAY)
    return draft.speaker(thing.place) if is_played else ""


def _is_attacked_by_me(draft: Draft, thing: Thing) -> bool:
    return draft.token(thing.place - 1).is_a(Kind.VERB, Sense.CHALLENGE) and draft.parties.get(thing.place - 2) == ME


def _is_a_pair(draft: Draft, thing: Thing) -> bool:
    """Of "two 3/3s" or "both characters", one is "mine" and the other "theirs"."""
    return thing.count == 2 or (thing.count == 1 and draft.token(thing.place - 1).text == "both")


def is_a_predicate(draft: Draft, place: int) -> bool:
    """As in "the item is mine", but not "is mine banished?"."""
    has_a_subject = any(k in draft.parties for k in draft.lead_up(place))
    return draft.token(place - 1).says_is and has_a_subject


def _one_of_them(draft: Draft, place: int, things: list[Thing]) -> Thing:
    """It is set apart from the rest."""
    many = next((thing for thing in things if _is_many(draft, thing) and (thing.count > 1 or not thing.card)), None)
    if not many or many.count == 1:
        return many or (things[0] if things else draft.add(Thing(place)))
    return subsets.part(draft, many, place)


def _is_many(draft: Draft, thing: Thing) -> bool:
    return thing.count > 1 or subsets.is_plural(draft.token(thing.place))


def _agrees(draft: Draft, pronoun: Token, thing: Thing) -> bool:
    if pronoun.value == "they":
        return thing.is_a("character") or _is_many(draft, thing) or pronoun.text == "both"
    return pronoun.value != "he" or thing.is_a("character")


def _option(draft: Draft, place: int, thing: Thing, rank: int) -> _Option:
    beside, is_subject = _beside(draft, place), thing is draft.subject(place)
    # An object that meant its own subject would be "itself".
    is_reflexive = beside[-1:] == [thing] and draft.token(place - 1).kind in (Kind.VERB, Kind.PREPOSITION)
    guess = 3.0 if is_reflexive else 0.1 if is_subject else 0.4 * rank + 0.3
    guess += 1.0 * (draft.parse.prepositions[thing.place] in ("with", "by")) - 0.3 * bool(thing.card)
    guess += 1.0 * _is_only_there(draft, thing)
    is_played = draft.token(place - 1).is_a(Kind.VERB, "play") and draft.token(place - 1).ending == "ed"
    guess += 3.0 * (is_played and bool(thing.side) and draft.speaker(place) not in ("", thing.side))
    is_attacked = draft.token(place - 1).is_a(Kind.VERB, Sense.CHALLENGE)
    guess += 3.0 * (is_attacked and bool(thing.side) and draft.parties.get(place - 2) == thing.side)
    is_used = draft.token(place - 1).is_a(Kind.VERB, Sense.USE) and draft.token(place - 1).text.startswith("activat")
    guess += 2.0 * (is_used and not thing.card and any(card.is_a("item") for card in draft.reading.cards))
    is_gone = draft.token(thing.place - 1).is_a(Kind.VERB, What.TO_HAND, What.BANISHED)
    guess += 1.5 * (is_gone and draft.token(place + 1).is_a(Kind.VERB, Sense.CHALLENGE, Sense.QUEST, Sense.SING))
    earlier = [k for k in draft.places(range(place), Kind.PRONOUN, draft.tokens[place].value) if k in draft.parties]
    if (
        earlier
        and not is_reflexive
        and draft.parties[earlier[-1]] is thing
        and not (beside or _is_at_odds(draft, place, thing))
    ):
        # A pronoun tends to keep its meaning.
        guess -= 1.2
    if draft.tokens[place].value == "they":
        is_an_it = any(draft.tokens[k].text == "it" for k, party in draft.parties.items() if party is thing)
        guess += 3.0 if is_an_it else -0.75 if _is_many(draft, thing) or _is_listed(draft, thing) else 1.5
    else:
        guess += 2.0 * _is_many(draft, thing)
    guess += _misfit_of_its_gender(draft, place, thing) + _misfit_in_a_follow_up(draft, place, thing)
    return "beside" if thing in beside else "subject" if is_subject else f"back {rank}", thing, guess


def _misfit_of_its_gender(draft: Draft, place: int, thing: Thing) -> float:
    """Beside a named character, a mere "3/5" is an "it". Nor is one card both a "he" and a "she"."""
    word, others = draft.tokens[place], [each for each in draft.reading.things if each is not thing]
    if word.value == "it":
        is_named = bool(thing.card) and thing.type == "character"
        return 1.0 * (is_named and any(not each.card and each.type == "character" and each.count for each in others))
    if word.value != "he":
        return 0.0
    # After "her character", "she" is its player.
    owner = draft.token(thing.place).text.partition(" ")[0] if thing.side == OPP else ""
    is_at_odds = _is_at_odds(draft, place, thing) or owner in (_MASCULINE if word.text in _MASCULINE else _FEMININE)
    rivals = [each for each in others if each.card and each.type == "character" and each not in _beside(draft, place)]
    rivals = [each for each in rivals if not _is_at_odds(draft, place, each)]
    is_an_extra = not thing.card and any(each in rivals for each in draft.with_company(thing))
    return 2.5 * is_at_odds + 2.0 * (not thing.type or is_an_extra or bool(rivals and _is_a_stat_line(draft, thing)))


def _is_at_odds(draft: Draft, place: int, thing: Thing) -> bool:
    word, called = (
        draft.tokens[place].text,
        {draft.tokens[k].text for k, each in draft.parties.items() if each is thing},
    )
    texts = (ability.paragraph for ability in thing.card.abilities) if thing.card else ()
    printed = {word for text in texts for word in _GENDERED.findall(text)}
    # A text that has both is also about someone else.
    called |= printed if printed.isdisjoint(_MASCULINE) or printed.isdisjoint(_FEMININE) else set()
    return not called.isdisjoint(_FEMININE if word in _MASCULINE else _MASCULINE if word in _FEMININE else ())


def _is_a_stat_line(draft: Draft, thing: Thing) -> bool:
    return not thing.card and draft.token(thing.place).value in ("stats", "strength", "cost")


def _misfit_in_a_follow_up(draft: Draft, place: int, thing: Thing) -> float:
    """In "does theirs die? And if it has Resist?", the talk is still of the card that was asked about."""
    if draft.joint(place) != "what_if" or draft.parse.asked is None or place < draft.question.places.stop:
        return 0.0
    word = draft.tokens[place]
    asked = [each for _, each in draft.things_in(draft.question.places) if _agrees(draft, word, each)]
    whose = draft.token(draft.before(min(place + 3, draft.clause(place).stop), Kind.JOINT))
    if whose.kind in (Kind.PRONOUN, Kind.OWNER) and whose.value in SIDES:
        # "What if it is mine?" is asked of what wasn't.
        return 3.0 * (thing.side != facing(whose.value))
    asked = [each for each in asked if not (each.card and each.is_a("action"))] or asked
    is_a_name_for_it = word.value == "he" and thing.card and not any(each.card for each in asked)
    return 2.5 * bool(asked and thing not in asked and not is_a_name_for_it)


def _is_only_there(draft: Draft, thing: Thing) -> bool:
    """A card that is merely said to be in play is seldom what "he" or "she" goes on about."""
    kinds = {draft.tokens[place].kind for place in draft.clause(thing.place)}
    return Kind.VERB not in kinds and bool(kinds & {Kind.ZONE, Kind.OWNER})


def possessor(draft: Draft, place: int) -> Party | None:
    """As in "his ability" and "her draw"."""
    draft.used.add(place)
    is_a_copula = draft.tokens[place].text == "its" and draft.token(place + 1).kind is Kind.STATE
    if is_a_copula and draft.token(place + 2).kind not in (Kind.ABILITY, Kind.VERB):
        raise Unfit
    if draft.token(place + 1).kind is Kind.PLAYER:
        return None
    things = [thing for thing in reversed(draft.reading.things) if thing.count]
    if draft.tokens[place].text in ("his", "her"):
        things = [thing for thing in things if thing.is_a("character")] or things
    # Any card has numbers, but only a named one has a text.
    if not draft.token(place + 1).is_a(Kind.UNIT, "strength", "willpower", "damage"):
        things = [thing for thing in things if thing.card] or things
    subject = draft.subject(place)
    things.sort(key=lambda thing: thing is not subject)
    options: list[_Option] = [
        (f"back {rank}", thing, 0.7 * rank + 2.5 * _is_at_odds(draft, place, thing))
        for rank, thing in enumerate(things[:3])
    ]
    return draft.forks.pick("possessor", [*options, (OPP, OPP, 1.5)], draft.token(place + 1).value)
