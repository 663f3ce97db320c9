"""The board's pages: setting up, playing, and starting a game from a deck list."""

import secrets
from collections.abc import Mapping
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from resolver import Field, Judge, JudgeError
from web import context, links
from web.board.draft import Draft, Json
from web.context import engine
from web.pages.rulings import card_names

blueprint = Blueprint("board", __name__, url_prefix="/board")

_EMPTY: Json = {"players": {"me": {}, "opp": {}}}


@blueprint.get("")
def empty() -> str:
    with engine() as judge:
        return _setup_page(judge, _EMPTY)


@blueprint.get("/<link>")
def play(link: str) -> str:
    with engine() as judge:
        return _play_page(judge, links.unpack(link).situation)


@blueprint.get("/<link>/setup")
def setup(link: str) -> str:
    with engine() as judge:
        return _setup_page(judge, links.unpack(link).situation)


@blueprint.post("/<link>")
@blueprint.post("/<link>/setup")
def edit(link: str) -> ResponseReturnValue:
    """Makes one change and goes to the new board's link. A change that can't be made leaves the board as it was."""
    situation, setting_up = links.unpack(link).situation, request.path.endswith("/setup")
    with engine() as judge:
        try:
            draft = Draft(judge, situation)
            _change(draft, request.form)
            edited = links.pack(draft.situation)
            Draft(judge, draft.situation)
            judge.board(draft.situation)
        except JudgeError as error:
            return (_setup_page if setting_up else _play_page)(judge, situation, error), 400
    return redirect(url_for(".setup" if setting_up else ".play", link=edited), 303)


def _change(draft: Draft, form: Mapping[str, str]) -> None:
    if "take" in form:
        draft.actions.append(links.load(form["take"]))
    elif "decide" in form:
        draft.decide(links.load(form["decide"]))
    elif "undo" in form:
        draft.undo()
    elif "restart" in form:
        draft.actions.clear()
    elif "remove" in form:
        draft.remove(form["remove"])
    elif "zone" in form:
        draft.add(form["player"], form["zone"], form["name"])
    elif "card" in form:
        draft.change_card(form["card"], form)
    elif "player" in form:
        draft.change_player(form["player"], form)
    else:
        draft.change_game(form)


def _play_page(judge: Judge, situation: Json, error: JudgeError | None = None) -> str:
    draft, board = Draft(judge, situation), judge.board(situation)
    link, names = links.pack(draft.situation), card_names(board)
    return render_template("board/play.html", board=board, draft=draft, link=link, names=names, error=error)


def _setup_page(judge: Judge, situation: Json, error: JudgeError | None = None) -> str:
    draft, about = Draft(judge, situation), request.args.get("about", "")
    named = [
        card.id for card in draft.cards.values() if card.name.casefold() in about.casefold() and card.zone == "play"
    ]
    return render_template(
        "board/setup.html",
        draft=draft,
        link=links.pack(draft.situation),
        error=error,
        about=about,
        opened=named[0] if len(named) == 1 else None,
        formats=judge.desk.formats()["formats"],
        difficulties=judge.choices()["difficulties"],
        format=draft.format,
    )


@blueprint.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    """Deck lists, then the opening hands to alter, then the board. The form carries everything along."""
    form, formats = request.form, context.judge().desk.formats()["formats"]
    if request.method == "GET":
        return render_template("board/new.html", formats=formats, form=form)
    try:
        game = _dealt(form)
    except JudgeError as error:
        return render_template("board/new.html", formats=formats, form=form, problem=error.message), 400
    if game["alters_hands"] and "dealt" not in form:
        return render_template("board/hands.html", game=game, form=form)
    return redirect(url_for(".play", link=links.pack(game["situation"])), 303)


def _dealt(form: Any) -> Json:
    order = ("opp", "me") if form.get("first") == "opp" else ("me", "opp")
    if context.judge().desk.format(form.get("format", "constructed"))["format"]["teams"]:
        order = ("me", "Ursula")
    lists = dict.fromkeys(order, form.get("opp", "").strip() or None) | {"me": form.get("me", "")}
    seed = Field(form.get("seed", "").strip() or secrets.randbelow(10**6), "Shuffle number").number(10**18)
    altered = {player: form.getlist(f"alter-{player}", int) for player in order}
    with engine() as judge:
        game = judge.new_game({each: lists[each] for each in order}, form.get("format", "constructed"), seed, altered)
        Draft(judge, game["situation"])
    return game
