"""Each set's cards are numbered in the order in which they were made."""

from hashlib import sha256

from django.db import migrations


def number_cards(apps, schema_editor):
    Card, UsedNumber = apps.get_model("dungeon", "Card"), apps.get_model("dungeon", "UsedNumber")
    cards, last = list(Card.objects.order_by("pk")), {}
    for card in cards:
        card.number = last[card.set_id] = last.get(card.set_id, 100) + 1
        card.check_digits = 10_000 + int.from_bytes(sha256(card.key.encode()).digest()) % 10_000
    Card.objects.bulk_update(cards, ["number", "check_digits"], batch_size=200)
    UsedNumber.objects.bulk_create(
        UsedNumber(set_id=c.set_id, number=c.number, check_digits=c.check_digits, name=c.name)
        for c in cards
    )


class Migration(migrations.Migration):
    """Apart from the changes of schema, which PostgreSQL refuses after changed rows."""

    dependencies = [("dungeon", "0005_card_numbers")]

    operations = [migrations.RunPython(number_cards, migrations.RunPython.noop)]
