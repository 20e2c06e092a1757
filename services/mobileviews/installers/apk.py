"""The facts in one APK."""

import contextlib
import re
import shutil
import tempfile
import zipfile
from pathlib import Path

import apk_info
from msgspec import Struct

from mobileviews.errors import InputError
from mobileviews.installers.archives import check_members, open_archive
from mobileviews.model.apps import Needs

MANIFEST = "AndroidManifest.xml"
_RESOURCES = "resources.arsc"
_MAX_MANIFEST_BYTES = 8 << 20
_MAX_RESOURCES_BYTES = 128 << 20
_PREVIEW_SDK = 10_000  # What Android takes a codename such as `Baklava` for.
_LIBRARY = re.compile(r"lib/([\w-]+)/[^/]+\.so")


class Apk(Struct, frozen=True, kw_only=True):
    package: str
    version_code: int
    version_name: str
    label: str
    split: str
    """Such as `config.xxhdpi`. Empty in a base APK."""
    splits_required: bool
    needs: Needs


def read_apk(path: Path, name: str | None = None) -> Apk:
    """`name` is what messages call the file."""
    name = name or str(path)
    with open_archive(path, name) as archive:
        sizes = {member.filename: member.file_size for member in archive.infolist()}
        if MANIFEST not in sizes:
            raise InputError(f"{name} is not an APK: it has no {MANIFEST}")
        if sizes[MANIFEST] > _MAX_MANIFEST_BYTES:
            raise InputError(f"{name} has a manifest larger than {_MAX_MANIFEST_BYTES >> 20} MiB")
        parsed = _parse(archive, name, MANIFEST)
        split = parsed.get_attribute_value("manifest", "split") or ""
        if not split and 0 < sizes.get(_RESOURCES, 0) <= _MAX_RESOURCES_BYTES:
            with contextlib.suppress(InputError):  # An obfuscated table costs only the label.
                parsed = _parse(archive, name, MANIFEST, _RESOURCES)
    if not (package := parsed.get_package_name()):
        raise InputError(f"{name} has a manifest that names no package")
    return Apk(
        package=package,
        version_code=_number(parsed.get_version_code() or "0", 0),
        version_name=_text(parsed.get_version_name()),
        label=_text(parsed.get_application_label()),
        split=split,
        splits_required=not split and _requires_splits(parsed),
        needs=Needs(
            min_sdk=_number(parsed.get_min_sdk_version() or "1", _PREVIEW_SDK),
            abis=tuple(sorted({found[1] for each in sizes if (found := _LIBRARY.fullmatch(each))})),
        ),
    )


def _parse(archive: zipfile.ZipFile, name: str, *members: str) -> apk_info.APK:
    """The parser loads the whole of the file that it is given, so it gets one with only these members."""
    check_members([archive.getinfo(member) for member in members], name)
    with tempfile.TemporaryDirectory() as folder:
        with zipfile.ZipFile(path := Path(folder, "excerpt.apk"), "w") as excerpt:
            for member in members:
                with archive.open(member) as original, excerpt.open(member, "w") as copy:
                    shutil.copyfileobj(original, copy)
        try:
            return apk_info.APK(path)
        except apk_info.APKError as error:
            raise InputError(f"{name} has a manifest that cannot be read: {error}") from error


def _requires_splits(parsed: apk_info.APK) -> bool:
    flags = (parsed.get_attribute_value(tag, "isSplitRequired") for tag in ("manifest", "application"))
    return "true" in flags or bool(parsed.get_attribute_value("manifest", "requiredSplitTypes"))


def _number(text: str, otherwise: int) -> int:
    try:
        return int(text, 0)
    except ValueError:
        return otherwise


def _text(value: str | None) -> str:
    """Empty for a reference to a resource that was not found."""
    return "" if value is None or re.fullmatch(r"@[0-9a-f]{8}", value) else value
