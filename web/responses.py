"""What every response gets: security headers, caching and compression."""

import gzip
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from flask import Flask, Response, request

_SECURITY = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "manifest-src 'self'; worker-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    # A ruling's address holds its whole content.
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_WORTH_COMPRESSING = 600
_A_YEAR = 365 * 24 * 3600


def install(app: Flask) -> None:
    app.config["SEND_FILE_MAX_AGE_DEFAULT"] = _A_YEAR
    app.url_defaults(_stamp_static_files)
    app.after_request(_finish)


@cache
def release() -> str:
    """Changes with any static file or template, so that browsers drop their copies."""
    root = Path(__file__).parent
    files = sorted([*root.glob("**/static/**/*.*"), *root.glob("**/templates/**/*.*")])
    return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:10]


def _stamp_static_files(endpoint: str, values: dict[str, Any]) -> None:
    if endpoint.rpartition(".")[2] == "static":
        values.setdefault("v", release())


def _finish(response: Response) -> Response:
    for name, value in _SECURITY.items():
        response.headers.setdefault(name, value)
    response.headers.setdefault("Cache-Control", "no-cache")
    # A compressed page's size gives its secrets away, so private pages go as they are.
    if response.status_code == 200 and not response.cache_control.no_store and response.mimetype != "image/png":
        response.vary.add("Accept-Encoding")
        _compress(response)
    return response


def _compress(response: Response) -> None:
    if request.accept_encodings["gzip"] and not response.content_encoding:
        response.direct_passthrough = False
        if len(body := response.get_data()) > _WORTH_COMPRESSING:
            response.set_data(gzip.compress(body, 5, mtime=0))
            response.content_encoding = "gzip"
