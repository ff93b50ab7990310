"""Counts that all processes share through Redis. Without it, or while it is away, each is 0."""

from functools import cache
from typing import cast

from django.conf import settings
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

# A page waits no longer for a Redis that does not answer.
PATIENCE_SECONDS = 0.2


@cache
def _client(url: str) -> Redis:
    timeouts = {"socket_timeout": PATIENCE_SECONDS, "socket_connect_timeout": PATIENCE_SECONDS}
    return Redis.from_url(url, retry=Retry(NoBackoff(), 0), **timeouts)


def read(key: str) -> int:
    if not settings.REDIS_URL:
        return 0
    try:
        return int(cast(bytes | None, _client(settings.REDIS_URL).get(key)) or 0)
    except RedisError:
        return 0


def add_one(key: str, seconds: int) -> int:
    """The count starts again so many seconds after its first."""
    if not settings.REDIS_URL:
        return 0
    try:
        together = _client(settings.REDIS_URL).pipeline()
        together.set(key, 0, ex=seconds, nx=True)
        together.incr(key)
        return int(together.execute()[-1])
    except RedisError:
        return 0
