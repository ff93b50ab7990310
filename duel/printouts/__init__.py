"""The game on paper."""

from duel.content import read_setup
from duel.printouts import cards, fields, rules
from duel.printouts.look import LOOK
from duel.rules.setup import DuelSetup
from waystation.prints.folios import Folio
from waystation.prints.summaries import summary
from waystation.sets.models import ContentSet


def make_folio(setup: DuelSetup) -> Folio:
    printouts = [
        summary(LOOK, rules.TOPICS),
        fields.fields(setup),
        fields.score_sheets(setup),
        fields.COUNTERS,
        *(cards.deck(setup, deck) for deck in setup.decks),
        cards.every_card(setup),
    ]
    return Folio(printouts, setup)


def read_folio(content_set: ContentSet) -> Folio:
    return make_folio(read_setup(content_set))
