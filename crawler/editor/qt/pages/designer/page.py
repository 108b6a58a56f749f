"""The designer page: it lays out the map and its docks, and answers the window."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDockWidget

from crawler.editor.model.placeables import Placeable, placeables, sources_of_placeables
from crawler.editor.qt.page import Page
from crawler.editor.qt.pages.designer import revealing
from crawler.editor.qt.pages.designer.canvas import Canvas
from crawler.editor.qt.pages.designer.commands import Commands
from crawler.editor.qt.pages.designer.desk import Desk
from crawler.editor.qt.pages.designer.floor_list import FloorList
from crawler.editor.qt.pages.designer.icons import icon
from crawler.editor.qt.pages.designer.inspector import Inspector
from crawler.editor.qt.pages.designer.palette import Palette
from crawler.editor.qt.pages.designer.tool_bar import ToolBar
from crawler.editor.qt.pages.designer.tools import placing
from crawler.editor.qt.pages.designer.view import MapView
from crawler.editor.qt.view_3d import View3D
from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace
from crawler.places import Place

Area = Qt.DockWidgetArea


class DesignerPage(Page):
    title = "Designer"
    needs_a_campaign = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.view = named("map", MapView())
        self.desk = Desk(workspace, self.view)
        self.canvas = Canvas(self.desk)
        self.tools = ToolBar(self.canvas)
        self.commands = Commands(self.canvas, self.tools)
        self.tools.action("Rename", "F2", self._rename, hint="The selected thing or region")
        self._add_viewing()
        self.floors = FloorList(self.desk, self.tools)
        self.things, self.inspector = Palette(workspace.models), Inspector(self.desk)
        self.setCentralWidget(self.canvas)
        self.setFocusProxy(self.canvas)
        self.addToolBar(self.tools)
        self.add_dock("Floors", self.floors, Area.LeftDockWidgetArea)
        self.palette_dock = self.add_dock("Palette", self.things, Area.LeftDockWidgetArea)
        self.inspector_dock = self.add_dock("Inspector", self.inspector, Area.RightDockWidgetArea)
        self.view_3d = View3D(workspace)
        self.add_dock("3D view", self.view_3d, Area.RightDockWidgetArea)
        for each in (self.floors.list, self.things.list):
            self.tools.lend_keys(each)
        self.menu_actions = self.tools.all
        self.things.chosen.connect(self._take_placeable)
        self.things.finished.connect(self.canvas.setFocus)
        self.things.list.dragged.connect(self.canvas.drag_over)
        self.things.list.dropped.connect(self.canvas.drop)
        self.canvas.wire_dragged.connect(self.floors.hover)
        self._sources: object = None
        self.desk.refresh()

    def refresh(self) -> None:
        self._read_names()
        self.desk.refresh()

    def reveal(self, file: Path | None, place: Place) -> bool:
        return revealing.reveal_place(self.desk, file, place)

    def reveal_name(self, kind: str, name: str) -> bool:
        return revealing.reveal_name(self.desk, kind, name)

    def command(self, name: str) -> None:
        if name == "find":
            _bring_up(self.palette_dock)
            self.things.search.setFocus()
            self.things.search.selectAll()
        elif name == "delete" and self.inspector.links.list.hasFocus():
            self.inspector.links.cut()
        elif not self.desk.floor.fault:
            self.commands.by_name[name]()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self.canvas.setFocus()

    def _add_viewing(self) -> None:
        tools, view = self.tools, self.view
        tools.all.append(tools.separator())
        for label, key, toggle, picture, hint in (
            ("Wires", "I", self._toggle_wires, "wire", "Shows them all, or only those of the selection."),
            ("Floor Below", "U", self._toggle_below, "below", "Shows it faintly in the rock."),
        ):
            action = tools.action(label, key, toggle, icon(picture), hint)
            action.setCheckable(True)
            action.setChecked(True)
            tools.add_to_strip(action)
        tools.add_to_strip(tools.action("Zoom Out", "- Ctrl+-", partial(view.zoom, -2), icon("minus")))
        tools.add_to_strip(tools.action("Zoom In", "+ = Ctrl++ Ctrl+=", partial(view.zoom, 2), icon("plus")))
        tools.add_to_strip(tools.action("Fit", "0 Ctrl+0", lambda: view.fit(self.desk.bounds), icon("fit")))
        tools.all.append(tools.separator())
        tools.action("Show the Floor Above", "PgUp", partial(self._step_floor, -1))
        tools.action("Show the Floor Below", "PgDown", partial(self._step_floor, 1))

    def _toggle_wires(self) -> None:
        self.canvas.wires.shows_all ^= True
        self.view.redraw()

    def _toggle_below(self) -> None:
        self.canvas.layers.shows_below ^= True
        self.view.redraw()

    def _step_floor(self, steps: int) -> None:
        if name := self.desk.neighbour(steps):
            self.desk.show_floor(name)

    def _rename(self) -> None:
        if self.desk.thing or self.desk.region is not None:
            _bring_up(self.inspector_dock)
            self.inspector.begin_renaming()
        elif not self.desk.floor.fault:
            self.floors.ask_to_rename()

    def _take_placeable(self, placeable: Placeable) -> None:
        self.desk.placeable = placeable
        self.tools.take(placing.Place, focus=False)

    def _read_names(self) -> None:
        """Reading the campaign is slow, so it is done only once what the palette lists may have changed."""
        if (sources := sources_of_placeables(self.project)) != self._sources or self.desk.campaign is None:
            self._sources, self.desk.campaign = sources, self.project.campaign
            self.things.show_entries(placeables(self.desk.campaign))


def _bring_up(dock: QDockWidget) -> None:
    dock.show()
    dock.raise_()
    dock.activateWindow()
