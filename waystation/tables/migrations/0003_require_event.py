from django.db import migrations

from waystation.treasury.migrations._event_keys import event_field


class Migration(migrations.Migration):
    dependencies = [("tables", "0002_table_event"), ("treasury", "0005_fill_events")]

    operations = [migrations.AlterField("table", "event", event_field())]
