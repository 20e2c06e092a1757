import io
import os
import pathlib
import subprocess

import trac
from trac.admin.api import AdminCommandManager
from trac.attachment import Attachment
from trac.env import Environment
from trac.ticket.model import Ticket
from trac.wiki.model import WikiPage

options = [
    ("project", "name", "Lighthouse"),
    ("project", "descr", "A tide table service"),
    ("header_logo", "src", ""),
    ("trac", "database", "sqlite:db/trac.db?synchronous=off"),
    ("notification", "smtp_enabled", "false"),
    ("components", "tracopt.versioncontrol.git.*", "enabled"),
    ("components", "tracopt.ticket.*", "enabled"),
    ("components", "trac.admin.web_ui.PluginAdminPanel", "disabled"),
    ("components", "trac.admin.web_ui.LoggingAdminPanel", "disabled"),
    ("repositories", ".dir", "code/.git"),
    ("repositories", ".type", "git"),
    ("git", "persistent_cache", "true"),
]
env = Environment(os.path.abspath("project"), create=True, options=options)


def git(*words):
    subprocess.run(
        ["git", "-c", "user.name=Alice", "-c", "user.email=alice@example.org", *words], cwd="project/code", check=True
    )


os.makedirs("project/code/tides")
git("init", "-b", "main")
parts = ["harbours", "forecast", "export", "alerts", "charts"]
for i, part in enumerate(parts * 2):
    with open(f"project/code/tides/{part}.py", "a") as file:
        file.write(f"def step_{i}(day):\n    return day + {i}\n")
    git("add", ".")
    git("commit", "-m", f"Extend {part}, see #{i + 1}")
admin = AdminCommandManager(env).execute_command
admin("wiki", "load", str(pathlib.Path(trac.__file__).parent / "wiki" / "default-pages"))
admin("permission", "add", "demo", "TRAC_ADMIN")
admin("session", "add", "demo", "Dana Demo", "demo@example.org")
for severity in ("cosmetic", "serious"):
    admin("severity", "add", severity)
for part in parts:
    admin("component", "add", part, "alice")
for name, text in [
    (
        "WikiStart",
        "= Lighthouse =\nTide tables for small harbours.\n * ReleasePlan\n * [report:1 Open tickets]\n * TracGuide",
    ),
    ("ReleasePlan", "= Release plan =\nFirst #1 and #2, then milestone:milestone2."),
]:
    for draft in (text, text + "\n\nAsk Alice about anything else."):
        page = WikiPage(env, name)
        page.text = draft
        page.save("alice", "Tidy up")
faults = [
    "is slow on Mondays",
    "shows the wrong time zone",
    "needs a print view",
    "fails without a network",
    "should remember the last choice",
    "lacks tests",
]
for i in range(30):
    ticket = Ticket(env)
    ticket.populate(
        dict(
            summary=f"{parts[i % 5].title()} {faults[i % 6]}",
            description="Seen in version 1.0.",
            reporter=("alice", "bob", "demo")[i % 3],
            owner=("demo", "carol")[i % 2],
            status="new",
            component=parts[i % 5],
            milestone=f"milestone{1 + i % 4}",
        )
    )
    ticket.insert()
    ticket.populate(
        dict(
            description="Seen in versions 1.0 and 2.0.",
            **({"status": "closed", "resolution": "fixed"} if i % 4 == 3 else {}),
        )
    )
    ticket.save_changes("bob", "I can reproduce this.")
    ticket.modify_comment(ticket["changetime"], "bob", "I can reproduce this every time.")
    Attachment(env, "ticket", ticket.id).insert("log.txt", io.BytesIO(b"High tide at 25:10"), 18)
