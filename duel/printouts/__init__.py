"""The game on paper."""

from duel.content import read_setup
from duel.printouts import cards, fields, rules
from duel.printouts.look import LOOK
from duel.rules.setup import DuelSetup
from waystation.prints.print_sets import PrintSet
from waystation.prints.summaries import summary
from waystation.sets.models import ContentSet


def make_print_set(setup: DuelSetup) -> PrintSet:
    printouts = [
        summary(LOOK, rules.TOPICS),
        fields.fields(setup),
        fields.score_sheets(setup),
        fields.COUNTERS,
        *(cards.deck(setup, deck) for deck in setup.decks),
        cards.every_card(setup),
    ]
    return PrintSet(printouts, setup)


def read_print_set(content_set: ContentSet) -> PrintSet:
    return make_print_set(read_setup(content_set))
