"""The window: wiring only."""

import os
import random
import sys
import time
from pathlib import Path

from panda3d.core import Filename

from crawler.content.campaign import Campaign
from crawler.play.game import Game
from crawler.scene import Scene
from crawler.scene.display import open_display
from crawler.world.command import STEP_SECONDS
from crawler.world.events import Event
from ge_input.panda import PandaInput

_TICKS_A_WATCHED_FRAME = 10


class Window:
    def __init__(self, game: Game, *, watching: bool = False) -> None:
        """A window that is `watching` a walkthrough takes no input, and goes off screen with no display."""
        has_display = sys.platform != "linux" or bool(os.environ.get("DISPLAY"))
        self.game = game
        self.showbase = open_display((1280, 720), offscreen=watching and not has_display)
        self.scene = Scene(self.showbase)
        self._unshown: list[Event] = []
        self._ticks = 0

    def draw(self, events: list[Event], seconds: float) -> None:
        self.scene.update(self.game, events, seconds)
        self.showbase.task_mgr.step()

    def watch(self, events: list[Event]) -> None:
        self._unshown += events
        self._ticks += 1
        if self._ticks >= _TICKS_A_WATCHED_FRAME:
            self._catch_up()

    def picture(self, path: Path) -> None:
        self._catch_up()
        self._catch_up()
        path.parent.mkdir(parents=True, exist_ok=True)
        self.showbase.win.save_screenshot(Filename.from_os_specific(str(path.resolve())))

    def _catch_up(self) -> None:
        self.draw(self._unshown, self._ticks * STEP_SECONDS)
        self._unshown, self._ticks = [], 0


def play(campaign: Campaign) -> None:
    game = Game(campaign)
    window = Window(game)
    devices = PandaInput(window.showbase, game.hub)
    game.start(random.randrange(2**31))
    last = time.perf_counter()
    while True:
        seconds, last = time.perf_counter() - last, time.perf_counter()
        devices.capture_mouse(game.panel is None)
        devices.update()
        window.draw(game.frame(seconds), seconds)
