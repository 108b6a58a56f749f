"""Processor time for a simulated game of The Breakout Site, against an earlier commit that is taken from git.

The two take turns, so that a busy machine slows both alike. Loading the campaign is left out.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import mean

ROOT = Path(__file__).resolve().parents[1]
PEER_COMMIT = "251fa78"
LEVEL = "levels/breakout_site"
GAMES_A_TURN = 3
MEASURE = """
import json, sys, time
from pathlib import Path
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import read_walkthrough
from crawler.harness.sim import simulate
level, bot, games, seed = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]), int(sys.argv[4])
campaign, route = load_campaign(level), read_walkthrough(level / "walks/direct.walk")
simulate(campaign, route, 1, bot, seed=seed)  # The first game also compiles each floor's rules.
began = time.process_time()
tally = simulate(campaign, route, games, bot, seed=seed)
print(json.dumps([(time.process_time() - began) / games, tally.battles, tally.rounds, tally.scores]))
"""


def measure(code: Path, level: Path, bot: str, seed: int) -> list:
    command = [sys.executable, "-c", MEASURE, str(level), bot, str(GAMES_A_TURN), str(seed)]
    return json.loads(subprocess.run(command, cwd=code, stdout=subprocess.PIPE, check=True).stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=3, help=f"each is {GAMES_A_TURN} games a row")
    turns = parser.parse_args().turns
    with tempfile.TemporaryDirectory() as folder:
        peer = Path(folder)
        archive = subprocess.run(
            ["git", "archive", PEER_COMMIT], cwd=ROOT, stdout=subprocess.PIPE, check=True
        )
        subprocess.run(["tar", "x"], cwd=peer, input=archive.stdout, check=True)
        rows = {
            "The peer, its own campaign, greedy": (peer, peer / LEVEL, "greedy"),
            "Today, the peer's campaign, greedy": (ROOT, peer / LEVEL, "greedy"),
            "Today, its own campaign, greedy": (ROOT, ROOT / LEVEL, "greedy"),
            "Today, its own campaign, planner": (ROOT, ROOT / LEVEL, "planner"),
        }
        results: dict[str, list[list]] = {name: [] for name in rows}
        for turn in range(turns):
            for name, row in rows.items():
                results[name].append(measure(*row, turn * GAMES_A_TURN))
    theirs, ours, *_ = results.values()
    print("| | Seconds a game | Battles | Rounds | Times as quick as the peer |\n" + "|---" * 5 + "|")
    for name, runs in results.items():
        seconds, battles, rounds = (mean(run[column] for run in runs) for column in range(3))
        sizes = f"{battles / GAMES_A_TURN:.0f} | {rounds / GAMES_A_TURN:.0f}"
        print(f"| {name} | {seconds:.2f} | {sizes} | {mean(run[0] for run in theirs) / seconds:.1f} |")
    if [run[1:] for run in theirs] != [run[1:] for run in ours]:
        sys.exit("On the peer's campaign, the battles, rounds or scores differ from the peer's.")
    print("On the peer's campaign, the battles, rounds and scores are the same as the peer's.")


if __name__ == "__main__":
    main()
