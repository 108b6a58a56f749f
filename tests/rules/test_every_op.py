"""Editing a rule changes the game. Each case plays a scene twice, and changes one op of one built-in rule.

The ops that only input and panels read are tested in tests/play/test_panel_ops.py.
"""

import pytest

from crawler.battle import turns
from crawler.content.decisions import STEPS, VOCABULARY
from crawler.world import inventory, offers, score, trade
from crawler.world.attributes import attribute
from crawler.world.music import wanted_music
from crawler.world.paths import party_route
from crawler.world.state import Order
from tests.support.scenes import (
    BUILT_IN,
    CHEST,
    CRAWL,
    FIRE,
    GAP,
    GRANTED,
    IN_PANELS,
    LOST,
    MUSIC,
    PANEL,
    ROUND,
    SEEN,
    SHAKEN,
    SWING,
    TIMED,
    TRAP,
    WALK,
    alpha,
    battle,
    edited,
    husk,
    killed,
    lane,
    overlap,
    packs,
    party_x,
    prompt,
    scene,
    traded,
    unlocked,
    veiled,
)
from tests.support.tales import actor, op, rule, switch

# The rule, the op, its new fields (None removes it), and the scene.
CASES = [
    ("Movement: Speeds", "speed", 1, WALK),
    ("Movement: Fit", "partyWidth", 0.4, lane("W", ".", "hold Move Forward 4", party_x)),
    ("Movement: Fit", "partyHeight", 1, CRAWL),
    (
        "Movement: Fit",
        "crouchHeight",
        1.2,
        lane("~", ".", "wait 0", lambda t: party_route(t.world, [(7, 1)])),
    ),
    ("Movement: Fit", "gapMargin", 0.7, GAP),
    (
        "Movement: Fit",
        "flyersPassGaps",
        True,
        lane("B", "F", "walk 4,1; wait 6", lambda t: bool(t.state.battle)),
    ),
    ("Sight: Exclusion List", "seeThrough", [], SEEN),
    ("Sight: Automap", "mapRange", 4, lane(".", ".", "wait 0", lambda t: t.state.seen)),
    ("Shot: Exclusion List", "shootThrough", [], FIRE),
    ("Interaction: Reach", "reach", 0.5, scene("####\n#ED#\n####", "hold Move Forward 0.1", prompt)),
    ("Interaction: Discovery", "discoverWithin", 0.5, PANEL),
    ("Interaction: Discovery", "discoveryText", "Aha", PANEL),
    ("Interaction: Open Door", "offer", None, SWING),
    ("Interaction: Sealed", "refuse", "Welded", scene("####\n#ES#\n####", "use S", prompt)),
    ("Door: Swing", "swingSeconds", 5, SWING),
    (
        "Door: Swing",
        "passableAt",
        1,
        scene("#####\n#ED.#\n#####", "hold Move Forward 1; use D; hold Move Forward 0.7", party_x),
    ),
    ("Trap: Strike", "rearmSeconds", 0.5, TRAP),
    ("Trap: Strike", "damage", {"amount": 1}, TRAP),
    ("Weapon: Field Shot", "shotSeconds", 2, FIRE),
    ("Weapon: Field Shot", "shotSpeed", 2, FIRE),
    ("Weapon: Field Shot", "shotHeat", 1, FIRE),
    ("Weapon: Field Shot", "coolRate", 0, FIRE),
    ("Weapon: Field Hit", "damage", {"amount": 1}, FIRE),
    ("Actor: Receiver Trait Merge", "mergeGranterTraits", None, GRANTED),
    ("Actor: Receiver Trait Merge", "evaluateWithMergedActor", False, GRANTED),
    ("Actor: Mask Visibility Filter", "compareMask", {"left": "player.Name"}, veiled(alpha)),
    ("Actor: Mask Visibility Filter", "setMaskMode", {"allowed": ["reveal-matching"]}, veiled(alpha)),
    ("Actor: Mask Visibility Filter", "applyVisibilityFilter", None, veiled(alpha)),
    ("Actor: Mask Visibility Filter", "preserveActorLogic", False, veiled(husk, "walk 5,1; wait 1")),
    (
        "Actor: Mask Visibility Filter",
        "preserveZIndex",
        False,
        overlap(actors=[{"Name": "Scout", "Mask": "dark"}]),
    ),
    ("Actor: Mask Visibility Filter", "maskRadius", 50, veiled(alpha)),
    ("Actor: Mask Visibility Filter", "maskFalloff", 50, veiled(alpha)),
    ("Actor: Mask Visibility Filter", "maskAlpha", 0.5, veiled(alpha)),
    ("Actor: Wake", "wakeRadius", 2, SEEN),
    ("Actor: Guard Patrol", "patrolPace", 0.1, ROUND),
    ("Actor: Guard Patrol", "patrolPause", 9, ROUND),
    ("Actor: Guard Hunt Active", "sightRange", 2, SEEN),
    (
        "Actor: Guard Hunt Active",
        "sightAngle",
        360,
        lane("W", "H", "walk 4,1; wait 1", husk, H=actor("Husk", "east")),
    ),
    (
        "Actor: Guard Hunt Active",
        "hearRange",
        40,
        scene("############\n#E........H#\n############", "face north; press Fire; wait 1", husk),
    ),
    (
        "Actor: Guard Hunt Active",
        "retargetSeconds",
        99,
        scene(
            "#######\n#E....#\n#GGGGG#\n#H....#\n#######",
            "wait 1; walk 5,1; wait 2",
            husk,
            H=actor("Husk", "north"),
        ),
    ),
    ("Actor: Guard Hunt Active", "giveUpSeconds", 99, LOST),
    ("Actor: Guard Hunt Active", "leash", 1, SEEN),
    (
        "Actor: Guard Hunt Active",
        "engageDistance",
        5,
        scene("######\n#E..H#\n######", "wait 1", lambda t: bool(t.state.battle)),
    ),
    (
        "Actor: Guard Return Oscillation Prevented",
        "calmSeconds",
        0,
        scene(
            "########\n#E.W..H#\n#.######\n#.######\n########",
            "wait 2; walk 1,3; wait 5.5; walk 2,1; wait 3",
            husk,
            H=actor("Husk", Speed=9),
        ),
    ),
    (
        "Actor: Guard Cluster",
        "clusterRadius",
        0,
        scene("########\n#E.W.mH#\n########", "wait 1", husk, H=actor("Husk", "east")),
    ),
    ("Actor: Guard Cluster", "disbandOnReturn", False, LOST),
    (
        "Actor: Follower Spacing",
        "followSpacing",
        6,
        scene("########\n#HE....#\n########", "walk 6,1; wait 4", husk, H=actor("Medic", Flags=["Follower"])),
    ),
    (
        "Actor: Remains",
        "leaveActor",
        "Chest",
        killed(lambda f: f.world.actors[-1].unit.name, Pack={"Scrap": 1}),
    ),
    (
        "Unit: Modifiers",
        "modify",
        {"property": "hpMax", "value": 5, "while": {}},
        lane(".", ".", "wait 0", lambda t: attribute(t.world, t.hero, "hpMax")),
    ),
    ("Unit: Levels", "xpPerLevel", 10, killed(lambda f: f.hero.level)),
    (
        "Inventory: Capacity",
        "partySize",
        1,
        scene("####\n#Er#\n####", "use r", lambda t: len(t.party.units), r=actor("Medic", Flags=["Recruit"])),
    ),
    ("Inventory: Capacity", "packSlots", 0, traded(1, actor("Chest", Pack={"Vest": 1}))),
    ("Inventory: Capacity", "holderSlots", 0, traded(1, selling=True)),
    (
        "Inventory: Capacity",
        "wornSlots",
        0,
        scene(
            "###\n#E#\n###",
            "wait 0",
            lambda t: trade.equip(t.world, t.hero, t.hero.pack[0]),
            actors=[{"Name": "Scout", "Pack": {"Vest": 1}}],
        ),
    ),
    ("Inventory: Float Amount Preservation", "storeAmountAs", {"type": "integer"}, unlocked()),
    (
        "Inventory: Float Amount Preservation",
        "displayCountAs",
        {"method": "exact"},
        unlocked(lambda t: inventory.shown_count(t.world, 0.5)),
    ),
    (
        "Inventory: Float Amount Preservation",
        "purgeWhenAmountLessOrEqual",
        -1,
        battle(lambda f: len(f.play("Hit", 1).hero.spent)),
    ),
    ("Inventory: Keys And Locks Float Depletion", "useFloatAmount", False, unlocked()),
    ("Inventory: Keys And Locks Float Depletion", "depleteMatchingSlot", None, unlocked()),
    (
        "Inventory: Keys And Locks Float Depletion",
        "purgeZeroUnitSlots",
        None,
        scene("#####\n#kEK#\n#####", "use k; use K", packs),
    ),
    ("Shop: Trade Bidirectional Transfer", "allowDirection", ["player-to-actor"], traded(1)),
    ("Shop: Trade Bidirectional Transfer", "useSlotMatchingReserve", False, traded(1)),
    ("Shop: Trade Bidirectional Transfer", "allowEmptySlotFallback", False, traded(1, selling=True)),
    ("Shop: Trade Bidirectional Transfer", "preserveFloatAmounts", False, traded(2)),
    ("Shop: Trade Bidirectional Transfer", "purgeZeroUnitSlots", {"scope": "party"}, traded(2)),
    ("Shop: Purge Free Transfer", "setEssenceCost", 2, traded(1, CHEST)),
    ("Shop: Prices", "buyRate", 2, traded(1)),
    ("Shop: Prices", "sellRate", 1, traded(1, selling=True)),
    ("Battle: Line-Up", "joinRadius", 0, battle(lambda f: f.tale.state.battle.foes)),
    ("Battle: Line-Up", "mostFoes", 1, battle(lambda f: f.tale.state.battle.foes)),
    ("Battle: Line-Up", "turnSeconds", 3, TIMED),
    (
        "Battle: Team Phase Order",
        "phaseOrder",
        ["Opposition Unit", "Player Unit"],
        battle(lambda f: f.hero.hp),
    ),
    ("Battle: Team Phase Order", "oppositionTurnMode", "all-at-once", TIMED),
    (
        "Battle: Opening",
        "skipFirstPhase",
        "Player Unit",
        scene(
            "######\n#E..H#\n######", "shoot H; wait 6", lambda t: t.hero.trackers, H=actor("Husk", "east")
        ),
    ),
    ("Battle: Turn Start", "adjust", {"amount": 10}, battle(lambda f: f.hero.trackers["heat"])),
    ("Battle: Action Binding", "actionCost", 0, battle(lambda f: f.play("Hit", 1).hero.hp)),
    (
        "Battle: Stunned Units Cannot Act",
        "forbid",
        None,
        battle(lambda f: f.pass_turn().hero.hp, dummy={"Flags": ["Hostile", "Stunned"]}),
    ),
    ("Battle: Target Resolution", "parseTargetExpression", None, battle(lambda f: f.offer("Hit").modes)),
    ("Battle: Target Resolution", "resolveAvailableUnits", None, battle(lambda f: f.offer("Raise").refusal)),
    (
        "Battle: Target Resolution",
        "respectPendingDepletion",
        False,
        battle(lambda f: turns.give_order(f.world, Order(f.hero.id, "Hit", "solo", ["hall/1", "hall/2"]))),
    ),
    (
        "Battle: Protection",
        "protectedBy",
        "Big",
        battle(
            lambda f: len(offers.candidates(f.world, f.offer("Hit"), f.offer("Hit").modes[0])),
            foes=["Dummy", "Ogre"],
            actors=[{"Name": "Ogre", "Flags": ["Hostile", "Big"]}],
        ),
    ),
    ("Battle: Damage", "leastDamage", 5, battle(lambda f: f.pass_turn().hero.hp)),
    ("Battle: Morale", "moraleLoss", 4, SHAKEN),
    ("Battle: Morale", "flightAt", 1, SHAKEN),
    ("Battle: Flee", "fleeChance", 0.1, battle(lambda f: turns.flee_chance(f.world))),
    (
        "Battle: Flee",
        "graceSeconds",
        0,
        battle(lambda f: bool(f.tale.do("choose flee; wait 1").state.battle), seed=1),
    ),
    ("Battle: Rewards", "xpRate", 0, killed(lambda f: f.hero.xp)),
    ("Battle: Rewards", "essenceRate", 3, killed(lambda f: f.tale.party.essence)),
    ("Battle: Aftermath", "adjust", {"attribute": "essence"}, killed(lambda f: f.tale.party.essence)),
    (
        "Story: Limits",
        "triggerDepth",
        1,
        lambda tale, rules: (
            tale("####\n#EL#\n####", L=switch("open"), rules=[*rules, *CHAIN]).do("use L").state.flags
        ),
    ),
    ("Story: Objective", "objective", "Leave", lane(".", ".", "wait 0", lambda t: score.objective(t.world))),
    ("Score: Run", "score", {"weight": 5}, lane("X", ".", "walk 5,1", lambda t: score.score_lines(t.world))),
    ("Audio: Actor BGM Crossfade", "resolveTrackPath", {"root": "music"}, MUSIC),
    ("Audio: Actor BGM Crossfade", "loop", False, MUSIC),
    ("Audio: Actor BGM Crossfade", "crossfade", {"seconds": 1}, MUSIC),
    ("Audio: Battle Music", "track", "boss", battle(lambda f: wanted_music(f.world))),
    ("Render: ZIndex", "zIndex", 1, overlap()),
    ("Render: Hitbox ZIndex Priority", "sortHitboxesBy", ["panelZ"], overlap()),
]
CHAIN = [
    rule("Story: One", op("setFlag", flag="one"), trigger="thing_used"),
    rule("Story: Two", op("setFlag", flag="two"), trigger={"event": "flag_changed", "flag": "one"}),
]


@pytest.mark.parametrize(
    ("rule_id", "name", "change", "play"), CASES, ids=[f"{case[0]} {case[1]}" for case in CASES]
)
def test_editing_the_op_changes_the_game(tale, rule_id, name, change, play):
    assert play(tale, [edited(rule_id, name, change)]) != play(tale, [])


def test_every_decision_and_op_has_a_case():
    covered = {BUILT_IN[case[0]].get("decision", case[0]) for case in CASES}
    elsewhere = [
        name
        for name in VOCABULARY.decisions
        if name.startswith(("Input:", "Movement: Auto-Walk", "Story: Script"))
    ]
    here = {name: spec for name, spec in VOCABULARY.decisions.items() if name not in elsewhere}
    assert covered == here.keys()
    assert {name for spec in here.values() for name in spec.ops} - STEPS.keys() - IN_PANELS <= {
        case[1] for case in CASES
    }
