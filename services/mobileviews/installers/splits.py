"""Which of an app's APKs a device gets."""

import re
from collections import defaultdict
from collections.abc import Mapping

from msgspec import Struct

from mobileviews.errors import InputError
from mobileviews.installers.apk import Apk
from mobileviews.model.apps import Needs

_ABIS = {abi.replace("-", "_"): abi for abi in ("arm64-v8a", "armeabi-v7a", "armeabi", "x86", "x86_64", "riscv64")}
_ABIS |= {"mips": "mips", "mips64": "mips64"}
_DENSITIES = {"ldpi": 120, "mdpi": 160, "tvdpi": 213, "hdpi": 240, "xhdpi": 320, "xxhdpi": 480, "xxxhdpi": 640}
_OLD_LANGUAGES = {"iw": "he", "in": "id", "ji": "yi", "tl": "fil"}
_CONFIGURATION = re.compile(r"(?:(.+)\.)?config\.([^.]+)")


class Target(Struct, frozen=True, kw_only=True):
    """The device that an app is to be installed on."""

    api_level: int
    abis: tuple[str, ...]
    """Best first, as in `ro.product.cpu.abilist`."""
    density: int
    languages: tuple[str, ...] = ()
    """Tags such as `zh-CN`. With none, every language is installed."""


def needs_of(apks: Mapping[str, Apk]) -> Needs:
    bases = [apk.needs for apk in apks.values() if not apk.split]
    abis = {_ABIS[each] for qualifiers in _modules(apks).values() for each in qualifiers if each in _ABIS}
    if not abis and all(base.abis for base in bases):
        abis = {abi for base in bases for abi in base.abis}
    return Needs(min_sdk=min(base.min_sdk for base in bases), abis=tuple(sorted(abis)))


def choose(apks: Mapping[str, Apk], target: Target) -> list[str]:
    """The keys of one base, then of every feature, then of the configurations that suit the device."""
    bases = sorted((key for key, apk in apks.items() if not apk.split), key=lambda key: _rank(apks[key], target))
    base = apks[bases[0]]
    needs = needs_of(apks)
    if reason := needs.unmet(target.api_level, target.abis) or base.needs.unmet(target.api_level, target.abis):
        raise InputError(f"{base.package} {reason}")
    abi = next((each for each in target.abis if each in needs.abis), None)  # A process runs only one.
    languages = {_language(tag) for tag in target.languages}
    chosen = [bases[0], *(key for key, apk in apks.items() if apk.split and not _CONFIGURATION.fullmatch(apk.split))]
    for qualifiers in _modules(apks).values():
        densities = sorted(_DENSITIES[each] for each in qualifiers if each in _DENSITIES) or [0]
        density = next((each for each in densities if each >= target.density), densities[-1])
        chosen += [key for qualifier, key in qualifiers.items() if _suits(qualifier, abi, density, languages)]
    return chosen


def _rank(base: Apk, target: Target) -> tuple[bool, int, int]:
    """Among whole APKs: one that runs, then the newest, then the one for the device's best ABI."""
    place = next((place for place, abi in enumerate(target.abis) if abi in base.needs.abis), len(target.abis))
    return bool(base.needs.unmet(target.api_level, target.abis)), -base.version_code, place


def _modules(apks: Mapping[str, Apk]) -> dict[str | None, dict[str, str]]:
    """For each module, the keys of its configuration splits by their qualifiers."""
    modules: dict[str | None, dict[str, str]] = defaultdict(dict)
    for key, apk in apks.items():
        if found := _CONFIGURATION.fullmatch(apk.split):
            modules[found[1]][found[2]] = key
    return modules


def _suits(qualifier: str, abi: str | None, density: int, languages: set[str]) -> bool:
    if qualifier in _ABIS:
        return _ABIS[qualifier] == abi
    if qualifier in _DENSITIES:
        return _DENSITIES[qualifier] == density
    if languages and re.fullmatch(r"[a-z]{2,3}", qualifier):
        return _language(qualifier) in languages
    return True  # Such as a texture format: one too many costs only space.


def _language(tag: str) -> str:
    code = re.split(r"[-_]", tag.lower())[0]
    return _OLD_LANGUAGES.get(code, code)
