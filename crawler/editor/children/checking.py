"""Finds what `crawler check` would."""

from crawler.content.checks import check_level
from crawler.editor.children.messages import Message, problem_to_json
from crawler.editor.children.serving import Job, give_way, serve
from crawler.editor.children.tidying import collect_between_jobs


def check(job: Job) -> Message:
    return {"problems": [*map(problem_to_json, check_level(job.level))]}


if __name__ == "__main__":
    give_way(5)
    serve(check, collect_between_jobs())
