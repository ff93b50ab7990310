"""The checkout's virtual environment, made on first use. It needs the standard library only."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def prepare(requirements: str) -> str:
    """The environment's Python. No network is used unless the requirements have changed."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Waystation needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    names = ("constraints.txt", "requirements.txt", requirements)
    lists = b"".join((ROOT / name).read_bytes() for name in names)
    wanted, stamp = hashlib.sha256(lists).hexdigest(), VENV / f"installed-{requirements}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return str(PYTHON)

    print("Installing packages. This needs the internet, and takes a minute.", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "--quiet"]
    has_pip = (
        PYTHON.exists() and subprocess.run([*pip, "--version"], capture_output=True).returncode == 0
    )
    if not has_pip and subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit("Could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    install = [*pip, "install", "-r", requirements, "-c", "constraints.txt"]
    if subprocess.call(install, cwd=ROOT, stdout=sys.stderr):
        sys.exit("Could not install the packages. Connect to the internet once, and try again.")
    stamp.write_text(wanted)
    return str(PYTHON)


def hand_over(*command: str) -> None:
    """Become the command, so that Ctrl+C and the exit code are its own."""
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    prepare(sys.argv[1])
