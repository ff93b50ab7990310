"""The pages where a player keeps their decks."""

from typing import Annotated, Any

import msgspec
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import translation
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from duel import content, decklists, models
from duel.rules.cards import Deck
from duel.rules.decks import DECK_SIZE, FEWEST_CREDITS, MOST_HEROES, faults_of
from duel.rules.faces import card_face, realm_face
from duel.rules.setup import DuelSetup
from waystation.engine.text import CONTENT, worded
from waystation.problems import Problem
from waystation.tables.workshops import Visitor
from waystation.treasury.models import Character
from waystation.treasury.names import clean_name

MOST_DECKS = 12
LARGEST_REQUEST = 2 * decklists.LARGEST_LIST


class Draft(msgspec.Struct):
    name: str
    realm: str
    cards: dict[str, Annotated[int, msgspec.Meta(ge=0, le=DECK_SIZE)]]


class ListProblem(Problem):
    def __init__(self, lines: list[str]) -> None:
        super().__init__(_("The list was not read. Mend these lines, and try again."))
        self.lines = lines


def _check_size(request: HttpRequest) -> None:
    if int(request.headers.get("Content-Length") or 0) > LARGEST_REQUEST:
        message = _("A deck list has at most %(size)s kB.")
        raise Problem(message % {"size": decklists.LARGEST_LIST // 1024})


def _listed(request: HttpRequest, setup: DuelSetup) -> Draft:
    upload = request.FILES.get("file")
    if upload:
        listed = decklists.read_file(upload.read(), setup)
    else:
        listed = decklists.read_text(request.POST.get("list", ""), setup)
    if listed.unread:
        raise ListProblem([reason.message.word(translation) for _line, reason in listed.unread])
    if not listed.copies:
        raise Problem(_("The list names no card. Paste one, or choose a file."))
    if max(listed.copies.values()) > DECK_SIZE:
        raise Problem(_("No deck has more than %(most)s of a card.") % {"most": DECK_SIZE})
    return Draft(_("From a list"), listed.realm, dict(listed.copies))


def _beginning(request: HttpRequest, setup: DuelSetup) -> Draft:
    if "list" in request.POST:
        return _listed(request, setup)
    for ready in setup.decks:
        if ready.key == request.POST.get("from"):
            return Draft(pgettext(CONTENT, ready.name), ready.realm, ready.cards)
    return Draft(_("A new deck"), setup.realms[0].key if setup.realms else "", {})


def _save(row: models.Deck, draft: Draft, setup: DuelSetup) -> None:
    realm = models.Realm.objects.filter(key=draft.realm).first()
    if realm is None or draft.cards.keys() - setup.cards_by_key.keys():
        raise Problem(_("The master has removed one of these cards or realms. Reload the page."))
    row.name, row.realm = clean_name(draft.name), realm
    row.save()
    content.fill_deck(row, draft.cards)


def _unused_name(character: Character, wanted: str) -> str:
    """So that a player can tell their copy from the ready-made deck."""
    taken = {pgettext(CONTENT, deck.name) for deck in models.Deck.objects.filter(character=None)}
    taken.update(character.duel_decks.values_list("name", flat=True))
    names = [wanted, *(f"{wanted[:36]} {number}" for number in range(2, len(taken) + 3))]
    return next(name for name in names if name not in taken)


@transaction.atomic
def _add(request: HttpRequest, visitor: Visitor, setup: DuelSetup) -> models.Deck:
    _check_size(request)
    if (character := visitor.character(request.POST.get("character"))) is None:
        raise Problem(_("This phone no longer has that character."))
    visitor.begin_change(character)
    if character.duel_decks.count() >= MOST_DECKS:
        message = _("A character keeps at most %(most)s decks. Delete one first.")
        raise Problem(message % {"most": MOST_DECKS})
    draft, row = _beginning(request, setup), models.Deck(character=character)
    draft.name = _unused_name(character, draft.name)
    _save(row, draft, setup)
    visitor.tell_tables(character)
    return row


def _summary(deck: Deck, setup: DuelSetup) -> dict[str, Any]:
    realm = setup.realms_by_key[deck.realm]
    return {
        "key": deck.key,
        "name": pgettext(CONTENT, deck.name),
        "realm": worded(realm_face(realm, setup.realms_by_key), translation),
        "faults": [fault.message.word(translation) for fault in faults_of(deck, setup)],
    }


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def decks(request: HttpRequest) -> HttpResponse:
    visitor, setup, context = Visitor(request), content.read_setup(), dict[str, Any]()
    if request.method == "POST":
        try:
            return redirect(_add(request, visitor, setup).builder_path)
        except Problem as problem:
            context = {"problem": problem, "typed": request.POST.get("list", "")[:LARGEST_REQUEST]}
    context |= {
        "owners": [
            (one, [_summary(deck, setup) for deck in content.read_decks(one.duel_decks.all())])
            for one in visitor.characters
        ],
        "ready": [_summary(deck, setup) for deck in setup.decks],
        "seat": visitor.seat_at("duel"),
    }
    return render(request, "duel/decks.html", context, status=400 if "problem" in context else 200)


def _own(visitor: Visitor, number: int) -> tuple[models.Deck, Character]:
    row = get_object_or_404(models.Deck, pk=number, character__in=visitor.characters)
    assert row.character
    return row, row.character


@transaction.atomic
def _change(request: HttpRequest, visitor: Visitor, number: int) -> None:
    _check_size(request)
    visitor.begin_change(_own(visitor, number)[1])
    row, character = _own(visitor, number)
    if "delete" in request.POST:
        row.delete()
    else:
        try:
            draft = msgspec.json.decode(request.POST.get("deck", ""), type=Draft)
        except (msgspec.DecodeError, RecursionError) as error:
            raise Problem(_("That deck cannot be read: %(cause)s") % {"cause": error}) from error
        _save(row, draft, content.read_setup())
    visitor.tell_tables(character)


def _as_saved(row: models.Deck) -> Deck:
    return content.read_decks(models.Deck.objects.filter(pk=row.pk))[0]


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def deck(request: HttpRequest, number: int) -> HttpResponse:
    visitor = Visitor(request)
    if request.method == "POST":
        try:
            _change(request, visitor, number)
        except Problem as problem:
            return JsonResponse({"error": str(problem)}, status=400)
        return JsonResponse({})
    (row, _character), setup = _own(visitor, number), content.read_setup()
    workshop = {
        "deck": _as_saved(row),
        "cards": [card_face(card) for card in setup.cards],
        "realms": {r.key: realm_face(r, setup.realms_by_key) for r in setup.realms},
        # The page counts, and these say what is wanted.
        "checks": [
            {"rule": "DUEL-1", "counts": "cards", "least": DECK_SIZE, "most": DECK_SIZE},
            {"rule": "DUEL-2", "counts": "credits", "least": FEWEST_CREDITS},
            {"rule": "DUEL-3", "counts": "heroes", "most": MOST_HEROES},
        ],
    }
    context = {
        "deck": row,
        "workshop": worded(workshop, translation),
        "seat": visitor.seat_at("duel"),
    }
    return render(request, "duel/builder.html", context)


@require_safe
@never_cache
def deck_list(request: HttpRequest, number: int) -> HttpResponse:
    row, _character = _own(Visitor(request), number)
    name = f"{slugify(row.name, allow_unicode=True) or 'deck'}.txt"
    return HttpResponse(
        decklists.as_text(_as_saved(row), content.read_setup()),
        content_type="text/plain; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name) or ""},
    )
