"""`crawler play` in a real window, worked by real key and mouse events from xdotool."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool"))), reason="needs Xvfb and xdotool"
)
BEYOND_THE_DOOR = 7  # Metres.
PATIENCE = 60  # Seconds. It only bounds a failure.


class Player:
    def __init__(self, game, environment):
        self._game, self._environment = game, environment
        self.window = self.look().window
        self.do(f"windowfocus {self.window}")

    def do(self, *actions):
        for action in actions:
            subprocess.run(["xdotool", *action.split()], env=self._environment, check=True)
        return self

    def look(self):
        print(file=self._game.stdin, flush=True)
        return SimpleNamespace(**json.loads(self._game.stdout.readline()))

    def until(self, holds):
        end = time.monotonic() + PATIENCE
        while not holds(seen := self.look()):
            assert time.monotonic() < end, seen
        return seen

    def click(self, widget):
        x, y = self.until(lambda seen: widget in seen.widgets).widgets[widget]
        self.look()  # By the next frame the pointer is free.
        return self.do(f"mousemove --window {self.window} {x:.0f} {y:.0f}", "click 1")


@pytest.fixture
def player(display, level):
    environment = os.environ | {"DISPLAY": display, "PYTHONUTF8": "1"}
    command = [sys.executable, Path(__file__).with_name("game_probe.py"), "play"]
    command.append(level("#########\n#ED.....#\n#########"))
    with subprocess.Popen(
        command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        yield Player(game, environment)
    assert game.returncode == 0


def test_keys_and_mouse_go_from_the_title_through_a_door_a_save_and_a_load(player, home):
    assert player.look().panel == "Title"
    assert not player.click("new").until(lambda seen: seen.x and not seen.panel).door
    player.do("keydown w").until(lambda seen: seen.prompt == "Open")

    player.do("keyup w", "key e").until(lambda seen: seen.door)
    start = player.do("key F5").until(lambda seen: "Saved: Quicksave" in seen.said)
    player.do("keydown w").until(lambda seen: seen.x > BEYOND_THE_DOOR)
    player.do("keyup w", "mousemove_relative 200 0").until(lambda seen: seen.heading != start.heading)

    loaded = player.do("key Escape").click("load").click("slot:quicksave").until(lambda seen: not seen.panel)
    assert (loaded.x, loaded.heading, loaded.door) == (start.x, start.heading, True)
    assert [path.name for path in home.glob("saves/*/quicksave/*.png")] == ["thumbnail.png"]
