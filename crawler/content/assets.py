"""Where the game finds its models and pictures, and the names that it would find."""

from functools import lru_cache
from pathlib import Path

from crawler.content.files import inside
from crawler.folders import common_folder, models_folder
from crawler.rules import Fault

THEME_NAMES = ("security", "tile", "plant", "quarantine", "laboratory", "growth")


def model_file(name: str) -> Path:
    return models_folder() / f"{name}.glb"


def model_names() -> set[str]:
    pattern = model_file("*")
    return {path.stem for path in pattern.parent.glob(pattern.name)}


def asset_layers(campaign_path: Path) -> list[Path]:
    """The folders that may hold `assets`. A later one wins."""
    return [common_folder(), campaign_path] if campaign_path.is_dir() else [common_folder()]


@lru_cache(maxsize=1024)
def picture_file(campaign_path: Path, folder: str, name: str) -> Path | None:
    for root in reversed(asset_layers(campaign_path)) if name else ():
        try:
            if (path := inside(root, f"assets/{folder}/{name}.png", root)).is_file():
                return path
        except (Fault, OSError):
            continue
    return None


def picture_names(campaign_path: Path, folder: str) -> set[str]:
    paths = (path for root in asset_layers(campaign_path) for path in root.glob(f"assets/{folder}/*.png"))
    find = picture_file.__wrapped__  # Not from the cache, as the files may have changed.
    return {path.stem for path in paths if not path.is_symlink() or find(campaign_path, folder, path.stem)}
