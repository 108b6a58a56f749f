"""Writes the campaign as a pack, or adds a pack to the player's Campaigns menu."""

from dataclasses import replace
from pathlib import Path

from crawler.authoring.packing import keep_saves, pack
from crawler.content.collection.adding import add_pack
from crawler.content.loading import load_campaign
from crawler.editor.children.messages import Message, problem_to_json
from crawler.editor.children.serving import Job, serve
from crawler.faults import Fault, bad_file


def do(job: Job) -> Message:
    output = Path(job.asked["file"])
    try:
        return _add(job, output) if job.asked["do"] == "add" else _pack(job, output)
    except OSError as error:
        raise bad_file(error.filename or output, f"cannot be written: {error.strerror}") from error


def _pack(job: Job, output: Path) -> Message:
    try:
        packed = pack(
            job.level,
            output,
            allow_unknown=job.asked["allow_unknown"],
            progress=lambda doing: job.progress(doing=doing),
        )
    except Fault as fault:
        return {"errors": [problem_to_json(each) for each in fault.problems]}
    if job.asked["id_is_new"]:
        campaign = load_campaign(job.level)
        keep_saves(replace(campaign, file=campaign.file.model_copy(update={"id": ""})), packed.id)
    return {
        **vars(packed),
        "warnings": [problem_to_json(each) for each in packed.warnings],
        "id_written_to": None,
    }


def _add(job: Job, output: Path) -> Message:
    added = add_pack(output, even_if_older=job.asked["even_if_older"])
    return {**added._asdict(), "path": str(added.path)}


if __name__ == "__main__":
    serve(do)
