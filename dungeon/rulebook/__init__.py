"""The players' rule reference, for the rules page and the docs."""

from dungeon.rulebook.board import TERRAIN, TURNS
from dungeon.rulebook.characters import CHARACTERS
from dungeon.rulebook.fights import FIGHTS
from dungeon.rulebook.items import CAPTIVES, THEFT, THINGS
from dungeon.rulebook.leaving import LEAVING
from waystation.engine.text import _

INTRODUCTION = _(
    "A dungeon crawl that never ends. Walk up as your character from the live game, with your real "
    "weapon and armour, explore a board that other parties share, and take your loot and your "
    "wounds back with you. This is an unofficial fan adaptation, not endorsed by the owners of the "
    "setting or the authors of the rulebook."
)
SECTIONS = [CHARACTERS, TURNS, FIGHTS, THINGS, CAPTIVES, THEFT, LEAVING, TERRAIN]
