import os

import numpy as np
import pytest
import soundfile
from panda3d.core import AudioManager, load_prc_file_data, unload_prc_file

# OpenAL reads this once, when the first manager is made: the real mixer and clock, with no loudspeaker.
os.environ["ALSOFT_DRIVERS"] = "null"


@pytest.fixture
def openal():
    page = load_prc_file_data("tests", "audio-library-name p3openal_audio")
    manager = AudioManager.create_AudioManager()
    assert manager.is_valid()
    yield manager
    manager.stop_all_sounds()
    unload_prc_file(page)


@pytest.fixture
def tone():
    """Writes a whole number of cycles, so that it loops cleanly, in a layer's folder of sounds."""

    def write(layer, name, hertz=440, seconds=0.5, rate=44100):
        path = layer / "assets" / "sounds" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        soundfile.write(path, 0.4 * np.cos(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate), rate)
        return path

    return write
