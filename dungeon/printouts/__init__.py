"""The game on paper."""

from dungeon.content import read_setup
from dungeon.printouts import cards, references, rules, tiles
from dungeon.printouts.look import LOOK
from dungeon.rules.setup import DungeonSetup
from waystation.prints.folios import Folio
from waystation.prints.summaries import summary
from waystation.sets.models import ContentSet


def make_folio(setup: DungeonSetup) -> Folio:
    printouts = [
        summary(LOOK, rules.TOPICS),
        references.terrain_key(setup),
        tiles.tiles(setup),
        cards.cards(setup),
        references.character_sheets(setup),
        references.COUNTERS,
    ]
    return Folio(printouts, setup)


def read_folio(content_set: ContentSet) -> Folio:
    return make_folio(read_setup(content_set))
