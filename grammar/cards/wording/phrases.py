"""Selectors, amounts, events and conditions in English. They nest in each other, so they share a file."""

from grammar.cards import nodes as n
from grammar.cards.wording.templates import own_words, writes
from grammar.cards.wording.words import ORDINALS, SYMBOLS, agreeing, article, listed, phrase

_BEYOND = {"<=": "or less", ">=": "or more", "=": "", "<": "less", ">": "more"}
_PARTICIPLES = {
    n.Verb.BE_BANISHED: "banished",
    n.Verb.BE_CHALLENGED: "challenged",
    n.Verb.DISCARD: "discarded",
    n.Verb.PUT: "moved",
}
_YOU_DID = {n.Verb.PLAY: "you played", n.Verb.MOVE: "you moved", n.Verb.REMOVE_DAMAGE: "you removed damage from"}
_TALLIED = {n.Verb.REMOVE_DAMAGE: "damage removed", n.Verb.MOVE_DAMAGE: "damage moved", n.Verb.LOSE_LORE: "lore lost"}
_OCCASIONS = {None: "an action or ability", "action or item": "an action or an item's ability", "Support": "Support"}
_PAST = {"play": "played", "draw": "drew", "discard": "discarded", "remove": "removed", "get": "got", "take": "took"}
_PAST |= {"quest": "quested", "challenge": "challenged", "leave": "left", "are": "were", "put": "put"}
_BANISHED = {"being challenged": "are challenged and banished", "challenging": "challenge and is banished"}


@writes(n.Player)
def player(who: n.Player) -> str:
    match who:
        case n.Players("all", group, _, holding):
            return phrase("each", group, holding and f"with {_holding(holding, 'their')}")
        case n.Players("together"):
            return "the opposing players together"
        case n.Players("some", group):
            return article(group)
        case n.Players(_, group, count):
            chosen = "another chosen player" if group == "other player" else f"chosen {group}"
            return chosen if count == 1 else "any number of players"
        case n.Owner(n.Combatant(role)):
            return f"the {role} player"
        case n.Owner(of):
            return f"{possessive(of)} player"
    return own_words(who)


def is_singular(subject: n.Node | None) -> bool:
    match subject:
        case n.Cards(_, count):
            return count == 1
        case n.Players(pick):
            return pick != "together"
        case n.Ref(word):
            return word != "them"
    return not isinstance(subject, n.You | n.They | n.YouAnd | n.Both)


@writes("be")
def _be(who: n.Node) -> str:
    return agreeing("are", is_singular(who))


@writes("have")
def _have(who: n.Node) -> str:
    return agreeing("have", is_singular(who))


@writes("possessive")
def possessive(owner: n.Selector | n.Player | None) -> str:
    if isinstance(owner, n.Ref) and owner.word in ("it", "them"):
        return "its" if owner.word == "it" else "their"
    if isinstance(owner, n.Selector):
        return f"{cards(owner)}'s".replace("s's", "s'")
    return "your" if isinstance(owner, n.You) else "their" if isinstance(owner, n.They | None) else f"{player(owner)}'s"


@writes("subject")
def subject(who: n.Selector | n.Player) -> str:
    if isinstance(who, n.Player):
        return player(who)
    return "they" if isinstance(who, n.Ref) and who.word == "them" else cards(who)


@writes("zone")
def zone(place: n.In) -> str:
    return "play" if place.zone == "play" else f"{possessive(place.whose)} {place.zone}"


@writes(n.Selector)
def cards(selector: n.Selector) -> str:
    match selector:
        case n.Ref(word, "played"):
            return f"the {word} you played"
        case n.Ref(word, role):
            return f"the {role} {word}" if role else word if word in ("it", "them") else f"that {word}"
        case n.Top(int(count), whose):
            return f"the top {'card' if count == 1 else f'{count} cards'} of {possessive(whose)} deck"
        case n.Top(count, whose):
            return f"a number of cards from the top of {possessive(whose)} deck equal to {amount(count)}"
        case n.Both(parts) | n.Either(parts):
            return listed(map(_part, parts), "and" if isinstance(selector, n.Both) else "or")
        case n.Cards():
            return _counted(selector)
    return own_words(selector)


