"""Small helps for building widgets."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

Named = TypeVar("Named", bound=QObject)


def named(name: str, widget: Named) -> Named:
    """Tests, screen readers and the record of docks' places know it by this."""
    widget.setObjectName(name)
    if isinstance(widget, QWidget):
        widget.setAccessibleName(name)
    return widget


def add_action(
    owner: QWidget, label: str, keys: QKeySequence.StandardKey | str, do: Callable[[], object]
) -> QAction:
    """`owner` is a menu, a tool bar or a page."""
    action = owner.addAction(label)
    action.setShortcut(QKeySequence(keys)) if isinstance(keys, str) else action.setShortcuts(keys)
    action.triggered.connect(lambda: do())
    return action
