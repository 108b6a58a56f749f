"""Writes finished sounds."""

import io
from pathlib import Path

import numpy as np
import soundfile
from scipy import signal

from art.sounds import signals as s
from art.sounds.signals import Wave

MP3_FRAME = 1152
COMPACT_RATE = s.RATE // 2  # A compact file is mono, at this rate and a lower quality.


def write_effect(path: Path, wave: Wave, level: float, compact: bool = False) -> None:
    wave = s.high(wave, 30)
    wave = wave[: np.flatnonzero(np.abs(s.unit(wave)) > 0.002)[-1] + 1]
    wave *= s.gate(len(wave) / s.RATE, 0.001, 0.02) * s.gain(level - s.loudness(wave))
    # Soft limiting leaves room for the overshoot that Vorbis adds to sharp attacks.
    if compact:
        halved = signal.resample_poly(wave, 1, 2)
        soundfile.write(path, 0.72 * np.tanh(halved / 0.72), COMPACT_RATE, compression_level=0.8)
    else:
        soundfile.write(path, 0.8 * np.tanh(wave / 0.8), s.RATE, compression_level=0.55)


def write_loop(path: Path, wave: Wave, compact: bool = False) -> None:
    """Writes an mp3 whose last sample leads into its first.

    Coding noise differs at the two ends and may leave a faint tick, so the cut is moved until it does not.
    """
    if compact:
        mono = signal.resample(wave.mean(axis=0, keepdims=True), wave.shape[1] // 2, axis=1)
        wave = 0.8 * np.tanh(mono * np.sqrt(np.mean(wave**2) / np.mean(mono**2)) / 0.8)
    rate, compression = (COMPACT_RATE, 0.88) if compact else (s.RATE, 0.58)
    for shift in range(0, 500, 37):
        data = _encode(np.roll(wave, shift, axis=1), rate, compression)
        decoded, _ = soundfile.read(io.BytesIO(data), always_2d=True)
        join = np.concatenate([decoded[-MP3_FRAME:], decoded[:MP3_FRAME]])
        bends = np.abs(np.diff(join, 2, axis=0)).max(axis=1)
        if bends[MP3_FRAME - 3 : MP3_FRAME + 1].max() < 0.7 * bends.max():
            path.write_bytes(data)
            return
    raise ValueError(f"{path.name} ticks at its seam wherever it is cut")


def _encode(wave: Wave, rate: int, compression: float) -> bytes:
    """An encoder smears a sound that starts or stops dead, so it is given a frame of the loop's other end
    on each side, and the LAME header is told to count those frames as padding, which decoders drop.
    """
    encoded = io.BytesIO()
    wrapped = np.pad(wave, ((0, 0), (MP3_FRAME, MP3_FRAME)), mode="wrap").T
    soundfile.write(
        encoded, wrapped, rate, format="MP3", bitrate_mode="VARIABLE", compression_level=compression
    )
    data = bytearray(encoded.getvalue())
    header = data.index(b"LAME")
    lengths, checksum = slice(header + 21, header + 24), header + 34  # Two lengths of twelve bits each.
    data[lengths] = (int.from_bytes(data[lengths]) + (MP3_FRAME << 12) + MP3_FRAME).to_bytes(3)
    data[checksum : checksum + 2] = _crc16(data[:checksum]).to_bytes(2)
    return bytes(data)


def _crc16(data: bytearray) -> int:
    total = 0
    for byte in data:
        total ^= byte
        for _ in range(8):
            total = (total >> 1) ^ (0xA001 if total & 1 else 0)
    return total
