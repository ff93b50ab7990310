"""A move that has been worked out, and the one function that writes it."""

import zlib
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import msgspec
from django.db import connection, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from waystation.engine import referee
from waystation.engine.codec import codec_of
from waystation.engine.dice import KeyedDice
from waystation.engine.offers import Command
from waystation.engine.play import Event, Play
from waystation.engine.world import HOST, World
from waystation.problems import Problem
from waystation.tables import payouts
from waystation.tables.models import Move, Table
from waystation.tables.stations import station_named
from waystation.tables.storage import TREASURY_EFFECTS


@dataclass(frozen=True)
class Sender:
    seat: int
    # A player's device must still hold the seat when the command is applied.
    device: str | None = None
    # The signed-in user, for the log.
    by: str = ""


@dataclass(frozen=True)
class Heading:
    """How a move is entered in the log."""

    sender: Sender
    command: Command
    command_id: str = ""
    undoable: bool = False
    # The version that it goes on from, if not the last.
    parent: int | None = None
    # Whether the table is answering for the seat.
    skipped: bool = False


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Draft:
    """Making one touches no database, and leaves the table as it is."""

    def __init__(
        self,
        table: Table,
        play: Play[Any],
        dice: KeyedDice,
        heading: Heading,
        restart_clock: bool = False,
        before: World[Any] | None = None,
    ) -> None:
        """With no world from `before`, the caller has carried out the effects."""
        game, world = station_named(table.game).game, play.world
        self.table, self.play, self.heading, self.before = table, play, heading, before
        self.events = _json(play.events)
        self.public = any(event.audience is None for event in play.events)
        self.reaches_out = before is not None and bool(
            play.effects or game.certificates_in_play(before) != game.certificates_in_play(world)
        )
        question = world.stack[-1].question_number if world.stack else 0
        is_asked_afresh = question != table.question or restart_clock
        back = None if heading.skipped else heading.sender.seat
        self.changes: dict[str, Any] = {
            "version": table.version + 1,
            "format": game.format,
            "snapshot": codec_of(game).dump(world),
            "rolled": dice.rolled,
            "shuffled": dice.shuffled,
            "moved_at": timezone.now(),
            "asked": referee.asked(world),
            "question": question,
            "asked_at": table.clock() if is_asked_afresh else table.asked_at,
            "asked_before": table.asked_at,
            "timed_out": [s for s in table.timed_out if s != back and game.is_in_play(world, s)],
        }

    def table_after(self) -> Table:
        # A model's `copy` goes the long way round, through pickling.
        table = Table.__new__(Table)
        vars(table).update(vars(self.table), **self.changes)
        return table


def dice_of(table: Table) -> KeyedDice:
    return KeyedDice(table.dice_key, table.shuffle_key, table.rolled, table.shuffled)


def draft_of(
    table: Table,
    world: World[Any],
    heading: Heading,
    prompt: int | None = None,
    notice: Event | None = None,
    restart_clock: bool = False,
) -> Draft | None:
    """Raises `Refusal`. A command of the host's that changes nothing is no move."""
    game, dice, seat = station_named(table.game).game, dice_of(table), heading.sender.seat
    now = table.clock()
    play = referee.apply(game, world, seat, heading.command, dice, now, prompt, heading.skipped)
    if seat == HOST and not (notice or play.events or play.effects) and play.world == world:
        return None
    play.events[:0] = [notice] if notice else []
    paid = any(type(effect) in TREASURY_EFFECTS.values() for effect in play.effects)
    by_chance = play.rolls or dice.shuffled != table.shuffled
    if seat > 0 and not (paid or by_chance or notice):
        heading = replace(heading, undoable=game.can_take_back(heading.command, play.events))
    return Draft(table, play, dice, heading, restart_clock, before=world)


# Written by hand, because the ORM takes longer to build these two than the rules take to move.
@cache
def _update(columns: tuple[str, ...]) -> str:
    assignments = ", ".join(f'"{column}" = %s' for column in columns)
    return f"""UPDATE {Table._meta.db_table} SET {assignments}
        WHERE id = %s AND version = %s AND closed_at IS NULL AND NOT EXISTS (
            SELECT 1 FROM {Move._meta.db_table}
            WHERE table_id = %s AND seat = %s AND command_id = %s
        )"""


@cache
def _insert(columns: tuple[str, ...]) -> str:
    names = ", ".join(f'"{column}"' for column in columns)
    return (
        f"INSERT INTO {Move._meta.db_table} ({names}) VALUES ({', '.join(['%s'] * len(columns))})"
    )


def _write(draft: Draft) -> None:
    table, play, heading, changes = draft.table, draft.play, draft.heading, draft.changes
    seat, command_id = heading.sender.seat, heading.command_id or f"#{changes['version']}"
    now = connection.ops.adapt_datetimefield_value(changes["moved_at"])
    lists = {name: _json(changes[name]) for name in ("asked", "timed_out")}
    row = changes | {"moved_at": now} | lists
    with connection.cursor() as cursor:
        guard: list[Any] = [table.pk, table.version, table.pk, seat, command_id]
        cursor.execute(_update(tuple(row)), [*row.values(), *guard])
        if not cursor.rowcount:
            raise Problem(_("Another move got in first. Try again."))
        if draft.reaches_out and draft.before:
            play.effects = payouts.carry_out(play.effects, table, play.world)
            payouts.track_certificates(table, draft.before, play.world)
        move = {
            "table_id": table.pk,
            "version": changes["version"],
            "parent": table.version if heading.parent is None else heading.parent,
            "seat": seat,
            "command_id": command_id,
            "verb": heading.command.verb,
            "args": _json(heading.command.args),
            "events": draft.events,
            "effects": _json(play.effects),
            "rolls": _json(play.rolls),
            "public": draft.public,
            "undoable": heading.undoable,
            "format": changes["format"],
            "snapshot": zlib.compress(changes["snapshot"].encode(), level=1),
            "by": heading.sender.by,
            "at": now,
        }
        cursor.execute(_insert(tuple(move)), list(move.values()))


def write(draft: Draft) -> None:
    """In the caller's transaction. After a `Problem`, nothing has been written.

    It is one if the table has moved on or closed since the draft was made, or has that command.
    """
    if not draft.reaches_out:
        return _write(draft)
    with transaction.atomic():
        return _write(draft)
