"""A run at a glance, with the previous one in grey: where parties fall, or how one encounter ends."""

from html import escape

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from crawler.editor.model.simulations import HEALTH_BANDS, Run, Site
from crawler.editor.qt.pages.simulate import inks

Align = Qt.AlignmentFlag
_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 10, 26, 22


class Chart(QWidget):
    chosen = Signal(object)  # A `Site`.

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumHeight(130)
        self.setMouseTracking(True)
        self._run: Run | None = None
        self._previous: Run | None = None
        self._floors: dict[str, list[Site]] = {}
        self._sites: list[Site] = []
        self._pointed: Site | None = None

    def show_runs(self, run: Run, previous: Run | None, floors: dict[str, list[Site]]) -> None:
        self._run, self._previous, self._floors = run, previous, floors
        self._sites = [] if run.setup.is_encounter else [site for sites in floors.values() for site in sites]
        self.update()

    def column_of(self, site: Site) -> QRectF:
        return self._column(self._sites.index(site), len(self._sites))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().base())
            if self._run and self._run.games:
                self._draw_axis(painter)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw = self._draw_outcomes if self._run.setup.is_encounter else self._draw_falls
                draw(painter, self._run)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (site := self._site_at(event)) != self._pointed:
            self._pointed = site
            self.setCursor(Qt.CursorShape.PointingHandCursor if site else Qt.CursorShape.ArrowCursor)
            self.setToolTip(f"<p>{escape(self._told_of(site))}</p>" if site else "")
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (site := self._site_at(event)):
            self.chosen.emit(site)

    @property
    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_LEFT, _TOP, -_RIGHT, -_BOTTOM)

    def _column(self, number: int, count: int) -> QRectF:
        plot = self._plot
        return QRectF(
            plot.left() + plot.width() * number / count, plot.top(), plot.width() / count, plot.height()
        )

    def _height_of(self, share: float) -> float:
        return self._plot.bottom() - self._plot.height() * share

    def _site_at(self, event: QMouseEvent) -> Site | None:
        along = (event.position().x() - self._plot.left()) / self._plot.width()
        return self._sites[int(along * len(self._sites))] if self._sites and 0 <= along < 1 else None

    def _told_of(self, site: Site) -> str:
        figures = self._run.figures([site]) if self._run else None
        fell = f" {figures.deaths} of {figures.games} parties fell here." if figures else ""
        return f"{site.floor}: {site.label}. {site.foes}{'.' * bool(site.foes)}{fell} Click to go there."

    def _draw_axis(self, painter: QPainter) -> None:
        for share in (0, 0.5, 1):
            y = self._height_of(share)
            painter.setPen(inks.faint(self.palette(), 0.15))
            painter.drawLine(QPointF(self._plot.left(), y), QPointF(self._plot.right(), y))
            self._write(painter, QRectF(0, y - 10, _LEFT - 6, 20), f"{share:.0%}", Align.AlignRight)

    def _write(self, painter: QPainter, box: QRectF, text: str, side: Align = Align.AlignHCenter) -> None:
        painter.setPen(inks.faint(self.palette(), 0.8))
        fitted = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
        painter.drawText(box, side | Align.AlignVCenter, fitted)

    def _draw_key(self, painter: QPainter, key: dict[str, QColor]) -> None:
        x = float(_LEFT)
        previous = {"Previous run": inks.of_the_previous_run(self.palette())} if self._previous else {}
        for label, colour in (key | previous).items():
            painter.fillRect(QRectF(x, 8, 10, 10), colour)
            width = self.fontMetrics().horizontalAdvance(label) + 4
            self._write(painter, QRectF(x + 14, 3, width, 20), label, Align.AlignLeft)
            x += width + 30

    def _draw_bars(
        self, painter: QPainter, column: QRectF, share: float, before: float | None, ink: QColor
    ) -> None:
        width = min(column.width() * 0.7, 44)
        left = column.center().x() - width / 2
        if before is not None:
            grey = inks.of_the_previous_run(self.palette())
            painter.fillRect(
                QRectF(left, column.bottom(), width * 0.3, -column.height() * before).normalized(), grey
            )
            left, width = left + width * 0.35, width * 0.65
        painter.fillRect(QRectF(left, column.bottom(), width, -column.height() * share).normalized(), ink)

    def _draw_falls(self, painter: QPainter, run: Run) -> None:
        if not self._sites:
            self._write(painter, self._plot.adjusted(0, 0, 0, -30), "No battles, and no party fell.")
            return
        self._draw_key(painter, {"Parties still standing": inks.ROUNDS, "Fell here": inks.FALLEN})
        for number, (floor, sites) in enumerate(self._floors.items()):
            band = self.column_of(sites[0]).united(self.column_of(sites[-1]))
            painter.fillRect(band.adjusted(0, 0, 0, _BOTTOM), inks.faint(self.palette(), 0.06 * (number % 2)))
            label = f"{floor}: {run.figures(sites).deaths} fell"
            self._write(painter, QRectF(band.left(), band.bottom(), band.width(), _BOTTOM), label)
        if self._pointed in self._sites:
            painter.fillRect(self.column_of(self._pointed), inks.faint(self.palette(), 0.1))
        for site in self._sites:
            before = self._previous.figures([site]).fallen if self._previous else None
            self._draw_bars(painter, self.column_of(site), run.figures([site]).fallen, before, inks.FALLEN)
        if self._previous:
            grey = inks.of_the_previous_run(self.palette())
            self._draw_standing(painter, self._previous, QPen(grey, 1.5, Qt.PenStyle.DashLine))
        self._draw_standing(painter, run, QPen(inks.ROUNDS, 2.5))
        self._name_the_deadliest(painter, run)

    def _name_the_deadliest(self, painter: QPainter, run: Run) -> None:
        """As many as have room."""
        taken: list[QRectF] = []
        for site in sorted(self._sites, key=lambda each: -run.figures([each]).deaths):
            if (figures := run.figures([site])).deaths:
                label, middle = (
                    f"{site.group or 'outside battle'}: {figures.deaths}",
                    self.column_of(site).center(),
                )
                width = min(160, self.fontMetrics().horizontalAdvance(label) + 6)
                left = max(_LEFT, min(middle.x() - width / 2, self.width() - width))
                box = QRectF(left, max(_TOP + 2, self._height_of(figures.fallen) - 18), width, 16)
                if not any(map(box.intersects, taken)):
                    taken.append(box)
                    painter.fillRect(box, self.palette().base())
                    self._write(painter, box, label)

    def _draw_standing(self, painter: QPainter, run: Run, pen: QPen) -> None:
        points = [self._plot.topLeft()]
        for number, share in enumerate(run.standing(self._sites)):
            x = self._column(number, len(self._sites)).center().x()
            points += [QPointF(x, points[-1].y()), QPointF(x, self._height_of(share))]
        painter.setPen(pen)
        painter.drawPolyline(QPolygonF([*points, QPointF(self._plot.right(), points[-1].y())]))

    def _draw_outcomes(self, painter: QPainter, run: Run) -> None:
        self._draw_key(painter, {"Games lost": inks.FALLEN, "Games won, by the health left": inks.HEALTH})
        shares, before = run.outcomes(), self._previous.outcomes() if self._previous else None
        step = 100 // HEALTH_BANDS
        labels = ["Fell", *(f"{low}\N{EN DASH}{low + step}%" for low in range(0, 100, step))]
        for number, label in enumerate(labels):
            column, ink = self._column(number, len(labels)), inks.HEALTH if number else inks.FALLEN
            self._draw_bars(painter, column, shares[number], before[number] if before else None, ink)
            self._write(painter, QRectF(column.left(), column.bottom(), column.width(), _BOTTOM), label)
