from django.db import migrations

from waystation.treasury.migrations._event_keys import event_field


class Migration(migrations.Migration):
    dependencies = [("tables", "0001_initial"), ("treasury", "0004_events")]

    operations = [migrations.AddField("table", "event", event_field(null=True))]
