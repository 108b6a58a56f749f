"""Remakes the sprites, portraits and icon: `python -m art.sprites [PATTERN...]`, such as `icon`."""

import argparse
from collections.abc import Callable
from fnmatch import fnmatch
from functools import partial
from pathlib import Path

from PIL import Image

from art.sprites.attacks import ATTACKS
from art.sprites.boss_portraits import BOSSES
from art.sprites.busts import render
from art.sprites.canvas import strip
from art.sprites.fantasy_abilities import FANTASY_ABILITIES
from art.sprites.fantasy_monsters import FANTASY_MONSTERS
from art.sprites.fantasy_people import FANTASY_PEOPLE
from art.sprites.fantasy_things import FANTASY_THINGS
from art.sprites.gear import GEAR
from art.sprites.items import ITEMS, icon
from art.sprites.monster_portraits import MONSTERS
from art.sprites.people_portraits import PEOPLE
from art.sprites.statuses import STATUSES
from art.sprites.support_abilities import SUPPORT
from art.sprites.weapons import WEAPONS

ASSETS = Path(__file__).resolve().parents[2] / "levels" / "common" / "assets"
SPRITES = (*ATTACKS, *SUPPORT, *ITEMS, *WEAPONS, *GEAR, *STATUSES)
PICTURES: dict[str, Callable[[], Image.Image]] = {
    **{f"sprites/{draw.__name__}": partial(strip, draw) for draw in SPRITES},
    **{
        f"portraits/{model.__name__}": partial(render, model(), 128)
        for model in (*PEOPLE, *MONSTERS, *BOSSES)
    },
    "icon": icon,
}
FANTASY_PICTURES: dict[str, Callable[[], Image.Image]] = {
    **{f"sprites/{draw.__name__}": partial(strip, draw) for draw in (*FANTASY_THINGS, *FANTASY_ABILITIES)},
    **{
        f"portraits/{model.__name__}": partial(render, model(), 128, blinds=False)
        for model in (*FANTASY_PEOPLE, *FANTASY_MONSTERS)
    },
}
PICTURES |= FANTASY_PICTURES


def compact(picture: Image.Image) -> Image.Image:
    """With fewer shades, which makes a smaller file."""
    step = 7.5 if picture.mode == "RGBA" else 3
    return picture.point(lambda shade: round(round(shade / step) * step))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", nargs="*", default=["*"])
    parser.add_argument("--to", type=Path, default=ASSETS, help="the folder to write in")
    options = parser.parse_args()
    names = [name for name in PICTURES if any(fnmatch(name, pattern) for pattern in options.patterns)]
    if not names:
        parser.error(f"no picture matches {' '.join(options.patterns)}")
    for name in names:
        path = options.to / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        picture = PICTURES[name]()
        (compact(picture) if name in FANTASY_PICTURES else picture).save(path, optimize=True)
    print(f"Wrote {len(names)} pictures in {options.to}")


if __name__ == "__main__":
    main()
