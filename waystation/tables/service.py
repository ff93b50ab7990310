"""The one write path: every change to a table is a command applied here."""

import secrets
import time
import zlib
from dataclasses import dataclass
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
from waystation.engine.play import Play
from waystation.engine.refusals import Refusal
from waystation.engine.world import HOST, Setup
from waystation.problems import Problem
from waystation.tables import payouts
from waystation.tables.bell import bell
from waystation.tables.models import TABLE_CODE_LENGTH, FrozenSetup, Move, Table
from waystation.tables.stations import Station, station_named
from waystation.tables.storage import world_of


class NotYours(Refusal):
    code = "forbidden"


class Closed(Refusal):
    code = "closed"


@dataclass(frozen=True)
class Sender:
    seat: int
    # A player's device must still hold the seat when the command is applied.
    device: str | None = None
    # The signed-in user, for the log.
    by: str = ""


def _unused_code() -> str:
    while True:
        code = codes.random_code(TABLE_CODE_LENGTH)
        if not Table.objects.filter(code=code).exists():
            return code


@transaction.atomic
def open_table(station: Station, setup: Setup, name: str = "", practice: bool = False) -> Table:
    game, codec = station.game, codec_of(station.game)
    table = Table(code=_unused_code(), game=game.name, name=name, practice=practice)
    table.dice_key, table.shuffle_key = secrets.token_hex(32), secrets.token_hex(32)
    table.format = game.format
    table.save()
    FrozenSetup.objects.create(table=table, format=game.format, data=codec.dump(setup))
    dice = _dice(table)
    play = referee.start(game, setup, dice, int(time.time()))
    _save(table, play, dice, Sender(HOST), Command("open"), "open")
    if not practice and (news := station.news()):
        host(table, Command("news", {"news": news}))
    return table


def _for_writing() -> QuerySet[Table]:
    """SQLite ignores the row lock, and has let in one writer only since the transaction began."""
    return Table.objects.select_for_update(no_key=True)


def lock(table_id: int) -> Table:
    return _for_writing().get(pk=table_id)


@transaction.atomic
def submit(
    table_id: int, sender: Sender, command: Command, command_id: str, prompt: int | None
) -> None:
    """Apply a command once, however often it is sent. Raises `Refusal` and changes nothing."""
    table = lock(table_id)
    if sender.device is not None:
        held = table.seats.filter(number=sender.seat, device=sender.device, taken=True)
        if not held.exists():
            raise NotYours(text._("This seat is no longer yours."))
    if not table.moves.filter(seat=sender.seat, command_id=command_id).exists():
        _apply(table, sender, command, command_id, prompt)


@transaction.atomic
def host(table: Table, command: Command, by: str = "") -> None:
    """A command of the server's own. It is not logged if it changes nothing."""
    table.refresh_from_db(from_queryset=_for_writing())
    try:
        _apply(table, Sender(HOST, by=by), command, f"host-{table.version}", None)
    except Refusal as refusal:
        raise Problem(refusal.message.word(translation)) from refusal


@transaction.atomic
def meet_deadline(table_id: int) -> None:
    table = lock(table_id)
    _apply(table, Sender(HOST), Command("deadline"), f"host-{table.version}", None)


@transaction.atomic
def note(table: Table, verb: str, by: str = "", **args: Any) -> None:
    """Log a move that changes nothing in the world, so that every screen looks again."""
    table.refresh_from_db(from_queryset=_for_writing())
    dice = _dice(table)
    play = Play(world_of(table), dice, int(time.time()))
    _save(table, play, dice, Sender(HOST, by=by), Command(verb, args), f"host-{table.version}")


@transaction.atomic
def close_table(table: Table, by: str) -> None:
    host(table, Command("close"), by)
    table.closed_at = timezone.now()
    table.save(update_fields=["closed_at"])
    table.seats.update(taken=False)


def _dice(table: Table) -> KeyedDice:
    return KeyedDice(table.dice_key, table.shuffle_key, table.rolled, table.shuffled)


def _apply(
    table: Table, sender: Sender, command: Command, command_id: str, prompt: int | None
) -> None:
    if table.closed_at:
        raise Closed(text._("This table is closed."))
    game, world, dice = station_named(table.game).game, world_of(table), _dice(table)
    play = referee.apply(game, world, sender.seat, command, dice, int(time.time()), prompt)
    if sender.seat == HOST and not play.events and not play.effects and play.world == world:
        return
    payouts.carry_out(play.effects, table)
    _save(table, play, dice, sender, command, command_id)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _save(
    table: Table,
    play: Play[Any],
    dice: KeyedDice,
    sender: Sender,
    command: Command,
    command_id: str,
) -> None:
    game = station_named(table.game).game
    changes: dict[str, Any] = {
        "version": table.version + 1,
        "format": game.format,
        "snapshot": codec_of(game).dump(play.world),
        "rolled": dice.rolled,
        "shuffled": dice.shuffled,
        "moved_at": timezone.now(),
    }
    if not Table.objects.filter(pk=table.pk, version=table.version).update(**changes):
        raise Problem(_("Another move got in first. Try again."))
    for field, value in changes.items():
        setattr(table, field, value)
    Move.objects.create(
        table=table,
        version=table.version,
        seat=sender.seat,
        command_id=command_id,
        verb=command.verb,
        args=_json(command.args),
        events=_json(play.events),
        effects=_json(play.effects),
        rolls=_json(play.rolls),
        format=game.format,
        snapshot=zlib.compress(table.snapshot.encode()),
        by=sender.by,
    )
    version = table.version
    transaction.on_commit(lambda: bell.ring(table.pk, version), robust=True)
