"""Lights that scripts change, and a view that they shake."""

import numpy as np
import pytest

from tests.support.tales import op, switch

ROOM = """
    #########
    #L......#
    #E..l...#
    #.......#
    #########
"""


def room(film, *then, **light):
    lever = switch("toggle", script={"then": list(then)})
    made = film(ROOM, {"dressing": "none"}, L=lever, l={"t": "light", "color": "#ffffff", **light})
    made.picture()
    made.tale.do("use L; wait 1")
    made.stand(1, 2, -90)
    return made


@pytest.mark.slow
def test_a_changed_light_looks_just_as_if_it_had_been_placed_so_and_is_saved(film):
    placed = room(film, op("shake", seconds=0.01), color="#ff0000", strength=2)
    placed.game.settings.shake = False
    wanted = placed.picture(1)[:120]
    changed = room(film, op("light", thing="l", color="#ff0000", strength=2))
    assert np.abs(changed.picture(1)[:120] - wanted).mean() < 0.5
    red, green, _ = wanted.mean(axis=(0, 1))
    assert red > 1.5 * green
    changed.tale.do("save a; load a")
    assert np.abs(changed.picture(1)[:120] - wanted).mean() < 0.5


def test_a_light_goes_out_and_one_that_began_off_comes_on(film):
    def floor_under_it(on):
        made = room(film, op("light", thing="l", on=on), on=not on)
        return made.around(made.picture(1), 9, -5, 0).mean()

    assert floor_under_it(True) > 2 * floor_under_it(False)


@pytest.mark.slow
def test_the_view_shakes_for_as_long_as_it_is_told_unless_the_player_has_turned_that_off(film):
    def rolls(allowed):
        made = room(film, op("shake", seconds=1))
        made.game.settings.shake, found = allowed, []
        for _ in range(25):
            made.picture(0.1)
            found.append(abs(made.showbase.camera.get_r()))
        return max(found[6:10]), found[-1]

    during, after = rolls(True)
    assert during > 0.3 and after < 0.01
    assert rolls(False) == (0, 0)


def test_a_broken_prop_is_drawn_as_a_wreck(film):
    made = film(
        "#####\n#E.p#\n#####", {"dressing": "none"}, p={"t": "prop", "model": "locker", "breaks": "any"}
    )
    before = made.after("walk 2,1; face east")
    after = made.after("flag broken:floor/p on")
    assert np.abs(made.around(after - before, 7.5, -3, 1.3)).mean() > 8


@pytest.mark.slow
def test_no_script_flashes_a_room_three_times_in_a_second(film):
    flash = [op("light", thing="self", on=False), op("wait", seconds=0.1), op("light", thing="self", on=True)]
    strobe = {"t": "light", "script": {"on": "timer", "seconds": 0.2, "then": flash}}
    made, levels = film("#####\n#E.l#\n#####", {"dressing": "none"}, l=strobe), []
    for _ in range(40):
        made.tale.do("wait 0.05")
        levels.append(made.picture(0.05)[:120].mean())
    assert 1 <= (np.diff(levels) < -np.ptp(levels) / 2).sum() <= 5
