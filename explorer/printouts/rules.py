"""The rules on one page, with the default settings."""

from explorer.rulebook.numbers import _
from waystation.prints.summaries import Topic

POINTS = {
    _("Setting out"): [
        _(
            "{fewest} to {most} play. Put the tiles in a bag, and every party on the village, "
            "which no creature may enter. Each player gets {starting_resources} resources, in "
            "pairs of random kinds, and keeps them behind a screen."
        ),
        _(
            "In each round you choose leaders, and then take turns. Whoever held the highest "
            "leader is the next first player."
        ),
    ],
    _("Choosing leaders"): [
        _(
            "Shuffle the {leaders} leaders. The first player takes {spare} more than there are "
            "players. Lay {face_down} of the others face down, and the rest face up."
        ),
        _(
            "Going left, each secretly keeps one and hands on the rest. What is left goes face "
            "down."
        ),
        _(
            "Instead, you may bid resources for a face-up leader. Anybody with no leader may bid "
            "more, and only the winner pays. If you are outbid, choose again."
        ),
    ],
    _("Your turn"): [
        _(
            "Call the leaders from 1 to {leaders}. At yours, show it: you have its base power. "
            "Before you move, you may pay one cube for the special power too. An immunity lasts "
            "for the rest of the round."
        ),
        _(
            "Lay: draw a tile and add it to the map, so that plain meets plain, forest meets "
            "forest and road meets road. Two tiles that make resources may not be neighbours, nor "
            "two dens. With no legal place, it goes back in the bag."
        ),
        _(
            "A den, a graveyard or the lair arrives with its creature. A lair that makes nothing "
            "gets a hoard of {hoard} cubes, drawn blind."
        ),
        _(
            "Move 1 to {steps} tiles, never diagonally, and never back to where you began. Only "
            "one step may cross a forest edge."
        ),
        _(
            "To step onto a creature, appease it: give up what it would take, choosing the cubes "
            "yourself. You may then take one free step, and collect nothing."
        ),
        _(
            "Collect one cube where you stop: one that lies there, or one that the tile makes. The "
            "lair gives two of what it makes, or else two of its hoard."
        ),
        _(
            "In place of collecting, you may hand in one resource of each kind for 1 fame. "
            "Trophies stand in for at most {most_trophies} of the kinds, but you cannot trade in "
            "the turn in which you take one."
        ),
    ],
    _("The creatures"): [
        _(
            "Leader {controller} moves them, before or after its own turn. It has one move for "
            "each player, and one for each kind of creature in play."
        ),
        _(
            "A move takes a creature to a neighbouring tile. It may not have another creature, a "
            "sign against its kind or an immune party, nor be one that it has stood on in this "
            "round."
        ),
        _(
            "It attacks each opponent there, and may not follow them in that round. A goblin takes "
            "{goblin} resource, a spectre {spectre} and the dragon {dragon}, drawn blind. They "
            "stay on the tile, but one of the dragon’s goes to the lair. A lost trophy is a goblin "
            "again."
        ),
        _(
            "The victim flees to a neighbouring tile. If a creature is there, appease it and flee "
            "on."
        ),
        _(
            "For one move, stirring puts a new goblin in every den that has no creature. For one "
            "move, the dark call sends spectres to graveyards and the dragon to its lair. They "
            "attack any party there."
        ),
        _(
            "A leader that can attack a creature does so by entering its tile. A goblin becomes a "
            "trophy, a spectre goes to an empty graveyard or off the map, and the dragon is driven "
            "to a neighbouring tile."
        ),
    ],
    _("The end"): [
        _(
            "The game ends with the round in which somebody reaches {fame_to_win} fame, or with "
            "round {last_round}. The most fame wins, then the most kinds of resource, then the "
            "most resources, and then whoever gained that fame first."
        )
    ],
}
TOPICS = [Topic(title, points) for title, points in POINTS.items()]
