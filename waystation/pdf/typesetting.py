"""Text for PDFs. It wraps and shrinks to fit, and is never cut short."""

import re
import unicodedata
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain, groupby
from operator import itemgetter
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import regex
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from waystation.pdf import fallback_fonts

# reportlab's own fonts have no Cyrillic, and silently print it as squares.
BODY, HEADING = "PTSerif_400Regular", "AlegreyaSC_700Bold"
# Codes are ASCII, and read best with figures of one height.
CODE = "Courier-Bold"
# For a character that no font has.
STAND_IN = "□"
LEADING = 1.17
# A long word shrinks this far before it is broken instead.
NARROWEST = 0.65
INDENT = 0.8
SPACES = re.compile(r"[^\S\xa0]+")
# The text font has neither a narrow space nor a sign for inches.
LOOKALIKES = str.maketrans("\u202f″", "\xa0”")
SHAPELESS = regex.compile(r"[[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cc}]--\s]", regex.V1)
# A letter with its accents.
LETTER = regex.compile(r"\X")
WORD_OR_SIGN = regex.compile(r"[\p{L}\p{M}]+|\X")
_RTL = r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]"
ONE_DIRECTION = regex.compile(rf"(?:{_RTL}\p{{M}}*)+|(?:(?!{_RTL}).)+")
RIGHT_TO_LEFT_WORDS = regex.compile(rf"({_RTL}(?:\P{{L}}*{_RTL})*\p{{M}}*)")
# Every document shares the fonts, and embedding one moves its place in its file.
_embedding = Lock()


@dataclass(frozen=True)
class Passage:
    text: str
    font: str
    size: float
    # None leaves the canvas's own.
    colour: str | None = None
    centred: bool = True
    # The space above it, in its own type size.
    gap: float = 0
    bulleted: bool = False


@dataclass(frozen=True)
class Line:
    text: str
    size: float
    passage: Passage
    is_first: bool

    @property
    def height(self) -> float:
        return self.size * (LEADING + self.passage.gap * self.is_first)


class Run(NamedTuple):
    text: str
    # A bundled font, the text as a fallback font shapes it, or None for a letter that no font has.
    font: str | fallback_fonts.Shaped | None

    @property
    def ems(self) -> float:
        if isinstance(self.font, fallback_fonts.Shaped):
            return self.font.ems
        return _bundled_ems(self.text, self.font) if self.font else _bundled_ems(*_stand_in())


def _stand_in() -> tuple[str, str]:
    return STAND_IN, BODY if _has(BODY, STAND_IN) else HEADING


@cache
def _characters(font: str) -> Container[int]:
    if font == CODE:
        return range(32, 127)
    loaded = TTFont(font, str(Path(__file__).parent / "fonts" / f"{font}.ttf"))
    pdfmetrics.registerFont(loaded)
    return frozenset(loaded.face.charToGlyph)


def _has(font: str, text: str) -> bool:
    return all(ord(char) in _characters(font) for char in text)


def _visible(text: str) -> str:
    """Without joiners, fillers, soft hyphens and the like, which have no shape to print."""
    return unicodedata.normalize("NFC", SHAPELESS.sub("", text)).translate(LOOKALIKES)


@lru_cache(maxsize=1024)
def _words(text: str) -> tuple[str, ...]:
    return tuple(word for word in SPACES.split(_visible(text)) if word)


@lru_cache(maxsize=16384)
def _bundled(text: str, wanted: str) -> tuple[tuple[str | None, str], ...]:
    """Its parts, each with the bundled font that has it. A word keeps to one font if it can."""
    if _has(wanted, text):
        return ((wanted, text),)
    parts: list[tuple[str | None, str]] = []
    for word in WORD_OR_SIGN.findall(text):
        is_whole = _has(BODY, word) or _has(HEADING, word)
        for part in [word] if is_whole else LETTER.findall(word):
            parts.append((next((f for f in (wanted, BODY, HEADING) if _has(f, part)), None), part))
    return tuple(
        (font, "".join(part for _font, part in run)) for font, run in groupby(parts, itemgetter(0))
    )


def _fallback_runs(text: str) -> Iterator[Run]:
    """In one font if any has it all, so that its letters match and join."""
    fonts = fallback_fonts.in_use()
    for part in ONE_DIRECTION.findall(text):
        if shaped := fonts.shaped(part):
            yield Run(part, shaped)
            continue
        for letter in LETTER.findall(part):
            yield Run(letter, fonts.shaped(letter))


