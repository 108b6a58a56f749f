from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt

from crawler.editor.model.squares import Box, flood, line, spread
from tests.support.author import RIGHT
from tests.support.designing import ENTRANCE, HALL, campaign_of, colour_at, loaded, saved, thing

SHIFT = Qt.KeyboardModifier.ShiftModifier
ROCK = {"rows": ["#" * 9] * 6}
SQUARES = st.tuples(st.integers(-9, 9), st.integers(-9, 9))


@given(SQUARES, SQUARES)
def test_a_line_can_be_walked_and_takes_no_detour(start, end):
    squares = line(start, end)
    assert (squares[0], squares[-1]) == (start, end)
    assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(squares))
    assert len(squares) == abs(start[0] - end[0]) + abs(start[1] - end[1]) + 1


@given(st.lists(st.text("#.~", min_size=6, max_size=6), min_size=5, max_size=5))
def test_a_fill_covers_what_a_square_by_square_search_finds(rows):
    alike = {(x, y) for x, y in Box(0, 0, 6, 5).squares() if rows[y][x] == rows[2][3]}
    assert flood(rows, (3, 2)) == spread((3, 2), alike.__contains__)


def test_each_way_of_painting_is_one_step(editing, tmp_path):
    author = editing(campaign_of(tmp_path / "c", hall=ROCK))
    author.press("R").drag((3, 3), (1, 1))
    author.press("B").drag((3, 2), (7, 2), (7, 4))  # Three events, and no gap.
    author.press("2", "L").drag((1, 4), (4, 5), keys=SHIFT)
    author.press("B").click_square((2, 2), RIGHT)
    assert saved(author)["rows"] == [
        "#########",
        "#...#####",
        "#.#.....#",
        "#...###.#",
        "#~~~~##.#",
        "#########",
    ]
    author.press("F").click_square((7, 4))
    assert "." not in "".join(saved(author)["rows"])
    author.press(*["Ctrl+Z"] * 5)
    assert saved(author)["rows"] == ROCK["rows"]


def test_a_stroke_shows_before_it_is_made_and_escape_gives_it_up(editing, tmp_path):
    author = editing(campaign_of(tmp_path / "c", hall=ROCK))
    rock = colour_at(author, (2, 2))
    author.press("B").hold((1, 2)).hover((5, 2))
    assert colour_at(author, (2, 2)) != rock
    assert not author.project.is_edited
    author.press("Esc").let_go((5, 2))
    assert colour_at(author, (2, 2)) == rock
    assert not author.project.is_edited


@pytest.mark.slow
def test_painting_past_the_north_west_grows_the_floor_under_a_still_map(editing, tmp_path):
    author = editing(campaign_of(tmp_path / "c", hall=[ENTRANCE]))
    _, entrance = author.point((1, 1))
    author.press("B").drag((0, 1), (-1, 1))
    campaign = loaded(author)
    assert campaign.entrance.square[0] > 1
    assert author.point(campaign.entrance.square)[1] == entrance


def test_painting_a_drawn_floor_first_offers_to_part_it(editing, tmp_path):
    source = {"file": "hall.csv", "digest": "0"}
    author = editing(campaign_of(tmp_path / "c", hall={"things": [ENTRANCE], "source": source}))
    assert "hall.csv" in author.find("banner").text()
    author.place("lever", (1, 3))
    author.press("B").click_square((4, 1)).click("Cancel")
    sheet = saved(author)
    assert (sheet["rows"], sheet["source"], sheet["added"]) == (HALL, source, [thing("switch", 1, 3)])
    author.click_square((4, 1)).click("Part from the Drawing")
    sheet = saved(author)
    assert sheet["rows"][1] == "#.......#"
    assert "source" not in sheet
    author.press("Ctrl+Z")
    assert saved(author)["source"] == source


def test_regions_and_patrols_are_drawn(editing, tmp_path):
    author = editing(campaign_of(tmp_path / "c", hall=[ENTRANCE, thing("actor", 5, 1, actor="Husk")]))
    author.press("G").drag((1, 1), (2, 2))
    author.drag((2.5, 2.5), (3.5, 3.5))  # By its corner.
    author.drag((2, 2), (6, 2))
    author.press("F2").type("vault").press("Return")
    assert saved(author)["regions"] == [{"name": "vault", "x": 5, "y": 1, "w": 3, "h": 3}]
    author.click("Patrol").click_square((5, 1))
    for stop in (7, 1), (7, 3), (4, 3), (5, 3), (6, 2):  # The third is rock.
        author.click_square(stop)
    author.drag((7, 3), (6, 3)).click_square((6, 2), RIGHT)
    assert saved(author)["things"][1]["patrol"] == [[7, 1], [6, 3], [5, 3]]
