from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.support import programs
from tests.support.browser.devices import FLAGS, PHONE


# Not for the session, because Playwright's event loop gets in the way of Django's own tests.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        path = programs.chromium() or playwright.chromium.executable_path
        if not Path(path).exists():
            programs.missing("No browser was found. Install Chromium, or set WAYSTATION_CHROMIUM.")
        launched = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield launched
        launched.close()


@pytest.fixture
def device(browser):
    """Each call is another device, with its own cookies. No script on any may throw."""
    contexts, errors = [], []

    def open_device(kind=PHONE):
        contexts.append(browser.new_context(**kind))
        contexts[-1].on("weberror", lambda error: errors.append(error.error))
        contexts[-1].on("console", lambda m: "Content Security" in m.text and errors.append(m.text))
        return contexts[-1].new_page()

    yield open_device
    for context in contexts:
        context.close()
    assert not errors
