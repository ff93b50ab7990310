from django.apps import AppConfig, apps
from django.core import checks
from django.utils.translation import gettext_lazy as _


class TablesConfig(AppConfig):
    name = "waystation.tables"
    verbose_name = _("Tables")

    def ready(self) -> None:
        from waystation.tables.checks import check_stations
        from waystation.tables.treasury_hooks import TableHooks
        from waystation.treasury import hooks

        checks.register(check_stations)
        apps.get_app_config("auth").verbose_name = _("Masters and assistants")
        # First, so that a seat is freed before a game merges what it keeps on a character.
        hooks.registered.insert(0, TableHooks())

    def start_serving(self) -> None:
        from waystation.tables.uptime import uptime

        uptime.start()

    def prepare_data(self) -> None:
        from waystation.tables.stations import load_starter_content
        from waystation.web.access import assistants

        load_starter_content()
        assistants()
