"""Blasts, traps, doors, staggering and retreat. A Husk has 18 hp and walks 2.4 m a second."""

from crawler.world.crosshair import current_prompt
from crawler.world.events import Staggered
from tests.rules.op_cases.case import between, cases_of
from tests.support.scenes import lane, scene
from tests.support.tales import actor, op, rule, switch

ROOTED = actor("Husk", "east", Flags=["Hostile", "Rooted"])
STAGGERS = rule("Staggers", {"staggerSeconds": 0.2}, decision="Actor: Stagger", priority=1000)


def wounds(t):
    return 18 - t.actor("H").unit.hp


def with_a_wound(rule_id, play):
    """The rule as the case has it, with a step that does 1 damage."""

    def run(tale, rules):
        then = rules[0]["then"] if rules else [op("rearmSeconds", value=1.5)]
        return play(tale, [{"id": rule_id, "then": [*then, op("damage", amount=1)]}])

    return run


# The canister is about 2 m from the Husk.
BLAST = scene("##########\n#E....cH.#\n##########", "shoot c", wounds, c={"t": "canister"}, H=ROOTED)
SPAWN = rule("Spawn", op("spawn", actor="Post", at=[5, 1]), trigger="game_started")
POST = {"Name": "Post", "Receiver": "Husk", "Flags": ["Rooted"]}


def on_a_trap(tale, rules):
    t = tale("#########\n#E.#.T..#\n#########", rules=[*rules, SPAWN], actors=[POST]).do("wait 2.5")
    return 18 - t.world.actors[0].unit.hp


def in_a_doorway(tale, rules):
    """The Husk is slow enough to be in the doorway for some seconds."""
    legend = {"H": actor("Husk", Speed=0.2), "D": {"t": "door", "open": True}}
    t = tale("########\n#E..DH.#\n#L######\n########", rules=rules, L=switch("lock", "D", flag="f"), **legend)
    t.until(lambda: t.actor("H").x < 9.3)
    return wounds(t.do("flag f on; wait 2.5"))


def staggers(tale, rules):
    t = tale("########\n#E.G..H#\n########", rules=[STAGGERS, *rules], H=ROOTED).do("hold Fire 1; wait 1")
    return sum(isinstance(each, Staggered) for each in t.events)


WALKED = lane("G", "H", "shoot H; wait 1.5", lambda t: 19 - t.actor("H").x)
MENDED = lane("G", "H", "shoot H; wait 4", wounds, H=ROOTED)
NOOK = scene("########\n#E.G..H#\n######.#\n########", "shoot H; wait 3", lambda t: t.actor("H").square)

SPENT = scene("#####\n#ELD#\n#####", "use L", lambda t: current_prompt(t.world).is_calm)

CASES = [
    *cases_of("Interaction: Switch Spent", ("calm", False, SPENT, True, False)),
    *cases_of("Blast: Reach", ("blastRadius", 1.5, BLAST, 14, 0)),
    *cases_of("Blast: Hit", ("damage", {"amount": 5}, BLAST, 14, 5)),
    *cases_of(
        "Trap: Strike Actor",
        ("damage", {"amount": 2}, on_a_trap, 0, 2 * 2),
        ("rearmSeconds", 1, with_a_wound("Trap: Strike Actor", on_a_trap), 2, 3),
    ),
    *cases_of(
        "Door: Strike Actor",
        ("damage", {"amount": 2}, in_a_doorway, 0, 2),
        ("rearmSeconds", 1, with_a_wound("Door: Strike Actor", in_a_doorway), 2, 3),
    ),
    *cases_of(
        "Actor: Stagger",
        ("staggerSeconds", 3, WALKED, between(2, 3.6), 0),
        ("steadySeconds", 0, staggers, 1, 3),
    ),
    *cases_of("Actor: Retreat", ("mendRate", 0.05, MENDED, 3, 0), ("coverSeconds", 5, NOOK, (3, 1), (6, 2))),
]
