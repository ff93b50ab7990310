"""The wait after too many wrong passwords."""

from typing import Any

from axes.handlers.database import AxesDatabaseHandler
from axes.models import AccessAttempt
from django.http import HttpRequest
from django.utils import timezone


class Lockout(AxesDatabaseHandler):
    def get_failures(self, request: HttpRequest, credentials: Any = None) -> int:
        # After the clock has been set back a year, the wait would otherwise last that year.
        ahead = AccessAttempt.objects.filter(attempt_time__gt=timezone.now())
        if ahead.exists():
            ahead.update(attempt_time=timezone.now())
        return int(super().get_failures(request, credentials))
