"""Rules that could take walking or using away from the player. Where one might, the verdict is `unknown`."""

from collections.abc import Iterator
from typing import Any

from crawler.authoring.proving import coverage, goods
from crawler.authoring.proving.diagrams import Bdd
from crawler.authoring.proving.situation import UNKNOWN, Situation, Subject
from crawler.content import ops
from crawler.grid import CRAWL

_IN_THE_FIELD: dict[str, Any] = {"mode": "field", "panel": None, "state": "closed", "anyPanelActive": []}
_ANYWHERE = dict.fromkeys(_IN_THE_FIELD, UNKNOWN)
_LEAST_SPEED = 0.05  # Metres a second.
_LEAST_WAKING = 4.0  # Metres. Only an actor that is awake can be used.


def doubts_on(subject: Subject, floor: str) -> Iterator[tuple[Bdd, str]]:
    situation, relevance = Situation(subject, floor), subject.relevance
    crawls = CRAWL in subject.campaign.plans[floor].cells.values()
    for rule_id in coverage.uncovered_rules(subject.sources.books[floor]):
        yield situation.true, f"the rule `{rule_id}` is of a kind that is not modelled"
    for crouched in (False, True)[: 1 + crawls]:
        for where, speeds in situation.cases(coverage.SPEEDS, crouched=crouched, running=False):
            if speeds.number("speed") < _LEAST_SPEED:
                yield where, f"{goods.behind(speeds, 'speed')} can stop the party from moving"
    if any(figure.floor == floor for figure in relevance.figures.values()):
        for where, waking in situation.cases("Actor: Wake"):
            if waking.number("wakeRadius") < _LEAST_WAKING:
                yield where, f"{goods.behind(waking, 'wakeRadius')} can leave an actor asleep within reach"
    routes = {"Action A": "current-mode-action", **({"Crouch": "crouch"} if crawls else {})}
    if any(each.id in relevance.things for each in subject.campaign.shot_at[floor]):
        routes["Fire"] = "fire"
    if any(item not in subject.campaign.kept_items for item in relevance.items):
        routes["Party Panel"] = "party"
    for alias, route in routes.items():
        setting = _ANYWHERE if alias == "Action A" else _IN_THE_FIELD
        for where, routing in situation.cases(
            "Input: Routing", **setting, geAlias=alias, edge="pressed", inputClass=UNKNOWN
        ):
            if not (found := routing.find("route", ops.RouteTo)) or found.decision != route:
                rule = (
                    goods.behind(routing, "route")
                    if routing.matched
                    else f"the lack of the rule `Input: {alias}`"
                )
                yield where, f"{rule} can take `{alias}` away from the player"
    for where, capture in situation.cases("Input: Modal Capture", **_IN_THE_FIELD, inputClass=UNKNOWN):
        allowed, consumed = (
            {c for op in capture.every(which, ops.Capture) for c in op.classes}
            for which in ("allow", "consume")
        )
        if "gameplay" not in allowed and consumed - allowed - {"GE HUD", "panel-background"}:
            yield where, f"{goods.behind(capture, 'consume')} can keep input from the game"
