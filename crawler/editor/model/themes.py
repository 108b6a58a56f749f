"""The campaign's themes over the stock ones, as they are written: what each inherits, and their edits."""

from collections.abc import Iterator
from functools import cache, reduce
from typing import Any

from pydantic import TypeAdapter, ValidationError

from crawler.content.defaults import laid_over
from crawler.content.files import read_json
from crawler.content.styles import stock_folders
from crawler.content.theme import WITH_THEIR_SURFACE, Surface, Theme
from crawler.content.themes import MOST_THEMES, THEMES_FILE
from crawler.editor.model.floor_view import part
from crawler.editor.model.project import Project, Refused
from crawler.editor.model.renaming import Use, rename
from crawler.editor.model.settings import put
from crawler.editor.model.shapes import fields_of, slots_of
from crawler.fixtures.fields import AssetName
from crawler.places import Keys
from crawler.rules.problems import REMARKS

Fields = dict[str, Any]
BASE, UNTHEMED = "/base", "/unthemed"  # They stand where a theme's name does, and none can have these.
NEEDED = ("wall", "floor", "ceiling")


@cache
def stock_file(style: str = "") -> Fields:
    written: Fields = reduce(laid_over, (read_json(folder / THEMES_FILE) for folder in stock_folders(style)))
    return written


def keys_to(name: str) -> Keys:
    return (name[1:],) if name in (BASE, UNTHEMED) else ("themes", name)


def use_in_words(use: Use) -> str:
    match use.keys:
        case ("theme",):
            return f"The floor {use.file.stem}"
        case ("regions", int(number), "theme"):
            return f"Region {number + 1} of the floor {use.file.stem}"
        case ("themes", name, "extends"):
            return f"The theme {name}, which extends it"
        case ("themes", name, *_):
            return f"The theme {name}"
        case ("unthemed", which, *_):
            return f"The {which} of floors with no theme"
    return use.label


