"""The rule reference, from the decks to the credits."""

from waystation.engine.lobby import RULING_ON_ABSENCE
from waystation.engine.rulebook import Rule, Section
from waystation.engine.text import _

DECKS = Section(
    _("Decks and cards"),
    [
        Rule(
            "DUEL-1",
            _("A deck holds exactly 60 cards."),
        ),
        Rule(
            "DUEL-2",
            _("At least 25 of them are credit cards."),
        ),
        Rule(
            "DUEL-3",
            _("No more than five of them are Heroes."),
        ),
        Rule(
            "DUEL-47",
            ruling=_(
                "A deck must be able to open (DUEL-8): it holds a creature that is no Hero, and "
                "that seven of its credit cards can pay for. A prize that is won because the "
                "other could not open (DUEL-9) waits for the master’s word."
            ),
        ),
        Rule(
            "DUEL-4",
            ruling=_(
                "Every card is a credit, a creature or a spell. A creature has a colour, and "
                "costs 1 to 8 credits. It may be a Hero, and it may bear the mark H or D, for a "
                "deity. Our Heroes all bear H. A credit card is worth 1, unless the master has "
                "made larger ones. A deck may mix colours and hold any number of one card, and it "
                "names the realm that it defends: Earth (brown), Nature (green), Desert (yellow), "
                "Neutral (purple), or one that the master has added."
            ),
        ),
        Rule(
            "DUEL-5",
            ruling=_(
                "Five fields lie in a row: your castle, your realm, the battlefield, your rival’s "
                "realm and their castle. Each castle shelters a King, behind walls of 5 credits."
            ),
            adjustable=True,
        ),
    ],
)
OPENING = Section(
    _("The opening"),
    [
        Rule(
            "DUEL-45",
            ruling=_(
                "The two who have waited longest duel next, people before bots, and either can "
                "begin. A duel that begins with a bot is practice, and pays no prize. A duel "
                "between bots is called off when a person wants to play."
            ),
        ),
        Rule(
            "DUEL-48",
            ruling=RULING_ON_ABSENCE,
        ),
        Rule(
            "DUEL-6",
            _("Both decks are checked, and then shuffled. You have no hand in your own shuffle."),
            ruling=_("Each of you picks a deck without seeing the other’s."),
        ),
        Rule(
            "DUEL-7",
            _("You start with the top eight cards, no credits, and 20 experience."),
        ),
        Rule(
            "DUEL-8",
            _(
                "Lay one to five creatures face down in your realm. You must be able to pay for "
                "them."
            ),
            ruling=_(
                "Both of you do so at once, and pay with the credit cards in your hand. No Hero "
                "may be among them. A creature turns up when it first moves, attacks, is "
                "attacked, is sacrificed or is touched by a spell. Until then its colour and "
                "credits are secret, it has no bonus, and it affects no other’s. While you have "
                "one face down, nobody else is shown the size of your hand or of your reserve."
            ),
        ),
        Rule(
            "DUEL-9",
            _(
                "If you hold no creature that you can pay for, you shuffle and draw again. If "
                "that is still so after the third shuffle, you lose."
            ),
            ruling=_("The first shuffle is one of the three. If both of you fail, it is a draw."),
        ),
        Rule(
            "DUEL-10",
            _("Agree on who starts, or leave it to a coin or a die."),
            ruling=_(
                "Each of you says what you wish. Unless you name the same player, a die decides."
            ),
        ),
    ],
)
TURNS = Section(
    _("Turns"),
    [
        Rule(
            "DUEL-11",
            ruling=_(
                "Your turn begins with drawing two cards. Whoever starts draws one fewer in the "
                "very first turn. The credit cards in your hand go to your reserve by themselves. "
                "Dead cards and lost credits are discarded, and when you must draw from an empty "
                "deck, your discards are shuffled into a new one. A large credit card goes back "
                "only once all that it is worth has been lost."
            ),
            adjustable=True,
        ),
        Rule(
            "DUEL-12",
            _("You may not play a Hero in your first turn."),
        ),
        Rule(
            "DUEL-13",
            _("In one turn you may play one creature and one spell, at most."),
        ),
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
    ],
)
CREDITS = Section(
    _("Credits and experience"),
    [
        Rule(
            "DUEL-16",
            _("You may spend no more than 8 credits in a turn."),
            ruling=_("Creatures, healing and walls all count. The opening does not."),
        ),
        Rule(
            "DUEL-17",
            _("No creature ever has more than 8 credits."),
            ruling=_("That includes its bonus."),
        ),
        Rule(
            "DUEL-18",
            _("You may sacrifice the credits on a creature, for 3 experience each."),
            ruling=_("Give up as many of its own as you like, but never its bonus."),
        ),
        Rule(
            "DUEL-19",
            _("A creature with no credits dies."),
            ruling=_(
                "Its credits are its own and its bonus together, and damage takes its own first. "
                "A blow of at least that total kills it. If it lives on its bonus alone, it dies "
                "when the bonus ends."
            ),
        ),
        Rule(
            "DUEL-20",
            _(
                "For defeating a creature you gain 10 experience for each credit struck down, or "
                "20 if it bears the mark H or D."
            ),
            ruling=_(
                "Count the credits that it had before the last blow. A spell defeats a creature "
                "as an attack does. Nobody defeats one that dies of thorns, of a sacrifice or of "
                "losing its bonus."
            ),
        ),
        Rule(
            "DUEL-21",
            _("Whenever a creature loses credits, the player gains 1 experience."),
            ruling=_(
                "That is its owner, once for each loss, the last one included. A sacrifice and "
                "the end of a bonus do not count."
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
        Rule(
            "DUEL-24",
            _("The bonus credit of a defeated creature gives experience too."),
        ),
        Rule(
            "DUEL-25",
            _("No creature has more than one bonus credit."),
        ),
        Rule(
            "DUEL-26",
            _("You cannot recover more credits than you have lost."),
            ruling=_(
                "What counts is the credits now in your discards, including those sacrificed or "
                "paid for walls."
            ),
        ),
    ],
)
