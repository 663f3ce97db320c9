"""Gives each state, keyword, number, owner and zone in a call to the thing or player that it is about."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from grammar.calls.tokens import Kind, Token, stem
from resolver.calls.draft import Draft
from resolver.calls.forks import Unfit
from resolver.calls.reading import Deed, Happening, Thing
from resolver.scenes import eligibility
from resolver.scenes.scene import ME, OPP, SIDES
from resolver.situations.question import What

_STATES = {
    "exerted": ("exerted", 1),
    "ready": ("exerted", 0),
    "drying": ("drying", 1),
    "dry": ("drying", 0),
    "damaged": ("damaged", 1),
    "undamaged": ("damaged", 0),
    "inkable": ("inkable", 1),
    "uninkable": ("inkable", 0),
    "boosted": ("under", 1),
}
_PRINTED = ("cost", "strength", "willpower", "lore")
_OF_A_THING = (*_PRINTED, "stats", "damage", "under")
_OF_A_PLAYER = {
    "lore": "lore",
    "ink": "ink",
    "drops": "drops",
    "hand": "hand",
    "cards": "hand",
    "deck": "deck",
    "discard": "discard",
}
_STACKING = ("Resist", "Challenger")
_LARGEST = 99


def describe(draft: Draft, thing: Thing, token: Token, denied: bool = False) -> None:
    if token.kind is Kind.STATE:
        name, value = _STATES.get(token.value, (token.value, 1))
        is_supposed = any(clause.joint == "what_if" for clause in draft.parse.clauses)
        if thing.facts.get(name) == int(bool(value) == denied) and not is_supposed:
            raise Unfit
        thing.facts[name] = int(bool(value) != denied)
    elif token.kind is Kind.UNIT:
        _measure(thing, token)
    elif thing.card:
        _compare(draft, thing, token, denied)
    elif denied:
        thing.lacks.append(token.value)
        thing.keywords.pop(token.value, None)
    elif token.kind is Kind.CLASSIFICATION:
        thing.classifications.append(token.value)
    else:
        _teach(thing, token)


def _teach(thing: Thing, keyword: Token) -> None:
    had, value = thing.keywords.get(keyword.value), keyword.number
    thing.keywords[keyword.value] = had + value if had and value and keyword.value in _STACKING else value or had


def _measure(thing: Thing, token: Token) -> None:
    names = ("strength", "willpower") if token.value == "stats" else (token.value,)
    for name, number in zip(names, token.numbers or (1,), strict=False):
        is_misprint = thing.card and name in _PRINTED and getattr(thing.card, name) != number
        if is_misprint or not 0 <= number <= _LARGEST or (name != "cost" and not thing.is_a("character", "location")):
            raise Unfit
        thing.facts[name] = number


def _compare(draft: Draft, thing: Thing, token: Token, denied: bool) -> None:
    """A named card either has it already, or has been given it."""
    assert thing.card is not None
    keyword = eligibility.keyword(thing.card, token.value)
    has = bool(keyword) or token.value in (*thing.card.classifications, *thing.card.inks)
    if has != denied and (not keyword or token.number in (None, keyword.value)):
        draft.forks.note("as printed", -1)
    elif denied or token.kind is Kind.CLASSIFICATION or not thing.is_a("character", "location", "item"):
        raise Unfit
    else:
        draft.forks.note("keyword given to a named card", 1.5)
        _teach(thing, token)


def own(draft: Draft) -> None:
    """Whose each thing is, and where, as far as the call says so outright."""
    for place, token in enumerate(draft.tokens):
        near = _things_near(draft, place) if token.kind in (Kind.OWNER, Kind.ZONE, Kind.DETERMINER) else []
        if token.is_a(Kind.HELPER, "have") and (side := draft.speaker(place)) and not _is_auxiliary(draft, place):
            held = [
                p for k, p in draft.parties.items() if k > place and k in draft.clause(place) and isinstance(p, Thing)
            ]
            is_denied = bool(held) and draft.is_denied(place)
            for thing in draft.with_company(held[0]) if held else ():
                thing.side, thing.count = thing.side or side, 0 if is_denied else thing.count
        elif token.kind is Kind.OWNER and token.value != "his" and token.text.startswith(("on ", "of ")):
            for thing in near:
                thing.side = token.value
        elif token.is_a(Kind.ZONE, "there"):
            locations = [thing for thing in draft.reading.things if thing.type == "location"]
            is_moving = any(draft.tokens[k].is_a(Kind.VERB, "move") for k in draft.clause(place))
            for thing in (thing for thing in near if locations and thing.is_a("character") and not is_moving):
                thing.at = locations[0]
            draft.used.add(place)
        elif token.kind is Kind.ZONE and near:
            side = OPP if token.owner == "his" else token.owner
            for thing in near:
                thing.zone, thing.side = token.value, thing.side or side
            draft.used.add(place)
        elif token.kind is Kind.EMPTY:
            _empty(draft, place, token)
        elif token.is_a(Kind.PRONOUN, ME, OPP) and draft.token(place - 1).is_a(Kind.HELPER, "be"):
            _belongs(draft, place, token.value)
        elif token.kind is Kind.OWNER and draft.token(place - 1).is_a(Kind.HELPER, "be") and near:
            near[0].side = near[0].side or token.value.replace("his", "")
        elif (
            token.is_a(Kind.DETERMINER, "only")
            and near
            and draft.token(place + 1).kind not in (Kind.VERB, Kind.UNIT, Kind.HELPER)
        ):
            near[-1].facts["only"] = 1
        elif token.is_a(Kind.PREPOSITION, "at", "from") and not any(
            draft.tokens[k].value == "move" for k in draft.clause(place)
        ):
            _locate(draft, place)


def _is_auxiliary(draft: Draft, place: int) -> bool:
    return draft.token(place + 1).kind is Kind.VERB


def _belongs(draft: Draft, place: int, side: str) -> None:
    subject, said = draft.subject(place - 1), draft.parties[place]
    if isinstance(subject, Thing) and isinstance(said, Thing) and said is not subject and said.place == place:
        subject.side = side
        draft.reading.things.remove(said)
        draft.parties = {k: subject if party is said else party for k, party in draft.parties.items()}


def _things_near(draft: Draft, place: int) -> list[Thing]:
    """The things just in front of a word or, failing that, just after it."""
    places = [k for k in draft.clause(place) if isinstance(draft.parties.get(k), Thing)]
    nearest = max((k for k in places if k < place), default=min(places, default=None))
    if (
        nearest is None
        and draft.tokens[place].kind is Kind.PREPOSITION
        and isinstance(subject := draft.subject(place), Thing)
    ):
        return [subject]
    return [] if nearest is None else [party for party in draft.company(nearest) if isinstance(party, Thing)]


def _locate(draft: Draft, place: int) -> None:
    location = draft.parties.get(place + 1)
    visitors = [thing for thing in _things_near(draft, place) if thing is not location and thing.is_a("character")]
    is_aim = (
        draft.token(place - 1).kind is Kind.VERB
        and draft.tokens[place].value == "at"
        and draft.tokens[place - 1].value != "quest"
    )
    if isinstance(location, Thing) and location.type == "location" and visitors and not is_aim:
        for thing in visitors:
            thing.at = location
        draft.cast.add(location)


def _empty(draft: Draft, place: int, token: Token) -> None:
    said = token.owner or draft.token(place - 1).value * (draft.token(place - 1).kind is Kind.OWNER)
    said = OPP if said == "his" or " to " in token.text or "other side" in token.text else said or draft.speaker(place)
    sides = (
        SIDES
        if token.value == "play" and not said
        else (said or draft.forks.pick("empty", [(ME, ME, 0), (OPP, OPP, 1.5)]),)
    )
    for side in sides:
        if token.value == "play":
            draft.reading.closed.add((side, ""))
        else:
            draft.reading.counts[side, token.value] = 0
    draft.used.add(place)


def attach(draft: Draft, kinds: tuple[Kind, ...], wanted: Callable[[int], bool] = lambda place: True) -> None:
    """What stands free of a noun: "with Ward", "it is exerted", "I'm on 18"."""
    for place, token in draft.free(range(len(draft.tokens)), *kinds):
        if wanted(place):
            draft.used.add(place)
            _attach(draft, place, token)


def _attach(draft: Draft, place: int, token: Token) -> None:
    is_the_point = draft.parse.clause_of[place] == draft.parse.asked and draft.token(place - 1).text in ("get", "be")
    if token.kind is Kind.STATE and is_the_point:
        raise Unfit
    is_unit, word = token.kind is Kind.UNIT, stem(token.value.casefold().split()[-1])
    is_echo = abs(token.numbers[0]) in draft.echoes if token.numbers and is_unit else is_unit or word in draft.echoes
    is_held = any(draft.tokens[k].is_a(Kind.HELPER, "have") for k in draft.clause(place) if k < place)
    if token.value == "drops" and not token.numbers and (is_held or draft.parse.prepositions[place] == "with"):
        token = token._replace(numbers=(int(not draft.is_denied(place)),))
    if is_unit and not token.numbers and token.value != "under":
        is_asked = draft.parse.clause_of[place] == draft.parse.asked
        if any(draft.tokens[k].is_a(Kind.ASKS, "how") for k in draft.clause(place)) and is_asked:
            raise Unfit
        draft.forks.note(f"loose unit={token.value} {is_asked}", 1.0 + is_asked)
        return
    options: list[tuple[str, Thing | str | None, float]] = [("unread", None, 6.0)]
    # "The 2 damage" repeats a card, but "I have 2 damage" doesn't.
    before = draft.token(draft.before(place, Kind.PREPOSITION))
    is_told = is_unit and before.kind in (Kind.PLAYER, Kind.HELPER) and isinstance(draft.subject(place), str)
    is_told |= token.kind is Kind.STATE or (token.kind is Kind.KEYWORD and draft.token(place - 1).kind is Kind.VERB)
    is_told &= not (token.kind is Kind.STATE and draft.token(place + 1).kind in (Kind.ABILITY, Kind.VERB))
    is_told |= (
        is_unit
        and token.value != "bonus"
        and draft.token(place - 1).value not in ("the", "his", "for", "its")
        and draft.token(place - 1).kind is not Kind.THING
    )
    options += [("echo", "", 1.8)] if is_echo and not is_told else []
    is_a_score = token.value == "lore" and draft.speaker(place) and draft.parse.prepositions[place] in ("on", "at")
    is_an_object = draft.token(place - 1).kind is Kind.VERB and draft.token(place - 1).value in (
        "applies",
        "affected",
        "choose",
    )
    if (not is_unit or token.value in _OF_A_THING) and not is_a_score and not is_an_object:
        options += _bearers(draft, place, token)
    if is_an_object and token.kind is Kind.KEYWORD and draft.token(place - 1).value == "affected":
        options.append(("object", Thing(place), 0.5))
    if token.value == "bonus":
        options += [(f"to {label}", thing, cost + 1.5) for label, thing, cost in _bearers(draft, place, token)[:2]]
    if token.value == "number":
        token = _as_meant(draft, place, token)
    if is_unit and token.value in _OF_A_PLAYER:
        said = draft.speaker(place) or (OPP if token.owner == "his" else token.owner)
        is_both = any(draft.tokens[k].is_a(Kind.PLAYER, "both") for k in draft.clause(place))
        sides = ["both"] if is_both else [said] if said else SIDES
        options += [(f"player {bool(said)}", side, 0.3 if said else 1.8 if side == ME else 3) for side in sides]
    label = token.value if is_unit else token.kind
    about = draft.forks.pick(f"{label} of", options, f"<{draft.token(place - 1).value}", draft.token(place + 1).value)
    if about is None:
        draft.reading.unread.append(token)
    elif isinstance(about, Thing) and token.value == "bonus":
        _modify(draft, about, place, token)
    elif isinstance(about, Thing):
        about = about if about in draft.reading.things else draft.add(about)
        is_denied, is_shared = draft.is_denied(place), any(draft.tokens[k].text == "both" for k in draft.clause(place))
        for thing in [t for t in draft.reading.things if t.is_a("character")] if is_shared else [about]:
            describe(draft, thing, token, is_denied)
        if token.kind is Kind.KEYWORD and (is_an_object or _is_a_party(draft, place)):
            draft.parties[place] = about
    elif about and 0 <= token.numbers[0] <= _LARGEST:
        for side in SIDES if about == "both" else (about,):
            draft.reading.counts[side, _OF_A_PLAYER[token.value]] = token.numbers[0]
    elif about:
        raise Unfit


def _modify(draft: Draft, thing: Thing, place: int, bonus: Token) -> None:
    """ "Then +3" is one more effect, and "at -2" is what an effect has left it with."""
    stat = next((stat for stat in ("willpower", "lore") if stat[:4] in bonus.text), "strength")
    if draft.parse.prepositions[place] == "at":
        if thing.card:
            raise Unfit
        thing.facts[stat] = 0
    effect = Happening(What.MODIFIED, thing, word=stat, amount=bonus.number)
    draft.reading.deeds.append(Deed("effect", place, effect=effect))
    draft.cast.add(thing)


def _as_meant(draft: Draft, place: int, number: Token) -> Token:
    """A player is "on 18" lore, and "has 3" of whatever was last counted."""
    if draft.parse.prepositions[place] in ("on", "at", "to"):
        return number._replace(value="lore")
    counted = [token.value for token in draft.tokens[:place] if token.kind is Kind.UNIT and token.value in _OF_A_PLAYER]
    return (
        number._replace(value=counted[-1])
        if counted and draft.token(place - 1).kind in (Kind.HELPER, Kind.PLAYER)
        else number
    )


def _is_a_party(draft: Draft, place: int) -> bool:
    """ "Does Ward stop it?" is about whatever has Ward."""
    before = draft.token(draft.before(place, Kind.DETERMINER))
    return (
        not before.is_a(Kind.PREPOSITION, "with")
        and not before.is_a(Kind.HELPER, "have")
        and before.kind is not Kind.VERB
    )


def _bearers(draft: Draft, place: int, token: Token) -> list[tuple[str, Thing | str | None, float]]:
    is_of_songs = token.value in ("Sing Together", "cost", "inkable", "uninkable")
    things = [(k, p) for k, p in draft.parties.items() if isinstance(p, Thing) and p.count]
    things = [(k, thing) for k, thing in things if token.value != "Sing Together" or thing.is_a("action")]
    things = [(k, thing) for k, thing in things if is_of_songs or not thing.is_a("action") or not thing.type]
    after = [
        p
        for k, p in things
        if k - place in (1, 2)
        and token.value in ("damage", "under")
        and (token.value == "under" or draft.parse.prepositions[k] == "on")
    ]
    left = [thing for k, thing in sorted(things, key=lambda pair: -pair[0]) if k < place and k in draft.clause(place)]
    subject, options = draft.subject(place), dict[Thing, tuple[str, float]]()
    ranked: list[tuple[str, Sequence[object], float]] = [
        ("after", after, 0.0),
        ("left", left[:1], 0.2),
        ("subject", [subject], 0.5),
        ("clause", left, 1.5),
    ]
    before = draft.before(place, Kind.HELPER, Kind.NOT, Kind.PREPOSITION, Kind.DETERMINER)
    # "With Ward" and "is exerted" are about what stands just in front, unless that is an action.
    if (
        not after
        and (next_to := draft.parties.get(before))
        and before in draft.clause(place)
        and any(next_to is t for _, t in things)
    ):
        assert isinstance(next_to, Thing)
        is_apart = draft.parse.prepositions[before] != "" and subject is not next_to and isinstance(subject, Thing)
        return [("next", next_to, 0.0), *[("subject", subject, 1.0)] * is_apart]
    for label, found, cost in (
        *ranked,
        ("far", [thing for _, thing in sorted(things, key=lambda p: abs(p[0] - place))], 1.2),
    ):
        for rank, thing in enumerate(each for each in found if any(each is thing for _, thing in things)):
            assert isinstance(thing, Thing)
            options.setdefault(thing, (label, cost + 0.5 * rank))
    bearers: list[tuple[str, Thing | str | None, float]] = [(label, t, cost) for t, (label, cost) in options.items()]
    if having := [thing for _, thing in things if token.value in thing.keywords and not token.numbers]:
        return [("has it", thing, 0.0) for thing in dict.fromkeys(having)]
    if token.kind is Kind.KEYWORD or token.value == "damage":
        bearers.append(("new", Thing(place, type="song" if token.value == "Sing Together" else "character"), 2.2))
    return bearers
