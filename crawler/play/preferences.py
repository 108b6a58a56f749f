"""Settings and bindings on disk. A damaged file is set aside, and the defaults take its place."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from crawler.content.aliases import default_bindings, players_bindings
from crawler.content.files import read_json, validated
from crawler.content.noting import noting
from crawler.content.writing import write_json
from crawler.folders import SETTINGS_FILE, home_folder, is_there, why_unreadable
from crawler.phrases import joined, say
from crawler.play.controls import Controls
from crawler.play.languages import Languages
from crawler.play.settings import Settings
from crawler.play.ui import Ui
from crawler.play.words_table import read_table
from crawler.rules.problems import Fault, bad_file
from ge_input import InputDataError, InputHub, Tuning


class _BindingsFile(BaseModel):
    model_config = ConfigDict(defer_build=True)

    version: Literal[1] = 1
    bindings: dict[str, list[str]] = {}
    pads: dict[str, Any] = {}
    pads_offered_setup: list[str] = []


class Preferences:
    """The player's settings and bindings. Whoever changes either calls `apply`."""

    def __init__(self, settings: Settings, controls: Controls, ui: Ui, languages: Languages) -> None:
        self.settings, self.hub, self._controls, self._ui = settings, ui.viewport.hub, controls, ui
        self.languages = languages
        self.pads_offered_setup: list[str] = []  # By `PadIdentity.key`.
        self.kept_on_disk = False  # So are finished runs, while this holds.

    def load(self) -> list[str]:
        """Loads them, and keeps them on disk from now on. Returns what the player must be told."""
        told: list[str] = []
        if cause := why_unreadable(home_folder()):
            words = say("{folder} cannot be read: {cause}.", folder=home_folder(), cause=cause)
            told.append(joined(" ", (words, say("You can play, but saves and settings may not be kept."))))
        try:
            with noting() as notes:
                self.languages.table = read_table()
            told += map(str, notes[:1])
        except Fault as fault:
            told.append(str(fault))
        told += _read(self.settings, self.hub, self.pads_offered_setup)
        self.apply()
        self.kept_on_disk = True
        return told

    def apply(self) -> None:
        self.languages.follow()
        self.hub.tuning = tuning_of(self.settings)
        self._controls.toggled.clear()
        self._ui.resize(self._ui.viewport.pixels)
        try:
            if self.kept_on_disk:
                _write(self.settings, self.hub, self.pads_offered_setup)
        except OSError as error:
            self._ui.tell(say("The settings could not be saved: {cause}", cause=error.strerror), warn=True)


def _read(settings: Settings, hub: InputHub, offered: list[str]) -> list[str]:
    """Fills in all three, and returns what the player must be told."""

    def read_settings(path: Path) -> None:
        for name, value in validated(Settings, read_json(path), path):
            setattr(settings, name, value)

    def read_bindings(path: Path) -> None:
        file = validated(_BindingsFile, read_json(path), path)
        try:
            bindings = players_bindings(file.bindings)
            hub.pads.load_profiles(file.pads)
        except InputDataError as error:
            raise bad_file(path, str(error)) from error
        hub.bindings, offered[:] = bindings, file.pads_offered_setup

    told = [
        read_or_set_aside(SETTINGS_FILE, read_settings),
        read_or_set_aside("bindings.json", read_bindings),
    ]
    return [message for message in told if message]


def _write(settings: Settings, hub: InputHub, offered: list[str]) -> None:
    """Raises OSError. Only what was rebound is kept, so that the rest follows the game's defaults."""
    usual = default_bindings().to_data()
    own = {alias: controls for alias, controls in hub.bindings.to_data().items() if controls != usual[alias]}
    write_json(home_folder() / SETTINGS_FILE, settings.model_dump())
    file = _BindingsFile(bindings=own, pads=hub.pads.profiles_to_data(), pads_offered_setup=offered)
    write_json(home_folder() / "bindings.json", file.model_dump())


def tuning_of(settings: Settings) -> Tuning:
    return Tuning(settings.left_dead_zone, settings.right_dead_zone, response_curve=settings.response_curve)


def read_or_set_aside(name: str, read: Callable[[Path], None]) -> str:
    """For a file in the player's folder. Returns what to tell them, if it was damaged."""
    path = home_folder() / name
    try:
        with noting() as notes:
            if is_there(path):
                read(path)
    except Fault as fault:
        names = (path.with_name(f"{path.stem}.damaged-{number}.json") for number in count(1))
        aside = next(each for each in names if not is_there(each))
        try:
            path.rename(aside)
        except OSError:
            return str(fault.problems[0])
        return say("{cause}. It was set aside as {file}.", cause=fault.problems[0], file=aside.name)
    return str(notes[0]) if notes else ""
