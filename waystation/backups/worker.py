"""The process that makes a server's backups, while the server goes on serving."""

import json
import sys
from pathlib import Path

from django.utils import translation
from django.utils.translation import gettext as _

from waystation.core import workers
from waystation.core.problems import Problem

# Not the lowest: SQLite's log grows for as long as a backup is reading.
LOW_PRIORITY = 10


def save_in_subprocess() -> Path:
    """A routine backup of the present data. It waits for the process."""
    with workers.launch(__name__, str(translation.get_language())) as process:
        output, _errors = process.communicate()
    if process.returncode:
        raise Problem(_("The backup failed. The server’s window may say why."))
    answer = json.loads(output)
    if "error" in answer:
        raise Problem(answer["error"])
    return Path(answer["file"])


def main() -> None:
    workers.set_up(LOW_PRIORITY)
    from waystation.backups import rotation
    from waystation.core.commands import FAILURES, error_message

    with translation.override(sys.argv[1]):
        try:
            answer = {"file": str(rotation.save(rotation.Reason.ROUTINE))}
        except FAILURES as error:
            answer = {"error": error_message(error)}
    print(json.dumps(answer))


if __name__ == "__main__":
    main()
