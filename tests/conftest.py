import pytest
from django.contrib.auth.models import User
from django.core.cache import cache
from django.test import Client
from django.utils import translation

from tests.support.server import Server
from waystation import access
from waystation.tables import service
from waystation.tables.stations import load_starter_content, stations


@pytest.fixture(autouse=True)
def english_again():
    """A request of the test client leaves its language active."""
    yield
    translation.deactivate()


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
def assistant(db):
    user = User.objects.create(username="helper", is_staff=True)
    user.groups.add(access.assistants())
    browser = Client()
    browser.force_login(user)
    return browser


@pytest.fixture
def table(dungeon):
    return service.open_table(dungeon, dungeon.setup({}))
