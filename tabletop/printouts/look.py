"""The colours of the printouts."""

from tabletop.rules.setup import Side
from waystation.engine.text import _
from waystation.prints.parts import Look

LOOK = Look(_("Skirmish"), "#29384d", "crossed-swords")
SIDE_INKS = {Side.GOOD: "#1d4f86", Side.EVIL: "#86231b"}
