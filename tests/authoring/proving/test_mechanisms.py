"""Proofs of puzzles. `proved` also plays the script that comes with each."""

import pytest

from tests.authoring.proving.random_campaigns import ACTORS
from tests.support.tales import actor, op, rule, sheet, switch

BLOCK = {"O": {"t": "block"}}
PLATE = {"f": switch("open", "D", kind="floor_plate")}
WEIGHT = {"w": {"t": "item", "item": "Weight"}}
RESET = {"b": switch("open", "O", kind="button")}


def pad(to, **more):
    return {"t": "teleporter", "to": to, **more}


def cellar(art, **legend):
    return {"floors": {"cellar": sheet(art, **legend)}, "u": {"t": "pit", "to": "cellar/0,0"}}


def test_a_plate_needs_a_weight_since_its_door_cannot_be_outrun(proved):
    proved("unwinnable", "#Ef.DX#", **PLATE)
    proved("sound", "wEf.DX", **PLATE, **WEIGHT)


def test_one_weight_does_not_hold_two_plates_but_can_be_fetched_back(proved):
    both = {"d": {"t": "door"}, "g": switch("open", "d", kind="floor_plate"), **PLATE, **WEIGHT}
    proved("unwinnable", "wEf..D..g..dX", **both)
    proved("sound", "wEf..g..dX\n.\nD\nk", **both)


def test_a_socket_gives_its_item_back_for_a_lock(proved):
    socket = {"o": switch("open", "D", kind="socket", key="Brass Key")}
    proved("sound", "okE.DX", **socket)
    proved("unwinnable", "okE.D..KX", **socket)
    assert "using Door" in proved("softlock", "okE.DX\n.\nK\n.", **socket).explanation


@pytest.mark.parametrize(("between", "verdict"), [("G", "sound"), ("W", "unwinnable")])
def test_a_target_is_shot_through_bars(proved, between, verdict):
    proved(verdict, f"##########\n#t.{between}.E.DX#\n##########", t=switch("open", "D", kind="target"))


def test_a_target_that_no_line_reaches_is_never_shot_and_one_that_only_a_corner_does_is_unknown(proved):
    target = {"t": switch("open", "D", kind="target", side="north")}
    proved("unwinnable", "#t#######\n#.#######\n#...G.EDX\n#########", **target)
    corner = {"t": switch("open", "D", kind="target", side="west")}
    proof = proved("unknown", "#t#######\n#..G.EDX#\n#########", **corner)
    assert "Target (`hall/t`) may be shot" in proof.explanation


def test_shooting_the_wrong_target_is_named(proved):
    proof = proved("softlock", "tG.E.DX", t=switch("lock", "D", kind="target"))
    assert proof.explanation.startswith("The point of no return is shooting Target")


def test_a_combination(proved):
    levers = {name: switch("toggle", flag=name) for name in "abc"}
    door = {"t": "door", "opens_when": {"all": [{"flag": "a"}, {"not": {"flag": "b"}}, {"flag": "c"}]}}
    proved("sound", "abcE.DX", D=door, **levers)
    proof = proved("softlock", "abcE.DX", D=door, **{**levers, "b": switch("open", flag="b")})
    assert "using Lever (`hall/b`)" in proof.explanation


@pytest.mark.parametrize(
    ("seconds", "verdict"), [(1, "unwinnable"), (2.5, "unknown"), (4.5, "sound"), (600, "sound")]
)
def test_a_timed_door_six_squares_from_its_lever(proved, seconds, verdict):
    proof = proved(verdict, "##########\n#LE....DX#\n##########", L=switch("open", "D", seconds=seconds))
    assert ("the timer of Lever (`hall/L`)" in proof.explanation) == (verdict == "unknown")
    assert ("run " in proof.script) == (verdict == "sound")


def test_a_timed_door_that_shuts_the_party_in_a_dead_end_is_a_softlock(proved):
    proof = proved("softlock", "########\n#XLE.D.#\n########", L=switch("open", "D", seconds=5))
    assert "timer" in proof.explanation or "as it shuts" in proof.explanation


