"""What makes the site an app that works with no connection: the manifest, the service worker and its library."""

import gzip
import json
from collections.abc import Iterator
from hashlib import sha256
from itertools import groupby
from pathlib import Path

from flask import Blueprint, Response, current_app, jsonify, render_template, request, url_for

from web import markup
from web.context import judge, until_sync
from web.pages.previews import card_preview, passage_preview, with_subrules
from web.responses import release

blueprint = Blueprint("offline", __name__)

_PAGES = ("asking.home", "offline.page", "offline.library", "cards.names", "rules.glossary", "guide.guide")


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    icons = [
        {"src": url_for("static", filename=f"icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    response = jsonify(
        name="Lorcana Judge",
        short_name="Judge",
        start_url="/",
        display="standalone",
        background_color="#191736",
        theme_color="#191736",
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response


@blueprint.get("/worker.js")
def worker() -> Response:
    """Its text changes with each release and each sync, which makes browsers fetch everything afresh."""
    static = Path(current_app.static_folder or "")
    files = [url_for("static", filename=file.name) for file in sorted(static.iterdir()) if file.suffix != ".png"]
    pages = [*map(url_for, _PAGES), *(url_for("rules.document", doc=doc) for doc in markup.DOCUMENTS)]
    edition = sha256(f"{release()} {judge().library.newest_file}".encode()).hexdigest()[:12]
    return Response(render_template("worker.js", edition=edition, kept=files + pages), mimetype="text/javascript")


@blueprint.get("/offline")
def page() -> str:
    return render_template("offline.html")


@blueprint.get("/offline/library.json")
def library() -> Response:
    if request.accept_encodings["gzip"]:
        return Response(_compressed_library(), mimetype="application/json", headers={"Content-Encoding": "gzip"})
    return Response(gzip.decompress(_compressed_library()), mimetype="application/json")


@until_sync
def _compressed_library() -> bytes:
    return gzip.compress(json.dumps(list(_previews()), ensure_ascii=False).encode(), 6)


def _previews() -> Iterator[tuple[str, str, str, str]]:
    """Every preview, as its document, its reference, its title and its HTML."""
    held = judge().library
    for term, entries in groupby(held.passages("glossary"), lambda entry: entry.ref):
        yield "glossary", term, term, passage_preview(list(entries))
    for doc in markup.DOCUMENTS:
        rules = held.passages(doc)
        for rule in rules:
            yield doc, rule.ref, rule.title if rule.heading else "", passage_preview(with_subrules(rule, rules))
    for card in held.cards(quest=True):
        yield "card", card.full_name, card.full_name, card_preview(card)