def _runs(text: str, wanted: str) -> Iterator[Run]:
    for font, part in _bundled(text, wanted):
        yield from [Run(part, font)] if font else _fallback_runs(part)


def lacking(text: str) -> set[str]:
    """The characters that will be printed as the stand-in."""
    letters = (one for one in set(LETTER.findall(_visible(text))) if not one.isspace())
    return {c for one in letters for run in _runs(one, BODY) if not run.font for c in run.text}


@lru_cache(maxsize=16384)
def _bundled_ems(text: str, font: str) -> float:
    return float(pdfmetrics.stringWidth(text, font, 1))


def _ems(text: str, wanted: str) -> float:
    return sum(run.ems for run in _runs(text, wanted))


def _from_left_to_right(text: str, wanted: str) -> Iterator[Run]:
    """The words of a name in Arabic or Hebrew follow each other leftwards."""
    for nth, part in enumerate(RIGHT_TO_LEFT_WORDS.split(text)):
        if nth % 2:
            words = (_runs(word, wanted) for word in re.split("( )", part))
            yield from reversed(list(chain.from_iterable(words)))
        elif part:
            yield from _runs(part, wanted)


def _wrap(words: Iterable[str], font: str, room: float) -> list[str]:
    lines: list[str] = []
    used = 0.0
    for word in words:
        if lines and (longer := used + _ems(" ", font) + _ems(word, font)) <= room:
            lines[-1], used = f"{lines[-1]} {word}", longer
            continue
        lines.append("")
        used = 0
        for part in [word] if _ems(word, font) <= room else LETTER.findall(word):
            if used and used + _ems(part, font) > room:
                lines.append("")
                used = 0
            lines[-1], used = lines[-1] + part, used + _ems(part, font)
    return lines


def set_lines(passages: Iterable[Passage], width: float, scale: float = 1) -> list[Line]:
    lines = []
    for passage in passages:
        words, size = _words(passage.text), passage.size * scale
        indent = INDENT * passage.bulleted
        longest = max((_ems(word, passage.font) for word in words), default=0) + indent + 0.01
        if NARROWEST * size <= width / longest < size:
            size = width / longest
        wrapped = _wrap(words, passage.font, width / size - indent)
        lines += [Line(text, size, passage, nth == 0) for nth, text in enumerate(wrapped)]
    return lines


def width_of(line: Line) -> float:
    return line.size * _ems(line.text, line.passage.font)


def height_of(lines: Iterable[Line]) -> float:
    return sum(line.height for line in lines)


def fitted(passages: Sequence[Passage], width: float, height: float) -> list[Line]:
    scale = 1.0
    while height_of(lines := set_lines(passages, width, scale)) > height + 0.01:
        scale *= 0.96
    return lines


def _draw_line(canvas: Canvas, line: Line, left: float, baseline: float, missing: set[str]) -> None:
    for run in _from_left_to_right(line.text, line.passage.font):
        if isinstance(run.font, fallback_fonts.Shaped):
            fallback_fonts.draw(canvas, run.font, left, baseline, line.size)
        else:
            letters, font = (run.text, run.font) if run.font else _stand_in()
            text = canvas.beginText(left, baseline)
            text.setFont(font, line.size)
            text.textOut(letters)
            canvas.drawText(text)
        if not run.font:
            missing.update(run.text)
            unprinted = fallback_fonts.in_use().unprinted
            for word in _words(line.passage.text):
                if run.text in word:
                    unprinted.setdefault(word.strip(",.:;“”«»"), run.text[0])
        left += run.ems * line.size


def draw_lines(
    canvas: Canvas, lines: Iterable[Line], left: float, top: float, width: float
) -> set[str]:
    """Returns the characters that were drawn as the stand-in."""
    missing: set[str] = set()
    for line in lines:
        passage, size = line.passage, line.size
        top -= line.height
        baseline = top + 0.3 * size
        if passage.colour:
            canvas.setFillColor(passage.colour)
        if passage.bulleted and line.is_first:
            canvas.circle(left + 0.2 * size, baseline + 0.27 * size, 0.13 * size, stroke=0, fill=1)
        spare = width - width_of(line)
        indent = spare / 2 if passage.centred else INDENT * size * passage.bulleted
        _draw_line(canvas, line, left + indent, baseline, missing)
    return missing


def finish(canvas: Canvas) -> bytes:
    with _embedding:
        pdf: bytes = canvas.getpdfdata()  # type: ignore[no-untyped-call]
    return pdf
