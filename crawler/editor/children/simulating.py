"""Lets bots play, as `crawler sim` does, and tells the figures as they grow."""

import time

from crawler.content.campaign import Campaign
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import Walkthrough, read_walkthrough
from crawler.editor.children.messages import Message
from crawler.editor.children.serving import Job, serve
from crawler.harness.encounter import Encounter, Fighter
from crawler.harness.sim import Tally, provers_route, simulate

_NEWS_SECONDS = 0.2


def play(job: Job) -> Message:
    """It is asked with the fields of `model.simulations.Setup`."""
    asked, campaign, told = job.asked, load_campaign(job.level), 0.0

    def tell(so_far: Tally) -> None:
        nonlocal told
        job.check()
        if time.monotonic() - told > _NEWS_SECONDS:
            told = time.monotonic()
            job.progress(tally=so_far.as_json())

    route, games, bot = _route(job, campaign), asked["games"], asked["bot"]
    job.progress(doing="Playing the first game")
    tally = simulate(
        campaign,
        route,
        games,
        bot,
        seed=asked["seed"],
        difficulty=asked["difficulty"],
        party=asked["picked"],
        on_game=tell,
    )
    return {"tally": tally.as_json()}


def _route(job: Job, campaign: Campaign) -> Walkthrough | Encounter:
    asked = job.asked
    if asked["group"] or asked["foes"]:
        foes, party = (tuple(Fighter(*each) for each in asked[side]) for side in ("foes", "party"))
        return Encounter(asked["group"], foes, party)
    if asked["walkthrough"]:
        return read_walkthrough(job.level / asked["walkthrough"])
    job.progress(doing="Finding the winning way")
    return provers_route(campaign, lambda work: job.check(), asked["picked"])


if __name__ == "__main__":
    serve(play)
