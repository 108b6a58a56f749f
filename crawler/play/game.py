"""A game in progress: frames in, fixed steps taken, events out."""

import random
from collections import deque
from dataclasses import replace

from crawler.battle.simulation import step
from crawler.content.campaign import Campaign
from crawler.content.grid import Square
from crawler.play import acts, preferences, reacting, words
from crawler.play.aliases import default_bindings
from crawler.play.autowalk import AutoWalk, stall_rule
from crawler.play.controls import Controls
from crawler.play.eye import Eye, View
from crawler.play.feed import Feed
from crawler.play.layout import theme
from crawler.play.layout.marks import Rect, screen_rect
from crawler.play.observer import Observer
from crawler.play.panel import Panel
from crawler.play.routing import Router
from crawler.play.screens.battle import BattlePanel
from crawler.play.screens.dialogs import PagePanel
from crawler.play.screens.title import TitlePanel
from crawler.play.settings import Settings
from crawler.play.words import say
from crawler.rules import Fault
from crawler.saves import slots
from crawler.saves.slots import Slot
from crawler.world.command import STEP_SECONDS, Command
from crawler.world.events import Event, Refused
from crawler.world.start import new_game
from crawler.world.world import World
from ge_input import InputFrame, InputHub

LONGEST_CATCH_UP = 0.25  # After a longer frame the game falls behind the clock, and does not leap.


