"""How often each bot wins The Breakout Site, against what the campaign is tuned for.

It was tuned on seeds under 8,000. The games are shared among the cores.
"""

import argparse
from collections import Counter
from functools import cache
from multiprocessing import Pool

from crawler.content.campaign import Campaign
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import read_walkthrough
from crawler.folders import levels_folder
from crawler.harness.sim import Tally, simulate

SITE = levels_folder() / "breakout_site"
ROWS = [  # The bot, the difficulty, the build and the target.
    ("masher", "Normal", 1, "90% or more fall by the end of floor 2, none in a teaching fight"),
    ("greedy", "Normal", 1, "30 to 65%, and no encounter has over a third of the deaths"),
    ("greedy", "Easy", 1, "90% or more"),
    ("planner", "Hard", 1, "30 to 60%"),
    ("planner", "Normal", 1, "80% or more, with under 20% unspent"),
    ("planner", "Normal", 2, "It wins"),
    ("planner", "Normal", 3, "It wins"),
]


@cache
def site() -> Campaign:
    return load_campaign(SITE)


def play(bot: str, difficulty: str, build: int, seed: int) -> Tally:
    route = read_walkthrough(SITE / "walks/direct.walk")
    return simulate(site(), route, 1, bot, seed=seed, difficulty=difficulty, build=build)


def deaths_of(games: list[Tally]) -> str:
    """Each monster is counted with its cluster, since any of them may have begun the battle."""
    deaths: Counter[str] = Counter()
    for game in games:
        for encounter in game.deaths:
            placed = site().things.get(encounter.split(" ")[0])
            cluster = placed and placed.thing.post and placed.thing.post.cluster
            deaths[f"{placed.floor}/{cluster}" if placed and cluster else encounter] += 1
        deaths.update(f"unfinished at {reason}" for reason in game.unfinished)
    return ", ".join(f"{name} {count}" for name, count in deaths.most_common())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=9000)
    parser.add_argument("--rows", type=int, nargs="*", default=range(len(ROWS)), help="counted from 0")
    options = parser.parse_args()
    print("| Bot | Difficulty | Build | Wins | Unspent | Deaths | Target |\n" + "|---" * 7 + "|")
    with Pool() as pool:
        for *row, target in (ROWS[number] for number in options.rows):
            seeds = range(options.seed, options.seed + options.games)
            games = pool.starmap(play, [(*row, seed) for seed in seeds], chunksize=1)
            earned = sum(game.essence_earned for game in games)
            unspent = f"{sum(game.essence_unspent for game in games) / earned:.0%}" if earned else ""
            figures = (*row, sum(game.wins for game in games), unspent, deaths_of(games), target)
            print("|", " | ".join(map(str, figures)), "|", flush=True)


if __name__ == "__main__":
    main()
