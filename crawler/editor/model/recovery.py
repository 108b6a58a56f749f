"""A copy of the unsaved work, kept in the author's own folder, so that a crash loses only a moment of it."""

import hashlib
import os
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from crawler.content.writing import atomic_write
from crawler.editor.model.project import Project
from crawler.folders import home_folder


class _Unsaved(BaseModel):
    text: str | None
    edited_from: str  # A digest of the file as it was on disk.


_COPY = TypeAdapter(dict[str, _Unsaved])


def editor_folder() -> Path:
    return home_folder() / "editor"


class Recovery:
    def __init__(self, project: Project, number: int = 0) -> None:
        """Each window that has the same campaign open takes another `number`."""
        name = hashlib.sha256(os.fsencode(project.path)).hexdigest()[:16]
        self._project, self.path = project, editor_folder() / "unsaved" / f"{name}-{number}.json"

    def keep(self) -> None:
        """Raises OSError."""
        project = self._project
        copy = {
            project.label_of(path): _Unsaved(text=project.text(path), edited_from=self._digest(path))
            for path in project.unsaved()
        }
        atomic_write(self.path, _COPY.dump_json(copy)) if copy else self.discard()

    def discard(self) -> None:
        self.path.unlink(missing_ok=True)

    def restore(self) -> list[Path]:
        """As one step. Gives the files that have changed on disk since. Raises OSError or ValueError."""
        project, copy = self._project, _COPY.validate_json(self.path.read_bytes())
        with project.edit("Restore unsaved work"):
            for name, unsaved in copy.items():
                if unsaved.text is None:
                    project.delete(name)
                else:
                    project.document(name).text = unsaved.text
        paths = {project.path_of(name): unsaved for name, unsaved in copy.items()}
        return [path for path, unsaved in paths.items() if unsaved.edited_from != self._digest(path)]

    def _digest(self, path: Path) -> str:
        data = self._project.known[path].on_disk
        return "" if data is None else hashlib.sha256(data).hexdigest()
