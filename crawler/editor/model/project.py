"""A campaign's files as they were read. They change only inside `edit`, and so every change can be undone."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any

from crawler.authoring.campaign_files import new_document, open_document, open_documents
from crawler.content.campaign import Campaign
from crawler.content.documents import AbilityTable, Document, JsonDocument
from crawler.content.files import as_if_saved, inside
from crawler.content.loading import find_level, read_campaign
from crawler.content.styles import stock_folders, style_in
from crawler.editor.model.history import History, Step, Texts
from crawler.faults import Fault

Listener = Callable[[frozenset[Path]], None]
LISTING = "campaign.json"


class Refused(Exception):
    """An edit that cannot be made. Its text is for the author."""


class Project:
    def __init__(self, level: str | Path) -> None:
        """A campaign with errors opens too. Raises Fault only if there is no such level."""
        self.path = find_level(level).resolve()  # A folder, or a lone sheet.
        self.is_lone_sheet = not self.path.is_dir()
        self.folder = self.path.parent if self.is_lone_sheet else self.path
        self.known, self.unreadable = open_documents(self.path)  # Those that were deleted stay known.
        self.history = History()
        self.listeners: list[Listener] = []
        self.revision = 0  # Counts the changes.
        self._absent: set[Path] = set()
        self._is_editing = False
        self._values: dict[Path, tuple[str, Any]] = {}
        self._read: tuple[int, Campaign | None] = (-1, None)

    @property
    def name(self) -> str:
        listing = self.value(self.path if self.is_lone_sheet else LISTING)
        name = listing.get("name") if isinstance(listing, dict) else None
        return name if name and isinstance(name, str) else self.path.stem

    @property
    def style(self) -> str:
        return style_in(self.value(self.path if self.is_lone_sheet else LISTING))

    @property
    def stock_folders(self) -> tuple[Path, ...]:
        """The layers under its own, lowest first."""
        return stock_folders(self.style)

    @property
    def files(self) -> list[Path]:
        return [path for path in self.known if path not in self._absent]

    def path_of(self, file: str | Path) -> Path:
        """`file` is a name within the campaign's folder, or a whole path. Raises Fault if it leads out."""
        return file if isinstance(file, Path) else inside(self.folder, file, self.folder)

    def label_of(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix() if path.is_relative_to(self.folder) else str(path)

    def has(self, file: str | Path) -> bool:
        return self.text(file) is not None

    def text(self, file: str | Path) -> str | None:
        path = self.path_of(file)
        return self.known[path].text if path in self.known and path not in self._absent else None

    def value(self, file: str | Path) -> Any:
        """A JSON file's, or None if it is missing or is not JSON. It is shared, so it must not be changed."""
        path = self.path_of(file)
        if (text := self.text(path)) is None:
            return None
        if path not in self._values or self._values[path][0] != text:
            document, value = self.known[path], None
            with suppress(Fault):
                value = document.get() if isinstance(document, JsonDocument) else None
            self._values[path] = text, value
        return self._values[path][1]

    @property
    def campaign(self) -> Campaign | None:
        """As much as the game could read of it now, or else as it last could. After an edit this is slow."""
        if self._read[0] != self.revision:
            campaign = self._read[1]
            with self.as_edited(), suppress(Fault):
                campaign = read_campaign(self.path)[0]
            self._read = self.revision, campaign
        return self._read[1]

    def unsaved(self) -> dict[Path, bytes | None]:
        """What saving would write. None is a file to delete."""
        return {
            path: None if path in self._absent else document.to_bytes()
            for path, document in self.known.items()
            if self._differs(path)
        }

    @property
    def is_edited(self) -> bool:
        return any(map(self._differs, self.known))

    def as_edited(self) -> AbstractContextManager[None]:
        """Within this block, the game's readers find the files as they would be if saved."""
        return as_if_saved(self.unsaved())

    @contextmanager
    def edit(self, label: str, run: Hashable = None) -> Iterator[None]:
        """All that is changed within it is one step. If it raises, nothing is. An inner one joins the outer.

        Steps that follow each other with the same `run` are one step too.
        """
        if self._is_editing:
            yield
            return
        before, self._is_editing = self._texts(), True
        try:
            yield
        except BaseException:
            self._put(dict.fromkeys(self.known) | before)
            raise
        finally:
            self._is_editing = False
        if after := {path: text for path, text in self._texts().items() if text != before.get(path)}:
            self.history.add(Step(label, {path: before.get(path) for path in after}, after, run))
            self.announce(frozenset(after))

    def document(self, file: str | Path) -> Document:
        """To change, inside `edit`. One that is not there begins empty."""
        assert self._is_editing, "a document is changed only inside `edit`"
        path = self.path_of(file)
        if any(problem.file == str(path) for problem in self.unreadable):
            raise Refused(f"{path.name} is not text. Mend it or remove it outside the editor.")
        if path not in self.known:
            self.known[path] = new_document(path)
        elif path in self._absent:
            self.known[path].text = ""
        self._absent.discard(path)
        self.revision += 1
        return self.known[path]

    def json(self, file: str | Path, if_new: Any = None) -> JsonDocument:
        """The same. One that is not there begins as `if_new`, by default with only its version."""
        is_new, document = not self.has(file), self.document(file)
        assert isinstance(document, JsonDocument)
        if is_new:
            document.text = "{}\n"
            document.set("", {"version": 1} if if_new is None else if_new)
        return document

    def abilities(self) -> AbilityTable:
        document = self.document("abilities.csv")
        assert isinstance(document, AbilityTable)
        return document

    def delete(self, file: str | Path) -> None:
        self.document(file)
        self._absent.add(self.path_of(file))

    def read_again(self, path: Path) -> None:
        """From the disk, inside `edit`. Raises Fault if it is not text."""
        assert self._is_editing
        exists = path.exists()
        self.known[path] = open_document(path) if exists else new_document(path)
        self.unreadable = [problem for problem in self.unreadable if problem.file != str(path)]
        self._put({path: self.known[path].text if exists else None})

    def undo(self) -> None:
        self._go_to(self.history.undo())

    def redo(self) -> None:
        self._go_to(self.history.redo())

    def save(self) -> None:
        """Writes only what has changed, whatever is on disk: see `outside.py`. Raises OSError.

        The list of floors comes after the files that it names, and deletions last: a failure loses nothing.
        """
        self.history.end_run()
        for path in sorted(self.unsaved(), key=lambda path: (path in self._absent, path.name == LISTING)):
            self.known[path].delete() if path in self._absent else self.known[path].save()

    def announce(self, files: frozenset[Path]) -> None:
        """Also for files that are no documents, such as a picture that has been added."""
        self.revision += 1
        for listener in [*self.listeners]:
            listener(files)

    def _differs(self, path: Path) -> bool:
        return self.known[path].on_disk is not None if path in self._absent else self.known[path].edited

    def _texts(self) -> Texts:
        return {path: self.text(path) for path in self.known}

    def _put(self, texts: Texts) -> None:
        self.revision += 1
        for path, text in texts.items():
            if text is None:
                self._absent.add(path)
            else:
                self.known[path].text = text
                self._absent.discard(path)

    def _go_to(self, texts: Texts) -> None:
        self._put(texts)
        self.announce(frozenset(texts))
