"""The rules of items, captives and theft."""

from dungeon.rulebook.numbers import _
from dungeon.rules.setup import DEFAULTS
from waystation.engine.rulebook import Rule

ITEMS = [
    Rule(
        "DUN-30",
        _(
            "The treasure limit is {one} cards for one player, {two} for a party of two and "
            "{three} for three. Items bought for the table in the live game are included, and "
            "personal spells are not."
        ),
        ruling=_(
            "Here and in the terrain rules, any card that you can hold is treasure unless it is a "
            "resource, alchemy or a captive. A party over its limit, even by losing a member, "
            "immediately discards found cards of its choice. You cannot enter with more than the "
            "limit allows."
        ),
    ),
    Rule(
        "DUN-31",
        _(
            "Each place on the body takes one item, and you have two hands: one pair of boots, and "
            "either a two-handed weapon or two one-handed ones. Give any surplus to a companion, "
            "or discard it."
        ),
        ruling=_(
            "Your real weapon, whip, staff or wand takes one hand, which leaves one for a card. A "
            "card that you brought, or that carries over, may stay in your pack with no hand for "
            "it, and then does nothing."
        ),
    ),
    Rule(
        "DUN-32",
        _(
            "A scroll, poison or antidote is gone after one use, while an artifact can be reused. "
            "You hold such a card until you spend it or leave."
        ),
    ),
    Rule(
        "DUN-33",
        _("The master cashes money and gems right away."),
        ruling=_(
            "They go to the master’s desk as you take them, and a gem can be offered there. The "
            "master may let you keep them instead. They are then treasure under DUN-30, and open "
            "to theft and loss, and what you still hold when you leave is sent to the desk."
        ),
        adjustable=True,
    ),
    Rule(
        "DUN-34",
        _(
            "Resources are put on the tile where they turn up. Their card says how they are "
            "carried."
        ),
        ruling=_("It states the number of units that one carrier can take."),
    ),
    Rule(
        "DUN-35",
        _(
            "An empty deck is replaced by shuffling the discards, which include what departing "
            "players gave up."
        ),
        ruling=_(
            "The set of cards never grows or shrinks. Cards that are cashed or certified are "
            "discarded too, but a one-of-a-kind card is held out of play for as long as its "
            "certificate is valid."
        ),
    ),
    Rule(
        "DUN-72",
        ruling=_(
            "Gear takes effect from the moment you hold it. If gear or an artifact has an effect "
            "that you set off, you can do so once a turn. A power from a used card lasts for as "
            "many of your party’s turns as the card shows, counting the present one."
        ),
    ),
    Rule(
        "DUN-74",
        ruling=_(
            "You cannot choose to give away or discard an item that you brought from the live game."
        ),
    ),
]

CAPTIVES = [
    Rule(
        "DUN-36",
        _("You may take a card that shows shackles as a captive; the rulebook calls them slaves."),
        ruling=_("If it is a monster, you must defeat it first."),
    ),
    Rule(
        "DUN-37",
        _(
            "Captives walk behind their leader in a caravan and haul loads, but never hold a "
            "weapon or an artifact."
        ),
        ruling=_("They take no place in the party. When their leader falls, they are freed."),
    ),
    Rule(
        "DUN-38",
        _(
            "However long the caravan, it adds exactly one card to the draw. A monster on that "
            "card is fought by the leader or by a guard."
        ),
        ruling=_("All of a party’s captives make one caravan."),
    ),
]

THEFT = [
    Rule("DUN-39", _("You can steal from a player on your own tile or on one next to it.")),
    Rule(
        "DUN-40",
        _("Roll a d6 and add your theft modifier, separately for each item."),
        ruling=_(
            "Only characters with the skill may try. They need {total} or more, and a roll of 1 "
            "always fails. Say first whether you want the purse or some kind of item; if your "
            "victim has none, you take another card by chance. After a failure you cannot try "
            "again that turn."
        ),
        adjustable=True,
    ),
    Rule("DUN-41", _("One theft takes all of the victim’s money and gems together.")),
    Rule(
        "DUN-42",
        _(
            "Resources are safe from thieves while someone carries them. Those left lying can be "
            "picked up by anyone, without a roll."
        ),
    ),
    Rule(
        "DUN-43",
        _("Stealing here improves your skill, just as it does in the live game."),
        ruling=_(
            "Every {thefts} thefts add 1 to the skill on your sheet, to a maximum of +{most}. A "
            "theft counts if it takes a found card that nobody has stolen before. Each victim "
            "counts once in their delve, and not at all if they have been in your party during it.",
            most=DEFAULTS.most_theft_skill,
        ),
        adjustable=True,
    ),
    Rule(
        "DUN-44",
        ruling=_(
            "Only your party and the master can look in your pack. Everyone hears of a theft that "
            "fails. One that succeeds is reported to nobody but the thief and the master."
        ),
    ),
]
