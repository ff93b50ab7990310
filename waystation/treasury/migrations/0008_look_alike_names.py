from django.db import migrations
from django.db.models import F

from waystation.treasury.names import character_key, name_key, numbered_key


def make_keys_again(apps, schema_editor):
    """Characters whose names now count as one stay separate, under numbered keys."""
    characters = apps.get_model("treasury", "Character").objects
    taken, changed = {""}, {}
    for pk, name, old in characters.order_by(
        F("merged_into").asc(nulls_first=True), "pk"
    ).values_list("pk", "name", "key"):
        key = character_key(name)
        new = numbered_key(key, pk) if key in taken else key
        taken.add(key)
        if new != old:
            changed[pk] = new
    # One's new key may be another's old one.
    for pk in changed:
        characters.filter(pk=pk).update(key=numbered_key("\n", pk))
    for pk, key in changed.items():
        characters.filter(pk=pk).update(key=key)

    certificates = apps.get_model("treasury", "Certificate").objects
    for item, old in list(certificates.values_list("item", "search_key").distinct()):
        if name_key(item) != old:
            certificates.filter(item=item).update(search_key=name_key(item))


class Migration(migrations.Migration):
    dependencies = [("treasury", "0007_kept_cards")]

    operations = [migrations.RunPython(make_keys_again, migrations.RunPython.noop)]
