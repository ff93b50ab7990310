"""How often one address may do something."""

import time

from django.core.cache import cache
from django.http import HttpRequest


def too_often(request: HttpRequest, what: str, per_minute: int) -> bool:
    """Count this request, and say whether it is one too many for this minute."""
    key = f"limit:{what}:{request.META.get('REMOTE_ADDR')}:{int(time.time() // 60)}"
    cache.add(key, 0, timeout=120)
    return cache.incr(key) > per_minute
