from django.db import migrations, models

from waystation.treasury.migrations._event_keys import event_field

IN_AN_EVENT = ["character", "entry", "certificate", "taking", "settlement"]


class Migration(migrations.Migration):
    dependencies = [("treasury", "0005_fill_events")]

    operations = [
        *(migrations.AlterField(model, "event", event_field()) for model in IN_AN_EVENT),
        migrations.AddIndex(
            "entry", models.Index(fields=["event", "id"], name="event_entries_in_order")
        ),
        migrations.AddIndex(
            "entry",
            models.Index(fields=["event", "at", "kind", "coins"], name="event_entries_by_time"),
        ),
        migrations.AddIndex(
            "entry",
            models.Index(fields=["by", "event", "at", "kind", "coins"], name="event_entries_by_crew"),
        ),
    ]
