"""Plays the prover's walkthrough in the game's window, and then hands over the controls."""

import time
from collections.abc import Callable

from crawler.app import Window
from crawler.content.walkthrough import Walkthrough
from crawler.harness.walker import Walker, begin
from crawler.play.game import Game
from crawler.world.attributes import attribute
from crawler.world.command import STEP_SECONDS
from crawler.world.events import Event
from ge_input.panda import PandaInput

_HURRY = 12.0  # Times as fast.
_LONGEST_FRAME = 0.1


class _TakenOver(Exception):
    pass


def heal(game: Game) -> None:
    """The proof takes every fight as won, and the shortest way into a softlock picks up no gear."""
    world = game.rules_world
    for unit in world.state.party.units:
        unit.trackers["hp"] = attribute(world, unit, "hpMax")


def show(script: Walkthrough, window: Window, devices: PandaInput, tell: Callable[[Game], None]) -> str:
    """Says how it went. The bot has a game of its own, which the player's keys cannot upset."""
    players, bots = window.game, begin(window.game.campaign, script)
    hurry, stop = (players.hub.label(alias) for alias in ("Run", "Pause"))
    bots.alert = f"Watching; the party is kept healed. Hold {hurry} to hurry, or press {stop} to take over."
    for heard in (
        "master_volume",
        "music_volume",
        "effects_volume",
        "window_mode",
        "quality",
        "render_scale",
    ):
        setattr(bots.settings, heard, getattr(players.settings, heard))
    bots.resize(players.ui.viewport.pixels)
    window.game, walker = bots, Walker(bots)
    walker.controller.watcher = _Audience(window, devices, players, tell).watch
    devices.capture_mouse(False)
    try:
        failure = walker.run(script).failure
        note = f"{failure}. You have the controls." if failure else "You have the controls."
    except _TakenOver:
        note = "You have the controls."
    finally:
        window.game = players
    players.enter(bots.rules_world, None)
    players.tell(note)
    return note


class _Audience:
    """Keeps the bot to the clock."""

    def __init__(
        self, window: Window, devices: PandaInput, players: Game, tell: Callable[[Game], None]
    ) -> None:
        self._window, self._devices, self._hub, self._tell = window, devices, players.hub, tell
        self._events: list[Event] = []
        self._owed, self._drawn_at = 0.0, time.perf_counter()

    def watch(self, events: list[Event]) -> None:
        heal(self._window.game)
        self._events += events
        self._owed -= STEP_SECONDS
        while self._owed <= 0:
            now = time.perf_counter()
            seconds, self._drawn_at = min(now - self._drawn_at, _LONGEST_FRAME), now
            self._devices.update()
            frame = self._hub.poll(seconds)
            if frame.pressed("Pause"):
                raise _TakenOver
            seconds *= _HURRY if frame.held("Run") else 1
            self._window.draw(self._events, seconds)
            self._events, self._owed = [], self._owed + seconds
            self._tell(self._window.game)
