"""Battles and what they leave. A Hero of 50 hp meets two Dummies of 40, which poke for 2. Hit does 10."""

from crawler.battle import intents, turns
from crawler.battle.bots import GreedyBot
from crawler.battle.planner import PlannerBot
from crawler.world import offers
from crawler.world.attributes import attribute
from crawler.world.forecast import forecast
from crawler.world.inventory import held
from crawler.world.state import Order
from tests.rules.op_cases.case import about, between, cases_of, holds, holds_after, seconds_until
from tests.support.fights import POKE, Fight
from tests.support.scenes import battle, lane, scene
from tests.support.tales import actor


def awaits_orders(t):
    return turns.awaits_orders(t.world)


def seconds_of_the_opposition(f):
    return seconds_until(f.tale.do("choose end_turn"), awaits_orders)


def harm_before_the_first_orders_and_the_second(t):
    def harm():
        return 28 + 4 - t.until(lambda: awaits_orders(t)).hero.hp - t.hero.trackers["shield"]

    first = harm()
    t.do("choose end_turn")
    return first, harm()


def seconds_until_caught_again(f):
    f.tale.do("choose flee").until(lambda: not f.tale.state.battle)
    return seconds_until(f.tale, holds("battle"))


def foes_after_hitting_both(f):
    """Hit has one unit, and each pick costs one."""
    turns.give_order(f.world, Order(f.hero.id, "Hit", "solo", [f.foe(1).id, f.foe(2).id]))
    f.await_orders()
    return f.foe(1).hp, f.foe(2).hp


def who_can_be_hit(f):
    hit = f.offer("Hit")
    return sorted(unit.name for unit in offers.candidates(f.world, hit, hit.modes[0]))


def blows_in_twelve_turns(tale, rules):
    slap = {"name": "Slap", "target": "solo", "use": "damage amount=3"}
    f = Fight(tale, slap, rules=rules, dummy={"Abilities": ["Poke", "Slap"]})
    for _ in range(12):
        f.pass_turn()
    return {event.detail for event in f.tale.happened("acted")}


def who_begins_the_second_round(f):
    panel = f.play("Hit", 1).pass_turn().tale.game.panel
    return panel.grids and panel.unit.name


def killed(look, **dummy):
    """One Dummy falls, worth 20 XP and 4 Essence."""
    frail = {"Attributes": {"hpMax": 1}, "XP": 20, "Essence": 4, **dummy}
    return battle(lambda f: look(f.play("Hit", 1)), foes=["Dummy"], dummy=frail)


FOES = battle(lambda f: len(f.tale.state.battle.foes))
TIMED = battle(seconds_of_the_opposition)
SURPRISED = scene(
    "######\n#E..H#\n######",
    "shoot H",
    harm_before_the_first_orders_and_the_second,
    H=actor("Husk", "east", Abilities=["Poke"]),
    abilities=[POKE],
)
STUNNED = battle(lambda f: f.pass_turn().hero.hp, dummy={"Flags": ["Hostile", "Stunned"]})
ORDERS_SHOWN = battle(
    lambda f: len(intents.planned(f.world, f.foe())), dummy={"Attributes": {"hpMax": 40, "actionsMax": 2}}
)
FORECAST_OF_A_HIT = battle(
    lambda f: forecast(f.world, f.hero, f.offer("Hit").steps, [f.foe()])[0].amount,
    dummy={"Modifiers": [{"property": "damageTaken", "operation": "multiply", "value": 2, "tag": "kinetic"}]},
)


def shots_left_after_the_battle(tale, rules):
    shot = {"name": "Shot", "target": "solo", "units": 3, "use": "damage amount=99"}
    f = Fight(tale, shot, rules=rules).play("Shot", 1)
    return f.hero.ready[0].amount


def medkits_bought(tale, rules):
    t = tale("#####\n#E.T#\n#####", T=actor("Trader", Pack={"Medkit": 9}), essence=200, rules=rules)
    return held(t.do("use T\noutfit").world, "Medkit")


def first_order_of(bot):
    """With a grenade that would end the fight, and a blow that would take four turns."""

    def play(tale, rules):
        hit = {"name": "Hit", "target": "solo", "use": "damage amount=10"}
        bomb = {"name": "Bomb", "kind": "item", "target": "solo", "use": "damage amount=40", "appraisal": 2}
        f = Fight(tale, hit, bomb, rules=rules, hero={"Pack": {"Bomb": 1}})
        return bot().order(f.world, f.hero).offer

    return play


