"""A few colours make a whole scheme, and `check` warns of one that cannot be read."""

import ast
import itertools
from pathlib import Path

import pytest

from crawler.content.checks import check_level
from crawler.content.colour_scheme import STOCK, contrast, scheme_of
from tests.support.interface import PARCHMENT, set_fields

ROOT = Path(__file__).parents[2]


def problems(level, **colours):
    return check_level(set_fields(level("E.X"), interface={"colours": colours}))


def test_contrast_is_as_wcag_gives_it():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((255, 255, 255), (0x76, 0x76, 0x76)) == pytest.approx(4.54, abs=0.005)


def test_a_colour_changes_only_those_that_are_made_from_it():
    scheme = scheme_of({"accent": "#40c0ff"})
    assert {role for role in STOCK if scheme[role] != STOCK[role]} == {"accent", "lit_row"}
    assert scheme_of({}) == STOCK and len(set(STOCK.values())) == len(STOCK)


def test_a_panel_alone_makes_a_scheme_that_can_be_read():
    for levels in itertools.product((0, 60, 200, 255), repeat=3):
        scheme = scheme_of({"panel": f"#{bytes(levels).hex()}"})
        assert min(contrast(scheme["text"], scheme[ground]) for ground in ("panel", "row", "lit_row")) >= 4.5
        assert min(contrast(scheme[ink], scheme["row"]) for ink in ("faint_text", "accent", "bad")) >= 4.5


@pytest.mark.parametrize(
    "colours", [PARCHMENT, {"panel": "#ffffff"}, {"accent": "#40c0ff", "comment": "Ice"}]
)
def test_a_good_scheme_has_no_warning(level, colours):
    assert problems(level, **colours) == []


@pytest.mark.parametrize(
    ("role", "colour"), [("text", "#303030"), ("accent", "#102040"), ("health", "#e0ffe0")]
)
def test_check_names_the_colour_that_cannot_be_read(level, role, colour):
    (problem,) = problems(level, **{role: colour})
    assert (problem.code, problem.is_error) == ("low-contrast", False)
    assert problem.place.pointer == f"/interface/colours/{role}" and colour in problem.message


def test_a_slip_in_a_role_or_a_colour_is_named(level):
    assert "did you mean `faint_text`" in problems(level, **{"faint text": "#808080"})[0].message
    assert problems(level, text="red")[0].place.pointer == "/interface/colours/text"


def test_no_panel_writes_a_colour_of_its_own():
    for path in (ROOT / "crawler/play").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Tuple) and len(node.elts) == 4:
                levels = [each.value for each in node.elts if isinstance(each, ast.Constant)]
                is_colour = [type(each) for each in levels] == [int] * 4 and 100 < levels[3] < 256
                assert not is_colour, f"{path}:{node.lineno}"


def test_the_manual_lists_every_role():
    page = (ROOT / "docs/interface.md").read_text("utf-8")
    assert [role for role in STOCK if f"`{role}`" not in page] == []
