"""The players' rule reference, for the rules page and for docs/rules/dungeon.md.

After a change, run: python -m dungeon.rules.reference > docs/rules/dungeon.md
"""

import sys

from dungeon.rules.reference_delving import CHARACTERS, FIGHTS, TURNS
from dungeon.rules.reference_haul import CAPTIVES, LEAVING, THEFT, THINGS
from waystation.engine.rulebook import Rule, Section, markdown
from waystation.engine.text import _

TITLE = _("The Underdark: rules")
INTRODUCTION = _(
    "A dungeon crawl that never ends. Walk up as your character from the live game, with your real "
    "weapon and armour, explore a board that other parties share, and take your loot and your "
    "wounds back with you. This is an unofficial fan adaptation, not endorsed by the owners of the "
    "setting or the authors of the rulebook."
)

TERRAIN = Section(
    _("Terrain"),
    [
        Rule(
            "DUN-52",
            ruling=_(
                "When the tile rules a card out, the screen gives the reason, and the card is "
                "discarded without replacement. A party enters a hazard only if each member has a "
                "way to cross it. A single boat holds everyone, and is the only way across for "
                "captives. Whether magic can help depends on the tile that you are stepping off."
            ),
        ),
        Rule(
            "DUN-53",
            _("Acid lake. You must levitate to cross. It rules out treasure and water monsters."),
        ),
        Rule(
            "DUN-54",
            _(
                "Magma. You need stoneskin or levitation to cross. It rules out resources and "
                "water monsters."
            ),
        ),
        Rule(
            "DUN-55",
            _(
                "Underground lake. You need a boat or levitation to cross. It rules out resources, "
                "and land monsters leave you alone."
            ),
            ruling=_("Every monster is a land monster unless it is marked water, flying or ghost."),
        ),
        Rule(
            "DUN-56",
            _(
                "Vertical shaft. You may climb up or down any distance up to the number on the "
                "tile, and return by the same route."
            ),
            ruling=_(
                "The climb follows the column of the board and counts as one step. Landing on a "
                "face-down tile explores it."
            ),
        ),
        Rule(
            "DUN-57",
            _(
                "Portal. Roll a 6 and you are flung to the closest portal. It rules out resources, "
                "treasure and alchemy."
            ),
            ruling=_(
                "Roll when your move ends here, after the tile’s cards. Only face-up portals "
                "count, by rows plus columns, and you choose between equals. With no other portal "
                "face up, there is no roll."
            ),
        ),
        Rule("DUN-58", _("Hot springs. An alchemy card drawn here is worth two.")),
        Rule("DUN-59", _("Old mines. They rule out resources.")),
        Rule(
            "DUN-60",
            _(
                "Dead zone. While Lolth is silent, every portal is one. No magic works there, and "
                "it rules out magical monsters."
            ),
            ruling=_(
                "The master starts and ends the silence. Magic means spells, scrolls and "
                "artifacts, and the gifts of DUN-6 and DUN-9."
            ),
        ),
        Rule(
            "DUN-61",
            _(
                "Ruins. They rule out resources. Each treasure drawn here, other than a special "
                "artifact, earns another: keep drawing until one appears, and discard the rest."
            ),
            ruling=_(
                "The search ends once every card has been seen. Special artifacts are those marked "
                "one of a kind."
            ),
        ),
        Rule(
            "DUN-62",
            _(
                "Araumycos. It blocks the way, and when turned up it also covers its four "
                "neighbours."
            ),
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
                "A party draws only once on each such tile in a layer, and never for waiting there."
            ),
        ),
        Rule(
            "DUN-65",
            _("Baruchie field. It rules out all monsters but flyers and worms."),
            ruling=_("Cards other than monsters work as usual."),
        ),
    ],
)

SECTIONS: list[Section] = [CHARACTERS, TURNS, FIGHTS, THINGS, CAPTIVES, THEFT, LEAVING, TERRAIN]


def as_markdown() -> str:
    return markdown(TITLE, INTRODUCTION, SECTIONS)


if __name__ == "__main__":
    sys.stdout.buffer.write(as_markdown().encode())
