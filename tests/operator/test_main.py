import logging
import socket

from click.testing import CliRunner

from mobileviews_operator.main import main


def test_a_metrics_port_that_is_taken_is_named(monkeypatch):
    monkeypatch.setattr(logging, "basicConfig", lambda **_: None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        options = ["--namespace=a", f"--coordinator=127.0.0.1:{port}", f"--metrics-port={port}"]
        result = CliRunner().invoke(main, options, env={"MOBILEVIEWS_TOKEN": "token"})
    assert result.exit_code == 1
    assert result.output == f"Error: cannot listen on 127.0.0.1:{port}: Address already in use\n"
