from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_migrate
from django.utils.translation import gettext_lazy as _

from waystation.core import temp_files


class BackupsConfig(AppConfig):
    name = "waystation.backups"
    verbose_name = _("Backups")

    def ready(self) -> None:
        # A signal, so that Django's own `migrate` command is covered too.
        pre_migrate.connect(self._before_migrating, sender=self)

    def _before_migrating(self, plan: list[Any], **_details: Any) -> None:
        from waystation.backups import rotation
        from waystation.core import versions

        if plan or versions.is_upgrade():
            rotation.save_if_any(rotation.Reason.UPGRADE)

    def prepare_data(self) -> None:
        from waystation.backups import rotation
        from waystation.backups.restoring import install_restored_key

        temp_files.sweep(settings.DATA_DIR, temp_files.OUR_NAMES)
        temp_files.sweep(rotation.folder())
        install_restored_key()

    def start_serving(self) -> None:
        from waystation.backups import timer

        timer.start()
