"""The rules of the board, the turn and the terrain."""

from dungeon.rulebook.numbers import _
from waystation.engine.rulebook import Rule

TURNS = [
    Rule(
        "DUN-10",
        _("Play is on a grid of tiles laid face down. A printed tile measures {cm} × {cm} cm."),
        ruling=_(
            "The grid is {width} × {height}, and two or more entrances lie face up on its edge. "
            "Tiles that meet only at a corner are not neighbours. Tunnels outnumber every other "
            "tile, and nobody can enter solid rock."
        ),
        adjustable=True,
    ),
    Rule(
        "DUN-11",
        ruling=_(
            "All parties play at once, each taking turns of its own, and you can enter whenever "
            "you like. On its turn a party does one thing: explore, travel, wait or leave. Before "
            "that, its members may freely give, use, steal and pick up things. During a fight they "
            "can only use cards and cast spells. The master may have parties play in turns "
            "instead, in the order in which they entered. There, a party that splits off, or that "
            "enters once the first turn is over, waits for the next round."
        ),
        adjustable=True,
    ),
    Rule(
        "DUN-12",
        _(
            "To explore, choose a face-down tile next to your party. Turn it over, move onto it "
            "and draw cards."
        ),
    ),
    Rule(
        "DUN-13",
        _(
            "When the new tile is one that you cannot enter, it remains face up, and you draw no "
            "cards."
        ),
    ),
    Rule(
        "DUN-14",
        _("To travel, roll one d6 for the party and move along face-up tiles."),
        ruling=_("You may take fewer steps than you rolled."),
    ),
    Rule(
        "DUN-92",
        ruling=_(
            "Where parties play at once with the table’s dice, a party with no face-down tile "
            "beside it can tap one further off. It rolls to travel, and goes as far towards that "
            "tile as the roll allows, stopping short of a portal or Araumycos. If it arrives, it "
            "spends its next turn exploring that tile."
        ),
    ),
    Rule("DUN-15", _("Tiles that are already face up give no cards, except under DUN-64.")),
    Rule(
        "DUN-16",
        _("One turn after getting stuck in a dead end, the whole party falls (DUN-29)."),
        ruling=_(
            "You are stuck when you can reach neither an entrance nor a face-down tile; the chance "
            "of a portal’s throw does not count. You get a warning, then one turn to find a way "
            "out, even if you were due to miss it."
        ),
    ),
    Rule(
        "DUN-17",
        _(
            "A new layer is laid when no tile is left to turn up or the cycle ends: the tiles go "
            "face down and are shuffled."
        ),
        ruling=_(
            "Only tiles that can be reached from an entrance without special means count as left. "
            "DUN-16 is settled before the shuffle. The master ends a cycle by timer or by button, "
            "and where parties play in turns an encounter finishes first. Entrances and occupied "
            "tiles keep their places, Araumycos gives back what it covered, and resources on the "
            "ground are discarded. See also DUN-88."
        ),
        adjustable=True,
    ),
    Rule(
        "DUN-83",
        ruling=_(
            "Your lantern lasts for {lantern} encounters in each delve, and a party goes by the "
            "dimmest of its members’ lanterns. Where parties play at once, a missed turn burns as "
            "much as an encounter. Once it has burnt low, you draw no more cards, but you may "
            "still travel and turn up tiles to find your way out. It never makes you fall."
        ),
        adjustable=True,
    ),
    Rule(
        "DUN-77",
        ruling=_(
            "When the master closes the table, each party leaves as though it stood on an "
            "entrance. Cards of an unfinished encounter are discarded."
        ),
    ),
]

TERRAIN = [
    Rule(
        "DUN-52",
        ruling=_(
            "When the tile rules a card out, the screen gives the reason, and the card is "
            "discarded without replacement. A party enters a hazard only if each member has a way "
            "to cross it. A single boat holds everyone, and is the only way across for captives. "
            "Whether magic can help depends on the tile that you are stepping off."
        ),
    ),
    Rule(
        "DUN-53",
        _("Acid lake. You must levitate to cross. It rules out treasure and water monsters."),
    ),
    Rule(
        "DUN-54",
        _(
            "Magma. You need stoneskin or levitation to cross. It rules out resources and water "
            "monsters."
        ),
    ),
    Rule(
        "DUN-55",
        _(
            "Underground lake. You need a boat or levitation to cross. It rules out resources, and "
            "land monsters leave you alone."
        ),
        ruling=_("Every monster is a land monster unless it is marked water, flying or ghost."),
    ),
    Rule(
        "DUN-56",
        _(
            "Vertical shaft. You may climb up or down any distance up to the number on the tile, "
            "and return by the same route."
        ),
        ruling=_(
            "The climb follows the column of the board and counts as one step. Landing on a "
            "face-down tile explores it."
        ),
    ),
    Rule(
        "DUN-57",
        _(
            "Portal. Roll a {roll} and you are thrown to the closest portal. It rules out "
            "resources, treasure and alchemy."
        ),
        ruling=_(
            "Roll when your move ends here, after the tile’s cards. Only face-up portals count, by "
            "rows plus columns, and you choose between equals. With no other portal face up, there "
            "is no roll."
        ),
    ),
    Rule("DUN-58", _("Hot springs. An alchemy card drawn here is worth two.")),
    Rule("DUN-59", _("Old mines. They rule out resources.")),
    Rule(
        "DUN-60",
        _(
            "Dead zone. While Lolth is silent, every portal is one. No magic works there, and it "
            "rules out magical monsters."
        ),
        ruling=_(
            "The master starts and ends the silence. Magic means spells, scrolls and artifacts, "
            "and the powers of DUN-6 and DUN-9."
        ),
    ),
    Rule(
        "DUN-61",
        _(
            "Ruins. They rule out resources. Each treasure drawn here, other than a special "
            "artifact, earns another: keep drawing until one appears, and discard the rest."
        ),
        ruling=_(
            "The search ends once every card has been seen. Special artifacts are those marked one "
            "of a kind."
        ),
    ),
    Rule(
        "DUN-62",
        _("Araumycos. It blocks the way, and when turned up it also covers its four neighbours."),
        ruling=_(
            "Covered tiles spread no further, and entrances are never covered. If your tile is "
            "covered under you, you can still move off it."
        ),
    ),
    Rule(
        "DUN-63",
        _("If you do gain a way into Araumycos, you meet only fungi, undead and ghosts there."),
        ruling=_("Cards other than monsters work as usual."),
    ),
    Rule(
        "DUN-64",
        _("You draw cards when you stop on Araumycos, even though it is face up."),
        ruling=_(
            "You stop wherever exploring or travelling ends, however often you have been there. "
            "Waiting and retreating draw nothing."
        ),
    ),
    Rule(
        "DUN-65",
        _("Baruchie field. It rules out all monsters but flyers and worms."),
        ruling=_("Cards other than monsters work as usual."),
    ),
]
