"""Indexes and recalled decisions give what a fresh look would, however the state is changed."""

from crawler.battle.bots import GreedyBot, best_use
from crawler.rules.decision import MOST_UNSORTED
from crawler.world.attributes import attribute, modified
from crawler.world.offers import offers
from crawler.world.state import Stack, StatusOn
from tests.support.tales import op, rule

ZAP = {"name": "Zap", "target": "solo", "use": "damage amount=4"}
FLAG = {"name": "Flag", "kind": "gear", "modifiers": "power add=2 target=allies; armor add=1 target=foes"}


def test_modifiers_follow_changes_made_straight_to_a_unit(fight):
    f = fight(ZAP, FLAG, party=["Hero", "Medic"])
    world, medic = f.world, f.world.state.party.units[1]

    def figures():
        taken = modified(world, medic, "damageTaken", 10)
        return attribute(world, medic, "power"), attribute(world, f.foe(), "armor"), taken

    GreedyBot().order(world, f.hero)
    assert figures() == (2, 1, 10)
    medic.statuses["Braced"] = StatusOn(1, 2)
    f.hero.worn.append(Stack("Flag", 1))
    assert figures() == (4, 2, 5)
    del medic.statuses["Braced"]
    f.hero.trackers["hp"] = 0
    assert figures() == (0, 0, 10)


def test_an_offer_follows_statuses_and_the_gear_that_counts_as_a_buff(fight):
    cuffs = {"name": "Cuffs", "kind": "gear", "modifiers": "armor add=1"}
    cuffed = [{"type": "has_buff", "params": {"source": "Cuffs"}}]
    forbid = rule("Battle: Cuffed", {"forbid": "Cuffed"}, decision="Battle: Action Binding", when=cuffed)
    f = fight(ZAP, cuffs, hero={"Worn": []}, rules=[forbid])
    refusals = [f.offer("Zap").refusal]
    for change in (
        lambda: f.hero.statuses.update(Stunned=StatusOn(1, 2)),
        f.hero.statuses.clear,
        lambda: f.hero.worn.append(Stack("Cuffs", 1)),
    ):
        change()
        refusals.append(f.offer("Zap").refusal)
    assert refusals == ["", "Stunned", "", "Cuffed"]


def test_a_decision_that_reads_the_unit_or_a_flag_is_asked_afresh(fight):
    def boost(name, value, when):
        return rule(name, op("modify", property="power", value=value), decision="Unit: Modifiers", when=when)

    rules = [boost("Unit: Hurt", 1, {"unit.hp": {"lt": 10}}), boost("Unit: Told", 4, {"flag": "told"})]
    f = fight(ZAP, rules=rules)
    powers = [attribute(f.world, f.hero, "power")]
    f.hero.trackers["hp"] = 5
    powers.append(attribute(f.world, f.hero, "power"))
    f.world.state.flags.add("told")
    assert [*powers, attribute(f.world, f.hero, "power")] == [0, 1, 5]


def test_a_recalled_decision_counts_each_time_and_its_traces_stay_bounded(fight):
    world = fight(ZAP).world
    before, times = world.traces.fired["Battle: Damage"], 2 * MOST_UNSORTED + 5
    decisions = [world.decide("Battle: Damage") for _ in range(times)]
    assert len(world.traces.unsorted) <= MOST_UNSORTED
    assert world.traces.fired["Battle: Damage"] == before + times
    assert world.traces.recent[-1] is world.traces.last["Battle: Damage"] is decisions[-1]


def test_weighing_gives_the_same_worths_and_counts(fight):
    f = fight(ZAP, FLAG, foes=["Dummy", "Dummy"])
    world = f.world

    def weigh():
        before = world.used["Flag"], world.traces.fired["Unit: Modifiers"]
        uses = [best_use(world, offer) for offer in offers(world, f.hero)]
        return uses, world.used["Flag"] - before[0], world.traces.fired["Unit: Modifiers"] - before[1]

    plainly = weigh()
    with world.weighing():
        assert weigh() == plainly
    assert plainly[1] > 0
