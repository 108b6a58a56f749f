"""Blocks that a save has where the campaign, since edited, has no room for them."""

from collections.abc import Iterator, Mapping
from typing import Any

from crawler.content.campaign import Campaign
from crawler.fixtures.thing import Placed
from crawler.grid import Spot
from crawler.world.state import WorldState


def send_stray_blocks_home(campaign: Campaign, state: WorldState) -> Iterator[str]:
    """If one of a floor's blocks does not fit, they all go back, so that none lands on another."""
    for plan in campaign.plans.values():
        places = [_place(block, state.things.get(block.id, {})) for block in plan.blocks]
        if len(set(places)) < len(places) or not all(_has_room(campaign, *place) for place in places):
            for block in plan.blocks:
                state.things.pop(block.id, None)
                state.slides.pop(block.id, None)
            yield f"The floor `{plan.name}` has changed under its blocks, so they are back where they began."
    here = campaign.plans[state.floor].blocks if state.floor in campaign.plans else []
    state.slides = {block.id: state.slides[block.id] for block in here if block.id in state.slides}


def _place(block: Placed, own: Mapping[str, Any]) -> tuple[Spot, bool]:
    square = block.square[0] + own.get("east", 0), block.square[1] + own.get("south", 0)
    return Spot(block.floor, square), bool(own.get("sunk"))


def _has_room(campaign: Campaign, spot: Spot, sunk: bool) -> bool:
    if not campaign.plans[spot.floor].is_floor(spot.square):
        return False
    if (placed := campaign.thing_on(spot)) is None:
        return not sunk
    return ("gapes" if sunk else "bears_blocks") in campaign.machines[placed.id].states
