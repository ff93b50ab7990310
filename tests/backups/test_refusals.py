"""These tests are given no database, so any that touched one would fail."""

from random import Random

import pytest

from tests.backups import released_event
from waystation.backups import archive
from waystation.backups.restoring import restore
from waystation.backups.saving import save_as
from waystation.core.problems import Problem

WHOLE = released_event.BACKUP.read_bytes()
MANIFEST = released_event.manifest(released_event.BACKUP)


@pytest.mark.parametrize(
    "content", [b"", b"name,price\n", WHOLE[:-30], WHOLE[: len(WHOLE) // 2], WHOLE[100:]], ids=len
)
def test_a_file_that_is_cut_short_or_no_backup_is_refused(data, tmp_path, content):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(Problem, match="is damaged, or is not a backup"):
        restore(tmp_path / "file")
    assert not list(data.iterdir())


def test_a_wrong_byte_is_refused_unless_it_changes_nothing(tmp_path):
    def read(path):
        with archive.opened(path) as backup:
            return backup.manifest, [list(backup.lines(table)) for table in backup.manifest.parts]

    right, refused = read(released_event.BACKUP), 0
    for place in Random(0).sample(range(len(WHOLE)), 40):
        (tmp_path / "file").write_bytes(
            WHOLE[:place] + bytes([WHOLE[place] ^ 0x10]) + WHOLE[place + 1 :]
        )
        try:
            assert read(tmp_path / "file") == right
        except Problem as problem:
            refused += "is damaged" in str(problem)
    assert refused > 30


def test_rows_that_are_not_those_of_the_manifest_are_refused(data, tmp_path):
    parts = MANIFEST["parts"] | {"treasury_posting": MANIFEST["parts"]["treasury_entry"]}
    with pytest.raises(Problem, match="is damaged"):
        restore(released_event.with_manifest(tmp_path / "file", parts=parts))


@pytest.mark.parametrize(
    "change",
    [
        {"format": archive.FORMAT + 1, "parts": "laid out anew"},
        {"version": "99.0.0"},
        {"migrations": [*MANIFEST["migrations"], ["tables", "9999_later"]]},
    ],
)
def test_a_newer_backup_is_refused(data, tmp_path, change):
    with pytest.raises(Problem, match="comes from a newer Waystation"):
        restore(released_event.with_manifest(tmp_path / "file", **change))
    assert not list(data.iterdir())


def test_a_missing_file_or_folder_is_named(data, tmp_path):
    with pytest.raises(Problem, match=r"Cannot read .*nowhere"):
        restore(tmp_path / "nowhere")
    with pytest.raises(Problem, match=r"Cannot write a backup to .*nowhere"):
        save_as(tmp_path / "nowhere" / "file")


def test_a_backup_replaces_no_other_kind_of_file(data):
    (data / "waystation.sqlite3").write_text("precious")
    for path in (data, data / "waystation.sqlite3"):
        with pytest.raises(Problem, match="exists, and is not a backup"):
            save_as(path)
    assert (data / "waystation.sqlite3").read_text() == "precious"
