"""The one lookup for art and sound. A later layer wins, and no name leads out of its layer."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from crawler.content.sound_library import Library
from crawler.folders import common_folder, models_folder

Kind = Literal["models", "textures", "sprites", "portraits", "pictures", "fonts"]
_PICTURES = (".png", ".webp", ".jpg", ".jpeg", ".tga", ".bmp", ".gif", ".tif", ".tiff")
# Of two files that differ only in their ending, the earlier here is taken.
ENDINGS: dict[Kind, tuple[str, ...]] = {
    "models": (".glb",),
    "textures": _PICTURES,
    "sprites": _PICTURES,
    "portraits": _PICTURES,
    "pictures": _PICTURES,
    "fonts": (".ttf", ".otf"),
}


class Assets:
    """Each layer is a folder that may hold `assets/KIND/NAME.ENDING`. It is listed once, when first asked."""

    def __init__(self, layers: Iterable[Path]) -> None:
        self.layers = tuple(layers)
        self.sounds = Library(self.layers)
        self._listed: dict[tuple[Path, Kind], dict[str, Path]] = {}

    @classmethod
    def of_campaign(cls, path: Path) -> "Assets":
        """A lone sheet has none of its own."""
        return cls([common_folder(), path] if path.is_dir() else [common_folder()])

    def under(self, *layers: Path) -> "Assets":
        """With the player's folder, or a save's, on top."""
        return Assets((*self.layers, *layers))

    def find(self, kind: Kind, name: str) -> Path | None:
        return next(iter(self.every(kind, name)), None)

    def every(self, kind: Kind, name: str) -> list[Path]:
        """The winning layer's first, so that a broken file can be passed over."""
        return [path for layer in reversed(self.layers) if (path := self.held(layer, kind).get(name))]

    def names(self, kind: Kind) -> set[str]:
        return {name for layer in self.layers for name in self.held(layer, kind)}

    def held(self, layer: Path, kind: Kind) -> dict[str, Path]:
        """One layer's files, by name."""
        if (layer, kind) not in self._listed:
            is_shipped = kind == "models" and layer == common_folder()
            root, folder = (models_folder(),) * 2 if is_shipped else (layer, layer / "assets" / kind)
            self._listed[layer, kind] = _files_in(folder, ENDINGS[kind], root)
        return self._listed[layer, kind]


def _files_in(folder: Path, endings: tuple[str, ...], root: Path) -> dict[str, Path]:
    found: list[tuple[int, str, str]] = []
    with suppress(OSError, RuntimeError):  # There is no such folder, or it is a loop of links.
        root = root.resolve()
        with os.scandir(folder) as entries:
            for entry in entries if folder.resolve().is_relative_to(root) else ():
                name, _, ending = entry.name.rpartition(".")
                if name and name[0] != "." and f".{ending.lower()}" in endings and _stays(entry, root):
                    found.append((endings.index(f".{ending.lower()}"), name, entry.name))
    return {name: folder / file for _, name, file in sorted(found, reverse=True)}


def _stays(entry: os.DirEntry[str], root: Path) -> bool:
    path = Path(os.path.realpath(entry)) if entry.is_symlink() else None
    return entry.is_file() if path is None else path.is_relative_to(root) and os.path.isfile(path)  # noqa: PTH113
