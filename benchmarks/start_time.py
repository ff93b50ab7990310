"""Seconds from `scripts/serve` to a healthy server. Usage: python -m benchmarks.start_time"""

import os
import socket
import subprocess
import tempfile
import time
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

SERVE = Path(__file__).resolve().parent.parent / "scripts" / "serve"


def is_healthy(port: int) -> bool:
    connection = HTTPConnection("127.0.0.1", port)
    try:
        connection.request("GET", "/healthz")
        return connection.getresponse().status == 200
    except OSError:
        return False
    finally:
        connection.close()


def start_once(data: str) -> float:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [str(SERVE), "--host", "127.0.0.1", "--port", str(port)]
    began = time.monotonic()
    with subprocess.Popen(
        command, env={**os.environ, "WAYSTATION_DATA": data}, stdout=subprocess.DEVNULL
    ) as server:
        while not is_healthy(port):
            assert server.poll() is None, "the server stopped"
            time.sleep(0.02)
        taken = time.monotonic() - began
        server.terminate()
    return taken


def main() -> None:
    with tempfile.TemporaryDirectory() as data:
        print(f"With an empty data directory: {start_once(data):.1f} s")
        print(f"Again, median of 5: {median(start_once(data) for _ in range(5)):.1f} s")


if __name__ == "__main__":
    main()
