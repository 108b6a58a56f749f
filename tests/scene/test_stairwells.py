"""The floor is left out over stairs whose model goes down through it."""

import json

import pytest

from crawler.content.loading import load_campaign
from crawler.scene.chunks import Chunks
from crawler.world.start import new_game

STONE = {"stairs_down": "stone_stairs_down", "stairs_up": "stone_stairs_up"}


@pytest.mark.parametrize(("models", "holes"), [(STONE, {(1, 0)}), ({}, set())])
def test_only_real_stairs_down_make_a_hole(tmp_path, models, holes):
    stairs = [
        {"t": "stairs", "x": 1, "y": 0, "id": "down", "to": "below/foot"},
        {"t": "stairs", "x": 2, "y": 0, "id": "level", "to": "down"},
        {"t": "entrance", "x": 0, "y": 0},
    ]
    below = [{"t": "stairs", "x": 0, "y": 0, "id": "foot", "to": "top/down"}, {"t": "exit", "x": 2, "y": 0}]
    files = {
        "campaign": {"floors": ["top.json", "below.json"]},
        "top": {"rows": ["..."], "theme": "old", "things": stairs},
        "below": {"rows": ["..."], "things": below},
        "themes": {"version": 1, "themes": {"old": {"extends": "plant", "models": models}}},
    }
    for name, content in files.items():
        (tmp_path / f"{name}.json").write_text(json.dumps(content))
    assert Chunks(new_game(load_campaign(tmp_path), 0)).layout.holes == holes
