"""A server that can be stopped and started, a table to play on, and a way to read a page."""

import html
import re
import threading

from werkzeug.serving import WSGIRequestHandler, make_server

from web import links

QUESTION = "My Marshmallow - Persistent Guardian challenges their exerted Cheshire Cat - Not All There. What happens?"
TABLE = {
    "players": {
        "me": {
            "lore": 12,
            "ink": 8,
            "hand": ["Smash", "Elsa - Spirit of Winter", 2],
            "play": [
                "Mickey Mouse - True Friend",
                {"card": "Stitch - New Dog", "drying": True},
                "Pride Lands - Pride Rock",
            ],
        },
        "opp": {
            "discard": ["Dragon Fire"],
            "play": [
                {"card": "Flounder - Voice of Reason", "exerted": True},
                "Te Kā - Heartless",
                "Goons - Maleficent's Underlings",
            ],
        },
    }
}


def link(*actions):
    return links.pack(TABLE | {"actions": list(actions)})


def ask(client, question):
    return client.get("/ask", query_string={"q": question})


def plain_text(response):
    return html.unescape(re.search(r'id="plain-text"[^>]*>(.*?)</', response.text, re.DOTALL)[1])


def text_of(page):
    """Of a response, or of a piece of HTML."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", getattr(page, "text", page))).split())


class _Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


class Site:
    def __init__(self, app, port=0):
        self._server = make_server("127.0.0.1", port, app, threaded=True, request_handler=_Quiet)
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}"
        self._thread = threading.Thread(target=self._server.serve_forever, args=[0.02])
        self._thread.start()

    def stop(self):
        self._server.shutdown()
        self._thread.join()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
