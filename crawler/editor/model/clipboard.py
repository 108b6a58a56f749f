"""Copies things or whole rooms as JSON text, which can be pasted on any floor of any campaign."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal
from weakref import WeakKeyDictionary

from pydantic import BaseModel, Field, StrictInt, model_validator

from crawler.content.files import parse_json
from crawler.content.moves import DEFAULT_ID
from crawler.content.sheet import MOST_SQUARES_A_SIDE, MOST_THINGS, Region, default_id
from crawler.editor.model import arranging
from crawler.editor.model.arranging import Selection
from crawler.editor.model.declared import Around, Whose, landing_field, landing_text
from crawler.editor.model.entries import document_of, fresh_name, section_of, without_id, write_things
from crawler.editor.model.floor_view import Fields, FloorView, part, rules_path, square_of
from crawler.editor.model.following import PLACES, THINGS_FLAG, Carried, Following
from crawler.editor.model.mention_files import mentions, rewrite
from crawler.editor.model.mentions import Mention, Visit, Walk, noting, read_landing
from crawler.editor.model.motions import Motion
from crawler.editor.model.new_ids import record_move
from crawler.editor.model.project import Project, Refused
from crawler.editor.model.wiring import cut as cut_wires
from crawler.editor.model.wiring import without_wires_to, write_across
from crawler.grid import Square
from crawler.rules.spelling import spelt

_INVENTED = frozenset({"flag", "region", "cluster"})
_KINDS = PLACES | _INVENTED
_Line = Annotated[StrictInt, Field(ge=-10_000, le=10_000)]
_Row = Annotated[str, Field(pattern=r"^[.~# ]*$", max_length=2 * MOST_SQUARES_A_SIDE)]
# The last cut that was pasted, the sheet that it went to, and that sheet's text just before.
_pasted: WeakKeyDictionary[Project, tuple["Clip", Path, str | None]] = WeakKeyDictionary()


class Clip(BaseModel):
    """What the clipboard holds. Squares are as they were on the floor that it came from."""

    crawler_selection: Literal[1]
    campaign: str
    floor: str
    box: tuple[_Line, _Line, _Line, _Line]
    rows: list[_Row] = Field([], max_length=2 * MOST_SQUARES_A_SIDE)  # Of the box. A space is not selected.
    things: dict[str, Fields] = Field({}, max_length=MOST_THINGS)
    regions: list[Fields] = []
    rules: list[Fields] = []  # Those of the floor's rule file that something in the selection sets off.
    keys: list[str] = []
    is_cut: bool = False
    cut_wires: list[tuple[str, str, Fields, Fields]] = []  # A floor, an id, and that thing before and after.

    @model_validator(mode="after")
    def _has_its_squares(self) -> "Clip":
        if not all(map(square_of, self.things.values())):
            raise ValueError("a thing has no square")
        for region in self.regions:
            Region.model_validate({key: region.get(key) for key in "xywh"})
        return self

    @classmethod
    def read(cls, text: str) -> "Clip | None":
        """None if the text is anything else."""
        with suppress(ValueError):
            return cls.model_validate(parse_json(text))
        return None

    @property
    def text(self) -> str:
        return json.dumps(self.model_dump(mode="json", exclude_defaults=True), ensure_ascii=False)

    @property
    def size(self) -> Square:
        return self.box[2] - self.box[0] + 1, self.box[3] - self.box[1] + 1

    @property
    def cells(self) -> dict[Square, str]:
        rows = enumerate(self.rows, self.box[1])
        return {(x, y): cell for y, row in rows for x, cell in enumerate(row, self.box[0]) if cell != " "}

    def motion_to(self, corner: Square) -> Motion:
        return Motion((corner[0] - self.box[0], corner[1] - self.box[1]))


def copy(floor: FloorView, selection: Selection) -> str:
    return _clip(floor, selection).text


def cut(floor: FloorView, selection: Selection) -> str:
    """When it is first pasted in the same campaign, all that led to it leads to it again."""
    project, clip, around = floor.project, _clip(floor, selection), Around(floor.project)
    wires = without_wires_to(around, {(floor.name, name) for name in clip.things})
    clip.is_cut, clip.cut_wires = True, [(*thing, around.fields(thing), now) for thing, now in wires.items()]
    with project.edit("Cut"):
        arranging.delete(floor, selection.on(floor))
        if clip.rules:
            rules = project.value(rules_path(floor.path))["conditions"]
            kept = [rule for rule in rules if rule not in clip.rules]
            project.json(rules_path(floor.path)).set(("conditions",), kept)
    return clip.text


def paste(floor: FloorView, text: str, corner: Square) -> Selection:
    """With its north-west corner on that square. Raises Refused, or for a room on a drawing FromDrawing."""
    if (clip := Clip.read(text)) is None:
        raise Refused("The clipboard holds nothing that was copied from a floor.")
    project, corner = floor.project, (max(corner[0], 0), max(corner[1], 0))
    motion, is_at_home = clip.motion_to(corner), clip.campaign == str(project.path)
    if max(motion.box(clip.box)) >= MOST_SQUARES_A_SIDE:
        raise Refused("That would leave the floor.")
    cells = {motion.square(square): cell for square, cell in clip.cells.items()}
    things = _with_fresh_ids(floor, clip, motion)
    arranging.refuse_if_in_the_way(floor, things.values(), cells, frozenset())
    ids = {name: part(fields, "id", str) or default_id(fields) for name, fields in things.items()}
    moved = {(clip.floor, old): (floor.name, new) for old, new in ids.items()}
    squares = arranging.squares_carried(clip.things.values(), frozenset(clip.cells))
    is_elsewhere = not is_at_home or floor.name != clip.floor
    carried = Carried(clip.floor, motion, squares, clip.things, not cells or is_elsewhere, floor.name)
    before, is_a_move = project.text(floor.path), is_at_home and _is_still_cut(project, clip)
    with project.edit("Paste"):
        document_of(floor)
        if is_a_move:
            _lead_here_again(project, clip, moved, carried)
        following, names = (
            Following(project, moved, carried, written_on=floor.name),
            _fresh_names(floor, clip),
        )
        walk = Walk(_respelling(following, names), floor.path, _KINDS, clip.floor)
        loose = _without_lost_wires(following.around, clip, things, squares, is_at_home)
        arranging.paint(floor, cells)
        write_things(floor, {}, [walk.thing(name, fields) for name, fields in loose.items()])
        first = len(part(floor.raw, "regions", list))
        arranging.write_regions(floor, {}, [motion.region(walk.model(Region, each)) for each in clip.regions])
        _add_rules(floor, [walk.rule(rule) for rule in clip.rules])
        if clip.keys and not is_at_home:
            _add_keys(floor, clip.keys)
        if is_a_move and not is_elsewhere:
            record_move(floor, ids)
    if is_a_move:
        _pasted[project] = clip, floor.path, before
    regions = frozenset(range(first, first + len(clip.regions)))
    return Selection(frozenset(ids.values()), frozenset(cells), regions)


def _clip(floor: FloorView, selection: Selection) -> Clip:
    selection, around = selection.on(floor), Around(floor.project)
    if not (box := selection.box(floor)):
        raise Refused("Nothing is selected.")
    things = {name: fields for name, fields in floor.things.items() if name in selection.things}
    for name, fields in things.items():
        end = around.landing((floor.name, name)) if (key := landing_field(fields)) else None
        if end and around.is_open(end) and not fields.get(key):  # Elsewhere it would drop to another square.
            things[name] = fields | {key: landing_text(floor.name, end)}
    rows = [
        "".join(floor.cell((x, y)) if (x, y) in selection.squares else " " for x in range(box[0], box[2] + 1))
        for y in range(box[1], box[3] + 1)
        if selection.squares
    ]
    regions = [floor.regions[number] for number in sorted(selection.regions)]
    try:
        clip = Clip(
            crawler_selection=1,
            campaign=str(floor.project.path),
            floor=floor.name,
            box=box,
            rows=rows,
            things=things,
            regions=regions,
        )
    except ValueError as error:
        raise Refused("The selection is too large to copy, or has a faulty region.") from error
    rules = part(floor.project.value(rules_path(floor.path)), "conditions", list)
    clip.rules = [rule for rule in rules if isinstance(rule, dict) and _is_set_off_within(rule, clip)]
    items = {each.value for each in _mentions_in(clip, frozenset({"item"}))}
    listed = (key for view in around.views.values() for key in part(view.raw, "keys", list))
    clip.keys = sorted({key for key in listed if isinstance(key, str) and key in items})
    return clip


def _mentions_in(clip: Clip, kinds: frozenset[str]) -> list[Mention]:
    found: list[Mention] = []
    walk = Walk(noting(found), Path(), kinds, clip.floor)
    for region in clip.regions:
        walk.model(Region, region)
    for name, fields in clip.things.items():
        walk.thing(name, fields)
    for rule in clip.rules:
        walk.rule(rule)
    return found


def _is_within(written: str, clip: Clip) -> bool:
    """Whether an id, or a flag that is made from one, is of a thing in it."""
    parts = THINGS_FLAG.fullmatch(written)
    floor, _, name = (parts[2] if parts else written).rpartition("/")
    return floor in ("", clip.floor) and spelt(name, clip.things) in clip.things


def _is_set_off_within(rule: Fields, clip: Clip) -> bool:
    trigger = part(rule, "trigger", dict)
    flag, at = part(trigger, "flag", str), part(trigger, "at", list)
    if at and all(type(each) is int for each in at):
        return len(at) in (2, 4) and Carried("", Motion(), clip.cells).holds("", at)
    if flag and not THINGS_FLAG.fullmatch(flag):
        return any(fields.get("flag") == flag for fields in clip.things.values())
    if region := part(trigger, "region", str):
        return any(each.get("name") == region for each in clip.regions)
    return _is_within(flag or part(trigger, "thing", str), clip)


def _with_fresh_ids(floor: FloorView, clip: Clip, motion: Motion) -> dict[str, Fields]:
    taken = {name.casefold() for name in (*floor.things, *part(floor.raw, "refinements", dict))}
    things = {}
    for name, fields in clip.things.items():
        x, y = motion.square((fields["x"], fields["y"]))
        now = fields | {"x": x, "y": y}
        given = "" if DEFAULT_ID.fullmatch(part(now, "id", str)) else part(now, "id", str)
        if given or default_id(now) in taken:
            now["id"] = fresh_name(given or f"{now.get('t')}_1", taken)
        else:
            now = without_id(now)
        taken.add((part(now, "id", str) or default_id(now)).casefold())
        things[name] = now
    return things


def _fresh_names(floor: FloorView, clip: Clip) -> dict[tuple[str, str], str]:
    """For the flags, regions and clusters that are the copy's own, where the original still has them."""
    inside = _mentions_in(clip, _INVENTED)
    read = {each.value for each in inside if each.mark.to == "flag" and each.mark.role == "reads"}
    everywhere = mentions(floor.project, _INVENTED, walkthroughs=False)
    names: dict[tuple[str, str], str] = {}
    for each in (each for each in inside if each.mark.role == "defines"):
        kind, name = each.mark.to, each.value
        is_a_things_own = len(each.keys) == 1 and each.owner.sort == "thing"
        if (kind == "flag" and not (is_a_things_own or name in read)) or (
            kind == "cluster" and not clip.rows
        ):
            continue  # A flag that the story outside goes by, or one more actor of the same cluster.
        others = [m for m in everywhere if m.mark.to == kind and (kind == "flag" or m.floor == floor.name)]
        is_used = any(m.mark.role == "defines" and m.value.casefold() == name.casefold() for m in others)
        if is_used and (kind, name.casefold()) not in names and not THINGS_FLAG.fullmatch(name):
            taken = [*(m.value for m in (*others, *inside) if m.mark.to == kind), *names.values()]
            names[kind, name.casefold()] = fresh_name(name, {each.casefold() for each in taken})
    return names


