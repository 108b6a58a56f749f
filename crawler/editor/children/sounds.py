"""Plays one sound at a time."""

import random
from functools import cache

from panda3d.core import AudioManager, AudioSound, Filename, load_prc_file_data

from crawler.content.assets import Assets
from crawler.content.sound_files import UnreadableSoundError, open_sound
from crawler.editor.children.messages import Message
from crawler.editor.children.serving import Job, serve
from crawler.faults import Fault, Problem

_FEEDING_SECONDS = 0.05


@cache
def _manager() -> AudioManager:
    load_prc_file_data("sounds", "audio-library-name p3openal_audio\nnotify-level-ffmpeg error")
    return AudioManager.create_AudioManager()


def play(job: Job) -> Message:
    """It is done when the sound has ended."""
    name = job.asked["name"]
    if not (layers := Assets.of_campaign(job.level).sounds.find(name)):
        raise _fault(f"There is no sound named `{name}`.")
    try:
        open_sound(path := random.choice(layers[0]))
    except UnreadableSoundError as error:
        raise _fault(f"{path.name} {error.cause}.") from error
    if not _manager().is_valid():
        raise _fault("This computer has no sound device to play it on.")
    sound = _manager().get_sound(Filename.from_os_specific(str(path)), False, AudioManager.SM_stream)
    sound.play()
    try:
        while sound.status() == AudioSound.PLAYING:
            job.rest(_FEEDING_SECONDS)
            _manager().update()
    finally:
        sound.stop()
    return {"file": str(path)}


def _fault(message: str) -> Fault:
    return Fault(Problem("bad-sound", message))


if __name__ == "__main__":
    serve(play)
