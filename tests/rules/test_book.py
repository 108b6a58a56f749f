import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crawler.content.decisions import VOCABULARY
from crawler.content.loading import built_in_layer
from crawler.rules import Fault, Layer, RuleBook
from crawler.rules.decision import TRACES_KEPT
from crawler.rules.layers import NOTHING
from tests.support.tales import op, rule

SPEEDS, SIGHT = "Movement: Speeds", "Sight: Exclusion List"


def book(*files, strict=False, built_in=True):
    layers = [
        Layer(f"file{n}", f if isinstance(f, dict) else {"conditions": f}) for n, f in enumerate(files, 1)
    ]
    return RuleBook([built_in_layer()] * built_in + layers, VOCABULARY, strict=strict)


def speed(name, value, **more):
    return rule(f"Movement: {name}", {"speed": value}, decision=SPEEDS, **more)


def matched(rules, name=SPEEDS, **context):
    return [each.id.partition(": ")[2] for each in rules.decide(name, context).matched]


def test_the_built_in_rules_have_no_problems_and_answer_every_decision():
    rules = book()
    assert rules.problems == []
    assert [name for name in VOCABULARY.decisions if not rules.rules_for(name)] == ["Story: Script"]


def guide_pack(shared):
    guide = (shared / "reference" / "conditions-guide.txt").read_text(encoding="utf-8")
    return json.JSONDecoder().raw_decode(
        guide[guide.index("{", guide.index("20. Condition Example Pack")) :]
    )[0]


@pytest.mark.parametrize("built_in", [True, False])
def test_the_guides_example_pack_loads_unchanged(shared, built_in):
    rules = book(guide_pack(shared), built_in=built_in)
    assert rules.problems == []
    assert matched(rules, "Shop", actor={"flags": ["Trade", "Purge"]})[:2] == [
        "Purge Free Transfer",
        "Trade Bidirectional Transfer",
    ]
    assert matched(rules, "Input: Modal Capture", panel="Party Panel", state="open") == ["Modal Capture"]


def test_a_game_plays_under_the_guides_example_pack(shared, tale):
    pack = guide_pack(shared)
    t = tale("########\n#kE.KmX#\n########", rules=pack.pop("conditions"), sections=pack)
    t.do("use k; use K; attack m; walk 6,1; expect won")


def test_priority_comes_from_the_rule_then_its_group_then_its_files_defaults():
    rules = [speed("Own", 1, priority=5), speed("Grouped", 1), {**speed("", 1), "id": "Mod: Plain"}]
    first = {"defaults": {"priority": 7}, "groups": {"Movement": {"priority": 6}}, "conditions": rules}
    later = {
        "defaults": {"priority": 99, "enabled": False},
        "conditions": [{"id": "Mod: Plain", "trace": False}],
    }
    decision = book(first, later, built_in=False).decide(SPEEDS, {})
    assert [(each.id, each.priority) for each in decision.matched] == [
        ("Mod: Plain", 7),
        ("Movement: Grouped", 6),
        ("Movement: Own", 5),
    ]


def test_of_equals_the_later_layer_wins_and_then_file_order():
    assert matched(book([speed("A", 1), speed("B", 2)], [speed("C", 3)])) == ["C", "A", "B", "Speeds"]


def test_consume_stops_lower_rules_and_enabled_removes_one():
    assert matched(book([speed("A", 1, enabled=False), speed("B", 2, consume=True)])) == ["B"]


def test_a_decision_gives_the_top_rule_or_the_merged_list():
    assert len(book().decide(SPEEDS, {"running": True}).ops) == 2
    top = book().decide("Trap: Strike", {"thing": {"sort": "trap_laser"}})
    assert len(top.matched) == 2 and top.ops == top.matched[0].then


def test_merging_is_deep_and_every_field_knows_its_file():
    rules = book(
        [speed("A", 1, when={"running": True, "crouched": True})],
        [
            {
                "id": "Movement: A",
                "when": {"floor": "hall", "crouched": None},
                "then": {"extend": [op("speed", value=2)]},
            }
        ],
        [{"id": "Movement: A", "priority": 9}],
    )
    merged = rules.rules["Movement: A"]
    assert (merged.when.root, len(merged.then), merged.source) == (
        {"running": True, "floor": "hall"},
        2,
        "file3",
    )
    wanted = {
        "when.running": "file1",
        "when.floor": "file2",
        "then": "file1",
        "then[1]": "file2",
        "priority": "file3",
    }
    assert wanted.items() <= merged.sources.items() and "when.crouched" not in merged.sources


patches = st.recursive(
    st.integers(0, 3)
    | st.lists(st.integers(), max_size=2)
    | st.fixed_dictionaries({"extend": st.lists(st.integers(), max_size=2)}),
    lambda inner: st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=6,
)


