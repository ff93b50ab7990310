"""The master's download."""

import asyncio
import os
from collections.abc import AsyncIterator
from typing import IO

from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from waystation.backups import archive, rotation, worker
from waystation.core.problems import Problem
from waystation.jobs import running
from waystation.web.access import for_masters


async def _pieces(file: IO[bytes]) -> AsyncIterator[bytes]:
    """Under ASGI, Django would read all of a `FileResponse` into memory first."""
    with file:
        while piece := await asyncio.to_thread(file.read, archive.BYTES_AT_ONCE):
            yield piece


@for_masters
@require_POST
def download(request: HttpRequest) -> HttpResponseBase:
    try:
        with running.shown_to(request, _("Making a backup…")) as watch:
            file = worker.save_in_subprocess(watch).open("rb")
    except Problem as problem:
        messages.error(request, str(problem))
        return redirect("admin:index")
    name = f"backup-{timezone.localtime():{rotation.STAMP}}{archive.SUFFIX}"
    headers = {
        "Content-Type": "application/octet-stream",
        "Content-Length": os.fstat(file.fileno()).st_size,
        "Content-Disposition": content_disposition_header(True, name),
    }
    return StreamingHttpResponse(_pieces(file), headers=headers)
