"""What must hold after every step of a soak, and the counts that show how much of the game it met."""

import gc
import mmap
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from crawler.content.campaign import Campaign
from crawler.folders import folders_in
from crawler.harness.soak_ledger import AllowedChanges, Ledger, allowed_changes
from crawler.harness.soak_mechanisms import MechanismAudit
from crawler.play.acts import Act, Answer, Trade
from crawler.play.panel import Panel
from crawler.rules import Fault
from crawler.saves.filing import folder_of
from crawler.saves.snapshot import state_hash
from crawler.world.command import Command
from crawler.world.events import BattleEvent, Carried, Ended, Event, FloorEntered, Gained, ThingEvent
from crawler.world.solids import solid_around, solid_around_party
from crawler.world.world import World

# Caches that fill slowly stay under these. Over a million steps, so would a leak of one object in 50 steps.
MOST_BLOCKS_GROWN, MOST_MEGABYTES_GROWN = 20_000, 16.0
FEWEST_SAMPLES = 8
_COUNTED_AS = {"taken": "pickups", "pushed": "pushes", "reset": "resets", "sunk": "pits_filled"}
_COUNTED_AS |= {"laid": "weights_laid", "burst": "bursts"}
_STATM = Path("/proc/self/statm")


class InvariantBroken(BaseException):
    """An invariant does not hold. No `except Exception` in the game may swallow it."""