def test_a_timed_run_round_corners_and_over_a_pit(proved):
    art = "#######\n#LE...#\n#####.#\n#Xu...#\n#######"
    proved("sound", art, u={"t": "pit", "to": "2,1"}, L=switch("open", "u", seconds=8))


@pytest.mark.parametrize(("seconds", "verdict"), [(9, "sound"), (0.8, "unwinnable")])
def test_two_timed_levers_that_must_be_on_together(proved, seconds, verdict):
    levers = {name: switch("open", flag=name, seconds=seconds) for name in "ab"}
    door = {"t": "door", "opens_when": {"all": [{"flag": "a"}, {"flag": "b"}]}}
    proved(verdict, "###########\n#a..E..b.DX\n###########", D=door, **levers)


def test_a_timed_target(proved):
    proved("sound", "#########\n#tG.E..DX\n#########", t=switch("open", "D", kind="target", seconds=4))


ROOM = "#######\n#E....#\n#.O.f.DX\n#.....#\n#######"


def test_the_push_that_ruins_a_puzzle_is_named_and_a_reset_mends_it(proved):
    proof = proved("softlock", ROOM, **BLOCK, **PLATE)
    assert proof.explanation.startswith("The point of no return is pushing Block (`hall/O`) ")
    assert "from 2,2" in proof.explanation and proof.no_return == ("hall", (2, 2))
    room = "#######\n#E.b..#\n#.....#\n#.O.f.DX\n#.....#\n#######"
    assert proved("sound", room, **BLOCK, **PLATE, **RESET).script.count("push O east") == 2


def test_a_block_in_a_corridor_bars_it(proved):
    proved("unwinnable", "EO.X", **BLOCK)
    proved("sound", "EO..\n##X#", **BLOCK)


def test_a_block_fills_a_pit(proved):
    proved("unwinnable", "E.u.X", **cellar("."))
    proved("sound", "EOu.X", **BLOCK, **cellar("."))


def test_two_blocks_alike_are_told_apart_in_the_script(proved):
    plates = {
        "f": switch("open", flag="f", kind="floor_plate"),
        "g": switch("open", flag="g", kind="floor_plate"),
    }
    door = {"t": "door", "opens_when": {"all": [{"flag": "f"}, {"flag": "g"}]}}
    script = proved(
        "sound", "#.O.f#\n#E####\n#.O.g#\n#.####\n#D####\n#X####", D=door, **BLOCK, **plates
    ).script
    assert script.count("push O east") == script.count("push O2 east") == 2


def test_a_block_that_begins_on_a_plate_holds_its_door_open(proved):
    hall = sheet("######\n#E.f.#\n#D####\n#X####", **PLATE)
    hall["things"].append({"t": "block", "x": 3, "y": 1, "id": "O"})
    assert "pushing Block" in proved("softlock", "E", floors={"hall": hall}).explanation


def test_a_rooted_actor_stops_a_block_until_it_is_gone(proved):
    proved("unwinnable", "EO.hf\nD####\nX####", h=actor("Trader"), **BLOCK, **PLATE)
    mite, room = actor("Mite", Flags=["Hostile", "Rooted"]), "E.b.#\n#.#.#\n#.#.#\n#.Om.f\n#D####\n#X####"
    proof = proved("softlock", room.replace("b", "."), m=mite, **BLOCK, **PLATE)
    assert "west" in proof.explanation
    assert "attack m" in proved("sound", room, m=mite, **BLOCK, **PLATE, **RESET).script


def test_a_block_stops_a_shot(proved):
    target = {"t": switch("open", "D", kind="target")}
    proved("unwinnable", "########\n#tOG.EDX\n########", **target, **BLOCK)


def test_a_fall_with_no_way_back_is_a_softlock_and_with_one_is_not(proved):
    proof = proved("softlock", "uE.X", **cellar(".."))
    assert "Pit (`hall/u`)" in proof.explanation
    proved("sound", "uE.X", **cellar(".a", a=pad("hall/1,0")))


