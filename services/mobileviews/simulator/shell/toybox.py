"""File and text utilities."""

import re
from collections.abc import Callable

from mobileviews.simulator.device.records import File
from mobileviews.simulator.shell.call import Call, Result, UnknownUsageError

_DISK_KB = 56_000_000


async def true(_: Call) -> Result:
    return Result()


async def echo(call: Call) -> Result:
    if call.args[:1] == ["-n"]:
        return Result(" ".join(call.args[1:]).encode())
    return Result.lines(" ".join(call.args))


def _for_each_file(name: str, call: Call, show: Callable[[str, File], bytes]) -> Result:
    files = call.phone.files
    out = b"".join(show(path, files[path]) for path in call.operands if path in files)
    err = "".join(f"{name}: {path}: No such file or directory\n" for path in call.operands if path not in files)
    return Result(out, err.encode(), int(bool(err)))


async def cat(call: Call) -> Result:
    def content(_: str, file: File) -> bytes:
        if file.data is None:
            raise UnknownUsageError
        return file.data

    return _for_each_file("cat", call, content) if call.operands else Result(call.stdin)


async def md5sum(call: Call) -> Result:
    return _for_each_file("md5sum", call, lambda path, file: f"{file.md5}  {path}\n".encode())


async def rm(call: Call) -> Result:
    result = _for_each_file("rm", call, lambda *_: b"")
    for path in call.operands:
        call.phone.files.pop(path, None)
    return Result() if {"-f", "-rf"} & set(call.args) else result


async def df(call: Call) -> Result:
    free = call.phone.free_bytes >> 10
    used = _DISK_KB - free
    return Result.lines(
        "Filesystem       1K-blocks     Used Available Use% Mounted on",
        f"/dev/block/dm-5   {_DISK_KB} {used:8} {free:9} {used / _DISK_KB:4.0%} /data",
    )


def compile_pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    try:
        return re.compile(source, flags)
    except re.error as error:
        raise UnknownUsageError from error


async def grep(call: Call) -> Result:
    flags = {letter for word in call.args if word.startswith("-") for letter in word[1:]}
    if flags - set("EFiqv") or len(call.operands) != 1:
        raise UnknownUsageError
    source = call.operands[0]
    if "F" in flags:
        source = re.escape(source)
    elif "E" not in flags:
        # In a basic expression these characters are special only after a backslash.
        source = re.sub(r"(\\?)([|+?(){}])", lambda found: found[2] if found[1] else f"\\{found[2]}", source)
    pattern = compile_pattern(source, re.IGNORECASE if "i" in flags else 0)
    lines = call.stdin.decode(errors="replace").splitlines()
    hits = [line for line in lines if bool(pattern.search(line)) != ("v" in flags)]
    return Result.lines(*([] if "q" in flags else hits), code=int(not hits))


def _line_count(call: Call) -> int:
    count = "".join(call.args).lstrip("-n") or "10"
    if not count.isdecimal():
        raise UnknownUsageError
    return int(count)


async def head(call: Call) -> Result:
    return Result(b"".join(call.stdin.splitlines(keepends=True)[: _line_count(call)]))


async def tail(call: Call) -> Result:
    lines = call.stdin.splitlines(keepends=True)
    return Result(b"".join(lines[max(len(lines) - _line_count(call), 0) :]))
