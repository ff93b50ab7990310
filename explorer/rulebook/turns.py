"""The rules of the start, the draft, a turn and the end."""

from explorer.rulebook.numbers import _
from waystation.engine.lobby import RULING_ON_ABSENCE
from waystation.engine.rulebook import Rule

SETTING_OUT = [
    Rule(
        "EXP-1",
        ruling=_(
            "{fewest} to {most} play. Every party starts on the village, a crossroads that no "
            "creature may enter, with {starting_resources} resources, in pairs of random kinds. "
            "There are {kinds} kinds: wood, stone, grain, iron, herbs and gold. The supply never "
            "runs out."
        ),
        adjustable=True,
    ),
    Rule(
        "EXP-2",
        _("Your resources stay behind your screen. Everybody can see your fame."),
        ruling=_(
            "Their number is secret too. So you are asked to bid, or to finish your turn, even "
            "when you have no real choice."
        ),
    ),
    Rule(
        "EXP-51",
        ruling=_(
            "Whoever sits down has a place in the next game, people before bots, and any of them "
            "can begin it. The first to have sat down is the first player. A game that begins with "
            "a bot is practice, and pays no prize. A game among bots alone is called off when a "
            "person wants to play."
        ),
    ),
]
DRAFT = [
    Rule(
        "EXP-3",
        _(
            "The {leaders} leaders are shuffled, and the first player gets {spare} more of them "
            "than there are players. Of the others, {face_down} are laid face down, and the "
            "remainder face up."
        ),
    ),
    Rule(
        "EXP-4",
        _(
            "Going left, each player secretly keeps one leader and hands on the rest. That leaves "
            "{last_hand} for the last player, whose {spare} spare cards are laid face down."
        ),
    ),
    Rule(
        "EXP-5",
        _(
            "When the cards reach you, you may bid one or more resources for a face-up leader "
            "instead. Anybody who has no leader yet may bid more."
        ),
        ruling=_(
            "The bidding goes on until all the others have passed on the highest bid, so a "
            "player who passed may come back in. Only the number is announced. The winner alone "
            "pays, to the supply, and sits out the rest of the draft. If you are outbid, you "
            "choose again. Every card left in the hand goes face down. A trophy can pay for a bid."
        ),
    ),
    Rule(
        "EXP-56",
        ruling=_(
            "All who may outbid are asked at once, and the first higher bid asks the others anew. "
            "The leader is the winner’s as soon as all have passed. The next player chooses while "
            "the winner pays."
        ),
    ),
]
TURN = [
    Rule(
        "EXP-6",
        _(
            "The leaders are called from 1 to {leaders}. When yours is called, it is shown and you "
            "take your turn."
        ),
    ),
    Rule(
        "EXP-16",
        _(
            "Your leader changes how you lay, move or collect. Its special power costs one cube of "
            "the kind on its card, which you must already hold as your turn begins."
        ),
        ruling=_(
            "An immunity lasts from the showing of your leader until the round ends, except for "
            "the Ranger’s."
        ),
    ),
    Rule(
        "EXP-55",
        ruling=_(
            "Your turn begins on the base power, with no question. You may pay for the special "
            "power until you move your party or a creature, or collect. A power that lays more "
            "tiles must be paid for before you lay one. Only if the master has made a leader whose "
            "two powers draw different numbers of tiles are you asked first."
        ),
    ),
    Rule(
        "EXP-7",
        _(
            "Draw a tile and add it anywhere beside the map, turned as you like. Wherever it "
            "touches another tile, plain must meet plain, forest must meet forest, and road must "
            "meet road."
        ),
    ),
    Rule(
        "EXP-8",
        _(
            "A tile that makes a resource may not lie next to another such tile, nor a goblin den "
            "next to another den."
        ),
        ruling=_("Tiles that meet only at a corner are not neighbours."),
    ),
    Rule(
        "EXP-9",
        _(
            "If the tile has no legal place, it returns to the bag. You draw no other, and go on "
            "to move."
        ),
    ),
    Rule(
        "EXP-10",
        _("A den, a graveyard or the lair arrives with its goblin, spectre or dragon on it."),
    ),
    Rule(
        "EXP-11",
        _(
            "You must then move 1 to {steps} tiles, never diagonally, and never back onto the tile "
            "where your turn began."
        ),
        ruling=_("A party that has no legal step stays where it is."),
    ),
    Rule("EXP-12", _("Only one of your steps in a turn may cross a forest edge.")),
    Rule("EXP-13", _("A tile has room for any number of parties and cubes.")),
    Rule(
        "EXP-14",
        _(
            "To step onto a creature’s tile you must appease it. The Cleric and the Warrior need "
            "not appease what they can attack, nor the Hobbit and the Ranger while they are immune."
        ),
    ),
    Rule(
        "EXP-15",
        _(
            "Where you stop, take one cube: either one that lies there, or one from the supply of "
            "the kind that the tile makes. The dragon’s lair gives two from the supply."
        ),
        ruling=_(
            "In a set whose lair makes nothing, it is laid with a hoard of {hoard} random cubes, "
            "and gives two of those that lie in it."
        ),
        adjustable=True,
    ),
    Rule(
        "EXP-36",
        _(
            "You may give up all collecting, with every power that adds to it, to hand in one "
            "resource of each kind for 1 fame."
        ),
        ruling=_(
            "Trophies can stand in for at most {most_trophies} of the kinds, and only for one that "
            "you lack. You cannot trade after appeasing, or in the turn in which you take a "
            "trophy. All that a leader takes where it stops counts as collecting, and so do "
            "robbing and swapping."
        ),
        adjustable=True,
    ),
    Rule(
        "EXP-58",
        ruling=_(
            "Where everybody can see that you have no choice, the table acts for you: it takes a "
            "further cube that is all you have left to do, and it flees by your only way out, "
            "unless you must appease a creature there."
        ),
    ),
]
END = [
    Rule(
        "EXP-37",
        _(
            "When everybody has had a turn, the round is over. All {leaders} leaders are gathered, "
            "and whoever held the highest is the new first player."
        ),
    ),
    Rule(
        "EXP-38",
        ruling=_(
            "The game ends with the round in which somebody reaches {fame_to_win} fame, or else "
            "with round {last_round}. The most fame wins. A tie goes to the most kinds of "
            "resource, with trophies standing in, then to the most resources, and then to whoever "
            "traded for that fame first. If nobody did, the game is a draw. Once the bag is empty, "
            "turns go on without laying."
        ),
        adjustable=True,
    ),
    Rule(
        "EXP-52",
        ruling=_(
            "You may leave the game at any time. Your party and resources leave the map, and the "
            "others play on. The last player left wins, by concession."
        ),
    ),
    Rule("EXP-54", ruling=RULING_ON_ABSENCE),
    Rule(
        "EXP-53",
        ruling=_(
            "The master may correct fame, a screen or a party’s place, and remove a goblin. The "
            "master may also end the game as it stands, or call it off with no winner. Closing the "
            "table calls it off."
        ),
    ),
]
