"""The rules of characters and parties."""

from dungeon.rulebook.numbers import _
from dungeon.rules.setup import DEFAULTS
from waystation.engine.rulebook import Rule
from waystation.engine.text import ngettext

CHARACTERS = [
    Rule(
        "DUN-1",
        _(
            "Your sheet lists race, class, hits, and modifiers for attack and defence. It may add "
            "the theft skill, personal spells or noble birth."
        ),
        ruling=_(
            "The classes are warrior, mage, priestess, ranger and rogue. You start with {hits} "
            "hits, attack {attack} and defence {defence}. The sheet is kept between delves, and "
            "editing it is up to the master."
        ),
        adjustable=True,
    ),
    Rule("DUN-2", _("A figure marks your place on the board, and a die shows your hits.")),
    Rule(
        "DUN-3",
        _("A party has at most {most} players."),
        ruling=_(
            "Parties that share a tile can merge, and a member can split off, before the party’s "
            "move; DUN-30 still applies. Of the members left, the first to have entered makes the "
            "party’s decisions, unless they pass the lead on."
        ),
    ),
    Rule(
        "DUN-4",
        _("To strike a monster you need a real weapon with you at the table."),
        ruling=_(
            "You state your real gear as you enter, and the master may correct it. The desk sees "
            "what you stated beside all that you earn. A weapon on a card is no substitute. "
            "Unarmed, you can still use spells and scrolls."
        ),
    ),
    Rule(
        "DUN-5",
        _("Real armour gives extra hits here, whether you wear it or carry it."),
        ruling=_(
            "Light gives {light}, medium {medium} and heavy {heavy}. Harm takes these before your "
            "own."
        ),
        adjustable=True,
    ),
    Rule(
        "DUN-6",
        _(
            "A priestess with a real whip, or a mage with a real staff or wand, is one hit "
            "stronger. A warrior gains nothing from them."
        ),
        ruling=_(
            "Such an item is a real weapon, and its blows take 1 extra hit. The master may make "
            "the bonus +1 to attack or 1 extra hit of health instead."
        ),
        adjustable=True,
    ),
    Rule(
        "DUN-7",
        _("Mages can use their spells, scrolls and artifacts from the live game."),
        ruling=ngettext(
            "A personal spell can be cast once, and comes back as DUN-67 says.",
            "A personal spell can be cast {count} times, and comes back as DUN-67 says.",
            DEFAULTS.spell_uses,
        ),
        adjustable=True,
    ),
    Rule(
        "DUN-8",
        _("A ranger has +{bonus} on every attack roll and every defence roll."),
    ),
    Rule(
        "DUN-93",
        ruling=_(
            "Each other class has a gift. A warrior regains up to {regains} hits, but no armour, "
            "whenever the party wins a fight. A rogue may avoid any monster that they draw, on a "
            "roll of {slips} or more. A caster with no spell on the sheet is lent one: a mage the "
            "set’s first that wounds a monster, and a priestess its first that heals."
        ),
        adjustable=True,
    ),
    Rule("DUN-9", _("A drow of noble birth can levitate unaided.")),
    Rule(
        "DUN-69",
        ruling=_(
            "You choose your race and class yourself, once. A new rogue starts with the theft "
            "skill at +0."
        ),
        adjustable=True,
    ),
    Rule(
        "DUN-70",
        ruling=_(
            "Personal spells are for mages and priestesses only. Any class can read a scroll or "
            "use an artifact."
        ),
    ),
    Rule(
        "DUN-71",
        ruling=_(
            "A party that enters as “gathering” takes in newcomers at its entrance until it first "
            "explores or rolls to travel. Newcomers are shown whether it has room for their "
            "treasure. Any other merger needs both leaders to agree, can be proposed to a party "
            "once a turn, and fails if the joint treasure would break DUN-30."
        ),
    ),
    Rule(
        "DUN-78",
        ruling=_(
            "A guest who plays without a character of the live game starts every delve unhurt, "
            "even after a fall."
        ),
    ),
]
