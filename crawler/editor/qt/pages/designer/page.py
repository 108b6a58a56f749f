"""The designer page: it lays out the map and its docks, and answers the window."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent

from crawler.editor.model.placeables import Placeable, placeables, sources_of_placeables
from crawler.editor.qt.page import Page
from crawler.editor.qt.pages.designer.canvas import Canvas
from crawler.editor.qt.pages.designer.desk import Desk
from crawler.editor.qt.pages.designer.floor_list import FloorList
from crawler.editor.qt.pages.designer.icons import icon
from crawler.editor.qt.pages.designer.inspector import Inspector
from crawler.editor.qt.pages.designer.palette import Palette
from crawler.editor.qt.pages.designer.tool_bar import ToolBar
from crawler.editor.qt.pages.designer.tools.placing import Place as PlaceTool
from crawler.editor.qt.pages.designer.tools.selecting import Select
from crawler.editor.qt.pages.designer.view import MapView
from crawler.editor.qt.view_3d import View3D
from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace

Area = Qt.DockWidgetArea


class DesignerPage(Page):
    title = "Designer"
    needs_a_campaign = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.view = named("map", MapView())
        self.desk = Desk(workspace, self.view)
        self.canvas = Canvas(self.desk, Select(self.desk))
        self.tools = ToolBar(self.canvas)
        self.floors, self.things, self.inspector = (
            FloorList(self.desk),
            Palette(workspace.models),
            Inspector(self.desk),
        )
        self.setCentralWidget(self.canvas)
        self.setFocusProxy(self.canvas)
        self.addToolBar(self.tools)
        self.add_dock("Floors", self.floors, Area.LeftDockWidgetArea)
        self.palette_dock = self.add_dock("Palette", self.things, Area.LeftDockWidgetArea)
        self.inspector_dock = self.add_dock("Inspector", self.inspector, Area.RightDockWidgetArea)
        self.view_3d = View3D(workspace)
        self.add_dock("3D view", self.view_3d, Area.RightDockWidgetArea)
        self._add_viewing()
        for each in (self.floors.list, self.things.list):
            self.tools.lend_keys(each)
        self.menu_actions = self.tools.all
        self.things.chosen.connect(self._take_placeable)
        self.things.finished.connect(self.canvas.setFocus)
        self._sources: object = None
        self.desk.refresh()

    def refresh(self) -> None:
        self._read_names()
        self.desk.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.canvas.setFocus()

    def _add_viewing(self) -> None:
        tools, view = self.tools, self.view
        below = tools.action(
            "Floor Below", "U", self._toggle_below, icon("below"), "Shows it faintly in the rock."
        )
        below.setCheckable(True)
        below.setChecked(self.canvas.shows_below)
        tools.add_to_strip(below, with_words=True)
        tools.add_to_strip(tools.action("Zoom Out", "- Ctrl+-", partial(view.zoom, -2), icon("minus")))
        tools.add_to_strip(tools.action("Zoom In", "+ = Ctrl++ Ctrl+=", partial(view.zoom, 2), icon("plus")))
        tools.add_to_strip(tools.action("Fit the Floor", "0 Ctrl+0", self.canvas.fit, icon("fit")))
        tools.action("Floor Up", "PgUp", partial(self._step_floor, -1))
        tools.action("Floor Down", "PgDown", partial(self._step_floor, 1))

    def _toggle_below(self) -> None:
        self.canvas.shows_below = not self.canvas.shows_below
        self.view.redraw()

    def _step_floor(self, steps: int) -> None:
        if name := self.desk.neighbour(steps):
            self.desk.show_floor(name)

    def _take_placeable(self, placeable: Placeable) -> None:
        self.desk.placeable = placeable
        self.tools.take(PlaceTool, focus=False)

    def _read_names(self) -> None:
        """Reading the campaign is slow, so it is done only once what the palette lists may have changed."""
        sources = sources_of_placeables(self.project), self.desk.campaign is None and self.project.revision
        if sources != self._sources:
            self.desk.campaign = self.project.campaign
            self._sources = sources[0], self.desk.campaign is None and self.project.revision
            self.things.show_entries(placeables(self.desk.campaign))
