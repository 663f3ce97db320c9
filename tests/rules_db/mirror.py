"""A local server that stands in for the download sources."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Mirror(ThreadingHTTPServer):
    """`files` maps a name to its bytes, a status code, or a function that answers by itself."""

    def __init__(self, missing=404):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.missing = missing
        self.files = {}
        self.asked = []
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def stand_in(self, monkeypatch):
        monkeypatch.setenv("LORCANA_JUDGE_CARDS_URL", f"{self.url}/allCards.json")
        monkeypatch.setenv("LORCANA_JUDGE_DOCUMENTS_URL", self.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1", prepend=",")

    def publish_cards(self, content):
        self.files["allCards.json"] = content
        self.files["allCards.json.md5"] = hashlib.md5(content).hexdigest().encode()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path[1:])
        file = self.server.files.get(self.path[1:], self.server.missing)
        if callable(file):
            file(self)
        elif isinstance(file, int):
            self.send_error(file)
        else:
            self.answer(200, file, {"Content-Length": len(file)})

    def answer(self, status, body, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
