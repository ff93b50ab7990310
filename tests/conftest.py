import pytest
from django.core.cache import cache

from tests.support.server import Server
from waystation.tables import service
from waystation.tables.stations import load_starter_content, stations


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("data")).start()
    yield running
    running.stop()
    assert not running.errors()


@pytest.fixture
def dungeon(db):
    cache.clear()
    load_starter_content()
    return stations["dungeon"]


@pytest.fixture
def table(dungeon):
    return service.open_table(dungeon, dungeon.setup({}))
