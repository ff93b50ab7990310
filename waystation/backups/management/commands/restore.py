from pathlib import Path
from typing import Any

from django.core.management import CommandParser
from django.utils.translation import gettext as _

from waystation.backups.restoring import restore
from waystation.core.commands import PublicCommand


class Command(PublicCommand):
    help = "Replace everything with a backup. What was there is saved first."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", type=Path, metavar="FILE")

    def prepare(self) -> None:
        """Do not migrate first: the data may be damaged, and a bad file must change nothing."""

    def run(self, **options: Any) -> dict[str, Any]:
        manifest, previous = restore(options["file"])
        file, made_at = str(options["file"]), manifest.made_at.isoformat()
        return {"file": file, "made_at": made_at, "previous": previous and str(previous)}

    def describe(self, result: dict[str, Any]) -> str:
        lines = [_("%(file)s has been restored.") % result]
        if result["previous"]:
            lines.append(_("What was here before is in %(previous)s") % result)
        return "\n".join(lines)
