from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from waystation.core import codes
from waystation.core.languages import kept_words, translated
from waystation.core.problems import Problem
from waystation.engine.text import Words, content
from waystation.treasury import names

BADGE_LENGTH = 10
LONGEST_ITEM = 100
# As much as a printed certificate holds.
LONGEST_DESCRIPTION = 400


def new_badge() -> str:
    return codes.checked_code(BADGE_LENGTH)


class Event(models.Model):
    """A live-action game. Rows name it by its key, since a laptop's clock may be wrong."""

    class Paper(models.TextChoices):
        A4 = "a4", "A4"
        LETTER = "letter", "US Letter"

    name = models.CharField(_("name of the event"), max_length=60, blank=True)
    started_at = models.DateTimeField(default=timezone.now)
    address = models.CharField(_("address for phones"), max_length=45, blank=True)
    wifi_name = models.CharField(_("Wi-Fi name"), max_length=32, blank=True)
    wifi_password = models.CharField(_("Wi-Fi password"), max_length=63, blank=True)
    paper = models.CharField(_("Paper"), max_length=10, choices=Paper, default=Paper.A4)
    # By model, the last row that there was when the crew said that the clock is right.
    clock_confirmed = models.JSONField(default=dict, editable=False)

    def __str__(self) -> str:
        return self.name or str(_("First event"))

    @classmethod
    def present(cls) -> "Event":
        return cls.objects.order_by("pk").last() or cls.objects.create()


class InEvent(models.Model):
    """A row that belongs to the event during which it was made."""

    # An event holds most rows, and SQLite would take its index over one that narrows a search.
    event = models.ForeignKey(
        Event, models.PROTECT, "+", db_index=False, editable=False, verbose_name=_("event")
    )

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.event_id is None:
            self.event = Event.present()
        super().save(*args, **kwargs)


class Character(InEvent):
    """Its event is the last in which it was seen."""

    name = models.CharField(pgettext_lazy("of a person", "name"), max_length=names.LONGEST_NAME)
    key = models.TextField(unique=True, editable=False)
    badge = models.CharField(
        max_length=BADGE_LENGTH, unique=True, default=new_badge, editable=False
    )
    approved = models.BooleanField(
        _("approved"), default=True, help_text=_("Until then, nothing is paid or certified.")
    )
    notes = models.TextField(
        _("master’s notes"), blank=True, help_text=_("Players never see these.")
    )
    # The ledger is never edited, so a merged character stays, and points to the survivor.
    merged_into = models.ForeignKey("self", models.PROTECT, "aliases", null=True, editable=False)
    seen_at = models.DateTimeField(
        _("last seen"), default=timezone.now, editable=False, db_index=True
    )

    class Meta:
        verbose_name = _("character")
        verbose_name_plural = _("characters")
        ordering = ["name"]

    def __str__(self) -> str:
        is_blank = self.key and not names.without_number(self.key)
        return str(_("(no name)")) if is_blank else self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        if names.without_number(self.key) != (key := names.character_key(self.name)):
            self.key = key
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("character", args=[self.pk])

    @classmethod
    def with_key(cls, key: str) -> "models.QuerySet[Character]":
        """One at most, unless look-alike names were stored by an older version."""
        return cls.objects.filter(Q(key=key) | Q(key__startswith=names.numbered_key(key)))

    def clean(self) -> None:
        if Character.objects.filter(pk=self.pk, name=self.name).exists():
            return
        try:
            self.name = names.clean_name(self.name)
        except Problem as problem:
            raise ValidationError({"name": str(problem)}) from problem
        if Character.with_key(names.character_key(self.name)).exclude(pk=self.pk).exists():
            raise ValidationError({"name": _("Another character has this name.")})

    def mark_seen(self) -> None:
        Character.objects.filter(pk=self.pk).update(seen_at=timezone.now(), event=Event.present())

    @property
    def survivor(self) -> "Character":
        return self.merged_into or self

    @property
    def printed_badge(self) -> str:
        return codes.grouped(self.badge)


class AppendOnly(models.Model):
    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError(f"A {type(self).__name__} is never edited.")
        super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> Any:
        raise TypeError(f"A {type(self).__name__} is never deleted.")


