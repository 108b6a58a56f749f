import pytest

from ge_input.mouse_look import MouseLook


def turned(warps, movements):
    """Move a confined pointer in an 800x600 window, and list the deltas that come out."""
    look, deltas = MouseLook(), []
    real = reported = (700.0, 100.0)
    for dx in [0, *movements]:
        if dx:
            real = reported = (real[0] + dx, real[1])
        deltas.append(look.delta(reported))
        if target := look.warp_wanted(800, 600):
            real = target if warps == "work" or (warps == "work once" and len(deltas) == 1) else real
            reported = reported if warps == "are ignored" else target
    return deltas[1:]


@pytest.mark.parametrize("warps", ["work", "are ignored", "are only reported", "work once"])
def test_the_view_turns_by_what_the_mouse_moved_and_no_more(warps):
    movements = [0, 0, 0, 5, 0, 0, -40, 12, 0, 0, 60, 0, 100, 20, 3, 0, -6]
    assert turned(warps, movements) == [(dx, 0) for dx in movements]


def test_a_long_fast_sweep_loses_nothing():
    movements = [10, 60, 130, 200, 200, 160, 220, 215, 190, 120, 40, -50, -150, -250]
    assert turned("work", movements) == [(dx, 0) for dx in movements]
