"""Damaged trees, pictures, profiles and messages give a value or an error of the project's own."""

import contextlib
import io

import pytest
from google.protobuf.message import DecodeError
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from mobileviews.errors import CaptureError, InputError
from mobileviews.model.hierarchy import extract_xml, parse_tree
from mobileviews.model.pictures import Picture
from mobileviews.model.policy import Policy, Rule
from mobileviews.model.profiles import Profile, parse_profile
from mobileviews.rpc.messages import pack, unpack
from mobileviews.v1 import data_pb2, job_pb2
from support.builders import screen, step
from support.fuzzing import damaged

TREE = (
    '<hierarchy rotation="1"><node package="a.b" bounds="[0,0][720,1280]">'
    '<node text="Hi &#55357;&#56832; &amp;" clickable="true" bounds="[1,2][30,40]"/></node></hierarchy>'
)


@given(damaged(TREE, "&#0;", "&#x110000;", "&#55357;", "&big;", "<!--", "<![CDATA[", "<node/>", "\ud83d"))
def test_a_tree(text):
    with contextlib.suppress(CaptureError):
        xml = extract_xml(text)
        tree = parse_tree(xml)
        assert parse_tree(extract_xml(xml)).digest == tree.digest
        assert all(b"\0" not in view.label.encode() and view.bounds.area >= 0 for view in tree.views)


@pytest.mark.parametrize("form", ["PNG", "JPEG"])
@given(st.data())
def test_a_picture(form, data):
    Image.new("RGB", (24, 40), "navy").save(sample := io.BytesIO(), form, optimize=True)
    with contextlib.suppress(CaptureError):
        picture = Picture.decode(data.draw(damaged(sample.getvalue())))
        assert picture.resembles(picture)


@given(damaged("1080x1920,420dpi,landscape,zh-Hans-CN,weight=2", "paper", "_", "×"))
def test_a_profile(text):
    with contextlib.suppress(InputError):
        name = str(parse_profile(text))
        assert str(parse_profile(name)) == name


@pytest.mark.parametrize(
    ("record", "kind"),
    [
        (step(1), data_pb2.Step),
        (screen(), data_pb2.Screen),
        (Policy(profiles=(Profile(preset="paper"),), block=(Rule(text="Buy"),)), job_pb2.Policy),
    ],
    ids=["step", "screen", "policy"],
)
@given(st.data())
def test_a_message(record, kind, data):
    with contextlib.suppress(DecodeError, InputError):
        read = unpack(kind.FromString(data.draw(damaged(pack(record, kind).SerializeToString()))), type(record))
        assert unpack(pack(read, kind), type(record)) == read


@pytest.mark.parametrize("time", [{"seconds": 2**40}, {"nanos": -1}], ids=str)
def test_a_message_with_an_impossible_time(time):
    message = pack(step(1), data_pb2.Step)
    message.MergeFrom(data_pb2.Step(taken_at=time))
    with pytest.raises(InputError, match="invalid Step"):
        unpack(message, type(step(1)))
