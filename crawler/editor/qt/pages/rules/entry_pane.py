"""One rule or definition: the layer to write to, and its recipe, its fields or its JSON."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QLabel, QStackedWidget, QTabBar, QWidget

from crawler.content.decisions import SCRIPT, VOCABULARY
from crawler.editor.model.shapes import STEPS, Shape
from crawler.editor.model.story.difference import ABSENT, as_object
from crawler.editor.model.story.layers import RULES, Entry, Layers, RuleFile
from crawler.editor.model.story.overriding import Override
from crawler.editor.model.story.recipe import Recipe
from crawler.editor.model.story.recipes import recipes
from crawler.editor.model.story.sections import section_of
from crawler.editor.qt.forms.form import Form, RawJson, ValueEditor, WhenEditor, order_tabs
from crawler.editor.qt.forms.parts import Note, Tick, across, button, discard, down, scrolled, tip
from crawler.editor.qt.pages.rules.used_by import UsedBy
from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace
from crawler.places import Keys

RECIPE, FIELDS, JSON, USES = range(4)
_SCRIPT_FIELDS = ("trigger", "once", "when", "then", "description")
_DECISION = Shape("choice", choices=tuple(sorted(VOCABULARY.decisions.keys() - {SCRIPT})))
_RULE_FIELDS = ("when", "then", "priority", "description")


class EntryPane(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.override: Override | None = None
        self.recipe: Recipe | None = None
        self.decision = self.floor = ""
        self._files: list[RuleFile] = []
        self._editor: tuple[Hashable, ValueEditor] | None = None
        self.heading = named("entry heading", QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True))
        font = self.heading.font()
        font.setBold(True)
        font.setPointSizeF(font.pointSizeF() * 1.2)
        self.heading.setFont(font)
        self.about, self.history, self.caution = Note("about"), Note("layers"), Note("caution", is_fault=True)
        self.is_on = named("switched on", Tick("Switched on"))
        self.layer = named(
            "write to", QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        )
        self.layer.setToolTip(tip("Only what differs from the layers below is written here."))
        self.reset = button(
            "reset layer", "Take out all that this layer changes", self._reset, "reset", "Reset"
        )
        self.tabs = named("entry tabs", QTabBar(documentMode=True, expanding=False))
        for title in ("Recipe", "Fields", "JSON", "Used by"):
            self.tabs.addTab(title)
        self._holder, self.used_by, self._views = QWidget(), UsedBy(workspace), QStackedWidget()
        self._following = Note("recipe words")
        self._holder.setLayout(down(self._following))
        self._views.addWidget(scrolled(self._holder))
        self._views.addWidget(self.used_by)
        writes = across(self.tabs, None, self.is_on, QLabel("   Write to "), self.layer, self.reset)
        self.setLayout(
            layout := down(self.heading, self.about, self.history, self.caution, writes, self._views)
        )
        layout.setStretch(5, 1)
        self.tabs.currentChanged.connect(self._show_view)
        self.layer.activated.connect(lambda number: self.write_to(self._files[number]))
        self.is_on.clicked.connect(
            lambda is_on: self._edit("Switch", lambda override: override.switch(is_on))
        )

    def show_entry(self, layers: Layers, entry: Entry, floor: str, difficulty: str) -> None:
        """The layer to write to begins as the highest that speaks of it."""
        stack, old = layers.stack(floor, difficulty), self.override
        files = [each for each in stack[stack.index(entry.home) :] if each.path]
        is_same = old is not None and old.entry == entry
        speaking = [each for each in files if each.written(entry) is not ABSENT]
        file = (
            old.file
            if old and is_same and old.file in files and files == self._files
            else (speaking or files[:1])[-1]
        )
        if files != self._files:
            self._files = files
            self.layer.clear()
            self.layer.addItems([each.label for each in files])
        self._show(Override(layers, entry, stack, file), is_same=is_same)

    def focusNextPrevChild(self, next: bool) -> bool:
        order_tabs(self)
        return super().focusNextPrevChild(next)

    def write_to(self, file: RuleFile) -> None:
        if (old := self.override) and file in self._files:
            self._show(Override(old.layers, old.entry, old.stack, file), is_same=True)

    def _show(self, override: Override, *, is_same: bool) -> None:
        self.override, entry, file = override, override.entry, override.file
        is_rule, is_override = entry.section == RULES, override.below is not ABSENT
        self.decision, self.floor = override.layers.decision_of(entry) if is_rule else "", file.floor
        self.heading.setText(entry.name)
        self.about.tell(about(entry.section, self.decision).removeprefix(f"{entry.name}. "))
        self.history.tell("  ".join(f"{each.label} {does}." for each, does in override.history))
        above = override.stack[override.stack.index(file) + 1 :]
        hiding = [each.label for each in above if each.written(entry) is not ABSENT]
        self.caution.tell(
            f"{hiding[-1]} lies over this layer, and may hide a change that is made here." if hiding else ""
        )
        self.layer.setCurrentIndex(self._files.index(file))
        self.reset.setVisible(is_override)
        self.reset.setEnabled(override.written is not ABSENT)
        self.is_on.setVisible(is_rule)
        self.is_on.setChecked(as_object(override.value).get("enabled") is not False)
        if is_override or not (
            is_same and self.recipe and self.recipe.answers_in(override.value) is not None
        ):
            self.recipe = None if is_override else _recipe_of(override)
        with QSignalBlocker(self.tabs):
            shown = self.tabs.currentIndex() if is_same or self.tabs.currentIndex() >= JSON else RECIPE
            self.tabs.setTabVisible(RECIPE, self.recipe is not None)
            self.tabs.setTabVisible(USES, bool(section_of(entry.section).kind))
            self.tabs.setTabText(FIELDS, "Advanced" if self.recipe else "Fields")
            self.tabs.setCurrentIndex(shown if self.tabs.isTabVisible(shown) else FIELDS)
        self._show_view()

    def _show_view(self) -> None:
        if (override := self.override) is None:
            return
        view, entry = self.tabs.currentIndex(), override.entry
        self._views.setCurrentIndex(view == USES)
        self._following.tell(self.recipe.words if self.recipe and view == RECIPE else "")
        if view == USES:
            self.used_by.show_uses(section_of(entry.section).kind, entry.name, entry.home.floor)
            return
        key = (view, entry, override.file, self.decision, self.recipe if view == RECIPE else None)
        if self._editor is None or self._editor[0] != key:
            if self._editor:
                discard(self._editor[1])
            self._editor = key, (editor := self._new_editor(view, override))
            editor.context.decision, editor.writes_extend = self.decision, False
            editor.edited.connect(partial(self._take, view))
            if layout := self._holder.layout():
                layout.addWidget(editor)
        self._fill(self._editor[1], view, override)

    def _new_editor(self, view: int, override: Override) -> ValueEditor:
        workspace, floor = self.workspace, self.floor
        if view == JSON:
            return RawJson(workspace)
        if view == RECIPE and self.recipe:
            return Form(workspace, self.recipe.form, floor=floor)
        if override.model is None:
            return WhenEditor(workspace, floor=floor)
        if override.entry.section != RULES:
            return Form(workspace, override.model, floor=floor)
        is_script, spec = self.decision == SCRIPT, VOCABULARY.decisions.get(self.decision)
        hidden = ("id", "enabled", *(("decision",) if is_script else ("trigger", "once") if spec else ()))
        first = _SCRIPT_FIELDS if is_script else _RULE_FIELDS
        shapes = {"then": replace(STEPS, ops=spec.ops if spec else None), "decision": _DECISION}
        return Form(workspace, override.model, floor=floor, hidden=hidden, first=first, shapes=shapes)

    def _fill(self, editor: ValueEditor, view: int, override: Override) -> None:
        def given(value: Any) -> Any:
            return None if value is ABSENT else value

        if view == JSON:
            editor.show_value(given(override.written), given(override.below))
        elif view == RECIPE and self.recipe:
            editor.show_value(self.recipe.answers_in(override.value))
        elif override.model is None:
            editor.show_value(given(override.value))
        else:
            inherited = given(override.below)
            if override.entry.section == RULES:
                usual = {
                    "id": override.entry.name,
                    "priority": override.layers.priority_of(override.entry, own=False),
                }
                inherited = usual | {"decision": override.entry.name} | as_object(inherited)
            editor.show_value(given(override.shown), inherited, override.sources)

    def _take(self, view: int, raw: Any, keys: Keys) -> None:
        def change(override: Override) -> None:
            if view == RECIPE and self.recipe:
                override.set(self.recipe.filled(raw))
            elif view != JSON:
                override.take({} if raw is None else raw)
            elif isinstance(raw, dict) or (raw is not None and override.model is None):
                override.put(raw)

        self._edit("Change", change, (view, keys))

    def _reset(self) -> None:
        self._edit("Reset", lambda override: override.put(ABSENT))

    def _edit(self, verb: str, change: Callable[[Override], None], run: Hashable = None) -> None:
        if override := self.override:
            entry = override.entry
            with self.workspace.edit(f"{verb} {entry.name}", run and (entry, override.file, run)):
                change(override)


def about(section: str, decision: str) -> str:
    if section != RULES or not decision:
        return section_of(section).about
    if decision == SCRIPT:
        return "A script runs its steps when its trigger happens, if its condition holds."
    if (spec := VOCABULARY.decisions.get(decision)) is None:
        return f"The game never asks {decision}."
    counts = (
        "Only the top rule that holds counts."
        if spec.gives == "top"
        else "Every rule that holds counts, highest first."
    )
    return f"{decision}. {spec.doc.replace('`', '')} {counts}"


def _recipe_of(override: Override) -> Recipe | None:
    """One that could have written it just so."""
    for recipe in recipes(override.layers):
        answers = recipe.answers_in(override.value) if recipe.section == override.entry.section else None
        if answers is not None and not recipe.missing(answers):
            return recipe
    return None
