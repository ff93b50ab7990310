"""The rules of creatures, realms, spells and victory."""

from duel.rulebook.numbers import _
from waystation.engine.rulebook import Rule

CREATURES = [
    Rule(
        "DUEL-27",
        _(
            "You play a creature into your realm, and put its credits on it. In that turn it can "
            "attack, but not move."
        ),
        ruling=_(
            "The opening creatures of whoever starts cannot move in the first turn either. That "
            "player may still play another."
        ),
    ),
    Rule(
        "DUEL-28",
        _("You may keep no more than {in_a_realm} creatures in your realm."),
        ruling=_(
            "The opening may exceed this. While {in_a_realm} or more of yours are there, no other "
            "can be played or moved into it. Your castle is a field apart, with no limit."
        ),
    ),
    Rule(
        "DUEL-29",
        ruling=_(
            "A creature attacks an enemy in its own field. The target loses as many credits as the "
            "attacker has, changed by DUEL-35, DUEL-36 and spells but never below 0, and it does "
            "not strike back. A creature that steps from its own realm onto the battlefield is "
            "safe from attack until its owner’s next turn, though not from spells."
        ),
    ),
    Rule(
        "DUEL-30",
        _(
            "A creature that breaks a castle’s walls is inside at once, and cannot attack again in "
            "that turn."
        ),
        ruling=_(
            "Walls are attacked from the realm before them. While they are down, others may walk "
            "in. Your own creatures pass your walls freely."
        ),
    ),
    Rule(
        "DUEL-31",
        _(
            "A creature can be healed {healings} times in a duel, by as many credits as you like, "
            "up to its maximum."
        ),
        ruling=_(
            "You pay from your reserve, and its maximum is its cost. Healing by a spell counts as "
            "a healing too."
        ),
    ),
    Rule(
        "DUEL-32",
        _(
            "You may immolate a creature from your hand {immolations} times in a duel, to recover "
            "as many lost credits as it costs."
        ),
        ruling=_("They go from your discards to your reserve, as far as DUEL-26 allows."),
    ),
]
REALMS = [
    Rule(
        "DUEL-33",
        _(
            "Earth is a maze of caves. A creature that is not brown must try its luck to enter, "
            "and if that fails it stays where it is."
        ),
        ruling=_("It needs {least} or more on a die, and a failure uses up its move."),
    ),
    Rule(
        "DUEL-34",
        _("Nature is full of thorns. A creature that is not green loses 1 credit on entering."),
        ruling=_(
            "Here and in DUEL-33, entering means marching in from the battlefield. Being played "
            "there, coming from the castle and being pushed there do not count."
        ),
    ),
    Rule(
        "DUEL-35",
        _(
            "The Desert is hot. An attack made there by a creature that is not yellow is 1 weaker, "
            "though the creature loses no credit."
        ),
        ruling=_("That includes an attack on the walls, but none inside the castle."),
    ),
    Rule(
        "DUEL-36",
        _(
            "Each realm but the neutral one is 1 credit a creature stronger against one other "
            "realm, and 1 weaker against another."
        ),
        ruling=_(
            "It goes by the two creatures’ colours: green beats brown, brown beats yellow, and "
            "yellow beats green. It changes the attack and is no bonus credit. Walls and Kings "
            "have no colour."
        ),
    ),
    Rule("DUEL-37", _("Purple creatures have a bonus credit on the battlefield.")),
    Rule(
        "DUEL-38",
        _("You can pay credits to rebuild your walls."),
        ruling=_(
            "Each credit restores one, up to their first strength, but not while an enemy is "
            "inside."
        ),
    ),
]
SPELLS = [
    Rule("DUEL-41", ruling=_("You pay for a spell with experience.")),
    Rule(
        "DUEL-43",
        ruling=_(
            "A spell does what its card says, and is then discarded. It reaches any field, and "
            "cannot be cast if it would do nothing. A snared creature can neither move nor attack "
            "in its next turn. A creature is never pushed into a full realm, or out of its own."
        ),
    ),
    Rule(
        "DUEL-44",
        ruling=_(
            "A creature’s card may name a gift, as those of our Heroes and deities do. It works "
            "like a spell that costs nothing, once, when you play the creature in your turn. A "
            "creature of the opening brings no gift."
        ),
    ),
]
VICTORY = [
    Rule("DUEL-39", _("A King has {king} credits."), ruling=_("If yours has none left, you lose.")),
    Rule(
        "DUEL-40",
        _("A King can be attacked only while his realm is unguarded."),
        ruling=_(
            "The attacker must be inside his castle, and none of his creatures may be in the "
            "castle or the realm."
        ),
    ),
    Rule(
        "DUEL-42",
        ruling=_(
            "You may concede at any time. After {turns} turns each, the King with more credits "
            "wins. If they are level, the winner is whoever has struck down more credits of walls "
            "in all, and then whoever has more experience. Otherwise it is a draw."
        ),
        adjustable=True,
    ),
    Rule(
        "DUEL-46",
        ruling=_(
            "The master may correct experience, a reserve, walls, a King, and a creature’s credits "
            "or field, and may remove a creature. The master may also end the duel as it stands, "
            "or call it off with no winner. Closing the table calls it off."
        ),
    ),
]
