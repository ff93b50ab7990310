"""A socket client that keeps its view as docs/developer/protocol.md says."""

import json
from itertools import count

from websockets.sync.client import connect

from waystation.engine.patches import patch

_ids = count()


class Client:
    def __init__(self, server, code, role="screen", token=None, language="en", **headers):
        if token:
            headers["Authorization"] = f"Bearer {token}"
        url = f"ws://127.0.0.1:{server.port}/ws/t/{code}/?as={role}&lang={language}"
        self.socket = connect(
            url, additional_headers=headers, proxy=None, max_queue=None
        ).__enter__()
        self.token, self.raw, self.events, self.view, self.seq = token, [], [], None, 0
        self.first = self.receive()

    def receive(self):
        self.raw.append(self.socket.recv(timeout=20))
        message = json.loads(self.raw[-1])
        if message["type"] in ("view", "patch"):
            assert message["seq"] == self.seq + 1
            self.seq = message["seq"]
            self.view = message.get("view") or patch(self.view, message["changes"])
            self.events += message["events"]
        return message

    def until(self, *types):
        while (message := self.receive())["type"] not in types:
            pass
        return message

    def until_view(self, condition):
        while not condition(self.view):
            self.receive()

    def send(self, message):
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        return self.until("done", "refused", "pong", "goodbye")

    def command(self, verb, **args):
        number = f"c{next(_ids)}"
        return {
            "type": "command",
            "id": number,
            "prompt": self.view["prompt"],
            "verb": verb,
            "args": args,
        }

    def do(self, verb, **args):
        self.catch_up()
        answer = self.send(self.command(verb, **args))
        assert answer["type"] == "done", answer

    def catch_up(self):
        assert self.send({"type": "ping"}) == {"type": "pong", "seq": self.seq}

    def close(self):
        self.socket.close()


def take_seat(server, code, name):
    status, body = server.request(f"/api/tables/{code}/seats/", {"name": f"{name} of {code}"})
    assert status == 201, body
    return Client(server, code, "seat", json.loads(body)["token"])


def delver(server, code, name, calling="warrior", **choices):
    client = take_seat(server, code, name)
    client.do("make_sheet", race="human", calling=calling)
    client.do("enter", **{"weapon": "yes", "armour": "light", "company": "alone", **choices})
    return client


def all_that_reached(server, code, rival, screen):
    """Live, on reconnecting and in the replay, less what differs between any two tables."""
    for client in (rival, screen):
        client.catch_up()
    again = [Client(server, code, "seat", rival.token), Client(server, code)]
    messages = [json.loads(raw) for client in (rival, screen, *again) for raw in client.raw]
    messages += [
        json.loads(server.request(f"/t/{code}/replay/?frame={n}")[1]) for n in range(1, 16)
    ]
    return json.dumps([message | {"now": 0, "when": 0, "id": 0} for message in messages]).replace(
        code, ""
    )
