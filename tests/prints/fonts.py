"""Small fonts whose every letter is a solid bar."""

from io import BytesIO

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont


def _bar(pen, height):
    if height:
        pen.moveTo((100, 0))
        for corner in ((100, height), (900, height), (900, 0)):
            pen.lineTo(corner)
        pen.closePath()
    return pen


def font(letters, kind="ttf", height=800, features=""):
    """With a list of heights, each letter has its own."""
    names = [".notdef", *(f"uni{ord(letter):04X}" for letter in letters)]
    heights = [0, *(height if isinstance(height, list) else [height] * len(letters))]
    bars = dict(zip(names, heights, strict=True))
    builder = FontBuilder(1000, isTTF=kind != "otf")
    # With no time of making in it, the same letters give the same file.
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, letters), names[1:], strict=True)))
    if kind == "otf":
        shapes = {n: _bar(T2CharStringPen(1000, None), h).getCharString() for n, h in bars.items()}
        builder.setupCFF("Bars", {}, shapes, {})
    else:
        builder.setupGlyf({n: _bar(TTGlyphPen(None), h).glyph() for n, h in bars.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular", "fullName": "Bars <b>"})
    builder.setupOS2()
    builder.setupPost()
    if features:
        builder.addOpenTypeFeatures(features)
    builder.save(saved := BytesIO())
    if kind == "ttc":
        collection = TTCollection()
        collection.fonts = [TTFont(BytesIO(saved.getvalue()), recalcTimestamp=False)]
        collection.save(saved := BytesIO())
    return saved.getvalue()
