"""Doors, switches and stairs."""

from crawler.authoring.proving import prove
from crawler.content.loading import load_campaign
from tests.support.tales import sheet, switch


def actions(proof):
    return [line for line in proof.script.splitlines() if line.startswith("use ")]


def stairs(to, **more):
    return {"t": "stairs", "to": to, **more}


def test_a_winning_script_throws_only_the_switches_that_it_needs(proved):
    proof = proved("sound", "#.S.ME.L.D.X#", M=switch("open", "S"))
    assert actions(proof) == ["use L"]
    assert proof.script.endswith("expect won\n")


def test_crawls_panels_vents_and_wide_gaps_are_ways_through(proved):
    proved("sound", "#E~~.P.V.B.X#", B={"t": "broken_door", "gap": 1.0})


def test_glass_bars_and_a_tight_gap_are_not(proved):
    for barrier in "WGCB":
        proof = proved("unwinnable", f"#E.{barrier}.X#", B={"t": "broken_door", "gap": 0.6})
        assert proof.never_reached == {("hall", (x, 0)) for x in (3, 4, 5)}


def test_a_lever_behind_its_own_door_is_named_as_never_reached(proved):
    assert proved("unwinnable", "#E.D..LX#").explanation == (
        "The way out, Exit (`hall/X`), is never reached."
        " In the way: Door (`hall/D`), which is worked by Lever (`hall/L`)."
        " Switches and keys never reached: Lever (`hall/L`)."
    )


def test_a_floor_that_no_stairs_lead_to_is_named(proved):
    proof = proved("unwinnable", "#E..#", floors={"cellar": sheet("#..X#")})
    assert proof.explanation.endswith("Floors never reached: `cellar`.")


def test_a_level_with_no_exit_says_so(proved):
    assert proved("unwinnable", "#E..#").explanation.startswith("There is no exit")


def test_one_route_out_is_not_enough_if_a_lock_can_cut_it(proved):
    proof = proved("softlock", "#ME.D.X#", M=switch("lock", "D"))
    assert proof.explanation == (
        "The point of no return is using Lever (`hall/M`). It shuts Door (`hall/D`)."
        " From there the exit cannot be reached."
        " In the way: Door (`hall/D`), which is locked by Lever (`hall/M`)."
    )
    assert proof.no_return == ("hall", (1, 0))
    assert proof.stranded == {("hall", (x, 0)) for x in (1, 2, 3)}


def test_a_lock_that_only_shuts_the_way_back_is_harmless(proved):
    proved("sound", "#E.D..M.X#", M=switch("lock", "D"))


def test_unless_a_lever_can_be_left_behind_it(proved):
    proof = proved("softlock", "#LE.D..M.S.X#", L=switch("open", "S"), M=switch("lock", "D"))
    assert actions(proof) == ["use M"]
    assert "Left behind, and now out of reach: Lever (`hall/L`)." in proof.explanation


def test_the_nearer_of_two_softlocks_is_the_one_written(proved):
    locks = {"M": switch("lock", "D"), "N": switch("lock", "D")}
    assert actions(proved("softlock", "#M.K.kE.N.D.X#", **locks)) == ["use N"]


def test_a_toggle_can_always_be_thrown_back(proved):
    assert actions(proved("sound", "#ME.D.X#", M=switch("toggle", "D"))) == ["use M"]


def test_but_not_by_a_party_that_threw_it_from_the_doorway_and_stepped_through(proved):
    proof = proved("softlock", "#..DME.X#", M={**switch("toggle", "D"), "side": "north"})
    assert "leaving the doorway of Door (`hall/D`) on its far side, as it shuts" in proof.explanation


def test_two_toggles_on_one_door_are_thrown_in_the_order_that_works(proved):
    airlock = {"M": switch("toggle", "D"), "N": switch("toggle", "D", "S")}
    assert actions(proved("sound", "#ME.D..N..S.X#", **airlock)) == ["use M", "use N"]


def test_a_switch_works_a_door_on_another_floor(proved):
    cellar = sheet("#<.L#", **{"<": stairs("hall/>"), "L": switch("open", "hall/D")})
    proved("sound", "#>.E.D.X#", floors={"cellar": cellar}, **{">": stairs("cellar/<")})


