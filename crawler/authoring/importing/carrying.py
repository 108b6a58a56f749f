"""Carries what an author wrote for a drawing along with the squares and things that a re-import moves."""

import copy
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from crawler.authoring.importing.alignment import Lines
from crawler.authoring.importing.combinations import with_switches
from crawler.authoring.importing.landings import Landing, change_landings, landing_name
from crawler.authoring.importing.matching import Entry, Match, entries, has_square, match, type_of
from crawler.authoring.importing.report import Report
from crawler.content.moves import MOST_MOVES, Move, latest_mark
from crawler.content.script_places import ScriptPlaces
from crawler.content.sheet import SheetFile, default_id
from crawler.grid import Square
from crawler.places import Place

_MOST_LISTED = 20


def follow_drawing(old: dict[str, Any], raw: dict[str, Any], path: Path, report: Report) -> Match | None:
    """`raw` is the `old` sheet with new `rows` and `things`. Its other parts are brought into line."""
    try:
        earlier = SheetFile.model_validate({key: old[key] for key in ("rows", "moves") if key in old})
    except ValidationError:
        return None  # There is no earlier drawing, or the import's own checks say what is wrong with it.
    found = match(old, raw)
    raw.update(copy.deepcopy({key: old[key] for key in ("added", "refinements", "regions") if key in old}))
    _pin_given_ids(old, found)
    if found.is_still:
        return None
    told = [*_lines("column", found.columns), *_lines("row", found.rows)]
    told += _some([f"`{was}` was moved, and is now `{now}`" for was, now in found.nudged])
    told += _some([f"`{each}` is gone" for each in found.gone])
    told += [
        *_carry_added(raw, found, path, report),
        *_carry_refinements(raw, found),
        *_carry_regions(raw, found),
    ]
    report.placed += [f"{path.name}: {line}" for line in told]
    move = found.move.model_copy(update={"after": latest_mark(earlier.moves)})
    moves = [*earlier.moves, move][-MOST_MOVES:]
    raw["moves"] = [each.model_dump(mode="json", exclude_defaults=True) for each in moves]
    return found


def follow_references(
    raw: dict[str, Any], path: Path, matches: Mapping[str, Match], report: Report, *, is_drawn: bool
) -> bool:
    """Respells the names of moved things in what the author wrote on a sheet. Says whether there were any."""

    def followed(reference: object) -> object:
        floor, slash, local = str(reference).rpartition("/")
        found = matches.get(floor if slash else path.stem)
        if found is None or not isinstance(reference, str) or local not in found.keys:
            return reference  # One that names no old thing may have been written for the new drawing.
        if (new := f"{floor}{slash}{found.move.id(local)}") != reference:
            told.append(f"`{reference}` is now written `{new}`")
        return new

    def landed(floor: str, square: Square) -> Landing:
        found = matches.get(floor or path.stem)
        if found and (now := found.move.square(square)) != square:
            told.append(f"`{landing_name(floor, square)}` is now written `{landing_name(floor, now)}`")
            return floor, now
        return floor, square

    told: list[str] = []
    places = ScriptPlaces(lambda name: str(followed(name)), lambda floor, square: landed(floor, square)[1])
    own = [*entries(raw, "added"), *([] if is_drawn else entries(raw, "things"))]
    types = {
        name: each
        for each in (*entries(raw, "things"), *own)
        for name in (default_id(each), str(each.get("id")))
    }
    written = [(each, each) for each in own]
    written += [(change, types[key]) for key, change in _refinements(raw).items() if key in types]
    for fields, entry in written:
        for name, mark in type_of(entry).marked_fields().items():
            if mark.to == "thing" and name in fields:
                value = fields[name]
                fields[name] = list(map(followed, value)) if isinstance(value, list) else followed(value)
        change_landings(entry["t"], fields, landed)
        if "script" in fields:
            fields["script"] = places.followed(fields["script"])
        if "opens_when" in fields:
            before = len(told)
            when = with_switches(fields["opens_when"], lambda name: [str(followed(name))])
            fields["opens_when"] = when if len(told) > before else fields["opens_when"]
    report.placed += [f"{path.name}: {line}" for line in dict.fromkeys(told)]
    return bool(told)


