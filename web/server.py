"""The app under waitress."""

import logging
import sys
from typing import Any

from waitress.server import create_server

from resolver import Judge, JudgeError
from web.app import MAX_REQUEST_BYTES, create_app
from web.context import THREADS

MAX_HEADER_BYTES = 65_536


def listen(judge: Judge, host: str, port: int, proxy: str | None = None) -> Any:
    """A server that has its port and its library, ready to `run`."""
    judge.library.card_names()
    # A quick request waits this long for the interpreter after each query, while a costly ruling runs.
    sys.setswitchinterval(0.001)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    forwarded: dict[str, Any] = {"trusted_proxy": proxy, "trusted_proxy_headers": "x-forwarded-proto x-forwarded-host"}
    try:
        return create_server(
            create_app(judge),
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


def port_of(server: Any) -> int:
    """A name with several addresses, such as localhost, gives a server of another kind."""
    return int(server.effective_listen[0][1] if hasattr(server, "effective_listen") else server.effective_port)
