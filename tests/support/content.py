"""The starter content in a test's database. Loading it takes ten times as long as copying it."""

from django.apps import apps
from django.core.cache import cache
from django.core.management.color import no_style
from django.db import connection

from waystation.tables.models import StarterMark
from waystation.tables.stations import load_starter_content

_rows = {}


def _count_on_from_the_rows_of(models):
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _load_and_remember():
    empty = [m for m in apps.get_models(include_auto_created=True) if not m._base_manager.exists()]
    # So that ids begin at 1, whichever tests ran before.
    _count_on_from_the_rows_of(empty)
    load_starter_content()
    for model in empty:
        if not model._meta.proxy and (rows := list(model._base_manager.all())):
            _rows[model] = rows


def starter_content():
    cache.clear()
    if not _rows:
        _load_and_remember()
    elif not StarterMark.objects.exists():
        for model, rows in _rows.items():
            model._base_manager.bulk_create(rows)
        _count_on_from_the_rows_of(_rows)