def _part(selector: n.Selector) -> str:
    text = cards(selector)
    bare = isinstance(selector, n.Cards) and selector.pick == "all" and not text.startswith(("all", "your"))
    return f"all {text}" if bare else text


def _counted(selector: n.Cards) -> str:
    pick, count, filters = selector.pick, selector.count, selector.filters
    if filters == (n.Among(), n.OfType((), card=True)):
        return (
            "the rest" if pick == "all" else f"{_how_many(count)} them" if count == n.UpTo(None) else f"{count} of them"
        )
    if pick == "tied":
        return _tied(filters)
    if pick == "random":
        places = [f for f in filters if isinstance(f, n.In)]
        noun = kind(tuple(f for f in filters if f not in places), plural=count != 1)
        return phrase(isinstance(count, int) and count, noun, "at random", places and f"from {zone(places[0])}")
    other = any(isinstance(f, n.Other) for f in filters)
    rest = tuple(f for f in filters if not isinstance(f, n.Other))
    if pick == "chosen":
        return phrase(other and "another", count != 1 and _how_many(count), "chosen", kind(rest, count != 1))
    if n.Whose(n.You()) in filters:
        noun = "your " + kind(tuple(f for f in filters if f != n.Whose(n.You())), plural=True)
        return (
            noun if pick == "all" else phrase("one" if count == 1 else _how_many(count).removesuffix(" of"), "of", noun)
        )
    if pick == "all":
        return f"all {kind(filters, plural=True)}"
    if count == 1:
        return f"another {kind(rest)}" if other else article(kind(rest))
    return f"{_how_many(count)} {kind(filters, plural=True)}"


def _tied(filters: tuple[n.Filter, ...]) -> str:
    [extreme] = [f for f in filters if isinstance(f, n.Extreme)]
    if not extreme.each_player:
        return f"the {kind(filters)}"
    noun = kind(tuple(f for f in filters if not isinstance(f, n.Extreme | n.Whose)))
    return f"the {extreme.end} {SYMBOLS[extreme.stat]} {noun} each opponent has in play"


def _how_many(count: n.Amount | None) -> str:
    match count:
        case n.UpTo(None):
            return "any number of"
        case n.OrMore(least):
            return f"{least} or more"
    return amount(count or 0).replace("that number", "that many")


def kind(filters: tuple[n.Filter, ...], plural: bool = False) -> str:
    """ "Opposing Pirate character with cost 3 or less"."""
    words = sorted(((*_filter(f, plural),) for f in filters), key=lambda placed: placed[0])
    return phrase(*(text for _, text in words))


def _filter(filter: n.Filter, plural: bool) -> tuple[int, str]:
    """The words for a filter, and their place in the phrase."""
    s = "s" if plural else ""
    match filter:
        case n.Other():
            return 0, "other"
        case n.Whose(n.Players("all", "opponent")):
            return 1, "opposing"
        case n.InState("ready" | "exerted" | "damaged" | "undamaged" as state):
            return 2, state
        case n.Classified(names):
            return 3, listed(names, "or")
        case n.OfType(types, card):
            return 4, phrase(types and listed((t + ("" if card else s) for t in types), "or"), card and f"card{s}")
        case n.AnyOf(options) if n.find(filter, n.OfType):
            return 4, " or ".join(kind(_spread(option), plural) for option in options)
        case n.Whose(whose):
            return 5, {n.You: "of yours", n.They: "of theirs"}.get(type(whose), f"{player(whose)} has in play")
        case n.AnyOf((n.In(first, whose), n.In(second))):
            return 7, f"from {possessive(whose)} {first} or {second}"
        case n.AnyOf((n.WithKeyword(first), n.WithKeyword(second))):
            return 6, f"with {first} or {second}"
        case n.AnyOf(options):
            return 6, " or ".join(_filter(option, plural)[1] for option in options)
        case n.AllOf(parts):
            return 4, kind(parts, plural)
        case n.In():
            return 7, f"in {zone(filter)}"
    return (2 if filter.adjective else 8 if n.find(filter, n.Selector) else 6), modifier(filter)


