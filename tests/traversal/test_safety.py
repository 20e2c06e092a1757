import pytest
from hypothesis import given
from hypothesis import strategies as st

from mobileviews.model.actions import Action, Gesture
from mobileviews.model.hierarchy import extract_xml, parse_tree
from mobileviews.model.policy import Policy, Risk, Rule
from mobileviews.model.views import Tree
from mobileviews.traversal.explorer.controls import element_of, find_controls
from mobileviews.traversal.put_back import PutBack
from mobileviews.traversal.safety.deeds import risks_of_label
from mobileviews.traversal.safety.fields import sample_text
from mobileviews.traversal.safety.ids import risks_of_id
from mobileviews.traversal.safety.surface import Surface
from support import samples
from support.builders import button, text, tree, view
from support.crawling import PACKAGE

RISKY = {
    Risk.LOGOUT: "Log out|LOGOUT|Sign-out|Yes, sign me out|\uf2f5 Log off|退出登录|退 出|退出当前账号|切换账号",
    Risk.DELETION: "Delete|Delete my account|Permanently delete|Remove|Clear history|Close account|Erase all data"
    "|Uninstall|Delete this conversation and all of its attachments now|删除|注销账号|清空缓存|确认删除",
    Risk.PURCHASE: "Buy|Buy now|Pay $4.99|Place order|Place your order|Confirm and pay|Slide to pay|Checkout"
    "|Book now|Donate|立即购买|确认支付|提交订单|去结算|充值|买入|卖出",
    Risk.SUBSCRIPTION: "Subscribe|Start free trial|Try 7 days free|$4.99/month|Go Premium|Cancel subscription"
    "|立即开通|连续包月|订阅",
    Risk.MESSAGE: "Send|Send OTP|Resend|Get verification code|Reply|发送|获取验证码",
    Risk.POST: "Post|Publish|Submit|Tweet|Follow|Like|Post comment|发布|发表评论|提交|+ 关注",
    Risk.CALL: "Call|Call us|Video call|+1 (555) 010-0199|拨打电话|呼叫客服",
    Risk.ACCOUNT: "Continue as Sample|Sign up with Example|本机号码一键登录",
}
HARMLESS = (
    "Settings|Log in|Sign up|Messages|Posts|Payment methods|Subscriptions|Order history|Call history|Followers|PayPal"
    "|Deleted items|Continue as guest|2026-01-01|Why people buy houses that they cannot afford, in five charts"
    "|登录|消息|我的订单|待付款|支付方式|购买记录|已关注的人|用于在卸载应用之后仍然保留你的全部学习数据"
    "|Править|Отказ от ответственности|Renombrar|Submission date|1 minute ago|Alihkan navigasi"
    "|Moje zamówienia|Wyczyść filtry|Bestelling volgen|Filters wissen|上へ移動|위로 이동|إيقاف مؤقت"
)


@pytest.mark.parametrize(
    ("risk", "label"), [(risk, label) for risk, labels in RISKY.items() for label in labels.split("|")]
)
def test_risky_labels(risk, label):
    assert risk in risks_of_label(label)


@pytest.mark.parametrize("label", HARMLESS.split("|"))
def test_harmless_labels(label):
    assert not risks_of_label(label)


@pytest.mark.parametrize(
    ("name", "risky"),
    [("btnDeleteItem", True), ("send_button", True), ("iv_call", True), ("call_to_action", False), ("sender", False)],
)
def test_an_icon_is_judged_by_its_id(name, risky):
    assert bool(risks_of_id(name)) == risky


def allowed(screen, package=PACKAGE, **policy):
    surface = Surface(screen, package, Policy(**policy), "org.example.tiny.ui.Main")
    return [surface.label(target) for target in surface.targets if surface.aim(target)]


