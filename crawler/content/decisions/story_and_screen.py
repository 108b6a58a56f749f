"""The decisions about the story, the score, music, drawing and input."""

from typing import Literal

from crawler.content import ops
from crawler.content.decisions.specs import INPUT, SCRIPT, STEPS, merged, top
from crawler.content.ops import naming, number, sound, switch, value
from crawler.rules import OpSpec
from crawler.rules.marks import Refers

STORY_AND_SCREEN = {
    SCRIPT: merged("Every rule with a `trigger`. `self` is the leader and `target` the party.", **STEPS),
    "Story: Limits": merged(
        "What stops triggers that feed each other.", triggerDepth=number("The longest chain.", 1, 32)
    ),
    "Story: Objective": top(
        "What the HUD says to do next.", objective=naming(Refers("alias", in_braces=True), "The objective.")
    ),
    "Story: Hint": top(
        "What a player who asks for a hint is told.",
        hint=naming(Refers("alias", in_braces=True), "One rung. Give several, from gentle to plain."),
        askProver=switch("After the last rung, the prover says what to do next."),
    ),
    "Score: Run": merged(
        "The score of a finished run.",
        "ending",
        score=OpSpec(ops.Score, "One weighted line of the score."),
        minimize=switch("The lowest score is the best."),
    ),
    "Audio: Actor BGM Crossfade": merged(
        "How an actor's or thing's BGM is played.",
        "actor",
        resolveTrackPath=OpSpec(ops.TrackRoot, "The folder of tracks, within each layer."),
        loop=switch("Repeats the track."),
        crossfade=OpSpec(ops.Crossfade, "The time from one track to the next."),
    ),
    "Audio: Battle Music": merged("For a battle in which no actor has a BGM.", track=sound("The track.")),
    "Render: ZIndex": merged(
        "The ZIndex of a thing or actor that gives none.",
        "thing",
        "actor",
        zIndex=number("Higher wins.", -1000),
    ),
    "Render: Hitbox ZIndex Priority": merged(
        "Which of several hitboxes under the cursor or crosshair wins.",
        "hitbox",
        sortHitboxesBy=value(
            tuple[Literal["ZIndex", "panelZ", "createdOrder"], ...], "The keys, first to last."
        ),
        preferFrontMostInteractive=switch("One that can be used beats one in front of it that cannot."),
    ),
    "Input: Routing": top("What an alias does.", *INPUT, route=OpSpec(ops.RouteTo, "Where the input goes.")),
    "Input: Modal Capture": merged(
        "What an open panel or a battle keeps from gameplay.",
        *INPUT,
        allow=OpSpec(ops.Capture, "These classes of input pass, whatever is consumed."),
        consume=OpSpec(ops.Capture, "These do not reach gameplay."),
    ),
    "Input: GE HUD Exception": merged(
        "How GE HUD items get their input.",
        "hitboxOwner",
        "event",
        *INPUT,
        bypassModalCapture=switch("The item is reached even under capture."),
        activateHudItem=switch("The item is activated."),
    ),
}
