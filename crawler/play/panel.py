"""A panel is a list of widgets with one in focus. Every device works it through the same few methods."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Widget:
    id: str
    label: str
    activate: Callable[[], object]


class Panel:
    name = ""
    pauses = True  # The world stands still while it is open.
    closable = True

    def __init__(self) -> None:
        self.focus = 0
        self.is_open = True

    def widgets(self) -> list[Widget]:
        return []

    def focused(self) -> Widget | None:
        widgets = self.widgets()
        return widgets[self.focus % len(widgets)] if widgets else None

    def back(self) -> None:
        self.is_open = not self.closable
