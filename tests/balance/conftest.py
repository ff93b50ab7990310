import pytest
from django.db import transaction

from waystation.tables.stations import load_starter_content


@pytest.fixture(scope="module")
def starter_sets(django_db_setup, django_db_blocker):
    """Loaded once for a module, around the transaction of each of its tests."""
    with django_db_blocker.unblock(), transaction.atomic():
        load_starter_content()
        yield
        transaction.set_rollback(True)