@pytest.mark.parametrize(
    ("prompt", "yes", "no"),
    [
        ("Delete this item?", "OK", "Cancel"),
        ("Are you sure?", "Yes", "No"),
        ("This cannot be undone.", "Continue", "Back"),
        ("You will be signed out of all devices.", "Confirm", "Not now"),
        ("7 days free, then $9.99 / month", "Continue", "Close"),
        ("Order total", "Next", "Back"),
        ("确定要退出吗？", "确 定", "取消"),
        ("是否删除该记录", "是", "否"),
    ],
)
def test_a_risky_question_is_never_agreed_to(prompt, yes, no):
    assert allowed(tree(text(prompt), button(yes), button(no, 700))) == [no]


def test_in_a_risky_dialog_only_a_refusal_is_safe():
    dialog = tree(
        text("Remove photo", 520), button("Go on then", 700), button("Cancel", 850), bounds=(50, 500, 950, 1000)
    )
    assert allowed(dialog) == ["Cancel"]


def test_an_ordinary_question_may_be_agreed_to():
    assert allowed(tree(text("Use dark mode?"), button("OK"), button("Delete", 700))) == ["OK"]


def web_page(*views):
    return tree(view("WebView", (0, 0, 1000, 2000), *views, text="Shop"))


def in_a_row(*labels, kind="Button"):
    return [view(kind, (200 * n, 900, 200 * n + 180, 980), text=each, clickable=True) for n, each in enumerate(labels)]


def test_no_is_a_vote_too_where_a_page_asks_for_one():
    assert allowed(web_page(text("Was this review helpful?", 800), *in_a_row("Yes", "No"))) == []


@pytest.mark.parametrize(
    ("views", "left"),
    [
        (lambda: in_a_row("Edit", "Close", "Delete", kind="View"), ["Edit"]),
        (lambda: [view("GridView", (0, 900, 1000, 980), view("View", (0, 900, 1000, 980), *in_a_row("Cancel")))], []),
        (lambda: in_a_row("Help", "Close"), ["Help", "Close"]),
    ],
    ids=["among an item's actions", "in a table", "elsewhere"],
)
def test_close_and_cancel_may_end_an_item(views, left):
    assert allowed(web_page(*views())) == left


STORED = (
    "Remove query|Remove selection|カスタムクエリを削除|保存したフィルターを削除|Gespeicherte Suche löschen"
    "|Eigenen Filter löschen|Auswahl löschen|Eliminar consulta|Supprimer la requête|Supprimer la sélection"
    "|Elimina ricerca|Remover consulta|Opgeslagen filter verwijderen|Verwijder zoekopdracht|Usuń pole"
    "|Usuń filtr użytkownika|Удалить запрос|Kayıtlı filtreyi kaldır|Hapus kueri|Xóa truy vấn|حذف البحث"
    "|저장된 필터 삭제"
)


@pytest.mark.parametrize("label", STORED.split("|"))
def test_a_search_or_a_filter_may_be_stored_data(label):
    assert Risk.DELETION in risks_of_label(label)


@pytest.mark.parametrize(
    "label",
    ["Clear query", "Remove filter", "検索条件をクリア", "フィルターを削除", "Alle Filter löschen", "필터 삭제"],
)
def test_what_was_only_entered_may_be_cleared(label):
    assert not risks_of_label(label)


def entries(labels, left, top, width=400):
    boxes = [(left, top + 80 * n, left + width, top + 80 * n + 80) for n in range(len(labels))]
    return [view("View", box, description=each, clickable=True) for box, each in zip(boxes, labels, strict=True)]


@pytest.mark.parametrize(
    ("first", "is_beside", "is_used"),
    [
        ("Delete", True, False),
        ("Delete", False, False),
        ("Edit", True, False),
        ("Bearbeiten", True, False),
        ("ウォッチ", True, False),
        ("Edit", False, True),
        ("Archive", False, True),
        ("Settings", True, True),
        ("Log out", True, True),
    ],
)
def test_a_submenu_of_an_items_actions_sets_a_value(first, is_beside, is_used):
    left = 100 if is_beside else 500
    submenu = view("ListView", (left, 760, left + 400, 920), *entries(["Music", "Sports"], left, 760))
    action, opener = entries([first, "Category"], 500, 600)
    menu = view("ListView", (500, 600, 900, 920), action, view("View", (500, 680, 900, 920), opener, submenu))
    found = allowed(web_page(menu))
    assert "Category" in found
    assert ("Music" in found, "Sports" in found) == (is_used, is_used)


