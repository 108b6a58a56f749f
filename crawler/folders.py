"""Where the game's own files and the player's files live."""

import os
import sys
from pathlib import Path

import platformdirs

SETTINGS_FILE = "settings.json"  # In the player's folder.


def data_folder() -> Path:
    """The folder that holds `levels` and `models`, in a checkout, a wheel or a frozen build."""
    if getattr(sys, "frozen", False):
        beside = Path(sys.executable).parent
        return beside.parent / "Resources" if sys.platform == "darwin" else beside
    package = Path(__file__).resolve().parent
    return package / "data" if (package / "data").is_dir() else package.parent


def is_installed(path: Path) -> bool:
    """Whether a file came with a wheel or a frozen build. A checkout's `levels` may be changed."""
    in_checkout = not getattr(sys, "frozen", False) and data_folder() == Path(__file__).resolve().parents[1]
    return not in_checkout and path.resolve().is_relative_to(levels_folder().resolve())


def levels_folder() -> Path:
    return data_folder() / "levels"


def common_folder() -> Path:
    return levels_folder() / "common"


def models_folder() -> Path:
    return data_folder() / "models"


def home_folder() -> Path:
    """The player's folder: saves, settings, logs, caches and their own layer of rules and sounds."""
    return Path(os.environ.get("CRAWLER_HOME") or platformdirs.user_data_dir("Crawler", appauthor=False))


def is_there(path: Path) -> bool:
    """False too in a folder that may not be entered, where `Path.exists` raises."""
    return os.path.exists(path)  # noqa: PTH110


def folders_in(folder: Path) -> list[Path]:
    """By name. There are none in one that is missing or cannot be listed."""
    try:
        return sorted(path for path in folder.iterdir() if os.path.isdir(path))  # noqa: PTH112
    except OSError:
        return []


def why_unreadable(folder: Path) -> str:
    """What keeps a folder from being listed and entered. Nothing, if it is only yet to be made."""
    try:
        with os.scandir(f"{folder}{os.sep}{os.curdir}"):
            return ""
    except FileNotFoundError:
        return ""
    except OSError as error:
        return error.strerror or str(error)
