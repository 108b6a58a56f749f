"""What is in reach of a party that looks level is offered, and can be seen."""

import pytest

from crawler.world.crosshair import current_prompt
from tests.support.tales import actor, rule

BARE = {"dressing": "none"}
GLANCING = {"rules": [rule("Glance", {"glanceDown": 60}, decision="Interaction: Reach", priority=110)]}
NOTE = {"t": "note", "text": "Hello"}


@pytest.mark.parametrize("field_of_view", [45, 90])
@pytest.mark.parametrize("letter", "nk")
def test_a_pickup_stays_on_the_screen_as_the_party_walks_up_to_it(film, letter, field_of_view):
    hall = film(f"E.{letter}.", BARE, GLANCING, n=NOTE)
    hall.game.settings.field_of_view = field_of_view
    for metres in (3, 2.1, 1.5, 1.0, 0.7):
        hall.stand(2 - metres / 2, 0, 270)
        hall.scene.update(hall.game, [], 0.1)
        (puppet,) = hall.scene.stage.chunks.fixture_at((2, 0)).puppets
        low, high = puppet.node.get_tight_bounds(hall.showbase.render)
        assert 0.5 < hall.scene.screen_point(*(low + high) / 2)[1] < 1
        assert bool(current_prompt(hall.tale.world)) == (metres < 3)


def test_a_note_is_read_without_looking_down(film):
    hall = film("E.n.", BARE, GLANCING, n=NOTE)
    hall.tale.do("hold Move Forward 0.7; expect prompt Read; press 'Action A'")
    assert hall.tale.party.pitch == 0 and hall.tale.state.journal == ["floor/n"]


@pytest.mark.parametrize("thing", [{"t": "switch", "kind": "floor_plate"}, actor("Chest")])
def test_what_cannot_rise_is_pointed_at_until_the_party_looks_down(film, thing):
    hall = film("E.c", BARE, GLANCING, c=thing)
    x = hall.tale.actor("c").x if thing["t"] == "actor" else 5
    for pitch, pointed in ((0, True), (-40, False)):
        hall.stand((x - 1.2 - 1) / 2, 0, 270, pitch)
        hall.scene.update(hall.game, [], 0.1)
        pointer = hall.scene.stage.pointer.node
        assert current_prompt(hall.tale.world) and pointer.is_hidden() != pointed
        assert not pointed or hall.scene.screen_point(*pointer.get_pos())


@pytest.mark.parametrize(("heading", "pitch"), [(0, 0), (90, 0), (270, 50)])
def test_a_low_thing_is_not_offered_to_a_party_that_looks_away(film, heading, pitch):
    hall = film("E.n", BARE, GLANCING, n=NOTE)
    hall.stand(1.4, 0, heading, pitch)
    assert current_prompt(hall.tale.world) is None
