"""The one write path: every change to a table is saved, as a move, by `save`."""

import secrets
import zlib
from dataclasses import dataclass, replace
from typing import Any

import msgspec
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from waystation import codes
from waystation.engine import referee, text
from waystation.engine.codec import codec_of
from waystation.engine.dice import KeyedDice
from waystation.engine.offers import Command
from waystation.engine.play import Event, Play
from waystation.engine.refusals import Refusal
from waystation.engine.world import HOST, MASTER, Setup, World
from waystation.languages import THE_CLOCK
from waystation.problems import Problem
from waystation.tables import payouts
from waystation.tables.bell import bell
from waystation.tables.models import TABLE_CODE_LENGTH, FrozenSetup, Move, Table
from waystation.tables.stations import Station, station_named
from waystation.tables.storage import TREASURY_EFFECTS, world_of


class NotYours(Refusal):
    code = "forbidden"


class Closed(Refusal):
    code = "closed"


class Paused(Refusal):
    code = "paused"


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
        **{"dice_key": secrets.token_hex(32), "shuffle_key": secrets.token_hex(32)} | fields,
    )
    FrozenSetup.objects.create(table=table, format=game.format, data=codec_of(game).dump(setup))
    dice = dice_of(table)
    play = referee.start(game, setup, dice, table.clock())
    save(table, play, dice, Heading(Sender(HOST, by=by), Command("open")))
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


def is_new(table: Table, sender: Sender, command_id: str) -> bool:
    """Authorise a command. It is not new if it has been saved already."""
    if sender.device is not None:
        held = table.seats.filter(number=sender.seat, device=sender.device, taken=True)
        if not held.exists() and not table.closed_at:
            raise NotYours(text._("This seat is no longer yours."))
    if table.moves.filter(seat=sender.seat, command_id=command_id).exists():
        return False
    if table.closed_at:
        raise Closed(text._("This table is closed."))
    if table.paused_at and sender.seat != MASTER and not sender.by:
        raise Paused(text._("The master has paused the table."))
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
    heading = Heading(Sender(seat, by=by), world.stack[-1].default(world, seat))
    _apply(table, world, heading, notice=Event("table.skipped", {"who": name}), restart_clock=True)


@transaction.atomic
def meet_deadline(table_id: int) -> None:
    table = lock(table_id)
    if table.closed_at or table.paused_at:
        return
    host(table, Command("deadline"))
    if (ends := table.turn_ends) is not None and ends <= table.clock():
        question = table.question
        for seat in [seat for seat in table.asked if seat > 0]:
            if seat in table.asked and table.question == question:
                skip(table, seat, question, by=THE_CLOCK)


@transaction.atomic
def note(table: Table, verb: str, by: str = "", notice: Event | None = None, **args: Any) -> None:
    """Log a move that changes nothing in the world, so that every screen looks again."""
    hold_open(table)
    dice = dice_of(table)
    play = Play(world_of(table), dice, table.clock())
    play.events = [notice] if notice else []
    save(table, play, dice, Heading(Sender(HOST, by=by), Command(verb, args)))


@transaction.atomic
def close_table(table: Table, by: str) -> None:
    host(table, Command("close"), by)
    table.closed_at = timezone.now()
    table.save(update_fields=["closed_at"])
    table.seats.update(taken=False)


def dice_of(table: Table) -> KeyedDice:
    return KeyedDice(table.dice_key, table.shuffle_key, table.rolled, table.shuffled)


def _apply(
    table: Table,
    world: World[Any],
    heading: Heading,
    prompt: int | None = None,
    notice: Event | None = None,
    restart_clock: bool = False,
) -> None:
    game, dice, seat = station_named(table.game).game, dice_of(table), heading.sender.seat
    play = referee.apply(game, world, seat, heading.command, dice, table.clock(), prompt)
    if seat == HOST and not (notice or play.events or play.effects) and play.world == world:
        return
    play.events[:0] = [notice] if notice else []
    paid = any(type(effect) in TREASURY_EFFECTS.values() for effect in play.effects)
    by_chance = play.rolls or dice.shuffled != table.shuffled
    if seat > 0 and not (paid or by_chance or notice):
        heading = replace(heading, undoable=game.can_take_back(heading.command, play.events))
    play.effects = payouts.carry_out(play.effects, table, play.world)
    payouts.track_certificates(table, world, play.world)
    save(table, play, dice, heading, restart_clock)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def save(
    table: Table, play: Play[Any], dice: KeyedDice, heading: Heading, restart_clock: bool = False
) -> None:
    game, world, last = station_named(table.game).game, play.world, table.version
    question = world.stack[-1].question_number if world.stack else 0
    public = any(event.audience is None for event in play.events)
    changes: dict[str, Any] = {
        "version": last + 1,
        "format": game.format,
        "snapshot": codec_of(game).dump(world),
        "rolled": dice.rolled,
        "shuffled": dice.shuffled,
        "moved_at": timezone.now(),
        "asked": referee.asked(world),
        "question": question,
        "asked_at": table.clock()
        if question != table.question or restart_clock
        else table.asked_at,
    }
    if not Table.objects.filter(pk=table.pk, version=last).update(**changes):
        raise Problem(_("Another move got in first. Try again."))
    for field, value in changes.items():
        setattr(table, field, value)
    Move.objects.create(
        table=table,
        version=last + 1,
        parent=last if heading.parent is None else heading.parent,
        seat=heading.sender.seat,
        command_id=heading.command_id or f"#{last + 1}",
        verb=heading.command.verb,
        args=_json(heading.command.args),
        events=_json(play.events),
        effects=_json(play.effects),
        rolls=_json(play.rolls),
        public=public,
        undoable=heading.undoable,
        format=game.format,
        snapshot=zlib.compress(table.snapshot.encode()),
        by=heading.sender.by,
    )
    transaction.on_commit(lambda: bell.ring(table.pk, last + 1), robust=True)
