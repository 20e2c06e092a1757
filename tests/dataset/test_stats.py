import io

import msgspec
import pytest
from lxml import etree
from PIL import Image

import mobileviews
from mobileviews.dataset.api import Dataset
from mobileviews.dataset.charts import charts
from mobileviews.dataset.plots import render
from mobileviews.dataset.stats import Similarity
from mobileviews.dataset.summary import describe
from mobileviews.errors import InputError, NotFoundError


def test_the_figures(store, kit):
    kit.recording()
    kit.recording("org.example.b", ["Save", *map(str, range(9))])
    kit.load(store, kit.root)
    kit.annotate(store)
    found = Dataset(store).stats()
    assert (found.apps, found.screens, found.screens_by_phash, found.steps, found.trajectories) == (2, 13, 12, 15, 2)
    assert found.similarity == [Similarity(0, round(11 / 13, 6)), Similarity(1, 1)]
    assert {name: apps for name, apps in found.screens_per_app.apps.items() if apps} == {"1-9": 1, "10-19": 1}
    assert (found.screens_per_device_hour, found.categories, found.runs) == (390, {"TOOLS": 1, "": 1}, {"imported": 2})
    assert (found.languages, found.model_labelled_screens, found.ladder.apps) == ({"": 9, "en": 3, "zh": 1}, 3, 0)
    assert msgspec.structs.astuple(found.overview) == (2, 12, True, True, True, False, ["en", "zh"])
    assert describe(found)["similarity"].startswith("84.6% of screens")
    assert charts(found)["similarity"].bars == [("none", round(11 / 13, 6)), ("at most 1", 1)]


def test_plots_of_nothing_and_of_hostile_names(local_store):
    empty = Dataset(local_store).stats()
    for name, chart in charts(empty).items():
        assert chart.title in render(empty, name).decode()
    hostile = msgspec.structs.replace(empty, categories={"<script>$\\x$\0工具": 3})
    assert "<script>$\\x$工具" in etree.fromstring(render(hostile, "categories")).itertext()
    assert Image.open(io.BytesIO(render(hostile, "categories", "png"))).size == (960, 540)


def test_the_api(local_store, kit, tmp_path):
    kit.load(local_store, kit.recording(), kit.recording("org.example.b", ["Save"]))
    with mobileviews.open_dataset(tmp_path / "data") as dataset:
        (trajectory,) = dataset.trajectories(apps=["org.example.b"])
        pair = dataset.screen(trajectory.steps[0].target)
        assert (pair.image.size, pair.tree.views[1].text, pair.labels) == ((180, 320), "Save", None)
        assert [each.screen.package for each in dataset.similar(pair.screen.id, 0)] == ["org.example.a"]
        with pytest.raises(NotFoundError):
            dataset.screen("nope")
        with pytest.raises(InputError, match="a list"):
            next(dataset.screens(apps="org.example.a"))
