"""Reads the layers of `themes.json`, and works out what each theme inherits."""

from collections.abc import Iterator, Sequence
from dataclasses import field
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from crawler.content.files import exists, inside, read_json, validated
from crawler.content.theme import Group, Theme, ThemeName
from crawler.fixtures.fields import AssetName
from crawler.records import dataclass
from crawler.rules.marks import FREE, Refers
from crawler.rules.origins import Origin
from crawler.rules.problems import REMARKS, Fault, Problem, Strict, error_at

THEMES_FILE = "themes.json"
MOST_THEMES = 200  # In one file.


class Unthemed(Group):
    """For a floor that names no theme."""

    corridors: tuple[ThemeName, ...] = Field((), min_length=1, max_length=64)  # By the floor's depth.
    rooms: tuple[ThemeName, ...] = Field((), min_length=1, max_length=64)  # By chance.


class ThemesFile(Strict):
    """Themes by name. A campaign's are merged over the common ones."""

    version: Literal[1] = 1
    base: Theme = Field(default_factory=Theme)  # What a theme that extends none starts from.
    unthemed: Unthemed = Field(default_factory=Unthemed)
    themes: dict[
        Annotated[AssetName, Field(min_length=1), Refers("written theme", role="defines")], Theme
    ] = Field(default_factory=dict, max_length=MOST_THEMES)


class _Headings(ThemesFile):
    """Each theme is read by itself, so that a slip in one does not lose the others."""

    themes: Annotated[dict[Annotated[AssetName, Field(min_length=1)], Any], FREE] = Field(
        default_factory=dict, max_length=MOST_THEMES
    )


@dataclass(eq=False)
class Themes:
    files: list[tuple[ThemesFile, Origin]] = field(default_factory=list)  # The common one is first.

    @cached_property
    def written(self) -> dict[str, Theme]:
        """Before they inherit anything."""
        themes: dict[str, Theme] = {}
        for file, _ in self.files:
            for name, theme in file.themes.items():
                themes[name] = theme.over(themes[name]) if name in themes else theme
        return themes

    @cached_property
    def whole(self) -> dict[str, Theme]:
        """Those that a floor can have. One that lacks a surface is only for others to extend."""
        base, whole = self.files[0][0].base, {}
        for file, _ in self.files[1:]:
            base = file.base.over(base)
        for name in self.written:
            theme = base
            for ancestor in reversed(self._line_of(name)):
                theme = self.written[ancestor].over(theme)
            if not theme.lacks:
                whole[name] = theme
        return whole

    def unthemed(self, part: Literal["corridors", "rooms"]) -> list[str]:
        """The last file's that names any theme there is."""
        lists = (getattr(file.unthemed, part) for file, _ in reversed(self.files))
        return next(filter(None, ([name for name in names if name in self.whole] for names in lists)))

    def problems(self) -> Iterator[Problem]:
        extended = {theme.extends for theme in self.written.values()}
        for file, origin in self.files:
            for name in file.themes:
                line, here = self._line_of(name), origin.at("themes", name)
                if self.written[line[-1]].extends == name:
                    circle = " extends ".join(f"`{each}`" for each in (*line, name))
                    yield error_at(here.at("extends"), "bad-file", f"themes extend in a circle: {circle}")
                elif name not in self.whole and name not in extended:
                    lacks = [
                        each
                        for each in self.written[name].lacks
                        if all(each in self.written[ancestor].lacks for ancestor in line)
                    ]
                    wanted = ", ".join(f"`{each}`" for each in lacks)
                    yield error_at(here, "bad-file", f"theme `{name}` needs {wanted}, or a theme to extend")

    def _line_of(self, name: str) -> list[str]:
        """The theme, the one that it extends, and so on."""
        line = [name]
        while (parent := self.written[line[-1]].extends) in self.written and parent not in line:
            line.append(parent)
        return line


def read_themes(folders: Sequence[Path]) -> tuple[Themes, list[Problem]]:
    """A campaign's theme or file that cannot be read is left out. Raises Fault if the common one cannot."""
    common = folders[0] / THEMES_FILE
    origin = Origin.of_json(common, raw := read_json(common))
    files, problems = [(validated(ThemesFile, raw, origin), origin)], list[Problem]()
    for folder in folders[1:]:
        try:
            if exists(path := inside(folder, THEMES_FILE, folder)):
                files.append(_read_own(path, problems))
        except Fault as fault:
            problems += fault.problems
    return Themes(files), problems


def _read_own(path: Path, problems: list[Problem]) -> tuple[ThemesFile, Origin]:
    raw = read_json(path)
    if isinstance(raw, dict) and isinstance(raw.get("themes"), dict):
        raw["themes"] = {name: theme for name, theme in raw["themes"].items() if name not in REMARKS}
    origin, themes = Origin.of_json(path, raw), {}
    headings = validated(_Headings, raw, origin)
    for name, theme in headings.themes.items():
        try:
            themes[name] = validated(Theme, theme, origin.at("themes", name), f"theme `{name}`")
        except Fault as fault:
            problems += fault.problems
    return ThemesFile.model_construct(base=headings.base, unthemed=headings.unthemed, themes=themes), origin
