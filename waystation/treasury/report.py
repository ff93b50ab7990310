"""What was paid between two times, to count against the real coins."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import QuerySet, Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from waystation.spreadsheets import Row
from waystation.treasury.models import Certificate, Entry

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
        return Entry.objects.filter(at__gte=self.since, at__lt=self.until)

    def summary(self) -> dict[str, object]:
        """A fixed number of queries, each over one stretch of one index."""
        by_whom: Counter[str] = Counter()
        for_what: Counter[str] = Counter()
        bars, step = (
            [],
            timedelta(minutes=-(-(self.until - self.since) // timedelta(minutes=1) // BARS) or 1),
        )
        for number in range(BARS):
            bar = Bar(self.since + number * step, 0)
            stretch = Entry.objects.filter(
                at__gte=bar.since, at__lt=min(self.until, bar.since + step)
            )
            for kind, by, coins in stretch.values_list("kind", "by").annotate(total=Sum("coins")):
                for_what[kind] += coins
                if kind != Entry.Kind.OFFERING:
                    by_whom[by] += coins
                    bar.coins += coins
            bars.append(bar)
        offered = for_what.pop(Entry.Kind.OFFERING, 0)
        return {
            "paid": sum(for_what.values()),
            "offered": offered,
            "by_whom": sorted(by_whom.items()),
            "for_what": [
                (Entry.Kind(kind).label, coins) for kind, coins in sorted(for_what.items())
            ],
            "bars": bars,
            "certificates": Certificate.objects.filter(
                issued_at__gte=self.since, issued_at__lt=self.until
            ).count(),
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
            .values_list("pk", "at", "by", "character__name", "kind", "coins", "why")
        )
        for number, at, by, name, kind, coins, why in fields.iterator():
            when = timezone.make_naive(at).replace(microsecond=0)
            paid, offered = (0, coins) if kind == Entry.Kind.OFFERING else (coins, 0)
            yield [number, when, by, name, labels[kind], paid, offered, why]
