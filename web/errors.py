"""Errors: as JSON under /api/, and as a page elsewhere."""

from flask import Flask, Response, current_app, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException

from resolver import JudgeError, NotFound

_MESSAGES = {
    404: "There is nothing at this address.",
    413: "That is too much to read: the limit is {limit:,} bytes.",
    500: "Something went wrong on the server, and its log has the details. No ruling was given.",
}


def install(app: Flask) -> None:
    app.register_error_handler(JudgeError, _refused)
    app.register_error_handler(HTTPException, _failed)


def _refused(error: JudgeError) -> Response:
    missing = isinstance(error, NotFound) and request.method == "GET"
    return _shown(error.as_answer(), 404 if missing else 400)


def _failed(error: HTTPException) -> Response:
    code, message = error.code or 500, error.description
    if code in _MESSAGES and message == type(error).description:
        message = _MESSAGES[code].format(limit=current_app.config["MAX_CONTENT_LENGTH"])
    response = _shown({"status": "error", "message": message}, code)
    response.headers.extend([header for header in error.get_headers() if header[0] != "Content-Type"])
    return response


def _shown(error: dict[str, object], code: int) -> Response:
    if request.path.startswith("/api/"):
        return make_response(jsonify(error), code)
    try:
        return make_response(render_template("error.html", error=error, code=code), code)
    except JudgeError as damage:  # Every page reads the library.
        return Response(damage.message, 503, mimetype="text/plain")