def _spread(filter: n.Filter) -> tuple[n.Filter, ...]:
    return filter.filters if isinstance(filter, n.AllOf) else (filter,)


@writes("a")
def _one(filter: n.Filter) -> str:
    return article(kind(_spread(filter)))


def modifier(filter: n.Filter) -> str:
    match filter:
        case n.At(n.Here()):
            return "here"
        case n.Did(n.Event(verb, who, manner=manner, destination=destination), period):
            done = _YOU_DID[verb] if who else f"put into {zone(destination)}" if destination else _PARTICIPLES[verb]
            return phrase(done, manner, period != "just now" and period)
        case n.Without(n.WithKeyword(keyword)):
            return f"without {keyword}"
        case n.Without(n.InState("inkable")):
            return "without ◉"
        case n.Without(n.Named() as named):
            return f"not {modifier(named)}"
        case n.Without(n.SameName(n.Selector() as other)):
            return f"with a different name than {cards(other)}"
        case n.Total(stat, n.Bound(comparison, number)):
            return f"with total {SYMBOLS[stat]} {number} {_BEYOND[comparison]}"
        case n.Valued():
            return f"with {_value(filter)}"
    return own_words(filter)


def _value(filter: n.Valued) -> str:
    match filter:
        case n.Valued(stat, n.Bound(comparison, int(number))) if stat in ("cost", "damage"):
            return phrase(stat == "cost" and stat, number, _BEYOND[comparison], stat == "damage" and stat)
        case n.Valued(stat, n.Bound(comparison, int(number))):
            return phrase(number, SYMBOLS[stat], _BEYOND[comparison])
        case n.Valued(stat, n.Bound(_, n.Plus(n.Value(_, of), more))):
            return f"{SYMBOLS[stat]} up to {more} more than {cards(of)}"
        case n.Valued(stat, n.Bound(comparison, n.Quantity() as than)):
            return f"{SYMBOLS[stat]} equal to {_BEYOND[comparison]} than {amount(than)}"
        case n.Valued(stat, n.Bound(comparison, n.Selector() as than)):
            return f"{_BEYOND[comparison]} {SYMBOLS[stat]} than {cards(than)}"
    raise TypeError(filter)


@writes(n.Quantity)
def amount(number: n.Amount) -> str:
    match number:
        case n.Count(of):
            return f"the number of {cards(of)}".replace("of all ", "of ", 1)
        case n.Value("damage", of):
            return f"the damage on {cards(of)}"
        case n.Value(stat, n.Cards() as of):
            return f"the {SYMBOLS[stat]} of {cards(of)}"
        case n.Value(stat, of):
            return f"{possessive(of)} {SYMBOLS[stat]}"
        case n.InkTypes(of):
            return f"the number of different ink types of {cards(of)}"
        case n.Tally():
            return f"the {each(number)}"
        case n.Plus() | n.Capped() | n.OrMore() | n.Until():
            # The rest is said by the verb or the noun that it goes with.
            return "that number"
    return str(number) if isinstance(number, int) else own_words(number)


@writes("each")
def each(count: n.Amount) -> str:
    """What follows "for each"."""
    match count:
        case n.Count(n.Cards("all", _, filters)):
            return kind(filters)
        case n.Count(of):
            return f"of {cards(of)}"
        case n.Value(_, of):
            return f"1 damage on {cards(of)}"
        case n.InkTypes(of):
            return f"different ink type of {cards(of).replace('the rest', 'cards revealed this way')}"
        case n.Tally(verb, period):
            return phrase(_TALLIED[verb], period != "just now" and period)
    return amount(count)


