"""Proves the campaign. It keeps the last proof, and works out a way through it only when asked."""

import time
from dataclasses import asdict
from functools import partial

from crawler.authoring.proving import Proof, prove
from crawler.content.campaign import Campaign
from crawler.content.loading import load_campaign
from crawler.editor.children.messages import Message
from crawler.editor.children.serving import Job, serve
from crawler.editor.children.tidying import collect_between_jobs
from crawler.faults import Fault

_TELL_EVERY = 1.0  # Seconds.


class Prover:
    def __init__(self) -> None:
        self._proved: tuple[int, Campaign, Proof] | None = None
        self._job: Job | None = None
        self._told_at = 0.0

    def answer(self, job: Job) -> Message:
        """It is asked for the `verdict`, for the `stops` of its way, or for its `script`."""
        self._job, self._told_at, wanted = job, time.monotonic(), job.asked["wanted"]
        if wanted == "verdict" or self._proved is None or self._proved[0] != job.revision:
            self._proved = None
            try:
                campaign = load_campaign(job.level)
            except Fault as fault:
                if wanted != "verdict":
                    raise
                return {"verdict": "errors", "explanation": fault.problems[0].message}
            job.check()
            tell = partial(job.progress, softlock=True)
            self._proved = (
                job.revision,
                campaign,
                prove(campaign, progress=self._look_up, on_softlock=tell if wanted == "verdict" else None),
            )
        _, campaign, proof = self._proved
        if wanted == "stops":
            return {"stops": [*map(asdict, proof.stops())]}
        return {"script": proof.script} if wanted == "script" else _verdict_of(proof, campaign)

    def _look_up(self, work: int) -> None:
        assert self._job
        self._job.check()
        if time.monotonic() > self._told_at + _TELL_EVERY:
            self._told_at = time.monotonic()
            self._job.progress(work=work)


def _verdict_of(proof: Proof, campaign: Campaign) -> Message:
    """Nobody expects to stand in a window, so its square is not counted as out of reach."""
    fixed = {
        each.spot[:2] for plan in campaign.plans.values() for each in plan.barred.values() if not each.opens
    }
    return {
        "verdict": proof.verdict,
        "explanation": proof.explanation,
        "never_reached": [*proof.never_reached - fixed],
        "stranded": [*proof.stranded],
        "no_return": proof.no_return,
        "endings": proof.endings_never_reached,
        "items": [f"{gift.item} ({gift.source})" for gift in proof.items_never_reached],
    }


if __name__ == "__main__":
    serve(Prover().answer, collect_between_jobs())