class Entry(AppendOnly, InEvent):
    """One line of the ledger. Its postings add up to 0."""

    class Kind(models.TextChoices):
        CASH = "cash", _("money and gems")
        SALE = "sale", _("sales to cities")
        PRIZE = "prize", _("prizes")
        OFFERING = "offering", _("offerings")

    kind = models.CharField(pgettext_lazy("of a payment", "kind"), max_length=20, choices=Kind)
    character = models.ForeignKey(Character, models.PROTECT, "entries", verbose_name=_("character"))
    # Below 0 in a reversal. It repeats the postings, so that a report need not join them.
    coins = models.BigIntegerField(_("coins"))
    why = models.TextField(_("why"))
    packed_why = models.TextField(blank=True, default="", editable=False)
    by = models.CharField(_("by"), max_length=150)
    at = models.DateTimeField(_("when"), default=timezone.now)
    reverses = models.OneToOneField("self", models.PROTECT, null=True, related_name="reversal")

    class Meta:
        verbose_name = _("ledger entry")
        verbose_name_plural = _("ledger")
        indexes = [
            models.Index(fields=["event", "id"], name="event_entries_in_order"),
            models.Index(fields=["event", "at", "kind", "coins"], name="event_entries_by_time"),
            models.Index(
                fields=["by", "event", "at", "kind", "coins"], name="event_entries_by_crew"
            ),
        ]

    def __str__(self) -> str:
        return translated(self.reason)

    @property
    def reason(self) -> Words:
        return kept_words(self.why, self.packed_why)


class Posting(AppendOnly):
    class Account(models.TextChoices):
        BANK = "bank", _("the event’s bank")
        PURSE = "purse", _("paid to the character")
        FORGONE = "forgone", _("given up by the character")
        ALTAR = "altar", _("offerings")

    entry = models.ForeignKey(Entry, models.PROTECT, "postings")
    account = models.CharField(_("account"), max_length=20, choices=Account)
    amount = models.BigIntegerField(_("coins"))

    def __str__(self) -> str:
        return f"{self.get_account_display()} {self.amount:+d}"


class KeepsCard(models.Model):
    """The card that an item is at a table, if it is one. It outlasts any edit of its set."""

    game = models.CharField(max_length=30, blank=True)
    # Only its game can read this.
    card = models.TextField(blank=True, default="", editable=False)
    unique = models.BooleanField(default=False, editable=False)
    set_key = models.CharField(max_length=30, blank=True, default="", editable=False)
    # How the English of the description was made, so that it can be put into any language.
    packed_description = models.TextField(blank=True, default="", editable=False)
    # Stored with the card's key alone, and `upgrading` has not found the card yet.
    lacks_card = models.BooleanField(default=False, editable=False)
    description: Any

    class Meta:
        abstract = True

    @property
    def shown_description(self) -> str:
        return translated(kept_words(self.description, self.packed_description))


