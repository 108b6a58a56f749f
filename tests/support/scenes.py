"""Short scenes. Each takes `tale` and some rules, plays, and returns what came of it."""

from crawler.content.loading import built_in_layer
from crawler.world import trade
from crawler.world.crosshair import current_prompt
from crawler.world.events import Said
from crawler.world.masks import actor_veil
from crawler.world.music import wanted_music
from tests.support.fights import Fight
from tests.support.tales import actor, rule

LANE = "###########\n#E...?...!#\n###########"
SHOP = actor("Trader", Pack={"Medkit": 1.5, "Vest": 1})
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


def party_x(t):
    return t.party.x


def husk(t):
    return t.actor("H").x, t.actor("H").mood, t.actor("H").cluster


def packs(t):
    return t.party.essence, [
        [(s.item, s.amount) for s in u.pack] for u in (t.hero, *(a.unit for a in t.world.actors))
    ]


def prompt(t):
    found = current_prompt(t.world)
    return found and (found.name, found.verb, found.refusal)


def traded(amount, host=SHOP, selling=False):
    def look(t):
        other = t.actor("t").unit
        giver = t.hero if selling else other
        trade.carry_out(t.world, trade.quote(t.world, other, giver, giver.pack[0], amount))
        return packs(t)

    return scene(
        "####\n#Et#\n####",
        "wait 0",
        look,
        t=host,
        essence=99,
        actors=[{"Name": "Scout", "Pack": {"Scrap": 1, "Medkit": 1}}],
    )


def veiled(look, script="wait 0", **more):
    cast = [{"Name": "Scout", "Mask": "dark"}]
    return lane(".", "H", script, look, H=actor("Husk", Mask="dark", **more), actors=cast)


def killed(look, **dummy):
    frail = {"Attributes": {"hpMax": 1}, "XP": 20, "Essence": 4, **dummy}
    return battle(lambda f: look(f.play("Hit", 1)), foes=["Dummy"], dummy=frail)


def alpha(t):
    return actor_veil(t.world, t.actor("H")).alpha


def unlocked(look=packs):
    return scene(
        "#####\n#kEK#\n#####", "use k; use K", look, K={"t": "door", "key": "Brass Key", "amount": 0.5}
    )


WALK = lane(".", ".", "hold Move Forward 1", party_x)
GAP = lane("B", ".", "hold Move Forward 4", party_x)
CRAWL = lane("~", ".", "hold Move Forward 4", party_x)
SEEN = lane("W", "H", "walk 4,1; wait 2", husk)
LOST = scene("########\n#E.W..H#\n#.######\n#.######\n########", "wait 2; walk 1,3; wait 7", husk)
FIRE = lane("G", "H", "hold Fire 1.3", lambda t: (t.hero.trackers["heat"], t.actor("H").unit.hp))
SWING = scene("#####\n#ED.#\n#####", "use D; hold Move Forward 0.6", party_x)
TRAP = lane("T", ".", "walk 5,1; wait 2", lambda t: t.hero.hp)
ROUND = scene("########\n#E#H...#\n########", "wait 9", husk, H={**actor("Husk"), "patrol": [[6, 1]]})
PANEL = scene(
    "#####\n#E.P#\n#####", "hold Move Forward 0.5", lambda t: [e for e in t.events if isinstance(e, Said)]
)
MUSIC = scene("####\n#Et#\n####", "wait 0", lambda t: wanted_music(t.world), t=actor("Trader", BGM="trader"))
GRANTED = lane(".", "H", "wait 0", lambda t: t.world.kind(t.actor("H").unit).flags)
SHAKEN = battle(lambda f: f.play("Hit", 1).foe(2).fled, dummy={"Attributes": {"hpMax": 10, "moraleMax": 4}})
TIMED = battle(lambda f: f.pass_turn().tale.state.tick)
CHEST = actor("Chest", Flags=["Purge"], Pack={"Medkit": 1.5})


def overlap(**more):
    legend = {
        "a": {"t": "door", "open": True, "ZIndex": 5},
        "b": actor("Trader", Flags=["Shop"], Mask="dark"),
    }
    far = rule("Interaction: Reach", {"reach": 6})
    return lambda tale, rules: prompt(tale("######\n#Eab.#\n######", rules=[far, *rules], **legend, **more))


BUILT_IN = {each["id"]: each for each in built_in_layer().data["conditions"]}
IN_PANELS = {"preferFrontMostInteractive", "hostFreeShop", "enableManualTargeting"}


def edited(rule_id, name, change):
    """A built-in rule with one op changed, or with None, removed."""
    fields = change if isinstance(change, dict) else {"value": change}
    then = [{**each, **fields} if each["op"] == name else each for each in BUILT_IN[rule_id]["then"]]
    return {"id": rule_id, "then": [each for each in then if change is not None or each["op"] != name]}
