import pytest

from tests.dungeon.paper.party_form import delver
from waystation.treasury.books.audit import audit


@pytest.fixture(autouse=True)
def the_books_balance(content):
    yield
    assert audit() == []


@pytest.fixture
def ada(content):
    return delver("Ada")


@pytest.fixture
def bo(content):
    return delver("Bo", "drow", hits=4, armour="light")
