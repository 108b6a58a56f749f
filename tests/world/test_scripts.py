import json

from crawler.world.score import objective, ranks, score_lines
from tests.support.tales import Tale, op, rule, sheet

HALL = "########\n#LE..D.#\n########"
AT_THREE = {"event": "square_entered", "at": [3, 1]}


def on_flag(name, *steps, **more):
    return rule(f"Story: On {name.title()}", *steps, trigger={"event": "flag_changed", "flag": name}, **more)


def test_entering_a_square_can_do_everything_a_script_does(tale):
    steps = [
        op("setFlag", flag="switch:hall/L"),
        op("say", text="Click."),
        op("give", item="Medkit", amount=2),
        op("take", item="Medkit", amount=0.5),
        op("damage", amount=7),
        op("spawn", actor="Trader", at=[6, 1]),
        op("upgrade", name="Drill"),
    ]
    t = tale(HALL, rules=[rule("Story: Snare", *steps, trigger=AT_THREE, once=True)])
    t.do("walk 3,1; walk 2,1; save a; load a; walk 3,1; expect open D; expect has Medkit 1.5")
    assert (t.hero.hp, t.hero.trackers["shield"], t.party.upgrades) == (25, 0, {"Drill": 1})
    assert [(each.unit.name, each.square) for each in t.world.actors] == [("Trader", (6, 1))]


def test_using_a_thing_sets_a_flag_that_ends_the_game(tale):
    use = rule("Story: Pull", op("setFlag", flag="pulled"), trigger={"event": "thing_used", "thing": "L"})
    t = tale(HALL, rules=[use, on_flag("pulled", op("endGame", ending="Buried", won=False))])
    t.do("use D; expect not flag pulled; use L; expect ending Buried; expect not won")


def test_a_rectangle_and_a_when(tale):
    trigger = {"event": "square_entered", "at": [4, 1, 3, 0]}
    t = tale(
        HALL, rules=[rule("Story: Toll", op("give", item="Scrap"), trigger=trigger, when={"flag": "open"})]
    )
    t.do("walk 4,1; walk 2,1; expect not has Scrap; flag open on; walk 4,1; expect has Scrap 2")


def test_a_floors_scripts_stay_on_their_floor(tale):
    below = sheet("######\n#<...#\n######", **{"<": {"t": "stairs"}})
    script = {"conditions": [rule("Story: Gift", op("give", item="Scrap"), trigger=AT_THREE)]}
    t = tale("######\n#E..>#\n######", floors={"below": below}, **{">": {"t": "stairs", "to": "below/<"}})
    (t.folder / "below.conditions.json").write_text(json.dumps(script))
    Tale(t.folder).do("walk 4,1; expect not has Scrap; walk 4,1; expect has Scrap 1")


def test_triggers_that_feed_each_other_stop_at_the_stated_depth(tale):
    again = [op("give", item="Scrap"), op("setFlag", flag="ping", value=False)]
    rules = [
        on_flag("ping", *again, when={"signal.num1": 1}),
        {**on_flag("ping", op("setFlag", flag="ping"), when={"signal.num1": 0}), "id": "Story: Pong"},
    ]
    t = tale(HALL, rules=rules).do("flag ping on; expect has Scrap 4; walk 4,1")
    assert "stopped 8 deep" in t.world.diagnostics[0] and "Story: Pong" in t.world.diagnostics[0]


def test_triggers_that_multiply_are_stopped_too(tale):
    flips = [op("setFlag", flag="ping", value=bool(n % 2)) for n in range(20)]
    t = tale(HALL, rules=[on_flag("ping", *flips)]).do("flag ping on; walk 4,1")
    assert any("steps in one tick" in message for message in t.world.diagnostics)


def test_a_choice_holds_the_world_survives_a_save_and_is_logged(tale):
    options = [{"label": label, "then": [op("give", item=label)]} for label in ("Scrap", "Vest")]
    t = tale(HALL, rules=[on_flag("ask", op("chooseOne", options=options), op("setFlag", flag="done"))])
    tick = t.do("flag ask on").state.tick
    t.do("wait 1; save a; load a; wait 0.1; expect not flag done")
    assert t.state.tick == tick
    t.do("answer vest; expect has Vest 1; expect not has Scrap; expect flag done")
    assert [event.detail for event in t.happened("chose")] == ["Vest"]


def test_a_step_that_names_nothing_is_skipped_and_reported(tale):
    t = tale(HALL, rules=[on_flag("go", op("give", item="Scarp"), op("give", item="Vest"))])
    assert "did you mean `Scrap`" in t.do("flag go on; expect has Vest").world.diagnostics[0]


def test_the_objective_follows_the_flags(tale):
    goal = rule(
        "Story: Lever",
        {"objective": "Pull it"},
        decision="Story: Objective",
        when={"not": {"flag": "switch:hall/L"}},
    )
    t = tale(HALL, rules=[goal])
    assert objective(t.world) == "Pull it"
    assert objective(t.do("use L").world) == "Find the way out"


def test_the_score_is_weighted_and_a_tie_stays_a_tie(tale):
    t = tale("######\n#EV.X#\n######", essence=7).do("use V; walk 4,1")
    assert {line.label: line.points for line in score_lines(t.world) if line.points} == {
        "Escaped": 1000,
        "Secrets": 150,
        "{currency}": 7,
    }
    assert ranks([9, 5, 9, 1]) == [1, 3, 1, 4]
