import django.db.models.deletion
from django.db import migrations, models


def in_set():
    return models.ForeignKey(
        "sets.ContentSet", django.db.models.deletion.CASCADE, "+", null=True, editable=False
    )


class Migration(migrations.Migration):
    dependencies = [("dungeon", "0001_initial"), ("sets", "0001_initial")]

    operations = [
        migrations.AlterField("card", "key", models.CharField(editable=False, max_length=120)),
        migrations.AddField("card", "set", in_set()),
        migrations.AddField("tile", "set", in_set()),
    ]
