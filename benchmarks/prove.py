"""Time and memory to prove campaigns once they are loaded, each in a process of its own.

The peer is the search of states one by one that version 0.1 had, taken from git. `--script` also times
`crawler prove breakout_site --script`.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import prove_campaigns as made

ROOT = Path(__file__).resolve().parents[1]
PEER_COMMIT = "54217e6"
MIX = {"open": 75, "key": 25, "toggle": 6, "lock": 6}
MEASURE = """
import json, resource, sys, time
from crawler.authoring.proving import prove
from crawler.content.loading import load_campaign
campaign = load_campaign(sys.argv[1])
began = time.process_time()
proof = prove(campaign)
seconds = time.process_time() - began
proof.script
with_script = time.process_time() - began
megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
print(json.dumps([proof.verdict, float(proof.states), seconds, with_script, megabytes]))
"""
PEER_SECONDS = 60


def measure(code: Path, level: Path | str, timeout: float | None = None) -> list:
    command = [sys.executable, "-c", MEASURE, str(level)]
    return json.loads(
        subprocess.run(command, cwd=code, stdout=subprocess.PIPE, check=True, timeout=timeout).stdout
    )


def against_peer(peer: Path | None, level: Path | str, seconds: float) -> str:
    if peer is None:
        return "not run"
    try:
        verdict, _, _, its_seconds, _ = measure(peer, level, PEER_SECONDS)
    except subprocess.TimeoutExpired:
        return f"over {PEER_SECONDS} s"
    return f"{verdict}, {its_seconds / seconds:.1f} times as long"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--no-peer", action="store_true")
    parser.add_argument("--script", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scratch, peer = Path(folder), None if options.no_peer else Path(folder, "peer")
        if peer:
            peer.mkdir()
            archive = subprocess.run(
                ["git", "archive", PEER_COMMIT], cwd=ROOT, stdout=subprocess.PIPE, check=True
            )
            subprocess.run(["tar", "x"], cwd=peer, input=archive.stdout, check=True)
        levels = {
            "The Breakout Site": "breakout_site",
            "The Drowned Abbey": "drowned_abbey",
            "Ten floors in a chain": made.write_campaign(scratch / "chain", 10, MIX, "chain", options.seed),
            "Ten floors of hubs": made.write_campaign(scratch / "hubs", 10, MIX, "hub", options.seed),
            "Nine floors wired at random": made.write_star(scratch / "star", 9, options.seed),
            "200 toggles": made.write_toggles(scratch / "toggles", 200),
        }
        print("| Campaign | Verdict | States | Seconds | With its script | MB | Peer |")
        print("|---" * 7 + "|")
        for name, level in levels.items():
            verdict, states, seconds, with_script, megabytes = measure(ROOT, level)
            figures = f"{states:.1e} | {seconds:.2f} | {with_script:.2f} | {megabytes}"
            compared = against_peer(peer if isinstance(level, Path) else None, level, with_script)
            print(f"| {name} | {verdict} | {figures} | {compared} |", flush=True)
        verdict, _, seconds, _, megabytes = measure(
            ROOT, made.write_tangle(scratch / "tangle", 80, options.seed)
        )
        print(f"| 80 tangled toggles | {verdict} | | {seconds:.2f} | | {megabytes} | |", flush=True)
        if options.script:
            began = time.perf_counter()
            command = ["-m", "crawler", "prove", "breakout_site", "--script", str(scratch / "win.walk")]
            subprocess.run([sys.executable, *command], cwd=ROOT, check=True, stderr=subprocess.DEVNULL)
            print(f"`crawler prove breakout_site --script` took {time.perf_counter() - began:.0f} s")


if __name__ == "__main__":
    main()
