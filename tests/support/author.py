"""Works the editor by mouse and keys alone. Widgets are found by their object names or their words."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QScrollArea, QWidget

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


def plain(label):
    return label.replace("&&", "\0").replace("&", "").replace("\0", "&").rstrip(".…")


class Author:
    def __init__(self, qtbot, window):
        self.qtbot, self._window = qtbot, window

    @property
    def window(self):
        """It may be given the `Editor`, whose window changes."""
        return self._window if isinstance(self._window, QWidget) else self._window.window

    @property
    def project(self):
        return self.window.project

    @property
    def front(self):
        """The menu, dialog or window that takes input."""
        QApplication.processEvents()
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def find(self, name, within=None):
        """The last that is shown, since a list's newest entry comes last."""

        def is_it(widget):
            words = plain(widget.text()) if isinstance(widget, QAbstractButton) else None
            return widget.isVisible() and name in (widget.objectName(), words)

        found = [each for each in (within or self.front).findChildren(QWidget) if is_it(each)]
        assert found, f"no widget `{name}` is shown"
        return found[-1]

    def click(self, name, within=None):
        widget = self.find(name, within) if isinstance(name, str) else name
        assert widget.isEnabled()
        for area in self.front.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        QTest.mouseClick(widget, LEFT)
        return self

    def press(self, *shortcuts):
        for each in shortcuts:
            front = self.front
            if not front.isActiveWindow() and front is not QApplication.activePopupWidget():
                front.activateWindow()
                QApplication.processEvents()
            QTest.keySequence(front.focusWidget() or front, QKeySequence(each))
        return self

    def type(self, text):
        front = self.front
        for letter in text:  # A letter may move the focus, and the next then goes there.
            QTest.keyClicks(front.focusWidget() or front, letter)
        return self

    def fill(self, name, text, within=None):
        """Replaces what a field holds, and leaves it."""
        return self.click(name, within).press("Ctrl+A").type(text).press("Tab")

    def pick(self, name, words):
        """Clicks the row of a list or tree that reads so."""
        view = self.find(name) if isinstance(name, str) else name
        assert isinstance(view, QAbstractItemView)
        flags = Qt.MatchFlag.MatchExactly | Qt.MatchFlag.MatchRecursive
        found = view.model().match(view.model().index(0, 0), Qt.ItemDataRole.DisplayRole, words, 1, flags)
        assert found, f"no row reads `{words}`"
        view.scrollTo(found[0])
        QTest.mouseClick(view.viewport(), LEFT, pos=view.visualRect(found[0]).center())
        return self

    def select(self, name, words, within=None):
        """From a drop-down box."""
        view = (box := self.find(name, within)).view()
        self.click(box)
        row = box.findText(words)
        assert row >= 0, f"`{name}` does not offer `{words}`"
        for key in (Qt.Key.Key_Home, *[Qt.Key.Key_Down] * row, Qt.Key.Key_Return):
            QTest.keyClick(view, key)
        return self

    def search(self, button, words, within=None):
        """Opens a form's pick-list, such as `pick key` or `add then`, and takes the best match."""
        return self.click(button, within).type(words).press("Return")

    def choose(self, *labels):
        """From the menu that is open, or else from the menu bar, and on through submenus."""
        for label in labels:
            menu = QApplication.activePopupWidget() or self.window.menuBar()
            [action] = [each for each in menu.actions() if plain(each.text()) == label]
            QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
            if action.menu():
                self.until(action.menu().isVisible)
        return self

    def tab(self, name, words):
        """Of a tab bar within a page."""
        bar = self.find(name)
        number = [bar.tabText(each) for each in range(bar.count())].index(words)
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(number).center())
        return self

    def page(self, title):
        tabs = self.window.tabs.tabBar()
        number = [each.title for each in self.window.pages].index(title)
        QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(number).center())
        return self

    def point(self, where):
        """Where a square of the designer's map is. Fractions lead off its middle: 2.5 is between 2 and 3."""
        view = self.find("map", self.window)
        at = view.frame.middle(where).toPoint()
        assert view.viewport().rect().contains(at), f"{where} is out of view"
        return view.viewport(), at

    def hover(self, square):
        port, at = self.point(square)
        QTest.mouseMove(port.window().windowHandle(), port.mapTo(port.window(), at))
        return self

    def hold(self, square, button=LEFT, keys=NO_KEYS):
        port, at = self.hover(square).point(square)
        QTest.mousePress(port.window().windowHandle(), button, keys, port.mapTo(port.window(), at))
        return self

    def let_go(self, square, button=LEFT, keys=NO_KEYS):
        port, at = self.hover(square).point(square)
        QTest.mouseRelease(port.window().windowHandle(), button, keys, port.mapTo(port.window(), at))
        return self

    def drag(self, first, *rest, button=LEFT, keys=NO_KEYS):
        """On the map, through these squares. With one square it is a click."""
        self.hold(first, button, keys)
        for square in rest[:-1]:
            self.hover(square)
        return self.let_go([first, *rest][-1], button, keys)

    def click_square(self, square, button=LEFT, keys=NO_KEYS):
        return self.drag(square, button=button, keys=keys)

    def place(self, words, *squares):
        """Finds a thing in the palette, and puts one on each square."""
        self.click("search the palette").press("Ctrl+A").type(words).press("Return")
        for square in squares:
            self.click_square(square)
        return self

    def await_verdict(self, title):
        """As the badge has it, such as `Sound` or `Softlock`. The prover must be among the background."""
        findings = self.window.findings
        self.until(lambda: findings.verdict and findings.verdict.is_whole)
        assert self.find("verdict", self.window).text() == title, findings.verdict.explanation
        return self

    def until(self, holds, seconds=60):
        self.qtbot.waitUntil(lambda: bool(holds()), timeout=seconds * 1000)
        return self

    def in_graph(self, node, option=None):
        """The point of a conversation's node, or of its option of that number, counted from 1."""
        graph = self.find("graph")
        rect = graph.boxes.rect_of((node, option and option - 1))
        return graph.on_screen(
            rect.center() if option else graph.boxes.inlet(node) + QPointF(30, 0)
        ).toPoint()

    def click_node(self, node, option=None):
        QTest.mouseClick(self.find("graph"), LEFT, pos=self.in_graph(node, option))
        return self

    def drag_option(self, node, option, to=None):
        """To that node, or else to empty space."""
        graph = self.find("graph")
        end = self.in_graph(to) if to else QPoint(graph.width() - 3, 3)
        QTest.mousePress(graph, LEFT, pos=self.in_graph(node, option))
        QTest.mouseMove(graph, end)
        QTest.mouseRelease(graph, LEFT, pos=end)
        return self
