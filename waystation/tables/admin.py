"""The master's pages for tables. They change a table only through `service`."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import path
from django.utils.translation import gettext_lazy as _

from waystation.problems import Problem
from waystation.tables import seating, service
from waystation.tables.models import Table
from waystation.tables.pages import live_context
from waystation.tables.stations import stations

MOST_BOTS = 8


class OpeningForm(forms.Form):
    name = forms.CharField(
        label=_("Name"), max_length=60, required=False, help_text=_("Such as “By the big oak”.")
    )
    real_dice = forms.BooleanField(
        label=_("Real dice"),
        required=False,
        help_text=_("Players roll on the table and tap in the result."),
    )
    bots = forms.IntegerField(label=_("Bots"), min_value=0, max_value=MOST_BOTS, initial=0)


@admin.register(Table)
class TableAdmin(admin.ModelAdmin):
    list_display = ["code", "name", "game", "version", "opened_at", "closed_at"]
    list_filter = ["game", ("closed_at", admin.EmptyFieldListFilter)]
    search_fields = ["code", "name"]
    actions = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        return Table.objects.filter(practice=False).defer("snapshot")

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_urls(self) -> list[Any]:
        opening = self.admin_site.admin_view(self.open_view)
        return [path("open/<str:game>/", opening, name="open_table"), *super().get_urls()]

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        return redirect("admin:index")

    def open_view(self, request: HttpRequest, game: str) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        if game not in stations:
            raise Http404
        station, data = stations[game], request.POST if request.method == "POST" else None
        form, settings = OpeningForm(data), station.settings_form(data)
        if form.is_valid() & settings.is_valid():
            try:
                with transaction.atomic():
                    setup = station.setup(settings.cleaned_data)
                    setup.real_dice = form.cleaned_data["real_dice"]
                    table = service.open_table(station, setup, form.cleaned_data["name"])
                    seating.add_bots(table, form.cleaned_data["bots"])
                return redirect("admin:tables_table_change", table.pk)
            except Problem as problem:
                form.add_error(None, str(problem))
        title = _("Open a table: %(game)s") % {"game": station.title}
        context = {
            **self.admin_site.each_context(request),
            "title": title,
            "form": form,
            "settings": settings,
        }
        return TemplateResponse(request, "tables/open.html", context)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        """The console: the live table as the master sees it, with the master's switches."""
        if not self.has_change_permission(request):
            raise PermissionDenied
        if not object_id.isdecimal():
            raise Http404
        table = get_object_or_404(Table, pk=object_id, game__in=stations)
        if request.method != "POST":
            context = live_context(request, table, "master")
            context["bots"] = table.seats.filter(bot=True, taken=True)
            return TemplateResponse(request, "tables/console.html", context)
        try:
            match request.POST.get("do"):
                case "close":
                    service.close_table(table, request.user.get_username())
                    messages.success(request, _("Table %(table)s is closed.") % {"table": table})
                    return redirect("admin:index")
                case "add_bot":
                    seating.add_bots(table, 1)
        except Problem as problem:
            messages.error(request, str(problem))
        return redirect(request.path)
