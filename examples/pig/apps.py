from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class PigConfig(AppConfig):
    name = "pig"
    verbose_name = _("Pig")

    def ready(self) -> None:
        from pig.station import PigStation
        from waystation.tables.stations import register

        register(PigStation())
