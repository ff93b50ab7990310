import pytest
from django.core.cache import cache

from waystation.tables.stations import load_starter_content, stations


@pytest.fixture
def tabletop(db):
    cache.clear()
    load_starter_content()
    return stations["tabletop"]
