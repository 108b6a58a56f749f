"""What the graphics settings come to on the renderer that was found."""

import math
from dataclasses import replace
from functools import cache

from crawler.graphics.buffers import USUAL_SHADOW_PIXELS
from crawler.records import dataclass

_SOFTWARE_PIXELS = 1280 * 800  # More than this are scaled down to it, unless the player says otherwise.


@dataclass(frozen=True)
class Quality:
    texels_a_pixel: float  # On surfaces that are far enough off to have the choice.
    shadow_metres: float  # Things cast shadows on surfaces as near as this.
    shadow_pixels: int  # Along one face of a shadow map.
    sharp_metres: float  # Surfaces as near as this, and all models unless it is 0, have unblended texels.
    # Dressing and props have their texture as near as the first, or the second if it is only grime.
    textured_metres: tuple[float, float]
    steam: bool
    antialiased: bool = False
    texels_a_frame: int = 55_000  # How much painting a frame has time for.


_LEVELS = {
    "low": Quality(0.7, 0, 64, sharp_metres=math.inf, textured_metres=(7, 0), steam=False),
    "default": Quality(0.85, 14, USUAL_SHADOW_PIXELS, sharp_metres=4, textured_metres=(13, 4), steam=True),
    "high": Quality(1.2, 26, 384, sharp_metres=0, textured_metres=(math.inf, math.inf), steam=True),
}


@cache
def quality_for(setting: str, software: bool, *, antialiased: bool = False) -> Quality:
    quality = replace(_LEVELS[setting], antialiased=antialiased)
    if software:
        return quality
    if setting == "default":
        quality = replace(
            quality,
            texels_a_pixel=1.0,
            shadow_metres=20,
            sharp_metres=0,
            textured_metres=(math.inf, math.inf),
        )
    return replace(quality, texels_a_frame=600_000)


def samples_for(setting: str, software: bool) -> int:
    """Of antialiasing. 0 is none."""
    return {"auto": 0 if software else 4, "off": 0, "2x": 2, "4x": 4, "8x": 8}[setting]


def scale_for(setting: float | None, software: bool, window: tuple[int, int]) -> float:
    if setting is not None:
        return setting
    return min(1.0, math.sqrt(_SOFTWARE_PIXELS / (window[0] * window[1]))) if software else 1.0