class Certificate(InEvent, KeepsCard):
    class Status(models.TextChoices):
        STANDING = "standing", _("standing")
        SPENT = "spent", _("spent")
        VOID = "void", _("void")
        REISSUED = "reissued", _("reissued")

    CODE_LENGTH = 8
    VERDICTS = {
        "in_force": _("In force"),
        "no_prop": _("No prop yet"),
        "in_play": _("In play"),
        "spent": _("Spent"),
        "void": _("Void"),
    }

    code = models.CharField(_("code"), max_length=CODE_LENGTH, unique=True)
    item = models.CharField(_("item"), max_length=LONGEST_ITEM)
    description = models.TextField(_("effect"), blank=True, max_length=LONGEST_DESCRIPTION)
    units = models.PositiveIntegerField(_("how many"), default=1)
    holder = models.ForeignKey(Character, models.PROTECT, "certificates", verbose_name=_("holder"))
    search_key = models.TextField(editable=False)
    item_key = models.CharField(max_length=120, blank=True, db_index=True)
    status = models.CharField(_("status"), max_length=20, choices=Status, default=Status.STANDING)
    has_prop = models.BooleanField(_("has a prop"), default=False)
    # The code of the one table that has it.
    in_play_at = models.CharField(max_length=10, blank=True)
    replaces = models.OneToOneField("self", models.PROTECT, null=True, related_name="replacement")
    notes = models.TextField(
        _("master’s notes"), blank=True, help_text=_("Players never see these.")
    )
    issued_at = models.DateTimeField(
        pgettext_lazy("date", "issued"), default=timezone.now, db_index=True
    )

    class Meta:
        verbose_name = _("certificate")
        verbose_name_plural = _("certificates")

    def __str__(self) -> str:
        return f"{self.printed_code} {self.shown_item}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.search_key = names.name_key(self.item)
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("certificate", args=[self.printed_code])

    @property
    def printed_code(self) -> str:
        return codes.grouped(self.code)

    @property
    def shown_item(self) -> str:
        return translated(content(self.item)) if self.item_key else self.item

    @property
    def first_issue(self) -> "Certificate":
        first = self
        while first.replaces:
            first = first.replaces
        return first

    @property
    def title(self) -> str:
        return f"{self.shown_item} × {self.units}" if self.units > 1 else self.shown_item

    @property
    def stands(self) -> bool:
        return self.status == self.Status.STANDING

    @property
    def verdict(self) -> str:
        """Without a prop, a certificate has no force in the live game (DUN-47)."""
        if not self.stands:
            return "spent" if self.status == self.Status.SPENT else "void"
        return "in_play" if self.in_play_at else "in_force" if self.has_prop else "no_prop"

    @property
    def verdict_in_words(self) -> str:
        return str(self.VERDICTS[self.verdict])


