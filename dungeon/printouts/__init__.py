"""The printable version of the game."""

from dungeon.content import read_setup
from dungeon.printouts import cards, parties, references, rules, tiles
from dungeon.printouts.look import LOOK
from dungeon.rules.setup import DungeonSetup
from waystation.prints.print_sets import PrintSet
from waystation.prints.summaries import summary
from waystation.sets.models import ContentSet


def make_print_set(setup: DungeonSetup) -> PrintSet:
    printouts = [
        summary(LOOK, rules.TOPICS),
        references.terrain_key(setup),
        tiles.tiles(setup),
        cards.cards(setup),
        references.character_sheets(setup),
        parties.party_sheet(),
        parties.figures(),
        references.COUNTERS,
    ]
    return PrintSet(printouts, setup)


def read_print_set(content_set: ContentSet) -> PrintSet:
    return make_print_set(read_setup(content_set))
