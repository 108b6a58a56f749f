"""Asks for a new rule, definition or conversation: its recipe, name and file, and the recipe's blanks."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QWidget,
)

from crawler.editor.model.project import Refused
from crawler.editor.model.story import writing
from crawler.editor.model.story.layers import RULES, Entry, Layers, RuleFile
from crawler.editor.model.story.recipe import Recipe
from crawler.editor.model.story.recipes import above
from crawler.editor.model.story.sections import section_of
from crawler.editor.qt.forms.form import Form, order_tabs
from crawler.editor.qt.forms.parts import Note, discard, down, scrolled
from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace

_RECIPE = Qt.ItemDataRole.UserRole


def reach_of(file: RuleFile) -> str:
    """Where what a file holds is in force."""
    return file.label if file.floor or file.difficulty else "Campaign: every floor"


def full_name(section: str, typed: str, like: str) -> str:
    """A rule's id begins with its group, which the author need not type."""
    if section != RULES or ":" in typed or ":" not in like:
        return typed
    return f"{like.partition(':')[0]}: {typed[:1].upper()}{typed[1:]}"


class NewEntry(QDialog):
    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        groups: Mapping[str, Sequence[Recipe]],
        file: RuleFile | None,
        then: Callable[[Entry], object],
    ) -> None:
        """It begins with the first recipe, and with that `file` or else the campaign's."""
        super().__init__(parent)
        self.setWindowTitle("New, from a recipe")
        self.workspace, self.layers, self._then = workspace, Layers(workspace.project), then
        self.recipes = [each for group in groups.values() for each in group]
        self.files = [each for each in self.layers.files if each.path]
        self.answers: dict[str, Any] = {}
        self.form: Form | None = None
        self.list = named("recipes", QListWidget())
        self.list.setWordWrap(True)
        for title, group in groups.items():
            (heading := QListWidgetItem(title, self.list)).setFlags(Qt.ItemFlag.NoItemFlags)
            font = heading.font()
            font.setBold(True)
            heading.setFont(font)
            heading.setForeground(self.palette().text())
            for recipe in group:
                QListWidgetItem(recipe.words, self.list).setData(_RECIPE, self.recipes.index(recipe))
        self.name, self.file = named("entry name", QLineEdit()), named("kept in", QComboBox())
        self.file.addItems([*map(reach_of, self.files)])
        self.file.setCurrentIndex(self.files.index(file) if file in self.files else 0)
        self.cause, self._blanks = Note("new entry cause", is_fault=True), QWidget()
        self._blanks.setLayout(down())
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self._lay_out()
        self.buttons.addButton("Create", QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        self.list.currentRowChanged.connect(self._show_recipe)
        self.file.currentIndexChanged.connect(self._show_blanks)
        self.buttons.accepted.connect(self._create)
        self.buttons.rejected.connect(self.reject)
        self.list.setCurrentRow(1)
        self.name.selectAll()
        (self.list if any(each.blanks for each in self.recipes) else self.name).setFocus()

    @property
    def recipe(self) -> Recipe:
        recipe: Recipe = self.recipes[self.list.currentItem().data(_RECIPE)]
        return recipe

    def focusNextPrevChild(self, next: bool) -> bool:
        order_tabs(self)
        return super().focusNextPrevChild(next)

    def _lay_out(self) -> None:
        fields = QFormLayout()
        fields.setContentsMargins(6, 0, 6, 0)
        fields.addRow("Name", self.name)
        fields.addRow("Kept in", self.file)
        side = down(scrolled(self._blanks), self.cause, self.buttons)
        side.insertLayout(0, fields)
        layout = QHBoxLayout(self)
        layout.addWidget(self.list, 2)
        layout.addLayout(side, 3)
        self.resize(*((940, 520) if any(each.blanks for each in self.recipes) else (560, 200)))

    def _show_recipe(self) -> None:
        recipe = self.recipe
        self.answers = recipe.first_answers
        if "priority" in recipe.blanks:
            self.answers["priority"] = above(self.layers, recipe.decision)
        if not self.name.isModified():
            self.name.setText(writing.free_name(self.layers, recipe.section, recipe.name))
        self._show_blanks()

    def _show_blanks(self) -> None:
        if self.form:
            discard(self.form)
        self.form = Form(self.workspace, self.recipe.form, floor=self.files[self.file.currentIndex()].floor)
        self.form.context.decision = self.recipe.decision
        if layout := self._blanks.layout():
            layout.addWidget(self.form)
        self.form.show_value(self.answers)
        self.form.edited.connect(self._take)
        self.cause.tell("")

    def _take(self, answers: dict[str, Any]) -> None:
        self.answers = answers

    def _create(self) -> None:
        recipe, project, typed = self.recipe, self.workspace.project, self.name.text().strip()
        name = full_name(recipe.section, typed, recipe.name)
        entry = Entry(recipe.section, name, self.files[self.file.currentIndex()])
        if missing := ["Name"] * (not typed) + recipe.missing(self.answers):
            self.cause.tell(f"Still to fill in: {', '.join(missing)}.")
            return
        try:
            with project.edit(f"New {section_of(recipe.section).noun.title()}"):
                writing.create(project, entry, recipe.filled(self.answers))
        except Refused as refusal:
            self.cause.tell(str(refusal))
        else:
            self.accept()
            self._then(entry)
