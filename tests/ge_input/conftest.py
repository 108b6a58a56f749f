import pytest

from ge_input import Bindings, InputHub

ALIASES = {
    "forward": ["key:w", "pad:left_stick_up"],
    "right": ["key:d", "pad:left_stick_right"],
    "left": ["key:a", "pad:left_stick_left"],
    "turn": ["key:arrow_right", "pad:right_stick_right"],
    "run": ["key:shift", "pad:l3"],
    "use": ["key:e", "pad:confirm"],
    "leave": ["key:escape", "pad:cancel"],
    "journal": ["key:j", "pad:north"],
    "fire": ["mouse:left", "pad:r2"],
    "next": ["mouse:wheel_down", "pad:r1"],
    "dump": ["key:control+key:j", "pad:back+pad:north"],
    "dodge": ["key:q>key:q>key:space", "pad:dpad_down>pad:dpad_down>pad:west"],
}


@pytest.fixture
def hub():
    return InputHub(Bindings(ALIASES))


@pytest.fixture
def edges(hub):
    """Polls the hub and lists what happened, as in ["use pressed"]."""
    return lambda dt=1 / 60: [f"{event.alias} {event.edge}" for event in hub.poll(dt).events]
