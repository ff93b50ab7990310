"""What was paid between two times, to count against the real coins."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil

from django.db.models import Q, QuerySet, Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from waystation.languages import kept_words, said
from waystation.spreadsheets import Row
from waystation.treasury.models import Certificate, Entry, Event

BARS = 12


@dataclass
class Bar:
    since: datetime
    coins: int


@dataclass
class Report:
    since: datetime
    until: datetime

    def entries(self) -> QuerySet[Entry]:
        return Entry.objects.filter(event=Event.present(), at__gte=self.since, at__lt=self.until)

    def summary(self) -> dict[str, object]:
        """A fixed number of queries, each in the order of an index, so that none has to sort."""
        minutes = (self.until - self.since) // timedelta(minutes=1)
        step = timedelta(minutes=max(1, ceil(minutes / BARS)))
        sums = {kind: Sum("coins", filter=Q(kind=kind), default=0) for kind in Entry.Kind.values}
        for_what: Counter[str] = Counter()
        bars = []
        for since in (self.since + number * step for number in range(BARS)):
            totals = Report(since, min(self.until, since + step)).entries().aggregate(**sums)
            for_what.update(totals)
            bars.append(Bar(since, sum(totals.values()) - totals[Entry.Kind.OFFERING]))
        offered = for_what.pop(Entry.Kind.OFFERING)
        # Naming everybody filters nothing, but lets SQLite use the index on `by`.
        crew = list(Entry.objects.values_list("by", flat=True).distinct())
        paid = self.entries().filter(by__in=crew).exclude(kind=Entry.Kind.OFFERING)
        issued = Certificate.objects.filter(issued_at__gte=self.since, issued_at__lt=self.until)
        return {
            "paid": sum(for_what.values()),
            "offered": offered,
            "by_whom": sorted(paid.values_list("by").annotate(total=Sum("coins"))),
            "for_what": [
                (Entry.Kind(kind).label, coins) for kind, coins in sorted(for_what.items()) if coins
            ],
            "bars": bars,
            "certificates": issued.count(),
        }

    def rows(self) -> Iterator[Row]:
        yield [
            _("Entry"),
            _("When"),
            _("By"),
            _("Character"),
            _("Kind"),
            _("Paid"),
            _("Offered"),
            _("Why"),
        ]
        labels = {kind: str(label) for kind, label in Entry.Kind.choices}
        fields = (
            self.entries()
            .order_by("pk")
            .values_list("pk", "at", "by", "character__name", "kind", "coins", "why", "packed_why")
        )
        for number, at, by, name, kind, coins, why, packed in fields.iterator():
            when = timezone.make_naive(at).replace(microsecond=0)
            paid, offered = (0, coins) if kind == Entry.Kind.OFFERING else (coins, 0)
            yield [
                number,
                when,
                by,
                name,
                labels[kind],
                paid,
                offered,
                said(kept_words(why, packed)),
            ]
