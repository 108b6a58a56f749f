"""Questions to the author. None waits in a loop of its own: each calls back with the answer."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QInputDialog, QMessageBox, QWidget


def show(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()


def ask(
    parent: QWidget,
    title: str,
    text: str,
    answers: Mapping[str, Callable[[], object] | None],
    default: str = "",
) -> None:
    """Enter gives the `default` answer, or else the first. Escape gives the last."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, title, text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    buttons = [box.addButton(label, QMessageBox.ButtonRole.ActionRole) for label in answers]
    box.setDefaultButton(buttons[list(answers).index(default) if default else 0])
    box.setEscapeButton(buttons[-1])

    def answered() -> None:
        if then := dict(zip(buttons, answers.values(), strict=True)).get(box.clickedButton()):  # type: ignore[call-overload]
            then()

    box.finished.connect(answered)
    show(box)


def tell(parent: QWidget, title: str, text: str) -> None:
    ask(parent, title, text, {"OK": None})


def ask_text(parent: QWidget, title: str, label: str, then: Callable[[str], object], text: str = "") -> None:
    """`then` is called unless the author cancels or types nothing."""
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setLabelText(label)
    dialog.setTextValue(text)
    dialog.textValueSelected.connect(lambda typed: typed.strip() and then(typed.strip()))
    show(dialog)


def ask_to_open(parent: QWidget, title: str, start: Path, kinds: str, then: Callable[[Path], object]) -> None:
    """`kinds` is a filter such as `Maps (*.csv *.tmx)`."""
    dialog = QFileDialog(parent, title, str(start), kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    show(dialog)


def ask_to_save(parent: QWidget, title: str, start: Path, kinds: str, then: Callable[[Path], object]) -> None:
    """A name with no ending gets that of `start`."""
    dialog = QFileDialog(parent, title, str(start), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(start.suffix.lstrip("."))
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    show(dialog)
