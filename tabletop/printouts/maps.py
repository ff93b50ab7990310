"""A page for each scenario, from which to lay out a real table."""

from collections.abc import Sequence
from functools import partial

from tabletop.printouts.look import LOOK, SIDE_INKS
from tabletop.rules.constants import HOLDING_RANGE
from tabletop.rules.names import SIDES
from tabletop.rules.setup import Ground, Scenario, Side
from tabletop.views.faces import ScenarioFace, TerrainFace, scenario_face
from waystation.core.languages import translated
from waystation.engine.text import _
from waystation.pdf.pen import BLACK, GREY, WHITE, Box, Pen, around, body, heading, tint
from waystation.pdf.sheets import Pages
from waystation.prints.parts import title_page
from waystation.prints.print_sets import Printout

FILLS = {
    Ground.DIFFICULT: "#dcead6",
    Ground.WALL: "#d5cdb9",
    Ground.HILL: "#efefd2",
    Ground.GAP: "#b9b4bd",
    Ground.BLOCK: "#cfd1d7",
}


def _field(pen: Pen, field: Box, shown: ScenarioFace, inch: float) -> None:
    depth = shown.zone_depth * inch
    zones = {Side.EVIL: field.cut_top(depth)[0], Side.GOOD: field.cut_top(field.height - depth)[1]}
    for side, zone in zones.items():
        pen.rect(zone, tint(SIDE_INKS[side], 0.06), SIDE_INKS[side], 0.6)
    for column in range(1, int(shown.width) + 1):
        across = field.left + column * inch
        pen.line((across, field.top), (across, field.bottom), tint(LOOK.ink, 0.25), 0.3)
    for row in range(1, int(shown.height) + 1):
        down = field.top + row * inch
        pen.line((field.left, down), (field.right, down), tint(LOOK.ink, 0.25), 0.3)
    for side, zone in zones.items():
        pen.write(zone, heading(SIDES[side], 16, SIDE_INKS[side]))
    with pen.within(field):
        for piece in shown.terrain:
            x, y = field.left + piece.x * inch, field.top + piece.y * inch
            with pen.at(x, y, turn=piece.angle):
                shape = Box(0, 0, 0, 0).inset(-piece.width * inch / 2, -piece.depth * inch / 2)
                pen.rect(shape, FILLS[piece.kind], BLACK, 0.8)
        if shown.objective:
            x, y = field.left + shown.objective[0] * inch, field.top + shown.objective[1] * inch
            pen.circle(x, y, HOLDING_RANGE * inch, line=LOOK.ink, width=0.8)
            pen.picture("flying-flag", around(x + 4, y - 19, 22), LOOK.ink)
    for number, piece in enumerate(shown.terrain, 1):
        label = around(field.left + piece.x * inch, field.top + piece.y * inch, 13)
        pen.circle(*label.middle, 6.5, WHITE, BLACK, 0.5)
        pen.write(label, body(str(number), 8))
    pen.rect(field, line=LOOK.ink, width=1.2)


def _entry(number: int, piece: TerrainFace) -> str:
    size = f"{piece.width:g} × {piece.depth:g}″"
    about = [size, translated(piece.about)]
    if piece.height:
        n = f"{piece.height:g}"
        about.append(
            translated(_("{n}″ deep", n=n) if piece.kind is Ground.GAP else _("{n}″ high", n=n))
        )
    return f"{number}. {translated(piece.name)}: {', '.join(about)}"


def _page(scenario: Scenario, pen: Pen, page: Box) -> None:
    shown = scenario_face(scenario)
    story, room = title_page(pen, page, LOOK, shown.name, shown.goal_line).cut_top(46)
    size = _(
        "The field is {width} × {height}″, and each square is 1″. Each side deploys within "
        "{zone}″ of its edge.",
        width=f"{shown.width:g}",
        height=f"{shown.height:g}",
        zone=f"{shown.zone_depth:g}",
    )
    pen.write(
        story.inset(0, 2),
        body(shown.text, 10, GREY, centred=False),
        body(size, 10, centred=False, gap=0.3),
    )
    plan, key = room.cut_top(470)
    inch = min(plan.width / shown.width, plan.height / shown.height)
    field = around(*plan.middle, 0).inset(-shown.width * inch / 2, -shown.height * inch / 2)
    _field(pen, field, shown, inch)
    entries = [
        body(_entry(number, piece), 9.5, centred=False, gap=0.2)
        for number, piece in enumerate(shown.terrain, 1)
    ]
    half = (len(entries) + 1) // 2
    for column, part in zip(key.inset(0, 6).grid(2), (entries[:half], entries[half:]), strict=True):
        pen.write(column.inset(4, 0), *part, down=0)


def maps(scenarios: Sequence[Scenario]) -> Printout:
    about = _("A map of each, with its goal and the size of its terrain.")
    pages = Pages([partial(_page, scenario) for scenario in scenarios])
    return Printout("scenarios", _("Scenarios"), about, pages)