@writes("location")
def location(to: n.Selector) -> str:
    return "here" if isinstance(to, n.Here) else f"to {cards(to)}"


def event(pattern: n.Event, past: bool = False) -> str:
    actor = pattern.who or pattern.cards
    assert actor is not None
    verb, space, rest = (_deed(pattern) if pattern.who else _happening(pattern)).partition(" ")
    if past and verb in _PAST:
        verb = "was" if verb == "are" and is_singular(actor) else _PAST[verb]
        return f"{subject(actor)} {verb}{space}{rest}"
    return f"{subject(actor)} {agreeing(verb + space + rest, is_singular(actor))}"


def _deed(pattern: n.Event) -> str:
    """What a player does."""
    what = pattern.cards and cards(pattern.cards)
    match pattern:
        case n.Event(n.Verb.PLAY, paying=int(most)):
            return f"pay {most} ⬡ or less to play {what}"
        case n.Event(n.Verb.PLAY, other=host, manner="Shift"):
            return phrase("shift", what, host and f"on top of {cards(host)}")
        case n.Event(n.Verb.PUT, other=n.Selector() as host):
            return f"put {what} under {cards(host)}"
        case n.Event(n.Verb.PUT):
            return phrase("put", what, _between(pattern))
        case n.Event(n.Verb.MOVE, other=n.Selector() as to, manner=manner):
            return phrase("move", what, location(to), manner)
        case n.Event(n.Verb.REMOVE_DAMAGE):
            return phrase("remove damage", what and f"from {what}")
        case n.Event(n.Verb.REMOVE_INK_DROP | n.Verb.GET_INK_DROP as verb):
            return verb.replace("ink", "an ink")
        case n.Event(n.Verb.CHOOSE, manner=manner):
            return f"choose {what} for {_OCCASIONS[manner]}"
        case n.Event(n.Verb.BOOST):
            return f"use the Boost ability of {what}"
    return f"{pattern.verb} {what}"


def _happening(pattern: n.Event) -> str:
    """What a card does or has done to it."""
    other, manner = pattern.other and cards(pattern.other), pattern.manner
    match pattern:
        case n.Event(n.Verb.BE_BANISHED) if manner in _BANISHED:
            return _BANISHED[manner]
        case n.Event(n.Verb.BE_BANISHED | n.Verb.BE_CHALLENGED | n.Verb.DISCARD as verb):
            return phrase("are", _PARTICIPLES[verb], manner)
        case n.Event(n.Verb.PUT, origin=n.In() as origin, destination=None):
            return f"leave {zone(origin)}"
        case n.Event(n.Verb.PUT):
            return phrase("are", "put" if pattern.destination else "moved", _between(pattern))
        case n.Event(n.Verb.DEAL_DAMAGE):
            return phrase("deal damage to", other, manner)
        case n.Event(n.Verb.SING):
            return phrase("sing", other, manner and f"with {manner}")
        case n.Event(n.Verb.MOVE, other=n.Selector() as to):
            return f"move {location(to)}"
        case n.Event(n.Verb.CHOOSE):
            return f"are chosen for {_OCCASIONS[manner]}"
        case n.Event(n.Verb.PLAY | n.Verb.EXERT as verb):
            return "are played" if verb is n.Verb.PLAY else "become exerted"
    return phrase(pattern.verb, other, manner)


def _between(pattern: n.Event) -> str:
    destination, origin = pattern.destination, pattern.origin
    return phrase(destination and f"into {zone(destination)}", origin and f"from {zone(origin)}")


def trigger(when: n.Trigger) -> str:
    pattern = when.event
    if pattern.verb in (n.Verb.START_TURN, n.Verb.END_TURN):
        return f"at the {pattern.verb.split()[0]} of {possessive(pattern.who) if pattern.who else 'the'} turn"
    nth = when.nth and f"for the {ORDINALS[when.nth]} time each turn"
    return phrase("whenever", event(pattern), when.provided and proviso(when.provided), nth)