@settings(deadline=None)
@given(st.lists(st.dictionaries(st.sampled_from("abc"), patches), min_size=1, max_size=6))
def test_merging_is_deterministic_whatever_the_order_of_keys_and_spoils_no_layer(layers):
    def merge(datas):
        merged = NOTHING
        for number, data in enumerate(datas):
            merged = merged.under(data, str(number))
        return merged

    before = copy.deepcopy(layers)
    assert merge(layers) == merge(json.loads(json.dumps(layers, sort_keys=True)))
    assert layers == before
    assert all(
        merge(layers).value[key] == value
        for key, value in layers[-1].items()
        if isinstance(value, int | list)
    )


@pytest.mark.parametrize(
    ("faulty", "code", "hint"),
    [
        ({"then": [op("sped", value=9)]}, "unknown-op", "did you mean `speed`"),
        ({"then": [op("speed", valeu=9)]}, "unknown-field", "did you mean `value`"),
        ({"then": [op("speed", value="fast")]}, "bad-file", "then[0], `value`"),
        ({"wen": {}}, "unknown-field", "did you mean `when`"),
        ({"when": [{"type": "hp_bellow"}]}, "unknown-condition-type", "did you mean `hp_below`"),
        ({"trigger": "square_enterd"}, "unknown-trigger", "did you mean `square_entered`"),
    ],
)
def test_a_faulty_rule_raises_or_is_dropped_alone_and_the_layer_below_applies(faulty, code, hint):
    files = [speed("Speeds", 2)], [{**speed("Speeds", 9), **faulty}, rule(SIGHT, {"seeThrough": []})]
    with pytest.raises(Fault, match="file2: rule `Movement: Speeds`"):
        book(*files, strict=True)
    rules = book(*files)
    (problem,) = rules.problems
    assert (problem.code, problem.is_error) == (code, True) and hint in problem.message
    assert (rules.decide(SPEEDS, {}).number("speed"), rules.decide(SIGHT, {}).names("seeThrough")) == (2, ())


@pytest.mark.parametrize(
    ("file", "code", "is_error", "hint"),
    [
        ([speed("A", 1), speed("A", 2)], "duplicate-id", True, "twice"),
        ({"named": {"a": {"named": "b"}, "b": {"not": {"named": "a"}}}}, "cycle", True, "->"),
        ({"conditons": []}, "unknown-field", True, "`conditions`"),
        ({"version": 2}, "bad-file", True, "version 1"),
        (
            {"named": {f"n{n}": {"all": [{"named": f"n{n + 1}"}] * 40} for n in range(2)} | {"n2": {}}},
            "bad-file",
            True,
            "more than",
        ),
        ([speed("A", 1, when={"runing": True})], "unknown-context-key", False, "`running`"),
        ([speed("A", 1, when={"run.teir": 1})], "unknown-context-key", False, "`tier`"),
        ([{**speed("A", 1), "id": "faster"}], "bad-id", False, "Title Case"),
        ([rule("Movement: Sppeds", {"speed": 1})], "unknown-decision", False, "`Movement: Speeds`"),
        ([rule(SIGHT, {"speed": 1})], "unused-op", False, "does not read"),
    ],
)
def test_diagnostics(file, code, is_error, hint):
    (problem,) = book(file).problems
    assert (problem.code, problem.is_error) == (code, is_error) and hint in problem.message


def test_named_conditions_are_looked_up_late_and_an_unknown_one_is_false():
    uses = [speed("A", 1, when={"named": "rushing"}), speed("B", 1, when={"named": "rushin"})]
    rules = book(
        {"named": {"rushing": {"running": True}}, "conditions": uses},
        {"named": {"rushing": {"running": False}}},
    )
    assert matched(rules, running=False) == ["A", "Speeds"]
    assert [(p.code, p.is_error) for p in rules.problems] == [("unknown-condition", False)]


@pytest.mark.parametrize("old", ["NPC: Guard Hunt Active", "Old: Hunt"])
def test_an_obsolete_id_warns_and_maps(old):
    rules = book(
        {"obsolete": {"Old: Hunt": "Actor: Guard Hunt Active"}, "conditions": [rule(old, {"leash": 3})]}
    )
    assert rules.decide("Actor: Guard Hunt Active", {}).number("leash") == 3
    assert [problem.code for problem in rules.problems] == ["obsolete-id"]


def test_a_missing_setting_falls_back_to_the_default_and_that_is_recorded():
    rules = book([{"id": SPEEDS, "enabled": False}])
    assert rules.decide(SPEEDS, {}).number("speed") == 3.4
    assert list(rules.traces.fallbacks) == [(SPEEDS, "speed")]


def test_evaluation_changes_nothing_and_traces_are_bounded():
    rules, context = book(), {"running": True}
    assert len({json.dumps(rules.decide(SPEEDS, context).as_json()) for _ in range(TRACES_KEPT + 9)}) == 1
    assert (context, len(rules.traces.recent)) == ({"running": True}, TRACES_KEPT)
