"""How often each bot wins a shipped campaign, against what the campaign is tuned for.

Each was tuned on seeds under 8,000. The games are shared among the cores.
"""

import argparse
from collections import Counter
from functools import cache
from multiprocessing import Pool
from typing import NamedTuple

from crawler.content.campaign import Campaign
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import USUAL_ROUTE, read_walkthrough
from crawler.folders import levels_folder
from crawler.harness.sim import Tally, simulate


class Row(NamedTuple):
    bot: str
    difficulty: str
    build: int
    target: str
    party: tuple[str, ...] = ()  # By default, the route's own.


NORMAL = {
    "masher": "90% or more fall by the end of floor 2, none in a teaching fight",
    "greedy": "30 to 65%, and no encounter has over a third of the deaths",
    "planner": "80% or more, with under 20% unspent",
}
EASY, HARD = Row("greedy", "Easy", 1, "90% or more"), Row("planner", "Hard", 1, "30 to 60%")
PARTIES = [
    ("Ranger", "Knight", "Cleric", "Mage"),
    ("Knight", "Thief", "Bard", "Mage"),
    ("Thief", "Ranger", "Cleric", "Bard"),
]
ROWS = {
    "breakout_site": [
        Row("masher", "Normal", 1, NORMAL["masher"]),
        Row("greedy", "Normal", 1, NORMAL["greedy"]),
        EASY,
        HARD,
        Row("planner", "Normal", 1, NORMAL["planner"]),
        Row("planner", "Normal", 2, "It wins"),
        Row("planner", "Normal", 3, "It wins"),
    ],
    "drowned_abbey": [
        *(Row(bot, "Normal", 1, target, party) for bot, target in NORMAL.items() for party in PARTIES),
        EASY._replace(party=PARTIES[0]),
        HARD._replace(party=PARTIES[0]),
    ],
}


@cache
def shipped(name: str) -> Campaign:
    return load_campaign(levels_folder() / name)


def play(name: str, row: Row, seed: int) -> Tally:
    route = read_walkthrough(levels_folder() / name / USUAL_ROUTE)
    return simulate(
        shipped(name),
        route,
        1,
        row.bot,
        seed=seed,
        difficulty=row.difficulty,
        party=row.party,
        build=row.build,
    )


def deaths_of(campaign: Campaign, games: list[Tally]) -> str:
    """Each monster is counted with its cluster, since any of them may have begun the battle."""
    deaths: Counter[str] = Counter()
    for game in games:
        for encounter in game.deaths:
            placed = campaign.things.get(encounter.split(" ")[0])
            cluster = placed and placed.thing.post and placed.thing.post.cluster
            deaths[f"{placed.floor}/{cluster}" if placed and cluster else encounter] += 1
        deaths.update(f"unfinished at {reason}" for reason in game.unfinished)
    return ", ".join(f"{name} {count}" for name, count in deaths.most_common())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("campaign", nargs="?", choices=ROWS, default="breakout_site")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=9000)
    parser.add_argument("--rows", type=int, nargs="*", help="counted from 0; by default, all")
    parser.add_argument("--jobs", type=int, help="processes; by default, one for each core")
    options = parser.parse_args()
    name, rows = options.campaign, ROWS[options.campaign]
    headings = ["Party"] * any(row.party for row in rows)
    headings += ["Bot", "Difficulty", "Build", "Wins", "Unspent", "Deaths", "Target"]
    print("|", " | ".join(headings), "|\n" + "|---" * len(headings) + "|")
    with Pool(options.jobs) as pool:
        for row in rows if options.rows is None else (rows[number] for number in options.rows):
            seeds = range(options.seed, options.seed + options.games)
            games = pool.starmap(play, [(name, row, seed) for seed in seeds], chunksize=1)
            earned = sum(game.essence_earned for game in games)
            unspent = f"{sum(game.essence_unspent for game in games) / earned:.0%}" if earned else ""
            wins, deaths = sum(game.wins for game in games), deaths_of(shipped(name), games)
            party = [", ".join(row.party)] if row.party else []
            figures = (*party, row.bot, row.difficulty, row.build, wins, unspent, deaths, row.target)
            print("|", " | ".join(map(str, figures)), "|", flush=True)


if __name__ == "__main__":
    main()
