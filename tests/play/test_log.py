"""Every line of the log names its cause."""

from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from crawler.content.loading import load_campaign
from crawler.content.walkthrough import parse_walkthrough
from crawler.harness.sim import simulate
from crawler.play import narration
from crawler.play.feed import Feed
from crawler.world.events import UnitEvent
from crawler.world.start import new_game
from crawler.world.world import World
from tests.support.tales import actor

OWN_DOING = {"acted", "joined", "earned", "levelled", "learnt"}  # These say who did what by themselves.
HIT = {"name": "Hit", "target": "solo", "use": "damage amount=10"}
CUT = {"name": "Cut", "target": "solo", "use": "damage amount=2 tag=blade; status name=Cut turns=4"}
BLEEDS = {
    "Cut": {"harmful": True, "effects": [{"trigger": "turn_ended", "then": [{"op": "damage", "amount": 1}]}]}
}
SPIKES = {"name": "Spikes", "kind": "gear", "effects": "damaged -> damage amount=3 to=instigator"}
KNITS = {"Effects": [{"trigger": "turn_started", "then": [{"op": "heal", "amount": 1}]}]}


def times(value, tag):
    return {"property": "damageTaken", "operation": "multiply", "value": value, "tag": tag}


def test_an_ability_a_status_gear_and_a_monsters_nature_are_each_named(fight):
    bleed = {**CUT, "name": "Slash"}
    f = fight(bleed, SPIKES, dummy=KNITS, sections={"statuses": BLEEDS}).play("Slash", 1)
    assert list(f.tale.game.messages)[1:] == [
        "Hero uses Slash.",
        "Hero's Slash: Dummy takes 2 damage.",
        "Hero's Slash: Dummy is Cut.",
        "Dummy's own nature: Dummy heals 1.",
        "Dummy uses Poke.",
        "Dummy's Poke: Hero takes 2 damage.",
        "Hero's Spikes: Dummy takes 3 damage.",
        "Cut: Dummy takes 1 damage.",
    ]


def test_two_equal_blows_are_two_lines_on_the_screen(fight):
    f = fight(HIT, foes=["Dummy", "Dummy"]).play("Hit", 1)
    assert [line.text for line in f.tale.game.ui.feed.lines].count("Dummy's Poke: Hero takes 2 damage.") == 2


def test_a_trap_a_shot_and_spit_are_named_in_the_field(tale):
    trap = {"t": "trap", "name": "Spike Plate"}
    t = tale("#######\n#ET.Gs#\n#######", T=trap, s=actor("Spitter", "east"))
    t.do("hold 'Move Forward' 1; shoot s; wait 5")
    for start in ("Spike Plate: Scout", "Scout's Shot: Spitter takes", "Spitter's Spit: Scout"):
        assert any(line.startswith(start) for line in t.game.messages), (start, t.game.messages)


@pytest.mark.parametrize(("factor", "word"), [(2, "20 damage. Weak!"), (0.5, "5 damage. Resisted")])
def test_a_weakness_or_resistance_is_called_out(fight, factor, word):
    f = fight(HIT, dummy={"Modifiers": [times(factor, "kinetic")]}).play("Hit", 1)
    assert f"Hero's Hit: Dummy takes {word}" in f.tale.game.messages
    assert [line.text for line in f.tale.game.ui.feed.shouts] == [word.split()[-1]]


def test_every_kind_of_event_has_words():
    assert set(narration._UNIT_WORDS) == set(get_args(get_type_hints(UnitEvent)["what"]))


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_every_event_of_a_whole_game_names_its_cause(monkeypatch, seed):
    events, emit, folder = [], World.emit, Path(__file__).parents[2] / "levels/breakout_site"
    monkeypatch.setattr(World, "emit", lambda world, event: (events.append(event), emit(world, event)))
    campaign = load_campaign(folder)
    route = parse_walkthrough((folder / "walks/direct.walk").read_text("utf-8"))
    simulate(campaign, route, 1, "greedy", seed=seed, difficulty="Easy")
    world = new_game(campaign, seed)
    caused = [each for each in events if isinstance(each, UnitEvent) and each.what not in OWN_DOING]
    assert {"hurt", "defeated", "status", "healed"} <= {each.what for each in caused}
    for event in caused:
        narration.narrate(world, event, feed := Feed())
        assert event.cause.what, event
        assert feed.messages[-1].startswith(narration._cause_words(event)), event
