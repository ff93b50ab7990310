"""A real Redis and a real PostgreSQL, on loopback, for one test module."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager

from tests.support import programs
from tests.support.server import free_port, wait_until


def _accepts(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def redis():
    program = shutil.which("redis-server") or programs.missing("redis-server is not installed.")
    port = free_port()
    process = subprocess.Popen(
        [program, "--bind", "127.0.0.1", "--port", str(port), "--save", ""],
        stdout=subprocess.DEVNULL,
    )
    try:
        wait_until(lambda: _accepts(port), "Redis")
        yield f"redis://127.0.0.1:{port}/0"
    finally:
        process.kill()
        process.wait()


@contextmanager
def postgres():
    initdb = programs.postgres_program("initdb") or programs.missing("PostgreSQL is not installed.")
    pg_ctl, port = programs.postgres_program("pg_ctl"), free_port()
    # PostgreSQL refuses to run as root.
    user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(*command):
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run(initdb, "-D", "data", "-U", "waystation", "-A", "trust", "-E", "UTF8", "--no-sync")
        options = f"-h 127.0.0.1 -p {port} -k {folder} -F"
        run(pg_ctl, "-D", "data", "-o", options, "-l", "log", "-w", "start")
        try:
            yield f"postgres://waystation@127.0.0.1:{port}/postgres"
        finally:
            run(pg_ctl, "-D", "data", "-m", "immediate", "stop")
