"""The field for a name: free typing, a pick-list, a preview, and a way to its definition."""

from collections.abc import Callable, Collection
from typing import Any

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from crawler.content.decisions import VOCABULARY
from crawler.content.name_kinds import NAME_KINDS
from crawler.content.thing_scripts import SELF
from crawler.editor.model.assets import Kind
from crawler.editor.model.renaming import RENAMEABLE, rename
from crawler.editor.model.shapes import ABSENT, is_blank
from crawler.editor.model.step_summary import shortened
from crawler.editor.qt import dialogs
from crawler.editor.qt.asset_import import ask_to_import
from crawler.editor.qt.forms.field import Field
from crawler.editor.qt.forms.parts import Note, across, button
from crawler.editor.qt.forms.picker import Offer, Picker
from crawler.editor.qt.forms.simple import TextField, as_typed
from crawler.editor.qt.previews import FOLDERS, Preview, frames_of
from crawler.editor.qt.widgets import named
from crawler.fixtures.scripts import Script
from crawler.rules.marks import Refers

_SOUNDS = ("sound", "replaced sound")
# Those that have a page on which they are defined.
_DEFINED = (
    "thing", "region", "floor", "item", "ability", "action", "actor", "unit", "granter", "status", "set",
    "conversation", "named condition", "theme", "written theme",
)  # fmt: skip
_ROWS_AT_ONCE = 4  # Of a list's pictures, between one look at the keys and the next.


def _own_names(field: Field, mark: Refers) -> list[str]:
    """Those that mean something only here."""
    is_scripted = mark.to == "thing" and any(each.shape.model is Script for each in field.above())
    return [SELF] * is_scripted + [
        f"${name}" for name, value in field.values.items() if isinstance(value, str)
    ]


def complaint_about(field: Field, mark: Refers, name: str) -> str:
    """Names that are out of date may lack one that has just been made, so those are read again first."""
    names, floor = field.context.names, field.context.floor
    if not name or field.is_inherited or is_blank(name) or (name == SELF and name in _own_names(field, mark)):
        return ""
    if names.needs_campaign(mark) and names.is_stale:
        if names.is_unread or (mark.role == "reads" and not names.has(mark, name, floor)):
            field.context.live.want()
        return ""
    return names.complaint(mark, name, floor)


class NamePicker(Picker):
    def __init__(
        self, field: Field, mark: Refers, beside: QWidget, offers: list[Offer], then: Callable[[str], object]
    ) -> None:
        super().__init__(beside, offers, then, takes_any=True)
        self._context, self._mark = field.context, mark
        workspace = field.context.workspace
        self._preview = named("preview", Preview(workspace, 68))
        self.foot.insertWidget(0, self._preview)
        self.foot.setSpacing(6)
        self.list.setIconSize(QSize(24, 24))
        if mark.to in _SOUNDS:
            self.foot.addWidget(button("play", "Hear it (Ctrl+P)", self._play, "play", "Play"))
        folder: Kind | None = "sounds" if mark.to == "sound" else FOLDERS.get(mark.to)
        if folder and not workspace.project.is_lone_sheet:

            def bring() -> None:
                self.close()
                ask_to_import(field, workspace, folder, then)

            self.foot.addWidget(button("import", "Bring a file into the campaign", bring, "add", "Import…"))
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._draw_some)
        self.search.textChanged.connect(self._redraw)
        self.list.verticalScrollBar().valueChanged.connect(self._redraw)
        workspace.models.arrived.connect(self._redraw)
        self._drawn: set[int] = set()
        self._redraw()

    def describe(self, offer: Offer | None) -> None:
        name, names = offer.value if offer else "", self._context.names
        self._preview.show_name(self._mark.to, names.asset(self._mark, name))
        self._preview.setVisible(bool(self._preview.frames))
        about = (offer and offer.help) or names.summary(self._mark.to, name, self._context.floor)
        self.about.setText(shortened(about, 160))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_P and self._mark.to in _SOUNDS:
            self._play()
        else:
            super().keyPressEvent(event)

    def _play(self) -> None:
        if self.current:
            self._context.workspace.sounds.play(self.current.value)

    def _redraw(self) -> None:
        self._drawn.clear()
        self._timer.start()

    def _draw_some(self) -> None:
        """Only the rows in view get their pictures, since a model's must be drawn first."""
        top = max(0, self.list.indexAt(self.list.viewport().rect().topLeft()).row())
        rows = [row for row in range(top, min(top + 20, len(self._shown))) if row not in self._drawn]
        for row in rows[:_ROWS_AT_ONCE]:
            self._drawn.add(row)
            name = self._context.names.asset(self._mark, self._shown[row].value)
            for frame in frames_of(self._context.workspace, self._mark.to, name)[:1]:
                self.list.item(row).setIcon(QIcon(frame))
        if not rows:
            self._timer.stop()
            self.describe(self.current)


