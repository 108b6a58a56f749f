"""The decisions about what actors do outside a battle."""

from crawler.content import ops
from crawler.content.decisions.specs import merged
from crawler.content.ops import amount, naming, number, switch
from crawler.rules import OpSpec
from crawler.rules.marks import Refers

ACTORS = {
    "Actor: Receiver Trait Merge": merged(
        "Whether a Receiver takes its Granters' traits. Asked as the campaign loads.",
        "actor",
        mergeGranterTraits=OpSpec(ops.From, "Merges the Granters named in `Receiver`."),
        evaluateWithMergedActor=switch("Uses the merged actor, and not the one as written."),
    ),
    "Actor: Mask Visibility Filter": merged(
        "How masks hide an actor, or a thing that has a Mask.",
        "player",
        "actor",
        compareMask=OpSpec(ops.CompareMask, "The two context keys that are compared."),
        setMaskMode=OpSpec(ops.SetMaskMode, "The mode. One that is not `allowed` gives the first that is."),
        applyVisibilityFilter=OpSpec(ops.VisibilityFilter, "Without it nothing is hidden."),
        preserveActorLogic=switch("A hidden actor goes on seeing and hunting."),
        preserveZIndex=switch("A hidden actor keeps its place among hitboxes."),
        maskRadius=number("Within this many metres a hidden actor shows all the same."),
        maskFalloff=number("It fades out over this many metres beyond the radius."),
        maskAlpha=number("How much of a hidden actor still shows.", 0, 1),
    ),
    "Actor: Wake": merged(
        "Which actors are simulated.", wakeRadius=number("Metres from the party.", 0, 2000)
    ),
    "Actor: Guard Patrol": merged(
        "How a guard walks its round.",
        "actor",
        patrolPace=amount("A share of its Speed.", 0, 10),
        patrolPause=amount("Seconds at each stop."),
    ),
    "Actor: Guard Hunt Active": merged(
        "How a guard notices and chases the party.",
        "actor",
        "crouched",
        sightRange=amount("Metres.", 0, 200),
        sightAngle=amount("The width of its view in degrees, until it is alerted.", 0, 360),
        hearRange=amount("It comes to a shot fired within this many metres' walk.", 0, 200),
        retargetSeconds=amount("How often it aims anew at a party in sight.", 0.1),
        giveUpSeconds=amount("It goes home after this long without sight of the party."),
        leash=amount("It goes home when this many metres from there.", 0, 2000),
        engageDistance=number("A battle begins at this many metres.", 0, 6),
    ),
    "Actor: Guard Return Oscillation Prevented": merged(
        "What keeps a guard from turning back and forth at the end of its leash.",
        "actor",
        calmSeconds=amount("On its way home it ignores the party for this long."),
    ),
    "Actor: Guard Cluster": merged(
        "How guards gather and part.",
        "actor",
        clusterRadius=amount("An alerted guard calls those it can see within this many metres.", 0, 100),
        disbandOnReturn=switch("A guard that gives up leaves the cluster."),
    ),
    "Actor: Stagger": merged(
        "How a hit outside a battle stops a monster. `hitBy` is shot, blast, trap or door.",
        *("actor", "unaware", "hitBy", "weapon"),
        staggerSeconds=amount("It does nothing for this long.", 0, 10),
        steadySeconds=amount("Then nothing staggers it for this long."),
    ),
    "Actor: Retreat": merged(
        "What a monster does about its wounds outside a battle. It is `cutOff` with no way to the party.",
        *("actor", "unaware", "cutOff"),
        coverSeconds=amount("When it is hit, it gets out of the line of fire for this long."),
        mendRate=amount("The share of its `hpMax` that comes back each second, rounded up.", 0, 1),
    ),
    "Actor: Follower Spacing": merged(
        "How followers trail the party.",
        "actor",
        followSpacing=number("Metres between one and the next.", 0.5, 20),
    ),
    "Actor: Remains": merged(
        "What a fallen actor with a pack leaves.",
        "actor",
        leaveActor=naming(
            Refers("actor"), "The actor that holds the pack. If empty, the campaign's `remains`."
        ),
    ),
}
