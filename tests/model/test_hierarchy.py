import contextlib
from xml.sax.saxutils import quoteattr

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mobileviews.errors import CaptureError
from mobileviews.model.geometry import Box
from mobileviews.model.hierarchy import MAX_DEPTH, MAX_VIEWS, extract_xml, parse_tree
from support import samples

BOUNDS = 'bounds="[0,0][10,10]"'


def read(nodes):
    return parse_tree(extract_xml(f'<hierarchy rotation="0">{nodes}</hierarchy>'))


@pytest.mark.parametrize("row", samples.screens())
def test_real_dumps_parse_whole(row):
    dump = samples.frame(row["name"]).dump
    assert len(dump.tree.views) == dump.xml.count("<node ")
    assert row["package"] in {window.package for window in dump.tree.windows}
    assert not dump.tree.truncated


@pytest.mark.parametrize(("name", "reading"), samples.readings("dump_"))
def test_real_dump_output(name, reading):
    if "nodes" in reading:
        views = parse_tree(extract_xml(samples.transcript(name))).views
        assert (len(views), views[0].package) == (int(reading["nodes"]), reading["package"])
    else:
        with pytest.raises(CaptureError, match="no view tree"):
            extract_xml(samples.transcript(name))


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("你好 &#55357;&#56832;", "你好 😀"),
        ("lone &#xD83D; half", "lone \ufffd half"),
        ("a&#0;b\x1bc", "a\ufffdb\ufffdc"),
        ("&#60;b&#38;&#10;&amp;#0;", "<b&\n&#0;"),
        ("&#9999999;", "\ufffd"),
        ("ERROR: Killed &lt;/hierarchy&gt;", "ERROR: Killed </hierarchy>"),
    ],
)
def test_text_is_kept_and_illegal_characters_are_replaced(written, meant):
    assert read(f'<node text="{written}" {BOUNDS}/>').views[0].text == meant


@given(st.text(st.characters(categories=["L", "N", "P", "S"])))
def test_any_printable_text_survives(text):
    assert read(f"<node text={quoteattr(text)} {BOUNDS}/>").views[0].text == text


@given(st.lists(st.sampled_from(["<node ", BOUNDS, "/>", ">", "</node>", '"', "&", "&#", "x;", "<!", "\0", "text="])))
def test_garbage_is_a_capture_error_or_a_tree(pieces):
    with contextlib.suppress(CaptureError):
        assert read("".join(pieces)).windows


@pytest.mark.parametrize(
    ("output", "message"),
    [
        ('<hierarchy rotation="0" />', "empty"),
        (f"<hierarchy><node {BOUNDS}", "cut short"),
        (f"<hierarchy><node {BOUNDS}></hierarchy>", "malformed"),
        ('<hierarchy><node bounds="[1,2]"/></hierarchy>', "bounds"),
        (f"<hierarchy>{f'<node {BOUNDS}/>' * (MAX_VIEWS + 1)}</hierarchy>", "more than 20,000 views"),
        (f'<hierarchy><node unknown:prefix="" {BOUNDS}/></hierarchy>', "malformed"),
        (f'<!DOCTYPE h [<!ENTITY e "x">]><hierarchy><node text="&e;" {BOUNDS}/></hierarchy>', "malformed"),
    ],
    ids=range(7),
)
def test_bad_trees_name_their_fault(output, message):
    with pytest.raises(CaptureError, match=message):
        parse_tree(extract_xml(output))


def test_a_tree_at_the_depth_limit_is_marked():
    tree = read(f"<node {BOUNDS}>" * (MAX_DEPTH + 50) + "</node>" * (MAX_DEPTH + 50))
    assert (len(tree.views), tree.truncated) == (MAX_DEPTH, True)


def test_the_digest_ignores_window_order_and_the_status_bar():
    app = '<node package="a.b" text="{}" bounds="[0,0][100,200]"/>'
    bar = '<node package="com.android.systemui" text="{}" bounds="[0,0][100,9]"/>'
    digest = read(app.format("x") + bar.format("9:41")).digest
    assert read(bar.format("9:42") + app.format("x")).digest == digest
    assert read(app.format("y") + bar.format("9:41")).digest != digest


def test_inverted_bounds_are_empty():
    box = read('<node bounds="[50,60][-5,10]"/>').views[0].bounds
    assert (box, box.area) == (Box(50, 60, -5, 10), 0)
