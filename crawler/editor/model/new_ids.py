"""Changes to things that can change their ids. Every file follows, and so do players' saves."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from pydantic import TypeAdapter

from crawler.content.documents import JsonDocument
from crawler.content.files import decode, parse_json
from crawler.content.moves import DEFAULT_ID, MOST_MOVES, Move, latest_mark
from crawler.content.sheet import default_id
from crawler.content.thing_scripts import SELF
from crawler.control_characters import CONTROLS
from crawler.editor.model.entries import document_of, without_id
from crawler.editor.model.floor_view import Fields, FloorView, part
from crawler.editor.model.following import PLACES, PLACES_AND_SIDES, Carried, Following, landings_kept
from crawler.editor.model.mention_files import mentions, rewrite
from crawler.editor.model.project import Refused
from crawler.editor.model.walk_mentions import Concern
from crawler.grid import Square

_MOVES = TypeAdapter(list[Move])

_FEW = 20  # With more things than this, looking for their ids costs what it saves.


def change_things(
    floor: FloorView, changes: Mapping[str, Fields], carried: Carried | None = None, shift: Square = (0, 0)
) -> dict[str, str]:
    """Inside `edit`. Answers with the id that each has afterwards. `shift` is that of the whole floor."""
    changes = dict(changes)
    ids = _ids_after(floor, changes, shift)
    moved = {(floor.name, old): (floor.name, new) for old, new in ids.items() if old != new}
    is_renaming = any(part(changes[old], "id", str) == new for (_, old), (_, new) in moved.items())
    following = Following(floor.project, moved, carried)
    kinds = PLACES_AND_SIDES if carried and carried.motion.turns else PLACES
    squares = carried.squares if carried else ()
    is_slight = kinds is PLACES and squares is not None and len(moved) < _FEW
    concern = Concern([old for _, old in moved], squares or ()) if is_slight else None
    document, record = document_of(floor), _record_with(floor, ids, shift)
    with landings_kept(following):
        in_drawings, given = is_renaming and not carried, {floor.name: changes}
        rewrite(floor.project, following, kinds, given, in_drawings=in_drawings, concern=concern)
        _write_record(document, record)
    return ids


def refuse_as_an_id(floor: FloorView, new: str, old: str) -> None:
    if new == SELF or not re.fullmatch(r"[^/:$@\s][^/:]{0,119}(?<!\s)", new) or CONTROLS.search(new):
        raise Refused(f"An id has at most 120 characters and no `/` or `:`, and is not `{SELF}`.")
    if other := next(
        (name for name in floor.things if name != old and name.casefold() == new.casefold()), ""
    ):
        raise Refused(f"{floor.title} already has a thing with the id `{other}`.")
    if new in part(floor.raw, "refinements", dict) and new not in floor.written(old).refined_by:
        raise Refused(f"{floor.path.name} has a refinement for another `{new}`.")


def _ids_after(floor: FloorView, changes: dict[str, Fields], shift: Square) -> dict[str, str]:
    """A default id goes with its square. Where that is not safe, the old one is written into `changes`."""
    ids, shifting = {}, set()
    for name, fields in changes.items():
        if name not in floor.things:
            raise Refused(f"There is no `{name}` on {floor.title}.")
        (section, number, keys), old = floor.written(name), floor.things[name]
        given, had = part(fields, "id", str), part(old, "id", str)
        if floor.is_drawn and section == "things":
            ids[name] = given or default_id(floor.raw[section][number])
        elif (given, default_id(fields)) == (had, default_id(old)):
            ids[name] = name
        else:
            ids[name] = given or default_id(fields)
            if given == had == default_id(fields) and not keys:  # It is back where its id says.
                changes[name] = without_id(fields)
            if not given and not had:
                shifting.add(name)
    refined = part(floor.raw, "refinements", dict)
    # Saves from before the oldest of the record would lose their way, so it is left to fill slowly.
    is_full = shift == (0, 0) and len(part(floor.raw, "moves", list)) >= MOST_MOVES // 2
    found = mentions(floor.project, PLACES, walkthroughs=False) if shifting else ()
    floorless = {each.value for each in found if not each.floor and each.mark.to in ("thing", "thing id")}
    staying = {name for name in shifting if is_full or name in floorless or ids[name] in refined}
    while True:
        for name in staying:
            ids[name], changes[name] = name, changes[name] | {"id": name}
        shifting -= staying
        holders: dict[str, list[str]] = {}
        for name, new in ids.items():
            holders.setdefault(new, [new] if new in floor.things and new not in ids else []).append(name)
        clashes = {new: names for new, names in holders.items() if len(names) > 1}
        if not clashes:
            return ids
        if not (staying := shifting.intersection(name for names in clashes.values() for name in names)):
            raise Refused(f"{floor.title} already has a thing with the id `{next(iter(clashes))}`.")


def record_move(floor: FloorView, ids: Mapping[str, str]) -> None:
    """For saves to follow."""
    _write_record(document_of(floor), _record_with(floor, ids, (0, 0)))


def _record_with(floor: FloorView, ids: Mapping[str, str], shift: Square) -> list[Move] | None:
    """None if it stays as it is. A move that has not yet been saved takes in the next of its sort."""
    saved, moves = floor.project.known[floor.path].on_disk, None
    with suppress(ValueError):
        moves = _MOVES.validate_python(floor.raw.get("moves", []))
    move = _move(shift, {})
    move.ids.update({old: new for old, new in ids.items() if move.id(old) != new and _is_an_id(old)})
    if saved is None or moves is None or not (move.ids or any(shift)):
        return None
    if (
        moves
        and moves[-1].mark not in _saved_marks(saved, floor.path)
        and (joined := _joined(moves[-1], move))
    ):
        moves, move = moves[:-1], joined
    if move.ids or move.columns or move.rows:
        moves.append(move.model_copy(update={"after": latest_mark(moves)}))
    return moves


def _write_record(document: JsonDocument, moves: list[Move] | None) -> None:
    if moves:
        written = [each.model_dump(mode="json", exclude_defaults=True) for each in moves[-MOST_MOVES:]]
        document.set(("moves",), written)
    elif moves is not None:
        document.remove(("moves",))


def _is_an_id(name: str) -> bool:
    """The second thing with an id is shown under one that the game does not know."""
    return not (name.endswith(")") and DEFAULT_ID.match(name))


def _move(shift: Square, ids: dict[str, str]) -> Move:
    columns, rows = (((0, by),) if by else () for by in shift)
    return Move(columns=columns, rows=rows, ids=ids)


def _joined(first: Move, then: Move) -> Move | None:
    if not (first.columns or first.rows or then.columns or then.rows):
        ids = {old: then.id(new) for old, new in first.ids.items()}
        ids |= {old: new for old, new in then.ids.items() if old not in {*first.ids, *first.ids.values()}}
        return _move((0, 0), {old: new for old, new in ids.items() if old != new})
    (x, y), (more_x, more_y) = first.square((0, 0)), then.square((0, 0))
    is_even = (first.columns, first.rows) == ((plain := _move((x, y), {})).columns, plain.rows)
    if is_even and not (first.ids or then.ids):
        return _move((x + more_x, y + more_y), {})
    return None


@lru_cache(maxsize=8)
def _saved_marks(data: bytes, path: Path) -> set[str]:
    with suppress(ValueError):
        return {
            move.mark
            for move in _MOVES.validate_python(part(parse_json(decode(data, path)[0]), "moves", list))
        }
    return set()
