"""The rules of decks and of the opening."""

from duel.rulebook.numbers import _
from waystation.engine.lobby import RULING_ON_ABSENCE
from waystation.engine.rulebook import Rule

DECKS = [
    Rule("DUEL-1", _("A deck holds exactly {deck_size} cards.")),
    Rule("DUEL-2", _("At least {fewest_credits} of them are credit cards.")),
    Rule("DUEL-3", _("No more than {most_heroes} of them are Heroes.")),
    Rule(
        "DUEL-47",
        ruling=_(
            "A deck must be able to open (DUEL-8): it holds a creature that is no Hero, and that "
            "{payers} of its credit cards can pay for. A prize that is won because the other could "
            "not open (DUEL-9) waits for the master’s approval."
        ),
    ),
    Rule(
        "DUEL-4",
        ruling=_(
            "Every card is a credit, a creature or a spell. A creature has a colour, and costs 1 "
            "to {most_credits} credits. It may be a Hero, and it may bear the mark H or D, for a "
            "deity. Our Heroes all bear H. A credit card is worth 1, unless the master has made "
            "larger ones. A deck may mix colours and hold any number of one card, and it names the "
            "realm that it defends: Earth (brown), Nature (green), Desert (yellow), Neutral "
            "(purple), or one that the master has added."
        ),
    ),
    Rule(
        "DUEL-5",
        ruling=_(
            "Five fields lie in a row: your castle, your realm, the battlefield, your rival’s "
            "realm and their castle. Each castle shelters a King, behind walls of {walls} credits."
        ),
        adjustable=True,
    ),
]
OPENING = [
    Rule(
        "DUEL-45",
        ruling=_(
            "The two who have waited longest duel next, people before bots, and either can begin. "
            "A duel that begins with a bot is practice, and pays no prize. A duel between bots is "
            "called off when a person wants to play."
        ),
    ),
    Rule("DUEL-48", ruling=RULING_ON_ABSENCE),
    Rule(
        "DUEL-6",
        _("Both decks are checked, and then shuffled. You cannot influence your own shuffle."),
        ruling=_("Each of you picks a deck without seeing the other’s."),
    ),
    Rule(
        "DUEL-7",
        _("You start with the top {first_hand} cards, no credits, and {experience} experience."),
    ),
    Rule(
        "DUEL-8",
        _(
            "Lay 1 to {opening} creatures face down in your realm. You must be able to pay for "
            "them."
        ),
        ruling=_(
            "Both of you do so at once, and pay with the credit cards in your hand. No Hero may be "
            "among them. A creature turns up when it first moves, attacks, is attacked, is "
            "sacrificed or is touched by a spell. Until then its colour and credits are secret, it "
            "has no bonus, and it affects no other’s. While you have one face down, nobody else is "
            "shown the size of your hand or of your reserve."
        ),
    ),
    Rule(
        "DUEL-9",
        _(
            "If you hold no creature that you can pay for, you shuffle and draw again. If that is "
            "still so after {shuffles} shuffles, you lose."
        ),
        ruling=_("The first shuffle counts too. If both of you fail, it is a draw."),
    ),
    Rule(
        "DUEL-10",
        _("Agree on who starts, or leave it to a coin or a die."),
        ruling=_("Each of you says what you wish. Unless you name the same player, a die decides."),
    ),
]
