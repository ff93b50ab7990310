"""What version 0.4.0 stored beside an older starter set. This is called through `Server.call`."""

from waystation.core.languages import translated
from waystation.engine.text import unpack
from waystation.sets.models import ContentSet
from waystation.tables.models import Table
from waystation.tables.storage import world_of
from waystation.treasury.models import Taking


def summary(dungeon, duel, explorer, tabletop):
    worlds = [
        world_of(Table.objects.get(code=code)) for code in (dungeon, duel, explorer, tabletop)
    ]
    delve, board, land, battle = worlds
    return {
        "sets": ContentSet.objects.count(),
        "played": sorted({world.setup.set_key for world in worlds}),
        "strong bots": [world.strong_bots for world in worlds],
        "gifts": delve.settings.class_gifts,
        "credit price": board.setup.settings.credit_price,
        "trophies": land.setup.settings.most_trophies,
        "revised rulings": battle.setup.revised_rulings,
        "declared": translated(unpack(Taking.objects.get(source=dungeon).declared)),
    }
