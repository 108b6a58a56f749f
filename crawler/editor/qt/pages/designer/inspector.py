"""The inspector: the fields of the selected thing or region, or with nothing selected those of the floor."""

from collections import Counter

from pydantic import BaseModel
from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from crawler.content.sheet import Region, SheetFile
from crawler.editor.model.arranging import Selection
from crawler.editor.model.entries import without_id
from crawler.editor.model.floor_view import Fields, kind_of, part
from crawler.editor.model.renaming import rename
from crawler.editor.model.wiring import OPENS_WHEN
from crawler.editor.qt.forms.form import Form
from crawler.editor.qt.forms.parts import BUTTON, Line, Note, across, down, scrolled, tip
from crawler.editor.qt.pages.designer.desk import NOTHING, Desk, only
from crawler.editor.qt.pages.designer.link_list import LinkList
from crawler.editor.qt.pages.designer.symbols import sprite
from crawler.editor.qt.pages.designer.wires import STYLES
from crawler.editor.qt.widgets import named
from crawler.fixtures.thing import Thing
from crawler.places import Keys

# What is changed on the map, or in the line above the form.
_NOT_OF_A_THING = ("t", "x", "y", "id", "skip")
NOT_OF_A_FLOOR = ("version", "rows", "things", "added", "refinements", "regions", "source", "moves")