def _pin_given_ids(old: dict[str, Any], found: Match) -> None:
    """An id that an author gave stays as it is, even if it looks like a default one."""
    for entry in (*entries(old, "added"), *_refinements(old).values()):
        if isinstance(name := entry.get("id"), str) and found.move.id(name) != name:
            found.move.ids[name] = name


def _refinements(raw: dict[str, Any]) -> dict[str, Entry]:
    written = raw["refinements"] if isinstance(raw.get("refinements"), dict) else {}
    return {key: change for key, change in written.items() if isinstance(change, dict)}


def _lines(word: str, lines: Lines) -> Iterator[str]:
    """Those at the far edge move nothing, and are not told."""
    last_old = last_new = -1
    for old, new in lines.items():
        if removed := old - last_old - 1:
            yield f"{_counted(removed, word)} removed at {word} {last_old + 1}"
        if inserted := new - last_new - 1:
            yield f"{_counted(inserted, word)} inserted at {word} {last_new + 1}; ids beyond it have changed"
        last_old, last_new = old, new


def _counted(count: int, word: str) -> str:
    return f"a {word} was" if count == 1 else f"{count} {word}s were"


def _some(lines: list[str]) -> list[str]:
    more = len(lines) - _MOST_LISTED
    return [*lines[:_MOST_LISTED], *([f"and {more} more like these"] if more > 0 else [])]


def _carry_squares(fields: Entry, move: Move) -> bool:
    before = copy.deepcopy(fields)
    for axis, name in enumerate("xy"):
        if type(fields.get(name)) is int:
            fields[name] = move.square((fields[name], fields[name]))[axis]
    if isinstance(stops := fields.get("patrol"), list):
        fields["patrol"] = [
            list(move.square((stop[0], stop[1])))
            if isinstance(stop, list) and list(map(type, stop)) == [int, int]
            else stop
            for stop in stops
        ]
    return fields != before


def _carry_added(raw: dict[str, Any], found: Match, path: Path, report: Report) -> Iterator[str]:
    for entry in entries(raw, "added"):
        was, square = default_id(entry), (entry["x"], entry["y"])
        if _carry_squares(entry, found.move):
            now = default_id(entry)
            yield (
                f"`added`: `{was}` is now `{now}`"
                if now != was
                else f"`added`: the round of `{was}` has moved"
            )
            if now != was:
                found.keys[was] = now
        if square[0] not in found.columns or square[1] not in found.rows:
            message = f"`added`: the square of `{was}` was removed from the drawing; see that it stands well"
            place = Place(pointer="/added", floor=path.stem, square=(entry["x"], entry["y"]))
            report.warn("lost-square", message, path, place)


def _carry_refinements(raw: dict[str, Any], found: Match) -> Iterator[str]:
    if (written := _refinements(raw)) != raw["refinements"]:
        return  # The import's own checks refuse it.
    own_ids = {str(each.get("id")) for each in (*entries(raw, "things"), *entries(raw, "added"))}
    carried: dict[str, Entry] = {}
    for key, change in written.items():
        new = key if key in own_ids else found.keys.get(key, key)
        if _carry_squares(change, found.move):
            yield f"`refinements`: the squares in `{key}` have moved with the drawing"
        if new != key:
            yield f"`refinements`: `{key}` is now `{new}`"
        # Where the author has already written for the new id, that stands.
        other = carried.get(new, {})
        carried[new] = {**other, **change} if new == key else {**change, **other}
    raw["refinements"] = carried


def _carry_regions(raw: dict[str, Any], found: Match) -> Iterator[str]:
    for number, region in enumerate(raw["regions"] if isinstance(raw.get("regions"), list) else ()):
        if (
            isinstance(region, dict)
            and has_square(region)
            and type(region.get("w")) is type(region.get("h")) is int
        ):
            x, y = found.move.square((region["x"], region["y"]))
            far = found.move.square((region["x"] + region["w"] - 1, region["y"] + region["h"] - 1))
            moved = {"x": x, "y": y, "w": far[0] - x + 1, "h": far[1] - y + 1}
            if moved.items() - {(key, region[key]) for key in moved}:
                region.update(moved)
                yield f"`regions[{number}]` has moved with the drawing"
