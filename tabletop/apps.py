from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class TabletopConfig(AppConfig):
    name = "tabletop"
    verbose_name = _("Skirmish")

    def ready(self) -> None:
        from tabletop.station import TabletopStation
        from waystation.tables.stations import register

        register(TabletopStation())
