"""donjon's random dungeons, as a TSV of codes or as JSON with a bit mask for each square."""

from pathlib import Path

from crawler.authoring.importing.donjon_texts import Door, Dungeon, read_texts
from crawler.authoring.importing.draft import Draft, Hints, Mark, refuse_past_the_limit, square_name
from crawler.authoring.importing.report import Report
from crawler.content.files import validated
from crawler.content.tables import Table, cell_name
from crawler.grid import FLOOR, ROCK, Square
from crawler.places import Place
from crawler.rules.problems import bad_file

# What each code of the TSV is called in the JSON.
CODES = {
    "F": "room",
    **{
        f"{start}{side}": feature
        for start, feature in (("D", "door"), ("DS", "secret"), ("DP", "portcullis"))
        for side in "TBLR"
    },
    **dict.fromkeys(("SU", "SUU"), "stair_up"),
    **dict.fromkeys(("SD", "SDD"), "stair_down"),
}
_DOORS = {"door", "locked", "trapped", "secret", "portcullis"}
_LAYOUT = {"nothing", "block", "perimeter", "aperture", "room_id", "label"}  # Bits that the generator used.
_OPEN = (
    "room",
    "corridor",
    "arch",
    "door",
    "locked",
    "trapped",
    "secret",
    "portcullis",
    "stair_up",
    "stair_down",
)


def is_donjon_table(table: Table) -> bool:
    texts = [text.upper() for row in table for text in row if text]
    return "F" in texts and sum(text in CODES for text in texts) * 2 > len(texts)


def read_donjon_table(table: Table, source: Path, report: Report) -> Draft:
    hints = Hints()
    draft = Draft(hints=hints)
    for y, row in enumerate(table):
        for x, text in enumerate(row):
            if text.upper() in CODES:
                refuse_past_the_limit(x + 1, y + 1, source)
                draft.cells[x, y] = FLOOR
                _read_square(draft, hints, (x, y), {CODES[text.upper()]})
    for y, row in enumerate(table):
        for x, text in enumerate(row):
            if text and text.upper() not in CODES:
                name = cell_name(x, y)
                report.leave_out(f"{name}: `{text:.80}` is no code of donjon's", Place(cell=name))
                if len(draft.neighbours((x, y))) > 1:  # It may be the only way between two rooms.
                    draft.cells[x, y] = FLOOR
    _prefer_dead_ends(draft, hints)
    return draft


def read_donjon_json(raw: object, source: Path, report: Report) -> Draft:
    dungeon = validated(Dungeon, raw, source)
    width, height = max(map(len, dungeon.cells)), len(dungeon.cells)
    refuse_past_the_limit(width, height, source)
    squares = _features(dungeon, report)
    if not squares:
        raise bad_file(source, "none of its `cells` is a room or a corridor")
    hints = Hints()
    draft = Draft(title=dungeon.settings.name, cells=dict.fromkeys(squares, FLOOR), hints=hints)
    draft.cells.setdefault((width - 1, height - 1), ROCK)
    doors = dungeon.doors()
    for square, door in doors.items():
        if square in squares:
            squares[square] |= door.features  # `cells` gives a door one feature, and its text the others.
        else:
            line = f"{square_name(square)}: `{door.desc:.80}` is in rock, and is left out"
            report.leave_out(line, Place(square=square))
    for stairs in dungeon.stairs or ():
        squares.get(dungeon.square_of(stairs), set()).add(f"stair_{stairs.key}")
    for square, features in squares.items():
        _read_square(draft, hints, square, features, doors.get(square))
    for square, features in squares.items():
        if "secret" in features and features & {"locked", "portcullis"}:
            _hide(draft, hints, square, squares, report)
        elif "arch" in features and not features & _DOORS:
            report.say(f"{square_name(square)}: plain floor for an archway", Place(square=square))
    _prefer_dead_ends(draft, hints)
    hints.entrances += [dungeon.square_of(spot) for spot in dungeon.egress or ()]
    read_texts(dungeon, hints, report)
    return draft


def _features(dungeon: Dungeon, report: Report) -> dict[Square, set[str]]:
    """Of each open square."""
    masks = {mask for row in dungeon.cells for mask in row}
    bits = {name: dungeon.cell_bit.get(name, 0) for name in _OPEN}
    names = {mask: [name for name, bit in bits.items() if mask & bit] for mask in masks}
    for name, bit in dungeon.cell_bit.items():
        if name not in (*_OPEN, *_LAYOUT) and any(mask & bit for mask in masks):
            report.leave_out(f"`cell_bit`: `{name:.40}` is not known, and is left out of its squares")
    return {
        (x, y): set(names[mask])
        for y, row in enumerate(dungeon.cells)
        for x, mask in enumerate(row)
        if names[mask]
    }


def _read_square(
    draft: Draft, hints: Hints, square: Square, features: set[str], door: Door | None = None
) -> None:
    named: dict[str, object] = {"name": door.name} if door and door.name else {}
    if "trapped" in features:
        trap = {"name": door.trap_name} if door and door.trap_name else {}
        hints.traps.append(Mark("trap", square, {"kind": "plate", **trap}))
    if "locked" in features:
        hints.locks[square] = 1
    if "portcullis" in features:
        draft.marks.append(Mark("door", square, {"name": "Portcullis", **named, "sealed": True}))
    elif "secret" in features and "locked" not in features:
        draft.marks.append(Mark("cover", square, {"kind": "panel"}))
    elif features & _DOORS:
        draft.marks.append(Mark("door", square, named))
    elif "stair_up" in features:
        hints.entrances.append(square)
    elif "stair_down" in features:
        hints.exits.append(square)


def _hide(draft: Draft, hints: Hints, gate: Square, squares: dict[Square, set[str]], report: Report) -> None:
    """A square holds one thing, so a secret gate's panel needs the next square of a straight passage."""
    panels = {panel.square for panel in hints.hidden.values()}
    for x, y in draft.neighbours(gate):
        before, beyond = (2 * gate[0] - x, 2 * gate[1] - y), (2 * x - gate[0], 2 * y - gate[1])
        is_straight = {*draft.neighbours(gate), *draft.neighbours((x, y))} == {before, gate, (x, y), beyond}
        if is_straight and squares[x, y] <= {"room", "corridor"} and (x, y) not in panels:
            hints.hidden[gate] = Mark("cover", (x, y), {"kind": "panel"})
            draft.marks.append(hints.hidden[gate])
            return
    line = f"{square_name(gate)}: this door keeps its lock but is no secret, as no panel fits next to it"
    report.leave_out(line, Place(square=gate))


def _prefer_dead_ends(draft: Draft, hints: Hints) -> None:
    """A stair is two squares long, and leads off the floor from the farther one."""
    for squares in (hints.entrances, hints.exits):
        squares.sort(key=lambda square: len(draft.neighbours(square)))
