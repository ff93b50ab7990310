"""What was paid at an event, or between two of its times, to count against the real coins."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil

from django.db.models import Min, Q, QuerySet, Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from waystation.core.languages import kept_words, translated
from waystation.files.cells import Row
from waystation.treasury.models import Certificate, Entry, Event, Settlement

BARS = 12
HOUR = timedelta(hours=1)
LONGEST_EVENT = timedelta(days=30)


def _on_the_hour(time: datetime) -> datetime:
    return timezone.localtime(time).replace(minute=0, second=0, microsecond=0)


@dataclass
class Report:
    event: Event
    since: datetime
    until: datetime

    @classmethod
    def of_whole(cls, event: Event) -> "Report":
        """A range that covers every row of the event, even if the clock was wrong."""
        dated = [
            rows.filter(event=event).order_by(order).values_list(field, flat=True).first()
            for rows, field in ((Entry.objects, "at"), (Certificate.objects, "issued_at"))
            for order in (field, f"-{field}")
        ]
        times = [time for time in dated if time] or [timezone.now()]
        return cls(event, _on_the_hour(min(times)), _on_the_hour(max(times)) + HOUR)

    @classmethod
    def of_shift(cls, event: Event) -> "Report":
        until = _on_the_hour(timezone.now()) + HOUR
        return cls(event, until - BARS * HOUR, until)

    def has_the_latest_entries(self) -> bool:
        """False if a change of the clock has put recent entries outside this range."""
        entries = Entry.objects.filter(event=self.event)
        first = self.entries().aggregate(first=Min("pk"))["first"]
        if entries.filter(at__lt=self.since - LONGEST_EVENT).exists():
            return False
        if entries.filter(at__gte=self.until).exists():
            return False
        return not (first and entries.filter(at__lt=self.since, pk__gt=first).exists())

    def entries(self) -> QuerySet[Entry]:
        return Entry.objects.filter(event=self.event, at__gte=self.since, at__lt=self.until)

    def certificates_issued(self) -> int:
        """A reissue is the same certificate, and one that this event reversed is taken off."""
        issued = Certificate.objects.filter(
            event=self.event, issued_at__gte=self.since, issued_at__lt=self.until, replaces=None
        )
        # Unlike "is not null", a range lets SQLite use the index.
        reversed_in_it = Settlement.objects.filter(event=self.event, undoes__gt=0)
        taken_back = issued.filter(settlement__in=reversed_in_it.values("undoes"))
        return issued.count() - taken_back.count()

    def paid_at_other_times(self) -> int:
        paid = Entry.objects.filter(event=self.event).exclude(kind=Entry.Kind.OFFERING)
        return sum(
            rows.aggregate(total=Sum("coins", default=0))["total"]
            for rows in (paid.filter(at__lt=self.since), paid.filter(at__gte=self.until))
        )

    def summary(self) -> dict[str, object]:
        """A fixed number of queries, each in the order of an index, so that none has to sort."""
        minutes = (self.until - self.since) // timedelta(minutes=1)
        step = timedelta(minutes=max(1, ceil(minutes / BARS)))
        sums = {kind: Sum("coins", filter=Q(kind=kind), default=0) for kind in Entry.Kind.values}
        for_what, bars = Counter[str](), []
        for since in (self.since + number * step for number in range(BARS)):
            part = Report(self.event, since, min(self.until, since + step))
            totals = part.entries().aggregate(**sums)
            for_what.update(totals)
            bars.append((since, sum(totals.values()) - totals[Entry.Kind.OFFERING]))
        offered = for_what.pop(Entry.Kind.OFFERING)
        # Naming everybody filters nothing, but lets SQLite use the index on `by`.
        crew = list(Entry.objects.values_list("by", flat=True).distinct())
        paid = self.entries().filter(by__in=crew).exclude(kind=Entry.Kind.OFFERING)
        return {
            "paid": sum(for_what.values()),
            "taken_back": -sum(for_what.values()),
            "offered": offered,
            "by_whom": sorted(paid.values_list("by").annotate(total=Sum("coins"))),
            "for_what": [(Entry.Kind(kind).label, n) for kind, n in sorted(for_what.items()) if n],
            "bars": bars,
            "certificates": self.certificates_issued(),
            "at_other_times": self.paid_at_other_times(),
        }

    def rows(self) -> Iterator[Row]:
        headings = [_("Entry"), _("When"), _("By"), _("Character"), _("Kind")]
        yield [*headings, _("Paid"), _("Offered"), _("Why")]
        labels = {kind: str(label) for kind, label in Entry.Kind.choices}
        fields = "pk", "at", "by", "character__name", "kind", "coins", "why", "packed_why"
        entries = self.entries().order_by("pk").values_list(*fields)
        for pk, at, by, name, kind, coins, why, packed in entries.iterator():
            when = timezone.make_naive(at).replace(microsecond=0)
            paid, offered = (0, coins) if kind == Entry.Kind.OFFERING else (coins, 0)
            yield [
                pk,
                when,
                by,
                name,
                labels[kind],
                paid,
                offered,
                translated(kept_words(why, packed)),
            ]
