from xml.etree import ElementTree

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.pictures.text import line, measure, printable


def set_in(text, room=300):
    return ElementTree.fromstring(line(text, 0, 0, size=30, room=room, colour="#fff", bold=True))


@pytest.mark.parametrize(
    "name", ["a_b <i>&[", '</text><image href="x"/>', "&amp;", "]]><!--", "Фёдор", "Ωμέγα"]
)
def test_a_name_stays_text(name):
    element = set_in(name, room=900)
    assert (element.text, len(element)) == (name, 0)


@pytest.mark.parametrize(
    ("name", "printed"),
    [
        ("Аня 🎉\n<b>", "Аня <b>"),
        ("a\x00\x1b\u202e\ud800\uffffb", "ab"),
        ("李明 Li", "·· Li"),
        ("🎉", "·"),
        ("  ", ""),
    ],
)
def test_what_no_font_has_never_prints_as_a_box(name, printed):
    assert printable(name) == printed


def test_a_long_name_shrinks_and_then_is_cut():
    assert set_in("Константин Петрович").text == "Константин Петрович"
    assert set_in("Ш" * 128).text.endswith("Ш…")


@settings(
    derandomize=True, deadline=None, max_examples=150, suppress_health_check=[HealthCheck.too_slow]
)
@given(st.text(max_size=300))
def test_any_text_is_one_element_that_fits(text):
    element = set_in(text)
    assert len(element) == 0
    assert measure(element.text or "", float(element.get("font-size")), bold=True) < 301