class CertificateChange(AppendOnly):
    class Kind(models.TextChoices):
        ISSUED = "issued", _("issued")
        PROP = "prop", _("prop attached")
        TRANSFERRED = "transferred", _("transferred")
        IN_PLAY = "in_play", _("brought to a table")
        BACK = "back", _("back from the table")
        USED = "used", _("partly used")
        SPENT = "spent", _("spent")
        VOID = "void", _("made void")
        REISSUED = "reissued", _("reissued under a new code")
        RESTORED = "restored", _("restored")

    certificate = models.ForeignKey(Certificate, models.PROTECT, "history")
    kind = models.CharField(_("what"), max_length=20, choices=Kind)
    holder = models.ForeignKey(Character, models.PROTECT, "+", verbose_name=_("holder"))
    why = models.TextField(blank=True)
    by = models.CharField(_("by"), max_length=150)
    at = models.DateTimeField(_("when"), default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.get_kind_display()


class PaperParty(InEvent):
    """One form for a party that played on paper. Its takings name it."""

    token = models.CharField(max_length=32, unique=True)
    game = models.CharField(max_length=30)
    # The form's choice of cards and settings, which the next form begins with.
    played_with = models.CharField(max_length=100)
    by = models.CharField(max_length=150)
    at = models.DateTimeField(default=timezone.now)
    reversed_at = models.DateTimeField(null=True)
    reversed_by = models.CharField(max_length=150, blank=True)
    why_reversed = models.TextField(blank=True)

    def __str__(self) -> str:
        return ", ".join(str(member) for member in self.members.all())

    def get_absolute_url(self) -> str:
        return reverse("party", args=[self.pk])


class PaperMember(AppendOnly):
    party = models.ForeignKey(PaperParty, models.PROTECT, "members")
    character = models.ForeignKey(Character, models.PROTECT, "+")
    # Only the party's game can read this.
    sheet_change = models.JSONField(null=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return str(self.character)


class BroughtItem(AppendOnly):
    """A certified item that a member of a party on paper spent or lost."""

    member = models.ForeignKey(PaperMember, models.PROTECT, "brought")
    # The last that the form added to the certificate's history.
    change = models.OneToOneField(CertificateChange, models.PROTECT, related_name="+")
    # How many there were before, and how many were spent. With none spent, all were lost.
    units = models.PositiveIntegerField()
    spent = models.PositiveIntegerField()

    def __str__(self) -> str:
        return str(self.change.certificate)


class Taking(InEvent, KeepsCard):
    """Something that a character has brought from a table to the desk."""

    class Kind(models.TextChoices):
        COINS = "coins", _("money or gems")
        GOODS = "goods", _("goods to sell")
        ITEM = "item", _("an item to certify")
        PRIZE = "prize", _("a prize")

    # Each of these holds a taking back until somebody at the desk allows it.
    FLAGS = {
        "typed_dice": _("Won with typed dice"),
        "named_card": _("From a card that a player named"),
        "named_tiles": _("Won on tiles that a player named"),
        "conceded": _("Won by a concession"),
        "no_opening": _("Won with no game played: the rival could not open"),
        "away": _("Won while offline, or after timing out"),
        "prize_cap": _("Past the cap on prizes"),
        "other_tables": _("Past the cap, counting other tables in the last hour"),
        "duplicate": _("One of a kind, and another has it"),
        "several": _("One of a kind, but here are several"),
        "assistant": _("More than an assistant may enter"),
    }

    character = models.ForeignKey(Character, models.PROTECT, "takings")
    kind = models.CharField(max_length=20, choices=Kind)
    name = models.CharField(max_length=LONGEST_ITEM)
    description = models.TextField(blank=True)
    item_key = models.CharField(max_length=120, blank=True)
    units = models.PositiveIntegerField(default=1)
    price = models.PositiveIntegerField(default=0)
    buyers = models.JSONField(default=list)
    altar = models.CharField(max_length=100, blank=True)
    flags = models.JSONField(default=list)
    # What the player said of themselves to earn it, as packed words.
    declared = models.TextField(blank=True, db_default="")
    # The table, its move and the move's effect. There is no table for a game played on paper.
    source = models.CharField(max_length=10, blank=True)
    move = models.PositiveIntegerField(null=True)
    place = models.PositiveIntegerField(null=True)
    party = models.ForeignKey(PaperParty, models.PROTECT, "takings", null=True)
    # Takings with the same period share their caps.
    period = models.CharField(max_length=100, blank=True)
    coin_cap = models.PositiveIntegerField(null=True)
    certificate_cap = models.PositiveIntegerField(null=True)
    arrived_at = models.DateTimeField(default=timezone.now)

    waiting = models.BooleanField(default=True)
    coins_left = models.PositiveIntegerField(default=0)
    # Rises with every settlement, so that a page that is out of date can settle nothing.
    revision = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["source", "move", "place"], name="one_taking_an_award")
        ]
        indexes = [
            models.Index(fields=["character"], condition=Q(waiting=True), name="takings_waiting")
        ]

    def __str__(self) -> str:
        return f"{self.shown_name} × {self.units}" if self.units > 1 else self.shown_name

    @property
    def name_words(self) -> Words:
        """A name that was typed in at the desk is never translated."""
        return content(self.name) if self.source or self.item_key or self.party_id else self.name

    @property
    def shown_name(self) -> str:
        return translated(self.name_words)

    @property
    def units_left(self) -> int:
        return -(-self.coins_left // self.price) if self.price else self.units


class Settlement(AppendOnly, InEvent):
    """How a taking, or a part of it, was dealt with."""

    class How(models.TextChoices):
        PAID = "paid", _("paid")
        OFFERED = "offered", _("offered")
        CERTIFIED = "certified", _("certified")
        DECLINED = "declined", _("declined")
        WITHDRAWN = "withdrawn", _("taken back by a rewind")

    taking = models.ForeignKey(Taking, models.PROTECT, "settlements")
    how = models.CharField(max_length=20, choices=How)
    # Below 0 in one that undoes another.
    coins = models.IntegerField(default=0)
    undoes = models.OneToOneField("self", models.PROTECT, null=True, related_name="undoing")
    entry = models.OneToOneField(Entry, models.PROTECT, null=True)
    certificate = models.OneToOneField(Certificate, models.PROTECT, null=True)
    why = models.TextField(blank=True)
    by = models.CharField(max_length=150)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.taking}: {self.how_in_words}"

    @property
    def how_in_words(self) -> str:
        if self.how == self.How.WITHDRAWN and self.taking.party_id:
            return str(_("taken back with its party’s form"))
        return self.get_how_display()


class SentForm(models.Model):
    """The token of a form that makes something, so that sending it twice makes it once."""

    token = models.CharField(max_length=32, primary_key=True)

    def __str__(self) -> str:
        return self.token
