"""Which of several overlapping hitboxes wins. The crosshair and the cursor both ask here."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from crawler.records import dataclass
from crawler.rules import Decision

Owner = TypeVar("Owner")


@dataclass(frozen=True)
class Hitbox(Generic[Owner]):
    owner: Owner
    z_index: float
    panel_z: float  # The depth of its panel; in the world, nearness to the eye.
    created: int
    interactive: bool = True


def front_most(hitboxes: Sequence[Hitbox[Owner]], decide: Callable[..., Decision]) -> Hitbox[Owner] | None:
    if len(hitboxes) < 2:
        return hitboxes[0] if hitboxes else None
    decision = decide("Render: Hitbox ZIndex Priority", hitbox={"overlaps": True})
    if decision.on("preferFrontMostInteractive"):
        hitboxes = [hitbox for hitbox in hitboxes if hitbox.interactive] or hitboxes
    fields = {"ZIndex": "z_index", "panelZ": "panel_z", "createdOrder": "created"}
    keys = [fields[name] for name in decision.names("sortHitboxesBy")]
    return max(hitboxes, key=lambda hitbox: [getattr(hitbox, key) for key in keys])
