"""Enough of `sh`: quoting, variables, lists, pipes and redirection."""

import asyncio
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from mobileviews.simulator.device.phone import Phone
from mobileviews.simulator.device.records import File
from mobileviews.simulator.shell import commands
from mobileviews.simulator.shell.call import Call, Printer, Result

# shlex cannot tell a quoted `;` from a bare one, and expands no `$`. Both decide what a password arrives as.
_PIECE = r"""'[^']*'|"(?:\\.|[^"\\])*"|\\."""
_TOKEN = re.compile(
    rf"""[ \t]*(?:(?P<operator>&&|\|\||[;|&\n])|(?P<redirect>[12]?>&?)|(?P<word>(?:{_PIECE}|[^\s;&|<>()'"\\])+))""",
    re.DOTALL,
)
_VARIABLE = r"\$(?:\?|\w+)"
_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)=(.*)", re.DOTALL)


@dataclass
class _Stage:
    """One command of a line, still quoted, and the operator that follows it."""

    words: list[str] = field(default_factory=list)
    redirects: list[tuple[str, str]] = field(default_factory=list)
    operator: str = ";"


def _tokens(line: str) -> Iterator[tuple[str | None, str]]:
    position = 0
    while position < len(line):
        token = _TOKEN.match(line, position)
        if token is None:
            raise SyntaxError(line[position:].lstrip()[:1])
        yield token.lastgroup, token[0].lstrip(" \t")
        position = token.end()


def _parse(line: str) -> list[_Stage]:
    stages, tokens = [_Stage()], _tokens(line.strip())
    for kind, text in tokens:
        if kind == "word":
            stages[-1].words.append(text)
        elif kind == "operator":
            stages[-1].operator = text
            stages.append(_Stage())
        else:
            target_kind, target = next(tokens, (None, "newline"))
            if target_kind != "word":
                raise SyntaxError(target)
            stages[-1].redirects.append((text, target))
    return stages


def _unquote(word: str, status: int) -> str:
    """Remove quotes and expand variables, of which only `$?` is ever set."""

    def expand(found: re.Match[str]) -> str:
        piece = found[0]
        if piece[0] == "$":
            return str(status) if piece == "$?" else ""
        if piece[0] == '"':
            return re.sub(rf'\\[$"\\`]|{_VARIABLE}', expand, piece[1:-1])
        return piece[1:-1] if piece[0] == "'" else piece[1]

    return re.sub(f"{_PIECE}|{_VARIABLE}", expand, word, flags=re.DOTALL)


def _redirect(phone: Phone, result: Result, redirects: list[tuple[str, str]]) -> Result:
    sinks = {"1": "out", "2": "err"}
    for operator, target in redirects:
        sinks["2" if operator[0] == "2" else "1"] = sinks.get(target, "/dev/null") if "&" in operator else target
    written = dict.fromkeys(sinks.values(), b"")
    written[sinks["1"]] += result.out
    written[sinks["2"]] += result.err
    result = replace(result, out=written.pop("out", b""), err=written.pop("err", b""))
    phone.files.update({path: File.of(data) for path, data in written.items() if path != "/dev/null"})
    return result


async def _run_stage(stage: _Stage, call: Call, status: int) -> Result:
    words, env = [_unquote(word, status) for word in stage.words], {}
    while words and ((assignment := _ASSIGNMENT.fullmatch(words[0])) or words[0] in {"exec", "toybox"}):
        if assignment:
            env[assignment[1]] = assignment[2]
        del words[0]
    result = await commands.run(words[0], replace(call, args=words[1:], env=env)) if words else Result()
    return _redirect(call.phone, result, [(operator, _unquote(target, status)) for operator, target in stage.redirects])


async def run_line(phone: Phone, line: str, print_now: Printer, stream: asyncio.StreamReader | None = None) -> Result:
    if "input text" in line:  # adbd logs every line. The others would crowd the simulator's short log.
        phone.write_log("I", "adbd", f"adbd service requested 'shell,v2,raw:{line}'", "adbd")
    try:
        stages = _parse(line)
    except SyntaxError as error:
        return Result.error(f"/system/bin/sh: syntax error: unexpected '{error.msg}'")
    await phone.take(phone.delays.shell)
    out, err, piped, status, skip = b"", b"", b"", 0, False
    for stage in stages:
        if stage.words and not skip:
            result = await _run_stage(stage, Call(phone, [], {}, piped, print_now, stream), status)
            piped, err, status = result.out, err + result.err, result.code
        if stage.operator != "|":
            out, piped = out + piped, b""
            skip = (stage.operator == "&&" and status != 0) or (stage.operator == "||" and status == 0)
    return Result(out, err, status)
