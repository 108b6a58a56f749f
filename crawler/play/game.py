"""A game in progress: frames in, fixed steps taken, events out.

`Game` puts the parts of `play` together, and is what the window and the harness hold. No part knows of it.
"""

from collections import deque
from pathlib import Path

from crawler.battle.simulation import step
from crawler.battle.turns import awaits_orders
from crawler.content.aliases import default_bindings
from crawler.content.campaign import Campaign
from crawler.play.act_runner import ActRunner
from crawler.play.autowalk import Autopilot, AutoWalk
from crawler.play.capture import ModalCapture
from crawler.play.controls import Controls
from crawler.play.dump import Dump
from crawler.play.eye import Eye, View
from crawler.play.hints import Hints
from crawler.play.languages import Languages
from crawler.play.layout import style
from crawler.play.layout.marks import Rect
from crawler.play.layout.picture_files import picture_file
from crawler.play.line_up import LineUp
from crawler.play.panel import Panel
from crawler.play.preferences import Preferences, tuning_of
from crawler.play.reactions import Reactions
from crawler.play.routing import Router
from crawler.play.saving import Saves
from crawler.play.screens.battle import BattlePanel
from crawler.play.screens.epilogue import EpiloguePanel
from crawler.play.screens.pad_setup import offer_setup
from crawler.play.screens.title import TitlePanel
from crawler.play.session import Session
from crawler.play.settings import Settings
from crawler.play.shortcuts import Shortcuts
from crawler.play.teaching import Teaching
from crawler.play.ui import Ui
from crawler.play.viewport import Viewport
from crawler.saves.slots import Slot
from crawler.world.command import STEP_SECONDS, Command
from crawler.world.events import Event
from crawler.world.state import Unit
from crawler.world.world import World
from ge_input import InputFrame, InputHub

LONGEST_CATCH_UP = 0.25  # After a longer frame the game falls behind the clock, and does not leap.
_WAIT, _HURRY = Command(), Command(run=True)  # In a battle.


