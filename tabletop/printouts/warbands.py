"""A warband's sheet: strips that run on to as many pages as they need."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from tabletop import models
from tabletop.printouts.look import LOOK, SIDE_INKS
from tabletop.printouts.roster import Roster
from tabletop.printouts.rules import SPECIAL_RULES
from tabletop.printouts.stand_ins import stand_ins
from tabletop.rules.names import ROLLS, SIDES, SPECIALS
from tabletop.rules.odds import need_in_figures, need_to_wound
from tabletop.rules.setup import HERO_POINTS, STATS, Profile, Special, SpellKind
from tabletop.rules.warbands import points_of
from tabletop.views.faces import profile_face
from waystation.core.languages import translated
from waystation.engine.text import Text, Words, _, content, ngettext, pgettext
from waystation.pdf.pen import GREY, Box, Pen, body, heading, tint
from waystation.pdf.sheets import PAGE, Drawing, Pages
from waystation.pdf.typesetting import Passage, fitted, height_of, set_lines, width_of
from waystation.prints.parts import TICK_STEP, TITLE_HEIGHT, Look, ticks, title_page
from waystation.prints.print_sets import Printout

UNITS = {"move": "″", "shoot": "+"}
PICTURE, NAMES, LABELS_HEIGHT, ROW = 38, 153, 16, 17
LABEL_WIDTH, LONGEST_TRACK = 50, 69
WORDS_WIDTH = PAGE[0] - PICTURE
TABLE_WIDTH, TABLE_HEIGHT = 280, 176
VALUES = range(1, 11)


class Strip(NamedTuple):
    height: float
    draw: Drawing


def _points(count: int) -> Text:
    return ngettext("{count} point", "{count} points", count)


def _lines(profile: Profile) -> list[Passage]:
    blasts = [
        _("{name}: Strength {strength}", name=content(spell.name), strength=spell.strength)
        for spell in profile.spells
        if spell.does is SpellKind.BLAST
    ]
    lines = map(translated, [*profile_face(profile).lines, *blasts])
    return [body(" · ".join(lines), 8.5, centred=False)]


def _label(stat: str, centred: bool = False) -> Passage:
    name = str(models.Profile._meta.get_field(stat).verbose_name)  # type: ignore[union-attr]
    return heading(name, 8.5, centred=centred)


def _hero_boxes(profile: Profile, label: str, pen: Pen, row: Box) -> None:
    number, rest = row.cut_left(16 if label else 0)
    if label:
        pen.write(number, body(label, 8.5, centred=False))
    for stat in ("wounds", *HERO_POINTS):
        if count := getattr(profile, stat):
            lines = fitted([_label(stat)], LABEL_WIDTH, ROW)
            words, rest = rest.cut_left(max(map(width_of, lines)) + 3)
            boxes, rest = rest.cut_left(min(count * TICK_STEP, LONGEST_TRACK) + 10)
            pen.write_lines(words.inset(0, (ROW - height_of(lines)) / 2), lines)
            ticks(pen, boxes._replace(width=boxes.width - 10), count)


def _troop_boxes(profile: Profile, numbers: range, pen: Pen, row: Box) -> None:
    label, row = row.cut_left(LABEL_WIDTH)
    pen.write(label, _label("wounds"))
    for nth in numbers:
        model, row = row.cut_left(_width_of_a_model(profile))
        number, boxes = model.cut_left(12)
        pen.write(number, body(str(nth), 7.5, GREY))
        ticks(pen, boxes, profile.wounds)


def _width_of_a_model(profile: Profile) -> float:
    return 19 + profile.wounds * TICK_STEP


def _boxes(profile: Profile, count: int) -> list[Drawing]:
    numbers = range(1, count + 1)
    if profile.is_hero or count == 1:
        return [partial(_hero_boxes, profile, str(nth) * (count > 1)) for nth in numbers]
    abreast = int((WORDS_WIDTH - LABEL_WIDTH) / _width_of_a_model(profile))
    return [
        partial(_troop_boxes, profile, numbers[first : first + abreast])
        for first in range(0, count, abreast)
    ]


def _profile(
    roster: Roster, profile: Profile, count: int, boxes: Drawing, pen: Pen, strip: Box
) -> None:
    shown, ink = profile_face(profile), SIDE_INKS[roster.warband.side]
    pen.line((strip.left, strip.top), (strip.right, strip.top), ink, 0.6)
    picture, rest = strip.cut_top(4)[1].cut_left(PICTURE)
    pen.picture(shown.icon, picture.cut_top(PICTURE)[0].inset(3), ink)
    top, rest = rest.cut_top(27)
    names, stats = top.cut_left(NAMES)
    notes: list[Words] = [shown.kind, _points(shown.points), _("{n}″ high", n=f"{shown.height:g}")]
    notes += [_("your leader")] * (profile is roster.leader)
    pen.write(
        names,
        heading(f"{count} × " * (count > 1) + translated(shown.name), 12, ink, centred=False),
        body(", ".join(map(translated, notes)), 7.5, GREY, centred=False),
    )
    for nth, (stat, cell) in enumerate(zip(STATS, stats.grid(len(STATS)), strict=True)):
        if nth % 2 == 0:
            pen.rect(cell.inset(0, 1), tint(ink, 0.07), radius=3)
        pen.write(cell, body(f"{shown.stats[stat]}{UNITS.get(stat, '')}", 13))
    words, rest = rest.cut_top(rest.height - ROW - 2)
    pen.write_lines(words, set_lines(_lines(profile), words.width))
    boxes(pen, rest.cut_top(ROW)[0])


def _more_boxes(boxes: Drawing, pen: Pen, strip: Box) -> None:
    boxes(pen, strip.cut_left(PICTURE)[1]._replace(top=strip.top - 2))


def _losses(roster: Roster, pen: Pen, strip: Box) -> None:
    line = _(
        "Models: {size}. Losses that break the warband: {broken}. Losses that end the battle: "
        "{ended}.",
        size=roster.size,
        broken=roster.losses_to_break,
        ended=roster.losses_to_end,
    )
    pen.line((strip.left, strip.top), (strip.right, strip.top), SIDE_INKS[roster.warband.side])
    words, boxes = strip.inset(0, 4).cut_top(16)
    pen.write(words, body(line, 10, centred=False))
    for losses, label in (
        (roster.losses_to_break, pgettext("a warband", "Broken")),
        (roster.losses_to_end - roster.losses_to_break, _("The end")),
    ):
        if losses:
            track, boxes = boxes.cut_left(min(losses * TICK_STEP, boxes.width * 0.6))
            ticks(pen, track, losses)
            mark, boxes = boxes.cut_left(62)
            pen.write(mark.inset(2, 0), heading(label, 9, centred=False))


def _wound_table(pen: Pen, box: Box) -> None:
    title, table = box.cut_top(18)
    axes = _("Strength down, Defence across. 6/4+ is a 6 and then a 4 or more.")
    name, legend = title.cut_left(95)
    pen.write(name, heading(ROLLS["wound"], 12, LOOK.ink, centred=False))
    pen.write(legend.cut_left(6)[1], body(axes, 7, GREY, centred=False))
    for nth, cell in enumerate(table.grid(len(VALUES) + 1, len(VALUES) + 1)):
        strength, defence = divmod(nth, len(VALUES) + 1)
        is_a_need = strength and defence
        pen.rect(cell, "" if is_a_need else tint(LOOK.ink, 0.12), tint(LOOK.ink, 0.4), 0.4)
        need = need_in_figures(need_to_wound(strength, defence))
        pen.write(cell, body(need if is_a_need else str(strength + defence or ""), 8.5))


def _reference(roster: Roster, pen: Pen, strip: Box) -> None:
    table, words = strip.cut_left(TABLE_WIDTH)
    _wound_table(pen, table)
    held = {special for profile, _count in roster.troops for special in profile.specials}
    passages = []
    for special in (special for special in Special if special in held):
        passages.append(heading(SPECIALS[special], 9.5, LOOK.ink, centred=False, gap=0.3))
        passages.append(body(SPECIAL_RULES[special], 8.5, centred=False))
    pen.write(words.cut_left(14)[1], *passages, down=0)


def _strips(roster: Roster) -> Iterator[Strip]:
    for profile, count in roster.troops:
        first, *others = _boxes(profile, count)
        height = 33 + height_of(set_lines(_lines(profile), WORDS_WIDTH)) + ROW
        yield Strip(height, partial(_profile, roster, profile, count, first))
        yield from (Strip(ROW, partial(_more_boxes, boxes)) for boxes in others)
    yield Strip(42, partial(_losses, roster))
    yield Strip(TABLE_HEIGHT, partial(_reference, roster))


def _page(roster: Roster, strips: list[Strip], pen: Pen, page: Box) -> None:
    warband = roster.warband
    points = points_of(warband, [profile for profile, _count in roster.troops])
    notes = filter(
        None, map(translated, (LOOK.title, roster.owner, SIDES[warband.side], _points(points)))
    )
    look = Look(LOOK.title, SIDE_INKS[warband.side], LOOK.emblem)
    room = title_page(pen, page, look, content(warband.name), " · ".join(notes))
    labels, room = room.cut_top(LABELS_HEIGHT)
    columns = labels.cut_left(PICTURE + NAMES)[1].grid(len(STATS))
    for stat, cell in zip(STATS, columns, strict=True):
        pen.write(cell.inset(1), _label(stat, centred=True))
    for strip in strips:
        box, room = room.cut_top(strip.height)
        strip.draw(pen, box)


def warband_sheet(roster: Roster) -> Printout:
    pages: list[list[Strip]] = []
    room = 0.0
    for strip in _strips(roster) if roster.troops else ():
        if strip.height > room:
            pages.append([])
            room = PAGE[1] - TITLE_HEIGHT - LABELS_HEIGHT
        pages[-1].append(strip)
        room -= strip.height
    drawings: list[Drawing] = [partial(_page, roster, strips) for strips in pages]
    drawings += stand_ins(roster)
    name = content(roster.warband.name)
    owned = _("Warband of {owner}: {name}", owner=roster.owner, name=name)
    title = owned if roster.owner else _("Warband: {name}", name=name)
    about = _("Its sheet, then paper models and a ruler in case you have no miniatures.")
    return Printout(f"warband-{roster.warband.key}", title, about, Pages(drawings))
