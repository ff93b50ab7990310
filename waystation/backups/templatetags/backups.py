"""What the master's page says about backups."""

from typing import Any

from django import template
from django.conf import settings

from waystation.backups import rotation, timer

register = template.Library()


@register.simple_tag
def backup_status() -> dict[str, Any]:
    is_timed = settings.BACKUP_MINUTES > 0
    last = next(iter(rotation.kept()), None)
    return {"last": last, "is_timed": is_timed, "has_failed": is_timed and timer.has_failed()}
