"""Opens a sound file with Panda3D's decoders, for play and for the checks alike."""

from pathlib import Path

from panda3d.core import Filename, MovieAudio, MovieAudioCursor

UNKNOWN_LENGTH = 1e9  # Panda gives a file that it cannot decode a length of 1e10 seconds.


class UnreadableSoundError(Exception):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path} {cause}")
        self.cause = cause


def open_sound(path: Path) -> MovieAudioCursor:
    cursor = MovieAudio.get(Filename.from_os_specific(str(path))).open()
    if cursor is None or not 0 < cursor.length() < UNKNOWN_LENGTH:
        raise UnreadableSoundError(path, "is not a sound that can be decoded")
    if cursor.audio_channels() > 2:
        raise UnreadableSoundError(path, f"has {cursor.audio_channels()} channels, not one or two")
    return cursor
