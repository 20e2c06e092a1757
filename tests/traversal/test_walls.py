"""Reading walls, and following a login through the browser, on trees alone."""

import pytest

from mobileviews.model.actions import RESTART, Gesture
from mobileviews.model.jobs import Ending
from mobileviews.model.policy import Policy
from mobileviews.model.steps import Chooser, Scene
from mobileviews.model.views import Tree
from mobileviews.model.walls import Trigger, Walls
from mobileviews.traversal.escalation import detection, forms, shortcuts
from mobileviews.traversal.escalation.login import Login, Outcome
from mobileviews.traversal.escalation.tracker import Halt
from mobileviews.traversal.explorer import Move, Observation
from mobileviews.traversal.navigator import Navigator
from mobileviews.traversal.safety.surface import Surface
from support import samples
from support.builders import button, text, tree, view
from support.crawling import PACKAGE

DIALOG = (50, 250, 950, 1500)
BROWSER = "com.android.chrome"


def field(hint, top, **fields):
    return view("EditText", (100, top, 900, top + 100), hint=hint, clickable=True, **fields)


def buttons(*labels):
    return [button(label, 700 + 110 * number) for number, label in enumerate(labels)]


def surface(*children, **options):
    return Surface(tree(*children, **options), PACKAGE, Policy())


@pytest.mark.parametrize(
    ("children", "trigger"),
    [
        ([field("Email", 400), field("Password", 550, password=True), *buttons("Sign in")], Trigger.LOGIN),
        ([text("手机号登录"), field("请输入手机号", 400), *buttons("下一步", "用户协议")], Trigger.LOGIN),
        (buttons("Continue with Google", "Sign up", "Log in"), Trigger.LOGIN),
        ([text("请先登录"), *buttons("好的")], Trigger.LOGIN),
        (buttons("News", "Sport", "Weather", "Culture", "Log in"), None),
        ([field("Search", 400), *buttons("首页", "分类", "购物车", "发现", "登录/注册")], None),
        ([text("Change password"), field("Old", 400, password=True), field("New", 550, password=True)], None),
        ([text("请输入验证码"), field("", 400), *buttons("确定")], Trigger.CHALLENGE),
        ([text("Confirm that you are human"), *buttons("Begin")], Trigger.CHALLENGE),
        ([view("SurfaceView", (0, 0, 1000, 2000))], Trigger.NO_CONTROLS),
    ],
)
def test_triggers(children, trigger):
    assert detection.detect(surface(*children), Walls()) is trigger
    assert detection.detect(surface(*children), Walls(ignore=tuple(Trigger))) is None


@pytest.mark.parametrize(
    ("prompt", "labels", "chosen"),
    [
        ("Enjoying Notes? Rate us", ["Rate now", "No thanks"], "No thanks"),
        ("发现新版本", ["立即更新", "以后再说"], "以后再说"),
        ("Advertisement", ["Install", "Close ad"], "Close ad"),
        ("We use cookies", ["Exit", "Accept all"], "Accept all"),
        ("用户协议与隐私政策", ["不同意", "同意并继续"], "同意并继续"),
        ("Sign in to continue", ["Sign in", "Maybe later"], "Maybe later"),
        ("Choose a colour", ["Light", "Dark", "Cancel"], None),
    ],
)
def test_a_prompt_is_answered_before_anything_else_is_tried(prompt, labels, chosen):
    shown = tree(text(prompt), *buttons(*labels), bounds=DIALOG)
    seen = Surface(shown, PACKAGE, Policy())
    assert [each.text for each in shortcuts.ways_past(seen, detection.detect(seen, Walls()))] == [chosen] * bool(chosen)
    tapped = Navigator(PACKAGE, Policy()).step(Observation(Scene.APP, shown)).action.element.label
    assert tapped in ([chosen] if chosen else labels[:-1])


def test_the_terms_are_ticked_before_they_are_accepted():
    box = view("CheckBox", (100, 500, 900, 580), text="I agree to the terms", checkable=True, clickable=True)
    navigator, seen = Navigator(PACKAGE, Policy()), Observation(Scene.APP, tree(box, *buttons("Quit", "Accept")))
    assert [navigator.step(seen).action.element.label for _ in range(2)] == ["I agree to the terms", "Accept"]


@pytest.mark.parametrize("help_text", ["禁用后，仍可以通过其他方式登录，例如单点登录。", "Used to log in"])
def test_a_help_text_does_not_make_a_form_a_login(help_text):
    fields = [field("Username", 400), text(help_text, 520), field("Password", 650, password=True)]
    assert forms.read_form(surface(text("Add user"), *fields)) is None


@pytest.mark.parametrize("row", samples.screens("ordinary"))
def test_no_ordinary_real_screen_is_a_wall(row):
    seen = Surface(samples.frame(row["name"]).dump.tree, row["package"], Policy())
    assert detection.detect(seen, Walls()) not in {Trigger.LOGIN, Trigger.CHALLENGE}


def in_browser(*children):
    window = view("FrameLayout", (0, 0, 1000, 2000), *children, package=BROWSER)
    return Observation(Scene.OUTSIDE, Tree((window,)), foreground=BROWSER)


def test_a_login_is_followed_to_the_browser_and_back():
    navigator = Navigator(PACKAGE, Policy(), has_account=True)
    start = Observation(Scene.APP, tree(*buttons("News", "Sport", "Weather", "Culture", "Log in")), foreground=PACKAGE)
    assert str(navigator.step(start).action) == "tap Log in"
    assert navigator.step(in_browser(text("Loading"))) == Halt(Trigger.LOGIN, for_account=True)

    def form(focus):
        fields = [field("Email", 400, focused=focus == 1), field("Password", 550, password=True, focused=focus == 2)]
        return in_browser(*fields, *buttons("Log in"))

    consent = in_browser(text("Open the app?"), *buttons("Cancel", "Continue"))
    screens = [in_browser(text("Loading")), form(0), form(1), form(1), form(2), form(2), form(2), consent, start]
    sent = []
    login = Login(PACKAGE, Policy(), lambda: sent.append(1))
    steps = [str(step.action) if isinstance(step := login.step(seen), Move) else step for seen in screens]
    typing = ["tap", "type <username>", "tap", "type <password>", "tap Log in"]
    assert (steps, sent) == ([Outcome.WAIT, *typing, Outcome.WAIT, "tap Continue", Outcome.PASSED], [1])


def test_an_app_that_never_showed_a_page_of_its_own_can_be_reviewed_and_resumed():
    navigator, away = Navigator(PACKAGE, Policy()), in_browser(text("Install our other app"))
    while not isinstance(ending := navigator.step(away), Ending):
        pass
    later = Navigator(PACKAGE, Policy(), navigator.checkpoint())
    later.walls.return_to_parked()
    assert (ending.trigger, later.step(away)) == (Trigger.ELSEWHERE, Halt(Trigger.ELSEWHERE))
    later.walls.passed(Chooser.PERSON)
    assert str(later.step(Observation(Scene.APP, tree(*buttons("News")))).action) == "tap News"


def test_another_link_out_of_the_app_is_not_followed():
    navigator = Navigator(PACKAGE, Policy(), has_account=True)
    assert navigator.step(Observation(Scene.APP, tree(*buttons("Our blog")))).action != RESTART
    assert navigator.step(in_browser(field("Password", 550, password=True))).action.gesture is Gesture.KEY