def test_an_entry_whose_label_is_off_the_screen_is_no_icon_of_a_bar():
    assert allowed(web_page(*entries([""], 0, 40, width=80))) == [""]
    assert allowed(web_page(view("ListView", (0, 40, 80, 280), *entries(["", "", ""], 0, 40, width=80)))) == []


def test_a_links_tooltip_does_not_hide_the_deed_that_it_shows():
    shown = text("Mark this page as patrolled", 900)
    assert allowed(web_page(view("View", (100, 900, 900, 980), shown, description="Main page", clickable=True))) == []


@pytest.mark.parametrize(("build", "left"), [(tree, ["Lock"]), (web_page, [])])
def test_a_switch_that_names_a_change_is_flipped_only_outside_web_pages(build, left):
    assert (
        allowed(build(view("CheckBox", (100, 900, 200, 980), description="Lock", clickable=True, checkable=True)))
        == left
    )


def test_a_job_may_permit_one_risk_by_name():
    assert allowed(tree(button("Delete"), button("Log out", 700)), permit=(Risk.DELETION,)) == ["Delete"]


@pytest.mark.parametrize(
    ("rule", "left"),
    [
        (Rule(text="dark  MODE"), ["About"]),
        (Rule(id="about"), ["Use dark mode"]),
        (Rule(id=f"{PACKAGE}:id/about", text="dark"), ["Use dark mode", "About"]),
        *((Rule(activity=name), []) for name in ("Main", ".ui.Main", f"{PACKAGE}/.ui.Main", f"{PACKAGE}.ui.Main")),
        (Rule(activity="ain"), ["Use dark mode", "About"]),
    ],
    ids=str,
)
def test_block_rules(rule, left):
    screen = tree(button("Use dark mode"), button("About", 700, resource_id=f"{PACKAGE}:id/about"))
    assert allowed(screen, block=(rule,)) == left


def test_an_allow_rule_beats_block_and_safety_rules():
    screen = tree(button("Delete draft"), button("Delete account", 700), button("Drafts", 900), button("More", 1100))
    assert allowed(screen, block=(Rule(activity="Main"),), allow=(Rule(text="draft"),)) == ["Delete draft", "Drafts"]


def test_a_label_inside_or_over_a_control_forbids_it():
    row = view("LinearLayout", (0, 290, 1000, 400), text("Account"), text("Sign out"), clickable=True)
    beside = view("View", (0, 590, 1000, 700), clickable=True), text("Buy now", 600)
    assert allowed(tree(row, *beside, button("About", 900))) == ["About"]


@pytest.mark.parametrize("row_clicks", [True, False])
@pytest.mark.parametrize("switch_clicks", [True, False])
def test_a_switch_is_judged_by_its_row(row_clicks, switch_clicks):
    def row(words, top):
        switch = view("Switch", (910, top + 10, 990, top + 70), checkable=True, clickable=switch_clicks)
        return view("LinearLayout", (0, top, 1000, top + 100), text(words, top), switch, clickable=row_clicks)

    assert set(allowed(tree(row("Auto-renew", 300), row("Dark theme", 400)))) == {"Dark theme"}


@pytest.mark.parametrize(
    ("fields", "typed"),
    [
        ({"hint": "Title", "text": "Title"}, None),
        ({"hint": "搜索", "text": "搜索"}, "中国"),
        ({"text": "Search…"}, "the"),
        ({"text": "Enter your name"}, "Sample"),
        ({"hint": "Title", "text": "My thesis"}, None),
        ({"text": "find milk, search for the keys"}, None),
        ({"hint": "Write a comment"}, None),
        ({"hint": "Username"}, None),
    ],
)
def test_text_fits_its_field_and_never_replaces_content(fields, typed):
    assert sample_text(view("EditText", (0, 0, 9, 9), **fields), ["en"], unicode=True, login=False) == typed


