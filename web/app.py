"""The app factory."""

from flask import Flask

from resolver import Judge
from web import api, board, context, desk, errors, markup, responses
from web.pages import BLUEPRINTS

MAX_REQUEST_BYTES = 1_000_000


def create_app(judge: Judge | None = None) -> Flask:
    """A WSGI app. It keeps nothing between requests but caches, so several may share one library."""
    app = Flask("web")
    app.config.update(MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES, MAX_FORM_MEMORY_SIZE=MAX_REQUEST_BYTES)
    app.json.sort_keys = False  # type: ignore[attr-defined]  # Players are listed in turn order.
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    context.install(app, judge or Judge())
    for part in (errors, markup, responses):
        part.install(app)
    for blueprint in (*BLUEPRINTS, board.blueprint, api.blueprint, *desk.blueprints):
        app.register_blueprint(blueprint)
    return app
