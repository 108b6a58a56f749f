"""Menu sounds, told from how the open panels have changed, so that every device sounds alike."""

from collections.abc import Sequence

from crawler.play.panel import Panel


class MenuWatcher:
    def __init__(self) -> None:
        self._panels: list[Panel] | None = None
        self._focus: object = None

    def update(self, panels: Sequence[Panel], world_changed: bool) -> list[str]:
        """The cues that are due."""
        before, focus = self._panels, self._focus
        self._panels, self._focus = list(panels), panels[-1].focus if panels else None
        if before is None:
            return []
        if self._panels == before:
            return ["menu_move"] if self._focus != focus else []
        went_back = not world_changed and all(panel in before for panel in panels)
        return ["menu_back" if went_back else "menu_accept"]
