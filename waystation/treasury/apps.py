from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class TreasuryConfig(AppConfig):
    name = "waystation.treasury"
    verbose_name = _("Treasury")

    def ready(self) -> None:
        from waystation.core import commands
        from waystation.treasury.artifacts.upgrading import fill_missing_cards

        commands.after_migrating.append(fill_missing_cards)