def test_the_way_may_lead_down_a_shaft(proved):
    floors = {"middle": sheet("u", u={"t": "pit"}), "cellar": sheet(".X")}
    assert "walk 0,0" in proved("sound", "uE", u={"t": "pit"}, floors=floors).script


def test_teleporters_that_lead_to_each_other(proved):
    proved("sound", "kb#aE.KX", a=pad("1,0"), b=pad("3,0"))
    proved("softlock", "k.#aE.KX\n####.###\n####k###", a=pad("1,0"))


def test_a_lever_that_arms_a_teleporter_under_the_party(proved):
    proved("sound", "EaL#.X", a=pad("4,0", armed=False), L=switch("toggle", "a"))


def test_a_teleporter_refuses_while_a_block_is_on_its_landing(proved):
    proved("unwinnable", "Ea#OX", a=pad("3,0"), **BLOCK)
    proved("sound", "aEO.\n##X#", a=pad("2,0"), **BLOCK)


def test_a_block_may_be_pushed_through_bars(proved):
    assert "through bars" in proved("unknown", "EGOf\nD###\nX###", **BLOCK, **PLATE).explanation


@pytest.mark.parametrize(
    ("row", "x", "verdict"), [(".E.O", 3, "unknown"), (".E.u", 3, "unknown"), (".E..", 3, "sound")]
)
def test_a_spawn_that_has_to_be_set_down_elsewhere_is_not_followed(proved, row, x, verdict):
    spawn, gift = op("spawn", actor="Ghoul", at=[x, 0]), op("give", item="Brass Key")
    rules = [
        rule("Story: Call", spawn, trigger={"event": "square_entered", "at": [0, 0]}, once=True),
        rule("Story: Prize", gift, trigger={"event": "unit_defeated", "actor": "Ghoul"}),
    ]
    legend = {"u": {"t": "pit", "to": "1,0"}, **BLOCK}
    proof = proved(verdict, f"{row}\n#K##\n#X##", rules=rules, actors=ACTORS, **legend)
    assert ("where a block or an open pit is" in proof.explanation) == (verdict == "unknown")


def test_a_block_is_cover_for_a_monster_that_stays_put(proved):
    keeper = actor("Mite", Flags=["Hostile", "Rooted"], Pack={"Brass Key": 1})
    proved("unwinnable", "EOm\nK##\nX##", m=keeper, **BLOCK)


def test_a_roaming_monster_with_the_key_may_be_cut_off(proved):
    keeper = {"m": actor("Mite", Pack={"Brass Key": 1})}
    trapdoor = {"u": {"t": "pit", "to": "4,0", "armed": False}, "L": switch("lock", "u")}
    proof = proved("unknown", "..uLEm\n####K#\n####X#", **keeper, **trapdoor)
    assert "cut off" in proof.explanation
    assert "cut off" in proved("unknown", ".####\n.OE.m\n##K##\n##X##", **keeper, **BLOCK).explanation


def test_a_roaming_monster_cannot_be_cut_off_by_a_pit_that_it_never_crosses(proved):
    keeper = actor("Mite", Pack={"Brass Key": 1})
    proved("sound", "..u.E.m\n####K##\n####X##", m=keeper, u={"t": "pit", "to": "4,0"})


def test_the_winning_script_spares_a_monster_whose_death_loses_the_game(proved):
    doom = rule(
        "Story: Doom",
        op("endGame", ending="Doom", won=False),
        trigger={"event": "unit_defeated", "actor": "Mite"},
    )
    assert (
        "spare" in proved("sound", "E.m.X", m=actor("Mite", Flags=["Hostile", "Rooted"]), rules=[doom]).script
    )


def test_a_monster_in_the_line_of_fire_must_be_beaten_first(proved):
    legend = {"t": switch("open", "D", kind="target"), "m": actor("Husk", Flags=["Hostile", "Rooted"])}
    assert "attack m" in proved("sound", "#########\n#tGm..EDX\n#########", **legend).script
    proved("unknown", "#########\n#t.mG.EDX\n#########", **legend)


