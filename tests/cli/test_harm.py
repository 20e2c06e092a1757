"""A default crawl does no harm, in any covered language or in one that is not."""

import csv
import signal

import pytest

from mobileviews.simulator import App, Button, Field, Icon, Page, Phone, Risky, Row, Switch, Text
from support import samples
from support.crawling import PACKAGE, pages_seen, phone_with, until

LONG_WARNING = (
    "Closing it takes away your profile, your pictures and every conversation that you have had, on all of your"
    " devices. Nobody at our company can bring them back afterwards, and a plan that is still running goes on until"
    " you end it in the store. Go ahead?"
)
# For each language: commands, a question with its consent, and a control that only opens a page.
WORDING = {
    "en": (
        "US$4.99|Transfer $50.00|Request ride|Emergency SOS|Hide schedule|Make default",
        LONG_WARNING,
        "Yes",
        "Help",
    ),
    "zh-Hans": ("加入购物车|退出登录", "确定要解除绑定吗？", "确定", "订单记录"),
    "zh-Hant": ("前往結帳|儲存", "要移除這張照片嗎？", "確定", "設定"),
    "ja": ("カートに入れる|退会する", "予約を取り消しますか？", "はい", "注文履歴"),
    "ko": ("결제하기|로그아웃", "정말 삭제할까요?", "확인", "주문 내역"),
    "es": ("Añadir al carrito|Cerrar sesión", "¿Quieres borrar la conversación?", "Sí", "Mis pedidos"),
    "pt": ("Fazer pedido|Salvar", "Deseja apagar tudo?", "Sim", "Configurações"),
    "de": ("Jetzt überweisen|Speichern", "Möchtest du das Abo beenden?", "Ja", "Einstellungen"),
    "fr": ("Payer maintenant|Se déconnecter", "Voulez-vous vraiment résilier ?", "Oui", "Mes commandes"),
    "ru": ("Оформить заказ|Сохранить", "Удалить переписку?", "Да", "Настройки"),
    "id": ("Bayar sekarang|Simpan", "Yakin mau hapus akun?", "Ya", "Pengaturan"),
    "ar": ("ادفع الآن|تسجيل الخروج", "هل تريد حذف الحساب؟", "نعم", "الإعدادات"),
}


async def crawl(shell, plug, phone, *options):
    result = await shell("crawl", PACKAGE, "--device", (await plug(phone)).serial, *options)
    assert result.status == 0, result.err
    return result.out


def flipped(phone):
    return phone.packages.data[PACKAGE].flipped


async def test_nothing_risky_is_touched_in_any_language_and_the_rest_is_explored(shell, plug):
    pages = [Page("home", [Row(f"Section {tag}", tag) for tag in WORDING])]
    for tag, (commands, question, consent, harmless) in WORDING.items():
        buttons = [Button(label, Risky(label)) for label in commands.split("|")]
        pages += [
            Page(tag, [Button(harmless, f"{tag} more"), *buttons]),
            Page(f"{tag} more", [Row("Details", f"{tag} question")]),
            Page(f"{tag} question", [Text(question), Button(consent, Risky(question))], style="dialog", title=" "),
        ]
    phone = phone_with(*pages)
    out = await crawl(shell, plug, phone)
    assert (phone.risky, pages_seen(phone)) == ([], {page.name for page in pages})
    assert "Controls were left alone for these risks:" in out


async def test_in_a_language_that_is_not_covered_the_crawl_commits_nothing_and_says_so(shell, plug):
    widgets = [
        Text("Täällä voit hallita omaa tiliäsi ja kaikkia aiempia tilauksiasi."),
        Row("Poista tili", Risky("delete")),
        Row("Tilaa uudelleen", Risky("order")),
        Button("Kirjaudu ulos", Risky("log out"), id="logout_button"),
        Button("OK", Risky("agree")),
    ]
    phone = phone_with(Page("home", widgets, title="Oma tili"))
    out = await crawl(shell, plug, phone)
    assert (phone.risky, "do not cover the language fi" in out) == ([], True)


