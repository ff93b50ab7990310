import pytest

from waystation.sets.kits import kits
from waystation.sets.models import ContentSet
from waystation.sets.revised_starters import REVISED_SET
from waystation.tables.models import StarterMark
from waystation.tables.stations import load_starter_content, stations


def rows_of(content_set):
    lists = kits()[content_set.game].contents(content_set)
    return [list(rows.order_by("pk").values()) for _what, rows in lists]


def as_if_loaded_by_an_earlier_version():
    StarterMark.objects.filter(key="began revised").delete()
    for mark in StarterMark.objects.filter(key__startswith="revised "):
        mark.key = mark.key.removeprefix("revised ")
        mark.save()


def test_a_new_data_directory_has_one_set_for_each_game(content):
    load_starter_content()
    assert sorted(ContentSet.objects.values_list("game", "key")) == [
        (game, "starter") for game in sorted(stations)
    ]


def test_older_data_gets_a_whole_revised_set_once_and_its_own_is_not_touched(content):
    as_if_loaded_by_an_earlier_version()
    ContentSet.objects.create(game="duel", name="revised starter SET")
    own = {one: rows_of(one) for one in ContentSet.objects.filter(usual=True)}
    load_starter_content()
    for starter, rows in own.items():
        revised = ContentSet.objects.get(game=starter.game, key=REVISED_SET)
        assert rows_of(starter) == rows and not revised.usual
        assert list(map(len, rows_of(revised))) == list(map(len, rows))
    assert ContentSet.objects.get(game="duel", key=REVISED_SET).name == "Revised starter set 2"

    ContentSet.objects.get(game="explorer", key=REVISED_SET).delete()
    load_starter_content()
    with pytest.raises(ContentSet.DoesNotExist):
        ContentSet.objects.get(game="explorer", key=REVISED_SET)
