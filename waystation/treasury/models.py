from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q, Sum
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from waystation import codes
from waystation.problems import Problem
from waystation.treasury.names import LONGEST_NAME, clean_name, name_key

BADGE_LENGTH = 10
CERTIFICATE_CODE_LENGTH = 8
LONGEST_ITEM = 100


def new_badge() -> str:
    return codes.checked_code(BADGE_LENGTH)


class Character(models.Model):
    name = models.CharField(_("name"), max_length=LONGEST_NAME)
    key = models.TextField(unique=True, editable=False)
    badge = models.CharField(
        max_length=BADGE_LENGTH, unique=True, default=new_badge, editable=False
    )
    notes = models.TextField(
        _("master’s notes"), blank=True, help_text=_("Players never see these.")
    )
    created_at = models.DateTimeField(_("first seen"), default=timezone.now, editable=False)

    class Meta:
        verbose_name = _("character")
        verbose_name_plural = _("characters")
        ordering = ["key"]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.key = name_key(self.name)
        super().save(*args, **kwargs)

    def clean(self) -> None:
        try:
            self.name = clean_name(self.name)
        except Problem as problem:
            raise ValidationError({"name": str(problem)}) from problem
        if Character.objects.filter(key=name_key(self.name)).exclude(pk=self.pk).exists():
            raise ValidationError({"name": _("Another character has this name.")})

    @property
    def balance(self) -> int:
        paid = self.postings.filter(account=Posting.Account.PURSE)
        return paid.aggregate(total=Sum("amount"))["total"] or 0


class AppendOnly(models.Model):
    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError(f"A {type(self).__name__} is never edited.")
        super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> Any:
        raise TypeError(f"A {type(self).__name__} is never deleted.")


class Entry(AppendOnly):
    """One line of the ledger. Its postings add up to nothing."""

    class Kind(models.TextChoices):
        CASH = "cash", _("cashed")
        SALE = "sale", _("sold")
        OFFERING = "offering", _("offered")

    kind = models.CharField(_("kind"), max_length=20, choices=Kind)
    character = models.ForeignKey(Character, models.PROTECT, "entries", verbose_name=_("character"))
    why = models.TextField(_("why"))
    by = models.CharField(_("by"), max_length=150)
    at = models.DateTimeField(_("when"), default=timezone.now)

    class Meta:
        verbose_name = _("ledger entry")
        verbose_name_plural = _("ledger")

    def __str__(self) -> str:
        return self.why


class Posting(AppendOnly):
    class Account(models.TextChoices):
        BANK = "bank", _("the event’s bank")
        PURSE = "purse", _("paid to the character")
        FORGONE = "forgone", _("given up by the character")
        ALTAR = "altar", _("offerings")

    entry = models.ForeignKey(Entry, models.PROTECT, "postings")
    account = models.CharField(_("account"), max_length=20, choices=Account)
    character = models.ForeignKey(Character, models.PROTECT, "postings", null=True)
    amount = models.BigIntegerField(_("coins"))

    def __str__(self) -> str:
        return f"{self.get_account_display()} {self.amount:+d}"


