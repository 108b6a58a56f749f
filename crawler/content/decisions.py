"""Every question that the game asks of its rules, with the context it offers and the ops it reads.

The default answers are in `default_rules.json` and in the fixtures.
`docs/rules-reference.md` is made from all of these.
"""

from types import GenericAlias
from typing import Annotated, Literal

from pydantic import Field

from crawler.content import ops
from crawler.content.actions import Action, Preset
from crawler.content.actors import ActorKind
from crawler.content.bot_weights import GreedyWeights, PlannerWeights, ShopperWeights
from crawler.content.conversations import Conversation
from crawler.content.effects import ItemSet, StatusKind, Trigger
from crawler.content.ops import naming, number, sound, switch, text, value
from crawler.content.quests import Quest
from crawler.content.steps import STEP_TYPES
from crawler.fixtures.fields import Name
from crawler.fixtures.registry import BARRIERS, FACTS
from crawler.rules import DecisionSpec, OpSpec, Vocabulary
from crawler.rules.marks import Refers

SCRIPT = "Story: Script"
STEPS = {name: OpSpec(model, model.__doc__ or "") for name, model in STEP_TYPES.items()}
_Barriers = GenericAlias(tuple, (Literal[tuple(BARRIERS)], ...))
_GearSlots = Annotated[tuple[Annotated[Name, Refers("gear slot", role="defines")], ...], Field(max_length=8)]
_INPUT = ("mode", "panel", "state", "anyPanelActive", "geAlias", "edge", "inputClass")
_SHOP = ("actor", "panel", "ability")
_BLANKS = Refers("blank", in_braces=True)
_SPARED = number("No trap or door strikes it again for this long.", 0.05)
_PURGE = OpSpec(ops.Purge, "Removes the slots that are left empty.")


def _decision(doc: str, *context: str, **given: OpSpec) -> DecisionSpec:
    return DecisionSpec(doc, context, given, "merged")


def _top(doc: str, *context: str, **given: OpSpec) -> DecisionSpec:
    return DecisionSpec(doc, context, given, "top")


