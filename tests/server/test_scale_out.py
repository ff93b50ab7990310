"""Two servers that share PostgreSQL and Redis."""

import threading
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest
import redis

from tests.support import services
from tests.support.server import Server, wait_until
from tests.support.sockets import Client, delver


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    with services.redis() as redis_url, services.postgres() as database_url:
        servers = [
            Server(data, REDIS_URL=redis_url, DATABASE_URL=database_url).start() for _ in "ab"
        ]
        yield servers
        for server in servers:
            server.stop()
    assert not any(server.errors() for server in servers)
    assert not (data / "waystation.sqlite3").exists()


def test_a_move_on_one_server_shows_on_the_other_and_only_its_number_crosses_redis(pair):
    one, other = pair
    code = one.backstage("open_rigged", deck=["piwafwi"])
    screen = Client(other, code)
    with (
        redis.from_url(one.env["REDIS_URL"]) as client,
        client.pubsub(ignore_subscribe_messages=True) as tap,
    ):
        tap.psubscribe("*")
        ada = delver(one, code, "Ada")
        ada.do("explore", tile=25)
        screen.until_view(lambda view: view["game"]["tiles"][25])
        crossed = wait_until(lambda: tap.get_message(timeout=1), "a message on Redis")
        assert msgspec.msgpack.decode(crossed["data"]).keys() == {"type", "table", "version"}
        assert client.pubsub_numsub(crossed["channel"])[0][1] == 2

    ada.do("walk_away")
    assert [gain["card"]["key"] for gain in ada.view["game"]["me"]["gains"]] == ["piwafwi"]


def test_one_prompt_answered_on_two_servers_at_once_makes_one_move(pair):
    one, other = pair
    code = one.backstage("open_rigged")
    here = delver(one, code, "Ada")
    sockets, together = [here, Client(other, code, "seat", here.token)], threading.Barrier(2)

    def wait_a_turn(client, prompt):
        together.wait()
        return client.send({**client.command("wait"), "prompt": prompt}).get("code", "done")

    first = here.view["prompt"]
    with ThreadPoolExecutor(2) as pool:
        for prompt in range(first, first + 15):
            assert sorted(pool.map(wait_a_turn, sockets, [prompt] * 2)) == ["done", "stale"]
    assert one.backstage("verbs", code=code).count("wait") == 15


def test_bots_watched_from_two_servers_play_one_game(pair):
    code = pair[0].manage("open_table", "dungeon", "--bots", "2")["code"]
    screens = [Client(server, code) for server in pair]
    for screen in screens:
        while len(screen.events) < 30:
            screen.receive()
    assert screens[0].events[:30] == screens[1].events[:30]
