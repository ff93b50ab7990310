"""The process in which strong bots think. It answers each line that it reads with a move.

It only reads the database, so it holds no lock that a table could wait for.
"""

import sys
from random import Random

from waystation.core import workers

# Behind the tables, and ahead of a balance run.
NICENESS = 10


def main() -> None:
    workers.set_up(NICENESS)
    import msgspec
    from django.db import close_old_connections

    from waystation.engine.bots import next_bot_move
    from waystation.tables import presence
    from waystation.tables.models import Table
    from waystation.tables.stations import station_named
    from waystation.tables.storage import world_of

    for line in sys.stdin.buffer:
        table_id, seats = msgspec.json.decode(line)
        table = Table.objects.get(pk=table_id)
        game, world = station_named(table.game).game, world_of(table)
        world.mark_absent(presence.absent_from(table))
        world.freeze()
        close_old_connections()
        bots = dict.fromkeys(seats, game.strong_bot)
        move = next_bot_move(game, world, seats, Random(), bot_of=bots.get)
        sys.stdout.buffer.write(msgspec.json.encode(move) + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
