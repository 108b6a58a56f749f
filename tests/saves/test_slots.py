import errno
import json
import os
from pathlib import Path

import pytest

from crawler.content.loading import load_campaign
from crawler.rules import Fault
from crawler.saves import migrations, slots
from crawler.saves.slots import Slot
from crawler.saves.snapshot import state_hash
from crawler.world.solids import solid_around_party
from tests.support.tales import Tale, rule, sheet

HALL = "########\n#kE.D..#\n########"


def slot_of(t, name="a"):
    return Slot(t.game.campaign.key, name)


def test_a_save_in_mid_swing_and_mid_flight_goes_on_as_if_unbroken(tale):
    hashes = set()
    for reload in ("wait 0", "save a; load a"):
        t = tale("###########\n#E.D.....H#\n###########").do("use D; wait 0.45; press Fire")
        assert t.state.swings and t.state.projectiles
        hashes.add(state_hash(t.do(f"{reload}; wait 2").state))
    assert len(hashes) == 1


def test_quicksave_and_quickload(tale):
    tale(HALL, "keyboard").do(
        "use k; press Quicksave; walk 6,1; press Quickload; expect at 2,1; expect has 'Brass Key'"
    )


class Killed(BaseException):
    pass


def full_disk(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize("mishap", [full_disk, lambda descriptor: os.ftruncate(descriptor, 10)])
def test_after_a_full_disk_or_a_short_write_the_player_is_told_and_the_earlier_save_loads(
    tale, monkeypatch, mishap
):
    t = tale(HALL, "keyboard").do("press Quicksave; use k")
    monkeypatch.setattr(os, "fsync", mishap)
    t.do("press Quicksave; expect said 'could not be saved'; press Quickload; expect not has 'Brass Key'")
    assert [path.name for path in slot_of(t, "quicksave").folder.glob("save*")] == ["save.json"]


@pytest.mark.parametrize("renames", [0, 1])
def test_after_a_kill_at_any_step_the_earlier_save_loads(tale, monkeypatch, renames):
    t, done, replace = tale(HALL).do("save a; use k; save a; walk 6,1"), [], Path.replace

    def dying(path, target):
        if len(done) == renames:
            raise Killed
        done.append(replace(path, target))

    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(Path, "replace", dying)
        t.game.save("a")
    t.do("load a; expect has 'Brass Key'; expect at 2,1")
    t.do("expect not said 'The save before it was loaded'")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:200],
        lambda data: data.replace(b'"hp":28', b'"hp":99'),
        lambda data: b"\xff" * 9,
        lambda data: b"[1]",
    ],
)
def test_a_spoilt_slot_shows_as_damaged_and_the_others_load(tale, spoil):
    t = tale(HALL).do("save a; save b")
    slot_of(t).file.write_bytes(spoil(slot_of(t).file.read_bytes()))
    assert [(each.slot.name, "damaged" in each.damage) for each in slots.listed()] == [
        ("b", False),
        ("a", True),
    ]
    assert "save.json: this save is damaged" in t.fails("load a")
    t.do("walk 3,1; load b; expect at 2,1")


@pytest.mark.parametrize("size", [1, slots.MOST_SAVE_BYTES + 1])
def test_a_damaged_save_does_not_push_out_the_good_one_before_it(tale, size):
    t = tale(HALL).do("save a; save a")
    good = slot_of(t).previous.read_bytes()
    os.truncate(slot_of(t).file, size)
    assert slot_of(t.do("use k; save a")).previous.read_bytes() == good


def test_a_save_from_a_newer_version_is_refused_untouched(tale):
    t = tale(HALL).do("save a; save a")
    slot_of(t).file.write_text('{"version": 99}')
    assert "newer Crawler" in t.fails("load a")
    with pytest.raises(Fault, match="save in another slot"):
        t.game.save("a")
    assert slot_of(t).file.read_text() == '{"version": 99}'


def test_migrations_run_in_order_on_raw_json(tale, monkeypatch):
    t = tale(HALL).do("save a")
    steps = [
        lambda raw, n=n: {**raw, "state": {**raw["state"], "kills": raw["state"]["kills"] * 10 + n}}
        for n in (1, 2)
    ]
    monkeypatch.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, *steps])
    assert t.do("load a").state.kills == 12


