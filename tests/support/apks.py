"""Builds small APKs with a real binary manifest, and the bundles that they come in. They hold no code or signature."""

import io
import json
import struct
import zipfile

_ANDROID = "http://schemas.android.com/apk/res/android"
_IDS = {
    "label": 0x01010001,
    "minSdkVersion": 0x0101020C,
    "versionCode": 0x0101021B,
    "versionName": 0x0101021C,
    "isSplitRequired": 0x01010591,
}
_NONE = 0xFFFFFFFF
CONFIGURATIONS = ("arm64_v8a", "armeabi_v7a", "x86_64", "mdpi", "xhdpi", "xxhdpi", "en", "zh", "fr")


def archive(files, compression=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as packed:
        for name, data in files.items():
            packed.writestr(zipfile.ZipInfo(name) if isinstance(name, str) else name, data, compression)
    return content.getvalue()


def apk(package, *, abis=(), files=None, **facts):
    """`facts` are those of `manifest`."""
    libraries = {f"lib/{abi}/libmain.so": b"\x7fELF" for abi in abis}
    return archive({"AndroidManifest.xml": manifest(package, **facts), **libraries, **(files or {})})


def splits(package, configurations=CONFIGURATIONS, *, version_code=1, **facts):
    """A base and its splits, by the names that they have on a device."""
    files = {"base.apk": apk(package, version_code=version_code, splits_required=True, **facts)}
    for each in configurations:
        abis = [each.replace("_v", "-v")] if each.startswith(("arm", "x86")) else []
        files[f"split_config.{each}.apk"] = apk(package, split=f"config.{each}", abis=abis, version_code=version_code)
    return files


def xapk(package, configurations=CONFIGURATIONS, *, obb=None, **facts):
    files = {name.removeprefix("split_"): data for name, data in splits(package, configurations, **facts).items()}
    files[f"{package}.apk"] = files.pop("base.apk")
    if obb:
        files[f"Android/obb/{package}/main.{facts.get('version_code', 1)}.{package}.obb"] = obb
    return archive({"manifest.json": json.dumps({"xapk_version": 2, "package_name": package}), **files})


def apkm(package, configurations=CONFIGURATIONS, **facts):
    return archive({"info.json": json.dumps({"pname": package}), **splits(package, configurations, **facts)})


def sai_apks(package, configurations=CONFIGURATIONS, **facts):
    return archive({"meta.sai_v2.json": json.dumps({"package": package}), **splits(package, configurations, **facts)})


def bundletool_apks(package, configurations=CONFIGURATIONS, **facts):
    """With a second variant and a standalone APK, neither of which belongs with the first variant."""
    files = {"toc.pb": b"", "standalones/standalone-x86_64_mdpi.apk": apk(package, abis=["x86_64"], min_sdk=19)}
    for name, data in splits(package, configurations, **facts).items():
        suffix = name.removesuffix(".apk").removeprefix("split_config.").replace("base", "master")
        files[f"splits/base-{suffix}_2.apk"] = files[f"splits/base-{suffix}.apk"] = data
    return archive(files)


def manifest(package, *, version_code=1, version_name="1.0", min_sdk=21, label=None, split=None, splits_required=False):
    root = {"versionCode": version_code, "versionName": version_name, "package": package, "split": split}
    application = {"label": label, "isSplitRequired": splits_required or None}
    strings = list(_IDS)  # The resource map gives the ids of the first strings.

    def index(text):
        if text not in strings:
            strings.append(text)
        return strings.index(text)

    def node(kind, body):
        return _chunk(kind, struct.pack("<II", 1, _NONE), body)

    def attribute(name, value):
        if isinstance(value, str):
            raw, kind, data = index(value), 0x03, index(value)
        else:
            raw, kind, data = (_NONE, 0x12, _NONE) if value is True else (_NONE, 0x10, value)
        return struct.pack("<IIIHBBI", index(_ANDROID) if name in _IDS else _NONE, index(name), raw, 8, 0, kind, data)

    def element(tag, values, children=b""):
        attributes = [attribute(name, value) for name, value in values.items() if value is not None]
        name = struct.pack("<II", _NONE, index(tag))
        start = name + struct.pack("<6H", 20, 20, len(attributes), 0, 0, 0) + b"".join(attributes)
        return node(0x102, start) + children + node(0x103, name)

    namespace = struct.pack("<II", index("android"), index(_ANDROID))
    children = element("uses-sdk", {"minSdkVersion": min_sdk}) + element("application", application)
    tree = node(0x100, namespace) + element("manifest", root, children) + node(0x101, namespace)
    resource_map = _chunk(0x180, b"", struct.pack(f"<{len(_IDS)}I", *_IDS.values()))
    return _chunk(0x003, b"", _string_pool(strings) + resource_map + tree)


def _string_pool(strings):
    offsets, data = b"", b""
    for text in strings:
        encoded = text.encode("utf-16-le")
        offsets += struct.pack("<I", len(data))
        data += struct.pack("<H", len(encoded) // 2) + encoded + b"\0\0"
    header = struct.pack("<5I", len(strings), 0, 0, 28 + len(offsets), 0)
    return _chunk(0x001, header, offsets + data + b"\0" * (-len(data) % 4))


def _chunk(kind, header, body):
    return struct.pack("<HHI", kind, 8 + len(header), 8 + len(header) + len(body)) + header + body
