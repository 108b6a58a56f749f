"""GE Dump: what the rules and the input are doing, as text."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from crawler.content.campaign import Campaign
from crawler.content.checks import check_campaign
from crawler.content.writing import atomic_write
from crawler.folders import home_folder
from crawler.play.capture import ModalCapture
from crawler.play.panel_stack import PanelStack
from crawler.play.session import Session
from crawler.play.ui import Ui
from crawler.records import dataclass
from crawler.rules import Decision, Problem, Rule
from crawler.unpacked import naming_packs
from crawler.world.crosshair import current_prompt
from crawler.world.world import World
from ge_input import InputHub


@dataclass(frozen=True)
class Dump:
    session: Session
    ui: Ui
    capture: ModalCapture

    def sections(self) -> dict[str, list[str]]:
        session, capture, world = self.session, self.capture, self.session.rules_world
        traces, problems = world.traces, [*_findings(session.campaign), *world.rules.problems]
        last = dict(traces.last)  # Looking at the crosshair decides more.
        faults = [f"{'error' if each.is_error else 'warning'} {each.code}: {each}" for each in problems]
        sections = {
            "Under the crosshair": list(_crosshair(world)),
            "Active": _fields(_active(session, self.ui.panels)),
            "Condition files, in merge order": [
                f"{n}. {each}" for n, each in enumerate(world.rules.sources, 1)
            ],
            "Validation errors and unknown fields": list(dict.fromkeys([*faults, *world.diagnostics])),
            "Fallbacks used": [
                f"{decision}: the built-in {_json(op.model_dump(mode='json'))}"
                for (decision, _), op in traces.fallbacks.items()
            ],
            "Input": [
                *input_lines(self.ui.viewport.hub),
                *(f"failed, {name}: {cause}" for name, cause in self.ui.viewport.device_failures.items()),
            ],
            "Input capture": [
                *_fields({"consumed": [name for name, taken in asdict(capture.consumed).items() if taken]}),
                *_fields(
                    {"last input consumed": capture.last_consumed, "last GE HUD item": capture.last_hud}
                ),
                *_matched(last.get("Input: Modal Capture")),
            ],
            "Last battle targeting": _fields(world.notes.get("targeting")),
            "Last shop transfer": _fields(world.notes.get("transfer")),
            "Last mask decision": _fields(world.notes.get("mask")),
            "Last Auto-Walk stop": _fields(world.notes.get("autoWalk")),
            "Last decision of each kind": [
                f"{name}: {', '.join(map(_cited, each.matched)) or 'no rule'}"
                for name, each in sorted(last.items())
            ],
        }
        return {title: [*map(naming_packs, lines)] or ["none"] for title, lines in sections.items()}

    def text(self) -> str:
        """For a file. It ends with the recent traces, one JSON value a line."""
        traces = [_json(decision.as_json()) for decision in list(self.session.rules_world.traces.recent)]
        return as_text({**self.sections(), "Recent traces, oldest first": traces}) + "\n"


@lru_cache(maxsize=1)
def _findings(campaign: Campaign) -> list[Problem]:
    """What `crawler check` says. It takes a while, so it waits until the dump is first opened."""
    return check_campaign(campaign)


def as_text(sections: dict[str, list[str]]) -> str:
    return "\n\n".join(
        "\n".join([title, *(f"  {line}" for line in lines)]) for title, lines in sections.items()
    )


def write_dump(text: str) -> Path:
    """Raises OSError."""
    path = home_folder() / "logs" / f"dump-{datetime.now():%Y-%m-%d-%H%M%S}.txt"
    atomic_write(path, text.encode(errors="backslashreplace"))
    return path


def input_lines(hub: InputHub) -> Iterator[str]:
    for raw in hub.raw_state():
        axes = [f"{name} {value:+.2f}" for name, value in raw.axes if abs(value) >= 0.005]
        yield f"raw, {raw.device.name} ({raw.device.family}): {', '.join([*raw.buttons, *axes]) or '-'}"
    resolved = ", ".join(f"{alias} {value:.2f}" for alias, value in hub.resolved_state().items())
    yield f"resolved: {resolved or '-'}"
    yield f"cursor: {hub.cursor.x:.3f}, {hub.cursor.y:.3f}; last device: {hub.last_device.name}"


def _active(session: Session, panels: PanelStack) -> dict[str, object]:
    state, selection = (
        session.rules_world.state,
        next(filter(None, (each.selection() for each in panels)), None),
    )
    return {
        "campaign": str(session.campaign.pack or session.campaign.path),
        "mode": session.mode,
        "panel": panels.top and panels.top.name,
        **(selection or dict.fromkeys(("selected actor", "selected ability", "selected target"))),
        "save slot": session.slot and session.slot.name,
        "place": f"{state.floor} {state.party.square[0]},{state.party.square[1]}, tick {state.tick}",
        "flags": sorted(state.flags),
    }


def _crosshair(world: World) -> Iterator[str]:
    if prompt := current_prompt(world):
        yield f"{prompt.name} ({prompt.target.id}): {prompt.refusal or prompt.verb}"
        yield from _matched(prompt.decision)
        yield f"its facts: {_json(prompt.decision.context['thing'])}"


def _matched(decision: Decision | None) -> Iterator[str]:
    for rank, rule in enumerate(decision.matched if decision else ()):
        yield f"{'also matched' if rank else 'decided by'} {_cited(rule)}"
        yield f"  because {_json(rule.when.root) if rule.when else 'it always applies'}"


def _cited(rule: Rule) -> str:
    return f"`{rule.id}` (priority {rule.priority:g}, from {rule.source})"


def _fields(fields: object) -> list[str]:
    items = fields.items() if isinstance(fields, dict) else ()
    return [
        f"{name}: {'none' if value in (None, {}) else value if isinstance(value, str) else _json(value)}"
        for name, value in items
    ]


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
