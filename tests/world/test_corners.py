"""A move across a corner enters the square between."""

import math

import pytest

from crawler.grid import heading_of
from tests.support.tales import op, rule

ROOM = "#######\n#.....#\n#.....#\n#..E..#\n#.....#\n#.....#\n#######"
STRIDE = 3.4 / 60
every_way = pytest.mark.parametrize(
    ("east", "south", "first"), [(e, s, first) for e in (-1, 1) for s in (-1, 1) for first in "xy"]
)


def cross(t, east, south, first):
    """One stride from square 3,3 over its corner, a centimetre to one side. Returns how far it went."""
    short_x, short_y = (0.01, 0.02) if first == "x" else (0.02, 0.01)
    start = t.party.x, t.party.y = 7 + east * (1 - short_x), -7 - south * (1 - short_y)
    t.party.heading = heading_of(east, -south)
    t.controller.set("Move Forward", 1.0)
    t.controller.tick()
    return math.dist(start, (t.party.x, t.party.y))


def beside_the_corner(east, south, first):
    """The square that the move sweeps, and the one that it misses."""
    squares = (3 + east, 3), (3, 3 + south)
    return squares if first == "x" else squares[::-1]


@every_way
def test_its_scripts_run_in_order_and_the_move_is_not_held_up(tale, east, south, first):
    (swept, missed), end = beside_the_corner(east, south, first), (3 + east, 3 + south)

    def on(name, square, **more):
        trigger = {"event": "square_entered", "at": square}
        return rule(f"Story: {name}", op("setFlag", flag=name), trigger=trigger, **more)

    rules = [on("Swept", swept), on("Missed", missed), on("End", end, when={"flag": "Swept"})]
    t = tale(ROOM, "keyboard", rules=rules)
    cross(t, east, south, first)
    t.controller.tick()
    assert (t.state.flags, t.party.square) == ({"Swept", "End"}, end)


@every_way
def test_plain_floor_costs_no_part_of_the_stride(tale, east, south, first):
    t = tale(ROOM, "keyboard")
    assert cross(t, east, south, first) == pytest.approx(STRIDE)
    assert t.party.square == (3 + east, 3 + south)


@every_way
@pytest.mark.parametrize("thing", "Xu")
def test_nobody_slips_past_an_exit_or_stairs(tale, thing, east, south, first):
    rows = [list(row) for row in ROOM.splitlines()]
    x, y = beside_the_corner(east, south, first)[0]
    rows[y][x], rows[1][1] = thing, "v" if thing == "u" else "."
    stairs = {"u": {"t": "stairs", "to": "v"}, "v": {"t": "stairs", "to": "u"}}
    t = tale("\n".join(map("".join, rows)), "keyboard", **stairs)
    cross(t, east, south, first)
    t.do("expect won" if thing == "X" else "expect at 1,1")
