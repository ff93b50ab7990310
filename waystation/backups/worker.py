"""Making a server's backups in a worker process, while the server goes on serving."""

from pathlib import Path

from waystation.backups import rotation
from waystation.jobs.pools import Pool, Watch

# Not the lowest priority: SQLite's log grows for as long as a backup is reading.
pool = Pool(niceness=10)


def save_in_subprocess(watch: Watch = lambda _progress: None) -> Path:
    """A routine backup of the present data. It waits for the process."""
    return pool.run(rotation.save, rotation.Reason.ROUTINE, watch=watch)
