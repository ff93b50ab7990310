from typing import Any

from django.utils.translation import gettext as _

from waystation.core.commands import PublicCommand
from waystation.treasury import look_alikes
from waystation.treasury.books.audit import audit


class Command(PublicCommand):
    help = "Check that the ledger balances, and that all that left a table is accounted for once."

    def run(self, **options: Any) -> dict[str, Any]:
        problems = audit()
        alike = [[character.name for character in group] for group in look_alikes.groups()]
        return {"ok": not problems, "problems": problems, "look_alikes": alike}

    def describe(self, result: dict[str, Any]) -> str:
        lines = result["problems"] or [_("The books are in order.")]
        label = _("Names that look alike")
        return "\n".join(lines + [f"{label}: {', '.join(one)}" for one in result["look_alikes"]])

    def failure(self, result: dict[str, Any]) -> str | None:
        return None if result["ok"] else _("The books are not in order.")
