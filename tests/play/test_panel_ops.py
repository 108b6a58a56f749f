"""Editing a rule changes the game: the ops that only input and panels read."""

import pytest

from crawler.content.decisions import VOCABULARY
from tests.support.reading import auto_walk, choose_square, on_screen
from tests.support.scenes import BUILT_IN, CHEST, IN_PANELS, battle, edited, lane, scene
from tests.support.tales import actor, op, rule, switch

GATE = {"D": {"t": "door", "open": True}, "L": switch("lock", "D", flag="shut")}
TWO_WAYS = "###########\n#E......D.#\n#L.######.#\n##........#\n###########"


def seen(t):
    game = t.game
    return on_screen(game), t.party.x, t.party.crouched, game.ui.overlay, t.hero.trackers["heat"]


def after(script, device="xbox"):
    return scene("########\n#E.....#\n########", script, seen, device=device)


def walking_with(alias):
    def look(t):
        t.controller.set(alias, 1)
        return seen(t.do(WALK_ON))

    return lane(".", ".", "wait 0", look)


def click_outside(t):
    t.controller.player.point_at(0.001, 0.001)
    return t.do("press Click").game.panel


def shut_on_the_way(t):
    choose_square(t, 9).do("press Action A; flag shut on").until(lambda: t.game.walk is None)
    return t.party.square, t.state.tick, t.game.messages[-1]


def rooted(t):
    """The way is clear, and the party is held where it is."""
    choose_square(t, 5).do("press Action A")
    while t.game.walk:
        t.party.x = 3
        t.controller.tick()
    return t.state.tick, t.game.messages[-1]


def same_goal_twice(t):
    first = choose_square(t, 7).do("press Action A").game.walk
    return choose_square(t, 7).do("press Action A").game.walk is first


def hover_where_two_overlap(fight):
    """No screen lays a refused row over a live one, so this one is made to."""
    panel, router = fight.tale.game.panel, fight.tale.game.router
    widgets = {widget.id: widget for widget in panel.widgets()}
    rect = next(rect for widget, rect in panel.hitboxes() if widget.id == "end_turn")
    refused = next(widget for widget in widgets.values() if widget.refusal)
    panel.hitboxes = lambda: [(widgets["end_turn"], rect), (refused, rect)]
    screen = fight.tale.game.screen
    fight.tale.controller.player.point_at(rect.middle[0] / screen.w, rect.middle[1] / screen.h)
    fight.tale.controller.tick()
    return router.pointing, panel.focus


BLOCKED = scene(TWO_WAYS, "walk 9,3; walk 9,1; walk 1,1", shut_on_the_way, **GATE)
WALK_ON = "hold Move Forward 0.5"
STALL = "Movement: Auto-Walk Stall Prevention"
ROUTED = {
    "Action A": scene("#####\n#ED.#\n#####", "hold Move Forward 0.3; press Action A", seen),
    "Action B": after("press Map; press Action B"),
    "Run": walking_with("Run"),
    "Crouch": walking_with("Crouch"),
    "Quickload": after(f"save quicksave; {WALK_ON}; press Quickload"),
    **{
        alias: after(f"press {alias}", "keyboard")
        for alias in ("Fire", "Pause", "Map", "Journal", "Hint", "Party Panel", "Quicksave", "GE Overlay")
    },
    **{
        alias: lane(".", ".", f"press {alias}", lambda t: t.game.panel is None)
        for alias in ("Rankings", "GE Dump")
    },
}
CASES = [
    *((f"Input: {alias}", "route", {"decision": "nothing"}, play) for alias, play in ROUTED.items()),
    ("Input: Modal Capture", "consume", None, after(f"press Party Panel; {WALK_ON}")),
    ("Input: Modal Capture", "allow", {"target": "gameplay"}, after(f"press Party Panel; {WALK_ON}")),
    (
        "Input: Other Panels Capture",
        "consume",
        {"target": "gameplay"},
        lane(".", ".", "press Map", lambda t: click_outside(t) is None, device="keyboard"),
    ),
    ("Input: GE HUD Exception", "activateHudItem", None, after("press Map; click hud:overlay")),
    (
        "Input: GE HUD Exception",
        "bypassModalCapture",
        False,
        lane(".", ".", "press Map; click hud:overlay", lambda t: t.game.dump.sections()["Input capture"]),
    ),
    (STALL, "requireFreshStepDecision", False, BLOCKED),
    (STALL, "retryAfterBlockedStep", True, BLOCKED),
    (STALL, "traceStallReason", False, BLOCKED),
    (STALL, "stallSeconds", 5, scene(TWO_WAYS, "wait 0.5", rooted, **GATE)),
    (STALL, "preventDuplicateRelativeStep", False, lane(".", ".", "wait 0.5", same_goal_twice)),
    (STALL, "dangerRadius", 1, lane(".", "H", "wait 0.5", lambda t: auto_walk(t, 4).party.square)),
    ("Shop: Purge Free Transfer", "hostFreeShop", False, scene("####\n#Et#\n####", "use t", seen, t=CHEST)),
    (
        "Battle: Target Resolution",
        "enableManualTargeting",
        None,
        battle(lambda f: f.tale.do(f"choose 'offer:{f.hero.id}:Hit'") and (f.foe(1).hp, f.foe(2).hp)),
    ),
    (
        "Render: Hitbox ZIndex Priority",
        "preferFrontMostInteractive",
        False,
        battle(hover_where_two_overlap, device="keyboard"),
    ),
]


@pytest.mark.parametrize(
    ("rule_id", "name", "change", "play"), CASES, ids=[f"{case[0]} {case[1]}" for case in CASES]
)
def test_editing_the_op_changes_the_game(tale, rule_id, name, change, play):
    usual = play(tale, [])
    assert play(tale, []) == usual != play(tale, [edited(rule_id, name, change)])


def test_every_rule_and_op_has_a_case():
    ours = ("Input:", "Movement: Auto-Walk")
    assert {each for each in BUILT_IN if each.startswith(ours)} <= {case[0] for case in CASES}
    ops = {op for name, spec in VOCABULARY.decisions.items() if name.startswith(ours) for op in spec.ops}
    assert ops | IN_PANELS == {case[1] for case in CASES}


def test_without_the_exception_a_panel_that_takes_everything_takes_the_hud_too(tale):
    rules = [
        edited("Input: Modal Capture", "allow", None),
        edited("Input: GE HUD Exception", "bypassModalCapture", False),
    ]
    script = "press Party Panel; click hud:overlay"
    assert tale("####\n#Et#\n####", t=actor("Trader"), rules=rules[:1]).do(script).game.ui.overlay
    assert not tale("####\n#Et#\n####", t=actor("Trader"), rules=rules).do(script).game.ui.overlay


def test_a_capture_rule_that_reads_a_flag_follows_it_with_no_panel_open(tale):
    frozen = rule("Input: Frozen", op("consume", target="gameplay"), decision="Input: Modal Capture")
    t = tale("#######\n#E....#\n#######", rules=[{**frozen, "when": {"flag": "frozen"}}]).do("wait 0.1")
    start = t.party.x
    assert t.do("flag frozen on; hold Move Forward 0.5").party.x == start
    assert t.do("flag frozen off; hold Move Forward 0.5").party.x > start
