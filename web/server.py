"""The app under waitress."""

import gc
import json
import logging
import sys
from typing import Any

from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server
from waitress.task import ErrorTask

from resolver import Judge, JudgeError
from web.app import MAX_REQUEST_BYTES, create_app
from web.context import THREADS

MAX_HEADER_BYTES = 65_536

_TOO_BIG = {
    413: f"That is too much to read: the limit is {MAX_REQUEST_BYTES:,} bytes.",
    431: f"That address is too long: the limit is {MAX_HEADER_BYTES:,} bytes, with the headers.",
}


class _Refusal(ErrorTask):
    """What waitress turns away before the app sees it, in the app's words: as JSON, except to a browser."""

    def execute(self) -> None:
        request: Any = self.request
        error, for_browser = request.error, "text/html" in request.headers.get("ACCEPT", "")
        message = _TOO_BIG.get(error.code, f"{error.reason}.")
        body = (message if for_browser else json.dumps({"status": "error", "message": message})).encode()
        self.status, self.content_length = f"{error.code} {error.reason}", len(body)
        kind = "text/plain" if for_browser else "application/json"
        self.response_headers = [("Content-Type", kind), ("Connection", "close")]
        self.close_on_finish = True
        self.write(body)


class _Channel(HTTPChannel):
    error_task_class = _Refusal


def listen(judge: Judge, host: str, port: int, proxy: str | None = None) -> Any:
    """A server that has its port and its library, ready to `run`."""
    # Otherwise each of the first rulings would build its own parser and indexes, all at once.
    judge.parse("Draw a card.")
    judge.ask("I end my turn. What happens?")
    # The indexes last as long as the server, so the collector needn't keep walking them.
    gc.freeze()
    # A quick request waits this long for the interpreter after each query, while a costly ruling runs.
    sys.setswitchinterval(0.001)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    forwarded: dict[str, Any] = {"trusted_proxy": proxy, "trusted_proxy_headers": "x-forwarded-proto x-forwarded-host"}
    sockets: dict[int, Any] = {}
    try:
        server = create_server(
            create_app(judge),
            sockets,
            host=host,
            port=port,
            threads=THREADS,
            connection_limit=400,
            channel_timeout=30,
            max_request_header_size=MAX_HEADER_BYTES,
            # The app explains its own limit. Far past it, waitress refuses before reading.
            max_request_body_size=4 * MAX_REQUEST_BYTES,
            **(forwarded if proxy else {}),
        )
    except (OSError, ValueError) as error:
        reason = str(getattr(error, "strerror", None) or error).rstrip(".")
        raise JudgeError(f"Can't listen on {host}, port {port}: {reason}. Try another --host or --port.") from None
    for listener in sockets.values():
        if isinstance(listener, BaseWSGIServer):
            listener.channel_class = _Channel
    return server


def port_of(server: Any) -> int:
    """A name with several addresses, such as localhost, gives a server of another kind."""
    return int(server.effective_listen[0][1] if hasattr(server, "effective_listen") else server.effective_port)
