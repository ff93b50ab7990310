"""How fast the desk's pages answer at a large event. Usage: python -m benchmarks.desk"""

import os
import socket
import subprocess
import sys
import tempfile
import time
from http.client import HTTPConnection
from statistics import median

import django

from benchmarks.start_time import is_healthy

CHARACTERS, REQUESTS = 5000, 20


def milliseconds(port: int, path: str, cookie: str) -> float:
    connection, began = HTTPConnection("127.0.0.1", port), time.perf_counter()
    connection.request("GET", path, headers={"Cookie": cookie})
    response = connection.getresponse()
    response.read()
    connection.close()
    assert response.status == 200, path
    return 1000 * (time.perf_counter() - began)


def measure() -> None:
    django.setup()
    from django.contrib.auth.models import User
    from django.db import transaction
    from django.test import Client

    from benchmarks.large_event import fill, pages
    from waystation.core.commands import prepare_data
    from waystation.treasury.books.audit import audit

    prepare_data()
    with transaction.atomic():
        fill(CHARACTERS)
    client = Client()
    client.force_login(
        User.objects.create_superuser("benchmark"), "django.contrib.auth.backends.ModelBackend"
    )
    cookie = f"sessionid={client.cookies['sessionid'].value}"
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    serve = [sys.executable, "manage.py", "serve", "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen(serve, stdout=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None and not is_healthy(port):
                time.sleep(0.1)
            for name, path in pages().items():
                times = [milliseconds(port, path, cookie) for _ in range(REQUESTS + 1)][1:]
                print(f"{name:24} median {median(times):4.0f} ms, worst {max(times):4.0f} ms")
        finally:
            server.terminate()
    began = time.perf_counter()
    print(f"audit: {len(audit())} problems, in {time.perf_counter() - began:.1f} s")


def main() -> None:
    with tempfile.TemporaryDirectory() as data:
        os.environ.update(WAYSTATION_DATA=data, DJANGO_SETTINGS_MODULE="config.settings")
        os.environ.pop("DATABASE_URL", None)
        measure()


if __name__ == "__main__":
    main()
