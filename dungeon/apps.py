from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class DungeonConfig(AppConfig):
    name = "dungeon"
    verbose_name = _("The Underdark")

    def ready(self) -> None:
        from dungeon.station import DungeonStation
        from waystation.tables.stations import register

        register(DungeonStation())
