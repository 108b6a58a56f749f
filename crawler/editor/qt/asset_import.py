"""Asks for a file, and brings it into the campaign's `assets`."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from crawler.editor.model.assets import AlreadyThere, Kind, filter_for, import_asset
from crawler.editor.model.project import Refused
from crawler.editor.qt import dialogs
from crawler.editor.qt.workspace import Workspace


def ask_to_import(
    parent: QWidget, workspace: Workspace, kind: Kind, then: Callable[[str], object], name: str = ""
) -> None:
    """`then` is given the name that it goes by, which is the file's own unless `name` is given."""

    def bring(source: Path, replace: bool = False) -> None:
        try:
            brought = import_asset(workspace.project, kind, source, name, replace=replace)
        except AlreadyThere as clash:
            answers = {"Replace": lambda: bring(source, True), "Cancel": None}
            dialogs.ask(parent, "Replace the file?", f"{clash} Replacing it cannot be undone.", answers)
        except Refused as refusal:
            workspace.refused.emit(str(refusal))
        else:
            workspace.told.emit(f"Copied {source.name} into assets/{kind}")
            then(brought)

    dialogs.ask_to_open(parent, f"Import into {kind}", workspace.project.folder, filter_for(kind), bring)
