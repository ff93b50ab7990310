"""The process that makes a server's backups, so that the server's own goes on serving."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

from django.utils import translation
from django.utils.translation import gettext as _

from waystation.core.problems import Problem

# Not the lowest: SQLite's log grows for as long as a backup is reading.
LOW_PRIORITY = 10


def save_apart() -> Path:
    """A routine backup of the present data. It waits for the process."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS
    done = subprocess.run(
        [sys.executable, "-P", "-m", __name__, str(translation.get_language())],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        # It finds its modules where the server did, in a checkout or in an installed package.
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        creationflags=flags,
    )
    if done.returncode:
        raise Problem(_("The backup broke off. The server’s window may say why."))
    answer = json.loads(done.stdout)
    if "error" in answer:
        raise Problem(answer["error"])
    return Path(answer["file"])


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        os.nice(LOW_PRIORITY)
    # Only now, so that even starting up gives way to the tables.
    import django

    django.setup()
    from waystation.backups import rotation
    from waystation.core.commands import FAILURES, plainly

    with translation.override(sys.argv[1]):
        try:
            answer = {"file": str(rotation.save(rotation.Reason.ROUTINE))}
        except FAILURES as error:
            answer = {"error": plainly(error)}
    print(json.dumps(answer))


if __name__ == "__main__":
    main()
