"""The clock behind every deadline. It runs only while a server is up and can save.

A laptop's wall clock may be wrong, or be set in the middle of a game. This one goes by the
monotonic clock, and is kept in the database, so that processes share it and a restart resumes it.
"""

import logging
import random
import threading
import time
from contextlib import suppress
from datetime import UTC, datetime

from django.db import Error, connection, models

log = logging.getLogger(__name__)

# A range, so that two processes do not always read each other equally late.
SECONDS_BETWEEN_SAVES = (1, 2)
# Then it stands still: the laptop is asleep, or nobody's move can be saved either.
MOST_SECONDS_UNSAVED = 5
MOST_DRIFT_SECONDS = 2


class Uptime(models.Model):
    """One row. It starts from the wall clock, so that it reads like a time since 1970."""

    seconds = models.FloatField()

    def __str__(self) -> str:
        return str(self.seconds)


def _stored() -> float:
    return Uptime.objects.get_or_create(pk=1, defaults={"seconds": time.time()})[0].seconds


class UptimeClock:
    def __init__(self) -> None:
        # The clock's reading at the last save, and the monotonic clock's. None unless serving.
        self._saved: tuple[float, float] | None = None
        self._offset = 0

    def now(self) -> float:
        """In a serving process this reads no database."""
        if self._saved is None:
            return _stored()
        seconds, at = self._saved
        return seconds + min(time.monotonic() - at, MOST_SECONDS_UNSAVED)

    def moment(self) -> datetime:
        return datetime.fromtimestamp(self.now(), UTC)

    def behind_wall_clock(self) -> int:
        """By how many seconds. That changes only when either clock has jumped or stood still."""
        offset = time.time() - self.now()
        if abs(offset - self._offset) > MOST_DRIFT_SECONDS:
            self._offset = round(offset)
        return self._offset

    def start(self) -> None:
        if self._saved is None:
            self._saved = _stored(), time.monotonic()
            threading.Thread(target=self._keep_saving, name="uptime", daemon=True).start()

    def save(self) -> None:
        """Whichever process is furthest ahead sets the time for all."""
        now = self.now()
        Uptime.objects.filter(seconds__lt=now).update(seconds=now)
        self._saved = max(_stored(), self.now()), time.monotonic()

    def _keep_saving(self) -> None:
        while True:
            threading.Event().wait(random.uniform(*SECONDS_BETWEEN_SAVES))
            try:
                self.save()
            except Error as error:
                log.warning("Cannot save the time: %r", error)
                with suppress(Error):
                    connection.close()


uptime = UptimeClock()