class Audit:
    """An observer of a game and of its saves."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.floors: set[str] = set()
        self._allowed: dict[str, AllowedChanges] = {}  # By campaign.
        self.panels: Iterable[Panel] = ()  # Those that are open in the game.
        self._ledger: Ledger | None = None
        self._mechanisms: MechanismAudit | None = None
        self._saved: dict[str, dict[str, str]] = defaultdict(dict)  # By campaign and slot, the latest last.
        self._poses: dict[str, tuple[float, float]] = {}
        self._events: list[Event] = []  # The world's own list, of which `_heard` have been audited.
        self._heard = 0

    def entered(self, world: World) -> None:
        campaign = world.campaign
        if campaign.key not in self._allowed:
            self._allowed[campaign.key] = allowed_changes(campaign)
        self._ledger = Ledger(world, self._allowed[campaign.key])
        self._mechanisms = MechanismAudit(world, self._allowed[campaign.key].flags)
        self._poses = {actor.id: (actor.x, actor.y) for actor in world.actors}
        self._events, self._heard = world.events, len(world.events)
        self.floors.add(f"{campaign.key}/{world.state.floor}")
        self._check_bodies(world)

    def acted(self, world: World, act: Act) -> None:
        self.counts["acts"] += 1
        self.counts["answers"] += isinstance(act, Answer)
        self._check(world, act)

    def stepped(self, world: World, command: Command) -> None:
        self.counts["ticks"] += 1
        menu = next((each for each in self.panels if each.pauses and not each.in_world), None)
        if menu and world.state.countdowns:
            raise InvariantBroken(f"a timer runs on behind the panel `{menu.name}`")
        self._check(world, None)

    def saved(self, world: World, slot: str) -> None:
        self.counts["saves"] += 1
        saved = self._saved[world.campaign.key]
        saved.pop(slot, None)
        saved[slot] = state_hash(world.state)

    def slots_changed(self, campaign: Campaign) -> None:
        """Forgets the slots that are gone. One that is new is a copy of the latest save."""
        slots = [each.name for each in folders_in(folder_of(campaign))]
        saved = self._saved[campaign.key]
        kept = {slot: state for slot, state in saved.items() if slot in slots}
        latest = next(reversed(kept.values()), "")
        self._saved[campaign.key] = dict.fromkeys(sorted({*slots} - {*kept}), latest) | kept

    def loaded(self, world: World, slot: str) -> None:
        self.counts["loads"] += 1
        if state_hash(world.state) != self._saved[world.campaign.key].get(slot):
            raise InvariantBroken(f"the slot `{slot}` did not load as it was saved")

    def load_failed(self, fault: Fault) -> None:
        if fault.problems[0].code not in ("no-save", "bad-slot"):
            raise InvariantBroken(str(fault)) from fault

    def _check(self, world: World, act: Act | None) -> None:
        events = self._events[self._heard :] + (world.events if world.events is not self._events else [])
        self._events, self._heard = world.events, len(world.events)
        self._check_bodies(world)
        if self._mechanisms and (amiss := self._mechanisms.audit(stepped=act is None)):
            raise InvariantBroken(amiss)
        if self._ledger and (amiss := self._ledger.audit(act, events)):
            raise InvariantBroken(amiss)
        for event in events:
            self._count(world, event, act)

    def _check_bodies(self, world: World) -> None:
        if solid := solid_around_party(world):
            raise InvariantBroken(f"the party is inside {solid}")
        for actor in world.awake:
            pose, kind = (actor.x, actor.y), world.kind(actor.unit)
            # Where an author stood an actor is the author's affair, until it moves or a door does.
            stirred = self._poses.setdefault(actor.id, pose) != pose
            if (stirred or world.state.swings) and pose != actor.home and "Rooted" not in kind.flags:
                self._poses[actor.id] = pose
                if solid := solid_around(world, actor, kind.body, actor.id):
                    raise InvariantBroken(f"`{actor.id}` is inside {solid}")

    def _count(self, world: World, event: Event, act: Act | None) -> None:
        match event:
            case BattleEvent(what="began"):
                self.counts["battles"] += 1
            case BattleEvent(what="won" | "fled" | "lost"):
                self.counts[f"battles_{event.what}"] += 1
            case Gained(traded=True) if isinstance(act, Trade):
                self.counts["trades"] += 1
            case ThingEvent(what=what) if what in _COUNTED_AS:
                self.counts[_COUNTED_AS[what]] += 1
            case ThingEvent(placed, "thrown"):
                self.counts["targets_shot"] += "shot" in world.machine(placed).causes
                self.counts["sockets_filled"] += world.holds(placed, "holds")
            case ThingEvent(what="returned") if not act:
                self.counts["timers_run_out"] += 1
            case Carried(how):
                self.counts["falls" if how == "fall" else "teleports"] += 1
            case FloorEntered():
                self.floors.add(f"{world.campaign.key}/{event.floor}")
            case Ended():
                self.counts["wins" if event.ending.won else "defeats"] += 1


@dataclass(frozen=True)
class MemoryGrowth:
    """From the second quarter of a soak to the last. The first is left for caches to fill."""

    blocks: int  # Of Python's allocator: about one an object.
    megabytes: float | None  # Resident, which takes in Bullet's own. Measured on Linux.

    @property
    def too_much(self) -> bool:
        return self.blocks > MOST_BLOCKS_GROWN or (self.megabytes or 0) > MOST_MEGABYTES_GROWN


class MemorySampler:
    def __init__(self) -> None:
        self._blocks: list[int] = []
        self._bytes: list[int] = []

    def sample(self) -> None:
        """Call it with the game in the same state each time."""
        gc.collect()
        self._blocks.append(sys.getallocatedblocks())
        if sys.platform == "linux":
            self._bytes.append(int(_STATM.read_text().split()[1]) * mmap.PAGESIZE)

    def growth(self) -> MemoryGrowth | None:
        """None if the soak was too short to tell."""
        if len(self._blocks) < FEWEST_SAMPLES:
            return None
        megabytes = round(_rise(self._bytes) / 2**20, 1) if self._bytes else None
        return MemoryGrowth(_rise(self._blocks), megabytes)


def _rise(samples: list[int]) -> int:
    quarter = len(samples) // 4
    return min(samples[-quarter:]) - min(samples[quarter : 2 * quarter])