class Inspector(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._forms: dict[type[BaseModel], Form] = {}
        self._shown: tuple[str, Selection, Fields | None] = "", NOTHING, None
        self.symbol = QLabel()
        self.heading = named("inspected", QLabel(textFormat=Qt.TextFormat.PlainText))
        self.heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        font = self.heading.font()
        font.setBold(True)
        self.heading.setFont(font)
        self.remark = Note("about the selection")
        self.name_label, self.name = QLabel(), Line()
        self.name.setToolTip(
            tip("What scripts and wires call it. Everything that refers to it follows a change.")
        )
        self.name.editingFinished.connect(self._rename)
        self.name.returnPressed.connect(desk.view.setFocus)
        self._name_row = QWidget()
        self._name_row.setLayout(row := across(self.name_label, self.name))
        row.setContentsMargins(0, 0, BUTTON + 2, 0)
        top = across(self.symbol, words := down(self.heading, self.remark))
        top.setSpacing(6)
        top.setStretch(1, 1)
        words.setSpacing(0)
        inner = QWidget()
        self.links = LinkList(desk)
        self._stack = down(top, self.links, self._name_row)
        inner.setLayout(self._stack)
        self.setLayout(down(scrolled(inner)))
        self.setMinimumWidth(240)
        self._soon = QTimer(self, singleShot=True, interval=0)  # So that the map is drawn first.
        self._soon.timeout.connect(self.catch_up)
        desk.changed.connect(self._soon.start)
        desk.workspace.closing.connect(self._soon.stop)

    def sizeHint(self) -> QSize:
        return QSize(320, 400)

    def begin_renaming(self) -> None:
        self.catch_up()
        if self._name_row.isVisible():
            self.name.setFocus()
            self.name.selectAll()

    def catch_up(self) -> None:
        desk, floor, selection = self._desk, self._desk.floor, self._desk.selection
        model: type[BaseModel] | None = None
        fields: Fields = {}
        if name := desk.thing:
            model, fields, mark = kind_of(floor.things[name]), floor.things[name], desk.marks.mark(name)
            self.symbol.setPixmap(sprite(mark.symbol, 30, self.devicePixelRatio()))
            self._head(
                desk.title_of(name), "{}, on {},{}".format(mark.symbol.meaning, *mark.square), "id", name
            )
        elif desk.region is not None:
            model, fields = Region, floor.regions[desk.region]
            self._head("Region", "{w} x {h} squares".format(**fields), "name", part(fields, "name", str))
        elif desk.link:
            self._head(STYLES[desk.link.sort].name, desk.link.through and f"through {desk.link.through}")
        elif any(selection):
            self._head(*self._summary())
        elif floor.fault:
            self._head("No floor", "")
        else:
            model, fields = SheetFile, {k: v for k, v in floor.raw.items() if k not in NOT_OF_A_FLOOR}
            size = f"{floor.width} x {floor.height} squares, {_counted(len(floor.things), 'thing')}"
            self._head(floor.title, f"{floor.path.name}: {size}")
        self.symbol.setVisible(bool(name))
        self.links.catch_up()
        self._show_form(model, fields)

    def _head(self, heading: str, remark: str, key: str = "", name: str = "") -> None:
        self.heading.setText(heading)
        self.remark.tell(remark)
        self.name_label.setText(key.title())
        self.name_label.setFixedWidth(max(62, min(130, (self.width() - 12) // 3 - 6)))
        self._name_row.setVisible(bool(key))
        named(key, self.name).hold(name)

    def _summary(self) -> tuple[str, str]:
        selection = self._desk.selection
        counts = (
            (len(selection.squares), "square"),
            (len(selection.things), "thing"),
            (len(selection.regions), "region"),
        )
        titles = Counter(map(self._desk.title_of, sorted(selection.things)[:500])).most_common(12)
        lines = [f"{count} x {title}" for title, count in titles]
        advice = "Drag it or use the arrow keys to move it. Z turns it, and X and Y mirror it."
        return ", ".join(_counted(*each) for each in counts if each[0]), "\n".join([advice, "", *lines])

    def _show_form(self, model: type[BaseModel] | None, fields: Fields) -> None:
        desk = self._desk
        for other, form in self._forms.items():
            if other is not model:
                form.hide()
        if model and model not in self._forms:
            hidden = {SheetFile: NOT_OF_A_FLOOR, Region: ("name",)}.get(model, _NOT_OF_A_THING)
            first = _first_of(model)
            self._forms[model] = form = Form(desk.workspace, model, hidden=hidden, first=first)
            form.edited.connect(self._take)
            self._stack.addWidget(form)
        before, self._shown = self._shown, (desk.floor.name, desk.selection, fields)
        if model and repr(before) != repr(self._shown):
            self._forms[model].floor = desk.floor.name
            self._forms[model].show_value(fields)
        if model:
            self._forms[model].show()

    def _take(self, fields: Fields, keys: Keys) -> None:
        desk, floor, (on, selection, _) = self._desk, self._desk.floor, self._shown
        if (on, selection) != (floor.name, desk.selection):
            return
        self._shown = on, selection, None  # A refused edit must give way to what is written.
        label, run = f"Change {keys[0]}" if keys else "Change", (on, selection, keys)
        if name := desk.thing:
            desk.attempt(label, lambda: only(floor.set_thing(name, fields)), run)
        elif (number := desk.region) is not None:
            desk.attempt(label, lambda: floor.set_region(number, fields), run)
        elif keys:
            desk.attempt(label, lambda: floor.set_field(str(keys[0]), fields.get(str(keys[0]))), run)
        self._soon.start()

    def _rename(self) -> None:
        desk, floor, (on, selection, _) = self._desk, self._desk.floor, self._shown
        new = self.name.text().strip()
        if not self.name.isModified() or (on, selection) != (floor.name, desk.selection):
            return
        self.name.setModified(False)
        if (name := desk.thing) and new != name:
            desk.attempt("Rename", lambda: self._name_thing(name, new))
        elif (number := desk.region) is not None:
            desk.attempt("Name a region", lambda: self._name_region(number, new))
        self._soon.start()

    def _name_thing(self, old: str, new: str) -> Selection:
        """With no id it goes back to the one that its type and square give it."""
        floor = self._desk.floor
        if not new:
            return only(floor.set_thing(old, without_id(floor.things[old])))
        rename(self._desk.project, "thing", old, new, floor.name)
        return only(new)

    def _name_region(self, number: int, new: str) -> None:
        """Rectangles that share a name are one region, so a name that is in use joins this one to it."""
        floor, region = self._desk.floor, self._desk.floor.regions[number]
        old, names = part(region, "name", str), [each.get("name") for each in floor.regions.values()]
        if old and new and new not in names:
            rename(self._desk.project, "region", old, new, floor.name)
        elif new != old:
            rest = {key: value for key, value in region.items() if key != "name"}
            floor.set_region(number, {"name": new, **rest} if new else rest)


def _first_of(model: type[BaseModel]) -> list[str]:
    """What is particular to it comes before what all things have."""
    if not issubclass(model, Thing):
        return ["name", "theme", "ceiling", "music"]
    own = [key for key in model.model_fields if key not in Thing.model_fields]
    return ["name", *sorted(own, key=lambda key: key == OPENS_WHEN), "script"]


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
