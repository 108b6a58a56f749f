"""A game played on a virtual keyboard, with real OpenAL listening."""

import copy
import json
import os
import subprocess
import sys
import time

import pytest

from crawler.audio import Audio
from crawler.audio.preloading import Preloader
from crawler.content.loading import load_campaign
from crawler.play.game import Game
from crawler.saves.slots import Slot
from ge_input import VirtualKeyboard

FRAME = 1 / 30


class Player:
    def __init__(self, folder):
        self.game, self.audio = Game(load_campaign(folder)), Audio()
        self.keys = VirtualKeyboard(self.game.hub)
        self.heard, self._sounds = [], []

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.audio.update(self.game, self.game.frame(FRAME), FRAME)
            for cue, sound in self.audio.effects.playing:
                if not any(sound is earlier for earlier in self._sounds):
                    self._sounds.append(sound)
                    self.heard.append(cue.name)

    def preload(self, frames):
        """Returns the sounds that are then decoded."""
        for _ in range(frames):
            self.wait(FRAME)
            self.audio.preload(self.game)
            while self.audio._preloader.is_busy:
                time.sleep(0.001)
        return {path.stem for path, is_readable in self.audio.effects.readable.items() if is_readable}

    def hold(self, key, seconds=FRAME):
        self.keys.press(key)
        self.wait(seconds)
        self.keys.release(key)
        self.wait(FRAME)

    def music(self):
        return {stream.path.stem: round(stream.fade, 1) for stream in self.audio.music.streams}


@pytest.fixture
def site(tmp_path, openal):
    """A campaign of one corridor, with the party at its west end facing east."""
    folder, players = tmp_path / "site", []

    def build(*things, rules=()):
        folder.mkdir()
        entrance = {"t": "entrance", "x": 1, "y": 1, "facing": "east"}
        placed = [entrance, *({"y": 1} | each for each in things)]
        sheet = {"music": "security", "rows": ["#########", "#.......#"], "things": placed}
        (folder / "hall.json").write_text(json.dumps(sheet))
        (folder / "campaign.json").write_text(json.dumps({"floors": ["hall"]}))
        (folder / "conditions.json").write_text(json.dumps({"version": 1, "conditions": rules}))
        players.append(Player(folder))
        return players[-1]

    yield build
    for player in players:
        player.audio.close()


def test_the_title_gives_way_to_the_floor_and_the_floor_to_the_ending(site):
    player = site({"t": "exit", "x": 3})
    player.wait(3)
    assert (player.music(), player.audio.room.streams) == ({"title": 1}, [])
    player.game.start()
    player.wait(1.5)
    assert player.music() == {"title": 0.5, "security": 0.5}
    assert [stream.path.stem for stream in player.audio.room.streams] == ["room_tone"]
    player.hold("w", 1.5)
    player.wait(3)
    assert player.music() == {"ending": 1}
    assert (player.heard[0], player.heard[-1]) == ("step", "victory")


def test_an_actor_brings_its_music_and_the_rule_sets_the_crossfade(site):
    quick = [{"op": "resolveTrackPath"}, {"op": "loop", "value": True}, {"op": "crossfade", "seconds": 0.2}]
    trader = {"t": "actor", "x": 5, "actor": "Trader", "BGM": "trader", "BGM Radius": 5}
    player = site(trader, rules=[{"id": "Audio: Actor BGM Crossfade", "then": quick}])
    player.game.start()
    player.wait(0.3)
    assert player.music() == {"security": 1}
    player.hold("w", 1.3)
    player.wait(0.5)
    assert player.music() == {"trader": 1}


def test_a_battle_has_its_sting_and_its_music(site):
    player = site({"t": "actor", "x": 3, "actor": "Husk"})
    player.game.start()
    player.hold("w", 2)
    player.wait(3)
    assert player.music() == {"battle": 1}
    assert player.heard.index("husk_alert") < player.heard.index("battle_start")
    player.hold("arrow_down")
    assert player.heard[-1] == "menu_move"


def test_the_campaign_then_the_player_then_the_loaded_slot_replace_a_track(site, tone, home):
    player = site()
    for layer in (player.game.campaign.path, home, Slot("site", "one").folder):
        own = tone(layer, "security.mp3")
        player.game.start()
        player.game.save("one")
        player.game.load("one")
        player.wait(3.1)
        assert [stream.path for stream in player.audio.music.streams] == [own]
    player.game.start()
    player.wait(3.1)
    assert [stream.path for stream in player.audio.music.streams] == [home / "assets/sounds/security.mp3"]


def test_the_volumes_follow_the_settings(site):
    player = site()
    settings = player.game.settings
    settings.master_volume, settings.music_volume, settings.effects_volume = 0.5, 0.4, 0.6
    player.game.start()
    player.wait(3.1)
    player.hold("f")
    audio = player.audio
    sounds = (audio.music.streams[0].sound, audio.room.streams[0].sound, audio.effects.playing[0][1])
    assert [sound.get_volume() for sound in sounds] == pytest.approx([0.2, 0.3, 0.3])


def test_listening_changes_nothing(site):
    player = site({"t": "actor", "x": 4, "actor": "Husk"})
    player.game.start()
    player.keys.press("f")
    for _ in range(90):
        events = player.game.frame(FRAME)
        before = copy.deepcopy(player.game.world.state), list(events)
        player.audio.update(player.game, events, FRAME)
        assert (player.game.world.state, events) == before
    assert player.audio.effects.playing


def test_closing_stops_everything_for_good(site):
    player = site()
    player.game.start()
    player.hold("f")
    player.audio.close()
    player.hold("f", 1)
    assert (player.music(), player.audio.room.streams, player.audio.effects.playing) == ({}, [], [])


def test_no_audio_device_is_no_error(site):
    program = (
        "import sys; from crawler.audio import Audio; from crawler.play.game import Game;"
        "from crawler.content.loading import load_campaign;"
        "game, audio = Game(load_campaign(sys.argv[1])), Audio(); game.start();"
        "audio.update(game, game.frame(0.1), 0.1); print(audio.music.streams); audio.close()"
    )
    command = [sys.executable, "-c", program, site().game.campaign.path]
    environment = os.environ | {"ALSOFT_DRIVERS": "none"}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (0, "[]\n")


def test_the_sounds_of_what_is_near_are_decoded_before_they_are_played(site):
    player = site({"t": "door", "x": 3}, {"t": "actor", "x": 5, "actor": "Husk"})
    player.game.start()
    decoded = player.preload(70)
    assert {"step_1", "door_open", "husk_alert", "husk_death"} <= decoded
    assert not {"mite_alert", "teleport"} & decoded
    assert "door_open" not in player.heard


def test_a_damaged_sound_is_not_taken_for_decoded(site, tmp_path):
    player = site({"t": "door", "x": 3})
    (sounds := tmp_path / "site/assets/sounds").mkdir(parents=True)
    (sounds / "door_open.ogg").write_bytes(b"OggS, and then nothing of the kind")
    player.game.start()
    decoded = player.preload(40)
    assert "door_close" in decoded and "door_open" not in decoded


def test_the_title_decodes_sounds_that_are_not_near_but_no_music(site):
    decoded = site().preload(60)
    assert "ability_acid" in decoded and "battle_start" in decoded and "battle" not in decoded


def test_a_sound_that_is_due_while_another_is_decoded_is_played_afterwards(site, monkeypatch):
    player = site()
    player.game.start()
    with monkeypatch.context() as patch:
        patch.setattr(Preloader, "is_busy", True)
        player.hold("w", 0.5)
        assert player.heard == []
    player.wait(FRAME)
    assert player.heard == ["step"]
