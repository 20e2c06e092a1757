"""Finds a command by name, and records the ones that the simulator does not know."""

from collections.abc import Mapping
from dataclasses import replace

from mobileviews.simulator.shell import apps, dumpsys, processes, screen, system, toybox
from mobileviews.simulator.shell.call import Call, Command, Result, UnknownUsageError

_PROGRAMS: Mapping[str, Command] = {
    "app_process": processes.app_process,
    "cat": toybox.cat,
    "chmod": toybox.true,
    "date": system.date,
    "df": toybox.df,
    "dumpsys": dumpsys.dumpsys,
    "echo": toybox.echo,
    "getprop": system.getprop,
    "grep": toybox.grep,
    "head": toybox.head,
    "logcat": system.logcat,
    "md5sum": toybox.md5sum,
    "mkdir": toybox.true,
    "pidof": processes.pidof,
    "pkill": processes.pkill,
    "rm": toybox.rm,
    "screencap": screen.screencap,
    "setprop": system.setprop,
    "tail": toybox.tail,
    "true": toybox.true,
    "uiautomator": screen.uiautomator,
}
_SERVICES: Mapping[str, Command] = {
    "activity": apps.am,
    "input": screen.input_,
    "locale": system.locale,
    "package": apps.pm,
    "settings": system.settings,
    "window": system.wm,
}
# As on a real phone, these are short for `cmd SERVICE`.
_WRAPPERS = {"am": "activity", "input": "input", "pm": "package", "settings": "settings", "wm": "window"}


async def _cmd(call: Call) -> Result:
    if not call.args or call.args[0] not in _SERVICES:
        raise UnknownUsageError
    service, *args = call.args
    if call.phone.faults.booting or (service == "locale" and call.phone.android < 13):
        return Result.error(f"cmd: Can't find service: {service}", 20)
    return await _SERVICES[service](replace(call, args=args))


async def run(name: str, call: Call) -> Result:
    delays = call.phone.delays
    await call.phone.take(delays.program + delays.programs.get(name, 0))
    try:
        if name in _WRAPPERS:
            return await _cmd(replace(call, args=[_WRAPPERS[name], *call.args]))
        if command := _cmd if name == "cmd" else _PROGRAMS.get(name):
            return await command(call)
        failure = Result.error(f"/system/bin/sh: {name}: inaccessible or not found", 127)
    except UnknownUsageError:
        failure = Result.error(f"{name}: these arguments are not simulated", 255)
    call.phone.unanswered.append(" ".join([name, *call.args]))
    return failure
