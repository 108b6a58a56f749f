import operator

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crawler.rules import compile_when

SIGNS = {"lt": operator.lt, "lte": operator.le, "gt": operator.gt, "gte": operator.ge}


def interpret(when, context):
    """The contract's words, followed one by one."""
    return all(clause(key, wanted, context) for key, wanted in when.items())


def read(context, path):
    for step in path:
        context = context.get(step) if isinstance(context, dict) else None
    return context


def listed(value):
    return value if isinstance(value, list) else [value]


def clause(key, wanted, context):
    *owner, last = key.split(".")
    if key in ("any", "all"):
        return {"any": any, "all": all}[key](interpret(each, context) for each in wanted)
    if key == "odd":
        return [interpret(each, context) for each in wanted].count(True) in (1, 3)
    if key == "not":
        return not interpret(wanted, context)
    if last == "hasProperty":
        return any(read(context, [*owner, name]) not in (None, "", [], {}) for name in listed(wanted))
    value = read(context, [*owner, "flags" if last == "flag" else last])
    if isinstance(wanted, dict):
        return type(value) in (int, float) and all(
            SIGNS[sign](value, bound) for sign, bound in wanted.items()
        )
    return any(
        a == b and isinstance(a, bool) == isinstance(b, bool) for a in listed(value) for b in listed(wanted)
    )


names = st.sampled_from(["a", "b", "flags"])
scalars = st.sampled_from([None, True, False, 0, 1, 1.0, 2.5, "", "a", "b"])
values = scalars | st.lists(scalars, max_size=3)
contexts = st.dictionaries(names, values | st.dictionaries(names, values))
paths = st.lists(names, min_size=1, max_size=2).map(".".join)
clauses = st.tuples(
    paths, values | st.dictionaries(st.sampled_from(list(SIGNS)), st.integers(0, 2), min_size=1)
) | st.tuples(
    st.sampled_from(["flag", "a.flag", "hasProperty", "a.hasProperty"]), names | st.lists(names, max_size=2)
)
whens = st.recursive(
    st.lists(clauses, max_size=2).map(dict),
    lambda inner: st.fixed_dictionaries(
        {},
        optional={
            "any": st.lists(inner, max_size=3),
            "all": st.lists(inner, max_size=2),
            "odd": st.lists(inner, max_size=3),
            "not": inner,
        },
    ),
    max_leaves=6,
)


@settings(max_examples=400, deadline=None, derandomize=True)
@given(whens, contexts)
def test_compiled_predicates_agree_with_a_plain_interpreter(when, context):
    assert compile_when(when)(context) is interpret(when, context)


def test_odd_holds_for_one_or_three_of_its_parts():
    holds = compile_when({"odd": [{"flag": name} for name in "abcd"]})
    assert [count for count in range(5) if holds({"flags": list("abcd"[:count])})] == [1, 3]
    assert not compile_when({"odd": []})({})


@pytest.mark.parametrize("wanted", [3, [1, 3], {"gt": 2}])
def test_a_context_may_still_have_a_key_named_odd(wanted):
    assert [compile_when({"odd": wanted})({"odd": value}) for value in (2, 3)] == [False, True]


SIGNAL = {"signal": {"str1": "fire", "num1": 5}}


def unit(**facts):
    return {"unit": facts}


def run(**facts):
    return {"run": facts}


@pytest.mark.parametrize(
    ("kind", "params", "true_in", "false_in"),
    [
        ("random", {"chance": 0.5}, {"roll": 0.49}, {"roll": 0.5}),
        ("signal_str1_eq", {"value": "fire"}, SIGNAL, {}),
        ("signal_str1_eq", {}, {"signal": {}}, {"signal": None}),
        ("signal_str1_neq", {"value": "fire"}, {}, SIGNAL),
        ("signal_num1_gte", {"value": 5}, SIGNAL, {"signal": {"num1": 4.9}}),
        ("signal_num1_gte", {}, {"signal": {}}, {}),
        ("damage_tag_eq", {"tag": "fire"}, SIGNAL, {"signal": {"str1": "acid"}}),
        ("hp_below", {}, unit(hp=4, hpMax=10), unit(hp=5, hpMax=10)),
        ("hp_above", {}, unit(hp=6, hpMax=10), unit(hp=5, hpMax=10)),
        ("shield_active", {}, unit(shield=0.1), unit(shield=0)),
        ("shield_broken", {}, unit(shield=0), unit(shield=1)),
        ("shield_empty", {}, unit(shield=-1), unit(shield=1)),
        ("heat_above", {}, unit(heat=50), unit(heat=49)),
        ("speed_above", {}, unit(speed=4.5), unit(speed=4.4)),
        ("speed_below", {}, unit(speed=0.4), unit(speed=0.5)),
        ("has_buff", {"source": "Haste"}, unit(buffs=["Haste"]), unit(buffs=["Hasten"])),
        ("has_artifact", {"artifactId": "Orb"}, run(artifacts=["Orb"]), run()),
        ("has_upgrade", {"upgradeId": "Drill"}, run(upgrades={"Drill": 1}), run(upgrades={})),
        (
            "has_upgrade",
            {"upgradeId": "Drill", "minLevel": 2},
            run(upgrades={"Drill": 2}),
            run(upgrades={"Drill": 1}),
        ),
        ("kill_streak_above", {"threshold": 3}, run(killStreak=3), run(killStreak=2)),
        ("elapsed_above", {"seconds": 60}, run(time=60), run(time=59)),
        ("elapsed_below", {}, run(time=999998), run(time=999999)),
        ("tier_at_least", {}, run(tier=1), run(tier=0)),
        ("boss_active", {}, run(boss={"phase": 1}), run(boss=None)),
        ("boss_phase_gte", {"phase": 2}, run(boss={"phase": 2}), run(boss={"phase": 1})),
        ("boss_phase_gte", {"phase": 0}, run(boss={}), run(boss=None)),
        (
            "heat_above",
            {"threshold": "$t"},
            {**unit(heat=5), "values": {"t": 5}},
            {**unit(heat=5), "values": {}},
        ),
        (
            "damage_tag_eq",
            {"tag": "$t"},
            {**SIGNAL, "values": {"t": "fire"}},
            {**SIGNAL, "values": {"t": "ice"}},
        ),
    ],
)
def test_the_catalog(kind, params, true_in, false_in):
    test = compile_when([{"type": kind, "params": params}])
    assert (test(true_in), test(false_in)) == (True, False)


def test_a_list_stops_at_its_first_failure():
    asked = []

    class Watched(dict):
        def get(self, key, default=None):
            asked.append(key)

    assert not compile_when([{"type": "boss_active"}, {"type": "shield_broken"}])(Watched())
    assert asked == ["run"]


@pytest.mark.parametrize(
    ("when", "message"),
    [
        ([{"type": "hp_bellow"}], "did you mean `hp_below`"),
        ([{"type": "hp_below", "params": {"treshold": 1}}], "did you mean `threshold`"),
        ([{"type": "hp_below", "params": {"threshold": "half"}}], "should be a number"),
        ({"any": {"a": 1}}, "takes a list"),
        ("True", "is an object"),
    ],
)
def test_a_malformed_when_raises(when, message):
    with pytest.raises(ValueError, match=message):
        compile_when(when)


def test_nothing_in_a_rule_is_run_as_python():
    test = compile_when({"__class__.__name__": "dict", "a.upper": {"gt": 0}})
    assert not test({"a": "text"})
