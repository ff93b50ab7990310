"""Reading QR codes back, as a phone's camera would."""

import re

import zxingcpp
from PIL import Image, ImageDraw


def scan(image, what="text"):
    return sorted(getattr(found, what) for found in zxingcpp.read_barcodes(image))


def scan_svg(svg, what="text"):
    """segno draws each row's dark runs as one path of moves and horizontal lines."""
    path = re.findall(r"""stroke=['"]#000['"] d=['"]([^'"]+)""", svg)[0]
    image, x, y = Image.new("L", (600, 600), 255), 0, 0
    for command, first, second in re.findall(r"([Mmh])(-?[\d.]+) ?(-?[\d.]+)?", path):
        if command == "h":
            ImageDraw.Draw(image).rectangle(
                (8 * x, 8 * y - 4, 8 * (x + float(first)) - 1, 8 * y + 3), 0
            )
            x += float(first)
        else:
            x, y = (
                (float(first), float(second))
                if command == "M"
                else (x + float(first), y + float(second))
            )
    return scan(image, what)
