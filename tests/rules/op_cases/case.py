"""What a case is, and the measures that cases share.

A square is 2 m, so the middle of column N is at x = 2N + 1. In `lane` the party starts at x = 3, the barrier
is at 11 and the monster at 19. Guards think five times a second, so what they decide may come 0.2 s late.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import pytest

from crawler.content.walkthrough import parse_walkthrough


class Case(NamedTuple):
    rule: str
    op: str
    change: Any  # The op's new value or fields. None removes it.
    play: Callable
    usual: Any  # What the scene gives under the built-in rule.
    edited: Any


def cases_of(rule, *rows):
    return [Case(rule, *row) for row in rows]


def between(least, most):
    return pytest.approx((least + most) / 2, abs=(most - least) / 2)


def about(value):
    """Metres or seconds, give or take a tick or two."""
    return pytest.approx(value, abs=0.07)


def holds(expectation):
    return lambda t: t.walker.run(parse_walkthrough(f"expect {expectation}")).passed


def holds_after(step, expectation):
    return lambda t: t.walker.run(parse_walkthrough(f"{step}\nexpect {expectation}")).passed


def seconds_until(t, happens):
    began = t.controller.ticks
    t.until(lambda: happens(t))
    return (t.controller.ticks - began) / 60
