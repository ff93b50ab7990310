"""Long work in a process of its own, at a low priority, so that the tables come first."""

import os
import signal
import subprocess
import sys


def launch(module: str, *args: str, idle: bool = False) -> subprocess.Popen[bytes]:
    """Run the module. On Windows its priority is set here, and elsewhere by `set_up`."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.IDLE_PRIORITY_CLASS if idle else subprocess.BELOW_NORMAL_PRIORITY_CLASS
    return subprocess.Popen(
        [sys.executable, "-P", "-m", module, *args],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # It finds its modules where the server did, in a checkout or in an installed package.
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        creationflags=flags,
    )


def set_up(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        os.nice(niceness)
    # Only now, so that loading Django runs at the low priority too.
    import django

    django.setup()
