"""A wrong clock for a real process, which a test can step while it runs."""

from pathlib import Path

from tests.support.programs import missing


def faked_clock(file):
    """The environment of a process whose wall clock is off by what `set_clock` last wrote.

    Its monotonic clock stays true, as a real one would. `time.sleep` fails in such a process.
    """
    library = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)
    if not library:
        missing("faketime is not installed")
    set_clock(file, "+0")
    return {
        "LD_PRELOAD": str(library),
        "FAKETIME_TIMESTAMP_FILE": str(file),
        "FAKETIME_NO_CACHE": "1",
        "FAKETIME_DONT_FAKE_MONOTONIC": "1",
        # Its work-around for old C libraries starves Python's threads.
        "FAKETIME_FORCE_MONOTONIC_FIX": "0",
    }


def set_clock(file, offset):
    """As faketime writes it: "-1d", "+365d", or seconds, such as "+90"."""
    fresh = Path(f"{file}.new")
    fresh.write_text(f"{offset}\n")
    fresh.replace(file)
