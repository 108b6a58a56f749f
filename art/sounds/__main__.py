"""Remakes the sounds: `python -m art.sounds [PATTERN...]`, such as `door_*` or `battle`."""

import argparse
import zlib
from fnmatch import fnmatch
from pathlib import Path

import numpy as np

from art.sounds import abbey_music, floor_music, scene_music
from art.sounds import signals as s
from art.sounds.abilities import ABILITIES
from art.sounds.disasters import DISASTERS
from art.sounds.encoding import write_effect, write_loop
from art.sounds.exploring import EXPLORING
from art.sounds.fantasy_tones import TONES
from art.sounds.fantasy_voices import FANTASY_VOICES
from art.sounds.fights_and_menus import FIGHTS_AND_MENUS
from art.sounds.mechanisms import MECHANISMS
from art.sounds.monster_voices import VOICES
from art.sounds.stone_effects import STONE_EFFECTS
from art.sounds.weapons import WEAPONS

SOUNDS = Path(__file__).resolve().parents[2] / "levels" / "common" / "assets" / "sounds"
FACILITY_EFFECTS = (*EXPLORING, *MECHANISMS, *FIGHTS_AND_MENUS, *ABILITIES, *WEAPONS, *DISASTERS, *VOICES)
FANTASY_EFFECTS = (*STONE_EFFECTS, *FANTASY_VOICES)
FACILITY_LOOPS = (*scene_music.TRACKS, *floor_music.TRACKS)
FANTASY_LOOPS = (*TONES, *abbey_music.TRACKS)


def dice_for(name: str) -> s.Dice:
    """Each sound has its own seed, so that changing one changes no other."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", nargs="*", default=["*"])
    parser.add_argument("--to", type=Path, default=SOUNDS, help="the folder to write in")
    options = parser.parse_args()

    def wanted(name: str) -> bool:
        return any(fnmatch(name, pattern) for pattern in options.patterns)

    effects = [effect for effect in (*FACILITY_EFFECTS, *FANTASY_EFFECTS) if wanted(effect.name)]
    tracks = [track for track in (*FACILITY_LOOPS, *FANTASY_LOOPS) if wanted(track.__name__)]
    if not effects and not tracks:
        parser.error(f"no sound matches {' '.join(options.patterns)}")
    options.to.mkdir(parents=True, exist_ok=True)
    for effect in effects:
        for number in range(1, effect.variants + 1):
            name = f"{effect.name}_{number}" if effect.variants > 1 else effect.name
            dice = dice_for(name)
            wave = s.room(dice, effect.recipe(dice), 0.5 + 1.6 * effect.wet, effect.wet)
            write_effect(options.to / f"{name}.ogg", wave, effect.level, compact=effect in FANTASY_EFFECTS)
    for track in tracks:
        wave = track(dice_for(track.__name__))
        write_loop(options.to / f"{track.__name__}.mp3", wave, compact=track in FANTASY_LOOPS)
    print(f"Wrote {len(effects)} effects and {len(tracks)} loops in {options.to}")


if __name__ == "__main__":
    main()
