"""The baseline that any crawler must beat: random controls, as fast as the phone allows.

    baseline.py SERIAL PACKAGE SEED

It has no safety rules and starts u2.jar unguarded, so it is for simulated phones only.
"""

import contextlib
import json
import os
import random
import re
import socket
import sys
import time
from typing import Any, TypeAlias
from xml.etree import ElementTree as ET

Call: TypeAlias = tuple[Any, ...]

_JAR = "/data/local/tmp/u2.jar"
_BACK: Call = ("pressKeyCode", 4)
_PAUSE = 0.3
_STEPS_OUTSIDE = 3


class Remote:
    """A phone's shell and u2.jar, through the adb server."""

    def __init__(self, serial: str) -> None:
        self._serial = serial
        self.shell(f"echo stand-in > {_JAR}")
        self._server = self._open(f"shell:CLASSPATH={_JAR} app_process / com.wetest.uia2.Main -p 9008").makefile("rb")
        next(line for line in self._server if b"listening" in line)

    def _open(self, service: str) -> socket.socket:
        link = socket.create_connection(("127.0.0.1", int(os.environ["ANDROID_ADB_SERVER_PORT"])), 60)
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for request in (f"host:transport:{self._serial}".encode(), service.encode()):
            link.sendall(b"%04x%s" % (len(request), request))
            if link.recv(4) != b"OKAY":
                raise ConnectionError(service)
        return link

    def shell(self, line: str) -> None:
        with self._open(f"shell:{line}") as link:
            link.makefile("rb").read()

    def call(self, method: str, *params: object) -> Any:  # noqa: ANN401 - whatever the method gives
        body = json.dumps({"id": 1, "method": method, "params": params}).encode()
        head = b"POST /jsonrpc/0 HTTP/1.1\r\nConnection: close\r\nContent-Length: %d\r\n\r\n" % len(body)
        with self._open("tcp:9008") as link:
            link.sendall(head + body)
            return json.loads(link.makefile("rb").read().partition(b"\r\n\r\n")[2]).get("result")


def choices(root: ET.Element) -> list[Call]:
    found = [_BACK]
    for view in root.iter("node"):
        left, top, right, bottom = map(int, re.findall(r"-?\d+", view.attrib["bounds"]))
        x, y, reach = (left + right) // 2, (top + bottom) // 2, (bottom - top) * 2 // 5
        if view.get("clickable") == "true":
            found.append(("click", x, y, 30))
        if view.get("scrollable") == "true":
            found += [("swipe", x, y + reach, x, y - reach, 20), ("swipe", x, y - reach, x, y + reach, 20)]
    return found


def main(serial: str, package: str, seed: str) -> None:
    """Outside the app it presses BACK, and starts the app anew if that does not help."""
    phone, dice, outside = Remote(serial), random.Random(seed), _STEPS_OUTSIDE
    while True:
        if outside >= _STEPS_OUTSIDE:
            phone.shell(f"am start -S -W -n {package}/.MainActivity")
            outside = 0
        root = ET.fromstring(phone.call("dumpWindowHierarchy", False, 200, True))  # noqa: FBT003, S314
        phone.call("takeScreenshot", 1, 80)
        outside = 0 if root[0].get("package") == package else outside + 1
        phone.call(*dice.choice([_BACK] if outside else choices(root)))
        time.sleep(_PAUSE)


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        main(*sys.argv[1:])
