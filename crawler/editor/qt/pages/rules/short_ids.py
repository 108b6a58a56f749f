"""Shows rules in a narrow column without their group, which is the same for all that stand together."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

IS_ID = Qt.ItemDataRole.UserRole + 1


class ShortIds(QStyledItemDelegate):
    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        if index.data(IS_ID):
            option.text = option.text.partition(": ")[2] or option.text
