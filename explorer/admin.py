from collections import Counter
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from explorer import choices
from explorer.inspecting import laid_out
from explorer.models import Bag, Leader, LiveTable, Tile
from explorer.rules.names import power_lines
from explorer.rules.setup import Power
from waystation.engine.text import worded
from waystation.tables.fields import LATER_TABLES, pictures, ticks
from waystation.tables.inspecting import LiveTableAdmin
from waystation.treasury.admin import NeverDeleted


class LeaderForm(forms.ModelForm):
    icon = forms.ChoiceField(label=_("Picture"), choices=pictures)
    base = ticks(_("Base power"), choices.powers)
    special = ticks(_("Special power"), choices.powers)


def _in_words(powers: list[str]) -> str:
    return "; ".join(worded(power_lines(tuple(map(Power, powers))), translation))


@admin.register(Leader)
class LeaderAdmin(NeverDeleted, admin.ModelAdmin):
    form = LeaderForm
    list_display = ["number", "name", "base_power", "special_power", "cost"]
    list_display_links = ["name"]
    fieldsets = [
        (None, {"fields": ["name", "icon", "base"], "description": LATER_TABLES}),
        (_("For one resource"), {"fields": ["cost", "special_replaces", "special"]}),
    ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.display(description=_("base power"))
    def base_power(self, leader: Leader) -> str:
        return _in_words(leader.base)

    @admin.display(description=_("special power"))
    def special_power(self, leader: Leader) -> str:
        return _in_words(leader.special)


class TileForm(forms.ModelForm):
    signs = ticks(_("Signs against"), choices.creatures, _("That kind may not enter the tile."))


@admin.register(Tile)
class TileAdmin(admin.ModelAdmin):
    form = TileForm
    list_display = ["name", "bag", "copies", "north", "east", "south", "west", "resource", "lair"]
    list_editable = ["copies"]
    list_filter = ["bag", "resource", "lair"]
    search_fields = ["name"]
    fieldsets = [
        (None, {"fields": ["bag", "name", "copies"], "description": LATER_TABLES}),
        (_("Edges"), {"fields": [("north", "east", "south", "west")]}),
        (_("On the tile"), {"fields": ["resource", "lair", "signs"]}),
    ]


@admin.register(Bag)
class BagAdmin(admin.ModelAdmin):
    list_display = ["name", "tiles_in_it", "sources"]
    readonly_fields = ["tiles_in_it", "sources"]
    actions = ["copy"]

    def get_readonly_fields(self, request: HttpRequest, obj: Bag | None = None) -> list[str]:
        return list(self.readonly_fields) if obj else []

    @admin.display(description=_("tiles"))
    def tiles_in_it(self, bag: Bag) -> str:
        return format_html(
            '<a href="{}?bag__id__exact={}">{}</a>',
            reverse("admin:explorer_tile_changelist"),
            bag.pk,
            sum(bag.tiles.values_list("copies", flat=True)),
        )

    @admin.display(description=_("sources of each resource"))
    def sources(self, bag: Bag) -> str:
        made: Counter[str] = Counter()
        for resource, copies in bag.tiles.values_list("resource", "copies"):
            made[resource] += copies
        return ", ".join(f"{name} {made[cube]}" for cube, name in choices.cubes())

    @admin.action(description=_("Copy, with the tiles"), permissions=["add"])
    def copy(self, request: HttpRequest, bags: Any) -> None:
        for bag in bags:
            self.message_user(request, _("Made “%(bag)s”.") % {"bag": bag.copy()})


@admin.register(LiveTable)
class LiveMapAdmin(LiveTableAdmin):
    def laid_out(self, view: dict[str, Any]) -> dict[str, Any]:
        return laid_out(view)
