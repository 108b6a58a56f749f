"""The window of `--render`, which is imported only when that is asked for."""

from typing import TYPE_CHECKING

from crawler.play.game import Game

if TYPE_CHECKING:
    from crawler.app import Window


def watching_window(game: Game) -> "Window":
    from crawler.app import Window  # noqa: PLC0415

    return Window(game, watching=True)
