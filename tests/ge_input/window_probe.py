"""A real window with a hub in it. It answers each line on stdin with a line of JSON."""

import json
import sys
import time

from direct.showbase.ShowBase import ShowBase
from panda3d.core import load_prc_file_data

from ge_input import Bindings, InputHub, VirtualPad
from ge_input.panda import PandaInput

BINDINGS = {
    "forward": ["key:w", "pad:left_stick_up"],
    "run": ["key:shift"],
    "turn": ["key:arrow_right"],
    "map": ["key:semicolon"],
    "fire": ["mouse:left"],
    "aim": ["mouse:right"],
    "next": ["mouse:wheel_down"],
}


class WindowThatIgnoresWarps:
    def __init__(self, window):
        self._window = window

    def __getattr__(self, name):
        return getattr(self._window, name)

    def move_pointer(self, device, x, y):
        return True


def main():
    load_prc_file_data(
        "", "load-display p3tinydisplay\nwin-size 400 300\nwin-origin 0 0\naudio-library-name null"
    )
    showbase = ShowBase()
    hub = InputHub(Bindings(BINDINGS))
    devices = PandaInput(showbase, hub)
    pad = VirtualPad()

    def plug():
        pad.connected = True
        pad.tilt("left", 0, 1)
        showbase.messenger.send("connect-device", [pad])

    commands = {
        "look": lambda: None,
        "capture": lambda: devices.capture_mouse(True),
        "free": lambda: devices.capture_mouse(False),
        "ignore warps": lambda: setattr(devices, "_window", WindowThatIgnoresWarps(showbase.win)),
        "plug": plug,
        "unplug": lambda: showbase.messenger.send("disconnect-device", [pad]),
        "close": devices.close,
    }
    for line in sys.stdin:
        commands[line.strip()]()
        frames = []
        for _ in range(8):
            time.sleep(0.004)
            showbase.task_mgr.step()
            devices.update()
            frames.append(hub.poll(0.001))
        report = {
            "window": showbase.win.get_window_handle().get_int_handle(),
            "edges": [f"{event.alias} {event.edge}" for frame in frames for event in frame.events],
            "held": sorted(frames[-1].held_aliases),
            "delta": [sum(frame.mouse_delta[axis] for frame in frames) for axis in (0, 1)],
            "focus_lost": any(frame.focus_lost for frame in frames),
            "notices": [notice.kind for frame in frames for notice in frame.notices],
            "text": "".join(frame.text for frame in frames),
            "cursor": hub.cursor.position,
            "mode": devices.mouse_mode,
            "labels": [hub.label("forward"), hub.label("map")],
        }
        print(json.dumps(report), flush=True)


if __name__ == "__main__":
    main()
