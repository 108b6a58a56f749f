"""The decisions about moving, seeing, using things and shooting in the field."""

from types import GenericAlias
from typing import Literal

from crawler.content.decisions.specs import STEPS, merged, top
from crawler.content.ops import amount, naming, number, switch, value
from crawler.fixtures.registry import BARRIERS
from crawler.rules.marks import Refers

_Barriers = GenericAlias(tuple, (Literal[tuple(BARRIERS)], ...))
_BLANKS = Refers("blank", in_braces=True)
_SPARED = amount("No trap or door strikes it again for this long.", 0.05)

EXPLORING = {
    "Movement: Speeds": merged(
        "How fast the party moves.", "crouched", "running", speed=number("Metres a second.", 0, 30)
    ),
    "Movement: Fit": merged(
        "Who fits where. Asked once for each floor.",
        partyWidth=number("Metres.", 0.2, 0.78),
        partyHeight=number("Metres, standing.", 0.5, 2.5),
        crouchHeight=number("Metres. A crawl is 1.1 m high.", 0.5, 2.5),
        gapMargin=number("A broken door's gap must be this much wider than the walker.", 0, 2),
        flyersPassGaps=switch("Lets flyers through broken doors."),
    ),
    "Movement: Auto-Walk Stall Prevention": merged(
        "How Auto-Walk follows its route and when it gives up.",
        "mode",
        "autoWalk",
        requireFreshStepDecision=switch("Checks the route again at every square."),
        preventDuplicateRelativeStep=switch(
            "Choosing the square it is already heading for does not restart it."
        ),
        retryAfterBlockedStep=switch("Looks for another way when blocked, and does not stop at once."),
        traceStallReason=switch("Says why it stopped, and not only that it did."),
        stallSeconds=number("It is stalled after this long without progress.", 0.5, 60),
        dangerRadius=number(
            "It stops for a hostile actor in sight within this many metres, unless shut away."
        ),
    ),
    "Sight: Exclusion List": merged(
        "What sight passes through. Asked once for each floor.", seeThrough=value(_Barriers, "Barriers.")
    ),
    "Sight: Automap": merged("What the automap takes in.", mapRange=number("Metres.", 0, 40)),
    "Shot: Exclusion List": merged(
        "What shots and the crosshair pass through. Asked once for each floor.",
        shootThrough=value(_Barriers, "Barriers."),
    ),
    "Interaction: Reach": merged(
        "How far the party reaches.",
        reach=number("Metres from the eye.", 0, 6),
        glanceDown=number(
            "Degrees below the crosshair within which a low thing is offered, if nothing is under it.", 0, 90
        ),
    ),
    "Interaction: Discovery": merged(
        "When a panel under the crosshair is found.",
        "thing",
        discoverWithin=number("Metres from the eye.", 0, 6),
        discoveryText=naming(Refers("alias", in_braces=True), "What the party says."),
    ),
    "Interaction: Prompt": top(
        "What the crosshair offers. `{name}` and `{key}` are filled in. With no op there is no prompt.",
        "thing",
        "actor",
        offer=naming(_BLANKS, "The thing can be used; this is the verb."),
        refuse=naming(_BLANKS, "It cannot; this is why."),
        calm=switch("The refusal is of a thing that is finished with: it is not red, and makes no sound."),
    ),
    "Door: Swing": merged(
        "How a door or cover moves.",
        "thing",
        swingSeconds=number("From shut to open.", 0.01, 60),
        passableAt=number("How far open, from 0 to 1, it must be before anything passes.", 0, 1),
    ),
    "Trap: Strike": top(
        "What an armed trap does. `target` is the party.",
        "thing",
        rearmSeconds=amount("The time between strikes.", 0.05),
        **STEPS,
    ),
    "Weapon: Field Shot": merged(
        "The weapon in hand. `weapon` has the `name` and `tags` of the worn gear that has a `held`.",
        "weapon",
        shotSeconds=amount("The time between shots.", 0.02),
        shotSpeed=number("Metres a second.", 1, 200),
        shotHeat=number("The heat that a shot gives the leader. It will not fire past `heatMax`."),
        coolRate=number("The heat that every unit loses in a second of exploring."),
    ),
    "Weapon: Field Hit": top(
        "What a shot does to the actor it lands on, which is `target`.", "actor", "unaware", "weapon", **STEPS
    ),
    "Trap: Strike Actor": top(
        "What an armed trap does to a monster, which is `target`. It is `sprung` if it was armed under it.",
        *("thing", "actor", "unaware", "sprung"),
        rearmSeconds=_SPARED,
        **STEPS,
    ),
    "Door: Strike Actor": top(
        "What a door does to a monster that it is shut on, which is `target`.",
        *("thing", "actor", "unaware"),
        rearmSeconds=_SPARED,
        **STEPS,
    ),
    "Blast: Reach": merged(
        "How far the blast of a thing that bursts goes.", "thing", blastRadius=number("Metres.", 0.1, 30)
    ),
    "Blast: Hit": top(
        "What a blast does to `target`, which is a monster or the party.",
        *("thing", "actor", "unaware", "team"),
        **STEPS,
    ),
}
