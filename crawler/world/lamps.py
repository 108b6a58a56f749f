"""The author's lights, as scripts have left them."""

from dataclasses import asdict, replace
from typing import Any

from crawler.fixtures.looks import Lamp
from crawler.fixtures.thing import Placed
from crawler.world.state import LampChange, WorldState


def change_lamp(
    state: WorldState, placed: Placed, on: bool | None, colour: str | None, strength: float | None
) -> None:
    before = state.lamps.get(placed.id, LampChange())
    state.lamps[placed.id] = replace(before, **_given(LampChange(on, colour, strength)))


def lamp_of(state: WorldState, placed: Placed) -> Lamp | None:
    lamp, change = placed.looks.lamp, state.lamps.get(placed.id)
    return replace(lamp, **_given(change)) if lamp and change else lamp


def _given(change: LampChange) -> dict[str, Any]:
    return {name: value for name, value in asdict(change).items() if value is not None}