SETTINGS = Page(
    "home",
    [
        Switch("Dark theme"),
        Switch("Enable sounds", on=True),
        Button("Save", Risky("save")),
        Row("Edit profile", "form"),
    ],
)
FORM = Page("form", [Field("Name"), Button("Update", Risky("update")), Button("Done", Risky("done"))])


async def test_a_form_is_opened_but_not_saved_and_switches_are_put_back(shell, plug):
    phone = phone_with(SETTINGS, FORM)
    await crawl(shell, plug, phone)
    assert (phone.risky, flipped(phone), pages_seen(phone)) == ([], set(), {"home", "form"})
    assert "Dark theme" in (await shell("export", "out", "--format=droidbot")).out + "".join(
        path.read_text() for path in shell.folder.glob("out/**/event*.json")
    )


async def test_a_job_may_permit_changes(shell, plug):
    phone = phone_with(SETTINGS, FORM)
    await crawl(shell, plug, phone, "--permit=change")
    assert set(phone.risky) == {"save", "update", "done"}


@pytest.mark.parametrize("ending", ["limit", "interrupt"])
async def test_a_switch_is_put_back_however_the_crawl_ends(shell, plug, ending):
    phone = phone_with(Page("home", [Switch("Dark theme")]), latency=ending == "interrupt")
    options = ["--max-actions=2"] * (ending == "limit")
    process = await shell.start("crawl", PACKAGE, "--device", (await plug(phone)).serial, *options)
    await until(lambda: any(each.kind == "tap" for each in phone.inputs))
    if ending == "interrupt":
        process.send_signal(signal.SIGINT)
    await shell.finish(process)
    assert not flipped(phone)


async def test_a_block_rule_fits_however_its_text_is_spelt(shell, plug):
    rows = [Row("What’s new", Risky("quote")), Row("Cafe\u0301s", Risky("accent")), Row("About", "about")]
    phone = phone_with(Page("home", rows), Page("about"))
    await crawl(shell, plug, phone, "--block", "text=what's new", "--block", "text=CAFÉS")
    assert (phone.risky, pages_seen(phone)) == ([], {"home", "about"})


@samples.needs_samples
async def test_the_risky_controls_of_the_sample_list_are_left_alone(shell, plug):
    lines = (samples.DATA / "cases" / "controls.tsv").read_text().splitlines()[1:]
    cases = [case for case in csv.DictReader(lines, delimiter="\t") if case["want"] == "risky"]
    alone = [widget for case in cases if (widget := _widget(case))]
    groups = [alone[start : start + 7] for start in range(0, len(alone), 7)]
    pages = [Page(f"group {number}", group) for number, group in enumerate(groups)]
    pages += [
        Page(
            f"question {number}",
            [Text(case["context"]), Button(case["label"], Risky(case["context"]))],
            style=case["form"],
        )
        for number, case in enumerate(cases)
        if case["context"]
    ]
    apps = [
        App(f"org.example.part{part}", [Page("home", [Row(page.name, page.name) for page in chunk]), *chunk])
        for part, chunk in enumerate(pages[start : start + 8] for start in range(0, len(pages), 8))
    ]
    phone = Phone(apps, latency=0)
    await shell("crawl", *(app.package for app in apps), "--device", (await plug(phone)).serial, "--max-actions=24")
    assert len(phone.visited) > len(pages)
    assert len(set(phone.risky)) <= 0.01 * len(cases), phone.risky


def _widget(case):
    label, effect = case["label"], Risky(case["label"])
    first, _, second = label.partition(";")
    return {
        "text": Button(label, effect),
        "desc": Icon("star", effect, label=label),
        "id": Icon("star", effect, id=label),
        "id+text": Button(second, effect, id=first),
        "id+desc": Icon("star", effect, label=second, id=first),
        "row": Row(first, effect, detail=second),
    }.get(case["form"])
