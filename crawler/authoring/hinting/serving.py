"""The process that works out hints. `process.py` is the game's end of it."""

import json
import os
import sys
import threading
from pathlib import Path
from queue import SimpleQueue

from pydantic import TypeAdapter

from crawler.authoring.hinting.adviser import Adviser
from crawler.authoring.hinting.process import Request
from crawler.content.loading import load_campaign
from crawler.play.advice import Advice
from crawler.rules import Fault
from crawler.saves import slots
from crawler.saves.identity import fingerprint
from crawler.saves.snapshot import state_from_json
from crawler.world.start import resume

_INPUT, _OUTPUT = 0, 1
_NICENESS = 5  # The game's frames come first.


def serve() -> None:
    """Answer a running game's requests for hints."""
    if sys.platform != "win32":
        os.nice(_NICENESS)
    lines: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(lines,), daemon=True).start()
    adviser = None
    while True:
        request, state = TypeAdapter(Request).validate_json(lines.get()), json.loads(lines.get())
        if adviser is None or fingerprint(adviser.campaign) != request.fingerprint:
            adviser = _adviser_for(request)
        layers, advice = slots.own_layers(request.slot)[0], Advice("edited")
        if adviser and [layer.data for layer in layers] == request.own_rules:
            advice = adviser.advise(resume(adviser.campaign, state_from_json(state), layers))
        with open(_OUTPUT, "wb", closefd=False) as pipe:
            pipe.write(TypeAdapter(Advice).dump_json(advice) + b"\n")


def _listen(lines: "SimpleQueue[bytes]") -> None:
    """The pipe closes however the game ends, and that stops even a proof that is under way."""
    with open(_INPUT, "rb", closefd=False) as pipe:
        for line in pipe:
            lines.put(line)
    os._exit(0)


def _adviser_for(request: Request) -> Adviser | None:
    """None if the campaign's files are no longer what the game read."""
    try:
        campaign = load_campaign(Path(os.fsdecode(bytes.fromhex(request.level))))
    except Fault:
        return None
    return Adviser(campaign) if fingerprint(campaign) == request.fingerprint else None
