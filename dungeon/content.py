"""Between the master's rows and the rules' structs."""

from collections.abc import Callable, Iterable
from functools import partial

import msgspec

from dungeon import models
from dungeon.rules import cards, setup
from dungeon.rules.cards import Do, Kind
from dungeon.rules.names import tile_name
from dungeon.starter import starter_setup

PLAIN_FIELDS = [name for name in cards.Card.__struct_fields__ if name not in ("slot", "effects")]


def _effect(row: models.CardEffect) -> cards.CardEffect:
    subject = row.text
    if row.do == Do.FIND:
        subject = row.find_card.key if row.find_card else row.find_kind
    return cards.CardEffect(Do(row.do), row.amount, row.everyone, row.turns, subject)


def read_cards(**wanted: object) -> list[cards.Card]:
    rows = (
        models.Card.objects.filter(**wanted).prefetch_related("effects__find_card").order_by("pk")
    )
    return [
        msgspec.convert(
            {
                **{name: getattr(row, name) for name in PLAIN_FIELDS},
                "slot": row.slot or None,
                "effects": [_effect(effect) for effect in row.effects.all()],
            },
            cards.Card,
        )
        for row in rows
    ]


def read_setup(board: models.Board, settings: setup.Settings) -> setup.DungeonSetup:
    return setup.DungeonSetup(
        cards=read_cards(),
        tiles=[setup.Tile(setup.Terrain(t.terrain), t.copies, t.depth) for t in board.tiles.all()],
        board=setup.Board(board.width, board.height, board.entrance_tiles()),
        cities=[
            setup.City(city.name, tuple(setup.Race(race) for race in city.refuses))
            for city in models.City.objects.filter(nearby=True)
        ],
        settings=settings,
    )


def _store_card(card: cards.Card) -> None:
    if models.Card.objects.filter(key=card.key).exists():
        return  # The master made one of that name first.
    plain = {name: msgspec.to_builtins(getattr(card, name)) for name in PLAIN_FIELDS}
    row = models.Card.objects.create(**plain, slot=card.slot or "")
    for effect in card.effects:
        stored = models.CardEffect(
            card=row,
            do=effect.do,
            amount=effect.amount,
            everyone=effect.everyone,
            turns=effect.turns,
        )
        if effect.do is not Do.FIND:
            stored.text = effect.subject
        elif effect.subject in set(Kind):
            stored.find_kind = effect.subject
        elif found := models.Card.objects.filter(key=effect.subject).first():
            stored.find_card = found
        else:
            continue  # The master has deleted the card to be found.
        stored.save()


def _store_board(starter: setup.DungeonSetup) -> None:
    board = starter.board
    entrances = " ".join(tile_name(board.width, tile) for tile in board.entrances)
    row = models.Board.objects.create(
        name="The Underdark", width=board.width, height=board.height, entrances=entrances
    )
    for tile in starter.tiles:
        row.tiles.create(terrain=tile.terrain, copies=tile.copies, depth=tile.depth)


def _store_city(city: setup.City) -> None:
    models.City.objects.get_or_create(name=city.name, defaults={"refuses": list(city.refuses)})


def starter_content() -> Iterable[tuple[str, Callable[[], object]]]:
    starter = starter_setup()
    yield "board", partial(_store_board, starter)
    for city in starter.cities:
        yield f"city:{city.name}", partial(_store_city, city)
    # Loot comes before the cards that name it.
    for card in sorted(starter.cards, key=lambda card: not card.loot_only):
        yield f"card:{card.key}", partial(_store_card, card)
