"""How often somebody may do something. Each process counts for itself, minute by minute."""

import time

from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext as _

from waystation.problems import Problem


class TooOften(Problem):
    pass


def _key(who: str) -> str:
    return f"limit:{who}:{int(time.time() // 60)}"


def address_of(request: HttpRequest) -> str | None:
    return request.META.get("REMOTE_ADDR") or None


def so_far(who: str) -> int:
    return int(cache.get(_key(who), 0))


def count(who: str) -> int:
    key = _key(who)
    cache.add(key, 0, timeout=120)
    return cache.incr(key)


def ration(request: HttpRequest, what: str, per_minute: int) -> None:
    """Count this request, and refuse it if it is one too many from its address."""
    if count(f"{what}:{address_of(request)}") > per_minute:
        message = _("At most %(most)s tries a minute from one address. Wait a moment.")
        raise TooOften(message % {"most": per_minute})
