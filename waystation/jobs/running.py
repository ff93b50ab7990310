"""The jobs that each of the crew is waiting for.

They are files in the data directory, which every process can read while the database is locked.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

import msgspec
from django.conf import settings
from django.http import HttpRequest, HttpResponse

from waystation.jobs.pools import Watch
from waystation.jobs.progress import Progress
from waystation.web.access import for_crew

# A file that is older was left by a server that has been killed.
MOST_SECONDS_SILENT = 10


class RunningJob(msgspec.Struct):
    title: str
    done: int
    total: int


# Those whose file cannot be written. A tab that waits for a job that is not listed gets closed.
_without_a_file: dict[Path, RunningJob] = {}


def _folder() -> Path:
    return Path(settings.DATA_DIR, "jobs")


@contextmanager
def shown_to(request: HttpRequest, title: object) -> Iterator[Watch]:
    path = _folder() / f"{request.user.pk}-{uuid4().hex}.json"
    draft = path.with_suffix(".draft")

    def show(progress: Progress) -> None:
        job = RunningJob(str(title), *progress)
        try:
            _folder().mkdir(exist_ok=True)
            draft.write_bytes(msgspec.json.encode(job))
            draft.replace(path)
            _without_a_file.pop(path, None)
        except OSError:
            _without_a_file[path] = job

    try:
        show(Progress())
        yield show
    finally:
        _without_a_file.pop(path, None)
        for file in (path, draft):
            with suppress(OSError):
                file.unlink()


def jobs_of(user_id: object) -> Iterator[RunningJob]:
    names = f"{user_id}-*.json"
    in_memory = {path: job for path, job in _without_a_file.copy().items() if path.match(names)}
    yield from in_memory.values()
    for path in sorted(set(_folder().glob(names)) - in_memory.keys()):
        with suppress(OSError, msgspec.DecodeError):
            # `abs`, in case the clock has been set back.
            if abs(time.time() - path.stat().st_mtime) > MOST_SECONDS_SILENT:
                path.unlink()
            else:
                yield msgspec.json.decode(path.read_bytes(), type=RunningJob)


@for_crew
def own_jobs(request: HttpRequest) -> HttpResponse:
    jobs = msgspec.json.encode({"jobs": list(jobs_of(request.user.pk))})
    return HttpResponse(jobs, content_type="application/json")
