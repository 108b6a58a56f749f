"""Small campaigns for the designer's tests, and ways to judge what it has saved."""

import json

from crawler.content.loading import read_campaign

HALL = [
    "#########",
    "#...#...#",
    "#.......#",
    "#...#...#",
    "#########",
]


def thing(t, x, y, **fields):
    return {"t": t, "x": x, "y": y, **fields}


ENTRANCE = thing("entrance", 1, 1)


def campaign_of(folder, **floors):
    """Each floor is a list of things in `HALL`, or a sheet's fields."""
    folder.mkdir(exist_ok=True)
    for name, sheet in floors.items():
        fields = sheet if isinstance(sheet, dict) else {"things": sheet}
        (folder / f"{name}.json").write_text(json.dumps({"version": 1, "rows": HALL, **fields}, indent=1))
    listing = {"version": 1, "name": "Trial", "floors": [f"{name}.json" for name in floors]}
    (folder / "campaign.json").write_text(json.dumps(listing))
    return folder


def saved(author, name="hall"):
    author.press("Ctrl+S")
    return json.loads((author.project.folder / f"{name}.json").read_text())


def loaded(author):
    """As the game reads it, which must be without errors."""
    author.press("Ctrl+S")
    campaign, errors = read_campaign(author.project.path)
    assert not errors
    return campaign


def colour_at(author, square):
    port, at = author.point(square)
    picture = port.grab().toImage()
    return picture.pixelColor(at * picture.devicePixelRatio()).name()