@pytest.mark.parametrize("version", range(1, migrations.current_version() + 1))
def test_a_save_of_every_version_opens_whole(home, version):
    fixtures = Path(__file__).parent / "fixtures"
    slot = Slot("fixture_hall", "old")
    slot.folder.mkdir(parents=True)
    slot.file.write_bytes((fixtures / f"version-{version}.json").read_bytes())
    t = Tale("fixture_hall").do(
        "load old; expect floor lower; expect battle; expect member Medic; expect has Keycard 0.5"
    )
    assert slots.load(t.game.campaign, slot)[1] == []
    t.do("expect open upper/keyed-door; fight; use card-door; use last-door; walk 19,6; expect won")


@pytest.mark.parametrize(
    "name", ["../a", "a/b", "..", "", "a\\b", "/tmp/a", "C:a", "CON", "com¹", "a" * 41, "a ", "a\n", "a\0"]
)
def test_a_slot_name_cannot_leave_the_save_folder(tale, home, name):
    with pytest.raises(Fault, match="cannot name a save"):
        tale(HALL).game.save(name)
    assert not list(home.parent.rglob("save.json"))


@pytest.mark.parametrize("name", ["...json", "..json", "a\\..\\..json"])
def test_nor_can_the_name_of_a_sheet(tmp_path, home, name):
    (tmp_path / name).write_text(json.dumps(sheet(HALL)))
    t = Tale(tmp_path / name).do("save a; load a")
    [file] = tmp_path.rglob("save.json")
    assert file.parents[2] == home / "saves" and "\\" not in str(file)
    assert [each.slot.file for each in slots.listed(t.game.campaign)] == [file]


def test_a_campaign_in_a_folder_whose_name_is_not_utf_8_saves(level, tmp_path):
    folder = level(HALL).rename(tmp_path / os.fsdecode(b"caf\xe9"))
    Tale(folder).do("use k; save a; load a; expect has 'Brass Key'")


def test_a_missing_slot_suggests_a_near_one(tale):
    assert "did you mean `before`" in tale(HALL).do("save before").fails("load befor")


def reopened(t, art):
    (t.folder / "hall.json").write_text(json.dumps(sheet(art)))
    return slots.load(load_campaign(t.folder), slot_of(t))


def test_a_save_opens_after_an_edit_and_says_what_is_gone(tale):
    bone = {"k": {"t": "item", "item": "Bone"}, "abilities": [{"name": "Bone", "kind": "loot"}]}
    t = tale("##########\n#kE.D..SH#\n##########", **bone).do("use k; walk 6,1; save a")
    (t.folder / "abilities.csv").unlink()
    world, report = reopened(t, "#######\n#.E..m#\n#######")
    assert [line.split("`")[1] for line in report[:-1]] == ["hall/D", "hall/k", "Bone", "Husk"]
    assert "it now stands at 4,1" in report[-1] and not solid_around_party(world)
    assert [each.unit.name for each in world.actors] == ["Mite"]


def test_a_save_opens_when_its_floor_or_its_battle_is_gone(tale):
    t = tale("#####\n#E.H#\n#####")
    t.until(lambda: t.state.battle).do("save a")
    assert reopened(t, HALL)[0].state.battle is None
    (t.folder / "hall.json").rename(t.folder / "lobby.json")
    (t.folder / "campaign.json").write_text('{"floors": ["lobby"]}')
    world, report = slots.load(load_campaign(t.folder), slot_of(t))
    assert (world.state.floor, world.state.party.square) == ("lobby", (2, 1)) and "`hall` is gone" in report[
        -1
    ]


def test_all_six_layers_apply_in_order_and_are_traced(tale, home):
    def lay(path, **fields):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({"conditions": [rule("Movement: Speeds", **fields)]}))
        return str(path)

    first = tale(HALL).do("save a")
    files = [
        lay(first.folder / "conditions.json", priority=1, trace=True, description="campaign"),
        lay(first.folder / "hall.conditions.json", trace=True, description="floor"),
        lay(home / "conditions.json", description="player"),
        lay(slot_of(first).folder / "conditions.json", then=[{"op": "speed", "value": 0}]),
    ]
    t = Tale(first.folder).do("walk 3,1; load a; hold Move Forward 1; expect at 2,1")
    assert t.world.rules.sources[0] == "built-in" and list(t.world.rules.sources[2:]) == files
    sources = t.world.rules.rules["Movement: Speeds"].sources
    assert [sources[field] for field in ("priority", "trace", "description", "then")] == files
