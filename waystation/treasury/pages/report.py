"""The end-of-shift report."""

from datetime import UTC, datetime, timedelta
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from waystation.files import spreadsheets
from waystation.treasury.books.report import Bar, Report
from waystation.treasury.models import Event
from waystation.web.access import admin_page, for_crew

# A laptop whose battery has run flat may start its clock here.
EARLIEST = datetime(1969, 1, 1, tzinfo=UTC)
MINUTES = "%Y-%m-%dT%H:%M"
CHART_HEIGHT, BAR_WIDTH = 150, 60


def _moment(label: Any) -> forms.DateTimeField:
    return forms.DateTimeField(
        label=label, widget=forms.DateTimeInput({"type": "datetime-local"}, MINUTES)
    )


class ShiftForm(forms.Form):
    since = _moment(_("From"))
    until = _moment(_("Until"))

    def __init__(self, data: Any, whole: Report, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        self.latest = max(timezone.now(), whole.until) + timedelta(days=366)

    def clean(self) -> None:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and not EARLIEST <= since < until < self.latest:
            raise forms.ValidationError(
                _("Choose a start before the end, and an end within a year from now.")
            )


def _drawn(bars: list[Bar]) -> list[dict[str, Any]]:
    tallest = max(1, *(bar.coins for bar in bars))
    heights = [max(0, round(CHART_HEIGHT * bar.coins / tallest)) for bar in bars]
    return [
        {"bar": bar, "x": BAR_WIDTH * n, "y": CHART_HEIGHT - height, "height": height}
        for n, (bar, height) in enumerate(zip(bars, heights, strict=True))
    ]


@for_crew
def shift_report(request: HttpRequest) -> HttpResponse:
    events = {str(event.pk): event for event in Event.objects.order_by("-pk")}
    present = Event.present()
    event = events.get(request.GET.get("event", ""), present)
    whole, report = Report.of_whole(event), Report.of_shift(event)
    if "whole_event" in request.GET or event != present or not report.has_the_latest_entries():
        report = whole
    form = ShiftForm(request.GET if "since" in request.GET else None, whole, initial=vars(report))
    if form.is_valid():
        report = Report(event, **form.cleaned_data)
    if not form.errors and (kind := request.GET.get("as")) in ("csv", "xlsx"):
        write = spreadsheets.as_csv if kind == "csv" else spreadsheets.as_xlsx
        return write(report.rows(), f"ledger-{timezone.localtime(report.since):%Y-%m-%d-%H%M}")
    summary: dict[str, Any] = {} if form.errors else report.summary()
    chart = _drawn(summary["bars"]) if summary else []
    long = report.until - report.since > timedelta(days=1)
    return admin_page(
        request,
        "treasury/report.html",
        _("Shift report"),
        form=form,
        chart=chart,
        long=long,
        event=event,
        events=events,
        **summary,
    )
