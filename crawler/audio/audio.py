"""Everything that is heard of a game."""

from collections.abc import Sequence
from dataclasses import replace

from panda3d.core import AudioManager, ConfigVariableString, load_prc_file_data

from crawler.audio.cues import Footsteps, cues_for, sound_for
from crawler.audio.menus import MenuWatcher
from crawler.audio.music import Deck, Track
from crawler.audio.naming import as_heard, name_heard
from crawler.audio.preloading import Preloader
from crawler.audio.sound_effects import Cue, SoundEffects
from crawler.audio.ticking import Ticking
from crawler.content.sound_library import Library
from crawler.play.game import Game
from crawler.world.events import BattleEvent, Ended, Event, FloorEntered
from crawler.world.music import wanted_music
from crawler.world.world import World

ROOM_CROSSFADE = 1.5  # Seconds.
ASK_EVERY = 0.25  # Seconds. Asking for the track walks every thing on the floor, too much for each frame.


class Audio:
    """Call `update` once a frame with that frame's events. With no audio device it does nothing."""

    def __init__(self) -> None:
        # FFmpeg warns of timestamps each time that it honours an mp3's own note of its padding.
        load_prc_file_data("crawler.audio", "notify-level-ffmpeg error")
        library = ConfigVariableString("audio-library-name")
        if library.value == "p3fmod_audio":  # The default on an Intel Mac. The game is made for OpenAL.
            library.value = "p3openal_audio"
        self._manager = AudioManager.create_AudioManager()
        self._open = self._manager.is_valid()
        self.effects, self.music, self.room = (
            SoundEffects(self._manager),
            Deck(self._manager),
            Deck(self._manager),
        )
        self._footsteps, self._menus = Footsteps(), MenuWatcher()
        self._ticking = Ticking()
        self._library = Library(())
        self._world: World | None = None
        self._track: Track | None = None
        self._until_asking = 0.0
        self._preloader = Preloader(self._manager, self.effects)
        self._unplayed: tuple[list[Cue], float] = ([], 0.0)  # From frames in which the preloader was busy.

    def update(self, game: Game, events: Sequence[Event], dt: float) -> None:
        if not self._open:
            return
        world = game.world
        world_changed, self._world = world is not self._world, world
        if (library := game.rules_world.assets.sounds) is not self._library or world_changed:
            self._library, self._footsteps, self._until_asking = library, Footsteps(), 0.0
            self._ticking = Ticking()
        self._until_asking -= dt
        if self._until_asking <= 0 or any(isinstance(e, BattleEvent | FloorEntered | Ended) for e in events):
            self._track, self._until_asking = _wanted_track(game), ASK_EVERY

        cues = []
        if world:
            cues = cues_for(world, events, in_menu=bool(game.panels))
            cues += self._footsteps.update(world, dt) + self._ticking.update(world)
        in_menus = self._menus.update(game.panels, world_changed)
        # A page or a battle has its own sound.
        cues = cues or [Cue(sound_for(game.rules_world, cue)) for cue in in_menus]
        self._unplayed = ([*self._unplayed[0], *as_heard(game.rules_world, cues)], self._unplayed[1] + dt)
        if not self._preloader.is_busy:
            self._play(game, *self._unplayed)
            self._unplayed = ([], 0.0)

    def preload(self, game: Game) -> None:
        """Call after `update`, so that a sound is decoded while the frame is drawn."""
        if self._open and not any(self._unplayed):
            self._preloader.update(self._library, game.world, everything=game.world is None or game.paused)

    def _play(self, game: Game, cues: list[Cue], dt: float) -> None:
        world, settings = game.world, game.settings
        if world:
            view = game.view()
            self.effects.listen((view.x, view.y, view.z), view.heading)
        loudness = settings.master_volume * settings.effects_volume
        self.effects.update(cues, self._library, loudness, dt)
        self.room.update(_room_tone(world), self._library, loudness, dt)
        self.music.update(self._track, self._library, settings.master_volume * settings.music_volume, dt)
        self._manager.update()

    def close(self) -> None:
        self._open = False
        self._preloader.finish()
        for part in (self.effects, self.music, self.room):
            part.close()


def _room_tone(world: World | None) -> Track | None:
    name = name_heard(world, sound_for(world, "room_tone")) if world and not world.state.ending else ""
    return Track(name, ROOM_CROSSFADE) if name else None


def _wanted_track(game: Game) -> Track | None:
    track = _named_track(game)
    name = game.campaign.file.sounds.get(track.name, track.name)
    return replace(track, name=name) if name else None


def _named_track(game: Game) -> Track:
    if game.world is None:
        return Track(game.campaign.file.music)
    if (epilogue := game.session.epilogue) and epilogue.music is not None:
        return Track(epilogue.music)
    if ending := game.world.state.ending:
        return Track(sound_for(game.world, "victory_music" if ending.won else "defeat_music"))
    music = wanted_music(game.world)
    return Track(music.track, music.crossfade, music.loop, music.root)