def test_one_way_stairs_strand_a_party_that_left_the_key_upstairs(proved):
    cellar = {"cellar": sheet("#<.K.X#", **{"<": stairs("hall/>")})}
    proved("sound", "#kE.>#", floors=cellar, **{">": stairs("cellar/<")})
    proof = proved("softlock", "#kE.>#", floors=cellar, **{">": stairs("cellar/<", one_way=True)})
    assert proof.explanation == (
        "The point of no return is taking the Stairs (`hall/>`). They lead one way only."
        " Left behind, and now out of reach: Brass Key (`hall/k`). From there the exit cannot be reached."
        " In the way: Door (`cellar/K`), which wants 1 Brass Key."
    )


def test_they_are_safe_once_the_key_is_needed_to_get_to_them(proved):
    cellar = {"cellar": sheet("#<.S.X#", **{"<": stairs("hall/>")})}
    legend = {">": stairs("cellar/<", one_way=True), "L": switch("open", "D", "cellar/S")}
    proved("sound", "#LE.D.>#", floors=cellar, **legend)


def test_a_panel_beside_the_stairs_is_opened_without_taking_them_again(proved):
    cellar = sheet("#<P.X#", **{"<": stairs("hall/>")})
    proved("sound", "#E.>#", floors={"cellar": cellar}, **{">": stairs("cellar/<")})


def test_states_are_counted_and_not_visited(level):
    def proof(count):
        legend = {chr(ord("a") + n): switch("open", f"D{n + 1}" if n else "D") for n in range(count)}
        return prove(load_campaign(level("#" + "".join(legend) + "E" + ".D" * count + ".X#", **legend)))

    few, many = proof(10), proof(20)
    assert (few.verdict, many.verdict) == ("sound", "sound")
    assert many.states > 2**20 > few.states and many.work < 4 * few.work


def test_past_its_budget_it_does_not_say_sound(level):
    toggles = {letter: switch("toggle", "D") for letter in "abcdef"}
    campaign = load_campaign(level("#abcdefE.D.X#", **toggles))
    assert prove(campaign).verdict == "sound"
    proof = prove(campaign, budget=20)
    assert (proof.verdict, proof.work, proof.script) == ("unknown", 20, "")
    assert proof.explanation == "The prover cannot tell: it passed its budget of 20 units of work."


def test_switches_too_entangled_for_a_diagram_give_unknown(level, monkeypatch):
    monkeypatch.setattr("crawler.authoring.proving.diagrams._CACHED_FOR_A_NODE", 2**21)
    toggles = {letter: switch("toggle", "D") for letter in "abcdef"}
    proof = prove(load_campaign(level("#abcdefE.D.X#", **toggles)))
    assert proof.verdict == "unknown" and "so entangled that a diagram passed 4 nodes" in proof.explanation


def test_a_lever_is_worked_through_bars_but_not_through_glass(proved):
    lever = switch("open", "D", side="north")
    long_arms = [{"id": "Interaction: Reach", "then": [{"op": "reach", "value": 2.3}]}]
    assert "look L\npress 'Action A'" in proved("sound", "#LGE.D.X#", L=lever, rules=long_arms).script
    proved("unwinnable", "#LWE.D.X#", L=lever, rules=long_arms)
    proved("unwinnable", "#LGE.D.X#", L=lever)  # Pressed against the bars, the eye is 2 m from it.


def test_it_asks_the_rules_who_fits(proved):
    stout = {"id": "Movement: Fit", "then": [{"op": "partyWidth", "value": 0.75}]}
    gap = {"t": "broken_door", "gap": 0.8}
    proved("sound", "#E.B.X#", B=gap)
    proved("unwinnable", "#E.B.X#", B=gap, rules=[stout])


def test_a_lever_upstairs_may_be_what_opens_the_trap_downstairs(proved):
    cellar = sheet("#v.S.<.X#", v=stairs("pit/<", one_way=True), **{"<": stairs("hall/>")})
    floors = {"cellar": cellar, "pit": sheet("#<.#", **{"<": stairs("cellar/v")})}
    legend = {">": stairs("cellar/<", one_way=True), "L": switch("open", "cellar/S")}
    proof = proved("softlock", "#LE.>#", floors=floors, **legend)
    assert actions(proof) == ["use L"] and proof.no_return == ("cellar", (1, 0))
