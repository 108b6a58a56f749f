"""What `Battle: Target Resolution` can read."""

import pytest

from crawler.battle import turns
from crawler.content.checks import check_level
from crawler.world.state import Order
from tests.support.tales import rule

SPRAY = {"name": "Spray", "target": "solo:2,1..3", "units": 9, "use": "damage amount=1"}
REST = {"name": "Rest", "use": "heal amount=1"}


def forbidding(when):
    return [rule("Battle: No", {"forbid": "No"}, decision="Battle: Target Resolution", when=when)]


@pytest.mark.parametrize(
    ("when", "refused"),
    [
        ({"ability.hasTargetExpression": True}, ["Spray"]),
        ({"ability.hasTargetExpression": False}, ["Rest"]),
        ({"actor.Name": "Hero", "ability.kind": "ability"}, ["Spray", "Rest"]),
        ({"actor.Name": "Dummy"}, []),
        ({"availableUnits": 3}, ["Spray"]),
        ({"availableUnits": {"lt": 3}}, ["Rest"]),
        ({"availableClusters": 1, "ability.units": 9}, ["Spray"]),
    ],
)
def test_it_reads_the_ability_the_actor_and_who_is_available(fight, when, refused):
    f = fight(SPRAY, REST, foes=["Dummy"] * 3, rules=forbidding(when))
    assert [name for name in ("Spray", "Rest") if f.offer(name).refusal == "No"] == refused
    assert [each for each in check_level(f.tale.folder) if each.code == "unknown-context-key"] == []


def test_it_is_asked_again_as_picks_add_to_the_pending_depletion(fight):
    f = fight(SPRAY, foes=["Dummy"] * 3, rules=forbidding({"pendingDepletion": {"gt": 4}}))
    assert (
        turns.give_order(f.world, Order(f.hero.id, "Spray", "solo", [f.foe(n).id for n in (1, 2, 3)])) == "No"
    )
    f.play("Spray", 1, 2)
    assert [f.foe(n).hp for n in (1, 2, 3)] == [39, 39, 40]
