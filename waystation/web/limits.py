"""How often somebody may do something, minute by minute.

Each process counts for itself too, so that the limits still hold while Redis is away.
"""

import hashlib
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext as _

from waystation.core.problems import Problem
from waystation.web import shared_counts

SECONDS = 60
# A whole site may share one address, which may therefore do as much as so many browsers.
BROWSERS_AT_FULL_SPEED = 20
_counting = threading.Lock()


class TooOften(Problem):
    pass


def address_of(request: HttpRequest) -> str | None:
    return request.META.get("REMOTE_ADDR") or None


def _minute(who: str) -> tuple[float, int]:
    """The start of the current minute, by the monotonic clock, and the count within it."""
    now = time.monotonic()
    began, counted = cache.get(f"limit:{who}", (now, 0))
    return (began, counted) if 0 <= now - began < SECONDS else (now, 0)


def so_far(who: str) -> int:
    return max(_minute(who)[1], shared_counts.read(f"limit:{who}"))


def count(who: str) -> int:
    with _counting:
        began, counted = _minute(who)
        # The cache's own timeouts go by the wall clock.
        cache.set(f"limit:{who}", (began, counted + 1), timeout=None)
    return max(counted + 1, shared_counts.add_one(f"limit:{who}", SECONDS))


class Limit(NamedTuple):
    """The most tries a minute at one action, for an address or for one browser at it."""

    what: str
    most: int
    address: str | None
    browser: str = ""

    @property
    def _who(self) -> str:
        return ":".join(map(str, self))

    def count_try(self) -> None:
        """Refuse this try if it is one too many."""
        if count(self._who) > self.most:
            message = (
                _("At most %(most)s tries a minute from one device. Wait a moment.")
                if self.browser
                else _("At most %(most)s tries a minute from one address. Wait a moment.")
            )
            raise TooOften(message % {"most": self.most})

    @contextmanager
    def counting_failures(self) -> Iterator[None]:
        """A `Problem` in the block counts. After too many, the block is not run."""
        if so_far(self._who) >= self.most:
            message = (
                _("%(most)s tries from this device have failed within a minute. Wait a moment.")
                if self.browser
                else _(
                    "%(most)s tries from this address have failed within a minute. Wait a moment."
                )
            )
            raise TooOften(message % {"most": self.most})
        try:
            yield
        except TooOften:
            raise
        except Problem:
            count(self._who)
            raise


def for_address(request: HttpRequest, what: str, per_minute: int) -> Limit:
    return Limit(what, per_minute, address_of(request))


def for_browser(request: HttpRequest, what: str, per_minute: int) -> Limit:
    """A browser is known by the cookie that every form needs. Those without one share a count.

    Anybody can make up a cookie, so a limit for the address must stand behind this one.
    """
    cookie = request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")
    browser = cookie and hashlib.sha256(cookie.encode(errors="replace")).hexdigest()
    return Limit(what, per_minute, address_of(request), browser)


def throttle(request: HttpRequest, what: str, per_minute: int) -> None:
    """Count this request, and refuse it if it is one too many from its browser or its address."""
    for_browser(request, what, per_minute).count_try()
    for_address(request, what, BROWSERS_AT_FULL_SPEED * per_minute).count_try()
