"""Plays in a real window, and prints the page on top after a few frames. With `crash`, play breaks first."""

import sys

from crawler import app
from crawler.content.loading import load_campaign
from ge_input import VirtualKeyboard

level, mode, picture = sys.argv[1:]
draw, frames = app.Window.draw, 0


def watched_draw(window, events, seconds):
    global frames
    frames += 1
    if frames == 3 and mode == "crash":
        raise RuntimeError("the lamp fell off")
    draw(window, events, seconds)
    if frames == 8:
        page = window.game.panel
        print(f"{page.title}: {page.reader.text}" if page else "no page")
        window.showbase.win.save_screenshot(picture)
        VirtualKeyboard(window.game.hub).tap("escape")
        window.game.session.quitting = mode != "crash"


app.Window.draw = watched_draw
app.play(load_campaign(level), at_title=False)
