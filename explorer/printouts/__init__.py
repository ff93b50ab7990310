"""The game on paper."""

from explorer.content import read_setup
from explorer.printouts import leaders, pieces, rules, tiles
from explorer.printouts.look import LOOK
from explorer.rules.setup import ExplorerSetup
from waystation.prints.folios import Folio
from waystation.prints.summaries import summary
from waystation.sets.models import ContentSet


def make_folio(setup: ExplorerSetup) -> Folio:
    printouts = [
        summary(LOOK, rules.TOPICS),
        tiles.tiles(setup),
        leaders.cards(setup),
        leaders.screens(setup),
        pieces.pieces(setup),
    ]
    return Folio(printouts, setup)


def read_folio(content_set: ContentSet) -> Folio:
    return make_folio(read_setup(content_set))
