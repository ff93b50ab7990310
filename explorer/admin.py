from django.contrib import admin
from django.http import HttpRequest
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from explorer import choices, inspecting
from explorer.models import Leader, LiveTable, Tile
from explorer.rules.names import power_lines
from explorer.rules.setup import Power
from waystation.engine.text import worded
from waystation.sets.editing import InSetAdmin, PicturedForm, WordedForm
from waystation.tables.fields import ticks
from waystation.tables.pages.live_admin import LiveTableAdmin
from waystation.treasury.admin import NeverDeleted


class LeaderForm(PicturedForm):
    base = ticks(_("Base power"), choices.powers)
    special = ticks(_("Special power"), choices.powers)


def _in_words(powers: list[str]) -> str:
    return "; ".join(worded(power_lines(tuple(map(Power, powers))), translation))


@admin.register(Leader)
class LeaderAdmin(NeverDeleted, InSetAdmin):
    form = LeaderForm
    list_display = ["__str__", "base_power", "special_power", "cost"]
    fieldsets = [
        (None, {"fields": ["name", "icon", "upload", "base"]}),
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


class TileForm(WordedForm):
    signs = ticks(_("Signs against"), choices.creatures, _("That kind may not enter the tile."))


@admin.register(Tile)
class TileAdmin(InSetAdmin):
    form = TileForm
    list_display = ["shown_name", "copies", "north", "east", "south", "west", "resource", "lair"]
    list_editable = ["copies"]
    list_filter = ["resource", "lair"]
    search_fields = ["name"]
    fieldsets = [
        (None, {"fields": ["name", "copies"]}),
        (_("Edges"), {"fields": [("north", "east", "south", "west")]}),
        (_("On the tile"), {"fields": ["resource", "lair", "signs"]}),
    ]


@admin.register(LiveTable)
class LiveMapAdmin(LiveTableAdmin):
    laid_out = staticmethod(inspecting.laid_out)