class Certificate(models.Model):
    class Status(models.TextChoices):
        STANDING = "standing", _("standing")
        SPENT = "spent", _("spent")
        VOID = "void", _("void")

    code = models.CharField(_("code"), max_length=CERTIFICATE_CODE_LENGTH, unique=True)
    item = models.CharField(_("item"), max_length=LONGEST_ITEM)
    description = models.TextField(_("effect"), blank=True)
    units = models.PositiveIntegerField(_("how many"), default=1)
    holder = models.ForeignKey(Character, models.PROTECT, "certificates", verbose_name=_("holder"))
    # The card that this item is at a table, if it is one.
    game = models.CharField(max_length=30, blank=True)
    item_key = models.CharField(max_length=120, blank=True, db_index=True)
    status = models.CharField(_("status"), max_length=20, choices=Status, default=Status.STANDING)
    has_prop = models.BooleanField(_("has a prop"), default=False)
    notes = models.TextField(
        _("master’s notes"), blank=True, help_text=_("Players never see these.")
    )
    issued_at = models.DateTimeField(_("issued"), default=timezone.now)

    class Meta:
        verbose_name = _("certificate")
        verbose_name_plural = _("certificates")

    def __str__(self) -> str:
        return f"{self.printed_code} {self.item}"

    def get_absolute_url(self) -> str:
        return reverse("certificate", args=[self.printed_code])

    @property
    def printed_code(self) -> str:
        return codes.grouped(self.code)

    @property
    def verdict(self) -> str:
        """Without a prop, a certificate has no force in the live game (DUN-47)."""
        if self.status != self.Status.STANDING:
            return self.status
        return "in_force" if self.has_prop else "no_prop"


class CertificateChange(AppendOnly):
    class Kind(models.TextChoices):
        ISSUED = "issued", _("issued")
        PROP = "prop", _("prop attached")
        TRANSFERRED = "transferred", _("transferred")
        USED = "used", _("partly used")
        SPENT = "spent", _("spent")
        VOID = "void", _("made void")

    certificate = models.ForeignKey(Certificate, models.PROTECT, "history")
    kind = models.CharField(_("what"), max_length=20, choices=Kind)
    holder = models.ForeignKey(Character, models.PROTECT, "+", verbose_name=_("holder"))
    by = models.CharField(_("by"), max_length=150)
    at = models.DateTimeField(_("when"), default=timezone.now)

    class Meta:
        verbose_name = _("change")
        verbose_name_plural = _("history")
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.get_kind_display()


class Taking(models.Model):
    """Something that a character has brought from a table to the desk."""

    class Kind(models.TextChoices):
        COINS = "coins", _("money or gems")
        GOODS = "goods", _("goods to sell")
        ITEM = "item", _("an item to certify")

    character = models.ForeignKey(Character, models.PROTECT, "takings")
    kind = models.CharField(max_length=20, choices=Kind)
    name = models.CharField(max_length=LONGEST_ITEM)
    description = models.TextField(blank=True)
    game = models.CharField(max_length=30, blank=True)
    item_key = models.CharField(max_length=120, blank=True)
    units = models.PositiveIntegerField(default=1)
    price = models.PositiveIntegerField(default=0)
    buyers = models.JSONField(default=list)
    altar = models.CharField(max_length=100, blank=True)
    source = models.CharField(max_length=100)
    # Takings with the same period share their caps.
    period = models.CharField(max_length=100, blank=True)
    coin_cap = models.PositiveIntegerField(null=True)
    certificate_cap = models.PositiveIntegerField(null=True)
    arrived_at = models.DateTimeField(default=timezone.now)

    waiting = models.BooleanField(default=True)
    coins_left = models.PositiveIntegerField(default=0)

    class Meta:
        verbose_name = _("taking")
        verbose_name_plural = _("the desk")
        indexes = [
            models.Index(fields=["arrived_at"], condition=Q(waiting=True), name="takings_waiting")
        ]

    def __str__(self) -> str:
        return f"{self.name} × {self.units}" if self.units > 1 else self.name


class Settlement(AppendOnly):
    """What became of a taking, or of a part of it."""

    class How(models.TextChoices):
        PAID = "paid", _("paid")
        OFFERED = "offered", _("offered")
        CERTIFIED = "certified", _("certified")
        DECLINED = "declined", _("declined")

    taking = models.ForeignKey(Taking, models.PROTECT, "settlements")
    how = models.CharField(max_length=20, choices=How)
    coins = models.PositiveIntegerField(default=0)
    entry = models.OneToOneField(Entry, models.PROTECT, null=True)
    certificate = models.OneToOneField(Certificate, models.PROTECT, null=True)
    by = models.CharField(max_length=150)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.taking}: {self.get_how_display()}"
