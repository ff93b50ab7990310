from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules
from django.utils.translation import gettext_lazy as _


class SetsConfig(AppConfig):
    name = "waystation.sets"
    verbose_name = _("Your own content")

    def ready(self) -> None:
        from waystation import spare_fonts
        from waystation.sets import fonts

        spare_fonts.sources.append(fonts.added)
        autodiscover_modules("kit")
