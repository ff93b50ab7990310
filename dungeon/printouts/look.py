"""The cavern's colours, and the web on every back."""

from dungeon.rules.cards import Kind
from waystation.engine.text import _
from waystation.pdf.pen import Box, Pen, tint
from waystation.prints.parts import Look

LOOK = Look(_("The Underdark"), "#3b2466", "hanging-spider")
HUES = {
    Kind.MONSTER: "#8a2118",
    Kind.TRAP: "#7a4310",
    Kind.EVENT: "#2d4f73",
    Kind.TREASURE: "#4a4458",
    **dict.fromkeys([Kind.MONEY, Kind.GEM], "#755800"),
    **dict.fromkeys([Kind.ARTIFACT, Kind.SCROLL, Kind.SPELL], "#552d94"),
    **dict.fromkeys([Kind.POTION, Kind.POISON, Kind.ANTIDOTE, Kind.ALCHEMY], "#1d6040"),
    **dict.fromkeys([Kind.RESOURCE, Kind.CAPTIVE], "#54402e"),
}


def web(pen: Pen, box: Box) -> None:
    ink = tint(LOOK.ink, 0.7)
    with pen.square(box):
        for spoke in range(8):
            with pen.at(50, 50, turn=45 * spoke):
                pen.path("M0 0V-50", line=ink, width=0.9)
                for r in (12, 22, 32, 42):
                    thread = f"M0 {-r}Q{0.3 * r} {-0.72 * r} {0.707 * r} {-0.707 * r}"
                    pen.path(thread, line=ink, width=0.6)
