import pytest
from django.core.cache import cache

from waystation.tables import storage
from waystation.tables.stations import load_starter_content, stations


@pytest.fixture
def tabletop(db):
    cache.clear()
    # Staged tables share an id and a key, by which an earlier test's setup would be found.
    storage._setup.cache_clear()
    load_starter_content()
    return stations["tabletop"]
