import subprocess
import sys
from pathlib import Path

from werkzeug.test import Client

PASSWORD = "Benchmark-only-1"
PORTS = ["Hamburg", "Bremen", "Kiel", "Rostock", "Emden", "Wismar"]


def moin(*words):
    subprocess.run([Path(sys.executable).with_name("moin"), *words], check=True)


def save(name, text):
    form = {"content_form_data_text": text, "comment": "Ergänzt", "meta_form_name": name, "meta_form_tags": "Hafen"}
    form |= {"meta_form_acl": "None", "meta_form_summary": "", "submit": "OK"}
    kind = {"itemtype": "default", "contenttype": "text/x.moin.wiki;charset=utf-8", "template": ""}
    assert browser.post(f"/+modify/{name}", query_string=kind, data=form).status_code == 302


Path("wiki").mkdir()
moin("index-create")
for user in ("demo", "anna", "jonas"):
    moin("account-create", "--name", user, "--email", f"{user}@example.org", "--password", PASSWORD)

from wsgi import application

browser = Client(application)
browser.post("/+login", data={"login_username": "demo", "login_password": PASSWORD, "login_submit": "1"})
for port, neighbour in zip(PORTS, PORTS[1:] + PORTS[:1], strict=True):
    save(port, f"= {port} =\nEin Seehafen. Siehe auch [[{neighbour}]].")
save("Home", "= Häfen =")
save("Home", "= Häfen =\n" + "".join(f" * [[{port}]]\n" for port in PORTS))
