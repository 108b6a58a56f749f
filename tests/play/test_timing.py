"""Frames and steps."""

import itertools

import pytest

from crawler.grid import turn_between

YARD = """
    ##########
    #........#
    #E.....D.#
    #........#
    #........#
    ##########
"""
# Seconds, and what is held for them.
ROUTE = [
    (0.7, {"Move Forward": 1}),
    (0.3, {"Move Forward": 1, "Look Right": 1}),
    (1.5, {"Move Forward": 1, "Run": 1}),
    (0.4, {"Move Left": 1, "Look Left": 0.7, "Look Up": 0.6}),
    (0.6, {"Move Back": 0.8, "Crouch": 1}),
]


def at_a_door(tale, device):
    t = tale("#####\n#ED.#\n#####", device).do("hold Move Forward 0.2")
    assert t.state.tick == 13
    return t


@pytest.mark.parametrize("device", ["xbox", "keyboard"])
def test_the_same_timed_input_ends_at_the_same_place_at_any_frame_rate(tale, device):
    def play(rate):
        t = tale(YARD, device)
        for seconds, held in ROUTE:
            t.controller.let_go()
            for alias, level in held.items():
                t.controller.set(alias, level)
            for _ in range(round(seconds * rate)):
                t.game.frame(1 / rate)
        return t.party.x, t.party.y, t.party.heading, t.party.pitch, t.state.tick

    usual = play(60)
    assert usual[0] > 5 and usual[-1] == 210
    assert [play(rate) for rate in (10, 30, 240)] == [usual] * 3


@pytest.mark.parametrize("rate", [10, 30, 60, 240])
def test_the_mouse_turns_the_same_at_any_frame_rate(tale, rate):
    t = tale(YARD, "keyboard")
    before = t.party.heading
    for _ in range(rate):
        t.controller.player.move_mouse(600 / rate, 0)
        t.game.frame(1 / rate)
    assert turn_between(before, t.party.heading) == pytest.approx(-600 * t.game.settings.mouse_speed)


@pytest.mark.parametrize("device", ["xbox", "keyboard"])
def test_a_press_reaches_the_very_next_step(tale, device):
    t = at_a_door(tale, device)
    t.controller.set("Action A", 1)
    t.controller.tick()
    assert t.state.tick == 14 and t.world.holds(t.thing("D"), "open")


@pytest.mark.parametrize("frames_before", range(4))
@pytest.mark.parametrize(
    ("device", "alias", "done"),
    [
        ("xbox", "Action A", lambda t: t.world.holds(t.thing("D"), "open")),
        ("keyboard", "Action A", lambda t: t.world.holds(t.thing("D"), "open")),
        ("keyboard", "Fire", lambda t: t.hero.trackers["heat"] > 0),
        ("keyboard", "Move Left", lambda t: t.party.y != -3),
    ],
)
def test_a_tap_shorter_than_a_step_is_never_lost(tale, frames_before, device, alias, done):
    t = at_a_door(tale, device)
    assert not done(t)
    for frame in range(4):
        if frame == frames_before:
            t.controller.player.tap(alias)
        t.game.frame(1 / 240)
    assert t.state.tick == 14 and done(t)


@pytest.mark.parametrize("rate", [75, 144, 240])
def test_looking_and_walking_are_smooth_above_60_frames_a_second(tale, rate):
    def views(t, each_frame):
        for _ in range(rate // 2):
            each_frame()
            t.game.frame(1 / rate)
            yield t.game.view()

    t = tale(YARD, "keyboard")
    turned = itertools.pairwise(views(t, lambda: t.controller.player.move_mouse(3, 0)))
    assert {round(turn_between(a.heading, b.heading), 6) for a, b in turned} == {-0.36}

    t = tale(YARD, "keyboard")
    t.controller.set("Move Forward", 1)
    t.controller.tick(20)
    strides = [b.x - a.x for a, b in itertools.pairwise(views(t, lambda: None))]
    assert strides == pytest.approx([strides[0]] * len(strides), abs=1e-4) and strides[0] > 0
