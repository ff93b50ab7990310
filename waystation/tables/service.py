"""Changing a table under its lock. Every change is a move, and is saved by `drafts.write`."""

import secrets
from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from waystation import codes
from waystation.engine import referee, text
from waystation.engine.codec import codec_of
from waystation.engine.offers import Command
from waystation.engine.play import Event, Play
from waystation.engine.refusals import Refusal
from waystation.engine.world import HOST, MASTER, Setup, World
from waystation.languages import THE_CLOCK
from waystation.problems import Problem
from waystation.tables import presence
from waystation.tables.bell import bell
from waystation.tables.drafts import Draft, Heading, Sender, dice_of, draft_of, write
from waystation.tables.models import TABLE_CODE_LENGTH, FrozenSetup, Table
from waystation.tables.stations import Station
from waystation.tables.storage import world_of
from waystation.tables.uptime import uptime


class NotYours(Refusal):
    code = "forbidden"


class Closed(Refusal):
    code = "closed"


class Paused(Refusal):
    code = "paused"


def _unused_code() -> str:
    while True:
        code = codes.random_code(TABLE_CODE_LENGTH)
        if not Table.objects.filter(code=code).exists():
            return code


@transaction.atomic
def open_table(station: Station, setup: Setup, by: str = "", **fields: Any) -> Table:
    """`fields` are the table's name, prize, prize cap and turn clock."""
    game = station.game
    table = Table.objects.create(
        code=_unused_code(),
        game=game.name,
        format=game.format,
        practice=setup.practice,
        head_start=uptime.behind_wall_clock(),
        **{"dice_key": secrets.token_hex(32), "shuffle_key": secrets.token_hex(32)} | fields,
    )
    FrozenSetup.objects.create(table=table, format=game.format, data=codec_of(game).dump(setup))
    dice = dice_of(table)
    play = referee.start(game, setup, dice, table.clock())
    save(Draft(table, play, dice, Heading(Sender(HOST, by=by), Command("open"))))
    if not setup.practice and (news := station.news()):
        host(table, Command("news", {"news": news}))
    return table


def _for_writing() -> QuerySet[Table]:
    """SQLite ignores the row lock, and has let in one writer only since the transaction began."""
    return Table.objects.select_for_update(no_key=True)


def lock(table_id: int) -> Table:
    return _for_writing().get(pk=table_id)


def hold_open(table: Table) -> None:
    """Lock the table, bring this object up to date, and insist that it is open."""
    table.refresh_from_db(from_queryset=_for_writing())
    if table.closed_at:
        raise Problem(_("This table is closed."))


def insist_on_play(table: Table, sender: Sender) -> None:
    if table.closed_at:
        raise Closed(text._("This table is closed."))
    if table.paused_at and sender.seat != MASTER and not sender.by:
        raise Paused(text._("The master has paused the table."))


def is_new(table: Table, sender: Sender, command_id: str) -> bool:
    """Authorise a command. It is not new if it has been saved already."""
    if sender.device is not None:
        held = table.seats.filter(number=sender.seat, device=sender.device, taken=True)
        if not held.exists() and not table.closed_at:
            raise NotYours(text._("This seat is no longer yours."))
    if table.moves.filter(seat=sender.seat, command_id=command_id).exists():
        return False
    insist_on_play(table, sender)
    return True


@transaction.atomic
def submit(
    table_id: int, sender: Sender, command: Command, command_id: str, prompt: int | None
) -> None:
    """Apply a command once, however often it is sent. Raises `Refusal` and changes nothing."""
    table = lock(table_id)
    if is_new(table, sender, command_id):
        _apply(table, world_of(table), Heading(sender, command, command_id), prompt)


@transaction.atomic
def host(table: Table, command: Command, by: str = "", notice: Event | None = None) -> None:
    """A command of the server's own. It is not logged if it changes nothing."""
    hold_open(table)
    try:
        _apply(table, world_of(table), Heading(Sender(HOST, by=by), command), notice=notice)
    except Refusal as refusal:
        raise Problem(refusal.message.word(translation)) from refusal


@transaction.atomic
def skip(table: Table, seat: int, question: int, by: str) -> None:
    """Give the default answer for a seat, if it is still being asked that question."""
    hold_open(table)
    if seat not in table.asked or table.question != question:
        raise Problem(_("The table is no longer waiting for that answer."))
    world, name = world_of(table), table.seats.get(number=seat).name
    heading = Heading(Sender(seat, by=by), world.stack[-1].default(world, seat), skipped=True)
    _apply(table, world, heading, notice=Event("table.skipped", {"who": name}), restart_clock=True)


@transaction.atomic
def meet_deadline(table_id: int) -> None:
    table = lock(table_id)
    if table.closed_at or table.paused_at:
        return
    host(table, Command("deadline"))
    now, question = table.clock(), table.question
    for seat in [seat for seat, due in table.answers_due.items() if due <= now]:
        if seat in table.asked and table.question == question:
            if not table.seats.get(number=seat).bot:
                set_timed_out(table, {*table.timed_out, seat})
            skip(table, seat, question, by=THE_CLOCK)


def set_timed_out(table: Table, seats: Iterable[int]) -> None:
    """Under the table's lock. The move that must follow shows it on the screens."""
    table.timed_out = sorted(seats)
    table.save(update_fields=["timed_out"])


@transaction.atomic
def come_back(table_id: int, sender: Sender, command_id: str) -> None:
    """A seat that has timed out gets whole clocks again.

    No prompt is checked, since the table may be answering for it faster than a finger can.
    """
    table = lock(table_id)
    if not is_new(table, sender, command_id) or sender.seat not in table.timed_out:
        return
    dice = dice_of(table)
    play = Play(world_of(table), dice, table.clock())
    play.events.append(Event("table.back", {"who": table.seats.get(number=sender.seat).name}))
    heading = Heading(sender, Command("come_back"), command_id)
    save(Draft(table, play, dice, heading, restart_clock=sender.seat in table.asked))


@transaction.atomic
def note(table: Table, verb: str, by: str = "", notice: Event | None = None, **args: Any) -> None:
    """Log a move that changes nothing in the world, so that every screen looks again."""
    hold_open(table)
    dice = dice_of(table)
    play = Play(world_of(table), dice, table.clock())
    play.events = [notice] if notice else []
    save(Draft(table, play, dice, Heading(Sender(HOST, by=by), Command(verb, args))))


@transaction.atomic
def close_table(table: Table, by: str) -> None:
    host(table, Command("close"), by)
    table.closed_at = timezone.now()
    table.save(update_fields=["closed_at"])
    table.seats.update(taken=False)


def _apply(
    table: Table,
    world: World[Any],
    heading: Heading,
    prompt: int | None = None,
    notice: Event | None = None,
    restart_clock: bool = False,
) -> None:
    world.mark_absent(presence.absent_from(table))
    if draft := draft_of(table, world, heading, prompt, notice, restart_clock):
        save(draft)


def save(draft: Draft) -> None:
    write(draft)
    vars(draft.table).update(draft.changes)
    table_id, version = draft.table.pk, draft.table.version
    transaction.on_commit(lambda: bell.ring(table_id, version), robust=True)
