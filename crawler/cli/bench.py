"""`crawler bench`."""

import re
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer
from panda3d.core import load_prc_file_data

from crawler.cli.common import AsJson, Level, print_json, reporting
from crawler.cli.opening import open_with_level

if TYPE_CHECKING:
    from crawler.app import Ready
    from crawler.content.campaign import Campaign

LEAST_PIXELS, MOST_PIXELS = 64, 8192
bench = typer.Typer(no_args_is_help=True, rich_markup_mode=None)


@bench.command()
def frame(
    level: Level,
    size: Annotated[str, typer.Option(metavar="WxH", help="The picture, in pixels.")] = "1280x720",
    frames: Annotated[int, typer.Option(min=2, max=100_000, help="60 make one turn.")] = 300,
    as_json: AsJson = False,
) -> None:
    """Turn on the spot at the entrance with default graphics, and time each frame."""
    pixels = _pixels(size)
    with reporting(as_json):
        # Without these a frame would be timed as it is handed to the driver, and not as it is shown.
        load_prc_file_data("bench", "gl-finish true\nauto-flip true")
        ready, display = open_with_level(level, _get_ready, watching=True, size=pixels)
        from crawler.app import Window  # noqa: PLC0415 (the game was imported while the window opened)
        from crawler.harness.frame_bench import time_frames  # noqa: PLC0415

        game = ready.game
        window = Window(game, watching=True, size=pixels, opened=display(), prepared=ready.take_first_view())
        times = time_frames(game, window.present, window.show, frames)
        window.audio.close()
    if as_json:
        print_json(asdict(times))
    else:
        print(f"frame: median {times.median_ms} ms, 99th percentile {times.p99_ms} ms")
        print(
            f"of which Python: median {times.python_median_ms} ms, 99th percentile {times.python_p99_ms} ms"
        )
        print(f"processor time, all threads: median {times.processor_median_ms} ms")
        print(f"first frame: {times.first_frame_s} s after the process started")


def _get_ready(campaign: "Campaign") -> "Ready":
    from crawler.app import ready_to_watch  # noqa: PLC0415 (the game is imported while the window opens)

    return ready_to_watch(campaign)


def _pixels(size: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", size)
    if not found or not all(LEAST_PIXELS <= int(side) <= MOST_PIXELS for side in found.groups()):
        message = f"should read like 1280x720, with each side from {LEAST_PIXELS} to {MOST_PIXELS}"
        raise typer.BadParameter(message, param_hint="--size")
    return int(found[1]), int(found[2])
