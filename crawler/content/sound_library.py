"""Finds sounds by name in the layers of content. A later layer wins, and no name leads out of its layer."""

import os
from collections.abc import Sequence
from itertools import count
from pathlib import Path

ROOT = "assets/sounds"
ENDINGS = (".mp3", ".ogg", ".wav", ".opus")  # Not .flac: Panda crashes on a damaged one.
CRIES = ("alert", "attack", "hurt", "death")  # An actor's voice is `MODEL_alert` and so on.

Takes = tuple[Path, ...]


class Library:
    def __init__(self, layers: Sequence[Path]) -> None:
        self.layers = tuple(layers)
        self._found: dict[tuple[str, str], tuple[Takes, ...]] = {}

    def find(self, name: str, root: str = ROOT) -> tuple[Takes, ...]:
        """What each layer holds for `name`, the winning layer first, so that a bad file can be passed over.

        A layer holds either one file, or variants numbered `name_1`, `name_2` and so on.
        """
        if (name, root) not in self._found:
            held = (_takes(layer, f"{root.strip('/') or '.'}/{name}") for layer in reversed(self.layers))
            self._found[name, root] = tuple(takes for takes in held if takes)
        return self._found[name, root]

    def names(self, root: str = ROOT) -> set[str]:
        """Every name that `find` has something for."""
        paths = (path for layer in self.layers for path in (layer / root.strip("/")).glob("*"))
        stems = (
            path.stem
            for path in paths
            if path.suffix in ENDINGS and (not path.is_symlink() or self.find(path.stem, root))
        )
        return {name for stem in stems for name in (stem, stem.removesuffix("_1"))}


def _takes(layer: Path, stem: str) -> Takes:
    if only := _file(layer, stem):
        return (only,)
    variants: list[Path] = []
    for number in count(1):
        variant = _file(layer, f"{stem}_{number}")
        if variant is None:
            break
        variants.append(variant)
    return tuple(variants)


def _file(layer: Path, stem: str) -> Path | None:
    for ending in ENDINGS:
        try:
            path = (layer / f"{stem}{ending}").resolve()
            if path.is_relative_to(layer.resolve()) and os.path.isfile(path):  # noqa: PTH113 (it never raises)
                return path
        except (OSError, ValueError, RuntimeError):  # Too long, a null character, or a loop of links.
            return None
    return None
