"""Traits, masks, guards and followers. A Husk is 0.7 m wide and walks 2.4 m a second: 0.48 m a thought."""

import math

import pytest

from crawler.world.masks import actor_veil
from tests.rules.op_cases.case import about, between, cases_of, seconds_until
from tests.rules.op_cases.exploring import OPEN_DOOR, TRADER, overlap
from tests.support.scenes import lane, scene
from tests.support.tales import actor, switch

DARK_SCOUT = [{"Name": "Scout", "Mask": "dark"}]


def hunts(t):
    return t.actor("H").mood == "hunt"


def apart(t):
    return math.dist((t.party.x, t.party.y), (t.actor("H").x, t.actor("H").y))


def masked(look, script="wait 0"):
    """The Husk has the party's mask, and starts 16 m away."""
    return lane(".", "H", script, look, H=actor("Husk", Mask="dark"), actors=DARK_SCOUT)


# The Husk is hostile only through its Granter.
HOSTILE = lane(".", "H", "wait 0", lambda t: t.world.kind(t.actor("H").unit).hostile)
ALPHA = masked(lambda t: actor_veil(t.world, t.actor("H")).alpha)
TRAITS = [
    *cases_of(
        "Actor: Receiver Trait Merge",
        ("mergeGranterTraits", None, HOSTILE, True, False),
        ("evaluateWithMergedActor", False, HOSTILE, True, False),
    ),
    *cases_of(
        "Actor: Mask Visibility Filter",
        ("compareMask", {"left": "player.Name"}, ALPHA, 0, 1),
        ("setMaskMode", {"allowed": ["reveal-matching"]}, ALPHA, 0, 1),
        ("applyVisibilityFilter", None, ALPHA, 0, 1),
        ("preserveActorLogic", False, masked(hunts, "walk 5,1; wait 0.5"), True, False),
        ("preserveZIndex", False, overlap(actors=DARK_SCOUT), TRADER, OPEN_DOOR),
        ("maskRadius", 17, ALPHA, 0, 1),
        ("maskFalloff", 50, ALPHA, 0, pytest.approx(1 - 16 / 50)),
        ("maskAlpha", 0.5, ALPHA, 0, 0.5),
    ),
]


def patrolling(look):
    """From x = 7 to 13 and back, out of the party's sight."""
    return scene("########\n#E#H...#\n########", "wait 1", look, H={**actor("Husk"), "patrol": [[6, 1]]})


def metres_in_a_second(t):
    before = t.actor("H").x
    return t.do("wait 1").actor("H").x - before


def seconds_at_the_stop(t):
    t.until(lambda: t.actor("H").x > 12 and not t.actor("H").moving)
    return seconds_until(t, lambda t: t.actor("H").moving)


PATROLS = cases_of(
    "Actor: Guard Patrol",
    ("patrolPace", 0.2, patrolling(metres_in_a_second), about(2.4 * 0.45), about(2.4 * 0.2)),
    ("patrolPause", 4, patrolling(seconds_at_the_stop), between(1.5, 1.95), between(4, 4.45)),
)


def watched(look):
    """A Husk sees the party through a window, until the flag `shut` closes a door between them."""
    legend = {"D": {"t": "door", "open": True}, "L": switch("lock", "D", flag="shut")}
    return scene("#########\n#E.D.W.H#\n#L#######\n#########", "walk 2,1; wait 0.5", look, **legend)


def seconds_to_give_up(t):
    return seconds_until(t.do("flag shut on"), lambda t: not hunts(t))


def seconds_calm(t):
    seconds_to_give_up(t)
    return seconds_until(t.do("flag shut off"), hunts)


def cluster_at_the_end(t):
    seconds_to_give_up(t)
    return t.actor("H").cluster


def furthest_from_home(t):
    return max(19 - t.do("wait 0.05").actor("H").x for _ in range(100))


SEEN = lane("W", "H", "walk 4,1; wait 1", hunts)  # From 10 m.
FROM_BEHIND = lane("W", "H", "walk 4,1; wait 1", hunts, H=actor("Husk", "east"))
HEARD = scene("############\n#E........H#\n############", "face north; press Fire; wait 1", hunts)  # 18 m.
# The column in which the Husk waits, once the party has walked from the first to the fifth.
SHADOWED = scene(
    "#######\n#E....#\n#GGGGG#\n#H....#\n#######",
    "wait 1; walk 5,1; wait 5",
    lambda t: t.actor("H").square[0],
    H=actor("Husk", "north"),
)
CHASE = lane("W", "H", "walk 4,1", furthest_from_home)
ENGAGED = scene("########\n#E....H#\n########", "wait 0", lambda t: apart(t.until(lambda: t.state.battle)))
# The Mite sees the party. The Husk, 2 m behind it, looks away.
CALLED = scene("########\n#E.W.mH#\n########", "wait 1", hunts, H=actor("Husk", "east"))
HUNTS = [
    *cases_of("Actor: Wake", ("wakeRadius", 9, SEEN, True, False)),
    *cases_of(
        "Actor: Guard Hunt Active",
        ("sightRange", 9, SEEN, True, False),
        ("sightAngle", 360, FROM_BEHIND, False, True),
        ("hearRange", 18, HEARD, False, True),
        ("retargetSeconds", 99, SHADOWED, 5, 1),
        # The door hides the party 0.18 s into its swing.
        ("giveUpSeconds", 2, watched(seconds_to_give_up), between(6, 6.4), between(2, 2.4)),
        # The window is 8 m from its home.
        ("leash", 3, CHASE, between(8 - 0.6, 8 - 0.35), between(3, 3.48)),
        ("engageDistance", 5, ENGAGED, between(1.9 - 0.52, 1.9), between(5 - 0.52, 5)),
    ),
    *cases_of(
        "Actor: Guard Return Oscillation Prevented",
        ("calmSeconds", 4, watched(seconds_calm), between(7.95, 8.2), between(3.95, 4.2)),
    ),
    *cases_of(
        "Actor: Guard Cluster",
        ("clusterRadius", 1, CALLED, True, False),
        ("disbandOnReturn", False, watched(cluster_at_the_end), "", "hall/H"),
    ),
]

FOLLOWED = scene(
    "########\n#HE....#\n########", "walk 6,1; wait 5", apart, H=actor("Medic", Flags=["Follower"], Speed=2)
)
FOLLOWERS = cases_of(
    "Actor: Follower Spacing", ("followSpacing", 6, FOLLOWED, between(2 - 0.4, 2), between(6 - 0.4, 6))
)

CASES = [*TRAITS, *PATROLS, *HUNTS, *FOLLOWERS]
