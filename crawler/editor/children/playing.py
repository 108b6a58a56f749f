"""The game, as the editor plays it: with unsaved edits, from any square, and in a folder of its own.

Each job holds the whole of how to begin. One with a new `serial` begins again, and any other is an edit.
"""

import os
import random
import shutil
from contextlib import ExitStack, suppress

from panda3d.core import GraphicsWindow, WindowProperties

from crawler import app
from crawler.authoring.reloading import carry_over, play_on_without, warnings_for_play
from crawler.content.campaign import Campaign
from crawler.content.candidates import flaw_in_pick
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import Walkthrough, parse_walkthrough
from crawler.editor.children.messages import Message
from crawler.editor.children.serving import Job, Line, outcome_of
from crawler.editor.children.starts import Outfit, place_to_stand
from crawler.editor.children.watching import show
from crawler.faults import Fault, Problem
from crawler.folders import SETTINGS_FILE, home_folder
from crawler.harness.crash import Crashed
from crawler.play.game import Game
from crawler.world.fixtures import set_flag
from crawler.world.inventory import give
from crawler.world.start import new_game
from crawler.world.world import World
from ge_input.panda import PandaInput

_BORROWED = (SETTINGS_FILE, "bindings.json", "words.json")


def move_home() -> None:
    """From here on, all that is saved or recorded goes to a folder that the player's game never reads."""
    players, trials = home_folder(), home_folder() / "editor" / "trials"
    for name in _BORROWED:
        with suppress(OSError):
            trials.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(players / name, trials / name)
    os.environ["CRAWLER_HOME"] = str(trials)


def begun(campaign: Campaign, asked: Message) -> World:
    """What the campaign no longer has is left out of the outfit."""
    outfit = Outfit.model_validate(asked["outfit"])

    def prepare(world: World) -> None:
        for flag in outfit.flags:
            set_flag(world, flag, True)
        for item in filter(campaign.abilities.__contains__, outfit.items):
            give(world, item, outfit.items[item])
        world.state.party.essence += outfit.essence
        world.events.clear()

    spot = place_to_stand(campaign, asked["floor"], asked["square"] and tuple(asked["square"]))
    difficulty = outfit.difficulty if outfit.difficulty in campaign.file.difficulties else ""
    party = () if flaw_in_pick(campaign, outfit.party) else outfit.party
    return new_game(campaign, random.randrange(2**31), difficulty, at=spot, prepare=prepare, party=party)


class Trial:
    def __init__(self, job: Job) -> None:
        self._job, self._files = job, ExitStack()
        self._told: Message = {}
        self._script: Walkthrough | None = None

    def run(self) -> Message:
        job = self._job
        self._files.enter_context(job.as_edited())
        campaign = load_campaign(job.level)
        if script := job.asked.get("script"):
            self._script = parse_walkthrough(script, "The walkthrough")
        ready = app.get_ready(campaign, at_title=True)
        ready.take_first_view()
        ready.game.enter(begun(campaign, job.asked), None)
        try:
            app.run(ready, each_frame=self._attend)
        except Crashed as crashed:
            raise Fault(Problem("crashed", crashed.note)) from crashed
        except SystemExit:  # The window was closed.
            pass
        return {}

    def _attend(self, window: app.Window, devices: PandaInput) -> None:
        if script := self._script:
            self._script = None
            self._send({"note": show(script, window, devices, lambda game: self._report(game, "watching"))})
        if job := self._job.line.take(0):
            self._take(job, window)
        self._report(window.game, "playing")

    def _take(self, job: Job, window: app.Window) -> None:
        game, before, self._job, self._told = window.game, self._job, job, {}
        self._files.close()
        self._files.enter_context(job.as_edited())
        try:
            if job.asked["serial"] != before.asked["serial"]:
                game.enter(begun(load_campaign(job.level), job.asked), None)
                if isinstance(shown := window.showbase.win, GraphicsWindow):
                    shown.request_properties(WindowProperties(foreground=True))
            elif game.campaign.path == job.level:
                campaign = load_campaign(job.level)
                carry_over(game, campaign, warnings_for_play(campaign))
            game.alert = ""
        except Fault as fault:
            play_on_without(game, fault)
            self._send({"note": "The game goes on as it was, until the errors are mended."})

    def _report(self, game: Game, doing: str) -> None:
        news: Message = {"doing": doing, "revision": self._job.revision}
        if world := game.world:
            state, ending = world.state, world.state.ending
            news |= {"floor": state.floor, "square": state.party.square}
            news |= {"ending": ending.name, "won": ending.won} if ending else {}
        if news != self._told:
            self._told = news
            self._send(news)

    def _send(self, news: Message) -> None:
        line = self._job.line
        line.send({**news, "job": line.wanted, "is": "progress"})


def main() -> None:
    """How the game ended is the answer to every later job too, until the editor ends the process."""
    line = Line()
    move_home()
    if first := line.take():
        kind, message = outcome_of(Trial(first).run)
        while True:
            line.send({**message, "job": line.wanted, "is": kind})
            line.take()


if __name__ == "__main__":
    main()
