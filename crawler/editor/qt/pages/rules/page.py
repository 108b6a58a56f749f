"""The page itself: the floor and difficulty in view, and what can be done to the entry that is chosen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QLabel, QMenu, QPushButton, QStackedWidget, QToolButton, QWidget

from crawler.content.decisions import SCRIPT
from crawler.editor.model.renaming import uses_of
from crawler.editor.model.story import writing
from crawler.editor.model.story.layers import CONVERSATIONS, RULES, Entry, Layers
from crawler.editor.model.story.outline import (
    SCRIPTS,
    Heading,
    Row,
    ThingScript,
    outline,
    thing_scripts,
    title_of,
    words_in,
)
from crawler.editor.model.story.recipe import Recipe
from crawler.editor.model.story.recipes import recipes, rule_for
from crawler.editor.model.story.sections import SCORE, section_for, section_of
from crawler.editor.qt import dialogs
from crawler.editor.qt.forms.parts import across, down
from crawler.editor.qt.page import Page
from crawler.editor.qt.pages.new_entry import NewEntry, full_name, reach_of
from crawler.editor.qt.pages.rules.entry_pane import EntryPane, about
from crawler.editor.qt.pages.rules.tree import RuleTree
from crawler.editor.qt.pages.rules.trial import ContextTrial
from crawler.editor.qt.pages.unreadable import Unreadable
from crawler.editor.qt.widgets import add_action, named
from crawler.editor.qt.workspace import Workspace
from crawler.places import Place

_NOTHING_CHOSEN = "Choose a script or a rule on the left, or start one from a recipe."
_ON_A_THING = "This script belongs to a thing, and is written with it on the Designer page."
_MOST_USES_TOLD = 5


class RulesPage(Page):
    title = "Rules"
    needs_a_campaign = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.layers = Layers(self.project)
        self._on_things: tuple[object, list[Row]] = (None, [])
        self.tree = RuleTree(lambda row: words_in(self.layers, row))
        self.pane, self.trial, self.unreadable = (
            EntryPane(workspace),
            ContextTrial(workspace),
            Unreadable(workspace),
        )
        self.floor, self.difficulty = (
            named("rules floor", QComboBox()),
            named("rules difficulty", QComboBox()),
        )
        self.told = named("told", QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True))
        self.offer, self._panes = named("offer", QPushButton()), QStackedWidget()
        menu = QMenu(self)
        self._actions = {
            "new": add_action(menu, "&New...", "Ctrl+Alt+N", self._ask_for_new),
            "duplicate": add_action(menu, "D&uplicate", "", self._duplicate),
            "rename": add_action(menu, "&Rename...", "F2", self._ask_to_rename),
            "move": add_action(menu, "&Move...", "", self._ask_to_move),
            "delete": add_action(menu, "&Delete", "", self._ask_to_delete),
        }
        self._lay_out()
        self.menu_actions = [*self._actions.values(), self._try]
        self.tree.chosen.connect(self._follow_choice)
        self.offer.clicked.connect(self._take_offer)
        self.floor.activated.connect(self._change_view)
        self.difficulty.activated.connect(self._change_view)
        self.trial.rule_wanted.connect(self._go_to_rule)

    @property
    def entry(self) -> Entry | None:
        subject = self.tree.row and self.tree.row.subject
        return subject if isinstance(subject, Entry) else None

    @property
    def decision(self) -> str:
        """That of what is chosen, if it has one."""
        subject = self.tree.row and self.tree.row.subject
        if isinstance(subject, Entry):
            return self.layers.decision_of(subject) if subject.section == RULES else ""
        return subject.decision if isinstance(subject, Heading) else ""

    def refresh(self) -> None:
        self.layers = layers = Layers(self.project)
        self.unreadable.show_files(layers)
        _offer(self.floor, layers.floors, self.workspace.floor)
        _offer(self.difficulty, layers.difficulties, layers.usual_difficulty)
        self._difficulty_label.setVisible(bool(layers.difficulties))
        if (rest := layers.texts_of_the_rest()) != self._on_things[0]:
            self._on_things = rest, thing_scripts(self.project)
        self.tree.show_rows(outline(layers, self._on_things[1]))
        self.trial.notice_edit()
        self._follow_choice()

    def reveal(self, file: Path | None, place: Place) -> bool:
        if file and place.pointer == f"/{RULES}/-":
            return self._turn_to(file)
        found = self.layers.at(file, place.pointer or "")
        if not found or found[1].section == CONVERSATIONS:
            return False
        self._look_from(found[0].floor, found[0].difficulty)
        self._choose(found[1])
        self.pane.write_to(found[0])
        return True

    def reveal_name(self, kind: str, name: str) -> bool:
        section = RULES if kind == "rule" else section_for(kind)
        entry = self.layers.named(section or "", name, self.workspace.floor)
        return entry is not None and self._choose(entry)

    def command(self, name: str) -> None:
        if name == "find":
            self.tree.search.setFocus()
            self.tree.search.selectAll()
        elif name == "duplicate" or (name == "delete" and self.tree.view.hasFocus()):
            self._actions[name].trigger()

    def _lay_out(self) -> None:
        buttons = across()
        for name, action in self._actions.items():
            (made := named(f"{name} rule", QToolButton())).setDefaultAction(action)
            made.setSizePolicy(self.tree.search.sizePolicy())
            buttons.addWidget(made)
        (side := QWidget()).setLayout(layout := down(self.tree, buttons))
        layout.setContentsMargins(6, 4, 0, 6)
        left = self.add_dock("Scripts and rules", side, Qt.DockWidgetArea.LeftDockWidgetArea)
        right = self.add_dock("Try a context", self.trial, Qt.DockWidgetArea.RightDockWidgetArea)
        self.resizeDocks([left, right], [330, 470], Qt.Orientation.Horizontal)
        right.hide()
        right.visibilityChanged.connect(self.trial.catch_up, Qt.ConnectionType.QueuedConnection)
        self._try = right.toggleViewAction()
        self._try.setShortcut("Ctrl+T")
        (toggle := named("try a context", QToolButton())).setDefaultAction(self._try)
        self.told.setAlignment(Qt.AlignmentFlag.AlignCenter)
        (empty := QWidget()).setLayout(down(None, self.told, across(None, self.offer, None), None))
        self._panes.addWidget(empty)
        self._panes.addWidget(self.pane)
        self._difficulty_label = QLabel("  at the difficulty ")
        bar = across(
            QLabel("On the floor "), self.floor, self._difficulty_label, self.difficulty, None, toggle
        )
        self.setCentralWidget(middle := QWidget())
        middle.setLayout(layout := down(self.unreadable, bar, self._panes))
        layout.setContentsMargins(4, 4, 6, 0)
        layout.setStretch(2, 1)

    def _choose(self, entry: Entry) -> bool:
        is_there = self.tree.choose(entry)
        self._follow_choice()
        return is_there

    def _turn_to(self, path: Path) -> bool:
        """A whole file, in which the author means to write a rule."""
        if file := next((each for each in self.layers.files if each.path == path), None):
            self._look_from(file.floor, file.difficulty)
            self._change_view()
            if entry := next((each for each in self.layers.entries if each.home == file), None):
                self._choose(entry)
            else:
                self.workspace.told.emit(f"{path.name} has no rule of its own yet. Add one with New.")
        return file is not None

    def _look_from(self, floor: str, difficulty: str) -> None:
        self.floor.setCurrentText(floor or self.floor.currentText())
        self.difficulty.setCurrentText(difficulty or self.difficulty.currentText())

    def _change_view(self) -> None:
        """An entry that is not in force there gives way to its heading."""
        stack, row = self.layers.stack(self.floor.currentText(), self.difficulty.currentText()), self.tree.row
        if row and self.entry and self.entry.home not in stack:
            self.tree.choose(
                next(each.subject for each in self.tree.rows if each.label == row.trail[0] and not each.trail)
            )
        self._follow_choice()

    def _follow_choice(self) -> None:
        if entry := self.entry:
            self._look_from(entry.home.floor, entry.home.difficulty)
        where = self.floor.currentText(), self.difficulty.currentText()
        can_write = any(file.path for file in self.layers.stack(*where))
        for name, action in self._actions.items():
            is_fit = name == "new" or (entry is not None and (name == "duplicate" or bool(entry.home.path)))
            action.setEnabled(is_fit and can_write)
        self._panes.setCurrentIndex(entry is not None)
        self.pane.show_entry(self.layers, entry, *where) if entry else self._tell()
        self.trial.ask(self.decision, *where)

    def _tell(self) -> None:
        subject = self.tree.row and self.tree.row.subject
        words = _ON_A_THING if isinstance(subject, ThingScript) else _NOTHING_CHOSEN
        if isinstance(subject, Heading):
            words = about(subject.section, subject.decision) or words
        self.told.setText(words)
        self.offer.setText("Go to the thing" if isinstance(subject, ThingScript) else "New, from a recipe…")

    def _take_offer(self) -> None:
        subject = self.tree.row and self.tree.row.subject
        self.workspace.go_to(subject.file, subject.place) if isinstance(
            subject, ThingScript
        ) else self._ask_for_new()

    def _go_to_rule(self, name: str) -> None:
        if entry := self.layers.named(RULES, name, self.floor.currentText()):
            self._choose(entry)

    def _ask_for_new(self) -> None:
        """The recipes for what is chosen come first."""
        row, decision = self.tree.row, self.decision
        groups: dict[str, list[Recipe]] = {(*row.trail, row.label)[0] if row else SCRIPTS: []}
        offered = recipes(self.layers)
        if decision not in ("", SCRIPT, SCORE):
            offered.append(rule_for(self.layers, decision))
        for recipe in sorted(offered, key=lambda each: not decision or each.decision != decision):
            groups.setdefault(title_of(recipe.section, recipe.decision), []).append(recipe)
        home = self.entry.home if self.entry else None
        under = (*row.trail, row.label) if row else ()
        file = next((each for each in self.layers.files if each.label in under), home)
        dialogs.show(
            NewEntry(
                self,
                self.workspace,
                {title: each for title, each in groups.items() if each},
                file,
                self._choose,
            )
        )

    def _make(self, label: str, change: Callable[[], Entry]) -> None:
        """What the change gives is chosen."""
        made = None
        with self.workspace.edit(label):
            made = change()
        if made:
            self._choose(made)

    def _duplicate(self) -> None:
        if (entry := self.entry) and (override := self.pane.override):
            stack = [*override.lower, override.file]
            self._make(f"Duplicate {entry.name}", partial(writing.duplicate, self.project, entry, stack))

    def _ask_to_rename(self) -> None:
        def rename(typed: str) -> None:
            if entry and (name := full_name(entry.section, typed, entry.name)) != entry.name:
                self._make(f"Rename {entry.name}", partial(writing.rename, self.project, entry, name))

        if entry := self.entry:
            dialogs.ask_text(
                self, "Rename", f"The {section_of(entry.section).noun}'s new name", rename, entry.name
            )

    def _ask_to_move(self) -> None:
        if entry := self.entry:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for file in (each for each in self.layers.files if each.path and each != entry.home):
                move = partial(
                    self._make, f"Move {entry.name}", partial(writing.move, self.project, entry, file)
                )
                add_action(menu, reach_of(file).replace("&", "&&"), "", move)
            menu.popup(self.tree.mapToGlobal(self.tree.rect().center()))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            with self.workspace.edit(f"Delete {entry.name}"):
                writing.delete(self.project, entry)

        if (chosen := self.entry) is None:
            return
        entry = chosen
        kind = section_of(entry.section).kind
        uses = uses_of(self.project, kind, entry.name, entry.home.floor) if kind else []
        if labels := list(dict.fromkeys(each.label for each in uses)):
            told = "\n".join(labels[:_MOST_USES_TOLD]) + ("\nand more" if labels[_MOST_USES_TOLD:] else "")
            dialogs.ask(
                self, f"Delete {entry.name}?", f"It is used by:\n{told}", {"Delete": delete, "Cancel": None}
            )
        else:
            delete()


def _offer(box: QComboBox, names: list[str], first: str) -> None:
    if names != [box.itemText(number) for number in range(box.count())]:
        kept = box.currentText() if box.currentText() in names else first
        with QSignalBlocker(box):
            box.clear()
            box.addItems(names)
            box.setCurrentText(kept)
    box.setVisible(bool(names))
