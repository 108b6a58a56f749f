"""Areas are joined into halls only where that changes nothing that the able party can reach."""

import pytest

from crawler.authoring.proving.diagrams import Diagrams
from crawler.authoring.proving.model import Model
from crawler.authoring.proving.proof import BUDGET
from crawler.authoring.proving.reachability import reachable
from crawler.authoring.proving.relevance import Relevance
from crawler.authoring.proving.situation import Subject
from crawler.authoring.proving.sources import Sources
from crawler.authoring.proving.variables import Variables
from crawler.content.loading import load_campaign
from tests.authoring.proving.random_mechanisms import write_random_mechanisms
from tests.support.tales import sheet, switch, write_campaign


def model_of(folder):
    campaign = load_campaign(folder)
    relevance = Relevance(Sources(campaign, campaign.default_difficulty))
    return Model(Subject(Variables(relevance, Diagrams(BUDGET))))


def reachable_area_by_area(model):
    diagrams = model.diagrams
    clocks = diagrams.set_of(diagrams.unwatched)
    found, before = dict.fromkeys(model.moves_from, diagrams.false), None
    found[model.opening] = model.start.as_set(diagrams).exists(clocks)
    while found != before:
        before = dict(found)
        for move in model.moves:
            found[move.target] |= move.event.after(found[move.source] & move.able).exists(clocks)
    return found


def test_a_hall_ends_at_a_door_and_where_a_timer_must_have_run_out(tmp_path):
    art = "LE..D" + "." * 20 + "Xa"  # Where the teleporter lands, a new area begins.
    legend = {"L": switch("open", "D", seconds=3), "a": {"t": "teleporter", "to": "23,0"}}
    model = model_of(write_campaign(tmp_path, {"hall": sheet(art, **legend)}))
    first, second, past_the_door, far = (model.areas.at("hall", (x, 0)) for x in (2, 3, 5, 23))
    hall_of = model.halls.of
    assert first is not second and hall_of[first] is hall_of[second]
    assert len({hall_of[second], hall_of[past_the_door], hall_of[far]}) == 3
    assert reachable(model, model.opening, model.start) == reachable_area_by_area(model)


@pytest.mark.parametrize("seed", range(8))
def test_the_same_states_are_reached_as_area_by_area(tmp_path, seed):
    model = model_of(write_random_mechanisms(tmp_path / "campaign", seed))
    assert reachable(model, model.opening, model.start) == reachable_area_by_area(model)
