"""Each terrain in a square of 100: the screen's shapes, as outlines with pale fills."""

from typing import NamedTuple

from dungeon.rules.setup import Terrain
from waystation.pdf.pen import Box, Pen, tint


class Shape(NamedTuple):
    path: str
    # How much of the terrain's ink fills it. None leaves it open.
    fill: float | None = None
    width: float = 2


def _dots(*places: tuple[float, float, float]) -> str:
    return "".join(
        f"M{x - r} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0z" for x, y, r in places
    )


def _toadstool(x: int, y: int) -> list[Shape]:
    return [
        Shape(f"M{x - 4} {y}h8l2 22h-12z", 0),
        Shape(f"M{x - 19} {y + 3}q6-15 19-28 13 13 19 28-19 6-38 0z", 0.45),
        Shape(_dots((x - 7, y - 3, 2.5), (x + 1, y - 12, 2.5), (x + 8, y - 2, 2.5)), 0, 0),
    ]


INKS = {
    Terrain.ENTRANCE: "#6b4a18",
    Terrain.TUNNEL: "#6d615c",
    Terrain.ROCK: "#3c3c46",
    Terrain.ACID: "#55780a",
    Terrain.MAGMA: "#c2410c",
    Terrain.LAKE: "#1d5288",
    Terrain.SHAFT: "#463c39",
    Terrain.PORTAL: "#5a2bb0",
    Terrain.SPRINGS: "#17756a",
    Terrain.MINES: "#6c4a20",
    Terrain.DEAD_ZONE: "#26262b",
    Terrain.RUINS: "#51485e",
    Terrain.ARAUMYCOS: "#7d2a5e",
    Terrain.BARUCHIE: "#a82e22",
}
ART = {
    Terrain.ENTRANCE: (
        Shape("M16 92V48a34 36 0 0 1 68 0v44z", 0.06, 4.5),
        Shape("M30 56h40v9h5v9h5v9h4v9H16v-9h4v-9h5v-9h5z", 0.25),
        Shape("M30 65h40M25 74h50M20 83h60"),
        Shape("M50 46V26m-9 9 9-9 9 9", None, 4.5),
    ),
    Terrain.TUNNEL: (
        Shape("M14 30q8-16 30-14t16 14-22 16-24-16zM52 66q14-12 28-2t-2 20-26-18z", 0.14, 0),
        Shape("M18 72l10-5 7 6 8-2M66 24l8 8 10 1"),
        Shape(_dots((76, 48, 3.5), (83, 53, 2), (24, 54, 2.5), (48, 86, 2.5)), 0.6, 0),
    ),
    Terrain.ROCK: (
        Shape("M6 60 18 18l28-11 14 26-12 30zM54 70l28 1 13-17-2 37-28 3z", 0.2),
        Shape("M52 64 64 32 58 9l28 3 9 32-14 22zM7 66l40 2 12 26H14z", 0.36),
        Shape("M18 18l14 20 28-5M32 38 24 61M64 32l16 6 6-26M66 80l16-9"),
    ),
    Terrain.ACID: (
        Shape("M13 47Q10 20 36 14t44 6q13 13 8 37T58 88 13 47z", 0.25),
        Shape(_dots((36, 38, 11), (64, 60, 13), (66, 29, 6), (34, 67, 5.5)), 0),
        Shape("M31 36q1-4 5-4M58 58q1-5 6-5"),
    ),
    Terrain.MAGMA: (
        Shape("M6 78l22 4 16-6 22 10 28-8M28 82l-6 12M10 20l10 14-8 16M90 16 80 32l9 16", None, 3),
        Shape(
            "M50 10c4 16 22 24 22 44a22 22 0 0 1-44 0c0-8 4-14 9-19 1 6 3 9 6 10-2-13 0-25 7-35z",
            0.4,
        ),
        Shape("M51 44c3 8 11 10 11 20a12 12 0 0 1-24 0c0-8 9-10 13-20z", 0.05),
    ),
    Terrain.LAKE: (
        *(Shape(f"M13 {y}q9-11 18.5 0t18.5 0 18.5 0 18.5 0", None, 4) for y in (27, 50, 73)),
    ),
    Terrain.SHAFT: (
        Shape(_dots((50, 50, 41)), 0.25),
        Shape(_dots((50, 50, 30)), 0),
        Shape("M50 3l13 17H37zM50 97l13-17H37z", 1),
    ),
    Terrain.PORTAL: (
        Shape(_dots((50, 50, 42)), 0.12),
        Shape(
            "M50 50a5 5 0 0 1 10 0 11 11 0 0 1-22 0 17 17 0 0 1 34 0 23 23 0 0 1-46 0 "
            "29 29 0 0 1 54-15",
            None,
            4,
        ),
    ),
    Terrain.SPRINGS: (
        Shape("M11 71a39 19 0 1 0 78 0a39 19 0 1 0-78 0z", 0.2),
        *(Shape(f"M{x} 68q-10-13 0-26t0-27", None, 4) for x in (31, 50, 69)),
    ),
    Terrain.MINES: (
        Shape("M36 92l9-38M64 92l-9-38M37 84h26M40 72h20M43 62h14", None, 2.5),
        Shape("M26 40l13-14M74 40 61 26", None, 5),
        Shape("M14 26h12v66H14zM74 26h12v66H74zM8 12h84v14H8z", 0.3),
    ),
    Terrain.DEAD_ZONE: (
        Shape(_dots((50, 50, 36)), 0, 5),
        Shape("M50 27l6 17 17 6-17 6-6 17-6-17-17-6 17-6z", 0.3, 0),
        Shape("M25 75 75 25", None, 5),
    ),
    Terrain.RUINS: (
        Shape("M10 82h80v10H10zM17 28h16v54H17zM12 18h44l-6 10H12z", 0.15),
        Shape("M43 52l7 6 9-10v34H43zM68 34l8 7 8-3v44H68z", 0.15),
        Shape("M22 34v42M28 34v42M48 62v14M54 60v16M73 46v30M79 46v30", None, 1.2),
    ),
    Terrain.ARAUMYCOS: (
        Shape("M50 50Q30 44 8 14M50 50q8-24 38-40M50 50q26 4 42 34M50 50Q42 74 12 90", None, 3),
        Shape("M50 50q-4-22 0-44M50 50q6 22 2 44M50 50Q28 60 6 52M50 50q22-10 44-4", None, 3),
        Shape(_dots((50, 50, 13), (24, 31, 7), (72, 22, 6), (77, 66, 8), (30, 76, 6)), 0.15),
        Shape(_dots((50, 50, 4)), 1),
    ),
    Terrain.BARUCHIE: (*_toadstool(26, 33), *_toadstool(75, 37), *_toadstool(50, 70)),
}


def draw_terrain(pen: Pen, box: Box, terrain: Terrain) -> None:
    ink = INKS[terrain]
    with pen.square(box):
        for path, fill, width in ART[terrain]:
            pen.path(path, "" if fill is None else tint(ink, fill), ink if width else "", width)
