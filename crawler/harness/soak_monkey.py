"""The soak's player. It mashes buttons, and between bouts runs errands, so that it gets about the level."""

import random
from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from crawler.battle import turns
from crawler.battle.bots import GreedyBot, RandomBot
from crawler.content.aliases import ALIASES, FIELD, MENU, default_bindings
from crawler.content.campaign import Campaign
from crawler.content.candidates import flaw_in_pick
from crawler.content.files import inside
from crawler.content.walkthrough import Line, read_walkthrough
from crawler.harness.controller import Controller, StepFailed, Watcher
from crawler.harness.soak_errands import Errands
from crawler.harness.walker import Walker
from crawler.play.game import Game
from crawler.play.layers import LayerComposer
from crawler.play.panel import Panel
from crawler.rules import Fault
from crawler.world.command import STEP_SECONDS
from crawler.world.events import BattleEvent, Event
from ge_input import VIRTUAL_DEVICES, InputDataError, VirtualKeyboard, VirtualMouse
from ge_input.desk import CONTROL_OF_BUTTON

_COMMON = (*FIELD, *MENU, *["Move Forward", "Action A", "Action B"] * 4)
_BUTTONS = sorted(CONTROL_OF_BUTTON)
_FRAME_SECONDS = (0.0, 1 / 240, 1 / 144, 1 / 30, 0.1, 5.0)
_TYPED = ("a", "7", " ", "é", "地", "../", "{Action A}", "\\", "x" * 50)

_SIZES = ((1280, 720), (3840, 2160), (640, 480), (3440, 1440), (600, 1000), (1, 1))
_LONGEST_ERRAND = 3000
_HUD_EVERY = 20  # Steps. A panel is laid out at every one.
_NOT_INPUT = ("seed", "difficulty", "flag", "save", "load", "picture", "bind")
_STEPS_BEFORE_TOURS, _STEPS_A_LINE = 2000, 100


class _TimeIsUp(BaseException):
    """Breaks off whatever is being done, however deep in a loop of its own."""


def routes_through(campaign: Campaign) -> dict[str, list[Line]]:
    """The presses of each of the campaign's own walkthroughs, by name."""
    routes = {}
    for found in sorted(campaign.path.glob("walks/*.walk")):
        # One that cannot be read is for `crawler walk` to report. A soak can do without it.
        with suppress(Fault):
            lines = read_walkthrough(inside(campaign.path, f"walks/{found.name}", campaign.path)).lines
            routes[found.stem] = [
                each for each in lines if each.expects is None and each.verb not in _NOT_INPUT
            ]
    return routes


