from django.apps import AppConfig, apps
from django.utils.translation import gettext_lazy as _


class TablesConfig(AppConfig):
    name = "waystation.tables"
    verbose_name = _("Tables")

    def ready(self) -> None:
        from waystation.tables.neighbour import Tables
        from waystation.treasury import links

        apps.get_app_config("auth").verbose_name = _("Masters and assistants")
        # First, so that a seat is freed before a game merges what it keeps on a character.
        links.neighbours.insert(0, Tables())

    def start_serving(self) -> None:
        from waystation.tables.uptime import uptime

        uptime.start()

    def prepare_data(self) -> None:
        from waystation.access import assistants
        from waystation.tables.stations import load_starter_content

        load_starter_content()
        assistants()