def _respelling(following: Following, names: dict[tuple[str, str], str]) -> Visit:
    def visit(mention: Mention) -> Any:
        name = mention.value.casefold() if isinstance(mention.value, str) else ""
        return names.get((mention.mark.to, name)) or following(mention)

    return visit


def _without_lost_wires(
    around: Around, clip: Clip, things: dict[str, Fields], squares: frozenset[Square], is_at_home: bool
) -> dict[str, Fields]:
    """Those to the outside stay, if what they lead to is in this campaign."""

    def is_lost(written: str) -> bool:
        if (parts := THINGS_FLAG.fullmatch(written)) is None and written.startswith("flag:"):
            return False
        is_there = is_at_home and around.resolve(parts[2] if parts else written, clip.floor)
        return not (is_there or _is_within(written, clip))

    kept = {name: cut_wires(fields, is_lost) for name, fields in things.items()}
    for fields in kept.values() if not is_at_home else ():
        end = read_landing(fields.get(key := landing_field(fields)))
        if end and not (end[0] in ("", clip.floor) and end[1] in squares):
            del fields[key]
    return kept


def _is_still_cut(project: Project, clip: Clip) -> bool:
    """Not once the cut has been undone or pasted."""
    if (last := _pasted.get(project)) and last[0] == clip and project.text(last[1]) != last[2]:
        return False
    source = FloorView(project, clip.floor)
    is_undone = clip.things.keys() & source.things.keys() or (
        not clip.things and all(source.cell(square) == cell for square, cell in clip.cells.items())
    )
    return clip.is_cut and not is_undone


