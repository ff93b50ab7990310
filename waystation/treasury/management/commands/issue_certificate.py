from typing import Any

from django.core.management import CommandParser
from django.db import transaction
from django.utils.translation import gettext as _

from waystation.core.commands import PublicCommand
from waystation.core.languages import COMMAND_LINE
from waystation.treasury import characters
from waystation.treasury.artifacts import certificates


class Command(PublicCommand):
    help = "Issue a certificate. That approves the holder, and makes one who is unknown."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--item", required=True, metavar="NAME")
        parser.add_argument("--holder", required=True, metavar="NAME")

    @transaction.atomic
    def run(self, **options: Any) -> dict[str, Any]:
        holder = characters.find_or_create(options["holder"])
        characters.approve(holder)
        certificate = certificates.issue(options["item"], holder, by=COMMAND_LINE)
        return {
            "code": certificate.printed_code,
            "item": certificate.item,
            "holder": holder.name,
            "path": certificate.get_absolute_url(),
        }

    def describe(self, result: dict[str, Any]) -> str:
        return _("%(code)s: %(item)s, held by %(holder)s. Look it up at %(path)s") % result
