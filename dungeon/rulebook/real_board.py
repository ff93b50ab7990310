"""The rules of a table with real tiles, cards and figures."""

from dungeon.rulebook.numbers import _
from waystation.engine.rulebook import Rule

REAL_BOARD = [
    Rule(
        "DUN-94",
        ruling=_(
            "The master may open a table as a referee for a real board. Every other rule holds, "
            "the lantern and the prize included. The app knows the terrain under each party, and "
            "has no map: distances and routes are for you to see to. The master can correct that "
            "terrain. Where the app’s pack and the cards in your hand differ, the app’s counts."
        ),
        adjustable=True,
    ),
    Rule(
        "DUN-95",
        ruling=_(
            "To explore, turn up a tile and name its terrain. The app says whether you can enter. "
            "To travel, roll, move, and name the terrain that you stop on; a real die need not be "
            "typed in. To leave with your haul, stop on an entrance. The desk then chooses the "
            "city, as at any table."
        ),
    ),
    Rule(
        "DUN-96",
        ruling=_(
            "The app tells you when Araumycos, a portal, a retreat or a card changes the board, "
            "and you move the pieces. On a portal you roll, or say that no other is face up. "
            "Araumycos covers the explorer’s own tile at once, and counts for other parties when "
            "they next name a tile. After climbing a shaft, name the tile that you land on."
        ),
    ),
    Rule(
        "DUN-97",
        ruling=_(
            "Each card comes from the real deck or from the app’s, as you choose. Name a real one "
            "by its number, its code or its name. The leader is asked for every card, and a member "
            "may also enter their own."
        ),
    ),
    Rule(
        "DUN-98",
        ruling=_(
            "For the second treasure in ruins, or for loot of some kind, go through the real deck "
            "to the first such card and name it, or let the app search its own. Loot that can be "
            "only one card is not asked for."
        ),
    ),
    Rule(
        "DUN-99",
        ruling=_(
            "A card that a player names is only their word. Whatever it earns is flagged at the "
            "desk, whoever holds it by then, and so is any card that it brings. So is a prize won "
            "on tiles that a player named, and what such a tile doubles. What the crew enters is "
            "not flagged."
        ),
    ),
    Rule(
        "DUN-100",
        ruling=_(
            "A named card is taken out of the app’s deck, so the two decks are one set. If every "
            "copy is in play, or it is one of a kind and has a certificate, put it aside and draw "
            "another."
        ),
    ),
    Rule(
        "DUN-101",
        ruling=_(
            "Lay a resource card on its tile. The app remembers only the terrain, and lets any "
            "party on that terrain pick it up. Do so only if it lies on your own tile."
        ),
    ),
    Rule(
        "DUN-102",
        ruling=_(
            "You can invite any party on the same terrain, and by accepting it agrees that you "
            "share a tile. A thief may choose anybody on the board, and gives their word that the "
            "victim is within reach (DUN-39). A stolen card changes packs in the app alone."
        ),
    ),
    Rule(
        "DUN-103",
        ruling=_(
            "The leader says when the party is stuck, which ends its turn and is the warning of "
            "DUN-16. To explore, to travel, or to use a card that escapes or turns up tiles, is to "
            "say that you have found a way out."
        ),
    ),
    Rule(
        "DUN-104",
        ruling=_(
            "The master, or the leader of a party that is not stuck, says when no tile is left to "
            "turn up. Then, and at a new cycle, you shuffle the real tiles. The app discards the "
            "resources on the ground as DUN-17 and DUN-88 say, counting as under a party those "
            "that it has laid since it last moved."
        ),
    ),
    Rule(
        "DUN-105",
        ruling=_(
            "You can take back the die, terrain or card that you have just entered, until a "
            "companion moves or somebody else touches what it changed. If it would fell somebody, "
            "take from a pack or send money to the desk, a real board first asks you to "
            "confirm it, and then it stands. So does a theft that succeeds, and anything that the "
            "app has rolled or drawn. You may go on to take back your move before that."
        ),
    ),
    Rule(
        "DUN-106",
        ruling=_(
            "For a player who is skipped, the app draws from its own deck and leaves the figure "
            "where it is. A bot that takes over a character finishes the encounter, and then hands "
            "on the lead, or else ends the delve where it stands. Any other bot makes up its tiles."
        ),
    ),
]
