"""The manual's commands parse, its manifests are valid, and its links lead somewhere."""

import re
import shlex

import click
import msgspec
import pytest
import yaml

from mobileviews.cli import main
from mobileviews.model.manifests import CrawlJobSpec
from support.servers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
pytestmark = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, *languages):
    found = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
    return [text for language, text in found if language in languages]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_commands_have_the_options_that_are_shown(page):
    for line in "".join(blocks(page, "bash", "sh")).replace("\\\n", " ").splitlines():
        if line.startswith("mobileviews "):
            command, words = main, shlex.split(re.sub(r"[][]", "", line), comments=True)[1:]
            while isinstance(command, click.Group):
                command = command.commands[words.pop(0)]
            own = words[: words.index("--")] if "--" in words else words
            options = {name for parameter in command.params for name in (*parameter.opts, *parameter.secondary_opts)}
            assert {word.partition("=")[0] for word in own if word.startswith("-")} <= options, line


def test_fragments_of_a_job_are_valid(page):
    least = {"devicePool": "pool", "apps": {"packages": ["org.example.app"]}}
    for text in blocks(page, "yaml"):
        for document in yaml.safe_load_all(text):
            if "spec" in document and document.get("kind", "CrawlJob") == "CrawlJob":
                assert msgspec.convert(least | document["spec"], CrawlJobSpec).device_pool


def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
