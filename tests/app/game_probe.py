"""The real `crawler play`. After a frame it answers a line on its input with what is going on, as JSON."""

import json
import select
import sys

from crawler import app
from crawler.cli import main
from crawler.world import crosshair

draw = app.Window.draw


def report(window):
    game = window.game
    party = game.world and game.world.state.party
    door = game.world and game.world.campaign.things[game.world.plan.qualified("D")]
    aimed = game.world and crosshair.current_prompt(game.world)
    across, down = window.showbase.win.get_x_size(), window.showbase.win.get_y_size()
    return {
        "window": window.showbase.win.get_window_handle().get_int_handle(),
        "panel": game.panel and game.panel.name,
        "x": party and party.x,
        "heading": party and party.heading,
        "door": door and game.world.is_open(door),
        "prompt": aimed and aimed.verb,
        "said": list(game.messages),
        "widgets": {
            widget.id: [rect.middle[0] * across / game.screen.w, rect.middle[1] * down / game.screen.h]
            for widget, rect in (game.panel.hitboxes() if game.panel else ())
        },
    }


def draw_and_answer(window, events, seconds):
    draw(window, events, seconds)
    if select.select([sys.stdin], [], [], 0)[0]:
        if sys.stdin.readline():
            print(json.dumps(report(window)), flush=True)
        else:
            window.game.session.quitting = True


app.Window.draw = draw_and_answer
main()
