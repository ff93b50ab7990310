from datetime import datetime
from typing import Any, NamedTuple

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from waystation.engine.world import MASTER
from waystation.tables import devices
from waystation.tables.uptime import uptime
from waystation.treasury.models import AppendOnly, Character, InEvent
from waystation.treasury.names import LONGEST_NAME

TABLE_CODE_LENGTH = 4
# For each question to somebody who has timed out: long enough for the others to follow.
SECONDS_FOR_THE_TIMED_OUT = 2


class OpenQuestion(NamedTuple):
    seat: int
    number: int
    # By the game's clock.
    since: int
    holds_up_others: bool


class Table(InEvent):
    """The snapshot is the truth. Only `moves.writing` changes it."""

    code = models.CharField(_("code"), max_length=TABLE_CODE_LENGTH, unique=True)
    game = models.CharField(_("game"), max_length=30)
    name = models.CharField(_("name"), max_length=60, blank=True)
    practice = models.BooleanField(_("practice"), default=False)

    version = models.PositiveIntegerField(_("moves"), default=0)
    format = models.PositiveSmallIntegerField()
    snapshot = models.TextField()
    # Outside the snapshot, so that going back to an earlier one never repeats a die.
    dice_key = models.CharField(max_length=64)
    shuffle_key = models.CharField(max_length=64)
    rolled = models.PositiveIntegerField(default=0)
    shuffled = models.PositiveIntegerField(default=0)

    prize = models.PositiveIntegerField(default=0)
    prize_cap = models.PositiveIntegerField(default=0)

    # The game's own clock is `uptime`, and also stands still while the table is paused.
    # Its head start makes it begin at the wall clock's time.
    head_start = models.BigIntegerField(default=0)
    paused_at = models.BigIntegerField(null=True)
    paused_seconds = models.BigIntegerField(default=0)
    turn_seconds = models.PositiveIntegerField(default=0)
    # An `OpenQuestion` for each seat that is being waited for.
    questions = models.JSONField(default=list)
    # Pairs of a seat, and the `since` of the question at its last move, for an undo to put back.
    answered = models.JSONField(default=list)
    # The seats whose turn clock has run out, and that have made no move since.
    timed_out = models.JSONField(default=list)

    # The hashes of the shared tablet's secret, and of the one-time code that makes the next one.
    shared_device = models.CharField(max_length=64, blank=True, db_index=True)
    sharing_code = models.CharField(max_length=64, blank=True)
    # By `uptime`.
    sharing_code_until = models.DateTimeField(null=True)

    opened_at = models.DateTimeField(_("opened"), default=timezone.now)
    moved_at = models.DateTimeField(_("last move"), default=timezone.now)
    closed_at = models.DateTimeField(_("closed"), null=True)

    class Meta:
        verbose_name = _("table")
        verbose_name_plural = _("tables")

    def __str__(self) -> str:
        return f"{self.code} {self.name}".strip()

    def get_absolute_url(self) -> str:
        return reverse("console", args=[self.code])

    def with_changes(self, changes: dict[str, Any]) -> "Table":
        """A copy. `copy.copy` takes a tenth as long as a move."""
        table = Table.__new__(Table)
        vars(table).update(vars(self), **changes)
        return table

    def clock(self) -> int:
        return self.clock_at(uptime.now())

    def clock_at(self, seconds_up: float) -> int:
        return (self.paused_at or int(seconds_up) + self.head_start) - self.paused_seconds

    @property
    def asked(self) -> list[int]:
        return list(self.open_questions)

    @property
    def open_questions(self) -> dict[int, OpenQuestion]:
        """By seat."""
        return {row[0]: OpenQuestion(*row) for row in self.questions}

    @property
    def answers_due(self) -> dict[int, int]:
        """When the turn clock runs out for each seat that is asked."""
        due = {}
        for seat, question in self.open_questions.items() if self.turn_seconds else ():
            if seat not in (MASTER, *self.timed_out):
                due[seat] = question.since + self.turn_seconds
            elif seat != MASTER and question.holds_up_others:
                due[seat] = question.since + SECONDS_FOR_THE_TIMED_OUT
        return due

    def is_asking(self, seat: int, number: int) -> bool:
        return (seat, number) in ((one.seat, one.number) for one in self.open_questions.values())

    @property
    def join_path(self) -> str:
        return reverse("table", args=[self.code])

    @property
    def screen_path(self) -> str:
        return reverse("screen", args=[self.code])


