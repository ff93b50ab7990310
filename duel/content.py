"""Reads the master's rows into the rules' structs, and stores the starter set as rows."""

from collections.abc import Iterable

import msgspec
from django.db.models import QuerySet

from duel import models
from duel.rules import cards
from duel.rules.decks import faults_of, made_up_decks
from duel.rules.setup import DuelSetup
from duel.starter import starter_setup
from waystation.sets.choosing import for_starter_set
from waystation.sets.models import ContentSet
from waystation.sets.revised_starters import Piece, revised
from waystation.tables.fields import struct_of

GAME = "duel"


def read_card(row: models.Card) -> cards.Card:
    effects = [struct_of(effect, cards.CardEffect) for effect in row.effects.all()]
    colour = row.colour.key if row.colour else ""
    return struct_of(row, cards.Card, colour=colour, mark=row.mark or None, effects=effects)


def _realm(row: models.Realm) -> cards.Realm:
    beats = row.beats.key if row.beats else ""
    return struct_of(row, cards.Realm, hazard=row.hazard or None, beats=beats)


def read_decks(rows: QuerySet[models.Deck]) -> list[cards.Deck]:
    decks = []
    for row in rows.select_related("realm").prefetch_related("lines__card"):
        copies = {line.card.key: line.copies for line in row.lines.all()}
        decks.append(cards.Deck(row.key or str(row.pk), row.name, row.realm.key, copies))
    return decks


def read_setup(content_set: ContentSet) -> DuelSetup:
    rows = models.Card.objects.filter(set=content_set).select_related("colour")
    realms = models.Realm.objects.filter(set=content_set).select_related("beats")
    setup = DuelSetup(
        set_key=content_set.key,
        cards=[read_card(row) for row in rows.prefetch_related("effects")],
        realms=[_realm(row) for row in realms],
        decks=read_decks(models.Deck.objects.filter(set=content_set, character=None)),
    )
    if all(faults_of(deck, setup) for deck in setup.decks):
        setup.decks += made_up_decks(setup)
    return setup


def fill_deck(deck: models.Deck, copies: dict[str, int]) -> None:
    deck.lines.all().delete()
    keys = [key for key, count in copies.items() if count]
    rows = models.Card.objects.filter(set=deck.set, key__in=keys)
    models.DeckCard.objects.bulk_create(
        models.DeckCard(deck=deck, card=row, copies=copies[row.key]) for row in rows
    )


def _store_realms(starter: ContentSet, realms: list[cards.Realm]) -> None:
    rows = {}
    for realm in realms:
        fields = msgspec.structs.asdict(realm) | {"hazard": realm.hazard or "", "beats": None}
        rows[realm.key] = models.Realm.objects.create(set=starter, **fields)
    for realm in realms:
        models.Realm.objects.filter(set=starter, key=realm.key).update(beats=rows.get(realm.beats))


def _store_card(starter: ContentSet, card: cards.Card) -> None:
    colour = models.Realm.objects.filter(set=starter, key=card.colour).first()
    # A later starter set may find that the master has taken the name, or deleted the realm.
    is_taken = models.Card.objects.filter(set=starter, key=card.key).exists()
    if is_taken or (card.colour and not colour):
        return
    fields = msgspec.structs.asdict(card) | {"colour": colour, "mark": card.mark or ""}
    del fields["effects"]
    row = models.Card.objects.create(set=starter, **fields)
    for effect in card.effects:
        row.effects.create(**msgspec.structs.asdict(effect))


def _store_deck(starter: ContentSet, deck: cards.Deck) -> None:
    if realm := models.Realm.objects.filter(set=starter, key=deck.realm).first():
        row = models.Deck.objects.create(set=starter, key=deck.key, name=deck.name, realm=realm)
        fill_deck(row, deck.cards)


def _starter_pieces() -> Iterable[Piece]:
    starter = starter_setup()
    yield "realms", for_starter_set(GAME, _store_realms, starter.realms)
    for card in starter.cards:
        yield f"card:{card.key}", for_starter_set(GAME, _store_card, card)
    for deck in starter.decks:
        yield f"deck:{deck.key}", for_starter_set(GAME, _store_deck, deck)


def starter_content() -> Iterable[Piece]:
    return revised(GAME, _starter_pieces())
