"""`play --watch`."""

import json

import pytest

from crawler.authoring.new_campaign import new_campaign
from crawler.authoring.reloading import Reloader
from tests.support.tales import Tale, rule


class Watched(Tale):
    def __init__(self, folder, tiled=False):
        self.drawing = new_campaign(folder, tiled)
        super().__init__(folder)
        self.reloader = Reloader(self.game)
        self.do("use switch@3,1; walk 6,2")

    def save(self, path, text):
        """And plays on for a second."""
        path.write_text(text)
        for _ in range(60):
            self.reloader.update()
            self.controller.tick()
        return self

    def redraw(self, old, new):
        assert old in self.drawing.read_text()
        return self.save(self.drawing, self.drawing.read_text().replace(old, new))


@pytest.fixture
def t(tmp_path):
    return Watched(tmp_path / "mine")


def test_a_saved_drawing_is_in_the_game_within_a_second_and_the_party_stays(t):
    before = (t.party.x, t.party.y, t.party.heading)
    t.do("expect not route 11,2").redraw("door key=Keycard", "door")
    assert (t.party.x, t.party.y, t.party.heading) == before and t.game.alert == ""
    t.do("expect said Reloaded; expect open door@4,2; walk 11,2; expect won")


def test_a_saved_tileset_or_a_new_tiled_project_is_in_the_game_too(tmp_path):
    t = Watched(tmp_path / "mine", tiled=True)
    way_out = {"name": "exit", "type": "class", "members": [{"name": "id", "value": "gate"}]}
    t.save(t.folder / "game.tiled-project", json.dumps({"propertyTypes": [way_out]}))
    assert '"gate"' in (t.folder / "cellar.json").read_text()
    tileset = t.folder / "crawler.tsx"
    t.do("expect not route 11,2").save(tileset, tileset.read_text().replace('type="door"', 'type="light"'))
    t.do("walk 11,2; expect won")


def test_saved_rules_and_abilities_apply(t):
    shy = rule("Interaction: Shy", {"refuse": "Shy"}, decision="Interaction: Prompt", priority=999)
    t.save(t.folder / "conditions.json", json.dumps({"conditions": [shy]}))
    t.do("use door@8,2; expect prompt Shy")
    t.save(t.folder / "abilities.csv", "name,kind\nLantern,item\n")
    assert "Lantern" in t.game.campaign.abilities


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("conditions.json", '{"conditions": [}', "line 1"),
        ("abilities.csv", "name,kind\nLantern,itme\n", "item"),
    ],
)
def test_a_broken_file_shows_its_error_and_play_goes_on_until_it_is_mended(t, name, text, cause):
    world = t.world
    t.save(t.folder / name, text)
    assert name in t.game.alert and cause in t.game.alert and t.world is world
    t.do("walk 7,3").save(t.folder / name, "{}" if name.endswith("json") else "name\n")
    assert t.game.alert == "" and t.party.square == (7, 3)


def test_a_party_that_is_walled_in_by_an_edit_is_moved_clear(t):
    t.redraw("door a,.,.,.", "door a,.,#,.")
    assert t.party.square != (6, 2) and t.do("walk 7,3")


def test_a_warning_is_told_and_does_not_stop_the_reload(t):
    t.save(
        t.folder / "conditions.json", json.dumps({"conditions": [rule("Story: A", decision="Door: Swang")]})
    )
    assert t.do("expect said Reloaded; expect said 'did you mean `Door: Swing`'").game.alert == ""
