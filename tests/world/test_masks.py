import pytest

from crawler.world.masks import actor_veil
from crawler.world.music import Music, wanted_music
from tests.support.tales import actor, op, rule

LENS = {"name": "Lens", "kind": "gear", "mask": "dark"}


def masked(tale, mode="hide-matching", worn=("Lens",), **traits):
    legend = {
        "a": actor("Husk", Mask="dark", **traits),
        "b": actor("Trader", Mask="light"),
        "c": actor("Trader"),
    }
    ops = [op("setMaskMode", default=mode), op("applyVisibilityFilter"), {"preserveActorLogic": True}]
    return tale(
        "#########\n#Ebc...a#\n#T#######\n#########",
        T={"t": "trap", "Mask": "dark"},
        actors=[{"Name": "Scout", "Worn": list(worn)}],
        abilities=[LENS],
        rules=[rule("Actor: Mask Visibility Filter", *ops)],
        **legend,
    )


@pytest.mark.parametrize(
    ("mode", "worn", "drawn"),
    [
        ("hide-matching", ["Lens"], "bc"),
        ("hide-matching", [], "abc"),
        ("reveal-matching", ["Lens"], "ac"),
        ("reveal-matching", [], "c"),
        ("only-matching", ["Lens"], "a"),
    ],
)
def test_the_three_modes(tale, mode, worn, drawn):
    t = masked(tale, mode, worn)
    assert "".join(name for name in "abc" if actor_veil(t.world, t.actor(name)).alpha) == drawn


def test_a_mask_changes_drawing_only(tale):
    t = masked(tale).do("expect not visible a; expect not visible T; walk 1,2")
    assert t.hero.hp < 28
    t.do("walk 2,1").until(lambda: t.state.battle)


@pytest.mark.parametrize(
    ("radius", "falloff", "least", "alpha"), [(13, 0, 0, 1), (8, 8, 0, 0.5), (2, 2, 0.2, 0.2)]
)
def test_radius_falloff_and_alpha(tale, radius, falloff, least, alpha):
    t = masked(tale, **{"Mask Radius": radius, "Mask Falloff": falloff, "Mask Alpha": least})
    assert actor_veil(t.world, t.actor("a")).alpha == pytest.approx(alpha)


def test_a_mask_from_a_granter_is_like_ones_own(tale):
    cast = [
        {"Name": "Shade", "Flags": ["Granter"], "Mask": "dark"},
        {"Name": "Scout", "Receiver": ["Party Member", "Shade"]},
    ]
    tale("#####\n#E.c#\n#####", c=actor("Trader", Receiver="Shade"), actors=cast).do("expect not visible c")


def test_music_belongs_to_the_nearest_carrier_in_range(tale):
    legend = {"c": actor("Trader", **{"BGM": "trader", "BGM Radius": 4}), "D": {"t": "door", "BGM": "plant"}}
    t = tale("#########\n#DE....c#\n#########", **legend)
    assert wanted_music(t.world) == Music("plant", "/assets/sounds/", True, 3)
    assert wanted_music(t.do("walk 6,1").world).track == "trader"