def pick_name(
    field: Field,
    mark: Refers,
    beside: QWidget,
    then: Callable[[str], object],
    *,
    taken: Collection[str] = (),
    first: Collection[Offer] = (),
) -> None:
    context = field.context
    if context.names.needs_campaign(mark):
        context.live.refresh()
    names = [*_own_names(field, mark), *context.names.offered(mark, context.floor)]
    if mark.to == "context key" and (decision := VOCABULARY.decisions.get(context.decision)):
        names = [each for each in names if each.partition(".")[0] in (*decision.context, *VOCABULARY.always)]
    offers = [*first, *(Offer(each, each) for each in names if each not in taken)]
    NamePicker(field, mark, beside, offers, then).popup(as_typed(field.value))


class NameField(TextField):
    def build(self) -> None:
        super().build()
        assert self.shape.mark
        self.mark, key, kind = self.shape.mark, self.key, self.shape.mark.to
        self.picker = button(f"pick {key}", "Choose from a list (Down)", self.pick, "open")
        self.extra = None
        if kind in _SOUNDS:
            self.extra = button(f"play {key}", "Hear it", self._play, "play")
        elif kind in RENAMEABLE and self.mark.role == "defines":
            self.extra = button(f"rename {key}", "Rename everywhere", self._ask_to_rename, "pencil")
        elif kind in _DEFINED and self.mark.role == "reads":
            self.extra = button(f"go to {key}", "Go to where it is defined (F12)", self._go, "go")
        for each in filter(None, (self.picker, self.extra)):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.row.addWidget(each)
        self.complaint = Note(f"{key} unknown", is_fault=True)
        self.column.addWidget(self.complaint)
        self._preview: tuple[Preview, Note] | None = None
        self.context.live.refreshed.connect(self._show_name)
        if kind == "model":
            self.context.workspace.models.arrived.connect(self._show_name)

    @property
    def name(self) -> str:
        return as_typed(self.value)

    def display(self) -> None:
        super().display()
        self._show_name()

    def pick(self) -> None:
        nothing = [Offer("", "(nothing)")] if self.below or self.shape.optional else []
        self.line.setFocus()
        pick_name(self, self.mark, self.line, self._take_picked, first=nothing)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down:
            self.pick()
        elif event.key() == Qt.Key.Key_F12:
            self._go()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        if self.name and self.context.names.is_unread:
            self.context.live.want()

    def _take_picked(self, name: str) -> None:
        raw: Any = ABSENT if not name and not self.below and self.mark.to not in _SOUNDS else name
        self.line.hold(name if name != self.below else "")
        self.choose(raw)

    def _show_name(self) -> None:
        name, context = self.name, self.context
        complaint = complaint_about(self, self.mark, name)
        self.complaint.tell(complaint)
        if self.extra:
            is_own = self.mark.role == "reads" or not self.is_inherited
            self.extra.setVisible(
                is_own and bool(name) and not complaint and not is_blank(name) and name != SELF
            )
        frames = (
            frames_of(context.workspace, self.mark.to, context.names.asset(self.mark, name)) if name else ()
        )
        about = context.names.summary(self.mark.to, name, context.floor) if name else ""
        if (frames or about) and not self._preview:
            self._preview = (
                named(f"{self.key} preview", Preview(context.workspace, 36)),
                Note(f"{self.key} summary"),
            )
            self._lay_out(*self._preview)
        if self._preview:
            picture, words = self._preview
            picture.show_frames(frames)
            picture.setVisible(bool(frames))
            words.tell(shortened(about, 70))

    def _lay_out(self, picture: Preview, words: Note) -> None:
        """A picture that has no words to go with it needs no line of its own."""
        if self.mark.to in (*FOLDERS, "theme", "written theme"):
            picture.setFixedSize(28, 28)
            self.row.insertWidget(0, picture)
            self.column.addWidget(words)
        else:
            self.column.addLayout(row := across(picture, words))
            row.setSpacing(5)
            row.setStretch(1, 1)

    def _play(self) -> None:
        sounds = self.context.workspace.sounds
        sounds.stop() if sounds.playing == self.name else sounds.play(self.name)

    def _go(self) -> None:
        found = self.context.names.thing(self.name, self.context.floor) if self.mark.to == "thing" else None
        self.context.workspace.go_to_name(self.mark.to, found[0] if found else self.name)

    def _ask_to_rename(self) -> None:
        workspace, kind, old, floor = self.context.workspace, self.mark.to, self.name, self.context.floor

        def everywhere(new: str) -> None:
            with workspace.edit(f"Rename {old}"):
                rename(workspace.project, kind, old, new, floor)

        question = f"A new name for this {NAME_KINDS[kind].noun}, wherever it is used:"
        dialogs.ask_text(self.window(), "Rename everywhere", question, everywhere, old)
