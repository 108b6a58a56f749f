"""The game's end of the process that works out hints.

A thread would not do, since the proof holds the interpreter's lock. The process is the game's own program,
run with a hidden command, so an installed build needs nothing more. The two trade lines of JSON by pipe.
"""

import os
import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from crawler.content.campaign import Campaign
from crawler.folders import home_folder
from crawler.play.advice import Advice
from crawler.saves.identity import fingerprint
from crawler.saves.slots import Slot
from crawler.saves.snapshot import state_bytes
from crawler.world.world import World

COMMAND = "serve-hints"


@dataclass(frozen=True)
class Request:
    """A line of this is followed by a line with the state."""

    level: str  # The campaign's path, in hexadecimal, since a path need not be valid Unicode.
    fingerprint: str
    own_rules: list[object]  # What the player's own layers held when the game read them.
    slot: Slot | None


class HintProcess:
    """It starts with the first question, and again with the next if it has died."""

    def __init__(self) -> None:
        self.child: subprocess.Popen[bytes] | None = None
        self._waiter = ThreadPoolExecutor(1)  # It does all that might block.
        self._lock, self._is_closed = threading.Lock(), False

    def ask(self, world: World, slot: Slot | None) -> Future[Advice]:
        own_rules: list[object] = [layer.data for layer in world.own_layers]
        return self._waiter.submit(self._exchange, world.campaign, own_rules, slot, state_bytes(world.state))

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            if self.child:
                self.child.kill()
        self._waiter.shutdown(cancel_futures=True)
        self._stop()

    def _exchange(
        self, campaign: Campaign, own_rules: list[object], slot: Slot | None, state: bytes
    ) -> Advice:
        level = os.fsencode(campaign.path.resolve()).hex()
        try:
            request = TypeAdapter(Request).dump_json(Request(level, fingerprint(campaign), own_rules, slot))
            child = self._running()
            assert child.stdin and child.stdout
            child.stdin.write(b"%b\n%b\n" % (request, state))
            child.stdin.flush()
            return TypeAdapter(Advice).validate_json(child.stdout.readline())
        except (OSError, ValueError):
            self._stop()
            return Advice("failed")

    def _running(self) -> "subprocess.Popen[bytes]":
        if self.child and self.child.poll() is not None:
            self._stop()
        with self._lock:
            if self._is_closed:
                raise BrokenPipeError
            self.child = self.child or _start()
            return self.child

    def _stop(self) -> None:
        child, self.child = self.child, None
        if child:
            child.kill()
            with suppress(OSError), child:  # This closes its pipes and waits for it.
                pass


def _start() -> "subprocess.Popen[bytes]":
    program, folder, flags = [sys.executable], None, 0
    if not getattr(sys, "frozen", False):
        program, folder = [sys.executable, "-X", "utf8", "-m", "crawler"], Path(__file__).resolve().parents[3]
    elif sys.platform == "win32":  # The program with no console sends its output to a log, and not the pipe.
        program = [str(Path(sys.executable).with_name("crawler.exe"))]
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    return subprocess.Popen(
        [*program, COMMAND],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=folder,
        env={**os.environ, "CRAWLER_HOME": str(home_folder().resolve())},
        creationflags=flags,
    )
