"""Short scenes. Each takes `tale` and some rules, plays, and returns what came of it."""

from crawler.content.loading import built_in_layer
from tests.support.fights import Fight
from tests.support.tales import actor

LANE = "###########\n#E...?...!#\n###########"
HIT = {"name": "Hit", "target": "solo:1,1..2;cluster:1,1", "units": 1, "use": "damage amount=10"}
RAISE = {"name": "Raise", "target": "solo", "side": "fallen", "use": "heal amount=1 revive=true"}


def scene(art, script, look, **more):
    return lambda tale, rules: look(tale(art, rules=rules, **more).do(script))


def lane(barrier, monster, script, look, **more):
    return scene(LANE.replace("?", barrier).replace("!", monster), script, look, **more)


def battle(look, **more):
    return lambda tale, rules: look(
        Fight(tale, HIT, RAISE, rules=rules, **{"foes": ["Dummy", "Dummy"], **more})
    )


CHEST = actor("Chest", Flags=["Purge"], Pack={"Medkit": 1.5})
BUILT_IN = {each["id"]: each for each in built_in_layer().data["conditions"]}
IN_PANELS = {"preferFrontMostInteractive", "hostFreeShop", "enableManualTargeting"}


def edited(rule_id, name, change):
    """A built-in rule with one op changed or added, or with None, removed."""
    fields = change if isinstance(change, dict) else {"value": change}
    then = [{**each, **fields} if each["op"] == name else each for each in BUILT_IN[rule_id]["then"]]
    then += [] if any(each["op"] == name for each in then) else [{"op": name, **fields}]
    return {"id": rule_id, "then": [each for each in then if change is not None or each["op"] != name]}
