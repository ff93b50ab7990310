from django.db import models


class RestoredKey(models.Model):
    """A backup's secret key, on its way to the data directory.

    It is committed with the restored rows, so that a restore which is killed before it has
    written the key's file is finished by the next command.
    """

    key = models.TextField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.pk)
