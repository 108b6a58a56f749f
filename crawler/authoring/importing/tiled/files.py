"""Reads a map and the files that it brings in: tilesets, templates and its project."""

import os
from pathlib import Path
from typing import TypeVar

from crawler.authoring.digests import digest_of, matching
from crawler.authoring.importing.report import Report
from crawler.authoring.importing.tiled.schema import CustomType, Map, Part, Project, Template, Tileset
from crawler.authoring.importing.tiled.tmx import parse_tmx
from crawler.content.files import json_in, read_text, validated
from crawler.folders import common_folder
from crawler.rules.problems import Fault, bad_file

_PROJECTS = "*.tiled-project"
_PROJECT_REACH = 4  # How many folders are looked in, from the map's own upward.
_MOST_PARTS = 200_000
_ROOT_TAGS = {Map: "map", Tileset: "tileset", Template: "template", Project: "objecttypes"}
Read = TypeVar("Read", bound=Part)


class Files:
    """With `within`, the files that the map names must lie in that folder."""

    def __init__(self, source: Path, within: Path | None, report: Report) -> None:
        self.source, self._within, self._report = source, within, report
        self.uses: dict[Path, str] = {}  # As `Draft.uses`.
        self._tilesets: dict[Path, Tileset] = {}
        self._templates: dict[str, Template] = {}
        self.map = _read(Map, source)

    def tileset(self, entry: Tileset, named_in: Path) -> Tileset:
        if not entry.source or entry.source.startswith(":/"):  # The latter is built into Tiled.
            return entry
        path = self._find(entry.source, named_in)
        if path not in self._tilesets:
            self._tilesets[path] = self._use(Tileset, path)
        return self._tilesets[path].model_copy(update={"firstgid": entry.firstgid})

    def template(self, name: str) -> Template:
        if name not in self._templates:
            path = self._find(name, self.source)
            template = self._templates[name] = self._use(Template, path)
            template.tileset = template.tileset and self.tileset(template.tileset, path)
        return self._templates[name]

    def custom_types(self) -> tuple[CustomType, ...]:
        """A map does not name its project, so this is the nearest one that has the map among its folders."""
        home = self.source.parent.resolve()
        for folder in [home, *home.parents][:_PROJECT_REACH]:
            paths = matching(folder / _PROJECTS)
            if not paths:
                self.uses[folder / _PROJECTS] = ""
            for path in paths:
                if path.is_symlink():
                    self._find(path.name, path)
                project = self._use(Project, path)
                listed = (os.path.normpath(folder / name) for name in project.folders)
                if folder == home or any(map(home.is_relative_to, listed)):
                    if len(paths) > 1:
                        message = f"of the {len(paths)} Tiled projects in one folder, {path.name} is used"
                        self._report.warn("several-projects", message, self.source)
                    return project.types + self._object_types(project, path)
        return ()

    def _object_types(self, project: Project, path: Path) -> tuple[CustomType, ...]:
        name = project.object_types_file
        if name and not os.path.isfile(path.parent / name):  # noqa: PTH113 (it does not raise on a bad name)
            self._report.leave_out(f"{path.name}: its object types, `{name}`, are missing")
            return ()
        return self._use(Project, self._find(name, path)).types if name else ()

    def _find(self, name: str, named_in: Path) -> Path:
        path = named_in.parent / name
        if "\0" not in name and self._within:
            real = Path(os.path.realpath(path))
            if not any(real.is_relative_to(folder.resolve()) for folder in (self._within, common_folder())):
                raise bad_file(
                    named_in, f"it uses `{name}`, which is outside the campaign's folder; copy that in"
                )
        if not os.path.isfile(path):  # noqa: PTH113
            raise bad_file(named_in, f"it uses `{name}`, and there is no such file")
        if path.samefile(self.source):
            raise bad_file(self.source, "it uses itself as a tileset or template")
        return path

    def _use(self, model: type[Read], path: Path) -> Read:
        self.uses.setdefault(path.resolve(), digest_of(path))
        return _read(model, path)


def _read(model: type[Read], path: Path) -> Read:
    text = read_text(path)
    is_xml = text.lstrip().startswith("<")
    raw = parse_tmx(text, path, _ROOT_TAGS[model]) if is_xml else json_in(text, path)
    if model is Project and isinstance(raw, list):  # An Object Types file.
        raw = {"propertyTypes": raw}
    _refuse_too_many_parts(raw, path)
    try:
        return validated(model, raw, path)
    except Fault as fault:
        if is_xml:  # Its place is a JSON pointer, which leads nowhere in XML.
            raise bad_file(path, fault.problems[0].message) from fault
        raise


def _refuse_too_many_parts(raw: object, path: Path) -> None:
    parts = [raw] if isinstance(raw, dict) else []
    for part in parts:
        for value in part.values():
            if isinstance(value, list):
                parts += (each for each in value if isinstance(each, dict))
        if len(parts) > _MOST_PARTS:
            cause = f"it has more than the limit of {_MOST_PARTS:,} layers, objects, points and properties"
            raise bad_file(path, cause)
