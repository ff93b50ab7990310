"""Who may open the pages inside the admin: a master may do anything, and an assistant less."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin
from django.contrib.auth.models import AnonymousUser, Group, Permission, User
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

ASSISTANTS = "Assistants"
RUNS_TABLES = "tables.change_table"

View = Callable[..., Any]


def is_master(user: User | AnonymousUser) -> bool:
    return user.is_active and user.is_superuser


def is_crew(user: User | AnonymousUser) -> bool:
    """A master or an assistant."""
    return user.is_staff and user.has_perm(RUNS_TABLES)


def require_master(request: HttpRequest) -> None:
    if not is_master(request.user):
        raise PermissionDenied


def _for(allowed: Callable[[Any], bool], view: View) -> View:
    @wraps(view)
    def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not allowed(request.user):
            raise PermissionDenied
        return view(request, *args, **kwargs)

    return admin.site.admin_view(checked)


def for_crew(view: View) -> View:
    return _for(is_crew, view)


def for_masters(view: View) -> View:
    return _for(is_master, view)


def admin_page(request: HttpRequest, template: str, title: object, **context: Any) -> HttpResponse:
    return TemplateResponse(
        request, template, {**admin.site.each_context(request), "title": title, **context}
    )


def assistants() -> Group:
    """They run tables and the queue, and may look at, but not edit, everything else."""
    group, _is_new = Group.objects.get_or_create(name=ASSISTANTS)
    looking = Permission.objects.filter(codename__startswith="view_").exclude(
        content_type__app_label__in=["admin", "auth", "axes", "contenttypes", "sessions"]
    )
    group.permissions.set(
        looking | Permission.objects.filter(codename=RUNS_TABLES.partition(".")[2])
    )
    return group
