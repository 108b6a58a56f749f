"""A campaign renames, replaces or silences each sound, and its own files are checked."""

import json

import pytest
import soundfile

from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import parse_walkthrough
from crawler.harness.walker import Walker
from tests.audio.test_audio import Player
from tests.support.tales import actor, op

AXE = {
    "name": "Axe",
    "kind": "gear",
    "held": "held_blade",
    "target": "solo",
    "use": [op("damage", amount=2, tag="blade")],
}
ARROW = {"arrow": {"sound": "note", "wall": {"sound": "trade"}}}


@pytest.fixture
def listen(level, openal):
    players = []

    def begin(art, start=True, **more):
        players.append(Player(level(art, **more)))
        players[-1].game.start() if start else players[-1].game.show_title()
        players[-1].wait(0.1)
        return players[-1]

    yield begin
    for player in players:
        player.audio.close()


def played(player):
    """The sounds of the files that were really opened."""
    return {path.stem.rstrip("_0123456789") for path in player.audio.effects.readable}


def room_tone(player):
    player.wait(1.6)
    return [stream.path.stem for stream in player.audio.room.streams]


def test_a_campaign_chosen_in_the_menu_plays_its_own_title_music(listen, tone, home):
    tune = home / "campaigns" / "tune"
    own = tone(tune, "mine.ogg")
    (tune / "campaign.json").write_text(json.dumps({"name": "Tune", "music": "mine", "floors": ["f"]}))
    (tune / "f.json").write_text(json.dumps({"rows": ["."], "things": [{"t": "entrance", "x": 0, "y": 0}]}))
    player = listen("E.X", start=False)
    assert list(player.music()) == ["title"]
    script = parse_walkthrough("choose campaigns\nchoose campaign:tune")
    assert Walker(player.game, "keyboard").run(script).passed
    player.wait(3.1)
    assert [stream.path for stream in player.audio.music.streams] == [own]


@pytest.mark.parametrize(
    ("own", "heard"),
    [
        ({}, {"step", "door_open"}),
        ({"cues": {"step": "heal"}, "sounds": {"door_open": "note"}}, {"heal", "note"}),
        ({"cues": {"step": ""}, "sounds": {"door_open": ""}}, set()),
        ({"sounds": {"step": "heal"}}, {"heal", "door_open"}),
    ],
)
def test_steps_and_a_door_are_renamed_or_silenced(listen, caplog, own, heard):
    player = listen("E..D.X", defaults=own)
    player.hold("w", 1.5)
    player.hold("e")
    assert played(player) == heard
    assert caplog.records == []


def test_the_room_tone_the_menus_and_the_endings_music_are_the_campaigns(listen):
    cues = {"room_tone": "plant", "menu_move": "heal", "victory_music": "trader", "victory": ""}
    player = listen("E.X", start=False, defaults={"cues": cues, "sounds": {"title": "boss"}})
    player.hold("arrow_down")
    assert (list(player.music()), player.heard) == (["boss"], ["heal"])
    player.game.start()
    assert room_tone(player) == ["plant"]
    player.hold("w", 1.5)
    player.wait(3.1)
    assert list(player.music()) == ["trader"] and "victory" not in player.heard
    assert room_tone(listen("E.X", defaults={"cues": {"room_tone": ""}})) == []


def test_a_voice_can_be_lent_to_a_model_that_has_none(listen):
    own = {"sounds": {"chest_alert": "mite_alert"}}
    player = listen("E..H", H=actor("Husk", Model="chest"), defaults=own)
    player.wait(1)
    assert "mite_alert" in played(player)
    assert check_level(player.game.campaign.path) == []


@pytest.mark.parametrize(
    ("own", "gear", "heard"),
    [
        ({}, None, {"shot", "shot_wall"}),
        ({}, AXE, {"ability_slash", "ability_bash"}),
        ({"weapon": {"model": "held_hammer"}}, None, {"ability_slash", "ability_bash"}),
        ({"weapon": {"model": ""}}, None, {"ability_slash", "ability_bash"}),
        ({"weapon": {"shown": False}}, None, {"ability_slash", "ability_bash"}),
        ({"weapon": {"shot": "arrow"}, "shots": ARROW}, None, {"note", "trade"}),
        ({"shots": ARROW}, {**AXE, "sprite": "rifle", "shot": "arrow"}, {"note", "trade"}),
    ],
)
def test_a_shot_sounds_of_the_weapon(listen, own, gear, heard):
    hero = {"Name": "Hero", "Receiver": "Scout", "Worn": [gear["name"]] if gear else []}
    player = listen("E..", party=["Hero"], actors=[hero], abilities=[gear] if gear else [], defaults=own)
    player.hold("f")
    player.wait(0.5)
    assert played(player) == heard


def test_a_monster_spits_a_shot_of_its_own(listen):
    archer = actor("Spitter", Spit={"shot": "arrow"})
    player = listen(
        "EG.s", s=archer, defaults={"shots": {"arrow": {"sound": "note", "flesh": {"sound": "trade"}}}}
    )
    player.wait(5)
    assert {"note", "trade"} <= played(player) and "spit" not in played(player)


def test_the_campaigns_own_sounds_are_decoded_ahead(listen):
    player = listen("E.D.X", defaults={"cues": {"step": "heal"}, "sounds": {"door_open": "fall"}})
    decoded = player.preload(40)
    assert {"heal", "fall"} <= decoded and not {"step_1", "door_open"} & decoded


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("step.ogg", b"OggS, and then nothing of the kind", "not a sound that can be decoded"),
        ("step.mp3", b"", "not a sound that can be decoded"),
        ("step.wav", b"<html>Not found</html>", "not a sound that can be decoded"),
        ("step.wav", None, "has 6 channels"),
        ("step.flac", b"fLaC", "ends in none of"),
        ("step.OGG", b"OggS", "ends in none of"),
    ],
)
def test_check_names_a_sound_that_cannot_be_played_and_play_goes_on(listen, tone, name, content, cause):
    player = listen("E...X", start=False)
    folder = player.game.campaign.path
    bad = tone(folder, "sound.ogg").with_name(name)
    bad.with_name("credits.txt").write_text("Recorded at home.")
    soundfile.write(bad, [[0.1] * 6] * 999, 44100) if content is None else bad.write_bytes(content)
    (problem,) = check_level(folder)
    assert (problem.code, problem.file, problem.is_error) == ("bad-sound", str(bad), False)
    assert cause in problem.message
    player.game.session.show_title(load_campaign(folder))
    player.game.start()
    player.hold("w", 1)
    assert "step" in player.heard


def test_a_theme_has_the_sounds_of_its_own_squares(listen, level):
    folder = level("E.D...X", defaults={"sounds": {"step": "note", "door_open": "note"}})
    sounds = {"step": "heal", "door_open": "trade", "room_tone": "plant"}
    (folder / "themes.json").write_text(
        json.dumps({"themes": {"cave": {"extends": "tile", "sounds": sounds}}})
    )
    hall = json.loads((folder / "hall.json").read_text())
    (folder / "hall.json").write_text(
        json.dumps({**hall, "regions": [{"x": 2, "y": 0, "w": 5, "h": 1, "theme": "cave"}]})
    )
    player = listen("E.X")
    player.game.session.show_title(load_campaign(folder))
    player.game.start()
    assert room_tone(player) == ["room_tone"]
    player.heard.clear()
    player.hold("w", 1.5)
    player.hold("e")
    assert (player.heard[0], player.heard[-1]) == ("note", "trade")
    player.wait(1)
    player.hold("w", 1.5)
    assert (player.heard[-1], room_tone(player)) == ("heal", ["plant"])
