"""The pictures that a card can have."""

import re
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders


@cache
def icon_names() -> list[str]:
    sprite = Path(str(finders.find("icons.svg"))).read_text(encoding="utf-8")
    return sorted(re.findall(r'<symbol id="([^"]+)"', sprite))
