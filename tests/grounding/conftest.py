import contextlib
import importlib.util
import os

import pytest
from click.testing import CliRunner

from grounding.exports import write_export
from mobileviews.cli import main
from support.model_server import model_server

os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # TRL reports each trainer that is made.
if not importlib.util.find_spec("torch") and not os.environ.get("MOBILEVIEWS_REQUIRE_TRAINING"):
    # scripts/test-training runs these.
    collect_ignore = ["test_loading.py", "test_sharing.py", "test_training.py", "test_tuning.py"]


@pytest.fixture
def export(tmp_path):
    return write_export(tmp_path / "export")


@pytest.fixture(scope="session")
def grounding():
    """Runs a command, and checks its exit status."""

    def run(*arguments, status=0):
        result = CliRunner().invoke(main, ["grounding", *map(str, arguments)], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture
def serve(monkeypatch):
    """Starts a scripted server, and points the commands at it."""
    with contextlib.ExitStack() as stack:

        def serve(script):
            server = stack.enter_context(model_server(script))
            monkeypatch.setenv("OPENAI_BASE_URL", server.url)
            return server

        yield serve
