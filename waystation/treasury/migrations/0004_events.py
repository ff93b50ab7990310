from django.db import migrations, models

from waystation.treasury.migrations._event_keys import event_field

IN_AN_EVENT = ["character", "entry", "certificate", "taking", "settlement"]


def store_the_first_event(apps, schema_editor):
    events = apps.get_model("treasury", "Event").objects
    if not events.exists():
        events.create()


class Migration(migrations.Migration):
    dependencies = [("treasury", "0003_packed_words")]

    operations = [
        migrations.AddField(
            "event",
            "paper",
            models.CharField(
                choices=[("a4", "A4"), ("letter", "US Letter")],
                default="a4",
                max_length=10,
                verbose_name="Paper",
            ),
        ),
        migrations.AddField("event", "clock_confirmed", models.JSONField(default=dict, editable=False)),
        *(migrations.AddField(model, "event", event_field(null=True)) for model in IN_AN_EVENT),
        migrations.RemoveIndex("entry", "entries_by_time"),
        migrations.RemoveIndex("entry", "entries_by_crew"),
        migrations.RunPython(store_the_first_event, migrations.RunPython.noop),
    ]
