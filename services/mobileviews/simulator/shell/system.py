"""Properties, settings, the display's size and the log."""

from mobileviews.simulator.shell.call import Call, Result, UnknownUsageError
from mobileviews.simulator.ui.view import DENSITY, HEIGHT, WIDTH


async def getprop(call: Call) -> Result:
    phone = call.phone
    properties = {
        "persist.sys.locale": phone.locale,
        "ro.build.version.release": str(phone.android),
        "ro.build.version.sdk": str(phone.sdk),
        "ro.product.cpu.abi": "arm64-v8a",
        "ro.product.cpu.abilist": "arm64-v8a,armeabi-v7a,armeabi",
        "ro.product.locale": "en-US",
        "ro.product.manufacturer": "MobileViews",
        "ro.product.model": "Simulator",
        "ro.serialno": f"SIM{phone.seed:08d}",
    }
    if not phone.faults.booting:
        properties["sys.boot_completed"] = "1"
    if call.args:
        return Result.lines(properties.get(call.args[0], ""))
    return Result.lines(*(f"[{key}]: [{value}]" for key, value in properties.items()))


async def settings(call: Call) -> Result:
    values = call.phone.settings
    match call.args:
        case ["get", "global" | "secure" | "system" as namespace, key]:
            return Result.lines(values.get(f"{namespace} {key}", "null"))
        case ["put", "global" | "secure" | "system" as namespace, key, value]:
            values[f"{namespace} {key}"] = value
            return Result()
        case ["delete", "global" | "secure" | "system" as namespace, key]:
            return Result.lines(f"Deleted {int(values.pop(f'{namespace} {key}', None) is not None)} rows")
    raise UnknownUsageError


async def wm(call: Call) -> Result:
    match call.args:
        case ["size"]:
            return Result.lines(f"Physical size: {WIDTH}x{HEIGHT}")
        case ["density"]:
            return Result.lines(f"Physical density: {DENSITY}")
        case ["dismiss-keyguard"]:
            if call.phone.windows.lock == "swipe":
                call.phone.windows.lock = None
            return Result()
    raise UnknownUsageError


async def locale(call: Call) -> Result:
    if call.args != ["help"]:
        raise UnknownUsageError
    return Result.lines(
        "Locale manager (locale) shell commands:",
        "  help",
        "      Print this help text.",
        "  set-app-locales <PACKAGE_NAME> [--user <USER_ID>] [--locales <LOCALE_INFO>]",
        "      Set the locales for the specified app.",
        "  get-app-locales <PACKAGE_NAME> [--user <USER_ID>]",
        "      Get the locales for the specified app.",
    )


async def logcat(call: Call) -> Result:
    """Prints the whole log, or its last lines with `-t`. Buffers and filters are ignored."""
    if "-c" in call.args:
        call.phone.log.clear()
        return Result()
    if not {"-d", "-t"} & set(call.args):
        raise UnknownUsageError
    count = call.option("-t") or ""
    lines = list(call.phone.log)
    return Result.lines("--------- beginning of main", *(lines[-int(count) :] if count.isdecimal() else lines))
