"""What was stored with an earlier version still opens. The fixtures are never made again."""

import gzip
import json
from pathlib import Path

import pytest

from dungeon.rules.game import DUNGEON
from tests.support.server import Server
from tests.support.sockets import Client
from waystation.engine import referee
from waystation.engine.codec import codec_of
from waystation.engine.dice import SeededDice

FIXTURES = Path(__file__).parent / "fixtures"
WORLDS = json.loads(gzip.decompress((FIXTURES / "dungeon-format-1.json.gz").read_bytes()))


@pytest.mark.parametrize("step", WORLDS["worlds"])
def test_a_dungeon_saved_in_format_1_plays_on_from_any_step(step):
    codec = codec_of(DUNGEON)
    world = codec.load(WORLDS["worlds"][step], codec.load_setup(WORLDS["setup"], 1), 1)
    seat = referee.asked(world)[0]
    play = referee.apply(
        DUNGEON, world, seat, world.stack[-1].default(world, seat), SeededDice(0), 0
    )
    assert DUNGEON.check(world) == DUNGEON.check(play.world) == []


def test_a_database_of_version_0_1_0_opens_whole(tmp_path):
    saved = gzip.decompress((FIXTURES / "database-0.1.0.sqlite3.gz").read_bytes())
    (tmp_path / "waystation.sqlite3").write_bytes(saved)
    server = Server(tmp_path).start()
    try:
        assert server.manage("audit")["ok"]
        assert "Void" in server.request("/c/Y6X6-2TX4/")[1]
        assert all(
            words in server.request("/c/Y6YY-8WR2/")[1]
            for words in ("In play", "Piwafwi", "Вьерна")
        )
        assert "Every roll follows" in server.request("/t/HMJJ/dice/")[1]
        assert "Piwafwi" in server.request("/t/HMJJ/replay/?frame=999")[1]

        seat = json.loads(server.request("/api/tables/C94Y/seats/", {"badge": "28745-8TMN2"})[1])
        player = Client(server, "C94Y", "seat", seat["token"])
        (minotaur,) = player.view["game"]["encounter"]
        assert (minotaur["hits"], minotaur["card"]["hits"]) == (4, 5)
        player.do("defend")
    finally:
        server.stop()
