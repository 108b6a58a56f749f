"""The prover against a search that plays the real game, on random campaigns. To try other seeds:

python -m tests.authoring.proving.test_against_the_world 0 500 --keep FOLDER
"""

import argparse
import os
import shutil
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

from crawler.authoring.proving import prove
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import parse_walkthrough
from crawler.harness.walker import Walker, begin
from tests.authoring.proving.exhaustive_search import search
from tests.authoring.proving.random_campaigns import write_random_campaign
from tests.authoring.proving.random_mechanisms import write_random_mechanisms

VERDICTS = ("sound", "softlock", "unwinnable")
BOTH_DEVICES = ("xbox", "keyboard")
_MOST_WITH_MECHANISMS = 150  # States. Over a quarter have more, and are left to `--mechanisms`.
_EVERY_MECHANISM = {
    *(f"switch_{kind} {what}" for kind in ("lever", "button", "target") for what in ("thrown", "returned")),
    *(f"switch_floor_plate {what}" for what in ("pressed", "released", "laid", "lifted")),
    *(f"{sort} {what}" for sort in ("pit", "teleporter") for what in ("armed", "disarmed")),
    *("switch_socket thrown", "switch_socket emptied", "switch_button reset"),
    *("block pushed", "block sunk", "block raised", "fall", "teleport", "opens_when", "two timers"),
}


def compare(folder, devices=("xbox",)):
    """The verdict that both give, `unknown`, `too large` or `disagreed`; and what there is to say of it."""
    campaign = load_campaign(folder)
    return compare_with(campaign, search(campaign), devices)


def compare_with(campaign, found, devices):
    if found.verdict == "too large":
        return "too large", ""
    proof = prove(campaign)
    if proof.verdict == "unknown":
        return "unknown", f"the search says {found.verdict}; the prover: {proof.explanation}"
    if proof.verdict != found.verdict:
        moves = "; ".join(found.moves)
        return "disagreed", f"the search says {found.verdict} ({moves}), and the prover {proof.verdict}"
    faults = (_fault_in_script(campaign, proof, device) for device in devices)
    fault = _fault_in_squares(campaign, proof, found) or next(filter(None, faults), "")
    return ("disagreed", f"both say {found.verdict}, but {fault}") if fault else (found.verdict, "")


def _fault_in_squares(campaign, proof, found):
    """The party leaves stairs at once, and can stand behind a cover, so their squares may count or not."""
    if proof.reached is None:
        return ""
    either = {
        (each.floor, each.square) for each in campaign.things.values() if each.thing.t in ("stairs", "cover")
    }
    if missed := found.stood_on - proof.reached - either:
        return f"the prover does not reach {sorted(missed)}"
    if extra := proof.reached - found.entered - either:
        return f"only the prover reaches {sorted(extra)}"
    return ""


def _fault_in_script(campaign, proof, device):
    """On the keyboard, the game is also saved and loaded after every step, unless one must see the next."""
    if proof.verdict == "unwinnable":
        return ""
    script = parse_walkthrough(proof.script)
    game = begin(campaign, script)
    walker = Walker(game, device)
    reads_ahead = ("attack", "answer") in pairwise(line.verb for line in script.lines)
    for lines in [script.lines] if reads_ahead else zip(script.lines):
        if not (outcome := walker.run(replace(script, lines=lines))).passed:
            return f"its script fails on the {device}: {outcome.failure}"
        if device == "keyboard" and not game.panel and not game.world.state.ending:
            game.save("step")
            game.load("step")
    state = game.world.state
    if proof.verdict == "sound":
        return "" if state.ending and state.ending.won else "its script does not win"
    if state.ending or search(campaign, start=state).verdict != "unwinnable":
        return "its script does not leave the party stuck"
    return ""


def agree_on(seeds, folder):
    results = {seed: compare(write_random_campaign(folder / str(seed), seed)) for seed in seeds}
    disagreements = [
        f"seed {seed}: {why}" for seed, (result, why) in results.items() if result == "disagreed"
    ]
    assert not disagreements, "\n".join(disagreements)
    counts = Counter(result for result, _ in results.values())
    assert counts["unknown"] <= len(seeds) * 0.1, counts
    assert counts["too large"] <= len(seeds) * 0.05, counts
    assert all(counts[verdict] >= len(seeds) * 0.12 for verdict in VERDICTS), counts


def test_the_prover_agrees_with_a_search_of_the_real_world(tmp_path):
    largest = (3, 22)  # They take as long as all the rest, and are left to the slow test.
    agree_on([seed for seed in range(28) if seed not in largest], tmp_path)


def test_nothing_is_aimed_at_through_an_open_door_that_offers_to_shut(tmp_path):
    assert compare(write_random_campaign(tmp_path, 255)) == ("sound", "")


@pytest.mark.slow
@pytest.mark.parametrize("first", [0, 100, 200])
def test_so_it_does_on_hundreds(tmp_path, first):
    agree_on(range(first, first + 100), tmp_path)


def agree_on_mechanisms(seeds, folder):
    """Returns the results' counts, and all that happened in the campaigns on which both gave a verdict."""
    counts, happened, disagreements = Counter(), set(), []
    for seed in seeds:
        campaign = load_campaign(write_random_mechanisms(folder / str(seed), seed))
        result, why = compare_with(campaign, found := search(campaign, _MOST_WITH_MECHANISMS), BOTH_DEVICES)
        counts[result] += 1
        happened |= found.happened if result in VERDICTS else set()
        disagreements += [f"seed {seed}: {why}"] if result == "disagreed" else []
    assert not disagreements, "\n".join(disagreements)
    return counts, happened


def test_they_agree_on_mechanisms(tmp_path):
    counts, _ = agree_on_mechanisms((15, 16, 19, 25, 27, 32), tmp_path)
    assert counts.keys() == {*VERDICTS}


@pytest.mark.slow
def test_so_they_do_on_every_mechanism(tmp_path):
    counts, happened = agree_on_mechanisms(range(150), tmp_path)
    assert not _EVERY_MECHANISM - happened
    assert counts["unknown"] <= 10 and counts["too large"] <= 45, counts
    assert all(counts[verdict] >= 5 for verdict in VERDICTS), counts


def main():
    parser = argparse.ArgumentParser(
        description="Prints each seed on which the prover and the search do not agree."
    )
    parser.add_argument("first", type=int)
    parser.add_argument("end", type=int, help="the seed after the last")
    parser.add_argument(
        "--keep", type=Path, required=True, help="the folder that gets those seeds' campaigns"
    )
    parser.add_argument("--mechanisms", action="store_true", help="draw the puzzles from the mechanisms")
    arguments, counts = parser.parse_args(), Counter()
    write = write_random_mechanisms if arguments.mechanisms else write_random_campaign
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CRAWLER_HOME"] = str(Path(scratch, "home"))
        for seed in range(arguments.first, arguments.end):
            folder = write(Path(scratch, str(seed)), seed)
            try:
                result, why = compare(folder, BOTH_DEVICES)
            except Exception as error:  # One crash should not hide the other seeds.
                result, why = "crashed", repr(error)
            counts[result] += 1
            if result not in VERDICTS:
                shutil.copytree(folder, arguments.keep / str(seed), dirs_exist_ok=True)
                print(f"seed {seed}, {result}: {why}", flush=True)
    print(", ".join(f"{count} {result}" for result, count in counts.most_common()))
    return bool(counts["disagreed"] or counts["crashed"])


if __name__ == "__main__":
    sys.exit(main())
