"""Where and how a trial game begins, and what the editor remembers of that."""

import math
from contextlib import suppress
from hashlib import sha256
from itertools import count, takewhile
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from crawler.content.campaign import Campaign
from crawler.content.files import read_json, validated
from crawler.content.plan import Plan
from crawler.content.writing import write_json
from crawler.faults import Fault
from crawler.folders import home_folder
from crawler.grid import OPPOSITE, STEPS, Side, Spot, Square, beside

MOST = 1_000_000


class Outfit(BaseModel):
    """What a trial game begins with, beyond what a new game does."""

    model_config = ConfigDict(allow_inf_nan=False, defer_build=True)

    difficulty: str = ""
    party: list[str] = []
    flags: list[str] = []
    items: dict[str, float] = {}
    essence: int = Field(0, ge=0, le=MOST)


def remembered_outfit(level: Path) -> Outfit:
    with suppress(Fault):
        return validated(Outfit, read_json(_file_for(level)), _file_for(level))
    return Outfit()


def remember_outfit(level: Path, outfit: Outfit) -> None:
    """Raises OSError."""
    write_json(_file_for(level), outfit.model_dump())


def _file_for(level: Path) -> Path:
    return home_folder() / "editor" / "outfits" / f"{sha256(bytes(level)).hexdigest()[:16]}.json"


def place_to_stand(campaign: Campaign, floor: str, square: Square | None) -> Spot:
    """On that square if it is free, or else beside it and facing it. With none, at the floor's way in."""
    entrance = campaign.entrance
    plan = campaign.plans.get(floor)
    if plan is None or not plan.cells or (floor, square or entrance.square) == entrance.spot[:2]:
        return entrance.spot._replace(facing=entrance.facing)
    free = {each for each in plan.cells if each not in plan.on} or set(plan.cells)
    if square is None:
        way_in = next((each.square for each in plan.portals("between")), min(free))
        square = min(free, key=lambda each: (math.dist(each, way_in), each))
    if square not in free:
        front = plan.on[square].facing if square in plan.on else None
        for side in sorted(STEPS, key=lambda side: side != front):
            if beside(square, side) in free:
                return Spot(floor, beside(square, side), OPPOSITE[side])
        wanted = square
        square = min(free, key=lambda each: (math.dist(each, wanted), each))
    return Spot(floor, square, _longest_view(plan, square))


def _longest_view(plan: Plan, square: Square) -> Side:
    def length(side: Side) -> int:
        ahead = ((square[0] + STEPS[side][0] * far, square[1] + STEPS[side][1] * far) for far in count(1))
        return len([*takewhile(plan.cells.__contains__, ahead)])

    return max(STEPS, key=length)
