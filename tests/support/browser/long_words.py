"""Looking at what a device shows now in the two languages whose words are longest."""

from django.conf import settings

from tests.support.browser.devices import photograph
from tests.support.browser.looks import axe_faults, clipped

# So that two loads see both languages and both themes.
LOOKS = {"ru": "night", "de": "sun"}
HELP_AND_MENU = [".bar > .round:nth-last-child(2)", ".bar > .round:last-child"]
TABS = [".tabs button:nth-child(2)", ".tabs button:nth-child(3)"]
DRAWN = "main:not(.goodbye), body:not(:has(#table))"


def speak(page, language, url):
    cookie = {"name": settings.LANGUAGE_COOKIE_NAME, "value": language}
    page.context.add_cookies([cookie | {"url": "/".join(url.split("/")[:3])}])


def _tap(page, selector):
    """A sheet is closed first, unless the tap is on it."""
    if not page.locator(f"dialog[open] {selector}").count():
        page.evaluate("document.querySelector('dialog[open]')?.close()")
    page.locator(selector).first.click(force=True)


def _axe(page, light):
    return axe_faults(page) if light == "night" else axe_faults(page, ["color-contrast"])


def faults_in_long_languages(page, name, taps=(), axe=False, url=None):
    """In a second tab, so that `page` goes on in English. Each of `taps` shows something more."""
    url, twin, found = url or page.url, page.context.new_page(), []
    twin.set_viewport_size(page.viewport_size)
    for language, light in LOOKS.items():
        speak(twin, language, url)
        twin.goto(url)
        twin.locator(DRAWN).first.wait_for(state="attached")
        assert twin.evaluate("document.documentElement.lang") == language
        twin.evaluate("(light) => (document.documentElement.dataset.light = light)", light)
        for number, selector in enumerate([None, *taps]):
            if selector:
                _tap(twin, selector)
            photograph(twin, f"{language}-{name}-{number}")
            seen = clipped(twin) + (_axe(twin, light) if axe else [])
            found += [f"{language} {name} {selector or ''}: {fault}" for fault in seen]
    twin.close()
    page.context.clear_cookies(name=settings.LANGUAGE_COOKIE_NAME)
    return found
