"""Any file of the campaign as its text: for walkthroughs, and to mend one that no other page can read."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QFontDatabase, QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QListWidget, QPlainTextEdit

from crawler.content.documents import JsonDocument
from crawler.editor.model.typing_in import lines_of, retyped
from crawler.editor.qt.page import Page
from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace
from crawler.faults import Fault
from crawler.places import Place


class FilesPage(Page):
    title = "Files"
    needs_a_campaign = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._paths: list[Path] = []
        self._shown = ""
        self.list = named("files", QListWidget())
        self.text = named("text", QPlainTextEdit(undoRedoEnabled=False))
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.installEventFilter(self)
        self.setCentralWidget(self.text)
        self.add_dock("Files", self.list, Qt.DockWidgetArea.LeftDockWidgetArea)
        self.list.currentRowChanged.connect(self._show_text)
        self.text.textChanged.connect(self._take_text)

    @property
    def path(self) -> Path | None:
        return self._paths[row] if 0 <= (row := self.list.currentRow()) < len(self._paths) else None

    def refresh(self) -> None:
        if (paths := sorted(self.project.files)) != self._paths:
            chosen, self._paths = self.path, paths
            with QSignalBlocker(self.list):
                self.list.clear()
                self.list.addItems([self.project.label_of(path) for path in paths])
                self.list.setCurrentRow(paths.index(chosen) if chosen in paths else 0)
        self._show_text()

    def reveal(self, file: Path | None, place: Place) -> bool:
        if file not in self._paths:
            return False
        self.list.setCurrentRow(self._paths.index(file))
        document, line = self.project.known[file], place.line or 1
        if place.pointer and isinstance(document, JsonDocument):
            with suppress(Fault, LookupError):
                line = lines_of(document.text[: document.span(place.pointer)[0]]).count("\n") + 1
        elif place.cell:
            line = int("".join(filter(str.isdigit, place.cell)))
        self.text.setTextCursor(QTextCursor(self.text.document().findBlockByNumber(line - 1)))
        self.text.centerCursor()
        self.text.setFocus()
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Undo and redo are the window's, and not the text box's."""
        keys = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
        asks = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride
        return asks and isinstance(event, QKeyEvent) and any(map(event.matches, keys))

    def _show_text(self) -> None:
        text = lines_of((self.path and self.project.text(self.path)) or "")
        if text != self._shown:
            at, scrolled = self.text.textCursor().position(), self.text.verticalScrollBar().value()
            with QSignalBlocker(self.text):
                self.text.setPlainText(text)
            cursor, self._shown = self.text.textCursor(), text
            cursor.setPosition(min(at, self.text.document().characterCount() - 1))
            self.text.setTextCursor(cursor)
            self.text.verticalScrollBar().setValue(scrolled)

    def _take_text(self) -> None:
        if path := self.path:
            # `toPlainText` would turn each space that does not break into a plain one.
            self._shown = self.text.document().toRawText().replace("\u2029", "\n")
            with self.workspace.edit(f"Type in {path.name}", run=path):
                document = self.project.document(path)
                document.text = retyped(document.text, self._shown, document.line_end)
