"""The JSON API. Each endpoint is one call on the facade, and is declared once for both Flask and OpenAPI."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, request, url_for

from resolver import Field, JudgeError
from web import desk, links, openapi, recent
from web.context import engine, judge, until_sync
from web.turns import Turns

Json = dict[str, Any]
View = Callable[..., Json]

blueprint = Blueprint("api", __name__, url_prefix="/api/v1")

_PATHS: dict[str, Json] = {}
_MOST_RESULTS = 100
_reading_the_pool = Turns(at_once=1)


def _endpoint(route: str, answer: str = "Answer", body: str = "", **query: str) -> Callable[[View], View]:
    """With a `body` it is a POST. `answer` and `body` name schemas. A description in brackets is of an option."""

    def register(view: View) -> View:
        method = "post" if body else "get"
        path, operation = openapi.operation(blueprint.url_prefix + route, view, answer, body, query)  # type: ignore[operator]
        _PATHS.setdefault(path, {})[method] = operation
        return blueprint.route(route, methods=[method])(view)

    return register


@_endpoint("/ask", q="The question, in plain English")
def ask() -> Json:
    """Answer any question."""
    return recent.ask(_given("q"))


@_endpoint("/ask", body="Question")
def ask_by_post() -> Json:
    """Answer any question, sent as JSON."""
    question = _fields("question")["question"].text(judge().limits()["ask"])
    return recent.ask(question)


@_endpoint("/resolve", "Ruling", "Situation")
def resolve() -> Json:
    """Rule on a situation."""
    situation = _situation()
    with engine() as ready:
        return ready.resolve(situation)


@_endpoint("/board", body="Situation")
def board() -> Json:
    """Follow one line of play: its state, then the open decision or the next actions."""
    situation = _situation()
    with engine() as ready:
        return ready.board(situation)


@_endpoint("/link", body="Situation")
def link() -> Json:
    """Make the links that open a situation as a ruling and on the board."""
    packed = links.pack(_situation())
    pages = {"ruling": "rulings.ruling", "board": "board.play"}
    return {"status": "resolved"} | {key: url_for(page, link=packed, _external=True) for key, page in pages.items()}


@_endpoint("/new-game", body="NewGame")
def new_game() -> Json:
    """Shuffle deck lists, deal and alter opening hands, and give the first situation."""
    given = {"format": Field("constructed"), "seed": Field(0), "altered": Field(None)}
    given |= _fields("decks", *given)
    decks = {name: None if deck.value is None else deck.text(100_000) for name, deck in given["decks"].pairs()}
    altered = {name: [each.number(99) for each in places.items(99)] for name, places in given["altered"].pairs()}
    with engine() as ready:
        return ready.new_game(decks, given["format"].text(), given["seed"].number(10**18), altered)


@_endpoint("/interact", first="A card's name", second="Another card's name")
def interact() -> Json:
    """Explain how two cards interact."""
    return recent.interact(_given("first"), _given("second"))


@_endpoint("/cards/<path:name>")
def card(name: str) -> Json:
    """A card's text, errata, rulings, legality and printings."""
    return judge().card(name)


@_endpoint("/readings/<path:name>")
def reading(name: str) -> Json:
    """How each ability of a card was read."""
    return {"status": "resolved"} | judge().reading(name)


@_endpoint("/complete", q="The start of a card's name", limit="(How many names; default 10)")
def complete() -> Json:
    """Complete a card's name."""
    return {"status": "resolved", "cards": judge().library.complete(_given("q"), _limit())}


@_endpoint("/rules/<number>", version="(Another CR version that the library holds)")
def rule(number: str) -> Json:
    """A rule with its subrules, such as 8.8.3, TR 3.7 or PCG 2.1."""
    return judge().rule(number, request.args.get("version"))


@_endpoint("/rule-changes", old="A CR version", new="Another CR version")
def rule_changes() -> Json:
    """What changed between two versions of the CR, word by word."""
    with engine() as ready:
        return ready.rule_changes(_given("old"), _given("new"))


@_endpoint("/define/<path:term>")
def define(term: str) -> Json:
    """A glossary term or a keyword."""
    return judge().define(term)


@_endpoint("/search", q="The words to look for", limit="(How many passages; default 10)")
def search() -> Json:
    """Search the rules, the policies, the rulings and the cards."""
    return judge().search(_given("q"), _limit())


@_endpoint("/parse", text="One ability's text")
def parse() -> Json:
    """The structure of one ability's text."""
    with engine() as ready:
        return ready.parse(_given("text"))


@_endpoint("/coverage", set="(Only this set, such as 14 or Q1)")
def coverage() -> Json:
    """How much of the card pool is understood. The first call reads every card, which can take a minute."""
    with _reading_the_pool.take():
        return judge().coverage(request.args.get("set"))


@blueprint.get("/openapi.json")
@until_sync
def description() -> Json:
    return openapi.document(_PATHS | desk.OPENAPI_PATHS)


def _given(name: str) -> str:
    if not request.args.get(name, "").strip():
        raise JudgeError(f"The query needs `{name}`.")
    return Field(request.args[name], name).text(judge().limits()["ask"])


def _limit() -> int:
    return Field(request.args.get("limit", 10), "limit").number(_MOST_RESULTS, least=1)


def _body() -> Any:
    try:
        return links.load(request.get_data().decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise JudgeError("The request's body isn't UTF-8 text.") from None


def _situation() -> Json:
    situation = _body()
    if not isinstance(situation, dict):
        raise JudgeError("Send a situation, as JSON or YAML. Plain English goes to /api/v1/ask.")
    return situation


def _fields(needed: str, *optional: str) -> dict[str, Field]:
    given = Field(_body(), "body").mapping((needed, *optional))
    if needed not in given:
        raise JudgeError(f"The body needs `{needed}`.")
    return given
