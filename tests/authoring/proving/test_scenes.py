"""Proofs of scripts that work things and move the party, of props, and of regions."""

import pytest

from crawler.authoring.proving import prove
from crawler.content.loading import load_campaign
from tests.support.tales import op, rule, sheet, switch, write_campaign


def on(event, *then, **more):
    return {"on": event, "then": list(then), **more}


def pad(to, **more):
    return {"t": "light", "script": on("enter", op("moveParty", to=to), **more)}


@pytest.mark.slow
def test_a_script_opens_a_door_and_another_shuts_it_for_good(proved):
    lever = switch("open", script=on("throw", op("work", thing="S", do="open")))
    proved("sound", "#LE.S.X#", L=lever)
    trip = {"t": "light", "script": on("enter", op("work", thing="S", do="shut"))}
    proved("softlock", "#t.LE..S.X#", L=lever, t=trip)


def test_a_timed_switch_that_a_script_throws_from_afar_can_be_used(proved):
    lever = switch("toggle", script=on("use", op("work", thing="Z", do="throw")))
    proved("sound", "#LE.D.X###########Z#", L=lever, Z=switch("open", "D", seconds=20))


def test_a_trap_that_pulses_for_ever_does_not_cost_the_proof(proved):
    pulse = [op("work", thing="self", do="arm"), op("wait", seconds=1), op("work", thing="self", do="disarm")]
    proved("sound", "#E.T.X#", T={"t": "trap", "script": on("timer", *pulse, seconds=2)})


def test_a_script_carries_the_party_over_a_wall(proved):
    proved("sound", "#E.a#...X#", a=pad("6,0"))
    proved("sound", "#E.p#...X#", p={"t": "prop", "script": on("use", op("moveParty", to="6,0"))})


def test_one_that_carries_it_into_a_cell_is_named(proved):
    assert "3,0" in proved("softlock", "#.#a.E.X#", a=pad("1,0")).explanation


def test_nobody_walks_through_a_square_that_sends_them_back(proved):
    proved("unwinnable", "#E..a.X#", a=pad("2,0"))
    proved("sound", "#E..a.X#", a=pad("2,0", once=True))


def test_a_move_after_a_wait_leads_to_another_floor(proved):
    lever = switch("open", script=on("use", op("wait", seconds=2), op("moveParty", to="cellar/1,0")))
    proved("sound", "#LE.#", L=lever, floors={"cellar": sheet("#..X#")})


@pytest.mark.slow
def test_a_key_in_a_prop_is_found_by_searching_or_breaking(proved):
    for breaks in ("", "hand", "shot"):
        crate = {"t": "prop", "item": "Brass Key", "page": "Fragile.", "breaks": breaks}
        assert ("shoot p" in proved("sound", "#p.E.K.X#", p=crate).script) == (breaks == "shot")


def test_a_prop_is_shot_through_a_grate_and_not_through_glass(proved):
    legend = {
        "p": {"t": "prop", "breaks": "shot"},
        "D": {"t": "door", "opens_when": {"flag": "broken:hall/p"}},
    }
    proved("sound", "#p.G.E.D.X#", **legend)
    proved("unwinnable", "#p.W.E.D.X#", **legend)


def test_a_region_sets_off_its_script_only_within_it(tmp_path):
    def verdict(x):
        floor = {**sheet("#..E..S.X#"), "regions": [{"name": "Nave", "x": x, "y": 0, "w": 2, "h": 1}]}
        trigger = {"event": "square_entered", "region": "Nave"}
        opens = rule("Story: Open", op("work", thing="S", do="open"), trigger=trigger)
        return prove(load_campaign(write_campaign(tmp_path / str(x), {"hall": floor}, rules=[opens]))).verdict

    assert (verdict(1), verdict(7)) == ("sound", "unwinnable")


def test_being_sent_to_a_losing_end_is_no_softlock(proved):
    doom = {"t": "light", "script": on("enter", op("endGame", ending="Doom", won=False))}
    proved("sound", "#d#a.E.X#", a=pad("1,0"), d=doom)


def test_a_square_that_sends_the_party_to_itself_holds_it_for_good(proved):
    proved("softlock", "#a.E.X#", a=pad("1,0"))
