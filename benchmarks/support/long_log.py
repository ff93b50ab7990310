"""A log of very many moves, made quickly. Call `prepare_django` first."""

from random import Random
from secrets import token_hex

from django.db import connection, transaction

from benchmarks.support.recording import Recorder, open_tables
from benchmarks.support.serving import GAMES
from waystation.core import codes
from waystation.tables.models import TABLE_CODE_LENGTH, Move, Table
from waystation.tables.moves import writing
from waystation.tables.moves.pending import MoveRequest, Sender, apply_rules
from waystation.tables.storage import world_of

# At one table of each game. The rest of the log is copies of these.
PLAYED = 2500
IN_A_TRANSACTION = 250


def play(table: Table, moves: int) -> None:
    """Bots choose, and each move is written like a phone's, with its awards and results."""
    recorder = Recorder(table, Random(table.game))
    for first in range(0, moves, IN_A_TRANSACTION):
        _play_on(table, recorder, min(IN_A_TRANSACTION, moves - first))


@transaction.atomic
def _play_on(table: Table, recorder: Recorder, moves: int) -> None:
    for _move in range(moves):
        seat, command = recorder.next_move()
        request = MoveRequest(Sender(seat), command, token_hex(7))
        pending = apply_rules(table, recorder.world, request)
        assert pending
        writing.save(pending)
        if pending.reaches_out:
            table.refresh_from_db()
        recorder.world = world_of(table) if pending.reaches_out else pending.play.world


def _closed_copy(table: Table) -> Table:
    copy, setup = Table.objects.get(pk=table.pk), table.setup
    copy.pk, copy.closed_at = None, copy.moved_at
    while Table.objects.filter(code=copy.code).exists():
        copy.code = codes.random_code(TABLE_CODE_LENGTH)
    copy.save()
    type(setup).objects.create(table=copy, format=setup.format, data=setup.data)
    return copy


@transaction.atomic
def _copy_moves(tables: list[Table], times: int) -> None:
    """They are interleaved like tables that play at once, but out of step, or a backup would
    compress one against the next.
    """
    pairs = [(_closed_copy(table).pk, table.pk) for table in tables for _time in range(times)]
    fields = (field for field in Move._meta.concrete_fields if field.name not in ("id", "table"))
    columns = ", ".join(f'"{field.column}"' for field in fields)
    with connection.cursor() as cursor:
        cursor.execute(
            f"""WITH copies (copy, original) AS (VALUES {", ".join(map(str, pairs))})
            INSERT INTO tables_move (table_id, {columns}) SELECT copy, {columns}
            FROM tables_move JOIN copies ON table_id = original ORDER BY version + 40 * copy"""
        )


def make_log(moves: int) -> list[Table]:
    """Returns the tables that were really played, which are still open."""
    tables = [Table.objects.get(code=one.code) for one in open_tables(GAMES, len(GAMES), 0)]
    for table in tables:
        play(table, PLAYED)
    if times := -(-moves // (PLAYED * len(tables))) - 1:
        _copy_moves(tables, times)
    return tables
