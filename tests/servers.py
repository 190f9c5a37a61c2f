"""Small HTTP servers on loopback."""

import contextlib
import hashlib
import json
import re
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

COMMIT = "0123456789abcdef0123456789abcdef01234567"


class Handler(BaseHTTPRequestHandler):
    def send(self, status, body, headers=None):
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        with contextlib.suppress(ConnectionError):
            self.send_response(status)
            for name, value in (
                {"Content-Type": "application/json", "Content-Length": len(body)} | (headers or {})
            ).items():
                self.send_header(name, str(value))
            self.end_headers()
            if self.command != "HEAD":
                self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(handler):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextlib.contextmanager
def refusing():
    """The address of a port that is ours, and on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


def hub(folder):
    """Serves a folder as the data set test/pairs, to the real Hub client."""
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    ids = {name: hashlib.sha1(b"blob %d\0%b" % (len(content), content)).hexdigest() for name, content in files.items()}

    class Hub(Handler):
        def do_GET(self):
            route = re.match(r"(?:/api)?/datasets/test/pairs(?:/(revision|tree|resolve)/([^/?]+)/?([^?]*))?", self.path)
            if not route:
                return self.send(404, {}, {"X-Error-Code": "RepoNotFound"})
            if route[2] not in (None, "main", COMMIT):
                return self.send(404, {}, {"X-Error-Code": "RevisionNotFound"})
            if route[1] == "resolve":
                return self.send(200, files[route[3]], {"ETag": f'"{ids[route[3]]}"', "X-Repo-Commit": COMMIT})
            if route[1] == "tree":
                return self.send(
                    200, [{"type": "file", "path": name, "size": len(files[name]), "oid": ids[name]} for name in files]
                )
            return self.send(
                200, {"id": "test/pairs", "sha": COMMIT, "siblings": [{"rfilename": name} for name in files]}
            )

        do_HEAD = do_GET

    return serving(Hub)
