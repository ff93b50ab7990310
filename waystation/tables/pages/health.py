"""Whether this process can serve a game."""

from django.db import DatabaseError
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from waystation.core import disk
from waystation.tables.models import Table


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    # First, since SQLite may fail even to read on a full disk.
    if disk.is_full():
        return JsonResponse({"ok": False, "problem": "disk"}, status=503)
    try:
        Table.objects.exists()
    except DatabaseError:
        return JsonResponse({"ok": False, "problem": "database"}, status=503)
    return JsonResponse({"ok": True})
