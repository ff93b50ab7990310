"""Write static/icons.svg from the npm package @iconify-json/game-icons.

Usage: python scripts/build_icons.py PATH/TO/icons.json [NAME ...]
It keeps the icons that the file has, and adds those named.
"""

import json
import re
import sys
from pathlib import Path

SPRITE = Path(__file__).resolve().parent.parent / "static" / "icons.svg"
CREDIT = "Icons by the artists of game-icons.net, CC BY 3.0: https://creativecommons.org/licenses/by/3.0/"


def main(source: str, *wanted: str) -> None:
    icons = json.loads(Path(source).read_text())["icons"]
    kept = re.findall(r'<symbol id="([^"]+)"', SPRITE.read_text()) if SPRITE.exists() else []
    names = sorted({*kept, *wanted})
    if unknown := [name for name in names if name not in icons]:
        sys.exit(f"The package has no icon called: {', '.join(unknown)}")
    symbols = [f'<symbol id="{n}" viewBox="0 0 512 512">{icons[n]["body"]}</symbol>' for n in names]
    lines = ['<svg xmlns="http://www.w3.org/2000/svg">', f"<!-- {CREDIT} -->", *symbols, "</svg>"]
    SPRITE.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
