from pathlib import Path
from typing import Any

from django.core.management import CommandParser
from django.utils.translation import gettext as _

from waystation.backups.saving import save_as
from waystation.core.commands import PublicCommand


class Command(PublicCommand):
    help = "Write everything to one file. Play can go on meanwhile."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", type=Path, metavar="FILE")

    def run(self, **options: Any) -> dict[str, Any]:
        path: Path = options["file"]
        made_at = save_as(path).made_at
        return {"file": str(path), "bytes": path.stat().st_size, "made_at": made_at.isoformat()}

    def describe(self, result: dict[str, Any]) -> str:
        return _("The backup is in %(file)s. Keep it away from players.") % result