def _lead_here_again(project: Project, clip: Clip, moved: dict[Whose, Whose], carried: Carried) -> None:
    around, wires = Around(project), clip.cut_wires
    write_across(
        around, {(f, name): was for f, name, was, now in wires if now and around.fields((f, name)) == now}
    )
    following = Following(project, moved, replace(carried, things=()))
    is_elsewhere = carried.to_floor != carried.floor

    def visit(mention: Mention) -> Any:  # A bare square cannot be told to be on another floor.
        return mention.value if is_elsewhere and mention.mark.to == "square" else following(mention)

    rewrite(project, visit, PLACES)


def _add_rules(floor: FloorView, rules: list[Fields]) -> None:
    project, path = floor.project, rules_path(floor.path)
    for rule in rules:
        raw = project.value(path) if project.has(path) else {}
        if not isinstance(raw, dict) or not isinstance(old := raw.get("conditions", []), list):
            raise Refused(f"{path.name} cannot be read. Mend it on the Files page.")
        taken = {part(each, "id", str).casefold() for each in old}
        name = fresh_name(part(rule, "id", str) or "Story", taken)
        project.json(path).set(("conditions",), [*old, rule | {"id": name}])


def _add_keys(floor: FloorView, keys: Iterable[str]) -> None:
    """A key that only the other campaign's sheet made would be unknown here."""
    found = mentions(floor.project, frozenset({"item", "ability"}), walkthroughs=False)
    known = {each.value for each in found if each.mark.role == "defines"}
    if new := [key for key in keys if key not in known]:
        document_of(floor).set(("keys",), [*section_of(floor, "keys", list), *new])
