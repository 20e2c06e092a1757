"""Serves the current folder on a free loopback port, prints the port, and ends when standard input closes.

    serve.py static | wsgi MODULE:NAME | command WORD...

This runs in the app's own virtual environment, so it uses the standard library alone.
"""

import contextlib
import importlib
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer, ThreadingMixIn
from wsgiref.simple_server import WSGIServer, make_server

HOST = "127.0.0.1"


class _Files(SimpleHTTPRequestHandler):
    def do_POST(self) -> None:
        """The forms of static apps post to plain pages."""
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.send_response(HTTPStatus.SEE_OTHER)
        self.send_header("Location", self.path)
        self.end_headers()

    def list_directory(self, path: str | os.PathLike[str]) -> None:  # noqa: ARG002
        self.send_error(HTTPStatus.NOT_FOUND)


class _ThreadingWSGIServer(ThreadingMixIn, WSGIServer):
    daemon_threads = True


def _stay_offline(event: str, _arguments: object) -> None:
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        raise OSError("This app runs offline.")


def _start_thread(application: str | None) -> int:
    sys.addaudithook(_stay_offline)
    TCPServer.request_queue_size = 64
    server: TCPServer
    if application:
        sys.path[0] = str(Path.cwd())
        module, name = application.split(":")
        server = make_server(HOST, 0, getattr(importlib.import_module(module), name), _ThreadingWSGIServer)
    else:
        server = ThreadingHTTPServer((HOST, 0), _Files)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server.server_address[1]


def _start_process(words: list[str]) -> int:
    with socket.create_server((HOST, 0)) as probe:
        port: int = probe.getsockname()[1]
    command = [word.replace("{port}", str(port)) for word in words]
    server = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    while server.poll() is None:
        with contextlib.suppress(ConnectionRefusedError), socket.create_connection((HOST, port)):
            return port
        time.sleep(0.1)
    raise SystemExit(server.returncode)


def main(kind: str, *words: str) -> None:
    """Must lead a process group of its own, so that the server's children end with it."""
    announce, sys.stdout = sys.stdout, sys.stderr
    port = _start_process(list(words)) if kind == "command" else _start_thread(words[0] if kind == "wsgi" else None)
    print(port, file=announce, flush=True)
    sys.stdin.read()
    os.killpg(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    main(*sys.argv[1:])
