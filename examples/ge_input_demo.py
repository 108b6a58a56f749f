"""Shows what ge_input makes of your keyboard, mouse and pads: `python examples/ge_input_demo.py`."""

from direct.gui.OnscreenText import OnscreenText
from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import ClockObject, TextNode

from ge_input import Bindings, InputHub
from ge_input.panda import PandaInput

BINDINGS = Bindings(
    {
        "Forward": ["key:w", "pad:left_stick_up"],
        "Back": ["key:s", "pad:left_stick_down"],
        "Rumble": ["mouse:left", "pad:r2"],
        "Jump": ["key:space", "pad:confirm"],
        "Dash": ["key:w>key:w", "pad:dpad_up>pad:dpad_up"],
        "Rebind Jump": ["key:control+key:r", "pad:back+pad:north"],
        "Set up pad": ["key:f2", "pad:start"],
        "Quit": ["key:escape", "pad:back+pad:start"],
    }
)


class Demo:
    def __init__(self, showbase: ShowBase) -> None:
        self.showbase = showbase
        self.hub = InputHub(BINDINGS)
        self.devices = PandaInput(showbase, self.hub)
        self.news = ""
        showbase.set_background_color(0.05, 0.06, 0.08)
        self.text = OnscreenText(pos=(-1.2, 0.85), fg=(1, 1, 1, 1), align=TextNode.A_left, mayChange=True)
        showbase.task_mgr.add(self.tick, "demo")

    def tick(self, task: Task) -> int:
        hub = self.hub
        self.devices.update()
        frame = hub.poll(ClockObject.get_global_clock().dt)
        for event in frame.events:
            self.news = f"{event.alias} {event.edge} ({event.source})"
        for notice in frame.notices:
            self.news = notice.text
        if frame.pressed("Rumble"):
            hub.rumble(0.7, 0.3)
        if frame.pressed("Rebind Jump"):
            hub.capture_next()
        if frame.captured:
            hub.bindings = hub.bindings.rebind("Jump", frame.captured)
        if frame.pressed("Set up pad") and hub.start_pad_setup() is None:
            self.news = "No pad is connected"
        if frame.pressed("Quit"):
            self.devices.close()
            self.showbase.userExit()
        lines = [f"{name} [{hub.label(name)}]  {frame.value(name):.2f}" for name in hub.bindings.aliases]
        lines += ["", f"{hub.last_device.name}, cursor at {hub.cursor.x:.2f}, {hub.cursor.y:.2f}"]
        self.text.setText("\n".join([*lines, self.prompt()]))
        return task.cont

    def prompt(self) -> str:
        if self.hub.pads.setup is not None:
            return f"Press and let go: {self.hub.pads.setup.label}"
        return "Press the new control for Jump" if self.hub.capturing else self.news


if __name__ == "__main__":
    Demo(ShowBase()).showbase.run()
