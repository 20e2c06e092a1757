import io
import json
import re

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from mobileviews.dataset.api import Dataset
from mobileviews.errors import InputError, NotFoundError, StorageError
from mobileviews.grounding.families import FAMILIES
from mobileviews.model.agent_actions import DONE, for_agent
from support import recorded
from support.model_server import completion, model_server, text_of
from support.recorded import SHOP, ZOOM, row_bounds


def click(row, x=30):
    return {"action_type": "click", "x": x, "y": row_bounds(row).top // ZOOM + 5}


@pytest.fixture
def start(shop):
    def start(goal, **options):
        environment = Dataset(shop.store).environment(**{"pictures": False} | options)
        environment.reset(options={"task": shop.episodes()[goal].id})
        return environment

    return start


@pytest.mark.filterwarnings("ignore:.*alternative render modes")
def test_it_passes_gymnasiums_own_checks(shop):
    environment = Dataset(shop.store).environment()
    check_env(environment)
    assert environment.reset(seed=1)[0]["image"].shape == (1280, 720, 3)


def test_following_an_episode_is_rewarded_at_its_last_step_only(shop, start):
    for goal, episode in shop.episodes().items():
        environment = start(goal)
        steps = [environment.step(action) for action in environment.solution()]
        assert [each[0]["screen"] for each in steps] == episode.screens[1:]
        assert [each[1:4] for each in steps] == [(0, False, False)] * (len(steps) - 1) + [(1, True, False)]


def test_any_point_of_a_control_and_any_recorded_way_count(start):
    environment = start("Open “Settings”")
    assert [environment.step(each)[1] for each in (click(1), click(1, x=700))] == [0, 1]  # By way of Orders.


@pytest.mark.parametrize(
    ("action", "outcome", "truncated"),
    [
        (click(4), "unrecorded", True),
        (click(9), "unrecorded", True),
        (click(1) | {"action_type": "long_press"}, "unrecorded", True),
        ({"action_type": "scroll", "direction": "down"}, "unrecorded", True),
        ({"action_type": "input_text", "text": "coffee"}, "unrecorded", True),
        (click(3), "left-app", False),
        (DONE.as_dict(), "gave-up", False),
    ],
)
def test_no_screen_is_invented(shop, start, action, outcome, truncated):
    environment = start("Search for “tea”", unrecorded_limit=1)
    observation, reward, *ended, info = environment.step(action)
    assert (reward, ended, info["outcome"], info["recorded"]) == (0, [not truncated, truncated], outcome, not truncated)
    assert observation["screen"] == environment.episode.screens[0]
    with pytest.raises(gymnasium.error.ResetNeeded):
        environment.step(action)


def test_by_default_the_second_unrecorded_action_ends_the_attempt(start):
    environment = start("Open “Invoices”")
    steps = [environment.step(each) for each in (click(9), click(1), click(9))]
    assert [(each[3], each[4]["recorded"]) for each in steps] == [(False, False), (False, True), (True, False)]


def test_a_choice_is_not_done_by_reaching_its_page_and_waiting_has_an_end(start):
    environment = start("In “Settings”, turn on “Dark theme”")
    steps = [environment.step(each) for each in (click(2), *[{"action_type": "wait"}] * 7)]
    assert ({each[1] for each in steps}, steps[-1][4]["outcome"]) == ({0}, "out-of-steps")


@pytest.mark.parametrize("action", [None, {"action_type": "click"}, {"action_type": "fly"}, click(1, x=float("nan"))])
def test_a_malformed_action_is_refused_and_costs_nothing(start, action):
    environment = start("Open “Orders”")
    with pytest.raises(InputError, match="is not an action"):
        environment.step(action)
    assert environment.step(click(1))[1] == 1


def test_what_is_missing_or_damaged_is_named(shop, start):
    with pytest.raises(NotFoundError, match="tasks make"):
        Dataset(shop.store).environment(apps=["org.example.absent"])
    environment, final = start("Open “Orders”", pictures=True), shop.episodes()["Open “Orders”"].final_screen
    shop.store.bucket._write(shop.screens[final].picture_key, io.BytesIO(b"junk"), 4)
    with pytest.raises(StorageError, match="damaged"):
        environment.step(click(1))


def follower(app, family):
    """A script for the model's server, which takes the next step of the episode whose goal it is given."""
    known = app.episodes()

    def script(request):
        text = text_of(request)
        episode = next(each for goal, each in known.items() if f"{goal}\n" in text)
        step = episode.steps[min(len(re.findall(r"Step \d+:", text)), len(episode.steps) - 1)]
        return family.step_answer(for_agent(step.action, app.screens[step.screen]), "", (720, 1280))

    return script


@pytest.fixture
def evaluate(command, monkeypatch):
    def evaluate(script, *options):
        with model_server(script) as server:
            monkeypatch.setenv("OPENAI_BASE_URL", server.url)
            result = command("tasks", "eval", "--model", "agent", "--json", *options)
        return result, server.requests

    return evaluate


@pytest.mark.parametrize("family", FAMILIES)
def test_a_model_that_follows_the_episodes_scores_in_full(shop, evaluate, family):
    result, requests = evaluate(follower(shop, FAMILIES[family]), "--family", family, "--app", SHOP)
    scores = json.loads(result.stdout)
    assert (scores["tasks"], scores["success_rate"], scores["step_accuracy"], len(requests)) == (6, 1, 1, 11)


def test_an_action_in_a_reply_that_was_cut_off_is_not_taken(shop, evaluate):
    cut_off = completion(f"Perhaps {json.dumps(click(1))}, or", "length")
    result, _ = evaluate(lambda _: (200, cut_off), "--family", "pixels", "--app", SHOP)
    assert json.loads(result.stdout)["outcomes"] == {"no-action": 6}


def test_eval_takes_the_apps_that_export_holds_out_and_resumes(shop, command, evaluate, tmp_path):
    recorded.shop(shop.store, "org.example.other")
    command("export", tmp_path / "out", "--format", "episodes", "--no-ocr")
    options = "--family", "pixels", "--out", tmp_path / "results.jsonl"
    result, _ = evaluate(lambda _: json.dumps(click(1)), *options)  # Always the second row.
    scores = json.loads(result.stdout)
    assert (scores["success_rate"], scores["step_accuracy"]) == (2 / 6, 3 / 11)
    held_out, tried = ((tmp_path / name).read_text().splitlines() for name in ("out/test.jsonl", "results.jsonl"))
    assert {json.loads(each)["task"] for each in tried} == {json.loads(each)["id"] for each in held_out}
    again, requests = evaluate(lambda _: "", *options)
    assert (again.stdout, requests) == (result.stdout, [])