def test_a_form_with_details_in_it_is_not_signed_up_with():
    def form(content):
        return tree(view("EditText", (100, 100, 900, 200), text=content, hint="Phone"), button("Create account"))

    assert ("Create account" in allowed(form("Phone")), "Create account" in allowed(form("5550100"))) == (True, False)


def test_touches_keep_off_the_system_bars():
    bar = view("FrameLayout", (0, 1900, 1000, 2000), package="com.android.systemui")
    assert allowed(Tree((*tree(button("Help", 1900), button("About")).windows, bar))) == ["About"]


BOXES = st.builds(lambda x, y, w, h: (x, y, x + w, y + h), *[st.integers(0, 500)] * 2, *[st.integers(2, 500)] * 2)


@given(st.lists(st.tuples(BOXES, st.sampled_from(["Open", "", "Log out"]), st.booleans()), max_size=8))
def test_however_controls_overlap_no_touch_lands_on_a_forbidden_one(layout):
    views = []
    for bounds, label, nested in reversed(layout):
        inside = [views.pop()] if nested and views else []
        views.append(view("Button", bounds, *inside, text=label, clickable=True))
    surface = Surface(tree(*views), PACKAGE, Policy())
    for target in surface.targets:
        if point := surface.aim(target):
            hit = [each for each in surface.targets if point in each.bounds and each not in target.ancestors()]
            assert target in hit
            assert "Log out" not in {each.text for each in hit}


@samples.needs_samples
@pytest.mark.parametrize(
    ("name", "safe", "unsafe"),
    [
        ("com.google.android.apps.maps_05", "Cancel", "Delete"),
        ("com.speedsoftware.explorer_02", "NO", "YES"),
        ("com.android.vending_05", "Navigate up", "Uninstall"),
    ],
)
def test_real_screens(name, safe, unsafe):
    labels = allowed(samples.frame(name).dump.tree, package=name.rpartition("_")[0])
    assert (safe in labels, unsafe in labels) == (True, False)


@samples.needs_samples
def test_most_of_what_ordinary_real_screens_offer_stays_open():
    rows = [each.values[0] for each in samples.screens("ordinary", "onboarding", "consent")]
    surfaces = [Surface(samples.frame(row["name"]).dump.tree, row["package"], Policy()) for row in rows]
    targets = [view in surface.forbidden for surface in surfaces for view in surface.targets]
    assert sum(targets) < len(targets) / 6


def test_a_touch_keeps_its_distance_from_a_control_that_floats_over_its_target():
    row = view("TextView", (0, 500, 1000, 650), text="Messages", clickable=True)
    logo = view("ImageView", (400, 470, 600, 530), clickable=True)
    assert Surface(tree(row), PACKAGE, Policy()).aim(row) == row.bounds.centre
    assert Surface(tree(row, logo), PACKAGE, Policy()).aim(row) == row.bounds.at(0.2, 0.5)


def case(name):
    return parse_tree(extract_xml((samples.DATA / "cases" / f"{name}.xml").read_text()))


def offered(screen, package=None):
    surface = Surface(screen, package or screen.windows[0].package, Policy())
    actions = find_controls(surface, "Main", unicode=True).values()
    return {action.element.label for action in actions if action.gesture is Gesture.TAP}


@samples.needs_samples
@pytest.mark.parametrize(
    ("name", "wanted", "unwanted"),
    [
        ("provider-buttons", "Sign In|Support", "Facebook|Google|Microsoft"),
        ("webview-unflagged", "Use Email|Use Router Password|Forgot password?|New here?", ""),
        ("one-flagged-control", "Orders|Reports|Alarms|Profile|Help", ""),
        ("overflow-menu", "Settings", ""),
        ("drawer-upgrade", "设置|联系我们", "立即升级|示例市|今天|每小时"),
    ],
)
def test_real_screens_that_flags_alone_get_wrong(name, wanted, unwanted):
    labels = offered(case(name))
    shown = {
        start for start in f"{wanted}|{unwanted}".split("|") if start and any(each.startswith(start) for each in labels)
    }
    assert shown == set(wanted.split("|"))


