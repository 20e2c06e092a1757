import pytest

from support.stores import store_server


@pytest.fixture(autouse=True)
def store(tmp_path, monkeypatch):
    """Always on, so that no test can reach a real store."""
    with store_server() as server:
        for name, value in server.environment(tmp_path).items():
            monkeypatch.setenv(name, value)
        yield server