def proviso(provided: n.Condition) -> str:
    match provided:
        case n.Turn(whose):
            return f"during {possessive(whose)} turn"
        case n.Is(n.Subject(), filter):
            return f"while {_description(filter).removeprefix('are ')}"
        case n.Not(inner):
            return f"unless {condition(inner)}"
    return f"while {condition(provided)}"


@writes(n.Condition)
def condition(fact: n.Condition) -> str:
    match fact:
        case n.And(facts):
            return " and ".join(map(condition, facts))
        case n.Has(who, holding) | n.Not(n.Has(who, holding)):
            have = agreeing("don't have" if isinstance(fact, n.Not) else "have", is_singular(who))
            return f"{player(who)} {have} {_holding(holding, 'your' if who == n.You() else 'their')}"
        case n.Exists(n.This() | n.Ref() as of):
            return f"{subject(of)} {_be(of)} in play"
        case n.Is(of, filter):
            return f"{subject(of)} {agreeing(_description(filter), is_singular(of))}"
        case n.Happened(pattern, period):
            return f"{event(pattern, past=True)} {period}"
        case n.Not(n.Happened(pattern, period)) if pattern.who:
            return f"{player(pattern.who)} didn't {_deed(pattern)} {period}"
        case n.Not(n.Happened(n.Event(cards=n.Cards() as of) as pattern, period)):
            return f"none of {event(n.changed(pattern, cards=n.changed(of, pick='all', count=None)), True)} {period}"
        case n.Nth(nth, n.Event(verb, n.Player() as who, destination=destination)):
            done = f"put into {zone(destination)}" if destination else "drawn"
            return f"it's the {ORDINALS[nth]} card {player(who)} {_have(who)} {done} this turn"
        case n.Nth(nth, n.Event(verb)):
            return f"it's the {ORDINALS[nth]} {verb} this turn"
        case n.Turn(whose):
            return f"it's {possessive(whose).replace('each opponent', 'an opponent')} turn"
        case n.Not(n.FirstPlayer()):
            return "you're not the first player"
        case n.Not(n.Done(either=False)):
            return "you don't"
    return own_words(fact)


def _description(filter: n.Filter) -> str:
    match filter:
        case n.AnyOf(options):
            return "are " + " or ".join(map(_one, options))
        case n.OfType() | n.AllOf():
            return f"are {_one(filter)}"
        case n.ThatName():
            return "are the named card"
    words = _filter(filter, False)[1]
    return f"have {words.removeprefix('with ')}" if words.startswith("with ") else f"are {words}"


def _holding(holding: n.Holding, whose: str) -> str:
    what, comparison, than = holding.what, holding.bound.comparison, holding.bound.than
    if isinstance(what, n.Cards) and holding.bound == n.Bound(">=", 1):
        options = next((f.filters for f in what.filters if isinstance(f, n.AnyOf) and n.find(f, n.OfType)), None)
        kinds = map(_spread, options) if options else [what.filters]
        stock = " or ".join(cards(n.Cards("some", 1, filters)) for filters in kinds)
        return _placed(stock, what, whose)
    if isinstance(what, n.Cards):
        stock = _placed(kind(what.filters, plural=than != 1), what, whose)
    elif what == "ink drop" and holding.bound == n.Bound(">=", 1):
        return "an ink drop"
    else:
        stock = what.replace("drop", "drops")
    more = "fewer" if "<" in comparison else "more"
    if isinstance(than, n.Player):
        return f"the most {stock}" if comparison == ">=" else f"{more} {stock} than {player(than)}"
    if comparison == "=":
        return f"only {than} {stock}" if than else f"no {stock}"
    return f"{than} or {more} {stock}" if "=" in comparison else f"{more} than {than} {stock}"


def _placed(stock: str, what: n.Cards, whose: str) -> str:
    if any(isinstance(f, n.In) for f in what.filters):
        return stock.replace("in their ", f"in {whose} ")
    return stock if n.find(what, n.At) else f"{stock} in play"
