"""The rules of the creatures."""

from explorer.rulebook.numbers import _
from waystation.engine.rulebook import Rule

CREATURES = [
    Rule(
        "EXP-17",
        _(
            "Whoever holds leader {controller} controls the creatures, and moves them either "
            "before or after their own party’s turn. They have one move for each player, and one "
            "for each kind of creature in play."
        ),
        ruling=_(
            "The moves are counted when the creatures begin, and a banished spectre is not in "
            "play. Moves may be left unused."
        ),
    ),
    Rule(
        "EXP-18",
        _("A move takes one creature to a neighbouring tile, across any kind of edge."),
        ruling=_(
            "It may not be a tile with another creature. A spectre or dragon that is forced to "
            "move may take a goblin’s tile, and the goblin leaves by EXP-28. If it has no legal "
            "tile, it stays where it was."
        ),
    ),
    Rule(
        "EXP-19",
        _(
            "No creature goes back to a tile that it has stood on in this round, though another of "
            "its kind may go there."
        ),
        ruling=_("This holds however it is moved, the dark call included."),
    ),
    Rule(
        "EXP-20",
        _(
            "A creature cannot enter a tile with a sign against its kind, or with a party that is "
            "immune to it."
        ),
    ),
    Rule(
        "EXP-21",
        _(
            "On entering a tile, a creature attacks each of its controller’s opponents there. What "
            "they lose is drawn blind from behind their screens. Each of them then flees to a "
            "neighbouring tile."
        ),
        ruling=_(
            "The controller’s own party is never attacked once leader {controller} is shown, but "
            "appeases like any other. A flight may cross any forest edge."
        ),
    ),
    Rule(
        "EXP-22",
        _("If you flee onto another creature, you must appease it and flee on."),
        ruling=_(
            "One flight never visits a tile twice, and a party with nowhere left to go stays. If "
            "you are immune to that creature, your flight ends there, and if you can attack it, "
            "you do."
        ),
    ),
    Rule(
        "EXP-57",
        ruling=_(
            "Parties that are attacked together flee at the same time. If a creature stands beside "
            "their tile, they flee one by one, in the order of their seats."
        ),
    ),
    Rule(
        "EXP-23",
        _(
            "Appeasing costs as much as that creature’s attack, but you pick what to lose. You may "
            "end your move on its tile, or go further, but you collect nothing where you stop."
        ),
        ruling=_(
            "You may then take one free step, on top of any steps that you have left. It obeys "
            "EXP-11 and EXP-12, and may not lead to a creature that you have already appeased in "
            "this turn."
        ),
    ),
    Rule("EXP-24", _("A goblin takes {goblin} resource, which is left on the tile.")),
    Rule("EXP-25", _("A spectre takes {spectre}, which are left on the tile.")),
    Rule(
        "EXP-26",
        _(
            "The dragon takes {dragon}. The controller picks one to go to the lair, and the others "
            "are left on the tile."
        ),
        ruling=_("If it gets fewer, one still goes to the lair."),
    ),
    Rule(
        "EXP-27",
        _(
            "A trophy that is lost to a creature turns back into a goblin, which the controller "
            "moves to a neighbouring tile before its owner flees. A trophy that is carried to the "
            "lair turns into a goblin there."
        ),
    ),
    Rule(
        "EXP-28",
        _(
            "Two creatures never share a tile. When a goblin would, the controller moves it to a "
            "neighbouring tile that has no creature, and it attacks any party there. If there is "
            "no such tile, it passes through an occupied one and tries again. If the whole map has "
            "no room, it is removed."
        ),
        ruling=_(
            "If signs, immune parties or the village bar every way, it goes to the nearest tile "
            "that it may enter."
        ),
    ),
    Rule(
        "EXP-29",
        _("A goblin in the lair gives way, by EXP-28, when the dragon is called home."),
        ruling=_("So does a goblin in a graveyard, when a spectre is called there."),
    ),
    Rule(
        "EXP-30",
        _(
            "A creature may not follow a party that it has attacked in this round. It may still "
            "attack other parties, and other creatures may attack that one."
        ),
        ruling=_(
            "It may not enter that party’s tile however it is moved, and whoever else is there."
        ),
    ),
    Rule(
        "EXP-31",
        _(
            "The goblins stir. With the base power, one move puts a new goblin in every den that "
            "has no creature, and it attacks any party there. None comes to a den with a party "
            "that is immune to goblins."
        ),
    ),
    Rule(
        "EXP-32",
        _(
            "The dark call. With the special power, one move sends spectres that are in play to "
            "graveyards and the dragon to its lair, as many of them as the controller likes. They "
            "attack any party there. If that party is immune, the creature goes to a neighbouring "
            "tile, and attacks any party on that one."
        ),
        ruling=_(
            "They answer one at a time, and a spectre or dragon that holds the tile must be called "
            "away first."
        ),
    ),
    Rule(
        "EXP-33",
        _(
            "The Hobbit, on its base power, is immune to every creature. The Cleric is immune to "
            "spectres. The Warrior is immune to goblins, and on its special power to the dragon as "
            "well."
        ),
    ),
    Rule(
        "EXP-34",
        _(
            "If you must lose more than you have, you lose it all, and everybody is shown your "
            "empty screen."
        ),
    ),
    Rule(
        "EXP-35",
        ruling=_(
            "Before leader {controller} is shown, or if nobody holds it, the controller’s choices "
            "are made by the player on the victim’s right. That keeps its holder secret."
        ),
    ),
]
