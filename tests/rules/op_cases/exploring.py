"""Moving, seeing, using, traps and the weapon in hand."""

from crawler.world.crosshair import current_prompt
from crawler.world.events import Said
from tests.rules.op_cases.case import about, between, cases_of, holds, seconds_until
from tests.support.scenes import lane, scene
from tests.support.tales import actor, rule


def party_x(t):
    return t.party.x


def prompt(t):
    found = current_prompt(t.world)
    return found and (found.name, found.verb, found.refusal)


def four_seconds_toward(barrier):
    return lane(barrier, ".", "hold Move Forward 4", party_x)


UNHINDERED = about(3 + 4 * 3.4)
MOVEMENT = [
    *cases_of(
        "Movement: Speeds",
        ("speed", 1, lane(".", ".", "hold Move Forward 1", party_x), about(3 + 3.4), about(3 + 1)),
    ),
    *cases_of(
        "Movement: Fit",
        # The rock begins at x = 10, and so does the crawl.
        ("partyWidth", 0.2, four_seconds_toward("#"), about(10 - 0.3), about(10 - 0.1)),
        ("partyHeight", 1, four_seconds_toward("~"), about(10 - 0.3), UNHINDERED),
        ("crouchHeight", 1.2, lane("~", ".", "wait 0", holds("route 7,1")), True, False),
        # The gap is 1.2 m, which is less than 0.6 + 0.7.
        ("gapMargin", 0.7, four_seconds_toward("B"), UNHINDERED, between(10 - 0.3, 11 - 0.3)),
        ("flyersPassGaps", True, lane("B", "F", "walk 4,1; wait 6", holds("battle")), False, True),
    ),
]

MAPPED = lane(".", ".", "wait 0", lambda t: sorted(x for x, _ in t.state.seen["hall"]))
SIGHT = [
    *cases_of(
        "Sight: Exclusion List",
        ("seeThrough", [], lane("W", ".", "wait 0", holds("sight 1,1 9,1")), True, False),
    ),
    *cases_of("Sight: Automap", ("mapRange", 5, MAPPED, [1, 2, 3, 4, 5, 6, 7, 8], [1, 2, 3])),
]

# The party ends 1.3 m from the panel.
PANEL = scene(
    "#####\n#E.P#\n#####",
    "hold Move Forward 0.5",
    lambda t: [event.text for event in t.events if isinstance(event, Said)],
)
SEAM = "A hairline seam runs round this panel. It is loose."
DOOR = "#####\n#ED.#\n#####"
NEAR_A_DOOR = scene(DOOR, "hold Move Forward 0.1", prompt)  # About 1.5 m from it.
NEAR_A_KEY = scene("####\n#Ek#\n####", "wait 0", prompt)
SEALED = scene("####\n#ES#\n####", "use S", prompt)
SWING = scene(
    DOOR, "hold Move Forward 0.1; press Action A", lambda t: seconds_until(t, holds("sight 1,1 3,1"))
)


def overlap(**more):
    """The prompt, with a trader of ZIndex 10 behind an open door of ZIndex 5."""
    legend = {
        "a": {"t": "door", "open": True, "ZIndex": 5},
        "b": actor("Trader", Flags=["Shop"], Mask="dark"),
    }
    far = rule("Interaction: Reach", {"reach": 6})
    return lambda tale, rules: prompt(tale("######\n#Eab.#\n######", rules=[far, *rules], **legend, **more))


TRADER, OPEN_DOOR = ("Trader", "Trade", ""), ("Door", "Shut", "")
USING = [
    *cases_of(
        "Interaction: Reach",
        ("reach", 1, NEAR_A_DOOR, ("Door", "Open", ""), None),
        ("glanceDown", 60, NEAR_A_KEY, None, ("Brass Key", "Take", "")),
    ),
    *cases_of(
        "Interaction: Discovery",
        ("discoverWithin", 1, PANEL, [SEAM], []),
        ("discoveryText", "Aha", PANEL, [SEAM], ["Aha"]),
    ),
    *cases_of("Interaction: Open Door", ("offer", None, scene(DOOR, "use D", holds("open D")), True, False)),
    *cases_of(
        "Interaction: Sealed", ("refuse", "Welded", SEALED, ("Door", "", "Sealed"), ("Door", "", "Welded"))
    ),
    *cases_of(
        "Door: Swing",
        ("swingSeconds", 2, SWING, about(0.6 * 0.7), about(2 * 0.7)),
        ("passableAt", 1, SWING, about(0.6 * 0.7), about(0.6)),
    ),
    *cases_of("Render: ZIndex", ("zIndex", 1, overlap(), TRADER, OPEN_DOOR)),
    *cases_of("Render: Hitbox ZIndex Priority", ("sortHitboxesBy", ["panelZ"], overlap(), TRADER, OPEN_DOOR)),
]

# The party is on the plate for about 2.5 s. The Scout has 28 hp, and a trap pierces the shield.
TRAP = lane("T", ".", "walk 5,1; wait 2.3", lambda t: 28 - t.hero.hp)


def volley(look):
    """Fire is held for the first of two seconds, at an 18 hp Husk that stands 15.65 m off behind a grate."""
    return lane("G", "H", "hold Fire 1; wait 1", look, H=actor("Husk", Flags=["Hostile", "Rooted"]))


DAMAGE = volley(lambda t: 18 - t.actor("H").unit.hp)
HEAT = volley(lambda t: round(t.hero.trackers["heat"]))
HARM = [
    *cases_of(
        "Trap: Strike",
        ("rearmSeconds", 1, TRAP, 2 * 4, 3 * 4),
        ("damage", {"amount": 1}, TRAP, 2 * 4, 2 * 1),
    ),
    *cases_of("Shot: Exclusion List", ("shootThrough", [], DAMAGE, 3 * 3, 0)),
    *cases_of(
        "Weapon: Field Shot",
        # Shots leave at 0, 0.4 and 0.8 s.
        ("shotSeconds", 0.7, DAMAGE, 3 * 3, 2 * 3),
        ("shotSpeed", 9, DAMAGE, 3 * 3, 1 * 3),  # The flight takes 1.74 s.
        ("shotHeat", 10, HEAT, 3 * 22 - 2 * 8, 3 * 10 - 2 * 8),
        ("coolRate", 3, HEAT, 3 * 22 - 2 * 8, 3 * 22 - 2 * 3),
    ),
    *cases_of("Weapon: Field Hit", ("damage", {"amount": 1}, DAMAGE, 3 * 3, 3 * 1)),
]

CASES = [*MOVEMENT, *SIGHT, *USING, *HARM]
