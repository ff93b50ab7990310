"""A message that cannot be sent to one socket."""

import logging

import pytest
from asgiref.sync import async_to_sync
from autobahn.exception import Disconnected

from waystation.tables.realtime.consumer import TableSocket
from waystation.tables.realtime.protocol import Pong


@pytest.mark.parametrize(
    ("error", "level", "attempts"),
    [
        (Disconnected(), logging.DEBUG, ["websocket.send"]),
        (AttributeError("renamed"), logging.ERROR, ["websocket.send", "websocket.close"]),
    ],
)
def test_a_failed_send_is_logged_and_only_a_fault_is_an_error(caplog, error, level, attempts):
    socket, tried = TableSocket(), []

    async def send(message):
        tried.append(message["type"])
        raise error

    socket.base_send = send
    with caplog.at_level(logging.DEBUG, "waystation"):
        for _twice in range(2):
            async_to_sync(socket.deliver)(Pong(1))
    assert [record.levelno for record in caplog.records] == [level]
    assert tried == attempts
