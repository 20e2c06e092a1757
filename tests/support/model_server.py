"""A scripted OpenAI-compatible server on loopback."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.requests.append(request)
        reply = self.server.script(request)
        status, body = reply if isinstance(reply, tuple) else (200, _completion(reply))
        with contextlib.suppress(OSError):  # The client may have given up.
            self.send_response(status)
            self.send_header("content-type", "application/json")
            self.send_header("retry-after-ms", "1")
            self.end_headers()
            self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    def log_message(self, *_):
        pass


def _completion(content):
    message = {"role": "assistant", "content": content if isinstance(content, str) else json.dumps(content)}
    choices = [{"index": 0, "message": message, "finish_reason": "stop"}]
    return {"choices": choices, "usage": {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}}


@contextlib.contextmanager
def model_server(script):
    """`script` takes a request, and gives a reply's text, a dict for JSON text, or a status with a raw body.

    The server that is yielded has `url` and `requests`.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.script, server.requests, server.url = script, [], f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def text_of(request):
    """All the text in a request's messages."""
    contents = (message["content"] for message in request["messages"])
    return "\n".join(
        each if isinstance(each, str) else "\n".join(part.get("text", "") for part in each) for each in contents
    )
