"""A picture keeps its look, whatever its mode, depth and colour profile."""

import struct
import zlib
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageCms

from waystation.sets.pictures import read_picture

GREY, COLOUR, GREY_AND_ALPHA = 0, 2, 4
RAMP = [0, 85, 170, 255]


def deep(*levels):
    return struct.pack(f">{len(levels)}H", *levels)


def png(depth, colour_type, row, **chunks):
    """Four pixels in a row, written by hand since Pillow cannot save most of these."""
    header = struct.pack(">IIBBBBB", 4, 1, depth, colour_type, 0, 0, 0)
    parts = {"IHDR": header, **chunks, "IDAT": zlib.compress(b"\0" + row), "IEND": b""}
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data))
        + (part := name.encode() + data)
        + struct.pack(">I", zlib.crc32(part))
        for name, data in parts.items()
    )


def saved(mode, kind, **options):
    Image.frombytes("L", (4, 1), bytes(RAMP)).convert(mode).save(file := BytesIO(), kind, **options)
    return file.getvalue()


def stored(data, band):
    picture = read_picture(SimpleUploadedFile("a", data)).picture
    return list(Image.open(BytesIO(picture.data)).convert("RGBA").getchannel(band).tobytes())


GREY_16 = deep(0, 0x5512, 0xAAAA, 0xFFFF)
COLOUR_16 = deep(*(level for level in (0, 0x5512, 0xAAAA, 0xFF12) for _band in "RGB"))
OPAQUE = {
    "16-bit grey": png(16, GREY, GREY_16),
    "2-bit grey": png(2, GREY, b"\x1b"),
    "16-bit colour": png(16, COLOUR, COLOUR_16),
    "16-bit grey and alpha": png(
        16, GREY_AND_ALPHA, deep(*(v for g in RAMP for v in (g * 257, 0xFFFF)))
    ),
    "linear light": png(8, GREY, bytes([0, 23, 105, 255]), gAMA=struct.pack(">I", 100_000)),
    "a broken profile": saved("RGB", "PNG", icc_profile=b"nonsense"),
    "CMYK": saved("CMYK", "JPEG", quality=100),
    "a palette": saved("P", "GIF"),
    "a grey bitmap": saved("L", "BMP"),
}
SECOND_IS_CLEAR = {
    "16-bit grey": png(16, GREY, GREY_16, tRNS=deep(0x5512)),
    "4-bit grey": png(4, GREY, b"\x05\xaf", tRNS=deep(5)),
    "2-bit grey": png(2, GREY, b"\x1b", tRNS=deep(1)),
    "8-bit grey": png(8, GREY, bytes(RAMP), tRNS=deep(85)),
    "16-bit colour": png(16, COLOUR, COLOUR_16, tRNS=deep(0x5512, 0x5512, 0x5512)),
}


@pytest.mark.parametrize("kind", OPAQUE)
def test_a_gradient_keeps_its_greys_in_every_picture_mode(kind):
    assert stored(OPAQUE[kind], "G") == pytest.approx(RAMP, abs=8)


@pytest.mark.parametrize("kind", SECOND_IS_CLEAR)
def test_a_transparent_colour_stays_transparent(kind):
    assert stored(SECOND_IS_CLEAR[kind], "A") == [255, 0, 255, 255]
    assert stored(SECOND_IS_CLEAR[kind], "G")[2:] == pytest.approx(RAMP[2:], abs=1)


def test_a_colour_profile_is_applied_before_it_is_dropped():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_is_blue = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    Image.new("RGB", (4, 1), "red").save(file := BytesIO(), "PNG", icc_profile=red_is_blue)
    assert min(stored(file.getvalue(), "B")) > 240 and max(stored(file.getvalue(), "R")) < 15
