from django.db import migrations, models


def mark_rows_with_a_key_alone(apps, schema_editor):
    for model in ("Taking", "Certificate"):
        apps.get_model("treasury", model).objects.exclude(item_key="").update(lacks_card=True)


def text():
    return models.TextField(blank=True, default="", editable=False)


def key():
    return models.CharField(blank=True, default="", editable=False, max_length=30)


def switch():
    return models.BooleanField(default=False, editable=False)


class Migration(migrations.Migration):
    dependencies = [("treasury", "0006_require_events")]

    operations = [
        migrations.AddField("taking", "packed_description", text()),
        *(
            migrations.AddField(model, name, field())
            for model in ("taking", "certificate")
            for name, field in (("card", text), ("unique", switch), ("set_key", key), ("lacks_card", switch))
        ),
        migrations.RunPython(mark_rows_with_a_key_alone, migrations.RunPython.noop),
    ]