class Game:
    def __init__(self, campaign: Campaign, settings: Settings | None = None) -> None:
        self.settings = settings or Settings()
        self.hub = InputHub(default_bindings(), tuning_of(self.settings))
        self.controls = Controls(self.settings)
        self.ui = ui = Ui(Viewport(self.settings, self.hub))
        self.session = session = Session(campaign, self._on_world_change)
        self.saves = Saves(session, ui)
        self.languages = Languages(self.settings, session)
        self.languages.follow()
        self.preferences = Preferences(self.settings, self.controls, ui, self.languages)
        self._autopilot = Autopilot(ui.feed)
        self._capture = capture = ModalCapture(session, ui.panels, self.hub)
        self.dump = Dump(session, ui, capture)
        runner = ActRunner(session, ui)
        self.hints = Hints(session, ui, runner)
        shortcuts = Shortcuts(
            ui, session, self.saves, self.preferences, runner, self._autopilot, self.dump, self.hints
        )
        self.router = Router(ui, session, capture, self.controls, self._autopilot, shortcuts)
        self._teaching = teaching = Teaching(ui.feed, self.hub)
        self._reactions = Reactions(ui, session, self.saves, self.preferences, runner, capture, teaching)

        self.alert = ""  # It stays on screen until it is cleared.
        self.clock = self.frame_seconds = 0.0
        self._unstepped_seconds = 0.0

        # What the window and the harness use most, by short names.
        self.panels, self.observers = ui.panels, session.observers
        self.start, self.enter, self.show_title = session.start, session.enter, session.show_title
        self.save, self.load = self.saves.save, self.saves.load
        self.tell, self.show, self.resize = ui.tell, ui.show, ui.resize
        self.remember = self.preferences.load

    @property
    def campaign(self) -> Campaign:
        return self.session.campaign

    @property
    def world(self) -> World | None:
        return self.session.world

    @property
    def backdrop(self) -> World | None:
        """What is drawn behind the title, unless a picture is."""
        return None if self.title_picture else self.session.backdrop

    @property
    def title_picture(self) -> Path | None:
        backdrop, name = self.session.backdrop, self.campaign.file.picture
        return picture_file(backdrop, "pictures", name) if backdrop and name else None

    @property
    def film_set(self) -> World | None:
        """What is drawn in place of the world, from an ending's scene on."""
        return self.session.epilogue.set if self.session.epilogue else None

    @property
    def rules_world(self) -> World:
        return self.session.rules_world

    @property
    def slot(self) -> Slot | None:
        return self.session.slot

    @property
    def panel(self) -> Panel | None:
        return self.panels.top

    @property
    def screen(self) -> Rect:
        return self.ui.viewport.screen

    @property
    def messages(self) -> deque[str]:
        return self.ui.feed.messages

    @property
    def paused(self) -> bool:
        return self._capture.pauses_world

    @property
    def walk(self) -> AutoWalk | None:
        return self._autopilot.walk

    @property
    def highlighted(self) -> set[str]:
        """The units that the order being given would strike."""
        return self.panel.struck_ids() if isinstance(self.panel, BattlePanel) else set()

    @property
    def line_up(self) -> LineUp | None:
        return self.session.eye.line_up if self.session.eye and not self.session.epilogue else None

    @property
    def wielder(self) -> Unit | None:
        """The unit whose weapon is in view. None while a battle waits for no order: the last one's stays."""
        if (world := self.session.world) is None or world.state.battle is None:
            return world.leader if world else None
        panel = self.panels.find(BattlePanel)
        return panel.unit if isinstance(panel, BattlePanel) and awaits_orders(world) else None

    def frame(self, seconds: float) -> list[Event]:
        session, panels = self.session, self.panels
        self.clock = self.ui.viewport.clock = self.clock + seconds
        self.frame_seconds, frame = seconds, self.hub.poll(seconds)
        if session.world and self.ui.feed.hints:
            self._teaching.watch(session.world, frame, self.paused if panels else False)
        self.router.take(frame, self.clock)
        offer_setup(self.ui, self.preferences)
        if panels:
            panels[-1].update(frame)
            panels.remove_closed()
        events, world, eye = self.ui.take_refusals(), session.world, session.eye
        if world and eye:
            events += self._advance(world, eye, frame, seconds)
            if self.ui.hinted:
                self.hints.notice(events)
        if epilogue := session.epilogue:
            is_showing = epilogue.is_over or isinstance(self.panel, EpiloguePanel)
            events += epilogue.advance(seconds) if is_showing else []
        return events

    def view(self) -> View:
        """The eye, between the last two steps, and turned by what the next step has yet to take."""
        if self.session.epilogue:
            return self.session.epilogue.view()
        if self.session.eye is None:
            return View(0, 0, 0, 0, 0)
        return self.session.eye.view(1.0 if self.paused else max(0.0, self._unstepped_seconds / STEP_SECONDS))

    def _on_world_change(self) -> None:
        world, eye = self.session.world, self.session.eye
        self._autopilot.walk, self._unstepped_seconds = None, 0.0
        self.languages.follow()
        self.panels.clear()
        self.ui.feed.clear()
        self.hints.forget()
        self._take_style(self.rules_world)
        if world and eye:
            self.controls.drop()
            self._reactions.quest_news.begin(world)
            self._reactions.open_what_is_due(world, eye)
        else:
            self.panels.append(TitlePanel(self.ui, self.session, self.saves, self.preferences))

    def _take_style(self, world: World) -> None:
        taken, problems = style.style_of(world.assets, world.campaign.file.interface)
        style.use(taken)
        for problem in problems:
            world.diagnose(str(problem))

    def _advance(self, world: World, eye: Eye, frame: InputFrame, seconds: float) -> list[Event]:
        state, panels, controls, reactions = world.state, self.panels, self.controls, self._reactions
        is_due = world.events or panels or state.battle or state.choice or state.ending
        events = reactions.take_events(world, eye) if is_due else []
        seconds, paused = seconds if seconds < LONGEST_CATCH_UP else LONGEST_CATCH_UP, panels and self.paused
        self._unstepped_seconds = 0.0 if paused else self._unstepped_seconds + seconds
        self.ui.feed.advance(0.0 if paused else seconds)
        while self._unstepped_seconds >= STEP_SECONDS - 1e-9 and not (panels and self.paused):
            self._unstepped_seconds -= STEP_SECONDS
            eye.before = state.party.eye_point
            command = controls.command()
            if self._autopilot.walk:
                command = self._autopilot.steer(command)
            if state.battle:
                command = _HURRY if frame.held("Run") or self.settings.quick_battles else _WAIT
            step(world, command)
            for observer in self.observers:
                observer.stepped(world, command)
            events += reactions.take_events(world, eye)
        eye.turn(controls.look_ahead(self._unstepped_seconds), seconds)
        return events
