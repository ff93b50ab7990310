"""Text for PDFs, in the bundled fonts. It wraps and shrinks to fit, and is never cut short."""

import re
import unicodedata
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from threading import Lock

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

# reportlab's own fonts have no Cyrillic, and print it as squares without a word.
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


@cache
def _characters(font: str) -> Container[int]:
    if font == CODE:
        return range(32, 127)
    loaded = TTFont(font, str(Path(__file__).parent / "fonts" / f"{font}.ttf"))
    pdfmetrics.registerFont(loaded)
    return frozenset(loaded.face.charToGlyph)


@lru_cache(maxsize=4096)
def _font_with(char: str, wanted: str) -> str | None:
    return next((font for font in (wanted, BODY, HEADING) if ord(char) in _characters(font)), None)


def _visible(text: str) -> str:
    """Without joiners, soft hyphens and the like, which have no shape to print."""
    composed = unicodedata.normalize("NFC", text).translate(LOOKALIKES)
    return "".join(c for c in composed if unicodedata.category(c) != "Cf" and c != "\ufe0f")


def lacking(text: str) -> set[str]:
    """The characters that will be printed as the stand-in."""
    return {c for c in set(_visible(text)) if not c.isspace() and not _font_with(c, BODY)}


@lru_cache(maxsize=1024)
def _words(text: str) -> tuple[str, ...]:
    return tuple(
        "".join(char if _font_with(char, BODY) else STAND_IN for char in word)
        for word in SPACES.split(_visible(text))
        if word
    )


def _runs(text: str, wanted: str) -> Iterator[tuple[str, str]]:
    for font, chars in groupby(text, lambda char: _font_with(char, wanted)):
        yield font or wanted, "".join(chars)


@lru_cache(maxsize=16384)
def _ems(text: str, wanted: str) -> float:
    return sum(pdfmetrics.stringWidth(run, font, 1) for font, run in _runs(text, wanted))


def _wrap(words: Iterable[str], font: str, room: float) -> list[str]:
    lines: list[str] = []
    used = 0.0
    for word in words:
        if lines and (longer := used + _ems(" ", font) + _ems(word, font)) <= room:
            lines[-1], used = f"{lines[-1]} {word}", longer
            continue
        lines.append("")
        used = 0
        for part in [word] if _ems(word, font) <= room else word:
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


def draw_lines(
    canvas: Canvas, lines: Iterable[Line], left: float, top: float, width: float
) -> None:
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
        text = canvas.beginText(left + indent, baseline)
        for font, run in _runs(line.text, passage.font):
            text.setFont(font, size)
            text.textOut(run)
        canvas.drawText(text)


def finish(canvas: Canvas) -> bytes:
    with _embedding:
        pdf: bytes = canvas.getpdfdata()  # type: ignore[no-untyped-call]
    return pdf
