"""The list of sets, and the page of one."""

from pathlib import PurePath
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from waystation.core.languages import spellings
from waystation.core.problems import Problem
from waystation.sets import pictures
from waystation.sets.choosing import usual_set
from waystation.sets.kits import kits, make_usual, new_set, unused_set_name
from waystation.sets.models import LONGEST_SET_NAME, ContentSet, InSet, Picture
from waystation.sets.words import simplified
from waystation.tables.stations import stations
from waystation.treasury.names import name_key
from waystation.web import buttons
from waystation.web.access import admin_page, for_crew, require_master

A_YEAR = 365 * 24 * 3600


@require_safe
@cache_control(public=True, max_age=A_YEAR, immutable=True)
def picture(request: HttpRequest, icon: str) -> HttpResponse:
    row = get_object_or_404(Picture, pk=icon.removeprefix(pictures.PREFIX).replace("\0", ""))
    return HttpResponse(bytes(row.data), row.content_type)


def _models_of(content_set: ContentSet) -> list[type[InSet]]:
    kit = kits()[content_set.game]
    return [*(schema.model for schema in kit.schemas), *kit.others]


def _lists(content_set: ContentSet) -> list[dict[str, Any]]:
    whats = {schema.model: schema.what for schema in kits()[content_set.game].schemas}
    return [
        {
            "title": model._meta.verbose_name_plural,
            "count": model._default_manager.filter(set=content_set).count(),
            "edit": reverse(f"admin:{content_set.game}_{model._meta.model_name}_changelist")
            + f"?set={content_set.pk}",
            "what": whats.get(model),
        }
        for model in _models_of(content_set)
    ]


def _make_set(request: HttpRequest) -> HttpResponse:
    number, _colon, without = request.POST.get("from", "").partition(":")
    source = ContentSet.objects.get(pk=buttons.number(number))
    if without not in ("", kits()[source.game].schemas[0].what):
        raise buttons.not_understood()
    return redirect(new_set(request.POST.get("name", ""), source, without))


@for_crew
def every_set(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        require_master(request)
        return buttons.press(request, {"make": lambda _none: _make_set(request)})
    games = [
        {
            "station": stations[game],
            "usual": usual_set(game),
            "main": kit.schemas[0].what,
            "sets": [(one, _lists(one)) for one in ContentSet.objects.filter(game=game)],
        }
        for game, kit in kits().items()
    ]
    return admin_page(
        request, "sets/every_set.html", _("Sets"), games=games, longest_name=LONGEST_SET_NAME
    )


def _icon_rows(content_set: ContentSet) -> list[Any]:
    models = [model for model in _models_of(content_set) if hasattr(model, "icon")]
    return [row for model in models for row in model._default_manager.filter(set=content_set)]


def _row_named(stem: str, named: list[tuple[str, Any]]) -> Any:
    """Punctuation and accents make no difference, unless two names differ only in those."""
    for spelt in (name_key, simplified):
        wanted = spelt(stem)
        if len(rows := {row for name, row in named if spelt(name) == wanted}) == 1:
            return rows.pop()
    return None


def _assign_pictures(
    request: HttpRequest, content_set: ContentSet, uploads: list[pictures.Uploaded]
) -> None:
    if not uploads:
        raise Problem(_("Choose one or more pictures."))
    named = [(name, row) for row in _icon_rows(content_set) for name in spellings(row.name)]
    unmatched = []
    for upload in uploads:
        upload.save_in(content_set)
        if row := _row_named(PurePath(upload.file_name).stem, named):
            row.icon = upload.icon
            row.save(update_fields=["icon"])
        else:
            unmatched.append(upload.file_name)
    if given := len(uploads) - len(unmatched):
        messages.success(request, _("Pictures put on cards: %(count)s.") % {"count": given})
    if unmatched:
        message = _(
            "No card has the name of these files: %(files)s. They are kept, and a spreadsheet can "
            "name them in its column of pictures."
        )
        messages.warning(request, message % {"files": ", ".join(unmatched)})


def _make_usual(content_set: ContentSet) -> None:
    stations[content_set.game].setup({"set": content_set})  # Visitors must be able to play it.
    make_usual(content_set)


def _rename(content_set: ContentSet, typed: str) -> None:
    if typed != str(content_set):
        content_set.name = unused_set_name(content_set.game, typed, content_set)
        content_set.save(update_fields=["name"])


def _press(request: HttpRequest, content_set: ContentSet) -> HttpResponse:
    # Before the transaction, which would keep every table waiting meanwhile.
    try:
        uploads = [pictures.read_picture(file) for file in request.FILES.getlist("pictures")]
    except Problem as problem:
        messages.error(request, str(problem))
        return redirect(content_set)
    actions: dict[str, buttons.Button] = {
        "usual": lambda _none: _make_usual(content_set),
        "rename": lambda _none: _rename(content_set, request.POST.get("name", "")),
        "pictures": lambda _none: _assign_pictures(request, content_set, uploads),
    }
    return buttons.press(request, actions)


@for_crew
def one_set(request: HttpRequest, number: int) -> HttpResponse:
    content_set = get_object_or_404(ContentSet, pk=number, game__in=kits())
    station = stations[content_set.game]
    if request.method == "POST":
        require_master(request)
        return _press(request, content_set)
    try:
        station.setup({"set": content_set})
        unplayable = None
    except Problem as problem:
        unplayable = str(problem)
    return admin_page(
        request,
        "sets/one_set.html",
        f"{station.title}: {content_set}",
        content_set=content_set,
        lists=_lists(content_set),
        remarks=kits()[content_set.game].remarks(content_set),
        unplayable=unplayable,
        uploaded=[row for row in _icon_rows(content_set) if row.icon.startswith(pictures.PREFIX)],
        longest_name=LONGEST_SET_NAME,
        most_files=settings.DATA_UPLOAD_MAX_NUMBER_FILES,
        largest_picture=pictures.LARGEST_MB,
    )
