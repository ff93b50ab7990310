"""Finding a spreadsheet's header, and what each of its columns is."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _
from openpyxl.utils import get_column_letter

from waystation.core.languages import in_every_language
from waystation.core.problems import Problem
from waystation.files.grids import FIRST_ROWS, MOST_COLUMNS, Grid, Line
from waystation.sets.spreadsheets.columns import NOTHING, Column
from waystation.sets.spreadsheets.schemas import Place, Schema
from waystation.sets.words import Vocabulary, listed, simplified

# What a master maps a column to, to leave it out.
IGNORE = "ignore"
REMARK = r"[(\[].*[)\]]"
# What a table brings with it from a chat or a wiki: a fence round it, and a rule under its header.
MARKUP = re.compile(r"```\w*|:?-{3,}:?|")
TOTALS = "total, totals, sum, grand total, итого, итог, всего, сумма, totale, somma, summe, gesamt"


@dataclass
class FileColumn:
    index: int
    words: str
    place: Place | None
    ignored: bool
    examples: list[str]
    # What it could be, if that cannot be told.
    meanings: tuple[Place, ...] = ()
    # What a column that is not known is most likely meant to be.
    suggestion: Place | None = None
    is_misspelt: bool = False

    @property
    def letter(self) -> str:
        return get_column_letter(self.index + 1)

    @property
    def name(self) -> str:
        return self.words[:60] or self.letter


def is_a_total(line: Line) -> bool:
    """A word for one, and beside it only numbers."""
    first, *others = [cell for cell in line.cells if cell not in NOTHING] or [""]
    are_numbers = bool(others) and all(re.fullmatch(r"[-−+\d\s.,'’]+", cell) for cell in others)
    return are_numbers and simplified(first) in map(simplified, listed(TOTALS))


def _vocabulary(columns: list[Column]) -> Vocabulary[Column]:
    def labels() -> list[tuple[Column, str]]:
        return [(column, str(column.label)) for column in columns]

    words = Vocabulary[Column]()
    words.add((column, column.key) for column in columns)
    for labelled in (labels(), *in_every_language(labels)):
        words.add(labelled)
    words.add((column, word) for column in columns for word in column.also)
    return words


class HeaderReader:
    """The names by which one schema's columns go."""

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self._own = _vocabulary(schema.columns)
        self._of_parts = _vocabulary(schema.parts.columns if schema.parts else [])

    def _exactly(self, words: str) -> Place | None:
        if column := self._own.meaning(words):
            return Place(column)
        digits, parts = re.findall(r"\d", words), self.schema.parts
        column, group = self._of_parts.meaning(re.sub(r"\d", "", words)), int((digits or "1")[0])
        if column and parts and len(digits) <= 1 and 1 <= group <= parts.most:
            return Place(column, group)
        return None

    def place_named(self, words: str) -> Place | None:
        """A remark in brackets, such as a unit, makes no difference."""
        words = words[:200]
        return self._exactly(words) or self._exactly(re.sub(REMARK, "", words))

    def recognise(self, cells: list[str]) -> int:
        return len({self.place_named(cell) for cell in cells if cell} - {None})

    def pick_sheet(self, grids: list[Grid], wanted: str) -> Grid:
        names = {"name": wanted[:60], "sheets": ", ".join(grid.sheet for grid in grids)}
        if wanted and grids[0].sheet:
            for grid in grids:
                if grid.sheet.strip().casefold() == wanted.strip().casefold():
                    return grid
            raise Problem(_("No sheet is called “%(name)s”. The sheets are: %(sheets)s.") % names)
        likely = [grid for grid in grids if grid.best_header(self.recognise) >= 2] or grids
        if len(likely) > 1:
            message = _(
                "The workbook has several sheets that could be meant: %(sheets)s. Choose one."
            )
            raise Problem(message % {"sheets": ", ".join(grid.sheet for grid in likely)})
        return likely[0]

    def split(self, grid: Grid) -> tuple[Line, list[Line]]:
        """The header and the rows under it. Whatever is above is a title."""
        opening = grid.lines[:FIRST_ROWS]
        known = [self.recognise(line.cells) for line in opening]
        filled = [sum(map(bool, line.cells)) for line in opening]
        if max(known):
            at = max(range(len(opening)), key=lambda at: (known[at], known[at] == 1 and filled[at]))
        else:
            at = next(at for at, count in enumerate(filled) if 2 * count > max(filled))
        header = opening[at]
        # Lists that were pasted together repeat it.
        lines = [line for line in grid.lines[at + 1 :] if line.cells != header.cells]
        return header, [line for line in lines if not all(map(MARKUP.fullmatch, line.cells))]

    def _guess(self, words: str, all_words: list[str]) -> tuple[Place, ...]:
        """A part's column may go without its number only beside the first of its group."""
        place, of_a_part = self.place_named(words), self._of_parts.meaning(words)
        if not (place and of_a_part and self.schema.parts):
            return (place,) if place else ()
        lead = Place(self.schema.parts.columns[0], 1)
        others = [self.place_named(other) for other in all_words if other != words]
        if lead not in (place, *others):
            return () if place.group else (place,)
        first = Place(of_a_part, 1)
        if place == first or (place in others and first not in others):
            return (first,)
        return (place,) if first in others or place.key in self.schema.needed else (place, first)

    def _misspelt(self, words: str, taken: set[Place]) -> Place | None:
        """A word is no slip for a column that the file has already."""
        words = re.sub(REMARK, "", words[:200])
        letters, digits = re.sub(r"\d", "", words), "".join(re.findall(r"\d", words))
        places = [Place(column)] if (column := self._own.misspelt(letters)) else []
        if (parts := self.schema.parts) and (column := self._of_parts.misspelt(letters)):
            group = int(digits or "1")
            has_a_lead = column is parts.columns[0] or Place(parts.columns[0], group) in taken
            if (digits or has_a_lead) and 1 <= group <= parts.most:
                places.insert(0 if digits else len(places), Place(column, group))
        return next((place for place in places if place not in taken), None)

    def _suggested(self, words: str, taken: set[Place]) -> Place | None:
        """From one of its words. "Card type" is no name, though "Card" alone is."""
        places, parts = [Place(column) for column in self._own.within(words)], self.schema.parts
        if parts and parts.columns[0] in self._of_parts.within(words):
            places += [Place(parts.columns[0], group) for group in range(1, 1 + parts.most)]
        places.sort(key=lambda place: place.key == "name")
        return next((place for place in places if place not in taken), None)

    def _suggest_or_ignore(self, file_columns: list[FileColumn], header_width: int) -> None:
        """Leave each out, unless that would lose what was most likely meant to be read."""
        taken = {heading.place for heading in file_columns if heading.place}
        unknown = [heading for heading in file_columns if not (heading.place or heading.meanings)]
        for heading in unknown:
            heading.suggestion = self._misspelt(heading.words, taken)
            heading.is_misspelt = heading.suggestion is not None
        taken |= {heading.suggestion for heading in unknown if heading.suggestion}
        for heading in unknown:
            # Such as "effect 9", or an "amount" that has no effect beside it.
            is_ours = self._of_parts.meaning(re.sub(r"\d", "", heading.words)) is not None
            if not (heading.suggestion or is_ours):
                heading.suggestion = self._suggested(heading.words, taken)
                taken |= {heading.suggestion} if heading.suggestion else set()
            is_needed = heading.suggestion and heading.suggestion.key in self.schema.needed
            has_spilled = heading.index >= header_width
            stops = heading.is_misspelt or is_ours or is_needed or has_spilled
            heading.ignored = heading.ignored or not (stops and heading.examples)

    def file_columns(
        self, header: Line, lines: list[Line], mapping: Mapping[str, str], is_text: bool = True
    ) -> list[FileColumn]:
        """`by_hand` has a column's key, or `IGNORE`, for a header or for the letter of a column.

        Only in a text file can a cell spill beyond the header, at a separator of its own.
        """
        file_columns, unused = [], dict(mapping)
        for index in range(max(len(line.cells) for line in (header, *lines))):
            words = header.cells[index] if index < len(header.cells) else ""
            cells = (line.cells[index] for line in lines if index < len(line.cells))
            examples = list(dict.fromkeys(cell for cell in cells if cell not in NOTHING))[:3]
            meanings = self._guess(words, header.cells)
            place = meanings[0] if len(meanings) == 1 else None
            heading = FileColumn(index, words, place, False, examples, meanings)
            named = (
                n for n in unused if words and (simplified(n) or n) == (simplified(words) or words)
            )
            if name := heading.letter if heading.letter in unused else next(named, None):
                self._map(heading, unused.pop(name))
            if words or examples:
                file_columns.append(heading)
        if unused:
            raise Problem(
                _("The file has no column “%(name)s”.") % {"name": next(iter(unused))[:60]}
            )
        self._suggest_or_ignore(file_columns, header.width if is_text else MOST_COLUMNS)
        return file_columns

    def _map(self, heading: FileColumn, target: str) -> None:
        heading.ignored = target == IGNORE
        heading.place = None if heading.ignored else self.place_named(target)
        if heading.ignored or heading.place:
            return
        if near := self._misspelt(target, set()) or self._suggested(target, set()):
            message = _("There is no column “%(name)s” to map to. Did you mean “%(near)s”?")
            raise Problem(message % {"name": target[:60], "near": near.key})
        message = _("There is no column “%(name)s” to map to. The columns are: %(keys)s.")
        keys = ", ".join(place.key for place in self.schema.places(groups=1))
        raise Problem(message % {"name": target[:60], "keys": keys})
