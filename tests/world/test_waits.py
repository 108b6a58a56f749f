"""The `wait` step."""

import json

from crawler.saves.snapshot import state_json
from tests.support.tales import Tale, actor, op, rule, sheet, switch

LATER = [op("setFlag", flag="before"), op("wait", seconds=3), op("setFlag", flag="after")]
STAIRS = {"t": "stairs", "to": "cellar/U"}
CELLAR = {"cellar": sheet("#U...#", U={"t": "stairs", "to": "hall/Z"})}


def lever(*then, **more):
    return switch("toggle", script={"then": list(then), **more})


def test_the_rest_of_a_script_runs_that_much_later_while_the_party_walks_on(tale):
    t = tale("#EL....#", L=lever(*LATER)).do("use L; expect flag before")
    began = t.state.tick
    t.do("walk 4,0; expect not flag after").until(lambda: "after" in t.state.flags)
    assert 175 <= t.state.tick - began <= 180


def test_it_stands_still_in_a_menu_and_in_a_battle(tale):
    t = tale("#EL.H#", L=lever(op("wait", seconds=60)), H=actor("Husk", Speed=0)).do("use L")
    t.do("press Pause")
    left = t.state.waiting[0].ticks_left
    t.do("wait 2")
    assert t.state.waiting[0].ticks_left == left
    t.do("press Pause")
    t.party.x = t.actor("H").x - 1.2
    t.until(lambda: t.state.battle)
    left = t.state.waiting[0].ticks_left
    t.do("wait 3")
    assert t.state.battle and t.state.waiting[0].ticks_left == left


def test_a_save_in_mid_wait_goes_on_exactly(tale):
    t = tale(
        "#EL#", L=lever(op("roll", name="n", value="1d6"), *LATER, op("give", item="Scrap", amount="$n"))
    )
    straight = state_json(t.do("use L; wait 1; save a; wait 3; expect has Scrap").state)
    assert state_json(t.do("load a; expect not flag after; wait 3").state) == straight


def test_a_script_does_not_begin_again_while_it_waits(tale):
    t = tale("#EL#", L=lever(op("give", item="Scrap"), op("wait", seconds=3)))
    t.do("use L; use L; expect not has Scrap 2; wait 3; use L; expect has Scrap 2")


def test_a_timer_that_rings_just_as_a_wait_ends_does_not_begin_its_script_again(tale):
    then = [op("give", item="Scrap"), op("wait", seconds=1), op("wait", seconds=60)]
    t = tale("#E.#", rules=[rule("Round", *then, trigger={"event": "timer", "seconds": 0.5})])
    t.do("wait 5; expect has Scrap 1")


def test_a_wait_in_an_answer_puts_off_what_follows_the_question_too(tale):
    options = [{"label": "Slowly", "then": [op("wait", seconds=2)]}, {"label": "At once"}]
    t = tale("#EL#", L=lever(op("chooseOne", options=options), op("setFlag", flag="done")))
    t.do("use L; answer Slowly; expect not flag done; wait 2.1; expect flag done")


def test_it_goes_on_downstairs_and_still_means_the_floor_that_it_began_on(tale):
    then = [
        op("light", thing="l", on=False),
        op("spawn", actor="Husk", at=[3, 0]),
        op("setFlag", flag="done"),
    ]
    t = tale("#lELZ#", floors=CELLAR, l={"t": "light"}, Z=STAIRS, L=lever(op("wait", seconds=4), *then))
    t.do("use L; walk 4,0; expect floor cellar; expect not flag done; wait 4; expect flag done")
    assert t.state.lamps["hall/l"].on is False
    assert not t.world.actors
    assert "the party has left `hall`, so nothing was spawned" in t.world.diagnostics[0]


def test_an_item_can_wait_too(tale):
    fuse = {"name": "Fuse", "kind": "item", "phases": "field", "use": "wait seconds=1; setFlag flag=bang"}
    given = rule("Story: Kit", op("give", item="Fuse", amount=2), trigger="game_started")
    t = tale("#E.#", abilities=[fuse], rules=[given])
    t.do("apply Fuse; expect not flag bang; wait 1.1; expect flag bang")


def test_a_wait_is_stopped_and_reported_when_its_floor_has_been_removed(level):
    lower = {"cellar": sheet("#UL#", U={"t": "stairs", "to": "hall/Z"}, L=lever(*LATER))}
    folder = level("#EZ#", floors=lower, Z=STAIRS)
    Tale(folder).do("walk 2,0; use L; save a")
    (folder / "hall.json").write_text(json.dumps(sheet("#EX#")))
    (folder / "campaign.json").write_text(json.dumps({"floors": ["hall"]}))
    t = Tale(folder).do("load a")
    assert not t.state.waiting
