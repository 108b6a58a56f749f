"""Where a definition is used."""

from dataclasses import dataclass
from pathlib import Path

from crawler.content.names import Names
from crawler.editor.model.project import Project
from crawler.places import Place


@dataclass(frozen=True)
class Use:
    label: str
    file: Path
    place: Place


def uses_of(project: Project, kind: str, name: str, floor: str) -> list[Use]:
    uses = Names(campaign).uses if kind and (campaign := project.campaign) else []
    found = (each for each in uses if (each.mark.to, each.name) == (kind, name))
    return [Use(each.label, Path(each.origin.file), each.origin.place) for each in found]
