"""The charts' colours. Each reads on light and on dark."""

from PySide6.QtGui import QColor, QPalette

FALLEN, HEALTH, ROUNDS = QColor(217, 72, 60), QColor(58, 160, 104), QColor(74, 136, 210)


def faint(palette: QPalette, share: float) -> QColor:
    colour = palette.text().color()
    colour.setAlphaF(share)
    return colour


def of_the_previous_run(palette: QPalette) -> QColor:
    return faint(palette, 0.45)
