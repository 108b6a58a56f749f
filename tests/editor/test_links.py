"""Links as data, and wiring by the declarations."""

import json

import pytest

from crawler.content.loading import load_campaign
from crawler.editor.model.links import End, can_wire, links, unwire, valid_targets, why_not, wire
from crawler.editor.model.project import Project, Refused
from crawler.fixtures.machine import Travel
from tests.support.sheets import copy_shipped, played
from tests.support.tales import op, rule, sheet, switch

STAIRS = {"t": "stairs"}


def told(project):
    def name(end):
        return end.thing or "{},{}".format(*end.square)

    return {f"{name(link.source)} {link.sort} {name(link.target)}" for link in links(project)}


def hall(thing="", square=None):
    return End("hall", thing, square)


@pytest.mark.parametrize("name", ["fixture_hall", pytest.param("breakout_site", marks=pytest.mark.slow)])
def test_the_wires_stairs_and_landings_are_those_that_the_game_has(tmp_path, name):
    campaign = load_campaign(folder := copy_shipped(name, tmp_path))
    found = [("/".join(link.source[:2]), link) for link in links(Project(folder))]
    works = {(source, "/".join(link.target[:2])) for source, link in found if link.sort == "works"}
    assert works == {
        (w.switch, each.id) for each in campaign.things.values() for w in campaign.wires_to(each)
    }
    ways = {
        (s, link.target.floor, link.target.square) for s, link in found if link.sort in ("stairs", "landing")
    }
    effects = ((name, each) for name, machine in campaign.machines.items() for each in machine.effects())
    travels = {(name, *each.to[:2]) for name, each in effects if isinstance(each, Travel)}
    assert travels <= ways
    assert all(
        campaign.things[name].thing.t == "stairs" for name, *_ in ways - travels
    )  # The feet of one-way ones.


def test_links_through_flags_rules_scripts_and_talk(level):
    legend = {
        "L": switch("open", flag="lit"),
        "A": {"t": "door", "opens_when": {"all": [{"flag": "lit"}, {"flag": "told"}]}},
        "p": {"t": "prop", "script": {"when": {"flag": "lit"}, "then": [op("work", thing="D", do="open")]}},
        "H": {"t": "actor", "actor": "Warden"},
    }
    reply = {
        "text": "Go",
        "then": [op("setFlag", flag="told"), op("give", item="Brass Key"), op("lookAt", thing="K")],
    }
    sections = {"conversations": {"ward": {"start": {"text": "Well?", "options": [reply]}}}}
    folder = level("ELApHDKk.X", sections=sections, actors=[{"Name": "Warden", "Talk": "ward"}], **legend)
    rules = [
        rule(
            "Ambush", op("spawn", actor="Husk", at=[8, 0]), trigger={"event": "flag_changed", "flag": "lit"}
        ),
        rule("Trip", op("moveParty", to="0,0"), trigger={"event": "square_entered", "at": [8, 0]}),
    ]
    (folder / "hall.conditions.json").write_text(json.dumps({"conditions": rules}))
    assert told(Project(folder)) == {
        *("L opens_when A", "H opens_when A", "L trigger p", "p script D", "H conversation K"),
        *("k key K", "H key K", "L script 8,0", "8,0 script 0,0"),
    }


def test_only_what_the_declaration_allows_can_be_wired(level):
    legend = {
        "L": switch("open"),
        "b": switch("open", kind="button"),
        "O": {"t": "block"},
        "A": {"t": "teleporter"},
    }
    project = Project(level("ELbDTOWA#.", **legend))
    assert {end.thing for end in valid_targets(project, hall("L"), "hall")} == {"D", "T", "A"}
    assert {end.thing for end in valid_targets(project, hall("b"), "hall")} == {"D", "T", "A", "O"}
    assert {end.square[0] for end in valid_targets(project, hall("A"), "hall")} == {0, 1, 2, 4, 5, 9}
    assert "only a button" in why_not(project, hall("L"), hall("O"))
    assert not can_wire(project, hall("D"), hall("L")) and not can_wire(project, hall("L"), hall("", (9, 0)))
    with pytest.raises(Refused, match="rock"):
        wire(project, hall("A"), hall("", (8, 0)))


def test_wires_across_floors_work_in_the_game(level):
    crypt = sheet("U.DA.", U=STAIRS, A={"t": "teleporter"})
    project = Project(level("EL.N\n..##", L=switch("open"), N=STAIRS, floors={"crypt": crypt}))
    wire(project, hall("L"), End("crypt", "D"))
    wire(project, hall("N"), End("crypt", "U"))
    wire(project, End("crypt", "A"), hall("", (0, 1)))
    assert not can_wire(project, hall("L"), End("crypt", "D"))
    tale = played(project).do("use L; walk 3,0; expect floor crypt; walk 1,0; walk 0,0; expect floor hall")
    tale.do("walk 2,0; walk 3,0; walk 3,0; expect floor hall; expect at 0,1")


def test_stairs_that_are_wired_anew_leave_their_old_partner(level):
    project = Project(level("EABC", A=STAIRS, B=STAIRS, C=STAIRS))
    wire(project, hall("A"), hall("B"))
    wire(project, hall("C"), hall("B"))
    assert told(project) == {"B stairs C", "C stairs B"}
    unwire(project, links(project)[0])
    assert not project.is_edited


def test_each_sort_of_wire_can_be_cut_but_a_scripts(level):
    legend = {
        "A": {"t": "door", "opens_when": {"any": [{"thrown": "L"}, {"flag": "lit"}]}},
        "M": switch("open", flag="lit", script={"then": [op("lookAt", thing="D")]}),
        "O": {"t": "teleporter", "to": "0,0"},
    }
    project = Project(level("ELMDAKkO", **legend))
    assert len(links(project)) == 6
    for left in range(5, 0, -1):
        unwire(project, next(link for link in links(project) if link.can_be_cut))
        assert len(links(project)) == left
    with pytest.raises(Refused, match="script"):
        unwire(project, links(project)[0])
