"""What a master does that takes long. To measure another act, add a function to `ACTS`."""

import re
import time
from collections.abc import Callable
from contextlib import closing
from functools import cached_property
from http.client import HTTPConnection
from io import BytesIO
from random import Random
from typing import Any
from urllib.parse import urlencode

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from PIL import Image

from benchmarks.large_import import cards
from benchmarks.support import large_event, long_log
from benchmarks.support.serving import Server
from waystation.balance import choices
from waystation.balance.pages import MOST_GAMES
from waystation.balance.runs import HEARTBEAT_SECONDS
from waystation.sets.choosing import set_of
from waystation.sets.models import ContentSet
from waystation.tables.models import Table
from waystation.tables.stations import stations
from waystation.tables.typed_settings import default_data
from waystation.treasury.models import Certificate

GAME = "dungeon"
SECONDS = 6

# It prepares the act, untimed, and returns the act itself.
Act = Callable[["Master"], Callable[[], object]]


class Master:
    def __init__(self, server: Server) -> None:
        server.sign_in_as_master()
        self.server = server

    def send(self, path: str, body: bytes | None = None, **headers: str) -> Any:
        """The response, with its `text`. It waits as long as the server takes."""
        with closing(HTTPConnection("127.0.0.1", self.server.port)) as connection:
            method = "GET" if body is None else "POST"
            connection.request(method, path, body, self.server.headers | headers)
            response: Any = connection.getresponse()
            response.text = response.read().decode(errors="replace")
        assert response.status in (200, 302), f"{path} answered {response.status}"
        return response

    def post(self, path: str, **form: object) -> Any:
        return self.send(path, urlencode(form).encode())

    def upload(self, path: str, **form: object) -> Callable[[], Any]:
        body = encode_multipart(BOUNDARY, form)
        return lambda: self.send(path, body, **{"Content-Type": MULTIPART_CONTENT})

    @cached_property
    def long_table(self) -> Table:
        large_event.fill(2000)
        return next(table for table in long_log.make_log(200_000) if table.game == GAME)

    @cached_property
    def large_set(self) -> str:
        """The address of a set of 20,000 cards, once `import_20000` has filled it."""
        return f"/admin/sets/{ContentSet.objects.create(game=GAME, name='Large').pk}/"


def nothing(_master: Master) -> Callable[[], object]:
    return lambda: time.sleep(SECONDS)


def import_20000(master: Master) -> Callable[[], object]:
    path = f"{master.large_set}import/cards/"
    upload = master.upload(path, file=SimpleUploadedFile("cards.csv", cards(20_000, "csv")))

    def preview_and_import() -> None:
        preview = master.send(upload().headers["Location"]).text
        fields = re.findall(r'name="(upload|read_as|import)" value="([^"]*)"', preview)
        assert master.post(path, **dict(fields)).status == 302

    return preview_and_import


def print_page(master: Master) -> Callable[[], object]:
    return lambda: master.send(f"{master.large_set}print/")


def export(master: Master) -> Callable[[], object]:
    return lambda: master.send(f"{master.large_set}export/cards/")


def upload_30_pictures(master: Master) -> Callable[[], object]:
    noise = Image.frombytes("RGB", (1000, 1000), Random(0).randbytes(3_000_000))
    noise.save(saved := BytesIO(), "PNG")
    files = [SimpleUploadedFile(f"{number}.png", saved.getvalue()) for number in range(30)]
    return master.upload(f"/admin/sets/{set_of(GAME, None).pk}/", do="pictures", pictures=files)


def balance_run(master: Master) -> Callable[[], object]:
    content_set = set_of(GAME, None)
    path, runs = f"/admin/sets/{content_set.pk}/balance/", content_set.balance_runs
    settings = default_data(choices.settings_form(stations[GAME], content_set))

    def run_and_cancel() -> None:
        master.post(path, **settings | {"trial": "mixed", "games": MOST_GAMES, "seed": 0})
        time.sleep(SECONDS)
        master.post(path, do=f"cancel-{runs.latest('pk').pk}")
        time.sleep(2 * HEARTBEAT_SECONDS)

    return run_and_cancel


def _at_a_long_event(path: str, body: bytes | None = None) -> Act:
    def act(master: Master) -> Callable[[], object]:
        assert master.long_table
        return lambda: master.send(path, body)

    return act


def rewind_1000(master: Master) -> Callable[[], object]:
    table = master.long_table
    form = {"do": f"rewind-{table.version - 1000}", "seen": table.version}

    def rewind() -> None:
        master.post(table.get_absolute_url(), **form)
        assert table.moves.filter(verb="rewind").exists()

    return rewind


def print_500_certificates(master: Master) -> Callable[[], object]:
    assert master.long_table
    chosen = list(Certificate.objects.values_list("pk", flat=True)[:500])
    return lambda: master.send(f"/admin/desk/certificates.pdf?{urlencode({'id': chosen}, True)}")


ACTS: dict[str, Act] = {
    "nothing": nothing,
    "balance_run": balance_run,
    "upload_30_pictures": upload_30_pictures,
    "audit": _at_a_long_event("/admin/desk/audit/"),
    "backup": _at_a_long_event("/admin/backup/", b""),
    "rewind_1000": rewind_1000,
    "print_500_certificates": print_500_certificates,
    "import_20000": import_20000,
    "print_page": print_page,
    "export": export,
}