def test_a_rooted_monster_that_is_far_from_any_line_of_fire_adds_no_states(proved):
    target, art = (
        {"t": switch("open", "D", kind="target")},
        "tG..EDX\n###.###\n###.###\nm##.###\n.##.###\n....###",
    )
    alone = proved("sound", art.replace("m", "."), **target)
    assert proved("sound", art, m=actor("Husk", Flags=["Hostile", "Rooted"]), **target).states == alone.states


def test_a_script_fires_again_when_a_roaming_monster_takes_its_shot(proved):
    legend = {"t": switch("open", "D", kind="target"), "m": actor("Husk", Attributes={"hpMax": 1})}
    proved("sound", "#########\n#t.mG.EDX\n#########", **legend)


def test_a_script_walks_on_after_a_push_that_raised_a_question(proved):
    options = [{"label": "Curse", "then": [op("endGame", ending="Doom", won=False)]}, {"label": "Heave"}]
    trigger = {"event": "thing_used", "thing": "O"}
    ask = rule("Story: Ask", op("chooseOne", options=options), trigger=trigger, once=True)
    assert "answer" in proved("sound", "EOu..X", rules=[ask], **BLOCK, **cellar(".")).script


def test_a_block_is_not_shot_through_from_the_edge_of_its_square(proved):
    for art in ("EO.t\nD###\nX###", "EDX\nO##\n.##\nt##"):
        proof = proved("unwinnable", art, t=switch("open", "D", kind="target"), **BLOCK)
        assert "Target" in proof.explanation


def test_a_foot_can_be_kept_in_a_door_that_is_corner_to_corner_with_its_plate(proved, tale):
    art = "E.DX\n.f.#"
    assert "may keep a foot in Door" in proved("unknown", art, **PLATE).explanation
    tale(art, **PLATE).do("walk 1,1; wait 1; stand 1.45,0.55; stand 1.45,0.4; stand 3,0; expect won")


def test_a_chest_is_out_of_a_reach_that_gets_only_to_a_socket(proved):
    socket = {"o": switch("open", "D", kind="socket", key="Brass Key")}
    chest, rules = actor("Chest", Pack={"Brass Key": 1}), [rule("Interaction: Reach", {"reach": 0})]
    proved("unwinnable", "coE.DX", c=chest, rules=rules, **socket)


def test_a_script_hears_a_plate(proved):
    gift = rule(
        "Story: Gift", op("give", item="Brass Key"), trigger={"event": "flag_changed", "flag": "f"}, once=True
    )
    proved("sound", "fE.KX", f=switch("open", flag="f", kind="floor_plate"), rules=[gift])


def delayed(seconds, *then):
    return {"on": "throw", "then": [op("wait", seconds=seconds), *then]}


@pytest.mark.parametrize(("delay", "verdict"), [(2, "sound"), (9, "unknown")])
def test_a_script_s_wait_uses_up_a_timer(proved, delay, verdict):
    opens = delayed(delay, op("work", thing="S", do="open"), op("wait", seconds=1))
    shuts = {"on": "reset", "then": [op("work", thing="S", do="shut")]}
    proved(verdict, "#LE.SuX#", u=pad("2,0"), L=switch("open", "u", seconds=8, script=[opens, shuts]))


def test_a_wait_and_a_timer_that_have_nothing_to_do_with_each_other(proved):
    opens = switch("open", script=delayed(30, op("work", thing="S", do="open")))
    proved("sound", "aLE.SuX#", a=opens, u=pad("2,0"), L=switch("open", "u", seconds=8))


def test_a_script_that_moves_the_party_beats_a_timer_only_if_it_is_within_a_run(proved):
    sends = {"t": "light", "script": {"on": "enter", "then": [op("moveParty", to="11,0")]}}
    proved("unwinnable", "#LE.......l.DX#", L=switch("open", "D", seconds=1), l=sends)
    proved("sound", "#LEl#######.uX#", L=switch("open", "u", seconds=4), l=sends, u=pad("2,0"))
