from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class DuelConfig(AppConfig):
    name = "duel"
    verbose_name = _("Duel of Realms")

    def ready(self) -> None:
        from duel.station import DuelStation
        from waystation.tables.stations import register

        register(DuelStation())