class ThemeBook:
    """It raises on no content. Each edit is one step."""

    def __init__(self, project: Project) -> None:
        self.project = project

    @property
    def is_readable(self) -> bool:
        file = self.project.value(THEMES_FILE)
        if not self.project.has(THEMES_FILE):
            return not any(
                each.file == str(self.project.folder / THEMES_FILE) for each in self.project.unreadable
            )
        return isinstance(file, dict) and isinstance(file.get("themes", {}), dict)

    @property
    def own(self) -> Fields:
        return _themes_in(self.project.value(THEMES_FILE))

    @property
    def stock(self) -> Fields:
        return _themes_in(stock_file(self.project.style))

    @property
    def names(self) -> list[str]:
        """The campaign's own come first."""
        return [*(name for name in self.own if name not in self.stock), *self.stock]

    def written(self, name: str) -> Any:
        """In the campaign's own file, or None."""
        file = self.project.value(THEMES_FILE)
        if name in (BASE, UNTHEMED):
            return file.get(name[1:]) if isinstance(file, dict) else None
        return self.own.get(name)

    def inherited(self, name: str) -> tuple[Fields, Fields]:
        """What applies where the campaign writes nothing for it, and where each part of that is from."""
        values, sources = _merged(self._layers_under(name))
        own = fields_of(None, self.written(name))
        for key in (*_dropped_by(own), *(key for key in own if _is_surface(key))):
            values.pop(key, None)
            sources.pop(key, None)
        return values, sources

    def whole(self, name: str) -> Fields:
        return _merged([*self._layers_under(name), ("", fields_of(None, self.written(name)))])[0]

    def textures(self, name: str) -> list[str]:
        """Of its wall, floor and ceiling. One that it lacks is empty."""
        whole = self.whole(name)
        return [part(fields_of(Surface, whole.get(key)), "texture", str) for key in NEEDED]

    def is_faulty(self, name: str) -> bool:
        try:
            Theme.model_validate(self.own.get(name, {}))
        except ValidationError:
            return True
        return not all(self.textures(name)) and not any(name == self._parent(each) for each in self.names)

    def shown_for(self, name: str) -> str:
        """A whole theme in which this one can be seen: itself, or one that starts from it."""
        if name == UNTHEMED:
            candidates = [each for each in part(self.whole(name), "corridors", list) if each in self.names]
        else:
            candidates = [each for each in self.names if name == BASE or name in self._line_of(each)]
        return next((each for each in sorted(candidates, key=name.__ne__) if all(self.textures(each))), "")

    def set_field(self, name: str, key: str, value: Any) -> None:
        """None takes it out. A surface is replaced whole, so a change to an inherited one brings the rest."""
        own = self.written(name)
        if _is_surface(key) and isinstance(value, dict) and key not in fields_of(None, own):
            value = fields_of(Surface, self.inherited(name)[0].get(key)) | value
        with self.project.edit(f"Change {name}"):
            if (
                value is None
                and name in self.own
                and name not in self.stock
                and fields_of(None, own).keys() == {key}
            ):
                put(self.project, THEMES_FILE, keys_to(name), {})
            else:
                put(self.project, THEMES_FILE, (*keys_to(name), key), value)

    def add(self, name: str, fields: Fields) -> None:
        self.refuse_unless_free(name)
        if len(self.own) >= MOST_THEMES:
            raise Refused(f"A campaign has {MOST_THEMES} themes at most.")
        with self.project.edit(f"Add the theme {name}"):
            put(self.project, THEMES_FILE, keys_to(name), fields)

    def duplicate(self, name: str, new: str) -> None:
        layers = [("", fields_of(None, each.get(name))) for each in (self.stock, self.own)]
        self.add(new, _merged(layers)[0] if name in self.stock else self.own[name])

    def rename(self, old: str, new: str) -> None:
        if new.casefold() != old.casefold():
            self.refuse_unless_free(new)
        rename(self.project, "theme", old, new)

    def remove(self, name: str) -> None:
        """For a stock theme, or the base, this takes out the campaign's changes."""
        with self.project.edit(f"Delete {name}"):
            self.project.json(THEMES_FILE).remove(keys_to(name))

    def refuse_unless_free(self, name: str) -> None:
        try:
            TypeAdapter(AssetName).validate_python(name)
        except ValidationError:
            raise Refused("A theme's name has up to 64 letters, digits, spaces, - and _.") from None
        if not name or name in REMARKS:
            raise Refused(f"A theme cannot be called {name}." if name else "Give the theme a name.")
        if name.casefold() in map(str.casefold, self.names):
            raise Refused(f"There is a theme named {name} already.")

    def _parent(self, name: str) -> str:
        own = fields_of(None, self.own.get(name))
        return part(own if "extends" in own else self.stock.get(name), "extends", str)

    def _line_of(self, name: str) -> list[str]:
        """The theme, the one that it extends, and so on."""
        line, names = [name], self.names
        while (parent := self._parent(line[-1])) in names and parent not in line:
            line.append(parent)
        return line

    def _layers_under(self, name: str) -> list[tuple[str, Fields]]:
        if name in (BASE, UNTHEMED):
            return [("the stock themes", stock_file(self.project.style)[name[1:]])]
        layers = [
            ("the stock base", stock_file(self.project.style)["base"]),
            ("your base", fields_of(None, self.written(BASE))),
        ]
        for each in reversed(self._line_of(name)[1:]):
            for label, themes in ((f"the stock {each}", self.stock), (each, self.own)):
                fields = fields_of(None, themes.get(each))
                layers.append((label, {key: fields[key] for key in fields if key != "extends"}))
        return [*layers, (f"the stock {name}", self.stock.get(name, {}))]


def _themes_in(file: Any) -> Fields:
    themes = part(file, "themes", dict).items()
    return {name: theme for name, theme in themes if name not in (*REMARKS, "", BASE, UNTHEMED)}


def _is_surface(key: str) -> bool:
    return any(slot.key == key and slot.shape.model is Surface for slot in slots_of(Theme))


def _dropped_by(fields: Fields) -> Iterator[str]:
    return (key for surface, own in WITH_THEIR_SURFACE.items() if fields.get(surface) for key in own)


def _merged(layers: list[tuple[str, Fields]]) -> tuple[Fields, Fields]:
    """As `Theme.over` does it, with the label of the layer that each part is from."""
    values: Fields = {}
    sources: Fields = {}
    for label, fields in layers:
        for key in _dropped_by(fields):
            values.pop(key, None)
            sources.pop(key, None)
        _lay(values, sources, fields, label, is_top=True)
    return values, sources


def _lay(values: Fields, sources: Fields, fields: Fields, label: str, *, is_top: bool = False) -> None:
    for key, value in fields.items():
        if key in REMARKS:
            continue
        if isinstance(value, dict) and not (is_top and _is_surface(key)):
            values[key], sources[key] = part(values, key, dict), part(sources, key, dict)
            _lay(values[key], sources[key], value, label)
        else:
            values[key], sources[key] = value, label
