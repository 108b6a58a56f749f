"""The `work` and `moveParty` steps."""

import pytest

from crawler.content.checks import check_level
from tests.support.tales import op, rule, sheet, switch


def on_flag(name, *then):
    return rule(f"Story: {name.title()}", *then, trigger={"event": "flag_changed", "flag": name})


def orders(thing, *words):
    """Changing the flag that is named after an order gives it."""
    return [on_flag(word, op("work", thing=thing, do=word)) for word in words]


@pytest.mark.parametrize(
    "door", [{}, {"key": "Brass Key"}, {"sealed": True}, {"opened_by": "toggle"}, {"opened_by": "open"}]
)
def test_a_script_opens_shuts_and_toggles_any_door(tale, door):
    fields = {name: value for name, value in door.items() if name != "opened_by"}
    lever = switch(door["opened_by"], "D") if "opened_by" in door else switch("open")
    t = tale("#LE.D.#", D={"t": "door", **fields}, L=lever, rules=orders("D", "open", "shut", "toggle"))
    t.do("flag open on; wait 1; expect open D; flag open off; wait 1; expect open D")
    t.do("save a; load a; flag shut on; wait 1; expect not open D")
    t.do("flag toggle on; wait 1; expect open D; flag toggle off; wait 1; expect not open D")


def test_a_script_counts_as_a_toggle_so_thrown_switches_have_the_last_word(tale):
    rules = orders("D", "open", "shut")
    t = tale("#LEM.D#", L=switch("open", "D"), M=switch("lock", "D"), rules=rules)
    t.do("use L; flag shut on; wait 1; expect open D; use M; flag open on; wait 1; expect not open D")


def test_a_keyed_door_that_a_script_shuts_is_still_locked(tale):
    t = tale("#E.K.#", K={"t": "door", "key": "Brass Key", "open": True}, rules=orders("K", "shut"))
    t.do("flag shut on; wait 1; use K; wait 1; expect not open K")


def test_a_script_throws_and_resets_a_switch_and_a_timed_one_springs_back(tale):
    t = tale("#E.D.#L#", L=switch("open", "D", seconds=3), rules=orders("L", "throw", "reset"))
    t.do("flag throw on; wait 1; expect open D; flag reset on; wait 1; expect not open D")
    t.do("flag throw off; wait 2; expect open D; wait 2; expect not open D")


def test_a_script_takes_off_a_cover_and_arms_and_disarms_traps_and_teleporters(tale):
    rules = [*orders("P", "open"), *orders("T", "disarm"), *orders("Y", "arm")]
    t = tale("#.PETY#", Y={"t": "teleporter", "to": "3,0", "armed": False}, rules=rules)
    t.do("flag open on; flag disarm on; wait 1; expect open P; expect not armed T")
    t.do("walk 5,0; flag arm on; wait 0.1; expect at 3,0")


def test_the_party_is_moved_once_the_script_has_run_and_enters_the_square(tale):
    pad = {"t": "light", "script": {"on": "enter", "then": [op("setFlag", flag="landed")]}}
    sends = on_flag("go", op("moveParty", to="cellar/2,0", facing="west"), op("setFlag", flag="sent"))
    t = tale("#E.#", floors={"cellar": sheet("#.l#", l=pad)}, rules=[sends])
    t.do("flag go on; wait 0.1; expect floor cellar; expect at 2,0; expect flag sent; expect flag landed")
    assert t.party.heading == 90


def test_a_move_that_an_answer_asks_for_survives_a_save(tale):
    asks = op("chooseOne", options=[{"label": "Go", "then": [op("moveParty", to="4,0")]}, {"label": "Stay"}])
    more = op("chooseOne", options=[{"label": "Farewell"}, {"label": "Wave"}])
    t = tale("#EL#.#", L=switch("toggle", script={"then": [asks, more]}))
    t.do("use L; answer Go; expect not at 4,0; save a; load a; answer Wave; wait 0.1; expect at 4,0")


def test_the_party_is_not_moved_onto_a_block(tale):
    t = tale("#E.O.#", O={"t": "block"}, rules=[on_flag("go", op("moveParty", to="3,0"))])
    t.do("flag go on; wait 0.1; expect at 1,0")
    assert t.world.diagnostics == ["the party was not moved, as a block is on 3,0"]


@pytest.mark.parametrize(
    ("step", "words"),
    [
        (op("work", thing="D", do="arm"), "`D` takes `open`, `shut`, `toggle`, and not `arm`"),
        (op("work", thing="P", do="shut"), "`P` takes `open`, and not `shut`"),
        (op("work", thing="X", do="open"), "no script can work `X`"),
        (op("moveParty", to="0,0"), "0,0 on `hall` is rock"),
        (op("moveParty", to="3,0"), "holds a door or another barrier"),
        (op("moveParty", to="hal/1,0"), "did you mean `hall`?"),
    ],
)
def test_what_cannot_be_done_is_an_error_and_in_play_is_skipped(level, tale, step, words):
    (problem,) = check_level(level("#E.D.P.X#", rules=[on_flag("go", step, op("setFlag", flag="go"))]))
    assert problem.code == "bad-target" and words in problem.message
    t = tale("#E.D.P.X#", rules=[on_flag("go", step)]).do("flag go on; wait 0.1; expect at 1,0")
    assert words in t.world.diagnostics[0]


def test_the_checks_count_on_what_scripts_open_and_where_they_send_the_party(level):
    then = [op("work", thing="K", do="open"), op("moveParty", to="7,0")]
    legend = {"L": switch("open", script={"then": then}), "M": switch("open", "D")}
    assert check_level(level("#LE.K.#.M.D.X#", **legend)) == []
