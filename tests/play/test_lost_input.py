"""Rules that take away input which the game cannot do without."""

import pytest

from crawler.content.checks import check_level
from tests.support.tales import Tale, op, rule

OFF = rule("Input: Action A", enabled=False)


def routing(name, alias, route, **when):
    return rule(
        name,
        op("route", decision=route),
        decision="Input: Routing",
        priority=5000,
        when={"geAlias": alias, **when},
    )


def warnings(folder):
    return [each.message for each in check_level(folder) if each.code == "lost-input"]


def test_with_its_rule_disabled_action_a_still_works_and_check_and_the_dump_say_so(level):
    folder = level("ED.", rules=[OFF])
    (said,) = warnings(folder)
    assert "`Input: Action A`" in said and "keeps its built-in use" in said
    assert said in Tale(folder).do("use D; expect open D").game.dump.text()


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        ([rule("Input: Action A", op("route", decision="nothing"))], "Input: Action A"),
        ([routing("Input: Thief", "Action A", "map")], "Input: Thief"),
        ([rule("Input: Pause", enabled=False)], "Input: Pause"),
        ([rule("Input: Action B", enabled=False)], "Input: Action B"),
    ],
)
def test_any_other_way_to_lose_it_is_warned_of(level, rules, named):
    (said,) = warnings(level("ED.", rules=rules))
    assert said.startswith(f"rule `{named}`")


def test_moving_it_to_another_button_or_taking_it_for_a_while_is_the_authors_business(level):
    moved = level("ED.", rules=[OFF, routing("Input: Use", "Journal", "current-mode-action", edge="pressed")])
    assert (
        warnings(moved)
        == warnings(level("ED.", rules=[routing("Input: Dazed", "Action A", "nothing", flag="x")]))
        == []
    )
    Tale(moved, "keyboard").do("use D; expect not open D; press Journal; expect open D")
