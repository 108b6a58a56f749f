"""Keyboard, mouse and pads, resolved to a game's own aliases. Real devices are in `ge_input.panda`."""

from ge_input.bindings import Bindings, Conflict
from ge_input.controls import CONTROLS, InputDataError, Source
from ge_input.cursor import Cursor, CursorTarget
from ge_input.frame import AliasEvent, DeviceInfo, Edge, InputFrame, Notice
from ge_input.hub import InputHub, RawDevice
from ge_input.pad_setup import PadSetup
from ge_input.pad_table import PAD_FAMILIES, PAD_ROWS, AxisWire
from ge_input.player import VIRTUAL_DEVICES, VirtualPlayer
from ge_input.tuning import Tuning
from ge_input.virtual import VirtualKeyboard, VirtualMouse, VirtualPad

__all__ = [
    "CONTROLS",
    "PAD_FAMILIES",
    "PAD_ROWS",
    "VIRTUAL_DEVICES",
    "AliasEvent",
    "AxisWire",
    "Bindings",
    "Conflict",
    "Cursor",
    "CursorTarget",
    "DeviceInfo",
    "Edge",
    "InputDataError",
    "InputFrame",
    "InputHub",
    "Notice",
    "PadSetup",
    "RawDevice",
    "Source",
    "Tuning",
    "VirtualKeyboard",
    "VirtualMouse",
    "VirtualPad",
    "VirtualPlayer",
]
