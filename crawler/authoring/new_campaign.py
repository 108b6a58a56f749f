"""`crawler new`: a small campaign to start from."""

import shutil
from pathlib import Path

from crawler.authoring.importing import import_map
from crawler.content.documents import JsonDocument
from crawler.folders import common_folder
from crawler.rules.problems import bad_file

FIRST_FLOOR = "cellar"
_STARTER = Path(__file__).with_name("starter")


def new_campaign(folder: Path, tiled: bool = False) -> Path:
    """Returns the drawing of its floor: a CSV, or with `tiled` a Tiled map beside its tileset."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise bad_file(folder, "is there already; choose another name, or an empty folder")
    name = folder.resolve().name.replace("_", " ")[:120]
    floors = [f"{FIRST_FLOOR}.json"]
    listing = {"version": 1, "name": name, "floors": floors, "party": ["Scout", "Medic"]}
    JsonDocument.new(folder / "campaign.json", listing).save()
    rules = f"{FIRST_FLOOR}.conditions.json"
    shutil.copyfile(_STARTER / rules, folder / rules)
    if tiled:
        drawing, shipped = folder / f"{FIRST_FLOOR}.tmx", common_folder() / "tiled"
        shutil.copyfile(shipped / "template.tmx", drawing)
        for part in ("crawler.tsx", "crawler.png"):
            shutil.copyfile(shipped / part, folder / part)
    else:
        drawing = folder / f"{FIRST_FLOOR}.csv"
        shutil.copyfile(_STARTER / drawing.name, drawing)
    import_map(drawing, folder / floors[0])
    return drawing
