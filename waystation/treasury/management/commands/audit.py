from typing import Any

from django.utils.translation import gettext as _

from waystation.commands import PublicCommand
from waystation.treasury.audit import audit


class Command(PublicCommand):
    help = "Check that the ledger balances, and that all that left a table is accounted for once."

    def run(self, **options: Any) -> dict[str, Any]:
        problems = audit()
        return {"ok": not problems, "problems": problems}

    def describe(self, result: dict[str, Any]) -> str:
        return "\n".join(result["problems"]) or _("The books are in order.")

    def failure(self, result: dict[str, Any]) -> str | None:
        return None if result["ok"] else _("The books are not in order.")
