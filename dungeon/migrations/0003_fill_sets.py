"""Cards and tiles move into the starter set. Each further board's tiles get a set of their own."""

import secrets

from django.db import migrations


def copy_cards(apps, source, target):
    Card, CardEffect = apps.get_model("dungeon", "Card"), apps.get_model("dungeon", "CardEffect")
    copies = {}
    for card in Card.objects.filter(set=source).order_by("pk"):
        original, card.pk, card.set = card.pk, None, target
        card.save()
        copies[original] = card.pk
    for effect in CardEffect.objects.filter(card__set=source).order_by("pk"):
        effect.pk, effect.card_id = None, copies[effect.card_id]
        effect.find_card_id = copies.get(effect.find_card_id)
        effect.save()


def fill_sets(apps, schema_editor):
    Board, Card, Tile = (apps.get_model("dungeon", name) for name in ("Board", "Card", "Tile"))
    ContentSet = apps.get_model("sets", "ContentSet")
    if not (Card.objects.exists() or Board.objects.exists()):
        return
    starter = ContentSet.objects.create(game="dungeon", key="starter", name="Starter set", usual=True)
    Card.objects.update(set=starter)
    Tile.objects.update(set=starter)
    for board in Board.objects.order_by("pk")[1:]:
        own = ContentSet.objects.create(
            game="dungeon", key=secrets.token_hex(8), name=f"{board.name[:50]} ({board.pk})"
        )
        Tile.objects.filter(board=board).update(set=own)
        copy_cards(apps, starter, own)


class Migration(migrations.Migration):
    """Apart from the changes of schema, which PostgreSQL refuses after changed rows."""

    dependencies = [("dungeon", "0002_sets")]

    operations = [migrations.RunPython(fill_sets)]
