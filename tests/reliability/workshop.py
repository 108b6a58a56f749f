"""A small campaign that uses nearly every field of every format, to be mutated."""

from tests.support.tales import actor, op, rule, sheet, switch, write_campaign

HALL = """
    #########
    #n.c.t.r#
    #L.E.kiT#
    #.a...A.#
    #PD#K#BW#
    #~.#d#.s#
    #########
"""
CELLAR = "#######\n#u.V.X#\n#.R#C##\n#p.GF.#\n#######"
WORKS = """
    #########
    #..O.f..#
    #b..OU.Z#
    #go.wY#D#
    #########
"""
WALK = """
seed 3
difficulty Hard
use k  # The key.
expect has "Brass Key" 1
use c
buy Tonic 1
sell Tonic
equip Charm Scout
unequip Charm
apply Tonic
face west
look L
shoot a
attack a
fight
press Action A
choose close
answer Left
hold "Move Forward" 0.2
wait 0.1
flag alarm on
save a
load a
walk 3,3
run 2,3
push O east
press Hint
picture shot.png
expect not open D
expect at 3,3
expect floor hall
expect not won
expect not ending Out
expect flag alarm
expect not armed T
expect not found P
expect prompt
expect sight 1,1 3,3
expect shot 1,1 3,3
expect route 2,2
expect not battle
expect not panel Shop
expect said Hello
expect alive t
expect visible t
expect near t 5,1
expect member Scout
expect secrets 0
"""


def preset(name, **params):
    return {"preset": name, "params": params}


SUM = preset(
    "arithmetic",
    op="/",
    values=[
        preset("sum_cards", zones="pack,worn", filter={"kind": "gear"}, field="durability"),
        preset("count_per_n", n=2, filter={"tag": "odd"}),
        preset("by_player_count", **{"1": "1d4+1", "default": "$luck"}),
        preset("tracker_value", tracker="hp", owner="subject"),
    ],
)
EVERY_STEP = [
    op("roll", name="luck", value="2d6"),
    op("damage", amount=SUM, tag="fire", pierce=True, to="random_foe"),
    op("heal", amount=2, revive=True, to="weakest_ally", when=[{"type": "hp_below", "params": {}}]),
    op("adjust", attribute="essence", amount=1, to="self"),
    op("status", name="Lit", turns=2, value=1, to="everyone"),
    op("cleanse", name="Stunned", to="chosen_ally"),
    op("summon", actor="Mite", count=1),
    op("wear", attribute="durability", amount=1),
    op("moveItems", zones=["pack"], filter={"name": "Tonic"}, count=1, into="spent"),
    op("give", item="Scrap", amount=0.5),
    op("take", item="Scrap", amount=0.25),
    op("upgrade", name="luck"),
    op("setFlag", flag="alarm", value=True),
    op("say", text="Hello {Action A}", style="message", speaker="Voice"),
    op("sound", name="note", at=[2, 2], caption="A rustle"),
    op("shake", seconds=0.5, strength=2),
    op("lookAt", at=[2, 2]),
    op("chooseOne", prompt="Which?", options=[{"label": "Left", "then": []}, {"label": "Right"}]),
    op("wait", seconds=0.5),
    op("heal", amount=1),
]
ABILITIES = [
    {"name": "Everything", "target": "target=solo:1,1..2;cluster:1,1", "units": 3, "use": EVERY_STEP},
    {"name": "Zap", "target": "target:all", "cost": "heat=5", "limit": 2, "exhaust": "yes", "frames": "0..3"}
    | {"use": "damage amount=1d3; status name=Stunned turns=1", "requires": "fit", "tags": "odd,shock"},
    {"name": "Tonic", "kind": "item", "side": "allies", "target": "solo", "phases": "battle,field"}
    | {"use": "heal amount=3", "appraisal": "2.5", "text": "Bitter.", "sprite": "medkit"},
    {"name": "Charm", "kind": "gear", "attributes": "durability=2", "mask": "ghost", "model": "item_gear"}
    | {
        "effects": "damaged who=self by=foe -> wear",
        "modifiers": "armor add=1; damage multiply=1.5 tag=fire",
    },
]
ACTORS = [
    {"Name": "Lender", "Flags": ["Granter"], "Attributes": {"hpMax": 9, "moraleMax": 4}, "Worn": ["Charm"]},
    {"Name": "Hero", "Receiver": ["Party Member", "Lender"], "Abilities": ["Everything", "Zap", "Shot"]}
    | {"Level": 2, "Growth": {"power": 1}, "Learns": {"Jolt": 3}, "Pack": {"Tonic": 1.5}, "Essence": 3},
    {"Name": "Imp", "Receiver": "Lender", "Flags": ["Hostile", "Boss"], "Abilities": ["Zap", "Bite"]}
    | {"Width": 0.5, "Height": 0.9, "Speed": 3, "XP": 30, "Essence": 2, "Pack": {"Scrap": 1}, "BGM": "battle"}
    | {"Phases": [{"below": 0.9, "abilities": ["Everything"], "then": [op("spawn", actor="Pet", at=[2, 2])]}]}
    | {"Spit": {"range": 6, "seconds": 1, "speed": 8, "then": [op("damage", amount=1)]}}
    | {"Effects": [{"trigger": {"event": "turn_started", "who": "self"}, "then": [op("heal", amount=1)]}]}
    | {"Modifiers": [{"property": "power", "value": 1, "target": "allies", "while": {"flag": "alarm"}}]},
    {
        "Name": "Pet",
        "Talk": "Chat",
        "Flags": ["Follower"],
        "Mask": "ghost",
        "Mask Radius": 2,
        "Mask Alpha": 0.5,
        "Says": "Hi",
    },
]
RULES = [
    rule("Story: Start", *EVERY_STEP, trigger="game_started", once=True),
    rule("Story: Corner", op("say", text="Hm"), trigger={"event": "square_entered", "at": [1, 1, 3, 3]}),
    rule(
        "Story: Out",
        op("endGame", ending="Out", won=True),
        trigger={"event": "thing_used", "thing": "cellar/V"},
    ),
    rule("Hint: Any", op("hint", value="Look."), op("askProver", value=False), decision="Story: Hint"),
    rule(
        "Story: Pull", op("moveParty", to="works/1,1", facing="east"), op("work", thing="works/g", do="throw")
    )
    | {"trigger": {"event": "thing_used", "thing": "hall/n"}},
    rule("Unit: Hardy", op("modify", property="hpMax", operation="multiply", value=2), priority=5)
    | {"decision": "Unit: Modifiers", "when": {"any": [{"team": "Player Unit"}, {"not": {"named": "fit"}}]}},
]
SECTIONS = {
    "groups": {"Story": {"priority": 10}},
    "defaults": {"trace": True},
    "obsolete": {"Old: Name": "Story: Start"},
    "named": {"fit": {"unit.hp": {"gt": 1}, "all": [{"type": "random", "params": {"chance": 0.9}}]}},
    "statuses": {"Lit": {"harmful": True, "effects": [{"trigger": "turn_ended", "then": EVERY_STEP[1:2]}]}},
    "conversations": {
        "Chat": {
            "start": {
                "text": "Yes?",
                "options": [{"text": "More", "when": {"flag": "alarm"}, "goto": "more"}],
            },
            "more": {
                "text": "No.",
                "options": [{"text": "Bye", "then": [op("say", style="remark", text="Hm.")]}],
            },
        }
    },
    "quests": {
        "Errand": {
            "text": "Go.",
            "given": {"flag": "alarm"},
            "steps": [{"text": "On.", "when": {"flag": "alarm"}}],
        }
        | {"done": {"floor": "cellar"}, "failed": {"not": {"flag": "alarm"}}}
    },
    "sets": {"Pair": {"from": ["pack"], "count": 1, "same": "name", "filter": {"kind": "loot"}}},
    "actions": {"Cash In": {**preset("cash_in_set", set="Pair", amount=3), "phases": ["field", "battle"]}},
}


