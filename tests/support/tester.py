"""Plays the game that the editor has started, by real keys on a private X server."""

import subprocess


class Tester:
    """The environment's `DISPLAY` must name that server before the editor starts the game."""

    __test__ = False

    def __init__(self, author):
        self.author = author
        author.until(lambda: "floor" in self.report)
        [window] = self.xdotool("search", "--sync", "--name", "^Crawler$").split()
        self.xdotool("windowfocus", "--sync", window)

    @property
    def report(self):
        """`doing`, `floor` and `square`; and at the end `ending` and `won`."""
        return self.author.window.trial.report

    def xdotool(self, *words):
        return subprocess.run(
            ["xdotool", *words], check=True, capture_output=True, text=True, timeout=60
        ).stdout

    def tap(self, *keys):
        self.xdotool("key", "--delay", "150", *keys)
        return self

    def hold(self, key, until):
        """`until` is asked about each report."""
        self.xdotool("keydown", key)
        try:
            self.author.until(lambda: until(self.report))
        finally:
            self.xdotool("keyup", key)
        return self
