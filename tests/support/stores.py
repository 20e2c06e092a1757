"""A stand-in for Google Play's web site, an F-Droid repository and a file server, on loopback.

The formats follow google-play-scraper's readers and fdroidserver's index, not traffic from the real services.
"""

import contextlib
import hashlib
import json
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

from mobileviews.installers.apk import read_apk

PAGE = 3  # Search results.


def sparse(fields):
    """Nested arrays with these values at these places, and null elsewhere."""
    root = []
    for place, value in fields.items():
        array = root
        for depth, index in enumerate(place, 1):
            array.extend([None] * (index + 1 - len(array)))
            array[index] = value if depth == len(place) else array[index] or []
            array = array[index]
    return root


class Store(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.fdroid_url = f"{self.url}/fdroid/repo"
        self.play, self.fdroid, self.requests = {}, {}, []
        self.files = {}
        """By path: bytes, or a status, headers and bytes."""
        self.faults = []
        """Answers like those, which the next requests get whatever they ask."""
        self.publish()

    def environment(self, folder):
        return {
            "MOBILEVIEWS_PLAY_URL": self.url,
            "MOBILEVIEWS_FDROID_URL": self.fdroid_url,
            "MOBILEVIEWS_CACHE": str(folder / "cache"),
            "MOBILEVIEWS_STORE_PAUSE": "0",
        }

    def add_play(self, package, *, title=None, category="TOOLS", rating=4.5, installs=1000, cents=0, version="1.0"):
        offer = [cents * 10_000, "USD", f"${cents / 100:.2f}" if cents else ""]
        self.play[package] = (title or package, category, rating, installs, offer, version)

    def add_fdroid(self, package, *builds, title=None, category="System", beta=()):
        """`builds` are APKs, `category` may be a list, and `beta` has version codes."""
        versions = {}
        for content in builds:
            with tempfile.TemporaryDirectory() as folder:
                Path(folder, "a.apk").write_bytes(content)
                apk = read_apk(Path(folder, "a.apk"))
            file = self._host(f"/{package}_{apk.version_code}.apk", content)
            manifest = {"versionName": apk.version_name, "versionCode": apk.version_code}
            manifest["usesSdk"] = {"minSdkVersion": apk.needs.min_sdk, "targetSdkVersion": 34}
            manifest |= {"nativecode": apk.needs.abis} if apk.needs.abis else {}
            channels = {"releaseChannels": ["Beta"]} if apk.version_code in beta else {}
            versions[file["sha256"]] = {"added": 1, "file": file, "manifest": manifest, **channels}
        categories = [category] if isinstance(category, str) else category
        metadata = {"name": {"de": "Name", "en-US": title or package}, "categories": categories, "license": "MIT"}
        self.fdroid[package] = {"metadata": metadata, "versions": versions}
        self.publish()

    def publish(self):
        index = {"repo": {"address": "https://origin.invalid/repo", "timestamp": 1}, "packages": self.fdroid}
        file = self._host("/index-v2.json", json.dumps(index).encode()) | {"numPackages": len(self.fdroid)}
        self._host("/entry.json", json.dumps({"timestamp": 1, "version": 20002, "index": file, "diffs": {}}).encode())

    def answer(self, path, query):
        if self.faults:
            return self.faults.pop(0)
        if path == "/store/apps/details" and query["id"] in self.play:
            return _page("ds:5", sparse({(1, 2): self._details(query["id"])}))
        if path == "/work/search":
            apps, token = self._search(query["q"], 0)
            return _page("ds:1", sparse({(0, 1, 0, 0, 0): apps, (0, 1, 0, 0, 7, 1): token}) if apps else [])
        if path == "/_/PlayStoreUi/data/batchexecute":
            (((call, arguments, _, _),),) = json.loads(query["f.req"])
            result = {"vyAe2": self._chart, "qnKhOb": self._more}[call](json.loads(arguments)[0])
            envelope = [["wrb.fr", call, json.dumps(result), None, None, None, "generic"], ["di", 31]]
            line = json.dumps(envelope, separators=(",", ":"))
            framed = f'{len(line)}\n{line}\n10\n[["e",4]]\n' if query.get("rt") == "c" else line
            return f")]}}'\n\n{framed}".encode()
        return self.files.get(path, (404, {}, b"Not Found"))

    def _host(self, name, content):
        self.files[f"/fdroid/repo{name}"] = content
        return {"name": name, "sha256": hashlib.sha256(content).hexdigest(), "size": len(content)}

    def _details(self, package):
        title, category, rating, installs, offer, version = self.play[package]
        fields = {(0, 0): title, (13,): [f"{installs:,}+", installs, installs + 234], (51, 0): [str(rating), rating]}
        fields |= {(57, 0, 0, 0, 0, 1, 0): offer, (68, 0): "Maker", (79, 0, 0): [category.title(), None, category]}
        return [*sparse(fields), {"141": [[[version]]]}]

    def _chart(self, request):
        limit, (_, _, wanted) = request[1][0][1][1], request[2]
        apps = [
            [sparse({(0, 0): package, (3,): title, (4,): [str(rating), rating], (8, 1, 0): offer, (14,): "Maker"})]
            for package, (title, category, rating, _, offer, _) in self.play.items()
            if category == wanted and not offer[0]
        ]
        return sparse({(0, 1, 0, 28, 0): apps[:limit]})

    def _more(self, request):
        apps, token = self._search(*json.loads(request[3]))
        return sparse({(0, 0, 0): apps, (0, 0, 7, 1): token})

    def _search(self, words, start):
        apps = [
            sparse({(2,): title, (6, 0, 2, 1, 1): rating, (7, 0, 3, 2, 1, 0): offer, (12, 0): package})
            for package, (title, _, rating, _, offer, _) in self.play.items()
            if words.lower() in title.lower()
        ]
        return apps[start : start + PAGE], json.dumps([words, start + PAGE]) if apps[start + PAGE :] else None


def _page(key, data):
    scripts = (
        f"<script>AF_initDataCallback({{key: '{name}', hash: '7', data:{text}, sideChannel: {{}}}});</script>"
        for name, text in (("ds:0", "[]"), (key, json.dumps(data).replace("<", "\\u003c")), ("ds:11", "[1]"))
    )
    return f"<!doctype html><html><body>{''.join(scripts)}</body></html>".encode()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url, form = urlsplit(self.path), self.rfile.read(int(self.headers.get("content-length", 0))).decode()
        self.server.requests.append(self.path)
        answer = self.server.answer(unquote(url.path), dict(parse_qsl(url.query) + parse_qsl(form)))
        status, headers, body = answer if isinstance(answer, tuple) else (200, {"Content-Length": len(answer)}, answer)
        with contextlib.suppress(OSError):  # The client may have given up.
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    def do_POST(self):
        self.do_GET()

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def store_server(tls=None):
    """`tls` is a server's SSL context."""
    with Store() as store:
        if tls:
            store.socket, store.url = tls.wrap_socket(store.socket, server_side=True), f"https{store.url[4:]}"
        threading.Thread(target=store.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield store
        finally:
            store.shutdown()
