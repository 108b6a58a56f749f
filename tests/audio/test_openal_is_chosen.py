import subprocess
import sys

PROGRAM = """
from panda3d.core import load_prc_file_data
load_prc_file_data("", "audio-library-name p3fmod_audio")
from crawler.audio import Audio
print(Audio()._manager.get_type())
"""


def test_openal_plays_where_panda3d_would_choose_fmod_as_on_an_intel_mac():
    """In a process of its own, since Panda3D chooses once."""
    assert subprocess.check_output([sys.executable, "-c", PROGRAM], text=True).strip() == "OpenALAudioManager"
