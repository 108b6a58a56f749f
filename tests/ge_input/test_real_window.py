"""Real key and mouse events, sent by xdotool to a Panda3D window on a private X server."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap"))), reason="needs Xvfb, xdotool and setxkbmap"
)
HERE = Path(__file__).parent
KEY_AT_W = "25"  # An X key code: a place, whatever the layout.


class Window:
    def __init__(self, probe, environment):
        self._probe, self._environment = probe, environment
        self.id = str(self.ask("look").window)
        self.root = self.run("xdotool", "search", "--maxdepth", "0", "--name", "").split()[0]

    def run(self, *command):
        return subprocess.run(
            command, env=self._environment, check=True, capture_output=True, text=True
        ).stdout

    def ask(self, command):
        print(command, file=self._probe.stdin, flush=True)
        return SimpleNamespace(**json.loads(self._probe.stdout.readline()))

    def do(self, *actions):
        for action in actions:
            self.run("xdotool", *action.split())
        return self.ask("look")


@pytest.fixture
def open_window(display):
    environment = os.environ | {"DISPLAY": display, "PYTHONPATH": str(HERE.parents[1])}
    probes = []

    def open_with(layout="us"):
        subprocess.run(["setxkbmap", layout], env=environment, check=True)
        command = [sys.executable, HERE / "window_probe.py"]
        probes.append(
            subprocess.Popen(
                command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
            )
        )
        window = Window(probes[-1], environment)
        window.do(f"windowfocus {window.id}", "mousemove 200 150")
        return window

    yield open_with
    for probe in probes:
        probe.communicate(timeout=30)


@pytest.mark.parametrize(("layout", "labels"), [("us", ["W", ";"]), ("fr", ["Z", "M"]), ("ru", ["Ц", "Ж"])])
def test_movement_follows_the_keys_place_on_any_layout_with_or_without_shift(open_window, layout, labels):
    window = open_window(layout)
    seen = window.do(f"key {KEY_AT_W}")
    assert seen.edges == ["forward pressed", "forward released"] and seen.labels == labels
    assert window.do("keydown Shift_L", f"keydown {KEY_AT_W}").held == ["forward", "run"]
    assert window.do("keyup Shift_L").held == ["forward"]
    assert window.do(f"keyup {KEY_AT_W}").held == []


def test_keys_held_when_the_focus_leaves_are_released(open_window):
    window = open_window()
    assert window.do("keydown w").held == ["forward"]
    seen = window.do(f"windowfocus {window.root}", "mousemove 600 400")
    assert seen.focus_lost and seen.edges == ["forward released"]
    assert window.do("keyup w", f"windowfocus {window.id}", "keydown w").edges == ["forward pressed"]

    within_one_frame = (f"windowfocus {window.root}", "keyup w", f"windowfocus {window.id}")
    assert window.do(*within_one_frame).held == []


def test_clicks_the_wheel_the_pointer_and_typing_arrive(open_window):
    window = open_window()
    seen = window.do("mousemove 100 225", "click 1", "click 3", "click 5")
    assert seen.edges[::2] == ["fire pressed", "aim pressed", "next pressed"] and seen.held == []
    assert seen.cursor == [0.25, 0.75] and seen.delta == [0, 0]
    assert window.do("type Hi", "key BackSpace").text == "Hi"


def test_a_captured_mouse_turns_without_end_when_relative_mode_is_refused(open_window):
    window = open_window()
    window.do("mousemove 30 30")
    seen = window.ask("capture")
    assert seen.mode == "confined" and seen.delta == [0, 0]
    for step in (20, 45, 50, 55, 60, 65, 70, 75, 80):
        assert window.do(f"mousemove_relative -- {step} -3").delta == [step, -3]
    assert window.do(f"windowfocus {window.root}").mode == "absolute", "the pointer is not held hostage"
    seen = window.do(f"windowfocus {window.id}")
    assert seen.mode == "confined" and seen.delta == [0, 0]
    assert window.ask("free").mode == "absolute"


def test_with_warps_ignored_a_still_mouse_turns_nothing_and_keys_still_look(open_window):
    window = open_window()
    window.do("mousemove 350 40")
    window.ask("ignore warps")
    assert window.ask("capture").delta == window.ask("look").delta == [0, 0]
    assert window.do("mousemove_relative 7 2").delta == [7, 2]
    seen = window.do("keydown Right")
    assert seen.delta == [0, 0] and seen.held == ["turn"]
    assert window.do("keyup Right").held == []


def test_pads_come_and_go_by_panda3ds_events_until_closed(open_window):
    window = open_window()
    for _ in range(2):
        seen = window.ask("plug")
        assert seen.notices == ["connected"] and seen.held == ["forward"]
        seen = window.ask("unplug")
        assert seen.notices == ["unplugged"] and seen.held == []
    window.ask("close")
    assert window.ask("plug").notices == [] and window.do("key w").edges == []
