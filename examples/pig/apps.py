from django.apps import AppConfig


class PigConfig(AppConfig):
    name = "pig"

    def ready(self) -> None:
        from pig.station import PigStation
        from waystation.tables.stations import register

        register(PigStation())
