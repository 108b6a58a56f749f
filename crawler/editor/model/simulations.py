"""What a simulation is asked, and its figures as the Simulate page shows them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from crawler.grid import Square

BOTS = {
    "greedy": "Does what is worth most now, and does not read intents.",
    "planner": "Reads intents and plans the round, as a careful player does. It is slower.",
    "masher": "Always takes the first ability and the first target.",
    "random": "Does anything that it may.",
}
HEALTH_BANDS = 10
Fighters = tuple[tuple[str, int], ...]  # Each is an actor and its level.


@dataclass(frozen=True)
class Setup:
    """With a `group` or `foes` it is one encounter. With no `walkthrough` either, it is the prover's way."""

    games: int
    bot: str
    difficulty: str
    seed: int
    walkthrough: str = ""
    group: str = ""
    foes: Fighters = ()
    party: Fighters = ()
    picked: tuple[str, ...] = ()  # The party for the whole campaign, in place of the route's own.

    @property
    def is_encounter(self) -> bool:
        return bool(self.group or self.foes)

    def __str__(self) -> str:
        what = self.walkthrough or "the prover's way"
        if self.is_encounter:
            party, foes = (
                counted(f"{name} {level}" for name, level in each) for each in (self.party, self.foes)
            )
            what = f"{party} against {self.group or foes}"
        return ", ".join(
            filter(
                None, (what, " + ".join(self.picked), f"{self.bot} bot", self.difficulty, f"seed {self.seed}")
            )
        )


@dataclass(frozen=True)
class Figures:
    """Of one encounter, one floor or a whole run."""

    games: int
    battles: int = 0
    deaths: int = 0
    rounds: float | None = None  # To a battle.
    health: float | None = None  # The share that survivors have left.

    @property
    def fallen(self) -> float:
        """As a share of all the games."""
        return self.deaths / self.games if self.games else 0.0


@dataclass(frozen=True)
class Site:
    key: str
    floor: str
    group: str  # None, for a square on which parties fell outside any battle.
    square: Square
    foes: str

    @property
    def label(self) -> str:
        return self.group or f"outside battle, at {self.square[0]},{self.square[1]}"


@dataclass
class Run:
    setup: Setup
    tally: dict[str, Any] = field(default_factory=dict)  # So far, as `crawler sim --json` has it.

    @property
    def games(self) -> int:
        return int(self.tally.get("games", 0))

    @property
    def wins(self) -> int:
        return int(self.tally.get("wins", 0))

    @property
    def unfinished(self) -> dict[str, int]:
        """By reason."""
        return dict(self.tally.get("unfinished", {}))

    @property
    def winners_health(self) -> float | None:
        return fmean(self.tally["health_left"]) if self.wins else None

    @property
    def sites(self) -> list[Site]:
        return [
            Site(
                key,
                each["floor"],
                each["group"],
                (each["square"][0], each["square"][1]),
                counted(each["foes"]),
            )
            for key, each in self.tally.get("encounters", {}).items()
        ]

    def figures(self, sites: Iterable[Site]) -> Figures:
        """Of these together."""
        met = self.tally.get("encounters", {})
        found = [met[site.key] for site in sites if site.key in met]
        battles, deaths, rounds, survived = (
            sum(each[name] for each in found) for name in ("battles", "deaths", "rounds", "survived")
        )
        health = (
            sum(each["health_left"] * each["survived"] for each in found) / survived if survived else None
        )
        return Figures(self.games, battles, deaths, rounds / battles if battles else None, health)

    def standing(self, sites: Sequence[Site]) -> list[float]:
        """The share of the parties that have not fallen, after each of these."""
        left, shares = 1.0, []
        for site in sites:
            shares.append(left := left - self.figures([site]).fallen)
        return shares

    def outcomes(self) -> list[float]:
        """The shares of the games that were lost, and that were won with each tenth of the party's health."""
        bands = Counter(min(int(each * HEALTH_BANDS), HEALTH_BANDS - 1) for each in self.tally["health_left"])
        counts = [self.figures(self.sites).deaths, *(bands[band] for band in range(HEALTH_BANDS))]
        return [count / self.games for count in counts]


def sites_by_floor(runs: Iterable[Run], floors: Sequence[str]) -> dict[str, list[Site]]:
    """Those of all the runs: the floors in the campaign's order, and each one's sites as they were met."""
    found: dict[str, dict[str, Site]] = {floor: {} for floor in floors}
    for site in (site for run in runs for site in run.sites):
        found.setdefault(site.floor, {}).setdefault(site.key, site)
    return {floor: [*sites.values()] for floor, sites in found.items() if sites}


def counted(names: Iterable[str]) -> str:
    return ", ".join(f"{name} (x{count})" if count > 1 else name for name, count in Counter(names).items())