def _works():
    either = {"any": [{"thrown": "f"}, {"all": [{"flag": "alarm"}, {"not": {"thrown": "g"}}]}]}
    return sheet(
        WORKS,
        O={"t": "block", "name": "Crate"},
        f=switch("toggle", "U", kind="floor_plate", key="Weight"),
        b=switch("open", "O", "O2", kind="button", seconds=1),
        g=switch("toggle", "Y", kind="target", seconds=2.5, side="west"),
        o=switch("lock", "Z", kind="socket", key="Weight"),
        w={"t": "item", "item": "Weight"},
        U={"t": "pit", "to": "cellar/2,1", "armed": True},
        Y={"t": "teleporter", "to": "7,2", "facing": "north"},
        Z={"t": "teleporter", "to": "hall/4,2", "armed": False},
        D={"t": "door", "opens_when": either},
    )


def write_workshop(folder):
    hall = sheet(
        HALL,
        n={"t": "note", "name": "Memo", "text": "Words."},
        c=actor("Chest", Pack={"Tonic": 2, "Charm": 1}, Essence=5),
        t=actor("Trader", Pack={"Medkit": 2}),
        r={"t": "actor", "actor": "Medic", "flags": ["Recruit", "Rooted"], "side": "north"},
        i={"t": "item", "item": "Scrap", "amount": 1.5, "ZIndex": 2},
        a={"t": "actor", "actor": "Imp", "patrol": [[1, 3]], "cluster": "imps", "name": "Imp"},
        A=actor("Pet"),
        L=switch("toggle", "D", "T", kind="valve", flag="valve"),
        K={"t": "door", "key": "Brass Key", "amount": 0.5, "open": False, "sealed": False},
        B={"t": "broken_door", "gap": 1.0},
        d={"t": "stairs", "to": "cellar/u", "one_way": False},
    )
    hall |= {
        "version": 1,
        "name": "Hall",
        "theme": "plant",
        "keys": ["Odd Key"],
        "regions": [{"x": 1, "y": 1, "w": 2, "h": 2, "theme": "security", "ceiling": 4}],
        "added": [
            {"t": "light", "x": 2, "y": 2, "color": "#ff8800", "radius": 4},
            {"t": "block", "x": 4, "y": 3, "id": "O"},
            {"t": "teleporter", "x": 4, "y": 1, "to": "works/2,1"},
        ],
        "refinements": {"light@2,2": {"strength": 2, "skip": False}},
    }
    floors = {"hall": hall, "cellar": sheet(CELLAR, u={"t": "stairs", "to": "hall/d"}), "works": _works()}
    write_campaign(folder, floors, rules=RULES, sections=SECTIONS, actors=ACTORS, abilities=ABILITIES)
    listing = '{"name": "Workshop", "floors": ["hall", "cellar.json", "works"], "party": ["Hero", "Scout"],'
    (folder / "campaign.json").write_text(
        listing + '"essence": 40, "difficulties": {"Easy": "", "Hard": "hard.json"}}'
    )
    (folder / "hard.json").write_text('{"conditions": [{"id": "Unit: Hardy", "enabled": false}]}')
    return folder
