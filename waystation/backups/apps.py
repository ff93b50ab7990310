from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_migrate
from django.utils.translation import gettext_lazy as _

from waystation import unfinished


class BackupsConfig(AppConfig):
    name = "waystation.backups"
    verbose_name = _("Backups")

    def ready(self) -> None:
        # A signal, so that Django's own `migrate` command is covered too.
        pre_migrate.connect(self._before_migrating, sender=self)

    def _before_migrating(self, plan: list[Any], **_details: Any) -> None:
        from waystation import versions
        from waystation.backups import shelf

        if plan or versions.is_upgrade():
            shelf.save_if_any(shelf.Reason.UPGRADE)

    def prepare_data(self) -> None:
        from waystation.backups import shelf
        from waystation.backups.restoring import adopt_key

        unfinished.sweep(settings.DATA_DIR, unfinished.OUR_NAMES)
        unfinished.sweep(shelf.folder())
        adopt_key()

    def start_serving(self) -> None:
        from waystation.backups import timer

        timer.start()
