"""A context as rows to tick or type in. Those that the decision's rules read come first, in bold."""

from typing import Any

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from crawler.editor.model.story.reasons import in_words
from crawler.editor.model.story.trying import Question, typed_value
from crawler.editor.qt.widgets import named

_CHOICES = Qt.ItemDataRole.UserRole


class _Typing(QStyledItemDelegate):
    def createEditor(
        self, parent: QWidget, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QWidget:
        if not (choices := index.data(_CHOICES)):
            return super().createEditor(parent, option, index)
        box = QComboBox(parent, editable=True)
        box.addItems(choices)
        box.activated.connect(lambda: self.commitData.emit(box))
        return box


class ContextTable(QTreeWidget):
    edited = Signal(object)  # The whole context.

    def __init__(self) -> None:
        super().__init__(columnCount=2)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setAlternatingRowColors(True)
        named("context table", self)
        self._context: dict[str, Any] = {}
        self._questions: list[Question] = []
        self._ticks: list[bool] = []
        self.setColumnWidth(0, 212)
        self.setItemDelegateForColumn(1, _Typing(self))
        self.setEditTriggers(QTreeWidget.EditTrigger.NoEditTriggers)
        self.itemClicked.connect(self._open)
        self.itemActivated.connect(self._open)
        self.itemChanged.connect(self._take)

    def show_context(self, context: dict[str, Any], questions: list[Question]) -> None:
        self._context, answers = context, [each.answer(context) for each in questions]
        ticks = [isinstance(each, bool) for each in answers]
        with QSignalBlocker(self):
            if (questions, ticks) != (self._questions, self._ticks):
                self._questions, self._ticks = questions, ticks
                self._fill()
            for number, answer in enumerate(answers):
                item = self.topLevelItem(number)
                assert item
                if isinstance(answer, bool):
                    item.setCheckState(0, Qt.CheckState.Checked if answer else Qt.CheckState.Unchecked)
                else:
                    item.setText(1, "" if answer in (None, "", []) else in_words(answer))

    def _fill(self) -> None:
        self.clear()
        bold = self.font()
        bold.setBold(True)
        for question, is_tick in zip(self._questions, self._ticks, strict=True):
            item = QTreeWidgetItem(
                self, [f"{question.key}: {question.member}" if question.member else question.key]
            )
            if not is_tick:
                item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
                item.setData(1, _CHOICES, [*map(in_words, question.choices)])
                item.setToolTip(1, "Click to change it. Put commas between the entries of a list.")
            if question.is_read:
                item.setFont(0, bold)

    def _open(self, item: QTreeWidgetItem) -> None:
        if item.flags() & Qt.ItemFlag.ItemIsEditable:
            self.editItem(item, 1)

    def _take(self, item: QTreeWidgetItem) -> None:
        number = self.indexOfTopLevelItem(item)
        question, is_ticked = self._questions[number], item.checkState(0) == Qt.CheckState.Checked
        value = (
            is_ticked if self._ticks[number] else typed_value(item.text(1), question.answer(self._context))
        )
        self.edited.emit(question.answered(self._context, value))
