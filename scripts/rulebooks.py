"""Write docs/rules from the games' rulebooks: .venv/bin/python -m scripts.rulebooks"""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import django

from waystation.engine.rulebook import markdown
from waystation.engine.text import Text

if TYPE_CHECKING:
    from waystation.tables.stations import Station


def page_of(station: "Station") -> str:
    title = Text("{game}: rules", {"game": station.title})
    return markdown(title, Text("{words}", {"words": station.introduction}), station.rules)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    from waystation.tables.stations import stations

    for name, station in stations.items():
        Path(f"docs/rules/{name}.md").write_text(page_of(station), encoding="utf-8")
