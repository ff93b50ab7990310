"""Pig on paper: its rules, and a counter for each bonus."""

from pig.kit import read_bonuses
from pig.rules import RULES
from waystation.engine.text import _
from waystation.prints.parts import Look, counter, counters
from waystation.prints.print_sets import PrintSet
from waystation.prints.summaries import Topic, summary
from waystation.sets.models import ContentSet

LOOK = Look(_("Pig"), ink="#7a2e4d", emblem="crown")


def read_print_set(content_set: ContentSet) -> PrintSet:
    bonuses = read_bonuses(content_set)
    rules = Topic(_("Rules"), [rule.text for rule in RULES.rules if rule.text])
    labels = [f"{one.name} {one.pot}: +{one.points}" for one in bonuses]
    pieces = [counter("laurels", label, LOOK.ink, copies=1) for label in labels]
    return PrintSet([summary(LOOK, [rules]), counters(_("One for each bonus."), pieces)], bonuses)