_EXPLORING = {
    "Movement: Speeds": _decision(
        "How fast the party moves.", "crouched", "running", speed=number("Metres a second.", 0, 30)
    ),
    "Movement: Fit": _decision(
        "Who fits where. Asked once for each floor.",
        partyWidth=number("Metres.", 0.2, 0.78),
        partyHeight=number("Metres, standing.", 0.5, 2.5),
        crouchHeight=number("Metres. A crawl is 1.1 m high.", 0.5, 2.5),
        gapMargin=number("A broken door's gap must be this much wider than the walker.", 0, 2),
        flyersPassGaps=switch("Lets flyers through broken doors."),
    ),
    "Movement: Auto-Walk Stall Prevention": _decision(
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
        dangerRadius=number("It stops for a hostile actor in sight within this many metres."),
    ),
    "Sight: Exclusion List": _decision(
        "What sight passes through. Asked once for each floor.", seeThrough=value(_Barriers, "Barriers.")
    ),
    "Sight: Automap": _decision("What the automap takes in.", mapRange=number("Metres.", 0, 40)),
    "Shot: Exclusion List": _decision(
        "What shots and the crosshair pass through. Asked once for each floor.",
        shootThrough=value(_Barriers, "Barriers."),
    ),
    "Interaction: Reach": _decision(
        "How far the party reaches.",
        reach=number("Metres from the eye.", 0, 6),
        glanceDown=number(
            "Degrees below the crosshair within which a low thing is offered, if nothing is under it.", 0, 90
        ),
    ),
    "Interaction: Discovery": _decision(
        "When a panel under the crosshair is found.",
        "thing",
        discoverWithin=number("Metres from the eye.", 0, 6),
        discoveryText=naming(Refers("alias", in_braces=True), "What the party says."),
    ),
    "Interaction: Prompt": _top(
        "What the crosshair offers. `{name}` and `{key}` are filled in. With no op there is no prompt.",
        "thing",
        "actor",
        offer=naming(_BLANKS, "The thing can be used; this is the verb."),
        refuse=naming(_BLANKS, "It cannot; this is why."),
        calm=switch("The refusal is of a thing that is finished with: it is not red, and makes no sound."),
    ),
    "Door: Swing": _decision(
        "How a door or cover moves.",
        "thing",
        swingSeconds=number("From shut to open.", 0.01, 60),
        passableAt=number("How far open, from 0 to 1, it must be before anything passes.", 0, 1),
    ),
    "Trap: Strike": _top(
        "What an armed trap does. `target` is the party.",
        "thing",
        rearmSeconds=number("The time between strikes.", 0.05),
        **STEPS,
    ),
    "Weapon: Field Shot": _decision(
        "The weapon in hand. `weapon` has the `name` and `tags` of the worn gear that has a `held`.",
        "weapon",
        shotSeconds=number("The time between shots.", 0.02),
        shotSpeed=number("Metres a second.", 1, 200),
        shotHeat=number("The heat that a shot gives the leader. It will not fire past `heatMax`."),
        coolRate=number("The heat that every unit loses in a second of exploring."),
    ),
    "Weapon: Field Hit": _top(
        "What a shot does to the actor it lands on, which is `target`.", "actor", "unaware", "weapon", **STEPS
    ),
    "Trap: Strike Actor": _top(
        "What an armed trap does to a monster, which is `target`. It is `sprung` if it was armed under it.",
        *("thing", "actor", "unaware", "sprung"),
        rearmSeconds=_SPARED,
        **STEPS,
    ),
    "Door: Strike Actor": _top(
        "What a door does to a monster that it is shut on, which is `target`.",
        *("thing", "actor", "unaware"),
        rearmSeconds=_SPARED,
        **STEPS,
    ),
    "Blast: Reach": _decision(
        "How far the blast of a thing that bursts goes.", "thing", blastRadius=number("Metres.", 0.1, 30)
    ),
    "Blast: Hit": _top(
        "What a blast does to `target`, which is a monster or the party.",
        *("thing", "actor", "unaware", "team"),
        **STEPS,
    ),
}