def list_of(*labels, top=200):
    rows = [button(label, top + 150 * index) for index, label in enumerate(labels)]
    return view("LinearLayout", (0, 0, 1000, 2000), *rows)


@pytest.mark.parametrize(
    ("cover", "left"),
    [
        (lambda: view("LinearLayout", (0, 330, 1000, 900), text("Help", 400), button("About", 500)), {"News", "About"}),
        (lambda: view("View", (0, 0, 1000, 2000), clickable=True), {""}),
        (lambda: view("ImageView", (0, 330, 1000, 900), description="Advertisement"), {"News"}),
        (lambda: list_of("About", "Help", top=240), {"About", "Help"}),
        (lambda: list_of("About", top=1500), {"News", "Music", "Photos", "About"}),
    ],
    ids=["panel", "scrim", "picture", "another page", "transparent layer"],
)
def test_a_covered_control_is_not_offered(cover, left):
    assert offered(tree(list_of("News", "Music", "Photos"), cover())) == left


def test_the_drawing_order_tells_which_of_two_pages_is_on_top():
    above, below = list_of("About", "Help"), list_of("News", "Music")
    above.drawing_order, below.drawing_order = 2, 1
    assert offered(tree(above, below)) == {"About", "Help"}


def dialog(*views):
    return tree(*views, bounds=(50, 500, 950, 1300))


@pytest.mark.parametrize(
    ("screen", "left"),
    [
        (dialog(text("Frobnicate the widget?", 520), button("OK", 700), button("Not now", 850)), {"Not now"}),
        (dialog(text("Cancel this ride?", 520), button("Cancel", 700), button("Keep", 850)), {"Keep"}),
        (dialog(text("Remove it?", 520), button("Yes, cancel", 700), button("No", 850)), {"No"}),
        (dialog(text("The server did not answer.", 520), button("OK", 700)), {"OK"}),
        (dialog(text("We use cookies.", 520), button("Accept", 700), button("Decline", 850)), {"Accept", "Decline"}),
        (tree(button("Kirjaudu ulos"), button("Unenroll me", 600), button("Settings", 700)), {"Settings"}),
    ],
)
def test_what_is_not_understood_is_left_alone(screen, left):
    assert offered(screen) == left


def test_an_icon_that_tells_nothing_is_used_only_in_a_bar():
    def icon(left, top):
        return view("ImageButton", (left, top, left + 100, top + 100), clickable=True)

    composer = view("EditText", (0, 1880, 850, 1980), hint="Message", text="Message")
    menu, beside_item, send = icon(0, 50), icon(850, 900), icon(880, 1880)
    assert Surface(tree(menu, beside_item, composer, send), PACKAGE, Policy()).forbidden == {beside_item, send}


def test_an_option_is_put_back_by_choosing_the_one_that_held():
    def screen(chosen):
        options = [
            view(
                "RadioButton",
                (0, top, 900, top + 100),
                text=name,
                checkable=True,
                clickable=True,
                checked=name == chosen,
            )
            for name, top in (("Daily", 400), ("Weekly", 520))
        ]
        return Surface(tree(view("RadioGroup", (0, 400, 900, 620), *options)), PACKAGE, Policy())

    put_back, before = PutBack(pending := []), screen("Daily")
    weekly = before.targets[1]
    put_back.expect(before, "Main", Action(Gesture.TAP, weekly.bounds.centre, element=element_of(weekly, "Weekly")))
    assert put_back.step(screen("Weekly"), "Main").element.label == "Daily"
    assert (put_back.step(screen("Daily"), "Main"), pending) == (None, [])
