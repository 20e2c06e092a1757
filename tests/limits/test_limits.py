"""Each limit, tried just past its edge in a process that has little memory and CPU time."""

import os
import subprocess
import sys

import pytest

from limits.excesses import CASES
from support.servers import ROOT, tool

MEMORY, CPU_SECONDS = 1 << 30, 20


def capped(folder, *arguments):
    command = [tool("prlimit"), f"--data={MEMORY}", f"--cpu={CPU_SECONDS}", sys.executable, *arguments]
    variables = os.environ | {"PYTHONPATH": str(ROOT / "tests"), "OMP_NUM_THREADS": "1"}
    return subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("name", CASES)
def test_an_excess_is_refused(name, tmp_path):
    result = capped(tmp_path, "-m", "limits.excesses", name)
    assert result.returncode == 0, result.stderr
    assert CASES[name][1] in result.stdout


def test_the_cap_on_memory_holds(tmp_path):
    assert "MemoryError" in capped(tmp_path, "-c", f"bytearray({MEMORY})").stderr
