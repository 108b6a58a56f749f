"""`play --watch`: takes an author's saved files into the running game."""

import copy
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from crawler.authoring.digests import matching
from crawler.authoring.importing.watching import files_to_watch, reimport_stale
from crawler.content.campaign import Campaign
from crawler.content.catalogues import WORDS_FOLDER, catalogue_problems
from crawler.content.checks import art_problems
from crawler.content.loading import load_campaign
from crawler.content.names import Names
from crawler.content.styles import stock_folders
from crawler.folders import home_folder, models_folder
from crawler.phrases import say
from crawler.play.game import Game
from crawler.rules.problems import Fault, Problem
from crawler.saves import slots
from crawler.saves.following import follow_moves, layouts_of
from crawler.saves.restoring import restore

LOOK_EVERY = 0.2  # Seconds. A change is taken once it has stood for one look, so a slow save is whole.
_MOST_ERRORS_SHOWN = 4
Stamps = dict[Path, tuple[int, int]]


class Reloader:
    def __init__(self, game: Game) -> None:
        self.game, self._path, self._due = game, game.campaign.path, 0.0
        self._drawings = files_to_watch(self._path)
        self._taken = self._seen = self._stamps()

    def update(self) -> None:
        """Call once a frame."""
        if self.game.clock < self._due or self.game.campaign.path != self._path:
            return
        self._due, before = self.game.clock + LOOK_EVERY, self._seen
        self._seen = self._stamps()
        if self._seen == before != self._taken:
            self._reload()

    def _stamps(self) -> Stamps:
        folder = self._path if self._path.is_dir() else self._path.parent
        sheets = [plan.sheet.path for plan in self.game.campaign.plans.values()]
        stock = stock_folders(self.game.campaign.file.style)
        found = (
            path
            for root in (folder, *stock)
            for pattern in ("*.json", "*.csv")
            for path in root.glob(pattern)
        )
        art = (
            path
            for root in (folder, *stock, home_folder())
            for part in ("assets", WORDS_FOLDER)
            for path in (root / part).rglob("*.*")
        )
        layers = [Path(layer.source) for layer in self.game.campaign.difficulty_layers.values()]
        stamps = {}
        for path in (
            *found,
            *art,
            *models_folder().glob("*.glb"),
            *sheets,
            *layers,
            *self._drawings,
            *(path for pattern in self._drawings if "*" in pattern.name for path in matching(pattern)),
            *(s.with_suffix(".conditions.json") for s in sheets),
        ):
            with suppress(OSError):
                status = path.stat()
                stamps[path] = (status.st_mtime_ns, status.st_size)
        return stamps

    def _reload(self) -> None:
        game, self._taken = self.game, self._seen
        try:
            report = reimport_stale(self._path)
            self._taken |= {
                path: stamp
                for path, stamp in self._stamps().items()
                if path.resolve() in {s.resolve() for s in report.sheets}
            }
            campaign = load_campaign(self._path)
            warnings = warnings_for_play(campaign)
        except (Fault, OSError) as error:
            play_on_without(game, error)
            return
        self._drawings, game.alert = (
            files_to_watch(self._path),
            "\n".join(map(str, report.not_understood[:_MOST_ERRORS_SHOWN])),
        )
        carry_over(game, campaign, [*report.warnings, *warnings], report.placed)


def play_on_without(game: Game, error: Exception) -> None:
    lines = str(error).splitlines()[:_MOST_ERRORS_SHOWN]
    game.alert = "\n".join([say("Not reloaded. Play goes on with the last good files."), *lines])


def carry_over(game: Game, campaign: Campaign, warnings: Sequence[object], news: Sequence[str] = ()) -> None:
    """The game goes on in the campaign as it now is."""
    if game.world is None:
        game.show_title(campaign)
        return
    state = follow_moves(campaign, copy.deepcopy(game.world.state), layouts_of(game.campaign))
    world, mended = restore(campaign, state, slots.own_layers(game.slot)[0], edited=True)
    game.enter(world, game.slot)
    for line in (say("Reloaded."), *news[:_MOST_ERRORS_SHOWN], *mended):
        game.tell(say(line))
    for warning in [*dict.fromkeys(warnings)][:_MOST_ERRORS_SHOWN]:
        game.tell(str(warning), warn=True)


def warnings_for_play(campaign: Campaign) -> list[Problem]:
    """Raises Fault on errors: play would drop a faulty rule, but its author wants to know."""
    books = [
        campaign.rules(floor, level)
        for floor in campaign.plans
        for level in campaign.file.difficulties or [""]
    ]
    problems = dict.fromkeys(
        [
            *campaign.problems,
            *art_problems(Names(campaign)),
            *catalogue_problems(campaign.path),
            *(problem for book in books for problem in book.problems),
        ]
    )
    if errors := [problem for problem in problems if problem.is_error]:
        raise Fault(*errors)
    return list(problems)
