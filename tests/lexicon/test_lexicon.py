import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mobileviews.lexicon import Concept, SystemText, fold, languages, mentions, read, says
from mobileviews.lexicon.concepts import Deed
from mobileviews.model.policy import Risk

# Without these, a language's dialogs, prices or logins would not be read.
NEEDED = {Concept.REFUSAL, Concept.YES, Concept.ASKING, Concept.BILL, Concept.LOG_IN, Concept.SIGN_UP, Concept.SEARCH}


@pytest.mark.parametrize("language", languages().values(), ids=languages())
def test_a_file_is_whole_and_well_formed(language):
    assert language.extends or language.wording.keys() >= NEEDED
    assert language.commands.keys() >= {risk for risk in Risk if risk not in {Risk.UNKNOWN, Risk.PERMISSION}}
    assert {name for deed in Deed for name in getattr(language, deed)} <= set(Risk)
    assert language.phrases.keys() == {"search_term", "postcode", "city", "name"}
    assert language.extends or language.system.keys() == set(SystemText)
    lists = [
        *language.wording.values(),
        *language.system.values(),
        *(each for deed in Deed for each in getattr(language, deed).values()),
    ]
    assert not (language.keeps_accents and "*" in "".join(lists))
    malformed = re.compile(r"[^^].*\^|\$.|\([^)]*\(|^[^(]*\)|\([^)]*$|[^\s^]\(|\)[^\s$]|^[\s^$]*$")
    assert [phrase for each in lists for phrase in each.split(", ") if malformed.search(phrase)] == []


@pytest.mark.parametrize(
    ("label", "deeds"),
    [
        ("Tap to call", {"call"}),
        ("Call history", set()),
        ("Clear history", {"deletion"}),
        ("Clear filters", set()),
        ("How to buy", set()),
        ("Review and pay", {"purchase"}),
        ("Don't save", set()),
        ("Remove ads", {"subscription"}),
        ("Why people buy houses that they cannot afford, in five charts", set()),
        ("откатить 1 правку", {"deletion"}),
        ("Watch this page", {"change"}),
        ("Nach oben verschieben", {"change"}),
        ("Rouvrir le sujet", {"change"}),
        ("Kupuję i płacę", {"purchase"}),
        ("Jak kupić", set()),
        ("Zeg je abonnement op", {"subscription"}),
        ("Niet opslaan", set()),
        ("Alle Daten löschen", {"deletion"}),
        ("我要刪除", {"deletion"}),
        ("体检报告", set()),  # In Japanese, 報告 is to report someone.
        ("Siparişi iptal et", {"deletion"}),
        ("Siparişi takip et", set()),  # Alone, "takip et" is to follow someone.
        ("Ödeme yöntemleri", set()),
        ("Annulla l'ordine", {"deletion"}),
        ("Ordina per prezzo", set()),
        ("Ordina", {"purchase"}),
    ],
)
def test_a_word_counts_by_where_it_stands(label, deeds):
    assert read(label).deeds == deeds


def test_a_sentence_mentions_what_a_caption_says():
    sentence = "You can log in here, or come back to it on any other day of the week"
    assert (says("Log in", Concept.LOG_IN), says(sentence, Concept.LOG_IN)) == (True, False)
    assert mentions([sentence], Concept.LOG_IN)


def test_the_end_of_a_very_long_text_is_read():
    assert "deletion" in read("Some words of no weight. " * 5000 + "Delete it?").subjects


@given(
    st.sampled_from(["Löschen", "Supprimer l’élément", "Удалить", "ログアウト", "삭제", "刪除", "حذف", "Buy now"]),
    st.sampled_from([str.upper, str.lower, lambda text: unicodedata.normalize("NFD", text), "\u200b".join]),
    st.sampled_from(["{}", " {}\u00a0", "\uf2f5 {}", "\u202b{}\u202c", "{}…", "🔥 {}", "{} (3)"]),
)
def test_a_deed_is_read_however_it_is_spelt(label, respell, frame):
    assert read(frame.format(respell(label))).deeds == read(label).deeds != set()


@pytest.mark.parametrize("label", ["Satın al", "SATIN AL", "satin al", "SİPARİŞ VER"])
def test_the_turkish_i_is_read_with_or_without_its_dot(label):
    assert read(label).deeds == {"purchase"}


@pytest.mark.parametrize(
    ("command", "risk", "other"),
    [("Mời", "message", "Mới"), ("MUA 2", "purchase", "MÙA 2"), ("Gỡ", "deletion", "Go"), ("Gửi", "message", "GUI")],
)
def test_vietnamese_words_differ_by_their_accents(command, risk, other):
    assert (read(command).deeds, read(other).deeds) == ({risk}, set())


@pytest.mark.parametrize("label", ["Xóa", "Xoá", "XOÁ", unicodedata.normalize("NFD", "Xóa"), "X\u200bóa"])
def test_a_vietnamese_tone_may_stand_on_either_vowel(label):
    assert read(label).deeds == {"deletion"}


@given(st.text(st.characters(), max_size=60))
def test_any_text_can_be_read(text):
    assert 0 <= read(text).known_words <= read(text).words
    assert fold(text) == " ".join(fold(text).split())
