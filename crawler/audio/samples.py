"""Decodes a sound file a piece at a time, without the silence that mp3 encoders put at its ends."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Datagram, MovieAudioCursor

from crawler.content.sound_files import open_sound

Samples = NDArray[np.int16]  # A row a moment, a column a channel.

PIECE = 2048
LONGEST_PADDING = 6144  # A silence that reaches further in is a rest in the music.
UNDECLARED_LEAD = range(528, 2400)  # The decoder's delay, with the encoder's and a header frame at most.
FAINT = 1 / 4  # The ringing before a sudden start reaches a sixth of its level.


def pieces(path: Path, opened: MovieAudioCursor | None = None) -> Iterator[Samples]:
    """One pass through the file, which is opened unless it has just been.

    FFmpeg drops the padding that an mp3 declares, but Panda still counts it in the length and fills it
    with zeros. Padding that is not declared holds the encoder's faint ringing as well.
    """
    cursor = open_sound(path) if opened is None else opened
    left = round(cursor.length() * cursor.audio_rate())
    is_mp3, first, undeclared = path.suffix == ".mp3", True, False
    while left:
        size = LONGEST_PADDING if first else PIECE
        if left < size + LONGEST_PADDING:
            size = left
        left -= size
        data = Datagram()
        cursor.read_samples(size, data)
        piece: Samples = np.frombuffer(data.get_message(), "<i2").reshape(-1, cursor.audio_channels())
        if is_mp3 and first:
            lead = _quiet_run(piece, FAINT)
            undeclared = lead in UNDECLARED_LEAD and _quiet_run(piece, 0.005) > 32
            piece = piece[lead:] if undeclared else piece
        if is_mp3 and not left:
            piece = piece[: len(piece) - _quiet_run(piece[::-1], FAINT if undeclared else 0)]
        first = False
        yield piece


def _quiet_run(piece: Samples, share_of_peak: float) -> int:
    """How many moments pass before the first that is louder than this; none if there is no such moment."""
    levels = np.abs(piece[:LONGEST_PADDING].astype(np.int32)).max(axis=1)
    return int(np.argmax(levels > levels.max() * share_of_peak))