ONE_PRESS = battle(lambda f: f.tale.do("press Action A") and f.foe().hp, foes=["Dummy"])
SECOND_ROUND = battle(who_begins_the_second_round, party=["Hero", "Medic"])
COURSE = [
    *cases_of("Battle: Refill", ("refill", False, shots_left_after_the_battle, 3, 2)),
    *cases_of(
        "Bot: Weights",
        ("greedy", {"item": 100}, first_order_of(GreedyBot), "Bomb", "Hit"),
        ("planner", {"essence": 100}, first_order_of(PlannerBot), "Bomb", "Hit"),
        ("shopper", {"medicine": 5}, medkits_bought, 2, 5),
    ),
    *cases_of(
        "Battle: Line-Up",
        ("joinRadius", 0, FOES, 2, 1),
        ("mostFoes", 1, FOES, 2, 1),
        ("turnSeconds", 3, TIMED, about(2 * 0.9), about(2 * 3)),
    ),
    *cases_of(
        "Battle: Team Phase Order",
        ("phaseOrder", ["Opposition Unit", "Player Unit"], battle(lambda f: f.hero.hp), 50, 50 - 2 * 2),
        ("oppositionTurnMode", "all-at-once", TIMED, about(2 * 0.9), about(0)),
    ),
    *cases_of("Battle: Opening", ("skipFirstPhase", "Player Unit", SURPRISED, (0, 0), (2, 2 + 2))),
    *cases_of(
        "Battle: Turn Start", ("adjust", {"amount": 10}, battle(lambda f: f.hero.trackers["heat"]), 0, 10)
    ),
    # An action that costs nothing does not end the turn.
    *cases_of(
        "Battle: Action Binding",
        ("actionCost", 0, battle(lambda f: f.play("Hit", 1).hero.hp), 50 - 2 * 2, 50),
    ),
    *cases_of("Battle: Stunned Units Cannot Act", ("forbid", None, STUNNED, 50, 50 - 2 * 2)),
    *cases_of(
        "Battle: Flee",
        ("fleeChance", 0.1, battle(lambda f: turns.flee_chance(f.world)), 0.7, 0.1),
        # With this seed the first try works.
        (
            "graceSeconds",
            2,
            battle(seconds_until_caught_again, seed=1),
            between(4.95, 5.2),
            between(1.95, 2.2),
        ),
    ),
]

MODES = battle(lambda f: [(mode.mode, mode.most) for mode in f.offer("Hit").modes])
WITH_AN_OGRE = battle(
    who_can_be_hit, foes=["Dummy", "Ogre"], actors=[{"Name": "Ogre", "Flags": ["Hostile", "Big"]}]
)
# One Dummy falls, which leaves the other 4 - 3 morale.
ROUTED = battle(lambda f: f.play("Hit", 1).foe(2).fled, dummy={"Attributes": {"hpMax": 10, "moraleMax": 4}})
BLOWS = [
    *cases_of(
        "Battle: Target Resolution",
        ("parseTargetExpression", None, MODES, [("solo", 2), ("cluster", 1)], [("solo", 1)]),
        ("resolveAvailableUnits", None, battle(lambda f: f.offer("Raise").refusal), "No target", ""),
        ("respectPendingDepletion", False, battle(foes_after_hitting_both), (40, 40), (30, 30)),
        ("forbid", "Not here", scene("#E.H#", "wait 5", awaits_orders), True, False),
    ),
    *cases_of("Battle: Policy", ("policy", "greedy", blows_in_twelve_turns, {"Poke", "Slap"}, {"Slap"})),
    *cases_of(
        "Battle: Orders",
        ("skipLonePick", True, ONE_PRESS, 40, 30),
        ("startFromFirstUnit", True, SECOND_ROUND, "Medic", "Hero"),
    ),
    *cases_of("Battle: Intents", ("binding", True, ORDERS_SHOWN, 1, 2)),
    *cases_of("Battle: Weaknesses", ("learnWeaknesses", True, FORECAST_OF_A_HIT, 20, 10)),
    *cases_of("Battle: Protection", ("protectedBy", "Big", WITH_AN_OGRE, ["Dummy", "Ogre"], ["Ogre"])),
    *cases_of(
        "Battle: Damage", ("leastDamage", 5, battle(lambda f: f.pass_turn().hero.hp), 50 - 2 * 2, 50 - 2 * 5)
    ),
    *cases_of("Battle: Morale", ("moraleLoss", 4, ROUTED, False, True), ("flightAt", 1, ROUTED, False, True)),
]

ESSENCE = killed(lambda f: f.tale.party.essence)
GROWN = killed(lambda f: (f.hero.level, f.hero.xp))
REMAINS = killed(lambda f: f.tale.actor("1:remains").unit.name, Pack={"Scrap": 1})
HP_MAX = lane(".", ".", "wait 0", lambda t: attribute(t.world, t.hero, "hpMax"))
RESULTS_SHOWN = lane(".", "m", "wait 0", holds_after("attack m", "panel Results"))
SPOILS = [
    *cases_of(
        "Battle: Rewards",
        ("xpRate", 0.5, GROWN, (1, 20), (1, 10)),
        ("essenceRate", 3, ESSENCE, 4, 4 * 3),
        ("showResults", True, RESULTS_SHOWN, False, True),
    ),
    # The step that refilled the shield, by 999.
    *cases_of("Battle: Aftermath", ("adjust", {"attribute": "essence"}, ESSENCE, 4, 4 + 999)),
    *cases_of("Actor: Remains", ("leaveActor", "Chest", REMAINS, "Body Bag", "Chest")),
    *cases_of("Unit: Levels", ("xpPerLevel", 6, GROWN, (1, 20), (3, 20 - 6 - 2 * 6))),
    # The built-in modifier multiplies.
    *cases_of(
        "Unit: Modifiers", ("modify", {"property": "hpMax", "value": 5, "while": {}}, HP_MAX, 28, 28 * 5)
    ),
]

CASES = [*COURSE, *BLOWS, *SPOILS]
