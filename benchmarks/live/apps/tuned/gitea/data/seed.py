import base64
import json
import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import Request, urlopen

DATA = Path.cwd()
os.environ["HOME"] = str(DATA)
GITEA = [sys.argv[1], "--work-path", DATA, "--config", DATA / "app.ini"]


def post(path, user="demo", **body):
    headers = {"Authorization": f"Basic {encoded(f'{user}:demo1234')}", "Content-Type": "application/json"}
    urlopen(Request(f"http://127.0.0.1:{port}/api/v1/{path}", json.dumps(body).encode(), headers)).close()


def encoded(text):
    return base64.b64encode(text.encode()).decode()


def listening():
    with socket.socket() as link:
        return link.connect_ex(("127.0.0.1", port)) == 0


def fill(repository):
    at = f"repos/{repository}"
    post(f"{at}/contents/src/gelgit.py", content=encoded("def seviye(saat):\n    return saat % 12\n"), message="Hesap")
    post(f"{at}/labels", name="hata", color="#ee0701")
    post(f"{at}/milestones", title="Sürüm 1")
    for title in ("Saat dilimi yanlış", "Yazdırma görünümü", "Pazartesi yavaş", "Testler eksik"):
        post(f"{at}/issues", title=title, body="Sürüm 1.0'da görüldü.", assignees=["demo"])
    post(f"{at}/issues/1/comments", "ayse", body="Bende de oluyor.")
    post(f"{at}/contents/NOTLAR.md", content=encoded("# Notlar\n"), message="Notlar", new_branch="notlar")
    post(f"{at}/pulls", title="Notları ekle", head="notlar", base="main")
    post(f"{at}/releases", tag_name="v1.0", name="İlk sürüm", target_commitish="main")
    post(f"{at}/wiki/new", title="Home", content_base64=encoded("Hoş geldiniz."))


subprocess.run([*GITEA, "migrate"], check=True)
for name, *role in (["demo", "--admin"], ["ayse"], ["mehmet"]):
    account = ["--username", name, "--password", "demo1234", "--email", f"{name}@example.org"]
    subprocess.run([*GITEA, "admin", "user", "create", *account, "--must-change-password=false", *role], check=True)
with socket.create_server(("127.0.0.1", 0)) as probe:
    port = probe.getsockname()[1]
settings = (DATA / "app.ini").read_text()
with subprocess.Popen([*GITEA, "web", "--port", str(port)]) as server:
    try:
        while server.poll() is None and not listening():
            time.sleep(0.2)
        post("orgs", username="liman", full_name="Liman İşletmesi")
        post("orgs/liman/teams", name="denizciler", permission="write", units=["repo.code", "repo.issues"])
        for owner, path, name in (("demo", "user", "gelgit"), ("liman", "orgs/liman", "fener")):
            post(f"{path}/repos", name=name, description="Gelgit tabloları", auto_init=True, readme="Default")
            fill(f"{owner}/{name}")
        time.sleep(5)  # Its queues finish in the background.
    finally:
        server.terminate()
# The port and the hooks name this server, and every crawl has a copy of its own.
(DATA / "app.ini").write_text("".join(line for line in settings.splitlines(True) if not line.startswith("WORK_PATH")))
for hooks in DATA.glob("data/gitea-repositories/*/*/hooks"):
    shutil.rmtree(hooks)
