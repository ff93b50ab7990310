from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules
from django.utils.translation import gettext_lazy as _


class SetsConfig(AppConfig):
    name = "waystation.sets"
    verbose_name = _("Your own content")

    def ready(self) -> None:
        autodiscover_modules("kit")
