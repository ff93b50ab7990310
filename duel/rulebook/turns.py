"""The rules of turns, credits and experience."""

from duel.rulebook.numbers import _
from waystation.engine.rulebook import Rule

TURNS = [
    Rule(
        "DUEL-11",
        ruling=_(
            "Your turn begins with drawing {draw} cards. Whoever starts draws one fewer in the "
            "very first turn. The credit cards in your hand go to your reserve by themselves. Dead "
            "cards and lost credits are discarded, and when you must draw from an empty deck, your "
            "discards are shuffled into a new one. A large credit card goes back only once all "
            "that it is worth has been lost."
        ),
        adjustable=True,
    ),
    Rule(
        "DUEL-50",
        ruling=_(
            "Supplies run low, so that a siege comes to an end. After your first {full_draws} "
            "turns, you draw only one card a turn."
        ),
        adjustable=True,
    ),
    Rule(
        "DUEL-49",
        ruling=_(
            "Your turn ends by itself when everybody can see that you have nothing left to do. It "
            "never does while you have a creature face down, or hold a card that for all your "
            "rival knows you could use, or after a move, attack, healing, sacrifice or rebuilding, "
            "which you may want to take back."
        ),
    ),
    Rule("DUEL-12", _("You may not play a Hero in your first turn.")),
    Rule("DUEL-13", _("In one turn you may play one creature and one spell, at most.")),
    Rule(
        "DUEL-14",
        _("In one turn each of your creatures may move one field, and attack once."),
        ruling=_("It may do so in either order."),
    ),
    Rule(
        "DUEL-15",
        _("You may sacrifice only one creature in a turn."),
        ruling=_(
            "That is one sacrifice of credits (DUEL-18) or one immolation (DUEL-32), not both."
        ),
    ),
]
CREDITS = [
    Rule(
        "DUEL-16",
        _("You may spend no more than {spending} credits in a turn."),
        ruling=_("Creatures, healing and walls all count. The opening does not."),
    ),
    Rule(
        "DUEL-17",
        _("No creature ever has more than {most_credits} credits."),
        ruling=_("That includes its bonus."),
    ),
    Rule(
        "DUEL-18",
        _("You may sacrifice the credits on a creature, for {gain} experience each."),
        ruling=_("Give up as many of its own as you like, but never its bonus."),
    ),
    Rule(
        "DUEL-19",
        _("A creature with no credits dies."),
        ruling=_(
            "Its credits are its own and its bonus together, and damage takes its own first. A "
            "blow of at least that total kills it. If it lives on its bonus alone, it dies when "
            "the bonus ends."
        ),
    ),
    Rule(
        "DUEL-20",
        _(
            "For defeating a creature you gain {reward} experience for each credit struck down, or "
            "{double} if it bears the mark H or D."
        ),
        ruling=_(
            "Count the credits that it had before the last blow. A spell defeats a creature as an "
            "attack does. Nobody defeats one that dies of thorns, of a sacrifice or of losing its "
            "bonus."
        ),
    ),
    Rule(
        "DUEL-21",
        _("Whenever a creature loses credits, the player gains 1 experience."),
        ruling=_(
            "That is its owner, once for each loss, the last one included. A sacrifice and the end "
            "of a bonus do not count."
        ),
    ),
    Rule(
        "DUEL-22",
        _(
            "While all your creatures have one colour, each has a bonus credit. It ends when "
            "another colour joins them."
        ),
    ),
    Rule(
        "DUEL-23",
        _("A creature has a bonus credit in a realm of its own colour."),
        ruling=_("It may be either player’s realm, or its castle."),
    ),
    Rule("DUEL-24", _("The bonus credit of a defeated creature gives experience too.")),
    Rule("DUEL-25", _("No creature has more than one bonus credit.")),
    Rule(
        "DUEL-26",
        _("You cannot recover more credits than you have lost."),
        ruling=_(
            "What counts is the credits now in your discards, including those sacrificed or paid "
            "for walls."
        ),
    ),
    Rule(
        "DUEL-51",
        ruling=_(
            "When you play a creature that costs {costly} or more in your turn, you may buy the "
            "credits that your reserve lacks, for {price} experience each. They are credit cards "
            "from your deck, the smallest first, and the deck is then shuffled. They count as "
            "spent (DUEL-16)."
        ),
        adjustable=True,
    ),
]
