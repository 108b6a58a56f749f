"""The figures of a whole run, over those of the previous one."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from crawler.editor.model.simulations import Run
from crawler.editor.qt.widgets import named

_TITLES = {
    "Games": "Those that have been played.",
    "Won": "",
    "Fell": "",
    "Unfinished": "The route failed, or a battle would not end. The reasons are under the table.",
    "Rounds": "To a battle.",
    "Health left": "The mean share that winners had as their last battle ended.",
}


class Summary(QWidget):
    """Its figures are named `this run won`, `previous run health left` and so on."""

    def __init__(self) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(4, 0, 4, 0)
        grid.setHorizontalSpacing(22)
        grid.setVerticalSpacing(2)
        self._rows: list[list[QLabel]] = []
        for column, (title, tip) in enumerate(_TITLES.items(), 1):
            grid.addWidget(heading := QLabel(title), 0, column, Qt.AlignmentFlag.AlignRight)
            heading.setToolTip(tip)
        for row, run in enumerate(("This run", "Previous run"), 1):
            cells = [named(f"{run} {title}".lower(), QLabel()) for title in (*_TITLES, "setup")]
            self._rows.append([QLabel(run), *cells])
            for column, label in enumerate(self._rows[-1]):
                label.setTextFormat(Qt.TextFormat.PlainText)
                font = label.font()
                font.setBold(row == 1 and column <= len(_TITLES))
                label.setFont(font)
                if 0 < column <= len(_TITLES):
                    label.setAlignment(Qt.AlignmentFlag.AlignRight)
                grid.addWidget(label, row, column)
            cells[-1].setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        grid.setColumnStretch(len(_TITLES) + 1, 1)

    def show_runs(self, *runs: Run | None) -> None:
        for labels, run in zip(self._rows, runs, strict=True):
            for label in labels:
                label.setVisible(run is not None)
            for label, words in zip(labels[1:], _words(run) if run else (), strict=False):
                label.setText(words)


def _words(run: Run) -> list[str]:
    whole, health = run.figures(run.sites), run.winners_health
    return [
        str(run.games),
        f"{run.wins} ({run.wins / max(1, run.games):.0%})",
        str(whole.deaths),
        str(sum(run.unfinished.values())),
        "-" if whole.rounds is None else f"{whole.rounds:.1f}",
        "-" if health is None else f"{health:.0%}",
        str(run.setup),
    ]
