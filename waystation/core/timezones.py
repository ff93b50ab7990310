"""The laptop's own time zone, so that reports show the time on the master's watch."""

from zoneinfo import ZoneInfo

import tzlocal


def local_time_zone() -> str:
    try:
        return ZoneInfo(tzlocal.get_localzone_name()).key
    except (LookupError, TypeError, ValueError, OSError):
        return "UTC"
