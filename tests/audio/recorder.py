"""Run as a program by test_output.py, with OpenAL told to mix into a file: `recorder.py LAYER SCENE`."""

import sys
import time
from pathlib import Path

from panda3d.core import AudioManager

from crawler.audio.music import Deck, Track
from crawler.audio.sound_effects import Cue, SoundEffects
from crawler.content.sound_library import Library

library, manager = Library([Path(sys.argv[1])]), AudioManager.create_AudioManager()
deck, effects = Deck(manager), SoundEffects(manager)


def run(seconds, track=None, cues=()):
    for frame in range(round(seconds * 50)):
        deck.update(track, library, 1, 0.02)
        effects.update([] if frame else list(cues), library, 1, 0.02)
        manager.update()
        time.sleep(0.02)


if sys.argv[2] == "crossfade":
    run(1.2, Track("calm", crossfade=0))
    run(1.6, Track("fight", crossfade=1))
elif sys.argv[2] == "stalls":
    for stall in (2, 6, 0):
        run(6, Track("calm", crossfade=0))
        time.sleep(stall)
elif sys.argv[2] == "once":
    run(1.2, Track("calm", crossfade=0, loop=False))
else:
    effects.listen((10, -10, 1.6), 90)
    run(0.4, cues=[Cue("north", (10, -8, 1.6)), Cue("south", (10, -12, 1.6)), Cue("far", (-2, -10, 1.6))])
    run(0.4, cues=[Cue("near", (8, -10, 1.6))])
deck.close()
manager.shutdown()
