"""The page itself: the list of conversations, and the actions that tie its graph to its form."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QComboBox, QLabel, QMenu, QSplitter, QTabWidget, QWidget

from crawler.content.conversations import START
from crawler.editor.model.story import writing
from crawler.editor.model.story.difference import ABSENT
from crawler.editor.model.story.layers import CONVERSATIONS, Entry, Layers, RuleFile
from crawler.editor.model.story.nodes import NodeEditor, fault_in, nodes_of
from crawler.editor.model.story.recipes import TALKS
from crawler.editor.model.story.speakers import Speaker, give, speakers_of
from crawler.editor.qt import catalogue, dialogs
from crawler.editor.qt.forms.parts import Note, across, button, down, scrolled
from crawler.editor.qt.page import Page
from crawler.editor.qt.pages.conversations.speakers import SpeakersDialog
from crawler.editor.qt.pages.conversations.trial import TalkTrial
from crawler.editor.qt.pages.conversations.writer import Writer
from crawler.editor.qt.pages.new_entry import NewEntry, reach_of
from crawler.editor.qt.pages.unreadable import Unreadable
from crawler.editor.qt.widgets import add_action, named
from crawler.editor.qt.workspace import Workspace
from crawler.places import Place

_EMPTY = "There is no conversation yet.\nPress New to write one, and then give it to an actor."
_WRITE, _TRY = range(2)


class ConversationsPage(Page):
    title = "Conversations"
    needs_a_campaign = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.layers = Layers(self.project)
        self.listed: dict[str, tuple[Entry, RuleFile]] = {}  # A floor's changes to one are listed apart.
        self._speakers: tuple[object, list[Speaker]] = (None, [])
        self._files: list[RuleFile] = []
        self.writer, self.trial = Writer(workspace), TalkTrial(self.project)
        self.unreadable, self.fault = Unreadable(workspace), Note("conversation fault", is_fault=True)
        self.spoken = named("spoken by", QLabel(textFormat=Qt.TextFormat.PlainText))
        self.spoken.setMinimumWidth(60)
        self.kept = named("kept in", QComboBox())
        self.kept.setToolTip("A floor's conversation can be spoken only on that floor.")
        self.side = named("conversation side", QTabWidget(documentMode=True))
        self.side.addTab(area := scrolled(self.writer.form), "Write")
        self.writer.form.moved.connect(area.ensureWidgetVisible)
        self.side.addTab(self.trial, "Try")
        self.catalogue = catalogue.Catalogue(
            "conversation",
            self._detail(),
            new=self._ask_for_new,
            duplicate=self._duplicate,
            rename=self._ask_to_rename,
            delete=self._ask_to_delete,
            empty=_EMPTY,
        )
        self.catalogue.setSizes([200, 1166])
        self.setCentralWidget(whole := QWidget())
        whole.setLayout(layout := down(self.unreadable, self.catalogue))
        layout.setStretch(1, 1)
        self._add_actions()
        self.catalogue.chosen.connect(self._show_conversation)
        self.kept.activated.connect(self._move)
        self.side.currentChanged.connect(self._try_if_shown)
        self.writer.wants_the_form.connect(partial(self.side.setCurrentIndex, _WRITE))
        self.trial.reached.connect(self.writer.choose)

    def refresh(self) -> None:
        self.layers = layers = Layers(self.project)
        self.unreadable.show_files(layers)
        entries = (each for each in layers.entries if each.section == CONVERSATIONS)
        pairs = [(entry, file) for entry in entries for file in layers.speaking_of(entry)]
        pairs.sort(key=lambda pair: layers.files.index(pair[1]))
        self.listed = {_key(entry, file): (entry, file) for entry, file in pairs}
        if pairs and (rest := layers.texts_of_the_rest()) != self._speakers[0]:
            self._speakers = rest, speakers_of(self.project)
        before = self.catalogue.key
        self.catalogue.show_entries(self._row(*pair) for pair in pairs)
        if self.catalogue.key == before:
            self._show_conversation()

    def reveal(self, file: Path | None, place: Place) -> bool:
        found = self.layers.at(file, place.pointer or "")
        if not found or found[1].section != CONVERSATIONS:
            return False
        self.catalogue.choose(_key(found[1], found[0]))
        node, _, number = [*found[2], "", "", ""][:3]
        self.side.setCurrentIndex(_WRITE)
        self.writer.choose(node, int(number) if number.isdecimal() else None)
        return True

    def reveal_name(self, kind: str, name: str) -> bool:
        entry = (
            self.layers.named(CONVERSATIONS, name, self.workspace.floor) if kind == "conversation" else None
        )
        return entry is not None and self.catalogue.choose(_key(entry, entry.home))

    def command(self, name: str) -> None:
        if not self.writer.command(name):
            self.catalogue.command(name)

    def _detail(self) -> QWidget:
        graph = self.writer.graph
        self.bar = across(
            button("Who speaks it", "Give it to an actor", self._ask_for_speakers, words="Who speaks it…"),
            self.spoken,
            self.kept,
            button("Add a node", "Add a node (Ctrl+Shift+N)", self.writer.add_node, "add", "Node"),
            button("zoom out", "Zoom out (Ctrl+wheel)", partial(graph.zoom_by, 0.8), words="−"),
            button("zoom in", "Zoom in (Ctrl+wheel)", partial(graph.zoom_by, 1.25), words="+"),
            button("fit", "Show all of it (Ctrl+0)", graph.fit, words="Fit"),
        )
        self.bar.setStretch(1, 1)
        self.bar.setContentsMargins(0, 3, 0, 0)
        (middle := QWidget()).setLayout(layout := down(self.bar, self.fault, graph))
        layout.setStretch(2, 1)
        splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(middle)
        splitter.addWidget(self.side)
        splitter.setStretchFactor(0, 1)
        splitter.setSizes([720, 400])
        return splitter

    def _add_actions(self) -> None:
        graph, keys, menu = self.writer.graph, QKeySequence.StandardKey, QMenu(self)
        self._need_one = [
            add_action(menu, "Who &Speaks It...", "", self._ask_for_speakers),
            add_action(menu, "&Try It", "Ctrl+T", self._try),
            add_action(menu, "Try from &Here", "Ctrl+Shift+T", partial(self._try, from_here=True)),
            add_action(menu, "Zoom &In", keys.ZoomIn, partial(graph.zoom_by, 1.25)),
            add_action(menu, "Zoom &Out", keys.ZoomOut, partial(graph.zoom_by, 0.8)),
            add_action(menu, "&Fit", "Ctrl+0", graph.fit),
        ]
        new = add_action(menu, "&New Conversation...", "Ctrl+Alt+N", self._ask_for_new)
        first, second = menu.addSeparator(), menu.addSeparator()
        self.menu_actions = [
            new,
            *self._need_one[:3],
            first,
            *self.writer.menu.actions(),
            second,
            *self._need_one[3:],
        ]

    def _speaking(self, entry: Entry, file: RuleFile) -> list[Speaker]:
        return [each for each in self._could_speak(file) if each.talk == entry.name]

    def _could_speak(self, file: RuleFile) -> list[Speaker]:
        return [
            each for each in self._speakers[1] if not (each.floor and file.floor) or each.floor == file.floor
        ]

    def _row(self, entry: Entry, file: RuleFile) -> catalogue.Entry:
        nodes = nodes_of(self.layers.value(entry, self.layers.up_to(file)))
        names = ", ".join(dict.fromkeys(each.name for each in self._speaking(entry, file))) or "nobody"
        told = f"Spoken by {names}. {nodes[START].text if START in nodes else ''}"
        return catalogue.Entry(
            _key(entry, file), entry.name, file.label, names[:18], told, bool(fault_in(nodes))
        )

    def _show_conversation(self) -> None:
        chosen = self.listed.get(self.catalogue.key)
        for action in self._need_one:
            action.setEnabled(bool(chosen))
        self.writer.show_conversation(
            chosen and NodeEditor(self.project, chosen[0], self.layers.up_to(chosen[1]))
        )
        if chosen is None:
            return
        entry, file = chosen
        speakers = ", ".join(each.label for each in self._speaking(entry, file))
        self.spoken.setText(speakers or "Nobody speaks it yet.")
        self.fault.tell(fault_in(self.writer.nodes))
        if (files := [each for each in self.layers.files if each.path]) != self._files:
            self._files = files
            self.kept.clear()
            self.kept.addItems([*map(reach_of, files)])
        self.kept.setCurrentIndex(files.index(file) if file in files else -1)
        self.kept.setEnabled(file == entry.home)
        self._try_if_shown()

    def _try(self, from_here: bool = False) -> None:
        node = self.writer.node if from_here else START
        self.side.blockSignals(True)
        self.side.setCurrentIndex(_TRY)
        self.side.blockSignals(False)
        self._start_trial(node)
        self.trial.answers.setFocus()

    def _try_if_shown(self) -> None:
        if self.side.currentIndex() == _TRY:
            self._start_trial(START)

    def _start_trial(self, node: str) -> None:
        if chosen := self.listed.get(self.catalogue.key):
            floors = (each.floor for each in self._speaking(*chosen) if each.floor)
            self.trial.start(chosen[0].name, chosen[1], chosen[1].floor or next(floors, ""), node)

    def _choose(self, entry: Entry) -> None:
        self.catalogue.choose(_key(entry, entry.home))

    def _ask_for_new(self) -> None:
        def begin(entry: Entry) -> None:
            self._choose(entry)
            self.writer.begin()

        dialogs.show(NewEntry(self, self.workspace, {"Conversations": TALKS}, None, begin))

    def _make(self, label: str, change: Callable[[], Entry]) -> None:
        """What the change gives is chosen."""
        made = None
        with self.workspace.edit(label):
            made = change()
        self._choose(made) if made else self._show_conversation()

    def _duplicate(self, key: str) -> None:
        entry, file = self.listed[key]
        self._make(
            "Duplicate a Conversation",
            partial(writing.duplicate, self.project, entry, self.layers.up_to(file)),
        )

    def _move(self, number: int) -> None:
        entry, file = self.listed[self.catalogue.key]
        if self._files[number] != file:
            self._make("Move a Conversation", partial(writing.move, self.project, entry, self._files[number]))

    def _ask_to_rename(self, key: str) -> None:
        def rename(name: str) -> None:
            if name != entry.name:
                self._make("Rename a Conversation", partial(writing.rename, self.project, entry, name))

        entry = self.listed[key][0]
        dialogs.ask_text(self, "Rename", "The conversation's new name", rename, entry.name)

    def _ask_to_delete(self, key: str) -> None:
        def delete() -> None:
            with self.workspace.edit("Delete a Conversation"):
                if file != entry.home:
                    writing.put(self.project, entry, file, ABSENT)
                    return
                for speaker in speakers:
                    give(self.project, speaker, "")
                writing.delete(self.project, entry)

        entry, file = self.listed[key]
        namesakes = [each for each, _ in self.listed.values() if each.name == entry.name and each != entry]
        speakers = [each for each in self._speaking(entry, file) if each.inherited != entry.name]
        speakers = [
            each for each in speakers if each.floor or not namesakes
        ]  # Another floor's needs the rest.
        if speakers and file == entry.home:
            words = (
                f"It is spoken by {', '.join(each.label for each in speakers)}, who will have nothing to say."
            )
            dialogs.ask(self, f"Delete {entry.name}?", words, {"Delete": delete, "Cancel": None})
        else:
            delete()

    def _ask_for_speakers(self) -> None:
        def take(ticks: dict[Speaker, bool]) -> None:
            with self.workspace.edit("Give a Conversation"):
                for speaker, is_on in ticks.items():
                    give(self.project, speaker, entry.name if is_on else "")

        entry, file = self.listed[self.catalogue.key]
        dialogs.show(SpeakersDialog(self, entry.name, self._could_speak(file), take))


def _key(entry: Entry, file: RuleFile) -> str:
    return f"{file.label}/{entry.name}"
