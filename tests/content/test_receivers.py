"""Things take their Granters' traits as actors do."""

from crawler.content.checks import check_level
from crawler.world.masks import thing_veil
from tests.support.tales import actor, rule

GRANTERS = [
    {"Name": "Veiled", "Flags": ["Granter"], "Mask": "dark", "ZIndex": 7},
    {"Name": "Cursed", "Flags": ["Granter", "cursed"], "Receiver": "Veiled"},
    {"Name": "Scout", "Mask": "dark"},
]
REFUSAL = rule(
    "Interaction: Cursed",
    {"refuse": "Cursed"},
    decision="Interaction: Prompt",
    priority=900,
    when={"thing.flag": "cursed"},
)


def test_a_door_takes_its_granters_mask_and_flags_and_keeps_its_own(tale):
    door = {"t": "door", "Receiver": "Cursed", "ZIndex": 30, "flags": ["old"]}
    t = tale("E.D.", D=door, actors=GRANTERS, rules=[REFUSAL]).do("use D; expect prompt Cursed")
    facts = t.world.facts(t.thing("D"))
    assert (facts["Mask"], facts["ZIndex"], facts["flags"], facts["name"]) == (
        "dark",
        30,
        ("cursed", "old"),
        "Door",
    )
    assert thing_veil(t.world, t.thing("D")).alpha == 0


def test_so_does_an_actors_post(tale):
    tale("E.h", h={**actor("Trader"), "Receiver": "Veiled"}, actors=GRANTERS).do("expect not visible h")


def test_a_missing_granter_is_named_at_the_door(level):
    problem = check_level(level("E.D.", D={"t": "door", "Receiver": "Veild"}, actors=GRANTERS))[0]
    assert "did you mean `Veiled`" in problem.message and problem.place.pointer == "/things/1/Receiver"