_ACTORS = {
    "Actor: Receiver Trait Merge": _decision(
        "Whether a Receiver takes its Granters' traits. Asked as the campaign loads.",
        "actor",
        mergeGranterTraits=OpSpec(ops.From, "Merges the Granters named in `Receiver`."),
        evaluateWithMergedActor=switch("Uses the merged actor, and not the one as written."),
    ),
    "Actor: Mask Visibility Filter": _decision(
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
    "Actor: Wake": _decision(
        "Which actors are simulated.", wakeRadius=number("Metres from the party.", 0, 2000)
    ),
    "Actor: Guard Patrol": _decision(
        "How a guard walks its round.",
        "actor",
        patrolPace=number("A share of its Speed.", 0, 10),
        patrolPause=number("Seconds at each stop."),
    ),
    "Actor: Guard Hunt Active": _decision(
        "How a guard notices and chases the party.",
        "actor",
        "crouched",
        sightRange=number("Metres.", 0, 200),
        sightAngle=number("The width of its view in degrees, until it is alerted.", 0, 360),
        hearRange=number("It comes to a shot fired within this many metres' walk.", 0, 200),
        retargetSeconds=number("How often it aims anew at a party in sight.", 0.1),
        giveUpSeconds=number("It goes home after this long without sight of the party."),
        leash=number("It goes home when this many metres from there.", 0, 2000),
        engageDistance=number("A battle begins at this many metres.", 0, 6),
    ),
    "Actor: Guard Return Oscillation Prevented": _decision(
        "What keeps a guard from turning back and forth at the end of its leash.",
        "actor",
        calmSeconds=number("On its way home it ignores the party for this long."),
    ),
    "Actor: Guard Cluster": _decision(
        "How guards gather and part.",
        "actor",
        clusterRadius=number("An alerted guard calls those it can see within this many metres.", 0, 100),
        disbandOnReturn=switch("A guard that gives up leaves the cluster."),
    ),
    "Actor: Stagger": _decision(
        "How a hit outside a battle stops a monster. `hitBy` is shot, blast, trap or door.",
        *("actor", "unaware", "hitBy", "weapon"),
        staggerSeconds=number("It does nothing for this long.", 0, 10),
        steadySeconds=number("Then nothing staggers it for this long."),
    ),
    "Actor: Retreat": _decision(
        "What a monster does about its wounds outside a battle. It is `cutOff` with no way to the party.",
        *("actor", "unaware", "cutOff"),
        coverSeconds=number("When it is hit, it gets out of the line of fire for this long."),
        mendRate=number("The share of its `hpMax` that comes back each second, rounded up.", 0, 1),
    ),
    "Actor: Follower Spacing": _decision(
        "How followers trail the party.",
        "actor",
        followSpacing=number("Metres between one and the next.", 0.5, 20),
    ),
    "Actor: Remains": _decision(
        "What a fallen actor with a pack leaves.",
        "actor",
        leaveActor=naming(Refers("actor"), "The actor that holds the pack."),
    ),
}

_PARTY = {
    "Unit: Modifiers": _decision(
        "Modifiers that a unit has by rule, such as a difficulty's.",
        "actor",
        "team",
        modify=OpSpec(ops.Modify, "A modifier on the unit."),
    ),
    "Unit: Statuses In The Field": _decision(
        "How a timed status runs out while the party explores.",
        "actor",
        "team",
        "status",
        fieldTurnSeconds=number("This long counts as one of its turns. At 0 it waits for a battle."),
    ),
    "Unit: Levels": _decision(
        "How units advance.", xpPerLevel=number("Leaving level N takes N times this much.", 1, 1e6)
    ),
    "Inventory: Capacity": _decision(
        "How much the party holds. Keys take no room.",
        partySize=number("Units.", 1, 4),
        packSlots=number("For each unit of the party.", 0, 100),
        wornSlots=number("For each unit of the party: how much gear it wears outside `gearSlots`.", 0, 10),
        gearSlots=value(_GearSlots, "The names of the slots that each hold one piece of gear."),
        holderSlots=number("For a shop or chest.", 0, 500),
    ),
    "Inventory: Float Amount Preservation": _decision(
        "How amounts are kept and shown.",
        "slot",
        storeAmountAs=OpSpec(ops.StoreAmount, "With `integer`, what is spent is rounded up."),
        displayCountAs=OpSpec(ops.DisplayCount, "How a count is shown."),
        purgeWhenAmountLessOrEqual=number("A slot that use leaves with this much is removed.", -1, 1),
    ),
    "Inventory: Keys And Locks Float Depletion": _decision(
        "What a lock takes.",
        "interaction",
        "thing",
        useFloatAmount=switch("Otherwise a lock's amount is rounded up."),
        depleteMatchingSlot=OpSpec(ops.Deplete, "Without it the key is kept."),
        purgeZeroUnitSlots=_PURGE,
    ),
    "Shop: Trade Bidirectional Transfer": _decision(
        "How goods move between the party and an actor.",
        *_SHOP,
        allowDirection=value(tuple[Literal["actor-to-player", "player-to-actor"], ...], "Which ways."),
        useSlotMatchingReserve=switch("Goods join a slot of their kind first."),
        allowEmptySlotFallback=switch("Otherwise they may take an empty slot."),
        preserveFloatAmounts=switch("Otherwise only whole units move."),
        purgeZeroUnitSlots=_PURGE,
    ),
    "Shop: Purge Free Transfer": _decision(
        "Containers that ask no price.",
        *_SHOP,
        setEssenceCost=number("The price of one unit, whatever its appraisal.", 0, 1e6),
        hostFreeShop=switch("Shows no prices, and offers Take All."),
        purgeZeroUnitSlots=_PURGE,
    ),
    "Shop: Prices": _decision(
        "Prices as shares of an item's appraisal.",
        *_SHOP,
        buyRate=number("What the party pays."),
        sellRate=number("What the party is paid."),
    ),
}

_BATTLE = {
    "Battle: Line-Up": _decision(
        "Who joins a battle, and how fast it runs.",
        joinRadius=number("Members of the cluster join from within this many metres' walk.", 0, 100),
        mostFoes=number("Summoned units included.", 1, 8),
        turnSeconds=number("How long each opposition turn is shown.", 0, 10),
    ),
    "Battle: Team Phase Order": _decision(
        "The order of a round.",
        "mode",
        phaseOrder=value(Annotated[tuple[ops.Team, ...], Field(min_length=1)], "The teams, in order."),
        oppositionTurnMode=value(
            Literal["one-at-a-time", "all-at-once"], "How the opposition's turns are shown."
        ),
    ),
    "Battle: Opening": _decision(
        "What an opening shot wins.",
        "surprised",
        skipFirstPhase=value(ops.Team, "The team that loses a phase."),
    ),
    "Battle: Turn Start": _decision("What happens to a unit, `self`, as its turn begins.", "team", **STEPS),
    "Battle: Action Binding": _decision(
        "What acting takes, beyond an ability's own cost. In the field nothing takes an action.",
        "ability",
        "team",
        actionCost=number("Actions.", 0, 10),
        forbid=text("The unit may not act; this is why."),
    ),
    "Battle: Target Resolution": _decision(
        "How targets are picked. It is asked again as each pick adds to `pendingDepletion`.",
        "mode",
        "phase",
        "ability",
        "actor",
        "team",
        "availableUnits",
        "availableClusters",
        "pendingDepletion",
        forbid=text("The ability, or this many picks of it, is refused; this is why."),
        parseTargetExpression=OpSpec(ops.From, "Without it every ability picks one unit."),
        enableManualTargeting=OpSpec(ops.ManualTargeting, "Without it the player's picks are made for them."),
        resolveAvailableUnits=switch("An ability with nobody to target is refused at once."),
        respectPendingDepletion=switch("Picks may not cost more units than the ability has."),
    ),
    "Battle: Policy": _decision(
        "How a unit that the player does not command gives its orders and makes its choices.",
        "actor",
        "team",
        policy=value(
            Literal["dice", "greedy", "random"],
            "`dice` favours useful abilities, and leaves targets and choices to chance. "
            "`greedy` takes what is worth most. `random` takes anything allowed.",
        ),
    ),
    "Battle: Orders": _decision(
        "Short cuts in giving the party's orders. They change which buttons a script must press.",
        skipLonePick=switch("An action that can be aimed in only one way is done as soon as it is chosen."),
        startFromFirstUnit=switch("Each round starts from the party's first unit, not the last to act."),
    ),
    "Battle: Intents": _decision(
        "What the opposition shows of its next phase.",
        binding=switch(
            "Each foe shows all its orders, and does only those. One that is made impossible is lost. "
            "Without this it shows its first, and may change its mind."
        ),
    ),
    "Battle: Weaknesses": _decision(
        "What the party knows of a kind's own tagged `damageTaken` and `status` modifiers.",
        learnWeaknesses=switch("Each is hidden, from forecasts too, until it has been tried on that kind."),
    ),
    "Battle: Protection": _decision(
        "Who must fall first.",
        protectedBy=naming(Refers("behaviour"), "A unit with this behaviour shields its team from picks."),
    ),
    "Battle: Damage": _decision(
        "The floor under armour.", leastDamage=number("A hit does at least this much.")
    ),
    "Battle: Morale": _decision(
        "When a unit that has a `moraleMax` runs.",
        "actor",
        "team",
        moraleLoss=number("Lost when an ally falls."),
        flightAt=number("It leaves the battle when its morale is this or less.", -1),
    ),
    "Battle: Flee": _decision(
        "The party's escape.",
        fleeChance=number("From 0 to 1. At 0 it cannot be tried.", 0, 1),
        graceSeconds=number("How long the opposition then stands still."),
    ),
    "Battle: Rewards": _decision(
        "What a defeated actor is worth.",
        "actor",
        xpRate=number("A share of its XP, for each unit of the party."),
        essenceRate=number("A share of its Essence."),
        showResults=switch("A battle that is won against it ends with the results screen."),
    ),
    "Battle: Refill": _top(
        "Whether an ability's units come back when a battle ends.",
        "ability",
        "team",
        refill=switch("Otherwise only a `restock` step gives them back."),
    ),
    "Bot: Weights": _decision(
        "What bots make of things, in hit points. Units that act by themselves use the greedy weights.",
        "team",
        greedy=OpSpec(GreedyWeights, "For judging one order by itself."),
        planner=OpSpec(PlannerWeights, "For judging how a round will leave the party."),
        shopper=OpSpec(ShopperWeights, "For the walkthrough step `outfit`."),
    ),
    "Battle: Aftermath": _decision("What follows a battle. `target` is the party.", "outcome", **STEPS),
}

_STORY_AND_SCREEN = {
    SCRIPT: _decision("Every rule with a `trigger`. `self` is the leader and `target` the party.", **STEPS),
    "Story: Limits": _decision(
        "What stops triggers that feed each other.", triggerDepth=number("The longest chain.", 1, 32)
    ),
    "Story: Objective": _top(
        "What the HUD says to do next.", objective=naming(Refers("alias", in_braces=True), "The objective.")
    ),
    "Story: Hint": _top(
        "What a player who asks for a hint is told.",
        hint=naming(Refers("alias", in_braces=True), "One rung. Give several, from gentle to plain."),
        askProver=switch("After the last rung, the prover says what to do next."),
    ),
    "Score: Run": _decision(
        "The score of a finished run.",
        "ending",
        score=OpSpec(ops.Score, "One weighted line of the score."),
        minimize=switch("The lowest score is the best."),
    ),
    "Audio: Actor BGM Crossfade": _decision(
        "How an actor's or thing's BGM is played.",
        "actor",
        resolveTrackPath=OpSpec(ops.TrackRoot, "The folder of tracks, within each layer."),
        loop=switch("Repeats the track."),
        crossfade=OpSpec(ops.Crossfade, "The time from one track to the next."),
    ),
    "Audio: Battle Music": _decision("For a battle in which no actor has a BGM.", track=sound("The track.")),
    "Render: ZIndex": _decision(
        "The ZIndex of a thing or actor that gives none.",
        "thing",
        "actor",
        zIndex=number("Higher wins.", -1000),
    ),
    "Render: Hitbox ZIndex Priority": _decision(
        "Which of several hitboxes under the cursor or crosshair wins.",
        "hitbox",
        sortHitboxesBy=value(
            tuple[Literal["ZIndex", "panelZ", "createdOrder"], ...], "The keys, first to last."
        ),
        preferFrontMostInteractive=switch("One that can be used beats one in front of it that cannot."),
    ),
    "Input: Routing": _top(
        "What an alias does.", *_INPUT, route=OpSpec(ops.RouteTo, "Where the input goes.")
    ),
    "Input: Modal Capture": _decision(
        "What an open panel or a battle keeps from gameplay.",
        *_INPUT,
        allow=OpSpec(ops.Capture, "These classes of input pass, whatever is consumed."),
        consume=OpSpec(ops.Capture, "These do not reach gameplay."),
    ),
    "Input: GE HUD Exception": _decision(
        "How GE HUD items get their input.",
        "hitboxOwner",
        "event",
        *_INPUT,
        bypassModalCapture=switch("The item is reached even under capture."),
        activateHudItem=switch("The item is activated."),
    ),
}

THING_FACTS = ("id", "type", "sort", "name", "flags", "ZIndex", "Mask", "BGM", "Receiver", *FACTS)
CONTEXT: dict[str, tuple[str, ...] | None] = {
    "floor": (),
    "flags": (),
    "difficulty": (),
    "roll": (),
    "sets": (),
    "occupants": None,  # By the name of a region.
    "values": None,
    "signal": ("str1", "num1"),
    "unit": None,  # Its attributes are the author's to name.
    "run": ("artifacts", "upgrades", "killStreak", "time", "tier", "boss", "round", "essence"),
    "thing": THING_FACTS,
    "actor": (*ActorKind.field_names(), *THING_FACTS),
    "player": ("Mask", "Name"),
    "ability": ("name", "kind", "tags", "target", "hasTargetExpression", "units"),
    "slot": ("hasAmount",),
    "weapon": ("name", "tags"),
    **dict.fromkeys(("sprung", "hitBy", "cutOff"), ()),
    "hitbox": ("overlaps",),
    **dict.fromkeys(("crouched", "running", "autoWalk", "unaware", "surprised", "team", "phase"), ()),
    **dict.fromkeys(("availableUnits", "availableClusters", "pendingDepletion", "status"), ()),
    **dict.fromkeys(("interaction", "outcome", "ending", "hitboxOwner", "event", *_INPUT), ()),
}
_COMPARED_WITH = {
    "floor": ("floor",),
    "flag": ("flag", "flags"),
    "difficulty": ("difficulty",),
    "set": ("sets",),
    "region": ("occupants.*",),
    "value": ("values.*",),
    "signal": ("signal.str1",),
    "unit fact": ("unit.*",),
    "unit": ("unit.name", "player.Name"),
    "behaviour": tuple(
        f"{owner}.{key}" for owner in ("unit", "actor", "thing") for key in ("flag", "flags", "Flags")
    ),
    "buff": ("unit.buffs",),
    "phase": ("phase", "team", "unit.team"),
    "ability": (
        "weapon.name",
        "run.artifacts",
        "actor.Abilities",
        "actor.Worn",
        "actor.Pack.*",
        "actor.Learns.*",
    ),
    "upgrade": ("run.upgrades.*",),
    "attribute": ("actor.Attributes.*", "actor.Growth.*"),
    "thing id": ("thing.id", "actor.id"),
    "thing type": ("thing.type", "actor.type"),
    "thing sort": ("thing.sort", "actor.sort"),
    "thing name": ("thing.name", "actor.name", "actor.Name"),
    "mask": ("thing.Mask", "actor.Mask", "player.Mask"),
    "sound": ("thing.BGM", "actor.BGM"),
    "actor": ("thing.Receiver", "actor.Receiver"),
    "conversation": ("actor.Talk",),
    "model": ("actor.Model",),
    "portrait": ("actor.Portrait",),
    "action": ("ability.name",),
    "item kind": ("ability.kind",),
    "tag": ("ability.tags", "weapon.tags"),
    "status": ("status",),
    "outcome": ("outcome",),
    "ending": ("ending",),
    "alias": ("geAlias",),
    "edge": ("edge",),
    "mode": ("mode",),
    "panel": ("panel", "anyPanelActive"),
    "panel state": ("state",),
}
# What kind of name each key of a `when` is compared with. `unit.*` stands for the keys under `unit`.
CONTEXT_MARKS = {key: Refers(kind) for kind, keys in _COMPARED_WITH.items() for key in keys}
CONTEXT_MARKS["thrown"] = Refers(
    "thing", lambda thing: thing.label_fills == "works", "a switch", must_exist=True
)
VOCABULARY = Vocabulary(
    decisions={**_EXPLORING, **_ACTORS, **_PARTY, **_BATTLE, **_STORY_AND_SCREEN},
    context=CONTEXT,
    always=("floor", "flags", "difficulty", "roll", "sets", "values", "signal", "unit", "run", "occupants"),
    sections={
        "statuses": StatusKind,
        "sets": ItemSet,
        "presets": Preset,
        "actions": Action,
        "conversations": Conversation,
        "quests": Quest,
    },
    trigger=Trigger,
    script_decision=SCRIPT,
    obsolete_prefixes={"NPC:": "Actor:"},
)