class Game:
    def __init__(self, campaign: Campaign, settings: Settings | None = None) -> None:
        self.campaign, self.settings = campaign, settings or Settings()
        self.hub = InputHub(default_bindings(), preferences.tuning_of(self.settings))
        self.controls, self.router, self.feed = Controls(self.settings), Router(self), Feed()
        self.world: World | None = None
        self.backdrop: World | None = None  # Shown behind the title.
        self.slot: Slot | None = None  # The one last loaded.
        self.panels: list[Panel] = []
        self.observers: list[Observer] = []
        self.walk: AutoWalk | None = None
        self.remembers = False  # Settings and finished runs are kept on disk.
        self.fixed_seed: int | None = None  # For games begun from the title.
        self.unpictured: list[Slot] = []  # Saved, and waiting for a thumbnail.
        self.alert = ""  # It stays on screen until it is cleared.
        self.overlay = self.quitting = False
        self.clock = self.frame_seconds = 0.0
        self.screen: Rect = screen_rect((1280, 720), self.settings.ui_scale)
        self._pixels = (1280, 720)
        self._eye: Eye | None = None
        self._owed = 0.0
        self._events: list[Event] = []

    @property
    def panel(self) -> Panel | None:
        return self.panels[-1] if self.panels else None

    @property
    def paused(self) -> bool:
        captured = self.router.capture.gameplay
        return any(panel.pauses and (captured or not panel.in_world) for panel in self.panels)

    @property
    def messages(self) -> deque[str]:
        return self.feed.messages

    @property
    def highlighted(self) -> set[str]:
        """The units that the order being given would strike."""
        return self.panel.struck_ids() if isinstance(self.panel, BattlePanel) else set()

    @property
    def rules_world(self) -> World:
        """The world whose rules apply: at the title, the backdrop."""
        if self.world is None and self.backdrop is None:
            self.backdrop = new_game(self.campaign, 0, "", slots.own_layers()[0])
        world = self.world or self.backdrop
        assert world is not None
        return world

    def remember(self) -> list[str]:
        """Loads the player's settings, and keeps them from now on. Returns what the player must be told."""
        told = []
        try:
            words.load_translation()
        except Fault as fault:
            told.append(str(fault))
        told += preferences.load_preferences(self.settings, self.hub)
        self.apply_settings()
        self.remembers = True
        return told

    def apply_settings(self) -> None:
        self.hub.tuning = preferences.tuning_of(self.settings)
        self.controls.toggled.clear()
        self.resize(self._pixels)
        try:
            if self.remembers:
                preferences.save_preferences(self.settings, self.hub)
        except OSError as error:
            self.tell(say("The settings could not be saved: {cause}", cause=error.strerror), warn=True)

    def resize(self, pixels: tuple[int, int]) -> None:
        self._pixels, self.screen = pixels, screen_rect(pixels, self.settings.ui_scale)
        self.hub.cursor.aspect = self.screen.w / self.screen.h
        for panel in self.panels:
            panel.refresh()

    def show_title(self, campaign: Campaign | None = None) -> None:
        self.campaign = campaign or self.campaign
        self.world = self.backdrop = self.slot = self.walk = self._eye = None
        self.backdrop, self.panels = self.rules_world, [TitlePanel(self)]
        self.feed.clear()

    def start(self, seed: int | None = 0, difficulty: str = "") -> None:
        """With None for the seed, the dice are new."""
        if seed is None:
            seed = random.randrange(2**31) if self.fixed_seed is None else self.fixed_seed
        layers, problems = slots.own_layers()
        world = new_game(self.campaign, seed, difficulty, layers)
        for problem in problems:
            world.diagnose(str(problem))
        self.enter(world, None)

    def enter(self, world: World, slot: Slot | None) -> None:
        self.campaign, self.world, self.slot, self._eye = world.campaign, world, slot, Eye(world)
        self.backdrop, self.walk, self.panels, self._owed = None, None, [], 0.0
        self.controls.drop()
        self.feed.clear()
        for observer in self.observers:
            observer.entered(world)
        reacting.open_what_is_due(self, world)

    def save(self, name: str) -> None:
        """Raises Fault."""
        if self.world:
            slot = Slot(self.campaign.key, name)
            slots.save(self.world, slot)
            self.unpictured = [*(other for other in self.unpictured[-3:] if other != slot), slot]

    def load(self, name: str) -> list[str]:
        """Raises Fault, and leaves the game as it was. Returns what had to be mended."""
        slot = Slot(self.campaign.key, name)
        world, report = slots.load(self.campaign, slot)
        self.enter(world, slot)
        for line in report:
            self.tell(line, warn=True)
        return report

    def try_saving(self, name: str) -> bool:
        """A game that has ended is not saved, so that it never replaces one that can go on."""
        if self.world is None or self.world.state.ending:
            return True
        try:
            self.save(name)
        except Fault as fault:
            self.show(say("Not saved"), str(fault))
            return False
        self.tell(say("Saved: {slot}", slot=say(name)))
        return True

    def try_loading(self, name: str) -> None:
        try:
            report = self.load(name)
        except Fault as fault:
            self.show(say("Not loaded"), str(fault))
            return
        self.tell(say("Loaded: {slot}", slot=say(name)))
        if report:
            self.show(say("About this save"), "\n".join(report))

    def tell(self, text: str, *, warn: bool = False) -> None:
        self.feed.tell(text, theme.RED if warn else theme.INK)
        if self.panel and self.panel.pauses:
            self.panel.notice = text

    def show(self, title: str, text: str) -> None:
        self.messages.append(text)
        self.open(PagePanel(self, title, text))

    def refuse(self, name: str, reason: str) -> None:
        self._events.append(Refused(name, reason))
        if self.panel:
            self.panel.notice = f"{name}: {say(reason)}" if name else say(reason)

    def open(self, panel: Panel) -> None:
        self.tidy_panels()
        if not (isinstance(panel, PagePanel) and panel.repeats(self.panel)):
            self.panels.append(panel)
        self.router.decide_capture()

    def tidy_panels(self) -> None:
        if not all(panel.is_open for panel in self.panels):
            self.panels = [panel for panel in self.panels if panel.is_open]
            for panel in self.panels:
                panel.refresh()

    def act(self, act: acts.Act, name: str = "") -> bool:
        """Says whether it was done. `name` is what a refusal is about."""
        world = self.world
        refusal = acts.perform(world, act) if world else "Not now"
        for observer in self.observers if world else ():
            observer.acted(self.rules_world, act)
        if refusal:
            self.refuse(name, refusal)
        return not refusal

    def walk_to(self, square: Square) -> str:
        """Starts Auto-Walk, or returns why it cannot."""
        world = self.rules_world
        if not (
            self.walk and self.walk.goal == square and stall_rule(world).on("preventDuplicateRelativeStep")
        ):
            walk = AutoWalk(world, square)
            self.walk = None if walk.ended else walk
            return walk.ended
        return ""

    def take_over(self) -> None:
        if self.walk:
            self.walk.stop(say("you took over"))
            self._end_walk(self.walk)

    def frame(self, seconds: float) -> list[Event]:
        self.clock, self.frame_seconds = self.clock + seconds, seconds
        frame = self.hub.poll(seconds)
        reacting.to_devices(self, frame)
        self.router.take(frame)
        if self.panel:
            self.panel.update(frame)
            self.tidy_panels()
        world, eye = self.world, self._eye
        if world and eye:
            self._advance(world, eye, frame, seconds)
        events, self._events = self._events, []
        return events

    def view(self) -> View:
        """The eye, between the last two steps, and turned by what the next step has yet to take."""
        if self._eye is None:
            return View(0, 0, 0, 0, 0)
        return self._eye.view(1.0 if self.paused else max(0.0, self._owed / STEP_SECONDS))

    def _advance(self, world: World, eye: Eye, frame: InputFrame, seconds: float) -> None:
        self._events += reacting.to_events(self, world, eye)
        seconds = min(seconds, LONGEST_CATCH_UP)
        self._owed = 0.0 if self.paused else self._owed + seconds
        self.feed.advance(0.0 if self.paused else seconds)
        while self._owed >= STEP_SECONDS - 1e-9 and not self.paused:
            self._owed -= STEP_SECONDS
            eye.before = world.state.party.eye_point
            command = self._command(world, frame)
            step(world, command)
            for observer in self.observers:
                observer.stepped(world, command)
            self._events += reacting.to_events(self, world, eye)
        eye.turn(self.controls.look_ahead(max(0.0, self._owed)), seconds)

    def _command(self, world: World, frame: InputFrame) -> Command:
        command = self.controls.command()
        if walk := self.walk:
            steered = walk.command()
            command = replace(steered, turn=steered.turn + command.turn, tilt=steered.tilt + command.tilt)
            if walk.ended:
                self._end_walk(walk)
        if world.state.battle:
            return Command(run=frame.held("Run") or self.settings.quick_battles)
        return command

    def _end_walk(self, walk: AutoWalk) -> None:
        self.walk = None
        self.feed.tell(walk.ended, theme.AMBER)
