"""The printouts' colours, and the symbols that are drawn on tiles and in the key."""

from explorer.rules.names import CREATURES, RESOURCES
from explorer.rules.setup import Kind, Resource
from waystation.engine.text import _
from waystation.pdf.pen import BLACK, WHITE, Box, Pen, tint
from waystation.prints.parts import Look

LOOK = Look(_("Carcadel"), "#24532f", "compass")
RESOURCE_INKS = {
    Resource.WOOD: "#7a4216",
    Resource.STONE: "#545a66",
    Resource.GRAIN: "#7d6a10",
    Resource.IRON: "#2f3b55",
    Resource.HERBS: "#14705a",
    Resource.GOLD: "#a36400",
    Resource.TROPHY: "#8c1f2f",
}
CREATURE_INKS = {Kind.GOBLIN: "#3f5210", Kind.SPECTRE: "#2b2468", Kind.DRAGON: "#a3170b"}
TIMBER = "#6b4a1c"


def source(resource: Resource, pen: Pen, box: Box) -> None:
    ink = RESOURCE_INKS[resource]
    with pen.square(box):
        pen.circle(50, 50, 47, tint(ink, 0.08), ink, 4)
        pen.picture(RESOURCES[resource].icon, Box(18, 18, 64, 64), ink)


def landmark(icon: str, pen: Pen, box: Box) -> None:
    with pen.square(box):
        pen.path("M4 96V46a46 42 0 0 1 92 0v50z", WHITE, BLACK, 4)
        pen.picture(icon, Box(16, 21, 68, 68), "#4a3a45")


def sign(kind: Kind, pen: Pen, box: Box) -> None:
    with pen.square(box):
        pen.path("M44 70h12v30H44z", tint(TIMBER, 0.4), TIMBER, 3)
        pen.rect(Box(12, 4, 76, 74), WHITE, TIMBER, 4, radius=8)
        pen.picture(CREATURES[kind].icon, Box(20, 11, 60, 60), CREATURE_INKS[kind])
        for colour, width in ((WHITE, 9), ("#d61f0e", 5)):
            pen.path("M9 74L91 8", line=colour, width=width)


def compass(pen: Pen, box: Box) -> None:
    pen.picture(LOOK.emblem, box.inset(10), tint(LOOK.ink, 0.55))
