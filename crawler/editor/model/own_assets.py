"""Lists the art and sounds that a campaign has of its own."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from crawler.content import sound_library
from crawler.content.assets import Assets
from crawler.editor.model.assets import Kind
from crawler.editor.model.project import Project
from crawler.folders import common_folder

KINDS: tuple[Kind, ...] = ("textures", "models", "sounds", "fonts", "pictures", "sprites", "portraits")


class OwnAsset(NamedTuple):
    kind: Kind
    name: str
    path: Path
    size: int
    changed_at: int
    replaces: bool  # A stock one has its name.


def own_assets(project: Project) -> list[OwnAsset]:
    """By kind, and then by name."""
    own, stock, found = Assets([project.folder]), Assets([common_folder()]), []
    for kind in KINDS:
        if kind == "sounds":
            paths = (project.folder / sound_library.ROOT).glob("*")
            files = {path.stem: path for path in paths if path.suffix in sound_library.ENDINGS}
        else:
            files = own.held(project.folder, kind)
        for name, path in sorted(files.items()):
            replaces = stock.sounds.find(name) if kind == "sounds" else stock.find(kind, name)
            with suppress(OSError):
                status = path.stat()
                found.append(OwnAsset(kind, name, path, status.st_size, status.st_mtime_ns, bool(replaces)))
    return found


def size_in_words(size: int) -> str:
    return f"{size / 2**20:,.1f} MB" if size >= 2**20 else f"{-(-size // 2**10)} kB"
