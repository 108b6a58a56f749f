"""The panels that are open, from the bottom to the top."""

from collections.abc import Callable

from crawler.play.panel import Panel


class PanelStack(list[Panel]):
    def __init__(self) -> None:
        super().__init__()
        self.on_open: list[Callable[[], None]] = []

    @property
    def top(self) -> Panel | None:
        return self[-1] if self else None

    def find(self, kind: type[Panel]) -> Panel | None:
        for panel in self:
            if isinstance(panel, kind):
                return panel
        return None

    def open(self, panel: Panel) -> None:
        self.remove_closed()
        if not panel.repeats(self.top):
            self.append(panel)
        for listener in self.on_open:
            listener()

    def remove_closed(self) -> None:
        still_open = [panel for panel in self if panel.is_open]
        if len(still_open) < len(self):
            self[:] = still_open
            self.refresh()

    def refresh(self) -> None:
        for panel in self:
            panel.refresh()
