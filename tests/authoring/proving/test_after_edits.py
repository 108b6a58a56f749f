"""What the editor asks of the prover: to be run again and again, to speak early, and to show its way."""

import json
import random
from contextlib import suppress
from itertools import pairwise

import pytest

from crawler.authoring.proving import prove, zones
from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from crawler.content.remembering import remembering
from crawler.faults import Fault
from tests.authoring.proving.random_mechanisms import write_random_mechanisms
from tests.support.tales import sheet, switch

TARGET = switch("open", "D", kind="target")


def outline(folder):
    proof = prove(load_campaign(folder))
    return proof.verdict, proof.states, proof.work, proof.explanation, proof.never_reached, proof.script


def warm_and_cold(folder, memory):
    with remembering(memory):
        warm = outline(folder)
    zones._known_for.cache_clear()
    return warm, outline(folder)


def test_a_line_of_fire_is_not_remembered_past_an_edit_that_bears_on_it(level):
    folder, memory = level("E.X"), {}
    drawings = [
        ("t.GE.D.X", "sound"),
        ("t.WE.D.X", "unwinnable"),
        ("t.GE.D.X", "sound"),
        ("t#GE.D.X", "unwinnable"),
        ("t.SE.D.X", "unknown"),
        ("t.PE.D.X", "sound"),
    ]
    for art, verdict in drawings:
        (folder / "hall.json").write_text(json.dumps(sheet(art, t=TARGET)))
        warm, cold = warm_and_cold(folder, memory)
        assert warm == cold and warm[0] == verdict, art


@pytest.mark.parametrize("seed", [0, 1, 2, *(pytest.param(n, marks=pytest.mark.slow) for n in range(3, 20))])
def test_a_warm_prover_says_what_a_cold_one_does_after_any_edit(tmp_path, seed):
    write_random_mechanisms(tmp_path, seed)
    dice, memory, compared = random.Random(seed), {}, 0
    path = next(iter(load_campaign(tmp_path).plans.values())).sheet.path
    original = path.read_text()
    for _ in range(8):
        floor = json.loads(original)
        if dice.random() < 0.5:
            y = dice.randrange(len(floor["rows"]))
            x, row = dice.randrange(len(floor["rows"][y])), floor["rows"][y]
            floor["rows"][y] = row[:x] + dice.choice(".#~") + row[x + 1 :]
        else:
            floor["things"].remove(dice.choice(floor["things"]))
        path.write_text(original)
        with remembering(memory):
            prove(load_campaign(tmp_path))
        path.write_text(json.dumps(floor))
        with suppress(Fault):
            warm, cold = warm_and_cold(tmp_path, memory)
            assert warm == cold
            compared += 1
    assert compared


def test_a_remembered_file_gives_its_warnings_again(level):
    folder = level("E.X")
    (folder / "hall.json").write_text((folder / "hall.json").read_text().replace("{", '{"rows": [], ', 1))
    with remembering({}):
        assert [[each.code for each in check_level(folder)] for _ in range(2)] == [["repeated-key"]] * 2


@pytest.mark.parametrize(
    ("art", "verdict"), [("lE.D.X", "softlock"), ("E.D.X", "sound"), ("ES.X", "unwinnable")]
)
def test_a_softlock_is_told_of_early_and_nothing_else_is(level, art, verdict):
    campaign, heard = load_campaign(level(art, l=switch("lock", "D"))), []
    proof = prove(campaign, on_softlock=lambda: heard.append(True))
    assert (proof.verdict, bool(heard)) == (verdict, verdict == "softlock")
    assert proof.work == prove(campaign).work


def test_the_stops_of_a_way_are_walks_from_the_entrance_across_the_floors(level):
    below = sheet("u..L.D.X", u={"t": "stairs", "to": "hall/d"})
    stops = prove(
        load_campaign(level("E..d", {"cellar": below}, d={"t": "stairs", "to": "cellar/u"}))
    ).stops()
    assert stops.pop(0).words == "Starting the game"
    assert [(stop.floor, stop.route[0]) for stop in stops[:2]] == [("hall", (0, 0)), ("cellar", (0, 0))]
    assert "`cellar/L`" in stops[1].words and stops[1].target == (3, 0)
    assert stops[-1].route[-1] == (7, 0) and stops[-1].words.endswith("which wins")
    walked = [square for stop in stops[1:] for square in stop.route]
    assert all(abs(one[0] - other[0]) <= 1 for one, other in pairwise(walked))
