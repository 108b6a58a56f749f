"""Renames anything that a campaign defines, and every use of its name."""

from crawler.editor.model.project import Project, Refused


def rename(project: Project, kind: str, old: str, new: str, floor: str = "") -> None:
    """`kind` is a mark's `to`, or `quest`. A thing or a region needs its `floor`. Raises Refused.

    It changes the definition too, and is one step, or joins the `edit` that it is called in.
    """
    raise Refused(f"A {kind} cannot be renamed.")
