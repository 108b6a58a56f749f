"""The puzzles, canisters and lure of The Breakout Site's first three floors."""

import json
import shutil

import pytest

from crawler.authoring.proving import prove
from crawler.content.loading import load_campaign
from crawler.folders import levels_folder
from tests.support.tales import Tale, op, rule

pytestmark = pytest.mark.slow


@pytest.fixture
def site(tmp_path):
    return shutil.copytree(levels_folder() / "breakout_site", tmp_path / "site")


def edit(file, change):
    data = json.loads(file.read_text())
    change(data)
    file.write_text(json.dumps(data))


def begun_at(site, spot):
    start = rule("Story: Skip Ahead", op("moveParty", to=spot), trigger="game_started")
    edit(site / "conditions.json", lambda rules: rules["conditions"].append(start))
    return Tale(site).do("wait 0.2")


@pytest.mark.parametrize("prize", ["Service Rifle", "Rivet Gun"])
def test_the_range_and_the_goods_bay_cannot_be_ruined(site, prize):
    """With its prize as the key of Records, the way out rests on it."""
    edit(site / "security.json", lambda sheet: sheet["refinements"].update({"door@20,19": {"key": prize}}))
    proof = prove(load_campaign(site))
    assert proof.verdict == "sound", proof.explanation


def test_lane_three_cannot_be_hit_from_the_range_nor_before_the_other_two(site):
    tale = begun_at(site, "security/31,4").do("expect not shot 29,11 29,2")
    tale.do("walk 33,5; shoot lane1; walk 33,2; shoot lane2; wait 2; expect shot 29,11 29,2")
    tale.do("walk 31,4; shoot lane3; walk 31,2; shoot lane3; expect not open rifle_cage")
    tale.do("walk 31,6; press Hint; expect said 'not through glass'")


def test_the_hoist_undoes_a_crate_in_a_corner(site):
    tale = begun_at(site, "plant/16,7").do("push crate1 east; push crate1 east; walk 16,5")
    tale.do("expect not flag scale1; use hoist; expect flag scale1; expect not open tool_cage")


def test_hurrying_at_the_airlock_fails_and_ruins_nothing(site):
    tale = begun_at(site, "quarantine/13,38").do("use outer_button; use inner_button; run 9,38")
    for _ in range(30):
        tale.do("wait 0.5; expect not open inner_door")
    tale.do("expect not route 13,38; use release_button; walk 13,38; wait 15")
    tale.do("use outer_button; wait 7; use inner_button; walk 9,38; wait 5; walk 7,38; wait 10")
    tale.do("expect not route 13,38; use dart_pistol; use interlock; walk 13,38; expect has 'Dart Pistol'")


def test_the_patrol_can_be_called_over_the_corner_plates(site):
    tale = begun_at(site, "security/15,16").do("use corner_lever; walk 14,12; shoot rounds")
    tale.until(lambda: tale.state.battle)
    assert tale.happened("struck")
    assert all(
        unit.hp == fresh.hp for unit, fresh in zip(tale.party.units, Tale(site).party.units, strict=True)
    )


@pytest.mark.parametrize(
    ("spot", "canister", "monster"),
    [
        ("security/31,22", "cells_gas", "gaolers"),
        ("security/20,6", "lobby_gas", "lobby2"),
        ("plant/20,10", "turbine_gas", "turbine3"),
        ("plant/10,22", "boiler_gas", "stokers"),
        ("plant/20,25", "dock_gas", "dock"),
        ("quarantine/20,30", "day_room_gas", "big2"),
        ("quarantine/12,22", "ward_gas", "ward"),
        ("quarantine/30,10", "lift_gas", "line3"),
    ],
)
def test_each_canister_can_be_burst_among_its_monsters_from_a_safe_distance(site, spot, canister, monster):
    tale = begun_at(site, spot).do("flag hall_open on; flag steam on; wait 0.8")
    before, party_before = tale.actor(monster).unit.hp, [unit.hp for unit in tale.party.units]
    tale.do(f"shoot {canister}")
    assert tale.happened("burst") and tale.actor(monster).unit.hp < before
    assert [unit.hp for unit in tale.party.units] == party_before
