"""One small event, kept both as a data directory and as a backup. Neither is ever made again."""

import json
import tarfile
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from tests.support.sockets import Client

FIXTURES = Path(__file__).parents[1] / "fixtures"
BACKUP = FIXTURES / "fair-0.1.0.waystation"
# The codes on its papers and phones, and an answer to the choice that is open at each table.
FAIR = json.loads((FIXTURES / "fair-0.1.0.json").read_text(encoding="utf-8"))


def unpack(data):
    data.mkdir(exist_ok=True)
    with tarfile.open(FIXTURES / "fair-0.1.0.tar.xz") as packed:
        for member in packed:
            (data / member.name).write_bytes(packed.extractfile(member).read())
    return data


@contextmanager
def running(server):
    server.start()
    try:
        yield server
    finally:
        server.stop()
    assert not server.errors()


def answer(server, name):
    table = FAIR["tables"][name]
    player = Client(server, table["code"], "seat", table["token"])
    player.do(table["verb"], **table["args"])
    player.close()


def manifest(path):
    with ZipFile(path) as file:
        return json.loads(file.read("manifest.json"))


def rows(path, table):
    columns = manifest(path)["parts"][table]["columns"]
    with ZipFile(path) as file:
        lines = file.read(f"tables/{table}.jsonl").splitlines()
    return [dict(zip(columns, json.loads(line), strict=True)) for line in lines]


def with_manifest(path, **changes):
    """The backup, written to `path` with these fields of its manifest changed."""
    with ZipFile(BACKUP) as source, ZipFile(path, "w", ZIP_DEFLATED) as copy:
        for name in set(source.namelist()) - {"manifest.json"}:
            copy.writestr(name, source.read(name))
        copy.writestr("manifest.json", json.dumps(manifest(BACKUP) | changes))
    return path
