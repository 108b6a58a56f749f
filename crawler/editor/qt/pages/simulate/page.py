"""Bots play the campaign or one encounter, in a child process, and the figures are drawn as they come."""

from dataclasses import asdict

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QProgressBar,
    QPushButton,
    QSplitter,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from crawler.editor.children.messages import Message
from crawler.editor.model.floor_view import floor_paths
from crawler.editor.model.simulations import Run, Site, sites_by_floor
from crawler.editor.qt.forms.form import scrolled
from crawler.editor.qt.page import Page
from crawler.editor.qt.pages.simulate.chart import Chart
from crawler.editor.qt.pages.simulate.setup import SetupPanel
from crawler.editor.qt.pages.simulate.site_table import SiteTable
from crawler.editor.qt.pages.simulate.summary import Summary
from crawler.editor.qt.widgets import add_action, named
from crawler.editor.qt.workspace import Workspace
from crawler.grid import Square
from crawler.places import Place

_EMPTY = """Choose what to simulate, and press Run.

Bots play it many times over, with your unsaved edits. You see how often they win, and where they fall.
Change something and run it again, and the two runs stand side by side."""
_MOST_REASONS, _MOST_LINES_OF_A_FAULT = 3, 4


class SimulatePage(Page):
    title = "Simulate"
    needs_a_campaign = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.run: Run | None = None  # The latest that has any figures.
        self.previous: Run | None = None
        self.child = workspace.child("simulating")
        self._revision_run = 0
        self.panel, self.summary = SetupPanel(), Summary()
        self.chart, self.table = named("chart", Chart()), named("encounters", SiteTable())
        self._start, self._cancel = named("run", QPushButton("Run")), named("cancel", QPushButton("Cancel"))
        self._bar = named("progress", QProgressBar(format="%v of %m games"))
        self._state, self._notes, empty = named("state", _plain()), named("notes", _plain()), _plain(_EMPTY)
        empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._panes = QStackedWidget()
        self._panes.addWidget(empty)
        self._panes.addWidget(self._results())
        self.setCentralWidget(halves := QSplitter(childrenCollapsible=False))
        halves.addWidget(self._side())
        halves.addWidget(self._panes)
        halves.setStretchFactor(1, 1)
        halves.setSizes([310, 1000])
        self.menu_actions = [
            add_action(self, "&Run", "Ctrl+R", self.start),
            add_action(self, "&Cancel", "Escape", self.cancel),
        ]
        self._start.setToolTip("Ctrl+R")
        self._start.clicked.connect(self.start)
        self._cancel.clicked.connect(self.cancel)
        for view in (self.chart, self.table):
            view.chosen.connect(lambda site: self._go_to(site.floor, site.square))
        self.table.floor_chosen.connect(self._go_to)
        self.table.wanted_alone.connect(self._take_alone)
        self._say("")

    def refresh(self) -> None:
        self.panel.offer(self.project, self.project.campaign)
        self._show_results()

    def start(self) -> None:
        run, revision = Run(self.panel.setup), self.project.revision
        if self.panel.single.isChecked() and not run.setup.is_encounter:
            self._say("There are no foes to choose from until the campaign's errors are mended.")
            return

        def hear(news: Message) -> None:
            if "tally" in news:
                if run is not self.run:
                    self.previous, self.run, self._revision_run = self.run, run, revision
                run.tally = news["tally"]
                self._bar.setValue(run.games)
                self._show_results()
            self._say(f"{news['doing']}..." if "doing" in news else "")

        self._bar.setRange(0, run.setup.games)
        self._bar.setValue(0)
        self.child.ask(asdict(run.setup), hear, self._fail, hear)
        if self.child.is_busy:
            self._say("Reading the campaign...")

    def cancel(self) -> None:
        if self.child.is_busy:
            self.child.cancel()
            self._say(f"Cancelled after {self._bar.value()} of {self._bar.maximum()} games.")

    def _side(self) -> QWidget:
        column, buttons = QVBoxLayout(side := QWidget()), QHBoxLayout()
        column.setContentsMargins(6, 0, 0, 6)
        buttons.addWidget(self._start)
        buttons.addWidget(self._cancel)
        column.addWidget(scrolled(self.panel), 1)
        column.addWidget(self._state)
        column.addWidget(self._bar)
        column.addLayout(buttons)
        return side

    def _results(self) -> QWidget:
        column, views = QVBoxLayout(pane := QWidget()), QSplitter(Qt.Orientation.Vertical)
        views.addWidget(self.chart)
        views.addWidget(self.table)
        views.setSizes([200, 280])
        column.addWidget(self.summary)
        column.addWidget(views, 1)
        column.addWidget(self._notes)
        return pane

    def _say(self, state: str) -> None:
        is_busy = self.child.is_busy
        self._state.setText(state)
        self._state.setVisible(bool(state))
        self._bar.setVisible(is_busy)
        usable, other = (self._cancel, self._start) if is_busy else (self._start, self._cancel)
        usable.setEnabled(True)
        if other.hasFocus():
            usable.setFocus()
        other.setEnabled(False)
        self.menu_actions[1].setEnabled(is_busy)

    def _fail(self, why: str) -> None:
        lines = why.replace(f"{self.project.folder}/", "").splitlines()[:_MOST_LINES_OF_A_FAULT]
        self._say("\n".join(["It cannot be simulated.", *lines]))

    def _show_results(self) -> None:
        if (run := self.run) is None:
            return
        is_alike = self.previous and self.previous.setup.is_encounter == run.setup.is_encounter
        previous = self.previous if is_alike else None
        floors = sites_by_floor(filter(None, (run, previous)), [*floor_paths(self.project)])
        self.summary.show_runs(run, self.previous)
        self.chart.show_runs(run, previous, floors)
        self.table.show_runs(run, previous, floors)
        reasons = sorted(run.unfinished.items(), key=lambda each: -each[1])[:_MOST_REASONS]
        notes = [f"{count} unfinished: {reason}" for reason, count in reasons]
        if self._revision_run != self.project.revision:
            notes.append("The campaign has been edited since this run began. Run it again to compare.")
        self._notes.setText("\n".join(notes))
        self._notes.setVisible(bool(notes))
        self._panes.setCurrentIndex(1)

    def _go_to(self, floor: str, square: Square | None = None) -> None:
        if path := floor_paths(self.project).get(floor):
            self.workspace.go_to(path, Place(floor=floor, square=square))

    def _take_alone(self, site: Site) -> None:
        if self.panel.group.findData(site.key) >= 0:
            self.panel.choose_group(site.key)
            self._say("Give the party its levels, and press Run.")
        else:
            self._say("Only a group that stands on a sheet can be simulated alone.")


def _plain(text: str = "") -> QLabel:
    label = QLabel(text, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return label
