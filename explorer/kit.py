"""Explorer's tiles and leaders, as spreadsheets."""

from collections import Counter
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from explorer import choices, content
from explorer.models import Leader, Tile
from explorer.rules.setup import Edge, Kind
from waystation.sets.kits import Kit
from waystation.sets.models import ContentSet
from waystation.sets.spreadsheets import schemas
from waystation.sets.spreadsheets.columns import (
    Choice,
    Column,
    Number,
    Switch,
    Ticks,
    TranslatedName,
)
from waystation.sets.spreadsheets.picture_column import Icon
from waystation.sets.spreadsheets.schemas import SetSchema

EDGES = {
    Edge.PLAIN: "field, равнина, поле, pianura, ebene, wiese",
    Edge.FOREST: "wood, woods, лес, foresta, bosco, wald",
    Edge.ROAD: "path, дорога, strada, straße, weg",
}
SIDES = {
    "north": "n, top, с, север, nord, norden",
    "east": "e, right, в, восток, est, ost, osten",
    "south": "s, bottom, ю, юг, sud, süden",
    "west": "w, left, з, запад, ovest, westen",
}
SIGNS = "знаки, segnali, zeichen"
CREATURES = {
    Kind.GOBLIN: "goblins, гоблин, гоблины",
    Kind.SPECTRE: "spectres, specter, ghost, призрак, призраки, spettro, spettri, gespenst, geist",
    Kind.DRAGON: "дракон, drago, drache",
}


class Tiles(SetSchema):
    what, title, model = "tiles", _("tiles"), Tile

    def make_columns(self) -> list[Column]:
        return [
            TranslatedName(Tile, "name", f"{schemas.NAME}, tile, тайл, плитка, tessera, plättchen"),
            Number(Tile, "copies", schemas.COPIES),
            *(Choice(Tile, side, also, values=EDGES) for side, also in SIDES.items()),
            Choice(Tile, "resource", "ресурс, risorsa, rohstoff, ressource"),
            Choice(Tile, "lair", "логово, tana, bau", values=CREATURES),
            Ticks(Tile, "signs", SIGNS, choices=choices.creatures, values=CREATURES),
        ]


class Leaders(SetSchema):
    what, title, model = "leaders", _("leaders"), Leader
    needed = identifying = ("number",)
    can_remove = False

    def rows(self) -> QuerySet[Any]:
        return super().rows().order_by("number")

    def make_columns(self) -> list[Column]:
        return [
            Number(Leader, "number", "no, nr, n, номер, numero, nummer"),
            TranslatedName(Leader, "name", f"{schemas.NAME}, leader, лидер, capo, anführer"),
            Icon(Leader, "icon", schemas.ICON, self.set),
            Ticks(Leader, "base", choices=choices.powers),
            Ticks(Leader, "special", choices=choices.powers),
            Switch(Leader, "special_replaces"),
            Choice(Leader, "cost", "цена, стоимость, costo, kosten"),
        ]


class ExplorerKit(Kit):
    game = content.GAME
    schemas = [Tiles, Leaders]

    def contents(self, content_set: ContentSet) -> list[tuple[str, QuerySet[Any]]]:
        return [
            ("tiles", Tile.objects.filter(set=content_set)),
            ("leaders", Leader.objects.filter(set=content_set)),
        ]

    def remarks(self, content_set: ContentSet) -> list[str]:
        made: Counter[str] = Counter()
        for tile in Tile.objects.filter(set=content_set):
            made[tile.resource] += tile.copies
        sources = ", ".join(f"{name} {made[cube]}" for cube, name in choices.cubes())
        remark = _("Sources of each resource: %(sources)s. With few of one kind, games run long.")
        return [remark % {"sources": sources}]
