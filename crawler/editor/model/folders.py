"""New campaigns, and copies of those that are open."""

import shutil
from pathlib import Path

from crawler.authoring.drawings import listed_sheets
from crawler.authoring.new_campaign import new_campaign
from crawler.content.documents import JsonDocument
from crawler.content.writing import atomic_write
from crawler.editor.model.project import LISTING, Project, Refused
from crawler.folders import is_installed
from crawler.unpacked import pack_of


def begin_campaign(folder: Path, name: str, style: str = "") -> None:
    """It plays at once, and has no drawing, so its squares can be painted. Raises Fault or OSError."""
    new_campaign(folder, style=style).unlink()
    for path in listed_sheets(folder):
        (sheet := JsonDocument.read(path)).remove("/source")
        sheet.save()
    (listing := JsonDocument.read(folder / LISTING)).set("/name", name)
    listing.save()


def can_be_saved(level: Path) -> bool:
    """Not if it came with the game, or is in a pack."""
    return not (is_installed(level) or pack_of(level))


def save_copy(project: Project, folder: Path) -> None:
    """With its unsaved edits. A lone sheet becomes a campaign. Raises Refused or OSError."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise Refused(f"{folder} is there already. Choose another name, or an empty folder.")
    if project.is_lone_sheet:
        style = {"style": project.style} if project.stock_folders[1:] else {}
        JsonDocument.new(
            folder / LISTING, {"version": 1, "name": project.name, **style, "floors": [project.path.name]}
        ).save()
    elif folder.resolve().is_relative_to(project.folder):
        raise Refused("A copy cannot lie inside the campaign that it is a copy of.")
    else:
        shutil.copytree(
            project.folder,
            folder,
            symlinks=True,
            ignore=shutil.ignore_patterns(".*"),
            copy_function=shutil.copyfile,  # So that the copy of a file that is read-only is not.
            dirs_exist_ok=True,
        )
    for path, document in project.known.items():
        if path.is_relative_to(project.folder):
            copy = folder / path.relative_to(project.folder)
            atomic_write(copy, document.to_bytes()) if project.has(path) else copy.unlink(missing_ok=True)
