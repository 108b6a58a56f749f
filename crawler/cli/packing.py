"""`crawler pack`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from crawler.authoring import packing, proving
from crawler.cli.common import AsJson, Level, now_and_then, print_json, reporting
from crawler.cli.levels import drawings_imported
from crawler.faults import Fault
from crawler.unpacked import PACK_ENDINGS

_ADVICE = {
    "unknown": "Raise --budget, or pack it as it is with --allow-unknown.",
    "softlock": "`crawler prove LEVEL --script FILE` writes the way into it.",
}


def pack(
    level: Level,
    output: Annotated[Path, typer.Option("--output", "-o", help="The pack to write, a `.crawl` file.")],
    allow_unknown: Annotated[
        bool, typer.Option("--allow-unknown", help="Pack it even if the prover cannot tell.")
    ] = False,
    budget: Annotated[int, typer.Option(min=1, help="Units of work for the prover.")] = proving.BUDGET,
    as_json: AsJson = False,
) -> None:
    if output.suffix.lower() not in PACK_ENDINGS:
        raise typer.BadParameter("the pack's name must end in .crawl", param_hint="-o")
    with reporting(as_json, file=None), drawings_imported(level), _with_advice():
        packed = packing.pack(
            level, output, allow_unknown=allow_unknown, budget=budget, progress=now_and_then()
        )
    if as_json:
        lists = {
            "left_out": [each._asdict() for each in packed.left_out],
            "warnings": [each.as_json() for each in packed.warnings],
            "id_written_to": packed.id_written_to and str(packed.id_written_to),
        }
        print_json({"file": str(output), **vars(packed), **lists, "errors": []})
        return
    for problem in packed.warnings:
        print(f"warning [{problem.code}] {problem}")
    for name, why in packed.left_out:
        print(f"left out: {name} ({why})")
    if packed.id_written_to:
        print(f"Gave {packed.id_written_to} an `id`. Keep it: players' saves follow it into your next pack.")
    title = f"{packed.name} {packed.release}".strip()
    size = f"{packed.size / 2**20:,.1f} MB" if packed.size >= 2**20 else f"{-(-packed.size // 2**10)} kB"
    print(f"Wrote {output}: {title}, {packed.verdict}, {len(packed.files)} file(s), {size}.")


@contextmanager
def _with_advice() -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        first = fault.problems[0]
        if first.code not in _ADVICE:
            raise
        raise Fault(replace(first, message=f"{first.message} {_ADVICE[first.code]}")) from fault
