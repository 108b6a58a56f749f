"""`crawler new`: a copy of the `starter` of a style, to start from."""

import shutil
from pathlib import Path

from crawler.authoring.importing import import_map
from crawler.content.documents import JsonDocument
from crawler.content.files import read_json
from crawler.content.styles import stock_folders, style_to_write
from crawler.folders import common_folder
from crawler.rules.problems import bad_file


def new_campaign(folder: Path, tiled: bool = False, style: str = "") -> Path:
    """Returns the drawing of its floor: a CSV, or with `tiled` a Tiled map beside its tileset."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise bad_file(folder, "is there already; choose another name, or an empty folder")
    name = folder.resolve().name.replace("_", " ")[:120]
    starter = stock_folders(style_to_write(style, folder))[-1] / "starter"
    listing = {**read_json(starter / "campaign.json"), "name": name}
    sheet = folder / listing["floors"][0]
    JsonDocument.new(folder / "campaign.json", listing).save()
    rules = f"{sheet.stem}.conditions.json"
    shutil.copyfile(starter / rules, folder / rules)
    if tiled:
        drawing, shipped = folder / f"{sheet.stem}.tmx", common_folder() / "tiled"
        own = starter / drawing.name
        shutil.copyfile(own if own.exists() else shipped / "template.tmx", drawing)
        for part in ("crawler.tsx", "crawler.png"):
            shutil.copyfile(shipped / part, folder / part)
    else:
        drawing = folder / f"{sheet.stem}.csv"
        shutil.copyfile(starter / drawing.name, drawing)
    import_map(drawing, sheet)
    return drawing
