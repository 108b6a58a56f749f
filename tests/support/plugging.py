"""Hands raw devices to the Panda3D adapter, as Panda3D does with those that are there at the start."""

from types import SimpleNamespace
from unittest import mock

from ge_input.panda import PandaInput


def plug(hub, *devices):
    showbase = SimpleNamespace(win=None, devices=SimpleNamespace(get_devices=lambda: devices))
    on_its_system = hub.pads.plug
    with mock.patch.object(
        hub.pads, "plug", lambda device, **more: on_its_system(device, device.system, **more)
    ):
        PandaInput(showbase, hub)._listener.ignore_all()
    return devices[0]
