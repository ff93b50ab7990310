"""A move stores only how its world differs from the one before."""

import zlib

import pytest

from tests.support.tables import Player, position, version
from waystation.tables import packing
from waystation.tables.models import Table
from waystation.tables.moves import rewinding
from waystation.tables.storage import Unreadable, events_between, snapshot_after, world_of


def wait(player, times):
    """Returns the table's snapshot after each move, by version."""
    seen = {}
    for _time in range(times):
        player.do("wait")
        table = Table.objects.get(pk=player.table.pk)
        seen[table.version] = table.snapshot
    return seen


def test_every_snapshot_comes_back_exactly_across_a_whole_one_and_a_rewind(table):
    ada = Player(table, "Ada").enter()
    start, then = version(table), position(table)
    seen = wait(ada, packing.WHOLE_EVERY)
    rewinding.rewind(table, start, "master", may_reverse=True)
    assert position(table) == then
    seen |= wait(ada, 2)
    assert {number: snapshot_after(table, number) for number in seen} == seen
    sizes = {move.version: len(move.snapshot) for move in table.moves.filter(version__in=seen)}
    assert [number for number, size in sizes.items() if size > 150] == [packing.WHOLE_EVERY]


def test_a_log_that_an_earlier_version_began_goes_on(table):
    ada = Player(table, "Ada").enter()
    told = events_between(table, 0, version(table))
    for move in table.moves.order_by("-version"):
        table.moves.filter(pk=move.pk).update(
            snapshot=zlib.compress(snapshot_after(table, move.version).encode(), level=1),
            events=packing.unpack_events(move.packed_events).decode(),
            packed_events=None,
        )
    ((number, snapshot),) = wait(ada, 1).items()
    assert snapshot_after(table, number) == snapshot
    assert events_between(table, 0, number - 1) == told and events_between(table, 0, number) != told


@pytest.mark.parametrize("harm", [b"", b"\x78\xbb cut"])
def test_a_damaged_move_is_named_as_damage_and_the_table_plays_on(table, harm):
    ada = Player(table, "Ada").enter()
    first, second = wait(ada, 2)
    table.moves.filter(version=first).update(snapshot=harm)
    with pytest.raises(Unreadable, match="damaged"):
        world_of(table, table.moves.get(version=second))
    assert len(wait(ada, 1)) == 1
