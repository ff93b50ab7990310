"""Whether a balance run slows a table. Usage: python -m benchmarks.balance_beside_play [MOVES]"""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from http.client import HTTPConnection
from statistics import median, quantiles
from typing import Any
from urllib.parse import urlencode
from uuid import uuid4

import django
from websockets.sync.client import ClientConnection, connect

from benchmarks.start_time import is_healthy
from waystation.engine.patches import patch

GAME = "dungeon"
# The two conditions take turns, so that a drift in the machine's speed falls on both.
ROUNDS = 3
SECONDS_BETWEEN_MOVES = 0.11


def post(port: int, path: str, body: str, headers: dict[str, str], status: int) -> bytes:
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("POST", path, body, headers)
    response = connection.getresponse()
    answer = response.read()
    connection.close()
    assert response.status == status, answer
    return answer


class Player:
    def __init__(self, link: ClientConnection) -> None:
        self._link = link
        self._view = json.loads(link.recv())["view"]

    def _until(self, *kinds: str) -> Any:
        while True:
            message = json.loads(self._link.recv(timeout=30))
            if message["type"] == "patch":
                self._view = patch(self._view, message["changes"])
            elif message["type"] in kinds:
                return message

    def move(self, verb: str, **args: str) -> float:
        """Milliseconds from the tap until it is saved and on the phone."""
        time.sleep(SECONDS_BETWEEN_MOVES)
        command = {"type": "command", "id": uuid4().hex, "prompt": self._view["prompt"]}
        began = time.perf_counter()
        self._link.send(json.dumps(command | {"verb": verb, "args": args}))
        answer = self._until("done", "refused")
        assert answer["type"] == "done", answer
        return 1000 * (time.perf_counter() - began)


class Master:
    def __init__(self, port: int) -> None:
        from django.contrib.auth.models import User
        from django.test import Client

        from waystation.sets.choosing import set_of

        client, token = Client(), "b" * 32
        user = User.objects.create_superuser("benchmark")
        client.force_login(user, "django.contrib.auth.backends.ModelBackend")
        self._port, self._set = port, set_of(GAME, None)
        self._headers = {
            "Cookie": f"sessionid={client.cookies['sessionid'].value}; csrftoken={token}",
            "X-CSRFToken": token,
            "Content-Type": "application/x-www-form-urlencoded",
        }

    def _send(self, form: dict[str, Any]) -> None:
        path = f"/admin/sets/{self._set.pk}/balance/"
        post(self._port, path, urlencode(form), self._headers, 302)

    def games_played(self) -> int:
        run = self._set.balance_runs.defer("job").latest("pk")
        assert run.state == run.State.RUNNING, run.state
        return run.played

    def start_a_run(self) -> None:
        from waystation.balance import choices
        from waystation.balance.pages import MOST_GAMES
        from waystation.tables.stations import stations

        settings = choices.default_data(choices.settings_form(stations[GAME], self._set))
        self._send(settings | {"trial": "mixed", "games": MOST_GAMES, "seed": 0})
        while not self.games_played():
            time.sleep(0.2)

    def cancel_it(self) -> None:
        from waystation.balance.runs import HEARTBEAT_SECONDS

        self._send({"do": f"cancel-{self._set.balance_runs.latest('pk').pk}"})
        time.sleep(2 * HEARTBEAT_SECONDS)


def compare(port: int, moves: int) -> None:
    from waystation.tables.moves import service
    from waystation.tables.stations import stations

    master, table = Master(port), service.open_table(stations[GAME], stations[GAME].setup({}))
    seat = json.loads(post(port, f"/api/tables/{table.code}/seats/", '{"name": "Ada"}', {}, 201))
    url, bearer = f"ws://127.0.0.1:{port}{seat['socket_path']}", f"Bearer {seat['token']}"
    alone, beside, games = list[float](), list[float](), 0
    with connect(url, additional_headers={"Authorization": bearer}, proxy=None) as link:
        player = Player(link)
        player.move("make_sheet", race="human", calling="warrior")
        player.move("enter", weapon="yes", armour="light", company="alone")
        for _round in range(ROUNDS):
            alone += [player.move("wait") for _move in range(max(1, moves // ROUNDS))]
            master.start_a_run()
            games -= master.games_played()
            beside += [player.move("wait") for _move in range(max(1, moves // ROUNDS))]
            games += master.games_played()
            master.cancel_it()
    for name, times in (("With no run", alone), ("Beside a run", beside)):
        slow = quantiles(times, n=20, method="inclusive")[-1]
        print(f"{name}: median {median(times):.1f} ms, 95% within {slow:.1f} ms.")
    print(f"Each is of {len(alone)} moves. The bots played {games} games meanwhile.")


def main(moves: int) -> None:
    with tempfile.TemporaryDirectory() as data:
        os.environ.update(WAYSTATION_DATA=data, DJANGO_SETTINGS_MODULE="config.settings")
        os.environ.pop("DATABASE_URL", None)
        os.environ.pop("REDIS_URL", None)
        django.setup()
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        serve = [sys.executable, "manage.py", "serve", "--host", "127.0.0.1", "--port", str(port)]
        with subprocess.Popen(serve, stdout=subprocess.DEVNULL) as server:
            try:
                while not is_healthy(port):
                    assert server.poll() is None, "the server stopped"
                    time.sleep(0.1)
                compare(port, moves)
            finally:
                server.terminate()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 300)
