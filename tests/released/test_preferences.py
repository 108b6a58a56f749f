"""The settings and bindings that the release stored keep their values."""

import json

import pytest

from crawler.content.loading import load_campaign
from crawler.content.walkthrough import parse_walkthrough
from crawler.harness.walker import Walker
from crawler.play.game import Game


def started():
    game = Game(load_campaign("fixture_hall"))
    assert game.remember() == []
    game.start()
    return game


def play(game, device, lines):
    outcome = Walker(game, device).run(parse_walkthrough("\n".join(lines)))
    assert outcome.passed, outcome.failure


def test_every_setting_keeps_its_value(released_home):
    stored = json.loads((released_home / "settings.json").read_text())
    del stored["version"]
    shown = {name: f"{value:g}" if type(value) is float else value for name, value in stored.items()}
    for _ in range(2):  # The first start writes the file anew, and the second reads that.
        play(started(), "xbox", [f"expect setting {name} {value}" for name, value in shown.items()])


def test_every_binding_keeps_its_controls(released_home):
    stored = json.loads((released_home / "bindings.json").read_text())["bindings"]
    for _ in range(2):
        bindings = started().hub.bindings.to_data()
        assert stored and {alias: bindings[alias] for alias in stored} == stored


@pytest.mark.parametrize("device", ["xbox", "keyboard"])
def test_the_journal_opens_by_the_players_controls_and_not_the_defaults(released_home, device):
    steps = ["control key:j pad:r3", "expect not panel", "control key:k pad:l3", "expect panel Journal"]
    play(started(), device, steps)
