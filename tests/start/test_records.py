"""Each case runs on the standard `dataclass` too, so the two are seen to agree."""

import copy
import dataclasses
import inspect
from functools import cached_property

import pytest
from pydantic import TypeAdapter

from crawler import records


@pytest.fixture(params=[dataclasses.dataclass, records.dataclass], ids=["standard", "ours"])
def dataclass(request):
    return request.param


@pytest.fixture
def key(dataclass):
    @dataclass(frozen=True)
    class Key:
        name: str
        amount: float = 1
        notes: list[str] = dataclasses.field(default_factory=list, compare=False, repr=False)

        @cached_property
        def label(self):
            return self.name.title()

    return Key


def test_a_frozen_one_is_compared_hashed_and_shown_by_its_fields(key):
    assert key("brass") == key("brass", 1, ["worn"]) != key("brass", 2)
    assert hash(key("brass", notes=["worn"])) == hash(("brass", 1))
    assert repr(key("brass")).endswith(".Key(name='brass', amount=1)")
    assert key("brass").notes is not key("brass").notes


def test_a_frozen_one_can_be_copied_but_not_changed(key):
    brass = key("brass")
    with pytest.raises(dataclasses.FrozenInstanceError):
        brass.amount = 2
    with pytest.raises(dataclasses.FrozenInstanceError):
        del brass.name
    assert dataclasses.replace(brass, amount=2) == key("brass", 2)
    assert copy.deepcopy(brass) == brass and brass.label == "Brass"


def test_other_code_can_read_its_shape_before_one_is_made(key):
    assert list(inspect.signature(key).parameters) == [*key.__match_args__] == ["name", "amount", "notes"]
    assert TypeAdapter(key).validate_json('{"name": "iron"}') == key("iron")


def test_a_subclass_has_methods_of_its_own(dataclass, key):
    @dataclass(frozen=True)
    class Card(key):
        level: int = 0

        def __post_init__(self):
            object.__setattr__(self, "level", max(self.level, 1))

    class Plain(key):
        pass

    assert Plain("red").amount == 1
    assert Card("red").level == 1 and Card("red") != Card("red", level=2)
    assert Card("red") != key("red") != Plain("red")


def test_one_that_can_change_is_hashed_only_if_it_is_not_compared(dataclass):
    @dataclass
    class Stack:
        amount: int

    @dataclass(eq=False)
    class Unit:
        health: int

        def __repr__(self):
            return "a unit"

    stack = Stack(1)
    stack.amount = 2
    assert stack == Stack(2) and len({Unit(1), Unit(1)}) == 2 and repr(Unit(1)) == "a unit"
    with pytest.raises(TypeError, match="unhashable"):
        hash(stack)
