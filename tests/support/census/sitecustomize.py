"""With this folder on PYTHONPATH, SIGUSR1 makes a server count the worlds in its memory."""

import gc
import os
import signal
from pathlib import Path


def count_worlds(_signal, _frame):
    from waystation.engine.world import World

    gc.collect()
    worlds = sum(issubclass(type(thing), World) for thing in gc.get_objects())
    draft = Path(os.environ["WAYSTATION_DATA"], "census.draft")
    draft.write_text(str(worlds))
    draft.replace(draft.with_suffix(""))


signal.signal(signal.SIGUSR1, count_worlds)
