"""Heraldry: the realms' colours, crests and skylines."""

from math import ceil

from duel.rules.cards import Hazard, Hue, Realm
from waystation.engine.text import _
from waystation.pdf.pen import WHITE, Box, Pen, tint
from waystation.prints.parts import Look

LOOK = Look(_("Duel of Realms"), "#6b1f35", "castle")
INKS = {
    Hue.BROWN: "#633a18",
    Hue.GREEN: "#1c5c30",
    Hue.YELLOW: "#8f6200",
    Hue.PURPLE: "#472b86",
    Hue.BLUE: "#1b4c85",
    Hue.RED: "#8f2117",
    Hue.BLACK: "#1c1c22",
    Hue.WHITE: "#5d6575",
}
SPELL_INK, CREDIT_INK = "#17506e", "#8a5f08"
SHIELD = "M8 2h84v48q0 34-42 49Q8 84 8 50z"


def _pines(ground: int, height: int, step: int, start: int) -> str:
    path = f"M-30 {ground}"
    for nth in range(ceil(220 / step)):
        x, tall = start + nth * step, height * (0.7 + 0.15 * (nth * 7 % 3))
        path += f"L{x - step / 2} {ground}L{x - step / 5} {ground - tall * 0.45}h{-step / 6}"
        path += f"L{x} {ground - tall}L{x + step * 0.37} {ground - tall * 0.45}h{-step / 6}"
    return f"{path}V100H-30z"


# Far, then near, in a picture of 200 by 100.
SKYLINES: dict[str | None, tuple[str, str]] = {
    Hazard.CAVES: (
        "M0 62l22-30 14 16 26-36 24 34 12-12 20 24 26-42 30 40 12-12 14 18V100H0z",
        "M0 84l30-22 20 14 34-18 30 20 30-16 28 16 28-12V100H0z",
    ),
    Hazard.THORNS: (_pines(72, 44, 18, -4), _pines(92, 40, 26, 4)),
    Hazard.HEAT: (
        "M0 66Q40 44 84 62l22-26 26 28Q166 50 200 60V100H0z",
        "M0 80Q50 62 104 80T200 74V100H0z",
    ),
    None: (
        "M0 70Q46 54 92 66V44h5v4h5v-4h5v24Q150 56 200 68V100H0z",
        "M0 86Q60 72 110 84T200 80V100H0z",
    ),
    "battlefield": (
        "M0 68Q60 58 110 66T200 62V100H0zM38 66V34l16 5-14 6v21zM150 64V28l18 6-16 6v24z",
        "M0 86Q50 78 100 84T200 82V100H0zM76 84l9-26h2l-9 26zM118 86l-8-22h2l8 22z",
    ),
    "castle": (
        "M30 100V40h6v5h6v-5h6v5h6v-5h6v22h22V26l18-20 18 20v36h22V40h6v5h6v-5h6v5h6v-5h6v60z",
        "M0 100V82h10v-6h10v6h20v-6h10v6h20v-6h10v6h40v-6h10v6h20v-6h10v6h20v-6h10v6h10v18z",
    ),
}


def scenery(pen: Pen, box: Box, skyline: str | None, ink: str) -> None:
    scale = max(box.width / 200, box.height / 100)
    with pen.within(box), pen.at(box.middle[0] - 100 * scale, box.bottom - 100 * scale, scale):
        for path, strength in zip(SKYLINES[skyline], (0.09, 0.2), strict=True):
            pen.path(path, tint(ink, strength))


def shield(pen: Pen, box: Box, icon: str, ink: str) -> None:
    with pen.square(box):
        pen.path(SHIELD, WHITE, ink, 110 / box.width)
    pen.picture(icon, box.inset(box.width * 0.2)._replace(top=box.top + box.height * 0.13), ink)


def crest(pen: Pen, box: Box, realm: Realm) -> None:
    shield(pen, box, realm.icon, INKS[realm.hue])


def arms(pen: Pen, box: Box) -> None:
    shield(pen, box.inset(10), LOOK.emblem, tint(LOOK.ink, 0.75))
