import json
import re

import pytest

from ge_input import Bindings, Conflict, InputDataError, Tuning, VirtualKeyboard, VirtualPlayer


@pytest.mark.parametrize(("device", "control"), [("keyboard", "key:j"), ("nintendo", "pad:north")])
def test_a_captured_control_is_rebound_and_that_lasts(hub, edges, device, control):
    player, defaults = VirtualPlayer(hub, device), hub.bindings
    hub.capture_next()
    player.set_control(control, 1)
    frame = hub.poll(0.01)
    assert frame.captured == control and frame.events == () and not hub.capturing
    rebound = defaults.rebind("use", frame.captured)
    assert rebound.conflicts("use") == (Conflict(control, ("use", "journal")),)
    saved = json.dumps(rebound.with_controls("journal", []).to_data())
    hub.bindings = Bindings.from_data(json.loads(saved), defaults)
    assert edges(1.0) == [], "the captured press itself does nothing"
    player.release_all()
    player.tap("use")
    assert edges() == ["use pressed", "use released"]
    assert hub.label("use") == {"keyboard": "J", "nintendo": "X"}[device]
    assert hub.bindings.controls("use", pad=not player.analog) == defaults.controls(
        "use", pad=not player.analog
    )


def test_a_capture_ends_with_escape_or_by_waiting(hub, edges):
    keyboard = VirtualKeyboard(hub)
    hub.capture_next(pad=True)
    keyboard.tap("e")
    assert hub.poll(0.01).captured is None and hub.capturing
    keyboard.tap("escape")
    assert edges() == [] and not hub.capturing
    hub.capture_next(seconds=2)
    assert hub.poll(2.1).captured is None and not hub.capturing


def test_aliases_in_different_contexts_may_share_a_control():
    mapping = {"use": ["key:e"], "choose": ["key:e"], "overlay": ["key:f3"]}
    bindings = Bindings(mapping, contexts={"field": ["use"], "menu": ["choose"]})
    assert bindings.conflicts() == ()
    clashes = bindings.rebind("overlay", "key:e").conflicts()
    assert [clash.aliases for clash in clashes] == [("use", "overlay"), ("choose", "overlay")]


def test_confirm_clashes_with_the_button_that_it_is_on_this_pad():
    bindings = Bindings({"use": ["pad:confirm"], "jump": ["pad:east"]})
    assert bindings.conflicts() == ()
    assert bindings.conflicts(nintendo_order=True) == (Conflict("pad:east", ("use", "jump")),)


def test_an_alias_that_is_newer_than_the_file_keeps_its_default(hub):
    loaded = Bindings.from_data({"use": [" Key:F "]}, hub.bindings)
    assert loaded == hub.bindings.with_controls("use", ["key:f"])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([], "bindings: Input should be a valid dictionary"),
        ({"use": "key:e"}, "bindings['use']: Input should be a valid list"),
        ({"use": [3]}, "bindings['use'][0]: Input should be a valid string"),
        ({"use": ["pad:suoth"]}, "bindings['use']: unknown control `pad:suoth` (did you mean `pad:south`?)"),
        ({"use": [""]}, "unknown control ``"),
        ({"usee": []}, "unknown alias `usee` (did you mean `use`?)"),
        ({"use": ["key:a+key:a"]}, "names a control twice"),
        ({"use": ["key:a+pad:south"]}, "mixes a pad with the keyboard"),
        ({"use": ["key:a+key:b>key:c"]}, "mixes a chord (+) with a combo (>)"),
        ({"use": ["key:a"] * 33}, "at most 32 controls"),
        ({"use": [">".join(["key:a"] * 17)]}, "at most 16 controls"),
    ],
)
def test_bad_bindings_are_refused_with_the_place_and_the_cause(hub, data, message):
    with pytest.raises(InputDataError, match=re.escape(message)):
        Bindings.from_data(data, hub.bindings)


@pytest.mark.parametrize(
    "bad", [{"left_dead_zone": 1}, {"response_curve": float("nan")}, {"release_threshold": 0.9}]
)
def test_bad_tuning_is_refused_by_name(bad):
    with pytest.raises(InputDataError, match=next(iter(bad))):
        Tuning(**bad)
