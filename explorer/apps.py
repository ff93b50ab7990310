from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ExplorerConfig(AppConfig):
    name = "explorer"
    verbose_name = _("Carcadel")

    def ready(self) -> None:
        from explorer.station import ExplorerStation
        from waystation.tables.stations import register

        register(ExplorerStation())
