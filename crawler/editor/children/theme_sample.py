"""Draws a sample room in one of the campaign's themes. Errors in its other files do not stop it."""

import json
from contextlib import suppress
from functools import cache

from crawler.content.campaign import Campaign
from crawler.content.files import as_if_saved, read_json
from crawler.content.loading import RULES_FILE, read_campaign
from crawler.content.styles import style_in, style_names
from crawler.editor.children.messages import Message
from crawler.editor.children.serving import Job, give_way, serve
from crawler.editor.children.view import Onlooker
from crawler.faults import Fault, Problem
from crawler.folders import common_folder

_SHEET = "theme_sample.json"
_LEFT_OUT = (RULES_FILE, f"theme_sample.{RULES_FILE}", "actor.json", "npc.json", "abilities.csv")


class SampleRoom(Onlooker):
    _shown: tuple[int, str] | None = None

    def look(self, job: Job) -> Message:
        """It is asked with a `theme`, and with the `heading` and `pitch` of the eye."""
        if (wanted := (job.revision, job.asked["theme"])) != self._shown:
            self._campaign, self._shown = _room_in(job), wanted
        assert self._campaign
        job.asked.update(floor=self._campaign.entrance.floor, square=self._campaign.entrance.square)
        return self.draw(job)

    def _read(self, job: Job) -> Campaign | None:
        return self._campaign


def _room_in(job: Job) -> Campaign:
    theme = job.asked["theme"]
    style = ""
    with suppress(Fault):
        style = style_in(read_json(job.level / "campaign.json"))
    files = {
        "campaign.json": {"floors": [_SHEET], "style": style if style in style_names() else ""},
        _SHEET: read_json(common_folder() / _SHEET) | {"theme": theme},
    }
    written = {name: json.dumps(value).encode() for name, value in files.items()}
    with as_if_saved({job.level / name: data for name, data in (dict.fromkeys(_LEFT_OUT) | written).items()}):
        campaign, errors = read_campaign(job.level)
    slips = [each for each in campaign.problems if each.is_error and f"`{theme}`" in each.message]
    if slips or theme not in campaign.themes.whole or errors:
        first = next(iter([*slips, *campaign.problems, *campaign.themes.problems(), *errors]), None)
        raise Fault(Problem("bad-file", first.message if first else f"`{theme}` is not a whole theme"))
    return campaign


_room = cache(SampleRoom)

if __name__ == "__main__":
    give_way(10)
    serve(lambda job: _room(tuple(job.asked["size"])).look(job))
