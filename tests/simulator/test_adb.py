"""The wire protocol, through the real adb client."""

import hashlib
import io
import subprocess

import pytest
from PIL import Image

from mobileviews.simulator import Endpoint, Phone


async def test_shell_keeps_outputs_and_exit_code_apart(adb, endpoint):
    done = await adb("-s", endpoint.serial, "shell", "getprop ro.build.version.sdk; cat /missing")
    assert (done.stdout, done.stderr, done.returncode) == (b"34\n", b"cat: /missing: No such file or directory\n", 1)


async def test_plain_shell_has_no_frames(adb, endpoint):
    async with adb.stream(endpoint.serial, "shell:echo hello") as (reader, _):
        assert await reader.read() == b"hello\n"


async def test_exec_carries_a_picture(adb, endpoint):
    done = await adb("-s", endpoint.serial, "exec-out", "screencap", "-p")
    assert Image.open(io.BytesIO(done.stdout)).convert("RGB").size == (720, 1280)


async def test_a_small_file_comes_back(adb, endpoint, tmp_path):
    (tmp_path / "note").write_bytes(b"x" * 100_000)
    await adb("-s", endpoint.serial, "push", tmp_path / "note", "/data/local/tmp")
    await adb("-s", endpoint.serial, "pull", "/data/local/tmp/note", tmp_path / "copy")
    assert (tmp_path / "copy").read_bytes() == b"x" * 100_000


async def test_a_large_file_leaves_only_its_digest(adb, endpoint, tmp_path):
    data = bytes(range(256)) * 15_000
    (tmp_path / "big").write_bytes(data)
    await adb("-s", endpoint.serial, "push", tmp_path / "big", "/data/local/tmp/big")
    done = await adb("-s", endpoint.serial, "shell", "toybox md5sum /data/local/tmp/big")
    assert done.stdout.split()[0].decode() == hashlib.md5(data).hexdigest()
    assert endpoint.phone.files["/data/local/tmp/big"].data is None


async def test_a_full_phone_refuses_a_push(adb, endpoint):
    endpoint.phone.faults.full_storage = True
    done = await adb("-s", endpoint.serial, "push", __file__, "/data/local/tmp/file")
    assert b"No space left" in done.stdout + done.stderr
    assert not endpoint.phone.files


async def test_an_unknown_service_is_refused_and_recorded(adb, endpoint):
    with pytest.raises(ConnectionRefusedError):
        async with adb.stream(endpoint.serial, "framebuffer:"):
            pass
    assert endpoint.phone.unanswered == ["framebuffer:"]


async def test_an_unplugged_phone_comes_back_as_it_was(adb, endpoint):
    serial = endpoint.serial
    await adb("-s", serial, "shell", "settings put global marker 7")
    await endpoint.unplug()
    assert (await adb("-s", serial, "shell", "true")).returncode != 0
    await endpoint.plug()
    await adb("disconnect", serial)
    await adb("connect", serial)
    assert (await adb("-s", serial, "shell", "settings get global marker")).stdout == b"7\n"


async def test_a_hung_link_answers_nothing_until_it_recovers(adb, endpoint):
    endpoint.phone.faults.link_hangs = True
    with pytest.raises(subprocess.TimeoutExpired):
        await adb("-s", endpoint.serial, "shell", "true", timeout=0.5)
    endpoint.phone.faults.link_hangs = False
    assert (await adb("-s", endpoint.serial, "shell", "echo back")).stdout == b"back\n"


async def test_an_unauthorised_phone_is_listed_as_such(adb):
    phone = Phone()
    phone.faults.unauthorised = True
    async with await Endpoint.open(phone) as endpoint:
        await adb("connect", endpoint.serial)
        listing = (await adb("devices")).stdout.decode()
        await adb("disconnect", endpoint.serial)
    assert f"{endpoint.serial}\tunauthorized" in listing
