"""Finding the real programs that some tests need."""

import os
import shutil
from pathlib import Path

import pytest

CHROME_PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
]


def missing(what):
    """Under `.ci/run` nothing is skipped."""
    (pytest.fail if os.environ.get("WAYSTATION_SKIP_NOTHING") else pytest.skip)(what)


def chromium():
    names = [os.environ.get("WAYSTATION_CHROMIUM"), "chromium-headless-shell", "chromium"]
    names += ["chromium-browser", "google-chrome"]
    return next(
        (path for name in names + CHROME_PLACES if name and (path := shutil.which(name))), None
    )


def postgres_program(name):
    debians = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    return str(debians[-1]) if debians else shutil.which(name)
