"""The window: wiring only."""

import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from direct.showbase.ShowBase import ShowBase
from panda3d.core import PNMImage, StringStream

from crawler.audio import Audio
from crawler.authoring.hinting.process import HintProcess
from crawler.authoring.past_winning import cannot_be_won
from crawler.content.campaign import Campaign
from crawler.content.writing import atomic_write
from crawler.graphics.display import has_display, open_display
from crawler.harness.crash import Crashed, guarded
from crawler.harness.crash_reports import unreported_crash
from crawler.phrases import joined, say
from crawler.play.game import Game
from crawler.play.garbage import Collector, rare_full_collections
from crawler.play.languages import system_language
from crawler.records import dataclass
from crawler.saves.slots import ON_LEAVING, keep_thumbnail
from crawler.scene import Scene
from crawler.scene.chunks import Chunks
from crawler.scene.preloading import first_view
from crawler.scene.thumbnails import Thumbnail
from crawler.ui import Interface
from crawler.window_modes import USUAL_SIZE, WindowModes
from crawler.world.command import STEP_SECONDS
from crawler.world.events import Event
from ge_input.panda import PandaInput

_TICKS_A_WATCHED_FRAME = 10
_UNFOCUSED_FRAME = 0.05  # Seconds slept, so that a game left in the background does not heat the room.


class Window:
    def __init__(
        self,
        game: Game,
        *,
        watching: bool = False,
        size: tuple[int, int] = USUAL_SIZE,
        opened: ShowBase | None = None,
        prepared: Chunks | None = None,
    ) -> None:
        """A window that is `watching` a walkthrough takes no input, and goes off screen with no display."""
        self.game = game
        vsync = game.settings.vsync and not watching
        self.showbase = opened or open_display(size, offscreen=watching and not has_display(), vsync=vsync)
        self.modes = WindowModes(self.showbase)
        self.showbase.exitFunc = lambda: game.saves.try_saving(ON_LEAVING)  # As the window is closed.
        self.scene, self.interface, self.audio = (
            Scene(self.showbase, prepared),
            Interface(self.showbase),
            Audio(),
        )
        game.resize(size)
        self._unshown: list[Event] = []
        self._ticks, self._collector = 0, Collector()

    def draw(self, events: list[Event], seconds: float) -> None:
        self.present(events, seconds)
        self.show()

    def present(self, events: list[Event], seconds: float) -> None:
        game = self.game
        self.modes.follow(game.settings.window_mode)
        self.scene.update(game, events, seconds)
        self.interface.update(game)
        self.audio.update(game, events, seconds)
        self.audio.preload(game)

    def show(self) -> None:
        """Draws what has been presented."""
        showbase, thumbnail = self.showbase, None
        if self.game.saves.awaiting_thumbnails and self.game.world:
            thumbnail = Thumbnail(showbase.win, showbase.cam, self._keep_thumbnails())
        showbase.task_mgr.step()
        if thumbnail:
            thumbnail.finish()
        self._collector.follow(self.game.world)

    def watch(self, events: list[Event]) -> None:
        self._unshown += events
        self._ticks += 1
        if self._ticks >= _TICKS_A_WATCHED_FRAME or self.game.saves.awaiting_thumbnails:
            self._catch_up()

    def picture(self, path: Path) -> None:
        """Raises OSError, and a file of that name is then as it was."""
        self.scene.patient = True
        self._catch_up()
        self.interface.update(self.game, at_once=True)
        self._catch_up()
        self.scene.patient = False
        image, png = PNMImage(), StringStream()
        if not (self.showbase.win.get_screenshot(image) and image.write(png, "picture.png")):
            raise OSError(0, "the window gave no picture")
        atomic_write(path, png.get_data())

    def _catch_up(self) -> None:
        self.draw(self._unshown, self._ticks * STEP_SECONDS)
        self._unshown, self._ticks = [], 0

    def _keep_thumbnails(self) -> Callable[[bytes], None]:
        slots, self.game.saves.awaiting_thumbnails = self.game.saves.awaiting_thumbnails, {}

        def keep(picture: bytes) -> None:
            for slot, saved in slots.items():
                keep_thumbnail(slot, saved, picture)

        return keep


@dataclass
class Ready:
    """A game that has begun, and lacks only a window."""

    game: Game
    _first_view: Chunks | None
    notes: list[str]  # What the player must be told.

    def take_first_view(self) -> Chunks | None:
        """It is handed over and not shared, so that it is freed when the party leaves that floor."""
        chunks, self._first_view = self._first_view, None
        return chunks


def get_ready(campaign: Campaign, *, at_title: bool, language: str = "") -> Ready:
    game = Game(campaign)
    game.saves.cannot_be_won = cannot_be_won
    with guarded(game):
        game.languages.usual = system_language()
        notes = game.remember()
        game.languages.ask_for(language)
        game.show_title() if at_title else game.start(None)
        return Ready(game, None if game.title_picture else first_view(game.rules_world), notes)


def ready_to_watch(campaign: Campaign) -> Ready:
    """With the default settings, and nothing kept on disk."""
    game = Game(campaign)
    game.start()
    return Ready(game, first_view(game.rules_world), [])


def play(campaign: Campaign, *, at_title: bool, watch: bool = False) -> None:
    run(get_ready(campaign, at_title=at_title), watch=watch)


def run(
    ready: Ready,
    *,
    watch: bool = False,
    display: Callable[[], ShowBase] | None = None,
    each_frame: Callable[[Window, PandaInput], None] | None = None,
) -> None:
    """`display` gives one that was opened beforehand, or raises what went wrong with it."""
    game = ready.game
    try:
        with closing(HintProcess()) as prover, guarded(game):
            game.hints.prover = prover.ask
            window = Window(game, opened=display() if display else None, prepared=ready.take_first_view())
            window.modes.suit_the_screen()
            devices = PandaInput(window.showbase, game.hub)
            if ready.notes:
                game.show(say("Before you play"), joined("\n\n", ready.notes))
            if crash := unreported_crash():
                game.show(say("Last time"), crash)
            attend = partial(each_frame, window, devices) if each_frame else None
            _run(window, devices, _reloading(game) if watch else attend, lambda: game.session.quitting)
            window.audio.close()
    except Crashed as crashed:
        with suppress(Exception):  # The window may be what broke. The next start tells the player too.
            game.show_title()
            game.show(say("The game must close"), crashed.note)
            page = game.panel
            _run(window, devices, None, lambda: page not in game.panels)
        raise


def _reloading(game: Game) -> Callable[[], None]:
    from crawler.authoring.reloading import Reloader  # noqa: PLC0415 (it brings in every importer)

    return Reloader(game).update


@rare_full_collections()
def _run(
    window: Window, devices: PandaInput, reload: Callable[[], None] | None, done: Callable[[], bool]
) -> None:
    game, last = window.game, time.perf_counter()
    while not done():
        now = time.perf_counter()
        seconds, last = now - last, now
        devices.capture_mouse(game.panel is None)
        devices.update()
        if reload:
            reload()
        window.draw(game.frame(seconds), seconds)
        if not game.hub.desk.focused:
            time.sleep(_UNFOCUSED_FRAME)
