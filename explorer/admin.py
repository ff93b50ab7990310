from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from explorer import choices
from explorer.models import Leader, LiveTable, Tile
from explorer.rules.names import power_lines
from explorer.rules.places import Place, point
from explorer.rules.setup import Power
from waystation.engine.text import worded
from waystation.sets.editing import InSetAdmin, PicturedForm, WordedForm
from waystation.tables.fields import ticks
from waystation.tables.pages.live_admin import LiveTableAdmin
from waystation.treasury.admin import NeverDeleted

View = dict[str, Any]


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


def _cell(view: View, place: Place) -> View | None:
    if (tile := view["tiles"].get(place)) is None:
        return None
    legend, edges = view["legend"], dict(choices.edges())
    creatures = [one["kind"] for one in view["creatures"].values() if one["tile"] == place]
    return {
        "name": tile["name"],
        "edges": tile["edges"],
        "edges_in_words": [edges[edge] for edge in tile["edges"]],
        "makes": legend["resources"][tile["resource"]]["name"] if "resource" in tile else "",
        "cubes": [legend["resources"][cube]["name"] for cube in tile.get("cubes", [])],
        "signs": [legend["creatures"][kind]["name"] for kind in tile.get("signs", [])],
        "creatures": [legend["creatures"][kind]["name"] for kind in creatures],
        "parties": [party["name"] for party in view["parties"] if party["tile"] == place],
    }


def _screen(view: View, party: View, screen: View) -> View:
    names, held = view["legend"]["resources"], screen["resources"]
    return {
        "party": party,
        "leader": screen["leader"] and view["leaders"][screen["leader"] - 1],
        "held": [(names[kind]["name"], count) for kind, count in held.items() if count],
    }


@admin.register(LiveTable)
class LiveExplorerAdmin(LiveTableAdmin):
    def laid_out(self, view: View) -> View:
        xs, ys = zip(*map(point, view["tiles"]), strict=True)
        across, down = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
        pairs = zip(view["parties"], view["screens"], strict=True)
        return {
            "rows": [[_cell(view, f"{x},{y}") for x in across] for y in down],
            "screens": [_screen(view, party, screen) for party, screen in pairs],
        }
