from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class TreasuryConfig(AppConfig):
    name = "waystation.treasury"
    verbose_name = _("Treasury")

    def prepare_data(self) -> None:
        from waystation.treasury.artifacts.upgrading import fill_missing_cards

        fill_missing_cards()
