"""A game in progress: frames in, fixed steps taken, events out."""

from collections import deque
from dataclasses import dataclass, replace

from crawler.battle.simulation import step
from crawler.content import ops
from crawler.content.campaign import Campaign
from crawler.content.grid import turn_between
from crawler.play.aliases import default_bindings
from crawler.play.controls import Controls
from crawler.play.field_panels import BattlePanel, ChoicePanel, PagePanel, PartyPanel, ShopPanel
from crawler.play.observer import Observer
from crawler.play.panel import Panel
from crawler.play.settings import Settings
from crawler.rules import Fault
from crawler.saves import slots
from crawler.saves.slots import Slot
from crawler.world.command import STEP_SECONDS
from crawler.world.events import Event, FloorEntered, Said, TradeOpened
from crawler.world.movement import STEEPEST_PITCH
from crawler.world.start import new_game
from crawler.world.world import World
from ge_input import AliasEvent, InputHub

LONGEST_CATCH_UP = 0.25  # After a longer frame the game falls behind the clock, and does not leap.
_BATTLE_PITCH, _BATTLE_TURN_RATE = -10.0, 8.0


@dataclass(frozen=True)
class View:
    x: float
    y: float
    z: float
    heading: float
    pitch: float


class Game:
    def __init__(self, campaign: Campaign, settings: Settings | None = None) -> None:
        self.campaign, self.settings = campaign, settings or Settings()
        self.hub = InputHub(default_bindings())
        self.controls = Controls(self.settings)
        self.world: World | None = None
        self.backdrop: World | None = None
        self.slot: Slot | None = None  # The one last loaded.
        self.panels: list[Panel] = []
        self.highlighted: set[str] = set()
        self.messages: deque[str] = deque(maxlen=200)
        self.observers: list[Observer] = []
        self._owed = 0.0
        self._before = (0.0, 0.0, 0.0)
        self._facing = (0.0, 0.0)

    @property
    def panel(self) -> Panel | None:
        return self.panels[-1] if self.panels else None

    @property
    def paused(self) -> bool:
        return any(panel.pauses for panel in self.panels)

    def start(self, seed: int = 0, difficulty: str = "") -> None:
        layers, problems = slots.own_layers()
        world = new_game(self.campaign, seed, difficulty, layers)
        for problem in problems:
            world.diagnose(str(problem))
        self._enter(world, None)

    def save(self, name: str) -> None:
        """Raises Fault."""
        if self.world:
            slots.save(self.world, Slot(self.campaign.key, name))

    def load(self, name: str) -> None:
        """Raises Fault, and leaves the game as it was."""
        slot = Slot(self.campaign.key, name)
        world, report = slots.load(self.campaign, slot)
        self._enter(world, slot)
        self.messages += report

    def frame(self, seconds: float) -> list[Event]:
        frame = self.hub.poll(seconds)
        if self.panels:
            self.controls.drop()
        else:
            self.controls.take(frame)
        for event in frame.events:
            if event.edge != "released":
                self._route(event)
        world = self.world
        if world is None:
            return []
        events = self._react(world)
        self._owed = 0.0 if self.paused else min(self._owed + seconds, LONGEST_CATCH_UP)
        while self._owed >= STEP_SECONDS - 1e-9 and not self.paused:
            self._owed -= STEP_SECONDS
            self._before = world.state.party.eye_point
            command = self.controls.command()
            command = replace(command, run=frame.held("Run")) if world.state.battle else command
            step(world, command)
            for observer in self.observers:
                observer.stepped(world, command)
            events += self._react(world)
        self._face(world, seconds)
        return events

    def view(self) -> View:
        """The eye, between the last two steps, and turned by what the next step has yet to take."""
        if self.world is None:
            return View(0, 0, 0, 0, 0)
        blend = 1.0 if self.paused else max(0.0, self._owed / STEP_SECONDS)
        x, y, z = (
            a + (b - a) * blend for a, b in zip(self._before, self.world.state.party.eye_point, strict=True)
        )
        return View(x, y, z, *self._facing)

    def _face(self, world: World, seconds: float) -> None:
        party, (heading, pitch) = world.state.party, self._facing
        if battle := world.state.battle:
            share = min(1.0, seconds * _BATTLE_TURN_RATE)
            self._facing = (
                heading + turn_between(heading, battle.heading) * share,
                pitch + (_BATTLE_PITCH - pitch) * share,
            )
        else:
            turn, tilt = self.controls.look_ahead(max(0.0, self._owed))
            self._facing = (
                (party.heading + turn) % 360,
                max(-STEEPEST_PITCH, min(STEEPEST_PITCH, party.pitch + tilt)),
            )

    def _enter(self, world: World, slot: Slot | None) -> None:
        self.world, self.slot, self.panels, self._owed = world, slot, [], 0.0
        self._before, self._facing = (
            world.state.party.eye_point,
            (world.state.party.heading, world.state.party.pitch),
        )
        self.controls.drop()
        for observer in self.observers:
            observer.entered(world)

    def _route(self, event: AliasEvent) -> None:
        panel, world = self.panel, self.world
        if panel and event.alias.startswith("Menu "):
            panel.focus += 1 if event.alias in ("Menu Down", "Menu Right") else -1
        if world is None:
            return
        mode = "Battle Mode" if world.state.battle else "field"
        context = {"mode": mode, "panel": panel and panel.name, "state": "open" if panel else "closed"}
        routing = world.decide("Input: Routing", None, geAlias=event.alias, edge=event.edge, **context)
        route = found.decision if (found := routing.find("route", ops.RouteTo)) else "nothing"
        try:
            if route == "quicksave":
                self.save(slots.QUICKSAVE)
            elif route == "quickload":
                self.load(slots.QUICKSAVE)
        except Fault as fault:
            self.messages.append(str(fault))
        if route == "party" and not panel:
            self.panels.append(PartyPanel(world))
        if panel and route == "back":
            panel.back()
        elif panel and route == "current-mode-action" and (widget := panel.focused()):
            widget.activate()
        elif not panel and route in ("current-mode-action", "fire", "run", "crouch"):
            self.controls.press("use" if route == "current-mode-action" else route, event.alias)

    def _react(self, world: World) -> list[Event]:
        """Opens and closes the panels that the world calls for."""
        events = world.take_events()
        for event in events:
            if isinstance(event, Said):
                self.messages.append(event.text)
                if event.style == "page":
                    self.panels.append(PagePanel(event.speaker, event.text))
            elif isinstance(event, TradeOpened):
                self.panels.append(ShopPanel(world, world.actors_by_id[event.actor].unit))
            elif isinstance(event, FloorEntered):
                self._before = world.state.party.eye_point
                if event.by_stairs:
                    self._autosave()
        for kind, wanted in ((BattlePanel, world.state.battle), (ChoicePanel, world.state.choice)):
            if wanted and not any(isinstance(panel, kind) for panel in self.panels):
                self.panels.insert(0 if kind is BattlePanel else len(self.panels), kind(world))
            elif self.panels:
                self.panels = [p for p in self.panels if p.is_open and (wanted or not isinstance(p, kind))]
        return events

    def _autosave(self) -> None:
        try:
            self.save(slots.AUTOSAVE)
        except Fault as fault:
            self.messages.append(str(fault))
