import pytest

from mobileviews.android.doctor import Verdict, examine
from mobileviews.simulator import Phone


async def verdicts(adb_server, plug, phone):
    findings = await examine(adb_server, (await plug(phone)).serial, print)
    assert phone.changed_settings() == {}
    # How long a command takes depends on the machine's load.
    return {finding.check: finding for finding in findings if finding.check != "shell"}


@pytest.mark.parametrize("android", [9, 16])
async def test_a_good_phone_passes_every_check(adb_server, plug, android):
    found = await verdicts(adb_server, plug, Phone(latency=0, android=android))
    assert {finding.verdict for finding in found.values()} == {Verdict.OK}
    assert {"capture server", "tap and Back", "typing", "stock commands", "restore"} <= found.keys()


@pytest.mark.parametrize(
    ("fault", "check", "verdict", "advice"),
    [
        ("guard_ignored", "capture server", Verdict.WARN, "guard does not work"),
        ("injection_denied", "tap and Back", Verdict.FAIL, "Security settings"),
        ("drops_text", "typing", Verdict.FAIL, "keyboard"),
        ("malformed_trees", "capture", Verdict.FAIL, "view tree"),
        ("low_battery", "device", Verdict.FAIL, "plug it in"),
    ],
)
async def test_each_fault_is_found_with_advice(adb_server, plug, fault, check, verdict, advice):
    phone = Phone(latency=0)
    setattr(phone.faults, fault, True)
    finding = (await verdicts(adb_server, plug, phone))[check]
    assert (finding.verdict, advice in finding.text) == (verdict, True), finding.text
