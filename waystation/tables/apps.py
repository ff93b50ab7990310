from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class TablesConfig(AppConfig):
    name = "waystation.tables"
    verbose_name = _("Tables")

    def ready(self) -> None:
        from waystation.tables.seating import follow_treasury
        from waystation.treasury import links

        links.watchers.append(follow_treasury)

    def prepare_data(self) -> None:
        from waystation.tables.stations import load_starter_content

        load_starter_content()
