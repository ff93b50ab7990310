"""Files that are still being written, and those that a killed process has left."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

SUFFIX = ".unfinished"
# As `mkstemp` names them. In a folder that is not ours, any other name is somebody else's file.
OUR_NAMES = f"tmp{'[a-z0-9_]' * 8}{SUFFIX}"

if sys.platform == "win32":

    @contextmanager
    def _locked(path: Path, wait: bool) -> Iterator[None]:
        """Windows itself refuses to delete a file that is open."""
        yield

else:
    import fcntl

    @contextmanager
    def _locked(path: Path, wait: bool) -> Iterator[None]:
        """The lock is on the file itself, so it holds on any disk and ends with its process."""
        with path.open("r+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
            yield


@contextmanager
def new_file(folder: Path) -> Iterator[tuple[int, Path]]:
    """An open handle, for the caller to close, and its path. It goes unless it is renamed."""
    while True:
        handle, name = tempfile.mkstemp(SUFFIX, dir=folder)
        path = Path(name)
        with ExitStack() as held:
            held.callback(path.unlink, missing_ok=True)
            # Where nothing can be locked, nothing is swept either.
            with suppress(OSError):
                held.enter_context(_locked(path, wait=True))
            # Another process may have swept it before it was locked.
            if path.exists():
                yield handle, path
                return
        os.close(handle)


def sweep(folder: Path, names: str = f"*{SUFFIX}") -> None:
    """Delete those that nobody is writing."""
    for path in filter(Path.is_file, folder.glob(names)):
        with suppress(OSError), _locked(path, wait=False):
            path.unlink()
