"""Starting, finding and killing processes, of which u2.jar's server is the one that matters."""

from mobileviews.simulator.device.phone import pid_of
from mobileviews.simulator.device.records import CaptureServer
from mobileviews.simulator.shell.call import Call, Result, UnknownUsageError
from mobileviews.simulator.shell.toybox import compile_pattern

_MAIN_CLASS = "com.wetest.uia2.Main"
_ALREADY_REGISTERED = (
    "java.lang.IllegalStateException: UiAutomationService "
    "android.accessibilityservice.IAccessibilityServiceClient$Stub$Proxy@5deffd5already registered!"
)


async def app_process(call: Call) -> Result:
    """Runs u2.jar until it is killed or the stream that started it closes."""
    phone, port = call.phone, call.option("-p") or "9008"
    if _MAIN_CLASS not in call.args or not port.isdecimal():
        raise UnknownUsageError
    classpath = call.env.get("CLASSPATH", "").split(":")
    if phone.faults.server_will_not_start or phone.faults.booting or not all(path in phone.files for path in classpath):
        return Result.error("Aborted ", 134)
    await call.print_now(b"[server] INFO: [UiAutomator2Server] Starting Server\n")
    if phone.server or phone.faults.slot_taken:
        return Result.error(_ALREADY_REGISTERED)

    # The guard is the entry before the jar.
    token = call.env.get("MOBILEVIEWS_TOKEN", "") if len(classpath) > 1 else ""
    phone.open_servers += not token
    # A nice name overwrites the whole command line, so the main class no longer finds the process.
    nice_name = next((word.partition("=")[2] for word in call.args if word.startswith("--nice-name=")), None)
    server = phone.server = CaptureServer(
        command_line=nice_name or " ".join(["app_process", *call.args]),
        name=nice_name or "app_process",
        port=int(port),
        token=b"" if phone.faults.guard_ignored else token.encode(),
    )
    try:
        await phone.take(phone.delays.server_start)
        server.listening = True
        await call.print_now(f"[server] INFO: http server listening on *:{port}\n".encode())
        await server.killed.wait()
    finally:
        if phone.server is server:
            phone.server = None
    return Result.error("Terminated ", 143)


async def pidof(call: Call) -> Result:
    phone = call.phone
    pids = {package: str(pid_of(package)) for package in phone.windows.tasks}
    if phone.server:
        pids[phone.server.name] = "5150"
    found = [pids[name] for name in call.operands if name in pids]
    return Result.lines(" ".join(found)) if found else Result(code=1)


async def pkill(call: Call) -> Result:
    if len(call.operands) != 1:
        raise UnknownUsageError
    pattern, server = compile_pattern(call.operands[0]), call.phone.server
    if server is None or not pattern.search(server.command_line if "-f" in call.args else server.name):
        return Result(code=1)
    call.phone.server = None
    server.killed.set()
    return Result()
