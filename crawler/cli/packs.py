"""The commands that take a pack: `add` and `unpack`."""

from pathlib import Path
from typing import Annotated

import typer

from crawler.cli.common import AsJson, print_json, reporting
from crawler.content.collection.adding import REPLACED, Added, add_pack
from crawler.content.packs.unpacking import unpack_to
from crawler.faults import Fault, Problem

Pack = Annotated[Path, typer.Argument(help="A `.crawl` file, or a zip of a campaign's folder.")]


def add(
    file: Pack,
    older: Annotated[bool, typer.Option("--older", help="Let it replace a newer release.")] = False,
    as_json: AsJson = False,
) -> None:
    with reporting(as_json, outcome="refused"):
        added = add_pack(file, even_if_older=older)
        if added.outcome == "older":
            message = (
                f"it is {_release(added.release)} of {added.name}, and you have "
                f"{_release(added.held_release)}, which is newer; --older replaces it all the same"
            )
            raise Fault(Problem("older-release", message, str(file)))
    if as_json:
        print_json({**added._asdict(), "path": str(added.path), "errors": []})
    else:
        print(_told(added))


def _told(added: Added) -> str:
    title = f"{added.name} {added.release}".strip()
    if added.outcome == "replaced":
        return (
            f"{title} has replaced {_release(added.held_release)} in the Campaigns menu. "
            f"Your saves are kept.\nThe pack that was there is now in {added.path.parent / REPLACED}."
        )
    state = "now" if added.outcome == "added" else "already"
    return f"{title} is {state} in the Campaigns menu, as {added.path}."


def _release(release: str) -> str:
    return f"release {release}" if release else "a release with no number"


def unpack(
    file: Pack,
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder to make.")],
    as_json: AsJson = False,
) -> None:
    with reporting(as_json):
        count = unpack_to(file, output)
    if as_json:
        print_json({"folder": str(output), "files": count})
    else:
        print(f"Wrote {count} file(s) to {output}.")