class Monkey:
    def __init__(self, game: Game, dice: random.Random, watcher: Watcher | None = None) -> None:
        self.game, self.dice, self.watcher = game, dice, watcher
        self._campaign = game.campaign  # The title screen can change the game's.
        self._composer = LayerComposer()
        self._shown: list[Panel] = []
        self.counts: Counter[str] = Counter()
        self.panels: Counter[str] = Counter()  # The steps for which each was on top.
        self.steps = 0
        self._deadline = 0
        self._walkers = {device: Walker(game, device, self) for device in VIRTUAL_DEVICES}
        self._walker = self._walkers["keyboard"]
        self._routes = routes_through(game.campaign)
        self._untoured = sorted(self._routes, key=lambda name: -len(self._routes[name]))
        self._steps_led = 0
        self._has_picked = False
        self._to_follow: deque[Line] = deque()
        self._keys, self._mouse = VirtualKeyboard(game.hub), VirtualMouse(game.hub)
        self._errands = Errands(dice, self._browse)
        for walker in self._walkers.values():
            if walker.controller.player.pad:
                walker.controller.player.unplug()

    @property
    def _controller(self) -> Controller:
        return self._walker.controller

    def play_until(self, last_step: int) -> None:
        while self.steps < last_step:
            if not self._to_follow and self._owes_a_tour():
                self.switch_device(self.dice.choice(list(self._walkers)))
                self.new_game(self._untoured.pop())
            pastime, most = self._choose()
            self._deadline = min(last_step, self.steps + self.dice.randint(most // 10, most))
            # An errand may well be impossible, or its controls rebound. Only a crash is of interest.
            with suppress(_TimeIsUp, StepFailed, InputDataError):
                pastime()
            self._release_controls()

    def switch_device(self, device: str) -> None:
        if self._controller.player.pad:
            self._controller.player.unplug()
        self._walker = self._walkers[device]
        self._release_controls()
        self.game.hub.bindings = default_bindings()  # Or one rebinding could end all errands for good.
        self.game.hub.pads.load_profiles({})

    def new_game(self, whole_route: str = "") -> None:
        """Chance alone seldom gets far, so some games first follow part of a route."""
        dice, campaign = self.dice, self._campaign
        self.game.session.campaign = campaign
        guided = dice.random() < 0.3 or whole_route
        difficulty = "" if guided else dice.choice(["", *campaign.file.difficulties])
        seed, route = dice.randrange(2**31), self._routes.get(whole_route, [])
        if guided and not whole_route and self._routes:
            route = dice.choice(list(self._routes.values()))
            route = route[: dice.randint(0, len(route))]
        party = next((line.args for line in route if line.verb == "party"), ())
        if campaign.file.candidates and not guided:
            party = tuple(dice.sample(campaign.file.candidates, len(campaign.file.party)))
        self.game.start(seed, difficulty, () if flaw_in_pick(campaign, party) else party)
        self._to_follow = deque(route)
        self._errands.tried.clear()

    def _owes_a_tour(self) -> bool:
        """Each route is followed once, the shortest first. Chance gets two steps in five, or more."""
        if not self._untoured:
            return False
        to_come = _STEPS_A_LINE * len(self._routes[self._untoured[-1]])
        return self.steps >= _STEPS_BEFORE_TOURS + 1.7 * self._steps_led + to_come

    def picture(self, path: Path) -> None:
        """With `watch`, this makes it the screen that its walkers play to."""

    def watch(self, events: list[Event]) -> None:
        game = self.game
        if game.panel:
            self.panels[game.panel.name] += 1
            self.counts["panels"] += game.panel not in self._shown
            self.counts["hints"] += game.panel not in self._shown and game.panel.name == "Hint"
        self._shown = list(game.panels)
        if self.watcher:
            self.watcher(events)
        elif game.panel or self.steps % _HUD_EVERY == 0:
            self._composer.layers(game)
        self.steps += 1
        self._steps_led += bool(self._to_follow)
        began = any(isinstance(event, BattleEvent) and event.what == "began" for event in events)
        if self.steps >= self._deadline or (began and not self._to_follow):
            raise _TimeIsUp

    def _choose(self) -> tuple[Callable[[], object], int]:
        """Something to do, and the most steps to do it for."""
        world, roll = self.game.world, self.dice.random()
        if self._to_follow:
            return self._follow_the_route, 100 * _LONGEST_ERRAND
        if self._campaign.file.candidates and not self._has_picked:
            return self._pick_a_party, _LONGEST_ERRAND
        if roll < 0.25:
            return self._mash, 150
        if world is None or world.state.ending:
            return (self._browse, 100) if roll < 0.6 else (self._begin_again, 10)
        if world.state.battle and roll < 0.45:
            return (self._open_a_panel, 100) if roll < 0.33 else (self._pass_or_flee, 1000)
        if self.game.panel:
            return (self._browse, 400) if roll < 0.7 else (self._settle, _LONGEST_ERRAND)
        if roll < 0.5:
            return self._open_a_panel, 400
        return (lambda: self._errands.run(self._walker)), _LONGEST_ERRAND

    def _settle(self) -> None:
        menus = self._walker.menus
        self._controller.tick()
        try:
            menus.bot = GreedyBot() if self.dice.random() < 0.6 else RandomBot(self.dice.randrange(2**31))
            menus.settle()
        finally:
            menus.bot = GreedyBot()

    def _pass_or_flee(self) -> None:
        """Passes its turns or runs away, so that some battles are not won."""
        controller, choice = self._controller, self.dice.choice(("flee", "end_turn"))
        controller.tick()
        self._walker.menus.dismiss()
        while controller.world.state.battle:
            self._walker.menus.choose(choice) if turns.awaits_orders(controller.world) else controller.press(
                "Run", 10
            )

    def _follow_the_route(self) -> None:
        """A round may end in the middle of a puzzle and spoil it, so a step that fails is passed over."""
        self._controller.tick()
        while self._to_follow:
            with suppress(StepFailed, InputDataError):
                self._walker.do(self._to_follow[0])
            self._to_follow.popleft()

    def _release_controls(self) -> None:
        self._controller.let_go()
        player = self._controller.player
        for button in list(self.game.hub.desk.down):
            self._keys.release(button)
        self._keys.set_focus(True)
        if player.pad:
            player.pad.fault = None
        if player.pad and not player.pad.connected:
            player.plug()

    def _begin_again(self) -> None:
        if self.dice.random() < 0.5:
            with suppress(Fault):
                self.game.load(self.dice.choice(("quicksave", "autosave", "soak")))
        if self.game.world is None or self.game.world.state.ending:
            self.new_game()
        self._controller.tick()

    def _pick_a_party(self) -> None:
        """Once, from the title and by the device. Chance alone seldom gets as far."""
        self._has_picked, file, menus = True, self._campaign.file, self._walker.menus
        self.game.show_title(self._campaign)
        self._controller.tick()
        menus.choose("new")
        if len(file.difficulties) > 1:
            menus.choose(f"difficulty:{self.dice.choice([*file.difficulties])}")
        for name in (*file.party, *self.dice.sample(file.candidates, len(file.party))):
            menus.choose(f"candidate:{name}")
        menus.choose("begin")

    def _open_a_panel(self) -> None:
        often = ["Party Panel", "Pause"] * 4 + ["Map", "Quicksave", "Hint"] * 2
        self._controller.press(self.dice.choice([*often, "Quickload", "Journal", "Rankings", "GE Dump"]))
        self._browse()

    def _browse(self) -> None:
        """Chooses at random from whatever is open."""
        self._controller.tick()
        while (panel := self.game.panel) and self.dice.random() < 0.95:
            if widgets := panel.widgets():
                menus = self._walker.menus
                (menus.click if self.dice.random() < 0.2 else menus.choose)(self.dice.choice(widgets).id)
            else:
                self._controller.tick(5)

    def _mash(self) -> None:
        dice = self.dice
        twitches = (
            self._hold,
            self._tap,
            self._click,
            self._any_key,
            self._look,
            self._type,
            self._unplug_or_replug,
        )
        if dice.random() < 0.1 and not self.watcher:  # A window has its own size.
            self.game.resize(dice.choice(_SIZES))
        while True:
            if dice.random() < 0.3:
                with suppress(InputDataError):
                    dice.choices(twitches, (12, 10, 4, 2, 3, 0.5, 1))[0]()
            seconds = dice.choice(_FRAME_SECONDS) if dice.random() < 0.15 else STEP_SECONDS
            self.watch(self.game.frame(seconds))

    def _hold(self) -> None:
        self._controller.set(
            self.dice.choice(_COMMON), self.dice.choice((0.0, 0.0, 1.0, 1.0, self.dice.random()))
        )

    def _tap(self) -> None:
        self._controller.player.tap(self.dice.choice(ALIASES if self.dice.random() < 0.2 else _COMMON))

    def _click(self) -> None:
        self.counts["clicks"] += 1
        self._mouse.point_at(self.dice.uniform(-0.05, 1.05), self.dice.uniform(-0.05, 1.05))
        self._mouse.click(self.dice.choice(("mouse1",) * 6 + ("mouse3", "wheel_up", "wheel_down")))

    def _any_key(self) -> None:
        self._keys.tap(self.dice.choice(_BUTTONS))

    def _look(self) -> None:
        self._mouse.move(self.dice.gauss(0, 300), self.dice.gauss(0, 100))

    def _type(self) -> None:
        self._keys.type(self.dice.choice(_TYPED))

    def _unplug_or_replug(self) -> None:
        """Pulls the pad out, or puts it back, or makes it fail. For a keyboard, the focus comes and goes."""
        player = self._controller.player
        if not (player.pad.connected if player.pad else self.game.hub.desk.focused):
            self._controller.let_go()
            player.plug()
        elif player.pad and self.dice.random() < 0.2:
            player.pad.fault = OSError("the soak has jogged the cable")
        else:
            self.counts["unplugs" if player.pad else "focus_losses"] += 1
            player.unplug()
