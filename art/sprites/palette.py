"""The colours of the 2D art, which follow those of the models."""

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float32]

STEEL, IRON, DARK, BLACK = "a4acb4", "5c646c", "30343a", "101014"
WHITE, BONE, CANVAS, BRASS, RUST = "e4e4dc", "e8dcbc", "a09878", "d8aa48", "94542e"
RED, ORANGE, YELLOW, OLIVE, TEAL, BLUE, NAVY = (
    "d03a2c",
    "e07a2a",
    "ecbc28",
    "74804a",
    "3c9490",
    "4a7cc0",
    "3c4c70",
)
MEAT, GORE, RAW, FAT, VEIN, MAW = "b02c30", "6a1018", "dc6a62", "e0b48c", "74386c", "1e0408"
SKIN, PALE, BILE, SHELL = "b8a490", "c4c4c4", "94983c", "7c4430"
LEATHER, OAK, STONE, BRONZE, WEED, SEA_LIGHT = "6c4628", "9c6c38", "848888", "a87c3c", "3c6838", "70e0d0"
FLARE, AMBER, EMBER, ALARM = "fff6d0", "ffb030", "f85c14", "ff3828"
ACID, GREEN, CYAN, ICE, PINK, VIOLET = "b4f030", "40ec80", "50d8ff", "c8f0ff", "ff68c8", "a878ff"


def rgb(colour: str) -> Field:
    return np.array(list(bytes.fromhex(colour)), np.float32) / 255
