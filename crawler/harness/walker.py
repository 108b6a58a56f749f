"""Runs a walkthrough."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import dropwhile
from pathlib import Path
from typing import Any, Protocol

from crawler.battle.bots import GreedyBot
from crawler.content.aliases import ALIASES
from crawler.content.campaign import Campaign
from crawler.content.candidates import scripts_pick
from crawler.content.walkthrough import Line, Walkthrough
from crawler.grid import HEADINGS
from crawler.harness import shopping
from crawler.harness.controller import Controller, StepFailed
from crawler.harness.expectations import EXPECTATIONS
from crawler.harness.menus import Menus, StoppedAtResults
from crawler.harness.named_bots import BOTS
from crawler.harness.steering import Navigator, find_target
from crawler.places import Place
from crawler.play.game import Game
from crawler.play.garbage import rare_full_collections
from crawler.play.screens.results import ResultsPanel
from crawler.play.screens.shop import ShopPanel
from crawler.rules.problems import Fault, bad_file, suggest
from crawler.saves.snapshot import state_hash
from crawler.world.command import ticks
from crawler.world.events import Event
from crawler.world.fixtures import set_flag
from crawler.world.state import ActorState, Unit
from crawler.world.step import resolve
from ge_input import Bindings, InputDataError

_LINES_READ_AHEAD = 8


class Screen(Protocol):
    """What `--render` watches a walkthrough through."""

    def watch(self, events: list[Event]) -> None: ...
    def picture(self, path: Path) -> None: ...


@dataclass(frozen=True)
class Outcome:
    passed: bool
    ticks: int
    seconds: float
    state_hash: str
    failure: str = ""
    lost_a_fight: bool = False  # Or could not finish one.


class Walker:
    def __init__(self, game: Game, device: str = "xbox", screen: Screen | None = None) -> None:
        self.game, self.screen = game, screen
        self.controller = Controller(game, device, screen.watch if screen else None)
        self.menus = Menus(self.controller, GreedyBot())
        self.navigator = Navigator(self.controller, self.menus)

    @rare_full_collections()
    def run(self, script: Walkthrough) -> Outcome:
        """Plays on from where the game stands."""
        failure, began = "", time.perf_counter()
        self.menus.build.read_ahead(script.lines)
        for number, line in enumerate(script.lines):
            try:
                self.menus.quarry = self._quarry(script.lines[number : number + _LINES_READ_AHEAD])
                self.menus.stops_at_results = any(
                    map(_expects_results, script.lines[number + 1 : number + 2])
                )
                self.do(line)
            except (StepFailed, Fault, InputDataError) as error:
                failure = f"{script.file}: line {line.number}: `{line.text}`: {error}"
                break
        seconds = time.perf_counter() - began
        final = state_hash(self.game.rules_world.state)
        return Outcome(
            not failure, self.controller.ticks, seconds, final, failure, self.controller.lost_a_fight
        )

    def _quarry(self, lines: Sequence[Line]) -> Unit | None:
        """Who is attacked just before an `answer`. A walk toward it may already start the fight."""
        lines = list(dropwhile(lambda line: line.verb == "walk", lines))
        if [line.verb for line in lines[:2]] == ["attack", "answer"]:
            with suppress(StepFailed):
                target = find_target(self.controller.world, lines[0].args[0])
                return target.unit if isinstance(target, ActorState) else None
        return None

    def do(self, line: Line) -> None:
        if line.expects is None:
            by_hand = self.menus.stops_at_results or self.menus.shows_results
            with suppress(StoppedAtResults):
                self._steps()[line.verb](*line.args)
            if not by_hand and self.game.panels.find(ResultsPanel):
                self.menus.pass_results()
            return
        holds, found = EXPECTATIONS[line.verb](self.controller, *line.args)
        talk = self.game.rules_world.state.talk
        if line.expects and not holds and line.verb == "member" and talk and talk.speaker == line.args[0]:
            self.menus.end_talk()  # A script may have been written before the recruit had a conversation.
            holds, found = EXPECTATIONS[line.verb](self.controller, *line.args)
        if holds != line.expects:
            raise StepFailed(line.text.split(None, 1)[1].partition(" #")[0].strip(), found)

    def _steps(self) -> dict[str, Callable[..., Any]]:
        controller, navigator, menus = self.controller, self.navigator, self.menus
        return {
            "walk": navigator.walk,
            "run": lambda square: navigator.walk(square, running=True),
            "push": lambda name, side: navigator.push(find_target(controller.world, name), side),
            "stand": navigator.stand,
            "face": lambda side: navigator.face(HEADINGS[side]),
            "look": lambda name: navigator.look(find_target(controller.world, name)),
            "use": lambda name: navigator.use(find_target(controller.world, name)),
            "open": lambda name: navigator.open(find_target(controller.world, name)),
            "shoot": self._shoot,
            "attack": self._attack,
            "spare": self._spare,
            "press": lambda alias: controller.press(_alias(alias)),
            "hold": self._hold,
            "bind": self._bind,
            "wait": self._wait,
            "save": self.game.save,
            "load": self.game.load,
            "seed": lambda seed: None,  # `begin` has read these three.
            "difficulty": lambda name: None,
            "party": lambda *names: None,
            "flag": self._flag,
            "bot": self._name_the_bot,
            "fight": menus.settle,
            "title": self.game.show_title,
            "choose": menus.choose,
            "click": menus.click,
            "control": self._control,
            "answer": menus.answer,
            "buy": lambda *what: menus.trade("buy", *what),
            "sell": lambda *what: menus.trade("sell", *what),
            "equip": menus.equip,
            "unequip": menus.unequip,
            "apply": menus.apply,
            "discard": menus.discard,
            "outfit": self._outfit,
            "build": menus.build.follow,
            "learn": menus.learn,
            "picture": self._picture,
        }

    def _name_the_bot(self, name: str) -> None:
        self.menus.bot = BOTS[name](self.controller.world.state.dice.seed)

    def _outfit(self) -> None:
        self.menus.end_talk()
        world, panel = self.controller.world, self.game.panel
        while isinstance(panel, ShopPanel) and (item := shopping.next_purchase(world, panel.host)):
            self.menus.choose(f"buy:{item}")
        self.menus.settle()
        while not world.state.ending and (change := shopping.next_change_of_gear(world)):
            self.menus.equip(change.item, change.unit.name)

    def _picture(self, file: str) -> None:
        try:
            if self.screen:
                self.screen.picture(Path(file))
        except OSError as error:
            raise bad_file(file, f"cannot be written: {error.strerror}") from error

    def _control(self, *controls: str) -> None:
        """The first that this device has."""
        player = self.controller.player
        control = next((each for each in controls if each.startswith("pad:") == player.analog), controls[0])
        for level in (1.0, 0.0):
            player.set_control(control, level)
            self.controller.tick()

    def _bind(self, alias: str, *controls: str) -> None:
        """As a line of `bindings.json` would."""
        hub = self.game.hub
        try:
            hub.bindings = Bindings.from_data({_alias(alias): list(controls)}, hub.bindings)
        except InputDataError as error:
            raise StepFailed("controls that can be bound", str(error)) from error

    def _hold(self, aliases: str, seconds: float) -> None:
        *others, last = (_alias(alias.strip()) for alias in aliases.split("+"))
        for alias in others:
            self.controller.set(alias, 1.0)
        self.controller.press(last, max(1, ticks(seconds)))
        for alias in others:
            self.controller.set(alias, 0.0)

    def _wait(self, seconds: float) -> None:
        if (panel := self.game.panel) and panel.name == "Page":
            self.menus.dismiss()
        by_hand = self.menus.stops_at_results or self.menus.shows_results
        for _ in range(ticks(seconds)):
            self.controller.tick()
            if not by_hand:
                self.menus.pass_results()

    def _shoot(self, reference: str) -> None:
        target = find_target(self.controller.world, reference)
        self.menus.settle()
        self.controller.tick(
            max(0, self.controller.world.state.party.next_shot - self.controller.world.state.tick)
        )
        if isinstance(target, ActorState):
            self.navigator.look(target)
            self.controller.press("Fire")
        else:
            self.navigator.shoot(target)

    def _attack(self, reference: str) -> None:
        target = find_target(self.controller.world, reference)
        if not isinstance(target, ActorState):
            raise StepFailed(f"`{reference}` to be an actor on this floor", "another kind of thing")
        self.menus.spared -= {target.id, target.unit.name}
        self.navigator.attack(target)

    def _spare(self, reference: str) -> None:
        """It may be on another floor, or not yet spawned."""
        world = self.controller.world
        self.menus.spared.add(
            reference if reference in world.campaign.kinds else find_target(world, reference).id
        )

    def _flag(self, name: str, value: str) -> None:
        set_flag(self.controller.world, name, value == "on")
        resolve(self.controller.world)
        self.controller.tick()


def begin(campaign: Campaign, script: Walkthrough, seed: int | None = None) -> Game:
    """A new game with default settings. A `seed` given here wins over the script's own."""
    opening = {line.verb: line.args[0] for line in script.opening}
    difficulty = opening.get("difficulty", "")
    if difficulty and difficulty not in campaign.file.difficulties:
        raise bad_file(
            script.file,
            f"there is no difficulty `{difficulty}`{suggest(difficulty, campaign.file.difficulties)}",
            Place(line=next(line.number for line in script.lines if line.verb == "difficulty")),
        )
    game = Game(campaign)
    game.session.fixed_seed = opening.get("seed", 0) if seed is None else seed
    game.start(game.session.fixed_seed, difficulty, scripts_pick(campaign, script))
    return game


def walk(campaign: Campaign, script: Walkthrough, device: str = "xbox", seed: int | None = None) -> Outcome:
    return Walker(begin(campaign, script, seed), device).run(script)


def _expects_results(line: Line) -> bool:
    return (line.expects, line.verb, line.args) == (True, "panel", ("Results",))


def _alias(name: str) -> str:
    found = next((alias for alias in ALIASES if alias.casefold() == name.casefold()), None)
    if found is None:
        raise StepFailed(f"an alias `{name}`", f"none{suggest(name, ALIASES)}")
    return found