class FrozenSetup(models.Model):
    """A table's content and settings, in a row of its own so that no move rewrites them."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True, related_name="setup")
    format = models.PositiveSmallIntegerField()
    data = models.TextField()

    def __str__(self) -> str:
        return str(self.table)


def _uptime_moment() -> datetime:
    return uptime.moment()


class Seat(models.Model):
    class Freed(models.TextChoices):
        LEFT = "left"
        GAVE_WAY = "gave_way"
        REMOVED = "removed"
        MOVED = "moved"
        LINE = "line"

    table = models.ForeignKey(Table, models.CASCADE, "seats")
    number = models.PositiveIntegerField(_("seat"))
    name = models.CharField(pgettext_lazy("of a person", "name"), max_length=LONGEST_NAME)
    # None for a bot, and at a practice table.
    character = models.ForeignKey(Character, models.PROTECT, "seats", null=True)
    bot = models.BooleanField(_("bot"), default=False)
    # The hash of the secret that the seat's device holds.
    device = models.CharField(max_length=64, blank=True, db_index=True)
    former_device = models.CharField(max_length=64, blank=True)
    # Until their own phone connects, the crew plays for them.
    seated_by_crew = models.BooleanField(default=False)
    taken = models.BooleanField(default=True)
    freed = models.CharField(max_length=20, choices=Freed, blank=True)
    # This and `handover_until` are by `uptime`.
    seen_at = models.DateTimeField(default=_uptime_moment)
    # The hash of a one-time code that gives the seat to whichever device types it.
    handover = models.CharField(max_length=64, blank=True)
    handover_until = models.DateTimeField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_seat_a_number"),
            models.UniqueConstraint(
                fields=["character"], condition=Q(taken=True), name="one_seat_a_character"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_on_shared_device(self) -> bool:
        return devices.is_shared(self.device)


class Move(AppendOnly):
    table = models.ForeignKey(Table, models.CASCADE, "moves")
    version = models.PositiveIntegerField(pgettext_lazy("of a move", "number"))
    # The version that it was made from. A rewind's is the one that it went back to.
    parent = models.PositiveIntegerField()
    seat = models.IntegerField(_("seat"))
    command_id = models.CharField(max_length=64)
    verb = models.CharField(_("move"), max_length=64)
    # JSON as text, because jsonb reorders keys.
    args = models.TextField()
    # Versions before 0.5.0 wrote the first of these. Read both with `storage.events_of`.
    events = models.TextField()
    packed_events = models.BinaryField(null=True)
    effects = models.TextField()
    rolls = models.TextField()
    # Whether the table screen learned of it, and whether its player may take it back.
    public = models.BooleanField()
    undoable = models.BooleanField()
    # The world after this move. Most are packed against the one before: see `packing`.
    format = models.PositiveSmallIntegerField()
    snapshot = models.BinaryField()
    by = models.CharField(_("by"), max_length=150, blank=True)
    at = models.DateTimeField(_("when"), default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "version"], name="one_move_a_version"),
            models.UniqueConstraint(
                fields=["table", "seat", "command_id"], name="one_move_a_command"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.version} {self.verb}"


class Claim(models.Model):
    """The device that plays a character, and so needs no badge to seat it again."""

    character = models.OneToOneField(Character, models.CASCADE, primary_key=True)
    device = models.CharField(max_length=64, db_index=True)

    def __str__(self) -> str:
        return str(self.character)


class StarterMark(models.Model):
    """A piece of starter content that has been loaded once, and is the master's from then on."""

    game = models.CharField(max_length=30)
    key = models.CharField(max_length=150)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "key"], name="one_mark_a_key")]

    def __str__(self) -> str:
        return f"{self.game} {self.key}"
