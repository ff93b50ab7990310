"""The game's PDFs: a rules summary, tiles, leaders, screens and counters."""

from explorer.content import read_setup
from explorer.printouts import leaders, pieces, rules, tiles
from explorer.printouts.look import LOOK
from explorer.rules.setup import ExplorerSetup
from waystation.prints.print_sets import PrintSet
from waystation.prints.summaries import summary
from waystation.sets.models import ContentSet


def make_print_set(setup: ExplorerSetup) -> PrintSet:
    printouts = [
        summary(LOOK, rules.TOPICS),
        tiles.tiles(setup),
        leaders.cards(setup),
        leaders.screens(setup),
        pieces.pieces(setup),
    ]
    return PrintSet(printouts, setup)


def read_print_set(content_set: ContentSet) -> PrintSet:
    return make_print_set(read_setup(content_set))
