"""How many times real time a walkthrough runs with no window, against an earlier commit taken from git.

Both play today's campaign, by turns, in processor time. Loading it is left out.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parents[1]
PEER_COMMIT = "d014e0d"
LEVEL = ROOT / "levels/breakout_site"
MEASURE = """
import json, sys, time
from pathlib import Path
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import read_walkthrough
from crawler.harness.walker import Walker, begin
level = Path(sys.argv[1])
script = read_walkthrough(level / "walks/direct.walk")
walker = Walker(begin(load_campaign(level), script))
began = time.process_time()
outcome = walker.run(script)
print(json.dumps([time.process_time() - began, outcome.passed, outcome.ticks, outcome.state_hash]))
"""


def measure(code: Path) -> list:
    with tempfile.TemporaryDirectory() as home:
        command, variables = [sys.executable, "-c", MEASURE, str(LEVEL)], {**os.environ, "CRAWLER_HOME": home}
        done = subprocess.run(command, cwd=code, env=variables, stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=3)
    turns = parser.parse_args().turns
    with tempfile.TemporaryDirectory() as peer:
        archive = subprocess.run(
            ["git", "archive", PEER_COMMIT], cwd=ROOT, stdout=subprocess.PIPE, check=True
        )
        subprocess.run(["tar", "x"], cwd=peer, input=archive.stdout, check=True)
        theirs, ours = zip(*((measure(Path(peer)), measure(ROOT)) for _ in range(turns)), strict=True)
    print("| | Seconds | Times real time | Times as quick as the peer |\n" + "|---" * 4 + "|")
    for name, runs in (("The peer", theirs), ("Today", ours)):
        seconds, played = median(run[0] for run in runs), runs[0][2] / 60
        ratio = median(run[0] for run in theirs) / seconds
        print(f"| {name} | {seconds:.2f} | {played / seconds:.0f} | {ratio:.2f} |")
    if any(run[1:] != [True, *theirs[0][2:]] for run in (*theirs, *ours)):
        sys.exit("A walk failed, or its ticks or last state differ from the peer's.")
    print(f"Both take {ours[0][2]} ticks, and end in the same state.")


if __name__ == "__main__":
    main()
