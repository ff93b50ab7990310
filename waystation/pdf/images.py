"""SVG paths, the icons and uploaded pictures, in the forms that reportlab draws."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from fontTools.pens.reportLabPen import ReportLabPen
from fontTools.svgLib.path import parse_path
from PIL import Image, ImageOps
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.pathobject import PDFPathObject

from waystation.pdf.fallback_fonts import Outline

ICON_SIDE = 512
# For a picture that has been deleted.
UNKNOWN_ICON = "help"
# About 290 dots an inch.
PIXELS_PER_POINT = 4
# The app that stores uploaded pictures adds its reader here, since this package may not import it.
sources: list[Callable[[str], bytes | None]] = []


def uploaded(key: str) -> bytes | None:
    return next(filter(None, (read(key) for read in sources)), None)


@lru_cache(maxsize=1024)
def outline(svg_path: str) -> PDFPathObject:
    parse_path(svg_path, ReportLabPen(None, path := Outline()))
    return path


@cache
def icons() -> dict[str, str]:
    """The SVG path of each symbol."""
    sprite = Path(str(finders.find("icons.svg"))).read_text(encoding="utf-8")
    return dict(re.findall(r'<symbol id="([^"]+)".*? d="([^"]+)"', sprite))


def flattened(picture: bytes, width: float, height: float) -> Any:
    """A JPEG on white, scaled down to what a box of that many points needs."""
    image = ImageOps.exif_transpose(Image.open(BytesIO(picture))).convert("RGBA")
    image.thumbnail((width * PIXELS_PER_POINT, height * PIXELS_PER_POINT))
    flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    flat.convert("RGB").save(jpeg := BytesIO(), "JPEG", quality=88)
    return ImageReader(BytesIO(jpeg.getvalue()))
