import os
import subprocess
import sys
import tempfile
from pathlib import Path

WIKI, DATA = Path(sys.argv[1]), Path.cwd()


def maintain(script, *words, text=""):
    subprocess.run(["php", WIKI / "maintenance" / f"{script}.php", *words], input=text, text=True, check=True)


def edit(title, text, user="Demo"):
    maintain("edit", "--user", user, "--summary", "Уточнение", title, text=text)


# These links point to where Debian would have installed the package.
for link in ("LocalSettings.php", "extensions", "images", "config"):
    (WIKI / link).unlink()
with tempfile.TemporaryDirectory() as unused:
    database = ["--dbtype=sqlite", "--dbname=wiki", f"--dbpath={DATA}", f"--confpath={unused}"]
    maintain("install", *database, "--lang=ru", "--pass=benchmark-only", "Маяк", "Demo")
os.environ["MW_CONFIG_FILE"] = str(DATA / "LocalSettings.php")
maintain("createAndPromote", "Alisa", "benchmark-only")
PORTS = ["Мурманск", "Архангельск", "Находка", "Выборг", "Сочи", "Таганрог"]
edit("Шаблон:Порт", "''Статья о морском порте.''")
edit("Категория:Порты", "Морские порты.")
for port, neighbour in zip(PORTS, PORTS[1:] + PORTS[:1], strict=True):
    text = f"{{{{Порт}}}}\n'''{port}''' — порт.\n== Приливы ==\nСм. также [[{neighbour}]].\n[[Категория:Порты]]"
    edit(port, text, "Alisa")
edit(PORTS[0], text + "\n== История ==\nОснован давно.")
edit(f"Обсуждение:{PORTS[0]}", "== Источники ==\nНужны источники. ~~~~", "Alisa")
edit("Участник:Demo", "Смотритель маяка.")
edit(
    "Заглавная страница", "Справочник портов.\n" + "".join(f"* [[{port}]]\n" for port in PORTS) + "[[:Категория:Порты]]"
)
maintain("runJobs")
